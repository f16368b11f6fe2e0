package editmode

import (
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
)

// blankness remembers whether the map was all of one terrain, at a revision.
type blankness struct {
	revision hexmap.Revision
	blank    bool
}

func (b *blankness) of(m *hexmap.Map) bool {
	if b.revision != m.Revision() {
		cells := m.Cells()
		b.revision = m.Revision()
		b.blank = !slices.ContainsFunc(cells, func(c hexmap.Cell) bool { return c != cells[0] })
	}
	return b.blank
}

// nextStep says what to do with a map that has no party yet.
func (m *mode) nextStep() *ui.Node {
	if m.Doc.Party != nil {
		return nil
	}
	if m.blankness.of(m.Map()) {
		return ui.Section("A blank map", nil,
			ui.Text("Pick a terrain, and drag over the hexes to paint it. The other tools are down the left side."),
			ui.Button("Start painting", func() { m.use(brushTool{&m.paints}) }).Primary().Icon("brush"),
			ui.Note("Or have one generated, or import your own, from the File menu. F1 opens the guide."),
		)
	}
	return ui.Section("", nil, ui.Row(
		ui.Note("Nobody is on this map yet.").Grow(),
		ui.Link("Start a party", func() { m.Shell.Switch("Play") }).Size(12),
	))
}
