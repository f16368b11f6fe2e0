package edit_test

import (
	"fmt"
	"maps"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
)

func TestBrushSizes(t *testing.T) {
	for radius, want := range []int{1, 7, 19, 37} {
		m := blank(t, hexmap.Layout{}, 9, 9)
		begin(m).Paint(edit.Brush{Terrain: hexmap.Moor, Radius: radius}, at(m, "5.5"))
		got := len(edit.Patch(m, at(m, "5.5"), 100))
		if got != want {
			t.Errorf("a brush of radius %d painted %d hexes, want %d", radius, got, want)
		}
	}
}

func TestBrushCanKeepTheCoast(t *testing.T) {
	m := drawn(t, "cl cl se", "cl cl se", "cl se se")
	c := begin(m)
	c.Paint(edit.Brush{Terrain: hexmap.Moor, Radius: 1, KeepCoast: true}, at(m, "2.2"))
	wantRows(t, m, "cl mo se", "mo mo se", "mo se se")
	c.Paint(edit.Brush{Terrain: hexmap.Lake, Radius: 1, KeepCoast: true}, at(m, "2.2"))
	wantRows(t, m, "cl mo se", "mo mo la", "mo la la")
}

func TestAFastDragLeavesNoGapAndIsOneStep(t *testing.T) {
	m := drawn(t, "cl", "cl", "cl", "cl", "cl")
	var history edit.History
	var stroke edit.Stroke
	c := history.Begin(m, "paint")
	for _, h := range chain(m, "1.1 1.1 1.4") {
		c.Paint(edit.Brush{Terrain: hexmap.Moor}, stroke.To(h)...)
	}
	wantRows(t, m, "mo", "mo", "mo", "mo", "cl")
	history.Undo()
	wantRows(t, m, "cl", "cl", "cl", "cl", "cl")
}

func TestFillStopsAtOtherTerrain(t *testing.T) {
	m := drawn(t,
		"cl cl se cl",
		"cl .. se cl",
		"cl cl se cl")
	c := begin(m)
	c.Fill(at(m, "1.1"), hexmap.Moor)
	c.Fill(at(m, "2.2"), hexmap.Lake)
	c.Fill(at(m, "9.9"), hexmap.Swamp)
	wantRows(t, m,
		"mo mo se cl",
		"mo la se cl",
		"mo mo se cl")
}

func TestPaintingKeepsRoadsUnlessToldNotTo(t *testing.T) {
	m := blank(t, hexmap.Layout{}, 1, 3)
	c := begin(m)
	c.LayRoad(chain(m, "1.1 1.2 1.3"), hexmap.Trail, false)
	c.Paint(edit.Brush{Terrain: hexmap.Moor}, at(m, "1.1"))
	c.Paint(edit.Brush{Terrain: hexmap.Moor, Clears: edit.Roads}, at(m, "1.3"))
	kept, gone := m.Road(edge(m, "1.1", "1.2")), m.Road(edge(m, "1.2", "1.3"))
	if kept != hexmap.Trail || gone != hexmap.NoRoad {
		t.Errorf("the roads are %q and %q, want a trail and none", kept, gone)
	}
}

func TestEraserTakesOnlyItsLayers(t *testing.T) {
	m := blank(t, hexmap.Layout{}, 1, 6)
	c := begin(m)
	river(t, c, "1.1 1.2 1.3 1.4 1.5 1.6")
	c.SetPlace(at(m, "1.3"), hexmap.Place{Name: "Ford"})
	c.Erase(edit.Rivers, at(m, "1.3"))
	wantRivers(t, m, "1.1 1.2", "1.4 1.5 1.6")
	c.Erase(edit.Ground, at(m, "1.2"))
	wantRivers(t, m, "1.4 1.5 1.6")
	wantRows(t, m, "cl", "..", "cl", "cl", "cl", "cl")
	if m.Place(at(m, "1.3")).Name != "Ford" {
		t.Error("erasing the river took the place too")
	}
}

func TestTraceShortensWhenThePointerGoesBack(t *testing.T) {
	m := blank(t, hexmap.Layout{}, 3, 5)
	var trace edit.Trace
	for _, h := range chain(m, "1.1 2.1 1.2 1.5 1.3") {
		trace = trace.To(h)
	}
	got, want := spelled(m, trace), "1.1 1.2 1.3"
	if got != want {
		t.Errorf("the trace is %s, want %s", got, want)
	}
}

func TestTraceTurnsSharplyAtAHexThatItCallsAt(t *testing.T) {
	m := blank(t, hexmap.Layout{}, 3, 5)
	town := chain(m, "2.1")[0]
	for drawn, want := range map[string]string{
		"1.1 2.1 1.2 1.3": "1.1 2.1 1.2 1.3",
		"1.1 2.1 1.1 1.2": "1.1 1.2",
		"1.1 2.1 1.2 1.1": "1.1",
	} {
		var trace edit.Trace
		for _, h := range chain(m, drawn) {
			trace = trace.Via(h, func(h hexmap.Hex) bool { return h == town })
		}
		got := spelled(m, trace)
		if got != want {
			t.Errorf("%s leaves %s, want %s", drawn, got, want)
		}
	}
}

func TestAClipSaysWhereItsSitesAndWaysWouldLand(t *testing.T) {
	m := blank(t, hexmap.Layout{}, 3, 5)
	from, to := chain(m, "1.1 1.2"), chain(m, "2.3 2.4")
	m.SetPlace(from[1], hexmap.Place{Site: hexmap.Town})
	side, _ := from[0].SideTo(from[1])
	m.SetRoad(from[0].Edge(side), hexmap.Trail)
	err := m.SetRivers([]hexmap.River{{Course: from}})
	if err != nil {
		t.Fatal(err)
	}
	clip := edit.Copy(m, edit.Select(from...), from[0])
	roads, rivers := clip.Ways(to[0])
	if len(roads) != 1 || !maps.Equal(edit.Select(roads[0][:]...), edit.Select(to...)) || len(rivers) != 1 || rivers[0] != [2]hexmap.Hex(to) {
		t.Errorf("the roads are %v and the rivers %v, want %v", roads, rivers, to)
	}
	sites := maps.Collect(clip.Sites(to[0]))
	if len(sites) != 1 || sites[to[1]] != hexmap.Town {
		t.Errorf("the sites are %v", sites)
	}
}

// BenchmarkBrushStroke drags a seven-hex brush over 30 hexes and undoes it. The
// cost must not depend on the size of the map.
func BenchmarkBrushStroke(b *testing.B) {
	for _, size := range [][2]int{{40, 30}, {1000, 1000}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			m := blank(b, hexmap.Layout{}, size[0], size[1])
			var history edit.History
			for b.Loop() {
				var stroke edit.Stroke
				c := history.Begin(m, "paint")
				for i := range 10 {
					pointer := m.Hex(hexmap.Coord{Col: size[0]/2 - 15 + 3*i, Row: size[1]/2 - 5 + i})
					c.Paint(edit.Brush{Terrain: hexmap.Moor, Radius: 1}, stroke.To(pointer)...)
				}
				history.Undo()
			}
		})
	}
}

func BenchmarkFill(b *testing.B) {
	for _, side := range []int{316, 1000} {
		b.Run(fmt.Sprintf("%dx%d", side, side), func(b *testing.B) {
			m := blank(b, hexmap.Layout{}, side, side)
			for b.Loop() {
				c := begin(m)
				c.Fill(m.AtIndex(0), hexmap.Sea)
				c.Cancel()
			}
		})
	}
}
