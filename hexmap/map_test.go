package hexmap_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
)

// newMap returns a flat map of grass, numbered from 01.01, with its even columns low.
func newMap(columns, rows int) *hexmap.Map {
	m, err := hexmap.New(hexmap.Frame{First: hexmap.Coord{Col: 1, Row: 1}, Columns: columns, Rows: rows}, hexmap.Grassland)
	if err != nil {
		panic(err)
	}
	return m
}

func hex(col, row int) hexmap.Hex { return hexmap.Layout{}.Hex(hexmap.Coord{Col: col, Row: row}) }

const south = hexmap.Side(1)

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

func TestLimits(t *testing.T) {
	for _, f := range []hexmap.Frame{{}, {Columns: 2001, Rows: 1}, {Columns: 1, Rows: -1}} {
		_, err := hexmap.New(f, hexmap.Sea)
		wantError(t, err, "from 1 to 2000")
	}
	wantError(t, newMap(1, 1).SetScale(unit.Metre, unit.Metric), "0.001 km")
	size := unsafe.Sizeof(hexmap.Cell{})
	if size > 16 {
		t.Errorf("a cell takes %d bytes, want at most 16", size)
	}
}

func TestLayersOfOneSideDoNotDisturbEachOther(t *testing.T) {
	m := newMap(1, 2)
	e, cliff := hex(1, 1).Edge(south), hexmap.Barrier{Kind: hexmap.Stream, Impassable: true}
	m.SetRoad(e, hexmap.Highway)
	m.SetBarrier(e, cliff)
	err := m.SetRivers([]hexmap.River{{Course: []hexmap.Hex{hex(1, 1), hex(1, 2)}, Current: unit.Whole(3)}})
	if err != nil {
		t.Fatal(err)
	}
	below, north := m.Cell(hex(1, 2)), south.Opposite()
	if below.Road(north) != hexmap.Highway || below.Barrier(north) != cliff || below.Flow(north) != hexmap.Upstream || m.Current(e) != unit.Whole(3) {
		t.Errorf("from below, the side has %v, %v and flow %v", below.Road(north), below.Barrier(north), below.Flow(north))
	}
	got := slices.Collect(m.Edges())
	if !slices.Equal(got, []hexmap.Edge{e}) {
		t.Errorf("the edges are %v, want %v", got, e)
	}
	m.SetRoad(e, hexmap.NoRoad)
	m.SetBarrier(e, hexmap.Barrier{})
	err = m.SetRivers(nil)
	if err != nil || !m.Cell(hex(1, 1)).Plain() || !m.Cell(hex(1, 2)).Plain() {
		t.Errorf("the cells are not plain again: %v, %v", m.Cells(), err)
	}
}

func TestTheFirstRiverListedSetsTheCurrent(t *testing.T) {
	m := newMap(1, 4)
	course := []hexmap.Hex{hex(1, 1), hex(1, 2), hex(1, 3)}
	err := m.SetRivers([]hexmap.River{{Course: course[:2], Current: unit.Whole(2)}, {Course: course, Current: unit.Whole(5)}})
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []int{2, 5, 0} {
		got := m.Current(course[i].Edge(south))
		if got != unit.Whole(want) {
			t.Errorf("below row %d the current is %v, want %d", i+1, got, want)
		}
	}
}

func TestImpossibleRivers(t *testing.T) {
	for want, course := range map[string][]hexmap.Hex{
		"leaves the map at 01.00": {hex(1, 1), hex(1, 0)},
		"has a gap at 01.03":      {hex(1, 1), hex(1, 3)},
		"runs in a circle":        {hex(1, 2), hex(2, 1), hex(1, 1)},
	} {
		m := newMap(2, 3)
		err := m.SetRivers([]hexmap.River{{Course: []hexmap.Hex{hex(1, 1), hex(1, 2)}}, {Course: course}})
		wantError(t, err, want)
		e, ok := errors.AsType[*hexmap.RiverError](err)
		if !ok || e.River != 1 || m.Cell(hex(1, 1)).HasRiver() {
			t.Errorf("%s: the error is %#v, and the map has %v", want, err, m.Rivers())
		}
	}
}

func TestLineAlongASidePrefersTheMapThenTheLowerNumber(t *testing.T) {
	m := newMap(3, 2)
	for row, want := range map[int]hexmap.Hex{1: hex(2, 1), 2: hex(2, 1)} {
		got := m.Line(hex(1, row), hex(3, row))[1]
		if got != want {
			t.Errorf("row %d goes through %v, want %v", row, m.Coord(got), m.Coord(want))
		}
	}
}

func TestFind(t *testing.T) {
	m := newMap(3, 3)
	m.SetTerrain(hex(3, 3), hexmap.Void)
	m.SetPlace(hex(2, 2), hexmap.Place{Name: "Old Mill"})
	m.SetPlace(hex(1, 1), hexmap.Place{Name: "Ford"})
	m.SetPlace(hex(1, 3), hexmap.Place{Name: "ford"})
	for _, ref := range []string{"0202", "2,2", " old  MILL"} {
		h, err := m.Find(ref)
		if err != nil || h != hex(2, 2) {
			t.Errorf("Find(%q) = %v, %v", ref, m.Coord(h), err)
		}
	}
	for ref, want := range map[string]string{
		"04.01": "runs from 01.01 to 03.03", "03.03": "no hex", "Ford": "01.01 and 01.03",
		"Old Mil": `did you mean "Old Mill"`, "304": "not a hex number",
	} {
		_, err := m.Find(ref)
		wantError(t, err, want)
	}
}

func TestOwnTerrainsTakeAfterStockOnes(t *testing.T) {
	m := newMap(1, 3)
	m.SetLegend(hexmap.Legend{{ID: "kelp-bed", Like: hexmap.Sea}})
	kelp, err := m.Legend().Parse("KELP_BED")
	if err != nil {
		t.Fatal(err)
	}
	m.SetTerrain(hex(1, 2), kelp)
	m.SetTerrain(hex(1, 3), hexmap.Sea)
	if !m.Coastal(hex(1, 2)) || m.Coastal(hex(1, 3)) || m.Coastal(hex(1, 1)) {
		t.Error("only the kelp touches land and is water")
	}
	_, err = m.Legend().Parse("forest-hevy")
	wantError(t, err, `did you mean "forest-heavy"`)
}

func TestACloneIsIndependent(t *testing.T) {
	m := newMap(1, 2)
	m.SetPlace(hex(1, 2), hexmap.Place{Landmark: true})
	clone, e := m.Clone(), hex(1, 1).Edge(south)
	m.SetTerrain(hex(1, 1), hexmap.Sea)
	m.SetSecretRoad(e, hexmap.Trail)
	m.SetPlace(hex(1, 2), hexmap.Place{})
	if clone.Water(hex(1, 1)) || clone.SecretRoad(e) != hexmap.NoRoad || !slices.Equal(slices.Collect(clone.LandmarksIn(clone.Area())), []hexmap.Hex{hex(1, 2)}) {
		t.Error("a change to the map reached its clone")
	}
}

func TestRevisionsAreLocal(t *testing.T) {
	m := newMap(40, 40)
	near := hexmap.Area{Min: m.First, Max: hexmap.Coord{Col: 5, Row: 5}}
	far := hexmap.Area{Min: hexmap.Coord{Col: 30, Row: 30}, Max: hexmap.Coord{Col: 99, Row: 99}}
	before := m.Revision()
	m.SetTerrain(hex(2, 2), hexmap.Sea)
	if m.RevisionIn(near) <= before || m.RevisionIn(far) != before {
		t.Errorf("from %d, near is %d and far is %d", before, m.RevisionIn(near), m.RevisionIn(far))
	}
	m.Swap(newMap(50, 50))
	if m.RevisionIn(far) <= before || m.Columns != 50 {
		t.Error("a swapped map looks unchanged")
	}
}
