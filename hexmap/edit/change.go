package edit

import (
	"slices"

	"hexcrawl/hexmap"
)

// A Change is a run of edits to a map that becomes one step. It holds the old
// and new value of what it touched, never a copy of the map. Once committed or
// cancelled it ignores further edits.
type Change struct {
	Name  string // as in Step
	Merge string // as in Step

	m       *hexmap.Map
	history *History
	log     []record
}

// A record is one edit, which can be played in either direction.
type record interface{ play(forward bool) }

// Begin opens a change to m, after committing any that is still open.
func (h *History) Begin(m *hexmap.Map, name string) *Change {
	h.Settle()
	h.leave()
	h.open = &Change{Name: name, m: m, history: h}
	return h.open
}

// Edit makes one step of what f does to m. If f fails, nothing is changed.
func (h *History) Edit(m *hexmap.Map, name string, f func(*Change) error) error {
	c := h.Begin(m, name)
	err := f(c)
	if err != nil {
		c.Cancel()
		return err
	}
	c.Commit()
	return nil
}

// Map returns the map that is being changed, for reading.
func (c *Change) Map() *hexmap.Map { return c.m }

// Open reports whether the change still takes edits.
func (c *Change) Open() bool { return c.history.open == c }

// Empty reports whether the change has altered nothing.
func (c *Change) Empty() bool { return len(c.log) == 0 }

// Commit closes the change and, unless it is empty, records it as a step.
func (c *Change) Commit() {
	if !c.Open() {
		return
	}
	c.history.open = nil
	log := c.log
	if len(log) > 0 {
		c.history.push(Step{Name: c.Name, Merge: c.Merge, Undo: func() { rewind(log) }, Redo: func() { replay(log) }})
	}
}

// Reset takes back the edits so far and leaves the change open, so that a tool
// can preview something else.
func (c *Change) Reset() {
	if c.Open() {
		rewind(c.log)
		c.log = nil
	}
}

// Cancel takes back the edits and closes the change.
func (c *Change) Cancel() {
	c.Reset()
	c.Commit()
}

func rewind(log []record) {
	for _, r := range slices.Backward(log) {
		r.play(false)
	}
}

func replay(log []record) {
	for _, r := range log {
		r.play(true)
	}
}

// A swap records one value and the setter that puts it in the map.
type swap[T any] struct {
	set      func(T)
	old, new T
}

func (s swap[T]) play(forward bool) {
	if forward {
		s.set(s.new)
	} else {
		s.set(s.old)
	}
}

func put[T any](c *Change, set func(T), old, value T) {
	if c.Open() {
		set(value)
		c.log = append(c.log, swap[T]{set, old, value})
	}
}

// putList is put for a layer that is one list.
func putList[S ~[]T, T any](c *Change, set func(S), old, list S) {
	if c.Open() {
		set(list)
		note(c, set, old, list)
	}
}

// note records that a list has been replaced. Of the lists that a drag passes
// through, it keeps only the first and the last.
func note[S ~[]T, T any](c *Change, set func(S), old, list S) {
	last := len(c.log) - 1
	if last >= 0 {
		earlier, ok := c.log[last].(swap[S])
		if ok {
			c.log[last] = swap[S]{set, earlier.old, list}
			return
		}
	}
	c.log = append(c.log, swap[S]{set, old, list})
}

// putAt is put for a layer that is addressed by hex or edge.
func putAt[K any, T comparable](c *Change, set func(K, T), at K, old, value T) {
	if old != value {
		put(c, func(v T) { set(at, v) }, old, value)
	}
}

// A repaint records terrain compactly, because one fill can reach millions of
// hexes.
type repaint struct {
	m     *hexmap.Map
	cells []repainted
}

type repainted struct {
	q, r     int32
	old, new hexmap.Terrain
}

func (p repainted) hex() hexmap.Hex { return hexmap.Hex{Q: int(p.q), R: int(p.r)} }

func (r *repaint) play(forward bool) {
	if forward {
		for _, p := range r.cells {
			r.m.SetTerrain(p.hex(), p.new)
		}
		return
	}
	for _, p := range slices.Backward(r.cells) {
		r.m.SetTerrain(p.hex(), p.old)
	}
}

// putTerrain changes the terrain of h and nothing that lies on it.
func (c *Change) putTerrain(h hexmap.Hex, t hexmap.Terrain) {
	old := c.m.Terrain(h)
	_, inside := c.m.Index(h)
	if !inside || old == t || !c.Open() {
		return
	}
	var run *repaint
	if !c.Empty() {
		run, _ = c.log[len(c.log)-1].(*repaint)
	}
	if run == nil {
		run = &repaint{m: c.m}
		c.log = append(c.log, run)
	}
	run.cells = append(run.cells, repainted{int32(h.Q), int32(h.R), old, t})
	c.m.SetTerrain(h, t)
}

// SetPlace replaces what is written about h, if h is on the map.
func (c *Change) SetPlace(h hexmap.Hex, p hexmap.Place) {
	if c.m.Has(h) {
		putAt(c, c.m.SetPlace, h, c.m.Place(h), p)
	}
}

// joins reports whether both hexes of an edge are on the map.
func (c *Change) joins(e hexmap.Edge) bool {
	a, b := e.Hexes()
	return c.m.Has(a) && c.m.Has(b)
}

// SetRoad lays or removes the road across an edge between hexes of the map.
func (c *Change) SetRoad(e hexmap.Edge, r hexmap.Road) {
	if r == hexmap.NoRoad || c.joins(e) {
		putAt(c, c.m.SetRoad, e, c.m.Road(e), r)
	}
}

// SetSecretRoad is SetRoad for a road that only the GM knows of.
func (c *Change) SetSecretRoad(e hexmap.Edge, r hexmap.Road) {
	if r == hexmap.NoRoad {
		c.SetRoadFind(e, 0) // so that an undo brings it back
	}
	if r == hexmap.NoRoad || c.joins(e) {
		putAt(c, c.m.SetSecretRoad, e, c.m.SecretRoad(e), r)
	}
}

// SetRoadFind sets what a search must roll to find the secret road across an edge.
func (c *Change) SetRoadFind(e hexmap.Edge, find int) {
	if c.m.SecretRoad(e) != hexmap.NoRoad {
		putAt(c, c.m.SetRoadFind, e, c.m.RoadFind(e), find)
	}
}

// SetBarrier puts or removes the barrier along an edge between hexes of the map.
func (c *Change) SetBarrier(e hexmap.Edge, b hexmap.Barrier) {
	if b.Kind == hexmap.NoBarrier {
		b = hexmap.Barrier{}
	}
	if b.Kind == hexmap.NoBarrier || c.joins(e) {
		putAt(c, c.m.SetBarrier, e, c.m.Barrier(e), b)
	}
}
