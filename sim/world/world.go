// Package world holds what is the same for every band: the map, the rules, the
// calendar, the sky and the light. It knows nothing of any party.
package world

import (
	"cmp"
	"slices"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/sim/event"
	"hexcrawl/sim/fault"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/weather"
)

// A Spec is what a scenario says about its world.
type Spec struct {
	Map        *hexmap.Map
	Rules      *rules.Rules
	Weather    weather.Plan
	Calendar   weather.Calendar
	Encounters Encounters
}

// Check returns the first value that no world can have, as a [*fault.Fault].
func (s Spec) Check() error {
	err := s.Rules.Check()
	if err != nil {
		return fault.At("rules", err)
	}
	sky := s.Rules.Sky()
	_, err = weather.NewAlmanac(s.Calendar, sky)
	return cmp.Or(
		fault.At("calendar", err),
		fault.At("weather", s.Weather.Check(sky)),
		fault.At("map", checkClimates(s.Map, sky)),
		fault.At("encounters", s.Encounters.check(s.Map, s.Rules)))
}

// A World answers questions about a Spec. It is safe for concurrent use, as long
// as nothing that the Spec points to changes.
type World struct {
	Map     *hexmap.Map
	Rules   *rules.Rules
	System  *rules.System // of travel over land
	Almanac *weather.Almanac

	plan       weather.Plan
	encounters Encounters
	pins       map[int]*weather.Pin   // by day
	notes      map[int][]weather.Note // by day

	// The tables that every step reads.
	terrain   []Terrain
	wind      [weather.Hurricane + 1]rules.Wind
	condition []condition
	tables    [][rules.NightWatch + 1]keptTable // by terrain and watch; nil if they go by region too
	mud       rules.Condition

	zones  []zone
	zoneAt []zoneID // by the index of a hex; nil if no region has a climate
}

// A Terrain is the rules for one kind of ground on this map.
type Terrain struct {
	rules.Terrain
	ID     string
	Title  string         // in lower case
	Base   hexmap.Terrain // the stock terrain that it is like
	BaseID string
}

// New returns the world of a Spec that has passed its check.
func New(s Spec) *World {
	w := &World{Map: s.Map, Rules: s.Rules, System: s.Rules.System(), plan: s.Weather, encounters: s.Encounters}
	w.Almanac, _ = weather.NewAlmanac(s.Calendar, s.Rules.Sky())
	w.indexDays()
	w.layZones()
	legend := s.Map.Legend()
	w.terrain = make([]Terrain, int(hexmap.FirstCustom)+len(legend))
	for _, t := range legend.Terrains() {
		w.terrain[t] = Terrain{s.Rules.Ground(legend, t), legend.ID(t), strings.ToLower(legend.Title(t)), legend.Base(t), legend.ID(legend.Base(t))}
	}
	for i := range w.wind {
		w.wind[i] = s.Rules.Wind[weather.Wind(i)]
	}
	// A game's own come first, since its seasons may roll no others.
	for _, id := range slices.Backward(s.Rules.Sky().Conditions) {
		w.condition = append(w.condition, condition{id, s.Rules.Condition[id]})
	}
	w.mud = s.Rules.Condition[weather.Mud]
	w.keepTables()
	return w
}

// Terrain returns the rules for a kind of ground.
func (w *World) Terrain(t hexmap.Terrain) *Terrain { return &w.terrain[t] }

// Terrains returns how many kinds of ground there are, counting Void.
func (w *World) Terrains() int { return len(w.terrain) }

// Wind returns the rules for a wind.
func (w *World) Wind(wind weather.Wind) *rules.Wind { return &w.wind[wind] }

// A condition is a row of a list, which is so short that a search beats a map.
type condition struct {
	id weather.Condition
	rules.Condition
}

// harmless stands for a condition of a played day that the rules have since lost.
var harmless = rules.NewCondition()

// Condition returns the rules for a condition of the weather.
func (w *World) Condition(c weather.Condition) *rules.Condition {
	if c == weather.Mud {
		return &w.mud // every step asks
	}
	for i := range w.condition {
		if w.condition[i].id == c {
			return &w.condition[i].Condition
		}
	}
	return &harmless
}

// Water reports whether a cell is sea or lake.
func (w *World) Water(c hexmap.Cell) bool { return w.terrain[c.Terrain].Base.Water() }

// OpenSea reports whether a hex is sea that touches no land.
func (w *World) OpenSea(h hexmap.Hex) bool {
	return w.terrain[w.Map.Terrain(h)].Base == hexmap.Sea && !w.Map.Coastal(h)
}

// EndsInSwamp reports whether a cell is swamp from which no river flows on.
func (w *World) EndsInSwamp(c hexmap.Cell) bool {
	if w.terrain[c.Terrain].Base != hexmap.Swamp {
		return false
	}
	for s := range hexmap.Sides {
		if c.Flow(s) == hexmap.Downstream {
			return false
		}
	}
	return true
}

// DayLength returns the hours of an ordinary day's travel or rest.
func (w *World) DayLength() event.Clock { return event.Hours(w.System.Normal.Hours) }
