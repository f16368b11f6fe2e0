package care

import (
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
)

// toxin is the save against a dose, or the end of the time that the save won.
func (b Body) toxin(a party.Affliction) {
	p := b.c.Rules.Poison[a.ID]
	if p.DC == 0 || a.Waits {
		b.strike(a)
		return
	}
	if !b.saves(&a, p.DC) {
		a.Save = party.Failed
		b.strike(a)
		return
	}
	a.Save = party.Passed
	grace := b.span(forOnset, p.Grace)
	if grace == 0 {
		b.strike(a)
		return
	}
	a.Waits = true
	a.Due = b.c.Now + grace
	b.take(a)
	b.emit(event.Event{Kind: event.Withstood, What: event.Respite, Cause: a.Ref(), Detail: b.c.lasting(grace)})
}

// strike deals a toxin's harm once its save is known, and leaves it to hamper treatment.
func (b Body) strike(dose party.Affliction) {
	p := b.c.Rules.Poison[dose.ID]
	dose.Waits = false
	dose.Until = b.c.Now + max(b.span(forDuration, p.Lasts), round)
	dose.Due = dose.Until
	b.take(dose)
	a := &b.Afflictions[len(b.Afflictions)-1]
	if p.DC == 0 {
		return
	}
	fatal := a.Save == party.Failed && p.Kills
	if fatal && (p.SparesLevel == 0 || b.Ability().Level < p.SparesLevel && !b.spendPoint(event.ToCheatDeath)) {
		b.die(a.Ref())
		return
	}
	if !fatal && b.treatable(a) {
		best, found := b.bestCare()
		if found && best.chance > 0 {
			b.treatToxin(a, best)
		}
	}
	harm := p.Fail
	if a.Save == party.Passed {
		harm = p.Save
	}
	damage := b.amount(forDamage, harm)
	damage = max(damage-a.Relief, min(damage, p.Least))
	if damage == 0 {
		b.emit(event.Event{Kind: event.Withstood, What: a.Ref()})
	}
	b.Hurt(Blow{Damage: damage, Cause: a.Ref(), Several: true})
}

// treatable reports whether a carer may still try for a second save against a toxin.
func (b Body) treatable(a *party.Affliction) bool {
	return !a.Tended && b.c.Rules.Poison[a.ID].SecondSave > 0
}

// treatToxin is the one try for a second save.
func (b Body) treatToxin(a *party.Affliction, o offer) {
	p := b.c.Rules.Poison[a.ID]
	a.Tended = true
	e := event.Event{Kind: event.Treated, Name: o.by.Name, What: event.ToxinUnslowed, Sum: o.sum, Secret: a.Secret}
	if b.succeeds(o) {
		e.What = event.SecondSave
		saved := b.save(p.DC, p.SecondSave)
		if saved {
			a.Save = party.Passed
		}
		// Against a deadly toxin, only the second save brings any relief.
		if saved || !p.Kills {
			a.Relief = b.amount(forHealing, p.Relief)
		}
	}
	b.emit(e)
}

// treatWaiting has a carer treat the toxins that have yet to strike, and reports
// whether there was one within their skill.
func (b Body) treatWaiting(carer Body) (tried bool) {
	for i := range b.Afflictions {
		a := &b.Afflictions[i]
		if !a.Waits || !b.treatable(a) {
			continue
		}
		o, able := b.offerFrom(carer.Sheet, b.c.sum())
		o.by = carer
		if able && o.chance > 0 {
			b.treatToxin(a, o)
			tried = true
		}
	}
	return tried
}
