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
	c := callCheck{shelf: s, found: map[string]*EncounterTable{}, ends: map[*EncounterTable]bool{}}
	for i := range s.Own {
		from := &s.Own[i]
		seen := map[*EncounterTable]bool{}
		err := fault.Each("entries", from.Entries, func(e EncounterEntry) error {
			called := c.called(e)
			if called == nil && e.Table != "" {
				_, err := s.Find(e.Table)
				return fault.At("table", err)
			}
			way := c.way(called, from, seen)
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

// A callCheck remembers what it has looked up, since hundreds of tables may call each other.
type callCheck struct {
	shelf Shelf
	found map[string]*EncounterTable
	ends  map[*EncounterTable]bool // no circle can be reached from it
}

// called returns the table that an entry calls, or nil.
func (c callCheck) called(e EncounterEntry) *EncounterTable {
	t, known := c.found[e.Table]
	if !known && e.Table != "" {
		t, _ = c.shelf.Find(e.Table) // a fault is reported at its own line
		c.found[e.Table] = t
	}
	return t
}

func (c callCheck) alwaysEnds(t *EncounterTable) bool {
	ends, known := c.ends[t]
	if known || t == nil {
		return ends || t == nil
	}
	c.ends[t] = false // so it stays, if it is met again on the way
	c.ends[t] = !slices.ContainsFunc(t.Entries, func(e EncounterEntry) bool { return !c.alwaysEnds(c.called(e)) })
	return c.ends[t]
}

// way returns the names of the tables by which one leads back to its caller, or nil.
func (c callCheck) way(from, caller *EncounterTable, seen map[*EncounterTable]bool) []string {
	if from == caller {
		return []string{caller.Name}
	}
	if seen[from] || c.alwaysEnds(from) {
		return nil
	}
	seen[from] = true
	for _, e := range from.Entries {
		rest := c.way(c.called(e), caller, seen)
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
	if len(t.Terrain) > 0 || t.Region != "" {
		return true
	}
	calls := func(e EncounterEntry) bool { return e.Table != "" && names.Same(e.Table, t.Name) }
	caller := func(o EncounterTable) bool { return slices.ContainsFunc(o.Entries, calls) }
	return !slices.ContainsFunc(s.Own, caller) && !slices.ContainsFunc(s.Starter, caller)
}
