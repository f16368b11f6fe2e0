package hexmap

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"hexcrawl/hexmap/giveway"
	"hexcrawl/hexmap/names"
)

// A Site is something built or found in a hex.
type Site uint8

// The sites.
const (
	NoSite Site = iota
	Village
	Town
	City
	Castle
	Tower
	Ruin
	Cave
	Temple
	Port
	Camp
	BridgeSite
)

// Sites holds the ids of the sites.
var Sites = names.NewEnum[Site]("site", "",
	"village", "town", "city", "castle", "tower", "ruin", "cave", "temple", "port", "camp", "bridge")

// String returns the id.
func (s Site) String() string { return Sites.ID(s) }

// MarshalText writes the id.
func (s Site) MarshalText() ([]byte, error) { return Sites.Text(s) }

// UnmarshalText reads an id.
func (s *Site) UnmarshalText(text []byte) error { return Sites.Set(s, text) }

// Settlement reports whether people live and trade at the site.
func (s Site) Settlement() bool {
	return s == Village || s == Town || s == City || s == Castle || s == Port
}

// A Hazard is a danger to boats or ships.
type Hazard uint8

// The hazards.
const (
	NoHazard Hazard = iota
	Rapids
	SevereRapids
	Falls
	Reef
)

// Hazards holds the ids of the hazards.
var Hazards = names.NewEnum[Hazard]("hazard", "", "rapids", "severe-rapids", "falls", "reef")

// String returns the id.
func (h Hazard) String() string { return Hazards.ID(h) }

// MarshalText writes the id.
func (h Hazard) MarshalText() ([]byte, error) { return Hazards.Text(h) }

// UnmarshalText reads an id.
func (h *Hazard) UnmarshalText(text []byte) error { return Hazards.Set(h, text) }

// A Place is what the GM has written about one hex.
type Place struct {
	Name   string
	Site   Site
	Note   string // for everyone
	GMNote string // never shown to players
	Icon   string // the name of the GM's own icon for it
	Map    string // the file of a finer map of the hex, relative to the scenario file
	Hazard Hazard
	Find   int // what a search must roll to find it while it is secret; with 0, none can

	Secret      bool // players know nothing of the name, site, note or hazard
	Landmark    bool
	Featureless bool
	Mud         bool
	Bridge      bool
	Safe        bool // no encounters are checked for here
}

// MaxFind is the most that a search can be asked to roll.
const MaxFind = 100

// Place returns what is written about h, which may be the zero Place.
func (m *Map) Place(h Hex) Place {
	if !m.Cell(h).HasPlace() {
		return Place{}
	}
	return m.places[h]
}

// SetPlace replaces what is written about h. The zero Place removes it.
func (m *Map) SetPlace(h Hex, p Place) {
	c := m.change(h)
	if c == nil {
		return
	}
	wasLandmark := c.HasPlace() && m.places[h].Landmark
	if wasLandmark != p.Landmark {
		m.markLandmark(h, p.Landmark)
	}
	c.mark(markPlace, p != Place{})
	c.mark(markBridge, p.Bridge || p.Site == BridgeSite)
	c.mark(markMud, p.Mud)
	c.mark(markFeatureless, p.Featureless)
	m.places[h] = p
	if p == (Place{}) {
		delete(m.places, h)
	}
}

// ExpectPlaces makes room for so many more places.
func (m *Map) ExpectPlaces(more int) {
	places := make(map[Hex]Place, len(m.places)+more)
	maps.Copy(places, m.places)
	m.places = places
}

// Places yields every place, in the order of the hexes' numbers.
func (m *Map) Places() iter.Seq2[Hex, Place] {
	return func(yield func(Hex, Place) bool) {
		for _, h := range slices.SortedFunc(maps.Keys(m.places), m.byNumber) {
			giveway.Step()
			if !yield(h, m.places[h]) {
				return
			}
		}
	}
}

// Find returns the hex on the map that a number or a place's name refers to.
func (m *Map) Find(ref string) (Hex, error) {
	c, notNumber := m.ParseNumber(ref)
	// A name such as "Pit 9" reads as a lettered number, of a hex far off the map.
	if notNumber == nil && m.Area().Contains(c) {
		return m.Hex(c), m.Check(c)
	}
	var found, known []string
	var at Hex
	key := names.Fold(ref)
	for h, p := range m.Places() {
		if p.Name == "" {
			continue
		}
		known = append(known, p.Name)
		if names.Fold(p.Name) == key {
			at, found = h, append(found, m.NumberOf(h))
		}
	}
	// Letters are understood on any map, from its first column.
	lettered, notLettered := Numbering{Lettered: true, ColumnA: m.First.Col}.Parse(ref)
	switch {
	case len(found) == 1:
		return at, nil
	case len(found) > 1:
		return at, fmt.Errorf("%q is the name of %s: give the hex's number", ref, strings.Join(found, " and "))
	case notNumber == nil:
		return m.Hex(c), m.Check(c)
	case notLettered == nil && m.Has(m.Hex(lettered)):
		return m.Hex(lettered), nil
	case len(known) == 0 || strings.Trim(ref, "0123456789.,- ") == "":
		return at, notNumber
	}
	return at, names.Unknown("place", ref, known)
}

// Check returns an error that gives the map's extent if c is not on it.
func (m *Map) Check(c Coord) error {
	a := m.Area()
	switch {
	case !a.Contains(c):
		return fmt.Errorf("hex %v is off the map, which runs from %v to %v", m.Number(c), m.Number(a.Min), m.Number(a.Max))
	case !m.Has(m.Hex(c)):
		return fmt.Errorf("hex %v is off the map: its terrain is \"..\", which means no hex", m.Number(c))
	}
	return nil
}

// Describe returns the name of the place at c, or else its number.
func (m *Map) Describe(c Coord) string {
	name := m.Place(m.Hex(c)).Name
	if name != "" {
		return name
	}
	return m.Number(c)
}
