package party

import (
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/rules"
)

// An Ability is what a member or mount can do now, after wounds and afflictions.
type Ability struct {
	MV, SpeedFt, Fly   unit.Number
	Con, Wis, Str, Cha int
	Level, MaxHP       int
	Checks             int  // added to checks and saves
	Disadvantage       bool // checks take the worse of two rolls
	Carried            bool // alive, but not on their own feet
	Wounded            bool // at half hit points or fewer
	NoHealing          bool // an affliction stops it; hunger and thirst are apart
}

// Ability returns what the member can do now.
func (s *MemberState) Ability(r *rules.Rules) Ability { return s.ability(r, s.Sheet) }

// Ability returns what the mount can do now.
func (s *MountState) Ability(r *rules.Rules) Ability {
	m, h := s.Sheet, &s.Health
	if h.Unharmed() {
		return Ability{MV: unit.Whole(m.MV), SpeedFt: unit.Whole(m.SpeedFt), Fly: unit.Whole(m.Fly), Con: ordinary, Wis: ordinary,
			Str: ordinary, Cha: ordinary, Level: 1, MaxHP: m.MaxHP, Wounded: wounded(h.HP, m.MaxHP)}
	}
	return h.ability(r, m.AsMember())
}

// ordinary is the score that is taken where none is given.
const ordinary = 10

// AsMember returns the mount as an ordinary member with its own speed and toughness.
func (m *Mount) AsMember() *Member {
	return &Member{Name: m.Name, MV: m.MV, SpeedFt: m.SpeedFt, Fly: m.Fly, Magic: m.Magic, Size: m.Size, Fortitude: m.Fortitude, MaxHP: m.MaxHP,
		Con: ordinary, Wis: ordinary, Str: ordinary, Cha: ordinary, Level: 1, HitDie: 8, Classes: 1}
}

// Carried is the Ability's own, which it spares working out for one with no affliction.
func (s *MemberState) Carried(r *rules.Rules) bool {
	if len(s.Afflictions) > 0 {
		return s.Ability(r).Carried
	}
	levels := r.Exhaustion.Levels
	spent := s.Exhaustion > 0 && levels[min(s.Exhaustion, len(levels))-1].Helpless
	return !s.Dead && (spent || !s.HP.Positive())
}

// Unharmed reports whether h is on its feet with nothing amiss but hit points.
func (h *Health) Unharmed() bool {
	return len(h.Afflictions) == 0 && h.Exhaustion == 0 && h.Toll == Toll{} && h.HP.Positive()
}

func (h *Health) ability(r *rules.Rules, m *Member) Ability {
	a := Ability{MV: unit.Whole(m.MV), SpeedFt: unit.Whole(m.SpeedFt), Fly: unit.Whole(m.Fly),
		Con: m.Con, Wis: m.Wis, Str: m.Str, Cha: m.Cha, Level: m.Level, MaxHP: m.MaxHP}
	if !h.Unharmed() {
		h.impair(r, m, &a)
	}
	a.Wounded = wounded(h.HP, a.MaxHP)
	return a
}

func (h *Health) impair(r *rules.Rules, m *Member, a *Ability) {
	a.Level, a.Con = max(a.Level-h.LostLevels, 0), a.Con-h.LostCon
	bonus := func(con int) int {
		return max(m.Toughness(r, con), 0) * min(a.Level, r.Constitution.LastLevel)
	}
	a.MaxHP = max(a.MaxHP-h.LostHP-bonus(a.Con)+bonus(a.Con-h.Sapped), 1)
	if r.Healing == rules.GradedHealing {
		a.Checks -= r.Sleep.PenaltyAfter(h.Awake, a.Con)
	}
	a.Con, a.Str = max(a.Con-h.TiredCon-h.Sapped, 0), max(a.Str-h.TiredStr, 0)

	// Of several things that slow a creature, only the worst counts.
	var slow unit.Number
	halved := false
	apply := func(e *rules.Effect) {
		slow, halved, a.Checks = slow.Max(e.Slow), halved || e.HalfScores, a.Checks+e.Checks
		a.Carried, a.NoHealing = a.Carried || e.Helpless, a.NoHealing || e.NoHealing
		a.Disadvantage = a.Disadvantage || e.Disadvantage
	}
	levels := r.Exhaustion.Levels
	if h.Exhaustion > 0 {
		apply(&levels[min(h.Exhaustion, len(levels))-1])
	}
	for i := range h.Afflictions {
		e := h.Afflictions[i].Effect(r)
		apply(&e)
	}
	if halved {
		a.Con, a.Wis, a.Str, a.Cha = (a.Con+1)/2, (a.Wis+1)/2, (a.Str+1)/2, (a.Cha+1)/2
	}
	if slow.Positive() {
		left := unit.One.Sub(slow)
		a.MV, a.SpeedFt, a.Fly = a.MV.Mul(left), a.SpeedFt.Mul(left), a.Fly.Mul(left)
	}
	a.Carried = !h.Dead && (a.Carried || !h.HP.Positive())
}

// wounded reports whether hp is half of the maximum or less.
func wounded(hp unit.Number, maximum int) bool { return !unit.Whole(maximum).Less(hp.Times(2)) }

// Toughness returns what a Constitution score adds to each of m's hit dice.
func (m *Member) Toughness(r *rules.Rules, con int) int {
	bonus := r.Constitution.Row(con).Toughness
	if r.Tier == rules.Traditional && !m.Warrior && !m.Monstrous {
		return min(bonus, r.Constitution.ToughnessCap)
	}
	return bonus
}
