package editmode

import (
	"fmt"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/hexmap/unit"
	"hexcrawl/render"
)

func (m *mode) mapPanel() *ui.Node {
	f := m.Map().Frame
	retitle := func(s string) { edit.Set(m.History, "change the title", &m.Doc.Title, strings.TrimSpace(s)) }
	return ui.Scroll(
		ui.Section("", nil,
			ui.Field("Title", ui.String(m.Doc.Title, retitle)),
			ui.Field("One hex", m.scale()),
			ui.Field("Size", ui.Row(
				ui.Label(fmt.Sprintf("%d × %d", f.Columns, f.Rows)).Grow(),
				ui.Button("Grow or crop…", m.resize).Opens(),
			)),
			ui.Field("Numbers", m.numbering()),
		),
		ui.Section("Layers", nil, m.layers()),
		m.picture.section(),
		m.artSection(),
		m.ownTerrains(),
		m.mapNote(),
	)
}

func (m *mode) mapNote() *ui.Node {
	const lines = 5
	write := func(s string) {
		step := edit.Assign("write a GM note", &m.Doc.GMNote, s)
		step.Merge = "the note on the whole map"
		m.History.Do(step)
	}
	return ui.Section("GM note on the whole map", nil, ui.Editor(m.Doc.GMNote, lines, write).
		Background(secretPaper).Border(ui.Fade(ui.Secret, 0.5)).Name("Note on the whole map"))
}

func (m *mode) scale() *ui.Node {
	size, units := m.Map().HexSize(), m.Map().Units()
	set := func(size unit.Length, units unit.System) error {
		return m.try("change the scale", func(c *edit.Change) error { return c.SetScale(size, units) })
	}
	return ui.Row(
		ui.Input(size.In(units.Unit()).String(), func(s string) error {
			n, err := unit.ParseNumber(s)
			if err != nil {
				return err
			}
			return set(units.Unit().Times(n), units)
		}).Name("Hex size").Grow(),
		ui.Segmented(unit.Systems.IDs(), int(units), func(i int) { m.UI.Warn(set(m.Map().HexSize(), unit.System(i))) }).Width(120),
	).Top()
}

func (m *mode) numbering() *ui.Node {
	choices := []hexmap.Numbering{{}, {Lettered: true, ColumnA: m.Map().First.Col}, {RowFirst: true}}
	chosen := 0
	if m.Map().Numbering().Lettered {
		chosen = 1
	} else if m.Map().Numbering().RowFirst {
		chosen = 2
	}
	return ui.Segmented([]string{"01.02", "A02", "02/01"}, chosen, func(i int) {
		m.do("change the hex numbers", func(c *edit.Change) { c.SetNumbering(choices[i]) })
	})
}

func (m *mode) layerBox(label string, layer render.Layer) *ui.Node {
	return ui.Checkbox(label, m.Style.Hide&layer == 0, func(bool) { m.Style.Hide ^= layer })
}

// pictureBox is nil unless the map keeps a picture as its art.
func (m *mode) pictureBox(label string) *ui.Node {
	return ui.If(m.Map().Art().Backdrop.Picture != nil, m.layerBox(label, render.Picture).Tip("Turn it off to see the terrain under it"))
}

func (m *mode) layers() *ui.Node {
	box := m.layerBox
	return ui.Grid(3,
		box("Glyphs", render.Glyphs), box("Grid", render.Grid), box("Numbers", render.Numbers),
		box("Rivers", render.Rivers), box("Roads", render.Roads), box("Barriers", render.Barriers),
		box("Sites", render.Sites), box("Labels", render.Labels), box("Regions", render.Regions),
		box("Secrets", render.Secrets).Color(ui.Secret), box("Texture", render.Texture),
		ui.Checkbox("Compass", !m.bare, func(on bool) { m.bare = !on }).Tip("With the scale bar"),
		m.pictureBox("Picture"),
	).Gap(4)
}

func (m *mode) ownTerrains() *ui.Node {
	legend := m.Map().Legend()
	return ui.Section("Your own terrains", ui.Link("+ Add", func() { m.editTerrain(hexmap.Void) }).Name("New terrain").Opens(),
		ui.If(len(legend) == 0, ui.Note("Ash waste, salt marsh, fairy wood: each with its own cost, lost chance, colour and glyph.")),
		ui.Paged(len(legend), 10, func(i int) *ui.Node {
			t := hexmap.FirstCustom + hexmap.Terrain(i)
			return ui.Item(m.swatch(legend, t, 18), ui.Lines(legend.Title(t), m.terrainFacts(t))).OnClick(func() { m.editTerrain(t) })
		}),
	)
}

func (m *mode) minimapSection() *ui.Node {
	f, extent := m.Map().Frame, render.Extent(m.Map().Frame).Size()
	picture := func(w, h float64) *ui.Node {
		scale := min(w/extent.X, h/extent.Y)
		return m.Minimap(max(scale*extent.Y, 40)).Width(max(scale*extent.X, 40))
	}
	size := aside(fmt.Sprintf("%d × %d", f.Columns, f.Rows))
	body := ui.Column(
		ui.Row(ui.Heading("Minimap").Grow(), size),
		picture(ui.PanelWidth-2*ui.Padding, min(m.UI.Size().Y-690, 230)).Align(ui.Middle),
	).Gap(6)
	if m.UI.Size().Y < 830 { // it gives way to the inspector
		whole := ui.Link("Show it all", func() { m.Camera.Fit(f) }).Size(12)
		body = ui.Row(ui.Column(ui.Heading("Minimap"), size, whole).Gap(2).Grow(), picture(210, 104))
	}
	return ui.Column(ui.Rule(), body.PadXY(ui.Padding, 8)).Gap(0).Key("minimap")
}
