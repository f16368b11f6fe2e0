package sim

import (
	"cmp"
	"slices"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/internal/haul"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/weather"
)

var forFlight = purpose("flight", dice.D20) // whether a tired flyer stays up

// The flight says who is on the wing, how fast they go and how long they can keep it up.
type flight struct {
	*run
	today *FlightToday

	// What flyers last returned, which holds until the course forgets.
	counted  bool
	wings    []flyer
	unseated int
}

// FlightToday is what flying has taken out of the party since dawn.
type FlightToday struct {
	Strain int `toml:"strain,omitempty"` // hours flown past the day's end
}

// A flyer is a mount or a member on the wing.
type flyer struct {
	gait
	name  string
	size  rules.Size
	magic bool
	// A mount saves against its fortitude. A member, who has none, checks Constitution.
	mount     bool
	fortitude int
	load      *haul.Carrier // nil unless it slows them
}

// flyers returns who is on the wing, and how many members have no way to fly.
func (f *flight) flyers() (all []flyer, unseated int) {
	if !f.counted {
		f.count()
	}
	return f.wings, f.unseated
}

func (f *flight) count() {
	p := &f.state.Party
	all := f.wings[:0]
	seats := 0
	for i := range p.Mounts {
		m := &p.Mounts[i]
		g := f.upkeep.mountGait(m)
		if m.Present() && m.Sheet.Fly > 0 && !g.Carried {
			all = append(all, flyer{g, m.Name, m.Sheet.Size, m.Sheet.Magic, true, m.Sheet.Fortitude, nil})
			seats += m.Sheet.Riders
		}
	}
	mounts := len(all)
	for i := range p.Members {
		m := &p.Members[i]
		g := f.upkeep.gait(m)
		switch {
		case m.Dead:
		case g.Fly.Positive() && !g.Carried:
			all = append(all, flyer{gait: g, name: m.Name, size: m.Sheet.Size, magic: m.Sheet.Magic})
		default:
			seats--
		}
	}
	slices.SortStableFunc(all[mounts:], byNeedOfSeat)
	f.wings = slices.Delete(all, mounts, min(mounts+max(seats, 0), len(all)))
	f.unseated = max(-seats, 0)
	f.counted = true
}

// byNeedOfSeat puts the wounded first, and then the slowest.
func byNeedOfSeat(a, b flyer) int {
	switch {
	case a.Wounded == b.Wounded:
		return a.Fly.Compare(b.Fly)
	case a.Wounded:
		return -1
	}
	return 1
}

// overWater reports whether the flyers have nowhere to come down before the
// end of the step.
func (f *flight) overWater() bool {
	m, p := f.world.Map, f.state.Position
	return m.Water(m.Hex(p.From)) || p.Along >= m.HexSize()/2 && m.Water(m.Hex(p.To))
}

// day returns how long the leg's day of flight is.
func (f *flight) day() event.Clock { return f.leg().hours(f.rules.Air.Hours) }

// nextSave returns when the flyers must next save to go on: each hour past the day's end.
func (f *flight) nextSave() event.Clock {
	return f.marchEnds(f.day()) + event.Clock(f.today.Strain)*event.Hour
}

func (f *flight) slowest() (slowest flyer) {
	all, _ := f.flyers()
	if f.load.counts {
		return f.slowestLaden(all)
	}
	var least unit.Number
	for i, one := range all {
		speed := one.Fly
		if one.Wounded {
			speed = speed.Mul(f.rules.Air.Wounded)
		}
		if i == 0 || speed.Less(least) {
			slowest, least = one, speed
		}
	}
	return slowest
}

func (f *flight) paceIn(sky weather.Weather, sum *event.Sum) pace {
	table, slowest := &f.rules.Air, f.slowest()
	var km unit.Number
	if f.allotted() {
		km = flown(f.world.System.Allotment, slowest.Fly, sum)
	} else {
		km = sum.Times(sum.Set(slowest.Fly, "fly"), table.KmPerFly, "")
	}
	if slowest.Wounded {
		km = sum.Times(km, table.Wounded, "wounded")
	}
	km = sum.Times(km, f.world.Wind(sky.Wind).Air, sky.Wind.String())
	worst, label := unit.One, ""
	for _, c := range sky.Conditions {
		times := f.world.Condition(c).Air
		if times.Less(worst) {
			worst, label = times, c.Title()
		}
	}
	km = sum.Times(km, worst, label)
	km = f.slowedByDark(f.load.slowed(km, slowest.load, sum), sum)
	if f.allotted() {
		p := daily(f.world, km, table.Hours, sum)
		p.who, p.how = slowest.name, event.Flying
		return p
	}
	sum.In("km a day")
	return pace{rate: rate{unit.Kilometre.Times(km), event.Hours(table.Hours)}, who: slowest.name, how: event.Flying, speed: km}
}

// grounded returns why the party cannot fly now. Over water the wounded fly on.
func (f *flight) grounded(wet bool) (halted halt) {
	all, unseated := f.flyers()
	if len(all) == 0 || unseated > 0 {
		return halt{why: event.TooFewFlyers}
	}
	for i := range all {
		one := &all[i]
		tooSmall := !one.magic && f.state.Weather.Wind >= f.rules.GroundedFrom(one.size)
		switch {
		case tooSmall || !f.wind().Air.Positive():
			halted = halt{why: event.Grounded, who: one.name, wind: true}
		case one.Wounded && !wet && halted.why == "":
			halted = halt{why: event.TooHurtToFly, who: one.name}
		}
	}
	return cmp.Or(halted, f.load.halt())
}

// ditch brings down in the water a party that cannot fly on.
func (f *flight) ditch(why halt) {
	cause := event.LostFlyer
	if why.wind {
		cause = f.row(event.Winds, f.state.Weather.Wind.String())
	}
	f.fleet.wreck(event.Event{What: event.TheFlight, Cause: cause})
}

// strain makes the saves for another hour past the day's end, once one begins.
func (f *flight) strain() {
	if f.now() < f.nextSave() {
		return
	}
	for f.now() >= f.nextSave() {
		f.today.Strain++
	}
	f.course.paced = false
	all, _ := f.flyers()
	penalty := (f.today.Strain - 1) * f.rules.March.DailyPenalty
	for _, one := range all {
		if one.magic {
			continue
		}
		rolls, passed := f.save(one, penalty)
		if !passed {
			f.fleet.wreck(event.Event{Who: one.name, What: event.TheFlight, Cause: event.Exhaustion}, rolls...)
			return
		}
		f.emit(event.Event{Kind: event.FlewOn, Who: one.name}, rolls...)
	}
}

func (f *flight) save(one flyer, penalty int) (rolls []dice.Roll, passed bool) {
	if one.mount {
		roll := f.over(forFlight, one.name, dice.D20, one.fortitude-one.Checks+penalty)
		return []dice.Roll{roll}, roll.Passed()
	}
	return hindered(one.Disadvantage, func() dice.Roll { return f.under(forFlight, one.name, dice.D20, one.Con+one.Checks-penalty) })
}

// waitsOnShore reports whether the water ahead is better crossed on another day.
func (f *flight) waitsOnShore() bool {
	s, m := f.state, f.world.Map
	width := unit.Length(0)
	for at := s.Position.From; width == 0 || m.Water(m.Hex(at)); {
		side, more := f.course.planned(at, s.Progress.Via, s.Progress.Origin)
		if !more {
			break
		}
		at = m.Coord(m.Hex(at).Neighbor(side))
		width += m.HexSize()
	}
	width = width.Times(openSlowness(f.world, Sky))
	if f.course.pace().timeFor(width) <= f.marchEnds(f.day())-f.now()+slack {
		return false
	}
	return f.now() > f.marchStarts()+slack || f.paceIn(weather.Fair(), nil).timeFor(width) <= f.day()+slack
}
