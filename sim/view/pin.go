package view

import (
	"slices"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/fault"
	"hexcrawl/sim/world"
)

// MaxPins is the most pins that a game keeps.
const MaxPins = 2000

// A Pin is a player's own note on their map. It stays where they put it, so one made
// while they were lost is where they thought they were. Its words are never markup.
type Pin struct {
	Who  string       `toml:"who"`            // the player's name
	At   hexmap.Coord `toml:"at"`             // its hex
	Text string       `toml:"text"`           // the note
	Day  int          `toml:"day,omitempty"`  // the day on which it was made
	Time event.Clock  `toml:"hour,omitempty"` // hours since that dawn
	Band sim.BandID   `toml:"band,omitempty"` // the band for which it was made; without it, the party
}

// Holds reports whether a pin is on the band's map: it is their own, or was on a friend's
// when they copied that.
func (v *View) Holds(p Pin) bool {
	asOf, copied := v.Pooled[p.Band]
	return p.Band == v.Band.Band || copied && !asOf.Before(world.Moment{Day: p.Day, Time: p.Time})
}

// Held returns those of some pins that the view holds. It may be the same list.
func (v *View) Held(pins []Pin) []Pin {
	foreign := func(p Pin) bool { return !v.Holds(p) }
	if !slices.ContainsFunc(pins, foreign) {
		return pins
	}
	return slices.DeleteFunc(slices.Clone(pins), foreign)
}

// CheckPins returns the first value that cannot be, as a [*fault.Fault]. Hexes off
// the map are let be, since cropping a map can put them there.
func CheckPins(pins []Pin) error {
	if len(pins) > MaxPins {
		return fault.New("pin.2000", "there are %d pins: the limit is %d", len(pins), MaxPins)
	}
	return fault.Each("pin", pins, func(p Pin) error {
		if strings.TrimSpace(p.Text) == "" {
			return fault.New("text", "a pin needs a text")
		}
		if p.Time < 0 || p.Time > event.FullDay {
			return fault.New("hour", "hour is not in a day: count 0 to 24 from dawn")
		}
		return fault.Range("day", p.Day, 0, sim.MaxDays+1)
	})
}

// String returns the pin on one line, such as "Mara: Bad water".
func (p Pin) String() string {
	text := strings.Join(strings.Fields(p.Text), " ")
	if p.Who == "" {
		return text
	}
	return p.Who + ": " + text
}
