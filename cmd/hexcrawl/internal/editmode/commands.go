package editmode

import (
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/command"
	"hexcrawl/cmd/hexcrawl/internal/guide"
	"hexcrawl/cmd/hexcrawl/internal/ui"
)

func (m *mode) Commands() []command.Command {
	var options []command.Command
	for _, b := range m.strip {
		// Several tools have the terrains and the brush's sizes, which are listed once.
		panel := b.tool.options()
		own := command.Besides(options, append(ui.Commands(panel), m.UI.Fields(panel)...))
		options = append(options, command.On(b.name, func() { m.use(b.tool) }, own)...)
	}
	turn := func() { m.page, m.search.query = mapPage, "" }
	page := m.mapPanel()
	return slices.Concat(
		ui.Commands(m.toolStrip()),
		options,
		command.On("Map", turn, append(ui.Commands(page), m.UI.Fields(page)...)),
		m.inspector.commands(),
		ui.Commands(m.minimapSection(), m.nextStep()),
		ui.KeyCommands(m.Keys()),
	)
}

// commands lists what can be done with the inspected hex. With none, each waits for a click to say which.
func (in *inspector) commands() []command.Command {
	h, inspecting := in.hex()
	if inspecting {
		page := in.form(h)
		return command.On("Hex "+in.Map().NumberOf(h), func() { in.show(h) }, append(ui.Commands(page), in.UI.Fields(page)...))
	}
	all := in.UI.Controls(in.form(in.Map().Hex(in.Map().First)))
	for i, c := range all {
		all[i].Where = "Click a hex"
		all[i].Do = func() {
			in.use(in.selects)
			in.awaited = c.Do
			in.UI.Toast(strings.TrimSuffix(c.Name, "…") + ": click the hex")
		}
	}
	return all
}

func (m *mode) Topic() guide.Topic {
	_, inspecting := m.inspector.hex()
	if inspecting && m.tool == m.selects {
		return guide.Keying
	}
	return guide.Drawing
}
