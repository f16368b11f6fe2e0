package rules

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/fault"
)

// Encounter holds the chances of a meeting, and the starter tables.
type Encounter struct {
	Die   int `toml:"die"`
	Day   int `toml:"day"`   // a meeting on this face or under
	Night int `toml:"night"` // likewise
	// The day and the night are each cut into so many watches, with a check in each.
	DayWatches   int `toml:"day_watches,format2"`
	NightWatches int `toml:"night_watches,format2"`

	Surprise       bool      `toml:"surprise,format2"` // it is rolled for each side
	SurpriseChance Chance    `toml:"surprise_chance,format2"`
	Reaction       bool      `toml:"reaction,format2"` // it is rolled
	Reactions      Reactions `toml:"reactions,format2"`

	// How far off it begins: the last row that holds is rolled; with none, the light and the ground decide.
	Distances    []Distance  `toml:"distance,inline,omitempty,format2"`
	DistanceUnit string      `toml:"distance_unit,omitempty,format2"` // the unit of that roll
	DistanceFeet unit.Number `toml:"distance_feet,omitempty,format2"` // the feet in one of those
	Unmeasured   bool        `toml:"unmeasured,omitempty,format2"`    // the journal gives no distance

	Starter []EncounterTable `toml:"starter"` // the starter tables
}

func (e *Encounter) check() error {
	if !e.SurpriseChance.Given() {
		return fault.New("surprise_chance", `give a chance such as "2 in 6", or set surprise = false`)
	}
	return cmp.Or(
		fault.Range("die", e.Die, 1, maxWeight),
		fault.Range("day", e.Day, 0, e.Die),
		fault.Range("night", e.Night, 0, e.Die),
		fault.Range("day_watches", e.DayWatches, 0, mostWatches),
		fault.Range("night_watches", e.NightWatches, 0, mostWatches),
		fault.At("reactions", e.Reactions.check()),
		fault.Each("starter", e.Starter, func(t EncounterTable) error { return t.Check(nil) }),
		Shelf{Own: e.Starter}.CheckCalls("starter"))
}

// ChanceOn returns the chance of a meeting on a table, at a watch.
func (e *Encounter) ChanceOn(t *EncounterTable, w Watch) Chance {
	switch {
	case t.Chance.Given():
		return t.Chance
	case w == NightWatch:
		return Chance{e.Night, e.Die}
	}
	return Chance{e.Day, e.Die}
}

// Reactions say how what is met takes to the party.
type Reactions struct {
	Dice    dice.Expr  `toml:"dice"`           // what is rolled
	Entries []Reaction `toml:"entries,inline"` // the rows
}

// A Reaction is one row of the Reactions.
type Reaction struct {
	Roll Numbers `toml:"roll"` // the totals that pick it
	Text string  `toml:"text"` // the reaction
}

func (r Reactions) check() error {
	var rows []Numbers
	for _, e := range r.Entries {
		rows = append(rows, e.Roll)
	}
	return checkNumbering("entries", r.Dice, rows)
}

// Row returns the reaction that a total of the dice picks.
func (r Reactions) Row(total int) string {
	i := slices.IndexFunc(r.Entries, func(e Reaction) bool { return e.Roll.On(r.Dice).has(total) })
	return r.Entries[i].Text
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
	Name    string           `toml:"name"`                      // by which other tables call it
	Terrain []string         `toml:"terrain,omitempty"`         // the ids or codes of the terrains in which it applies, the map's own included
	Region  string           `toml:"region,omitempty"`          // the region in which it applies
	When    Watch            `toml:"when,omitempty"`            // the time at which it applies
	Applies *bool            `toml:"applies,omitempty,format2"` // whether checks use it by itself; they do unless it is called and names no terrain or region
	Chance  Chance           `toml:"chance,omitempty,format2"`  // its chance of a meeting, in place of the rules'
	Dice    dice.Expr        `toml:"dice,omitempty,format2"`    // the dice that number its entries, in place of weights; each total must be on exactly one row
	Note    string           `toml:"note,omitempty,format2"`    // for the GM alone
	PartOf  string           `toml:"part_of,omitempty,format2"` // the name under which it was imported with others; importing that again replaces them all
	Entries []EncounterEntry `toml:"entries,inline"`            // its rows
}

// An EncounterEntry is one line of a table. Dice in its text, as in "2d4
// wolves", are rolled.
type EncounterEntry struct {
	Roll    Numbers `toml:"roll,omitempty,format2"`    // the totals that pick it; on a d100, "00" is 100
	Weight  int     `toml:"weight,omitempty"`          // its share of a table that has no dice; 1 unless told
	Text    string  `toml:"text,omitempty"`            // what is met; dice in it are rolled
	Table   string  `toml:"table,omitempty,format2"`   // a table to roll on next, which may be a starter one; tables may not call each other in a circle
	Note    string  `toml:"note,omitempty,format2"`    // shown to the GM alone; dice in it are not rolled
	Thing   bool    `toml:"thing,omitempty,format2"`   // no surprise or reaction is rolled
	Nothing bool    `toml:"nothing,omitempty,format2"` // there is no meeting after all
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

// Numbered reports whether the table has dice of its own.
func (t EncounterTable) Numbered() bool { return t.Dice != dice.Expr{} }

// Die returns what is rolled to pick an entry.
func (t EncounterTable) Die() dice.Expr { return cmp.Or(t.Dice, dice.D(1, t.Weight())) }

// Check returns the first fault in the table, for a map with these terrains.
func (t EncounterTable) Check(l hexmap.Legend) error {
	return cmp.Or(
		fault.Each("entries", t.Entries, EncounterEntry.check),
		fault.Each("entries", t.Entries, t.checkPicking),
		fault.Each("terrain", t.Terrain, func(id string) error {
			_, err := l.Parse(id)
			return err
		}),
		t.checkDie())
}

func (t EncounterTable) checkPicking(e EncounterEntry) error {
	switch {
	case e.Roll.Given && !t.Numbered():
		return fault.New("roll", `table %q does not say what is rolled: add its dice, such as dice = "2d6"`, t.Name)
	case e.Weight != 0 && t.Numbered():
		return fault.New("weight", "table %q is rolled on %v: give this entry a roll and no weight", t.Name, t.Dice)
	}
	return nil
}

func (t EncounterTable) checkDie() error {
	if t.Numbered() {
		var rows []Numbers
		for _, e := range t.Entries {
			rows = append(rows, e.Roll)
		}
		return checkNumbering("entries", t.Dice, rows)
	}
	if t.Weight() < 1 || t.Weight() > maxWeight {
		return fault.New("entries", "the weights of table %q come to %d: they must come to between 1 and %d", t.Name, t.Weight(), maxWeight)
	}
	return nil
}

func (e EncounterEntry) check() error {
	says := strings.TrimSpace(e.Text) != "" || e.Table != ""
	switch {
	case !says && !e.Nothing:
		return fault.New("text", "an encounter needs a text, such as \"2d4 wolves\", or a table to roll on")
	case says && e.Nothing:
		return fault.New("nothing", "an entry with nothing = true has no text or table: keep one or the other")
	}
	for _, found := range DiceInText.FindAllString(e.Text, -1) {
		_, err := dice.Parse(found)
		if err != nil {
			return fault.At("text", err)
		}
	}
	return fault.Range("weight", e.Weight, 0, maxWeight)
}

// Entry returns the entry that a total of the table's Die picks.
func (t *EncounterTable) Entry(total int) EncounterEntry {
	weights := 0
	for _, e := range t.Entries {
		weights += max(e.Weight, 1)
		if t.Numbered() && e.Roll.On(t.Dice).has(total) || !t.Numbered() && total <= weights {
			return e
		}
	}
	return t.Entries[len(t.Entries)-1]
}
