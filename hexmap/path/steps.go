package path

import "hexcrawl/hexmap"

// A move is a step to a neighbour.
type move struct {
	by    Spot
	back  hexmap.Side
	index int // among the map's cells
	boxed int // in a field's box
}

// moves holds the six moves from a hex in an even or odd line of the frame,
// where a line is a column of a flat layout and a row of a pointy one.
type moves struct {
	byLine [2][hexmap.Sides]move
	pointy bool
}

func movesOf(f *hexmap.Frame) moves {
	all := moves{pointy: f.Orientation == hexmap.Pointy}
	for parity := range all.byLine {
		c := hexmap.Coord{Col: f.First.Col + parity, Row: f.First.Row + parity}
		for s := range hexmap.Sides {
			n := f.Coord(f.Hex(c).Neighbor(s))
			col, row := n.Col-c.Col, n.Row-c.Row
			all.byLine[parity][s] = move{by: Spot{int16(col), int16(row)}, back: s.Opposite(), index: row*f.Columns + col}
		}
	}
	return all
}

func (all *moves) from(s Spot) *[hexmap.Sides]move {
	line := s.col
	if all.pointy {
		line = s.row
	}
	return &all.byLine[line&1]
}

func (s Spot) after(mv *move) Spot { return Spot{s.col + mv.by.col, s.row + mv.by.row} }

// prices remembers the latest cost of each kind of step, when costs are Local.
type prices [1 << priceBits]price

const priceBits = 11

type price struct {
	key  uint64
	cost Cost
}

func pair(near, far *hexmap.Cell, out, back hexmap.Side) uint64 {
	return uint64(near.Facing(out))<<32 | uint64(far.Facing(back))
}

func (p *prices) slot(key uint64) *price { return &p[key*0x9e3779b97f4a7c15>>(64-priceBits)] }

// Steps gives neighbours and prices to a search that is not a [Field]'s. It is for one goroutine.
type Steps struct {
	m      *hexmap.Map
	costs  Costs
	moves  moves
	prices prices
	ousted map[uint64]Cost // from the prices, by a step that shares its slot
}

// NewSteps returns the steps of a map.
func NewSteps(m *hexmap.Map, c Costs) *Steps {
	c.Local = c.Local && c.Kind == nil
	return &Steps{m: m, costs: c, moves: movesOf(&m.Frame), ousted: map[uint64]Cost{}}
}

// Beside returns the spot across a side, and whether it is inside the frame.
func (t *Steps) Beside(at Spot, s hexmap.Side) (Spot, bool) {
	to := at.after(&t.moves.from(at)[s])
	return to, uint(to.col) < uint(t.m.Columns) && uint(to.row) < uint(t.m.Rows)
}

// Cost returns the price of leaving a spot by a side, which must not lead out of the frame.
func (t *Steps) Cost(at Spot, s hexmap.Side) Cost {
	mv, cells := &t.moves.from(at)[s], t.m.Cells()
	i := int(at.row)*t.m.Columns + int(at.col)
	from, to := &cells[i], &cells[i+mv.index]
	if from.Terrain == hexmap.Void || to.Terrain == hexmap.Void {
		return Blocked
	}
	if !t.costs.Local {
		return t.costs.Step(at.Hex(&t.m.Frame), s)
	}
	key := pair(from, to, s, mv.back)
	p := t.prices.slot(key)
	if p.key != key {
		cost, known := t.ousted[key]
		if !known {
			cost = t.costs.Step(at.Hex(&t.m.Frame), s)
		}
		t.ousted[p.key] = p.cost
		*p = price{key, cost}
	}
	return p.cost
}
