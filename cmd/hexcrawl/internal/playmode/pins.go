package playmode

import (
	"fmt"
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/sim/view"
)

// pinsAt returns the pins on a hex or, with nil, all of them. The latest is first.
func (m *mode) pinsAt(at *hexmap.Coord) (pins []view.Pin) {
	for _, p := range slices.Backward(m.company.Pins) {
		if at == nil || p.At == *at {
			pins = append(pins, p)
		}
	}
	return pins
}

func (m *mode) pinMenu(at hexmap.Coord) []ui.MenuItem {
	count := len(m.pinsAt(&at))
	if count == 0 {
		return nil
	}
	return []ui.MenuItem{{Label: fmt.Sprintf("%s (%d)…", pinsLabel, count), Do: func() { m.showPins(&at) }}}
}

func (m *mode) showPins(at *hexmap.Coord) {
	const most = 100
	m.UI.Show(&ui.Dialog{Title: "The players' pins", Width: 560, Cancel: "Close", Body: func() *ui.Node {
		pins := m.pinsAt(at)
		return ui.Scroll(
			ui.If(m.company.removal == m.History.Version(), ui.Row(ui.Note("Removed."), ui.Link("Bring back", func() { m.History.Undo() }))),
			ui.Each(pins[:min(len(pins), most)], m.pinRow),
			ui.If(len(pins) == 0, ui.Note("There are none. A player who takes part taps a hex on their phone, and then Pin.")),
			ui.If(len(pins) > most, ui.Note(fmt.Sprintf("And %d earlier. Click a hex for its own.", len(pins)-most))),
		).MaxHeight(m.UI.Size().Y * 0.6)
	}})
}

func (m *mode) pinRow(i int, p view.Pin) *ui.Node {
	day := ""
	if p.Day > 0 {
		day = fmt.Sprint("day ", p.Day)
	}
	return ui.Row(
		ui.Column(ui.Text(p.Text), ui.Note(dotted(p.Who, m.Map().Number(p.At), day))).Gap(1).Grow(),
		ui.Button("Remove", func() { m.removePins(func(o view.Pin) bool { return o == p }) }),
		ui.Button("All theirs", func() { m.removePins(func(o view.Pin) bool { return o.Who == p.Who }) }).Quiet().
			Tip("Remove every pin with this name on it"),
	).Gap(4).PadXY(0, 4).Key(fmt.Sprint("pin", i))
}

// removePins is a step of the history, which leaves alone the pins that come after it.
func (m *mode) removePins(match func(view.Pin) bool) {
	t := m.company.table
	removed := t.RemovePins(match)
	m.History.Push(edit.Step{
		Name:    "removing pins",
		Outside: true,
		Undo:    func() { t.RestorePins(removed) },
		Redo:    func() { t.RemovePins(func(p view.Pin) bool { return slices.Contains(removed, p) }) },
	})
	m.company.removal = m.History.Version()
}
