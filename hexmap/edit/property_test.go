package edit_test

import (
	"flag"
	"maps"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/hexmap/unit"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

// A hand makes random edits, on the map and a little off it.
type hand struct {
	t *rapid.T
	m *hexmap.Map
}

func (h hand) number(low, high int) int { return rapid.IntRange(low, high).Draw(h.t, "n") }
func (h hand) yes() bool                { return h.number(0, 1) == 1 }
func (h hand) word() string             { return []string{"Ash", "Elm", "Yew", ""}[h.number(0, 3)] }

func (h hand) hex() hexmap.Hex {
	a := h.m.Area().Grow(1)
	return h.m.Hex(hexmap.Coord{Col: h.number(a.Min.Col, a.Max.Col), Row: h.number(a.Min.Row, a.Max.Row)})
}

func (h hand) chain() []hexmap.Hex { return edit.Trace{}.To(h.hex()).To(h.hex()).To(h.hex()) }

func (h hand) terrain() hexmap.Terrain {
	some := []hexmap.Terrain{hexmap.Moor, hexmap.Clear, hexmap.Sea, hexmap.Void}
	some = append(some, h.m.Legend().Terrains()[hexmap.FirstCustom-1:]...)
	return some[h.number(0, len(some)-1)]
}

func (h hand) block() edit.Selection { return edit.SelectBlock(h.m, h.hex(), h.hex()) }

// oneOf calls f with an index into a list of n, or just past its end.
func (h hand) oneOf(n int, f func(i int)) { f(h.number(0, n)) }

// Edits that are refused must change nothing, so their errors are of no interest.
var edits = map[string]func(hand, *edit.Change){
	"paint": func(h hand, c *edit.Change) {
		c.Paint(edit.Brush{Terrain: h.terrain(), Radius: h.number(0, 1), KeepCoast: h.yes(), Clears: edit.Layers(h.number(0, 3))}, h.hex())
	},
	"fill":   func(h hand, c *edit.Change) { c.Fill(h.hex(), h.terrain()) },
	"erase":  func(h hand, c *edit.Change) { c.Erase(edit.Layers(h.number(0, 127)), h.chain()...) },
	"find":   func(h hand, c *edit.Change) { c.SetFindFrom(h.chain()[0], h.number(0, 20)) },
	"road":   func(h hand, c *edit.Change) { c.LayRoad(h.chain(), hexmap.Road(h.number(0, 3)), h.yes()) },
	"reveal": func(h hand, c *edit.Change) { c.RevealRoad(h.hex()) },
	"river":  func(h hand, c *edit.Change) { _, _ = c.DrawRiver(h.chain()) },
	"rivers": func(h hand, c *edit.Change) {
		_, _ = c.DrawRiver(h.chain())
		h.oneOf(len(h.m.Rivers()), func(i int) { _ = c.ReverseRiver(i) })
	},
	"dry": func(h hand, c *edit.Change) { h.oneOf(len(h.m.Rivers()), c.RemoveRiver) },
	"barrier": func(h hand, c *edit.Change) {
		c.SetBarrier(h.hex().Edge(hexmap.Side(h.number(0, 5))), hexmap.Barrier{Kind: hexmap.BarrierKind(h.number(0, 6)), Impassable: h.yes()})
	},
	"place": func(h hand, c *edit.Change) {
		c.SetPlace(h.hex(), hexmap.Place{Name: h.word(), Landmark: h.yes(), Bridge: h.yes(), Hazard: hexmap.Hazard(h.number(0, 4))})
	},
	"label": func(h hand, c *edit.Change) { c.AddLabel(hexmap.Label{Text: h.word(), At: h.hex()}) },
	"relabel": func(h hand, c *edit.Change) {
		h.oneOf(len(h.m.Labels()), func(i int) { c.SetLabel(i, hexmap.Label{Text: h.word(), At: h.hex()}) })
	},
	"unlabel": func(h hand, c *edit.Change) { h.oneOf(len(h.m.Labels()), c.RemoveLabel) },
	"region":  func(h hand, c *edit.Change) { c.AddRegion(hexmap.Region{Name: h.word(), Hexes: h.block().Hexes()}) },
	"border": func(h hand, c *edit.Change) {
		h.oneOf(len(h.m.Regions()), func(i int) { c.GrowRegion(i, h.chain()...); c.ShrinkRegion(i, h.hex()) })
	},
	"unregion": func(h hand, c *edit.Change) { h.oneOf(len(h.m.Regions()), c.RemoveRegion) },
	"paste":    func(h hand, c *edit.Change) { c.Paste(edit.Copy(h.m, h.block(), h.hex()), h.hex()) },
	"move": func(h hand, c *edit.Change) {
		_, _ = c.Move(h.block(), hexmap.Hex{Q: h.number(-2, 2), R: h.number(-2, 2)})
	},
	"resize": func(h hand, c *edit.Change) {
		_ = c.Resize(edit.Margins{Left: h.number(-2, 2), Top: h.number(-2, 2), Right: h.number(-2, 2), Bottom: h.number(-2, 2)}, h.terrain())
	},
	"scale": func(h hand, c *edit.Change) {
		_ = c.SetScale(unit.Length(h.number(0, 3))*unit.Mile, unit.System(h.number(0, 1)))
	},
	"underlay": func(h hand, c *edit.Change) { c.SetUnderlay(hexmap.Underlay{File: h.word(), Width: 9}) },
	"terrain": func(h hand, c *edit.Change) {
		t, err := c.AddTerrain(hexmap.Custom{Name: h.word()})
		if err == nil {
			c.Paint(edit.Brush{Terrain: t}, h.chain()...)
		}
	},
	"redefine": func(h hand, c *edit.Change) {
		_ = c.RedefineTerrain(h.terrain(), hexmap.Custom{ID: h.word(), Like: hexmap.Lake})
	},
	"unterrain": func(h hand, c *edit.Change) { c.RemoveTerrain(h.terrain()) },
}

func (h hand) edit(c *edit.Change) {
	names := slices.Sorted(maps.Keys(edits))
	// Rapid favours the ends of a range; the product spreads its choices out.
	name := names[h.number(0, 1<<20)*7919%len(names)]
	h.t.Logf("edit: %s", name)
	edits[name](h, c)
}

func TestAnyEditsUndoneRestoreTheMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := blank(t, rapid.SampledFrom(hexmap.Layouts()).Draw(t, "layout"), 7, 6)
		h, history := hand{t, m}, new(edit.History)
		states := []state{stateOf(m)}
		for range 25 {
			c := history.Begin(m, "step")
			for range h.number(1, 3) {
				h.edit(c)
				wantNothingAdrift(t, m)
			}
			if c.Empty() || h.number(0, 7) == 3 {
				c.Cancel()
				wantState(t, m, states[len(states)-1], "after cancelling,")
				continue
			}
			c.Commit()
			states = append(states, stateOf(m))
		}
		for range 2 {
			for _, want := range slices.Backward(states[:len(states)-1]) {
				before := m.Revision()
				history.Undo()
				wantState(t, m, want, "after undo,")
				if m.Revision() <= before {
					t.Fatalf("undo left the revision as it was, so the picture would be stale")
				}
			}
			if history.CanUndo() || history.Dirty() {
				t.Fatalf("steps are left after undoing all %d", len(states)-1)
			}
			for _, want := range states[1:] {
				history.Redo()
				wantState(t, m, want, "after redo,")
			}
		}
	})
}

// wantNothingAdrift checks the package's promise that nothing lies off the map.
func wantNothingAdrift(t failer, m *hexmap.Map) {
	var used []hexmap.Hex
	for _, e := range slices.AppendSeq(slices.Collect(m.Edges()), maps.Keys(maps.Collect(m.SecretRoads()))) {
		a, b := e.Hexes()
		used = append(used, a, b)
	}
	for h := range m.Places() {
		used = append(used, h)
	}
	for _, l := range m.Labels() {
		used = append(used, l.At)
	}
	for _, r := range m.Rivers() {
		used = append(used, r.Course...)
	}
	for _, r := range m.Regions() {
		used = append(used, r.Hexes...)
	}
	for _, h := range used {
		if !m.Has(h) {
			t.Fatalf("something lies on %v, which is off the map", m.Coord(h))
		}
	}
	for h, c := range m.All() {
		if int(c.Terrain) > len(m.Legend().Terrains()) {
			t.Fatalf("%v has %v, which is not in the legend", m.Coord(h), c.Terrain)
		}
	}
}

func TestPasteKeepsEveryNeighbourInEveryLayout(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		layouts := rapid.SampledFrom(hexmap.Layouts())
		from, to := blank(t, layouts.Draw(t, "from"), 5, 5), blank(t, layouts.Draw(t, "to"), 30, 30)
		h, c := hand{t, from}, begin(from)
		for _, name := range []string{"terrain", "paint", "road", "road", "river", "place", "barrier"} {
			edits[name](h, c)
		}
		anchor, target := at(from, "3.3"), to.Hex(hexmap.Coord{Col: h.number(12, 15), Row: h.number(12, 15)})
		begin(to).Paste(edit.Copy(from, edit.SelectBlock(from, at(from, "1.1"), at(from, "5.5")), anchor), target)
		for source, want := range from.All() {
			copied := source.Sub(anchor).Add(target)
			got := to.Cell(copied)
			if got != want || to.Place(copied) != from.Place(source) {
				t.Fatalf("%v was pasted as %+v, want %+v", from.Coord(source), got, want)
			}
		}
	})
}

func TestTraceIsAChainWithoutSharpTurns(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h := hand{t, blank(t, hexmap.Layout{}, 6, 6)}
		var trace edit.Trace
		for range 8 {
			to := h.hex()
			trace = trace.To(to)
			if trace[len(trace)-1] != to {
				t.Fatalf("%v does not end at the pointer, %v", trace, to)
			}
			for i := 1; i < len(trace); i++ {
				if trace[i].Distance(trace[i-1]) != 1 || i > 1 && trace[i].Distance(trace[i-2]) != 2 {
					t.Fatalf("%v has a gap or a sharp turn at %d", trace, i)
				}
			}
		}
	})
}
