package hexmap

import "sync/atomic"

// A Revision stamps a change. Later changes have greater ones, across all maps,
// so a cache keyed by it is never fooled by an undo or a swapped map.
type Revision uint64

var lastRevision atomic.Uint64

// blockSide is the width, in hexes, of the squares whose changes are tracked.
const blockSide = 8

type revisions struct {
	latest, whole Revision
	columns       int
	blocks        []Revision
}

func newRevisions(f Frame) revisions {
	columns, rows := f.Columns/blockSide+1, f.Rows/blockSide+1
	now := Revision(lastRevision.Add(1))
	return revisions{now, now, columns, make([]Revision, columns*rows)}
}

// Revision returns the stamp of the map's latest change.
func (m *Map) Revision() Revision { return m.revisions.latest }

// RevisionIn returns the stamp of the latest change in or near an area, so that
// a picture of it is drawn again only when it must be.
func (m *Map) RevisionIn(a Area) Revision {
	latest := m.revisions.whole
	a = a.Intersect(m.Area())
	if a.Empty() {
		return latest
	}
	for row := (a.Min.Row - m.First.Row) / blockSide; row <= (a.Max.Row-m.First.Row)/blockSide; row++ {
		for col := (a.Min.Col - m.First.Col) / blockSide; col <= (a.Max.Col-m.First.Col)/blockSide; col++ {
			latest = max(latest, m.revisions.blocks[row*m.revisions.columns+col])
		}
	}
	return latest
}

// touch stamps the block of h, which must be inside the frame.
func (m *Map) touch(h Hex) {
	c, r := m.Coord(h), &m.revisions
	r.blocks[(c.Row-m.First.Row)/blockSide*r.columns+(c.Col-m.First.Col)/blockSide] = m.stamp()
}

func (m *Map) touchAll() { m.revisions.whole = m.stamp() }

func (m *Map) stamp() Revision {
	m.revisions.latest = Revision(lastRevision.Add(1))
	return m.revisions.latest
}

// Swap exchanges the whole contents of two maps, frames included, so that a
// map can be resized or replaced under those who hold a pointer to it.
func (m *Map) Swap(o *Map) {
	*m, *o = *o, *m
	m.touchAll()
	o.touchAll()
}
