package planmode

import (
	"fmt"

	"hexcrawl/cmd/hexcrawl/internal/form"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/sim"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// A breed is a kind of mount to start from.
type breed struct {
	name            string
	mv, fly, riders int
	size            rules.Size
	magic           bool
}

// stable holds the stock breeds. Their numbers are ours, and all can be edited.
var stable = []breed{
	{"Riding horse", 24, 0, 1, rules.Large, false}, {"Warhorse", 18, 0, 1, rules.Large, false},
	{"Draught horse", 12, 0, 1, rules.Large, false}, {"Pony", 12, 0, 1, rules.Medium, false},
	{"Mule", 12, 0, 1, rules.Medium, false}, {"Camel", 21, 0, 1, rules.Large, false},
	{"Ox", 15, 0, 0, rules.Large, false}, {"Dog team", 15, 0, 0, rules.Medium, false},
	{"Elephant", 15, 0, 4, rules.Huge, false}, {"Griffon", 12, 30, 1, rules.Large, false},
	{"Hippogriff", 18, 36, 1, rules.Large, false}, {"Pegasus", 24, 48, 1, rules.Large, false},
	{"Roc", 3, 30, 6, rules.Huge, false}, {"Flying carpet", 24, 24, 4, rules.Large, true},
}

// mount returns one of the breed.
func (b breed) mount(name string) party.Mount {
	m := party.NewMount(name, b.mv)
	m.Fly, m.Riders, m.Size, m.Magic = b.fly, b.riders, b.size, b.magic
	return m
}

// needed returns how many of the breed take some travellers along, or 0 if it
// does not suit the mode.
func (b breed) needed(by sim.Mode, travellers int) int {
	traits := sim.TraitsOf(by)
	flies := b.fly > 0
	switch {
	case flies != (traits.Medium == sim.Sky):
	case traits.Animals == sim.Harnessed:
		return 1
	case traits.Animals == sim.Ridden && b.riders > 0:
		return (travellers + b.riders - 1) / b.riders
	}
	return 0
}

func (d *setupDialog) stockMounts(mounts form.Slot) *ui.Node {
	buttons := ui.Wrap().Gap(4)
	for _, b := range stable {
		buttons.Add(ui.Button(b.name, func() { d.UI.Warn(mounts.Append(b.mount(d.unusedName(b.name)))) }).
			Size(12).PadXY(10, 0).Tip(fmt.Sprintf("MV %d, flies %d, carries %d", b.mv, b.fly, b.riders)))
	}
	return ui.Column(ui.Heading("Add a stock mount"), buttons).Gap(6)
}

// mountsMenu offers mounts for the next leg, if its mode uses any.
func (m *mode) mountsMenu(by sim.Mode) *ui.Node {
	if m.Doc.Party == nil {
		return nil
	}
	var items []ui.MenuItem
	for _, b := range stable {
		if n := b.needed(by, len(m.Doc.Party.Members)); n > 0 {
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
