package path

import (
	"math/bits"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
)

// grow spreads the search by one band of cost, and reports whether there was one.
func (f *Field) grow() bool {
	band := f.queue.take()
	for _, e := range band {
		f.spread(e)
	}
	// An aimed search adds to the band that it is in.
	for i := 0; i < len(f.aim.again); i++ {
		f.spread(f.aim.again[i])
	}
	f.aim.again = f.aim.again[:0]
	if band == nil {
		f.full.Store(true)
	}
	return band != nil
}

// spread offers a route through one hex to its neighbours. It works on indices,
// and makes a Hex only for a step whose price it has not met.
func (f *Field) spread(e entry) {
	giveway.Step()
	i, _ := f.box.index(e.Spot)
	if e.cost != f.best[i] || f.costs.Through != nil && !f.passable(e.Hex(&f.m.Frame)) {
		return
	}
	moves := f.moves.from(e.Spot)
	var open uint8
	if f.box.surrounds(e.Spot) {
		open = f.improvable(e, i, moves)
	} else {
		f.makeRoom(e.Spot)
		i, _ = f.box.index(e.Spot)
		open = f.inBox(e.Spot, moves)
	}
	if open == 0 {
		return
	}
	cells := f.m.Cells()
	cell := int(e.row)*f.m.Columns + int(e.col)
	kind := f.kind(e.Spot)
	for ; open != 0; open &= open - 1 {
		s := hexmap.Side(bits.TrailingZeros8(open))
		mv := &moves[s]
		key := pair(&cells[cell], &cells[cell+mv.index], s, mv.back) | kind
		p := f.prices.slot(key)
		if p.key != key || !f.costs.Local {
			*p = price{key, f.outward(e.Hex(&f.m.Frame), s)}
		}
		next := entry{e.cost + p.cost, e.after(mv)}
		best := &f.best[i+mv.boxed]
		if p.cost >= Blocked-e.cost || uint64(next.cost) > uint64(*best-1) {
			continue
		}
		*best = next.cost
		if f.aim.taken {
			f.pushAimed(next)
		} else {
			f.queue.push(next, f.queue.band(next.cost))
		}
	}
}

// kind returns the bits that a hex's Kind adds to the key of a step into it. No terrain has them.
func (f *Field) kind(s Spot) uint64 {
	if f.costs.Kind == nil {
		return 0
	}
	return uint64(f.costs.Kind(s)) << 62
}

// improvable returns a bit for each neighbour that the cheapest of steps would
// reach at less than its best. Less one, an unreached hex is dearer than any.
// It takes no branch, which is most of the search's speed.
func (f *Field) improvable(e entry, i int, moves *[hexmap.Sides]move) uint8 {
	best, least := f.best, uint64(e.cost+f.costs.Least)
	dearer := func(s uint) uint8 {
		_, borrow := bits.Sub64(uint64(best[i+moves[s].boxed]-1), least, 0)
		return uint8(borrow^1) << s
	}
	return dearer(0) | dearer(1) | dearer(2) | dearer(3) | dearer(4) | dearer(5)
}

// inBox returns a bit for each neighbour that the field has room for.
func (f *Field) inBox(at Spot, moves *[hexmap.Sides]move) (open uint8) {
	for s := range moves {
		_, inside := f.box.index(at.after(&moves[s]))
		if inside {
			open |= 1 << s
		}
	}
	return open
}
