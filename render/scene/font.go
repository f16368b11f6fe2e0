package scene

import (
	"bytes"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"

	"hexcrawl/assets"
)

// A Face is one of the embedded fonts, and the style wanted of any other font
// that stands in for it.
type Face uint8

// The faces: EB Garamond for the map, Inter for figures and the interface.
const (
	Serif Face = iota
	Italic
	Sans
	SansMedium
	SansBold
	faceCount
)

var fontFiles = [faceCount]string{
	"EBGaramond08-Regular.ttf", "EBGaramond08-Italic.ttf", "Inter-Regular.ttf", "Inter-Medium.ttf", "Inter-SemiBold.ttf",
}

// File returns the contents of the font's file.
func (f Face) File() []byte {
	data, err := assets.Fonts.ReadFile("fonts/" + fontFiles[f])
	if err != nil {
		panic(err) // the file is embedded
	}
	return data
}

func (f Face) serifed() bool { return f == Serif || f == Italic }

// A typeface is a font that has been read. Only the holder of the shaper's lock may use it.
type typeface struct {
	name     string
	face     *font.Face
	shaping  *harfbuzz.Font
	embedded bool
	style    Face // which one it is, if it is embedded
	drawn    map[rune]bool
}

var embeddedFonts [faceCount]func() *typeface

func init() {
	for f := range faceCount {
		embeddedFonts[f] = sync.OnceValue(func() *typeface {
			face, err := font.ParseTTF(bytes.NewReader(f.File()))
			if err != nil {
				panic(err) // the file is embedded
			}
			t := newTypeface(fontFiles[f], face)
			t.embedded, t.style = true, f
			return t
		})
	}
}

func newTypeface(name string, face *font.Face) *typeface {
	return &typeface{name: name, face: face, shaping: harfbuzz.NewFont(face), drawn: map[rune]bool{}}
}

// draws reports whether the font has an outline for r. Garamond lists some
// letters that it leaves blank, and a font of coloured pictures has no outlines.
func (t *typeface) draws(r rune) bool {
	drawn, known := t.drawn[r]
	if known {
		return drawn
	}
	id, listed := t.face.NominalGlyph(r)
	drawn = listed && id != 0 && len(t.outline(nil, id, Point{})) > 0
	t.drawn[r] = drawn
	return drawn
}

// ems converts from the font's own units.
func (t *typeface) ems(units float64) float64 { return units / float64(t.face.Upem()) }

// outline appends a glyph to a path, in ems, with its origin at a point.
func (t *typeface) outline(path Path, id font.GID, at Point) Path {
	glyph, _ := t.face.GlyphDataOutline(id) // with no outline, nothing is drawn
	for i, s := range glyph.Segments {
		arg := func(n int) Point {
			return Point{at.X + t.ems(float64(s.Args[n].X)), at.Y - t.ems(float64(s.Args[n].Y))}
		}
		switch {
		case s.Op == opentype.SegmentOpMoveTo || i == 0:
			path = append(path, Segment{Op: 'M', To: arg(0)})
		case s.Op == opentype.SegmentOpLineTo:
			path = append(path, Segment{Op: 'L', To: arg(0)})
		case s.Op == opentype.SegmentOpQuadTo:
			path = path.quad(arg(0), arg(1))
		case s.Op == opentype.SegmentOpCubeTo:
			path = append(path, Segment{'C', arg(0), arg(1), arg(2)})
		}
	}
	return path
}
