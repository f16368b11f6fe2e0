package plan

import (
	"context"
	"errors"
	"sort"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/path"
	"hexcrawl/sim"
	"hexcrawl/sim/fault"
)

// An Aim says what makes one route better than another.
type Aim uint8

// The aims.
const (
	Fastest Aim = iota
	Safest      // shuns getting lost, open sea and hazards
	Any         // the fastest, changing among the party's own mounts and vessels
)

// Aims holds the ids of the aims.
var Aims = names.NewEnum[Aim]("aim", "fastest", "safest", "any")

func (a Aim) String() string { return Aims.ID(a) }

// MarshalText writes the id.
func (a Aim) MarshalText() ([]byte, error) { return Aims.Text(a) }

// UnmarshalText reads an id.
func (a *Aim) UnmarshalText(text []byte) error { return Aims.Set(a, text) }

// A Query asks for the best way to a hex.
type Query struct {
	To  hexmap.Coord
	Aim Aim
	// Leg says how to travel, unless the aim is Any. Its goal is not looked at.
	Leg sim.Leg
	// Known, if set, is the map to choose the route on, such as the players'.
	Known *hexmap.Map
}

// BestAfter is [Best], from where so many legs of a state's plan end. It returns no
// legs if that is the goal itself.
func BestAfter(ctx context.Context, e *sim.Engine, from sim.State, legs int, q Query) (Legs, error) {
	from.Plan = from.Plan[:legs]
	_, end, err := e.Routes(from)
	if err != nil || end.Position == sim.Centre(q.To) {
		return nil, err
	}
	return Best(ctx, e, end, q)
}

// Best returns ordinary legs, with whatever waypoints they need, that take a
// party the best way from where it stands. Only the aim Any gives more than one.
func Best(ctx context.Context, e *sim.Engine, from sim.State, q Query) ([]sim.Leg, error) {
	err := e.Setup().Map.Check(q.To)
	if err != nil {
		return nil, err
	}
	chooser, err := q.chooser(e, from)
	if err != nil {
		return nil, err
	}
	q.Leg.To, q.Leg.Via, q.Leg.Heading = &q.To, nil, hexmap.NoBearing
	legs := []sim.Leg{q.Leg}
	if q.Aim == Any {
		legs, err = combine(ctx, chooser, from, q.To)
	} else {
		_, err = chooser.Price(from, q.Leg)
	}
	if err != nil {
		return nil, err
	}
	routes, _, err := chooser.Routes(WithLegs(from, legs))
	if err != nil || q.Aim != Safest && q.Known == nil {
		return legs, err
	}
	for i, r := range routes {
		legs[i].Via, err = waypoints(ctx, e, chooser, r, q.Aim)
		if err != nil {
			return nil, err
		}
	}
	// What the players do not know of may bar their way.
	return legs, bare(e.CheckPlan(WithLegs(from, legs)))
}

// chooser returns the engine on whose map the route is chosen.
func (q Query) chooser(e *sim.Engine, from sim.State) (*sim.Engine, error) {
	switch {
	case q.Known == nil:
		return e, nil
	case !q.Known.Has(q.Known.Hex(q.To)):
		return nil, unknown(e.Setup().Map, q.To)
	}
	return OnMap(e, from, q.Known)
}

// bare takes the file key off an error about a leg that is in no file.
func bare(err error) error {
	f := (*fault.Fault)(nil)
	if errors.As(err, &f) {
		return f.Err
	}
	return err
}

// waypoints returns the few hexes through which e's fastest route is as good as
// the one that the chooser likes best.
func waypoints(ctx context.Context, e, chooser *sim.Engine, r sim.Route, aim Aim) (via []hexmap.Coord, err error) {
	taken, err := e.Price(r.Start, r.Leg)
	if err != nil {
		return nil, err
	}
	liked, err := chooser.Price(r.Start, r.Leg)
	if err != nil {
		return nil, err
	}
	m := taken.Map
	goal := m.Hex(*r.To)
	preferred := liked.Toward(goal)
	if aim == Safest {
		liked.Costs = cautious(chooser, liked, r.Mode())
		preferred = path.Toward(liked.Map, liked.Costs, goal)
	}
	route := preferred.Route(m.Hex(r.Start.Position.At()))
	worse := func(fastest []hexmap.Hex, n int) bool {
		return price(liked.Map, liked.Costs, fastest) > price(liked.Map, liked.Costs, route[:n+1])
	}
	if len(route) <= 2 || !worse(taken.Toward(goal).Route(route[0]), len(route)-1) {
		return nil, nil
	}
	field := path.From(m, taken.Costs, route[0])
	strays := func(n int) bool { return worse(field.Onward(route[n]), n) }
	for len(route) > 2 && ctx.Err() == nil {
		// Doubling first keeps each search about as short as the stretch that it finds.
		last, good, bad := len(route)-1, 1, 2
		for !strays(bad) {
			if bad == last {
				return via, nil
			}
			good, bad = bad, min(2*bad, last)
		}
		good += sort.Search(bad-good-1, func(i int) bool { return strays(good + i + 1) })
		via, route = append(via, m.Coord(route[good])), route[good:]
		field.Retarget(route[0])
	}
	return via, ctx.Err()
}

// price returns the cost of following some hexes.
func price(m *hexmap.Map, c path.Costs, route []hexmap.Hex) (total path.Cost) {
	if len(route) == 0 {
		return path.Blocked
	}
	for i, h := range route[1:] {
		side, _ := route[i].SideTo(h)
		if !m.Has(h) {
			return path.Blocked
		}
		step := c.Step(route[i], side)
		if step >= path.Blocked-total {
			return path.Blocked
		}
		total += step
	}
	return total
}
