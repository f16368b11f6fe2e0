package edit_test

import (
	"strings"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/hexmap/unit"
)

func TestGrowingNeverRenumbers(t *testing.T) {
	m := drawn(t, "mo se", "gr se")
	c := begin(m)
	c.SetPlace(at(m, "1.2"), hexmap.Place{Name: "Home"})
	must(t, c.Resize(edit.Margins{Left: 1, Top: 1}, hexmap.Swamp))
	must(t, c.Resize(edit.Margins{Right: 1, Bottom: 1}, hexmap.Void))
	wantRows(t, m,
		"sw sw sw sw",
		"sw mo se se",
		"sw gr se se",
		"sw gr se se")
	h, _ := m.Find("Home")
	if m.Coord(h).String() != "01.02" || m.First.String() != "00.00" {
		t.Errorf("Home is at %v on a map that starts at %v", m.Coord(h), m.First)
	}
}

func TestCroppingSaysWhatWouldBeLost(t *testing.T) {
	m := blank(t, hexmap.Layout{}, 2, 4)
	c := begin(m)
	river(t, c, "1.1 1.2 1.3 1.4")
	c.LayRoad(chain(m, "2.1 2.2 2.3 2.4"), hexmap.Highway, false)
	c.SetPlace(at(m, "1.1"), hexmap.Place{Name: "Kept"})
	c.SetPlace(at(m, "1.4"), hexmap.Place{Name: "Mill"})
	c.SetPlace(at(m, "2.3"), hexmap.Place{GMNote: "A trap."})
	crop := edit.Margins{Bottom: -2}
	want := "4 hexes, 2 places (Mill, 02.03), 2 stretches of road and all or part of 1 river"
	got := edit.Losses(m, crop).String()
	if got != want {
		t.Errorf("the loss is %q, want %q", got, want)
	}
	got = edit.Losses(m, edit.Margins{Left: 3}).String()
	if got != "" {
		t.Errorf("growing would lose %s", got)
	}
	must(t, c.Resize(crop, hexmap.Clear))
	wantRivers(t, m, "1.1 1.2")
}

func TestRefusedSettingsChangeNothing(t *testing.T) {
	m := blank(t, hexmap.Layout{}, 2, 2)
	c, before := begin(m), stateOf(m)
	add := func(t hexmap.Custom) error {
		_, err := c.AddTerrain(t)
		return err
	}
	for want, err := range map[string]error{
		"0 × 2 hexes":         c.Resize(edit.Margins{Left: -2}, hexmap.Clear),
		"2 × 2002 hexes":      c.Resize(edit.Margins{Top: 2000}, hexmap.Clear),
		"0.01 to 1000 km":     c.SetScale(0, unit.Metric),
		"needs a name":        add(hexmap.Custom{Name: " ?! "}),
		"already means Swamp": add(hexmap.Custom{Name: "SW"}),
		"0 to 100":            add(hexmap.Custom{Name: "Ash", Lost: new(101)}),
		"cost of -1":          add(hexmap.Custom{Name: "Ash", Cost: unit.Whole(-1)}),
		"not a colour":        add(hexmap.Custom{Name: "Ash", Colour: "grey"}),
		"not one of this map": c.RedefineTerrain(hexmap.Moor, hexmap.Custom{ID: "ash"}),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
	wantState(t, m, before, "after refusals,")
}

func TestRemovingATerrainLeavesTheOthersInPlace(t *testing.T) {
	m := drawn(t, "cl cl cl")
	c := begin(m)
	for i, name := range []string{"Ash Waste", `Forêt "noire"`} {
		terrain, err := c.AddTerrain(hexmap.Custom{Name: name, Like: hexmap.Barren})
		must(t, err)
		c.Paint(edit.Brush{Terrain: terrain}, m.AtIndex(i))
	}
	wantRows(t, m, "ash-waste forêt-noire cl")
	c.RemoveTerrain(hexmap.FirstCustom)
	wantRows(t, m, "ba forêt-noire cl")
}
