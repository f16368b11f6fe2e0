package game_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/game"
	"hexcrawl/sim/plan"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/world"
)

func (x *table) expectLegs(want string) {
	x.t.Helper()
	x.must(x.Sync())
	var legs []string
	for _, l := range x.Legs() {
		if l.Stays() {
			legs = append(legs, "rest")
		} else {
			legs = append(legs, strings.Trim(fmt.Sprint(plan.Points(l)), "[]"))
		}
	}
	got := strings.Join(legs, ", ")
	if got != want {
		x.t.Fatalf("the legs are %q; want %q", got, want)
	}
}

func (x *table) setLegs(legs plan.Legs, want string) {
	x.t.Helper()
	x.must(x.SetLegs("an edit", legs))
	x.expectLegs(want)
}

func TestEditingLegs(t *testing.T) {
	for name, begin := range map[string]func(*table){
		"before the journey": func(*table) {},
		"at a dawn":          func(x *table) { x.play(game.NextDay) },
		"in mid-day":         func(x *table) { x.play(game.NextHex) },
		"under orders": func(x *table) {
			x.play(game.NextHex)
			x.must(x.Give("a goal", sim.Order{Do: sim.Go, Legs: []sim.Leg{x.NextLeg(new(x.hex("05.13")))}}))
		},
	} {
		t.Run(name, func(t *testing.T) {
			x := open(t, plain+fair)
			begin(x)
			next, extends := x.Legs().Next(x.LastWay(), false)
			found, err := plan.BestAfter(t.Context(), x.Engine(), x.Outset(), 1, plan.Query{To: x.hex("02.13"), Leg: next})
			if err != nil || !extends {
				t.Fatal(err, extends)
			}
			x.setLegs(x.Legs().Then(found, true), "05.13 02.13")
			x.setLegs(x.Legs().Bend(plan.Grip{}, x.hex("07.08")), "07.08 05.13 02.13")
			x.setLegs(x.Legs().Bend(plan.Grip{Handle: true}, x.hex("07.09")), "07.09 05.13 02.13")
			x.setLegs(x.Legs().Split(plan.Grip{Point: 1}, x.hex("06.11")).Rest(1), "07.09 06.11, rest, 05.13 02.13")
			x.setLegs(x.Legs().Swap(0, 2), "05.13 02.13, rest, 07.09 06.11")
			x.setLegs(x.Legs().RemovePoint(plan.Grip{Leg: 2, Point: 1}), "05.13 02.13, rest, 07.09")
			x.setLegs(x.Legs().RemovePoint(plan.Grip{Leg: 2}), "05.13 02.13, rest")
			x.setLegs(nil, "")
			x.history.Undo()
			x.expectLegs("05.13 02.13, rest")
			x.play(game.TheEnd)
			if x.State().Position.At() != x.hex("02.13") {
				t.Errorf("they end at %v", x.State().Position.At())
			}
		})
	}
}

func TestARestThatWasOrderedCanBeDeletedFromThePlan(t *testing.T) {
	x := open(t, plain+fair)
	x.play(game.NextHex)
	x.must(x.Give("a rest", sim.Order{Do: sim.Detour, Legs: plan.Legs{}.Rest(0)}))
	x.expectLegs("rest, 05.13")
	x.setLegs(x.Legs().Replace(0), "05.13")
	x.play(game.NextHex)
	x.expect(1, 400, "05.03")
}

func TestEditingLegsInThePastIsOneStep(t *testing.T) {
	x := open(t, plain+fair)
	x.play(game.NextDay, game.NextDay, game.NextHex)
	x.Seek(world.Moment{Day: 1})
	if x.LaterDays() != 2 || !x.Wipes(1) || !x.Wipes(2) || x.Wipes(3) {
		t.Errorf("%d later days", x.LaterDays())
	}
	x.setLegs(x.Legs().Rest(0), "rest, 05.13")
	if x.LaterDays() != 0 {
		t.Error("the later days are kept")
	}
	x.history.Undo()
	x.expectLegs("05.13")
	if x.LaterDays() != 2 {
		t.Error("the later days are not back")
	}
}

func TestTheKeptPlanIsSaved(t *testing.T) {
	x := open(t, plain+fair)
	x.Keep("keep the plan", x.Legs())
	x.setLegs(x.Legs().Bend(plan.Grip{}, x.hex("07.08")), "07.08 05.13")
	data, err := x.doc.Marshal()
	x.must(err)
	x = open(t, string(data))
	x.must(x.SwapKept())
	x.expectLegs("05.13")
	x.must(x.SwapKept())
	x.expectLegs("07.08 05.13")
}

func TestSwitchingALegsMode(t *testing.T) {
	x := open(t, plain+fair)
	walk := sim.Leg{To: new(x.hex("05.13")), Pace: "forced", Forage: true, Climb: true, Night: true, Hours: new(unit.One)}
	boat := x.Switched(walk, sim.Boat)
	if !reflect.DeepEqual(boat, sim.Leg{By: sim.Boat, To: walk.To, Vessel: "canoe", Night: true}) {
		t.Errorf("by boat it is %+v", boat)
	}
	if !x.Switched(walk, sim.Mount).Forage || !reflect.DeepEqual(x.Switched(walk, sim.Foot), walk) {
		t.Error("orders that carry over are lost")
	}
	x = open(t, plain+fair+"[[party.vessel]]\nkind = \"barge\"\n")
	if x.Switched(walk, sim.Boat).Vessel != "barge" {
		t.Error("they hire a boat, and have one")
	}
}

func TestWhatIsOffered(t *testing.T) {
	x := open(t, plain+fair)
	pushes := func(p rules.PaceID) bool { return p == "pushed" || p == "driven" }
	o := x.Offer()
	if !o.Bound || o.Lost || o.AtSea || !slices.Contains(o.Paces, "forced") || slices.ContainsFunc(o.Paces, pushes) {
		t.Errorf("a walker is offered %+v", o)
	}
	x.must(x.Give("a pace", sim.Order{Do: sim.SetPace, Pace: "forced"}, sim.Order{Do: sim.DeclareLost}))
	if !x.Offer().Lost || x.Offer().Pace != "forced" || x.NextLeg(nil).Pace != "forced" {
		t.Errorf("lost on a forced march, they are offered %+v", x.Offer())
	}
	x.must(x.Give("a halt", sim.Order{Do: sim.Go}))
	if x.Offer().Bound || x.Offer().Paces != nil {
		t.Errorf("with no plan they are offered %+v", x.Offer())
	}
	x = open(t, strings.Replace(company, "[[leg]]", "[[leg]]\nby = \"mount\"", 1))
	if !slices.ContainsFunc(x.Offer().Paces, pushes) || x.LastWay().By != sim.Mount {
		t.Errorf("riders are offered %+v", x.Offer())
	}
}

func TestCroppingAwayALegThatIsDoneSkipsNoOther(t *testing.T) {
	x := open(t, strings.Replace(plain, "[[leg]]", "[[leg]]\nto = \"05.02\"\n[[leg]]", 1)+fair)
	x.play(game.NextDay, game.NextHex)
	x.must(x.history.Edit(x.doc.Map, "crop", func(c *edit.Change) error { return c.Resize(edit.Margins{Top: -2}, hexmap.Void) }))
	if x.Sync() == nil {
		t.Fatal("the start is off the map, and the game goes on")
	}
	x.must(x.Change("mend", x.KeepToMap))
	x.expectLegs("05.13")
	x.play(game.NextHex)
	x.expect(2, 400, "05.06")
}
