package game_test

import (
	"slices"
	"strings"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/game"
	"hexcrawl/sim/world"
)

// A walker of MV 10 crosses a hex of this in 3 h 20 min.
var meadow = `open_ended = true
[map]
layout = "pointy"
terrain = """
` + strings.Repeat("gr gr gr gr gr gr gr gr gr\n", 9) + `"""
` + fair + `[party]
start = "05.05"
coins = 100
[[party.member]]
name = "Ash"
mv = 10
max_hp = 20
`

func (x *table) arrow(b hexmap.Bearing, forPlayers bool) game.Arrow {
	choices := x.Choices(sim.Leg{}, forPlayers)
	a, _ := choices.Toward(b)
	return a
}

func (x *table) follow(b hexmap.Bearing) {
	x.t.Helper()
	x.must(x.Explore("a step", x.arrow(b, false).Legs...))
	x.Skip(game.TheEnd)
}

func TestArrowsLeadToTheirNeighboursInEveryLayout(t *testing.T) {
	for _, layout := range []string{"'flat'", "'pointy'"} {
		for _, start := range []string{"05.05", "04.04"} { // in a shifted line, and not
			text := strings.NewReplacer(`"pointy"`, layout, "05.05", start).Replace(meadow)
			for side := range hexmap.Sides {
				x := open(t, text)
				m := x.doc.Map
				want := m.Coord(m.Hex(x.doc.Party.Start).Neighbor(side))
				x.follow(m.Bearing(side))
				x.expect(1, 200, want.String())
			}
		}
	}
}

func TestAnArrowSaysWhatBarsItAndWhenItTakesANight(t *testing.T) {
	x := open(t, strings.Replace(shore, `vessel = [{ kind = "canoe" }]`, "", 1))
	for b, want := range map[hexmap.Bearing]string{hexmap.West: "forest, 4 h", hexmap.East: "lake, no boat", hexmap.NorthEast: "off the map"} {
		got := x.arrow(b, false)
		if got.Label != want || (got.Legs != nil) != (b == hexmap.West) {
			t.Errorf("%v: %+v", b, got)
		}
	}
	x = open(t, meadow)
	for _, want := range []string{"", "", "", "into tomorrow"} { // three steps fill the ten hours
		got := x.arrow(hexmap.East, false).Aside
		if got != want {
			t.Errorf("at %v the arrow says %q", x.Now(), got)
		}
		x.follow(hexmap.East)
	}
	x.expect(2, 200, "09.05")
}

func TestArrowsWorkInTheMiddleOfAStep(t *testing.T) {
	for _, c := range []struct {
		walked, takes event.Clock // minutes
		then          hexmap.Bearing
		to            string
	}{
		{40, 160, hexmap.East, "06.05"}, {40, 240, hexmap.West, "04.05"},
		{140, 140, hexmap.West, "05.05"}, {140, 260, hexmap.East, "07.05"},
	} {
		x := open(t, meadow)
		x.must(x.Explore("a step", x.arrow(hexmap.East, false).Legs...))
		x.Advance(game.TheEnd, c.walked*event.Minute)
		x.must(x.Give("a halt", sim.Order{Do: sim.Go}))
		off := x.toward(c.then).Time - c.takes*event.Minute
		if max(off, -off) > event.Minute/60 {
			t.Errorf("%+v: the arrow says %v", c, x.toward(c.then).Time)
		}
		x.follow(c.then)
		x.expect(1, c.walked+c.takes, c.to)
	}
}

func TestALostPartysArrowsKeepToItsBelief(t *testing.T) {
	rows := strings.Repeat("gr gr gr gr gr gr gr gr gr\n", 9)
	shore := strings.Replace(meadow, rows, strings.Repeat("la la la gr gr gr gr gr gr\n", 9), 1)
	x := open(t, shore)
	x.must(x.Explore("a step", x.arrow(hexmap.East, false).Legs...))
	x.must(x.Give("getting lost", sim.Order{Do: sim.DeclareLost, Bearing: hexmap.West}))
	x.Skip(game.TheEnd)
	x.expect(1, 200, "04.05") // the lake is to the west, but they think that they are at 06.05
	for _, forPlayers := range []bool{false, true} {
		west := x.arrow(hexmap.West, forPlayers)
		if west.Label != "grassland, 3½ h" || west.Legs[0].Heading != hexmap.West {
			t.Errorf("to the west: %+v", west)
		}
	}
}

func TestThePlayersArrowsTellNothingOfUnseenGround(t *testing.T) {
	x := open(t, shore+"[players]\nradius = 0\n")
	for _, b := range []hexmap.Bearing{hexmap.West, hexmap.East} {
		got := x.arrow(b, true)
		if got.Label != "unknown" || got.Legs[0].Hexes != 1 {
			t.Errorf("%v: %+v", b, got)
		}
	}
}

const rolledHunt = `
[[roll]]
day = 1
for = "hunt"
value = 4
[[roll]]
day = 1
for = "forage"
value = 20
[[roll]]
day = 1
for = "find"
value = 7
`

func TestAHuntTakesItsHoursAndKeepsWhatIsTracked(t *testing.T) {
	for supplies, want := range map[string]int{"": 0, "[party.supplies]\nfood_lb = 10\nwater_pints = 10\n": 17} {
		x := open(t, meadow+supplies+rolledHunt)
		x.must(x.Explore("a hunt", sim.Leg{Hunt: true}))
		x.Advance(game.TheEnd, event.Hour)
		x = x.reopen(0)
		x.play(game.TheEnd)
		x.expect(1, 240, "05.05")
		found := x.Happening(event.Foraged)
		if len(found) != 1 || x.State().Party.Stock.FoodLb != unit.Whole(want) {
			t.Errorf("they found %v, and have %v", found, x.State().Party.Stock)
		}
	}
}

func TestAnArrivalIsToldInALineAndExploringIsOneUndo(t *testing.T) {
	x := open(t, plain+fair)
	x.play(game.TheEnd)
	got := x.Arrival()
	if !strings.HasPrefix(got, "Arrived at 05.13") || !strings.Contains(got, "120 km") {
		t.Errorf("the arrival is %q", got)
	}
	x.must(x.Camp("making camp"))
	x.Skip(game.NextDay)
	x.expect(5, 0, "05.13")
	x.history.Undo()
	x.expect(4, 600, "05.13")
	if x.doc.OpenEnded || x.Engine().Setup().OpenEnded {
		t.Error("the trip is still open-ended")
	}
}

func TestANewPartyBeginsAnOpenEndedGameInATown(t *testing.T) {
	x := open(t, meadow+"[[map.hex]]\nat = '02.02'\nsite = 'town'\n[[map.hex]]\nat = '05.04'\nsite = 'town'\nsecret = true\n")
	x.doc.Party, x.doc.OpenEnded = nil, false
	x.must(x.StartAt("place the party", x.Home(), "Ash, Bo"))
	x.expect(1, 0, "02.02")
	if !x.doc.OpenEnded || !x.Idle() {
		t.Error("the game is a trip")
	}
}

func TestWeeksOfRestAreOneStep(t *testing.T) {
	x := open(t, meadow+"hp = 10\n")
	x.follow(hexmap.East)
	leg := sim.Leg{RestDays: unit.Whole(14), Living: "comfortable"}
	quote, err := x.QuoteRest(leg)
	x.must(err)
	if quote.Cost != unit.Whole(28) || quote.Ends != (world.Moment{Day: 15, Time: x.Now().Time}) {
		t.Errorf("the quote is %+v", quote)
	}
	rest, err := x.BeginRest("a rest", leg)
	x.must(err)
	x.RestOn(rest)
	x.expect(15, 200, "06.05")
	sum := x.RestSoFar(rest)
	if !x.Idle() || !slices.Equal(sum.Lines(), []string{"Ash regains 10 hp.", "They spend 28 in coin."}) {
		t.Errorf("it came to %q", sum.Lines())
	}
	first, _, folded := x.QuietDays(14)
	if first != 2 || !folded {
		t.Errorf("the journal folds from day %d", first)
	}
	x.reopen(0)
	x.history.Undo()
	x.expect(1, 200, "06.05")
}

func TestAnEncounterBreaksIntoARest(t *testing.T) {
	x := open(t, meadow+"[encounters]\nstarter = true\n")
	rest, err := x.BeginRest("a rest", sim.Leg{RestDays: unit.Whole(60)})
	x.must(err)
	x.RestOn(rest)
	if !x.InRest(rest) || len(x.Happening(event.Encounter)) == 0 {
		t.Fatalf("play stopped at %v", x.Now())
	}
	for x.InRest(rest) {
		x.RestOn(rest)
	}
	x.expect(60, 600, "05.05")
}

func TestTheLedMuleHoldsThemBack(t *testing.T) {
	x := open(t, meadow+"[[party.mount]]\nname = 'Mule'\nmv = 12\n[[party.mount]]\nname = 'Horse'\nmv = 36\n")
	p := x.Pacesetter(sim.Leg{By: sim.Foot})
	if p.Text != "Mule (led) holds them to 18 km a day" || len(p.Cures) != 1 || p.Cures[0].Label != "Leave Mule" {
		t.Fatalf("on foot: %+v", p)
	}
	p = x.Pacesetter(p.Cures[0].Way)
	if p.Text != "Ash (on foot) holds them to 30 km a day" || p.Cures[0].Label != "Ride" {
		t.Fatalf("without the mule: %+v", p)
	}
	x.must(x.Explore("a march", sim.Leg{Heading: hexmap.East, Hexes: 3}))
	x.must(x.ChangeWay("riding", p.Cures[0].Way))
	x.Skip(game.TheEnd)
	off := x.Now().Time - 30*10*event.Hour/54 // 30 km at 54 a day
	if max(off, -off) > event.Minute {
		t.Errorf("the ride took %v", x.Now().Time)
	}
}
