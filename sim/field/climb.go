package field

import (
	"slices"

	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/internal/care"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

var footings = []string{"dry", "slightly-slippery", "slippery"}

// A route is what is being climbed.
type route struct {
	surface   rules.ID
	footing   care.Footing
	modifiers []rules.ID
	height    unit.Number
}

func (f *form) route(rappels bool) (r route) {
	f.during("task", "climb", "rappel")
	r.height = f.decimal("height", "Height, m", 10, mostMetres, "How far there is to go")
	f.during("task", "climb", "grip", "catch")
	var surface rules.Surface
	r.surface, surface = row(f, "surface", "Surface", f.rules.Climb.CliffSurface, f.rules.Climb.Surface, "What is climbed")
	if rappels {
		surface.Modifier = ""
	}
	f.always()
	today := footings[care.FootingIn(f.rules, f.scene.State.Weather)]
	footing := oneOf(f, "footing", "Footing", today, footings, "Wet or crumbling is slightly slippery; ice or slime is slippery")
	r.footing = care.Footing(slices.Index(footings, footing))
	for _, m := range []struct {
		id          rules.ID
		label, help string
	}{
		{"handholds", "Good handholds", "Branches or ledges"},
		{"rope", "Anchored rope", "A rope is tied at the top"},
		{"sloping", "Slopes inward", "The face leans away"},
	} {
		if f.flag(string(m.id), m.label, m.id == surface.Modifier, m.help) {
			r.modifiers = append(r.modifiers, m.id)
		}
	}
	return r
}

func climb(f *form) func(*work) {
	task := f.choice("task", "Task", "Climb, keep a grip when hurt, catch a roped companion, or go down a rope", "climb", "grip", "catch", "rappel")
	r, m := f.route(task == "rappel"), f.member()
	f.during("task", "climb")
	tools := f.flag("tools", "Ropes and pitons", f.who == "" || f.company.ClimbingGear, "They have climbing gear")
	f.during("task", "rappel")
	held := f.flag("held", "Held below", false, "Someone holds the foot of the rope")
	f.during("task", "catch")
	fallers := f.whole("fallers", "Already falling", 1, 1, 20, "How many on the rope have come off")
	line := f.whole("line", "Still on the rope", 1, 1, 20, "How many could stop the fall, one after another")
	f.always()
	f.mv()
	f.hitPoints()
	f.armour()
	f.ancestry()
	f.trait(&m.Encumbrance, "encumbrance", "Encumbrance", 0, 10, "Steps below their base speed")
	f.trait(&m.ClimbWalls, "climb-walls", "Climb Walls, %", 0, 200, "A thief's skill; 0 for anyone else")
	f.when(m.ClimbWalls > 0, "climb-walls")
	f.con()
	return func(w *work) {
		sum := &event.Sum{}
		w.body().ClimbChance(r.footing, r.modifiers, sum)
		t := tally{sum, sum.Result}
		switch task {
		case "grip":
			w.try("Holds on", w.climbs(t), "They keep their grip.",
				"They lose their grip: roped, that costs a round; unroped, they fall.")
		case "catch":
			w.catch(t, fallers, line)
		case "rappel":
			w.rappel(t, r, held)
		default:
			w.ascend(t, r, tools)
		}
	}
}

func (w *work) climbs(chance tally) check { return w.personal(w.orLess("climb", dice.D100, chance)) }

func (w *work) ascend(chance tally, r route, tools bool) {
	speed := w.worked("Speed", "m a round", func(s *event.Sum) { w.body().ClimbSpeed(r.surface, r.footing, s) })
	w.timeTo("Time", r.height, speed)
	const label = "Finds a way"
	switch {
	case !speed.Positive() || w.can().Carried:
		w.chance(label, never())
		w.say("It cannot be climbed by ordinary means.")
	case !w.body().Equipped(r.surface, tools):
		w.chance(label, never())
		w.say("Only a thief could climb it without ropes and pitons.")
	case !unit.Whole(w.rules.Climb.FreeMetres).Less(r.height):
		w.chance(label, certain())
		w.say("So short a climb needs no check.")
		w.takesToGo(r.height, speed)
	default:
		found := w.try(label, w.climbs(chance), "They find a way, and need not roll again unless things get worse.",
			"They find no way. They can try again if things improve, or a kilometre farther on.")
		w.note("Nothing two-handed can be used without a firm footing.")
		if found {
			w.takesToGo(r.height, speed)
		}
	}
}

func (w *work) rappel(chance tally, r route, held bool) {
	rope := &w.rules.Field.Rope
	speed := w.figure("Speed", w.pace().times(rope.Rappel, "rappel"), "m a round")
	w.timeTo("Time", r.height, speed)
	if held {
		chance = chance.plusInt(rope.Held, "held below")
	} else {
		chance = chance.plusInt(rope.Free, "free rappel")
	}
	if w.try("Gets down", w.climbs(chance), "They get down.", "They cannot get down here.") {
		w.takesToGo(r.height, speed)
	}
}

// catch has each on a rope try in turn to stop a fall, all with the subject's chance.
func (w *work) catch(chance tally, fallers, line int) {
	each := w.rules.Field.Rope.EachFaller
	first := w.climbs(chance.plusInt(each*(fallers-1), "more falling"))
	lost, stopped := certain(), false
	for i := range line {
		c := first
		c.target += each * i
		lost = both(lost, not(c.chance()))
		if !stopped {
			stopped = w.verdict(w.passes(c), "The fall is stopped, with "+unit.Whole(fallers+i).String()+" hanging.", "Another is pulled off.")
		}
	}
	w.chance("The fall is stopped", not(lost))
	if !stopped {
		w.say("The whole rope falls.")
	}
}

func fall(f *form) func(*work) {
	rope := &f.rules.Field.Rope
	height := f.decimal("height", "Height, m", 9, mostMetres, "How far above the ground").Floor()
	soft := f.whole("soft", "Dice off for landing", 0, 0, 100, "Dice that the GM takes off for water, mud or leaves")
	slack := f.whole("rope", "Rope, m", 0, 0, mostMetres, "The length of rope that will stop the fall; 0 for none")
	pitons := f.whole("pitons", "Pitons", 0, 0, 10, "How many have been placed")
	f.when(pitons > 0, "pitons")
	last := f.whole("above", "Above the last, m", 3, 0, 1000, "The distance to the last piton")
	apart := f.whole("apart", "Between them, m", 3, 1, 1000, "The distance from one piton to the next")
	f.always()
	f.hitPoints()
	if slack > 0 {
		height = min(height, slack)
	}
	// drop is the fall when so many pitons have come loose.
	drop := func(loose int) party.Event {
		table, metres := &f.rules.Wounds, height
		if loose < pitons {
			metres = min(metres, rope.PitonFall*(last+loose*apart))
		}
		return party.Event{FallMetres: max(table.Fall(metres).Count-soft, 0) * table.FallMetres}
	}
	pulls := func(comesLoose func(check) bool) (loose int) {
		for loose < pitons && comesLoose(under("piton", dice.D100, rope.PitonLoose)) {
			loose++
		}
		return loose
	}
	return func(w *work) {
		if pitons > 0 {
			w.figure("If the last piton holds", fromInt(last, "m").timesInt(rope.PitonFall, "").atMost(unit.Whole(height)), "m")
			w.chance("A piton comes loose", under("piton", dice.D100, rope.PitonLoose).chance())
		} else {
			w.figure("Falls", fromInt(height, ""), "m")
		}
		w.words("Damage", "%v", w.rules.Wounds.Fall(drop(0).FallMetres))
		w.outlook(func(c *care.Care, b care.Body) {
			happening(drop(pulls(func(k check) bool { return rolled(c, k) })))(c, b)
		})
		loose := pulls(w.passes)
		if loose > 0 {
			w.say("The fall pulls out %s.", names.Count(loose, "piton"))
		}
		e := drop(loose)
		if e.FallMetres > 0 {
			w.befall(e)
		} else {
			w.say("They are not hurt.")
		}
	}
}
