package game

import (
	"slices"

	"hexcrawl/sim"
	"hexcrawl/sim/bands"
	"hexcrawl/sim/event"
	"hexcrawl/sim/knowledge"
	"hexcrawl/sim/world"
)

// stopFor returns where play for a goal stops in the day of a band, after a time.
func (g *Game) stopFor(who sim.Identity, goal Goal, after event.Clock) sim.StopAt {
	stop := g.usualStop(who, goal, after)
	return func(events []event.Event, i int) (event.Clock, bool) {
		at, stops := stop(events, i)
		return at, stops && !g.quiet(who, &events[i])
	}
}

func (g *Game) usualStop(who sim.Identity, goal Goal, after event.Clock) sim.StopAt {
	ours := g.cast.Ours(who)
	if who.Band == g.picked.Band && (ours || !g.watched) {
		return g.stopAt(goal, after)
	}
	return func(events []event.Event, i int) (event.Clock, bool) {
		e := &events[i]
		switch {
		case e.Time <= after || knowledge.Vetoed(events[i:]):
			return 0, false
		case !ours:
			// Players who watch would see the pause, and know that someone is out there.
			return e.Time, !g.watched && (e.Fatal || e.Kind == event.MetBand || knowledge.WithStrangers(e))
		case e.Kind == event.Idle:
			return e.Time, e.Time > 0 // one with no orders waits, and is not asked about each dawn
		}
		return e.Time, g.stopsFor(TheEnd, events[i:i+1])
	}
}

// bandNews reports whether an event that concerns another band stops play.
func bandNews(e *event.Event) bool {
	switch e.Kind {
	case event.MetBand, event.Caught, event.GaveUp, event.NotParted, event.TookIn:
		return true
	default:
		return knowledge.WithStrangers(e)
	}
}

// anyMoving reports whether there is anything to watch at the playhead. While players
// watch, strangers do not count.
func (g *Game) anyMoving() bool {
	for day := range g.today().Bands() {
		if (!g.watched || g.cast.Ours(day.Dawn.Identity)) && g.moving(day) {
			return true
		}
	}
	return false
}

// end returns the latest moment that has been reached.
func (g *Game) end() world.Moment {
	return world.Moment{Day: len(g.days), Time: g.days.Last().Reached()}
}

// othersGoOn reports whether a band other than one has been played beyond a moment in a
// way that must be kept: if it is the players', or has had orders or dice from the GM.
func (g *Game) othersGoOn(who sim.Identity, from world.Moment) bool {
	if !from.Before(g.end()) {
		return false
	}
	for _, whole := range g.days[min(from.Day, len(g.days))-1:] {
		for day := range whole.Bands() {
			other := day.Dawn.Identity
			if other.Band == who.Band || g.cast.Of(other) == nil {
				continue
			}
			later := func(o sim.Order) bool { return o.Do != sim.SetWeather && from.Before(o.Moment()) }
			typedLater := day.Number > from.Day && len(day.Typed) > 0
			if g.cast.Ours(other) || slices.ContainsFunc(day.Orders, later) || typedLater {
				return true
			}
		}
	}
	return false
}

// followWithOthers makes a play's day the playhead's, after a band has been given an order.
// The other bands are played again as far as they had got, with the orders that they had.
func (g *Game) followWithOthers(play *bands.Play, ordered sim.Identity) {
	if !g.othersGoOn(ordered, world.Moment{Day: play.Day().Number, Time: play.Now()}) {
		g.follow(play)
		return
	}
	own := g.cast.Of(ordered)
	g.playAgain(play, g.days, g.end(), func(whole *sim.Day) *sim.Day {
		return editDay(whole, func(day *sim.Day) {
			if day.Dawn.Band == ordered.Band {
				day.Orders = own.OnlyScripted(day)
			}
		})
	})
}

// playAgain goes on from a play to a moment, with what a function keeps of each old day.
func (g *Game) playAgain(play *bands.Play, old sim.Journey, until world.Moment, keep func(*sim.Day) *sim.Day) {
	days := slices.Clone(old[:play.Day().Number-1])
	for len(days)+1 < until.Day {
		days = append(days, play.Finish())
		if !g.cast.GoesOn(days) {
			days = days[:len(days)-1]
			break
		}
		play = g.cast.Redo(days, keep(old[len(days)]))
	}
	play.Advance(until.Time, nil)
	g.days, g.ownDays = days, false
	g.follow(play)
}

// Outsets returns [Game.Outset] for every band, to try their plans out together.
func (g *Game) Outsets() *bands.Outset {
	whole := g.today()
	splitsOff := func(d *sim.Day) bool { return d.Dawn.Today.Others.Parent != nil }
	if g.atUntouchedDawn() {
		dawns := *whole
		dawns.Others = slices.DeleteFunc(slices.Clone(whole.Others), splitsOff)
		atDawn := func(e *sim.Engine, day *sim.Day) sim.State { return e.Adopt(day.Dawn) }
		return g.cast.Outset(g.before(), &dawns, atDawn)
	}
	begun := *whole
	begun.Others = slices.DeleteFunc(slices.Clone(whole.Others), func(d *sim.Day) bool {
		return splitsOff(d) && g.now.Time < d.Dawn.Today.Clock
	})
	return g.cast.Outset(g.before(), &begun, func(e *sim.Engine, day *sim.Day) sim.State {
		if g.now.Time < day.Dawn.Today.Clock {
			return e.Adopt(day.Dawn)
		}
		return e.Adopt(*g.StateOf(e.Who()))
	})
}
