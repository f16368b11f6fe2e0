package shell

import (
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/scenario"
)

// A sheetOfHexes is what the New map and Generate dialogs both ask.
type sheetOfHexes struct {
	title, suggested string
	frame            hexmap.Frame
	scale            scale
}

// A scale is the size of a hex as the user types it.
type scale struct {
	size  unit.Number
	units unit.System
}

var defaultScale = scale{unit.Whole(10), unit.Metric}

func (s *scale) field() *ui.Node {
	return ui.Field("One hex is", ui.Row(
		ui.Number(s.size, 0.01, 1000, ui.Set(&s.size)).Patient().Name("Hex size").Grow(),
		ui.Segmented([]string{"km", "miles"}, int(s.units), func(i int) { s.units = unit.System(i) }).Width(130),
	))
}

func (s scale) length() unit.Length { return s.units.Unit().Times(s.size) }

func (s scale) apply(m *hexmap.Map) error { return m.SetScale(s.length(), s.units) }

func newSheetOfHexes(columns, rows int) *sheetOfHexes {
	return &sheetOfHexes{
		frame: hexmap.Frame{First: hexmap.Coord{Col: 1, Row: 1}, Columns: columns, Rows: rows},
		scale: defaultScale, suggested: "Untitled",
	}
}

func (h *sheetOfHexes) fields() *ui.Node {
	f, shifted := &h.frame, "columns"
	if f.Orientation == hexmap.Pointy {
		shifted = "rows"
	}
	return ui.Group(
		ui.Field("Title", ui.String(h.title, ui.Set(&h.title)).Placeholder(h.suggested).Name("Title").Focus()),
		ui.Field("Columns", ui.Int(f.Columns, 1, hexmap.MaxSide, ui.Set(&f.Columns))),
		ui.Field("Rows", ui.Int(f.Rows, 1, hexmap.MaxSide, ui.Set(&f.Rows))),
		h.scale.field(),
		ui.Field("Hex tops", ui.Switch(hexmap.Orientations.Values(), f.Orientation, ui.Set(&f.Orientation))),
		ui.Field("Shifted", ui.Segmented([]string{"Even " + shifted, "Odd " + shifted}, int(f.Shifted),
			func(i int) { f.Shifted = hexmap.Parity(i) })),
	)
}

// firstSeed gives that of a new game.
var firstSeed = desk.FreshSeed

// newDocument has dice of its own, so that no two campaigns share their weather.
func newDocument(m *hexmap.Map) *scenario.Scenario {
	doc := scenario.New(m)
	doc.Seed = firstSeed()
	return doc
}

// document gives a map the chosen scale and title.
func (h sheetOfHexes) document(m *hexmap.Map) (*scenario.Scenario, error) {
	doc := newDocument(m)
	doc.Title = strings.TrimSpace(h.title)
	return doc, h.scale.apply(m)
}

func (s *shell) newMap() {
	h, fill := newSheetOfHexes(30, 20), hexmap.Grassland
	s.ui.Form("New map", "Create", func() *ui.Node {
		return ui.Column(h.fields(), ui.Field("Filled with", terrainChoice(nil, fill, ui.Set(&fill))))
	}, func() error {
		m, err := hexmap.New(h.frame, fill)
		if err != nil {
			return err
		}
		doc, err := h.document(m)
		if err == nil {
			s.afterSaving(func() { s.resume(doc) })
		}
		return err
	})
}

func terrainChoice(l hexmap.Legend, chosen hexmap.Terrain, choose func(hexmap.Terrain)) *ui.Node {
	all := l.Terrains()
	names, at := make([]string, len(all)), -1
	for i, t := range all {
		names[i] = l.Title(t)
		if t == chosen {
			at = i
		}
	}
	return ui.Dropdown(names, at, func(i int) { choose(all[i]) })
}
