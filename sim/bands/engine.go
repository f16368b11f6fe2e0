// Package bands plays all of a game's bands on one clock.
//
// Each band's day is still computed alone, by package sim. What it needs to know of the
// others reaches it as cues, which a stage works out first by walking them all side by
// side. So a band that meets nobody comes out just as it would alone.
package bands

import (
	"slices"
	"sync"

	"hexcrawl/hexmap/giveway"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
)

// An Engine plays the bands of one Setup. It is safe for concurrent use. Its journeys
// are the party's, each of whose days holds those of the other bands.
type Engine struct {
	setup sim.Setup
	party *sim.Engine

	starts sync.Map // of each listed band, by its id

	mu      sync.RWMutex
	engines map[sim.Identity]*sim.Engine
}

// New checks a Setup and returns its engine.
func New(s sim.Setup) (*Engine, error) {
	party, err := sim.NewEngine(s)
	if err != nil {
		return nil, err
	}
	return around(s, party), nil
}

func around(s sim.Setup, party *sim.Engine) *Engine {
	return &Engine{setup: s, party: party, engines: map[sim.Identity]*sim.Engine{{}: party}}
}

// Fair returns an engine on which every band travels as on [sim.Engine.Fair].
func (e *Engine) Fair() *Engine { return around(e.setup, e.party.Fair()) }

// Party returns the engine of the first band.
func (e *Engine) Party() *sim.Engine { return e.party }

// Of returns the engine of a band, or nil if the Setup no longer has it.
func (e *Engine) Of(who sim.Identity) *sim.Engine {
	e.mu.RLock()
	own, made := e.engines[who]
	e.mu.RUnlock()
	if made {
		return own
	}
	own = e.party.For(who)
	e.mu.Lock()
	defer e.mu.Unlock()
	e.engines[who] = own
	return own
}

// Name returns what a band is called now.
func (e *Engine) Name(who sim.Identity) string {
	own := e.Of(who)
	if own == nil {
		return string(who.Band)
	}
	return own.Setup().Party.Title()
}

// Ours reports whether a band is on the players' side.
func (e *Engine) Ours(who sim.Identity) bool {
	own := e.Of(who)
	return own != nil && own.Side() == sim.Players
}

// awaited reports whether a band of the players' has yet to begin, after so many days.
func (e *Engine) awaited(days int) bool {
	for i := range e.setup.Bands {
		b := &e.setup.Bands[i]
		if b.FirstDay > days && e.Ours(sim.Identity{Band: b.ID()}) {
			return true
		}
	}
	return false
}

// anyOfOurs reports whether a test holds, after a journey, for a band of the players'.
func (e *Engine) anyOfOurs(j sim.Journey, holds func(*sim.State) bool) bool {
	if holds(new(e.party.After(j))) || e.awaited(len(j)) {
		return true
	}
	return slices.ContainsFunc(e.after(j).states, func(s sim.State) bool { return e.Ours(s.Identity) && holds(&s) })
}

// GoesOn reports whether a game can be played on: it can until every band on the
// players' side has finished.
func (e *Engine) GoesOn(j sim.Journey) bool {
	underway := func(s *sim.State) bool { return s.Outcome == sim.Underway }
	return j.Paused() || len(j) < e.setup.LastDay() && e.anyOfOurs(j, underway)
}

// HasOrders reports whether a game goes on with no further word from the GM.
func (e *Engine) HasOrders(j sim.Journey) bool {
	if !e.setup.OpenEnded || len(j) == 0 || j.Paused() {
		return e.GoesOn(j)
	}
	busy := func(s *sim.State) bool { return e.Of(s.Identity).Busy(s) }
	return len(j) < e.setup.LastDay() && e.anyOfOurs(j, busy)
}

// Next returns the day that follows a journey, or its last one finished if that is paused.
func (e *Engine) Next(j sim.Journey) *sim.Day {
	if j.Paused() {
		return e.Resume(j).Finish()
	}
	return e.Begin(j).Finish()
}

// PlayOn returns a journey with at most so many more days, played while a test holds.
// A paused day counts as one. It tells progress of each, unless that is nil.
func (e *Engine) PlayOn(j sim.Journey, days int, while func(sim.Journey) bool, progress func(day int)) sim.Journey {
	j = slices.Clone(j)
	for ; days > 0 && while(j); days-- {
		giveway.Turn()
		day := e.Next(j)
		j = append(j[:day.Number-1], day)
		if progress != nil {
			progress(day.Number)
		}
	}
	return j
}

// Finish returns a journey played on for as long as it has orders.
func (e *Engine) Finish(j sim.Journey) sim.Journey { return e.PlayOn(j, sim.MaxDays, e.HasOrders, nil) }

// lastContact is the latest time at which two bands can have to do with each other.
const lastContact = event.FullDay - 2
