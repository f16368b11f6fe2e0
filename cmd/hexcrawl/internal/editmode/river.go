package editmode

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/hexmap/unit"
	"hexcrawl/render"
)

type riverTool struct {
	*mode
	chosen int
}

func (t *riverTool) river() (i int, r hexmap.River, ok bool) {
	i = t.chosen
	if i < 0 || i >= len(t.Map().Rivers()) {
		return 0, r, false
	}
	return i, t.Map().Rivers()[i], true
}

func (t *riverTool) options() *ui.Node {
	rivers := t.Map().Rivers()
	return ui.Column(
		t.details(),
		ui.If(len(rivers) > 0, ui.Heading("Rivers").Margin(12)),
		ui.List(len(rivers), 30, func(i int) *ui.Node {
			r := rivers[i]
			return ui.Item(ui.Label(cmp.Or(r.Name, "Unnamed")).Grow(), aside(t.distance(len(r.Course)-1))).
				Quiet().Selected(i == t.chosen).OnClick(func() {
				t.chosen = i
				t.CenterOn(r.Course[len(r.Course)/2])
			})
		}).PadXY(4, 0),
	).Gap(0)
}

func (t *riverTool) details() *ui.Node {
	i, r, ok := t.river()
	if !ok {
		return group("New river", nil, ui.Note("Drag from the source to the mouth. End on another river to join it, or start at a river's end to lengthen it.\n\nClick a river to name or reverse it."))
	}
	set := func(name string) error {
		return t.try(name, func(c *edit.Change) error { return c.SetRiver(i, r) })
	}
	m, units := t.Map(), t.Map().Units()
	fastest := math.Floor(edit.MaxCurrent * units.Factor(unit.KmPerHour))
	return group("This river", aside(t.distance(len(r.Course)-1)),
		ui.Above("River name", ui.Input(r.Name, func(s string) error {
			r.Name = strings.TrimSpace(s)
			return set("name a river")
		})),
		ui.Above("Current, "+units.Name(unit.KmPerHour), ui.Number(units.Shown(r.Current, unit.KmPerHour), 0, fastest, func(n unit.Number) {
			r.Current = units.Kept(n, unit.KmPerHour)
			t.UI.Warn(set("change a current"))
		})),
		ui.Note(fmt.Sprintf("Flows from %s to %s.", m.Describe(m.Coord(r.Course[0])), m.Describe(m.Coord(r.Course[len(r.Course)-1])))),
		ui.Grid(2,
			ui.Button("Reverse", func() {
				t.UI.Warn(t.try("reverse a river", func(c *edit.Change) error { return c.ReverseRiver(i) }))
			}),
			ui.Button("Remove", t.remove).Icon("trash"),
		),
	).Key(fmt.Sprint(i))
}

func (t *riverTool) remove() {
	i, _, ok := t.river()
	if ok {
		t.do("remove a river", func(c *edit.Change) { c.RemoveRiver(i) })
		t.chosen = none
	}
}

func (t *riverTool) hint() string {
	return "Drag from source to mouth; Shift draws straight; click a river to name or reverse it"
}

// flows shows which way the rivers in view run.
func (t *riverTool) flows(v *preview) {
	for i, r := range t.Map().Rivers() {
		shown := t.inView(r.Course)
		if i == t.chosen {
			v.outline(ui.Accent, shown...)
		}
		if len(shown) > 0 && t.Radius() > tooSmall {
			v.Lines = append(v.Lines, render.Line{Hexes: r.Course, Kind: render.RiverLine})
		}
	}
}

func (t *riverTool) preview(v *preview) {
	t.flows(v)
	t.hoverCursor(v, plainWash, 0)
}

func (t *riverTool) press(p desk.Pointer) *drag {
	t.reveal(render.Rivers)
	var drawn []hexmap.Hex
	d := t.trace(p.Hex, func(chain []hexmap.Hex) { drawn = chain })
	d.preview = func(v *preview) {
		t.flows(v)
		v.cursor(plainWash, t.footprint(0, drawn...)...)
		v.Lines = append(v.Lines, render.Line{Hexes: slices.Clone(drawn), Kind: render.RiverLine})
		t.measure(v, drawn)
	}
	d.end = func(desk.Pointer) { t.finish(drawn) }
	return d
}

func (t *riverTool) finish(drawn []hexmap.Hex) {
	t.chosen = none
	if len(drawn) == 1 {
		i, ok := edit.RiverAt(t.Map(), drawn[0])
		if ok {
			t.chosen = i
		}
		return
	}
	t.UI.Warn(t.try("draw a river", func(c *edit.Change) error {
		i, err := c.DrawRiver(drawn)
		if err == nil {
			t.chosen = i
		}
		return err
	}))
}

// distance returns the length of so many steps, in the map's units.
func (m *mode) distance(steps int) string {
	return m.Map().Units().Format(m.Map().HexSize().Times(unit.Whole(steps)))
}
