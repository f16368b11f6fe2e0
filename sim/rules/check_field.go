package rules

import (
	"cmp"

	"hexcrawl/sim/dice"
	"hexcrawl/sim/fault"
)

func (f *Field) check() error {
	return cmp.Or(
		each("pace", f.Pace, func(g Gait) error { return positive("metres", g.Metres) }),
		smallDice("chase.initiative", f.Chase.Initiative),
		each("chase.metres", f.Chase.Metres, func(m int) error { return fault.Range("metres", m, 1, 1000) }),
		fault.At("water", f.Water.check()), fault.At("aerial", f.Aerial.check()),
		fault.Range("rope.piton_fall", f.Rope.PitonFall, 1, 10), fault.Range("rope.piton_loose", f.Rope.PitonLoose, 0, 100),
		positive("rope.rappel", f.Rope.Rappel), factor("dark.larger", f.Dark.Larger), factor("dark.smaller", f.Dark.Smaller),
		each("light", f.Light, func(l Light) error {
			return cmp.Or(positive("radius", l.Radius), notNegative("width", l.Width), fault.Range("minutes", l.Minutes, 0, 100_000))
		}),
		each("ancestry", f.Ancestry, func(a Ancestry) error { return fault.Range("hearing", a.Hearing, 0, 100) }),
		smallDice("door.die", f.Door.Die), factor("door.strength", f.Door.Strength), factor("door.secret", f.Door.Secret),
		positive("door.wall", f.Door.Wall), fault.Range("unseen.will", f.Unseen.Will, 1, 30))
}

// smallDice keeps the dice whose every outcome is counted quick to count.
func smallDice(key string, e dice.Expr) error {
	_, high := e.Faces()
	if e.Count < 1 || high > 100 || e != dice.D(e.Count, e.Sides) {
		return fault.New(key, "%q cannot be used here: give plain dice that come to 100 at most, such as \"2d6\"", e)
	}
	return nil
}

func (w *Underwater) check() error {
	return cmp.Or(factor("burst", w.Burst), fault.Range("breath_con", w.BreathCon, 1, MaxScore),
		fault.Range("breath_check", w.BreathCheck, 0, 20), positive("descend", w.Descend), positive("rise", w.Rise),
		positive("float", w.Float), positive("jump_step", w.JumpStep), notNegative("jump_depth", w.JumpDepth),
		notNegative("jump_water", w.JumpWater), notNegative("running", w.Running), notNegative("jump_most", w.JumpMost),
		fault.Range("sight_step", w.SightStep, 1, 1000), factor("light", w.Light))
}

func (a *Aerial) check() error {
	return cmp.Or(fault.Range("speed_step", a.SpeedStep, 1, 10), fault.Range("dive", a.Dive, 1, 10),
		smallDice("crash", a.Crash), fault.Range("crash_most", a.CrashMost, a.Crash.Count, 100), notNegative("stall", a.Stall),
		rows("speed", a.Speeds, func(s SpeedClass) error { return fault.Range("from", s.From, 0, 1000) }),
		each("manoeuvre", a.Manoeuvre, func(m Manoeuvre) error {
			return cmp.Or(fault.Range("class", m.Class, 1, 20), fault.Range("rounds", m.Rounds, 0, 100), notNegative("momentum", m.Momentum))
		}))
}
