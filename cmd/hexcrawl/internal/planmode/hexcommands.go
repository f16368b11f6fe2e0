package planmode

import (
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/command"
	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/sim/plan"
)

// An awaited is a line of the right-click menu that waits for a click to say where.
type awaited struct{ label, hint string }

// hexCommands lists the lines of the right-click menu.
func (m *mode) hexCommands() []command.Command {
	var nowhere hexmap.Coord
	onRoute := slices.Concat(
		m.awaiting("a stop of the route", m.routeMenu(plan.Grip{Handle: true}, nowhere)[:1]),
		m.awaiting("the route", m.routeMenu(plan.Grip{}, nowhere)),
	)
	if len(m.now.legs) == 0 {
		onRoute = command.Barred("Click a goal on the map first", onRoute)
	}
	return append(m.awaiting("a hex", m.placeMenu(nowhere)), onRoute...)
}

func (m *mode) awaiting(target string, items []ui.MenuItem) (all []command.Command) {
	for _, c := range ui.MenuCommands("", items) {
		all = append(all, command.Command{Name: c.Name, Where: "Click " + target, Do: func() {
			m.stopWatching()
			m.awaited = awaited{c.Name, strings.TrimSuffix(c.Name, "…") + ": click " + target}
			m.UI.Toast(m.awaited.hint)
		}})
	}
	return all
}

// giveHex does the awaited line for a clicked hex. One that has no such line shows its menu.
func (m *mode) giveHex(p desk.Pointer) {
	if p.Click(ui.LeftButton) && p.OnMap && m.Map().Has(p.Hex) {
		label := m.awaited.label
		m.awaited = awaited{}
		m.UI.Choose(label, m.hexMenu(p.Hex))
	}
}
