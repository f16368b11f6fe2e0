package hexmap

import (
	"fmt"
	"slices"

	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
)

// A Terrain is the ground of a hex: one of the stock terrains below, or from
// FirstCustom up one of a map's own.
type Terrain uint16

// The stock terrains. Void is a hole in the map.
const (
	Void Terrain = iota
	Clear
	Farmland
	Grassland
	Barren
	Scrub
	DesertRocky
	DesertSand
	HillsRolling
	HillsSteep
	ForestLight
	ForestMedium
	ForestHeavy
	Glacier
	Tundra
	Moor
	MountainsLow
	MountainsMedium
	MountainsHigh
	JungleMedium
	JungleHeavy
	Swamp
	Lake
	Sea
	FirstCustom
)

// MaxCustoms is the most terrains of its own that a map can have.
const MaxCustoms = 1000

var stock = [FirstCustom]struct{ code, id, title string }{
	{"..", "..", "No hex"},
	{"cl", "clear", "Clear"},
	{"fa", "farmland", "Farmland"},
	{"gr", "grassland", "Grassland"},
	{"ba", "barren", "Barren"},
	{"sc", "scrub", "Scrub"},
	{"dr", "desert-rocky", "Rocky desert"},
	{"ds", "desert-sand", "Sand desert"},
	{"hr", "hills-rolling", "Rolling hills"},
	{"hs", "hills-steep", "Steep hills"},
	{"fl", "forest-light", "Light forest"},
	{"fm", "forest-medium", "Medium forest"},
	{"fh", "forest-heavy", "Heavy forest"},
	{"gl", "glacier", "Glacier"},
	{"tu", "tundra", "Tundra"},
	{"mo", "moor", "Moor"},
	{"ml", "mountains-low", "Low mountains"},
	{"mm", "mountains-medium", "Medium mountains"},
	{"mh", "mountains-high", "High mountains"},
	{"jm", "jungle-medium", "Medium jungle"},
	{"jh", "jungle-heavy", "Heavy jungle"},
	{"sw", "swamp", "Swamp"},
	{"la", "lake", "Lake"},
	{"se", "sea", "Sea"},
}

// StockTerrains returns the stock terrains, without Void.
func StockTerrains() []Terrain { return Legend(nil).Terrains() }

// Water reports whether t is the stock lake or sea. For a map's own terrain,
// ask this of its Base.
func (t Terrain) Water() bool { return t == Lake || t == Sea }

// String returns the id of a stock terrain.
func (t Terrain) String() string { return Legend(nil).ID(t) }

// MarshalText writes the id of a stock terrain.
func (t Terrain) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads the id or code of a stock terrain.
func (t *Terrain) UnmarshalText(text []byte) (err error) {
	*t, err = Legend(nil).Parse(string(text))
	return err
}

// A Custom is a terrain of the GM's own. What it leaves unset comes from the
// stock terrain that it is like.
type Custom struct {
	ID     string  // as terrain rows spell it
	Name   string  // for people; the ID if empty
	Like   Terrain // the stock terrain whose other rules apply
	Relief Terrain // the stock terrain that it stands on, as a forest does on hills
	Cost   unit.Number
	Lost   *int   // the chance in 100 of getting lost
	Colour string // "#rrggbb"
	Glyph  Terrain
}

// A Legend lists a map's own terrains: the nth is Terrain FirstCustom + n. Its
// methods answer for the stock terrains too.
type Legend []Custom

// Custom returns the definition of t, if it is one of the map's own.
func (l Legend) Custom(t Terrain) (Custom, bool) {
	if t < FirstCustom || int(t-FirstCustom) >= len(l) {
		return Custom{}, false
	}
	return l[t-FirstCustom], true
}

// Terrains returns every terrain but Void, stock ones first.
func (l Legend) Terrains() []Terrain {
	all := make([]Terrain, int(FirstCustom)-1+len(l))
	for i := range all {
		all[i] = Terrain(i + 1)
	}
	return all
}

// Base returns t if it is a stock terrain, or else the one that it is like.
func (l Legend) Base(t Terrain) Terrain {
	if t < FirstCustom {
		return t
	}
	c, _ := l.Custom(t)
	if c.Like != Void {
		return c.Like
	}
	return Clear
}

// ID returns the full id of t, such as "forest-light".
func (l Legend) ID(t Terrain) string {
	if t < FirstCustom {
		return stock[t].id
	}
	c, ok := l.Custom(t)
	if ok {
		return c.ID
	}
	return fmt.Sprintf("terrain-%d", t)
}

// Code returns the shortest spelling of t in a terrain row.
func (l Legend) Code(t Terrain) string {
	if t < FirstCustom {
		return stock[t].code
	}
	return l.ID(t)
}

// Title returns the name of t for people, such as "Light forest".
func (l Legend) Title(t Terrain) string {
	if t < FirstCustom {
		return stock[t].title
	}
	c, _ := l.Custom(t)
	if c.Name != "" {
		return c.Name
	}
	return l.ID(t)
}

// Parse returns the terrain with the given code or id, however it is typed.
func (l Legend) Parse(s string) (Terrain, error) {
	id := names.ID(s)
	for t, known := range stock {
		if id == known.code || id == known.id {
			return Terrain(t), nil
		}
	}
	i := slices.IndexFunc(l, func(c Custom) bool { return names.Same(names.ID(c.ID), id) })
	if i >= 0 {
		return FirstCustom + Terrain(i), nil
	}
	spell := l.ID
	if len(id) <= 3 {
		spell = l.Code
	}
	var choices []string
	for _, t := range l.Terrains() {
		choices = append(choices, spell(t))
	}
	return Void, names.Unknown("terrain", s, choices)
}
