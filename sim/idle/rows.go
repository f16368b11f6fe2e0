package idle

import (
	"slices"

	"hexcrawl/sim"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/weather"
)

// A row is one reason for keys to be idle. Where two rows have a key, the first speaks.
type row struct {
	keys  string // under each table that where gives, with spaces between
	says  string // follows the key's name
	where where
}

// whole stands for the table itself, in place of keys under it.
const whole = "."

func without(what string) string { return "does nothing without " + what }

var rows = slices.Concat(timeRows, systemRows, modeRows, healthRows, legRows, orderRows, worldRows)

var timeRows = []row{
	{"roll order event", without("a [party]"), anywhere(func(f *file) bool { return f.Party == nil })},
	{whole, "does nothing after the last day: move it, or raise day_limit", pastLimit},
}

var systemRows = []row{
	{whole, "is for the other travel system: change travel under [rules]", otherSystem},
	{"march.hours march.walk march.animal", without(`travel = "points"`),
		inRules(func(f *file) bool { return f.system.Speed != rules.InMV || f.system.Allotment != nil })},
	{"road.cost road.trail road.poor_trail march.sled_cost terrain.*.rugged wind.*.add condition.*.add", without(`travel = "points"`),
		inRules(func(f *file) bool { return f.system.Ground != rules.ByCost })},
	{"stacking condition.*.times", without(`travel = "points"`),
		inRules(func(f *file) bool { return f.system.Ground == rules.ByGoing && !f.system.Barriers })},
	{"barrier", without(`travel = "points"`),
		inRules(func(f *file) bool { return !f.system.Barriers })},
	{"march_check march.recovery_days march.driven_penalty march.mount_rest_days", without(`travel = "points"`),
		inRules(func(f *file) bool { return f.system.LongDays })},
	{"hourly.feet_per_mph hourly.feet_per_mv hourly.normal", without(`travel = "hourly"`),
		inRules(func(f *file) bool { return f.system.Speed != rules.InFeet && f.system.Allotment == nil })},
	{"hourly.difficult hourly.hazardous terrain.*.hazardous", without(`travel = "hourly"`),
		inRules(func(f *file) bool { return f.system.Ground != rules.ByGoing })},
	{"hourly.endurance_dc hourly.check", without(`travel = "hourly"`),
		inRules(func(f *file) bool { return !f.system.LongDays })},
	{"speed_ft", without(`travel = "hourly": mv sets the pace`),
		inSheets(func(f *file, _ *party.Member) bool {
			return f.system.Speed != rules.InFeet && f.system.Allotment == nil
		})},
	{"allowance going way", without(`travel = "allowance"`),
		inRules(func(f *file) bool { return f.system.Allotment == nil })},

	{"rules.drift_die rules.lost_recovery rules.lost_chance rules.terrain.*.lost players.true_track",
		without("lost = true"), anywhere((*file).neverLost)},
	{"navigator lost_modifier", without("lost = true"), inEveryBand((*file).neverLost)},
}

var modeRows = []row{
	{"march_check march.forced march.recovery_days", without(`a leg at pace = "forced"`),
		inRules(func(f *file) bool { return f.neverStrains(rules.Members) && !f.paces["forced"] })},
	{"march.pushed march.driven march.driven_penalty march.mount_rest_days", without(`a leg at pace = "pushed" or "driven"`),
		inRules(func(f *file) bool { return f.neverStrains(rules.Mounts) && !f.paces["pushed"] && !f.paces["driven"] })},
	{"march.sled_cost", without("a leg by sled"),
		inRules(func(f *file) bool { return f.neverBy(sim.Sled) })},
	{"river boat", without("a leg by boat"), inRules((*file).noBoat)},
	{"river_guide cargo_kg", without("a leg by boat"), inEveryBand((*file).noBoat)},
	{"sinking sea ship", without("a leg by ship"), inRules((*file).noShip)},
	{"flyer_limits air", without("a member or mount that has fly"), inRules((*file).noFlyers)},
	{"magic", without("fly"), inSheets(func(_ *file, m *party.Member) bool { return m.Fly == 0 })},
	{"climbing_gear", without("a leg with climb = true"),
		inBands(func(f *file, p *party.Party) bool { return f.planned() && !f.climbs && !f.exposedByRopes(p) })},
}

const unexposed = `does nothing while nobody checks for heat and cold: set exposure = "always"`

var healthRows = []row{
	{"death", `= "vitality" gives no vitality without tier = "heroic" or "epic"`,
		inRules(func(f *file) bool { return f.Rules.Death == rules.ByVitality && f.traditional() })},
	{"wounds.dead_at", without(`death = "minus-ten"`),
		inRules(func(f *file) bool { return f.Rules.Death != rules.AtMinusTen })},
	{"wounds.massive", without(`death = "zero"`),
		inRules(func(f *file) bool { return f.Rules.Death != rules.AtZero })},
	{"undying", without(`death = "vitality" and tier = "heroic" or "epic"`),
		inSheets(func(f *file, _ *party.Member) bool { return f.Rules.Death != rules.ByVitality || f.traditional() })},
	{"warrior monstrous", without(`tier = "traditional", which alone caps toughness`),
		inSheets(func(f *file, _ *party.Member) bool { return !f.traditional() })},
	{"constitution.toughness_cap", without(`tier = "traditional"`),
		inRules(func(f *file) bool { return !f.traditional() })},
	{"wounds.heavy wounds.critical mending.travel mending.light mending.complete mending.complete_least " +
		"mending.sleep_over mending.sleep mending.long_sleep_over mending.long_sleep sleep.penalty sleep.collapse sleep.limit",
		without(`healing = "graded"`), inRules(func(f *file) bool { return !f.graded() })},
	{"mending.hour mending.injury mending.injury_dc sleep.exhaustion_hours", without(`healing = "hourly"`),
		inRules(func(f *file) bool { return f.Rules.Healing != rules.HourlyHealing })},
	{"mending.rest mending.bed mending.week", without(`healing = "simple" or "recovery"`),
		inRules(func(f *file) bool { return f.graded() || f.Rules.Healing == rules.HourlyHealing })},
	{"temperature", unexposed, inRules(func(f *file) bool { return f.noBand(f.exposed) })},
	{"cold_gear heat_gear", unexposed, inBands(func(f *file, p *party.Party) bool { return !f.exposed(p) && !f.mingle || f.noBand(f.exposed) })},
	{"forage supplies.starve_days supplies.thirst_days supplies.warn_days supplies.food_price supplies.rains", without("[party.supplies]"),
		inRules(func(f *file) bool { return f.noBand(supplied) })},

	{"several critical elemental", without("damage or damage_dice"),
		inEvents(func(_ *file, e *party.Event) bool { return e.Damage == 0 && e.DamageDice == dice.Expr{} })},
	{"critical", without(`one blow under healing = "graded"`),
		inEvents(func(f *file, e *party.Event) bool { return e.Several || !f.graded() })},
}

var legRows = []row{
	{"via vessel leave climb", "does nothing on a rest: put it on a leg that travels",
		inLegs(func(_ *file, l leg) bool { return l.Stays() })},
	{"pace", "does nothing on a rest: put it on a leg that travels",
		inLegs(func(f *file, l leg) bool { return l.Stays() && !f.system.Pace(l.Pace).Forages })},
	{"hours", "does nothing on a rest: rest_days gives its length",
		inLegs(func(f *file, l leg) bool { return l.Stays() && !l.Search && !f.modes[sim.Ship] })},
	{"light", without("night = true"), inLegs(func(_ *file, l leg) bool { return !l.Night })},
	{"light", "does nothing afloat, where darkness slows nobody",
		inLegs(func(_ *file, l leg) bool { return l.Night && sim.TraitsOf(l.By).Medium == sim.Water })},
	{"in_storm", without(`by = "ship"`),
		inLegs(func(f *file, l leg) bool { return !f.modes[sim.Ship] || !l.Stays() && l.Mode() != sim.Ship })},
	{"pace", without("a [[party.mount]] to push or drive"),
		inLegs(func(f *file, l leg) bool {
			return f.lacks(l, mounted) && f.system.StrainOf(l.Pace).On(rules.Mounts)
		})},
	{"by", without("a [[party.mount]] to ride"),
		inLegs(func(f *file, l leg) bool { return l.By == sim.Mount && f.lacks(l, mounted) })},
	{"climb", without("climbing_gear, or climb_walls for every member"),
		inLegs(func(f *file, l leg) bool { return f.cannotClimb(l) })},
	{"climb", without("a cliff on the map"),
		inLegs(func(f *file, l leg) bool { return l.Climb && !f.hasCliff() })},
	{"item complexity days materials", without(`do = "craft"`),
		inTasks(func(t *party.Task) bool { return t.Do != party.Craft })},
}

var orderRows = []row{
	{"legs", without(`do = "go", "detour" or "split"`), doingOther(sim.Go, sim.Detour, sim.Split)},
	{"repeat", without(`do = "go" or "split"`), doingOther(sim.Go, sim.Split)},
	{"food_lb water_pints coins", without(`do = "split" or "send"`), doingOther(sim.Split, sim.Send)},
	{"pace", without(`do = "pace"`), doingOther(sim.SetPace)},
	{"hours", without(`do = "delay": hour gives the time`), doingOther(sim.Delay)},
	{"bearing", without(`do = "lost"`), doingOther(sim.DeclareLost)},
	{"to", without(`do = "place" or "hire": a new goal goes in legs`), doingOther(sim.Place, sim.Hire)},
	{"item days count price", without(`do = "buy", "sell" or "hire"`), doingOther(sim.Buy, sim.Sell, sim.Hire)},
	{"weather", without(`do = "weather"`), doingOther(sim.SetWeather)},
	{"who", without(`do = "mount-save", "split" or "send"`), doingOther(sim.SaveMount, sim.Split, sim.Send)},
	{"cause", without(`do = "hull"`), doingOther(sim.CheckHull)},
	{"event", without(`do = "event"`), doingOther(sim.Happen)},
	{"table", without(`do = "encounter"`), doingOther(sim.Meet)},
	{"do", without("a leg by ship"),
		inOrders(func(f *file, o *sim.Order) bool { return (o.Do == sim.Burst || o.Do == sim.CheckHull) && f.noShip() })},
	{"do", without(`a leg at pace = "pushed" or "driven"`),
		inOrders(func(f *file, o *sim.Order) bool { return o.Do == sim.SaveMount && f.neverStrains(rules.Mounts) })},
	{"do", without("lost = true"),
		inOrders(func(f *file, o *sim.Order) bool { return o.Do == sim.DeclareFound && f.neverLost() })},

	{whole, without("lost = true"), rollsFor((*file).neverLost, "lost", "drift", "veer")},
	{whole, without("a leg by ship"), rollsFor((*file).noShip, "hull", "leeway")},
	{whole, without("an encounter table"),
		rollsFor((*file).noChecks, "encounter", "encounter-hour")},
	{whole, without("an encounter table"),
		rollsFor((*file).noEncounters, "encounter-table", "encounter-number", "surprise", "surprise-other", "reaction")},
	{whole, without("surprise = true"),
		rollsFor(func(f *file) bool { return !f.Rules.Encounter.Surprise }, "surprise", "surprise-other")},
	{whole, without("reaction = true"), rollsFor(func(f *file) bool { return !f.Rules.Encounter.Reaction }, "reaction")},
	{whole, "does nothing on a day whose weather is pinned or fair: let it be rolled",
		inRolls(func(f *file, t *dice.Typed) bool {
			return slices.Contains(weatherRolls, t.For) && (f.fair() || f.pins[t.Day] != nil)
		})},
}

var weatherRolls = []dice.Purpose{"wind", "adverse", "rain", "temperature"}

func doingOther(than ...sim.Action) where {
	return inOrders(func(_ *file, o *sim.Order) bool { return !slices.Contains(than, o.Do) })
}

func rollsFor(holds func(*file) bool, purposes ...dice.Purpose) where {
	return inRolls(func(f *file, t *dice.Typed) bool { return slices.Contains(purposes, t.For) && holds(f) })
}

var worldRows = []row{
	{"weather.climate rules.weather.adverse rules.weather.rain rules.weather.snow rules.weather.climate",
		without(`default = "rolled"`), anywhere((*file).fair)},
	{whole, "is no stock condition, and never comes: put it in a climate's table or a pinned day", strayConditions},
	{whole, "is no stock climate, and no hex has it: name it under [weather] or in a region", strayClimates},
	{whole, "is asked about by no check: use a kind that is, or add a case for it", strayKinds},
	{"load", without("load_lb or load_kg on a member or a mount"), inRules((*file).unladen)},
	{whole, "does nothing, as later pins take all of its days: put it after them", inPins((*file).covered)},
	{"adverse", "does nothing in a calm: give a wind",
		inPins(func(_ *file, p *weather.Pin) bool { return p.Wind == weather.Calm })},
	{"month", without("a start date"), in("calendar", func(f *file) bool { return f.Calendar.Start == "" })},

	{"encounter", without("[[encounters.table]] or starter = true"), inRules((*file).noEncounters)},
	{"encounter.starter", without("starter = true"), inRules((*file).starterUnused)},
	{"starter", "does nothing beside a table that applies everywhere: give that a terrain or region",
		in("encounters", (*file).ownTableEverywhere)},
	{whole, without("its terrain on the map"), inTables((*file).groundless)},
	{whole, "does nothing after a table for the same places and times: merge the two", inTables((*file).repeated)},

	{"radius", "does nothing with show_all = true", in("players", func(f *file) bool { return f.Players.ShowAll })},
}
