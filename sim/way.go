package sim

import (
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/path"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/event"
	"hexcrawl/sim/world"
)

// A way says where a mode can go and what its routes cost in fair weather. It is
// a comparable value, which keys the cost fields that runs share.
//
// A step's cost is the length, in half metres times unit.Scale, that the party
// would cover in the same time at its own pace. That keeps ties exact.
type way interface {
	// refusal returns why a step between two hexes is barred, or "".
	refusal(w *world.World, st step) event.ID
	cost(w *world.World, st step) path.Cost
	// least is no more than the cost of any step.
	least(w *world.World) path.Cost
}

// A waterway is a way whose routes may begin and end where they cannot pass.
// Any other must price a step from its two cells alone.
type waterway interface {
	way
	through(w *world.World, h hexmap.Hex) bool
}

// through reports whether a route may pass through a hex.
func through(w *world.World, by way, h hexmap.Hex) bool {
	water, afloat := by.(waterway)
	return !afloat || water.through(w, h)
}

// refusal is a way's own, for a step that may leave the map.
func refusal(w *world.World, by way, st *step) event.ID {
	if st.a.Terrain == hexmap.Void || st.b.Terrain == hexmap.Void {
		return event.OffTheMap
	}
	return by.refusal(w, *st)
}

// halfCost returns the cost of half a step over ground of so many points a km.
func halfCost(w *world.World, perKm unit.Number) path.Cost {
	metres := (w.Map.HexSize() + unit.Metre/2) / unit.Metre
	return path.Cost(max(perKm.Parts(), 1) * int64(metres))
}

// pointCost returns the cost of as long as so many km of the easiest going take.
func pointCost(km unit.Number) path.Cost { return path.Cost(km.Parts() * 2000) }

func costs(w *world.World, by way) path.Costs {
	c := path.Costs{Least: by.least(w), Step: func(from hexmap.Hex, s hexmap.Side) path.Cost {
		st := stepFrom(w.Map, from, s)
		if refusal(w, by, &st) != "" {
			return path.Blocked
		}
		return by.cost(w, st)
	}}
	water, afloat := by.(waterway)
	c.Local = !afloat
	if afloat {
		c.Through = func(h hexmap.Hex) bool { return water.through(w, h) }
	}
	return c
}
