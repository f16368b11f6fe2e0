package sim

import (
	"cmp"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// A Leg is one part of a plan: travel to a hex, on a heading or after a band, or else a
// rest, a search, a hunt or a wait.
type Leg struct {
	By      Mode           `toml:"by,omitempty"`            // `foot` (the default), `mount`, `wagon`, `sled`, `boat`, `ship` or `air`
	To      *hexmap.Coord  `toml:"to,omitempty"`            // the goal
	Via     []hexmap.Coord `toml:"via,omitempty"`           // waypoints, in order
	Heading hexmap.Bearing `toml:"heading,omitempty"`       // a bearing to keep, in place of `to`
	Hexes   int            `toml:"hexes,omitempty,format2"` // stops on the heading after so many; without it, they go as far as the ground allows
	Pace    rules.PaceID   `toml:"pace,omitempty"`          // `normal`, or one of the pack's
	Vessel  rules.VesselID `toml:"vessel,omitempty"`        // the boat or ship; on a trip, one that they do not have is hired
	Hours   *unit.Number   `toml:"hours,omitempty"`         // the hours of each day's travel, up to 24 under sail, or the length of a search
	InStorm StormOrder     `toml:"in_storm,omitempty"`      // what a ship in coastal water does in a storm
	Leave   []string       `toml:"leave,omitempty"`         // the mounts and vessels to leave behind
	Night   bool           `toml:"night,omitempty"`         // they travel by night
	Light   bool           `toml:"light,omitempty"`         // they carry a light by night
	Forage  bool           `toml:"forage,omitempty"`        // they look for food and water each day, on land or at rest
	Climb   bool           `toml:"climb,omitempty"`         // on foot, they climb cliffs, even impassable ones

	Pursue  string `toml:"pursue,omitempty,format2"`   // a band to go after until they meet
	Join    string `toml:"join,omitempty,format2"`     // a band to go after and become part of
	ByTrail bool   `toml:"by_trail,omitempty,format2"` // they follow that band's track, and can lose it

	Search    bool        `toml:"search,omitempty,format2"`     // they search the hex that they are in
	Hunt      bool        `toml:"hunt,omitempty,format2"`       // they forage or hunt where they are
	WaitHours unit.Number `toml:"wait_hours,omitempty,format2"` // they wait so long by the clock, nights included

	RestDays unit.Number  `toml:"rest_days,omitempty"`       // they rest for so many days
	Living   rules.ID     `toml:"living,omitempty"`          // the standard of living on a rest, from `[rules.downtime]`
	Downtime []party.Task `toml:"downtime,inline,omitempty"` // what a member does on each whole day of a rest
}

// Rest reports whether the leg is a rest.
func (l *Leg) Rest() bool { return !l.RestDays.IsZero() }

// Wait reports whether the leg is a wait.
func (l *Leg) Wait() bool { return !l.WaitHours.IsZero() }

// Stays reports whether the leg goes nowhere.
func (l *Leg) Stays() bool { return l.Search || l.Hunt || l.Rest() || l.Wait() }

// Quarry returns the name of the band that the leg goes after, or "" if there is none.
func (l *Leg) Quarry() string {
	if l.Pursue != "" {
		return l.Pursue
	}
	return l.Join
}

// Mode returns how the leg travels.
func (l *Leg) Mode() Mode { return cmp.Or(l.By, Foot) }

// waypoint returns the hex to make for when n of Via have been passed.
func (l *Leg) waypoint(n int) hexmap.Coord {
	if n < len(l.Via) {
		return l.Via[n]
	}
	return *l.To
}

// hours returns the length of the leg's day.
func (l *Leg) hours(usual unit.Number) event.Clock {
	if l.Hours != nil {
		usual = *l.Hours
	}
	return event.Hours(usual)
}

// passWaypoints counts the waypoints that a party at a hex's centre has reached.
func (l *Leg) passWaypoints(p Position, via *int, origin *hexmap.Coord) {
	for p.Along == 0 && *via < len(l.Via) && l.Via[*via] == p.From {
		*via++
		*origin = p.From
	}
}

// endsAt reports whether a party that has passed so many waypoints is at the leg's goal.
func (l *Leg) endsAt(p Position, via int) bool {
	return l.To != nil && p.Along == 0 && p.From == *l.To && via >= len(l.Via)
}

// A StormOrder says what a ship in coastal water does in a storm or worse.
type StormOrder uint8

// The orders for a storm.
const (
	Shelter StormOrder = iota
	PressOn
)

// StormOrders holds the ids of the orders for a storm.
var StormOrders = names.NewEnum[StormOrder]("storm order", "shelter", "press-on")

func (o StormOrder) String() string { return StormOrders.ID(o) }

// MarshalText writes the id.
func (o StormOrder) MarshalText() ([]byte, error) { return StormOrders.Text(o) }

// UnmarshalText reads an id.
func (o *StormOrder) UnmarshalText(text []byte) error { return StormOrders.Set(o, text) }
