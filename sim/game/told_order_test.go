package game_test

import (
	"slices"
	"testing"

	"hexcrawl/sim/event"
	"hexcrawl/sim/game"
	"hexcrawl/sim/knowledge"
	"hexcrawl/sim/party"
)

func TestWhatIsMetIsToldBeforeTheFightAndTheWalkOn(t *testing.T) {
	x := open(t, strip+"[[leg]]\nto = '09.01'\n[[encounters.table]]\nname = 'Road'\nwhen = 'day'\nentries = [{text = 'wolves'}]\n"+
		"[[roll]]\nday = 1\nfor = 'encounter'\nvalue = 1\n[[roll]]\nday = 1\nfor = 'encounter-hour'\nvalue = 5\n")
	x.play(game.Something)
	if len(x.Happening(event.Encounter)) == 0 {
		t.Fatalf("nothing is met at %v", x.Now())
	}
	x.say("Wolves.", false)
	x.happen(party.Event{Who: "Ash", Damage: 3})
	x.until(1, 9)

	want := []event.Kind{event.Moved, event.Encounter, knowledge.Remarked, event.Hurt, event.Moved}
	var gms, theirs []event.Kind
	settings := x.Settings()
	for _, l := range settings.Lines(x.doc.Map, 1, x.Day().Events, x.Now().Time) {
		if slices.Contains(want, l.Kind) {
			gms = append(gms, l.Kind)
		}
	}
	for _, l := range x.View().Journal[0].Lines {
		if slices.Contains(want, l.Kind) {
			theirs = append(theirs, l.Kind)
		}
	}
	if !slices.Equal(gms, want) || !slices.Equal(theirs, slices.Delete(want, 1, 2)) {
		t.Errorf("the GM reads %v, and the players %v", gms, theirs)
	}
}
