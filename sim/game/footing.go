package game

import (
	"slices"

	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/world"
)

// A Footing is what one of the players' bands has to travel with, as they believe. With
// their view it is enough to reckon a route. It leads to no map and no secret, and never
// changes, so any goroutine may read it.
type Footing struct {
	Engine *sim.Engine // see [sim.Engine.Blank]
	State  sim.State   // see [sim.State.Outwardly]
	Going  sim.Leg     // how they travel now; with no mode if they have yet to
	Ways   []sim.Leg   // that need nothing hired
}

// Footings returns that of each of the players' bands at the playhead.
func (g *Game) Footings() []*Footing { return g.footings(g.days, g.now) }

// Footings is [Game.Footings] as the game stood.
func (s *Still) Footings() []*Footing {
	_ = s.game.Sync() // with a fault there are none
	return s.game.Footings()
}

// FootingsAt is Footings for a moment of the days in the record, as [Game.ViewAt] is.
func (g *Game) FootingsAt(at world.Moment) []*Footing {
	if len(g.record.Played) == 0 {
		return g.Footings()
	}
	if g.record.End().Before(at) {
		at = g.record.End()
	}
	return g.footings(g.record.Played, at)
}

func (g *Game) footings(all sim.Journey, at world.Moment) (footings []*Footing) {
	if g.fault != nil {
		return nil
	}
	for _, who := range g.cast.Everyone(sim.Journey{all[min(at.Day, len(all))-1]}) {
		if !g.cast.Ours(who) || g.within(who, all, at) != who {
			continue
		}
		s, _ := g.shownState(who, all, at)
		f := &Footing{Engine: g.cast.Of(who).Blank(), State: s.Outwardly(), Going: goingIn(s)}
		f.Ways = g.waysWith(s.Craft)
		footings = append(footings, f)
	}
	return footings
}

// wellShort is how far before something that is kept from the players their state is taken.
// The day loop finishes whatever is within a few milliseconds of its end.
const wellShort = event.Minute / 60

// shownState returns a band's state as far as its view has got, and when that is.
func (g *Game) shownState(who sim.Identity, all sim.Journey, at world.Moment) (*sim.State, world.Moment) {
	e, days := g.cast.Of(who), g.lane(who).Days(g.cast, all)
	asked := at
	at = g.shortOfWithheld(who, at)
	if at.Day > len(days) {
		return new(e.StateAt(days.Last(), event.FullDay)), at
	}
	day := days[at.Day-1]
	pending := g.record.pending(day, at.Time)
	if pending != nil {
		at.Time = pending.Time - 1
	}
	switch {
	case at.Time < 0:
		return new(e.Adopt(day.Dawn)), at
	case at == g.now && all[at.Day-1] == g.today():
		return g.StateOf(who), at
	case at != asked:
		return new(e.StateAt(day, max(at.Time-wellShort, 0))), at
	}
	return new(e.StateAt(day, at.Time)), at
}

// goingIn returns how a band in some state would go on, with nothing of where to.
func goingIn(s *sim.State) sim.Leg {
	l := nextLeg(s)
	if l.By == "" && slices.ContainsFunc(s.Plan, func(st sim.Stage) bool { return !st.Stays() }) {
		l.By = sim.Foot
	}
	l.Pursue, l.Join, l.ByTrail = "", "", false
	return l
}
