package field

import (
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
)

func door(f *form) func(*work) {
	task := f.choice("task", "Task", "Force a door, search for one, pass one by, or look for its catch", "force", "search", "pass", "mechanism")
	kind := f.choice("door", "Door", "A secret door looks like something else; a concealed one is only covered", "stuck", "secret", "concealed")
	f.during("task", "force")
	force := forceDoor(f, kind == "secret")
	f.during("task", "search", "pass", "mechanism")
	id, senses := f.ancestry()
	f.during("task", "search")
	wall := f.decimal("wall", "Wall, m", 6, mostMetres, "The length of wall to search")
	if task == "force" {
		return force
	}
	return func(w *work) {
		d := &w.rules.Field.Door
		finding := d.Rest
		if senses.Keen {
			finding = d.Keen
		}
		t := fromInt(finding.Secret, id.Title()+", secret door")
		if kind == "concealed" {
			t = fromInt(finding.Concealed, id.Title()+", concealed door")
		}
		switch task {
		case "pass":
			t = fromInt(finding.Passing, id.Title()+", in passing")
			w.note("For one who passes within %d m at a cautious walk.", d.Passing)
		case "mechanism":
			t = t.plusInt(d.Known, "door known")
			w.note("Roll only if the way to open it is not plain.")
		default:
			minutes := w.figure("Time", from(wall, "m").over(d.Wall, "m a turn").up().timesInt(roundsInTurn, "minutes"), "minutes")
			w.takes(event.Clock(minutes.Ceil()) * round)
		}
		w.try("Finds it", w.orLess("door", dice.D6, t), "They find it.", "They find nothing.")
	}
}

func forceDoor(f *form, secret bool) func(*work) {
	d := &f.rules.Field.Door
	f.str()
	rating := f.whole("rating", "Force rating", d.Strength.Times(f.can().Str).Floor(), 0, 500, "The Force Doors rating; from Strength if left out")
	helper := f.whole("helper", "Helper's rating", 0, 0, 500, "The rating of a second character")
	failures := f.whole("failures", "Failed tries", 0, 0, 100, "Each makes the next harder")
	running := f.flag("running", "Running start", false, "Two who take a run add their whole ratings")
	return func(w *work) {
		t := fromInt(rating, "rating").plusInt(helper, "helper")
		if helper > 0 && !running {
			t = fromInt((rating+1)/2, "half the rating").plusInt((helper+1)/2, "half the helper's")
		}
		if secret {
			t = t.times(d.Secret, "secret door").down()
		}
		t = t.plus(unit.Whole(failures*d.Failure), "failed tries")
		w.try("It gives", w.personal(w.orLess("door", d.Die, t)), "The door is broken, or off its hinges.",
			"The door holds, and the next try is at "+signed(d.Failure)+".")
		w.note("An ordinary door needs no roll. Forcing one is loud: in a dungeon, check for an encounter at once.")
	}
}
