package care

import (
	"slices"

	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

var (
	forOnset    = purpose("onset", dice.Expr{}) // how soon a poison strikes
	forShakeOff = purpose("shake-off", dice.D6) // whether a basic poison ends
)

// Poison gives b a dose, by some method, with the save if it has been rolled.
func (b Body) Poison(id rules.ID, by rules.Method, save party.Verdict) {
	p := b.c.Rules.Poison[id]
	a := party.Affliction{Kind: party.Poison, ID: id, Save: save}
	a.Misapplied = by == rules.Injected && p.Method == rules.Ingested || by == rules.Ingested && p.Method == rules.Injected
	onset := b.span(forOnset, p.Onset)
	b.emit(event.Event{Kind: event.Afflicted, What: a.Ref()})
	switch {
	case p.System == rules.TypePoison && b.Has(id):
	case onset > 0:
		a.Due = b.c.Now + onset
		b.take(a)
	case p.System >= rules.BasicPoison:
		b.again(a)
	default:
		b.advancePoison(a)
	}
	if p.Begins != "" && !b.Dead {
		b.suffer(p.Begins, 0, id)
	}
}

func (b Body) advancePoison(a party.Affliction) {
	p, known := b.c.Rules.Poison[a.ID]
	if !known || a.Until > 0 {
		b.relieve(&a)
	} else {
		[...]func(Body, party.Affliction){Body.classPoison, Body.toxin, Body.basicPoison, Body.typePoison}[p.System](b, a)
	}
}

// saves returns the verdict that was given, or else rolls for one.
func (b Body) saves(a *party.Affliction, dc int) bool {
	return a.Save == party.Passed || a.Save == party.Unrolled && b.save(dc, 0)
}

func (b Body) classPoison(a party.Affliction) {
	p := b.c.Rules.Poison[a.ID]
	saved := b.saves(&a, b.Sheet.Fortitude)
	switch {
	case saved && (a.Misapplied || p.Save == dice.Expr{}):
		b.emit(event.Event{Kind: event.Withstood, What: a.Ref()})
	case saved:
		b.Hurt(Blow{Damage: b.amount(forDamage, p.Save), Cause: a.Ref(), Several: true})
	case p.Kills:
		b.die(a.Ref())
	default:
		b.Hurt(Blow{Damage: b.amount(forDamage, p.Fail), Cause: a.Ref(), Several: true})
		if p.Brings != "" && !b.Dead {
			b.suffer(p.Brings, b.span(forDuration, p.Lasts), a.ID)
		}
	}
	if b.Dead {
		a.Until = b.c.Now + max(b.span(forDuration, b.c.Rules.Affliction.InBlood), round)
		a.Due = a.Until
		b.take(a)
		b.flush(event.InBlood)
	}
}

func (b Body) basicPoison(a party.Affliction) {
	table := &b.c.Rules.Affliction
	chance := table.ShakeOff
	if slices.ContainsFunc(table.Dwarves, b.isOf) {
		chance = table.Dwarf
	}
	b.wear(&a, b.c.Rules.Poison[a.ID].Fail)
	switch {
	case b.Dead:
	case b.luck(forShakeOff, chance):
		b.relieve(&a)
	default:
		b.again(a)
	}
}

func (b Body) typePoison(a party.Affliction) {
	p, run := b.c.Rules.Poison[a.ID], b.c.Rules.Affliction.Run
	if b.resist(0) {
		a.Run = max(a.Run, 0) + 1
	} else {
		a.Run = min(a.Run, 0) - 1
		b.wear(&a, p.Fail)
	}
	if a.Run >= run {
		b.remove(func(o *party.Affliction) bool { return o.From == a.ID })
		b.relieve(&a)
		return
	}
	if a.Run == -run && p.Brings != "" && !b.Dead {
		b.suffer(p.Brings, 0, a.ID)
	}
	b.again(a)
}
