package game_test

import (
	"fmt"
	"strings"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/sim/event"
	"hexcrawl/sim/view"
	"hexcrawl/sim/world"
)

const (
	searchFor2Hours = "[[leg]]\nsearch = true\nhours = 2\n"
	neverLost       = "[rules]\nlost = false\n"
	findsAll        = "[[roll]]\nday = 1\nfor = 'search'\nvalue = 20\n"
)

func stepTo(way string) string { return fmt.Sprintf("[[leg]]\nheading = %q\nhexes = 1\n", way) }

// barrowAt hides a barrow in a hex, and a trail that leads from it through two more.
func barrowAt(at, onward string) string {
	return fmt.Sprintf(`[[map.hex]]
at = %[1]q
name = "Barrow"
site = "ruin"
note = "A green mound."
gm_note = "A wight sleeps here."
secret = true
find = 12
[[map.road]]
kind = "trail"
through = [%[1]q, %[2]q]
secret = true
find = 12
`, at, onward)
}

func explored(t *testing.T, more string) *table {
	t.Helper()
	s := onAPlain(t, 30, more)
	s.OpenEnded = true
	return play(t, s)
}

func hour(n int) world.Moment { return world.Moment{Day: 1, Time: event.Clock(n) * event.Hour} }

func roadsOn(v *view.View) (steps int) {
	for h := range v.Map.All() {
		for s := range hexmap.Sides {
			if v.Map.Road(h.Edge(s)) != hexmap.NoRoad {
				steps++
			}
		}
	}
	return steps / 2
}

func wantTold(t *testing.T, v *view.View, lines ...string) {
	t.Helper()
	want := "- " + strings.Join(lines, "\n- ") + "\n"
	if !strings.Contains(v.Markdown(), want) {
		t.Errorf("their journal is\n%s\nand lacks\n%s", v.Markdown(), want)
	}
}

// A hex takes 3 h 20, so the search ends at 5 h 20.
var toTheBarrow = stepTo("south") + searchFor2Hours + stepTo("north") + stepTo("south") + barrowAt("15.16", "15.18") + findsAll

func TestAFindIsOnTheirMapFromThenOn(t *testing.T) {
	for _, fog := range []string{"", "[players]\nshow_all = true\n"} {
		x := explored(t, toTheBarrow+neverLost+fog)
		at := hex(x.doc.Map, 15, 16)
		before := written(t, x.ViewAt(hour(5)))
		v := x.ViewAt(world.Moment{Day: 3})
		want := hexmap.Place{Name: "Barrow", Site: hexmap.Ruin, Note: "A green mound."}
		if v.Map.Place(at) != want || roadsOn(v) != 2 {
			t.Errorf("their map has %+v and %d steps of road", v.Map.Place(at), roadsOn(v))
		}
		wantTold(t, v, "They walk 10 km south through grassland to 15.16.", "They search for 2 h.", "They find Barrow.", "They find a hidden trail.")
		wantTold(t, v, "They walk 6 km south through grassland to Barrow.")
		again := written(t, x.ViewAt(hour(5)))
		if again != before || strings.Contains(before, "Barrow") || strings.Contains(before, "trail") {
			t.Errorf("before the find they were shown\n%s\nand looking back\n%s", before, again)
		}
	}
}

func TestRevealingWhatTheyFoundChangesNothing(t *testing.T) {
	x := explored(t, toTheBarrow+neverLost)
	shown := func() string { return written(t, x.ViewAt(hour(6))) + written(t, x.View()) }
	before, at := shown(), hex(x.doc.Map, 15, 16)
	x.must(x.history.Edit(x.doc.Map, "revealing", func(c *edit.Change) error {
		p := x.doc.Map.Place(at)
		p.Secret = false
		c.SetPlace(at, p)
		c.RevealRoad(at)
		return nil
	}))
	x.must(x.Sync())
	after := shown()
	if after != before {
		t.Errorf("they were shown\n%s\nand now\n%s", before, after)
	}
}

// They mean to go south to 15.16, and stray north to 15.14. At 8 h they learn where they are.
var astray = stepTo("south") + searchFor2Hours + barrowAt("15.14", "15.12") + findsAll + `
[[order]]
day = 1
hour = 0
do = "lost"
bearing = "north"
[[order]]
day = 1
hour = 8
do = "found"
`

func TestALostPartysFindMovesWhenTheyFindTheirWay(t *testing.T) {
	x := explored(t, astray)
	believed, actual := hex(x.doc.Map, 15, 16), hex(x.doc.Map, 15, 14)
	north, _ := believed.SideTo(hex(x.doc.Map, 15, 15))
	for _, c := range []struct {
		hour       int
		at, absent hexmap.Hex
	}{{7, believed, actual}, {9, actual, believed}, {7, believed, actual}} {
		v := x.ViewAt(hour(c.hour))
		if v.Map.Place(c.at).Name != "Barrow" || v.Map.Place(c.absent).Name != "" {
			t.Errorf("at %d h their map has %+v and %+v", c.hour, v.Map.Place(c.at), v.Map.Place(c.absent))
		}
		if v.Map.Road(c.at.Edge(north)) != hexmap.Trail || roadsOn(v) != 2 {
			t.Errorf("at %d h their map has %d steps of road", c.hour, roadsOn(v))
		}
		wantTold(t, v, "They walk 10 km south through grassland to 15.16.", "They search for 2 h.", "They find Barrow.", "They find a hidden trail.")
	}
}

func TestALostPartysFindDoesNotCoverAPlaceThatTheyKnow(t *testing.T) {
	x := explored(t, astray+"[[map.hex]]\nat = '15.16'\nname = 'Old Oak'\n")
	v := x.ViewAt(hour(7))
	want := view.Rumour{At: hexmap.Coord{Col: 15, Row: 16}, Text: "Barrow", Site: hexmap.Ruin}
	if v.Map.Describe(want.At) != "Old Oak" || len(v.Rumours) != 1 || v.Rumours[0] != want {
		t.Errorf("their map has %s, and the rumours %v", v.Map.Describe(want.At), v.Rumours)
	}
	v = x.ViewAt(hour(9))
	if len(v.Rumours) != 0 {
		t.Errorf("once they know where they are, they have the rumours %v", v.Rumours)
	}
}

func TestStepsReadAsOneRunOfTravel(t *testing.T) {
	x := explored(t, stepTo("south")+stepTo("south")+stepTo("south-east")+neverLost+"[[map.hex]]\nat = '15.16'\nname = 'Old Oak'\n")
	v := x.ViewAt(hour(11))
	wantTold(t, v, "They walk 30 km south and south-east through grassland, passing Old Oak, to 16.17.")
	if len(v.Journal[0].Lines) != 2 { // with the weather
		t.Errorf("their journal is\n%s", v.Markdown())
	}
}

func TestEachSearchHasItsLine(t *testing.T) {
	v := explored(t, searchFor2Hours+searchFor2Hours).ViewAt(hour(4))
	wantTold(t, v, "They search for 2 h.", "They find nothing.", "They search for 2 h.", "They find nothing.")
}
