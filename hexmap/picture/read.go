package picture

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"math"
	"os"
	"path/filepath"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // imaging registers the other formats

	"hexcrawl/hexmap/giveway"
)

// The limits of a picture's file.
const (
	maxFilePixels = 64_000_000
	maxFileBytes  = 64 << 20
)

// Extensions returns the endings of the files that Open reads.
func Extensions() []string {
	return []string{".png", ".svg", ".jpg", ".jpeg", ".gif", ".bmp", ".webp"}
}

// Open reads a picture's file, whatever its name ends with. A photograph is
// turned upright, and an SVG is painted with svgSide pixels on its longer side.
func Open(path string, svgSide int) (image.Image, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the picture: %w", err)
	}
	if !info.Mode().IsRegular() || info.Size() > maxFileBytes {
		return nil, fmt.Errorf("%s is not a picture file of at most %d MB", filepath.Base(path), maxFileBytes>>20)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the picture: %w", err)
	}
	decoded, err := decode(data, svgSide)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", filepath.Base(path), err)
	}
	return decoded, nil
}

func decode(data []byte, svgSide int) (image.Image, error) {
	size, format, err := image.DecodeConfig(bytes.NewReader(data))
	if errors.Is(err, image.ErrFormat) {
		return paintSVG(data, svgSide)
	}
	if err != nil {
		return nil, fmt.Errorf("the picture is damaged: %w", err)
	}
	err = checkSize(size, maxFilePixels)
	if err != nil {
		return nil, err
	}
	var decoded image.Image
	if format == "webp" {
		decoded, err = decodeWebP(data)
	} else {
		decoded, _, err = image.Decode(giveway.Reader(bytes.NewReader(data)))
	}
	if err != nil {
		return nil, fmt.Errorf("the picture is damaged: %w", err)
	}
	return upright(decoded, orientationOf(data)), nil
}

// OpenIcon reads a file as an icon or a tile.
func OpenIcon(path string) (*Picture, error) {
	decoded, err := Open(path, IconSide)
	if err != nil {
		return nil, err
	}
	return Keep(imaging.Clone(Fit(decoded, IconSide, imaging.Lanczos)))
}

// Keep returns pixels as a picture that a save can carry. One that is too large
// as a PNG becomes a JPEG, and is shrunk if it must be.
func Keep(src image.Image) (*Picture, error) {
	size := src.Bounds().Size()
	if size.X*size.Y > MaxPixels {
		src = shrunk(src, math.Sqrt(MaxPixels/float64(size.X*size.Y)))
	}
	var file bytes.Buffer
	err := png.Encode(giveway.Writer(smallFile{&file}), giveway.Image(src))
	if errors.Is(err, errLarge) {
		err = encodeJPEG(&file, src)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot keep the picture: %w", err)
	}
	return Parse(base64.StdEncoding.EncodeToString(file.Bytes()), MaxPixels)
}

var errLarge = errors.New("too large for a PNG")

// A smallFile stops the encoding of a PNG as soon as it is too large to keep.
type smallFile struct{ file *bytes.Buffer }

func (f smallFile) Write(p []byte) (int, error) {
	if f.file.Len()+len(p) > MaxBytes/4 {
		return 0, errLarge
	}
	return f.file.Write(p)
}

func encodeJPEG(file *bytes.Buffer, src image.Image) error {
	src = OnWhite(src)
	for {
		file.Reset()
		err := jpeg.Encode(giveway.Writer(file), src, &jpeg.Options{Quality: 88})
		if err != nil || file.Len() <= MaxBytes {
			return err
		}
		src = shrunk(src, 0.75)
	}
}

func shrunk(src image.Image, by float64) image.Image {
	size := src.Bounds().Size()
	return resized(src, image.Pt(int(float64(size.X)*by), int(float64(size.Y)*by)), imaging.Linear)
}
