package playmode

import (
	"errors"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/game"
	"hexcrawl/sim/rules"
)

// give carries out orders at the playhead.
func (m *mode) give(name string, orders ...sim.Order) error {
	return m.Rewrite(func() error { return m.overrode(m.Game.Give(name, orders...)) })
}

// overrode follows an order, and rewords its refusal.
func (m *mode) overrode(refusal error) error {
	if refusal != nil {
		return errors.New(strings.TrimPrefix(refusal.Error(), "leg 1: "))
	}
	m.journal.turned++
	m.changed()
	return nil
}

// order is give for an order from a menu, which has no dialog to show a refusal in.
func (m *mode) order(name string, o sim.Order) { m.UI.Warn(m.give(name, o)) }

func (m *mode) ordersMenu() []ui.MenuItem {
	m.pause()
	offer := m.Game.Offer()
	simple := func(label, name string, possible bool, o sim.Order) ui.MenuItem {
		return ui.MenuItem{Label: label, Do: when(possible, func() { m.order(name, o) })}
	}
	items := []ui.MenuItem{
		{Label: "New goal or heading…", Keys: "G", Opens: true, Do: func() { m.askLeg(nil) }},
		{Label: "Rest…", Keys: "R", Opens: true, Do: m.askRest},
		{Label: "Lose some hours…", Do: m.askDelay},
		{Label: "Halt here", Do: when(!m.Game.Idle(), m.haltHere)},
		simple("Make camp for the day", "making camp", offer.Bound, sim.Order{Do: sim.Camp}),
		{},
	}
	items = append(items, m.modeOrders(offer)...)
	items = append(items, m.bandOrders()...)
	return append(items,
		ui.MenuItem{Label: "Roll an encounter now", Keys: "E", Do: m.rollNow},
		ui.MenuItem{Label: "Encounter tables…", Keys: "Ctrl+T", Do: m.showTables},
		ui.MenuItem{Label: "Set the weather…", Keys: "W", Opens: true, Do: func() { m.askWeather(m.Game.Now().Day) }},
		ui.MenuItem{Label: "Declare them lost…", Do: when(offer.Bound, m.askLost)},
		simple("Declare them found", "finding the way", offer.Lost, sim.Order{Do: sim.DeclareFound}),
	)
}

// modeOrders lists the orders that depend on how the party is travelling.
func (m *mode) modeOrders(offer game.Offer) (items []ui.MenuItem) {
	add := func(label string, checked bool, o sim.Order) {
		items = append(items, ui.MenuItem{Label: label, Checked: checked, Do: func() { m.order(strings.ToLower(label), o) }})
	}
	for _, p := range offer.Paces {
		add(names.Capital(m.Doc.Rules.PaceName(p)), p == offer.Pace, sim.Order{Do: sim.SetPace, Pace: p})
	}
	for _, p := range m.Game.StepPaces() {
		items = append(items, ui.MenuItem{Label: names.Capital(m.Doc.Rules.PaceName(p)), Checked: p == m.Game.Going(m.crawl.way).Pace, Do: func() {
			m.Game.SetStepPace(p)
			m.chooseWay(m.crawl.way)
		}})
	}
	if offer.Hours.Positive() {
		items = append(items, ui.MenuItem{Label: "Force the march…", Do: func() { m.askHours(offer.Hours) }})
	}
	for _, name := range offer.Pressed {
		add(name+" saves now", false, sim.Order{Do: sim.SaveMount, Who: sim.Names{name}})
	}
	if offer.AtSea {
		if m.Doc.Rules.Travel != rules.ByAllowance {
			add("Emergency speed", false, sim.Order{Do: sim.Burst})
		}
		items = append(items, ui.MenuItem{Label: "Hull check…", Do: m.askHull})
	}
	if len(items) > 0 {
		items = append(items, ui.MenuItem{})
	}
	return items
}

func bearings(none string, chosen *hexmap.Bearing) *ui.Node {
	labels := []string{none}
	for b := hexmap.North; b <= hexmap.NorthWest; b++ {
		labels = append(labels, ui.Sentence(b.String()))
	}
	return ui.Dropdown(labels, int(*chosen), func(i int) { *chosen = hexmap.Bearing(i) })
}

func (m *mode) askLeg(to *hexmap.Coord) {
	l, goal, keep := m.Game.NextLeg(nil), "", false
	if to != nil {
		goal = m.Map().Number(*to)
	}
	m.UI.Form("New orders", "Give the order", func() *ui.Node {
		return ui.Column(
			ui.Field("Goal", ui.String(goal, ui.Set(&goal)).Placeholder("A place, or a hex's number").Name("Goal").Focus().
				Disabled(l.Heading != hexmap.NoBearing)),
			ui.Field("Or heading", bearings("None", &l.Heading)),
			m.legFields(&l),
			ui.If(m.Game.Offer().Bound, ui.Checkbox("Then carry on with the old plan", keep, ui.Set(&keep))),
		)
	}, func() error {
		o := sim.Order{Do: sim.Go, Legs: []sim.Leg{l}}
		if l.Heading == hexmap.NoBearing {
			if strings.TrimSpace(goal) == "" {
				return errors.New("name a goal, or choose a heading")
			}
			h, err := m.Map().Find(goal)
			if err != nil {
				return err
			}
			o.Legs[0].To = new(m.Map().Coord(h))
		}
		if keep {
			o.Do = sim.Detour
		}
		return m.give("new orders", o)
	})
}

func (m *mode) legFields(l *sim.Leg) *ui.Node {
	vessels, paces := m.Game.Vessels(l.Mode()), m.Game.PacesNow(*l)
	system, traits := m.Game.Engine().World().System, sim.TraitsOf(l.By)
	hours := m.Doc.Rules.Sea.Hours
	if traits.Medium == sim.Land {
		hours = system.Pace(l.Pace).Hours
	}
	if l.Hours != nil {
		hours = *l.Hours
	}
	return ui.Group(
		ui.Field("By", ui.Choice(sim.Modes(), l.Mode(), func(by sim.Mode) { *l = m.Game.Switched(*l, by) })),
		ui.If(len(vessels) > 0, ui.Field("Vessel", ui.Choice(vessels, l.Vessel, ui.Set(&l.Vessel)))),
		ui.If(len(paces) > 1, ui.Field("Pace", ui.Choice(paces, l.Pace, ui.Set(&l.Pace)))),
		ui.If(traits.Seagoing || traits.Medium == sim.Land && system.LongDays,
			ui.Field("Hours a day", ui.Number(hours, 1, 24, func(n unit.Number) { l.Hours = &n }))),
		ui.If(traits.Seagoing,
			ui.Field("In a storm", ui.Choice([]sim.StormOrder{sim.Shelter, sim.PressOn}, l.InStorm, ui.Set(&l.InStorm)))),
		ui.If(len(vessels) == 0, ui.Row(
			ui.Checkbox("By night", l.Night, ui.Set(&l.Night)),
			ui.Checkbox("With a light", l.Light, ui.Set(&l.Light)).Disabled(!l.Night)).Gap(20)),
	)
}

func (m *mode) askHours(hours unit.Number) {
	m.UI.Form("Force the march", "March", func() *ui.Node {
		return ui.Column(
			ui.Field("Hours a day", ui.Number(hours, 1, 24, ui.Set(&hours)).Focus()),
			ui.Note("For the rest of this leg. Each hour past the pace's own calls for a check."),
		)
	}, func() error {
		return m.Rewrite(func() error { return m.overrode(m.Game.ChangeHours("the day's hours", hours)) })
	})
}

func (m *mode) askDelay() {
	hours := unit.One
	m.UI.Form("Lose some hours", "Lose them", func() *ui.Node {
		return ui.Column(
			ui.Field("Hours", ui.Number(hours, 0.01, 240, ui.Set(&hours)).Focus()),
			ui.Note("For a fight, a search, or being merely lost. What does not fit in today is lost tomorrow."),
		)
	}, func() error { return m.give("a delay", sim.Order{Do: sim.Delay, Hours: hours}) })
}

func (m *mode) askLost() {
	o := sim.Order{Do: sim.DeclareLost}
	m.UI.Form("Declare them lost", "They are lost", func() *ui.Node {
		return ui.Column(ui.Field("They stray", bearings("As the die falls", &o.Bearing)), ui.Note("The players are not told."))
	}, func() error { return m.give("getting lost", o) })
}

func (m *mode) askHull() {
	o := sim.Order{Do: sim.CheckHull, Cause: "collision"}
	m.UI.Form("Hull check", "Roll", func() *ui.Node {
		return ui.Field("Because of the", ui.String(o.Cause, ui.Set(&o.Cause)).Focus())
	}, func() error { return m.give("a hull check", o) })
}
