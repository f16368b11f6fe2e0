package edit

import (
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
)

// A Brush paints terrain.
type Brush struct {
	Terrain   hexmap.Terrain // Void cuts holes in the map
	Radius    int            // 0 is one hex, 1 is seven, 2 is nineteen
	KeepCoast bool           // land goes only on land, and water on water
	Clears    Layers         // what it also rubs out
}

// Paint presses the brush once on each of the given hexes. For a straight line,
// give it [hexmap.Map.Line]; for a drag, [Stroke.To].
func (c *Change) Paint(b Brush, centres ...hexmap.Hex) {
	water := c.m.Legend().Base(b.Terrain).Water()
	var rubbed []hexmap.Hex
	for _, centre := range centres {
		giveway.Step()
		for h := range centre.Within(b.Radius) {
			if b.KeepCoast && (!c.m.Has(h) || c.m.Water(h) != water) {
				continue
			}
			if b.Terrain == hexmap.Void || b.Clears != 0 {
				rubbed = append(rubbed, h)
			}
			if b.Terrain != hexmap.Void {
				c.putTerrain(h, b.Terrain)
			}
		}
	}
	if b.Terrain == hexmap.Void {
		b.Clears = Everything | Ground
	}
	c.Erase(b.Clears, rubbed...)
}

// Fill paints the patch of one terrain that h belongs to.
func (c *Change) Fill(h hexmap.Hex, t hexmap.Terrain) {
	if c.m.Terrain(h) != t {
		c.Paint(Brush{Terrain: t}, Patch(c.m, h, c.m.Len())...)
	}
}

// Patch returns the connected hexes that have the terrain of h, nearest first
// and no more than limit. The holes inside the frame form patches too.
func Patch(m *hexmap.Map, h hexmap.Hex, limit int) []hexmap.Hex {
	start, inside := m.Index(h)
	if !inside || limit < 1 {
		return nil
	}
	cells := m.Cells()
	seen := make([]uint64, len(cells)/64+1)
	seen[start/64] |= 1 << (start % 64)
	patch := []hexmap.Hex{h}
	for next := 0; next < len(patch) && len(patch) < limit; next++ {
		giveway.Step()
		for s := range hexmap.Sides {
			n := patch[next].Neighbor(s)
			i, inside := m.Index(n)
			if inside && cells[i].Terrain == cells[start].Terrain && seen[i/64]&(1<<(i%64)) == 0 {
				seen[i/64] |= 1 << (i % 64)
				patch = append(patch, n)
			}
		}
	}
	return patch[:min(limit, len(patch))]
}

// A Stroke follows a pointer, which may jump several hexes between samples.
// The zero value has not begun.
type Stroke struct {
	last  hexmap.Hex
	begun bool
}

// To moves the stroke to h and returns the hexes that it newly passed over.
func (s *Stroke) To(h hexmap.Hex) []hexmap.Hex {
	from, begun := s.last, s.begun
	s.last, s.begun = h, true
	if !begun {
		return []hexmap.Hex{h}
	}
	return from.Line(h)[1:]
}

// A Trace is an unbroken chain of neighbours drawn by a pointer, for a road or
// a river.
type Trace []hexmap.Hex

// To returns the trace drawn on to h. Going back along it shortens it, and a
// hex whose corner the pointer only clipped is dropped. It may reuse t's memory.
func (t Trace) To(h hexmap.Hex) Trace { return t.Via(h, func(hexmap.Hex) bool { return false }) }

// Via is To for a line that turns as sharply as it must to call at some hexes,
// as a road does at a town.
func (t Trace) Via(h hexmap.Hex, callsAt func(hexmap.Hex) bool) Trace {
	if len(t) == 0 {
		return Trace{h}
	}
	for _, next := range t[len(t)-1].Line(h)[1:] {
		for len(t) > 1 && t[len(t)-2].Distance(next) <= 1 {
			if t[len(t)-2] != next && callsAt(t[len(t)-1]) {
				break
			}
			t = t[:len(t)-1]
		}
		if t[len(t)-1] != next {
			t = append(t, next)
		}
	}
	return t
}
