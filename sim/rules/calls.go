package rules

import (
	"fmt"
	"slices"
	"strings"

	"hexcrawl/hexmap/names"
	"hexcrawl/sim/fault"
)

// A Shelf is the encounter tables that can be called by name: a scenario's own,
// and behind them the starter ones.
type Shelf struct{ Own, Starter []EncounterTable }

// Names returns the name of every table that can be called.
func (s Shelf) Names() (all []string) {
	for _, t := range slices.Concat(s.Own, s.Starter) {
		if t.Name != "" && !slices.Contains(all, t.Name) {
			all = append(all, t.Name)
		}
	}
	return all
}

// Find returns the table that has a name.
func (s Shelf) Find(name string) (*EncounterTable, error) {
	named := func(t EncounterTable) bool { return names.Same(t.Name, name) }
	for _, tables := range [][]EncounterTable{s.Own, s.Starter} {
		i := slices.IndexFunc(tables, named)
		switch {
		case i < 0:
		case slices.ContainsFunc(tables[i+1:], named):
			return nil, fmt.Errorf("two tables are called %q: rename one", name)
		default:
			return &tables[i], nil
		}
	}
	return nil, names.Unknown("table", name, s.Names())
}

// CheckCalls returns a fault, under the key of the own tables, at the first entry
// that calls no table or leads back to its own.
func (s Shelf) CheckCalls(key string) error {
	for i := range s.Own {
		from := &s.Own[i]
		seen := map[*EncounterTable]bool{}
		err := fault.Each("entries", from.Entries, func(e EncounterEntry) error {
			if e.Table == "" {
				return nil
			}
			called, err := s.Find(e.Table)
			if err != nil {
				return fault.At("table", err)
			}
			way := s.way(called, from, seen)
			if way != nil {
				return fault.New("table", "these tables call each other without end: %s → %s", from.Name, strings.Join(way, " → "))
			}
			return nil
		})
		if err != nil {
			return fault.At(fmt.Sprintf("%s.%d", key, i), err)
		}
	}
	return nil
}

// way returns the names of the tables by which one leads to another, or nil.
func (s Shelf) way(from, to *EncounterTable, seen map[*EncounterTable]bool) []string {
	if from == to {
		return []string{to.Name}
	}
	if seen[from] {
		return nil
	}
	seen[from] = true
	for _, e := range from.Entries {
		if e.Table == "" {
			continue
		}
		next, err := s.Find(e.Table)
		if err != nil {
			continue // it is reported at its own line
		}
		rest := s.way(next, to, seen)
		if rest != nil {
			return append([]string{from.Name}, rest...)
		}
	}
	return nil
}

// Stands reports whether checks use a table by itself. Unless it says otherwise, one
// that is called and names no terrain or region is only ever called.
func (s Shelf) Stands(t *EncounterTable) bool {
	if t.Applies != nil {
		return *t.Applies
	}
	calls := func(e EncounterEntry) bool { return e.Table != "" && names.Same(e.Table, t.Name) }
	caller := func(o EncounterTable) bool { return slices.ContainsFunc(o.Entries, calls) }
	called := slices.ContainsFunc(s.Own, caller) || slices.ContainsFunc(s.Starter, caller)
	return len(t.Terrain) > 0 || t.Region != "" || !called
}
