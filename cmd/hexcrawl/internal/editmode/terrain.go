package editmode

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/hexmap/unit"
)

// A terrainForm defines one of the GM's own terrains.
type terrainForm struct {
	*mode
	terrain hexmap.Terrain // Void for a new one
	hexmap.Custom
}

var groundColours = []string{
	"#8d8a86", "#5f5a5c", "#b5654a", "#d9a066", "#efe3c0", "#b9c46a", "#5f9c6e", "#6fb7ad", "#a9cbe6", "#d8a0b8",
}

func (m *mode) editTerrain(t hexmap.Terrain) {
	f := &terrainForm{mode: m, terrain: t, Custom: hexmap.Custom{Like: m.Map().Legend().Base(m.paints.current())}}
	dialog := &ui.Dialog{Title: "New terrain", Body: f.body, Cancel: "Cancel", Actions: []ui.Action{{Label: "Add", Do: f.save}}}
	custom, own := m.Map().Legend().Custom(t)
	if own {
		f.Custom, f.Name, dialog.Title = custom, m.Map().Legend().Title(t), "Change terrain"
		dialog.Actions = []ui.Action{{Label: "Remove", Do: f.remove}, {Label: "Save", Do: f.save}}
	}
	m.UI.Show(dialog)
}

func (f *terrainForm) body() *ui.Node {
	draft, stock := hexmap.Legend{f.Custom}, hexmap.StockTerrains()
	like := draft.Base(hexmap.FirstCustom)
	cost, lost := f.stockRules(hexmap.Custom{Like: like, Relief: f.Relief})
	return ui.Column(
		ui.Row(
			f.swatch(draft, hexmap.FirstCustom, 46),
			ui.Column(
				ui.Above("Name", ui.String(f.Name, func(s string) { f.Name = strings.TrimSpace(s) }).Focus()),
				ui.Above("Otherwise like", f.terrainChoice(stock, like, ui.Set(&f.Like))),
			).Grow(),
		).Gap(16),
		ui.Grid(2,
			ui.Above(f.Map().Units().Reword("Cost, points per km"), ui.Input(f.costText(), f.setCost).Placeholder(cost).Name("Cost")),
			ui.Above("Lost chance in 100", ui.Input(f.lostText(), f.setLost).Placeholder(lost).Name("Lost chance")),
			ui.Above("Glyph", f.terrainChoice(stock, cmp.Or(f.Glyph, like), ui.Set(&f.Glyph))),
			ui.Above("Colour", ui.String(f.Colour, f.setColour).Placeholder("#rrggbb").Name("Colour")),
			ui.Above("Stands on", f.reliefChoice()),
		).Gap(10),
		colours(groundColours, f.Colour, f.setColour),
		ui.Note("What you leave empty comes from the terrain that it is like, as do its other rules. Removing it gives its hexes that terrain."),
	).Gap(12)
}

// reliefChoice offers the high ground that a terrain can stand on.
func (f *terrainForm) reliefChoice() *ui.Node {
	reliefs := []hexmap.Terrain{hexmap.Void, hexmap.HillsRolling, hexmap.HillsSteep, hexmap.MountainsLow, hexmap.MountainsMedium}
	if !slices.Contains(reliefs, f.Relief) {
		reliefs = append(reliefs, f.Relief)
	}
	titles := []string{"Level ground"}
	for _, t := range reliefs[1:] {
		titles = append(titles, hexmap.Legend(nil).Title(t))
	}
	return ui.Dropdown(titles, slices.Index(reliefs, f.Relief), func(i int) { f.Relief = reliefs[i] }).Name("Stands on")
}

func (f *terrainForm) costText() string {
	if f.Cost.IsZero() {
		return ""
	}
	return f.Map().Units().Shown(f.Cost, unit.PointsPerKm).String()
}

func (f *terrainForm) setCost(s string) error {
	n, err := unit.ParseNumber(s)
	if strings.TrimSpace(s) != "" && (err != nil || !n.Positive() || unit.Whole(1000).Less(n)) {
		return errors.New("use a number above 0, up to 1000")
	}
	if s != f.costText() {
		f.Cost = f.Map().Units().Kept(n, unit.PointsPerKm)
	}
	return nil
}

func (f *terrainForm) lostText() string {
	if f.Lost == nil {
		return ""
	}
	return strconv.Itoa(*f.Lost)
}

func (f *terrainForm) setLost(s string) error {
	s = strings.Trim(s, " %")
	n, err := strconv.Atoi(s)
	switch {
	case s == "":
		f.Lost = nil
	case err != nil || n < 0 || n > 100:
		return errors.New("use a whole number from 0 to 100")
	default:
		f.Lost = &n
	}
	return nil
}

func (f *terrainForm) setColour(s string) {
	f.Colour = strings.ToLower(strings.Trim(s, " #"))
	if f.Colour != "" {
		f.Colour = "#" + f.Colour
	}
}

func (f *terrainForm) save() error {
	if f.terrain != hexmap.Void {
		return f.try("change a terrain", func(c *edit.Change) error { return c.RedefineTerrain(f.terrain, f.Custom) })
	}
	return f.try("add a terrain", func(c *edit.Change) error {
		t, err := c.AddTerrain(f.Custom)
		if err == nil {
			f.paints.terrain = t
			f.use(brushTool{&f.paints})
		}
		return err
	})
}

func (f *terrainForm) remove() error {
	if f.paints.terrain >= f.terrain {
		f.paints.terrain = f.Map().Legend().Base(f.paints.terrain)
	}
	f.do("remove a terrain", func(c *edit.Change) { c.RemoveTerrain(f.terrain) })
	return nil
}
