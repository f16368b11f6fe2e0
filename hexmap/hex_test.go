package hexmap_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"hexcrawl/hexmap"
)

var origin hexmap.Hex

func TestRings(t *testing.T) {
	centre := hexmap.Hex{Q: 3, R: -7}
	for radius, want := range []int{1, 6, 12, 18} {
		seen := map[hexmap.Hex]bool{}
		for h := range centre.Ring(radius) {
			seen[h] = true
			if h.Distance(centre) != radius {
				t.Errorf("%v is not %d from the centre", h, radius)
			}
		}
		if len(seen) != want {
			t.Errorf("ring %d has %d hexes, want %d", radius, len(seen), want)
		}
	}
}

func TestLinesAreShortestAndTheSameBothWays(t *testing.T) {
	for end := range origin.Within(9) {
		line, back := origin.Line(end), end.Line(origin)
		slices.Reverse(back)
		if len(line) != origin.Distance(end)+1 || line[len(line)-1] != end || !slices.Equal(line, back) {
			t.Fatalf("to %v the line is %v, and back %v", end, line, back)
		}
	}
}

func TestAnEdgeHasOneSpelling(t *testing.T) {
	for s := range hexmap.Sides {
		n := origin.Neighbor(s)
		back, ok := n.SideTo(origin)
		if !ok || back != s.Opposite() || n.Edge(back) != origin.Edge(s) {
			t.Errorf("side %d is %v from here and %v from there", s, origin.Edge(s), n.Edge(back))
		}
	}
}

func TestNeighboursInEachLayout(t *testing.T) {
	for l, want := range map[hexmap.Layout]string{
		{Orientation: hexmap.Flat, Shifted: hexmap.Even}:   "01.02 01.03 02.01 02.03 03.02 03.03",
		{Orientation: hexmap.Flat, Shifted: hexmap.Odd}:    "01.01 01.02 02.01 02.03 03.01 03.02",
		{Orientation: hexmap.Pointy, Shifted: hexmap.Even}: "01.02 02.01 02.03 03.01 03.02 03.03",
		{Orientation: hexmap.Pointy, Shifted: hexmap.Odd}:  "01.01 01.02 01.03 02.01 02.03 03.02",
	} {
		var got []string
		for h := range l.Hex(hexmap.Coord{Col: 2, Row: 2}).Ring(1) {
			got = append(got, l.Coord(h).String())
		}
		slices.Sort(got)
		if strings.Join(got, " ") != want {
			t.Errorf("in %v the neighbours of 02.02 are %v, want %s", l, got, want)
		}
	}
}

func TestNumbersAndPointsLeadBackToTheirHex(t *testing.T) {
	for _, l := range hexmap.Layouts() {
		for h := range origin.Within(4) {
			got := l.Hex(l.Coord(h))
			if got != h {
				t.Fatalf("%v: %v came back from its number as %v", l, h, got)
			}
			for s := range hexmap.Sides {
				c, corner := l.Center(h), l.Corner(h, s)
				inside := hexmap.Point{X: c.X + 0.99*(corner.X-c.X), Y: c.Y + 0.99*(corner.Y-c.Y)}
				got := l.HexAt(inside)
				if got != h {
					t.Fatalf("%v: just inside corner %d of %v is %v", l, s, h, got)
				}
				shared := l.Corner(h.Neighbor(s), s.Opposite().Turn(1))
				if math.Hypot(shared.X-corner.X, shared.Y-corner.Y) > 1e-9 {
					t.Fatalf("%v: side %d of %v does not meet its neighbour", l, s, h)
				}
			}
		}
	}
}

func TestSidesFaceTheirBearings(t *testing.T) {
	for _, l := range hexmap.Layouts() {
		for s := range hexmap.Sides {
			v := l.Vector(origin.Neighbor(s))
			if v.Bearing() != l.Bearing(s) || math.Abs(math.Sqrt(float64(v.Dot(v)))-hexmap.StepLength) > 1 {
				t.Errorf("%v: side %d faces %v, but its step is %v", l, s, l.Bearing(s), v)
			}
		}
	}
}

func TestParseCoord(t *testing.T) {
	for text, want := range map[string]string{
		"03.04": "03.04", "0304": "03.04", "3.4": "03.04", " 3 , 4 ": "03.04",
		"-3.4": "-03.04", "0.-12": "00.-12", "120.7": "120.07",
	} {
		c, err := hexmap.ParseCoord(text)
		if err != nil || c.String() != want {
			t.Errorf("ParseCoord(%q) = %v, %v; want %s", text, c, err, want)
		}
	}
	for _, text := range []string{"", "304", "030405", "3.", "3.4.5", "a.b", "99999999999999999999.1"} {
		c, err := hexmap.ParseCoord(text)
		if err == nil {
			t.Errorf("ParseCoord(%q) = %v, want an error", text, c)
		}
	}
}
