package playmode

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// give carries out orders at the playhead.
func (m *mode) give(name string, orders ...sim.Order) error {
	dropped := len(m.Doc.Played) - m.Game.Now().Day
	if err := m.Game.Give(name, orders...); err != nil {
		return errors.New(strings.TrimPrefix(err.Error(), "leg 1: "))
	}
	if m.journal.turned++; dropped > 0 {
		m.UI.Toast("The later days are dropped. Undo brings them back.")
	}
	m.changed()
	return nil
}

// order is give for an order from a menu, which has no dialog to show a refusal in.
func (m *mode) order(name string, o sim.Order) { m.UI.Warn(m.give(name, o)) }

func (m *mode) ordersMenu() []ui.MenuItem {
	m.pause()
	s, lost := m.Game.State(), m.Game.State().Lost != nil
	simple := func(label, name string, possible bool, o sim.Order) ui.MenuItem {
		return ui.MenuItem{Label: label, Do: when(possible, func() { m.order(name, o) })}
	}
	items := []ui.MenuItem{
		{Label: "New goal or heading…", Keys: "G", Do: func() { m.askLeg(nil) }},
		{Label: "Rest…", Keys: "R", Do: m.askRest},
		{Label: "Lose some hours…", Do: m.askDelay},
		simple("Make camp for the day", "making camp", len(s.Plan) > 0, sim.Order{Do: sim.Camp}),
		{},
	}
	items = append(items, m.modeOrders(s)...)
	return append(items,
		ui.MenuItem{Label: "Set the weather…", Keys: "W", Do: func() { m.askWeather(m.Game.Now().Day) }},
		ui.MenuItem{Label: "Declare them lost…", Do: when(len(s.Plan) > 0, m.askLost)},
		simple("Declare them found", "finding the way", lost, sim.Order{Do: sim.DeclareFound}),
	)
}

// modeOrders lists the orders that depend on how the party is travelling.
func (m *mode) modeOrders(s *sim.State) (items []ui.MenuItem) {
	add := func(label string, checked bool, o sim.Order) {
		items = append(items, ui.MenuItem{Label: label, Checked: checked, Do: func() { m.order(strings.ToLower(label), o) }})
	}
	if i := slices.IndexFunc(s.Plan, func(s sim.Stage) bool { return !s.Rest() }); i >= 0 {
		if paces := m.paces(s.Plan[i].Leg); len(paces) > 1 {
			for _, p := range paces {
				add(ui.Words(p.String())+" pace", p == s.Plan[i].Pace, sim.Order{Do: sim.SetPace, Pace: p})
			}
		}
	}
	for _, p := range s.Today.March.Pressed {
		if !p.Saved {
			add(p.Name+" saves now", false, sim.Order{Do: sim.SaveMount, Who: p.Name})
		}
	}
	if sim.TraitsOf(s.By).Seagoing && s.InUse() != nil && s.Outcome == sim.Underway {
		add("Emergency speed", false, sim.Order{Do: sim.Burst})
		items = append(items, ui.MenuItem{Label: "Hull check…", Do: m.askHull})
	}
	if len(items) > 0 {
		items = append(items, ui.MenuItem{})
	}
	return items
}

// paces returns those at which a leg may go.
func (m *mode) paces(l sim.Leg) []rules.PaceID {
	if l.To == nil && l.Heading == hexmap.NoBearing {
		l.Heading = hexmap.North
	}
	return slices.DeleteFunc(m.Doc.Rules.Paces(), func(p rules.PaceID) bool {
		l.Pace = p
		if m.Doc.Rules.Pace[p].Check >= rules.PushMounts && !slices.ContainsFunc(m.Game.State().Party.Mounts, party.MountState.Present) {
			return true
		}
		return p != rules.Normal && m.Doc.CheckOrder(sim.Order{Do: sim.Go, Legs: []sim.Leg{l}}) != nil
	})
}

// nextLeg returns a leg to a goal that goes the way the party is going now.
func (m *mode) nextLeg(to *hexmap.Coord) (l sim.Leg) {
	s := m.Game.State()
	if s.Outcome == sim.Wrecked {
		return sim.Leg{To: to}
	}
	if len(s.Plan) > 0 && !s.Plan[0].Rest() {
		l = s.Plan[0].Leg
	} else if l.By = s.By; s.InUse() != nil && sim.TraitsOf(l.By).Medium == sim.Water {
		l.Vessel = s.InUse().Kind
	}
	l.To, l.Via, l.Heading, l.Leave = to, nil, hexmap.NoBearing, nil
	return l
}

func bearings(none string, chosen *hexmap.Bearing) *ui.Node {
	labels := []string{none}
	for b := hexmap.North; b <= hexmap.NorthWest; b++ {
		labels = append(labels, ui.Sentence(b.String()))
	}
	return ui.Dropdown(labels, int(*chosen), func(i int) { *chosen = hexmap.Bearing(i) })
}

func (m *mode) askLeg(to *hexmap.Coord) {
	l, goal, keep := m.nextLeg(nil), "", false
	if to != nil {
		goal = to.String()
	}
	m.UI.Form("New orders", "Give the order", func() *ui.Node {
		return ui.Column(
			ui.Field("Goal", ui.String(goal, ui.Set(&goal)).Placeholder("A place, or a hex's number").Focus().
				Disabled(l.Heading != hexmap.NoBearing)),
			ui.Field("Or heading", bearings("None", &l.Heading)),
			m.legFields(&l),
			ui.If(len(m.Game.State().Plan) > 0, ui.Checkbox("Then carry on with the old plan", keep, ui.Set(&keep))),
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
	vessels, paces := m.Vessels(l.Mode()), m.paces(*l)
	hours := m.Doc.Rules.Sea.Hours
	if l.Hours != nil {
		hours = *l.Hours
	}
	return ui.Group(
		ui.Field("By", ui.Choice(sim.Modes(), l.Mode(), func(by sim.Mode) {
			if *l = (sim.Leg{By: by, Heading: l.Heading}); len(m.Vessels(by)) > 0 {
				l.Vessel = m.Vessels(by)[0]
			}
			for _, c := range m.Game.State().Craft {
				if !c.Sunk && slices.Contains(m.Vessels(by), c.Kind) {
					l.Vessel = c.Kind
				}
			}
		})),
		ui.If(len(vessels) > 0, ui.Field("Vessel", ui.Choice(vessels, l.Vessel, ui.Set(&l.Vessel)))),
		ui.If(len(paces) > 1, ui.Field("Pace", ui.Choice(paces, l.Pace, ui.Set(&l.Pace)))),
		ui.If(sim.TraitsOf(l.By).Seagoing,
			ui.Field("Hours a day", ui.Number(hours, 1, 24, func(n unit.Number) { l.Hours = &n })),
			ui.Field("In a storm", ui.Choice([]sim.StormOrder{sim.Shelter, sim.PressOn}, l.InStorm, ui.Set(&l.InStorm)))),
		ui.If(len(vessels) == 0, ui.Row(
			ui.Checkbox("By night", l.Night, ui.Set(&l.Night)),
			ui.Checkbox("With a light", l.Light, ui.Set(&l.Light)).Disabled(!l.Night)).Gap(20)),
	)
}

func (m *mode) askRest() {
	days := unit.One
	m.UI.Form("Rest", "Rest", func() *ui.Node {
		return ui.Column(
			ui.Field("Days", ui.Number(days, 0.05, sim.MaxDays, ui.Set(&days)).Focus()),
			ui.Note(fmt.Sprintf("A day is %v of rest, from now on. Then the plan goes on.", m.Game.Engine().World().DayLength())),
		)
	}, func() error { return m.give("a rest", sim.Order{Do: sim.Detour, Legs: []sim.Leg{{RestDays: days}}}) })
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
