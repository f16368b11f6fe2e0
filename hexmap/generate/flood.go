package generate

import "iter"

// A flood spreads from some hexes, always onward from the lowest that it has
// reached. With heights it finds where water runs, and with costs where roads do.
type flood struct {
	level []int32
	from  []int32
	visit []uint32 // the run in which each hex was last reached
	run   uint32
	heap  []int64 // a level above an index, so that ties have one order
}

func newFlood(hexes int) flood {
	return flood{level: make([]int32, hexes), from: make([]int32, hexes), visit: make([]uint32, hexes)}
}

// reset forgets the last run, at no cost.
func (f *flood) reset() { f.run, f.heap = f.run+1, f.heap[:0] }

func (f *flood) reached(i int) bool { return f.visit[i] == f.run }

// offer reaches a hex from another, unless it has been reached at that level or lower.
func (f *flood) offer(i, from int, level int32) {
	if f.reached(i) && f.level[i] <= level {
		return
	}
	f.visit[i], f.level[i], f.from[i] = f.run, level, int32(from)
	f.heap = append(f.heap, int64(level)<<32|int64(i))
	for n := len(f.heap) - 1; n > 0 && f.heap[n] < f.heap[(n-1)/2]; n = (n - 1) / 2 {
		f.heap[n], f.heap[(n-1)/2] = f.heap[(n-1)/2], f.heap[n]
	}
}

// lowest yields the hexes that have been offered, lowest first.
func (f *flood) lowest() iter.Seq[int] {
	return func(yield func(int) bool) {
		for len(f.heap) > 0 {
			top := f.pop()
			i := int(int32(top))
			if f.level[i] == int32(top>>32) && !yield(i) {
				return
			}
		}
	}
}

func (f *flood) pop() int64 {
	top, last := f.heap[0], len(f.heap)-1
	f.heap[0] = f.heap[last]
	f.heap = f.heap[:last]
	for n, child := 0, 1; child < last; n, child = child, 2*child+1 {
		if child+1 < last && f.heap[child+1] < f.heap[child] {
			child++
		}
		if f.heap[n] <= f.heap[child] {
			break
		}
		f.heap[n], f.heap[child] = f.heap[child], f.heap[n]
	}
	return top
}
