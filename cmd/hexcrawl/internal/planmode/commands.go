package planmode

import (
	"fmt"
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/command"
	"hexcrawl/cmd/hexcrawl/internal/guide"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/render"
	"hexcrawl/sim"
)

func (m *mode) Commands() []command.Command {
	if m.players && m.Game.Sync() == nil && !m.Game.Describe(m.Game.Picked()).Ours {
		return nil // syncing would take the strangers out of the GM's hand
	}
	m.sync()
	if m.now.err != nil {
		return ui.Commands(m.brokenPanel())
	}
	all := ui.Commands(m.toolbar())
	if m.Doc.Party != nil {
		c := m.shownCourse()
		comparison := ui.If(len(m.Game.Kept()) > 0, m.compareHeading())
		all = slices.Concat(
			all,
			ui.Commands(m.partySection(c), m.legsSection(c), m.itinerarySection(c), m.footer(c), m.bandsCard(c, &render.Overlay{}), comparison),
			m.legCommands(c),
		)
	}
	return slices.Concat(all, m.oddsCommands(), m.setupCommands(), m.hexCommands(), ui.KeyCommands(m.Keys()))
}

// legCommands lists the open leg's orders. While none is open, each leads to the last leg that has it.
func (m *mode) legCommands(c *course) (all []command.Command) {
	const mostLegs = 20
	on := func(i int, commands []command.Command) []command.Command {
		return command.On(fmt.Sprint("Leg ", i+1), func() { m.chosen = i }, commands)
	}
	if m.chosen != none {
		orders := m.legOrders(c, m.chosen)
		return on(m.chosen, append(ui.Commands(orders), m.UI.Fields(orders)...))
	}
	for i := len(m.now.legs) - 1; i >= max(len(m.now.legs)-mostLegs, 0); i-- {
		all = append(all, on(i, command.Besides(all, m.UI.Controls(m.legOrders(c, i))))...)
	}
	return all
}

// oddsCommands stands for the odds' card, since to build that is to start the trials.
func (m *mode) oddsCommands() []command.Command {
	list := func() {
		m.stopWatching()
		m.listing = true
	}
	all := append([]command.Command{
		{Name: "Show the odds…", About: "Days to arrive, getting lost, food to carry, and a trial journey to watch for each risk", Do: list},
		{Name: shadeLost, Checked: m.astray, Do: m.toggleAstray},
		{Name: "Set a deadline…", About: "See the chance of arriving by a day", Do: m.setDeadline},
	}, ui.MenuCommands("Trials", m.runsMenu())...)
	all = command.On("Odds", func() {}, all)
	if m.Doc.Party == nil || m.now.from.Outcome != sim.Underway || len(m.now.legs) == 0 && m.now.among == nil {
		return command.Barred("Click a goal on the map first", all)
	}
	return all
}

// setupCommands lists the journey's dialog, and each of its pages.
func (m *mode) setupCommands() (all []command.Command) {
	for p, name := range pageNames {
		all = append(all, command.Command{Name: name + "…", Do: func() { m.editSetup(page(p)) }})
	}
	open := func() { m.editSetup(partyPage) }
	return append(all, command.Command{Name: "The journey…", About: "Edit the party, weather and rules", Key: "P", Do: open, Peek: open})
}

func (m *mode) Topic() guide.Topic {
	if m.now != nil && m.now.among != nil && !m.folded() {
		return guide.ChaseOdds
	}
	return guide.Planning
}
