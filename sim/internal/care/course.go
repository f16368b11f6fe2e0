package care

import (
	"cmp"
	"slices"

	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

const round = event.Clock(rules.Round)

// Never is when nothing falls due.
const Never = event.Clock(1 << 62)

// Due returns when the party next changes by itself.
func Due(s *party.State) event.Clock {
	due := Never
	for i := range len(s.Members) + len(s.Mounts) {
		h := health(s, i)
		if h.NextHour > 0 {
			due = min(due, h.NextHour)
		}
		if h.NextRegrowth > 0 {
			due = min(due, h.NextRegrowth)
		}
		for j := range h.Afflictions {
			at := h.Afflictions[j].Due
			if at > 0 {
				due = min(due, at)
			}
		}
	}
	return due
}

// Tick makes the changes that are due by now. Rested is how long it is since
// the party last travelled under its own power.
func (c *Care) Tick(rested event.Clock) {
	due := func(a party.Affliction) bool { return a.Due > 0 && a.Due <= c.Now }
	for b := range c.troubled() {
		for i := slices.IndexFunc(b.Afflictions, due); i >= 0; i = slices.IndexFunc(b.Afflictions, due) {
			// It is taken out while it acts, as that can change the list.
			a := b.Afflictions[i]
			b.Afflictions = slices.Delete(b.Afflictions, i, i+1)
			if len(b.Afflictions) == 0 {
				b.Afflictions = nil
			}
			c.secret = a.Secret
			b.advance(a)
			b.flush(a.Ref())
			c.secret = false
		}
		if b.NextRegrowth > 0 && b.NextRegrowth <= c.Now {
			b.regrow()
		}
		if b.NextHour > 0 && b.NextHour <= c.Now {
			b.NextHour = 0
			b.mendHour(rested >= event.Hour || b.away)
		}
	}
	c.Settle()
}

// Wait lets time pass for a party at rest, with no dusk or night.
func (c *Care) Wait(span event.Clock) {
	end := c.Now + span
	c.Settle()
	for due := Due(c.State); due <= end; due = Due(c.State) {
		c.Now = max(c.Now, due)
		c.Tick(Never)
	}
	c.Now = end
}

// Settle starts and stops the clocks of those who mend by the hour or round. It must
// follow any change made through a Body.
func (c *Care) Settle() {
	for b := range c.troubled() {
		switch {
		case !b.mendsHourly():
			b.NextHour = 0
		case b.NextHour == 0:
			b.NextHour = c.Now + event.Hour
		}
		b.timeRegrowth()
	}
}

// advance runs an affliction that has fallen due. If it goes on, it is put back.
func (b Body) advance(a party.Affliction) {
	switch {
	case a.ID == rising:
		b.rise(event.Undead, b.Sheet.Level/2)
	case b.Dead:
	case a.Kind == party.Poison:
		b.advancePoison(a)
	case a.Kind == party.Status:
		b.advanceStatus(a)
	case a.Kind == party.Disease:
		b.advanceDisease(a)
	case a.Kind == party.Condition:
		b.advanceCondition(a)
	}
}

// take gives b an affliction.
func (b Body) take(a party.Affliction) {
	a.Secret = a.Secret || b.c.secret
	b.Afflictions = append(b.Afflictions, a)
}

// again gives b an affliction that acts next round, or that waits in the corpse.
func (b Body) again(a party.Affliction) {
	a.Due = 0
	switch {
	case !b.Dead:
		a.Due = b.c.Now + round
		b.take(a)
	case b.outlasts(&a):
		b.take(a)
	}
}

func cures(cure rules.ID, a *party.Affliction) bool {
	return cure == party.CureAll || cure == a.ID || cure == a.From || string(cure) == a.Kind.String() ||
		string(cure) == party.Poison.String() && a.From != ""
}

// dispel takes the magic out of b's afflictions and out of a dose that is about
// to be given, which it returns as it then is.
func (b Body) dispel(dose rules.ID) rules.ID {
	r := b.c.Rules
	ended := b.remove(func(a *party.Affliction) bool { return a.Kind == party.Status && r.Status[a.ID].Dispels })
	for i := range b.Afflictions {
		a := &b.Afflictions[i]
		if a.Kind == party.Poison && r.Poison[a.ID].Dispelled != "" {
			ended = append(ended, *a)
			a.ID = r.Poison[a.ID].Dispelled
		}
	}
	for _, a := range ended {
		e := b.c.about(event.Cured, &a)
		if a.Kind == party.Poison {
			left := party.Affliction{Kind: party.Poison, ID: r.Poison[a.ID].Dispelled}
			e = event.Event{Kind: event.Cured, What: left.Ref(), Cause: event.Weakened}
		}
		e.Secret = a.Secret
		b.emit(e)
	}
	if len(ended) == 0 && dose == "" {
		b.emit(event.Event{Kind: event.Cured})
	}
	return cmp.Or(r.Poison[dose].Dispelled, dose)
}

// Cure removes every affliction of a kind, the one with an id, or "all". It
// restores no hit points.
func (b Body) Cure(what rules.ID) {
	cured := b.remove(func(a *party.Affliction) bool { return cures(what, a) })
	for i := range cured {
		e := b.c.about(event.Cured, &cured[i])
		e.Secret = cured[i].Secret
		b.emit(e)
	}
	if len(cured) == 0 {
		b.emit(event.Event{Kind: event.Cured})
	}
}
