package hexmap

import "slices"

// A Frozen is a map as it once was. Any goroutine may read it.
type Frozen struct {
	rest  *Map     // all but the cells
	bands [][]Cell // of blockSide rows each
}

// Freeze returns the map as it is now. It is cheaper than Clone, since it shares the
// unchanged rows of an earlier Frozen of this map, which may be nil.
func (m *Map) Freeze(earlier *Frozen) *Frozen {
	rest := *m
	rest.cells = nil
	rest.revisions.blocks = nil
	f := &Frozen{rest: rest.Clone()}
	rows := m.Area()
	for band := range slices.Chunk(m.cells, blockSide*m.Columns) {
		rows.Max.Row = rows.Min.Row + blockSide - 1
		if earlier != nil && m.RevisionIn(rows) <= earlier.rest.Revision() {
			f.bands = append(f.bands, earlier.bands[len(f.bands)])
		} else {
			f.bands = append(f.bands, slices.Clone(band))
		}
		rows.Min.Row += blockSide
	}
	return f
}

// Thaw returns a new map with the frozen contents.
func (f *Frozen) Thaw() *Map {
	m := f.rest.Clone()
	m.cells = slices.Concat(f.bands...)
	m.revisions = newRevisions(m.Frame)
	return m
}
