package render

import (
	"image"
	"image/color"
	"math"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/picture"
	"hexcrawl/render/internal/raster"
	"hexcrawl/render/scene"
)

// Icon returns a square picture of a glyph, named as for scene.Art. A tint that
// is not nil replaces its colours. An unknown id gives a blank picture.
func Icon(id string, side int, tint color.Color) *image.RGBA {
	s := &scene.Scene{Bounds: image.Rect(0, 0, side, side)}
	g := scene.Art(id)
	if g != nil {
		stamp := scene.Stamp{Glyph: g, At: scene.BoxOf(s.Bounds).Center(), Size: float64(side)}
		if tint != nil {
			stamp.Tint = color.NRGBAModel.Convert(tint).(color.NRGBA)
		}
		s.Add(stamp.Shapes()...)
	}
	return raster.Image(s)
}

func (m Mode) glyph() *scene.Glyph {
	return scene.Art(m.Token())
}

func (m Mode) afloat() bool { return m == Boat || m == Ship }

func (m Mode) colour() string {
	if m.afloat() {
		return "route-sea"
	}
	return "route"
}

// TerrainTile returns one hex of a terrain on a transparent ground. A flat one
// is 2 × radius wide and the nearest even number to √3 × radius high; a pointy
// one is the other way round. Own is the GM's tile for it, or nil.
func TerrainTile(l hexmap.Legend, t hexmap.Terrain, own *picture.Picture, o hexmap.Orientation, radius int) *image.RGBA {
	r := float64(radius)
	size := image.Pt(2*radius, 2*int(math.Round(r*math.Sqrt(3)/2)))
	if o == hexmap.Pointy {
		size.X, size.Y = size.Y, size.X
	}
	s := &scene.Scene{Bounds: image.Rectangle{Max: size}}
	s.Add(Swatch(l, t, own, o, scene.BoxOf(s.Bounds).Center(), r, Style{})...)
	return raster.Image(s)
}

// Swatch returns the shapes of one hex of a terrain, as a legend shows it.
func Swatch(l hexmap.Legend, t hexmap.Terrain, own *picture.Picture, o hexmap.Orientation, at scene.Point, radius float64, s Style) []scene.Shape {
	d := drawing{style: s}
	look := lookOf(l, t)
	if s.Inked {
		look.colour = d.colour("paper")
	}
	// Half a pixel more closes the gaps between tiles laid side by side.
	outline := hexagon(hexmap.Layout{Orientation: o}, radius+0.5).Place(at, 1)
	shapes := []scene.Shape{
		scene.Fill{Loops: []scene.Line{outline}, Colour: look.colour},
		scene.Stroke{
			Lines: []scene.Line{append(outline, outline[0])},
			Pens:  []scene.Pen{{Width: max(radius/30, 0.5), Colour: scene.Alpha(d.colour("ink"), 0.35)}},
		},
	}
	if own != nil && !s.Inked {
		return append(shapes, tileStamp(own, o, at, radius))
	}
	if look.glyph != nil {
		shapes = append(shapes, scene.Stamp{Glyph: d.glyph(look.glyph), At: at, Size: 1.9 * radius})
	}
	return shapes
}
