package sim

import (
	"fmt"
	"slices"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/event"
	"hexcrawl/sim/internal/haul"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// The load is what the band carries, and who has which part of it.
type load struct {
	*run
	counts   bool           // someone's sheet gives one
	carriers []haul.Carrier // as last shared out
	moving   []walker       // room to work in
	spare    unit.Number    // what each member could then have taken on, with nobody slowed

	// What is left behind, when trying what that would gain.
	shedOwn    map[string]unit.Number
	shedCommon unit.Number
}

// slowest shares the load among those on their own feet or wings, and returns who is
// then the slowest. All others ride, on the mounts or in the vehicle.
func (l *load) slowest(moving []walker, drawn bool) walker {
	l.carriers, l.spare = l.carriers[:0], unit.Number{}
	if len(moving) == 0 {
		return walker{}
	}
	common := l.weight(l.state.Party.Stock)
	if drawn {
		moving = []walker{slices.MinFunc(moving, func(a, b walker) int { return a.speed().Compare(b.speed()) })}
		l.carriers = append(l.carriers, l.vehicle(moving[0]))
	} else {
		for _, w := range moving {
			l.carriers = append(l.carriers, l.carrier(w))
		}
		common = common.Add(l.seatRiders())
	}
	for i := range l.carriers {
		c := &l.carriers[i]
		c.Own = c.Own.Sub(l.shedOwn[c.Name])
	}
	haul.Share(l.carriers, common.Sub(l.shedCommon))
	if l.forOdds && l.by() == Foot {
		l.spare = haul.Spare(l.carriers)
	}
	i := haul.Slowest(l.carriers)
	w := moving[i]
	if l.carriers[i].Burden() != nil {
		c := l.carriers[i]
		w.base = w.base.Sub(c.Base).Add(c.Lessened())
		w.load = &c
	}
	return w
}

// bears reports whether the pace is sure to stay as it is, now that every member has so
// many more levels of exhaustion.
func (l *load) bears(levels int) bool {
	l.spare = l.spare.Sub(l.rules.Load.Fatigue.Times(max(levels, 0)))
	return !l.counts || l.spare.Positive()
}

// slowestLaden is slowest, for those on the wing.
func (f *flight) slowestLaden(all []flyer) (slowest flyer) {
	var moving []walker
	for _, one := range all {
		w := walker{name: one.name, base: one.Fly, times: unit.One}
		if one.Wounded {
			w.times = f.rules.Air.Wounded
		}
		moving = append(moving, w)
	}
	w := f.load.slowest(moving, false)
	for _, one := range all {
		if one.name == w.name {
			slowest = one
		}
	}
	slowest.Fly, slowest.load = w.base, w.load
	return slowest
}

// weight returns what some supplies and coins weigh.
func (l *load) weight(s party.Stock) unit.Number {
	table := &l.rules.Load
	return s.FoodLb.Mul(table.Food).Add(s.WaterPints.Mul(table.Water)).Add(s.Coins.Mul(table.Coin))
}

func (l *load) units(lb unit.Number) unit.Number { return lb.Mul(l.rules.Load.PerLb) }

// base returns the speed that a burden works on. Where a game has everyone walk alike,
// a horse at half speed is slower than any member.
func (l *load) base(w walker) unit.Number {
	if l.world.System.Speed == rules.NoSpeed && TraitsOf(l.state.By).Medium != Sky {
		return w.base.Min(unit.One)
	}
	return w.base
}

// carrier returns a member or a mount with its own gear.
func (l *load) carrier(w walker) haul.Carrier {
	table := &l.rules.Load
	c := haul.Carrier{Name: w.name, Base: l.base(w), Pace: w.times}
	member := l.state.Party.Member(w.name)
	if member.Sheet != nil {
		c.Own = l.units(member.Sheet.GearLb()).Add(table.Fatigue.Times(member.Exhaustion))
		c.Burdens = table.Member
		c.Str = member.Sheet.Str
		return c
	}
	mount := l.state.Party.Mount(w.name).Sheet
	carries := table.MountLb[mount.Size]
	if mount.CarriesLb > 0 {
		carries = unit.Whole(mount.CarriesLb)
	}
	c.Own = l.units(mount.GearLb())
	c.Burdens = table.Beast
	c.Carries = l.units(carries)
	return c
}

// alone returns a member's speed under their own gear, by which seats are given out.
func (l *load) alone(w walker) unit.Number {
	if !l.counts {
		return w.base
	}
	w.times = unit.One
	c := l.carrier(w)
	c.Weigh()
	return c.Speed()
}

// vehicle returns the wagon or sled behind a team, with everyone's gear in it.
func (l *load) vehicle(team walker) haul.Carrier {
	table, kind := &l.rules.Load, rules.VesselID(l.by())
	c := haul.Carrier{Name: "the " + kind.Title(), Base: l.base(team), Pace: team.times, Carries: l.units(table.VehicleLb[kind])}
	if c.Carries.Positive() {
		c.Burdens = table.Beast
	}
	for _, m := range l.state.Party.Members {
		if !m.Dead {
			c.Own = c.Own.Add(l.units(m.Sheet.GearLb()))
		}
	}
	for _, m := range l.state.Party.Mounts {
		if m.Present() {
			c.Own = c.Own.Add(l.units(m.Sheet.GearLb()))
		}
	}
	return c
}

// seatRiders puts each member who is no carrier on the mount with most room, the
// heaviest first. It returns the gear of those who find no seat, which others take up.
func (l *load) seatRiders() (spare unit.Number) {
	var riders []*party.MemberState
	for i := range l.state.Party.Members {
		m := &l.state.Party.Members[i]
		if !m.Dead && !l.carries(m.Name) {
			riders = append(riders, m)
		}
	}
	if len(riders) == 0 {
		return spare
	}
	slices.SortStableFunc(riders, func(a, b *party.MemberState) int { return b.Sheet.GearLb().Compare(a.Sheet.GearLb()) })
	taken := map[*haul.Carrier]int{}
	for _, m := range riders {
		mount := l.roomiest(taken)
		if mount == nil {
			spare = spare.Add(l.units(m.Sheet.GearLb()))
			continue
		}
		taken[mount]++
		mount.Own = mount.Own.Add(l.units(m.Sheet.GearLb().Add(l.rules.Load.RiderLb)))
	}
	return spare
}

func (l *load) carries(name string) bool {
	for i := range l.carriers {
		if l.carriers[i].Name == name {
			return true
		}
	}
	return false
}

func (l *load) roomiest(taken map[*haul.Carrier]int) (best *haul.Carrier) {
	for i := range l.carriers {
		c := &l.carriers[i]
		sheet := l.state.Party.Mount(c.Name).Sheet
		if sheet != nil && taken[c] < sheet.Riders && (best == nil || best.Carries.Sub(best.Own).Less(c.Carries.Sub(c.Own))) {
			best = c
		}
	}
	return best
}

// slowed applies the burden of whoever sets the pace, which may be nil. What it takes
// from their speed is gone already, so the first term only tells of that.
func (l *load) slowed(speed unit.Number, c *haul.Carrier, sum *event.Sum) unit.Number {
	if c == nil {
		return speed
	}
	b, label := c.Burden(), ""
	if sum != nil {
		label = b.Name + " with " + l.rules.Load.Words(c.Load())
	}
	if sum != nil && c.Lessened() != c.Base && len(sum.Terms) > 0 {
		sum.Terms[0].Label += fmt.Sprintf(" (%v − %v, %s)", c.Base, c.Base.Sub(c.Lessened()), label)
	}
	return sum.Times(speed, b.Times, label)
}

// halt returns who cannot move under their load, if anyone.
func (l *load) halt() halt {
	if !l.counts {
		return halt{}
	}
	l.course.pace()
	for i := range l.carriers {
		b := l.carriers[i].Burden()
		if b != nil && b.Times.IsZero() {
			return halt{why: event.TooLaden, who: l.carriers[i].Name}
		}
	}
	return halt{}
}
