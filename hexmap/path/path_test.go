package path_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/path"
)

// A land is a map with made-up costs, which have many ties and are not the same both ways.
type land struct {
	*hexmap.Map
	*rand.Rand
	unit path.Cost
}

var tolls = map[hexmap.Terrain]path.Cost{hexmap.Grassland: 2, hexmap.Clear: 3, hexmap.ForestLight: 4, hexmap.Swamp: 700}

var paints = []hexmap.Terrain{hexmap.Grassland, hexmap.Clear, hexmap.ForestLight, hexmap.Swamp, hexmap.Sea, hexmap.Void}

func newLand(t *testing.T, seed uint64) land {
	r := rand.New(rand.NewPCG(seed, 0))
	f := hexmap.Frame{Layout: hexmap.Layouts()[seed%4], Columns: 1 + r.IntN(110), Rows: 1 + r.IntN(70)}
	f.First = hexmap.Coord{Col: r.IntN(5) - 2, Row: r.IntN(5) - 2}
	m, err := hexmap.New(f, hexmap.ForestLight)
	if err != nil {
		t.Fatal(err)
	}
	l := land{m, r, []path.Cost{1, 1000, 3_600_000_007, 1 << 42}[r.IntN(4)]}
	for range r.IntN(m.Len()/10 + 1) {
		l.dab()
	}
	return l
}

func (l land) anywhere() hexmap.Hex { return l.AtIndex(l.IntN(l.Len())) }

func (l land) dab() {
	paint := paints[l.IntN(len(paints))]
	for h := range l.anywhere().Within(l.IntN(3)) {
		l.SetTerrain(h, paint)
	}
}

func (l land) costs() path.Costs {
	return path.Costs{Local: true, Least: 6 * l.unit, Step: func(from hexmap.Hex, s hexmap.Side) path.Cost {
		leaving, entering := tolls[l.Terrain(from)], tolls[l.Terrain(from.Neighbor(s))]
		if leaving == 0 || entering == 0 {
			return path.Blocked
		}
		return (leaving + 2*entering) * l.unit
	}}
}

// plainField is the cost from each hex to a goal, by relaxing every step until none improves.
type plainField struct {
	c    path.Costs
	goal hexmap.Hex
	cost map[hexmap.Hex]path.Cost
}

func newPlainField(m *hexmap.Map, c path.Costs, goal hexmap.Hex) plainField {
	f := plainField{c, goal, map[hexmap.Hex]path.Cost{}}
	if !m.Has(goal) {
		return f
	}
	f.cost[goal] = 0
	for open := []hexmap.Hex{goal}; len(open) > 0; open = open[1:] {
		for s := range hexmap.Sides {
			n := open[0].Neighbor(s)
			cost := f.by(n, s.Opposite())
			if m.Has(n) && cost < f.at(n) {
				f.cost[n] = cost
				open = append(open, n)
			}
		}
	}
	return f
}

func (f plainField) at(h hexmap.Hex) path.Cost {
	cost, reached := f.cost[h]
	if !reached {
		return path.Blocked
	}
	return cost
}

// by returns the cost of the cheapest route that leaves a hex by a side.
func (f plainField) by(h hexmap.Hex, s hexmap.Side) path.Cost {
	n, step := h.Neighbor(s), f.c.Step(h, s)
	if step == path.Blocked || f.at(n) == path.Blocked || n != f.goal && f.c.Through != nil && !f.c.Through(n) {
		return path.Blocked
	}
	return step + f.at(n)
}

// route breaks ties by the straight line, and then by the lowest side.
func (f plainField) route(from hexmap.Hex) []hexmap.Hex {
	if from != f.goal && f.at(from) == path.Blocked {
		return nil
	}
	line, route := f.goal.Sub(from), []hexmap.Hex{from}
	for at := from; at != f.goal; route = append(route, at) {
		next, least := at, -1
		for s := range hexmap.Sides {
			d := at.Neighbor(s).Sub(from)
			off := max(line.Q*d.R-line.R*d.Q, line.R*d.Q-line.Q*d.R)
			if f.by(at, s) == f.at(at) && (least < 0 || off < least) {
				next, least = at.Neighbor(s), off
			}
		}
		at = next
	}
	return route
}

// check asks a field about several hexes, as lost parties would.
func (l land) check(t *testing.T, field *path.Field, c path.Costs, goal hexmap.Hex) {
	t.Helper()
	want := newPlainField(l.Map, c, goal)
	start := l.anywhere()
	onward := path.From(l.Map, c, start).Onward(goal)
	if start != goal && !slices.Equal(onward, want.route(start)) {
		t.Fatalf("onward from %v to %v is %v, want %v", start, goal, onward, want.route(start))
	}
	for range 6 {
		from := l.anywhere()
		route := field.Route(from)
		if !slices.Equal(route, want.route(from)) || field.Cost(from) != want.at(from) {
			t.Fatalf("%v to %v costs %d by %v, want %d by %v", from, goal, field.Cost(from), route, want.at(from), want.route(from))
		}
	}
}

func TestAFieldGivesThePlainSearchsHexes(t *testing.T) {
	for seed := range uint64(40) {
		l := newLand(t, seed)
		c := l.costs()
		step := c.Step
		switch seed % 3 {
		case 1:
			c.Local = false
			c.Through = func(h hexmap.Hex) bool { return l.Terrain(h) != hexmap.Clear }
		case 2:
			c.Kind = func(s path.Spot) uint8 { return uint8(s.Hex(&l.Frame).Q & 3) }
			c.Step = func(from hexmap.Hex, s hexmap.Side) path.Cost {
				return max(step(from, s), path.Cost(from.Neighbor(s).Q&3)*5*l.unit)
			}
		}
		goal := l.anywhere()
		field := path.Toward(l.Map, c, goal)
		l.check(t, field, c, goal)
		goal = l.anywhere()
		field.Retarget(goal)
		l.check(t, field, c, goal)
	}
}

func TestBoundsChangeNoRouteThroughAnyEdits(t *testing.T) {
	for seed := range uint64(40) {
		l := newLand(t, seed)
		c := l.costs()
		var err error
		c.Bounds, err = path.Prepare(t.Context(), l.Map, c)
		for range 3 {
			before, old := l, c
			l.Map = l.Clone()
			l.dab()
			l.dab()
			c = l.costs()
			c.Bounds = old.Bounds
			goal := l.anywhere()
			l.check(t, path.Toward(l.Map, c, goal), c, goal) // stale bounds
			if err == nil {
				c.Bounds, err = old.Bounds.Repair(t.Context(), l.Map, c)
			}
			if err != nil {
				t.Fatal(err)
			}
			field := path.Toward(before.Map, old, goal)
			before.check(t, field, old, goal)
			goal = l.anywhere()
			l.check(t, path.Toward(l.Map, c, goal), c, goal)
			field.Retarget(goal)
			before.check(t, field, old, goal)
		}
	}
}

func openLand(t *testing.T, side int) land {
	m, err := hexmap.New(hexmap.Frame{Columns: side, Rows: side}, hexmap.Grassland)
	if err != nil {
		t.Fatal(err)
	}
	return land{m, rand.New(rand.NewPCG(1, 0)), 1000}
}

func TestBoundsLeaveMostOfTheMapAlone(t *testing.T) {
	l := openLand(t, 200)
	c := l.costs()
	bounds, err := path.Prepare(t.Context(), l.Map, c)
	if err != nil {
		t.Fatal(err)
	}
	searched := map[hexmap.Hex]bool{}
	c.Bounds = bounds
	c.Through = func(h hexmap.Hex) bool { searched[h] = true; return true }
	route := path.Toward(l.Map, c, l.Hex(hexmap.Coord{Col: 90, Row: 190})).Route(l.Hex(hexmap.Coord{Col: 90, Row: 10}))
	if len(route) != 181 || len(searched) > l.Len()/10 {
		t.Errorf("a route of %d hexes searched %d of %d", len(route), len(searched), l.Len())
	}
}

func TestAShortRouteTakesNoMoreMemoryOnALargeMap(t *testing.T) {
	var bytes []int
	for _, side := range []int{150, 1000} {
		l := openLand(t, side)
		field := path.Toward(l.Map, l.costs(), l.Hex(hexmap.Coord{Col: 60, Row: 60}))
		field.Route(l.Hex(hexmap.Coord{Col: 60, Row: 75}))
		bytes = append(bytes, field.Bytes())
	}
	if bytes[0] != bytes[1] {
		t.Errorf("the fields take %v bytes", bytes)
	}
}

func TestAGrowingFieldCanBeShared(t *testing.T) {
	l := openLand(t, 120)
	goal := l.Hex(hexmap.Coord{Col: 20, Row: 20})
	field := path.Toward(l.Map, l.costs(), goal)
	var wg sync.WaitGroup
	for first := range 4 {
		wg.Go(func() {
			for i := first; i < l.Len(); i += 97 {
				from := l.AtIndex(i)
				if len(field.Route(from)) != from.Distance(goal)+1 {
					t.Errorf("the route from %v is not straight", from)
				}
			}
		})
	}
	wg.Wait()
}

func TestLongWorkCanBeCancelled(t *testing.T) {
	l := openLand(t, 50)
	bounds, err := path.Prepare(t.Context(), l.Map, l.costs())
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	l.Map = l.Clone()
	l.SetTerrain(l.anywhere(), hexmap.Swamp)
	_, preparing := path.Prepare(ctx, l.Map, l.costs())
	_, repairing := bounds.Repair(ctx, l.Map, l.costs())
	for i, err := range []error{preparing, repairing, path.From(l.Map, l.costs(), l.anywhere()).Fill(ctx)} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("job %d gave %v", i, err)
		}
	}
}
