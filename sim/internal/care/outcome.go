package care

import (
	"cmp"
	"strconv"
	"strings"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// soothed reports whether an outcome that soothes would do anything for a member.
func (c *Care) soothed(m *party.MemberState, o *rules.Outcome) bool {
	return !m.Dead && (o.Exhaustion < 0 && m.Exhaustion > 0 || o.Heals() && c.hurt(m))
}

func (c *Care) hurt(m *party.MemberState) bool {
	return m.HP.Less(unit.Whole(m.Sheet.MaxHP)) && m.HP.Less(unit.Whole(m.Ability(c.Rules).MaxHP))
}

// befall does what a check has brought to the member at some place or, with -1, to all.
// What is found is found by the one who rolled.
func (c *Care) befall(s *Sitting, o *rules.Outcome, member, roller int, f *Fallout) {
	f.Delay = max(f.Delay, event.Hours(o.DelayHours))
	if o.Meet {
		f.Meetings++
	}
	if o.Check != "" {
		f.Calls = append(f.Calls, o.Check)
	}
	if o.Feeds() {
		c.gather(o, roller)
	}
	if o.Exhaustion == 0 && o.RestDays == 0 && !o.Damage.Given() && !o.Heals() {
		return
	}
	for i := range c.State.Members {
		if (member < 0 || i == member) && !c.State.Members[i].Dead {
			f.Changed = c.Member(i).bear(s.ID, o) || f.Changed
		}
	}
}

// bear reports whether the outcome could touch b's health.
func (b Body) bear(id rules.ID, o *rules.Outcome) bool {
	b.state.Streak.RestsDue = max(b.state.Streak.RestsDue, o.RestDays)
	room := len(b.c.Rules.Exhaustion.Levels) - b.Exhaustion
	b.Exhaust(min(max(o.Exhaustion, -b.Exhaustion), room), "")
	if o.Damage.Given() && !b.Dead {
		b.lose(b.yield(forDamage, o.Damage, o, nil), cause{id: event.ID(id)}, event.Hurt)
	}
	if o.Heals() && !b.Dead && b.c.hurt(b.state) && !b.Ability().NoHealing {
		sum := b.c.sum()
		hp := b.yield(forHealing, o.Heal, o, sum)
		sum.In("hp")
		if o.Adds == rules.NoScore {
			sum = nil
		}
		b.gain(unit.Whole(hp), event.Event{Kind: event.Healed, Cause: event.ByResting, Sum: sum})
	}
	return o.Exhaustion != 0 || o.Damage.Given() || o.Heals()
}

// yield rolls one of an outcome's amounts for b.
func (b Body) yield(p dice.Purpose, e dice.Expr, o *rules.Outcome, sum *event.Sum) int {
	n := unit.Whole(b.amount(p, e))
	if o.Adds != rules.NoScore {
		n = sum.Add(sum.Set(unit.Whole(b.modifier(o.Adds)), o.Adds.Title()), n, "rolled")
		n = sum.Within(n, unit.One, unit.Whole(party.MaxStock))
	}
	if o.PerLevel && p == forHealing {
		n = sum.Times(n, unit.Whole(max(b.Ability().Level, 1)), "levels")
	}
	return n.Floor()
}

// gather takes in the food and water of an outcome, which are in the game's own measures.
func (c *Care) gather(o *rules.Outcome, roller int) {
	hands := 0
	for b := range c.living() {
		if !b.state.Carried(c.Rules) {
			hands++
		}
	}
	food := o.Food
	if len(o.FoodByHand) > 0 {
		food = o.FoodByHand[min(max(hands, 1), len(o.FoodByHand))-1]
	}
	e := event.Event{Kind: event.Foraged}
	amount := func(dice dice.Expr, in rules.Portion) unit.Number {
		size := cmp.Or(in.Size, unit.One)
		if roller < 0 || dice.Count == 0 && dice.Bonus == 0 {
			return size.Times(c.amount(forFind, "", dice))
		}
		return size.Times(c.Member(roller).yield(forFind, dice, o, nil))
	}
	table := &c.Rules.Supplies
	found := c.fitting(party.Stock{FoodLb: amount(food, table.FoodUnit), WaterPints: amount(o.Water, table.WaterUnit)})
	if c.Party.Supplies != nil {
		c.State.Stock = c.State.Stock.Plus(found)
	}
	if roller >= 0 {
		b := c.Member(roller)
		e.Who = b.Name
		if o.Adds != rules.NoScore {
			e.Sum = c.sum()
			e.Sum.Set(unit.Whole(b.modifier(o.Adds)), o.Adds.Title())
			e.Sum.In("added to each roll")
		}
	}
	e.Detail = c.stock(found)
	c.emit(e)
}

// exhaustionWords says how exhausted b is in the game's own words, or "" if it has none.
func (b Body) exhaustionWords() string {
	table := &b.c.Rules.Exhaustion
	text := table.Says
	switch {
	case text == "":
		return ""
	case b.Exhaustion == 0:
		text = cmp.Or(table.Over, text)
	case table.Levels[b.Exhaustion-1].Note != "":
		text = strings.TrimSuffix(text, ".") + ": " + table.Levels[b.Exhaustion-1].Note
	}
	return strings.NewReplacer("{who}", b.Name, "{level}", strconv.Itoa(b.Exhaustion)).Replace(text)
}

// CountDay adds a day to each member's streaks, or breaks them with a day of rest.
func (c *Care) CountDay(worked, forced bool) {
	for i := range c.State.Members {
		s := &c.State.Members[i].Streak
		switch {
		case !worked:
			*s = party.Streak{RestsDue: max(s.RestsDue-1, 0)}
		case forced:
			s.Marched++
			s.Forced++
		default:
			s.Marched++
			s.Forced = 0
		}
	}
}
