package game_test

import (
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/game"
	"hexcrawl/sim/plan"
)

func TestEditingALaterLegDoesNotRestartTheOneUnderWay(t *testing.T) {
	// Each takes two days of ten hours, and the walk after it 3 h 20 min for each hex.
	for name, c := range map[string]struct {
		first    sim.Leg
		from, to string
	}{
		"a rest":    {sim.Leg{RestDays: unit.Whole(2)}, "05.02", "05.03"},
		"a wait":    {sim.Leg{WaitHours: unit.Whole(48)}, "05.02", "05.03"},
		"a heading": {sim.Leg{Heading: hexmap.South, Hexes: 6}, "05.08", "05.09"},
	} {
		for company, others := range map[string]string{"alone": "", "among others": "[[band]]\nname = \"Hermit\"\nstart = \"01.14\"\nmv = 10\n"} {
			t.Run(name+" "+company, func(t *testing.T) {
				x := open(t, plain+fair+others)
				x.must(x.SetLegs("a plan", plan.Legs{c.first, {To: new(x.hex(c.from))}}))
				x.play(game.NextDay)
				x.until(2, 5)
				longer := x.Legs().Then(plan.Legs{{To: new(x.hex(c.to))}}, true)

				preview, err := plan.NewItinerary(x.Engine(), plan.Edited(x.Outset(), longer))
				x.must(err)
				last := preview.Days[len(preview.Days)-1].Number
				if last != 3 {
					t.Errorf("the preview ends on day %d; want 3", last)
				}

				x.must(x.SetLegs("a waypoint", longer))
				x.until(3, 7)
				if x.State().Position != sim.Centre(x.hex(c.to)) || len(x.Legs()) > 0 {
					t.Errorf("seven hours into day 3 they are at %v, with %d legs to go", x.State().Position, len(x.Legs()))
				}
			})
		}
	}
}
