package weather

import (
	"cmp"

	"hexcrawl/hexmap/names"
	"hexcrawl/sim/fault"
)

// MaxDays is the last day that a journey can have.
const MaxDays = 10_000

// A Source says where the weather of a day without a pin comes from.
type Source uint8

// The sources.
const (
	Rolled Source = iota
	AlwaysFair
)

// Sources holds the ids of the sources.
var Sources = names.NewEnum[Source]("weather default", "rolled", "fair")

func (s Source) String() string { return Sources.ID(s) }

// MarshalText writes the id.
func (s Source) MarshalText() ([]byte, error) { return Sources.Text(s) }

// UnmarshalText reads an id.
func (s *Source) UnmarshalText(text []byte) error { return Sources.Set(s, text) }

// A Plan is what a scenario says about its weather.
type Plan struct {
	Season  Season  `toml:"season,omitempty"`  // `spring`, `summer`, `fall`, `winter` or your own; without it, the calendar's, or else summer
	Climate Climate `toml:"climate,omitempty"` // `temperate` (the default), `arctic`, `desert`, `tropical` or your own
	Default Source  `toml:"default,omitempty"` // the weather of a day that is not pinned; fair is a clear sky and a moderate wind
	Pins    []Pin   `toml:"day,omitempty"`     // pins a whole day's weather; what it leaves out is fair
}

// A Pin replaces the whole weather of a day, or of a run of days. Where two
// cover a day, the later wins.
type Pin struct {
	Day        int         `toml:"day"`                  // the day
	Until      int         `toml:"until,omitempty"`      // the last of a run of days
	Wind       Wind        `toml:"wind,omitempty"`       // the wind
	Adverse    bool        `toml:"adverse,omitempty"`    // the wind is against a sail
	Conditions []Condition `toml:"conditions,omitempty"` // ids from `[rules.condition]`
}

// Weather returns what the pin states, and fair weather for the rest.
func (p *Pin) Weather() Weather { return Weather{p.Wind, p.Adverse, p.Conditions}.Filled() }

// Check returns the first fault in the plan.
func (p *Plan) Check(t *Sky) error {
	err := cmp.Or(fault.At("climate", t.CheckClimate(p.Climate)), fault.At("season", t.checkSeason(p.Season)))
	if err != nil {
		return err
	}
	return fault.Each("day", p.Pins, func(pin Pin) error {
		return cmp.Or(fault.Range("day", pin.Day, 1, MaxDays),
			fault.Range("until", cmp.Or(pin.Until, pin.Day), pin.Day, MaxDays),
			t.CheckConditions("conditions", pin.Conditions))
	})
}
