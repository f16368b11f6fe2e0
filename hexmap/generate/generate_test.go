package generate

import (
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"hexcrawl/hexmap"
)

func region(t testing.TB, o Options) *hexmap.Map {
	t.Helper()
	r, err := New(o)
	if err != nil {
		t.Fatal(err)
	}
	if r.Title == "" {
		t.Error("the region has no title")
	}
	return r.Map
}

// each runs a check on every shape and climate, in all four layouts.
func each(t *testing.T, check func(t *testing.T, o Options, m *hexmap.Map)) {
	seed := int64(0)
	for _, shape := range Shapes.Values() {
		for _, climate := range Climates.Values() {
			seed++
			o := Options{Columns: 60, Rows: 40, Seed: seed, Shape: shape, Climate: climate, Layout: hexmap.Layouts()[(seed+int64(shape))%4]}
			t.Run(fmt.Sprint(shape, "/", climate), func(t *testing.T) { check(t, o, region(t, o)) })
		}
	}
}

func contents(m *hexmap.Map) []any {
	all := []any{m.Cells(), m.Rivers(), m.Labels()}
	for h, p := range m.Places() {
		all = append(all, h, p)
	}
	return all
}

func TestTheSeedDecidesEverything(t *testing.T) {
	each(t, func(t *testing.T, o Options, m *hexmap.Map) {
		if !reflect.DeepEqual(contents(m), contents(region(t, o))) {
			t.Error("the same options made two maps")
		}
		o.Seed++
		if reflect.DeepEqual(m.Cells(), region(t, o).Cells()) {
			t.Error("the next seed made the same map")
		}
	})
}

// Floats round differently from one processor to another.
func TestNoFloatingPointArithmetic(t *testing.T) {
	files, err := os.ReadDir(".")
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range files {
		if !strings.HasSuffix(f.Name(), ".go") || strings.HasSuffix(f.Name(), "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), f.Name(), nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		ast.Inspect(file, func(n ast.Node) bool {
			id, ok := n.(*ast.Ident)
			if ok && regexp.MustCompile(`^(float\d+|math|rand|Point|Center|HexAt)$`).MatchString(id.Name) {
				t.Errorf("%s uses %s", f.Name(), id.Name)
			}
			return true
		})
	}
}

func TestARegionIsVaried(t *testing.T) {
	each(t, func(t *testing.T, o Options, m *hexmap.Map) {
		count := map[hexmap.Terrain]int{}
		for _, c := range m.All() {
			count[c.Terrain]++
		}
		if len(count) < 10 {
			t.Errorf("%d terrains, want 10 or more", len(count))
		}
		sea := count[hexmap.Sea] > 0
		if sea != (o.Shape != Inland) {
			t.Errorf("%d hexes of sea", count[hexmap.Sea])
		}
		typical := map[Climate]hexmap.Terrain{
			Temperate: hexmap.ForestMedium, Arctic: hexmap.Tundra, Desert: hexmap.DesertSand, Tropical: hexmap.JungleMedium,
		}[o.Climate]
		if count[typical] < 20 || count[hexmap.MountainsMedium]+count[hexmap.MountainsLow] < 20 {
			t.Errorf("too little %v or too few mountains: %v", typical, count)
		}
		if o.Climate == Arctic && count[hexmap.JungleMedium] > 0 || o.Climate == Tropical && count[hexmap.Tundra] > 0 {
			t.Errorf("terrain from another climate: %v", count)
		}
	})
}

func TestRiversRunToWater(t *testing.T) {
	each(t, func(t *testing.T, o Options, m *hexmap.Map) {
		if len(m.Rivers()) == 0 && o.Shape != Archipelago {
			t.Fatal("no rivers")
		}
		for _, r := range m.Rivers() {
			at := r.Course[1]
		downstream:
			for !m.Water(at) {
				for s := range hexmap.Sides {
					if m.Cell(at).Flow(s) == hexmap.Downstream {
						at = at.Neighbor(s)
						continue downstream
					}
				}
				t.Fatalf("a river ends on dry land at %v", m.Coord(at))
			}
		}
	})
}

func reach(from hexmap.Hex, open func(h hexmap.Hex, s hexmap.Side) bool) map[hexmap.Hex]bool {
	seen := map[hexmap.Hex]bool{from: true}
	for queue := []hexmap.Hex{from}; len(queue) > 0; queue = queue[1:] {
		for s := range hexmap.Sides {
			next := queue[0].Neighbor(s)
			if !seen[next] && open(queue[0], s) {
				seen[next], queue = true, append(queue, next)
			}
		}
	}
	return seen
}

func TestSettlementsAreNamedAndJoined(t *testing.T) {
	each(t, func(t *testing.T, _ Options, m *hexmap.Map) {
		var homes []hexmap.Hex
		for h, p := range m.Places() {
			found, err := m.Find(p.Name)
			if p.Site != hexmap.NoSite && (err != nil || found != h || m.Water(h)) {
				t.Errorf("%q at %v is in water or cannot be found by name: %v", p.Name, m.Coord(h), err)
			}
			if p.Site.Settlement() {
				homes = append(homes, h)
			}
		}
		if len(homes) < 6 {
			t.Fatalf("only %d settlements", len(homes))
		}
		for _, from := range homes {
			byLand := reach(from, func(h hexmap.Hex, s hexmap.Side) bool { return m.Land(h.Neighbor(s)) })
			byRoad := reach(from, func(h hexmap.Hex, s hexmap.Side) bool { return m.Cell(h).Road(s) != hexmap.NoRoad })
			for _, to := range homes {
				if byLand[to] != byRoad[to] {
					t.Fatalf("%v to %v: by land %v, by road %v", m.Coord(from), m.Coord(to), byLand[to], byRoad[to])
				}
			}
		}
	})
}

func TestAnySizeWithinTheLimits(t *testing.T) {
	for _, size := range [][2]int{{1, 1}, {1, 2}, {2, 2}, {1, 60}, {300, 1}, {3, 3}, {7, 5}, {400, 2}} {
		for _, shape := range Shapes.Values() {
			m := region(t, Options{Columns: size[0], Rows: size[1], Shape: shape, Seed: -int64(size[0])})
			if m.Columns != size[0] || m.Rows != size[1] {
				t.Errorf("%v came out %d × %d", size, m.Columns, m.Rows)
			}
		}
	}
	for _, o := range []Options{{}, {Columns: 2001, Rows: 5}, {Columns: 5, Rows: -1}, {Columns: 5, Rows: 5, HexSize: 1}} {
		_, err := New(o)
		if err == nil {
			t.Errorf("%+v was accepted", o)
		}
	}
}

func TestEveryPatternCanBeFilledManyWays(t *testing.T) {
	list := regexp.MustCompile(`\{(\w*)\}`)
	for _, table := range []map[string][]string{book().Names, book().Notes} {
		for _, patterns := range table {
			for _, match := range list.FindAllStringSubmatch(strings.Join(patterns, " "), -1) {
				if len(book().words[match[1]]) == 0 {
					t.Errorf("there is no list %s", match[0])
				}
			}
		}
	}
	n, seen := &namer{dice: &dice{}, used: map[string]bool{}}, map[string]bool{}
	for range 5000 {
		seen[n.name("city")] = true
	}
	if len(seen) != 5000 {
		t.Errorf("5000 cities have %d names", len(seen))
	}
}

// BenchmarkGenerate grows linearly if ns/hex stays level.
func BenchmarkGenerate(b *testing.B) {
	for _, side := range []int{100, 316, 1000} {
		b.Run(fmt.Sprint(side*side), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				region(b, Options{Columns: side, Rows: side, Seed: 1, Shape: Coast})
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*side*side), "ns/hex")
		})
	}
}

func TestNoSeedIsBarren(t *testing.T) {
	for seed := range int64(100) {
		m := region(t, Options{Columns: 60, Rows: 40, Seed: seed})
		terrains, roads := map[hexmap.Terrain]bool{}, 0
		for _, c := range m.All() {
			terrains[c.Terrain] = true
			if c.BestRoad() != hexmap.NoRoad {
				roads++
			}
		}
		if len(terrains) < 10 || !terrains[hexmap.Sea] || len(m.Rivers()) == 0 || roads < 10 {
			t.Errorf("seed %d: %d terrains, %d rivers, %d hexes of road", seed, len(terrains), len(m.Rivers()), roads)
		}
	}
}

func TestCancellingStopsAtTheNextStep(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	steps := 0
	_, err := NewContext(ctx, Options{Columns: 20, Rows: 20, Progress: func(int, int) { steps++; cancel() }})
	if !errors.Is(err, context.Canceled) || steps != 1 {
		t.Errorf("got %v after %d steps", err, steps)
	}
}
