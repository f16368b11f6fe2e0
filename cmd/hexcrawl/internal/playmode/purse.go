package playmode

import (
	"errors"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/party"
)

func coins(n unit.Number) string {
	if n == unit.One {
		return "1 coin"
	}
	return unit.Format(n.Float(), 2) + " coins"
}

func (m *mode) purse() unit.Number { return m.Game.State().Party.Stock.Coins }

// purseRow shows the coins, and as much as fits of what else the party has.
func (m *mode) purseRow() *ui.Node {
	tip := "Change the purse"
	owned := strings.Join(m.Game.Belongings(), ", ")
	if owned != "" {
		tip += "\nThey have: " + owned
	}
	return ui.Row(
		ui.Label("Purse").Width(70),
		ui.Label(owned).Size(11).Color(ui.Dim).Grow(),
		ui.Label(coins(m.purse())).Size(12).Color(ui.Accent),
	).Gap(6).Height(23).Name("Purse").Tip(tip).OnClick(m.do(m.askPurse)).Opens()
}

func (m *mode) askPurse() {
	had := m.purse()
	var change unit.Number
	m.UI.Form("The purse", "Apply", func() *ui.Node {
		return ui.Column(
			ui.Field("Coins gained", ui.Number(change, -party.MaxStock, party.MaxStock, ui.Set(&change)).Focus()),
			ui.Field("Or in all", ui.Number(had.Add(change), 0, party.MaxStock, func(n unit.Number) { change = n.Sub(had) })),
			ui.Note("A minus sign takes away. They have "+coins(had)+"."),
		)
	}, func() error {
		switch {
		case change.IsZero():
			return nil
		case had.Add(change).Less(unit.Number{}):
			return errors.New("they have only " + coins(had))
		}
		return m.give("changing the purse", happen(party.Event{Coins: change}))
	})
}
