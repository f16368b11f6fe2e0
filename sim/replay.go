package sim

import (
	"cmp"
	"fmt"
	"slices"

	"hexcrawl/sim/event"
)

// Replay computes a played day again from its dawn. If the map, the rules or
// the party have changed since, it cannot, and says which in words.
func (e *Engine) Replay(day *Day) (again *Day, changed string) {
	changed = e.Changed(day)
	if changed != "" {
		return day, changed
	}
	b := e.retrace(day, 0)
	if day.Paused == nil {
		return b.Finish(), ""
	}
	b.Advance(day.End(), nil)
	return b.Day(), ""
}

// Changed says in words why a day cannot be computed again, or "".
func (e *Engine) Changed(day *Day) string { return day.Basis.differs(e.basisOn(day.Number)) }

// Retrace starts a day again that has not [Engine.Changed].
func (e *Engine) Retrace(day *Day) *Band { return e.retrace(day, 0) }

// HeldUntil returns the time up to which an edit has kept the day as it was, or 0.
func (d *Day) HeldUntil() event.Clock {
	if d.Held == nil || d.Basis.Map != editedMidDay {
		return 0
	}
	return d.Held.time()
}

// retrace starts a day again as it was played: from its hold, if that is not
// after a time, and else from its dawn.
func (e *Engine) retrace(day *Day, t event.Clock) *Band {
	if day.Held == nil || t < day.Held.time() || day.Basis.Map != editedMidDay {
		return e.newBand(*day, Mark{State: e.aligned(day.Dawn)}, nil)
	}
	from := *day.Held
	from.State = e.aligned(from.State)
	from.State.Today.Dawned = true
	return e.newBand(*day, from, day.Events[:min(from.Events, len(day.Events))])
}

// Redo starts a day again from a dawn, on the Setup as it is now, with the seed,
// the orders and the typed dice that the day had.
func (e *Engine) Redo(day Day, dawn State) *Band {
	day.Dawn = e.Adopt(dawn)
	return e.restart(day, day.Dawn)
}

// restart plays a day from a state, on the Setup as it is now.
func (e *Engine) restart(day Day, from State) *Band {
	day.Held = nil
	day.Basis = e.basisOn(day.Number)
	day.Last = day.Number >= e.setup.LastDay()
	return e.newBand(day, Mark{State: from}, nil)
}

// playedOn returns the basis and the legs on which the latest part of a day was played.
func (d *Day) playedOn() (basis Basis, legs string) {
	if d.Held == nil || d.Basis.Map != editedMidDay {
		return d.Basis, d.Dawn.LegsPrint
	}
	return d.Held.Basis, d.Held.State.LegsPrint
}

// Edited reports whether the Setup is not the one that a day was last played on.
func (e *Engine) Edited(day *Day) bool {
	basis, legs := day.playedOn()
	return basis.edit(e.basisOn(day.Number)) != "" || legs != e.legsPrint()
}

// retraces reports whether a day is sure to come out the same again, up to a time.
func (e *Engine) retraces(day *Day, t event.Clock) bool {
	basis, _ := day.playedOn()
	beforeHold := day.Basis.Map == editedMidDay && day.Held != nil && t < day.Held.time()
	return basis == e.basisOn(day.Number) && !beforeHold
}

// Resume returns the band of a paused day, at its pause.
func (e *Engine) Resume(day *Day) *Band {
	b, _ := e.TakeUp(day, day.End()) // a pause holds all that is needed
	return b
}

// TakeUp returns the band at a time of a played day, to play on from there on the
// Setup as it is now. What happened before that time stays as it was. It fails if
// the day no longer comes out as it did, so that the state at that time is unknown.
func (e *Engine) TakeUp(day *Day, t event.Clock) (*Band, error) {
	var b *Band
	switch {
	case e.retraces(day, t) && !e.Edited(day):
		b = e.retrace(day, t)
	case t <= day.Dawn.Today.Clock && day.Dawn.Today.Others.Parent == nil:
		b = e.Redo(*day, day.Dawn)
	case day.Paused != nil && t >= day.End():
		past := day.Events[:min(day.Paused.Events, len(day.Events))]
		b = e.hold(*day, *day.Paused, past)
	default:
		recalled := e.recall(day, t)
		if recalled == nil {
			why := cmp.Or(day.Basis.differs(e.basisOn(day.Number)), "the scenario has been edited since")
			return nil, fmt.Errorf("day %d cannot be changed from here, as %s: play on to the next dawn, or go back to this one", day.Number, why)
		}
		b = e.holdRecalled(day, recalled)
	}
	b.Advance(t, nil)
	return b, nil
}

// hold returns a band that keeps the events before a mark, and plays on from it.
func (e *Engine) hold(day Day, at Mark, past []event.Event) *Band {
	kept := slices.Clone(past)
	for i := range kept {
		kept[i] = kept[i].CutAt(at.time())
	}
	at.State = e.Adopt(at.State)
	at.Basis = e.basisOn(day.Number)
	at.Events = len(kept)
	day.Held = &at
	day.Basis = Basis{Map: editedMidDay}
	day.Last = day.Number >= e.setup.LastDay()
	return e.newBand(day, at, kept)
}

// holdRecalled is hold, at the time of a band that has recalled the day.
func (e *Engine) holdRecalled(day *Day, recalled *Band) *Band {
	t := recalled.now
	at, _ := recalled.pause()
	at.State.Weather = day.WeatherAt(t - 1)
	past := slices.DeleteFunc(slices.Clone(day.Events), func(e event.Event) bool { return e.Time >= t })
	// What came with reaching a hex at this very time is not played again.
	for _, e := range recalled.run.events[:min(at.Events, len(recalled.run.events))] {
		if e.Time == t {
			past = append(past, e)
		}
	}
	return e.hold(*day, *at, past)
}

// recall computes a day again up to a time, on a Setup that has changed. It
// returns nil if the party did not then do and suffer the same.
func (e *Engine) recall(day *Day, t event.Clock) *Band {
	b := e.retrace(day, t)
	if !e.fits(b.run.state) {
		return nil
	}
	b.Advance(t, nil)
	if b.now < t || !slices.Equal(factsOf(day.Events, t), factsOf(b.run.events, t)) {
		return nil
	}
	return b
}

// fits reports whether the Setup has a place for a state, and for its plan.
func (e *Engine) fits(s *State) bool {
	broken := func(l Stage) bool { return e.owning(s).setup.checkLeg(&l.Leg) != nil }
	return e.CheckState(*s) == nil && !slices.ContainsFunc(s.Plan, broken)
}

// A fact is what an event did to the party, without its words or arithmetic.
type fact struct {
	kind        event.Kind
	time, until event.Clock
	amount      int64
	move        event.Move
}

// asides are the kinds of event that do nothing to the party by themselves.
var asides = []event.Kind{event.Weather, event.Note, event.Deadline, event.Paced, event.Passed,
	event.Quiet, event.Encounter, event.KeptCourse, event.Overloaded,
	event.Sighted, event.LostSight, event.MetBand, event.Copied}

// factsOf returns the facts of the events before a time.
func factsOf(events []event.Event, t event.Clock) (facts []fact) {
	for _, e := range events {
		if e.Time >= t || slices.Contains(asides, e.Kind) {
			continue
		}
		e = e.CutAt(t)
		f := fact{kind: e.Kind, time: e.Time, until: e.Until}
		if e.Kind == event.Hurt || e.Kind == event.Suffered || e.Kind == event.Healed {
			f.amount = e.Amount.Parts()
		}
		if e.Move != nil {
			f.move = event.Move{From: e.Move.From, To: e.Move.To, Start: e.Move.Start, End: e.Move.End}
		}
		facts = append(facts, f)
	}
	return facts
}

// StateAt returns the state at a time of a played day, once all that falls then
// has happened. If the day no longer comes out as it did, it is the latest state
// that was kept, moved to where the party was.
func (e *Engine) StateAt(day *Day, t event.Clock) State {
	if t >= day.End() {
		return e.aligned(day.Latest)
	}
	var b *Band
	if e.retraces(day, t) {
		b = e.retrace(day, t)
		b.Advance(t, nil)
	} else {
		b = e.recall(day, t)
	}
	if b == nil {
		return e.pieceTogether(day, t)
	}
	_, s := b.pause()
	if !e.retraces(day, t) {
		e.locate(&s, day, t)
	}
	return s
}

// StateAfter is StateAt, had only so many of the day's orders been given.
func (e *Engine) StateAfter(day *Day, t event.Clock, orders int) State {
	earlier := *day
	earlier.Orders = day.Orders[:orders]
	b := e.recall(&earlier, t)
	if b == nil {
		return e.StateAt(day, t)
	}
	_, s := b.pause()
	return s
}

func (e *Engine) pieceTogether(day *Day, t event.Clock) State {
	s := *e.retrace(day, t).run.state
	s.Today.Dawned = true
	s.Today.Clock = t
	e.locate(&s, day, t)
	return s
}

// locate sets a state's weather and whereabouts to what a day's events say of a time.
func (e *Engine) locate(s *State, day *Day, t event.Clock) {
	m := e.world.Map
	position, believed, by := day.Dawn.Position, day.Dawn.Believed(), day.Dawn.By
	lost := day.Dawn.Lost != nil
	for i := 0; i < len(day.Events) && day.Events[i].Time <= t; i++ {
		ev := &day.Events[i]
		switch {
		case ev.Kind == event.GotLost || ev.Kind == event.Found:
			lost = ev.Kind == event.GotLost
		case ev.Kind == event.SetOut:
			by = ev.By
		case ev.Kind == event.Believed:
			believed = during(ev, t, m.HexSize())
		case ev.Move != nil:
			position = during(ev, t, m.HexSize())
		}
		if !lost {
			believed = position
		}
	}
	s.Weather = day.WeatherAt(t)
	s.Position = position
	s.By = by
	if !lost {
		s.Lost = nil
		return
	}
	s.Lost = cmp.Or(s.Lost, &Lost{From: position.To, Origin: believed.To})
	s.Lost.Believed = believed
}
