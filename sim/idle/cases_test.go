package idle

const (
	hourly   = `rules.travel = "hourly"; `
	graded   = `rules.healing = "graded"; `
	horse    = `party.mount = {name = "Bay", mv = 24}; `
	wolves   = `{name = "Wolves", entries = {text = "2d4 wolves"}}`
	bears    = `name = "Bears", entries = {text = "a bear"}`
	riders   = `band = {name = "Riders", start = "1.2", mv = 12, `
	offshore = `party.start = "6.1"; `
)

// idleCases have the idle part between < and >.
var idleCases = []struct{ keys, hint, text string }{
	{"event.1 order.0 roll.0 weather.day.0", "day_limit",
		`event = [{day = 12, text = "In time"}<, {day = 13, text = "Late"}>]; <order = {day = 13, do = "camp"}>; ` +
			`<roll = {day = 13, for = "wind", value = 12}>; <weather.day = {day = 13, wind = "gale"}>; leg = {rest_days = 20}`},

	{"rules.hourly.quick rules.overland.hourly rules.pace.careful", "change travel",
		`<rules.hourly.quick.feet = 9; rules.overland.hourly.barriers = true; rules.pace.careful.hours = 3>`},
	{"rules.march.forced rules.overland.points", "change travel",
		hourly + `<rules.march.forced = 9; rules.overland.points.barriers = false>`},
	{"rules.march.animal rules.march.hours rules.march.walk", `"points"`,
		hourly + horse + `<rules.march = {hours = 5, walk = 1, animal = 1}>`},
	{"rules.condition.freezing.add rules.road.cost rules.road.trail rules.terrain.hills-rolling.rugged rules.wind.gale.add", `"points"`,
		hourly + `<rules.road = {cost = 2, trail = 1}; rules.terrain.hr.rugged = true; rules.wind.gale.add = 9; rules.condition.freezing.add = 9>`},
	{"rules.condition.mud.times rules.stacking", `"points"`, hourly + `<rules.stacking = "worst"; rules.condition.mud.times = 9>`},
	{"rules.barrier", `"points"`, hourly + `<rules.barrier.ridge = 30>`},
	{"rules.march_check", `"points"`, hourly + `leg = {to = "6.1", hours = 11}; <rules.march_check = "average">`},
	{"rules.hourly.feet_per_mph rules.hourly.feet_per_mv rules.hourly.normal", `"hourly"`,
		horse + `<rules.hourly = {feet_per_mph = 2, feet_per_mv = 1, normal.hours = 3}>`},
	{"rules.hourly.difficult rules.terrain.swamp.hazardous", `"hourly"`, `<rules.hourly.difficult = 1; rules.terrain.swamp.hazardous = true>`},
	{"rules.hourly.endurance_dc", `"hourly"`, `leg = {to = "6.1", pace = "forced"}; <rules.hourly.endurance_dc = 20>`},
	{"rules.way", `"allowance"`, `<rules.way.road.speed = 2>`},
	{"party.member.0.speed_ft party.mount.0.speed_ft", `"hourly"`,
		`party.member = {name = "Ash", mv = 12<, speed_ft = 5>}; party.mount = {name = "Bay", mv = 24<, speed_ft = 5>}`},
	{"party.lost_modifier party.navigator players.true_track rules.drift_die rules.lost_chance rules.lost_recovery rules.terrain.swamp.lost",
		"lost = true", `rules.lost = false; <rules.drift_die = "d6"; rules.lost_recovery = "features-only"; rules.lost_chance.rain = 90; ` +
			`rules.terrain.swamp.lost = 100; party.navigator = true; party.lost_modifier = 90; players.true_track = true>`},

	{"rules.march.forced rules.march_check", `"forced"`, `<rules.march_check = "average"; rules.march.forced = 9>`},
	{"rules.march.driven_penalty rules.march.pushed", `"pushed"`, horse + `<rules.march = {pushed = 9, driven_penalty = 9}>`},
	{"rules.march.sled_cost", "sled", `<rules.march.sled_cost = 9>`},
	{"party.cargo_kg party.river_guide rules.boat rules.river", "boat",
		`<party.cargo_kg = 9000; party.river_guide = true; rules.boat.canoe.kmh = 9; rules.river.hours = 2>`},
	{"rules.sea rules.ship rules.sinking", "ship", `<rules.sinking = "second-failure"; rules.sea.hours = 2; rules.ship.cog.sail = 1>`},
	{"rules.air rules.flyer_limits", "fly", `<rules.flyer_limits = "by-size"; rules.air.hours = 2>`},
	{"party.member.0.magic", "fly", `party.member = {name = "Ash", mv = 12<, magic = true>}`},
	{"party.climbing_gear", "climb = true", `<party.climbing_gear = true>`},

	{"rules.death", `tier = "heroic" or "epic"`, `event = {day = 1, who = "Ash", damage = 20}; <rules.death = "vitality">`},
	{"rules.wounds.dead_at", `"minus-ten"`, `event = {day = 1, who = "Ash", damage = 20}; <rules.wounds.dead_at = -20>`},
	{"rules.wounds.massive", `"zero"`, `rules.death = "minus-ten"; <rules.wounds.massive = 5>`},
	{"party.member.0.undying", `"vitality"`, `party.member = {name = "Ash", mv = 12<, undying = true>}`},
	{"party.member.0.monstrous party.member.0.warrior rules.constitution.toughness_cap", `"traditional"`,
		`rules.tier = "epic"; party.member = {name = "Ash", mv = 12, con = 19, level = 3, max_hp = 30<, warrior = true, monstrous = true>}; ` +
			`event = {day = 1, who = "Ash", drain = 1}; <rules.constitution.toughness_cap = 0>`},
	{"rules.mending.complete rules.mending.travel rules.sleep.penalty rules.wounds.heavy", `"graded"`,
		`<rules.mending = {travel = 9, complete = 9}; rules.wounds.heavy = 5; rules.sleep.penalty = 9>`},
	{"rules.mending.hour rules.sleep.exhaustion_hours", `"hourly"`, `<rules.mending.hour = 9; rules.sleep.exhaustion_hours = 1>`},
	{"rules.mending.bed rules.mending.rest", `"simple"`, graded + `<rules.mending = {rest = 9, bed = 9}>`},
	{"party.cold_gear party.heat_gear rules.temperature", `"always"`,
		`rules.exposure = "never"; <party.cold_gear = true; party.heat_gear = true; rules.temperature.gear = 1>`},
	{"party.cold_gear", `"always"`, `rules.exposure = "with-supplies"; <party.cold_gear = true>`},
	{"rules.forage rules.supplies.thirst_days", "[party.supplies]",
		hourly + `leg = {to = "6.1", pace = "careful"}; <rules.forage.bad_by = 1; rules.supplies.thirst_days = 1>`},
	{"event.0.critical event.0.elemental event.0.several", "damage",
		graded + `event = {day = 1, who = "Ash", fall_m = 12<, several = true, critical = true, elemental = true>}`},
	{"order.0.event.critical", `"graded"`, `order = {day = 1, do = "event", event = {who = "Ash", damage = 16<, critical = true>}}`},

	{"leg.0.climb leg.0.leave leg.0.pace leg.0.vessel leg.0.via", "a leg that travels",
		horse + `leg = [{rest_days = 1<, via = ["2.2"], vessel = "cog", leave = "Bay", climb = true, pace = "forced">}, {to = "6.1"}]`},
	{"leg.0.hours", "rest_days", `leg = {rest_days = 1<, hours = 3>}`},
	{"leg.0.light order.0.legs.0.light", "night = true",
		`leg = {to = "6.1"<, light = true>}; order = {day = 2, do = "go", legs = {to = "6.2"<, light = true>}}`},
	{"leg.0.light", "afloat", offshore + `leg = {by = "ship", vessel = "cog", to = "7.1", night = true<, light = true>}`},
	{"leg.0.light", "night = true", offshore + `leg = {by = "ship", vessel = "curragh", to = "10.1", hours = 24<, light = true>}`},
	{"leg.0.in_storm", `"ship"`, `leg = {to = "6.1"<, in_storm = "press-on">}`},
	{"leg.0.pace", "[[party.mount]]", `leg = {to = "6.1"<, pace = "driven">}`},
	{"leg.0.by", "[[party.mount]]", `leg = {to = "6.1"<, by = "mount">}`},
	{"leg.0.climb", "climbing_gear", `rules.climb.cliff_surface = "rough"; leg = {to = "6.1"<, climb = true>}`},
	{"leg.1.climb", "a cliff", `party.member = {name = "Ash", mv = 12, climb_walls = 80}; leg = [{to = "2.1"}, {to = "6.1"<, climb = true>}]`},
	{"leg.0.downtime.0.days leg.0.downtime.0.item", `"craft"`,
		`leg = {rest_days = 3, downtime = {who = "Ash", do = "work"<, item = "a bow", days = 2>}}`},

	{"order.0.bearing order.0.cause order.0.event order.0.hours order.0.legs order.0.pace order.0.to order.0.weather order.0.who", "do = ",
		`order = {day = 1, hour = 3, do = "camp"<, legs = {to = "1.2"}, pace = "forced", hours = 30, bearing = "north", to = "1.2", ` +
			`weather = {wind = "gale"}, who = "Ash", cause = "a whale", event = {text = "Rain"}>}`},
	{"order.0.do order.1.do", "ship", `<order = [{day = 1, do = "burst"}, {day = 1, do = "hull"}]>`},
	{"order.0.do", `"pushed"`, horse + `<order = {day = 1, do = "mount-save", who = "Bay"}>`},
	{"order.0.do", "lost = true", `rules.lost = false; <order = {day = 1, do = "found"}>`},
	{"roll.0", "lost = true", `rules.lost = false; <roll = {day = 2, for = "lost", value = 0}>`},
	{"roll.0", "ship", `<roll = {day = 2, for = "hull", value = 100}>`},
	{"roll.0", "encounter table", `<roll = {day = 1, for = "encounter", value = 1}>`},
	{"roll.0", "encounter table", `<roll = {day = 1, for = "reaction", value = 2}>`},
	{"roll.0", "surprise = true", `encounters.starter = true; rules.encounter.surprise = false; <roll = {day = 1, for = "surprise", value = 1}>`},
	{"roll.0", "reaction = true", `encounters.starter = true; rules.encounter.reaction = false; <roll = {day = 1, for = "reaction", value = 2}>`},
	{"order.0.count order.0.days order.0.item order.0.price", `"buy"`, `order = {day = 1, do = "camp"<, item = "mule", days = 1, count = 1, price = 1>}`},
	{"order.0.repeat", `"go" or "split"`, `order = {day = 1, do = "camp"<, repeat = true>}`},
	{"order.0.coins order.0.food_lb order.0.water_pints", `"split" or "send"`, `order = {day = 1, do = "camp"<, food_lb = 1, water_pints = 2, coins = 3>}`},
	{"band.0.leg.0.light", "night = true", riders + `leg = {to = "6.2"<, light = true>}}`},
	{"band.0.leg.0.pace", "[[party.mount]]", horse + riders + `leg = {to = "6.2"<, pace = "driven">}}`},
	{"band.0.navigator", "lost = true", `rules.lost = false; ` + riders + `leg = {to = "6.2"}<, navigator = true>}`},
	{"band.0.member.0.magic", "fly", `band = {name = "Riders", start = "1.2", member = {name = "Dun", mv = 12<, magic = true>}}`},
	{"order.0.table", `"encounter"`, `order = {day = 1, do = "camp"<, table = "Woods">}`},
	{"roll.0", "pinned", `<roll = {day = 2, for = "wind", value = 2}>`},

	{"rules.weather.adverse weather.climate", `"rolled"`, `weather.default = "fair"; <weather.climate = "arctic"; rules.weather.adverse = 1>`},
	{"rules.condition.snwo", "never comes", `<rules.condition.snwo.times = 3>`},
	{"rules.climate.volcanic", "no hex has it", `<rules.climate.volcanic.like = "desert">`},
	{"rules.terrain.swamp.kind", "no check", `<rules.terrain.swamp.kind = "bog">`},
	{"rules.load", "load_lb", `<rules.load.coin = 1>`},
	{"weather.day.0", "later pins", `weather.day = [<{day = 2, wind = "gale"}, >{day = 1, until = 3, wind = "light"}]`},
	{"weather.day.0.adverse", "a wind", offshore + `leg = {by = "ship", vessel = "knarr", to = "10.1"}; weather.day = {day = 1, wind = "calm"<, adverse = true>}`},
	{"calendar.month", "start", `<calendar.month = {name = "Frost", days = 30, season = "winter"}>`},
	{"rules.encounter", "starter = true", `<rules.encounter.day = 6>`},
	{"rules.encounter.starter", "starter = true", `encounters.table = ` + wolves + `; <rules.encounter.starter = {` + bears + `}>`},
	{"encounters.starter", "a terrain or region", `encounters.table = ` + wolves + `; <encounters.starter = true>`},
	{"encounters.table.1", "on the map", `encounters.table = [` + wolves + `<, {terrain = "glacier", ` + bears + `}>]`},
	{"encounters.table.1", "merge", `encounters.table = [` + wolves + `<, {` + bears + `}>]`},
	{"players.radius", "show_all", `players.show_all = true; <players.radius = 0>`},
}

// countingCases come near to a row, but have what makes the setting count.
var countingCases = []string{
	`rules.sinking = "second-failure"; band = {name = "Fleet", start = "7.1", mv = 12, leg = {by = "ship", vessel = "cog", to = "10.1"}}`,
	`rules.flyer_limits = "by-size"; ` + riders + `fly = 30}`,
	`rules.march_check = "average"; ` + riders + `leg = {to = "6.2", pace = "forced"}}`,
	`rules.march.pushed = 9; ` + riders + `mount = {name = "Bay", mv = 24}, leg = {to = "6.2", by = "mount", pace = "pushed"}}`,
	`rules.supplies.thirst_days = 1; ` + riders + `supplies = {food_lb = 9, water_pints = 9}}`,
	riders + `mount = {name = "Bay", mv = 24}}; order = {band = "Riders", day = 2, do = "go", legs = {to = "6.2", by = "mount"}}`,
	`rules.death = "vitality"; rules.tier = "heroic"; party.member = {name = "Ash", mv = 12, undying = true}`,
	`rules.death = "zero"; rules.drift_die = "d8"; rules.lost = false; rules.hourly.difficult = 0.5`,
	`rules.lost = false; rules.drift_die = "d6"; order = {day = 2, do = "lost"}`,
	`rules.march_check = "average"; order = {day = 2, do = "pace", pace = "forced"}`,
	`rules.sinking = "second-failure"; order = {day = 2, do = "go", legs = {by = "ship", vessel = "cog", to = "10.1"}}`,
	`rules.sinking = "second-failure"; leg = []`,
	`party.climbing_gear = true; party.member = {name = "Ash", mv = 12}`,
	`rules.overland.points.speed = "feet"; party.member = {name = "Ash", mv = 12, speed_ft = 40}`,
	`rules.flyer_limits = "by-size"; party.member = {name = "Ash", mv = 12, fly = 12, magic = true}`,
	`leg = {to = "6.1", night = true, light = true}`,
	offshore + `leg = [{by = "ship", vessel = "cog", to = "7.1", night = true}, {rest_days = 1, in_storm = "press-on"}]`,
	`weather.day = [{day = 1, until = 30, wind = "light"}, {day = 2, wind = "gale"}]`,
	graded + `event = {day = 12, who = "Ash", damage_dice = "2d6", critical = true}`,
	`encounters.starter = true; encounters.table = {terrain = ["glacier", "sw"], ` + bears + `}`,
}
