package sim

import (
	"slices"

	"hexcrawl/sim/dice"
	"hexcrawl/sim/weather"
)

// Begin starts the day that a state is in, under the Setup's own orders, events and
// typed dice. It does so even if the journey is over, so that the GM has a day in
// which to give new orders.
func (e *Engine) Begin(from State) *Band {
	today := e.script(&from)
	day := Day{Number: from.Day, Seed: e.setup.Seed, Last: from.Day >= e.setup.DayLimit, Basis: e.basisOn(from.Day),
		Orders: slices.Clone(today.orders), Typed: slices.Clone(today.typed), Dawn: from}
	return e.newBand(day, Mark{State: e.aligned(from)}, nil)
}

// Play computes the day that a state is in, to its end.
func (e *Engine) Play(from State) *Day { return e.Begin(from).Finish() }

// Next returns the day that follows a journey, or its last one finished if that is paused.
func (e *Engine) Next(j Journey) *Day {
	if j.Paused() {
		return e.Resume(j.Last()).Finish()
	}
	return e.Play(e.After(j))
}

// GoesOn reports whether a journey has more to be played.
func (e *Engine) GoesOn(j Journey) bool { return j.Paused() || e.After(j).Outcome == Underway }

// Finish returns a journey played on to its end.
func (e *Engine) Finish(j Journey) Journey {
	j = slices.Clone(j)
	if j.Paused() {
		j[len(j)-1] = e.Next(j)
	}
	for s := e.After(j); s.Outcome == Underway; s = j.Last().Latest {
		j = append(j, e.Play(s))
	}
	return j
}

// Run plays from a state to the journey's end without building events, and
// returns the last state. It calls dusk, unless that is nil, after each day;
// the state is only lent to it. A lost party's believed position is not kept up.
func (e *Engine) Run(from State, seed int64, dusk func(*State)) State {
	r := e.newRun(from.Clone(), dice.Source{Seed: seed})
	s := r.state
	for s.Outcome == Underway || s.Today.Dawned {
		today := e.script(s)
		r.source.Typed = today.typed
		r.orders.list = today.orders
		r.orders.obeyed = 0
		r.lastDay = s.Day >= e.setup.DayLimit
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

// Forecast returns the weather of n days, from the one that a state is in.
func (e *Engine) Forecast(from State, n int) []weather.Weather {
	days := make([]weather.Weather, n)
	sky := from.Weather
	for i := range days {
		if i > 0 || !from.Today.Dawned {
			s := State{Day: from.Day + i, Weather: sky}
			r := e.newRun(s, dice.Source{Seed: e.setup.Seed, Typed: e.script(&s).typed})
			r.rollWeather()
			sky = r.state.Weather
		}
		days[i] = sky
	}
	return days
}
