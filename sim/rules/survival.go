package rules

import (
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/weather"
)

// Exposure says which parties check for heat and cold.
type Exposure uint8

// The choices.
const (
	ExposedWithStats Exposure = iota // any party that is more than names and speeds
	ExposedWithSupplies
	AlwaysExposed
	NeverExposed
)

// Exposures holds the ids of the choices.
var Exposures = names.NewEnum[Exposure]("exposure", "with-stats", "with-supplies", "always", "never")

func (e Exposure) String() string { return Exposures.ID(e) }

// MarshalText writes the id.
func (e Exposure) MarshalText() ([]byte, error) { return Exposures.Text(e) }

// UnmarshalText reads an id.
func (e *Exposure) UnmarshalText(text []byte) error { return Exposures.Set(e, text) }

// Supplies holds what a party eats and drinks.
type Supplies struct {
	FoodLb          unit.Number   `toml:"food_lb"`
	WaterPints      unit.Number   `toml:"water_pints"`
	MountFoodLb     unit.Number   `toml:"mount_food_lb"`
	MountWaterPints unit.Number   `toml:"mount_water_pints"`
	ScorchingWater  unit.Number   `toml:"scorching_water"`
	StarveDays      int           `toml:"starve_days"`
	ThirstDays      int           `toml:"thirst_days"`
	WarnDays        int           `toml:"warn_days"`
	FoodPrice       unit.Number   `toml:"food_price"`
	Settlements     []hexmap.Site `toml:"settlements"`
	// Rains holds the weather that gives the day's water.
	Rains []weather.Condition `toml:"rains,omitempty,format2"`

	FoodUnit  Portion `toml:"food_unit,inline,omitempty,format2"`  // the game's own measure of food
	WaterUnit Portion `toml:"water_unit,inline,omitempty,format2"` // the game's own measure of water
	HalfWater bool    `toml:"half_water,omitempty,format2"`        // half a ration is drunk if that is all there is
	HalfFood  bool    `toml:"half_food,omitempty,format2"`         // half a ration is eaten then, or by choice; it counts as half a day without
}

// Forage holds the rules for living off the land.
type Forage struct {
	Hours     dice.Expr                `toml:"hours"`
	HuntHours dice.Expr                `toml:"hunt_hours,omitempty,format2"` // the length of a hunt, if that differs
	BadBy     int                      `toml:"bad_by"`
	Bad       int                      `toml:"bad"`
	Poison    ID                       `toml:"poison"`
	Terrain   map[hexmap.Terrain]Biome `toml:"terrain"`
}

// A Biome is how hard one terrain is to live off, and what it yields.
type Biome struct {
	DC    int       `toml:"dc"`
	Food  dice.Expr `toml:"food"`
	Water dice.Expr `toml:"water"`
}

// Temperature holds the checks for heat and cold.
type Temperature struct {
	Gear      int    `toml:"gear"`
	Freezing  Ordeal `toml:"freezing"`
	IceStorm  Ordeal `toml:"ice_storm"`
	Blizzard  Ordeal `toml:"blizzard"`
	Scorching Ordeal `toml:"scorching"`
}

// An Ordeal is a day's endurance checks.
type Ordeal struct {
	DC     int `toml:"dc"`     // the check's DC
	Checks int `toml:"checks"` // how many a day
}

// Worst returns the condition of a day that tries a party hardest, and its checks.
func (t *Temperature) Worst(w weather.Weather) (weather.Condition, Ordeal) {
	switch {
	case w.Has(weather.Blizzard):
		return weather.Blizzard, t.Blizzard
	case w.Has(weather.IceStorm):
		return weather.IceStorm, t.IceStorm
	case w.Has(weather.Freezing):
		return weather.Freezing, t.Freezing
	case w.Has(weather.Scorching):
		return weather.Scorching, t.Scorching
	}
	return "", Ordeal{}
}

// Swim holds the rules for a long swim.
type Swim struct {
	MetresPerMV    unit.Number         `toml:"metres_per_mv"`
	Bottom         unit.Number         `toml:"bottom"`
	TreadMinutes   int                 `toml:"tread_minutes"`
	RiverMetres    int                 `toml:"river_metres"`
	Wreckage       int                 `toml:"wreckage"`
	Recovery       dice.Expr           `toml:"recovery"`
	HardRecovery   dice.Expr           `toml:"hard_recovery"`
	AttackRecovery dice.Expr           `toml:"attack_recovery"`
	Water          map[ID]int          `toml:"water"` // minutes between checks
	Wind           map[weather.Wind]ID `toml:"wind"`
	Stroke         map[ID]Stroke       `toml:"stroke"`
}

// A Stroke is how hard a swimmer goes.
type Stroke struct {
	Speed   unit.Number `toml:"speed"`
	Minutes int         `toml:"minutes"`
	Attack  int         `toml:"attack"`
	Hard    bool        `toml:"hard"` // it tires from the start, and costs Strength too
}

// Climb holds the chance and speed of a climb.
type Climb struct {
	Chance       int                 `toml:"chance"`
	FreeMetres   int                 `toml:"free_metres"`
	MetresPerMV  unit.Number         `toml:"metres_per_mv"`
	Thief        unit.Number         `toml:"thief"`
	Wounded      int                 `toml:"wounded"`
	Encumbrance  int                 `toml:"encumbrance"`
	CliffMetres  int                 `toml:"cliff_metres"`
	CliffSurface ID                  `toml:"cliff_surface"`
	SearchHours  unit.Number         `toml:"search_hours"`
	Wet          []weather.Condition `toml:"wet,omitempty,format2"`
	Icy          []weather.Condition `toml:"icy,omitempty,format2"`
	Modifier     map[ID]int          `toml:"modifier"`
	Ancestry     map[ID]int          `toml:"ancestry"`
	Surface      map[ID]Surface      `toml:"surface"`
}

// A Surface is something to climb.
type Surface struct {
	Speed [3]unit.Number `toml:"speed"` // dry, slightly slippery, slippery
	Tools bool           `toml:"tools"`
	// Modifier is the row of the climbing modifiers that the surface brings with it.
	Modifier ID `toml:"modifier,omitempty,format2"`
}

// Armour is what one kind does to climbing and swimming.
type Armour struct {
	Climb int  `toml:"climb"`
	Metal bool `toml:"metal"`
}

// Downtime holds the prices and wages of days of rest.
type Downtime struct {
	UsualLiving ID                 `toml:"usual_living"`
	Living      map[ID]unit.Number `toml:"living"`
	Improve     int                `toml:"improve"`
	Trivial     int                `toml:"trivial"`
	WorkDC      int                `toml:"work_dc"`
	TrainMost   int                `toml:"train_most"`
	TrainPrice  unit.Number        `toml:"train_price"`
	Wages       []Wage             `toml:"wage,inline"`
	Craft       map[ID]Craft       `toml:"craft"`
}

// A Wage is a day's pay for work whose check came to at least From.
type Wage struct {
	From  int         `toml:"from"`
	Title string      `toml:"title"`
	Coins unit.Number `toml:"coins"`
}

// A Craft is one complexity of thing to make.
type Craft struct {
	DC        int         `toml:"dc"`
	Skill     int         `toml:"skill"`
	Days      int         `toml:"days"`
	Materials unit.Number `toml:"materials"`
}
