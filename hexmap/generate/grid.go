package generate

import (
	"iter"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
)

// none stands for no hex, where an index is expected.
const none = -1

type step struct{ col, row int }

func (w *world) findSteps() {
	for parity := range w.steps {
		from := hexmap.Coord{Col: w.m.First.Col + parity, Row: w.m.First.Row + parity}
		for s := range hexmap.Sides {
			to := w.m.Coord(w.m.Hex(from).Neighbor(s))
			w.steps[parity][s] = step{to.Col - from.Col, to.Row - from.Row}
		}
	}
}

// around yields the neighbours of a hex that are on the map.
func (w *world) around(i int) iter.Seq2[hexmap.Side, int] {
	return func(yield func(hexmap.Side, int) bool) {
		giveway.Step()
		col, row := i%w.Columns, i/w.Columns
		parity := col & 1
		if w.Layout.Orientation == hexmap.Pointy {
			parity = row & 1
		}
		for s, d := range &w.steps[parity] {
			c, r := col+d.col, row+d.row
			if uint(c) < uint(w.Columns) && uint(r) < uint(w.Rows) && !yield(hexmap.Side(s), r*w.Columns+c) {
				return
			}
		}
	}
}

// within yields the hexes on the map that are at most radius steps from one.
func (w *world) within(i, radius int) iter.Seq[int] {
	return func(yield func(int) bool) {
		giveway.Step()
		for h := range w.m.AtIndex(i).Within(radius) {
			j, ok := w.m.Index(h)
			if ok && !yield(j) {
				return
			}
		}
	}
}

// count returns how many neighbours of a hex pass a test.
func (w *world) count(i int, test func(int) bool) (n int) {
	for _, j := range w.around(i) {
		if test(j) {
			n++
		}
	}
	return n
}

// margin returns the steps from a hex to the nearest edge of the map.
func (w *world) margin(i int) int {
	col, row := i%w.Columns, i/w.Columns
	return min(col, row, w.Columns-1-col, w.Rows-1-row)
}

func (w *world) spot(i int) spot {
	v := w.m.Vector(w.m.AtIndex(i))
	return spot{v.X * pace / hexmap.StepLength, v.Y * pace / hexmap.StepLength}
}

func (w *world) cell(i int) hexmap.Cell             { return w.m.Cells()[i] }
func (w *world) terrain(i int) hexmap.Terrain       { return w.cell(i).Terrain }
func (w *world) setTerrain(i int, t hexmap.Terrain) { w.m.SetTerrain(w.m.AtIndex(i), t) }
func (w *world) isWater(i int) bool                 { return w.water[i] }
func (w *world) isLand(i int) bool                  { return !w.water[i] }
func (w *world) isSea(i int) bool                   { return w.terrain(i) == hexmap.Sea }
func (w *world) hasRiver(i int) bool                { return w.cell(i).HasRiver() }

// field returns a value for each hex.
func (w *world) field(value func(i int) int32) []int32 {
	values := make([]int32, w.m.Len())
	for i := range values {
		giveway.Step()
		values[i] = value(i)
	}
	return values
}

// bodies yields each connected set of hexes that pass a test. The slice is
// good only until the next.
func (w *world) bodies(member func(int) bool) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		seen := make([]bool, w.m.Len())
		var body []int
		for start := range seen {
			if seen[start] || !member(start) {
				continue
			}
			seen[start], body = true, append(body[:0], start)
			for n := 0; n < len(body); n++ {
				for _, j := range w.around(body[n]) {
					if !seen[j] && member(j) {
						seen[j], body = true, append(body, j)
					}
				}
			}
			if !yield(body) {
				return
			}
		}
	}
}

// depths returns each hex's steps to the nearest of another kind, or 0 if the
// whole map is of one.
func (w *world) depths(kind func(int) int) []int32 {
	depth := make([]int32, w.m.Len())
	var queue []int32
	for i := range depth {
		own := kind(i)
		if w.count(i, func(j int) bool { return kind(j) != own }) > 0 {
			depth[i], queue = 1, append(queue, int32(i))
		}
	}
	for n := 0; n < len(queue); n++ {
		for _, j := range w.around(int(queue[n])) {
			if depth[j] == 0 {
				depth[j], queue = depth[queue[n]]+1, append(queue, int32(j))
			}
		}
	}
	return depth
}
