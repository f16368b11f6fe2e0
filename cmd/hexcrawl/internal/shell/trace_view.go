package shell

import (
	"time"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/render"
	"hexcrawl/render/screen"
)

// A scanView says which part of a picture the tracer shows.
type scanView struct {
	centre hexmap.Point // the picture's pixel that is in the middle
	zoom   float64      // points to a pixel; 0 until the picture is first drawn
	size   ui.Point
	last   ui.Point // where the pointer was
	screen *screen.View
}

func newScanView() scanView { return scanView{screen: screen.NewView()} }

func (v *scanView) point(pixel hexmap.Point) ui.Point {
	return ui.Point{X: v.size.X/2 + (pixel.X-v.centre.X)*v.zoom, Y: v.size.Y/2 + (pixel.Y-v.centre.Y)*v.zoom}
}

func (v *scanView) pixel(p ui.Point) hexmap.Point {
	return hexmap.Point{X: v.centre.X + (p.X-v.size.X/2)/v.zoom, Y: v.centre.Y + (p.Y-v.size.Y/2)/v.zoom}
}

// show brings a pixel into view.
func (v *scanView) show(pixel hexmap.Point) {
	if !(ui.Rect{W: v.size.X, H: v.size.Y}).Contains(v.point(pixel)) {
		v.centre = pixel
	}
}

// hold moves the view until a pixel is at a point.
func (v *scanView) hold(pixel hexmap.Point, at ui.Point) {
	under := v.pixel(at)
	v.centre = hexmap.Point{X: v.centre.X + pixel.X - under.X, Y: v.centre.Y + pixel.Y - under.Y}
}

func (t *tracer) canvas() *ui.Node {
	return ui.Canvas(0, t.draw).Name("Picture to trace").Wheel().OnPointer(t.pointer)
}

func (t *tracer) pointer(e ui.Pointer) {
	const leastZoom, mostZoom = 0.05, 8
	v, size := &t.view, t.scan.Image().Rect.Size()
	if v.zoom == 0 {
		return
	}
	switch {
	case e.Kind == ui.Turn:
		under := v.pixel(ui.Point{X: e.X - e.Pan.X, Y: e.Y - e.Pan.Y})
		v.zoom = min(max(v.zoom*e.Zoom, leastZoom), mostZoom)
		v.hold(under, e.Point)
	case e.Kind == ui.Drag && e.Moved:
		v.hold(v.pixel(v.last), e.Point)
	case e.Kind == ui.Release && !e.Moved && e.Button == ui.LeftButton:
		t.click(v.pixel(e.Point))
	}
	v.last = e.Point
	v.centre = hexmap.Point{X: min(max(v.centre.X, 0), float64(size.X)), Y: min(max(v.centre.Y, 0), float64(size.Y))}
}

func (t *tracer) draw(p *ui.Painter) {
	v, size := &t.view, t.scan.Image().Rect.Size()
	w, h := float64(size.X), float64(size.Y)
	v.size = ui.Point{X: p.W, Y: p.H}
	if v.zoom == 0 {
		v.centre, v.zoom = hexmap.Point{X: w / 2, Y: h / 2}, min(p.W/w, p.H/h)
	}
	if t.step != fitStep && t.compare {
		t.drawProposed(p)
	} else {
		corner := v.point(hexmap.Point{})
		p.Image(t.scan.Image(), ui.Rect{X: corner.X, Y: corner.Y, W: w * v.zoom, H: h * v.zoom})
	}
	switch t.step {
	case fitStep:
		t.drawGrid(p)
	case nameStep:
		t.drawNamed(p)
	}
}

func (t *tracer) drawProposed(p *ui.Painter) {
	v, g := &t.view, t.tracing.Grid
	camera := render.Camera{
		Viewport: p.Device(p.Bounds()), Density: p.Scale(),
		Center: g.Point(v.centre), Zoom: g.Radius() * v.zoom / render.BaseRadius,
	}
	v.screen.Draw(p.Target(), t.proposed, camera, render.Style{}, nil)
	if v.screen.Busy() {
		t.ui.RedrawAt(time.Now().Add(desk.TileWait))
	}
}

const loupeSize = 72

// loupe shows one hex of the picture, enlarged.
func (t *tracer) loupe(h hexmap.Hex) *ui.Node {
	return ui.Canvas(loupeSize, func(p *ui.Painter) {
		at, size := t.tracing.Centre(h), t.scan.Image().Rect.Size()
		zoom := loupeSize / 2 / t.tracing.Grid.Radius()
		p.Image(t.scan.Image(), ui.Rect{
			X: p.W/2 - at.X*zoom, Y: p.H/2 - at.Y*zoom,
			W: float64(size.X) * zoom, H: float64(size.Y) * zoom,
		})
	}).Width(loupeSize)
}

// outline draws the first few sides of a hex.
func (t *tracer) outline(p *ui.Painter, h hexmap.Hex, sides hexmap.Side, width float64, c ui.Color) {
	corner := func(s hexmap.Side) ui.Point { return t.view.point(t.tracing.Grid.Pixel(t.tracing.Frame.Corner(h, s))) }
	for s := range sides {
		p.Line(corner(s), corner(s.Turn(1)), width, c)
	}
}

func (t *tracer) drawGrid(p *ui.Painter) {
	if t.fitted() {
		f, radius := t.tracing.Frame, t.grid.Radius()*t.view.zoom
		const leastRadius = 6 // below which only the rim is drawn
		inner := f.Area().Grow(-1)
		for i := range f.Len() {
			h := f.AtIndex(i)
			switch {
			case !p.Bounds().Inset(-radius).Contains(t.view.point(t.tracing.Centre(h))):
			case !inner.Contains(f.Coord(h)):
				t.outline(p, h, hexmap.Sides, 1, ui.Route)
			case radius >= leastRadius:
				t.outline(p, h, hexmap.Sides/2, 1, ui.Route)
			}
		}
	}
	for _, click := range t.clicks {
		p.Circle(t.view.point(click), 6, ui.Backdrop)
		p.Circle(t.view.point(click), 4, ui.Accent)
	}
}

func (t *tracer) drawNamed(p *ui.Painter) {
	for _, e := range t.tracing.Named() {
		t.outline(p, e.Hex, hexmap.Sides, 2, ui.Backdrop)
	}
	if t.chosen != nil {
		at, r := t.view.point(t.tracing.Centre(*t.chosen)), max(t.grid.Radius()*t.view.zoom, 6)+5
		ring := ui.Rect{X: at.X - r, Y: at.Y - r, W: 2 * r, H: 2 * r}
		p.Outline(ring.Inset(-2), r+2, 7, ui.White)
		p.Outline(ring, r, 3, ui.Route)
	}
}
