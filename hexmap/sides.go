package hexmap

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"hexcrawl/hexmap/giveway"
)

// setSide writes some bits of the side's byte in both hexes that share it, and
// reports whether both are inside the frame.
func (m *Map) setSide(e Edge, mask, bits uint8) bool {
	a, b := e.Hexes()
	if !m.Area().Contains(m.Coord(a)) || !m.Area().Contains(m.Coord(b)) {
		return false
	}
	near, far := &m.change(a).sides[e.Side], &m.change(b).sides[e.Side.Opposite()]
	*near, *far = *near&^mask|bits, *far&^mask|bits
	return true
}

// Road returns the road across an edge. Secret roads do not show here.
func (m *Map) Road(e Edge) Road { return m.Cell(e.Hex).Road(e.Side) }

// SetRoad lays a road across an edge, or with NoRoad removes it.
func (m *Map) SetRoad(e Edge, r Road) { m.setSide(e, roadBits, uint8(r)) }

type secretRoad struct {
	kind Road
	find int
}

// SecretRoad returns the road across an edge that only the GM knows of.
func (m *Map) SecretRoad(e Edge) Road { return m.secretRoads[e].kind }

// SetSecretRoad lays or removes a road that routes and players ignore. To
// reveal one, remove it here and lay it with SetRoad.
func (m *Map) SetSecretRoad(e Edge, r Road) {
	switch {
	case !m.setSide(e, 0, 0):
	case r == NoRoad:
		delete(m.secretRoads, e)
	default:
		m.secretRoads[e] = secretRoad{r, m.RoadFind(e)}
	}
}

// RoadFind returns what a search must roll to find the secret road across an
// edge. With 0, none can.
func (m *Map) RoadFind(e Edge) int { return m.secretRoads[e].find }

// SetRoadFind sets RoadFind. It does nothing where there is no secret road.
func (m *Map) SetRoadFind(e Edge, find int) {
	kind := m.SecretRoad(e)
	if kind != NoRoad && m.setSide(e, 0, 0) {
		m.secretRoads[e] = secretRoad{kind, find}
	}
}

// SecretRoads yields the edges that have a secret road, in the order of their
// numbers.
func (m *Map) SecretRoads() iter.Seq2[Edge, Road] {
	edges := slices.SortedFunc(maps.Keys(m.secretRoads), func(a, b Edge) int {
		return cmp.Or(m.byNumber(a.Hex, b.Hex), cmp.Compare(a.Side, b.Side))
	})
	return func(yield func(Edge, Road) bool) {
		for _, e := range edges {
			if !yield(e, m.SecretRoad(e)) {
				return
			}
		}
	}
}

// SecretRoadsFrom returns the edges of the secret roads that lead from h, and of
// all that join them, nearest first.
func (m *Map) SecretRoadsFrom(h Hex) []Edge {
	var edges []Edge
	seen := map[Edge]bool{}
	for todo := []Hex{h}; len(todo) > 0; todo = todo[1:] {
		for s := range Sides {
			e := todo[0].Edge(s)
			if m.SecretRoad(e) != NoRoad && !seen[e] {
				seen[e] = true
				edges = append(edges, e)
				todo = append(todo, todo[0].Neighbor(s))
			}
		}
	}
	return edges
}

// Barrier returns the barrier along an edge.
func (m *Map) Barrier(e Edge) Barrier { return m.Cell(e.Hex).Barrier(e.Side) }

// SetBarrier puts a barrier along an edge, or with the zero Barrier removes it.
func (m *Map) SetBarrier(e Edge, b Barrier) {
	bits := uint8(b.Kind) << barrierShift
	if b.Impassable && b.Kind != NoBarrier {
		bits |= impassableBit
	}
	m.setSide(e, barrierBits|impassableBit, bits)
}

// Edges yields, once each and row by row, the edges that a road or river
// crosses or a barrier lies along.
func (m *Map) Edges() iter.Seq[Edge] {
	return func(yield func(Edge) bool) {
		for i := range m.cells {
			giveway.Step()
			for s := range Sides / 2 {
				if m.cells[i].sides[s] != 0 && !yield(Edge{m.AtIndex(i), s}) {
					return
				}
			}
		}
	}
}
