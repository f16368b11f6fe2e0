package sim

import (
	"slices"

	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/internal/lists"
)

// A Walk is a band's day, taken a step at a time among others to learn its cues.
type Walk struct {
	engine *Engine
	run    *run
	day    dayInputs // what it is computed from
	from   Mark      // where it starts again
}

// dayInputs is what a run needs of a Day, which is too large to make for every trial.
type dayInputs struct {
	Seed          int64
	Orders        []Order
	Typed         []dice.Typed
	Cues          []Cue
	Last, Dormant bool
}

func (d *Day) inputs() dayInputs {
	return dayInputs{d.Seed, d.Orders, d.Typed, d.Cues, d.Last, d.Dormant}
}

// Walk returns one of the band's day, from where its play began. It keeps the cues
// that a function says to.
func (b *Band) Walk(guide Guide, keep func(Cue) bool) *Walk {
	w := &Walk{engine: b.engine, day: b.day.inputs(), from: b.marks[0]}
	w.day.Cues = lists.Filter(b.day.Cues, keep)
	// A band that splits off takes its belief of where it is, which only a journal keeps up.
	w.start(guide, slices.ContainsFunc(b.day.Orders, func(o Order) bool { return o.Do == Split }))
	w.run.closed = b.kept
	return w
}

// Trial returns a walk of the day that a state is in, under the Setup's own orders and
// other dice. It treats the plan as a trip, even in an open-ended game.
func (e *Engine) Trial(from State, seed int64, lastDay int, guide Guide) *Walk {
	w := &Walk{engine: e.Trip(), day: dayInputs{Seed: seed}, from: Mark{State: from}}
	w.script(&w.from.State, lastDay)
	w.start(guide, false)
	return w
}

func (w *Walk) script(s *State, lastDay int) {
	today := w.engine.script(s)
	w.day.Orders, w.day.Typed = today.orders, today.typed
	w.day.Last = s.Day >= lastDay
	w.day.Dormant = s.Outcome != Underway
}

func (w *Walk) start(guide Guide, journalled bool) {
	w.run = w.engine.newRun(w.from.State.Clone(), dice.Source{Seed: w.day.Seed})
	w.run.journalled = journalled
	w.run.once = false
	w.run.others.guide = guide
	w.run.orders.obeyed = w.from.Orders
	w.run.take(w.day)
}

// take gives a run what its day is computed from.
func (r *run) take(day dayInputs) {
	r.source.Typed = day.Typed
	r.lastDay = day.Last
	r.dormant = day.Dormant
	r.orders.list = day.Orders
	r.others.cues = day.Cues
}

// NextDay goes on from a trial's day that is over. Unless it is told that it may have to
// start that day again, it does not keep what that would take.
func (w *Walk) NextDay(lastDay int, mayRestart bool) {
	r := w.run
	if mayRestart {
		w.from.State = r.state.Clone()
	}
	w.script(r.state, lastDay)
	w.day.Cues = r.others.cues[:0]
	r.take(w.day)
	r.orders.obeyed = 0
	r.closed = false
}

// SitOut ends a trial's day before it begins, for a band that is already at the next dawn.
func (w *Walk) SitOut() { w.run.closed = true }

// Step does the next thing of the day.
func (w *Walk) Step() { w.run.step() }

// Over reports whether the day is.
func (w *Walk) Over() bool { return w.run.closed }

// State returns the band as it is now, which is only lent.
func (w *Walk) State() *State { return w.run.state }

// Orders returns the day's.
func (w *Walk) Orders() []Order { return w.day.Orders }

// Cues returns those that the day has had so far.
func (w *Walk) Cues() []Cue { return w.run.others.cues }

// HasCueBy reports whether a timed cue that is due by some time has yet to be heeded.
func (w *Walk) HasCueBy(t event.Clock) bool { return w.run.others.due() <= t }

// TakeBorn returns the bands that have split off since it was last called.
func (w *Walk) TakeBorn() (born []State) {
	born, w.run.others.born = w.run.others.born, nil
	return born
}

// TakeSent is TakeBorn, for those who have gone over to other bands.
func (w *Walk) TakeSent() (sent []Transfer) {
	sent, w.run.others.sent = w.run.others.sent, nil
	return sent
}

// Interrupt adds a timed cue, in the place of any that is [Cue.Like] it,
// and starts the day again so that it can be heeded.
func (w *Walk) Interrupt(c Cue) {
	// What came later than this has to come again.
	cues := lists.Filter(w.Cues(), func(old Cue) bool { return old.Time <= c.Time && !old.Like(&c) })
	place := slices.IndexFunc(cues, func(old Cue) bool {
		return old.timed() && (old.Time > c.Time || old.Time == c.Time && old.Orders > c.Orders)
	})
	if place < 0 {
		place = len(cues)
	}
	w.Restart(slices.Insert(cues, place, c))
}

// Restart starts the day again with other cues.
func (w *Walk) Restart(cues []Cue) {
	w.day.Cues = slices.Clip(cues)
	w.start(w.run.others.guide, w.run.journalled)
}
