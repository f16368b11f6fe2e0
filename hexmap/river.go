package hexmap

import (
	"fmt"
	"slices"

	"hexcrawl/hexmap/giveway"
	"hexcrawl/hexmap/unit"
)

// DefaultCurrent is the current of a river that states none, in km/h.
var DefaultCurrent = unit.Whole(2)

// A River runs through the centres of a chain of neighbouring hexes.
type River struct {
	Name    string
	Course  []Hex       // from source to mouth
	Current unit.Number // km/h
}

// A RiverError says which river cannot be, and where.
type RiverError struct {
	River int // its index
	At    Coord
	Cause string
}

func (e *RiverError) Error() string {
	return fmt.Sprintf("the river %s at %v", e.Cause, e.At) + e.fix()
}

func (e *RiverError) fix() string {
	if e.Cause == circles {
		return ": list its hexes from source to mouth, and end it before it meets its own water"
	}
	return ""
}

const circles = "runs in a circle"

// Rivers returns the map's rivers.
func (m *Map) Rivers() []River { return m.rivers }

// Current returns the speed in km/h of the river across an edge. Where rivers
// share an edge, the first one listed sets it.
func (m *Map) Current(e Edge) unit.Number {
	if m.Cell(e.Hex).Flow(e.Side) == NoFlow {
		return unit.Number{}
	}
	current, unusual := m.currents[e]
	if unusual {
		return current
	}
	return DefaultCurrent
}

// SetRivers replaces all rivers. It returns a *RiverError and changes nothing if
// a course is broken, leaves the map, or lets water flow back to where it was.
func (m *Map) SetRivers(rivers []River) error {
	err := m.checkRivers(rivers)
	if err != nil {
		return err
	}
	for _, r := range m.rivers {
		for _, h := range r.Course {
			c := m.change(h)
			c.mark(markRiver, false)
			for s := range Sides {
				c.sides[s] &^= flowBits
			}
		}
	}
	m.rivers, m.currents = rivers, map[Edge]unit.Number{}
	m.stamp()
	for _, r := range rivers {
		giveway.Step()
		var above, c *Cell
		for i, h := range r.Course {
			above, c = c, m.change(h)
			c.mark(markRiver, true)
			if i == 0 {
				continue
			}
			s, _ := h.SideTo(r.Course[i-1])
			if c.Flow(s) == NoFlow && r.Current != DefaultCurrent {
				m.currents[h.Edge(s)] = r.Current
			}
			c.sides[s] |= uint8(Upstream) << flowShift
			above.sides[s.Opposite()] |= uint8(Downstream) << flowShift
		}
	}
	return nil
}

func (m *Map) checkRivers(rivers []River) error {
	if len(rivers) == 0 {
		return nil
	}
	d := drainage{m, rivers, make([]uint8, m.Len())}
	for n, r := range rivers {
		giveway.Step()
		// A loop of its own lets the processor fetch many far-flung cells at once.
		off := slices.IndexFunc(r.Course, func(h Hex) bool { return !m.Has(h) })
		for i, h := range r.Course {
			if i == off {
				return &RiverError{n, m.Coord(h), "leaves the map"}
			}
			if i == 0 {
				continue
			}
			s, neighbours := r.Course[i-1].SideTo(h)
			if !neighbours {
				return &RiverError{n, m.Coord(h), "has a gap"}
			}
			*d.at(r.Course[i-1]) |= 1 << s
		}
	}
	for _, r := range rivers {
		if len(r.Course) > 0 {
			err := d.walk(r.Course[0])
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// A drainage has a byte for each hex: a bit for each side that water leaves by,
// and two for the walk.
type drainage struct {
	m      *Map
	rivers []River
	hexes  []uint8
}

const (
	walked  = 1 << 6
	walking = 1 << 7
)

func (d drainage) at(h Hex) *uint8 {
	i, _ := d.m.Index(h)
	return &d.hexes[i]
}

// walk goes downstream depth first, and so meets a hex that it is still walking
// from only in a circle.
func (d drainage) walk(h Hex) error {
	here := d.at(h)
	if *here&walked != 0 {
		return nil
	}
	*here |= walked | walking
	for s := range Sides {
		if *here&(1<<s) == 0 {
			continue
		}
		to := h.Neighbor(s)
		if *d.at(to)&walking != 0 {
			return &RiverError{d.riverFrom(h, to), d.m.Coord(to), circles}
		}
		err := d.walk(to)
		if err != nil {
			return err
		}
	}
	*here &^= walking
	return nil
}

// riverFrom returns the first river that flows from a straight to b.
func (d drainage) riverFrom(a, b Hex) int {
	return slices.IndexFunc(d.rivers, func(r River) bool {
		for i := 1; i < len(r.Course); i++ {
			if r.Course[i-1] == a && r.Course[i] == b {
				return true
			}
		}
		return false
	})
}
