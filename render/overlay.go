package render

import (
	"image/color"

	"hexcrawl/hexmap"
	"hexcrawl/sim"
)

// An Overlay is what is drawn over a map and may change every frame: a journey,
// a plan, or a tool's preview. Any part may be left out.
type Overlay struct {
	// Seen reports whether the players know a hex. If it is set, the rest lie
	// under a veil. It is asked only about hexes in view, as is Tint.
	Seen func(hexmap.Hex) bool
	// Tint shades hexes; see ReachTint and HeatTint. Transparent leaves one bare.
	Tint func(hexmap.Hex) color.NRGBA
	// Contours draws a line wherever the tint changes, which suits bands.
	Contours bool

	// Found holds the map's secrets that are secret no longer.
	Found sim.Found

	Highlights []Highlight
	Lines      []Line
	Arrows     []Arrow
	Rumours    []Rumour
	Pins       []Pin
	Waypoints  []Waypoint
	Nights     []Night
	Tokens     []Token
	Wind       Wind
}

func (o *Overlay) veils(h hexmap.Hex) bool { return o.Seen != nil && !o.Seen(h) }

// A Mode is a way of travelling. It picks a token, and a line's colour and dashes.
type Mode uint8

// The modes.
const (
	Foot Mode = iota
	Mount
	Wagon
	Sled
	Boat
	Ship
	Air
)

// A Spot is a place on the step between two hex centres. It is drawn on the
// curve of any Line that takes the same step.
type Spot struct {
	From, To hexmap.Hex
	Part     float64 // 0 at From, 1 at To
}

// At returns the spot at the centre of h.
func At(h hexmap.Hex) Spot { return Spot{From: h, To: h} }

// A LineKind says what a Line stands for.
type LineKind uint8

// The kinds of line.
const (
	RouteLine       LineKind = iota // a planned route or the true track
	AheadLine                       // the way still to go, or a route under the cursor
	BelievedLine                    // where a lost party thinks it has gone; for the GM only
	AlternativeLine                 // a second plan, to compare with the first
	IntendedLine                    // the course that a ship meant to hold
	PastLine                        // the track of earlier evenings
	RoadLine                        // a road about to be drawn
	RiverLine                       // a river about to be drawn, with arrows downstream
	OtherPlanLine                   // the way that a band that is not picked will go
	OtherBandLine                   // the latest track of a band that is not picked
	guideLine                       // not drawn; it only shapes the curves of others
)

// A Line is a curve through hexes. It lies on any road that takes the same
// steps, or afloat on any river.
type Line struct {
	Hexes []hexmap.Hex
	Kind  LineKind
	Mode  Mode
	// Skip is the part of the first step that is not drawn, and Short of the last.
	Skip, Short float64
	Colour      color.NRGBA // if set, in place of the mode's
}

// An Arrow shows the party being carried from one spot to another, as by leeway.
type Arrow struct{ From, To Spot }

// A Night marks where a day ends, with the day's number.
type Night struct {
	At       Spot
	Day      int
	Mode     Mode
	Believed bool        // in the GM's violet
	Colour   color.NRGBA // if set, in place of the mode's
}

// A Waypoint is a handle on a route.
type Waypoint struct {
	At     hexmap.Hex
	Mode   Mode
	Goal   bool // the end of a leg, drawn as a flag
	Active bool // under the cursor, or being dragged
}

// A TokenKind says what a Token stands for.
type TokenKind uint8

// The kinds of token.
const (
	PartyToken     TokenKind = iota // the party
	BelievedToken                   // where a lost party thinks it is; for the GM only
	LegToken                        // smaller, beside its spot: a leg starts here
	LeftToken                       // a boat, wagon or mount left behind
	WreckToken                      // where a vessel was lost
	OtherBandToken                  // a little smaller: a band that is not picked
	StrangerToken                   // where the players last saw another band
	FriendToken                     // the same, of one on their side
)

// A Token is a disc with the picture of a mode.
type Token struct {
	At      Spot
	Mode    Mode
	Kind    TokenKind
	Caption string
	Name    string       // of a picture to show in place of the mode's; see tokenStamp
	Colour  color.NRGBA  // if set, in place of the mode's
	Band    sim.BandID   // whose it is
	Aside   hexmap.Point // from its spot, in hex radii, so that it hides no other
}

// A Highlight outlines a set of hexes, or marks sides.
type Highlight struct {
	Hexes  []hexmap.Hex
	Edges  []hexmap.Edge
	Colour color.NRGBA // of the outline; white if unset
	Fill   color.NRGBA
	Dashed bool
}

// A Rumour is a place that the players have only heard of, drawn faintly.
type Rumour struct {
	At   hexmap.Hex
	Site hexmap.Site
	Text string
}

// A Wind is an arrow beside a spot. The zero value is none.
type Wind struct {
	At      Spot
	Toward  float64 // degrees clockwise from north
	Force   int     // the number of feathers: 1 for light to 6 for a hurricane
	Adverse bool
	Caption string
}
