package game_test

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/hexmap/unit"
	"hexcrawl/scenarios"
	"hexcrawl/sim"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/game"
	"hexcrawl/sim/scenario"
	"hexcrawl/sim/weather"
	"hexcrawl/sim/world"
)

// A walker of MV 10 on grassland makes 3 km an hour, and 30 a day.
var plain = `
[map]
terrain = """
` + strings.Repeat("gr gr gr gr gr gr gr gr gr se\n", 14) + `"""
[party]
start = "05.01"
[[party.member]]
name = "Ash"
mv = 10
[[leg]]
to = "05.13"
`

const fair = "[weather]\ndefault = \"fair\"\n[rules]\nlost = false\n"

type table struct {
	*game.Game
	t       rapid.TB
	doc     *scenario.Scenario
	history *edit.History
}

func open(t rapid.TB, text string) *table {
	t.Helper()
	doc, err := scenario.Parse("test.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return sit(t, doc)
}

func sit(t rapid.TB, doc *scenario.Scenario) *table {
	t.Helper()
	x := &table{t: t, doc: doc, history: new(edit.History)}
	x.Game = game.New(&doc.Record, x.history)
	x.must(x.Sync())
	return x
}

func (x *table) must(err error) {
	x.t.Helper()
	if err != nil {
		x.t.Fatal(err)
	}
}

func (x *table) play(goals ...game.Goal) {
	for _, g := range goals {
		x.must(x.Sync())
		if x.Begin() {
			x.Skip(g)
		}
	}
}

func (x *table) expect(day int, minutes event.Clock, hex string) {
	x.t.Helper()
	x.must(x.Sync())
	now, at := x.Now(), x.State().Position.At().String()
	off := now.Time - minutes*event.Minute
	if now.Day != day || max(off, -off) > event.Minute/60 || at != hex {
		x.t.Fatalf("it is day %d, %v after dawn, at %s; want day %d, %v, at %s", now.Day, now.Time, at, day, minutes*event.Minute, hex)
	}
}

// reopen saves and loads the document, which must replay.
func (x *table) reopen(skipped int) *table {
	x.t.Helper()
	data, err := x.doc.Marshal()
	x.must(err)
	y := open(x.t, string(data))
	report, err := y.doc.Test()
	x.must(err)
	if len(report.Failures) > 0 || report.Replayed != len(y.doc.Played)-skipped {
		x.t.Fatalf("of %d days: %+v", len(y.doc.Played), report)
	}
	return y
}

func TestStepsByHexAndDayAndUndoesThem(t *testing.T) {
	x := open(t, plain+fair)
	if len(x.doc.Played) != 0 || x.history.Dirty() {
		t.Error("looking at the first dawn changed the document")
	}
	x.play(game.NextHex)
	x.expect(1, 200, "05.02")
	x.play(game.NextDay)
	x.expect(2, 0, "05.04")
	if len(x.doc.Played) != 1 {
		t.Errorf("%d days are stored at the second dawn", len(x.doc.Played))
	}
	x.play(game.Something)
	x.expect(4, 600, "05.13")
	for range 2 {
		x.history.Undo()
	}
	x.expect(1, 200, "05.02")
	x.history.Redo()
	x.expect(2, 0, "05.04")
}

func TestAnOrderInTheMiddleOfAHexSurvivesReopening(t *testing.T) {
	x := open(t, plain+fair)
	x.Advance(game.TheEnd, event.Hour)
	x.must(x.Give("a delay", sim.Order{Do: sim.Delay, Hours: unit.Whole(2)}))
	x = x.reopen(0)
	x.expect(1, 60, "05.01")
	x.play(game.NextHex)
	x.expect(1, 320, "05.02")
}

func TestAGoalWithNoRouteIsRefused(t *testing.T) {
	x := open(t, plain+fair)
	err := x.Give("a goal", sim.Order{Do: sim.Go, Legs: []sim.Leg{{To: &hexmap.Coord{Col: 10, Row: 3}}}})
	if err == nil || !strings.Contains(err.Error(), "10.03") || x.history.CanUndo() {
		t.Errorf("walking into the sea gave %v", err)
	}
}

func TestEditingTheMapLeavesThePastAlone(t *testing.T) {
	x := open(t, plain+fair)
	x.play(game.NextDay, game.NextHex)
	x.must(x.history.Edit(x.doc.Map, "paint", func(c *edit.Change) error {
		c.Fill(x.doc.Map.Hex(x.doc.Party.Start), hexmap.ForestLight)
		return nil
	}))
	// Saved from the editor, before play has seen the change.
	for _, x := range []*table{x.reopen(2), x} {
		x.expect(2, 200, "05.05")
		x.play(game.NextHex)
		x.expect(2, 600, "05.06") // at half the speed
	}
}

func TestAFinishedJourneyGoesOnAfterAnEdit(t *testing.T) {
	x := open(t, plain+fair)
	x.play(game.TheEnd, game.TheEnd)
	x.doc.Map.SetTerrain(x.doc.Map.Hex(hexmap.Coord{Col: 5, Row: 12}), hexmap.Swamp)
	x.must(x.Sync())
	x.must(x.Give("a goal", sim.Order{Do: sim.Go, Legs: []sim.Leg{{To: &hexmap.Coord{Col: 5, Row: 14}}}}))
	x.play(game.NextHex)
	x.reopen(4).expect(5, 200, "05.14")
}

func TestTypingAnEarlierRollReplaysTheDaysSince(t *testing.T) {
	x := open(t, plain+"[weather]\ndefault = \"fair\"\n[[roll]]\nday = 1\nfor = \"lost\"\nvalue = 0\n[[roll]]\nday = 2\nfor = \"lost\"\nvalue = 99\n")
	x.play(game.NextDay, game.NextDay)
	x.must(x.Type("typing", world.Moment{Day: 1}, dice.Typed{For: "lost", Value: 50}))
	x.expect(3, 0, "05.07")
	x.reopen(0)
	err := x.Type("typing", world.Moment{Day: 1}, dice.Typed{For: "lost", Value: 100})
	if err == nil {
		t.Error("percentile dice that read 0 to 99 showed 100")
	}
}

func TestAWreckWaitsForTheGM(t *testing.T) {
	voyage := strings.NewReplacer("gr", "se", "[[leg]]", "[[leg]]\nby = \"ship\"\nvessel = \"cog\"").Replace(plain) + fair +
		"[[order]]\nday = 1\nhour = 1\ndo = \"hull\"\n[[roll]]\nday = 1\nfor = \"hull\"\nvalue = 100\n"
	x := open(t, voyage)
	x.play(game.TheEnd, game.TheEnd)
	x.Seek(world.Moment{Day: 9})
	x = x.reopen(0)
	if x.Pending() == nil || x.Now() != (world.Moment{Day: 1, Time: event.Hour}) {
		t.Fatalf("play is at %v with nothing pending", x.Now())
	}
	x.must(x.Veto(*x.Pending()))
	x.play(game.TheEnd, game.TheEnd)
	if x.Outcome() != sim.Arrived {
		t.Errorf("after a veto they are %v", x.Outcome())
	}
	x.reopen(0)
	for range 3 {
		x.history.Undo()
	}
	x.LetStand()
	x.play(game.TheEnd)
	if x.Day().Number != 1 || !x.Day().Latest.Craft[0].Sunk {
		t.Errorf("the wreck did not stand: they are %v on day %d", x.Outcome(), x.Day().Number)
	}
}

func TestAVetoedDeathNeverReachesThePlayers(t *testing.T) {
	for name, more := range map[string]string{
		"a blow": "[[event]]\nday = 1\nhour = 2\nwho = \"Ash\"\ndamage = 9\n",
		"thirst": "[party.supplies]\nfood_lb = 50\nwater_pints = 0\n",
	} {
		x := open(t, plain+more+fair)
		x.play(game.TheEnd)
		if x.Pending() == nil {
			t.Fatalf("%s does not kill", name)
		}
		x.must(x.Veto(*x.Pending()))
		x = x.reopen(0)
		x.play(game.NextHex)
		v := x.View()
		text := v.Markdown()
		if x.Outcome() == sim.Perished || v.Members[0].Dead || strings.Contains(text, "dies") || strings.Contains(text, "life") {
			t.Errorf("after %s they are %v, and the players read\n%s", name, x.Outcome(), text)
		}
	}
}

func TestBackToDawnKeepsTheWeatherAlone(t *testing.T) {
	x := open(t, plain+"[rules]\nlost = false\n")
	x.play(game.NextDay)
	snow := weather.Weather{Wind: weather.Gale, Conditions: []weather.Condition{weather.Snow}}
	x.must(x.Give("weather", sim.Order{Do: sim.SetWeather, Weather: &snow}))
	x.must(x.Give("camp", sim.Order{Do: sim.Camp}))
	x.play(game.NextDay, game.NextDay)
	x.BackTo(2)
	day := x.reopen(0).Day()
	if day.Number != 2 || !reflect.DeepEqual(day.Weather(), snow) || len(day.Orders) != 1 {
		t.Errorf("day %d has %v, and the orders %v", day.Number, day.Weather(), day.Orders)
	}
}

func TestPlayStopsAtEveryEncounterAndMatchesAnUnbrokenRun(t *testing.T) {
	doc, err := scenarios.Sample()
	x := sit(t, doc)
	x.must(err)
	other, err := scenarios.Sample()
	x.must(err)
	unbroken, met := sit(t, other), 0
	unbroken.Finish()
	for _, day := range other.Played {
		for _, e := range day.Events {
			if e.Kind == event.Encounter {
				met++
			}
		}
	}
	for !x.Over() {
		x.play(game.TheEnd)
		x.LetStand()
		met -= len(x.Happening(event.Encounter))
		x = x.reopen(0)
	}
	if met != 0 || x.Markdown(true) != unbroken.Markdown(true) {
		t.Errorf("%d encounters were passed by, or the journals differ", met)
	}
}

func TestNextHexStopsALostPartyWhereItBelievesTheCentreIs(t *testing.T) {
	x := open(t, plain+fair)
	x.Advance(game.TheEnd, event.Hour)
	x.must(x.Give("lost", sim.Order{Do: sim.DeclareLost, Bearing: hexmap.South}, sim.Order{Do: sim.Place, To: &hexmap.Coord{Col: 2, Row: 2}}))
	x.play(game.NextHex)
	x.expect(1, 200, "02.03") // 10 km as they reckon it, and 7 since they were moved
}
