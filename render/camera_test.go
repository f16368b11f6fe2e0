package render

import (
	"image"
	"math"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/render/scene"
)

var viewport = image.Rect(280, 48, 1101, 873)

func TestCameraFindsWhatItShows(t *testing.T) {
	for _, l := range hexmap.Layouts() {
		for _, density := range []float64{0, 1.25, 2} {
			m, c := blank(t, l, 9, 14, hexmap.Clear), Camera{Viewport: viewport, Density: density}
			c.Fit(m.Frame)
			for h := range m.All() {
				got := c.HexAt(l, c.ToScreen(l.Center(h)))
				if got != h {
					t.Fatalf("%v at density %g: the centre of %v is in %v", l, density, h, got)
				}
				for s := range hexmap.Sides {
					at := c.ToScreen(l.Corner(h, s))
					if !at.In(viewport) {
						t.Fatalf("%v at density %g: after Fit, a corner of %v is at %v", l, density, h, at)
					}
					near := scene.Point(l.Center(h)).Toward(scene.Point(l.Center(h.Neighbor(s))), 0.4)
					got := c.EdgeAt(l, c.ToScreen(hexmap.Point(near)))
					if got != h.Edge(s) {
						t.Fatalf("%v: near side %d of %v is %v", l, s, h, got)
					}
				}
			}
		}
	}
}

func TestZoomKeepsTheCursorStill(t *testing.T) {
	c, cursor := Camera{Viewport: viewport, Density: 2, Zoom: 3}, image.Pt(300, 800)
	under := c.ToMap(cursor)
	for _, factor := range []float64{1.1, 100, 0.5, 1e-9} {
		c.ZoomAt(cursor, factor)
		moved := scene.BoxOf(image.Rectangle{cursor, c.ToScreen(under)}).Size().Len()
		if moved > 2 {
			t.Errorf("zooming by %g moved the ground %g pixels", factor, moved)
		}
	}
	if c.Zoom != MinZoom {
		t.Errorf("the zoom is %g, want the least", c.Zoom)
	}
}

func TestPanShowAndClamp(t *testing.T) {
	c := Camera{Viewport: image.Rect(0, 0, 1000, 500)}
	c.Pan(30, -20)
	if c.ToScreen(hexmap.Point{}) != image.Pt(530, 230) {
		t.Errorf("after a drag the origin is at %v", c.ToScreen(hexmap.Point{}))
	}
	far := hexmap.Point{X: 100}
	c.Show(far)
	if c.ToScreen(far) != image.Pt(800, 230) {
		t.Errorf("Show put the point at %v, want four fifths across and no lower", c.ToScreen(far))
	}
	// The last column is number 1, whose corner is 1.5 + 1 radii across.
	c.Clamp(blank(t, hexmap.Layout{}, 5, 5, hexmap.Clear).Frame)
	if math.Abs(c.Center.X-2.5) > 1e-9 {
		t.Errorf("Clamp left the centre at %v", c.Center)
	}
}
