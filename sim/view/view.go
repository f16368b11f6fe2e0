// Package view holds what the players are shown. Every screen, page and export
// for them is made from a [View] alone, and nothing here can reach the true map or
// the game, so a secret has no field to travel in. Package knowledge fills it in.
package view

import (
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/weather"
	"hexcrawl/sim/world"
)

// A Fog says how well the players know a hex.
type Fog uint8

// The states of the fog.
const (
	Unknown Fog = iota
	Seen
	Visited
)

// A View is what the players know at one moment. While they are lost it is
// what they believe.
type View struct {
	Title string
	// Map has the true map's frame. Its unknown hexes are Void.
	Map     *hexmap.Map
	Rumours []Rumour     // the GM's, and a goal that they have only heard of
	Pins    []Pin        // the players' own; replaced, and never changed
	Band    sim.Identity // whose view it is
	// Pooled says as of when they have each friend's map. It is replaced, and never changed.
	Pooled map[sim.BandID]world.Moment

	Party   string // its name
	Look    Look
	Token   *Token      // nil if there is no party
	Track   Track       // the way that they have come
	Outcome sim.Outcome // Underway until they are told otherwise
	Adrift  bool        // they know that they are lost
	Others  []Sighting  // where they last saw other bands
	Outlook string      // what they see, to be read aloud

	Members             []party.Report // and mounts, with only what they know to be amiss
	FoodDays, WaterDays int            // party.Plenty if supplies are not tracked
	Coins               unit.Number

	Now     world.Moment
	Date    string // with its weekday; empty without a calendar
	Night   bool
	Moons   weather.Faces
	Weather weather.Weather
	Sky     string  // the weather, in the game's words
	Journal []Entry // a day each

	fog     []Fog        // beside the map's cells
	open    bool         // there is no fog
	changed []hexmap.Hex // every change to a hex of Map, in order
	source  *hexmap.Map  // the Map that this one is a copy of
	// final is how many of the journal's entries stay as they are until reading changes.
	final, reading int
	copied         int // how many of the source's changes it has had
}

// A Rumour is something that the players have heard of, drawn above the fog.
type Rumour struct {
	At   hexmap.Coord `toml:"at"`             // its hex
	Text string       `toml:"text,omitempty"` // what is said
	Site hexmap.Site  `toml:"site,omitempty"` // the kind of place to draw there
}

// A Look tells the band whose view it is from others of the players'.
type Look struct {
	Band   sim.BandID
	Whose  string        // its name; empty while the party is their only band
	Token  string        // empty for that of the way it travels
	Colour hexmap.Colour // likewise
}

// A Token is where the party is, and how it travels.
type Token struct {
	At sim.Position
	By sim.Mode
}

// An Entry is one day of the players' journal.
type Entry struct {
	Day     int
	Heading string
	Lines   []Line
	Absent  bool // the band was not on the map, and has nothing to tell
}

// A Line is one sentence of the players' journal.
type Line struct {
	Time event.Clock
	Kind event.Kind
	Text string
}

// Fog returns how well the players know a hex.
func (v *View) Fog(h hexmap.Hex) Fog {
	i, ok := v.Map.Index(h)
	switch {
	case !ok:
		return Unknown
	case v.open && v.Map.Has(h):
		return max(v.fog[i], Seen)
	}
	return v.fog[i]
}

// Fogged reports whether the map is being uncovered bit by bit.
func (v *View) Fogged() bool { return !v.open }

// Known returns the smallest area that holds every known hex.
func (v *View) Known() hexmap.Area {
	if v.open {
		return v.Map.Area()
	}
	whole := v.Map.Area()
	a := hexmap.Area{Min: whole.Grow(1).Max, Max: whole.Grow(1).Min}
	for _, h := range v.changed {
		if v.Map.Has(h) {
			a = a.With(v.Map.Coord(h))
		}
	}
	return a
}

// PartOfDay returns the time as the players would tell it, such as "Afternoon".
func (v *View) PartOfDay() string {
	t := v.Now.Time
	switch {
	case v.Night:
		return "Night"
	case t < event.Hour:
		return "Dawn"
	case t < 5*event.Hour:
		return "Morning"
	case t < 10*event.Hour:
		return "Afternoon"
	}
	return "Evening"
}

// Settle says that so many of the journal's entries will not change until the view is cleared.
func (v *View) Settle(entries int) { v.final = entries }

// CopyTo makes dst a copy that later updates of v do not reach, for another
// goroutine to read. If dst is an earlier copy, only the hexes that have changed
// since are written, and its Map's revisions say where they are.
func (v *View) CopyTo(dst *View) {
	m, fog, changed := dst.Map, dst.fog, v.changed[min(dst.copied, len(v.changed)):]
	if dst.source != v.Map {
		m, fog, changed = v.Map.Clone(), slices.Clone(v.fog), nil
	}
	for _, h := range changed {
		i, _ := m.Index(h)
		fog[i] = v.fog[i]
		setHex(m, h, v.Map.Terrain(h), v.Map.Place(h), v.Map.Drift(h))
		for s := range hexmap.Sides {
			setEdge(m, h.Edge(s), v.Map.Road(h.Edge(s)), v.Map.Barrier(h.Edge(s)))
		}
	}
	kept := 0
	if dst.source == v.Map && dst.reading == v.reading {
		kept = min(dst.final, len(dst.Journal), len(v.Journal))
	}
	journal := append(dst.Journal[:kept], v.Journal[kept:]...)
	*dst = *v
	dst.Map, dst.fog, dst.source, dst.copied = m, fog, v.Map, len(v.changed)
	dst.Track, dst.Journal = v.Track.Clone(), journal
	dst.DrawLegend(v.Map.Legend())
	dst.DrawArt(v.Map.Art())
	dst.DrawRivers(v.Map.Rivers())
	dst.DrawLettering(v.Map.Labels(), v.Map.Regions())
}
