package edit_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/hexmap/unit"
)

// failer is what the helpers need of a testing.T or a rapid.T.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func must(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func blank(t failer, l hexmap.Layout, columns, rows int) *hexmap.Map {
	t.Helper()
	m, err := hexmap.New(hexmap.Frame{Layout: l, First: hexmap.Coord{Col: 1, Row: 1}, Columns: columns, Rows: rows}, hexmap.Clear)
	must(t, err)
	return m
}

// drawn returns a flat map, with its even columns low, from rows of terrain codes.
func drawn(t *testing.T, rows ...string) *hexmap.Map {
	t.Helper()
	m := blank(t, hexmap.Layout{}, len(strings.Fields(rows[0])), len(rows))
	for i, code := range strings.Fields(strings.Join(rows, " ")) {
		terrain, err := m.Legend().Parse(code)
		must(t, err)
		m.SetTerrain(m.AtIndex(i), terrain)
	}
	return m
}

func wantRows(t *testing.T, m *hexmap.Map, want ...string) {
	t.Helper()
	var got []string
	for row := range slices.Chunk(m.Cells(), m.Columns) {
		var codes []string
		for _, c := range row {
			codes = append(codes, m.Legend().Code(c.Terrain))
		}
		got = append(got, strings.Join(codes, " "))
	}
	if !slices.Equal(got, want) {
		t.Errorf("terrain is\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func at(m *hexmap.Map, number string) hexmap.Hex {
	c, err := hexmap.ParseCoord(number)
	if err != nil {
		panic(err)
	}
	return m.Hex(c)
}

func chain(m *hexmap.Map, numbers string) []hexmap.Hex {
	var hexes []hexmap.Hex
	for number := range strings.FieldsSeq(numbers) {
		hexes = append(hexes, at(m, number))
	}
	return hexes
}

func edge(m *hexmap.Map, a, b string) hexmap.Edge {
	s, ok := at(m, a).SideTo(at(m, b))
	if !ok {
		panic(a + " and " + b + " are not neighbours")
	}
	return at(m, a).Edge(s)
}

func spelled(m *hexmap.Map, hexes []hexmap.Hex) string {
	var numbers []string
	for _, h := range hexes {
		c := m.Coord(h)
		numbers = append(numbers, fmt.Sprintf("%d.%d", c.Col, c.Row))
	}
	return strings.Join(numbers, " ")
}

func wantRivers(t *testing.T, m *hexmap.Map, want ...string) {
	t.Helper()
	var got []string
	for _, r := range m.Rivers() {
		got = append(got, spelled(m, r.Course))
	}
	if !slices.Equal(got, want) {
		t.Errorf("rivers are %q, want %q", got, want)
	}
}

func begin(m *hexmap.Map) *edit.Change { return new(edit.History).Begin(m, "test") }

func river(t *testing.T, c *edit.Change, numbers string) {
	t.Helper()
	_, err := c.DrawRiver(chain(c.Map(), numbers))
	must(t, err)
}

// A state is everything that can be read from a map.
type state struct {
	Frame     hexmap.Frame
	Size      unit.Length
	Units     unit.System
	Cells     []hexmap.Cell
	Legend    hexmap.Legend
	Secret    map[hexmap.Edge]hexmap.Road
	Rivers    []hexmap.River
	Places    map[hexmap.Hex]hexmap.Place
	Landmarks []hexmap.Hex
	Labels    []hexmap.Label
	Regions   []hexmap.Region
	Underlay  hexmap.Underlay
}

// stateOf copies deeply, so that it would notice an edit made in place.
func stateOf(m *hexmap.Map) state {
	s := state{
		m.Frame, m.HexSize(), m.Units(), slices.Clone(m.Cells()), slices.Clone(m.Legend()),
		maps.Collect(m.SecretRoads()), slices.Clone(m.Rivers()), maps.Collect(m.Places()),
		slices.Collect(m.LandmarksIn(m.Area())), slices.Clone(m.Labels()), slices.Clone(m.Regions()), m.Underlay(),
	}
	for i, r := range s.Rivers {
		s.Rivers[i].Course = slices.Clone(r.Course)
	}
	for i, r := range s.Regions {
		s.Regions[i].Hexes = slices.Clone(r.Hexes)
	}
	return s
}

func wantState(t failer, m *hexmap.Map, want state, when string) {
	t.Helper()
	// Printing treats nil and empty lists alike, as every reader of a map does.
	got := stateOf(m)
	sameCells := slices.Equal(got.Cells, want.Cells)
	got.Cells, want.Cells = nil, nil
	if !sameCells || fmt.Sprint(got) != fmt.Sprint(want) {
		t.Fatalf("%s the map is\n%+v\nwant\n%+v\nwith the same cells: %v", when, got, want, sameCells)
	}
}
