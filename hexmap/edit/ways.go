package edit

import (
	"errors"
	"fmt"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
)

// LayRoad lays one kind of road along a chain of neighbours, in place of any
// that is there, secret or not. NoRoad takes the road up.
func (c *Change) LayRoad(chain []hexmap.Hex, kind hexmap.Road, secret bool) {
	open, hidden := kind, hexmap.NoRoad
	if secret {
		open, hidden = hidden, open
	}
	for i := 1; i < len(chain); i++ {
		s, ok := chain[i-1].SideTo(chain[i])
		if ok {
			c.SetRoad(chain[i-1].Edge(s), open)
			c.SetSecretRoad(chain[i-1].Edge(s), hidden)
		}
	}
}

// SetFindAlong is SetRoadFind for each step of a chain of neighbours.
func (c *Change) SetFindAlong(chain []hexmap.Hex, find int) {
	for i := 1; i < len(chain); i++ {
		s, touch := chain[i-1].SideTo(chain[i])
		if touch {
			c.SetRoadFind(chain[i-1].Edge(s), find)
		}
	}
}

// SetFindFrom is SetRoadFind for the secret roads that lead from h, and all that join them.
func (c *Change) SetFindFrom(h hexmap.Hex, find int) {
	for _, e := range c.m.SecretRoadsFrom(h) {
		c.SetRoadFind(e, find)
	}
}

// RevealRoad turns the secret roads that lead from h, and all that join them,
// into ordinary ones.
func (c *Change) RevealRoad(h hexmap.Hex) {
	for _, e := range c.m.SecretRoadsFrom(h) {
		kind := c.m.SecretRoad(e)
		c.SetSecretRoad(e, hexmap.NoRoad)
		c.SetRoad(e, max(kind, c.m.Road(e)))
	}
}

// MaxCurrent is the fastest current that a river can be given, in km/h.
const MaxCurrent = 100

// ErrShortRiver is returned for a river that would lie in fewer than two hexes.
var ErrShortRiver = errors.New("a river needs two hexes or more: drag from its source to its mouth")

// DrawRiver adds a river along a chain of neighbours and returns its index.
// The river stops at the map's edge and in the first hex of sea, and one drawn
// inland from the sea is turned round. One that carries on from the end of
// another lengthens it.
func (c *Change) DrawRiver(chain []hexmap.Hex) (int, error) {
	course := c.course(chain)
	if len(course) < 2 {
		return 0, ErrShortRiver
	}
	rivers := slices.Clone(c.m.Rivers())
	source, mouth := course[0], course[len(course)-1]
	for i, r := range rivers {
		last := len(r.Course) - 1
		switch {
		case last < 0:
			continue
		case r.Course[last] == source && !c.flows(source, hexmap.Downstream):
			rivers[i].Course = slices.Concat(r.Course, course[1:])
		case r.Course[0] == mouth && !c.flows(mouth, hexmap.Upstream):
			rivers[i].Course = slices.Concat(course, r.Course[1:])
		default:
			continue
		}
		return i, c.setRivers(rivers)
	}
	return len(rivers), c.setRivers(append(rivers, hexmap.River{Course: course, Current: hexmap.DefaultCurrent}))
}

func (c *Change) flows(h hexmap.Hex, way hexmap.Flow) bool {
	for s := range hexmap.Sides {
		if c.m.Cell(h).Flow(s) == way {
			return true
		}
	}
	return false
}

// course returns the part of a chain in which a river can run.
func (c *Change) course(chain []hexmap.Hex) []hexmap.Hex {
	sea := func(h hexmap.Hex) bool { return c.m.Base(h) == hexmap.Sea }
	dry := func(h hexmap.Hex) bool { return c.m.Has(h) && !sea(h) }
	start := slices.IndexFunc(chain, dry)
	if start < 0 {
		return nil
	}
	end := start
	for end < len(chain) && dry(chain[end]) {
		end++
	}
	switch {
	case end < len(chain) && sea(chain[end]):
		return slices.Clone(chain[start : end+1])
	case start > 0 && sea(chain[start-1]):
		return reversed(chain[start-1 : end])
	}
	return slices.Clone(chain[start:end])
}

func reversed(course []hexmap.Hex) []hexmap.Hex {
	course = slices.Clone(course)
	slices.Reverse(course)
	return course
}

// RiverAt returns the index of the river that runs through h. Where one ends in
// another, it is the one that flows on.
func RiverAt(m *hexmap.Map, h hexmap.Hex) (index int, ok bool) {
	if !m.Cell(h).HasRiver() {
		return 0, false
	}
	for i, r := range m.Rivers() {
		at := slices.Index(r.Course, h)
		if at >= 0 && at < len(r.Course)-1 {
			return i, true
		}
		if at >= 0 && !ok {
			index, ok = i, true
		}
	}
	return index, ok
}

// SetRiver replaces the river with the given index.
func (c *Change) SetRiver(i int, r hexmap.River) error {
	if r.Current.Less(unit.Number{}) || unit.Whole(MaxCurrent).Less(r.Current) {
		return fmt.Errorf("a current of %v km/h is not possible: use 0 to %d", r.Current, MaxCurrent)
	}
	return c.setRivers(replaced(c.m.Rivers(), i, r))
}

// ReverseRiver swaps the source and mouth of the river with the given index.
// It fails if water would then run in a circle.
func (c *Change) ReverseRiver(i int) error {
	if !holds(c.m.Rivers(), i) {
		return nil
	}
	r := c.m.Rivers()[i]
	r.Course = reversed(r.Course)
	return c.setRivers(replaced(c.m.Rivers(), i, r))
}

// RemoveRiver removes the river with the given index.
func (c *Change) RemoveRiver(i int) { c.mustSetRivers(without(c.m.Rivers(), i)) }

func (c *Change) setRivers(rivers []hexmap.River) error {
	m, old := c.m, c.m.Rivers()
	same := slices.EqualFunc(old, rivers, func(a, b hexmap.River) bool {
		return a.Name == b.Name && a.Current == b.Current && slices.Equal(a.Course, b.Course)
	})
	if same || !c.Open() {
		return nil
	}
	err := m.SetRivers(rivers)
	if err != nil {
		return err
	}
	// Undo and redo bring back only rivers that the map has accepted before.
	note(c, func(r []hexmap.River) { _ = m.SetRivers(r) }, old, rivers)
	return nil
}

// mustSetRivers is for stretches of rivers that the map has already accepted.
func (c *Change) mustSetRivers(rivers []hexmap.River) { _ = c.setRivers(rivers) }
