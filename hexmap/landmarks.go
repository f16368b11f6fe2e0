package hexmap

import (
	"iter"
	"math/bits"
)

// markLandmark keeps a bit for each cell, so that those near a hex are found
// in the same time however many the map has.
func (m *Map) markLandmark(h Hex, is bool) {
	if m.landmarks == nil {
		m.landmarks = make([]uint64, (m.Len()+63)/64)
	}
	i, _ := m.Index(h)
	m.landmarks[i/64] &^= 1 << (i % 64)
	if is {
		m.landmarks[i/64] |= 1 << (i % 64)
	}
}

// LandmarksIn yields the hexes of an area that are marked as landmarks, row by row.
func (m *Map) LandmarksIn(a Area) iter.Seq[Hex] {
	return func(yield func(Hex) bool) {
		a := a.Intersect(m.Area())
		for row := a.Min.Row; row <= a.Max.Row && m.landmarks != nil; row++ {
			start := (row-m.First.Row)*m.Columns - m.First.Col
			for col := a.Min.Col; col <= a.Max.Col; {
				i := uint(start + col)
				word := m.landmarks[i/64] >> (i % 64)
				if word&1 == 0 {
					col += min(bits.TrailingZeros64(word), int(64-i%64))
					continue
				}
				if !yield(m.Hex(Coord{col, row})) {
					return
				}
				col++
			}
		}
	}
}
