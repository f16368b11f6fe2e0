package playmode

import (
	"errors"
	"fmt"
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/browser"
	"hexcrawl/cmd/hexcrawl/internal/command"
	"hexcrawl/cmd/hexcrawl/internal/guide"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/sim/game"
)

func (m *mode) Commands() []command.Command {
	keys := ui.KeyCommands(m.Keys())
	err := m.Game.Sync()
	if err != nil {
		return m.barredCommands(err, keys)
	}
	if m.preview {
		return append(ui.Commands(m.viewSwitch()), keys...)
	}
	return slices.Concat(
		ui.Commands(m.panel(), m.bar(), m.transport(), m.viewSwitch(), m.weatherCard(), m.callCard(), m.companyCard(m.company.Snapshot)),
		m.UI.Fields(m.remarkField()),
		command.On("Notes", func() { m.turnTo(notesTab) }, ui.Commands(m.notesPage())),
		command.On("Key", func() { m.lookUp(m.keyHex()) }, ui.Commands(m.keyPage())),
		m.shareCommands(),
		m.hexCommands(),
		m.timelineCommands(),
		keys,
	)
}

// shareCommands lists the Share dialog. What it has only while there is a page starts one, on this computer alone.
func (m *mode) shareCommands() []command.Command {
	all := command.On("Share", m.Present, ui.Commands(m.shareBody()))
	if browser.Here {
		return all
	}
	live := append(
		m.UI.Controls(m.networkBox(), m.proxyControls(), m.takePartBox()),
		command.Command{Name: "Show the QR code and the address", Do: func() {}},
	)
	return append(all, command.On("Share", m.openShare, command.Besides(all, live))...)
}

// timelineCommands lists the menus of today, of the first day to come, and of the latest evening's mark.
func (m *mode) timelineCommands() (all []command.Command) {
	for _, day := range []int{m.Game.Now().Day, m.Game.FirstOpenDay()} {
		usable := slices.DeleteFunc(m.dayMenu(day), func(item ui.MenuItem) bool { return item.Do == nil })
		all = append(all, ui.MenuCommands(fmt.Sprint("Day ", day), usable)...)
	}
	marks := m.Doc.Players.EveningsBy(m.Game.Now())
	if len(marks) == 0 {
		return all
	}
	return append(all, ui.MenuCommands(fmt.Sprint("The start of evening ", len(marks)+1), m.eveningMenu(marks[len(marks)-1].Moment))...)
}

// barredCommands is for a game that cannot be played. Each leads to the panel, which says what to do.
func (m *mode) barredCommands(err error, keys []command.Command) []command.Command {
	why := "The journey has a fault to mend first"
	if errors.Is(err, game.ErrNoParty) {
		why = "Start a party first"
	}
	return append(ui.Commands(m.cannotPlay(err)), command.Barred(why, append(ui.MenuCommands("Fog", m.fogMenu()), keys...))...)
}

func (m *mode) Topic() guide.Topic {
	switch {
	case m.Game.Sync() != nil:
		return guide.Starting
	case m.preview:
		return guide.Watching
	case m.tool != noTool:
		return guide.Fog
	case len(m.contacts()) > 0 || m.Game.Picked().Band != "":
		return guide.Chasing
	}
	return guide.Exploring
}
