package care

import (
	"strconv"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
)

var forBreath = purpose("breath", dice.D20) // whether a held breath lasts

// Breath returns the rounds for which b can go without air and without a check.
// Metal armour is exertion in itself.
func (b Body) Breath(exerted, unprepared bool, sum *event.Sum) int {
	r := b.c.Rules
	n := sum.Over(sum.Set(unit.Whole(b.Ability().Con), "Con"), unit.Whole(r.Field.Water.BreathCon), "")
	adjust := func(to int, why string) {
		if n != unit.Whole(to) {
			n = sum.Set(unit.Whole(to), why)
		}
	}
	adjust(n.Ceil(), "rounded up")
	if exerted || r.Armour[b.Sheet.Armour].Metal {
		n = sum.Over(n, unit.Whole(2), "exertion")
	}
	if unprepared {
		n = sum.Over(n, unit.Whole(2), "unprepared")
	}
	adjust(n.Floor(), "rounded down")
	adjust(max(n.Floor(), 1), "at least")
	return n.Floor()
}

// BreathTarget returns what b needs on a d20 to last the nth round without air,
// after so many that were free.
func (b Body) BreathTarget(nth, free int, sum *event.Sum) int {
	a := b.Ability()
	target := sum.Set(unit.Whole(a.Con), "Con")
	target = sum.Add(target, unit.Whole(a.Checks), "afflictions")
	penalty := (nth - free) * b.c.Rules.Field.Water.BreathCheck
	return sum.Add(target, unit.Whole(-penalty), "round "+strconv.Itoa(nth)).Floor()
}

// HoldBreath returns how many of some rounds b lasts without air, when so many are free.
func (b Body) HoldBreath(rounds, free int) int {
	held := b.holdBreath(rounds, free)
	b.flush(event.Breath)
	return held
}

func (b Body) holdBreath(rounds, free int) int {
	for nth := free + 1; nth <= rounds; nth++ {
		roll := b.check(forBreath, dice.AtMost, b.BreathTarget(nth, free, nil), b.Ability().Disadvantage)
		if !roll.Passed() {
			return nth - 1
		}
	}
	return rounds
}
