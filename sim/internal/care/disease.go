package care

import (
	"slices"

	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

var (
	forDisease = purpose("disease", dice.D6) // whether a disease ends
	forSpread  = purpose("spread", dice.D6)  // whether a companion catches a disease
)

// sure is the odds, in 6, of a disease that a healer has mastered.
const sure = 6

// Infect gives b a disease, unless b has it or has had it.
func (b Body) Infect(id rules.ID) {
	a := party.Affliction{Kind: party.Disease, ID: id}
	if b.Has(id) || slices.Contains(b.Immune, id) {
		b.emit(event.Event{Kind: event.Withstood, What: a.Ref()})
		return
	}
	b.relapse(a)
	b.emit(event.Event{Kind: event.Afflicted, What: a.Ref()})
}

// relapse gives b a disease until its next bout.
func (b Body) relapse(a party.Affliction) {
	a.Due = 0
	if !b.c.Rules.Disease[a.ID].Every.IsZero() {
		a.Due = b.c.Now + max(b.span(forDuration, b.c.Rules.Disease[a.ID].Every), round)
	}
	b.take(a)
}

func (b Body) advanceDisease(a party.Affliction) { b.bout(a, true) }

// bout is one interval of a disease. Only one who has rested can throw it off.
func (b Body) bout(a party.Affliction, rested bool) {
	d, known := b.c.Rules.Disease[a.ID]
	if known && !d.Magical {
		b.nurse(&a)
	}
	if !known || rested && !d.Magical && b.luck(forDisease, max(a.Odds, b.c.Rules.Affliction.Recover)) {
		b.Immune = append(b.Immune, a.ID)
		b.relieve(&a)
		return
	}
	b.relapse(a)
	b.Exhaust(1, a.Ref())
}

// nurse has the best healer on their feet treat a disease unasked, once a day.
func (b Body) nurse(a *party.Affliction) {
	if a.Tended || a.Odds == sure || b.away {
		return
	}
	healer, found := b.c.best(func(carer Body) int { return int(carer.Sheet.Healing) })
	if found && healer.Sheet.Healing > rules.Unskilled {
		what := b.treatDisease(a, healer)
		b.emit(event.Event{Kind: event.Treated, Name: healer.Name, What: what})
	}
}

// sicken is the night's bout of each slow disease.
func (b Body) sicken(slept bool) {
	nightly := func(a *party.Affliction) bool { return a.Kind == party.Disease && a.Due == 0 }
	if !slices.ContainsFunc(b.Afflictions, func(a party.Affliction) bool { return nightly(&a) }) {
		return
	}
	for _, a := range b.remove(nightly) {
		b.c.secret = a.Secret
		if !b.Dead {
			b.bout(a, slept)
		}
	}
	b.c.secret = false
}

// catching returns the diseases in camp that can spread, one of each.
func (c *Care) catching() (all []party.Affliction) {
	for b := range c.troubled() {
		for _, a := range b.Afflictions {
			seen := slices.ContainsFunc(all, func(o party.Affliction) bool { return o.ID == a.ID })
			if a.Kind == party.Disease && !b.away && !seen && c.Rules.Disease[a.ID].Spreads > 0 {
				all = append(all, a)
			}
		}
	}
	return all
}

// Expose has b breathe the air of one who has a disease.
func (b Body) Expose(id rules.ID) {
	if b.Sheet.Masked || b.state != nil && b.c.State.Bought.Has(rules.Masks) || b.Has(id) || slices.Contains(b.Immune, id) {
		return
	}
	if b.mishap(forSpread, b.c.Rules.Disease[id].Spreads) {
		b.Infect(id)
	}
	if len(b.c.rolls) > 0 {
		disease := party.Affliction{Kind: party.Disease, ID: id}
		b.emit(event.Event{Kind: event.Checked, What: event.Catching, Cause: disease.Ref()})
	}
}

// Curse lays a curse on b.
func (b Body) Curse(id rules.ID) {
	a := party.Affliction{Kind: party.Curse, ID: id}
	if !b.Has(id) {
		b.take(a)
	}
	b.emit(event.Event{Kind: event.Afflicted, What: a.Ref()})
}

func (b Body) drinkBlood() {
	for i := range b.Afflictions {
		a := &b.Afflictions[i]
		a.Fed = a.Fed || a.Kind == party.Curse && b.c.Rules.Curse[a.ID].Moon == rules.Turns
	}
	b.emit(event.Event{Kind: event.Blooded})
}

// FullMoon works on b's curses.
func (b Body) FullMoon() {
	for i := 0; i < len(b.Afflictions) && !b.Dead; i++ {
		a := &b.Afflictions[i]
		if a.Kind != party.Curse || a.Dormant {
			continue
		}
		moon := b.c.Rules.Curse[a.ID].Moon
		switch {
		case moon == rules.Transforms:
			b.Sleepless, b.Busy = max(b.Sleepless, 1), party.Strenuous
			b.emit(event.Event{Kind: event.Changed, What: a.Ref(), Secret: a.Secret})
		case moon == rules.Turns && a.Fed:
			b.die(public(a))
			b.rise(event.Vampire, 0)
		case moon == rules.Turns:
			a.Dormant = true
			b.emit(event.Event{Kind: event.Withstood, What: event.BloodThirst, Secret: a.Secret})
		}
	}
}
