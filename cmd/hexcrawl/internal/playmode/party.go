package playmode

import (
	"fmt"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/party"
)

// stockDays is how many days of supplies a full bar stands for.
const stockDays = 12

func (m *mode) reports() []party.Report {
	return m.Game.Setup().Party.Reports(m.Doc.Rules, &m.Game.State().Party, true)
}

func (m *mode) partySection() *ui.Node {
	s, rows := m.Game.State(), ui.Scroll().MaxHeight(m.UI.Size().Y/4)
	for _, r := range m.reports() {
		// Mounts that are well would only crowd the list.
		if !r.Mount || len(r.Signs) > 0 {
			rows.Add(m.memberRow(r))
		}
	}
	food, water := m.Game.Setup().Party.DaysLeft(m.Doc.Rules, &s.Party)
	heading := ui.Row(ui.Heading(m.Doc.Party.Title()).Grow(), ui.Label("Health").Size(12).Color(ui.Dim)).Height(22)
	if m.Game.Several() {
		heading = m.bandHeading()
	}
	return ui.Column(ui.Column(
		heading,
		rows,
		m.stockRow("Food", food, m.Doc.Rules.Supplies.FoodUnit.Figure(s.Party.Stock.FoodLb, "lb")),
		m.stockRow("Water", water, m.Doc.Rules.Supplies.WaterUnit.Figure(s.Party.Stock.WaterPints, "pt")),
		m.purseRow(),
		m.paceRow(),
		m.loadRow(),
		ui.If(s.Fatigue.Penalty > 0, ui.Note(fmt.Sprintf("Forced marches: −%d to attack", s.Fatigue.Penalty)).Color(ui.Accent)),
		ui.If(s.InUse() != nil && s.InUse().Damaged, ui.Note("The hull is damaged").Color(ui.Bad)),
		m.marketButton(),
	).Gap(0).PadXY(ui.Padding, 8), ui.Rule()).Gap(0)
}

func healthBar(hp, full int) *ui.Node {
	share, colour := float64(max(hp, 0))/float64(max(full, 1)), ui.Good
	switch {
	case share <= 0.35:
		colour = ui.Bad
	case share <= 0.6:
		colour = ui.Accent
	}
	return ui.Bar(share, colour)
}

func partyRow(name string, detail, bar *ui.Node, figure string) *ui.Node {
	return ui.Row(ui.Label(name).Width(70), detail.Size(11).Grow(), bar.Width(88),
		ui.Label(figure).Size(12).Color(ui.Dim).Align(ui.End).Width(46)).Gap(6).Height(23)
}

// signsRoom is how many letters fit between a name and its bar; more go below.
const signsRoom = 13

func (m *mode) memberRow(r party.Report) *ui.Node {
	return healthRow(r).Menu(func() []ui.MenuItem {
		m.pause()
		return m.memberMenu(r)
	})
}

func healthRow(r party.Report) *ui.Node {
	left, tip := r.HP, r.Name
	signs, crowded := ui.Label(r.String()), len(r.String()) > signsRoom
	if crowded {
		signs = ui.Text(r.String())
	}
	signs.Color(ui.Accent).Size(11)
	for _, s := range r.Signs {
		tip += "\n" + strings.TrimSuffix(ui.Sentence(s.Title)+": "+s.Detail, ": ")
		if s.Secret {
			signs.Color(ui.Secret)
		}
	}
	if r.ActionPoints > 0 {
		tip += "\n" + names.Count(r.ActionPoints, "action point")
	}
	if r.Dead {
		left = 0
		signs.Color(ui.Bad)
	}
	bar, hp := healthBar(left, r.MaxHP), fmt.Sprintf("%d/%d", r.HP, r.MaxHP)
	row := partyRow(r.Name, signs, bar, hp)
	if crowded {
		row = ui.Column(partyRow(r.Name, ui.Label(""), bar, hp), signs).Gap(0)
	}
	return row.Name(r.Name).Tip(tip)
}

func (m *mode) stockRow(name string, days int, figure string) *ui.Node {
	if days == party.Plenty {
		return nil
	}
	colour := ui.Accent
	if days < 3 {
		colour = ui.Bad
	}
	pips := ui.Canvas(11, func(p *ui.Painter) {
		for i := range stockDays {
			c := ui.Line
			if i < days {
				c = colour
			}
			p.Fill(ui.Rect{X: float64(i) * (p.W + 2) / stockDays, W: (p.W+2)/stockDays - 2, H: p.H}, 1.5, c)
		}
	})
	return partyRow(name, ui.Label(names.Count(days, "day")).Color(ui.Dim), pips, figure).
		Tip("Add or take away supplies").OnClick(m.do(m.askStock)).Opens()
}

func happen(e party.Event) sim.Order { return sim.Order{Do: sim.Happen, Event: &e} }

func (m *mode) memberMenu(r party.Report) []ui.MenuItem {
	item := func(label string, e party.Event) ui.MenuItem {
		e.Who = r.Name
		return ui.MenuItem{Label: label, Do: func() { m.order(strings.ToLower(label), happen(e)) }}
	}
	if r.Dead {
		return []ui.MenuItem{item("Raise from the dead", party.Event{Raise: true}), item("Bring back at no cost", party.Event{Wish: true})}
	}
	items := []ui.MenuItem{
		{Label: "Damage or an affliction…", Do: func() { m.askFight(r.Name) }},
		{Label: "Heal, or something else…", Opens: true, Do: func() { m.askEvent(r.Name) }},
		{Label: "Send off from the rest…", Do: func() { m.askSplit(r.Name) }},
	}
	for _, s := range r.Signs {
		if s.Cure != "" {
			items = append(items, item("Cure "+s.Title, party.Event{Cure: s.Cure}))
		}
	}
	return items
}

func (m *mode) askStock() {
	var e party.Event
	table := &m.Doc.Rules.Supplies
	number := func(n *unit.Number, each unit.Number) *ui.Node {
		most := 100_000 / each.Float()
		return ui.Number(n.Div(each), -most, most, func(typed unit.Number) { *n = typed.Mul(each) })
	}
	m.UI.Form("Supplies gained", "Apply", func() *ui.Node {
		food, water := table.FoodUnit, table.WaterUnit
		return ui.Column(
			ui.Field(food.Heading("Food, lb"), number(&e.FoodLb, food.Each()).Focus()),
			ui.If(table.CountsWater(), ui.Field(water.Heading("Water, pints"), number(&e.WaterPints, water.Each()))),
			ui.Field("Coins", number(&e.Coins, unit.One)),
			ui.Note(fmt.Sprintf("A minus sign takes away. They have %v coins.", m.Game.State().Party.Stock.Coins)))
	}, func() error { return m.give("changing the supplies", happen(e)) })
}
