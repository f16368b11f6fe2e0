// Package sheet writes maps as PNG, SVG and PDF, and tables as PDF.
package sheet

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"path/filepath"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/render"
	"hexcrawl/render/scene"
)

// The limits of an export.
const (
	MinWidth     = 64            // pixels
	MaxSide      = 65_000        // pixels across or down
	MaxPixels    = 1_000_000_000 // in a PNG
	MaxHexPixels = 1000
	MaxSVGHexes  = 250_000
	MaxPages     = 500 // of map in a PDF
	MinHexMM     = 2
	MaxHexMM     = 100
)

// A Format is a kind of file.
type Format uint8

// The formats.
const (
	PNG Format = iota
	SVG
	PDF
)

// Formats holds the ids of the formats, which are their files' extensions.
var Formats = names.NewEnum[Format]("picture format", "png", "svg", "pdf")

// String returns the id.
func (f Format) String() string { return Formats.ID(f) }

// FormatOf returns the format that a file's name asks for.
func FormatOf(path string) (Format, error) {
	f, err := Formats.Parse(strings.TrimPrefix(filepath.Ext(path), "."))
	if err != nil {
		return 0, fmt.Errorf("cannot tell what to draw in %q: end its name with .png, .svg or .pdf", path)
	}
	return f, nil
}

// A Paper is a size of page.
type Paper uint8

// The papers.
const (
	A4 Paper = iota
	Letter
)

// Papers holds the ids of the papers.
var Papers = names.NewEnum[Paper]("paper", "a4", "letter")

func (p Paper) String() string { return Papers.ID(p) }

// MarshalText writes the id.
func (p Paper) MarshalText() ([]byte, error) { return Papers.Text(p) }

// UnmarshalText reads an id.
func (p *Paper) UnmarshalText(text []byte) error { return Papers.Set(p, text) }

// Options says how to export a map. The zero value is a PNG of a sensible size.
type Options struct {
	Format  Format
	Title   string
	Style   render.Style
	Overlay *render.Overlay // nil for none

	// A PNG or SVG takes at most one of these two.
	Width     int     // of the whole picture, in pixels
	HexPixels float64 // from one hex's centre to the next

	// A PDF takes at most one of HexMM and OnePage. With neither, a map goes on
	// one page if its hex numbers could be read there, and is tiled otherwise.
	Paper   Paper
	HexMM   float64 // from one hex's centre to the next
	OnePage bool

	// Bare leaves out the margin, scale bar and compass of a PNG or SVG, and the
	// legend and hex key of a PDF.
	Bare bool
	// Legend adds a legend under a PNG or SVG. A PDF has one unless it is Bare.
	Legend bool
	// Crop leaves out the blank paper around the hexes that there are, such as the
	// ground that players have yet to see.
	Crop bool

	// Progress, if set, is called as the work advances, on the caller's goroutine.
	Progress func(done, total int)
}

// colour returns a colour of the palette as the style shows it.
func (o Options) colour(name string) color.NRGBA {
	if o.Style.Inked {
		return scene.Inked(scene.Colour(name))
	}
	return scene.Colour(name)
}

// A Size is how large an export will be.
type Size struct {
	Pixels image.Point // of a PNG or SVG
	Pages  image.Point // of map in a PDF, across and down
	HexMM  float64     // in a PDF
}

// String returns the size for people.
func (s Size) String() string {
	switch s.Pages {
	case image.Point{}:
		return fmt.Sprintf("%d × %d pixels", s.Pixels.X, s.Pixels.Y)
	case image.Pt(1, 1):
		return fmt.Sprintf("1 sheet of map, hexes %.3g mm", s.HexMM)
	}
	return fmt.Sprintf("%d × %d sheets of map, hexes %.3g mm", s.Pages.X, s.Pages.Y, s.HexMM)
}

// Measure returns the size of an export, or why Write would refuse it.
func Measure(m *hexmap.Map, o Options) (Size, error) {
	err := o.check()
	if err != nil {
		return Size{}, err
	}
	if o.Format == PDF {
		t, err := tile(o.Frame(m), o)
		return Size{Pages: t.pages, HexMM: t.hexMM()}, err
	}
	p, err := newPoster(m, o)
	return Size{Pixels: p.view.Bounds.Size()}, err
}

func (o Options) check() error {
	outside := func(v, least, most float64) bool { return v != 0 && !(v >= least && v <= most) }
	switch {
	case o.Format == PDF && (o.Width != 0 || o.HexPixels != 0):
		return errors.New("a PDF has no size in pixels: give the size of a hex in millimetres")
	case o.Format != PDF && (o.HexMM != 0 || o.OnePage):
		return errors.New("only a PDF has pages and millimetres: give the width, or the size of a hex, in pixels")
	case o.Width != 0 && o.HexPixels != 0:
		return errors.New("give the picture's width or the size of a hex, not both")
	case o.HexMM != 0 && o.OnePage:
		return errors.New("give the size of a hex or ask for one page, not both")
	case outside(float64(o.Width), MinWidth, MaxSide):
		return fmt.Errorf("a width of %d pixels is not possible: use %d to %d", o.Width, MinWidth, MaxSide)
	case outside(o.HexPixels, 1, MaxHexPixels):
		return fmt.Errorf("a hex of %g pixels is not possible: use 1 to %d", o.HexPixels, MaxHexPixels)
	case outside(o.HexMM, MinHexMM, MaxHexMM):
		return fmt.Errorf("a hex of %g mm is not possible: use %d to %d", o.HexMM, MinHexMM, MaxHexMM)
	}
	return nil
}

// Write exports everything that a map holds, secrets and GM's notes included.
// Nobody may change the map meanwhile: to export in the background, pass a Clone.
func Write(ctx context.Context, w io.Writer, m *hexmap.Map, o Options) error {
	err := o.check()
	if err != nil {
		return err
	}
	if o.Progress == nil {
		o.Progress = func(int, int) {}
	}
	if o.Format == PDF {
		return writeAtlas(ctx, w, m, o)
	}
	p, err := newPoster(m, o)
	if err != nil {
		return err
	}
	p.layMarkers()
	p.furniture = append(p.furniture, p.legend.shapes(o.colour("ink"))...)
	if o.Format == SVG {
		return writeSVG(ctx, w, p.scene(new(render.Painter), p.view.Bounds), o.Title, o.Progress)
	}
	return writePNG(ctx, w, p)
}
