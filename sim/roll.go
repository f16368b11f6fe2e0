package sim

import (
	"maps"

	"hexcrawl/sim/dice"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/weather"
)

// purposes gives the dice of every roll that a journey can make, so that a
// typed one can be checked before it is needed.
var purposes = weather.Purposes()

// anyDice stands for dice that the rules or a table choose.
var anyDice dice.Expr

// purpose declares a kind of roll.
func purpose(id dice.Purpose, e dice.Expr) dice.Purpose {
	purposes[id] = e
	return id
}

// purposesUnder is purposes, with those of some rules' own checks.
func purposesUnder(r *rules.Rules) map[dice.Purpose]dice.Expr {
	all, system := maps.Clone(purposes), r.System()
	for _, s := range system.Strains {
		all[s.Purpose()] = s.Dice
	}
	for id, t := range system.Tests.ByID {
		switch {
		case t.Meets && len(t.Rows) == 0:
			all[dice.Purpose(id)] = anyDice // a table may have a chance of its own
		case t.Rolled():
			all[dice.Purpose(id)] = t.Dice
		}
	}
	return all
}

// roll makes the day's next roll of a purpose.
func (r *run) roll(p dice.Purpose, who string, e dice.Expr) dice.Roll {
	cup := dice.Cup{Source: r.source, Band: string(r.state.Band), Day: r.state.Day, Counts: r.state.Today.Rolls}
	roll := cup.Roll(p, who, e)
	r.state.Today.Rolls = cup.Counts
	return roll
}

// under makes a check that passes at or under the target.
func (r *run) under(p dice.Purpose, who string, e dice.Expr, target int) dice.Roll {
	roll := r.roll(p, who, e).AtMost(target)
	if r.engine.fair {
		roll.Value, _ = e.Faces()
	}
	return roll
}

// over makes a check that passes at or over the target.
func (r *run) over(p dice.Purpose, who string, e dice.Expr, target int) dice.Roll {
	roll := r.roll(p, who, e).AtLeast(target)
	if r.engine.fair {
		_, roll.Value = e.Faces()
	}
	return roll
}

// hindered makes a check, twice for one who is at a disadvantage.
func hindered(disadvantage bool, check func() dice.Roll) (rolls []dice.Roll, passed bool) {
	rolls = append(rolls, check())
	if disadvantage {
		rolls = append(rolls, check())
	}
	return rolls, rolls[0].Passed() && rolls[len(rolls)-1].Passed()
}
