package editmode

import (
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/command"
	"hexcrawl/cmd/hexcrawl/internal/guide"
	"hexcrawl/cmd/hexcrawl/internal/ui"
)

func (m *mode) Commands() []command.Command {
	var options []command.Command
	for _, b := range m.strip {
		// Several tools have the terrains and the brush's sizes, which are listed once.
		own := slices.DeleteFunc(ui.Commands(b.tool.options()), func(c command.Command) bool {
			return slices.ContainsFunc(options, func(listed command.Command) bool { return listed.Name == c.Name })
		})
		options = append(options, command.On(b.name, func() { m.use(b.tool) }, own)...)
	}
	turn := func() { m.page, m.search.query = mapPage, "" }
	return slices.Concat(ui.Commands(m.toolStrip()), options, command.On("Map", turn, ui.Commands(m.mapPanel())), ui.KeyCommands(m.Keys()))
}

func (m *mode) Topic() guide.Topic {
	_, inspecting := m.inspector.hex()
	if inspecting && m.tool == m.selects {
		return guide.Keying
	}
	return guide.Drawing
}
