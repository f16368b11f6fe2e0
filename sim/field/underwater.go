package field

import (
	"hexcrawl/hexmap/names"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/internal/care"
)

func breath(f *form) func(*work) {
	f.con()
	f.armour()
	wanted := f.whole("rounds", "Rounds needed", 0, 0, 100, "How long the breath must last")
	exerted := f.flag("exertion", "Exertion", false, "Fighting, rough water, or moving at over half speed")
	unready := f.flag("unprepared", "No gulp of air", false, "There was no time to breathe in")
	return func(w *work) {
		free := w.worked("Without a check", "rounds", func(s *event.Sum) { w.body().Breath(exerted, unready, s) }).Floor()
		w.worked("One round more needs", "or less on d20", func(s *event.Sum) { w.body().BreathTarget(free+1, free, s) })
		if wanted == 0 {
			wanted = free + 1
		}
		p := certain()
		for nth := free + 1; nth <= wanted; nth++ {
			c := under("breath", dice.D20, w.body().BreathTarget(nth, free, nil))
			p = both(p, w.personal(c).chance())
		}
		held := 0
		w.play(func(_ *care.Care, b care.Body) { held = b.HoldBreath(wanted, free) })
		w.takes(event.Clock(held) * round)
		w.chance("It lasts "+names.Count(wanted, "round"), p)
		w.verdict(held == wanted, "The breath holds for "+names.Count(wanted, "round")+".", "They must breathe after "+names.Count(held, "round")+".")
	}
}

func dive(f *form) func(*work) {
	water := &f.rules.Field.Water
	depth := f.decimal("depth", "Depth, m", 12, 10_000, "How far down they go, or how deep the water is")
	height := f.decimal("height", "From a height, m", 0, 1000, "How far above the water they jump from")
	running := f.flag("running", "Running start", false, "They take a run at it")
	limp := f.flag("unconscious", "Unconscious or dead", false, "The body floats up by itself")
	return func(w *work) {
		t := from(water.Descend, "swimming").plus(water.JumpDepth.Times(height.Div(water.JumpStep).Floor()), "height")
		if running {
			t = t.plus(water.Running, "running start")
		}
		first := w.figure("Down in the first round", t.atMost(water.Descend.Add(water.JumpMost)), "m")
		if first.Less(depth) {
			w.figure("To go down", from(depth, "m").plus(first.Times(-1), "at first").over(water.Descend, "m a round").plusInt(1, "the first round"), "rounds")
		} else {
			w.timeTo("To go down", depth, first)
		}
		if limp {
			w.timeTo("To float up", depth, water.Float)
		} else {
			w.timeTo("To come up", depth, water.Rise)
		}
		if height.Positive() {
			needed := w.figure("Water needed", from(height, "m high").over(water.JumpStep, "").times(water.JumpWater, "m"), "m")
			w.verdict(!depth.Less(needed), "The water is deep enough.", "The water is too shallow: treat the dive as a fall.")
		}
	}
}
