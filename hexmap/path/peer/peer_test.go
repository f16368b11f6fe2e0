// Package peer times our routes beside gruid's A* on the same map and costs.
package peer

import (
	"math/rand/v2"
	"testing"
	"time"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/generate"
	"hexcrawl/hexmap/path"
	"hexcrawl/sim"
)

// astar gives gruid our costs, and if cached the same memory of prices that our search has.
type astar struct {
	cached bool
	m      *hexmap.Map
	costs  path.Costs
	points []gruid.Point
	steps  []path.Cost
	known  [2048]struct {
		key  uint64
		step path.Cost
	}
}

func (a *astar) hex(p gruid.Point) hexmap.Hex {
	return a.m.Hex(hexmap.Coord{Col: a.m.First.Col + p.X, Row: a.m.First.Row + p.Y})
}

func (a *astar) point(h hexmap.Hex) gruid.Point {
	c := a.m.Coord(h)
	return gruid.Point{X: c.Col - a.m.First.Col, Y: c.Row - a.m.First.Row}
}

func (a *astar) Neighbors(p gruid.Point) []gruid.Point {
	a.points, a.steps = a.points[:0], a.steps[:0]
	h := a.hex(p)
	from := a.m.Cell(h)
	for s := range hexmap.Sides {
		to := a.m.Cell(h.Neighbor(s))
		key := uint64(from.Facing(s))<<32 | uint64(to.Facing(s.Opposite()))
		known := &a.known[key*0x9e3779b97f4a7c15>>53]
		if to.Terrain == hexmap.Void {
			continue
		}
		if !a.cached || known.key != key {
			known.key, known.step = key, a.costs.Step(h, s)
		}
		step := known.step
		if step != path.Blocked {
			a.points, a.steps = append(a.points, a.point(h.Neighbor(s))), append(a.steps, step)
		}
	}
	return a.points
}

func (a *astar) Cost(_, q gruid.Point) int {
	i := 0
	for a.points[i] != q {
		i++
	}
	return int(a.steps[i])
}

func (a *astar) Estimation(p, q gruid.Point) int {
	return a.hex(p).Distance(a.hex(q)) * int(a.costs.Least)
}

// farApart returns pairs of hexes at opposite ends of the map's main land.
func farApart(m *hexmap.Map, costs path.Costs) (pairs [][2]hexmap.Hex) {
	var land []hexmap.Hex
	for i := m.Len()/2 + m.Columns/2; len(land) < m.Len()/10; i += m.Columns/7 + 1 {
		land = land[:0]
		field := path.From(m, costs, m.AtIndex(i%m.Len()))
		for h := range m.All() {
			if field.Cost(h) != path.Blocked {
				land = append(land, h)
			}
		}
	}
	for _, b := range []hexmap.Bearing{hexmap.North, hexmap.NorthEast, hexmap.East, hexmap.SouthEast} {
		ends, along := [2]hexmap.Hex{land[0], land[0]}, func(h hexmap.Hex) int64 { return b.Vector().Dot(m.Vector(h)) }
		for _, h := range land {
			if along(h) < along(ends[0]) {
				ends[0] = h
			} else if along(h) > along(ends[1]) {
				ends[1] = h
			}
		}
		pairs = append(pairs, ends)
	}
	return pairs
}

// anywhere returns pairs of hexes of one land, chosen by lot, that are 700 or more apart.
func anywhere(m *hexmap.Map, costs path.Costs, on hexmap.Hex) (pairs [][2]hexmap.Hex) {
	land, lots := path.From(m, costs, on), rand.New(rand.NewPCG(1, 0))
	for len(pairs) < 12 {
		a, b := m.AtIndex(lots.IntN(m.Len())), m.AtIndex(lots.IntN(m.Len()))
		if a.Distance(b) >= 700 && land.Cost(a) != path.Blocked && land.Cost(b) != path.Blocked {
			pairs = append(pairs, [2]hexmap.Hex{a, b})
		}
	}
	return pairs
}

func total(costs path.Costs, route []hexmap.Hex) (sum path.Cost) {
	for i := 1; i < len(route); i++ {
		side, _ := route[i-1].SideTo(route[i])
		sum += costs.Step(route[i-1], side)
	}
	return sum
}

func BenchmarkLongRoutes(b *testing.B) {
	region, err := generate.New(generate.Options{Columns: 1000, Rows: 1000, Seed: 1})
	if err != nil {
		b.Fatal(err)
	}
	m := region.Map
	e, err := sim.NewEngine(sim.NewSetup(m))
	if err != nil {
		b.Fatal(err)
	}
	walking, err := e.Price(e.Start(), sim.Leg{})
	if err != nil {
		b.Fatal(err)
	}
	pairs := farApart(m, walking.Costs)
	prepared := walking.Costs
	prepared.Bounds, err = path.Prepare(b.Context(), m, walking.Costs)
	if err != nil {
		b.Fatal(err)
	}
	b.Run("gruid-plain", func(b *testing.B) { race(b, pairs, &astar{m: m, costs: walking.Costs}) })
	b.Run("gruid-cached", func(b *testing.B) { race(b, pairs, &astar{m: m, costs: walking.Costs, cached: true}) })
	b.Run("prepared", func(b *testing.B) { race(b, pairs, &astar{m: m, costs: prepared, cached: true}) })
	// The ends of the land are where the landmarks are, which flatters them.
	b.Run("prepared-anywhere", func(b *testing.B) {
		race(b, anywhere(m, walking.Costs, pairs[0][0]), &astar{m: m, costs: prepared, cached: true})
	})
}

func race(b *testing.B, pairs [][2]hexmap.Hex, peer *astar) {
	m := peer.m
	search := paths.NewPathRange(gruid.NewRange(0, 0, m.Columns, m.Rows))
	search.AstarPath(peer, peer.point(pairs[0][0]), peer.point(pairs[0][1])) // it allocates once, untimed

	var ours, theirs time.Duration
	routes, steps := 0, 0
	for b.Loop() {
		for _, pair := range pairs {
			start := time.Now()
			route := path.Toward(m, peer.costs, pair[1]).Route(pair[0])
			middle := time.Now()
			points := search.AstarPath(peer, peer.point(pair[0]), peer.point(pair[1]))
			ours, theirs = ours+middle.Sub(start), theirs+time.Since(middle)

			other := make([]hexmap.Hex, len(points))
			for i, p := range points {
				other[i] = peer.hex(p)
			}
			x, y := total(peer.costs, route), total(peer.costs, other)
			if x != y || x == 0 {
				b.Fatalf("our route costs %d and gruid's %d", x, y)
			}
			routes, steps = routes+1, steps+len(route)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(steps)/float64(routes), "hexes/route")
	b.ReportMetric(ours.Seconds()*1000/float64(routes), "ours-ms")
	b.ReportMetric(theirs.Seconds()*1000/float64(routes), "gruid-ms")
	b.ReportMetric(float64(theirs)/float64(ours), "times-faster")
}
