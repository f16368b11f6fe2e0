package scene

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"hexcrawl/assets"
)

// GlyphBox is the side of the square in which a glyph is drawn.
const GlyphBox = 100

// A Glyph is a small drawing in a box of GlyphBox units.
type Glyph struct {
	ID     string // such as "site.town"
	Layers []Layer
	Alt    *Glyph // a second drawing of the same thing, or the glyph itself
	Inked  *Glyph // the drawing in black and white
}

// A Layer is one path of a glyph, filled and then stroked.
type Layer struct {
	Path         Path
	Fill, Stroke color.NRGBA
	Width        float64
}

// Art returns the glyph with an id such as "terrain.swamp", "site.town",
// "token.foot", "weather.fog" or "icon.brush", or nil if there is none.
func Art(id string) *Glyph { return art().glyphs[id] }

// Colour returns a colour of the palette, such as "ink", or one written as
// "#rrggbb". Any other name is transparent.
func Colour(name string) color.NRGBA {
	c, ok := art().palette[name]
	if ok {
		return c
	}
	return parseColour(name)
}

func parseColour(s string) color.NRGBA {
	rgb, err := hex.DecodeString(strings.TrimPrefix(s, "#"))
	if err != nil || len(rgb) != 3 {
		return color.NRGBA{}
	}
	return color.NRGBA{rgb[0], rgb[1], rgb[2], 255}
}

// Alpha returns c with an opacity from 0 to 1.
func Alpha(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(255*opacity + 0.5)
	return c
}

// Mix returns the colour a fraction t of the way from a to b.
func Mix(a, b color.NRGBA, t float64) color.NRGBA {
	mix := func(x, y uint8) uint8 { return uint8(float64(x) + (float64(y)-float64(x))*t + 0.5) }
	return color.NRGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), mix(a.A, b.A)}
}

// Inked returns white for a light colour and black for a dark one.
func Inked(c color.NRGBA) color.NRGBA { return threshold(c, 118) }

func threshold(c color.NRGBA, dark int) color.NRGBA {
	if 3*int(c.R)+6*int(c.G)+int(c.B) > 10*dark {
		return color.NRGBA{255, 255, 255, c.A}
	}
	return color.NRGBA{A: c.A}
}

// Shapes returns what the stamp draws, apart from its Fade.
func (s Stamp) Shapes() []Shape {
	scale := s.Size / GlyphBox
	corner := s.At.Sub(Point{s.Size / 2, s.Size / 2})
	var shapes []Shape
	for _, l := range s.Layers() {
		lines := l.Path.flatten(corner, scale)
		if l.Fill.A > 0 {
			shapes = append(shapes, Fill{lines, l.Fill})
		}
		if l.Stroke.A > 0 {
			shapes = append(shapes, Stroke{lines, []Pen{{Width: l.Width * scale, Colour: l.Stroke}}})
		}
	}
	return shapes
}

// Layers returns the glyph's layers with the stamp's tint, over its halo.
func (s Stamp) Layers() []Layer {
	var halo, layers []Layer
	for _, l := range s.Glyph.Layers {
		if s.Tint.A > 0 && l.Fill.A > 0 {
			l.Fill = s.Tint
		}
		if s.Tint.A > 0 && l.Stroke.A > 0 {
			l.Stroke = s.Tint
		}
		layers = append(layers, l)
		if s.Halo.Width > 0 {
			halo = append(halo, Layer{Path: l.Path, Stroke: s.Halo.Colour, Width: l.Width + s.Halo.Width*GlyphBox/s.Size})
		}
	}
	return append(halo, layers...)
}

type library struct {
	palette map[string]color.NRGBA
	glyphs  map[string]*Glyph
}

type layerText struct {
	D, Fill, Stroke string
	Width           float64
}

// art panics on a fault in the embedded file, which any test would meet first.
var art = sync.OnceValue(func() library {
	type group map[string]struct{ Layers, Alt []layerText }
	var file struct {
		Palette                                           map[string]string
		Terrain, Site, Hazard, Mark, Token, Weather, Icon group
	}
	err := toml.Unmarshal(assets.Glyphs, &file)
	if err != nil {
		panic(err)
	}
	lib := library{map[string]color.NRGBA{}, map[string]*Glyph{}}
	for name, value := range file.Palette {
		lib.palette[name] = parseColour(value)
	}
	for kind, drawings := range map[string]group{
		"terrain": file.Terrain, "site": file.Site, "hazard": file.Hazard, "mark": file.Mark,
		"token": file.Token, "weather": file.Weather, "icon": file.Icon,
	} {
		for name, d := range drawings {
			g := lib.glyph(kind+"."+name, d.Layers)
			if d.Alt != nil {
				g.Alt = lib.glyph(g.ID+".alt", d.Alt)
			}
			lib.glyphs[g.ID] = g
		}
	}
	return lib
})

func (lib library) glyph(id string, layers []layerText) *Glyph {
	g := &Glyph{ID: id, Inked: &Glyph{ID: id + ".inked"}}
	g.Alt, g.Inked.Alt, g.Inked.Inked = g, g.Inked, g.Inked
	for _, text := range layers {
		path, err := parsePath(text.D)
		if err != nil {
			panic(fmt.Errorf("glyph %s: %w", id, err))
		}
		l := Layer{path, lib.palette[text.Fill], lib.palette[text.Stroke], text.Width}
		g.Layers = append(g.Layers, l)
		g.Inked.Layers = append(g.Inked.Layers, l.inked(len(layers) > 4))
	}
	return g
}

// inked keeps outlines and drops shading. In a simple glyph, a dark fill is the
// drawing itself; in a detailed one, only the very darkest is.
func (l Layer) inked(detailed bool) Layer {
	dark := 125
	if detailed || l.Stroke.A > 0 {
		dark = 65
	}
	l.Fill, l.Stroke = threshold(l.Fill, dark), threshold(l.Stroke, 170)
	return l
}
