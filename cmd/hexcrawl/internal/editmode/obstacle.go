package editmode

import (
	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/render"
)

// An obstacleTool places a barrier, or if it has none a hazard, or else a bridge.
type obstacleTool struct {
	*mode
	barrier hexmap.Barrier
	hazard  hexmap.Hazard
}

func (t *obstacleTool) onSides() bool { return t.barrier.Kind != hexmap.NoBarrier }

func (t *obstacleTool) options() *ui.Node {
	choice := func(label string, kind hexmap.BarrierKind, hazard hexmap.Hazard) *ui.Node {
		return ui.Item(ui.Label(label).Align(ui.Middle).Grow()).PadXY(2, 7).Name("Place: " + label).
			Selected(t.barrier.Kind == kind && t.hazard == hazard).OnClick(func() { t.barrier.Kind, t.hazard = kind, hazard })
	}
	return ui.Scroll(
		group("Along a side", nil,
			ui.Grid(2, ui.Each(hexmap.BarrierKinds.Values(), func(_ int, k hexmap.BarrierKind) *ui.Node {
				return choice(ui.Words(k.String()), k, hexmap.NoHazard)
			})),
			ui.Checkbox("Impassable", t.barrier.Impassable, ui.Set(&t.barrier.Impassable)).Disabled(!t.onSides()),
			ui.Note("A barrier costs time to cross, except by road. Only a road crosses an impassable one."),
		),
		group("In a hex", nil,
			ui.Grid(2, ui.Each(hexmap.Hazards.Values(), func(_ int, h hexmap.Hazard) *ui.Node {
				return choice(ui.Words(h.String()), hexmap.NoBarrier, h)
			}), choice("Bridge", hexmap.NoBarrier, hexmap.NoHazard)),
			ui.Note("Rapids, falls and bridges go on a river, and reefs in open water."),
		),
	)
}

func (t *obstacleTool) hint() string {
	if t.onSides() {
		return "Click a side, or drag along several; click again or " + ui.CtrlName() + "-drag to remove"
	}
	return "Click a hex to place it, and again to remove it"
}

func (t *obstacleTool) preview(v *preview) {
	if !t.onSides() {
		t.hoverCursor(v, plainWash, 0)
	} else if t.Hover.OnMap {
		v.Highlights = append(v.Highlights, render.Highlight{Edges: []hexmap.Edge{t.Hover.Edge}})
	}
}

func (t *obstacleTool) press(p desk.Pointer) *drag {
	t.reveal(render.Barriers)
	if !t.onSides() {
		t.toggle(p.Hex)
		return nil
	}
	layout, barrier, name := t.Map().Layout, t.barrier, "draw a barrier"
	if p.Ctrl {
		barrier, name = hexmap.Barrier{}, "remove a barrier"
	}
	c, f := t.begin(name), fenceFrom(layout, p.At)
	return &drag{
		change: c,
		move: func(p desk.Pointer) {
			if !p.Moved || !f.to(p.At) {
				return
			}
			c.Reset()
			for _, e := range f.edges {
				c.SetBarrier(e, barrier)
			}
		},
		end: func(last desk.Pointer) {
			e := p.Edge
			if !last.Moved {
				if t.Map().Barrier(e) == barrier {
					barrier, c.Name = hexmap.Barrier{}, "remove a barrier"
				}
				c.SetBarrier(e, barrier)
			}
		},
		preview: func(v *preview) { v.Highlights = append(v.Highlights, render.Highlight{Edges: f.edges}) },
	}
}

func (t *obstacleTool) toggle(h hexmap.Hex) {
	m, place := t.Map(), t.Map().Place(h)
	switch {
	case t.hazard == hexmap.NoHazard && place.Bridge:
		place.Bridge = false
	case t.hazard != hexmap.NoHazard && place.Hazard == t.hazard:
		place.Hazard = hexmap.NoHazard
	case t.hazard == hexmap.Reef && !m.Water(h):
		t.UI.Toast("A reef goes in a hex of sea or lake.")
	case t.hazard != hexmap.Reef && !m.Cell(h).HasRiver():
		t.UI.Toast("That goes in a hex that a river runs through.")
	case t.hazard == hexmap.NoHazard:
		place.Bridge = true
	default:
		place.Hazard = t.hazard
	}
	t.do("change an obstacle", func(c *edit.Change) { c.SetPlace(h, place) })
}
