package plan

import (
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
)

// Legs is a plan that is being edited. Each edit returns a new one.
type Legs []sim.Leg

// A Grip is a hex of a leg's route, by which it can be edited.
type Grip struct {
	Leg    int
	Point  int  // the index among the leg's [Points] of the next that the route comes to
	Handle bool // the hex is that point
}

// Points returns a leg's waypoints and then its goal. A rest or a heading has none.
func Points(l sim.Leg) []hexmap.Coord {
	if l.To == nil {
		return nil
	}
	return slices.Concat(l.Via, []hexmap.Coord{*l.To})
}

// Through is the inverse of [Points].
func Through(l sim.Leg, points []hexmap.Coord) sim.Leg {
	last := len(points) - 1
	l.To = new(points[last])
	l.Via = nil
	if last > 0 {
		l.Via = slices.Clone(points[:last])
	}
	return l
}

// SameWay reports whether a leg goes to a goal in another's mode and vessel.
func SameWay(l, other sim.Leg) bool {
	return l.To != nil && l.Mode() == other.Mode() && l.Vessel == other.Vessel
}

// Replace puts any number of legs in the place of one.
func (legs Legs) Replace(i int, with ...sim.Leg) Legs {
	return slices.Concat(legs[:i], with, legs[i+1:])
}

// Swap makes two legs change places.
func (legs Legs) Swap(i, j int) Legs { return legs.Replace(i, legs[j]).Replace(j, legs[i]) }

// Rest adds a day's rest after so many legs.
func (legs Legs) Rest(after int) Legs {
	return slices.Insert(slices.Clone(legs), after, sim.Leg{RestDays: unit.One})
}

// RemovePoint takes a point out of a leg. Without its goal a leg ends at its last
// waypoint, and without either it is gone.
func (legs Legs) RemovePoint(g Grip) Legs {
	points := Points(legs[g.Leg])
	if len(points) <= 1 {
		return legs.Replace(g.Leg)
	}
	return legs.Replace(g.Leg, Through(legs[g.Leg], slices.Delete(points, g.Point, g.Point+1)))
}

// Bend makes a route pass through another hex in place of a grip.
func (legs Legs) Bend(g Grip, to hexmap.Coord) Legs {
	points := Points(legs[g.Leg])
	if g.Handle {
		points[g.Point] = to
	} else {
		points = slices.Insert(points, g.Point, to)
	}
	return legs.Replace(g.Leg, Through(legs[g.Leg], points))
}

// Split ends a leg at the hex of a grip, and goes on from there in another.
func (legs Legs) Split(g Grip, at hexmap.Coord) Legs {
	l := legs.Bend(g, at)[g.Leg]
	points := Points(l)
	parts := []sim.Leg{Through(l, points[:g.Point+1])}
	if g.Point+1 < len(points) {
		parts = append(parts, Through(l, points[g.Point+1:]))
	}
	return legs.Replace(g.Leg, parts...)
}

// Next returns the orders for going on in some way: those of the last leg, if
// that goes the same way and the new one is not to be apart from it.
func (legs Legs) Next(way sim.Leg, apart bool) (l sim.Leg, extends bool) {
	last := len(legs) - 1
	if last >= 0 && !apart && SameWay(legs[last], way) {
		return legs[last], true
	}
	return way, false
}

// Then adds legs. If they extend the last one, the first becomes part of it.
func (legs Legs) Then(more Legs, extends bool) Legs {
	if !extends {
		return slices.Concat(legs, more)
	}
	last := len(legs) - 1
	longer := Through(legs[last], slices.Concat(Points(legs[last]), Points(more[0])))
	return legs.Replace(last, more.Replace(0, longer)...)
}

// End returns the last goal, or if there is none the hex that the legs start from.
func (legs Legs) End(from hexmap.Coord) hexmap.Coord {
	for _, l := range slices.Backward(legs) {
		if l.To != nil {
			return *l.To
		}
	}
	return from
}
