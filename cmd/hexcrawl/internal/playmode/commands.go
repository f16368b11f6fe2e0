package playmode

import (
	"errors"
	"slices"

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
		ui.Commands(m.panel(), m.bar(), m.transport(), m.viewSwitch()),
		command.On("Notes", func() { m.turnTo(notesTab) }, ui.Commands(m.notesPage())),
		command.On("Share", m.Present, ui.Commands(m.shareBody())),
		m.hexCommands(),
		keys,
	)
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
