package game_test

import (
	"strings"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/game"
)

// A walker of MV 12 makes 3.6 km an hour on grass, and a canoe 3.
const shore = `
open_ended = true
[map]
layout = "pointy"
terrain = "fl gr la la gr"
[party]
start = "02.01"
vessel = [{ kind = "canoe" }]
member = [{ name = "Ash", mv = 12 }]
` + fair

// toward returns the step that leads on a bearing.
func (x *table) toward(b hexmap.Bearing) (found sim.NextStep) {
	for _, step := range x.Steps(sim.Leg{}) {
		if step.Leg.Heading == b {
			found = step
		}
	}
	return found
}

func TestEachArrowHasItsWayAndItsTime(t *testing.T) {
	x := open(t, shore)
	west, east, off := x.toward(hexmap.West), x.toward(hexmap.East), x.toward(hexmap.NorthEast)
	if west.Leg.Mode() != sim.Foot || west.Time.String() != "4 h 10 min" { // 5 km at 1 point and 5 at 2
		t.Errorf("into the forest: %+v", west)
	}
	if east.Leg.By != sim.Boat || east.Time.String() != "3 h 20 min" {
		t.Errorf("on to the lake: %+v", east)
	}
	if off.Refusal == nil {
		t.Errorf("off the map: %+v", off)
	}
}

func TestFlyersGoOnUntilTheyAreOverLand(t *testing.T) {
	x := open(t, strings.Replace(shore, "mv = 12", "mv = 12, fly = 12", 1))
	for _, step := range x.Steps(sim.Leg{By: sim.Air}) {
		if step.Leg.Heading == hexmap.East && (step.Leg.Hexes != 3 || step.Time.String() != "8 h 20 min") {
			t.Errorf("across two hexes of lake: %+v", step)
		}
	}
}

func TestPlayStopsWheneverThereIsNothingToDo(t *testing.T) {
	x := open(t, shore)
	x.must(x.Explore("a step", x.toward(hexmap.West).Leg))
	if x.Idle() {
		t.Error("they are idle with a hex to walk")
	}
	x.play(game.TheEnd)
	x.expect(1, 250, "01.01")
	x.must(x.Explore("a wait", sim.Leg{WaitHours: unit.Whole(12)}))
	x.play(game.TheEnd)
	x.expect(1, 250+720, "01.01")
	x = x.reopen(0)
	x.play(game.TheEnd)
	x.expect(2, 0, "01.01")
	if !x.Idle() || x.Over() || len(x.Happening(event.Idle)) != 1 {
		t.Errorf("at the next dawn the journey is %v", x.Outcome())
	}
}

func TestPlayStopsAtAKeyedSite(t *testing.T) {
	x := open(t, "open_ended = true\n"+plain+fair+"[[map.hex]]\nat = '05.03'\nname = 'Old Mill'\n")
	x.play(game.TheEnd)
	x.expect(1, 400, "05.03")
}

func TestATripThatHasEndedCanGoOnExploring(t *testing.T) {
	x := open(t, plain+fair)
	x.play(game.TheEnd, game.TheEnd)
	x.must(x.Explore("a step", x.toward(hexmap.South).Leg))
	x.play(game.TheEnd)
	x.expect(5, 200, "05.14")
	if !x.doc.OpenEnded || !x.Idle() {
		t.Error("the game did not become open-ended")
	}
}

func TestStepsKeepThePaceChosenForThem(t *testing.T) {
	const plain = "open_ended = true\nmap = {layout = 'pointy', hex_miles = 6, terrain = 'gr gr gr'}\n" +
		"party = {start = '01.01', member = [{name = 'Ash', mv = 12}]}\nweather.default = 'fair'\nrules.lost = false\nrules.pack = "
	x := open(t, plain+"'5e'")
	x.SetStepPace("slow")
	for range 2 {
		east := x.toward(hexmap.East)
		if east.Time.String() != "2 h 40 min" { // a third of the 18 miles in 8 hours
			t.Fatalf("east at a slow pace: %+v", east)
		}
		err := x.Explore("a step", east.Legs...)
		if err != nil {
			t.Fatal(err)
		}
		x.Skip(game.TheEnd)
	}
	paces := open(t, plain+"'bx'").StepPaces()
	if paces != nil {
		t.Errorf("B/X offers %v for steps", paces)
	}
}

func TestPlayStopsForALoadTooHeavyToMove(t *testing.T) {
	x := open(t, strings.Replace(shore, "mv = 12", "mv = 12, load_lb = 151", 1))
	x.must(x.Explore("going", x.toward(hexmap.West).Legs...))
	x.Skip(game.TheEnd)
	if x.Now().Day > 2 {
		t.Errorf("play went on to %+v, where the GM could have dropped something at the next dawn", x.Now())
	}
}
