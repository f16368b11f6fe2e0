// Package picture holds the GM's own pictures in the form that a save carries:
// PNG or JPEG that we encoded ourselves. Whatever else a file held, such as an
// SVG's scripts and links or a photograph's place and date, is left behind.
package picture

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"image/color"
	"runtime"
	"slices"
	"strings"
	"sync"
	"weak"

	"hexcrawl/hexmap/giveway"
)

// The limits of a picture as it is kept. A larger one is shrunk to fit.
const (
	IconSide  = 512 // pixels, of an icon or a tile
	MaxPixels = 24_000_000
	MaxBytes  = 8 << 20
)

// A Picture never changes, so any number of maps and goroutines may share one.
// Two with the same bytes are the same pointer.
type Picture struct {
	id     string
	text   string // the file, in base 64
	pixels *image.RGBA
	halve  sync.Once
	levels []*image.RGBA
}

// ID returns a short name that differs for pictures that do.
func (p *Picture) ID() string { return p.id }

// Text returns the picture's file in base 64, which Parse reads.
func (p *Picture) Text() string { return p.text }

// Size returns the width and height in pixels.
func (p *Picture) Size() image.Point { return p.pixels.Rect.Size() }

// Levels returns the pixels, and then the same at half the size, and so on down
// to one pixel. They must not be changed.
func (p *Picture) Levels() []*image.RGBA {
	p.halve.Do(func() {
		level := p.pixels
		p.levels = []*image.RGBA{level}
		for level.Rect.Dx() > 1 || level.Rect.Dy() > 1 {
			level = halved(level)
			p.levels = append(p.levels, level)
		}
	})
	return p.levels
}

// Mean returns the average colour, which is as transparent as the picture is.
func (p *Picture) Mean() color.NRGBA {
	levels := p.Levels()
	return color.NRGBAModel.Convert(levels[len(levels)-1].At(0, 0)).(color.NRGBA)
}

// halved averages each block of two by two pixels, and no pixel outside it.
func halved(src *image.RGBA) *image.RGBA {
	w, h := src.Rect.Dx(), src.Rect.Dy()
	dst := image.NewRGBA(image.Rect(0, 0, (w+1)/2, (h+1)/2))
	for y := range dst.Rect.Dy() {
		giveway.Turn()
		upper := src.Pix[2*y*src.Stride:]
		lower := src.Pix[min(2*y+1, h-1)*src.Stride:]
		out := dst.Pix[y*dst.Stride:]
		for x := range dst.Rect.Dx() {
			left, right := 8*x, 4*min(2*x+1, w-1)
			for c := range 4 {
				sum := int(upper[left+c]) + int(upper[right+c]) + int(lower[left+c]) + int(lower[right+c])
				out[4*x+c] = uint8((sum + 2) / 4)
			}
		}
	}
	return dst
}

// inUse holds a weak pointer to each picture by its id. A save is read back as
// it is written, and this spares it decoding the pictures again.
var inUse sync.Map

// Parse reads what Text returns, with any spacing. It refuses a picture of more
// than most pixels before it decodes any.
func Parse(text string, most int) (*Picture, error) {
	text = strings.Join(strings.Fields(text), "")
	if len(text) > base64.StdEncoding.EncodedLen(MaxBytes) {
		return nil, fmt.Errorf("the picture is larger than the limit of %d MB", MaxBytes>>20)
	}
	giveway.Turn()
	data, err := base64.StdEncoding.DecodeString(text)
	if err != nil {
		return nil, errors.New("this is not a picture in base 64: choose the picture again in the window")
	}
	size, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || !slices.Contains([]string{"png", "jpeg"}, format) {
		return nil, errors.New("this is not a PNG or a JPEG: choose the picture again in the window")
	}
	err = checkSize(size, most)
	if err != nil {
		return nil, err
	}
	hash := sha256.New()
	_, _ = giveway.Writer(hash).Write(data) // a hash takes anything
	id := fmt.Sprintf("%.12x", hash.Sum(nil))
	kept, found := inUse.Load(id)
	if found {
		p := kept.(weak.Pointer[Picture]).Value()
		if p != nil {
			return p, nil
		}
	}
	decoded, _, err := image.Decode(giveway.Reader(bytes.NewReader(data)))
	if err != nil {
		return nil, fmt.Errorf("the picture is damaged: %w", err)
	}
	p := &Picture{id: id, text: text, pixels: RGBA(decoded)}
	handle := weak.Make(p)
	inUse.Store(id, handle)
	runtime.AddCleanup(p, func(id string) { inUse.CompareAndDelete(id, handle) }, id)
	return p, nil
}

func checkSize(size image.Config, most int) error {
	if size.Width < 1 || size.Height < 1 || size.Width > most/size.Height {
		return fmt.Errorf("the picture is %d × %d pixels: the limit is %d in all", size.Width, size.Height, most)
	}
	return nil
}
