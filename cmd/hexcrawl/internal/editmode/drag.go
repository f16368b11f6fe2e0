package editmode

import (
	"image"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
)

// A drag lasts from a press to its release, and is one step in the history.
type drag struct {
	change  *edit.Change       // cancelled by Escape; may be nil
	move    func(desk.Pointer) // called for the press too
	end     func(desk.Pointer) // may be nil
	preview func(*preview)     // in place of the tool's; may be nil
}

func (m *mode) Pointer(p desk.Pointer) bool {
	switch {
	case m.drag != nil && p.Kind == ui.Drag:
		m.drag.move(m.withinView(p))
	case m.drag != nil && p.Kind == ui.Release:
		d := m.drag
		m.drag = nil
		if d.end != nil {
			d.end(p)
		}
		m.History.Settle()
	case p.Kind == ui.Cancel:
		m.cancelDrag()
		if m.dabbed {
			m.History.Undo()
		}
	case p.Kind == ui.Press && p.Button == ui.LeftButton:
		m.History.Seal()
		before := m.History.Version()
		m.drag = m.tool.press(p)
		m.dabbed = m.drag == nil && m.History.Version() != before
		if m.drag != nil {
			m.drag.move(p)
		}
		return true
	case p.Click(ui.RightButton):
		m.inspector.show(p.Hex)
	}
	return false
}

// scroll slides the map while a drag is held beyond its edge.
func (m *mode) scroll(now time.Time) {
	const speed = 8 // pixels a second, for each pixel beyond the edge
	elapsed := min(now.Sub(m.ticked).Seconds(), 0.1)
	m.ticked = now
	p, view := m.Hover, m.Camera.Viewport
	if m.drag == nil || p.Device.In(view) {
		return
	}
	beyond := func(v, least, most int) float64 { return float64(min(max(v-min(max(v, least), most), -100), 100)) }
	m.Camera.Pan(-speed*elapsed*beyond(p.Device.X, view.Min.X, view.Max.X), -speed*elapsed*beyond(p.Device.Y, view.Min.Y, view.Max.Y))
	m.Camera.Clamp(m.Map().Frame)
	m.drag.move(m.withinView(p))
	m.UI.Redraw()
}

// withinView keeps a drag from working on hexes that cannot be seen.
func (m *mode) withinView(p desk.Pointer) desk.Pointer {
	view := m.Camera.Viewport
	p.At = m.Camera.ToMap(image.Pt(min(max(p.Device.X, view.Min.X), view.Max.X), min(max(p.Device.Y, view.Min.Y), view.Max.Y)))
	p.Hex = m.Map().HexAt(p.At)
	return p
}

func (m *mode) Enter() {}

func (m *mode) Leave() { m.cancelDrag() }

func (m *mode) cancelDrag() {
	if m.drag != nil && m.drag.change != nil {
		m.drag.change.Cancel()
	}
	m.drag = nil
}

// sweep returns a drag that calls f with the hexes that the pointer passes over.
func sweep(c *edit.Change, f func(passed []hexmap.Hex)) *drag {
	var stroke edit.Stroke
	return &drag{change: c, move: func(p desk.Pointer) {
		passed := stroke.To(p.Hex)
		if len(passed) > 0 {
			f(passed)
		}
	}}
}

// trace returns a drag that calls f with the chain drawn so far whenever it
// changes. It cuts no corner that has a site. With Shift it is a straight line.
func (m *mode) trace(from hexmap.Hex, f func([]hexmap.Hex)) *drag {
	var chain edit.Trace
	hasSite := func(h hexmap.Hex) bool { return m.Map().Place(h).Site != hexmap.NoSite }
	return &drag{move: func(p desk.Pointer) {
		if len(chain) > 0 && chain[len(chain)-1] == p.Hex {
			return
		}
		chain = chain.Via(p.Hex, hasSite)
		if p.Shift {
			chain = m.Map().Line(from, p.Hex)
		}
		f(chain)
	}}
}
