package sim

import (
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/event"
	"hexcrawl/sim/rules"
)

// The orders carry out what the GM says, each at its time.
type orders struct {
	*run
	list   []Order // the day's, in order of time
	obeyed int
}

// due returns when the next order falls.
func (o *orders) due() event.Clock {
	if o.obeyed == len(o.list) {
		return never
	}
	return o.list[o.obeyed].Time
}

func (o *orders) obeyNext() {
	order := &o.list[o.obeyed]
	o.obeyed++
	switch {
	case o.state.Outcome == Joined:
	case order.Do == Split:
		o.others.split(order)
	case order.Do == Send:
		o.others.send(order)
	case o.engine.setup.CheckOrder(*order) == nil: // an edit may have taken away what it refers to
		o.carryOut(order)
	}
}

func (o *orders) carryOut(order *Order) {
	s := o.state
	switch order.Do {
	case Go:
		o.reorder(order.Legs, nil)
		s.Plan = repeating(s.Plan, order.Repeat)
	case Detour:
		o.reorder(order.Legs, o.putOff())
	case SetPace:
		o.setPace(order.Pace)
	case Delay:
		o.delay(event.Hours(order.Hours))
	case Camp:
		s.Today.Ended = true
		o.stride.reportHalt(halt{why: event.Camped})
	case DeclareLost:
		o.bearings.declareLost(order.Bearing)
	case DeclareFound:
		o.bearings.declareFound()
	case Place:
		o.place(*order.To)
	case SetWeather:
		s.Weather = order.Weather.Filled()
		o.reportWeather(nil)
	case Burst:
		o.hull.burst()
	case CheckHull:
		o.hull.ordeal(order)
	case SaveMount:
		o.march.saveMountNow(order.Who[0])
	case Buy, Sell, Hire:
		o.market.deal(order)
	case Amend:
		o.market.amend(order.Bought)
	case Meet:
		o.watch.meetNow(order.Table)
	case Happen:
		o.upkeep.happen(order.Event)
	case NoAction, Hold, Split, Send:
	}
}

// delay takes hours from the march. With nowhere left to go, they pass by the clock.
func (o *orders) delay(span event.Clock) {
	s := o.state
	if slices.ContainsFunc(s.Plan, func(l Stage) bool { return !l.Stays() }) {
		s.Delay += span
		return
	}
	s.WaitEnds = min(s.elapsed()+s.waitLeft()+span, latestWait)
	s.Today.Idle = false
}

// reorder puts ordered legs before what is kept of the plan.
func (o *orders) reorder(legs []Leg, kept []Stage) {
	s := o.state
	var plan []Stage
	for _, l := range legs {
		plan = append(plan, Stage{Leg: l})
	}
	if len(kept) == 0 {
		s.LegsDone = len(o.engine.setup.Legs)
	}
	// A change to the later legs leaves the first running. Ordered again by itself, it starts afresh.
	carriesOn := s.countingDown() && len(kept) == 0 && max(len(legs), len(s.Plan)) > 1
	setbacks := s.SetbacksIn(plan)
	if !carriesOn {
		s.Plan = nil
	}
	s.Today.Ended = false
	s.Today.Idle = false
	s.replan(append(plan, kept...))
	s.Progress.Chase = setbacks
}

// putOff returns the plan as it will start again later, from where it has got to.
func (o *orders) putOff() []Stage {
	s := o.state
	kept := slices.Clone(s.Plan)
	if len(kept) == 0 {
		return nil
	}
	if kept[0].Repeat {
		kept = append(kept, kept[0]) // for the next round, whole
		kept[0].Repeat = false
	}
	first := &kept[0]
	first.Via = first.Via[min(s.Progress.Via, len(first.Via)):]
	switch {
	case first.Hexes > 0:
		first.Hexes = max(first.Hexes-s.Progress.Hexes, 1)
	case s.Progress.WaitEnds > 0:
		first.WaitHours = unit.Fraction(int64(s.Progress.WaitEnds-s.elapsed()), int64(event.Hour)).Max(unit.FromParts(1))
	case first.Rest():
		done := unit.Fraction(int64(s.Progress.Rested), int64(o.world.DayLength()))
		first.RestDays = first.RestDays.Sub(done).Max(unit.FromParts(1))
	}
	return kept
}

func (o *orders) setPace(id rules.PaceID) {
	plan := slices.Clone(o.state.Plan)
	first := slices.IndexFunc(plan, func(s Stage) bool { return !s.Stays() })
	if first < 0 {
		return
	}
	plan[first].Pace = id
	if o.engine.setup.checkLeg(&plan[first].Leg) == nil {
		o.state.Plan = plan
		e := event.Event{Kind: event.Told, What: event.NewPace, Cause: event.Paces.Row(id.String()), Name: o.world.System.Pace(id).Title}
		if e.Name != "" {
			e.What = event.OwnPace
		}
		o.emit(e)
	}
}

func (o *orders) place(at hexmap.Coord) {
	s := o.state
	o.course.place(at)
	s.Today.Ended = false
	if s.Outcome == Stranded {
		s.Outcome = Underway
		s.Progress.Begun = false
	}
}
