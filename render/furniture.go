package render

import (
	"cmp"
	"image"
	"math"

	"hexcrawl/hexmap/unit"
	"hexcrawl/render/internal/raster"
	"hexcrawl/render/scene"
)

// Image paints a scene into a picture with the same bounds.
func Image(s *scene.Scene) *image.RGBA { return raster.Image(s) }

// Compass returns a compass rose, size pixels across, with its N above it.
func Compass(at scene.Point, size float64, s Style) []scene.Shape {
	d := drawing{style: s}
	return []scene.Shape{
		scene.Stamp{Glyph: d.glyph(scene.Art("mark.compass")), At: at, Size: size},
		scene.Text{
			Text: "N", Size: size * 0.19, At: at.Sub(scene.Pt(0, size*0.53)), Colour: d.colour("ink"),
			Halo: scene.Pen{Width: size * 0.04, Colour: scene.Alpha(d.colour("paper"), 0.6)},
		},
	}
}

// A ScaleBar is a card with a ruler of round distances.
type ScaleBar struct {
	Title   string
	HexSize unit.Length
	Units   unit.System
	Radius  float64 // as in View
	Density float64
}

// division returns the round distance that makes a part of the ruler no longer
// than most pixels, and its length in pixels.
func (b ScaleBar) division(most float64) (distance, pixels float64) {
	perUnit := b.Radius * math.Sqrt(3) * float64(b.Units.Unit()) / float64(b.HexSize)
	power := math.Pow(10, math.Floor(math.Log10(most/perUnit)))
	distance = power
	for _, k := range []float64{2, 2.5, 5} {
		if k*power*perUnit <= most {
			distance = k * power
		}
	}
	return distance, distance * perUnit
}

// Scene returns the card, with the middle of its top edge at a point.
func (b ScaleBar) Scene(at image.Point, s Style) *scene.Scene {
	const parts = 4
	px := cmp.Or(b.Density, 1)
	d := drawing{Scene: &scene.Scene{}, style: s, px: px}
	longest, top := 44*px, 12*px
	if b.Title != "" {
		longest, top = 62*px, 46*px
	}
	distance, step := b.division(longest)
	title := scene.Text{Text: b.Title, Size: 22 * px, Colour: d.colour("ink")}.Shorten(380 * px)
	width := max(parts*step+72*px, title.Width()+44*px)
	d.Bounds = image.Rect(-int(width/2), 0, int(width/2), int(top+32*px)).Add(at)
	card := scene.BoxOf(d.Bounds)
	top += card.Min.Y
	d.Add(scene.Fill{Loops: []scene.Line{card.Outline()}, Colour: d.colour("paper")})
	d.stroke([]scene.Line{card.Grow(-0.75 * px).Outline()}, d.pen("ink", 0, 1.5))
	d.stroke([]scene.Line{card.Grow(-4.5 * px).Outline()}, d.pen("ink-soft", 0, 0.6))
	title.At = scene.Pt(card.Center().X, card.Min.Y+33*px)
	if b.Title != "" {
		d.Add(title)
	}
	left := card.Center().X - parts*step/2 - 8*px
	for i := range parts + 1 {
		x := left + float64(i)*step
		figure := scene.Text{Text: unit.Format(float64(i)*distance, 4), Size: 12 * px, At: scene.Pt(x, top+21*px), Colour: d.colour("ink")}
		if i == parts {
			figure.Text += map[unit.System]string{unit.Metric: " km", unit.Imperial: " mi"}[b.Units]
			figure.At.X += 8 * px
		} else {
			part := []scene.Line{scene.Box{Min: scene.Pt(x, top), Max: scene.Pt(x+step, top+6*px)}.Outline()}
			d.Add(scene.Fill{Loops: part, Colour: d.colour([]string{"ink", "white"}[i%2])})
			d.stroke(part, d.pen("ink", 0, 0.9))
		}
		if i%2 == 0 || figure.Width() < 0.7*step {
			d.Add(figure)
		}
	}
	return d.Scene
}
