package care

import (
	"maps"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/rules"
)

var purposes = map[dice.Purpose]dice.Expr{}

// Purposes returns the dice of every roll that the party's rules make. The zero
// Expr stands for dice that a table chooses.
func Purposes() map[dice.Purpose]dice.Expr { return maps.Clone(purposes) }

func purpose(id dice.Purpose, e dice.Expr) dice.Purpose {
	purposes[id] = e
	return id
}

var (
	forSave     = purpose("save", dice.D20)        // a saving throw
	forResist   = purpose("resist", dice.D6)       // a resistance roll
	forDamage   = purpose("damage", dice.Expr{})   // hit points lost
	forDuration = purpose("duration", dice.Expr{}) // how long something lasts
)

func (c *Care) keep(r dice.Roll) {
	if !c.Quiet {
		c.rolls = append(c.rolls, r)
	}
}

// amount rolls some dice and returns their total.
func (c *Care) amount(p dice.Purpose, who string, e dice.Expr) int {
	if e.Count == 0 {
		return e.Bonus
	}
	r := c.Host.Roll(p, who, e)
	low, high := e.Faces()
	if c.Fair {
		r.Value = (low + high) / 2
	}
	c.keep(r)
	return r.Total()
}

func (b Body) amount(p dice.Purpose, e dice.Expr) int { return b.c.amount(p, b.Name, e) }

// span rolls a length of time.
func (b Body) span(p dice.Purpose, s rules.Span) event.Clock {
	return event.Clock(b.amount(p, s.Dice)) * event.Clock(s.Unit)
}

// throw rolls a purpose's dice against a target. On a fair journey it passes if
// that is wanted and the dice allow it.
func (b Body) throw(p dice.Purpose, test dice.Test, target int, wanted bool) dice.Roll {
	r := b.c.Host.Roll(p, b.Name, purposes[p])
	r.Test, r.Target = test, target
	low, high := r.Dice.Faces()
	if b.c.Fair {
		r.Value = low
		if wanted == (test == dice.AtLeast) {
			r.Value = high
		}
	}
	b.c.keep(r)
	return r
}

// luck reports whether something good happens, on a roll at or under the chance.
func (b Body) luck(p dice.Purpose, chance int) bool {
	return b.throw(p, dice.AtMost, chance, true).Passed()
}

// mishap is luck for something bad.
func (b Body) mishap(p dice.Purpose, chance int) bool {
	return b.throw(p, dice.AtMost, chance, false).Passed()
}

// check makes a d20 check, twice at a disadvantage, and returns the worse roll.
func (b Body) check(p dice.Purpose, test dice.Test, target int, twice bool) dice.Roll {
	r := b.throw(p, test, target, true)
	if twice {
		again := b.throw(p, test, target, true)
		if (again.Value < r.Value) == (test == dice.AtLeast) {
			return again
		}
	}
	return r
}

// Modifier returns the bonus of an ability score on a check against a DC.
func Modifier(score int) int { return score/2 - 5 }

// against makes a check of d20 + bonus against a DC, and returns by how much it passed.
func (b Body) against(p dice.Purpose, dc, bonus int) (margin int) {
	a := b.Ability()
	r := b.check(p, dice.AtLeast, dc-bonus-a.Checks, a.Disadvantage)
	return r.Value - r.Target
}

// SaveTarget returns the face of a d20 that b needs for a Fortitude save against a DC.
func (b Body) SaveTarget(dc, bonus int, sum *event.Sum) int {
	n := sum.Add(sum.Set(unit.Whole(dc), "to save"), unit.Whole(-b.row().Fortitude), "Constitution")
	n = sum.Add(sum.Add(n, unit.Whole(-bonus), "circumstance"), unit.Whole(-b.Ability().Checks), "afflictions")
	return n.Floor()
}

func (b Body) save(dc, bonus int) bool {
	return b.check(forSave, dice.AtLeast, b.SaveTarget(dc, bonus, nil), false).Passed()
}

// resist makes a resistance roll, against the usual target if none is given.
func (b Body) resist(target int) bool {
	if target == 0 {
		target = b.c.Rules.Affliction.Resistance
	}
	for _, a := range b.Afflictions {
		target += a.Penalty
	}
	return b.throw(forResist, dice.AtLeast, target, true).Passed()
}
