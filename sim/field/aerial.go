package field

import (
	"cmp"
	"fmt"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/rules"
)

// A flyer is one side of a fight in the air.
type flyer struct {
	rules.Manoeuvre
	speed int // its class, from 1
}

func speedClass(a *rules.Aerial, mv unit.Number) (class int) {
	for i, s := range a.Speeds {
		if mv.Floor() >= s.From {
			class = i
		}
	}
	return class + 1
}

func (f *form) manoeuvre(name, label string) rules.Manoeuvre {
	_, m := ranked(f, name, label, "average", f.rules.Field.Aerial.Manoeuvre,
		func(m rules.Manoeuvre) int64 { return int64(m.Class) }, "How tightly it turns")
	return m
}

func aerial(f *form) func(*work) {
	a := &f.rules.Field.Aerial
	task := f.choice("task", "Task", "Match two flyers, strike from a dive, hit something in the air, or come down hard", "fight", "dive", "collide", "crash")
	f.during("task", "fight", "collide")
	m := f.member()
	m.Fly = cmp.Or(m.Fly, 24)
	f.trait(&m.Fly, "fly", "Flying MV", 1, mostMV, "Movement value in the air")
	own := f.manoeuvre("class", "Manoeuvre class")
	f.during("task", "fight")
	foe := flyer{speed: speedClass(a, unit.Whole(f.whole("foe-fly", "Foe's flying MV", 24, 0, mostMV, "The other flyer's movement value")))}
	foe.Manoeuvre = f.manoeuvre("foe-class", "Foe's class")
	f.during("task", "fight", "collide", "crash")
	f.hitPoints()
	f.during("task", "dive")
	blow := f.dice("damage", "Damage", "d8", "The usual damage of the talon, claw, lance or spear")
	f.during("task", "crash")
	n := f.whole("dice", "Dice", a.Crash.Count, a.Crash.Count, a.CrashMost, "The GM's choice, by height, speed, ground and size")
	return func(w *work) {
		switch task {
		case "dive":
			blow.Count *= a.Dive
			w.words("Damage", "%v", blow)
			w.modifier("Attacks on a flyer straight above", a.Above)
			w.note("A dive from above counts as a charge. Only the dice are multiplied.")
			w.say("%d damage.", max(w.amount("damage", blow), 1))
		case "crash":
			w.hurtBy(dice.D(n, a.Crash.Sides))
		case "collide":
			t := fromInt(w.flyer(own).speed, "speed class").timesInt(a.Crash.Count, "dice").atMost(unit.Whole(a.CrashMost))
			w.hurtBy(dice.D(w.figure("Dice", t, "").Floor(), a.Crash.Sides))
		default:
			w.dogfight(w.flyer(own), foe)
		}
	}
}

// flyer shows how fast the subject flies now.
func (w *work) flyer(m rules.Manoeuvre) flyer {
	a, can := &w.rules.Field.Aerial, w.can()
	t := fromInt(w.member().Fly, "MV")
	t = t.times(can.Fly.Div(t.n), "afflictions")
	if can.Wounded && m.Rounds > 0 {
		t = t.times(w.rules.Air.Wounded, "wounded")
		w.note("At half its hit points or fewer it must land, and crashes if it cannot.")
	}
	class := speedClass(a, w.figure("Flying MV", t, ""))
	w.words("Speed class", "%s (%d)", a.Speeds[class-1].Title, class)
	return flyer{m, class}
}

func (w *work) dogfight(own, foe flyer) {
	a := &w.rules.Field.Aerial
	w.words("Foe's speed class", "%s (%d)", a.Speeds[foe.speed-1].Title, foe.speed)
	w.figure("Turns", fromInt(own.Turns, ""), "a round")
	least := own.Momentum.Mul(w.can().Fly)
	if least.Positive() {
		w.figure("Least speed", from(w.can().Fly, "MV").times(own.Momentum, ""), "MV")
		w.figure("A stall drops it", from(least, "least speed").times(a.Stall, ""), "m")
	} else {
		w.words("Least speed", "none: it hovers")
	}
	side := func(label, passes string, x, y flyer) int {
		t := fromInt(max(y.Class-x.Class, 0), "agility").plusInt(min(max(x.speed-y.speed, 0)/a.SpeedStep, a.SpeedMost), "speed")
		bonus := w.figure(label, t, "").Floor()
		if x.Rounds == 0 {
			w.words(passes, "as often as it can attack")
		} else {
			w.figure(passes, fromInt(x.Rounds, "by class").plusInt(y.speed-x.speed, "speed").atLeast(1), "rounds")
		}
		return bonus
	}
	mine, theirs := side("Initiative bonus", "From pass to pass", own, foe), side("Foe's initiative bonus", "Foe, from pass to pass", foe, own)
	die := w.rules.Field.Chase.Initiative
	w.chance("Wins the initiative", marginOver(margins(die), theirs-mine))
	mine += w.amount("initiative", die)
	theirs += w.record(w.throw("foe", "", die)).Total()
	if mine == theirs {
		w.say("A tie, at %d.", mine)
	} else {
		score := fmt.Sprintf(" the initiative, by %d to %d.", max(mine, theirs), min(mine, theirs))
		w.verdict(mine > theirs, "It wins"+score, "The foe wins"+score)
	}
}
