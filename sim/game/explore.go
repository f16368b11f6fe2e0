package game

import (
	"cmp"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/sim"
)

// Idle reports whether the party has nothing to do at the playhead, and could do something.
func (g *Game) Idle() bool {
	s := g.State()
	stuck := s.Outcome == sim.Wrecked || s.Outcome == sim.Stranded
	return g.Pending() == nil && !s.Party.Perished() && s.Outcome != sim.OutOfTime && (s.Idle() || stuck)
}

// Steps returns how the party can go on by each side of its hex. It keeps to a way of
// travelling where that can go, and elsewhere takes the fastest that it has at hand.
// With no Mode, the way is the one that it is going now.
func (g *Game) Steps(way sim.Leg) (steps [hexmap.Sides]sim.NextStep) {
	s := g.engine.Adopt(*g.State())
	if !s.Today.Dawned {
		s.Weather = g.engine.Forecast(s, 1)[0]
	}
	if way.By == "" {
		way = g.NextLeg(nil)
	}
	var settled [hexmap.Sides]bool
	for i, l := range append([]sim.Leg{way}, g.waysAtHand()...) {
		tried, err := g.engine.NextSteps(s, l)
		for side := 0; err == nil && side < len(tried); side++ {
			if !settled[side] && better(tried[side], steps[side]) {
				steps[side] = tried[side]
				settled[side] = i == 0 && way.By != "" && tried[side].Refusal == nil
			}
		}
	}
	return steps
}

// waysAtHand lists the ways of travelling that need nothing hired.
func (g *Game) waysAtHand() (ways []sim.Leg) {
	for _, by := range sim.Modes() {
		kinds := g.Vessels(by)
		if len(kinds) == 0 {
			ways = append(ways, sim.Leg{By: by})
		}
		for _, c := range g.craft() {
			if len(kinds) > 0 && sim.ModeOf(c.Kind, g.record.Rules) == by {
				ways = append(ways, sim.Leg{By: by, Vessel: c.Kind})
			}
		}
	}
	return ways
}

// better prefers an open way to a barred one, the ground to the air, and then speed.
func better(a, b sim.NextStep) bool {
	flies := func(s sim.NextStep) bool { return sim.TraitsOf(s.Leg.Mode()).Medium == sim.Sky }
	switch {
	case b.Leg.Heading == hexmap.NoBearing:
		return true
	case a.Refusal != nil || b.Refusal != nil:
		return a.Refusal == nil
	case flies(a) != flies(b):
		return flies(b)
	}
	const stuck = 1 << 62
	return cmp.Or(a.Time, stuck) < cmp.Or(b.Time, stuck)
}

// Explore gives the party legs in place of its plan, and makes the game open-ended
// if it is not. With none, it does only that.
func (g *Game) Explore(name string, legs ...sim.Leg) (err error) {
	g.history.Group(name, func() {
		if !g.record.OpenEnded {
			edit.Set(g.history, name, &g.record.OpenEnded, true)
		}
		err = g.Sync()
		if err == nil && len(legs) > 0 {
			err = g.Give(name, sim.Order{Do: sim.Go, Legs: legs})
		}
	})
	return err
}
