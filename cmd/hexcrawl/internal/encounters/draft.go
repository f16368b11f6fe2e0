package encounters

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hexcrawl/hexmap/names"
	"hexcrawl/sim"
	"hexcrawl/sim/pasted"
	"hexcrawl/sim/rules"
)

// A draft is a table as it is being typed.
type draft struct {
	own   int                  // its place among the scenario's tables, or unlisted
	from  rules.EncounterTable // as it was opened
	table rules.EncounterTable // its name, places, time and chance
	text  string

	reading *pasted.Reading
	fault   error
	stale   bool
	edited  bool
}

// unlisted is the place of a new table, and of a starter one, whose edits make a copy.
const unlisted = -1

func draftOf(own int, t rules.EncounterTable) *draft {
	d := &draft{own: own, from: t, table: t, stale: true}
	if len(t.Entries) > 0 {
		d.text = pasted.Write(t)
	}
	return d
}

// set returns a callback that changes one field of a draft.
func set[T any](d *draft, field *T) func(T) {
	return func(value T) {
		*field = value
		d.stale, d.edited = true, true
	}
}

func (d *draft) empty() bool { return d.own == unlisted && strings.TrimSpace(d.text) == "" }

// read returns the tables that the draft would make.
func (d *draft) read(s *sim.Setup) (*pasted.Reading, error) {
	if !d.stale {
		return d.reading, d.fault
	}
	d.stale = false
	name := strings.TrimSpace(d.table.Name)
	if len(d.from.Entries) > 0 && d.text == pasted.Write(d.from) {
		// Entries that were not touched stay to the letter.
		t := d.table
		t.Name = name
		d.reading, d.fault = &pasted.Reading{Name: name, Tables: []rules.EncounterTable{t}}, nil
		return d.reading, nil
	}
	d.reading, d.fault = pasted.Read([]byte(d.text), pasted.Options{Name: name, Map: s.Map, Callable: s.Encounters.Shelf(s.Rules).Names()})
	if d.fault == nil {
		for i := range d.reading.Tables {
			d.settle(&d.reading.Tables[i])
		}
	}
	return d.reading, d.fault
}

// settle gives a table the draft's fields. Where its text gave a place or a time, that stands.
func (d *draft) settle(t *rules.EncounterTable) {
	placed := len(d.table.Terrain) > 0 || d.table.Region != ""
	if len(t.Terrain) == 0 {
		t.Terrain = d.table.Terrain
	}
	if t.Applies == nil || placed {
		t.Applies = d.table.Applies
	}
	t.Region = cmp.Or(t.Region, d.table.Region)
	t.When = cmp.Or(t.When, d.table.When)
	t.Chance = cmp.Or(d.table.Chance, t.Chance)
	t.PartOf = cmp.Or(t.PartOf, d.table.PartOf)
}

// into puts the draft's tables in a setup, and returns the place of the first.
func (d *draft) into(s *sim.Setup) (int, error) {
	r, err := d.read(s)
	if err != nil {
		return 0, err
	}
	if r.Name == "" && d.from.Name != "" {
		return 0, errors.New("the table needs a name")
	}
	tables, at := slices.Clone(s.Encounters.Tables), d.own
	if at == unlisted {
		at = len(tables)
	} else {
		tables = slices.Delete(tables, at, at+1)
	}
	for _, t := range r.Tables {
		taken := slices.ContainsFunc(tables, func(o rules.EncounterTable) bool { return names.Same(o.Name, t.Name) })
		if taken && (d.own == unlisted || t.Name != d.from.Name) {
			return 0, fmt.Errorf("there is already a table called %q: choose another name", t.Name)
		}
	}
	s.Encounters.Tables = slices.Insert(tables, at, r.Tables...)
	if d.own != unlisted && len(r.Tables) == 1 && d.from.Name != "" {
		rename(s, d.from.Name, r.Tables[0].Name)
	}
	return at, nil
}

// rename makes the entries and orders that call a table follow its new name.
func rename(s *sim.Setup, old, name string) {
	for i := range s.Encounters.Tables {
		t := &s.Encounters.Tables[i]
		t.Entries = slices.Clone(t.Entries)
		for n, e := range t.Entries {
			if names.Same(e.Table, old) {
				t.Entries[n].Table = name
			}
		}
	}
	s.Orders = slices.Clone(s.Orders)
	for i, o := range s.Orders {
		if names.Same(o.Table, old) {
			s.Orders[i].Table = name
		}
	}
}
