package rules

import (
	"maps"
	"slices"

	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
)

// A VesselID names a kind of boat or ship, such as "war-canoe".
type VesselID string

// UnmarshalText reads an id, however it is typed.
func (v *VesselID) UnmarshalText(text []byte) error {
	*v = VesselID(names.ID(string(text)))
	return nil
}

// Title returns the kind for people, such as "war canoe".
func (v VesselID) Title() string { return names.Words(string(v)) }

// Boats returns the kinds of boat, in alphabetical order.
func (r *Rules) Boats() []VesselID { return slices.Sorted(maps.Keys(r.Boat)) }

// Ships returns the kinds of ship, in alphabetical order.
func (r *Rules) Ships() []VesselID { return slices.Sorted(maps.Keys(r.Ship)) }

// A Boat is a craft for rivers, lakes and coasts.
type Boat struct {
	Kmh      unit.Number    `toml:"kmh"`
	PerRound int            `toml:"per_round"` // metres
	CargoKg  int            `toml:"cargo_kg"`  // 0 for no limit
	LengthM  [2]unit.Number `toml:"length_m"`  // the least and the most
	Sail     bool           `toml:"sail"`
	Mounts   bool           `toml:"mounts"`
	Daily    unit.Number    `toml:"daily,omitempty,format2"` // what its day gives under an allowance; without it, the party's own
}

// River holds the numbers for boats.
type River struct {
	Hours        unit.Number `toml:"hours"`
	Sail         unit.Number `toml:"sail"`
	PortageHours unit.Number `toml:"portage_hours"`
}

// A Ship is a craft for seas and lakes. Its speeds are in km/h.
type Ship struct {
	Sail          unit.Number `toml:"sail"`
	Oars          unit.Number `toml:"oars"`
	Emergency     unit.Number `toml:"emergency"`
	Seaworthiness int         `toml:"seaworthiness"`
	Daily         unit.Number `toml:"daily,omitempty,format2"`      // what a day under sail gives under an allowance; with neither this nor the next, the party's own
	DailyOars     unit.Number `toml:"daily_oars,omitempty,format2"` // the same under oars
}

// Sea holds the numbers for ships.
type Sea struct {
	Hours        unit.Number `toml:"hours"`
	OarHours     unit.Number `toml:"oar_hours"`
	Adverse      unit.Number `toml:"adverse"`
	Leeway       unit.Number `toml:"leeway"`
	Anchored     int         `toml:"anchored"`
	BurstMinutes int         `toml:"burst_minutes"`
	SafeBursts   int         `toml:"safe_bursts"`
	RoundMetres  int         `toml:"round_metres"`
}
