package planmode

import (
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/command"
	"hexcrawl/cmd/hexcrawl/internal/guide"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/render"
)

// Commands leaves the odds' card to the view, since to build it is to start the trials.
func (m *mode) Commands() []command.Command {
	if m.players && m.Game.Sync() == nil && !m.Game.Describe(m.Game.Picked()).Ours {
		return nil // syncing would take the strangers out of the GM's hand
	}
	m.sync()
	if m.now.err != nil {
		return nil
	}
	all := ui.Commands(m.toolbar())
	if m.Doc.Party != nil {
		c := m.shownCourse()
		all = append(all, ui.Commands(m.partySection(c), m.legsSection(c), m.itinerarySection(c), m.bandsCard(c, &render.Overlay{}))...)
	}
	return slices.Concat(all, m.setupCommands(), ui.KeyCommands(m.Keys()))
}

// setupCommands lists the pages of the journey's dialog, and the pack and the switches that are on them.
func (m *mode) setupCommands() (all []command.Command) {
	for p, name := range pageNames {
		all = append(all, command.Command{Name: name + "…", Do: func() { m.editSetup(page(p)) }})
	}
	for _, p := range []page{packPage, switchesPage} {
		all = append(all, command.On(pageNames[p], func() { m.editSetup(p) }, ui.Commands(m.setupAt(p).content()))...)
	}
	return all
}

func (m *mode) Topic() guide.Topic {
	if m.now != nil && m.now.among != nil && !m.folded() {
		return guide.ChaseOdds
	}
	return guide.Planning
}
