package sim

import (
	"slices"

	"hexcrawl/hexmap/giveway"
	"hexcrawl/sim/dice"
)

// Begin starts the day that a state is in, under the Setup's own orders, events and
// typed dice. It does so even if the journey is over, so that the GM has a day in
// which to give new orders.
func (e *Engine) Begin(from State) *Band {
	today := e.script(&from)
	day := Day{Number: from.Day, Seed: e.setup.Seed, Last: from.Day >= e.setup.LastDay(), Basis: e.basisOn(from.Day),
		Orders: slices.Clone(today.orders), Typed: slices.Clone(today.typed), Dawn: from}
	return e.newBand(day, Mark{State: e.aligned(from)}, nil)
}

// Play computes the day that a state is in, to its end.
func (e *Engine) Play(from State) *Day { return e.Begin(from).Finish() }

// Finish returns a journey played on for as long as it has orders, as if the band were
// alone in the world. A game is played through package bands.
func (e *Engine) Finish(j Journey) Journey {
	j = slices.Clone(j)
	if j.Paused() {
		j[len(j)-1] = e.Resume(j.Last()).Finish()
	}
	for len(j) < e.setup.LastDay() {
		s := e.After(j)
		idle := e.endless && len(j) > 0 && !e.Busy(&s)
		if s.Outcome != Underway || idle {
			break
		}
		j = append(j, e.Play(s))
	}
	return j
}

// TripEnds returns the last day that a trial of the plan in a state may take.
func (e *Engine) TripEnds(from *State) int {
	if e.setup.OpenEnded {
		return min(from.Day-1+TripDays, e.setup.LastDay())
	}
	return e.setup.LastDay()
}

// Run plays from a state to the end of its plan, even in an open-ended game, without building events, and
// returns the last state. It calls dusk, unless that is nil, after each day;
// the state is only lent to it. A lost party's believed position is not kept up.
func (e *Engine) Run(from State, seed int64, dusk func(*State)) State {
	return e.newRun(from.Clone(), dice.Source{Seed: seed}).toTheEnd(e.TripEnds(&from), dusk)
}

// Estimate is Run for the odds. It skips the checks that cannot change where the journey
// goes, so the party may be less tired, and the time differs by its rounding.
func (e *Engine) Estimate(from State, seed int64, dusk func(*State)) State {
	r := e.newRun(from.Clone(), dice.Source{Seed: seed})
	r.forOdds = true
	return r.toTheEnd(e.TripEnds(&from), dusk)
}

func (r *run) toTheEnd(last int, dusk func(*State)) State {
	r.endless = false
	r.once = true
	s, e := r.state, r.engine
	for s.Outcome == Underway || s.Today.Dawned {
		giveway.Step()
		today := e.script(s)
		r.source.Typed = today.typed
		r.orders.list = today.orders
		r.orders.obeyed = 0
		r.lastDay = s.Day >= last
		r.closed = false
		for !r.closed {
			r.step()
		}
		if dusk != nil {
			dusk(s)
		}
	}
	return *s
}
