package care

import (
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

var (
	forPenalty   = purpose("penalty", dice.Expr{})   // the penalty of a condition, such as illness
	forStress    = purpose("stress", dice.D20)       // whether the insane have a fit
	forBehaviour = purpose("behaviour", dice.Expr{}) // the form of a fit of insanity
	forHit       = purpose("hit", dice.D6)           // whether an on-hit effect takes hold
	forGear      = purpose("gear", dice.D(2, 6))     // whether corrosion or fire spoils something
)

// Suffer puts b in a condition for a span, or with none for the usual time.
func (b Body) Suffer(id rules.ID, lasts rules.Span) {
	r := b.c.Rules
	if lasts.IsZero() {
		lasts = r.Effect[id].Lasts
	}
	span := b.span(forDuration, lasts)
	if id == insane && span > 0 && span <= event.Clock(r.Affliction.BriefMinutes)*event.Minute {
		id = confused
	}
	b.suffer(id, span, "")
}

// suffer begins a condition, or lengthens it. With no span it does not end.
func (b Body) suffer(id rules.ID, span event.Clock, from rules.ID) {
	a := party.Affliction{Kind: party.Condition, ID: id, From: from}
	if span > 0 {
		a.Until = b.c.Now + span
	}
	a.Due = a.Until
	if id == bleeding {
		a.Due = b.c.Now + round
	}
	old := b.find(id)
	switch {
	case old == nil:
		a.Penalty = b.amount(forPenalty, b.c.Rules.Effect[id].Penalty)
		b.take(a)
	case old.Until == 0 || a.Until != 0 && a.Until <= old.Until:
		b.flush(a.Ref())
		return
	default:
		old.Until, old.Due, old.From = a.Until, a.Due, from
	}
	e := b.c.about(event.Stricken, &a)
	if span > 0 {
		e.Detail = b.c.lasting(span)
	}
	b.emit(e)
}

func (b Body) advanceCondition(a party.Affliction) {
	if a.ID == bleeding && (a.Until == 0 || b.c.Now < a.Until) {
		if b.bleed() {
			b.again(a)
		}
		return
	}
	b.emit(b.c.about(event.Relieved, &a))
	then := b.c.Rules.Effect[a.ID].Then
	if then != "" {
		b.Suffer(then, rules.Span{})
	}
}

// Unsound reports whether any living member is insane.
func Unsound(s *party.State) bool {
	for i := range s.Members {
		m := &s.Members[i]
		if !m.Dead && m.Has(insane) {
			return true
		}
	}
	return false
}

// Stress makes the insane check Wisdom against a fit.
func (b Body) Stress() { b.StressWith(0) }

// StressWith is Stress after so many rounds of a trusted ally's help.
func (b Body) StressWith(help int) {
	table, a := &b.c.Rules.Affliction, b.Ability()
	if !b.Has(insane) || b.Has(raving) {
		return
	}
	if b.check(forStress, dice.AtMost, a.Wis+a.Checks+help, a.Disadvantage).Passed() {
		b.emit(event.Event{Kind: event.Withstood, What: event.Madness, Secret: b.find(insane).Secret})
		return
	}
	face, madness := b.amount(forBehaviour, dice.D(1, len(table.Behaviours))), b.find(insane)
	b.emit(event.Event{Kind: event.Raved, Text: table.Behaviours[face-1], Secret: face == table.Deferred})
	if face == table.Deferred {
		madness.Doubled = true
		return
	}
	span := max(b.span(forDuration, table.Episode), round)
	if madness.Doubled {
		span, madness.Doubled = 2*span, false
	}
	b.suffer(raving, span, "")
}

// Strike tries an on-hit effect, which takes hold on a d6 at or over the target.
// With a target of 0 it has already.
func (b Body) Strike(id rules.ID, target int) {
	s, a := b.c.Rules.Status[id], party.Affliction{Kind: party.Status, ID: id}
	if target > 0 && !b.throw(forHit, dice.AtLeast, target, false).Passed() || s.Resist && b.resist(s.Target) {
		b.emit(event.Event{Kind: event.Withstood, What: a.Ref()})
		return
	}
	if s.Poison != "" {
		b.Poison(s.Poison, rules.AsMeant, party.Unrolled)
	}
	damage := b.amount(forDamage, s.Damage)
	b.Burnt = b.Burnt || s.Elemental
	b.lose(damage, source(b.c.Rules, &a), event.Hurt)
	if s.Leeches {
		b.emit(event.Event{Kind: event.Leeched, Amount: unit.Whole(damage)})
	}
	if s.Spoils == rules.SpoilsBelongings {
		b.spoil(event.GearBurnt)
	}
	if b.Dead || s.Lasts.IsZero() && !s.RoundResist {
		b.flush(a.Ref())
		return
	}
	e := event.Event{Kind: event.Afflicted, What: a.Ref()}
	if !s.Lasts.IsZero() {
		span := b.span(forDuration, s.Lasts)
		a.Until = b.c.Now + span
		e = b.c.about(event.Stricken, &a)
		e.Detail = b.c.lasting(span)
	}
	b.remove(func(old *party.Affliction) bool { return old.ID == id })
	b.again(a)
	b.emit(e)
}

func (b Body) spoil(what event.ID) {
	if b.throw(forGear, dice.AtLeast, b.c.Rules.Affliction.Gear, false).Passed() {
		b.emit(event.Event{Kind: event.Spoiled, What: what})
	}
}

func (b Body) advanceStatus(a party.Affliction) {
	s, known := b.c.Rules.Status[a.ID]
	over := !known || s.RoundResist && b.resist(s.Target)
	if !over {
		for i := 0; s.Spoils == rules.SpoilsWeapons && i < b.Sheet.Weapons; i++ {
			b.spoil(event.WeaponCorroded)
		}
		b.wear(&a, s.RoundDamage)
	}
	switch {
	case b.Dead:
	case over || a.Until > 0 && b.c.Now >= a.Until:
		b.relieve(&a)
	default:
		b.again(a)
	}
}

// wear deals a round of an affliction's damage.
func (b Body) wear(a *party.Affliction, e dice.Expr) {
	damage := b.amount(forDamage, e)
	a.Taken += damage
	b.lose(damage, source(b.c.Rules, a), event.Suffered)
}

func (b Body) relieve(a *party.Affliction) {
	e := b.c.about(event.Relieved, a)
	e.Amount = unit.Whole(a.Taken)
	b.emit(e)
}
