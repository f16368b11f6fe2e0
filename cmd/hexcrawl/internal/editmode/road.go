package editmode

import (
	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/render"
)

type roadTool struct {
	*mode
	kind   hexmap.Road
	secret bool
	find   int
}

func (t *roadTool) options() *ui.Node {
	kind := func(r hexmap.Road, title, detail string) *ui.Node {
		return ui.Item(roadSample(r), ui.Lines(title, detail)).Name("Draw: " + title).Selected(t.kind == r).OnClick(func() { t.kind = r })
	}
	return ui.Scroll(group("Draw", nil,
		kind(hexmap.Highway, "Paved road", "Bridges all it crosses"),
		kind(hexmap.Trail, "Trail", "Eases rough ground"),
		kind(hexmap.PoorTrail, "Poor trail", "Easy to lose"),
		kind(hexmap.NoRoad, "Take up", "Or hold "+ui.CtrlName()),
		secretBox("Secret", t.secret, ui.Set(&t.secret)),
		ui.If(t.secret, findField("Find of a new road", t.find, ui.Set(&t.find))),
		ui.Note("Routes and players ignore a secret road until it is found, or you reveal it in the hex inspector."),
	))
}

// roadSample is a stroke with as many gaps as the road is poor.
func roadSample(r hexmap.Road) *ui.Node {
	if r == hexmap.NoRoad {
		return ui.Icon("erase", 20).Width(34).Color(ui.Dim)
	}
	dashes := map[hexmap.Road]int{hexmap.Highway: 1, hexmap.Trail: 3, hexmap.PoorTrail: 5}[r]
	return ui.Canvas(20, func(p *ui.Painter) {
		step := (p.W + 4) / float64(dashes)
		for i := range dashes {
			p.Fill(ui.Rect{X: float64(i) * step, Y: p.H/2 - 2, W: step - 4, H: 4}, 2, earth)
		}
	}).Width(34)
}

var earth = ui.Color{R: 0xc9, G: 0x8a, B: 0x5b, A: 0xff}

func (t *roadTool) hint() string {
	return "Drag from hex to hex, and back to shorten; Shift draws straight, " + ui.CtrlName() + " takes a road up"
}

func (t *roadTool) preview(v *preview) { t.hoverCursor(v, plainWash, 0) }

func (t *roadTool) press(p desk.Pointer) *drag {
	kind, name := t.kind, "draw a road"
	if p.Ctrl || kind == hexmap.NoRoad {
		kind, name = hexmap.NoRoad, "take up a road"
	}
	t.reveal(render.Roads)
	c := t.begin(name)
	var drawn []hexmap.Hex
	d := t.trace(p.Hex, func(chain []hexmap.Hex) {
		drawn = chain
		c.Reset()
		c.LayRoad(chain, kind, t.secret)
		c.SetFindAlong(chain, t.find)
	})
	d.change = c
	d.preview = func(v *preview) {
		v.cursor(plainWash, t.footprint(0, drawn...)...)
		t.measure(v, drawn)
	}
	return d
}

// measure writes the length of a chain at its end.
func (m *mode) measure(v *preview, chain []hexmap.Hex) {
	steps := len(chain) - 1
	if steps > 0 {
		m.caption(v, chain[steps], m.distance(steps))
	}
}
