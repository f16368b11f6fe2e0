package planmode

import (
	"fmt"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/form"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/sim"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// A breed is a kind of mount to start from.
type breed struct {
	rules.Breed
	name string
}

// stable returns the breeds of the price list.
func stable(r *rules.Rules) (all []breed) {
	for _, id := range r.Market.Breeds() {
		all = append(all, breed{r.Market.Mount[id], ui.Words(string(id))})
	}
	return all
}

func (b breed) mount(name string) party.Mount { return party.MountOf(b.Breed, name) }

// needed returns how many of the breed take some travellers along, or 0 if it
// does not suit the mode.
func (b breed) needed(by sim.Mode, travellers int) int {
	traits := sim.TraitsOf(by)
	flies := b.Fly > 0
	switch {
	case flies != (traits.Medium == sim.Sky):
	case traits.Animals == sim.Harnessed:
		return 1
	case traits.Animals == sim.Ridden && b.Riders > 0:
		return (travellers + b.Riders - 1) / b.Riders
	}
	return 0
}

func (d *setupDialog) stockMounts(mounts form.Slot) *ui.Node {
	buttons := ui.Wrap().Gap(4)
	for _, b := range stable(d.Doc.Rules) {
		buttons.Add(ui.Button(b.name, func() { d.UI.Warn(mounts.Append(b.mount(d.unusedName(b.name)))) }).
			Size(12).PadXY(10, 0).Tip(strings.TrimPrefix(fmt.Sprintf("%s, flies %d, carries %d", d.Doc.Rules.SpeedWords(b.MV), b.Fly, b.Riders), ", ")))
	}
	return ui.Column(ui.Heading("Add a stock mount"), buttons).Gap(6).Titled("Add a stock mount")
}

// mountsMenu offers mounts for the next leg, if its mode uses any.
func (m *mode) mountsMenu(by sim.Mode) *ui.Node {
	if m.Doc.Party == nil {
		return nil
	}
	var items []ui.MenuItem
	for _, b := range stable(m.Doc.Rules) {
		n := b.needed(by, len(m.Game.Company().Members))
		if n > 0 {
			items = append(items, ui.MenuItem{Label: b.name, Keys: fmt.Sprint("× ", n), Do: func() { m.stableAtEnd(b, n) }})
		}
	}
	if items == nil {
		return nil
	}
	return ui.MenuButton("+ Mounts", func() []ui.MenuItem { return items }).Tip("Enough for the party, waiting where the plan ends")
}

// stableAtEnd adds mounts that wait where the plan ends.
func (m *mode) stableAtEnd(b breed, n int) {
	end := m.now.legs.End(m.now.from.Position.At())
	err := m.setParty("add mounts", m.Game.PartyWithMounts(b.mount(b.name), n))
	m.UI.Warn(err)
	if err == nil {
		m.UI.Toast(fmt.Sprintf("%s × %d will be at %s.", b.name, n, m.Map().Describe(end)))
	}
}
