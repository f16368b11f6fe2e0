package planmode

import (
	"cmp"
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/party"
	"hexcrawl/sim/plan"
	"hexcrawl/sim/rules"
)

// change makes an undoable edit to the setup, unless it would leave one that no
// journey could run on; one that is so already may be mended a fault at a time.
// Drafts share what the setup points to, so f must replace whatever it changes.
func (m *mode) change(name string, f func(*sim.Setup)) error {
	s := m.Doc.Setup
	f(&s)
	if err := s.Check(); err != nil && m.now.err == nil {
		return err
	}
	edit.Set(m.History, name, &m.Doc.Setup, s)
	m.sync()
	return nil
}

// setLegs replaces the legs ahead.
func (m *mode) setLegs(name string, legs []sim.Leg) error {
	err := m.Game.SetLegs(name, legs)
	m.sync()
	return err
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

// replaceLeg puts any number of legs in the place of one.
func (m *mode) replaceLeg(name string, i int, with ...sim.Leg) {
	if legs := m.now.legs; i < len(legs) {
		m.UI.Warn(m.setLegs(name, slices.Concat(legs[:i], with, legs[i+1:])))
	}
}

func (m *mode) deleteLeg(i int) {
	m.replaceLeg("delete a leg", i)
	m.UI.Toast("Deleted the leg. Ctrl+Z brings it back.")
	m.chosen = none
	m.followLastLeg()
}

func (m *mode) moveLeg(i, to int) {
	if legs := slices.Clone(m.now.legs); to >= 0 && to < len(legs) {
		legs[i], legs[to] = legs[to], legs[i]
		m.UI.Warn(m.setLegs("move a leg", legs))
		m.chosen = to
	}
}

func (m *mode) addRest(at int) {
	m.UI.Warn(m.setLegs("add a rest", slices.Insert(slices.Clone(m.now.legs), at, sim.Leg{RestDays: unit.One})))
	m.chosen = at
}

func (m *mode) deleteKey() {
	switch last := len(m.now.legs) - 1; {
	case m.watch != nil:
	case m.chosen != none:
		m.deleteLeg(m.chosen)
	case last >= 0:
		m.removePoint(grip{leg: last, point: len(m.now.legs[last].Via)})
	}
}

// removePoint takes a waypoint out of a leg. Without its goal, a leg ends at its
// last waypoint.
func (m *mode) removePoint(g grip) {
	points := pointsOf(m.now.legs[g.leg])
	if len(points) <= 1 {
		m.deleteLeg(g.leg)
		return
	}
	m.replaceLeg("remove a waypoint", g.leg, through(m.now.legs[g.leg], slices.Delete(points, g.point, g.point+1)))
}

// split ends a leg at a hex of its route, and goes on from there in another.
func (m *mode) split(g grip, at hexmap.Coord, between ...sim.Leg) {
	l := m.now.legs[g.leg]
	points := pointsOf(l)
	if !g.handle {
		points = slices.Insert(points, g.point, at)
	}
	legs := append([]sim.Leg{through(l, points[:g.point+1])}, between...)
	if rest := points[g.point+1:]; len(rest) > 0 {
		legs = append(legs, through(l, rest))
	}
	m.replaceLeg("split a leg", g.leg, legs...)
	m.chosen = g.leg + 1
}

// pointsOf returns a leg's waypoints and then its goal.
func pointsOf(l sim.Leg) []hexmap.Coord {
	if l.To == nil {
		return nil
	}
	return slices.Concat(l.Via, []hexmap.Coord{*l.To})
}

// through is the inverse of pointsOf.
func through(l sim.Leg, points []hexmap.Coord) sim.Leg {
	last := len(points) - 1
	if l.To, l.Via = new(points[last]), nil; last > 0 {
		l.Via = slices.Clone(points[:last])
	}
	return l
}

func sameWay(a, b sim.Leg) bool {
	return a.To != nil && a.Mode() == b.Mode() && a.Vessel == b.Vessel
}

// followLastLeg has the next click travel as the plan's end does.
func (m *mode) followLastLeg() {
	m.way = sim.Leg{By: sim.Modes()[0]}
	for _, l := range m.Doc.Legs {
		if !l.Rest() {
			m.way = sim.Leg{By: l.Mode(), Vessel: l.Vessel}
		}
	}
}

func (m *mode) travelBy(by sim.Mode) {
	if m.way = m.switched(m.way, by); m.aim == plan.Any {
		m.aim = plan.Fastest
	}
}

func (m *mode) owns(kind rules.VesselID) bool {
	return m.Doc.Party != nil && slices.ContainsFunc(m.Doc.Party.Vessels, func(v party.Vessel) bool { return v.Kind == kind })
}

// switched returns a leg in another mode, less the orders that do not carry over.
func (m *mode) switched(l sim.Leg, by sim.Mode) sim.Leg {
	if l.Mode() == by {
		return l
	}
	l.By, l.Vessel, l.Pace, l.Hours, l.InStorm = by, "", rules.Normal, nil, sim.Shelter
	kinds := m.Vessels(by)
	l.Climb, l.Forage = false, l.Forage && kinds == nil && sim.TraitsOf(by).Medium == sim.Land
	if i := slices.IndexFunc(kinds, m.owns); i >= 0 {
		l.Vessel = kinds[i]
	} else if len(kinds) > 0 {
		l.Vessel = kinds[max(slices.Index(kinds, "canoe"), 0)]
	}
	return l
}

// nextLeg returns the orders for going on in some way: those of the last leg, if
// that goes the same way and may be extended.
func (d *draft) nextLeg(way sim.Leg, apart bool) (l sim.Leg, extends bool) {
	if n := len(d.legs); n > 0 && !apart && sameWay(d.legs[n-1], way) {
		return d.legs[n-1], true
	}
	return way, false
}

// query returns the question that a click on a hex asks.
func (m *mode) query(to hexmap.Coord, apart bool) (q plan.Query, extends bool) {
	l, extends := m.now.nextLeg(m.way, apart || m.aim == plan.Any)
	return plan.Query{To: to, Aim: m.aim, Leg: l, Known: m.knownMap()}, extends
}

// goOn takes the plan on to a hex.
func (m *mode) goOn(to hexmap.Coord, apart bool) {
	q, extends := m.query(to, apart || m.apart)
	m.findBest(len(m.now.legs), q, func(found []sim.Leg) {
		legs, name := m.now.legs, "add a leg"
		if last := len(legs) - 1; extends {
			found[0] = through(legs[last], slices.Concat(pointsOf(legs[last]), pointsOf(found[0])))
			legs, name = legs[:last], "add a waypoint"
		}
		m.UI.Warn(m.setLegs(name, slices.Concat(legs, found)))
		m.apart = false
		m.followLastLeg()
	})
}

// reroute replaces a leg with the best way to its goal.
func (m *mode) reroute(i int, aim plan.Aim) {
	l := m.now.legs[i]
	m.findBest(i, plan.Query{To: *l.To, Aim: aim, Leg: l, Known: m.knownMap()}, func(found []sim.Leg) {
		if len(found) == 1 && sameWay(found[0], l) && slices.Equal(found[0].Via, l.Via) {
			m.UI.Toast("This leg already takes the best route.")
			return
		}
		m.replaceLeg("take the "+aim.String()+" route", i, found...)
	})
}

// findBest answers a query from where the party is after so many of the legs
// ahead. A refusal is shown, and nothing is done if there is nowhere to go.
func (m *mode) findBest(after int, q plan.Query, done func([]sim.Leg)) {
	d := m.now
	type answer struct {
		legs    []sim.Leg
		refusal error
	}
	desk.Wait(m.Desk, "Finding the route", func(j *desk.Job) (a answer, _ error) {
		s := d.from
		s.Plan = s.Plan[:after]
		if _, s, a.refusal = d.engine.Routes(s); a.refusal == nil && s.Position != sim.Centre(q.To) {
			a.legs, a.refusal = plan.Best(j, d.engine, s, q)
		}
		return a, nil
	}, func(a answer) {
		if m.UI.Warn(a.refusal); a.refusal == nil && len(a.legs) > 0 && d == m.now {
			done(a.legs)
		}
	})
}

// startAt puts the party's start at a hex, and makes a party if there is none.
func (m *mode) startAt(c hexmap.Coord) {
	m.UI.Warn(m.change("place the party", func(s *sim.Setup) {
		p := *cmp.Or(s.Party, &party.Party{Members: []party.Member{party.NewMember("Traveller 1", 12)}})
		p.Start, s.Party = c, &p
	}))
}
