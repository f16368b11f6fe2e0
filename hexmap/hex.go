// Package hexmap holds hexes, their layouts, and a map with its layers:
// terrain, roads, rivers, barriers, places, labels and regions. It knows no
// travel rules.
//
// Geometry uses the axial [Hex]. The numbers that people read, such as 03.04,
// are a [Coord]; a [Layout] converts between the two.
package hexmap

import "iter"

// A Hex is a position in axial coordinates, or the offset between two.
type Hex struct{ Q, R int }

// A Side is one of a hex's six sides. They run clockwise, from east in a
// pointy layout and from south-east in a flat one.
type Side uint8

// Sides is the number of sides, for use as `for s := range hexmap.Sides`.
const Sides Side = 6

var offsets = [Sides]Hex{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}

// Opposite returns the same side as the neighbour across it names it.
func (s Side) Opposite() Side { return s.Turn(3) }

// Turn returns the side n places clockwise from s; n may be negative.
func (s Side) Turn(n int) Side { return Side(((int(s)+n)%6 + 6) % 6) }

// Add returns h moved by the offset d.
func (h Hex) Add(d Hex) Hex { return Hex{h.Q + d.Q, h.R + d.R} }

// Sub returns the offset from o to h.
func (h Hex) Sub(o Hex) Hex { return Hex{h.Q - o.Q, h.R - o.R} }

// Neighbor returns the hex across side s.
func (h Hex) Neighbor(s Side) Hex { return h.Add(offsets[s]) }

// sidesByOffset is the inverse of offsets, by Q and R from -1, with Sides for none.
var sidesByOffset = [3][3]Side{{Sides, 3, 2}, {4, Sides, 1}, {5, 0, Sides}}

// SideTo returns the side that h shares with o, if they are neighbours.
func (h Hex) SideTo(o Hex) (Side, bool) {
	q, r := uint(o.Q-h.Q+1), uint(o.R-h.R+1)
	if q > 2 || r > 2 || sidesByOffset[q][r] == Sides {
		return 0, false
	}
	return sidesByOffset[q][r], true
}

// Distance returns the number of steps from h to o.
func (h Hex) Distance(o Hex) int {
	d := h.Sub(o)
	return (abs(d.Q) + abs(d.R) + abs(d.Q+d.R)) / 2
}

// SquaredSpan returns the square of the straight distance between the centres
// of h and o, in steps. Unlike the distance itself, it is a whole number.
func (h Hex) SquaredSpan(o Hex) int64 {
	q, r := int64(h.Q-o.Q), int64(h.R-o.R)
	return q*q + q*r + r*r
}

// Ring yields the hexes exactly radius steps from h, clockwise.
func (h Hex) Ring(radius int) iter.Seq[Hex] {
	return func(yield func(Hex) bool) {
		if radius == 0 {
			yield(h)
			return
		}
		at := Hex{h.Q, h.R - radius}
		for s := range Sides {
			for range radius {
				if !yield(at) {
					return
				}
				at = at.Neighbor(s)
			}
		}
	}
}

// Within yields the hexes at most radius steps from h, nearest first.
func (h Hex) Within(radius int) iter.Seq[Hex] {
	return func(yield func(Hex) bool) {
		for r := 0; r <= radius; r++ {
			for at := range h.Ring(r) {
				if !yield(at) {
					return
				}
			}
		}
	}
}

// Line returns the hexes on the straight line from h to o, both included.
// Where the line runs along a side it takes the same hex in either direction.
func (h Hex) Line(o Hex) []Hex {
	return h.line(o, func(a, b Hex) bool { return a.Q < b.Q || a.Q == b.Q && a.R < b.R })
}

// line leaves each tie to prefer, which reports whether a wins over b.
func (h Hex) line(o Hex, prefer func(a, b Hex) bool) []Hex {
	n, d := h.Distance(o), o.Sub(h)
	line := append(make([]Hex, 0, n+1), h)
	for i := 1; i <= n; i++ {
		// Scaling by n keeps the ideal point in whole numbers.
		ideal := Hex{h.Q*n + d.Q*i, h.R*n + d.R*i}
		var best Hex
		least := int64(-1)
		for s := range Sides {
			c := line[i-1].Neighbor(s)
			miss := Hex{c.Q * n, c.R * n}.SquaredSpan(ideal)
			if least < 0 || miss < least || miss == least && prefer(c, best) {
				best, least = c, miss
			}
		}
		line = append(line, best)
	}
	return line
}

// An Edge is the side between two hexes. It has one spelling, so == works.
type Edge struct {
	Hex  Hex
	Side Side // always 0, 1 or 2
}

// Edge returns the edge on side s of h.
func (h Hex) Edge(s Side) Edge {
	if s >= 3 {
		return Edge{h.Neighbor(s), s.Opposite()}
	}
	return Edge{h, s}
}

// Hexes returns the two hexes that share the edge.
func (e Edge) Hexes() (Hex, Hex) { return e.Hex, e.Hex.Neighbor(e.Side) }

func abs(n int) int { return max(n, -n) }
