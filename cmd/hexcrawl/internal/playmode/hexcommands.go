package playmode

import (
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/command"
	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
)

// The lines of a hex's menu that the party's own hex may not have.
const (
	goToLabel        = "Go to "
	revealLabel      = "Reveal to the players"
	secretPlaceLabel = "Reveal the secret place"
	pinsLabel        = "Read or remove its pins"
	secretRoadLabel  = "Reveal the secret road"
)

// hexCommands lists the lines of a hex's menu. Each waits for a click to say which hex.
func (m *mode) hexCommands() (all []command.Command) {
	if m.forPlayers() {
		return nil
	}
	add := func(name, label string) {
		all = append(all, command.Command{Name: name, Where: "Click a hex", Do: func() {
			m.pause()
			m.tool = menuTool
			m.hexLine = label
			m.UI.Toast(strings.TrimSuffix(name, "…") + ": click the hex")
		}})
	}
	add("Go to a hex", goToLabel)
	for _, c := range ui.MenuCommands("", m.hexMenu(m.hexOf(m.Game.Picked()))) {
		if !strings.HasPrefix(c.Name, goToLabel) && !strings.HasPrefix(c.Name, pinsLabel) {
			add(c.Name, c.Name)
		}
	}
	for _, label := range []string{revealLabel, secretPlaceLabel, secretRoadLabel, pinsLabel} {
		add(label, label)
	}
	return all
}

// giveHex does the awaited line for a clicked hex. One that has no such line shows its menu.
func (m *mode) giveHex(p desk.Pointer) {
	if !p.Click(ui.LeftButton) || !m.Map().Has(p.Hex) {
		return
	}
	m.tool = noTool
	m.UI.Choose(m.hexLine, m.hexMenu(p.Hex))
}
