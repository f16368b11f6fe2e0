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

// A Verdict is how a check came out.
type Verdict struct {
	*rules.Outcome
	Who    string // empty for the party
	Failed bool
	Twice  bool
	Sum    *event.Sum
	Rolls  []dice.Roll
}

// fittest returns the place of the member on their feet who is best at a check, or -1.
func (c *Care) fittest(t *rules.Test) int {
	best, most := -1, 0
	for i := range c.State.Members {
		b := c.Member(i)
		if b.Dead || b.state.Carried(c.Rules) {
			continue
		}
		bonus := b.modifier(t.Adds) + b.Skill(t.Skill)
		if best < 0 || bonus > most {
			best, most = i, bonus
		}
	}
	return best
}

// Judge rolls a check that the party, or the best of it, makes once. It changes nothing.
func (c *Care) Judge(s *Sitting) Verdict {
	if s.Who == rules.TheBest {
		return c.judge(s, c.fittest(s.Test))
	}
	return c.judge(s, -1)
}

// judge rolls for the member at some place or, with -1, for the party.
func (c *Care) judge(s *Sitting, member int) Verdict {
	v := Verdict{Outcome: &s.Then}
	if member >= 0 {
		v.Who = c.State.Members[member].Name
	}
	if !s.Rolled() {
		return v
	}
	if s.Drawn {
		c.keep(s.Draw)
		v.Outcome = s.Row(s.Draw.Total())
		v.Rolls, c.rolls = c.rolls, nil
		return v
	}
	if len(s.Rows) > 0 {
		v.Outcome = s.Row(c.amount(dice.Purpose(s.ID), v.Who, s.Dice))
		v.Rolls, c.rolls = c.rolls, nil
		return v
	}
	v.Sum = c.sum()
	want, twice := c.wanted(s, member, v.Sum)
	roll := c.attempt(s, v.Who, want)
	if twice {
		again := c.attempt(s, v.Who, want)
		if (again.Value < roll.Value) == (want.Test == dice.AtLeast) {
			roll = again
		}
	}
	v.Failed = !roll.Passed()
	v.Twice = !v.Failed && s.TwiceOn > 0 && roll.Value >= s.TwiceOn && !s.Odds.Given()
	if v.Failed {
		v.Outcome = &s.Failed
	}
	v.Rolls, c.rolls = c.rolls, nil
	return v
}

// wanted returns the dice and the target of a roll, and whether the worse of two counts.
func (c *Care) wanted(s *Sitting, member int, sum *event.Sum) (want dice.Roll, twice bool) {
	if s.Odds.Given() {
		sum.Set(unit.Whole(s.Odds.Faces), "the table's own")
		sum.In("in " + strconv.Itoa(s.Odds.Die))
		return dice.Roll{Dice: s.Odds.Dice()}.AtMost(s.Odds.Faces), false
	}
	want.Dice = s.Dice
	target := s.Target(c.rollers(member), sum)
	if member >= 0 {
		b, sign := c.Member(member), -1
		if s.Under {
			sign = 1
		}
		target = sum.Add(target, unit.Whole(sign*b.modifier(s.Adds)), s.Adds.Title())
		target = sum.Add(target, unit.Whole(sign*b.Skill(s.Skill)), s.Skill.Title())
		if !b.Unharmed() {
			a := b.Ability()
			target = sum.Add(target, unit.Whole(sign*a.Checks), "condition")
			twice = a.Disadvantage || s.HinderedFrom > 0 && b.Exhaustion >= s.HinderedFrom
		}
	}
	if twice && sum != nil {
		sum.In(sum.Unit + ", with disadvantage")
	}
	if s.Under {
		return want.AtMost(target.Floor()), twice
	}
	return want.AtLeast(target.Floor()), twice
}

// attempt makes one roll. On a fair journey it goes the party's way, if the dice allow.
func (c *Care) attempt(s *Sitting, who string, want dice.Roll) dice.Roll {
	r := c.Host.Roll(dice.Purpose(s.ID), who, want.Dice)
	r.Test, r.Target = want.Test, want.Target
	if c.Fair {
		low, high := r.Dice.Faces()
		r.Value = low
		if s.Then.Harms() == (r.Test == dice.AtMost) {
			r.Value = high
		}
	}
	c.keep(r)
	return r
}

// rollers returns the member at some place or, with -1, all of them.
func (c *Care) rollers(member int) []party.MemberState {
	if member < 0 {
		return c.State.Members
	}
	return c.State.Members[member : member+1]
}

// Fallout is what some checks leave for the day loop to do.
type Fallout struct {
	Changed  bool // someone's health or the supplies
	Delay    event.Clock
	Meetings int
	Calls    []rules.ID
}

// Try makes a check, and does to the party what it brings.
func (c *Care) Try(s *Sitting) (f Fallout) {
	switch s.Who {
	case rules.WholeParty:
		c.try(s, -1, &f)
	case rules.TheBest:
		best := c.fittest(s.Test)
		if best >= 0 {
			c.try(s, best, &f)
		}
	case rules.Everyone:
		for i := range c.State.Members {
			marches := s.When != rules.OvertimeHour || !c.State.Members[i].Carried(c.Rules)
			if marches {
				c.try(s, i, &f)
			}
		}
	}
	if f.Changed {
		c.Settle()
	}
	return f
}

func (c *Care) try(s *Sitting, member int, f *Fallout) {
	members := c.rollers(member)
	count := s.count(members)
	needless := s.Soothes
	for i := range members {
		needless = needless && !c.soothed(&members[i], &s.Then)
	}
	if count == 0 || needless || s.Personal && !Holds(&s.Guard, s.Scene, members) || c.spares(s, member, count) {
		return
	}
	forages := s.When == rules.Foraging || s.When == rules.Hunting
	if forages && member >= 0 && c.State.Members[member].Carried(c.Rules) {
		return
	}
	v := c.judge(s, member)
	c.announce(s, &v, count)
	if s.Who != rules.Everyone {
		c.befall(s, v.Outcome, -1, member, f)
	} else {
		c.befall(s, v.Outcome, member, member, f)
	}
	if v.Twice {
		c.befall(s, v.Outcome, member, member, f)
	}
}

// spares reports whether the check is one of the first few, which are free.
func (c *Care) spares(s *Sitting, member, count int) bool {
	if s.Free == 0 && s.FreeAdds == rules.NoScore {
		return false
	}
	e := event.Event{Kind: event.Tested}
	free := unit.Whole(s.Free)
	if s.FreeAdds != rules.NoScore {
		b := c.Member(member)
		e.Who, e.Sum = b.Name, c.sum()
		free = e.Sum.Set(unit.Whole(b.modifier(s.FreeAdds)), s.FreeAdds.Title())
		free = e.Sum.Add(free, unit.Whole(s.Free), "")
		free = e.Sum.Within(free, unit.Whole(s.FreeLeast), unit.Whole(party.MaxStock))
		e.Sum.In("safe in a row")
	}
	if count > free.Floor() {
		return false
	}
	if s.Spared != "" && !c.Quiet {
		e.Text = strings.ReplaceAll(Worded(s.Spared, e.Who, count), "{free}", free.String())
		c.emit(e)
	}
	return true
}

// Worded fills in a sentence of the rules'.
func Worded(text, who string, count int) string {
	return strings.NewReplacer("{who}", cmp.Or(who, "the party"), "{count}", strconv.Itoa(count)).Replace(text)
}

// announce reports a check, which is news if its outcome has words.
func (c *Care) announce(s *Sitting, v *Verdict, count int) {
	if c.Quiet || v.Text == "" && !s.Rolled() {
		return
	}
	e := event.Event{Kind: event.Tested, Who: v.Who, Name: Worded(s.Title, v.Who, count), Sum: v.Sum, Secret: s.Meets}
	if v.Text != "" {
		e.Kind = event.Ruled
		e.Text = Worded(v.Text, v.Who, count)
	}
	switch {
	case len(s.Rows) > 0 || !s.Rolled():
	case v.Failed:
		e.Cause = event.Failed
	default:
		e.Cause = event.Succeeded
	}
	c.rolls = v.Rolls
	c.emit(e)
}
