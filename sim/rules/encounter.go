package rules

import (
	"cmp"
	"regexp"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/fault"
)

// Encounter holds the chances of a meeting, and the starter tables.
type Encounter struct {
	Die   int `toml:"die"`
	Day   int `toml:"day"`   // a meeting on this face or under
	Night int `toml:"night"` // likewise
	// The day and the night are each cut into so many watches, with a check in each.
	DayWatches   int              `toml:"day_watches,format2"`
	NightWatches int              `toml:"night_watches,format2"`
	Starter      []EncounterTable `toml:"starter"`
}

// mostWatches leaves each watch at least an hour.
const mostWatches = 12

// A Watch is a part of the day.
type Watch uint8

// The watches.
const (
	AnyWatch Watch = iota
	DayWatch
	NightWatch
)

// Watches holds the ids of the watches.
var Watches = names.NewEnum[Watch]("time of day", "any", "day", "night")

func (w Watch) String() string { return Watches.ID(w) }

// MarshalText writes the id.
func (w Watch) MarshalText() ([]byte, error) { return Watches.Text(w) }

// UnmarshalText reads an id.
func (w *Watch) UnmarshalText(text []byte) error { return Watches.Set(w, text) }

// An EncounterTable lists what can be met. With no terrain and no region it
// applies everywhere.
type EncounterTable struct {
	Name    string           `toml:"name"`
	Terrain []string         `toml:"terrain,omitempty"` // ids or codes, the map's own included
	Region  string           `toml:"region,omitempty"`
	When    Watch            `toml:"when,omitempty"`
	Entries []EncounterEntry `toml:"entries,inline"`
}

// An EncounterEntry is one line of a table. Dice in its text, as in "2d4
// wolves", are rolled.
type EncounterEntry struct {
	Weight int    `toml:"weight,omitempty"` // 0 means 1
	Text   string `toml:"text"`
}

// DiceInText finds the dice expressions in an entry's text.
var DiceInText = regexp.MustCompile(`(?i)\b\d*d\d+(?:[x×*]\d+)?(?:[+-]\d+)?\b`)

// maxWeight is the most sides that a die can have.
const maxWeight = 1000

// Weight returns the sum of the entries' weights.
func (t EncounterTable) Weight() (total int) {
	for _, e := range t.Entries {
		total += max(e.Weight, 1)
	}
	return total
}

// Check returns the first fault in the table, for a map with these terrains.
func (t EncounterTable) Check(l hexmap.Legend) error {
	err := cmp.Or(fault.Each("entries", t.Entries, EncounterEntry.check),
		fault.Each("terrain", t.Terrain, func(id string) error {
			_, err := l.Parse(id)
			return err
		}))
	if w := t.Weight(); err == nil && (w < 1 || w > maxWeight) {
		return fault.New("entries", "the weights of table %q come to %d: they must come to between 1 and %d", t.Name, w, maxWeight)
	}
	return err
}

func (e EncounterEntry) check() error {
	if strings.TrimSpace(e.Text) == "" {
		return fault.New("text", "an encounter needs a text, such as \"2d4 wolves\"")
	}
	for _, found := range DiceInText.FindAllString(e.Text, -1) {
		if _, err := dice.Parse(found); err != nil {
			return fault.At("text", err)
		}
	}
	return fault.Range("weight", e.Weight, 0, maxWeight)
}

// Entry returns the entry that a face of the table's die picks.
func (t *EncounterTable) Entry(face int) EncounterEntry {
	for _, e := range t.Entries {
		face -= max(e.Weight, 1)
		if face <= 0 {
			return e
		}
	}
	return t.Entries[len(t.Entries)-1]
}
