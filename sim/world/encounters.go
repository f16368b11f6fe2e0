package world

import (
	"cmp"
	"slices"
	"sync/atomic"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/sim/fault"
	"hexcrawl/sim/rules"
)

// Encounters holds a scenario's tables. With none, no checks are made.
type Encounters struct {
	Starter bool                   `toml:"starter,omitempty"` // uses the built-in tables wherever none of yours applies
	Tables  []rules.EncounterTable `toml:"table,omitempty"`   // a table of your own; with no terrain and no region, it applies everywhere
}

// Shelf returns the tables that can be called by name under some rules.
func (en *Encounters) Shelf(r *rules.Rules) rules.Shelf {
	return rules.Shelf{Own: en.Tables, Starter: r.Encounter.Starter}
}

func (en *Encounters) check(m *hexmap.Map, r *rules.Rules) error {
	return cmp.Or(en.checkTables(m), en.Shelf(r).CheckCalls("table"))
}

func (en *Encounters) checkTables(m *hexmap.Map) error {
	var regions []string
	for _, r := range m.Regions() {
		regions = append(regions, r.Name)
	}
	return fault.Each("table", en.Tables, func(t rules.EncounterTable) error {
		known := slices.ContainsFunc(regions, func(r string) bool { return names.Same(r, t.Region) })
		if t.Region != "" && !known {
			return fault.At("region", names.Unknown("region", t.Region, regions))
		}
		return t.Check(m.Legend())
	})
}

// HasEncounters reports whether anything can be met.
func (w *World) HasEncounters() bool { return w.encounters.Starter || len(w.encounters.Tables) > 0 }

// EncounterTable returns the table for a hex at a watch, or nil. Any of the
// scenario's own comes before a starter table.
func (w *World) EncounterTable(h hexmap.Hex, watch rules.Watch) *rules.EncounterTable {
	if w.tables == nil {
		return w.findTable(h, watch)
	}
	kept := &w.tables[w.Map.Terrain(h)][watch]
	if kept.Load() == nil {
		kept.Store(new(w.findTable(h, watch)))
	}
	return *kept.Load()
}

// A keptTable is the table for one terrain at one watch, once that has been looked for.
type keptTable = atomic.Pointer[*rules.EncounterTable]

// keepTables makes room to remember each terrain's tables, unless regions have their own.
func (w *World) keepTables() {
	regional := func(t rules.EncounterTable) bool { return t.Region != "" }
	if !slices.ContainsFunc(w.encounters.Tables, regional) && !slices.ContainsFunc(w.Rules.Encounter.Starter, regional) {
		w.tables = make([][rules.NightWatch + 1]keptTable, len(w.terrain))
	}
}

func (w *World) findTable(h hexmap.Hex, watch rules.Watch) *rules.EncounterTable {
	own := w.closestTable(w.encounters.Tables, h, watch)
	if own != nil || !w.encounters.Starter {
		return own
	}
	return w.StarterTable(h, watch)
}

// Tables returns those that can be called by name.
func (w *World) Tables() rules.Shelf { return w.encounters.Shelf(w.Rules) }

// StarterTable returns the starter table for a hex at a watch, or nil.
func (w *World) StarterTable(h hexmap.Hex, watch rules.Watch) *rules.EncounterTable {
	return w.closestTable(w.Rules.Encounter.Starter, h, watch)
}

// closestTable prefers a table that names the region, then the terrain, then the watch.
func (w *World) closestTable(tables []rules.EncounterTable, h hexmap.Hex, watch rules.Watch) *rules.EncounterTable {
	var closest *rules.EncounterTable
	best := -1
	for i := range tables {
		t := &tables[i]
		fit := 4*min(len(t.Region), 1) + 2*min(len(t.Terrain), 1) + min(int(t.When), 1)
		if fit > best && w.applies(t, h, watch) && w.Tables().Stands(t) {
			closest, best = t, fit
		}
	}
	return closest
}

func (w *World) applies(t *rules.EncounterTable, h hexmap.Hex, watch rules.Watch) bool {
	m := w.Map
	isGround := func(id string) bool {
		terrain, _ := m.Legend().Parse(id)
		return terrain == m.Terrain(h) || terrain == m.Base(h) || terrain != hexmap.Void && terrain == m.Legend().Relief(m.Terrain(h))
	}
	isRegion := func(r hexmap.Region) bool { return names.Same(r.Name, t.Region) && slices.Contains(r.Hexes, h) }
	switch {
	case t.When != rules.AnyWatch && t.When != watch:
		return false
	case len(t.Terrain) > 0 && !slices.ContainsFunc(t.Terrain, isGround):
		return false
	}
	return t.Region == "" || slices.ContainsFunc(m.Regions(), isRegion)
}
