package care

import (
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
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

// OnlyTired reports whether the party would be well but for its members' exhaustion, and
// if so whether any of them has some.
func OnlyTired(s *party.State) (only, tired bool) {
	for i := range len(s.Members) + len(s.Mounts) {
		if well(s, i) {
			continue
		}
		if i >= len(s.Members) {
			return false, false
		}
		m := &s.Members[i]
		tiredness := party.Toll{Exhaustion: m.Exhaustion, Wearied: m.Wearied}
		if len(m.Afflictions) > 0 || m.HP != unit.Whole(m.Sheet.MaxHP) || !m.HP.Positive() || m.Toll != tiredness {
			return false, false
		}
		tired = tired || m.Exhaustion > 0
	}
	return true, tired
}

// TireAll adds levels of exhaustion to every member, or with a minus takes them. It
// reports whether any of them then has some.
func (c *Care) TireAll(levels int) (tired bool) {
	for b := range c.living() {
		b.Exhaust(levels, "")
		tired = tired || b.Exhaustion > 0
	}
	return tired
}
