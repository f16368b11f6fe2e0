package tabletop

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/sim"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/game"
	"hexcrawl/sim/scenario"
	"hexcrawl/sim/view"
)

// At 30 km a day, Ash goes three hexes of grassland. He sees one hex around him.
const meadow = `
open_ended = true
[map]
layout = "pointy"
terrain = """
gr gr gr gr gr gr gr gr gr gr
gr gr gr gr gr gr gr gr gr gr
gr gr gr gr gr gr gr gr gr gr
gr gr gr gr gr gr gr gr gr gr
gr gr gr gr gr gr gr gr gr gr
"""
[weather]
default = "fair"
[rules]
lost = false
[players]
radius = 1
[party]
start = "02.03"
member = [{ name = "Ash", mv = 10, load_lb = 20 }]
`

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type fixture struct {
	*Table
	doc     *scenario.Scenario
	game    *game.Game
	history *edit.History
	mara    Player
}

func begin(t *testing.T) fixture { return beginOn(t, meadow) }

func beginOn(t *testing.T, text string) fixture {
	doc, err := scenario.Parse("meadow.toml", []byte(text))
	must(t, err)
	f := fixture{Table: New(nil), doc: doc, history: &edit.History{}, mara: Player{Name: "Mara", Character: "Ash"}}
	f.game = game.New(&doc.Record, f.history)
	must(t, f.game.Sync())
	f.SetOpen(true)
	must(t, f.Sit(f.mara))
	return f
}

func (f fixture) reckoner() *Reckoner {
	r := &Reckoner{}
	r.Use(f.game.View(), f.game.Footings()[0], true)
	return r
}

func at(col, row int) hexmap.Coord { return hexmap.Coord{Col: col, Row: row} }

func TestARouteIsAGuessBeyondTheirMap(t *testing.T) {
	f := begin(t)
	f.doc.Map.SetTerrain(f.doc.Map.Hex(at(6, 3)), hexmap.Sea)
	f.doc.Map.SetTerrain(f.doc.Map.Hex(at(1, 3)), hexmap.Sea)
	must(t, f.game.Sync())
	r := f.reckoner()
	for goal, want := range map[hexmap.Coord]string{
		at(2, 3): "you are here",
		at(1, 3): "you know no way there",
		at(8, 3): "at least 2 days on foot, 6 hexes",
	} {
		got := r.To(goal).Summary
		if got != want {
			t.Errorf("to %v: %q, want %q", goal, got, want)
		}
	}
	next := r.To(at(3, 3))
	if next.Blank != 0 || next.Days < 0.333 || next.Days > 0.334 || r.Loads()["Ash"] != "20 lb" {
		t.Errorf("the next hex is %+v, with %v", next, r.Loads())
	}
}

func TestASecretEditKeepsTheSearch(t *testing.T) {
	f := begin(t)
	r := f.reckoner()
	r.To(at(3, 3))
	search := r.ways[0].preview
	f.doc.Map.SetPlace(f.doc.Map.Hex(at(3, 3)), hexmap.Place{Name: "Lair", Secret: true})
	must(t, f.game.Sync())
	r.Use(f.game.View(), f.game.Footings()[0], false)
	if r.To(at(3, 3)).Name != "03.03" || r.ways[0].preview != search {
		t.Error("the edit shows in the answer, or in the time that it takes")
	}
}

func TestAProposalForgetsANameThatIsMadeSecret(t *testing.T) {
	f := begin(t)
	h := f.doc.Map.Hex(at(3, 3))
	f.doc.Map.SetPlace(h, hexmap.Place{Name: "Lair"})
	must(t, f.game.Sync())
	p, err := f.Propose(f.mara, sim.Identity{}, f.reckoner().To(at(3, 3)))
	must(t, err)
	f.doc.Map.SetPlace(h, hexmap.Place{Name: "Lair", Secret: true})
	must(t, f.game.Sync())
	f.Reroute("", f.reckoner())
	if p.Route.Name != "Lair" || f.All().Proposals[0].Route.Name != "03.03" {
		t.Errorf("%q has become %q", p.Route.Name, f.All().Proposals[0].Route.Name)
	}
}

func TestAnAcceptedProposalGoesTheWayThatWasShown(t *testing.T) {
	f := begin(t)
	m := f.doc.Map
	// A highway that they have not seen would be faster.
	for col := 3; col < 8; col++ {
		side, _ := m.Hex(at(col, 1)).SideTo(m.Hex(at(col+1, 1)))
		m.SetRoad(m.Hex(at(col, 1)).Edge(side), hexmap.Highway)
	}
	must(t, f.game.Sync())
	p, err := f.Propose(f.mara, sim.Identity{}, f.reckoner().To(at(8, 3)))
	must(t, err)
	must(t, f.Accept(f.game, p))
	f.game.Skip(game.NextHex)
	if f.game.State().Position.At() != at(3, 3) || *f.game.Legs()[0].To != at(8, 3) || len(f.All().Proposals) > 0 {
		t.Errorf("they are at %v with %+v, and %v is proposed", f.game.State().Position, f.game.Legs(), f.All().Proposals)
	}
}

func TestALostPartyReckonsFromWhereItBelievesThatItIs(t *testing.T) {
	f := begin(t)
	must(t, f.game.Give("astray", sim.Order{Do: sim.Go, Legs: []sim.Leg{{To: new(at(4, 3))}}}, sim.Order{Do: sim.DeclareLost, Bearing: hexmap.SouthEast}))
	f.game.Skip(game.NextHex)
	s := f.game.State()
	route := f.reckoner().To(at(4, 3))
	if s.Position.At() == at(3, 3) || len(route.Hexes) != 2 || route.Hexes[0] != f.doc.Map.Hex(at(3, 3)) {
		t.Errorf("really at %v, they reckon %+v", s.Position, route)
	}
}

func TestTheGMsUndoLeavesThePins(t *testing.T) {
	f := begin(t)
	must(t, f.game.Explore("on", sim.Leg{To: new(at(4, 3))}))
	pin, err := f.Pin(f.mara, at(3, 3), "Ford", f.game.Now())
	must(t, err)
	pins, _ := f.NewPins()
	f.game.SetPins(pins)
	f.history.Undo()
	must(t, f.game.Sync())
	if !slices.Equal(f.game.View().Pins, []view.Pin{pin}) {
		t.Errorf("they have %v", f.game.View().Pins)
	}
}

// forage returns the day's roll for it.
func (f fixture) forage(t *testing.T) (*event.Event, dice.Roll) {
	for _, e := range f.game.Days()[0].Events {
		for _, r := range e.Rolls {
			if r.For == "forage" {
				return &e, r
			}
		}
	}
	t.Fatal("nobody foraged")
	return nil, dice.Roll{}
}

func TestAPlayerRollsTheirOwnDiceUntilPlayGoesOn(t *testing.T) {
	f := begin(t)
	must(t, f.game.Explore("a hunt", sim.Leg{Hunt: true}))
	f.game.Skip(game.TheEnd)
	e, roll := f.forage(t)
	secret := *e
	secret.Secret = true
	f.Ask(f.game, 1, &secret, roll)
	f.Ask(f.game, 1, e, dice.Roll{For: "lost", Dice: dice.D00})
	if len(f.All().Asks) > 0 {
		t.Fatal("the GM's own rolls can be asked for")
	}
	f.Ask(f.game, 1, e, roll)
	id := f.All().Asks[0].ID
	_, stranger := f.Answer(Player{Name: "Tom"}, id, new(3))
	_, tooHigh := f.Answer(f.mara, id, new(21))
	_, err := f.Answer(f.mara, id, new(17))
	must(t, err)
	_, twice := f.Answer(f.mara, id, nil)
	if !errors.Is(stranger, ErrForbidden) || tooHigh == nil || !errors.Is(twice, ErrMissing) {
		t.Errorf("the refusals are %v, %v and %v", stranger, tooHigh, twice)
	}
	_, err = f.Collect(f.game)
	must(t, err)
	e, roll = f.forage(t)
	if roll.Value != 17 || !roll.Typed {
		t.Errorf("the roll is %+v", roll)
	}

	f.Ask(f.game, 1, e, roll)
	_, err = f.Answer(f.mara, f.All().Asks[0].ID, new(2))
	must(t, err)
	f.game.Skip(game.NextDay)
	late, err := f.Collect(f.game)
	_, roll = f.forage(t)
	if err != nil || len(late) > 0 || roll.Value != 17 {
		t.Errorf("after play has gone on, the roll is %+v: %v", roll, err)
	}
}

func TestTheirViewWaitsForARollThatIsAskedFor(t *testing.T) {
	f := begin(t)
	told := func() bool {
		f.Withhold(f.game)
		return slices.ContainsFunc(f.game.View().Journal[0].Lines, func(l view.Line) bool { return strings.Contains(l.Text, "Ash forages") })
	}
	must(t, f.game.Explore("a hunt", sim.Leg{Hunt: true}))
	before := f.game.Now()
	f.game.Skip(game.TheEnd)
	if !f.AskSince(f.game, before) || len(f.All().Asks) != 1 || told() {
		t.Fatalf("they are asked for %+v, and read %v", f.All().Asks, f.game.View().Journal)
	}
	f.Unask(f.All().Asks[0].ID)
	if !told() || f.AskSince(f.game, f.game.Now()) {
		t.Error("they still wait, though the question is taken back")
	}

	f.AskSince(f.game, before)
	_, err := f.Answer(f.mara, f.All().Asks[0].ID, new(17))
	must(t, err)
	if told() {
		t.Error("the program's result shows before theirs is typed in")
	}
	_, err = f.Collect(f.game)
	must(t, err)
	if !told() || f.AskSince(f.game, before) {
		t.Error("their answer does not end the wait")
	}
}

func TestTheirSuppliesWaitForARollThatIsAskedFor(t *testing.T) {
	f := beginOn(t, meadow+"supplies = {food_lb = 2, water_pints = 8, max_food_lb = 50, max_water_pints = 200}\n"+
		"[[roll]]\nday = 1\nfor = 'forage'\nwho = 'Ash'\nvalue = 20\n")
	food, water := f.game.View().FoodDays, f.game.View().WaterDays
	must(t, f.game.Explore("a hunt", sim.Leg{Hunt: true}))
	f.game.Skip(game.TheEnd)
	if f.game.View().FoodDays == food && f.game.View().WaterDays == water {
		t.Fatal("the hunt finds nothing")
	}
	e, roll := f.forage(t)
	f.Ask(f.game, 1, e, roll)
	f.Withhold(f.game)
	v := f.game.View()
	if v.FoodDays != food || v.WaterDays != water {
		t.Errorf("before they roll, they see food for %d days and water for %d; want %d and %d", v.FoodDays, v.WaterDays, food, water)
	}
}

func TestNobodyIsAskedForTheRollOfACharacterWithNoPlayer(t *testing.T) {
	f := begin(t)
	f.Leave(f.mara)
	must(t, f.game.Explore("a hunt", sim.Leg{Hunt: true}))
	before := f.game.Now()
	f.game.Skip(game.TheEnd)
	if f.AskSince(f.game, before) {
		t.Errorf("they are asked for %+v", f.All().Asks)
	}
}
