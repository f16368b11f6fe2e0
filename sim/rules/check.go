package rules

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/fault"
)

// Bounds on overrides keep every product of them inside 64 bits.
var (
	least = unit.Fraction(1, 100)
	most  = unit.Whole(1000)
	hours = unit.Whole(24)
)

func within(key string, n, low, high unit.Number) error {
	if n.Less(low) || high.Less(n) {
		return fault.New(key, "%s = %v is out of range: use %v to %v", key[strings.LastIndex(key, ".")+1:], n, low, high)
	}
	return nil
}

func positive(key string, n unit.Number) error { return within(key, n, least, most) }

func notNegative(key string, n unit.Number) error { return within(key, n, unit.Number{}, most) }

func factor(key string, n unit.Number) error { return within(key, n, least, unit.Whole(20)) }

func dayLength(key string, n unit.Number) error { return within(key, n, unit.One, hours) }

func modifier(key string, n int) error { return fault.Range(key, n, -1000, 1000) }

// each checks the rows of a table in a fixed order.
func each[K cmp.Ordered, V any](key string, table map[K]V, check func(V) error) error {
	for _, k := range slices.Sorted(maps.Keys(table)) {
		err := check(table[k])
		if err != nil {
			return fault.At(fmt.Sprintf("%s.%v", key, k), fmt.Errorf("%s %v: %w", key, k, err))
		}
	}
	return nil
}

// Check returns the first number that a journey could not run on.
func (r *Rules) Check() error {
	return cmp.Or(r.checkLand(), r.checkPaces(), r.checkStrains(), r.checkAllowance(), r.checkTrials(), r.checkMeasures(),
		r.checkSky(), r.checkWater(), r.checkParty(), r.checkWeather(),
		fault.At("load", r.Load.check()),
		fault.At("market", r.Market.check()),
		fault.At("field", r.Field.check()),
		fault.At("encounter", r.Encounter.check()))
}

func (r *Rules) checkLand() error {
	m, h := r.March, r.Hourly
	return cmp.Or(
		each("terrain", r.Terrain, func(t Terrain) error {
			return cmp.Or(positive("cost", t.Cost), fault.Range("lost", t.Lost, 0, 100), fault.Range("sight", t.Sight, 0, 1_000_000))
		}),
		each("barrier", r.Barrier, func(n unit.Number) error { return notNegative("points", n) }),
		r.LostChance.check(), modifier("march.daily_penalty", m.DailyPenalty), modifier("march.driven_penalty", m.DrivenPenalty),
		modifier("hourly.endurance_dc", h.EnduranceDC), modifier("hourly.normal.feet", h.Normal.Feet),
		modifier("hourly.quick.feet", h.Quick.Feet), modifier("hourly.careful.feet", h.Careful.Feet),
		positive("road.cost", r.Road.Cost), factor("road.trail", r.Road.Trail),
		factor("road.poor_trail", r.Road.PoorTrail), positive("road.open_cost", r.Road.OpenCost),
		dayLength("march.hours", m.Hours), factor("march.walk", m.Walk), factor("march.forced", m.Forced),
		factor("march.animal", m.Animal), factor("march.pushed", m.Pushed), factor("march.driven", m.Driven),
		factor("march.recovery_days", m.RecoveryDays), factor("march.mount_rest_days", m.MountRestDays),
		factor("search.widths", r.Search.Widths), fault.At("pursuit", r.Pursuit.check()),
		positive("march.sled_cost", m.SledCost), factor("march.dark", m.Dark),
		positive("hourly.feet_per_mph", h.FeetPerMPH), positive("hourly.feet_per_mv", h.FeetPerMV),
		factor("hourly.difficult", h.Difficult), factor("hourly.hazardous", h.Hazardous),
		dayLength("hourly.normal.hours", h.Normal.Hours), dayLength("hourly.quick.hours", h.Quick.Hours),
		dayLength("hourly.careful.hours", h.Careful.Hours))
}

func (c LostChance) check() error {
	return fault.At("lost_chance", cmp.Or(modifier("navigator", c.Navigator), modifier("landmark", c.Landmark),
		modifier("rain", c.Rain), modifier("fog", c.Fog), modifier("overcast", c.Overcast), modifier("poor_trail", c.PoorTrail),
		modifier("no_landmarks", c.NoLandmarks), modifier("darkness", c.Darkness)))
}

func (r *Rules) checkSky() error {
	return cmp.Or(
		each("wind", r.Wind, func(w Wind) error {
			return cmp.Or(notNegative("add", w.Add), notNegative("sail", w.Sail),
				notNegative("oars", w.Oars), notNegative("air", w.Air), modifier("hull", w.Hull))
		}),
		each("condition", r.Condition, func(c Condition) error {
			return cmp.Or(notNegative("add", c.Add), factor("times", c.Times), factor("air", c.Air), fault.Range("harder", c.Harder, 0, mostSteps))
		}),
		dayLength("air.hours", r.Air.Hours), factor("air.km_per_fly", r.Air.KmPerFly), factor("air.wounded", r.Air.Wounded),
		notNegative("sight.horizon_km", r.Sight.HorizonKm), notNegative("sight.peaks_km", r.Sight.PeaksKm))
}

func (r *Rules) checkWater() error {
	for _, id := range r.Boats() {
		_, twice := r.Ship[id]
		if twice {
			return fault.New("ship."+string(id), "%q is both a boat and a ship: give one of them another id", id)
		}
	}
	return cmp.Or(
		unfinished("boat", r.Boat, stock().Boats(), "kmh", func(b Boat) bool { return b.Kmh.IsZero() }),
		unfinished("ship", r.Ship, stock().Ships(), "seaworthiness, and sail or oars", func(s Ship) bool {
			return s.Seaworthiness == 0 || s.Sail.Max(s.Oars).IsZero()
		}),
		each("boat", r.Boat, func(b Boat) error { return cmp.Or(positive("kmh", b.Kmh), ifGiven(positive, "daily", b.Daily)) }),
		each("ship", r.Ship, func(s Ship) error {
			return cmp.Or(notNegative("sail", s.Sail), notNegative("oars", s.Oars), positive("sail", s.Sail.Max(s.Oars)),
				ifGiven(positive, "daily", s.Daily), ifGiven(positive, "daily_oars", s.DailyOars),
				notNegative("emergency", s.Emergency), fault.Range("seaworthiness", s.Seaworthiness, 1, 200))
		}),
		dayLength("river.hours", r.River.Hours), factor("river.sail", r.River.Sail),
		notNegative("river.portage_hours", r.River.PortageHours),
		dayLength("sea.hours", r.Sea.Hours), dayLength("sea.oar_hours", r.Sea.OarHours),
		factor("sea.adverse", r.Sea.Adverse), within("sea.leeway", r.Sea.Leeway, unit.Number{}, unit.Whole(10)),
		modifier("sea.anchored", r.Sea.Anchored), fault.Range("sea.burst_minutes", r.Sea.BurstMinutes, 1, 600))
}

// unfinished refuses a vessel of one's own that lacks the keys it needs, which
// is how a stock one looks when its id is misspelt.
func unfinished[V any](key string, table map[VesselID]V, stock []VesselID, needs string, lacks func(V) bool) error {
	for _, id := range slices.Sorted(maps.Keys(table)) {
		if lacks(table[id]) && !slices.Contains(stock, id) {
			return fault.New(key+"."+string(id), "%q is no stock %s: did you mean %q? One of your own needs %s",
				id, key, names.Nearest(string(id), stock), needs)
		}
	}
	return nil
}
