package editmode

import (
	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/render"
)

// paints holds the settings that the terrain tools share.
type paints struct {
	*mode
	terrain   hexmap.Terrain
	radius    int // shared with the eraser and regions too
	keepWays  bool
	keepCoast bool
}

const maxRadius = 9

func (p *paints) resize(by int) { p.radius = min(max(p.radius+by, 0), maxRadius) }

// current returns the chosen terrain, unless an undo has taken it out of the legend.
func (p *paints) current() hexmap.Terrain {
	_, own := p.Map().Legend().Custom(p.terrain)
	if !own && p.terrain >= hexmap.FirstCustom {
		p.terrain = hexmap.Clear
	}
	return p.terrain
}

func (p *paints) title() string { return p.Map().Legend().Title(p.current()) }

func (p *paints) brush() edit.Brush {
	b := edit.Brush{Terrain: p.current(), Radius: p.radius, KeepCoast: p.keepCoast}
	if !p.keepWays {
		b.Clears = edit.Roads | edit.Rivers
	}
	return b
}

func (p *paints) wash() ui.Color {
	return ui.Fade(render.TerrainColour(p.Map().Legend(), p.current()), 0.6)
}

// pick takes up the terrain of a hex.
func (p *paints) pick(h hexmap.Hex) *drag {
	if p.Map().Has(h) {
		p.terrain = p.Map().Terrain(h)
	}
	return nil
}

func (p *paints) options() *ui.Node {
	return ui.Column(p.palette(), ui.Rule(), p.sizes(
		ui.Checkbox("Keep roads and rivers", p.keepWays, ui.Set(&p.keepWays)),
		ui.Checkbox("Keep the coastline", p.keepCoast, ui.Set(&p.keepCoast)).Tip("Land is painted only over land, and water over water"),
		p.pictureBox("Picture hides the terrain"),
	)).Gap(0)
}

func (p *paints) preview(v *preview) { p.hoverCursor(v, p.wash(), p.radius) }

type brushTool struct{ *paints }

func (t brushTool) hint() string {
	return "Brush: " + t.title() + "   ·   Drag to paint, Alt-click to pick up a terrain, [ and ] change the size"
}

func (t brushTool) press(p desk.Pointer) *drag {
	if p.Alt {
		return t.pick(p.Hex)
	}
	c := t.begin("paint")
	d := sweep(c, func(passed []hexmap.Hex) { c.Paint(t.brush(), passed...) })
	d.preview = func(v *preview) { t.hoverCursor(v, ui.Color{}, t.radius) }
	return d
}

type lineTool struct{ *paints }

func (t lineTool) hint() string {
	return "Line: " + t.title() + "   ·   Drag from one end to the other, Escape cancels"
}

func (t lineTool) press(from desk.Pointer) *drag {
	if from.Alt {
		return t.pick(from.Hex)
	}
	c := t.begin("paint a line")
	var line []hexmap.Hex
	return &drag{
		change: c,
		move: func(p desk.Pointer) {
			if len(line) == 0 || line[len(line)-1] != p.Hex {
				line = t.Map().Line(from.Hex, p.Hex)
				c.Reset()
				c.Paint(t.brush(), line...)
			}
		},
		preview: func(v *preview) { v.cursor(ui.Color{}, edit.Select(t.footprint(t.radius, line...)...).Hexes()...) },
	}
}

type fillTool struct {
	*paints
	patch []hexmap.Hex // from the hex last pointed at
	of    hexmap.Revision
}

func (t *fillTool) options() *ui.Node { return t.palette() }

func (t *fillTool) hint() string {
	return "Fill: " + t.title() + "   ·   Click to repaint the outlined patch, Alt-click to pick up a terrain"
}

func (t *fillTool) preview(v *preview) {
	const limit = 5000 // enough to fill the view at any zoom at which hexes can be told apart
	if !t.Hover.OnMap {
		return
	}
	if len(t.patch) == 0 || t.patch[0] != t.Hover.Hex || t.of != t.Map().Revision() {
		t.patch, t.of = edit.Patch(t.Map(), t.Hover.Hex, limit), t.Map().Revision()
	}
	v.cursor(t.wash(), t.inView(t.patch)...)
}

func (t *fillTool) press(p desk.Pointer) *drag {
	if p.Alt {
		return t.pick(p.Hex)
	}
	t.do("fill", func(c *edit.Change) { c.Fill(p.Hex, t.current()) })
	return nil
}

type pickTool struct{ *paints }

func (t pickTool) options() *ui.Node { return t.palette() }

func (t pickTool) hint() string { return "Click a hex to paint with its terrain" }

func (t pickTool) preview(v *preview) {
	h := t.Hover.Hex
	if t.Hover.OnMap && t.Map().Has(h) {
		v.cursor(plainWash, h)
		t.caption(v, h, t.Map().Legend().Title(t.Map().Terrain(h)))
	}
}

func (t pickTool) press(p desk.Pointer) *drag {
	if t.Map().Has(p.Hex) {
		t.use(brushTool(t))
	}
	return t.pick(p.Hex)
}
