package sim

import (
	"reflect"
	"slices"

	"hexcrawl/sim/event"
	"hexcrawl/sim/internal/lists"
)

// Recue starts the band's day again, with other cues and contacts.
func (b *Band) Recue(cues []Cue, contacts []event.Event) {
	if b.kept {
		return
	}
	b.day.Cues, b.contacts = cues, contacts
	b.backTo(0)
	b.now = b.marks[0].time()
}

// Contacts returns the sightings and meetings that the band has been given.
func (b *Band) Contacts() []event.Event { return b.contacts }

// Inputs returns what the band's day is computed from. It has no events.
func (b *Band) Inputs() *Day { return &b.day }

// Held returns the time at which the day was interrupted by an edit, if it was. What came
// before then stays as it was played.
func (b *Band) Held() (at event.Clock, held bool) {
	if b.kept {
		return b.now, true
	}
	held = b.day.Held != nil && b.day.Basis.Map == editedMidDay && b.marks[0].time() == b.day.Held.time()
	if !held {
		return 0, false
	}
	return b.marks[0].time(), true
}

// Keep returns the band of a day that is over, and that an edit keeps from being
// computed again. It takes no orders.
func (e *Engine) Keep(day *Day) *Band {
	b := e.newBand(*day, Mark{State: e.aligned(day.Latest)}, day.Events)
	b.run.closed, b.kept = true, true
	b.now = day.End()
	return b
}

// Kept reports whether the band came from [Engine.Keep].
func (b *Band) Kept() bool { return b.kept }

// Fresh returns the day that a state is in, with the Setup's orders from then on and
// nothing played.
func (e *Engine) Fresh(from State) Day {
	today := e.scripts[from.Day]
	if e.fair {
		today.typed = nil
	}
	return Day{
		Number: from.Day,
		Seed:   e.setup.Seed,
		Orders: lists.Filter(today.orders, func(o Order) bool { return o.Time >= from.Today.Clock }),
		Typed:  slices.Clone(today.typed),
		Dawn:   from,
	}
}

// Born starts the first day of a band that has just split from another.
func (e *Engine) Born(day Day, parent Other) *Band {
	day.Dawn.Today.Others.Parent = &parent
	return e.restart(day, e.aligned(day.Dawn))
}

// Busy reports whether a band in an open-ended game has anything to do without a word
// from the GM. Legs that may never end do not count for ever.
func (e *Engine) Busy(s *State) bool {
	endless := slices.ContainsFunc(s.Plan, func(l Stage) bool {
		return l.Repeat || l.Quarry() != "" && s.Day > e.lastOrder+TripDays
	})
	return s.Outcome == Underway && (!s.Idle() && !endless || s.Day <= e.lastOrder)
}

// OnlyScripted returns a day's orders without the GM's, but for those that set the weather.
func (e *Engine) OnlyScripted(day *Day) []Order {
	return lists.Filter(day.Orders, func(o Order) bool { return o.Do == SetWeather || e.scripted(day.Number, &o) })
}

func (e *Engine) scripted(day int, o *Order) bool {
	return slices.ContainsFunc(e.scripts[day].orders, func(s Order) bool { return reflect.DeepEqual(&s, o) })
}
