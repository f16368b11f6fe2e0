package convert

import (
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
)

// A Meaning is what one of another tool's names stands for: the id of a stock
// terrain, site, hazard, kind of road or barrier, or one of the values below.
type Meaning string

// The meanings that are not ids from hexmap.
const (
	Unmatched Meaning = ""         // kept as a terrain of its own, or as a note
	Ignore    Meaning = "ignore"   // left out
	NoHex     Meaning = "no-hex"   // a hole in the map
	Water     Meaning = "water"    // sea or lake, by the size of the body of water
	River     Meaning = "river"    // a river
	Landmark  Meaning = "landmark" // the flag of that name
	Region    Meaning = "region"   // the hexes inside a closed line
)

// A Role says how a name is used.
type Role uint8

// The roles.
const (
	Ground  Role = iota // it fills hexes
	Feature             // it stands at a point
	Line                // it is drawn across the map
)

var roles = names.NewEnum[Role]("role", "ground", "feature", "line")

// String returns "ground", "feature" or "line".
func (r Role) String() string { return roles.ID(r) }

// MarshalText writes what String returns.
func (r Role) MarshalText() ([]byte, error) { return roles.Text(r) }

// Choices returns the meanings that a name in this role can be given.
func (r Role) Choices() []Meaning {
	features := slices.Concat(hexmap.Sites.IDs(), hexmap.Hazards.IDs(), []string{string(Landmark)})
	var ids []string
	switch r {
	case Ground:
		for _, t := range hexmap.StockTerrains() {
			ids = append(ids, t.String())
		}
		for _, c := range wooded {
			ids = append(ids, c.ID)
		}
		ids = slices.Concat(ids, []string{string(Water), string(NoHex), string(River)}, hexmap.Roads.IDs(), features)
	case Feature:
		ids = features
	case Line:
		ids = slices.Concat(hexmap.Roads.IDs(), hexmap.BarrierKinds.IDs(), []string{string(Region)})
	}
	choices := make([]Meaning, 0, len(ids)+1)
	for _, id := range ids {
		choices = append(choices, Meaning(id))
	}
	return append(choices, Ignore)
}

// parse returns the choice that m spells, however it is typed.
func (r Role) parse(m Meaning) (Meaning, error) {
	id := Meaning(names.ID(string(m)))
	t, ok := id.terrain()
	if ok && t != hexmap.Void && t < openWater {
		id = Meaning(t.String())
	}
	var ids []string
	for _, choice := range r.Choices() {
		if choice == id {
			return id, nil
		}
		ids = append(ids, string(choice))
	}
	return Unmatched, names.Unknown("meaning for a "+r.String()+" name", string(m), ids)
}

// Title returns the meaning for people, such as "Light forest".
func (m Meaning) Title() string {
	t, isTerrain := m.terrain()
	switch {
	case m == Unmatched:
		return "Not matched"
	case m == Water:
		return "Sea or lake"
	case t >= firstWooded:
		return wooded[t-firstWooded].Name
	case isTerrain:
		return hexmap.Legend(nil).Title(t)
	}
	return names.Capital(names.Words(string(m)))
}

var terrains = func() map[Meaning]hexmap.Terrain {
	all := map[Meaning]hexmap.Terrain{NoHex: hexmap.Void, Water: openWater}
	for _, t := range hexmap.StockTerrains() {
		all[Meaning(t.String())], all[Meaning(hexmap.Legend(nil).Code(t))] = t, t
	}
	for i, c := range wooded {
		all[Meaning(c.ID)] = firstWooded + hexmap.Terrain(i)
	}
	return all
}()

// openWater stands in the map for Water until its body has been measured.
const openWater = hexmap.FirstCustom + hexmap.MaxCustoms

func (m Meaning) terrain() (hexmap.Terrain, bool) {
	t, ok := terrains[m]
	return t, ok
}

// lookup returns the value of an enum that m is the id of, or else its zero.
func lookup[T ~uint8](e names.Enum[T], m Meaning) T {
	for v := T(1); e.ID(v) != ""; v++ {
		if e.ID(v) == string(m) {
			return v
		}
	}
	return 0
}

// A Name is one of the other tool's names for a terrain, feature or line.
type Name struct {
	Text    string  `json:"name"`             // the name in the file
	Role    Role    `json:"role"`             // what it names there
	Count   int     `json:"count"`            // how many hexes, features or lines have it
	Meaning Meaning `json:"meaning"`          // what it was taken to mean
	Colour  string  `json:"colour,omitempty"` // "#rrggbb", if the file shows how it looks
}
