package game_test

import (
	"fmt"
	"testing"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/plan"
)

// coldTrail has riders in hand who fail to find the party's trail on days 3, 4 and 5.
func coldTrail(t *testing.T, day int) *table {
	text := strip + "[[leg]]\nto = '09.01'\n[[band]]\nname = 'Riders'\nstart = '01.01'\nmv = 10\nfirst_day = 3\n" +
		"leg = [{pursue = 'The Company', by_trail = true}]\n"
	for failed := 3; failed <= 5; failed++ {
		text += fmt.Sprintf("[[roll]]\nband = 'Riders'\nday = %d\nfor = 'track'\nvalue = 1\n", failed)
	}
	x := open(t, text)
	x.until(day, 0)
	x.Pick(x.band("Riders"))
	return x
}

func TestEditingAPursuitKeepsItsDaysWithoutTheTrail(t *testing.T) {
	for name, edit := range map[string]func(plan.Legs) plan.Legs{
		"a later leg": func(legs plan.Legs) plan.Legs { return append(legs, sim.Leg{RestDays: unit.Whole(5)}) },
		"its hours": func(legs plan.Legs) plan.Legs {
			legs[0].Hours = new(unit.Whole(9))
			return legs
		},
	} {
		x := coldTrail(t, 4)
		x.until(4, 6)
		x.must(x.SetLegs("an edit", edit(x.Legs())))
		x.until(5, 1)
		if x.StateOf(x.band("Riders")).Pursuing() {
			t.Errorf("after an edit of %s, a third failure does not end the pursuit", name)
		}
	}
}

func TestAnOrderAtDawnCountsEveryBandsDiceInItsPlan(t *testing.T) {
	x := coldTrail(t, 3)
	x.Pick(x.band("The Company"))
	x.must(x.SetLegs("an edit", plan.Legs{to(8)}))
	x.Pick(x.band("Riders"))
	failed := x.Outset().Progress.Chase.Failed
	if failed != 1 {
		t.Errorf("their own plan begins with %d failures, and the party's odds with 1", failed)
	}
}

func TestAPreviewKeepsTheDaysWithoutTheTrail(t *testing.T) {
	x := coldTrail(t, 4)
	x.until(4, 6)
	legs := x.Legs()
	legs[0].Hours = new(unit.Whole(9))
	failed := plan.Edited(x.Outset(), legs).Progress.Chase.Failed
	if failed != 2 {
		t.Errorf("after failing on days 3 and 4, the preview counts %d failures", failed)
	}
}
