package sim

import (
	"cmp"
	"slices"

	"hexcrawl/sim/dice"
)

// A script is what a Setup has ready for one day. The engine sorts them out
// once, so that a day costs the same however many others have something.
type script struct {
	typed  []dice.Typed
	orders []Order // with the events, in order of time
}

func scripts(s *Setup) map[int]script {
	days := map[int]script{}
	addOrder := func(o Order) {
		day := days[o.Day]
		day.orders = append(day.orders, o)
		days[o.Day] = day
	}
	for _, t := range s.Rolls {
		day := days[t.Day]
		day.typed = append(day.typed, t)
		days[t.Day] = day
	}
	for _, o := range s.Orders {
		addOrder(o)
	}
	for i, e := range s.Events {
		addOrder(Order{Day: e.Day, Time: e.Time, Do: Happen, Event: &s.Events[i]})
	}
	for _, day := range days {
		slices.SortStableFunc(day.orders, byTime)
	}
	return days
}

func byTime(a, b Order) int { return cmp.Compare(a.Time, b.Time) }

// script returns what is left of the script for a state's day, which must not be
// changed. An itinerary has no typed dice.
func (e *Engine) script(from *State) script {
	s := e.scripts[from.Day]
	for from.Today.Dawned && len(s.orders) > 0 && s.orders[0].Time <= from.Today.Clock {
		s.orders = s.orders[1:]
	}
	if e.fair {
		s.typed = nil
	}
	return s
}

// Scripted returns how many of a day's orders come from the Setup.
func (e *Engine) Scripted(day int) int { return len(e.scripts[day].orders) }

// anyHappens reports whether any script has something befall the party.
func anyHappens(days map[int]script) bool {
	for _, day := range days {
		if slices.ContainsFunc(day.orders, func(o Order) bool { return o.Event != nil }) {
			return true
		}
	}
	return false
}
