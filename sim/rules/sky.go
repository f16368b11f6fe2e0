package rules

import (
	"cmp"
	"maps"
	"slices"

	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/weather"
)

// A Wind is what one strength of wind does to each way of travelling.
type Wind struct {
	Add  unit.Number `toml:"add"` // points a km on land
	Sail unit.Number `toml:"sail"`
	Oars unit.Number `toml:"oars"`
	Air  unit.Number `toml:"air"`
	// Fills is set for the winds that fill a boat's sail and can be adverse.
	Fills bool `toml:"fills"`
	// Foul is set for the winds that moor boats and try hulls.
	Foul bool `toml:"foul"`
	Hull int  `toml:"hull"`
}

// A Condition is what something in the sky or underfoot does to travel.
type Condition struct {
	Add    unit.Number `toml:"add"`
	Times  unit.Number `toml:"times"`
	Air    unit.Number `toml:"air"`
	Rain   bool        `toml:"rain"`
	Fog    bool        `toml:"fog"`
	Sight  Visibility  `toml:"sight"`
	Harder int         `toml:"harder,omitempty,format2"` // steps by which the going is harder, under an allowance, where `add` does not count
	Halts  bool        `toml:"halts,omitempty,format2"`  // nobody travels in it
}

// SetDefaults makes c a condition that does nothing.
func (c *Condition) SetDefaults() { *c = Condition{Times: unit.One, Air: unit.One} }

// NewCondition returns a condition that does nothing.
func NewCondition() (c Condition) {
	c.SetDefaults()
	return c
}

// Sky returns all that the rules say of how weather comes about.
func (r *Rules) Sky() *weather.Sky {
	conditions := slices.SortedFunc(maps.Keys(r.Condition), weather.Condition.Compare)
	return &weather.Sky{Tables: &r.Weather, SeasonRules: r.Season, ClimateRules: r.Climate, Conditions: conditions}
}

func (r *Rules) checkWeather() error {
	sky := r.Sky()
	return cmp.Or(sky.Check(),
		sky.CheckConditions("supplies.rains", r.Supplies.Rains),
		sky.CheckConditions("climb.wet", r.Climb.Wet),
		sky.CheckConditions("climb.icy", r.Climb.Icy))
}

// A Size is how big a creature is.
type Size uint8

// The sizes.
const (
	Tiny Size = iota
	Small
	Medium
	Large
	Huge
)

// Sizes holds the ids of the sizes.
var Sizes = names.NewEnum[Size]("size", "tiny", "small", "medium", "large", "huge")

func (s Size) String() string { return Sizes.ID(s) }

// MarshalText writes the id.
func (s Size) MarshalText() ([]byte, error) { return Sizes.Text(s) }

// UnmarshalText reads an id.
func (s *Size) UnmarshalText(text []byte) error { return Sizes.Set(s, text) }

// Air holds the numbers for flight.
type Air struct {
	Hours    unit.Number           `toml:"hours"`
	KmPerFly unit.Number           `toml:"km_per_fly"`
	Wounded  unit.Number           `toml:"wounded"`
	Grounded map[Size]weather.Wind `toml:"grounded"`
}

// GroundedFrom returns the least wind that keeps a flyer without magic down.
func (r *Rules) GroundedFrom(s Size) weather.Wind {
	if r.FlyerLimits == BySize && (s == Medium || s == Large) {
		s = Medium + Large - s
	}
	return r.Air.Grounded[s]
}

// A Visibility is a row of the table of sighting distances.
type Visibility uint8

// The rows.
const (
	ClearSky Visibility = iota
	Twilight
	Misty
	LightFog
	MoonlitNight
	DarkNight
	DenseFog
)

// Visibilities holds the ids of the rows.
var Visibilities = names.NewEnum[Visibility]("visibility",
	"clear", "twilight", "mist", "light-fog", "full-moon", "no-moon", "dense-fog")

func (v Visibility) String() string { return Visibilities.ID(v) }

// MarshalText writes the id.
func (v Visibility) MarshalText() ([]byte, error) { return Visibilities.Text(v) }

// UnmarshalText reads an id.
func (v *Visibility) UnmarshalText(text []byte) error { return Visibilities.Set(v, text) }

// Ranges are the distances, in metres, at which a creature of medium size is
// first seen to move, spotted, told by type and known in detail.
type Ranges struct {
	Movement int `toml:"movement"`
	Spotted  int `toml:"spotted"`
	Type     int `toml:"type"`
	Detail   int `toml:"detail"`
}

// Sight holds how far things can be seen.
type Sight struct {
	HorizonKm unit.Number           `toml:"horizon_km"`
	PeaksKm   unit.Number           `toml:"peaks_km"`
	Ranges    map[Visibility]Ranges `toml:"ranges"`
}

// Visibility returns the worst row that applies, given the one for the light.
func (r *Rules) Visibility(w weather.Weather, light Visibility) Visibility {
	for _, c := range w.Conditions {
		v := r.Condition[c].Sight
		if r.Sight.Ranges[v].Spotted < r.Sight.Ranges[light].Spotted {
			light = v
		}
	}
	return light
}
