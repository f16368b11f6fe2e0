package editmode

import (
	"cmp"
	"math"
	"slices"

	"hexcrawl/hexmap"
)

func span(a, b hexmap.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

// A fence is an unbroken run of sides that follows the pointer from corner to corner.
type fence struct {
	layout hexmap.Layout
	hex    hexmap.Hex
	corner hexmap.Side // of hex, where the fence ends
	edges  []hexmap.Edge
}

func fenceFrom(l hexmap.Layout, p hexmap.Point) *fence {
	f := &fence{layout: l, hex: l.HexAt(p)}
	for s := range hexmap.Sides {
		if span(l.Corner(f.hex, s), p) < span(l.Corner(f.hex, f.corner), p) {
			f.corner = s
		}
	}
	return f
}

// to runs the fence on to the corner nearest p, and reports whether it moved.
func (f *fence) to(p hexmap.Point) (moved bool) {
	type step struct {
		hex    hexmap.Hex
		corner hexmap.Side
		along  hexmap.Edge
	}
	for {
		h, s := f.hex, f.corner
		out := h.Neighbor(s.Turn(-1))
		steps := []step{{h, s.Turn(1), h.Edge(s)}, {h, s.Turn(-1), h.Edge(s.Turn(-1))}, {out, s.Turn(1), out.Edge(s.Turn(1))}}
		miss := func(s step) float64 { return span(f.layout.Corner(s.hex, s.corner), p) }
		best := slices.MinFunc(steps, func(a, b step) int { return cmp.Compare(miss(a), miss(b)) })
		const slack = 0.05 // keeps a pointer halfway between two corners from flickering
		if miss(best) > span(f.layout.Corner(h, s), p)-slack {
			return moved
		}
		f.hex, f.corner, moved = best.hex, best.corner, true
		last := len(f.edges) - 1
		if last >= 0 && f.edges[last] == best.along {
			f.edges = f.edges[:last]
		} else {
			f.edges = append(f.edges, best.along)
		}
	}
}
