package path

import (
	"sync/atomic"
	"unsafe"
)

// firstRadius is how far round its root a field has room at first.
const firstRadius = 12

// A box is the part of the map that a field has room for.
type box struct{ left, top, columns, rows int }

// index returns the position of a spot in row order, and whether it is in the box.
func (b *box) index(s Spot) (int, bool) {
	col, row := int(s.col)-b.left, int(s.row)-b.top
	return row*b.columns + col, uint(col) < uint(b.columns) && uint(row) < uint(b.rows)
}

// surrounds reports whether a spot and all its neighbours are in the box.
func (b *box) surrounds(s Spot) bool {
	col, row := int(s.col)-b.left, int(s.row)-b.top
	return col > 0 && row > 0 && col < b.columns-1 && row < b.rows-1
}

// signs holds the answers of bestSides, a byte for each hex of a box, which
// thousands of runs read with no lock.
type signs struct {
	box
	words []atomic.Uint32
}

// signed marks a byte of signs that holds an answer.
const signed = 1 << 7

func (g *signs) get(s Spot) uint8 {
	i, inside := g.index(s)
	if !inside {
		return 0
	}
	return uint8(g.words[uint(i)/4].Load() >> (uint(i) % 4 * 8))
}

func (g *signs) set(i int, sides uint8) { g.words[i/4].Or(uint32(sides|signed) << (i % 4 * 8)) }

// boxOf returns the box of some radius round the root, or the whole map if that is not much more.
func (f *Field) boxOf(radius int) box {
	col, row := int(f.spot.col), int(f.spot.row)
	left, top := max(col-radius, 0), max(row-radius, 0)
	b := box{left, top, min(col+radius+1, f.m.Columns) - left, min(row+radius+1, f.m.Rows) - top}
	if 3*b.columns*b.rows > f.m.Len() {
		return box{0, 0, f.m.Columns, f.m.Rows}
	}
	return b
}

// lay gives the field an empty box, in some old storage if there is enough.
func (f *Field) lay(radius int, best []Cost, words []atomic.Uint32) {
	f.radius, f.box = radius, f.boxOf(radius)
	hexes := f.box.columns * f.box.rows
	f.best = zeroed(best, hexes)
	f.signs.Store(&signs{f.box, zeroed(words, hexes/4+1)})
	for line := range f.moves.byLine {
		for s := range f.moves.byLine[line] {
			mv := &f.moves.byLine[line][s]
			mv.boxed = int(mv.by.row)*f.box.columns + int(mv.by.col)
		}
	}
}

func zeroed[T any](old []T, n int) []T {
	if cap(old) < n {
		return make([]T, n)
	}
	clear(old[:n])
	return old[:n]
}

// makeRoom widens the box until it holds a spot and those of its neighbours that are in the frame.
func (f *Field) makeRoom(s Spot) {
	col, row := s.col-f.spot.col, s.row-f.spot.row
	needed := int(max(col, -col, row, -row)) + 1
	if needed <= f.radius || len(f.best) == f.m.Len() {
		return
	}
	old, best := f.box, f.best
	f.lay(max(2*f.radius, needed+needed/4), nil, nil)
	for r := range old.rows {
		i, _ := f.box.index(Spot{int16(old.left), int16(old.top + r)})
		copy(f.best[i:], best[r*old.columns:(r+1)*old.columns])
	}
}

// Bytes returns about how much memory the field has taken so far.
func (f *Field) Bytes() int {
	b := f.signs.Load()
	return int(unsafe.Sizeof(*f)) + b.columns*b.rows*int(unsafe.Sizeof(Blocked)+1)
}
