package rules

import (
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
)

// A Terrain is what one kind of ground does to travel.
type Terrain struct {
	Cost      unit.Number `toml:"cost"`          // points a km
	Lost      int         `toml:"lost"`          // chance in 100
	Sight     int         `toml:"sight,format2"` // metres; 0 is as far as the weather allows
	Rugged    bool        `toml:"rugged"`
	Hazardous bool        `toml:"hazardous"`
	Dense     bool        `toml:"dense"`
	Tall      bool        `toml:"tall"`
	Snow      Snow        `toml:"snow"`
	Going     ID          `toml:"going,omitempty,format2"` // its row of `[going]`, under an allowance
	Kind      ID          `toml:"kind,omitempty,format2"`  // what the game calls it, for its checks to ask about
}

// Snow says when a terrain bears a sled without fresh snow.
type Snow uint8

// The kinds of snow cover.
const (
	NoSnow Snow = iota
	WinterSnow
	LastingSnow
)

// Snows holds the ids of the kinds of snow cover.
var Snows = names.NewEnum[Snow]("snow cover", "never", "winter", "always")

func (s Snow) String() string { return Snows.ID(s) }

// MarshalText writes the id.
func (s Snow) MarshalText() ([]byte, error) { return Snows.Text(s) }

// UnmarshalText reads an id.
func (s *Snow) UnmarshalText(text []byte) error { return Snows.Set(s, text) }

// Ground returns the rules for a terrain of a map, which may be one of its own.
func (r *Rules) Ground(l hexmap.Legend, t hexmap.Terrain) Terrain {
	ground := r.Terrain[l.Base(t)]
	own, ok := l.Custom(t)
	if ok {
		if own.Relief != hexmap.Void {
			ground = ground.on(r.Terrain[own.Relief])
		}
		if own.Cost.Positive() {
			ground.Cost = own.Cost
		}
		if own.Lost != nil {
			ground.Lost = *own.Lost
		}
	}
	return ground
}

// Road holds what roads and trails do to a terrain's cost.
type Road struct {
	Cost      unit.Number `toml:"cost"`
	Trail     unit.Number `toml:"trail"`
	PoorTrail unit.Number `toml:"poor_trail"`
	OpenCost  unit.Number `toml:"open_cost"`
}

// March holds the day's points and the checks for a hard pace.
type March struct {
	Hours         unit.Number `toml:"hours"`
	Walk          unit.Number `toml:"walk"`
	Forced        unit.Number `toml:"forced"`
	Animal        unit.Number `toml:"animal"`
	Pushed        unit.Number `toml:"pushed"`
	Driven        unit.Number `toml:"driven"`
	DailyPenalty  int         `toml:"daily_penalty"`
	DrivenPenalty int         `toml:"driven_penalty"`
	RecoveryDays  unit.Number `toml:"recovery_days"`
	MountRestDays unit.Number `toml:"mount_rest_days"`
	SledCost      unit.Number `toml:"sled_cost"`
	Dark          unit.Number `toml:"dark"`
}

// HourlyTravel holds the second overland system.
type HourlyTravel struct {
	FeetPerMPH  unit.Number `toml:"feet_per_mph"`
	FeetPerMV   unit.Number `toml:"feet_per_mv"`
	Difficult   unit.Number `toml:"difficult"`
	Hazardous   unit.Number `toml:"hazardous"`
	EnduranceDC int         `toml:"endurance_dc"`
	Check       StrainID    `toml:"check,format2"` // for each hour past the pace's own
	Normal      HourlyPace  `toml:"normal"`
	Quick       HourlyPace  `toml:"quick"`
	Careful     HourlyPace  `toml:"careful"`
}

// An HourlyPace is a change of speed and the hours for which it can be kept up.
type HourlyPace struct {
	Feet  int         `toml:"feet"`  // added to the speed
	Hours unit.Number `toml:"hours"` // how long it can be kept up
}

// LostChance holds the modifiers to a terrain's chance of getting lost.
type LostChance struct {
	Navigator   int `toml:"navigator"`
	Landmark    int `toml:"landmark"`
	Rain        int `toml:"rain"`
	Fog         int `toml:"fog"`
	Overcast    int `toml:"overcast"`
	PoorTrail   int `toml:"poor_trail"`
	NoLandmarks int `toml:"no_landmarks"`
	Darkness    int `toml:"darkness"`
}

// Search holds the rules for searching a hex.
type Search struct {
	Widths unit.Number `toml:"widths"` // it takes as long as walking so many of the hex
	Skill  ID          `toml:"skill"`
	Hours  unit.Number `toml:"hours,omitempty"` // its length, in place of `widths`
	Sure   bool        `toml:"sure,omitempty"`  // it finds all that can be found, with no roll
	Verb   string      `toml:"verb,omitempty"`  // the game's word for it, for the journal
}
