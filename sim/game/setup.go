package game

import (
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/sim"
	"hexcrawl/sim/plan"
)

// Change edits the setup as one step with a name, unless that would leave one that
// no journey could run on. One that is so already may be mended a fault at a time.
// Engines share what the setup points to, so change must replace whatever it alters.
func (g *Game) Change(name string, change func(*sim.Setup)) error {
	old := g.record.Setup
	s := old
	change(&s)
	s.Calendar = carryDates(old, s.Calendar)
	err := s.Check()
	if err != nil && old.Check() == nil {
		return err
	}
	g.setSetup(name, s)
	return nil
}

// KeepToMap drops the waypoints, legs and orders that are off the map, and brings
// the party and what it owns back on to it. It is a change for [Game.Change].
func (g *Game) KeepToMap(s *sim.Setup) {
	if s.Party == nil {
		return
	}
	off := func(c hexmap.Coord) bool { return s.Map.Check(c) != nil }
	offAt := func(c *hexmap.Coord) bool { return c != nil && off(*c) }
	p := unshared(s.Party)
	if off(p.Start) {
		p.Start = nearest(s.Map, p.Start)
	}
	for i := range p.Mounts {
		if offAt(p.Mounts[i].At) {
			p.Mounts[i].At = nil
		}
	}
	for i := range p.Vessels {
		if offAt(p.Vessels[i].At) {
			p.Vessels[i].At = nil
		}
	}
	done := 0
	if g.Begun() {
		done = g.recordedState().LegsDone
	}
	var legs []sim.Leg
	for i, l := range s.Legs {
		points := slices.DeleteFunc(plan.Points(l), off)
		switch {
		case l.To == nil:
			legs = append(legs, l)
		case len(points) > 0:
			legs = append(legs, plan.Through(l, points))
		case i < done: // the played days count their legs, and would skip one
			legs = append(legs, plan.Through(l, []hexmap.Coord{nearest(s.Map, *l.To)}))
		}
	}
	s.Party = p
	s.Legs = legs
	foreseen := s.Foreseen()
	s.Orders = slices.DeleteFunc(slices.Clone(s.Orders), func(o sim.Order) bool { return foreseen.CheckOrder(o) != nil })
}

func nearest(m *hexmap.Map, c hexmap.Coord) hexmap.Coord {
	best, least := c, -1
	for h := range m.All() {
		d := h.Distance(m.Hex(c))
		if least < 0 || d < least {
			best, least = m.Coord(h), d
		}
	}
	return best
}
