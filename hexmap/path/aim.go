package path

import (
	"cmp"
	"slices"
)

// An aim turns a field's search into A*, toward the first hex that it is asked about.
// Its bound never falls by more than a step costs. So every hex of every cheapest route
// has its true cost once the start has, ties come out as they would with no aim, and a
// question about any other hex only has the search go on.
type aim struct {
	taken bool
	unit  uint
	marks [aimMarks]sighting
	again []entry
}

// aimMarks is how many landmarks one search consults. More hardly narrow it.
const aimMarks = 2

// A sighting is a landmark's heights, and that of the start among them.
type sighting struct {
	heights *Table[height]
	start   int64
}

// finer is by how many bits an aimed search narrows its bands. The hexes of one
// can improve on each other, and are then spread twice.
const finer = 1

// takeAim begins a search, with the landmarks that best bound the way from a start.
func (f *Field) takeAim(start Spot) {
	b := f.costs.Bounds
	var all [landmarks]sighting
	for i := range all {
		all[i] = sighting{&b.heights[i], int64(b.heights[i].Get(start))}
	}
	slices.SortStableFunc(all[:], func(x, y sighting) int { return cmp.Compare(y.drop(f.spot), x.drop(f.spot)) })
	f.aim.taken, f.aim.unit = true, b.unit
	copy(f.aim.marks[:], all[:])
	f.queue.shift -= min(f.queue.shift, finer)
	f.makeRoom(start)
}

func (s *sighting) drop(to Spot) int64 { return s.start - int64(s.heights.Get(to)) }

// band returns the one that a hex belongs in, at some cost.
func (f *Field) band(e entry) uint64 {
	if !f.aim.taken {
		return f.queue.band(e.cost)
	}
	var drop int64
	for i := range f.aim.marks {
		drop = max(drop, f.aim.marks[i].drop(e.Spot))
	}
	bound := min(drop, int64(Blocked)>>f.aim.unit) << f.aim.unit
	return (uint64(e.cost) + uint64(bound)) >> f.queue.shift
}

func (f *Field) pushAimed(e entry) {
	band := f.band(e)
	if band < f.queue.next {
		f.aim.again = append(f.aim.again, e)
		return
	}
	f.queue.push(e, band)
}

// final reports whether nothing left in the queue can improve on a hex's cost, or tie with it.
func (f *Field) final(e entry) bool {
	if f.aim.taken {
		return f.band(e) < f.queue.next
	}
	return f.band(e) <= f.queue.next
}
