package playmode

import (
	"fmt"
	"path/filepath"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/sim/scenario"
)

func (m *mode) panel() *ui.Node {
	menu := func(label string, items func() []ui.MenuItem) *ui.Node {
		return ui.MenuButton(label, items).PadXY(6, 0).Grow()
	}
	var page *ui.Node
	switch m.tab {
	case keyTab:
		page = m.keyPage()
	case notesTab:
		page = m.notesPage()
	default:
		page = m.journalPage()
	}
	roomy := m.tab != keyTab || m.UI.Size().Y >= roomForBoth
	tabs := []string{"Journal", "Rolls only", "Notes"}
	if !m.keyBeside() {
		tabs = append(tabs, "Key")
	}
	return ui.Column(
		ui.If(roomy, m.partySection()),
		ui.Column(
			ui.Row(
				menu("Orders", m.ordersMenu),
				ui.Button("Fight", m.do(func() { m.askFight("") })).Tip("Enter a fight's result (F)").Opens().PadXY(6, 0).Grow(),
				menu("Fog", m.fogMenu),
				ui.Button("Share", m.openShare).Tip("The players' live page").PadXY(6, 0).Grow(),
				menu("More", m.moreMenu),
			).Gap(4),
			ui.Segmented(tabs, m.tab, m.turnTo),
		).Gap(6).PadXY(ui.Padding, 10),
		ui.Group(page.Grow()).Key(fmt.Sprint("page", m.tab, m.journal.turned)),
		ui.If(roomy, m.remarkField()),
	).Gap(0)
}

func (m *mode) remarkField() *ui.Node {
	j := &m.journal
	icon, tip := "eye", "The players see this line"
	if j.secret {
		icon, tip = "lock", "This line is for you alone"
	}
	return ui.Row(
		ui.String(j.draft, ui.Set(&j.draft)).Placeholder("Add a line to the journal…").Name("Journal line").Grow().
			OnEnter(m.do(func() {
				text := strings.TrimSpace(j.draft)
				if text != "" {
					m.remark(text, j.secret)
					m.leaveKey()
				}
				j.draft = ""
			})),
		ui.IconButton(icon, tip, func() { j.secret = !j.secret }).Selected(j.secret),
	).Gap(4).PadXY(ui.Padding, 10)
}

func (m *mode) moreMenu() []ui.MenuItem {
	m.pause()
	return []ui.MenuItem{
		{Label: "Undo to dawn", Keys: "Shift+B", Do: func() { m.backTo(m.dawnBehind()) }},
		{Label: "Start the journey again", Do: when(m.Game.Begun(), func() { m.backTo(1) })},
		{},
		m.beginEveningItem(),
		{Label: "Recap for the players…", Opens: true, Do: when(m.Game.Begun(), func() { m.askRecap(m.Game.Evenings()) })},
		{},
		{Label: "Export the GM's journal…", Do: func() {
			m.export("Export the GM's journal", m.Game.Markdown(false))
		}},
		{Label: "Export it with the arithmetic…", Do: func() {
			m.export("Export the GM's journal", m.Game.Markdown(true))
		}},
		{Label: "Export the players' journal…", Do: func() { m.export("Export the players' journal", m.Game.View().Markdown()) }},
		{Label: "Save as test…", Do: m.saveAsTest},
	}
}

func (m *mode) export(title, text string) {
	m.Shell.PickFile(ui.FileRequest{Title: title, Verb: "Export", Save: true, Path: ".md", Extensions: []string{".md"},
		Done: func(path string) { m.write(path, []byte(text)) }})
}

// saveAsTest writes a copy, so that play can go on without breaking its expectations.
func (m *mode) saveAsTest() {
	test := *m.Doc
	err := test.FillExpect()
	data, marshalErr := test.Marshal()
	if err == nil {
		err = marshalErr
	}
	if err != nil {
		m.UI.Fail("The journey cannot be made a test", err)
		return
	}
	m.Shell.PickFile(ui.FileRequest{Title: "Save a copy as a test", Verb: "Save", Save: true, Path: "journey-test.toml",
		Extensions: []string{".toml"}, Done: func(path string) { m.write(path, data) }})
}

func (m *mode) write(path string, data []byte) {
	err := scenario.WriteFile(path, data)
	if err != nil {
		m.UI.Fail("The file could not be written", err)
		return
	}
	m.UI.Toast("Wrote " + filepath.Base(path))
}
