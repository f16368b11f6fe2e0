package planmode

import (
	"path"
	"strings"

	"hexcrawl/hexmap/unit"
)

// measures lists the keys whose numbers are metric, as patterns of paths. No key
// is under two measures.
var measures = map[unit.Measure]string{
	unit.Kilograms:       "*_kg",
	unit.Kilometres:      "*_km *.km_per_fly",
	unit.KmPerHour:       "*.kmh rules.ship.*.sail rules.ship.*.oars rules.ship.*.emergency",
	unit.MetresForEachKm: "rules.sea.round_metres",
	unit.PointsPerKm: `rules.terrain.*.cost rules.road.cost rules.road.open_cost rules.march.sled_cost
		rules.wind.*.add rules.condition.*.add`,
	unit.Metres: `*_m *.metres *.metres_per_mv *.fall_metres *.river_metres *.free_metres *.cliff_metres
		rules.terrain.*.sight rules.sight.ranges.* rules.boat.*.per_round rules.swim.bottom
		rules.field.chase.metres.* rules.field.water.descend rules.field.water.rise rules.field.water.float
		rules.field.water.jump_* rules.field.water.running rules.field.water.sight* rules.field.rope.rappel
		rules.field.dark.infravision rules.field.light.*.radius rules.field.light.*.width
		rules.field.door.wall rules.field.door.passing rules.field.aerial.stall`,
}

// measureAt returns the measure of a key's number, or "".
func measureAt(key string) unit.Measure {
	for measure, patterns := range measures {
		for pattern := range strings.FieldsSeq(patterns) {
			matches, _ := path.Match(pattern, key) // the patterns are sound
			if matches {
				return measure
			}
		}
	}
	return ""
}
