package editmode

import (
	"fmt"
	"maps"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/render/scene"
)

// copied outlives the document, so that a piece can be pasted into another map.
var copied *edit.Clip

// onlyCopy says that the piece was cut and is on no map yet, so all of it must land.
var onlyCopy bool

// maxSelected keeps dragging a selection smooth on the largest maps.
const maxSelected = 250 * 250

type selectTool struct {
	*mode
	selection edit.Selection
	pasting   bool
}

func (t *selectTool) options() *ui.Node {
	n := len(t.targets())
	return ui.Scroll(
		group("Selection", aside(plural(n, "hex", "hexes")),
			ui.Grid(2,
				ui.Button("Copy", t.copy).Tip("Ctrl+C").Disabled(n == 0),
				ui.Button("Cut", t.cut).Tip("Ctrl+X").Disabled(n == 0),
				ui.Button("Paste", t.paste).Tip("Ctrl+V").Disabled(copied == nil).Selected(t.pasting),
				ui.Button("Delete", t.remove).Tip("Clears the hexes and gives them the terrain around them").Disabled(len(t.selection) == 0),
			),
			ui.Button("Paint: "+t.paints.title(), t.fill).Icon("fill").Disabled(n == 0).Tip("Gives the selection the brush's terrain"),
		),
		group("How to", nil, ui.Each([][2]string{
			{"Click", "Inspect a hex"},
			{"Drag", "Select a block"},
			{"Double-click", "Select a patch of terrain"},
			{"Shift-drag", "Add hexes; " + ui.CtrlName() + " takes them out"},
			{"Drag a selection", "Move it, with all that lies on it"},
			{"Right-drag", "Move the map"},
		}, func(_ int, line [2]string) *ui.Node {
			return ui.Column(ui.Label(line[0]).Face(ui.Medium), ui.Note(line[1])).Gap(0)
		})),
	)
}

func (t *selectTool) hint() string {
	switch {
	case t.pasting:
		return "Click to paste, Shift-click to paste and go on, Escape cancels"
	case len(t.selection) > 0:
		return "Drag the selection to move it, Ctrl+C copies, Escape lets go"
	}
	return "Click a hex to inspect it, drag to select, right-drag to move the map"
}

// targets returns the selection, or else the inspected hex.
func (t *selectTool) targets() edit.Selection {
	h, ok := t.inspector.hex()
	if ok && len(t.selection) == 0 {
		return edit.Select(h)
	}
	return t.selection
}

func (t *selectTool) set(s edit.Selection) {
	if len(s) > maxSelected {
		t.UI.Toast(fmt.Sprintf("A selection can have up to %d hexes.", maxSelected))
		return
	}
	t.selection = s
}

// release lets go of what is held or selected, and reports whether there was any.
func (t *selectTool) release() bool {
	held := t.pasting || len(t.selection) > 0
	t.pasting, t.selection = false, nil
	return held
}

func (t *selectTool) all() {
	t.use(t)
	t.block(t.Map().AtIndex(0), t.Map().AtIndex(t.Map().Len()-1))
}

func (t *selectTool) block(a, b hexmap.Hex) { t.set(edit.SelectBlock(t.Map(), a, b)) }

func (t *selectTool) copy() {
	s := t.targets()
	if len(s) > 0 {
		copied = edit.Copy(t.Map(), s, s.Middle())
		onlyCopy = false
		t.UI.Toast("Copied " + plural(copied.Len(), "hex", "hexes") + ".")
	}
}

func (t *selectTool) cut() {
	if len(t.targets()) == 0 {
		return
	}
	t.copy()
	onlyCopy = true
	t.do("cut", func(c *edit.Change) { c.Clear(t.targets()) })
	t.selection = nil
}

func (t *selectTool) paste() {
	if copied != nil {
		t.use(t)
		t.pasting, t.selection = true, nil
	}
}

func (t *selectTool) remove() {
	t.do("delete hexes", func(c *edit.Change) { c.Clear(t.selection) })
	n := len(t.selection)
	if n > 1 {
		t.UI.Toast(fmt.Sprintf("Cleared %d hexes. Ctrl+Z brings them back.", n))
	}
}

func (t *selectTool) fill() {
	t.do("paint", func(c *edit.Change) { c.Paint(edit.Brush{Terrain: t.paints.current()}, t.targets().Hexes()...) })
}

func (t *selectTool) preview(v *preview) {
	var shown []hexmap.Hex
	area := t.visible()
	for h := range t.selection {
		if area.Contains(t.Map().Coord(h)) {
			shown = append(shown, h)
		}
	}
	v.cursor(ui.Fade(ui.White, 0.28), edit.Select(shown...).Hexes()...)
	switch {
	case !t.Hover.OnMap || t.drag != nil:
	case t.pasting:
		t.ghost(v, copied, t.Hover.Hex)
	case !t.selection[t.Hover.Hex]:
		v.outline(ui.Fade(ui.White, 0.7), t.Hover.Hex)
	}
}

// ghost shows a clip where it would land.
func (t *selectTool) ghost(v *preview, clip *edit.Clip, at hexmap.Hex) {
	area := t.visible().Intersect(t.Map().Area())
	var hexes []hexmap.Hex
	var terrains []hexmap.Terrain
	for h, terrain := range clip.Ground(at) {
		if area.Contains(t.Map().Coord(h)) {
			hexes, terrains = append(hexes, h), append(terrains, terrain)
		}
	}
	v.cursor(ui.Color{}, hexes...)
	v.draw(func(p *ui.Painter) {
		for i, h := range hexes {
			t.tile(p, nil, terrains[i], t.At(h), 0.9*t.Radius())
		}
		if t.Radius() >= tooSmall {
			t.ghostFeatures(p, clip, at, area)
		}
	})
}

func (t *selectTool) ghostFeatures(p *ui.Painter, clip *edit.Clip, at hexmap.Hex, area hexmap.Area) {
	shows := func(h hexmap.Hex) bool { return area.Contains(t.Map().Coord(h)) }
	draw := func(steps [][2]hexmap.Hex, width float64, c ui.Color) {
		for _, step := range steps {
			if shows(step[0]) && shows(step[1]) {
				p.Line(t.At(step[0]), t.At(step[1]), width*t.Radius(), c)
			}
		}
	}
	roads, rivers := clip.Ways(at)
	draw(rivers, 0.2, scene.Colour("#4f8fbf"))
	draw(roads, 0.12, scene.Colour("#8a4b2a"))
	for h, site := range clip.Sites(at) {
		if shows(h) {
			p.Icon(siteIcon(site), square(t.At(h), 1.4*t.Radius()), ui.White)
		}
	}
}

func (t *selectTool) press(p desk.Pointer) *drag {
	switch {
	case t.pasting && p.OnMap:
		t.UI.Warn(t.land(p))
		return nil
	case t.pasting:
		return nil
	case p.Shift || p.Ctrl:
		return t.amendSelection(p.Shift)
	case t.selection[p.Hex]:
		return t.carry(p.Hex)
	}
	t.selection = nil
	last := p.Hex
	return &drag{
		move: func(q desk.Pointer) {
			if q.Hex != last {
				last = q.Hex
				t.block(p.Hex, last)
			}
		},
		end: func(desk.Pointer) {
			if len(t.selection) == 0 {
				t.click(p)
			}
		},
	}
}

// land pastes the piece that is held. If it cannot, the piece stays in hand.
func (t *selectTool) land(p desk.Pointer) error {
	err := copied.CheckFit(t.Map(), p.Hex)
	if err != nil && onlyCopy {
		return err
	}
	onlyCopy = false
	t.do("paste", func(c *edit.Change) { t.selection = c.Paste(copied, p.Hex) })
	t.pasting = p.Shift
	if t.pasting {
		t.selection = nil
	}
	return nil
}

func (t *selectTool) click(p desk.Pointer) {
	t.inspector.show(p.Hex)
	if p.Clicks == 2 && t.Map().Has(p.Hex) {
		t.set(edit.Select(edit.Patch(t.Map(), p.Hex, maxSelected+1)...))
	}
}

func (t *selectTool) amendSelection(add bool) *drag {
	s := edit.Selection{}
	maps.Copy(s, t.selection)
	t.selection = s
	return sweep(nil, func(passed []hexmap.Hex) {
		for _, h := range passed {
			delete(s, h)
			if add && t.Map().Has(h) {
				s[h] = true
			}
		}
	})
}

// carry moves the selection, which is held by the hex from.
func (t *selectTool) carry(from hexmap.Hex) *drag {
	clip, to := edit.Copy(t.Map(), t.selection, from), from
	return &drag{
		move: func(p desk.Pointer) { to = p.Hex },
		preview: func(v *preview) {
			t.preview(v)
			if to != from {
				t.ghost(v, clip, to)
			}
		},
		end: func(desk.Pointer) {
			if to == from {
				t.inspector.show(from)
				return
			}
			t.UI.Warn(t.try("move hexes", func(c *edit.Change) (err error) {
				t.selection, err = c.Move(t.selection, to.Sub(from))
				return err
			}))
		},
	}
}
