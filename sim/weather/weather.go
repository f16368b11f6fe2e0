// Package weather holds a day's weather, the dice that make it, and the
// calendar that sets the season and the moon.
package weather

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"hexcrawl/hexmap/names"
)

// A Wind is the strength of the wind. Stronger winds are greater.
type Wind uint8

// The winds. NoWind is a wind that was not stated.
const (
	NoWind Wind = iota
	Calm
	Light
	Moderate
	Strong
	Storm
	Gale
	Hurricane
)

// Winds holds the ids of the winds.
var Winds = names.NewEnum[Wind]("wind", "", "calm", "light", "moderate", "strong", "storm", "gale", "hurricane")

func (w Wind) String() string { return Winds.ID(w) }

// MarshalText writes the id.
func (w Wind) MarshalText() ([]byte, error) { return Winds.Text(w) }

// UnmarshalText reads an id.
func (w *Wind) UnmarshalText(text []byte) error { return Winds.Set(w, text) }

// Title returns the wind as a journal names it, such as "light breeze".
func (w Wind) Title() string {
	switch w {
	case Light:
		return "light breeze"
	case Moderate, Strong:
		return w.String() + " wind"
	default:
		return w.String()
	}
}

// Weather is one day's weather, which holds for the whole of a climate.
type Weather struct {
	Wind       Wind        `toml:"wind,omitempty"`       // the wind
	Adverse    bool        `toml:"adverse,omitempty"`    // the wind is against a sail
	Conditions []Condition `toml:"conditions,omitempty"` // ids from `[rules.condition]`
}

// Fair is a clear sky with a moderate wind that is not adverse.
func Fair() Weather { return Weather{Wind: Moderate} }

// Has reports whether the day has a condition.
func (w Weather) Has(c Condition) bool { return slices.Contains(w.Conditions, c) }

// Filled returns w with a fair day's wind if it states none, and with each
// condition only once.
func (w Weather) Filled() Weather {
	if w.Wind == NoWind {
		w.Wind = Moderate
	}
	for i := 1; i < len(w.Conditions); i++ {
		c := w.Conditions[i]
		if slices.Contains(w.Conditions[:i], c) {
			again := func(later Condition) bool { return later == c }
			w.Conditions = slices.Concat(w.Conditions[:i], slices.DeleteFunc(slices.Clone(w.Conditions[i:]), again))
			i--
		}
	}
	return w
}

// String returns the weather for people, such as "heavy rain, strong wind (adverse)".
func (w Weather) String() string {
	var parts []string
	for _, c := range w.Conditions {
		parts = append(parts, c.Title())
	}
	if len(parts) == 0 {
		parts = append(parts, "clear")
	}
	wind := w.Filled().Wind.Title()
	if w.Adverse && w.Wind != Calm {
		wind += " (adverse)"
	}
	return strings.Join(append(parts, wind), ", ")
}

// Words is String, but leaves the wind out in a game that has none, and so has its own
// word for a fair day.
func (w Weather) Words(fair string) string {
	if fair == "" {
		return w.String()
	}
	var titles []string
	for _, c := range w.Conditions {
		titles = append(titles, c.Title())
	}
	last := len(titles) - 1
	if last > 0 {
		titles = []string{strings.Join(titles[:last], ", "), titles[last]}
	}
	return cmp.Or(strings.Join(titles, " and "), fair) + " weather"
}

// A Season is the id of a row of the table of winds. The empty one leaves the
// choice to the calendar.
type Season string

// The seasons that a rule names.
const (
	Summer Season = "summer" // every day, if there are no dates
	Winter Season = "winter" // when tundra bears a sled
)

// UnmarshalText reads an id however it is typed, and "autumn" as fall.
func (s *Season) UnmarshalText(text []byte) error {
	*s = Season(readID(text))
	if *s == "autumn" {
		*s = "fall"
	}
	return nil
}

// A Climate is the id of a table for rain and temperature. The empty one is Temperate.
type Climate string

// Temperate is the climate of a scenario that names none.
const Temperate Climate = "temperate"

// UnmarshalText reads an id, however it is typed.
func (c *Climate) UnmarshalText(text []byte) error {
	*c = Climate(readID(text))
	return nil
}

// readID takes accents however they are composed, since the GM's own ids may have them.
func readID(text []byte) string { return names.ID(norm.NFC.String(string(text))) }
