package planmode

import (
	"hexcrawl/cmd/hexcrawl/internal/ui"
)

// brokenPanel takes the panel's place when an edit to the map has left a setup
// that no journey can run on.
func (m *mode) brokenPanel() *ui.Node {
	mended := m.Doc.Setup
	m.Game.KeepToMap(&mended)
	body := ui.Group(ui.Text(ui.Sentence(m.now.err.Error())).Color(ui.Bad), ui.Note("Undo the edit to the map, or change the journey to suit it."))
	err := mended.Check()
	if err == nil || err.Error() != m.now.err.Error() {
		body.Add(ui.Button("Drop what is off the map", func() { m.UI.Warn(m.change("keep the journey to the map", m.Game.KeepToMap)) }).Primary())
	}
	return ui.Section("The journey cannot run", nil, body, m.setupLinks())
}
