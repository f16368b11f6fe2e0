package shell

import (
	"image"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/render"
	"hexcrawl/render/screen"
)

// A mapView is the map in the middle of the window.
type mapView struct {
	*desk.Desk
	// The players' map has its own pictures, so that none of the GM's can stand in for them.
	own, other *screen.View
	shown      *hexmap.Map
	framed     bool // the camera has had its first look at the map
	claimed    bool // the mode has taken the press in progress
	onLink     bool // the press in progress is on the badge of a linked map
	last       image.Point
	pinned     []ui.Rect   // the mode's cards that have places of their own
	sought     *hexmap.Hex // is ringed, for the GM, until the camera moves off it
}

func newMapView(d *desk.Desk) *mapView {
	// A mode may aim the camera before the first frame has given it its true size.
	d.Camera = render.Camera{Viewport: image.Rect(0, 0, 940, 640), Zoom: 1}
	return &mapView{Desk: d, own: screen.NewView(), other: screen.NewView(), shown: d.Map()}
}

// node returns the map with a mode's cards over it.
func (m *mapView) node(v desk.View, mode desk.Mode, cards *ui.Node) *ui.Node {
	canvas := ui.Canvas(0, func(p *ui.Painter) { m.draw(p, v) }).Name("Map").Wheel().
		OnPointer(func(p ui.Pointer) { m.pointer(p, mode) })
	return ui.Stack(canvas, cards).OnPinned(func(pinned []ui.Rect) {
		m.pinned = pinned
		m.lay(v)
	})
}

// lay begins the frame, in which the mode's tags will find their places.
func (m *mapView) lay(v desk.View) {
	view, style, title := m.own, m.Style, m.Doc.Title
	m.shown = m.Map()
	if v.Map != nil {
		view, style.Underlay, m.shown = m.other, nil, v.Map
	}
	style.Hide |= v.Hide
	m.Frame = view.Lay(m.shown, m.Camera, style, v.Overlay)
	for _, card := range m.pinned {
		m.Frame.Reserve(m.BoxOf(card))
	}
	if !v.Bare && !v.TakeOver {
		if v.Bottom != nil || len(v.Left) > 0 || float64(m.Camera.Viewport.Dy()) < roomForTitle*m.UI.Scale() {
			title = "" // the map has little room to spare
		}
		m.Frame.AddScaleBar(title)
	}
	if !v.Bare {
		m.Frame.AddCompass()
	}
}

func (m *mapView) draw(p *ui.Painter, v desk.View) {
	m.aim(p.Device(p.Bounds()), p.Scale())
	if m.Camera != m.Frame.Camera {
		m.lay(v)
	}
	m.Frame.Draw(p.Target())
	if m.sought != nil && m.Camera.Center == m.Map().Center(*m.sought) && v.Map == nil {
		at, r := m.At(*m.sought), m.Radius()+4
		ring := ui.Rect{X: at.X - r, Y: at.Y - r, W: 2 * r, H: 2 * r}
		p.Outline(ring.Inset(-1.5), r+1.5, 6, ui.Panel)
		p.Outline(ring, r, 3, ui.Accent)
		m.LetterOver(p, ring)
	}
	if v.Paint != nil {
		v.Paint(p)
	}
	if m.Frame.Busy() {
		m.UI.RedrawAt(time.Now().Add(desk.TileWait))
	}
}

// aim fits the camera to the map's area. Cards were placed by the camera as it
// was, so any change calls for another frame.
func (m *mapView) aim(viewport image.Rectangle, density float64) {
	c, before := &m.Camera, m.Camera
	c.Viewport, c.Density = viewport, density
	if !m.framed && !viewport.Empty() {
		m.framed = true
		if c.Center == (hexmap.Point{}) { // or else the mode has aimed it
			m.firstLook()
		}
	}
	c.Clamp(m.shown.Frame)
	if *c != before {
		m.UI.Redraw()
	}
}

// firstLook shows the whole map, or if it almost fits, enough to see its glyphs.
func (m *mapView) firstLook() {
	c := &m.Camera
	c.Fit(m.shown.Frame)
	if c.Zoom > openingZoom/2 {
		c.Zoom = max(c.Zoom, openingZoom)
	}
}

func (m *mapView) pointer(e ui.Pointer, mode desk.Mode) {
	c, moved := &m.Camera, e.Device.Sub(m.last)
	m.last = e.Device
	switch {
	case e.Kind == ui.Turn:
		c.Pan(e.Pan.X*c.Density, e.Pan.Y*c.Density)
		c.ZoomAt(e.Device, e.Zoom)
		if e.Finger {
			return
		}
		e.Kind = ui.Move
	case e.Kind == ui.Drag && !m.claimed:
		c.Pan(float64(moved.X), float64(moved.Y))
		return
	case e.Kind == ui.Release && !m.claimed && e.Moved:
		return
	}
	p := desk.Pointer{Pointer: e, At: c.ToMap(e.Device), Edge: c.EdgeAt(m.shown.Layout, e.Device)}
	p.Hex = m.shown.HexAt(p.At)
	_, inside := m.shown.Index(p.Hex)
	p.OnMap = inside && e.Kind != ui.Leave
	m.Hover = p
	if e.Button == ui.MiddleButton {
		m.claimed = false
		return
	}
	if m.followLink(p) {
		return
	}
	taken := mode.Pointer(p)
	if e.Kind == ui.Press {
		m.claimed = taken
	}
}

// followLink keeps from the mode a click on the badge of a hex that has a map of its own.
func (m *mapView) followLink(p desk.Pointer) bool {
	if p.Kind == ui.Press {
		m.onLink = p.Button == ui.LeftButton && m.shown == m.Map() && m.Camera.LinkAt(m.shown, m.Style, p.At)
		m.claimed = m.claimed && !m.onLink
		return m.onLink
	}
	if m.onLink && p.Click(ui.LeftButton) {
		m.Shell.OpenMapOf(p.Hex)
		return true
	}
	return false
}

const (
	zoomStep     = 1.2
	openingZoom  = 0.6
	roomForTitle = 720 // the least height of a map whose scale bar has its title
)

func (m *mapView) keys() []ui.Shortcut {
	c := &m.Camera
	zoom := func(factor float64) func() {
		return func() { c.ZoomAt(c.Viewport.Min.Add(c.Viewport.Size().Div(2)), factor) }
	}
	pan := func(dx, dy float64) func() { return func() { c.Pan(80*dx*c.Density, 80*dy*c.Density) } }
	return []ui.Shortcut{
		{Keys: "Drag", Help: "Pan; with a tool, drag with the right or middle button"},
		{Keys: "Arrows", Help: "Pan"},
		{Keys: "Left", Do: pan(1, 0)}, {Keys: "Right", Do: pan(-1, 0)},
		{Keys: "Up", Do: pan(0, 1)}, {Keys: "Down", Do: pan(0, -1)},
		{Keys: "Wheel", Help: "Zoom to the pointer"},
		{Keys: "+ =", Help: "Zoom in", Do: zoom(zoomStep)},
		{Keys: "-", Help: "Zoom out", Do: zoom(1 / zoomStep)},
		{Keys: "Ctrl+0", Help: "Zoom to 100%", Do: func() { c.Zoom = 1 }},
		{Keys: "Home", Help: "Show the whole map", Do: func() { c.Fit(m.shown.Frame) }},
	}
}
