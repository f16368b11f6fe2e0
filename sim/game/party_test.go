package game_test

import (
	"strings"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/game"
	"hexcrawl/sim/party"
	"hexcrawl/sim/world"
)

// company is the plain's walker with a purse, supplies, a friend and a mule.
var company = strings.Replace(plain, "[[party.member]]\nname = \"Ash\"\nmv = 10\n", `coins = 200
[party.supplies]
food_lb = 50
water_pints = 200
[[party.member]]
name = "Ash"
mv = 10
max_hp = 20
[[party.member]]
name = "Traveller 1"
mv = 10
[[party.mount]]
name = "Mule"
mv = 12
max_hp = 16
`, 1) + fair

func (x *table) hex(text string) hexmap.Coord {
	x.t.Helper()
	h, err := x.doc.Map.Find(text)
	x.must(err)
	return x.doc.Map.Coord(h)
}

func (x *table) happen(e party.Event) {
	x.t.Helper()
	x.must(x.Give("an event", sim.Order{Do: sim.Happen, Event: &e}))
}

func (x *table) editParty(change func(*party.Party)) error {
	p := x.Party()
	change(p)
	e, err := x.CheckParty(p)
	if err != nil {
		return err
	}
	return x.EditParty("an edit", e)
}

// battered is in the middle of day 2, with Ash at 13 of 20, the mule at 11 of 16, and 232 coins.
func battered(t *testing.T) *table {
	x := open(t, company)
	x.play(game.NextDay, game.NextHex)
	x.happen(party.Event{Who: "Ash", Damage: 7, Several: true, Coins: unit.Whole(32)})
	x.happen(party.Event{Who: "Mule", Damage: 5, Several: true})
	return x
}

func (x *table) expectParty(ash, mule, coins int) {
	x.t.Helper()
	x.must(x.Sync())
	s, p := x.State().Party, x.Party()
	played := [3]int{s.Members[0].HP.Floor(), s.Mounts[0].HP.Floor(), s.Stock.Coins.Floor()}
	shown := [3]int{*p.Members[0].HP, *p.Mounts[0].HP, p.Coins.Floor()}
	want := [3]int{ash, mule, coins}
	if played != want || shown != want {
		x.t.Fatalf("hit points and coins are %v, and shown as %v; want %v", played, shown, want)
	}
}

func TestRenamingHealsNobody(t *testing.T) {
	x := battered(t)
	for _, name := range []string{"Birch", "Cedar", "Ash", "Elm"} {
		x.must(x.editParty(func(p *party.Party) { p.Members[0].Name = name }))
		x.must(x.editParty(func(p *party.Party) { p.Mounts[0].Name = name + "'s mule" }))
		x.expectParty(13, 11, 232)
	}
	x.play(game.NextHex)
	x.expectParty(13, 11, 232)
	x.reopen(2).expectParty(13, 11, 232)
}

func TestAFormerNameIsNotGivenToAnother(t *testing.T) {
	x := battered(t)
	x.must(x.editParty(func(p *party.Party) { p.Members[1].Name = "Birch" }))
	name := x.UnusedName(x.Party(), "Traveller")
	if name != "Traveller 2" {
		t.Errorf("the next traveller is %s", name)
	}
	if x.editParty(func(p *party.Party) { p.Members[0].Name = "Traveller 1" }) == nil {
		t.Error("Ash took over another's past")
	}
}

func TestRenamingBeforeTheJourney(t *testing.T) {
	x := open(t, company+"[[event]]\nday = 1\nwho = \"Ash\"\ndamage = 3\n")
	x.must(x.editParty(func(p *party.Party) { p.Members[1].Name = "Birch" }))
	x.must(x.editParty(func(p *party.Party) { p.Members[0].Name = "Cedar" }))
	if x.doc.Party.Members[1].Formerly != nil {
		t.Error("a name that nothing uses is kept")
	}
	x.play(game.NextHex)
	x.expectParty(17, 16, 200)
}

func TestThePartyIsEditedAsItIsNow(t *testing.T) {
	x := battered(t)
	x.must(x.editParty(func(p *party.Party) { p.Name = "The Few" }))
	x.expectParty(13, 11, 232)
	x.must(x.editParty(func(p *party.Party) {
		p.Coins = unit.Whole(214)
		p.Supplies.FoodLb = unit.Whole(7)
		p.Members[0].HP = new(2)
		p.Mounts[0].HP = nil
		p.Start = x.hex("02.06")
		p.Navigator = true
	}))
	x.expectParty(2, 16, 214)
	if x.State().Position.At() != x.hex("02.06") {
		t.Errorf("they are at %v", x.State().Position.At())
	}
	first := x.doc.Party
	if x.State().Party.Stock.FoodLb != unit.Whole(7) || !x.Engine().Setup().Party.Navigator {
		t.Errorf("they have %v", x.State().Party.Stock)
	}
	if first.Start != x.hex("05.01") || first.Coins != unit.Whole(200) || first.Supplies.FoodLb != unit.Whole(50) || first.Members[0].HP != nil {
		t.Errorf("they now set out as %+v", first)
	}
	x.reopen(2).expectParty(2, 16, 214)

	x.history.Undo()
	x.expectParty(13, 11, 232)
	if x.Engine().Setup().Party.Navigator {
		t.Error("the game plays on with an edit that was undone")
	}
	x.history.Redo()
	x.expectParty(2, 16, 214)
}

func TestEditsThatCannotBeMadeNowAreRefused(t *testing.T) {
	x := battered(t)
	for name, change := range map[string]func(*party.Party){
		"too many hit points": func(p *party.Party) { p.Members[0].HP = new(21) },
		"no hit points":       func(p *party.Party) { p.Members[0].HP = new(0) },
		"a debt":              func(p *party.Party) { p.Coins = unit.Whole(-1) },
		"moving the mule":     func(p *party.Party) { p.Mounts[0].At = new(x.hex("01.01")) },
	} {
		if x.editParty(change) == nil {
			t.Errorf("%s was taken", name)
		}
		x.expectParty(13, 11, 232)
	}
}

func TestWhatIsAddedOnTheWayIsWhereThePartyIs(t *testing.T) {
	x := battered(t)
	x.must(x.editParty(func(p *party.Party) { p.Vessels = append(p.Vessels, party.Vessel{Kind: "canoe"}) }))
	e, err := x.CheckParty(x.PartyWithMounts(party.NewMount("Horse", 24), 2))
	x.must(err)
	x.must(x.EditParty("add mounts", e))
	x.expectParty(13, 11, 232)
	s := x.State()
	if s.Craft[0].At != s.Position.At() || !x.Owns("canoe") {
		t.Errorf("the canoe is at %v, and the party at %v", s.Craft[0].At, s.Position.At())
	}
	if *s.Party.Mount("Horse 2").LeftAt != x.hex("05.13") {
		t.Errorf("the mounts are %+v", s.Party.Mounts)
	}
}

func TestThePartyIsEditedAtAnyMoment(t *testing.T) {
	for name, reach := range map[string]func(*table){
		"at a dawn": func(x *table) { x.play(game.NextDay) },
		"at a day's end": func(x *table) {
			x.play(game.NextDay, game.NextHex)
			x.Seek(world.Moment{Day: 2, Time: event.FullDay})
		},
		"at the journey's end": func(x *table) { x.play(game.TheEnd, game.TheEnd) },
	} {
		t.Run(name, func(t *testing.T) {
			x := battered(t)
			reach(x)
			p := x.Party()
			x.must(x.editParty(func(p *party.Party) { p.Members[0].Name = "Birch" }))
			x.expectParty(*p.Members[0].HP, *p.Mounts[0].HP, p.Coins.Floor())
			x.must(x.editParty(func(p *party.Party) { p.Members[0].HP = new(4) }))
			x.must(x.editParty(func(p *party.Party) { p.Coins = unit.Whole(9) }))
			x.expectParty(4, *p.Mounts[0].HP, 9)
		})
	}
}
