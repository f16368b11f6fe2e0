package sim

import (
	"cmp"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/path"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/weather"
	"hexcrawl/sim/world"
)

// Boat is travel on rivers and lakes, and along the coast.
const Boat Mode = "boat"

var forPilot = purpose("pilot", dice.D20) // whether a boat comes through a hazard

func init() { register(Boat, 4, boat{}, Traits{Medium: Water}) }

type boat struct{ steady }

func (boat) check(s *Setup, l *Leg) error {
	err := cmp.Or(s.checkVessel(l), checkNoPace(l))
	if err != nil || l.Vessel == "" || s.Rules.Boat[l.Vessel].Sail {
		return err
	}
	return checkUsualHours(l, s.Rules.River.Hours, "only a vessel under sail goes on through the night")
}

func (boat) vessels(r *rules.Rules) []rules.VesselID { return r.Boats() }

func (boat) kind(r *run) rules.VesselID { return vessel(r, r.rules.Boat) }

func (m boat) takes(r *run, _ *party.Mount) bool { return r.rules.Boat[m.kind(r)].Mounts }

func (m boat) outfit(r *run) *Refusal {
	refused := overloaded(r, m.kind(r))
	if refused != nil {
		return refused
	}
	return r.fleet.board(m.kind(r))
}

// overloaded returns the refusal of a boat that cannot carry the party's load, or nil.
func overloaded(r *run, kind rules.VesselID) *Refusal {
	load, most := r.loadKg(), r.rules.Boat[kind].CargoKg
	if most == 0 || load <= most {
		return nil
	}
	facts := event.Refusal{Why: event.TooHeavy, Amount: load - most, Vessel: string(kind)}
	least := 0
	for _, other := range r.rules.Boats() {
		carries := r.rules.Boat[other].CargoKg
		if carries >= load && (least == 0 || carries < least) {
			facts.Instead = string(other)
			least = carries
		}
	}
	return Refuse(r.world.Map, facts)
}

// loadKg returns what a boat has to carry. Later in a rehearsal nothing has been
// eaten on the way, so there only the cargo and gear are sure.
func (r *run) loadKg() int {
	if r.timeSkipped {
		return r.engine.party.LoadKg(party.Stock{})
	}
	return r.engine.party.LoadKg(r.state.Party.Stock)
}

func (m boat) way(r *run) way {
	if r.allotted() {
		return waterCourse{stream{m.allottedPace(r, nil).speed, r.engine.party.RiverGuide}}
	}
	return stream{boatSpeed(r.world, m.kind(r), weather.Fair(), nil), r.engine.party.RiverGuide}
}

func (m boat) until(r *run) event.Clock {
	usual := r.rules.River.Hours
	day := r.leg().hours(usual)
	if day > event.Hours(usual) && !r.allotted() && !r.rules.Boat[m.kind(r)].Sails(*r.wind(), r.state.Weather.Adverse) {
		day = event.Hours(usual)
	}
	return r.marchEnds(day)
}

// boatSpeed returns a boat's own speed in km/h, before the current.
func boatSpeed(w *world.World, kind rules.VesselID, sky weather.Weather, sum *event.Sum) unit.Number {
	b := w.Rules.Boat[kind]
	sum.In("km/h")
	speed := sum.Set(b.Kmh, string(kind))
	if b.Sails(*w.Wind(sky.Wind), sky.Adverse) {
		speed = sum.Times(speed, w.Rules.River.Sail, "under sail")
	}
	return speed
}

func (m boat) pace(r *run, sum *event.Sum) pace {
	if r.allotted() {
		return m.allottedPace(r, sum)
	}
	kind := m.kind(r)
	speed := boatSpeed(r.world, kind, r.state.Weather, sum)
	p := pace{rate: kmh(speed), who: string(kind), how: event.Paddled, speed: speed}
	if speed != r.rules.Boat[kind].Kmh {
		p.how = event.UnderSail
	}
	return p
}

// current returns the km/h, which may be negative, that the river adds to the
// half of a step that lies in a cell.
func current(w *world.World, st *step, in hexmap.Cell) unit.Number {
	if w.Terrain(in.Terrain).Base == hexmap.Lake {
		return unit.Number{}
	}
	switch st.flow() {
	case hexmap.Downstream:
		return w.Map.Current(st.from.Edge(st.side))
	case hexmap.Upstream:
		return w.Map.Current(st.from.Edge(st.side)).Times(-1)
	default:
		return unit.Number{}
	}
}

func (m boat) halt(r *run, st *step) halt {
	if r.stride.today.Travel == 0 {
		refused := overloaded(r, m.kind(r))
		if refused != nil {
			r.course.strand(refused)
			return halt{}
		}
	}
	switch {
	case r.wind().Foul:
		return halt{why: event.Moored, wind: true}
	case !headway(r, st):
		return halt{why: event.NoHeadway}
	}
	return halt{}
}

// headway reports whether a boat can stem the current.
func headway(r *run, st *step) bool {
	speed := r.course.pace().speed
	if r.allotted() {
		return speed.Positive() && speed.Add(waters(r.world, st, st.in).Add).Positive()
	}
	return speed.Add(current(r.world, st, st.in)).Positive()
}

func (m boat) rate(r *run, st *step, sum *event.Sum) rate {
	if r.allotted() {
		return r.allottedRate(st, Water, sum)
	}
	if sum != nil {
		m.pace(r, sum)
	}
	return kmh(sum.Add(r.course.pace().speed, current(r.world, st, st.in), "current"))
}

// portages reports whether a step ends at falls that a party knows of in time to carry round.
func portages(m *hexmap.Map, st *step, guided bool) bool {
	if !st.b.HasPlace() || st.flow() == hexmap.NoFlow {
		return false
	}
	p := m.Place(st.to)
	known := !p.Secret || guided || st.flow() == hexmap.Upstream
	return p.Hazard == hexmap.Falls && known
}

func (boat) toll(r *run, st *step, sum *event.Sum) (event.Clock, string) {
	if !portages(r.world.Map, st, r.engine.party.RiverGuide) {
		return 0, ""
	}
	sum.In("hours")
	return event.Hours(sum.Set(r.rules.River.PortageHours, "portage")), hexmap.Falls.String()
}

func (boat) strays(r *run, h hexmap.Hex) bool {
	c := r.world.Map.Cell(h)
	return r.world.EndsInSwamp(c) && c.HasRiver()
}

// enter has the pilot take the boat through a hazard that it meets going downstream.
func (boat) enter(r *run, st *step) {
	s, hazard := r.state, r.world.Map.Place(st.to).Hazard
	inRiver := hazard != hexmap.NoHazard && hazard != hexmap.Reef
	if !inRiver || st.flow() != hexmap.Downstream || r.engine.party.RiverGuide || portages(r.world.Map, st, false) {
		return
	}
	name, a := pilot(r)
	rolls, passed := hindered(a.Disadvantage, func() dice.Roll { return r.under(forPilot, name, dice.D20, a.Wis+a.Checks) })
	id := r.row(event.Hazards, hazard.String())
	switch {
	case passed:
		r.emit(event.Event{Kind: event.Piloted, Who: name, What: id}, rolls...)
	case hazard == hexmap.Rapids:
		s.Capsizes++
		s.Today.Ended = true
		r.emit(event.Event{Kind: event.Capsized, Who: name, What: id}, rolls...)
	default:
		s.Capsizes++
		r.fleet.wreck(event.Event{Who: name, Cause: id}, rolls...)
	}
}

// pilot returns the wisest member who is fit to steer.
func pilot(r *run) (name string, best party.Ability) {
	for i := range r.state.Party.Members {
		m := &r.state.Party.Members[i]
		a := m.Ability(r.rules)
		if !m.Dead && !a.Carried && a.Wis > best.Wis {
			name, best = m.Name, a
		}
	}
	return name, best
}

// stream is the way of a boat with some speed of its own.
type stream struct {
	speed  unit.Number
	guided bool // secret falls are known
}

func (stream) through(w *world.World, h hexmap.Hex) bool {
	c := w.Map.Cell(h)
	return c.HasRiver() || w.Water(c)
}

func (s stream) refusal(w *world.World, st step) event.ID {
	switch {
	case st.flow() == hexmap.NoFlow && !w.Water(st.a) && !w.Water(st.b):
		return event.NoRiver
	case w.OpenSea(st.from) || w.OpenSea(st.to):
		return event.OpenSea
	case !s.speed.Add(current(w, &st, st.a).Min(current(w, &st, st.b))).Positive():
		return event.TooFastACurrent
	}
	return ""
}

func (s stream) cost(w *world.World, st step) path.Cost {
	cost := s.halfCost(w, current(w, &st, st.a)) + s.halfCost(w, current(w, &st, st.b))
	if portages(w.Map, &st, s.guided) {
		cost += pointCost(s.speed.Mul(w.Rules.River.PortageHours))
	}
	return max(cost, 1)
}

func (s stream) halfCost(w *world.World, current unit.Number) path.Cost {
	return scale(halfCost(w, unit.One), s.speed.Parts(), s.speed.Add(current).Parts())
}

func (s stream) least(w *world.World) path.Cost {
	var fastest unit.Number
	for _, r := range w.Map.Rivers() {
		fastest = fastest.Max(r.Current)
	}
	return 2 * s.halfCost(w, fastest)
}
