// Package path finds cheapest routes over a map, given the cost of a step.
package path

import (
	"context"
	"math"
	"math/bits"
	"sync"
	"sync/atomic"

	"hexcrawl/hexmap"
)

// A Cost is the price of a step or a route, in any exact unit.
type Cost int64

// Blocked is the cost of a step that cannot be taken, or of a route that does
// not exist.
const Blocked Cost = math.MaxInt64

// Costs prices the steps of one way of travelling.
type Costs struct {
	// Step returns the cost, above zero, of leaving a hex by a side. Both hexes
	// are on the map.
	Step func(from hexmap.Hex, s hexmap.Side) Cost
	// Local promises that Step depends only on the Facing of its two cells, so
	// that its answers can be reused.
	Local bool
	// Kind, if set, weakens that promise: Step also depends on the kind, from 0 to 3,
	// of the hex that it enters.
	Kind func(Spot) uint8
	// Through, if set, is false for hexes where a route may only begin or end.
	Through func(hexmap.Hex) bool
	// Least is no more than the cost of any step.
	Least Cost
	// Bounds, if set, were made for costs that are nowhere dearer than these. They speed
	// up a field made by Toward, and change none of its answers.
	Bounds *Bounds
}

// A Field knows the cheapest cost between one hex, its root, and every other.
// It searches, and takes memory, only as far as the questions put to it need. It is
// safe for concurrent use while the map does not change.
type Field struct {
	m      *hexmap.Map
	costs  Costs
	toward bool
	root   hexmap.Hex
	spot   Spot // the root's

	signs atomic.Pointer[signs]
	full  atomic.Bool

	mu     sync.Mutex
	begun  bool
	box    box
	radius int
	best   []Cost // in the box: one more than the cost, so that zero means not reached
	moves  moves
	aim    aim
	queue  queue
	prices prices
}

// Toward returns the field of costs from every hex to a goal.
func Toward(m *hexmap.Map, c Costs, goal hexmap.Hex) *Field {
	if c.Bounds != nil && c.Bounds.m.Revision() != m.Revision() {
		c.Bounds = nil
	}
	f := &Field{m: m, costs: c, toward: true, moves: movesOf(&m.Frame)}
	f.plant(goal, firstRadius, nil)
	return f
}

// From returns the field of costs from a start to every hex.
func From(m *hexmap.Map, c Costs, start hexmap.Hex) *Field {
	c.Local = c.Local && c.Kind == nil
	c.Kind, c.Bounds = nil, nil
	f := &Field{m: m, costs: c, moves: movesOf(&m.Frame)}
	f.plant(start, firstRadius, nil)
	return f
}

// plant readies the field for a search from a root.
func (f *Field) plant(root hexmap.Hex, radius int, words []atomic.Uint32) {
	f.root, f.spot = root, Spot{}
	f.begun, f.aim.taken = false, false
	f.queue.shift = bandBits(f.costs.Least)
	if f.m.Has(root) {
		f.spot, _ = SpotOf(&f.m.Frame, root)
	}
	f.lay(radius, f.best, words)
}

// begin puts the root in the queue, once any aim has been taken.
func (f *Field) begin() {
	if !f.begun && f.m.Has(f.root) {
		i, _ := f.box.index(f.spot)
		f.best[i] = 1
		f.queue.push(entry{1, f.spot}, f.band(entry{1, f.spot}))
	}
	f.begun = true
}

// Fill finishes the search, after which questions take no lock. It returns the
// context's error if that is cancelled first.
func (f *Field) Fill(ctx context.Context) error {
	for !f.full.Load() && ctx.Err() == nil {
		f.growAlone()
	}
	return ctx.Err()
}

func (f *Field) growAlone() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.begin()
	f.grow()
}

// settle searches until the cost at a spot is final. The caller holds the lock.
func (f *Field) settle(at Spot) {
	if !f.begun && f.costs.Bounds != nil {
		f.takeAim(at)
	}
	f.begin()
	for more := true; more && (f.reached(at) == 0 || !f.final(entry{f.reached(at), at})); {
		more = f.grow()
	}
}

// reached returns what best holds for a spot, or zero if it is outside the box.
func (f *Field) reached(at Spot) Cost {
	i, inside := f.box.index(at)
	if !inside {
		return 0
	}
	return f.best[i]
}

func (f *Field) passable(h hexmap.Hex) bool {
	return f.costs.Through == nil || h == f.root || f.costs.Through(h)
}

// outward prices the step between near, which is on the root's side, and its
// neighbour, in the direction of travel.
func (f *Field) outward(near hexmap.Hex, s hexmap.Side) Cost {
	far := near.Neighbor(s)
	switch {
	case !f.m.Has(far):
		return Blocked
	case f.toward:
		return f.costs.Step(far, s.Opposite())
	}
	return f.costs.Step(near, s)
}

// known is outward from memory if it can be. The step must stay in the frame.
func (f *Field) known(near Spot, s hexmap.Side) Cost {
	cells, mv := f.m.Cells(), &f.moves.from(near)[s]
	i := int(near.row)*f.m.Columns + int(near.col)
	key := pair(&cells[i], &cells[i+mv.index], s, mv.back) | f.kind(near)
	p := f.prices.slot(key)
	if f.costs.Local && p.key == key {
		return p.cost
	}
	return f.outward(near.Hex(&f.m.Frame), s)
}

// Cost returns the cost of the cheapest route between h and the root.
func (f *Field) Cost(h hexmap.Hex) Cost {
	at, inside := SpotOf(&f.m.Frame, h)
	if !inside {
		return Blocked
	}
	if !f.full.Load() {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.settle(at)
	}
	best := f.reached(at)
	if best == 0 {
		return Blocked
	}
	return best - 1
}

// Next returns the side by which a cheapest route leaves at for the root. Of
// several it takes the one that ends nearest the straight line from origin to
// the root, and then the lowest side.
func (f *Field) Next(at, origin hexmap.Hex) (side hexmap.Side, ok bool) {
	spot, inside := SpotOf(&f.m.Frame, at)
	if !inside {
		return 0, false
	}
	return straightest(f.sides(spot), at, origin, f.root)
}

// straightest picks among a hex's sides as Next does.
func straightest(sides uint8, at, origin, goal hexmap.Hex) (side hexmap.Side, ok bool) {
	if bits.OnesCount8(sides) == 1 {
		return hexmap.Side(bits.TrailingZeros8(sides)), true
	}
	line, least := goal.Sub(origin), 0
	for s := range hexmap.Sides {
		if sides&(1<<s) == 0 {
			continue
		}
		d := at.Neighbor(s).Sub(origin)
		off := line.Q*d.R - line.R*d.Q
		off = max(off, -off)
		if !ok || off < least {
			side, ok, least = s, true, off
		}
	}
	return side, ok
}

// sides returns a bit for each side by which a cheapest route leaves a spot for the root.
func (f *Field) sides(at Spot) uint8 {
	kept := f.signs.Load().get(at)
	if kept == 0 {
		return f.bestSides(at)
	}
	return kept &^ signed
}

// bestSides works that out, and keeps the answer.
func (f *Field) bestSides(at Spot) (sides uint8) {
	if !f.full.Load() {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.settle(at)
	}
	best, moves := f.reached(at), f.moves.from(at)
	if best == 0 {
		return 0
	}
	for s := range moves {
		n := at.after(&moves[s])
		there := f.reached(n)
		if there != 0 && there < best && f.known(n, moves[s].back) == best-there && f.passable(n.Hex(&f.m.Frame)) {
			sides |= 1 << s
		}
	}
	i, _ := f.box.index(at)
	f.signs.Load().set(i, sides)
	return sides
}

// Route returns the hexes from h to the root, both included, or nil if there is
// no route. For a field made by From, that is the reverse of the travel.
func (f *Field) Route(h hexmap.Hex) []hexmap.Hex {
	route := []hexmap.Hex{h}
	for at := h; at != f.root; {
		s, ok := f.Next(at, h)
		if !ok {
			return nil
		}
		at = at.Neighbor(s)
		route = append(route, at)
	}
	return route
}
