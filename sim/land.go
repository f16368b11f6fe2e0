package sim

import (
	"cmp"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/event"
	"hexcrawl/sim/fault"
	"hexcrawl/sim/internal/haul"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// The modes that need no vehicle. On foot, any animals are led.
const (
	Foot  Mode = "foot"
	Mount Mode = "mount"
)

func init() {
	register(Foot, 0, land{}, Traits{Climbs: true})
	register(Mount, 1, land{animals: Ridden}, Traits{Animals: Ridden})
}

// land is travel over land, and the base of the modes that add a vehicle.
type land struct {
	steady
	ground  ground
	animals AnimalUse
}

func (land) check(s *Setup, l *Leg) error {
	err := cmp.Or(checkPace(s.Rules, l.Pace), checkNoVessel(l))
	if err != nil || l.Hours == nil {
		return err
	}
	system := s.Rules.System()
	if system.LongDays {
		return nil
	}
	return checkUsualHours(l, system.Pace(l.Pace).Hours, "to go farther, set a harder pace")
}

func checkPace(r *rules.Rules, id rules.PaceID) error {
	paces := r.Paces()
	_, exists := r.Pace[id]
	switch {
	case slices.Contains(paces, id):
		return nil
	case exists && r.Travel != rules.ByAllowance:
		return fault.New("pace", "the %v travel system has no %v pace: use one of %v, or change travel under [rules]", r.Travel, id, paces)
	}
	var known []string
	for _, p := range paces {
		known = append(known, p.String())
	}
	return fault.At("pace", oneOf("pace", id.String(), known))
}

func (m land) outfit(r *run) *Refusal {
	if !m.walksOn(r) {
		r.fleet.leaveCraft()
	}
	return nil
}

// walksOn puts on foot a party that has no animals to ride or drive, and
// reports whether it did.
func (m land) walksOn(r *run) bool {
	s := r.state
	if m.animals == Led || slices.ContainsFunc(s.Party.Mounts, party.MountState.Present) {
		return false
	}
	r.fleet.leaveCraft()
	s.By = Foot
	s.Progress.Origin = s.Position.To
	r.course.forget()
	return true
}

func (m land) way(r *run) way {
	if r.upkeep.climbs() {
		return crags{}
	}
	return m.ground
}

func (land) until(r *run) event.Clock {
	l := r.leg()
	p := r.world.System.Pace(l.Pace)
	if p.Longer && l.Hours == nil && r.allotted() {
		return r.marchEnds(max(r.course.pace().hours, event.Hours(p.Hours)))
	}
	return r.marchEnds(l.hours(p.Hours))
}

// A walker is someone who might set the pace.
type walker struct {
	name  string
	base  unit.Number // MV or feet, as the travel system has it
	times unit.Number // what their pace makes of that
	pace  rules.PaceID
	load  *haul.Carrier // nil unless it slows them
}

func (w walker) speed() unit.Number {
	if w.load != nil {
		return w.load.Speed()
	}
	return w.base.Mul(w.times)
}

// slowest returns who sets a pace: the slowest who is on their own feet.
func (m land) slowest(r *run, asked rules.PaceID) (slowest walker) {
	system := r.world.System
	pace, strain := system.Pace(asked), system.StrainOf(asked)
	laden := r.load.moving[:0]
	consider := func(w walker) {
		if r.load.counts {
			laden = append(laden, w)
		}
		if slowest.name == "" || w.speed().Less(slowest.speed()) {
			slowest = w
		}
	}
	seats := 0
	for i := range r.state.Party.Mounts {
		mount := &r.state.Party.Mounts[i]
		if !mount.Present() {
			continue
		}
		w := walker{name: mount.Name, base: mountSpeed(r, mount), times: system.Normal.Animal}
		if strain == nil || strain.On(rules.Mounts) && !mount.Spent {
			w.times = pace.Animal
			w.pace = asked
		}
		consider(w)
		seats += mount.Sheet.Riders
	}
	hurried := strain == nil || strain.On(rules.Members) && !r.state.Fatigue.Barred
	for _, w := range m.walkers(r, seats) {
		w.times = system.Normal.Walk
		if hurried {
			w.times = pace.Walk
			w.pace = asked
		}
		consider(w)
	}
	if r.load.counts {
		r.load.moving = laden
		return r.load.slowest(laden, m.animals == Harnessed)
	}
	return slowest
}

// mountSpeed returns a mount's speed in the travel system's measure.
func mountSpeed(r *run, mount *party.MountState) unit.Number {
	g := r.upkeep.mountGait(mount)
	switch {
	case r.world.System.Speed == rules.InMV:
		return g.MV
	case mount.Sheet.SpeedFt > 0:
		return g.SpeedFt
	}
	return g.MV.Mul(r.rules.Hourly.FeetPerMV)
}

// walkers returns the members who get none of so many seats. Seats go to those
// who must be carried, and then to the slowest.
func (m land) walkers(r *run, seats int) []walker {
	if m.animals == Harnessed {
		return nil
	}
	all := r.march.walkers[:0]
	for i := range r.state.Party.Members {
		member := &r.state.Party.Members[i]
		if member.Dead {
			continue
		}
		g := r.upkeep.gait(member)
		switch {
		case g.Carried:
			seats--
		case r.world.System.Speed == rules.InMV:
			all = append(all, walker{name: member.Name, base: g.MV})
		default:
			all = append(all, walker{name: member.Name, base: g.SpeedFt})
		}
	}
	r.march.walkers = all
	if m.animals == Led {
		return all
	}
	slices.SortStableFunc(all, func(a, b walker) int { return r.load.alone(a).Compare(r.load.alone(b)) })
	return all[min(max(seats, 0), len(all)):]
}

func (m land) pace(r *run, sum *event.Sum) pace {
	if r.allotted() {
		return m.allottedPace(r, sum)
	}
	system, l := r.world.System, r.leg()
	w := m.slowest(r, l.Pace)
	p := pace{who: w.name, id: w.pace, speed: w.speed(), normal: w.speed()}
	if l.Pace != rules.Normal {
		p.normal = m.slowest(r, rules.Normal).speed()
	}
	speed := sum.Set(w.base, system.From)
	speed = sum.Times(speed, w.times, w.pace.String())
	speed = sum.Add(speed, unit.Whole(system.Pace(w.pace).Feet), w.pace.String())
	speed = sum.Over(speed.Max(system.Least), system.Divisor, "")
	sum.In(system.To)
	speed = r.slowedByDark(r.load.slowed(speed, w.load, sum), sum)
	if m.animals != Harnessed && r.upkeep.carrying() {
		speed = sum.Times(speed, r.rules.Exhaustion.Carrying, "carrying the helpless")
	}
	p.rate = rate{system.Length.Times(speed), event.Clock(system.Time)}
	return p
}

func (m land) halt(r *run, _ *step) halt {
	if m.walksOn(r) {
		r.state.Position = r.state.Position.Settled()
		r.course.reportSetOut()
		return halt{}
	}
	p := r.course.pace()
	if p.who == "" || p.length == 0 {
		return cmp.Or(r.load.halt(), halt{why: event.NobodyWalks})
	}
	return halt{}
}

// A stretch is all that sets one piece of land apart from another, at one pace and in one weather.
type stretch struct {
	terrain hexmap.Terrain
	road    hexmap.Road
	mud     bool
	pace    rate
}

func (m land) rate(r *run, st *step, sum *event.Sum) rate {
	c, p := &r.course, r.course.pace()
	here := stretch{st.in.Terrain, st.road(), st.in.Mud(), p.rate}
	switch {
	case sum == nil && here == c.keptStretch:
	case r.allotted():
		c.keptRate = r.allottedRate(st, Land, sum)
	default:
		c.keptRate = p.slowed(m.ground.perKm(r.world, st.in, st.road(), r.state.Weather, sum))
	}
	c.keptStretch = here
	return c.keptRate
}

func (m land) toll(r *run, st *step, sum *event.Sum) (event.Clock, string) {
	points, obstacle := m.ground.obstacle(r.world, st, r.state.Weather, sum)
	if points.IsZero() {
		return 0, ""
	}
	return r.course.pace().timeFor(unit.Kilometre.Times(points)), obstacle
}

func (land) strays(r *run, h hexmap.Hex) bool { return r.world.Map.Land(h) }

func (land) spent(r *run, _ *step, _ unit.Length, time event.Clock) { r.march.walk(time) }
