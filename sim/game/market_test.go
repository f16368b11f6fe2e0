package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/game"
	"hexcrawl/sim/party"
	"hexcrawl/sim/plan"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/scenario"
)

// Hexes are 10 km. The port of Quay is 70 km across the lake from the city of Mere.
const mere = `
open_ended = true
[map]
layout = "pointy"
terrain = "gr gr gr la la la la la la gr"
hex = [
  { at = "01.01", site = "village", name = "Croft" },
  { at = "03.01", site = "city", name = "Mere" },
  { at = "10.01", site = "port", name = "Quay" },
]
[party]
start = "03.01"
coins = 10000
member = [{ name = "Ash", mv = 12 }, { name = "Bo", mv = 12 }]
` + fair

func mereWith(old, now string) string { return strings.Replace(mere, old, now, 1) }

func buy(item rules.ID) sim.Order { return sim.Order{Do: sim.Buy, Item: item} }

func column(n int) *hexmap.Coord {
	at := new(hexmap.Coord)
	_ = at.UnmarshalText(fmt.Appendf(nil, "%02d.01", n))
	return at
}

func goTo(n int, by sim.Mode) sim.Order {
	return sim.Order{Do: sim.Go, Legs: []sim.Leg{{By: by, To: column(n)}}}
}

func (x *table) do(orders ...sim.Order) {
	x.t.Helper()
	x.must(x.Sync())
	x.must(x.Give("an order", orders...))
}

func (x *table) refuses(o sim.Order, words string) {
	x.t.Helper()
	err := x.Give("an order", o)
	if err == nil || !strings.Contains(err.Error(), words) {
		x.t.Errorf("%v %s gave %v, want %q", o.Do, o.Item, err, words)
	}
}

func (x *table) hasCoins(want string) {
	x.t.Helper()
	x.must(x.Sync())
	got := x.State().Party.Stock.Coins.String()
	if got != want {
		x.t.Errorf("the purse has %s, want %s", got, want)
	}
}

func (x *table) tells(words ...string) {
	x.t.Helper()
	for _, w := range words {
		if !strings.Contains(x.Markdown(false), w) {
			x.t.Errorf("no %q in\n%s", w, x.Markdown(false))
		}
	}
}

func (x *table) correct(change func(*party.Party)) {
	x.t.Helper()
	p := x.Party()
	change(p)
	e, err := x.CheckParty(p)
	x.must(err)
	x.must(x.EditParty("an edit", e))
	x.must(x.Sync())
}

func TestACanoeIsBoughtUndoneAndPaddled(t *testing.T) {
	x := open(t, mere)
	x.refuses(sim.Order{Do: sim.Go, Legs: []sim.Leg{{By: sim.Boat, Vessel: "canoe", To: column(10)}}}, "buy or hire one at a market")
	x.do(buy("canoe"))
	x.hasCoins("9970")
	x.history.Undo()
	x.hasCoins("10000")
	if x.Owns("canoe") || x.toward(hexmap.East).Refusal == nil {
		t.Error("the canoe outlasts its purchase")
	}
	x.do(buy("canoe"))
	x.must(x.Explore("a step", x.toward(hexmap.East).Leg))
	x.play(game.TheEnd)
	x.expect(1, 200, "04.01") // 10 km at 3 km an hour
	x.tells("They buy a canoe for 30 coins.")
	x = x.reopen(0)
	x.do(goTo(10, sim.Boat))
	x.play(game.TheEnd)
	x.expect(3, 200, "10.01")
	x.do(sim.Order{Do: sim.Sell, Item: "canoe"})
	x.hasCoins("9985")
	x.reopen(0)
}

func TestBoughtMountsAreRiddenDrivenAndFlown(t *testing.T) {
	for _, c := range []struct {
		breed rules.ID
		by    sim.Mode
	}{
		{"riding-horse", sim.Mount},
		{"draught-horse", sim.Wagon},
		{"griffon", sim.Air},
	} {
		listed := rules.Default().Market.Mount[c.breed]
		own := fmt.Sprintf(`{ mv = %d, fly = %d, name = `, listed.MV, listed.Fly)
		owner := open(t, mereWith("coins", `vessel = [{ kind = "wagon" }]`+"\nmount = ["+own+`"A" }, `+own+"\"B\" }]\ncoins"))
		owner.do(goTo(2, c.by))
		owner.play(game.TheEnd)

		x := open(t, mere)
		x.do(sim.Order{Do: sim.Buy, Item: c.breed, Count: 2}, buy("wagon"), goTo(2, c.by))
		x.play(game.TheEnd)
		if x.Now() != owner.Now() || x.State().By != c.by {
			t.Errorf("%s: by %s until %v, but on their own until %v", c.breed, x.State().By, x.Now(), owner.Now())
		}
		if x.reopen(0).toward(hexmap.West).Leg.By != c.by {
			t.Errorf("%s: the arrows do not keep to it", c.breed)
		}
	}
}

func TestABoughtMountIsHurtAndLeftByName(t *testing.T) {
	x := open(t, mere)
	x.do(sim.Order{Do: sim.Happen, Event: &party.Event{Coins: unit.Whole(-1), Secret: true}})
	x.do(buy("mule"), sim.Order{Do: sim.Happen, Event: &party.Event{Who: "mule 1", Damage: 5}})
	x.do(sim.Order{Do: sim.Go, Legs: []sim.Leg{{To: column(2), Leave: []string{"Mule 1"}}}})
	x.play(game.TheEnd)
	x = x.reopen(0)
	mule := x.Party().Mounts[0]
	if *mule.HP != 11 || *mule.At != *column(3) || len(x.View().Members) != 3 {
		t.Errorf("the mule: %+v", mule)
	}
	x.refuses(sim.Order{Do: sim.Sell, Item: "mule"}, "no market here")
}

func TestThePlannerUsesWhatWasBought(t *testing.T) {
	x := open(t, mereWith("coins = 10000", "coins = 30"))
	x.do(buy("canoe"), goTo(1, sim.Foot))
	x.play(game.TheEnd)
	legs, err := plan.BestAfter(t.Context(), x.Engine(), x.Outset(), 0, plan.Query{To: *column(10), Aim: plan.Any})
	x.must(err)
	if len(legs) != 2 || legs[1].Vessel != "canoe" {
		t.Fatalf("the best way: %+v", legs)
	}
	legs[1].Vessel = ""
	x.must(x.SetLegs("a plan", legs))
	x.play(game.TheEnd, game.TheEnd)
	if x.reopen(0).State().Position.At() != *column(10) {
		t.Errorf("they end at %v", x.State().Position.At())
	}
}

func TestDealsAreRefusedWithTheReason(t *testing.T) {
	x := open(t, mereWith("coins = 10000", "coins = 45\ncargo_kg = 270\ncold_gear = true"))
	x.refuses(buy("riding-horse"), "it costs 75 coins, and they have 45 coins")
	x.refuses(buy("kayak"), "the kayak would be overloaded by 145 kg")
	x.refuses(buy("cold-gear"), "have that already")
	x.refuses(buy("cog"), "no water here")
	x.refuses(buy("canoo"), `"canoe"`)
	x.refuses(buy("food"), "not tracked yet")
	x.refuses(sim.Order{Do: sim.Sell, Item: "mule"}, "none here that they bought")
	x.refuses(sim.Order{Do: sim.Hire, Item: "raft"}, "not offered")
	x.do(buy("canoe"), goTo(10, sim.Boat))
	x.refuses(sim.Order{Do: sim.Buy, Item: "supplies", Days: 7}, "overloaded by 7 kg") // 14 lb and 14 pints are 12.98 kg
	x.do(goTo(2, sim.Foot))
	x.play(game.TheEnd)
	x.refuses(buy("mule"), "no market here")
	x.do(goTo(1, sim.Foot))
	x.play(game.TheEnd)
	x.refuses(buy("masks"), "only in larger places")
	x.refuses(buy("raft"), "no water here")
	x.hasCoins("15")
}

func TestASecretTownHasNoMarket(t *testing.T) {
	x := open(t, mereWith(`name = "Mere"`, `name = "Mere", secret = true`))
	if x.AtMarket() {
		t.Error("they trade in a town that they have not found")
	}
}

func TestBuyingSuppliesBeginsTheCount(t *testing.T) {
	x := open(t, mere)
	x.do(sim.Order{Do: sim.Buy, Item: "supplies", Days: 5}, goTo(2, sim.Foot))
	x.hasCoins("9994") // 10 lb at 0.5, and 10 pints at 0.1
	x.play(game.TheEnd, game.NextDay)
	x = x.reopen(0)
	v := x.View()
	if v.FoodDays != 4 || v.WaterDays != 4 {
		t.Errorf("after a day they have food for %d and water for %d", v.FoodDays, v.WaterDays)
	}
	x.do(sim.Order{Do: sim.Go, Legs: []sim.Leg{{To: column(3), Forage: true}}})
	x.do(goTo(3, sim.Foot))
	x.play(game.TheEnd)
	if x.View().WaterDays != 5 {
		t.Errorf("the skins are refilled to %d days", x.View().WaterDays)
	}
	x.hasCoins("9994")
}

func TestGearHasItsEffect(t *testing.T) {
	nightMarch := func(orders ...sim.Order) unit.Length {
		x := open(t, mere)
		x.do(append(orders, sim.Order{Do: sim.Go, Legs: []sim.Leg{{To: column(1), Night: true}}})...)
		x.play(game.NextDay)
		return x.State().Travelled
	}
	if nightMarch() != 12*unit.Kilometre || nightMarch(buy("lanterns")) != 20*unit.Kilometre { // a third of 36 km; all the way
		t.Errorf("by night they make %v, and with lanterns %v", nightMarch(), nightMarch(buy("lanterns")))
	}
	coldChecks := func(text string, orders ...sim.Order) (targets []int) {
		x := open(t, strings.Replace(text, `default = "fair"`, `default = "fair"`+"\nday = [{ day = 1, conditions = [\"freezing\"] }]", 1))
		x.do(append(orders, goTo(2, sim.Foot))...)
		x.play(game.TheEnd, game.NextDay)
		for _, roll := range x.Days()[0].Rolls() {
			if roll.For == "exposure" {
				targets = append(targets, roll.Target)
			}
		}
		return targets
	}
	hardy := mereWith("mv = 12", "mv = 12, level = 2")
	if !slices.Equal(coldChecks(hardy, buy("cold-gear")), []int{5, 5}) || coldChecks(mere, buy("cold-gear")) != nil {
		t.Errorf("in furs they need %v, and a party of bare names %v", coldChecks(hardy, buy("cold-gear")), coldChecks(mere, buy("cold-gear")))
	}
}

func TestAHiredBoatIsPaidForEachDayAndGoesBack(t *testing.T) {
	x := open(t, mere)
	x.do(sim.Order{Do: sim.Hire, Item: "canoe", Days: 2}, goTo(10, sim.Boat))
	x.hasCoins("9998")
	x.play(game.TheEnd)
	x.expect(3, 200, "10.01")
	x.hasCoins("9997")
	x.play(game.NextDay)
	x.do(sim.Order{Do: sim.Hold})
	x.hasCoins("9997")
	x.tells("They hire a canoe for 2 days, and pay 2 coins.", "They keep the canoe for another day", "The canoe goes back to its owner.")
	x.refuses(sim.Order{Do: sim.Go, Legs: []sim.Leg{{By: sim.Boat, Vessel: "canoe", To: column(3)}}}, "no canoe here")
	x.reopen(0)
}

func TestAHireThatCannotBePaidEndsOnTheShore(t *testing.T) {
	x := open(t, mereWith("coins = 10000", "coins = 1.5"))
	x.do(sim.Order{Do: sim.Hire, Item: "canoe"}, goTo(10, sim.Boat))
	x.play(game.TheEnd)
	x.expect(3, 200, "10.01")
	x.hasCoins("0")
	x.tells("They pay 0.5 coins, which is short of a day's hire")
	x.play(game.NextDay)
	if x.Owns("canoe") {
		t.Error("they have the canoe still")
	}
}

func TestThePlayersPayFromThePurseThatTheyBelieveIn(t *testing.T) {
	x := open(t, mere)
	x.do(sim.Order{Do: sim.Happen, Event: &party.Event{Coins: unit.Whole(-100), Secret: true}}, buy("canoe"))
	x.hasCoins("9870")
	if x.View().Coins != unit.Whole(9970) {
		t.Errorf("they believe that they have %v", x.View().Coins)
	}
}

func TestPassageEndsAtItsPort(t *testing.T) {
	x := open(t, mereWith(`start = "03.01"`, `start = "10.01"`))
	offers := x.Passages()
	i := slices.IndexFunc(offers, func(o game.Offering) bool { return o.Order.Item == "cog" })
	if i >= 0 {
		t.Errorf("a cog to a lake shore with no port: %+v", offers[i])
	}
	x.do(sim.Order{Do: sim.Hire, Item: "cog", To: column(3)})
	x.hasCoins("9996") // 70 km at 10 an hour in a moderate wind is a day, for two at 2 coins
	x.play(game.TheEnd)
	x.expect(1, 420, "03.01")
	x.tells("They take passage on a cog for 4 coins.", "The cog goes back")
	if len(x.State().Craft) != 0 || x.toward(hexmap.West).Leg.By != sim.Foot || len(x.Passages()) == 0 {
		t.Errorf("ashore with %+v, and offered %+v", x.State().Craft, x.Passages())
	}
	x.reopen(0)
}

func TestTheEditorChangesWhatWasBoughtByOrders(t *testing.T) {
	x := open(t, mere)
	x.do(sim.Order{Do: sim.Buy, Item: "mule", Count: 2}, buy("canoe"), buy("raft"), buy("cold-gear"), sim.Order{Do: sim.Buy, Item: "supplies", Days: 3})
	x.do(sim.Order{Do: sim.Happen, Event: &party.Event{Who: "Mule 2", Damage: 5}})
	x.play(game.NextDay)
	x.correct(func(*party.Party) {})
	x.correct(func(p *party.Party) { p.Mounts[1].Name = "Bess" })
	x.correct(func(p *party.Party) { p.Mounts = p.Mounts[1:] })
	x.correct(func(p *party.Party) { p.Mounts[0].MV = 15 })
	x.correct(func(p *party.Party) { p.Vessels = p.Vessels[1:] })
	x.correct(func(p *party.Party) { p.Vessels[0].Name = "Log" })
	x.correct(func(p *party.Party) { p.ColdGear = false })
	x.correct(func(p *party.Party) { p.Supplies.FoodLb = unit.Whole(9) })
	x = x.reopen(0)
	p := x.Party()
	if len(p.Mounts) != 1 || p.Mounts[0].MV != 15 || *p.Mounts[0].HP == 16 || p.ColdGear || p.Supplies.FoodLb != unit.Whole(9) {
		t.Errorf("the party: %+v", p)
	}
	if !slices.Equal(x.Belongings(), []string{"1 mount", "Log"}) {
		t.Errorf("they have %q", x.Belongings())
	}
	p.Mounts[0].Name = "Ash"
	_, err := x.CheckParty(p)
	if err == nil {
		t.Error("a mount took a member's name")
	}
	x.correct(func(p *party.Party) { p.Mounts = append(p.Mounts, party.NewMount("Gift", 20)) })
	if len(x.doc.Party.Mounts) != 1 || len(x.Party().Mounts) != 2 {
		t.Errorf("listed %+v, of %+v", x.doc.Party.Mounts, x.Party().Mounts)
	}
}

func TestRemovingAVesselLeavesTheOthersAsTheyAre(t *testing.T) {
	for _, vessels := range []string{
		`{ kind = "raft", at = "10.01" }, { kind = "canoe" }`,
		`{ kind = "canoe", at = "10.01" }, { kind = "canoe" }`,
		`{ kind = "raft", at = "10.01" }, { kind = "canoe" }, { kind = "canoe", name = "Far", at = "10.01" }`,
	} {
		for _, inFile := range []bool{false, true} {
			x := open(t, mereWith("coins", "vessel = ["+vessels+"]\ncoins"))
			x.do(sim.Order{Do: sim.Go, Legs: []sim.Leg{{By: sim.Boat, Vessel: "canoe", To: column(5)}}})
			x.play(game.TheEnd)
			drop := func(p *party.Party) { p.Vessels = p.Vessels[1:] }
			if inFile {
				x.must(x.Change("an edit", func(s *sim.Setup) {
					s.Party = new(*s.Party)
					drop(s.Party)
				}))
			} else {
				x.correct(drop)
			}
			x.must(x.Sync())
			s := x.Outset()
			if len(s.Craft) != len(x.doc.Party.Vessels) || s.InUse().Owned != 1 || s.InUse().Name != "" {
				t.Errorf("%s, in the file %t: %+v", vessels, inFile, s.Craft)
			}
		}
	}
}

func TestAFileBuysAndItsLegsCountOnIt(t *testing.T) {
	doc, err := scenario.Parse("test.toml", []byte(mere+`
[rules.market]
mount.yak = { price = 20, mv = 9, fly = 9, riders = 2 }
mount.mule.price = 4
[[order]]
day = 1
do = "buy"
item = "yak"
name = "Shag"
[[order]]
day = 1
do = "buy"
item = "mule"
[[order]]
day = 1
do = "buy"
item = "canoe"
price = 1
[[order]]
day = 1
hour = 3
do = "buy"
item = "ox"
[[event]]
day = 1
hour = 1
who = "Mule 1"
damage = 1
[[leg]]
by = "air"
to = "02.01"
[[leg]]
by = "air"
to = "03.01"
[[leg]]
by = "boat"
to = "05.01"
leave = ["Shag"]
`))
	if err != nil {
		t.Fatal(err)
	}
	x := sit(t, doc)
	x.must(x.Engine().CheckPlan(x.Engine().Start()))
	x.Finish()
	x.hasCoins("9975")
	x.tells("They buy a yak (Shag) for 20 coins.", "There is no deal for the ox: there is no market here")
	if x.reopen(0).State().Position.At() != *column(5) || x.State().Party.Mounts[1].Sheet.Size != rules.Medium {
		t.Errorf("they end as %+v", x.State())
	}
}
