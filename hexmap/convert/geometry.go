package convert

import (
	"math"
	"slices"

	"hexcrawl/hexmap"
)

const sqrt3 = 1.7320508075688772

// A plane turns another tool's pixels into points on our plane.
type plane struct {
	pixel, point hexmap.Point // one spot, in both systems
	scale        hexmap.Point
}

// newPlane returns the plane in which the hex numbered c has its centre at
// pixel, and columns and rows lie step apart.
func newPlane(l hexmap.Layout, c hexmap.Coord, pixel, step hexmap.Point) plane {
	scale := hexmap.Point{X: 1.5 / step.X, Y: sqrt3 / step.Y}
	if l.Orientation == hexmap.Pointy {
		scale = hexmap.Point{X: sqrt3 / step.X, Y: 1.5 / step.Y}
	}
	return plane{pixel, l.Center(l.Hex(c)), scale}
}

func (p plane) at(x, y float64) hexmap.Point {
	// Whatever is not a number goes far off the map.
	bound := func(f float64) float64 {
		if math.IsNaN(f) {
			return farthest
		}
		return min(max(f, -farthest), farthest)
	}
	return hexmap.Point{X: bound(p.point.X + (x-p.pixel.X)*p.scale.X), Y: bound(p.point.Y + (y-p.pixel.Y)*p.scale.Y)}
}

func (p plane) pixelOf(q hexmap.Point) hexmap.Point {
	return hexmap.Point{X: p.pixel.X + (q.X-p.point.X)/p.scale.X, Y: p.pixel.Y + (q.Y-p.point.Y)/p.scale.Y}
}

func distance(a, b hexmap.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func between(a, b hexmap.Point, t float64) hexmap.Point {
	return hexmap.Point{X: a.X + (b.X-a.X)*t, Y: a.Y + (b.Y-a.Y)*t}
}

// distanceToLine returns how close a line of several points comes to p.
func distanceToLine(p hexmap.Point, line []hexmap.Point) float64 {
	least := math.Inf(1)
	for i := 1; i < len(line); i++ {
		a, b := line[i-1], line[i]
		dx, dy := b.X-a.X, b.Y-a.Y
		t := finite(((p.X-a.X)*dx + (p.Y-a.Y)*dy) / (dx*dx + dy*dy))
		least = min(least, distance(p, between(a, b, min(max(t, 0), 1))))
	}
	return least
}

// cubic returns points along a Bézier curve, without its start.
func cubic(a, b, c, d hexmap.Point) []hexmap.Point {
	n := int(min(2*(distance(a, b)+distance(b, c)+distance(c, d)), 60)) + 4
	points := make([]hexmap.Point, n)
	for i := range points {
		t := float64(i+1) / float64(n)
		middle := between(b, c, t)
		points[i] = between(between(between(a, b, t), middle, t), between(middle, between(c, d, t), t), t)
	}
	return points
}

// hexAt returns the hex under p. A point in the ragged margin of the frame
// belongs to the nearest hex inside it.
func (s *sketch) hexAt(p hexmap.Point) hexmap.Hex {
	at := s.frame.HexAt(p)
	_, inside := s.frame.Index(at)
	if inside {
		return at
	}
	best, least := at, 2.0
	for h := range at.Ring(1) {
		_, inside := s.frame.Index(h)
		if inside && distance(p, s.frame.Center(h)) < least {
			best, least = h, distance(p, s.frame.Center(h))
		}
	}
	return best
}

// clip returns the part of a segment that is on or near the frame.
func clip(f hexmap.Frame, a, b hexmap.Point) (from, to hexmap.Point, ok bool) {
	area := f.Area().Grow(2)
	low, high := f.Center(f.Hex(area.Min)), f.Center(f.Hex(area.Max))
	enter, leave := 0.0, 1.0
	for _, axis := range [2][4]float64{{a.X, b.X - a.X, low.X, high.X}, {a.Y, b.Y - a.Y, low.Y, high.Y}} {
		start, run := axis[0], axis[1]
		if run == 0 {
			if start < axis[2] || start > axis[3] {
				return a, b, false
			}
			continue
		}
		t0, t1 := (axis[2]-start)/run, (axis[3]-start)/run
		enter, leave = max(enter, min(t0, t1)), min(leave, max(t0, t1))
	}
	return between(a, b, enter), between(a, b, leave), enter <= leave
}

// trace returns the hexes that a line passes through, less those of which it
// only clips a corner. Where the line leaves the frame the chain may jump.
func (b *builder) trace(points []hexmap.Point) []hexmap.Hex {
	const stride, central = 0.25, 0.55
	var chain []hexmap.Hex
	var nearest []float64 // how close the line comes to each hex's centre
	visit := func(p hexmap.Point) {
		// The nudge keeps a line that runs along a side to one flank of it.
		h := b.frame.HexAt(hexmap.Point{X: p.X - 0.004, Y: p.Y - 0.003})
		d := distance(p, b.frame.Center(h))
		for n := len(chain); n > 1 && chain[n-1] != h && nearest[n-1] > central && chain[n-2].Distance(h) <= 1; n-- {
			if chain[n-2] != h && b.hasSite(chain[n-1]) {
				break
			}
			chain, nearest = chain[:n-1], nearest[:n-1]
		}
		n := len(chain)
		if n > 0 && chain[n-1] == h {
			nearest[n-1] = min(nearest[n-1], d)
		} else {
			chain, nearest = append(chain, h), append(nearest, d)
		}
	}
	for i := 1; i < len(points) && b.steps <= maxSteps; i++ {
		from, to, ok := clip(b.frame, points[i-1], points[i])
		if ok {
			n := int(distance(from, to)/stride) + 1
			b.steps += n/4 + 1
			for j := range n + 1 {
				visit(between(from, to, float64(j)/float64(n)))
			}
		}
	}
	return chain
}

// sideBetween returns the edge whose ends are near a and b.
func sideBetween(l hexmap.Layout, a, b hexmap.Point) (hexmap.Edge, bool) {
	const near = 0.22
	h := l.HexAt(between(a, b, 0.5))
	for s := range hexmap.Sides {
		p, q := l.Corner(h, s), l.Corner(h, s.Turn(1))
		if distance(a, p) < near && distance(b, q) < near || distance(a, q) < near && distance(b, p) < near {
			return h.Edge(s), true
		}
	}
	return hexmap.Edge{}, false
}

// alongSides returns the edges of a line that was drawn from corner to corner,
// or nil if it was drawn across the hexes.
func alongSides(l hexmap.Layout, points []hexmap.Point) []hexmap.Edge {
	var edges []hexmap.Edge
	var length float64
	for i := 1; i < len(points); i++ {
		length += distance(points[i-1], points[i])
		e, ok := sideBetween(l, points[i-1], points[i])
		if ok {
			edges = append(edges, e)
		}
	}
	// A side is one unit long. A few stray segments are forgiven.
	if float64(len(edges)) < 0.85*length {
		return nil
	}
	return edges
}

// flank returns the edges along the left of a chain of hexes.
func flank(chain []hexmap.Hex) []hexmap.Edge {
	var edges []hexmap.Edge
	for i, h := range chain {
		out, hasOut := h.SideTo(chain[min(i+1, len(chain)-1)])
		in, hasIn := h.SideTo(chain[max(i-1, 0)])
		switch {
		case !hasIn && !hasOut:
			continue
		case !hasIn:
			in = out.Turn(-2)
		case !hasOut:
			out = in.Turn(2)
		}
		for s := in.Turn(1); s != out && in != out; s = s.Turn(1) {
			edges = append(edges, h.Edge(s))
		}
	}
	return edges
}

// enclosed returns the hexes of the map whose centres lie inside a polygon.
func (b *builder) enclosed(points []hexmap.Point) []hexmap.Hex {
	// Centres line up in columns in a flat layout, and in rows in a pointy one.
	turn := func(p hexmap.Point) (across, along float64) { return p.X, p.Y }
	hexOf := func(line, n int) hexmap.Hex { return hexmap.Hex{Q: line, R: n} }
	first, count := b.frame.First.Col, b.frame.Columns
	if b.frame.Orientation == hexmap.Pointy {
		turn = func(p hexmap.Point) (across, along float64) { return p.Y, p.X }
		hexOf = func(line, n int) hexmap.Hex { return hexmap.Hex{Q: n, R: line} }
		first, count = b.frame.First.Row, b.frame.Rows
	}
	crossings := map[int][]float64{}
	var lines []int
	for i, p := range points {
		x0, y0 := turn(p)
		x1, y1 := turn(points[(i+1)%len(points)])
		from, to := int(math.Ceil(min(x0, x1)/1.5)), int(math.Ceil(max(x0, x1)/1.5))
		for line := max(from, first); line < min(to, first+count) && b.steps <= maxSteps; line++ {
			if crossings[line] == nil {
				lines = append(lines, line)
			}
			y := y0 + (y1-y0)*(1.5*float64(line)-x0)/(x1-x0)
			crossings[line] = append(crossings[line], y/sqrt3-float64(line)/2)
			b.steps++
		}
	}
	slices.Sort(lines)
	var inside []hexmap.Hex
	for _, line := range lines {
		at := crossings[line]
		slices.Sort(at)
		for i := 0; i+1 < len(at); i += 2 {
			for n := int(math.Ceil(at[i])); float64(n) < at[i+1] && b.steps <= maxSteps; n++ {
				b.steps++
				if b.m.Has(hexOf(line, n)) {
					inside = append(inside, hexOf(line, n))
				}
			}
		}
	}
	return inside
}
