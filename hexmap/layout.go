package hexmap

import (
	"math"

	"hexcrawl/hexmap/names"
)

// An Orientation says whether hexes have a side or a corner at the top.
type Orientation uint8

// The orientations.
const (
	Flat Orientation = iota
	Pointy
)

// Orientations holds the ids of the orientations.
var Orientations = names.NewEnum[Orientation]("layout", "flat", "pointy")

// String returns the id.
func (o Orientation) String() string { return Orientations.ID(o) }

// MarshalText writes the id.
func (o Orientation) MarshalText() ([]byte, error) { return Orientations.Text(o) }

// UnmarshalText reads an id.
func (o *Orientation) UnmarshalText(text []byte) error { return Orientations.Set(o, text) }

// A Parity picks the even or the odd columns or rows, by the numbers shown.
type Parity uint8

// The parities.
const (
	Even Parity = iota
	Odd
)

// Parities holds the ids of the parities.
var Parities = names.NewEnum[Parity]("shift", "even", "odd")

// String returns the id.
func (p Parity) String() string { return Parities.ID(p) }

// MarshalText writes the id.
func (p Parity) MarshalText() ([]byte, error) { return Parities.Text(p) }

// UnmarshalText reads an id.
func (p *Parity) UnmarshalText(text []byte) error { return Parities.Set(p, text) }

// A Layout ties hexes to their numbers and to the plane. In a flat layout the
// shifted columns sit half a hex lower; in a pointy one the shifted rows sit
// half a hex to the right.
type Layout struct {
	Orientation Orientation
	Shifted     Parity
}

// Layouts returns all four layouts.
func Layouts() []Layout {
	return []Layout{{Flat, Even}, {Flat, Odd}, {Pointy, Even}, {Pointy, Odd}}
}

func (l Layout) skew(n int) int { return (n + 1 - int(l.Shifted)) >> 1 }

// Hex returns the hex that has the number c.
func (l Layout) Hex(c Coord) Hex {
	if l.Orientation == Flat {
		return Hex{c.Col, c.Row - l.skew(c.Col)}
	}
	return Hex{c.Col - l.skew(c.Row), c.Row}
}

// Coord returns the number of h.
func (l Layout) Coord(h Hex) Coord {
	if l.Orientation == Flat {
		return Coord{h.Q, h.R + l.skew(h.Q)}
	}
	return Coord{h.Q + l.skew(h.R), h.R}
}

// A Point is a position for drawing, with y down, in units of the distance
// from a hex's centre to its corner. Rules never use it.
type Point struct{ X, Y float64 }

const sqrt3 = 1.7320508075688772

// Center returns the middle of h.
func (l Layout) Center(h Hex) Point {
	q, r := float64(h.Q), float64(h.R)
	if l.Orientation == Flat {
		return Point{1.5 * q, sqrt3 * (r + q/2)}
	}
	return Point{sqrt3 * (q + r/2), 1.5 * r}
}

var corners = [2][Sides]Point{
	Flat:   {{1, 0}, {0.5, sqrt3 / 2}, {-0.5, sqrt3 / 2}, {-1, 0}, {-0.5, -sqrt3 / 2}, {0.5, -sqrt3 / 2}},
	Pointy: {{sqrt3 / 2, -0.5}, {sqrt3 / 2, 0.5}, {0, 1}, {-sqrt3 / 2, 0.5}, {-sqrt3 / 2, -0.5}, {0, -1}},
}

// Corner returns the corner of h at which side s begins, going clockwise.
func (l Layout) Corner(h Hex, s Side) Point {
	c, d := l.Center(h), corners[l.Orientation][s]
	return Point{c.X + d.X, c.Y + d.Y}
}

// HexAt returns the hex that covers p.
func (l Layout) HexAt(p Point) Hex {
	q, r := p.X/1.5, p.Y/sqrt3-p.X/3
	if l.Orientation == Pointy {
		q, r = p.X/sqrt3-p.Y/3, p.Y/1.5
	}
	s := -q - r
	rq, rr, rs := math.Round(q), math.Round(r), math.Round(s)
	dq, dr, ds := math.Abs(rq-q), math.Abs(rr-r), math.Abs(rs-s)
	switch {
	case dq > dr && dq > ds:
		rq = -rr - rs
	case dr > ds:
		rr = -rq - rs
	}
	return Hex{int(rq), int(rr)}
}
