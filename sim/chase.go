package sim

import (
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/path"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
)

var forTrack = purpose("track", dice.D20) // whether pursuers keep the trail

// The chase steers a band that goes after another.
type chase struct {
	*run
	way    way
	finder *finder // for that way
}

// ChaseProgress is how far a pursuit has got.
type ChaseProgress struct {
	Under  bool          `toml:"chasing,omitempty,format2"` // the pursuit has begun
	Aim    *hexmap.Coord `toml:"aim,omitempty,format2"`     // the hex that the route leads to
	Failed int           `toml:"failed,omitempty,format2"`  // days in a row without the trail
	Barred int           `toml:"barred,omitempty,format2"`  // days in a row without a way to the quarry
}

// Pursuing reports whether meeting its quarry would end the band's leg.
func (s *State) Pursuing() bool { return s.goingOn() && s.Progress.Chase.Under }

// SetbacksIn returns what a new plan keeps of the pursuit under way: its bad days in a
// row, if it begins by going after the same quarry.
func (s *State) SetbacksIn(plan []Stage) ChaseProgress {
	if len(plan) == 0 || len(s.Plan) == 0 || !names.Same(plan[0].Quarry(), s.Plan[0].Quarry()) {
		return ChaseProgress{}
	}
	return ChaseProgress{Failed: s.Progress.Chase.Failed, Barred: s.Progress.Chase.Barred}
}

func (c *chase) ask() Cue {
	l := c.leg()
	return c.others.ask(Question{Quarry: l.Quarry(), ByTrail: l.ByTrail})
}

// atOnce begins a pursuit, which is over if the quarry is here or is no more. It reports
// whether there was one to begin.
func (c *chase) atOnce() bool {
	s := c.state
	if !s.goingOn() || s.Progress.Chase.Under || c.leg().Quarry() == "" {
		return false
	}
	if s.Delay > 0 || s.waitLeft() > 0 || c.others.stalled() {
		return false
	}
	s.Progress.Chase.Under = true
	c.settles(c.ask())
	return true
}

// settles ends the leg if an answer calls for that, and reports whether it did.
func (c *chase) settles(answer Cue) bool {
	switch {
	case answer.Kind == Together:
		c.finish(answer.Other)
	case answer.Kind == NoQuarry && c.leg().ByTrail:
		c.giveUp(answer.Other, event.TrailEnds)
	case answer.Kind == NoQuarry:
		c.giveUp(answer.Other, event.NoQuarry)
	default:
		return false
	}
	return true
}

// finish ends a leg that has reached its quarry.
func (c *chase) finish(quarry Other) {
	if c.leg().Join != "" {
		c.others.join(quarry)
		return
	}
	c.emit(quarry.Event(event.Caught))
	c.course.nextLeg()
}

func (c *chase) giveUp(quarry Other, why event.ID) {
	e := quarry.Event(event.GaveUp)
	e.What = why
	c.emit(e)
	c.course.nextLeg()
}

// setOut reports a leg that has been made ready, and turns round a band whose quarry is behind it.
func (c *chase) setOut() {
	s, l := c.state, c.leg()
	answer := c.ask()
	c.stride.forgetReports()
	e := answer.Other.Event(event.Pursues)
	e.By = s.By
	switch {
	case l.ByTrail:
		e.What = event.OnTheTrail
	case l.Join != "":
		e.What = event.ToJoin
	}
	c.emit(e)
	if answer.Kind != MakeFor {
		return
	}
	s.Progress.Chase.Aim = new(answer.At.At())
	if s.Position.Along > 0 {
		c.face(answer.At)
	}
}

// face turns round a band in mid-step, if that is the shorter way to a point.
func (c *chase) face(target Position) {
	m, own := c.world.Map, c.state.Position
	if target.Along > 0 && target.From == own.To && target.To == own.From {
		target = target.reversed(m.HexSize())
	}
	sameStep := target.From == own.From && target.To == own.To
	switch {
	case !sameStep:
		c.course.turnToward(func(from hexmap.Hex) path.Cost { return c.route(from, m.Hex(target.At())).cost })
	case target.Along < own.Along && c.state.Lost == nil:
		c.course.turnRound()
	}
}

// track makes the day's check to follow a trail, and reports whether one was due.
func (c *chase) track() bool {
	s, l := c.state, c.leg()
	if !l.ByTrail || c.others.today.Tracked {
		return false
	}
	c.others.today.Tracked = true
	trail := c.others.ask(Question{Quarry: l.Quarry(), ByTrail: true, Scent: true})
	law, sum := &c.rules.Pursuit, c.sum()
	who, bonus := c.upkeep.care().Keenest(law.Skill, nil)
	target := sum.Set(unit.Whole(law.Target), "a trail")
	target = sum.Add(target, unit.Whole(trail.Age*law.PerDay), "its age")
	target = sum.Add(target, unit.Whole(trail.WetDays*law.PerWetDay), "wet days")
	target = sum.Add(target, unit.Whole(-bonus), who+"'s Wisdom and "+law.Skill.Title())
	sum.In("or more")
	roll := c.over(forTrack, "", dice.D20, target.Floor())
	e := trail.Other.Event(event.Tracked)
	e.Text, e.Sum = who, sum
	c.emit(e, roll)
	if roll.Passed() {
		s.Progress.Chase.Failed = 0
		return true
	}
	s.Progress.Chase.Failed++
	s.Delay += scale(c.world.DayLength(), law.Delay.Parts(), oneParts)
	if s.Progress.Chase.Failed >= law.Failures {
		c.giveUp(trail.Other, event.TrailLost)
	}
	return true
}
