package game_test

import (
	"strings"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/game"
	"hexcrawl/sim/knowledge"
	"hexcrawl/sim/party"
	"hexcrawl/sim/scenario"
)

func (x *table) explore(l sim.Leg) {
	x.t.Helper()
	x.must(x.Explore("exploring", l))
	for !x.Idle() {
		x.play(game.TheEnd)
	}
}

func (x *table) say(text string, secret bool) {
	x.SetPlayers("a line", func(p *knowledge.Settings) {
		p.Remarks = append(p.Remarks, knowledge.Remark{Moment: x.Now(), Text: text, Secret: secret})
	})
}

func (x *table) recap(evening int) string {
	x.t.Helper()
	r, err := x.Recap(evening)
	x.must(err)
	return r.Markdown() + written(x.t.(*testing.T), r.View)
}

var stepSouth = sim.Leg{Heading: hexmap.South, Hexes: 1}

// anEvening ends with the finding of a barrow, a hex south.
func anEvening(t *testing.T) *table {
	x := sit(t, onAPlain(t, 30, "max_hp = 20\n"+barrowAt("15.16", "15.18")+findsAll+neverLost))
	x.explore(stepSouth)
	x.explore(sim.Leg{Search: true, Hours: new(unit.Whole(2))})
	x.say("They *dare* not go in.", false)
	x.say("The wight wakes.", true)
	return x
}

func TestARecapStaysAsItsEveningEnded(t *testing.T) {
	x := anEvening(t)
	first := x.recap(1)
	for _, want := range []string{`They \*dare\* not go in.`, "## Places found\n\n- Barrow, a ruin at 15.16. A green mound.\n", "they are at Barrow.", "Ash: 20 of 20 hp."} {
		if !strings.Contains(first, want) || strings.Contains(first, "wight") {
			t.Fatalf("the recap should have %q, and no secret:\n%s", want, first)
		}
	}
	x.must(x.BeginEvening())
	x.say("A hand reaches out.", false)
	x.must(x.Give("a fight", sim.Order{Do: sim.Happen, Event: &party.Event{Who: "Ash", Damage: 3}}))
	x.explore(stepSouth)

	file, err := x.doc.Marshal()
	x.must(err)
	saved, err := scenario.Parse("save.toml", file)
	x.must(err)
	for _, y := range []*table{x, sit(t, saved)} {
		again := y.recap(1)
		if again != first {
			t.Errorf("the recap was\n%s\nand is now\n%s", first, again)
		}
		r, err := y.Recap(2)
		y.must(err)
		second := r.Markdown()
		if strings.Contains(second, "dare") || strings.Contains(second, "Places found") || !strings.Contains(second, "A hand") ||
			!strings.Contains(second, "Ash takes 3 damage") || !strings.Contains(second, "Ash: 17 of 20 hp") {
			t.Errorf("the second recap is\n%s", second)
		}
		stretches := r.View.Track.Stretches
		if len(stretches) != 2 || stretches[0].Evening != 0 || stretches[1].Evening != 1 {
			t.Errorf("the track is %+v", stretches)
		}
		for _, journal := range []string{y.Markdown(false), y.View().Markdown()} {
			before, after, _ := strings.Cut(journal, "Evening 2 of play begins.")
			if !strings.Contains(before, "dare") || !strings.Contains(after, "A hand") || !strings.Contains(after, "Ash takes") {
				t.Errorf("the mark is misplaced in\n%s", journal)
			}
		}
	}
}

func TestAnEveningsMark(t *testing.T) {
	x := anEvening(t)
	want := func(evenings int, after string) {
		t.Helper()
		x.must(x.Sync())
		if x.Evenings() != evenings {
			t.Errorf("after %s there are %d evenings, want %d", after, x.Evenings(), evenings)
		}
	}
	x.must(x.BeginEvening())
	if x.BeginEvening() == nil {
		t.Error("two evenings began at one moment")
	}
	want(2, "a mark")
	x.history.Undo()
	want(1, "undoing it")
	x.history.Redo()
	want(2, "redoing it")
	x.RemoveEvening(x.Now())
	want(1, "removing it")

	x.explore(sim.Leg{WaitHours: unit.Whole(24)})
	x.must(x.BeginEvening())
	x.BackTo(2)
	want(2, "going back to the dawn before it")
	x.BackTo(1)
	want(1, "starting again")
	_, err := x.Recap(2)
	if err == nil || x.BeginEvening() == nil {
		t.Error("a game that has not begun has a second evening")
	}
}
