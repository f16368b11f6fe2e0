package game

import (
	"hexcrawl/hexmap/giveway"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/journal"
	"hexcrawl/sim/world"
)

// A Rest is downtime that is played in one step.
type Rest struct{ From, Until world.Moment }

// QuoteRest returns what a rest leg would come to, if it began at the playhead.
func (g *Game) QuoteRest(rest sim.Leg) (sim.RestQuote, error) {
	if g.record.OpenEnded || !g.Idle() {
		return g.engine.QuoteRest(g.present(), rest)
	}
	exploring := g.record.Setup // as it will be, and then nothing is bought unasked
	exploring.OpenEnded = true
	e, err := sim.NewEngine(exploring)
	if err != nil {
		return sim.RestQuote{}, err
	}
	return e.For(g.picked).QuoteRest(g.present(), rest)
}

// BeginRest orders a rest leg, after which any plan goes on. A party that has none is exploring.
func (g *Game) BeginRest(name string, rest sim.Leg) (Rest, error) {
	var err error
	if g.Idle() {
		err = g.Explore(name, rest)
	} else {
		err = g.Give(name, sim.Order{Do: sim.Detour, Legs: []sim.Leg{rest}})
	}
	if err != nil {
		return Rest{}, err
	}
	quote, err := g.QuoteRest(rest)
	return Rest{From: g.now, Until: quote.Ends}, err
}

// InRest reports whether the playhead is in a rest that has not been called off.
func (g *Game) InRest(r Rest) bool {
	plan := g.State().Plan
	return !g.now.Before(r.From) && g.now.Before(r.Until) && len(plan) > 0 && plan[0].Rest()
}

// RestOn plays to the end of a rest, or to whatever breaks into it.
func (g *Game) RestOn(r Rest) {
	for stopped := false; !stopped && g.now.Before(r.Until); {
		giveway.Turn()
		span := event.FullDay
		if g.now.Day == r.Until.Day {
			span = r.Until.Time - g.now.Time
		}
		stopped = g.Advance(TheEnd, span)
	}
}

// RestSoFar sums up a rest as far as the playhead, which must not be before it.
func (g *Game) RestSoFar(r Rest) journal.Downtime {
	days := g.Days()[r.From.Day-1 : g.now.Day]
	var sum journal.Downtime
	for _, day := range days {
		events := day.Events
		if day.Number == g.now.Day {
			events = event.Until(events, g.now.Time)
		}
		for day.Number == r.From.Day && len(events) > 0 && events[0].Time <= r.From.Time && events[0].Kind != event.Rested {
			events = events[1:]
		}
		sum.Add(g.record.Map, day.Number, events)
	}
	before := g.engine.StateAt(days[0], r.From.Time)
	sum.Spent = g.State().Party.Needed.Coins.Sub(before.Party.Needed.Coins)
	return sum
}

// leastFolded is the fewest days of rest that a journal tells as one.
const leastFolded = 3

// QuietDays returns the first of the unbroken days of rest that end with a day, and their
// sum. It reports false if there are too few to be worth telling as one.
func (g *Game) QuietDays(last int) (first int, sum journal.Downtime, found bool) {
	m := g.record.Map
	quiet := func(day *sim.Day) bool {
		return day.Number < g.now.Day && journal.Restful(new(g.Settings()).Lines(m, day.Number, day.Events, event.FullDay))
	}
	first = last + 1
	for first > 1 && last-first < sim.TripDays && quiet(g.Days()[first-2]) {
		first--
	}
	if last-first+1 < leastFolded {
		return last, sum, false
	}
	for _, day := range g.Days()[first-1 : last] {
		sum.Add(m, day.Number, day.Events)
	}
	sum.Spent = g.Days()[last-1].Latest.Party.Needed.Coins.Sub(g.Days()[first-1].Dawn.Party.Needed.Coins)
	return first, sum, true
}
