package sim

import "hexcrawl/hexmap"

// A step runs from one hex's centre to the next.
type step struct {
	from, to hexmap.Hex
	side     hexmap.Side
	a, b     hexmap.Cell // those of from and to
	in       hexmap.Cell // a or b: the one that the party is about to move in
}

func stepFrom(m *hexmap.Map, from hexmap.Hex, s hexmap.Side) step {
	to := from.Neighbor(s)
	a := m.Cell(from)
	return step{from: from, to: to, side: s, a: a, b: m.Cell(to), in: a}
}

func (st *step) road() hexmap.Road { return st.a.Road(st.side) }

func (st *step) flow() hexmap.Flow { return st.a.Flow(st.side) }

// fords reports whether a step enters a river's hex without a bridge.
func (st *step) fords() bool {
	return st.b.HasRiver() && st.flow() == hexmap.NoFlow && st.road() != hexmap.Highway && !st.b.Bridge()
}
