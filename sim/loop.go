package sim

import (
	"hexcrawl/sim/event"
)

// lastInstant is when a night ends, so that what it brings falls on its own day.
const lastInstant = event.FullDay - 1

// step does the next thing of the day, which takes it on by at most half a hex
// or one wait. The day is the list under "A day" in docs/reference/rules.md.
func (r *run) step() {
	if !r.journalled {
		r.doNext()
		return
	}
	before, told := r.watch.post(), r.others.toldUntil()
	r.doNext()
	r.watch.catchUp(before)
	r.others.catchUp(told)
}

func (r *run) doNext() {
	today := &r.state.Today
	switch {
	case today.Others.Parent != nil:
		r.others.form()
	case !today.Dawned:
		r.dawn()
	case !today.Night:
		r.daylight()
	default:
		r.night()
	}
	if today.Asleep && r.state.Outcome == Underway {
		today.Asleep = false
	}
	if r.endless && r.state.Outcome != Underway {
		r.outlive()
	}
}

// dawn brings the weather, the calendar's notes and the day's plans for food.
func (r *run) dawn() {
	s := r.state
	s.Today.Dawned = true
	s.Today.Asleep = r.dormant && s.Outcome != Underway
	if !s.Today.Asleep && (s.Outcome == Arrived || s.Outcome == OutOfTime) {
		s.Outcome = Underway
	}
	r.course.forgetDay()
	r.rollWeather()
	r.others.noteFirstSky()
	if s.Today.Asleep {
		return
	}
	r.readNotes()
	r.market.atDawn()
	r.upkeep.atDawn()
}

// daylight obeys what is due, or else travels or rests. With nothing left to do
// before dusk, it waits for that.
func (r *run) daylight() {
	due := r.due()
	if due <= r.now() && due < r.duskFalls() {
		r.course.noteArrival() // what has been reached stays so, whatever is ordered now
		r.obey()
		return
	}
	if r.followPlan(min(max(due, r.now()), r.limit)) {
		return
	}
	dusk := r.duskFalls()
	if due < dusk {
		r.waitUntil(due)
		return
	}
	if r.waitUntil(dusk) {
		r.dusk()
	}
}

// dusk makes the checks that end a day's travel.
func (r *run) dusk() {
	r.state.Today.Night = true
	if r.absent() {
		return
	}
	r.stride.reportTally()
	r.hull.atDusk()   // the hull check, and leeway
	r.march.atDusk()  // the checks for a forced march, and for pressed mounts
	r.trials.atDusk() // the game's own, for how the day was spent
	r.upkeep.atDusk() // food, water and healing
}

// night obeys what falls due before dawn, and then ends the day.
func (r *run) night() {
	s, due := r.state, r.due()
	switch {
	case due <= r.now():
		r.obey()
	case s.goingOn() && r.leg().Wait() && s.waitLeft() == 0:
		r.stay.wait()
	case r.chase.atOnce():
	case r.stay.reportIdle():
	case due <= event.FullDay:
		r.waitUntil(due)
	case r.active() && r.now() < lastInstant:
		r.waitUntil(lastInstant)
	case r.others.lastContact() > r.now():
		r.waitUntil(r.others.lastContact())
	case r.absent():
		r.close()
	default:
		r.upkeep.atNight()
		r.close()
	}
}

// absent reports whether the day does not tell on the band.
func (r *run) absent() bool { return r.state.Today.Asleep || r.state.Outcome == Joined }

// outlive lets an open-ended game go on after a wreck or a dead end, with no plan.
func (r *run) outlive() {
	s := r.state
	switch {
	case s.Outcome != Wrecked && s.Outcome != Stranded:
		return
	case s.Party.Perished():
		s.Outcome = Perished
		return
	case s.Outcome == Wrecked:
		s.By = Foot
	}
	r.orders.reorder(nil, nil)
	r.course.forget()
}

// active reports whether time still passes for the party.
func (r *run) active() bool { return r.state.Outcome == Underway && (r.endless || !r.state.Idle()) }

// close settles the outcome and makes the state that of the next dawn.
func (r *run) close() {
	s := r.state
	if s.Outcome == Underway {
		s.Outcome = s.standing(r.lastDay, r.endless)
	}
	r.others.atClose()
	if s.Outcome != Underway && !s.Today.Asleep {
		r.emit(event.Event{Kind: event.Ended, What: r.row(event.Outcomes, s.Outcome.String())})
	}
	s.Position = s.Position.Settled()
	if s.WaitEnds <= s.elapsed() {
		s.WaitEnds = 0
	}
	s.Day++
	var fresh Today
	if !r.journalled {
		fresh.Rolls = s.Today.Rolls[:0]
		fresh.March.Pressed = s.Today.March.Pressed[:0]
	}
	s.Today = fresh
	r.closed = true
}

// due returns when the next order, meeting or change in the party falls.
func (r *run) due() event.Clock {
	due := min(r.orders.due(), r.watch.due(), r.trials.due(), r.upkeep.due(), r.moon.due())
	if r.absent() {
		due = r.orders.due()
	}
	due = min(due, r.others.due())
	wait := r.state.waitLeft()
	if wait > 0 && r.state.Outcome == Underway {
		due = min(due, r.now()+wait)
	}
	return due
}

// obey carries out whatever is due by now.
func (r *run) obey() {
	if !r.absent() {
		r.upkeep.tick()
		r.moon.rise()
		r.watch.face()
		r.trials.face()
	}
	r.others.heed()
	for r.orders.due() <= r.now() {
		r.orders.obeyNext()
		r.course.forget()
		r.upkeep.tick()
		r.others.heed()
	}
}

// duskFalls returns when the day's travel is over, for the leg under way.
func (r *run) duskFalls() event.Clock {
	if !r.state.goingOn() || r.leg().Stays() {
		return r.world.DayLength()
	}
	return max(r.world.DayLength(), r.course.mode().until(r))
}

// mayPassTime reports whether the clock can go on, and pauses the run if not.
func (r *run) mayPassTime() bool {
	r.paused = r.now() >= r.limit
	return !r.paused
}

// waitUntil lets time pass, and reports whether it got there before the limit.
func (r *run) waitUntil(t event.Clock) bool {
	if t > r.now() && r.mayPassTime() {
		until := min(t, r.limit)
		if r.state.waitLeft() > 0 && r.state.Outcome == Underway {
			r.emit(event.Event{Kind: event.Waited, Until: until})
		}
		r.state.Today.Clock = until
	}
	return r.now() >= t
}

// followPlan does the next piece of the plan, stopping at a time if it gets that
// far. It reports whether there was anything to do.
func (r *run) followPlan(stop event.Clock) bool {
	s := r.state
	switch {
	case s.Outcome != Underway || s.waitLeft() > 0:
		return false
	case len(s.Plan) == 0:
		return r.endless && r.stay.idle(stop)
	case r.others.stalled():
		return false
	case r.chase.atOnce():
		return true
	case r.leg().Wait():
		r.stay.wait()
		return true
	case r.trials.restDue() && !r.leg().Rest() && (r.leg().Stays() || !r.course.arrived()):
		return r.stay.restOut(stop)
	case r.leg().Search:
		return r.stay.inMarchingHours(stop, r.stay.search)
	case r.leg().Hunt:
		return r.stay.inMarchingHours(stop, r.stay.hunt)
	case r.leg().Rest():
		return r.stay.rest(stop)
	case r.course.arrived():
		r.course.finishLeg()
		return true
	}
	until := r.course.mode().until(r)
	switch {
	case s.Today.Ended || r.now()+slack >= until:
		return false
	case r.now() < r.marchStarts():
		r.stride.lieUp(min(stop, r.marchStarts()))
		return true
	case s.Delay > 0:
		r.stride.sitOutDelay(min(stop, until))
		return true
	case !s.Progress.Begun:
		r.course.beginLeg()
		return true
	case r.chase.track():
		return true
	}
	return r.stride.travel(min(stop, until))
}

func (r *run) readNotes() {
	if !r.journalled {
		return
	}
	for _, n := range r.world.Notes(r.state.Day) {
		kind := event.Note
		if n.Deadline {
			kind = event.Deadline
		}
		r.emit(event.Event{Kind: kind, Text: n.Text, Secret: n.Secret})
	}
}
