package sim

import (
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/path"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/fault"
	"hexcrawl/sim/weather"
)

// A Route is the fastest fair-weather way to travel one leg.
type Route struct {
	Stage
	Hexes []hexmap.Coord // from where it starts to its goal; one hex for a rest
	Start State          // the party as it is before the leg
}

// rehearse returns a run of the plan in a state, in fair weather and with no journal.
func (e *Engine) rehearse(s State) *run {
	s = e.aligned(s)
	s.Weather = weather.Fair()
	s.Lost = nil
	s.Today = Today{}
	r := e.newRun(s, dice.Source{})
	r.rehearsal = true
	r.once = true
	return r
}

// Routes returns the route of each leg that is left in a state's plan, and the
// state at the end of the last. If one cannot be travelled, it returns those
// before it and a [*fault.Fault] at its key, which wraps a [*Refusal].
func (e *Engine) Routes(s State) (routes []Route, end State, err error) {
	r := e.rehearse(s)
	deals := slices.DeleteFunc(e.setup.deals(), func(o Order) bool {
		return o.Day < s.Day || o.Day == s.Day && s.Today.Dawned && o.Time <= s.Today.Clock
	})
	for len(r.state.Plan) > 0 {
		deals = r.market.rehearseDeals(deals)
		route := Route{Stage: r.state.Plan[0], Start: r.state.Clone()}
		hexes, refused := r.course.rehearseLeg()
		switch {
		case refused != nil && route.Nth > 0:
			return routes, route.Start, legFault("leg", route.Nth-1, fault.At("to", refused))
		case refused != nil:
			return routes, route.Start, refused
		}
		route.Hexes = hexes
		routes = append(routes, route)
		r.course.nextLeg()
		r.timeSkipped = true
	}
	return routes, *r.state, nil
}

// CheckPlan returns the error that Routes would.
func (e *Engine) CheckPlan(s State) error {
	_, _, err := e.Routes(s)
	return err
}

// rehearseLeg takes the party to the end of its first leg in no time.
func (c *course) rehearseLeg() ([]hexmap.Coord, *Refusal) {
	s, m := c.state, c.world.Map
	if c.leg().Stays() || c.leg().Quarry() != "" || c.arrived() {
		return []hexmap.Coord{s.Position.At()}, nil
	}
	if !s.Progress.Begun {
		refused := c.ready()
		if refused != nil {
			return nil, refused
		}
	}
	hexes := []hexmap.Coord{s.Position.From}
	if s.Position.Along > 0 {
		hexes = append(hexes, s.Position.To)
		s.Position = Centre(s.Position.To)
		s.Progress.Hexes++
	}
	for !c.arrived() {
		side, open := c.nextSide()
		if !open && c.leg().To == nil {
			break
		}
		if !open {
			return nil, c.noRoute(s.Position.From)
		}
		s.Position = Centre(m.Coord(m.Hex(s.Position.From).Neighbor(side)))
		s.Progress.Hexes++
		hexes = append(hexes, s.Position.From)
	}
	return hexes, nil
}

// Beyond returns the hex that a party means to make for after the step that it
// believes it is on, if it has one in mind.
func (e *Engine) Beyond(s State) (next hexmap.Hex, found bool) {
	if !s.goingOn() || !s.Progress.Begun || s.Plan[0].Stays() || s.Plan[0].Quarry() != "" {
		return next, false
	}
	hexes := s.Plan[0].Hexes
	if hexes > 0 && s.Progress.Hexes+1 >= hexes {
		return next, false
	}
	via, origin := s.Progress.Via, s.Progress.Origin
	if s.Lost != nil {
		via, origin = s.Lost.Via, s.Lost.Origin
	}
	end := Centre(s.Believed().Settled().To)
	r := e.rehearse(s)
	r.leg().passWaypoints(end, &via, &origin)
	side, found := r.course.planned(end.From, via, origin)
	return e.world.Map.Hex(end.From).Neighbor(side), found
}

// readyFor returns a rehearsal in which the party has made ready for a leg that has no goal.
func (e *Engine) readyFor(s State, l Leg) (*run, error) {
	s.Plan = []Stage{{Leg: l}}
	s.Progress = Progress{}
	r := e.rehearse(s)
	refused := r.course.ready()
	if refused != nil {
		return r, refused
	}
	return r, nil
}

// Outfit returns a state as it is once the party has made ready for a leg, whose
// goal is not looked at: with the craft that it boards, and the mounts that it
// takes up or leaves. It fails where [Engine.Price] does.
func (e *Engine) Outfit(s State, l Leg) (State, error) {
	r, err := e.readyFor(s, Leg{By: l.By, Vessel: l.Vessel, Leave: l.Leave})
	return *r.state, err
}

// A Pricing turns one way of travelling into costs for a search, and those costs
// into time, in fair weather.
type Pricing struct {
	Map   *hexmap.Map // to search, on which the roads that they have found are open
	Costs path.Costs
	Day   event.Clock // how long a day's travel is
	Who   string      // who sets the pace
	Alike bool        // though they are no slower than the rest
	Pace  *event.Sum
	rate  rate

	engine *Engine
	way    way
}

// Toward returns the field of costs to a goal, which the engine's journeys share.
func (p Pricing) Toward(goal hexmap.Hex) *path.Field { return p.engine.field(fieldKey{p.way, goal}) }

// Matches reports whether p can take the steps that another can, each in the same time.
func (p Pricing) Matches(other Pricing) bool { return p.way == other.way && p.rate == other.rate }

// Outpaces reports whether p can take the steps that another can, each in less time.
func (p Pricing) Outpaces(other Pricing) bool {
	const rounding = 2
	return p.way == other.way && p.Time(p.Costs.Least)+rounding < other.Time(p.Costs.Least)
}

// Daily returns how far a day's travel goes over the easiest ground.
func (p Pricing) Daily() unit.Length { return p.rate.lengthIn(p.Day) }

// Time returns how long a route of some cost takes.
func (p Pricing) Time(c path.Cost) event.Clock {
	return p.rate.timeFor(scale(unit.Metre, int64(c), 2*oneParts))
}

// Price returns the pricing of a leg, whose goal is not looked at, for the party
// in a state. It fails if they have not the means to travel so.
func (e *Engine) Price(s State, l Leg) (Pricing, error) {
	l.To = nil
	l.Via = nil
	l.Pursue, l.Join, l.ByTrail = "", "", false
	l.Heading = hexmap.North
	l.RestDays = unit.Number{}
	l.Hexes = 0
	err := e.owning(&s).setup.checkLeg(&l)
	if err != nil {
		return Pricing{}, err
	}
	r, err := e.readyFor(s, l)
	if err != nil {
		return Pricing{}, err
	}
	mode, sum := r.course.mode(), &event.Sum{}
	p := mode.pace(r, sum)
	by := r.course.way()
	return Pricing{Map: r.world.Map, Costs: r.engine.costs(by), Day: mode.until(r) - r.marchStarts(),
		Who: p.who, Alike: p.alike, Pace: sum, rate: p.rate, engine: r.engine, way: by}, nil
}
