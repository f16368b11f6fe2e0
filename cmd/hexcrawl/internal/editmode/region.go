package editmode

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/hexmap/names"
	"hexcrawl/render"
	"hexcrawl/render/scene"
)

type regionTool struct {
	*mode
	chosen int
	name   focus
}

// tints leaves out violet, which means "for the GM only".
var tints = []string{"#c0392b", "#d9822b", "#d4b106", "#3f9b4f", "#1f9e9a", "#2f6fd0", "#c2478f", "#555b66"}

func (t *regionTool) region() (hexmap.Region, bool) {
	regions := t.Map().Regions()
	t.chosen = max(0, min(t.chosen, len(regions)-1))
	if len(regions) == 0 {
		return hexmap.Region{}, false
	}
	return regions[t.chosen], true
}

func (t *regionTool) options() *ui.Node {
	regions := t.Map().Regions()
	return ui.Column(
		t.details(), t.paints.sizes(),
		ui.Row(ui.Heading("Regions").Grow(), ui.Link("+ New region", func() {
			t.do("add a region", t.add)
			t.name.ask()
		})).Pad(12),
		ui.List(len(regions), 30, func(i int) *ui.Node {
			r := regions[i]
			return ui.Item(ui.Badge("", scene.Colour(r.Colour), 12), ui.Label(r.Name).Grow(), secretMark(r.Secret)).
				Quiet().Selected(i == t.chosen).OnClick(func() {
				t.chosen = i
				if len(r.Hexes) > 0 && len(t.inView(r.Hexes)) == 0 {
					t.CenterOn(r.Hexes[len(r.Hexes)/2])
				}
			})
		}).PadXY(4, 0),
	).Gap(0)
}

func (t *regionTool) taken(name string) bool {
	return slices.ContainsFunc(t.Map().Regions(), func(r hexmap.Region) bool { return names.Same(r.Name, name) })
}

func (t *regionTool) add(c *edit.Change) {
	n := len(t.Map().Regions()) + 1
	for t.taken(fmt.Sprint("Region ", n)) {
		n++
	}
	t.chosen = c.AddRegion(hexmap.Region{Name: fmt.Sprint("Region ", n), Colour: tints[(n-1)%len(tints)]})
}

func (t *regionTool) details() *ui.Node {
	r, ok := t.region()
	if !ok {
		return group("New region", nil, ui.Note("A region is a named, tinted set of hexes, such as a realm or a dragon's range. Drag on the map to start one."))
	}
	i := t.chosen
	set := func() { t.do("change a region", func(c *edit.Change) { c.SetRegion(i, r) }) }
	return group("This region", ui.Link("Remove", t.remove),
		t.name.on(ui.Input(r.Name, func(s string) error {
			s = strings.TrimSpace(s)
			switch {
			case s == "":
				return errors.New("a region needs a name")
			case t.taken(s) && !names.Same(s, r.Name):
				return errors.New("another region has that name")
			}
			t.History.Group("rename a region", func() {
				t.renameInTables(r.Name, s)
				r.Name = s
				set()
			})
			return nil
		}).Name("Region name")),
		colours(tints, r.Colour, func(c string) {
			r.Colour = c
			set()
		}),
		ui.Row(ui.Label("Climate").Color(ui.Dim), t.climates(r.Climate, func(id string) {
			r.Climate = id
			set()
		}).Grow()),
		ui.Row(secretBox("Secret region", r.Secret, func(on bool) {
			r.Secret = on
			set()
		}).Grow(), aside(plural(len(r.Hexes), "hex", "hexes"))),
	).Key(fmt.Sprint(i))
}

func (t *regionTool) climates(chosen string, choose func(id string)) *ui.Node {
	ids, labels := []string{""}, []string{"As around it"}
	for _, c := range t.Doc.Rules.Sky().ClimateIDs() {
		ids = append(ids, string(c))
		labels = append(labels, ui.Words(string(c)))
	}
	return ui.Dropdown(labels, slices.Index(ids, chosen), func(i int) { choose(ids[i]) }).Name("Climate").
		Tip("The weather of a day that dawns here. Make your own in Plan, under Weather.")
}

// colours is a choice among some "#rrggbb" colours.
func colours(choices []string, chosen string, choose func(string)) *ui.Node {
	return ui.Grid(len(choices), ui.Each(choices, func(_ int, c string) *ui.Node {
		return ui.Canvas(24, func(p *ui.Painter) {
			p.Fill(p.Bounds().Inset(3), 4, scene.Colour(c))
			if strings.EqualFold(c, chosen) {
				p.Outline(p.Bounds(), 6, 1.5, ui.Ink)
			}
		}).Name(c).OnClick(func() { choose(c) })
	})).Gap(1).Content()
}

func (t *regionTool) remove() {
	_, ok := t.region()
	if ok {
		t.do("remove a region", func(c *edit.Change) { c.RemoveRegion(t.chosen) })
	}
}

func (t *regionTool) hint() string {
	return "Drag to add hexes to the region, " + ui.CtrlName() + "-drag to take them out, [ and ] change the size"
}

func (t *regionTool) preview(v *preview) {
	r, _ := t.region()
	v.outline(ui.Accent, t.inView(r.Hexes)...)
	wash := ui.Fade(scene.Colour(r.Colour), 0.4)
	if t.Hover.Ctrl {
		wash = plainWash
	}
	t.hoverCursor(v, wash, t.paints.radius)
}

func (t *regionTool) press(p desk.Pointer) *drag {
	t.reveal(render.Regions)
	c := t.begin("paint a region")
	_, ok := t.region()
	if !ok {
		t.add(c)
	}
	paint := c.GrowRegion
	if p.Ctrl {
		paint = c.ShrinkRegion
	}
	return sweep(c, func(passed []hexmap.Hex) { paint(t.chosen, t.footprint(t.paints.radius, passed...)...) })
}
