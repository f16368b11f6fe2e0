package game_test

import (
	"slices"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/game"
	"hexcrawl/sim/world"
)

func keyed(t *testing.T, key string) *table {
	return open(t, "open_ended = true\n"+plain+fair+"[[map.hex]]\nat = '05.03'\n"+key+"\n")
}

func (x *table) hexAt(number string) hexmap.Hex {
	h, err := x.doc.Map.Find(number)
	x.must(err)
	return h
}

func (x *table) write(number string, change func(*hexmap.Place)) {
	h := x.hexAt(number)
	p := x.doc.Map.Place(h)
	change(&p)
	x.must(x.history.Edit(x.doc.Map, "write", func(c *edit.Change) error {
		c.SetPlace(h, p)
		return nil
	}))
	x.must(x.Sync())
}

func TestPlayStopsAtAKeyUnlessThatWouldTell(t *testing.T) {
	for key, known := range map[string]bool{
		"note = 'Reeds.'":                true,
		"gm_note = 'An ambush.'":         false,
		"site = 'cave'\nsecret = true":   false,
		"note = 'Bones.'\nsecret = true": false,
	} {
		for _, watched := range []bool{false, true} {
			x := keyed(t, key)
			x.SetWatched(watched)
			x.play(game.NextDay)
			if watched && !known {
				x.expect(2, 0, "05.04")
				continue
			}
			x.expect(1, 400, "05.03")
			x.play(game.NextDay)
			x.expect(2, 0, "05.04")
			x.Seek(world.Moment{Day: 1})
			x.play(game.NextDay)
			x.expect(1, 400, "05.03")
		}
	}
}

func TestAKeyTellsWhenThePartyCame(t *testing.T) {
	x := keyed(t, "note = 'Reeds.'")
	reeds := x.hexAt("05.03")
	// The side of the second hex is 15 km off, at 3 km an hour.
	first := world.Moment{Day: 1, Time: 5 * event.Hour}
	near := func(a, b world.Moment) bool {
		return a.Day == b.Day && max(a.Time-b.Time, b.Time-a.Time) < event.Minute/60
	}
	k := x.Key(reeds)
	if k.Here || k.Visits != 0 {
		t.Errorf("before setting out: %+v", k)
	}
	x.play(game.NextDay, game.NextDay)
	k = x.Key(reeds)
	if k.Here || k.Visits != 1 || !near(k.Last, first) {
		t.Errorf("a hex further on: %+v", k)
	}
	x.must(x.Explore("back", sim.Leg{Heading: hexmap.North, Hexes: 1}))
	x.play(game.TheEnd)
	k = x.Key(reeds)
	if !k.Here || k.Visits != 1 || !near(k.Last, first) || !near(k.Since, world.Moment{Day: 2, Time: 100 * event.Minute}) {
		t.Errorf("back again: %+v", k)
	}
	x.Seek(world.Moment{Day: 1, Time: 6 * event.Hour})
	k = x.Key(reeds)
	if !k.Here || k.Visits != 0 {
		t.Errorf("looking back: %+v", k)
	}
	x.BackTo(1)
	x.must(x.Explore("another way", sim.Leg{Heading: hexmap.SouthEast, Hexes: 3}))
	x.play(game.TheEnd)
	k = x.Key(reeds)
	if k.Visits != 0 {
		t.Errorf("after undoing the visit: %+v", k)
	}
}

// barrow is found by any search, as is the road from it.
const barrow = "name = 'Barrow'\nsecret = true\nfind = 1\n[[map.road]]\nthrough = ['05.03', '05.04']\nsecret = true\nfind = 1"

func (x *table) search() {
	x.must(x.Explore("a search", sim.Leg{Search: true, Hours: new(unit.One)}))
	x.play(game.TheEnd)
}

func TestAKeyTellsWhatIsHiddenAndWhetherItIsFound(t *testing.T) {
	x := keyed(t, barrow)
	x.play(game.TheEnd)
	want := []game.Hidden{{Find: 1}, {Road: hexmap.Highway, Toward: hexmap.South, Find: 1}}
	for range 2 {
		got := x.Key(x.hexAt("Barrow")).Hidden
		if !slices.Equal(got, want) {
			t.Errorf("hidden: %+v, want %+v", got, want)
		}
		x.search()
		want[0].Found = true
		want[1].Found = true
	}
}

func TestWritingAKeyLeavesPlayedDaysAsPlayed(t *testing.T) {
	x := keyed(t, barrow)
	x.play(game.TheEnd)
	x.search()
	x.must(x.Explore("on", sim.Leg{Heading: hexmap.South, Hexes: 9}))
	x.play(game.NextDay, game.NextHex, game.NextHex)
	x.write("05.02", func(p *hexmap.Place) { p.GMNote = "Tracks." })
	x.write("05.03", func(p *hexmap.Place) { p.Name = "King's Barrow" })
	x.write("05.04", func(p *hexmap.Place) { p.Note = "Reeds." })
	x.write("05.05", func(p *hexmap.Place) { p.Name = "Camp Regret" })
	x.reopen(0)
	x.write("05.02", func(p *hexmap.Place) { p.Name = "First Ford" })
	x.play(game.NextDay)
	x.write("05.05", func(p *hexmap.Place) { p.Name = "" })
	x.reopen(0)
}

func TestPlayersGetOnlyTheWordsOfALink(t *testing.T) {
	x := keyed(t, "note = 'South is [[Lich Tomb|a mound]].'")
	x.play(game.TheEnd)
	got := x.View().Map.Place(x.hexAt("05.03")).Note
	if got != "South is a mound." {
		t.Error(got)
	}
}
