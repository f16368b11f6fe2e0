package scenario

import (
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/weather"
)

// mapKeys is the [map] table. A Map packs its layers for speed, so unlike the
// rest of a scenario it has a separate shape in the file.
type mapKeys struct {
	HexKm    *unit.Number       `toml:"hex_km"`                      // from centre to centre, 0.01 to 1,000; a hex is 10 km unless told
	HexMiles *unit.Number       `toml:"hex_miles"`                   // the same in miles, in place of `hex_km`
	Units    *unit.System       `toml:"units"`                       // how distances and loads are shown; without it, as the size is given
	Layout   hexmap.Orientation `toml:"layout"`                      // the shape of a hex's top
	Shifted  hexmap.Parity      `toml:"shifted"`                     // the columns that sit half a hex lower or, if pointy, the rows half a hex to the right
	First    hexmap.Coord       `toml:"first"`                       // the number of the top left hex; "01.01" unless told
	ColumnA  *int               `toml:"column_a,format2"`            // letters the hex numbers, as A02, and says which column is A; saves and JSON use digits
	RowFirst bool               `toml:"row_first,omitempty,format2"` // shows hex 01.02 as 02/01
	Parent   string             `toml:"parent,omitempty,format2"`    // the file of the map of which this one shows a hex
	Token    string             `toml:"token,omitempty,format2"`     // the party's token: a built-in one, or the name of an icon
	Terrain  string             `toml:"terrain"`                     // one row to a line, of codes or ids; `..` is no hex
	Underlay *underlayKeys      `toml:"underlay"`                    // a picture to trace over in the editor
	Customs  []customKeys       `toml:"custom_terrain"`              // a terrain of your own
	Roads    []roadKeys         `toml:"road"`                        // a road or a trail; where two cross the same side, the better counts
	Rivers   []riverKeys        `toml:"river"`                       // a river that boats can follow
	Barriers []barrierKeys      `toml:"barrier"`                     // an obstacle along the side that two hexes share
	Hexes    []hexKeys          `toml:"hex"`                         // what is in one hex
	Labels   []labelKeys        `toml:"label"`                       // free text on the map
	Regions  []regionKeys       `toml:"region"`                      // a named set of hexes
	Icons    []iconKeys         `toml:"icon,omitempty,format2"`      // an icon of your own
	Tiles    []tileKeys         `toml:"tile,omitempty,format2"`      // a picture of your own for a terrain
	Picture  *backdropKeys      `toml:"picture,format2"`             // a picture that is drawn in place of the terrain
}

type underlayKeys struct {
	File    string     `toml:"file"`    // named from this file's folder
	Corner  [2]float64 `toml:"corner"`  // its top left, in the units of a label's `offset`
	Width   float64    `toml:"width"`   // in the same units
	Opacity float64    `toml:"opacity"` // from 0 to 1
}

func (k *underlayKeys) SetDefaults() { k.Opacity = 0.5 }

type customKeys struct {
	ID     string         `toml:"id"`                       // as the terrain rows spell it
	Name   string         `toml:"name,omitempty"`           // as it is shown
	Like   hexmap.Terrain `toml:"like,omitempty"`           // the stock terrain that gives whatever is left out; clear, unless told
	Relief hexmap.Terrain `toml:"relief,omitempty,format2"` // the terrain that it stands on: both are drawn, and the harder of each rule applies
	Cost   unit.Number    `toml:"cost,omitempty"`           // points a km
	Lost   *int           `toml:"lost"`                     // the chance in 100 of getting lost
	Colour hexmap.Colour  `toml:"colour,omitempty"`         // such as "#e8e4d8"
	Glyph  hexmap.Terrain `toml:"glyph,omitempty"`          // the terrain whose drawing it borrows
}

type roadKeys struct {
	Kind    hexmap.Road    `toml:"kind"`                   // how good it is
	Through []hexmap.Coord `toml:"through"`                // its hexes; it enters one with no terrain only if it lists it
	Secret  bool           `toml:"secret,omitempty"`       // routes and players ignore it until it is revealed
	Find    int            `toml:"find,omitempty,format2"` // a search finds a secret road on this or more
}

func (k *roadKeys) SetDefaults() { k.Kind = hexmap.Highway }

type riverKeys struct {
	Name    string         `toml:"name,omitempty"`        // the river's name
	Through []hexmap.Coord `toml:"through"`               // its hexes, from source to mouth
	Current unit.Number    `toml:"current_kmh,omitempty"` // the speed of the current
}

func (k *riverKeys) SetDefaults() { k.Current = hexmap.DefaultCurrent }

type barrierKeys struct {
	Kind       hexmap.BarrierKind `toml:"kind"`                 // what it is
	Between    [2]hexmap.Coord    `toml:"between"`              // the two hexes
	Impassable bool               `toml:"impassable,omitempty"` // only a road crosses it
}

type hexKeys struct {
	At          hexmap.Coord  `toml:"at"`                     // the hex
	Name        string        `toml:"name,omitempty"`         // the place's name, which can stand for the hex's number
	Site        hexmap.Site   `toml:"site,omitempty"`         // the kind of place
	Note        string        `toml:"note,omitempty"`         // for the players, once they know the place
	GMNote      string        `toml:"gm_note,omitempty"`      // for the GM alone
	Hazard      hexmap.Hazard `toml:"hazard,omitempty"`       // a danger to boats or ships
	Secret      bool          `toml:"secret,omitempty"`       // hides the name, site, note and hazard from the players
	Landmark    bool          `toml:"landmark,omitempty"`     // helps those who can see it to keep their way
	Featureless bool          `toml:"featureless,omitempty"`  // makes it easier to get lost
	Mud         bool          `toml:"mud,omitempty"`          // the ground is always muddy
	Bridge      bool          `toml:"bridge,omitempty"`       // the hex's river is crossed for nothing
	Find        int           `toml:"find,omitempty,format2"` // a search finds the secret on this or more; without it, only the GM can reveal it
	Safe        bool          `toml:"safe,omitempty,format2"` // no encounters are checked for here
	Icon        string        `toml:"icon,omitempty,format2"` // one of your own icons, in place of the site's
	Map         string        `toml:"map,omitempty,format2"`  // a finer map of this hex, named from this file's folder
}

type labelKeys struct {
	Text   string            `toml:"text"`             // what it says
	At     hexmap.Coord      `toml:"at"`               // its hex
	Offset [2]float64        `toml:"offset,omitempty"` // right and down from the centre; 1 is from a hex's centre to its corner
	Style  hexmap.LabelStyle `toml:"style,omitempty"`  // its lettering
	Size   float64           `toml:"size,omitempty"`   // times the style's own
	Angle  float64           `toml:"angle,omitempty"`  // degrees clockwise
	Curve  float64           `toml:"curve,omitempty"`  // degrees of bend; a positive one arches up
	Secret bool              `toml:"secret,omitempty"` // hides it from the players
}

type regionKeys struct {
	Name    string          `toml:"name"`                      // the region's name
	Colour  hexmap.Colour   `toml:"colour,omitempty"`          // its tint
	Hexes   []hexmap.Coord  `toml:"hexes"`                     // its hexes
	Secret  bool            `toml:"secret,omitempty"`          // hides it from the players
	Climate weather.Climate `toml:"climate,omitempty,format2"` // its own climate, if it has one
}
