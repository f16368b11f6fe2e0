package care

import (
	"cmp"
	"strconv"
	"strings"

	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// A Scene is where a party is when one of the game's own checks falls.
type Scene interface {
	// Has reports whether a tag that is not about members holds.
	Has(t rules.Tag) bool
}

// A Sitting is one of the game's own checks, in its circumstances.
type Sitting struct {
	*rules.Test
	Scene Scene
	Hour  int          // of overtime
	Draw  dice.Roll    // for a check that is Drawn
	Odds  rules.Chance // an encounter table's own, in place of the check's
}

// Has reports whether a personal tag is true of a member.
func Has(m *party.MemberState, t rules.Tag) bool {
	switch t {
	case rules.Exhausted:
		return m.Exhaustion > 0
	case rules.Hungry:
		return m.Hungry > 0
	case rules.Thirsty:
		return m.Thirsty > 0
	case rules.HalfWatered:
		return m.HalfWatered
	case rules.Sleepless:
		return m.Awake > 0
	}
	return false
}

// Holds reports whether a guard holds in a scene, for any of some members.
func Holds(g *rules.Guard, at Scene, members []party.MemberState) bool {
	return (len(g.If) == 0 || first(g.If, at, members) != "") && first(g.Unless, at, members) == ""
}

// first returns the first of some tags that holds, or "".
func first(tags []rules.Tag, at Scene, members []party.MemberState) rules.Tag {
	for _, t := range tags {
		if !t.Personal() {
			if at.Has(t) {
				return t
			}
			continue
		}
		for i := range members {
			if !members[i].Dead && Has(&members[i], t) {
				return t
			}
		}
	}
	return ""
}

// count returns for how many times in a row the occasion has come to any of some members.
func (s *Sitting) count(members []party.MemberState) (most int) {
	for i := range members {
		m, n := &members[i], 1
		switch s.When {
		case rules.OvertimeHour:
			n = s.Hour
		case rules.ForcedDay:
			n = m.Streak.Forced
		case rules.TravelDay:
			n = m.Streak.Marched
		case rules.HungryDay:
			n = m.Hungry
		case rules.ThirstyDay:
			n = m.Thirsty
		default:
		}
		if !m.Dead {
			most = max(most, n)
		}
	}
	return most
}

// Target returns what a check's dice are held against, before anyone's bonus.
func (s *Sitting) Target(members []party.MemberState, sum *event.Sum) unit.Number {
	base, title := s.Test.Target, ""
	for i := range s.Cases {
		c := &s.Cases[i]
		if c.Target != nil && Holds(&c.Guard, s.Scene, members) {
			base, title = *c.Target, s.caseTitle(c, members, sum)
		}
	}
	if !s.Under && sum != nil {
		title = strings.TrimSuffix("DC for "+title, " for ")
	}
	target := sum.Set(unit.Whole(base), title)
	for i := range s.Cases {
		c := &s.Cases[i]
		if c.Add != 0 && Holds(&c.Guard, s.Scene, members) {
			target = sum.Add(target, unit.Whole(c.Add), s.caseTitle(c, members, sum))
		}
	}
	if s.Rises != 0 {
		count := s.count(members)
		target = sum.Add(target, unit.Whole(s.Rises*count), s.nth(count, sum))
	}
	if sum != nil {
		sum.In("on the " + s.Dice.String())
		if s.Under && s.Dice.Count == 1 {
			sum.In("in " + strconv.Itoa(s.Dice.Sides))
		}
	}
	return target
}

// nth names one of the times in a row, for a sum.
func (s *Sitting) nth(count int, sum *event.Sum) string {
	switch {
	case sum == nil:
		return ""
	case s.When == rules.OvertimeHour:
		return "for hour " + strconv.Itoa(count)
	}
	return "for day " + strconv.Itoa(count)
}

func (s *Sitting) caseTitle(c *rules.Case, members []party.MemberState, sum *event.Sum) string {
	if sum == nil {
		return ""
	}
	return cmp.Or(c.Title, names.Words(string(first(c.If, s.Scene, members))))
}

// score returns one of b's scores, or 0 for none.
func (b Body) score(which rules.Score) int {
	a := b.Ability()
	return [...]int{rules.Str: a.Str, rules.Con: a.Con, rules.Wis: a.Wis, rules.Cha: a.Cha}[which]
}

// modifier returns what one of b's scores adds.
func (b Body) modifier(score rules.Score) int {
	if score == rules.NoScore {
		return 0
	}
	return Modifier(b.score(score))
}
