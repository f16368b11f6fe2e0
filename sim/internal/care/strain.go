package care

import (
	"hexcrawl/sim/event"
	"hexcrawl/sim/rules"
)

// Stamina returns what b brings to a check for hard going, and whether b must pass it twice.
func (b Body) Stamina(s *rules.Strain) (bonus int, twice bool) {
	a := b.Ability()
	bonus = b.modifier(s.Score)
	if s.Under {
		bonus = b.score(s.Score)
	}
	return bonus + b.Skill(s.Skill) + a.Checks, a.Disadvantage
}

// Strain does the harm of a failed check for hard going to a member or a mount or, with
// no name, to every member.
func (c *Care) Strain(who string, s *rules.Strain) {
	for b := range c.all() {
		rolled := b.Name == who || who == "" && b.state != nil
		if !rolled || b.Dead {
			continue
		}
		b.Exhaust(s.Failed.Exhaustion, "")
		if s.Failed.Damage.Given() && !b.Dead {
			b.lose(b.amount(forDamage, s.Failed.Damage), cause{id: event.ID(s.Roll)}, event.Hurt)
			c.Settle()
		}
	}
}
