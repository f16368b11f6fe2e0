package planmode

import (
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/hexmap"
	"hexcrawl/sim"
	"hexcrawl/sim/party"
	"hexcrawl/sim/plan"
)

// change makes an undoable edit to the setup. Drafts share what the setup points to,
// so f must replace whatever it changes.
func (m *mode) change(name string, f func(*sim.Setup)) error {
	defer m.sync()
	return m.Game.Change(name, f)
}

// setParty makes the party an edited copy of the game's.
func (m *mode) setParty(name string, p *party.Party) error {
	edit, err := m.Game.CheckParty(p)
	if err != nil {
		return err
	}
	apply := func() error {
		defer m.sync()
		return m.Game.EditParty(name, edit)
	}
	if edit.Orders() {
		return m.Rewrite(apply)
	}
	return apply()
}

// setLegs replaces the legs ahead.
func (m *mode) setLegs(name string, legs plan.Legs) error {
	return m.Rewrite(func() error {
		defer m.sync()
		return m.Game.SetLegs(name, legs)
	})
}

// changeLeg edits one of the legs ahead.
func (m *mode) changeLeg(name string, i int, f func(*sim.Leg)) error {
	legs := slices.Clone(m.now.legs)
	if i >= len(legs) {
		return nil
	}
	f(&legs[i])
	return m.setLegs(name, legs)
}

func (m *mode) deleteLeg(i int) {
	legs := m.now.legs
	m.UI.Warn(m.setLegs("delete a leg", legs.Replace(i)))
	if len(m.now.legs) < len(legs) {
		m.UI.Toast("Deleted the leg. Ctrl+Z brings it back.")
	}
	m.chosen = none
	m.followLastLeg()
}

func (m *mode) moveLeg(i, to int) {
	m.UI.Warn(m.setLegs("move a leg", m.now.legs.Swap(i, to)))
	m.open(to)
}

func (m *mode) addRest(after int) {
	m.UI.Warn(m.setLegs("add a rest", m.now.legs.Rest(after)))
	m.open(after)
}

// open shows a leg's orders, if there is such a leg.
func (m *mode) open(leg int) {
	if leg < len(m.now.legs) {
		m.chosen = leg
	}
}

func (m *mode) deleteKey() {
	last := len(m.now.legs) - 1
	switch {
	case m.watch != nil:
	case m.chosen != none:
		m.deleteLeg(m.chosen)
	case last >= 0:
		m.removePoint(plan.Grip{Leg: last, Point: len(m.now.legs[last].Via)})
	}
}

func (m *mode) removePoint(g plan.Grip) {
	legs := m.now.legs.RemovePoint(g)
	if len(legs) < len(m.now.legs) {
		m.deleteLeg(g.Leg)
		return
	}
	m.UI.Warn(m.setLegs("remove a waypoint", legs))
}

// split ends a leg at a hex of its route, with or without a rest there.
func (m *mode) split(g plan.Grip, at hexmap.Coord, rest bool) {
	legs := m.now.legs.Split(g, at)
	if rest {
		legs = legs.Rest(g.Leg + 1)
	}
	m.UI.Warn(m.setLegs("split a leg", legs))
	m.open(g.Leg + 1)
}

// followLastLeg has the next click travel as the plan's end does.
func (m *mode) followLastLeg() { m.way = m.Game.LastWay() }

func (m *mode) travelBy(by sim.Mode) {
	m.way = m.Game.Switched(m.way, by)
	if m.aim == plan.Any {
		m.aim = plan.Fastest
	}
}

// query returns the question that a click on a hex asks.
func (m *mode) query(to hexmap.Coord, apart bool) (q plan.Query, extends bool) {
	l, extends := m.now.legs.Next(m.way, apart || m.aim == plan.Any)
	return plan.Query{To: to, Aim: m.aim, Leg: l, Known: m.knownMap()}, extends
}

// goOn takes the plan on to a hex.
func (m *mode) goOn(to hexmap.Coord, apart bool) {
	q, extends := m.query(to, apart || m.apart)
	m.findBest(len(m.now.legs), q, func(found plan.Legs) {
		name := "add a leg"
		if extends {
			name = "add a waypoint"
		}
		m.UI.Warn(m.setLegs(name, m.now.legs.Then(found, extends)))
		m.apart = false
		m.followLastLeg()
	})
}

// reroute replaces a leg with the best way to its goal.
func (m *mode) reroute(i int, aim plan.Aim) {
	l := m.now.legs[i]
	m.findBest(i, plan.Query{To: *l.To, Aim: aim, Leg: l, Known: m.knownMap()}, func(found plan.Legs) {
		if len(found) == 1 && plan.SameWay(found[0], l) && slices.Equal(found[0].Via, l.Via) {
			m.UI.Toast("This leg already takes the best route.")
			return
		}
		m.UI.Warn(m.setLegs("take the "+aim.String()+" route", m.now.legs.Replace(i, found...)))
	})
}

// findBest answers a query from where the party is after so many of the legs
// ahead. A refusal is shown, and nothing is done if there is nowhere to go.
func (m *mode) findBest(after int, q plan.Query, done func(plan.Legs)) {
	d, from := m.now, m.now.from
	c := m.current()
	if d.among != nil && c != nil && after <= len(c.Routes) {
		// Only the course knows where a pursuit ends.
		from = c.Last
		if after < len(c.Routes) {
			from = c.Routes[after].Start
		}
		after = 0
	}
	type answer struct {
		legs    plan.Legs
		refusal error
	}
	desk.Wait(m.Desk, "Finding the route", func(j *desk.Job) (a answer, _ error) {
		d.engine.Use(d.survey())
		a.legs, a.refusal = plan.BestAfter(j, d.engine, from, after, q)
		return a, nil
	}, func(a answer) {
		m.UI.Warn(a.refusal)
		if a.refusal == nil && len(a.legs) > 0 && d == m.now {
			done(a.legs)
		}
	})
}
