package care

import (
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

var forGrievous = purpose("grievous", dice.Expr{}) // the days in bed for a grievous wound

// A Blow is damage from one source.
type Blow struct {
	Damage    int
	Cause     event.ID // empty for a fight
	Several   bool     // it is many hits, none of them great
	Critical  bool
	Elemental bool
}

// Hurt deals a blow, with the saves that a great one calls for.
func (b Body) Hurt(blow Blow) {
	r := b.c.Rules
	if blow.Damage <= 0 {
		b.flush(event.Damage)
		return
	}
	if blow.Cause == "" {
		b.Busy = party.Strenuous
	}
	b.Burnt = b.Burnt || blow.Elemental
	b.lose(blow.Damage, cause{id: blow.Cause}, event.Hurt)
	if b.Dead || blow.Several {
		return
	}
	if r.DiesAtZero() && blow.Damage >= r.Wounds.Massive {
		if !b.save(b.Sheet.Fortitude, 0) {
			b.die(event.Shock)
			return
		}
		b.emit(event.Event{Kind: event.Withstood, What: event.MassiveDamage})
	}
	if r.Healing == rules.GradedHealing && blow.Damage*100 >= b.Ability().MaxHP*r.Wounds.Heavy {
		b.reel(blow.Critical)
	}
}

// reel follows one blow that takes half of b's hit points.
func (b Body) reel(critical bool) {
	bonus := 0
	if critical {
		bonus = -b.c.Rules.Wounds.Critical
		b.Gash(1)
	}
	switch {
	case !b.HP.Positive():
	case b.save(b.Sheet.Fortitude, bonus):
		b.emit(event.Event{Kind: event.Withstood, What: event.HeavyBlow})
	default:
		b.Suffer(swooning, rules.Span{})
	}
}

// Fall deals the damage for a fall.
func (b Body) Fall(metres int) {
	b.Hurt(Blow{Damage: b.amount(forDamage, b.c.Rules.Wounds.Fall(metres)), Cause: event.Fall})
}

// DeadAt returns the hit points at or below which b dies.
func (b Body) DeadAt() int {
	r := b.c.Rules
	switch {
	case r.Death == rules.AtMinusTen:
		return r.Wounds.DeadAt
	case r.Death == rules.ByVitality && r.Tier != rules.Traditional:
		return -(b.row().Vitality + b.Sheet.HitDie)
	}
	return 0
}

// lose takes hit points away under the death rule.
func (b Body) lose(damage int, from cause, kind event.Kind) {
	if damage <= 0 {
		return
	}
	before, deadAt := b.HP, b.DeadAt()
	b.HP = b.HP.Sub(unit.Whole(damage))
	if b.Sheet.Undying && b.c.Rules.Death == rules.ByVitality && deadAt < 0 {
		b.HP = b.HP.Max(unit.Whole(deadAt + 1))
	}
	if !unit.Whole(deadAt).Less(b.HP) {
		b.perish(from, damage)
		return
	}
	none := unit.Number{}
	if b.HP.Less(none) && !before.Less(none) {
		b.NextRegrowth = 0 // it goes by the hour from here
	}
	b.emit(event.Event{Kind: kind, Cause: from.id, Name: from.name, Amount: before.Sub(b.HP), Detail: b.standing()})
	if before.Positive() && !b.HP.Positive() {
		b.emit(event.Event{Kind: event.Stricken, What: event.Unconscious})
	}
	if b.c.Rules.Death == rules.AtMinusTen && b.HP.Ceil() < 0 && from.id != event.BloodLoss {
		b.Suffer(bleeding, rules.Span{})
	}
}

// bleed is a round of bleeding, which a skilled companion or an action point may stop.
func (b Body) bleed() (goesOn bool) {
	t, ok := b.bestCare()
	if ok && (t.grade > rules.Rudimentary || b.succeeds(t)) {
		b.emit(event.Event{Kind: event.Treated, Name: t.by.Name, What: event.BleedingStopped})
		return false
	}
	if b.spendPoint(event.ToStopBleeding) {
		return false
	}
	b.lose(b.c.Rules.Wounds.Bleeding, cause{id: event.BloodLoss}, event.Suffered)
	return true
}

// Gash gives b so many grievous wounds.
func (b Body) Gash(wounds int) {
	if wounds <= 0 {
		return
	}
	if b.Grievous == 0 {
		b.Grievous, wounds = b.amount(forGrievous, b.c.Rules.Wounds.Grievous), wounds-1
	}
	b.Grievous += wounds
	b.emit(event.Event{Kind: event.Gashed, Amount: unit.Whole(b.Grievous)})
}

// Sap takes Constitution away for a time, and with it the hit points that it gave.
func (b Body) Sap(points int) {
	if points <= 0 {
		return
	}
	b.Sapped += points
	b.emit(event.Event{Kind: event.Sapped, Amount: unit.Whole(points), What: event.LostCon, Detail: b.c.detail(event.Detail{HP: b.shrink()})})
	if b.Ability().Con == 0 {
		b.die(event.RuinedCon)
	}
}

// shrink takes away the hit points over a maximum that has fallen. It returns
// those that are left, or 0 if none went.
func (b Body) shrink() unit.Number {
	full := unit.Whole(b.Ability().MaxHP)
	if !full.Less(b.HP) {
		return unit.Number{}
	}
	b.HP = full
	return full
}

func (b Body) burnMana(points int) {
	if points > 0 {
		b.ManaBurn += points
		b.emit(event.Event{Kind: event.Sapped, Amount: unit.Whole(points), What: event.ManaBurn})
	}
}

// Exhaust adds levels of exhaustion, or takes them away. The last kills the diseased.
func (b Body) Exhaust(levels int, why event.ID) {
	if levels == 0 {
		return
	}
	last := len(b.c.Rules.Exhaustion.Levels)
	b.Exhaustion, b.Wearied = min(max(b.Exhaustion+levels, 0), last), b.Wearied || levels > 0
	for i := range b.Afflictions {
		a := &b.Afflictions[i]
		if a.Kind == party.Disease && b.Exhaustion == last {
			b.die(public(a))
			return
		}
	}
	if b.c.Rules.Exhaustion.Kills && b.Exhaustion == last {
		b.die(event.Exhaustion)
		return
	}
	if !b.c.Quiet {
		b.emit(event.Event{Kind: event.Exhausted, Cause: why, Amount: unit.Whole(b.Exhaustion), Text: b.exhaustionWords()})
	}
}

// public returns an affliction's id, unless the players are not to know it.
func public(a *party.Affliction) event.ID {
	if a.Secret {
		return ""
	}
	return a.Ref()
}
