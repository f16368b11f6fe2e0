package edit_test

import (
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
)

// From a high column to a low one, the piece's second column drops a row.
func TestPasteAcrossShiftedColumns(t *testing.T) {
	m := drawn(t,
		"mo sw cl cl cl",
		"gl ds cl cl cl",
		"cl cl cl cl cl")
	clip := edit.Copy(m, edit.SelectBlock(m, at(m, "2.2"), at(m, "1.1")), at(m, "1.1"))
	begin(m).Paste(clip, at(m, "4.1"))
	wantRows(t, m,
		"mo sw cl mo cl",
		"gl ds cl gl sw",
		"cl cl cl cl ds")
}

func TestMoveTakesEverythingAlongAndHealsTheGap(t *testing.T) {
	m := drawn(t,
		"gr se se se",
		"mo se se se",
		"se se se se")
	c := begin(m)
	river(t, c, "1.1 1.2")
	c.SetPlace(at(m, "1.2"), hexmap.Place{Name: "Skerry"})
	c.AddLabel(hexmap.Label{Text: "Isle", At: at(m, "1.1")})
	c.AddRegion(hexmap.Region{Name: "Realm", Hexes: chain(m, "1.1 1.2")})
	moved, err := c.Move(edit.Select(chain(m, "1.1 1.2")...), at(m, "4.2").Sub(at(m, "1.1")))
	must(t, err)
	wantRows(t, m,
		"se se se se",
		"se se se gr",
		"se se se mo")
	wantRivers(t, m, "4.2 4.3")
	got := spelled(m, moved.Hexes())
	if got != "4.2 4.3" {
		t.Errorf("the selection is now %s", got)
	}
	h, err := m.Find("Skerry")
	if err != nil || h != at(m, "4.3") {
		t.Errorf("Skerry is at %v, %v", m.Coord(h), err)
	}
	l := m.Labels()
	if len(l) != 1 || l[0].At != at(m, "4.2") {
		t.Errorf("the labels are %v", l)
	}
	r := m.Regions()
	if len(r) != 1 || spelled(m, r[0].Hexes) != "4.2 4.3" {
		t.Errorf("the regions are %v", r)
	}
}

func TestAMoveOffTheEdgeIsRefused(t *testing.T) {
	m := drawn(t, "gr", "mo", "sw")
	m.SetPlace(at(m, "1.3"), hexmap.Place{GMNote: "A hoard."})
	before := stateOf(m)
	_, err := begin(m).Move(edit.Select(chain(m, "1.2 1.3")...), at(m, "1.3").Sub(at(m, "1.2")))
	if err == nil {
		t.Error("the last hex was pushed off the map")
	}
	wantState(t, m, before, "after the refusal")
}

func TestPasteBringsOwnTerrainsToAnotherMap(t *testing.T) {
	from, to := drawn(t, "cl cl"), drawn(t, "cl cl cl")
	_, err := begin(to).AddTerrain(hexmap.Custom{Name: "Salt"})
	must(t, err)
	for i, name := range []string{"Ash", "Salt"} {
		terrain, err := begin(from).AddTerrain(hexmap.Custom{Name: name})
		must(t, err)
		from.SetTerrain(from.AtIndex(i), terrain)
	}
	begin(to).Paste(edit.Copy(from, edit.Select(chain(from, "1.1 2.1")...), at(from, "1.1")), at(to, "1.1"))
	wantRows(t, to, "ash salt cl")
	if len(to.Legend()) != 2 {
		t.Errorf("the legend is %v, want salt once and ash", to.Legend())
	}
}
