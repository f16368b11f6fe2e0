package care

import (
	"cmp"
	"slices"
	"strings"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
)

// Apply makes an event happen now. [Party.CheckEvent] must have passed it.
func (c *Care) Apply(e party.Event) {
	c.secret = e.Secret
	if strings.TrimSpace(e.Text) != "" {
		c.emit(event.Event{Kind: event.Told, Text: e.Text})
	}
	c.restock(party.Stock{FoodLb: e.FoodLb, WaterPints: e.WaterPints, Coins: e.Coins})
	b, ok := c.named(e.Who)
	if ok {
		b.undergo(e)
	}
	for i := 0; e.Everyone && i < len(c.State.Members); i++ {
		c.Member(i).undergo(e)
	}
	c.secret = false
	c.Settle()
}

// parts are the things that an event can do to the living, in order. Each does
// nothing if the event does not ask for it.
var parts = []func(Body, *party.Event){
	func(b Body, e *party.Event) { b.grantPoints(e.ActionPoints) },
	func(b Body, e *party.Event) {
		damage := e.Damage + b.amount(forDamage, e.DamageDice)
		if e.DamageDice.Count > 0 {
			damage = max(damage, 1)
		}
		b.Hurt(Blow{Damage: damage, Several: e.Several, Critical: e.Critical, Elemental: e.Elemental})
	},
	func(b Body, e *party.Event) { b.Fall(e.FallMetres) },
	func(b Body, e *party.Event) { b.Gash(e.Grievous) },
	func(b Body, e *party.Event) { b.Drain(e.Drain) },
	func(b Body, e *party.Event) { b.Sap(e.Sap) },
	func(b Body, e *party.Event) { when(e.Shock, b.Shock) },
	func(b Body, e *party.Event) {
		if e.SwimMetres > 0 && !b.Swim(unit.Metre*unit.Length(e.SwimMetres), e.SwimIn, cmp.Or(e.Stroke, steady)) {
			b.die(event.Drowning)
		}
	},
	func(b Body, e *party.Event) { when(e.Dispel, func() { e.Poison = b.dispel(e.Poison) }) },
	func(b Body, e *party.Event) { when(e.Poison != "", func() { b.Poison(e.Poison, e.Method, e.Save) }) },
	func(b Body, e *party.Event) { when(e.Status != "", func() { b.Strike(e.Status, e.Target) }) },
	func(b Body, e *party.Event) { when(e.Disease != "", func() { b.Infect(e.Disease) }) },
	func(b Body, e *party.Event) { when(e.Curse != "", func() { b.Curse(e.Curse) }) },
	func(b Body, e *party.Event) { when(e.Condition != "", func() { b.Suffer(e.Condition, e.Lasts) }) },
	func(b Body, e *party.Event) { when(e.Stress || e.Damage > 0 || e.DamageDice.Count > 0, b.Stress) },
	func(b Body, e *party.Event) { when(e.Blood, b.drinkBlood) },
	func(b Body, e *party.Event) { b.Exhaust(e.Exhaustion, "") },
	func(b Body, e *party.Event) { b.burnMana(e.ManaBurn) },
	func(b Body, e *party.Event) { b.Sleepless = max(b.Sleepless, e.Sleepless) },
	func(b Body, e *party.Event) { when(e.Learn != "" && b.state != nil, func() { b.learn(e.Learn, nil) }) },
	func(b Body, e *party.Event) { when(e.Cure != "", func() { b.Cure(e.Cure) }) },
	func(b Body, e *party.Event) {
		carer, asked := b.c.member(e.Treat)
		if asked {
			b.Treat(carer)
		}
	},
	func(b Body, e *party.Event) { b.Heal(e.Heal) },
	func(b Body, e *party.Event) { b.setHP(e.HP) },
}

func when(asked bool, do func()) {
	if asked {
		do()
	}
}

func (b Body) undergo(e party.Event) {
	if e.Everyone {
		b.skipNeedless(&e)
	}
	if b.Dead && e.Cure != "" {
		// A poison can be cleared from a corpse before it is raised.
		b.Cure(e.Cure)
		e.Cure = ""
	}
	if e.Wish {
		b.Wish()
	} else if e.Raise {
		b.Raise()
	}
	for _, part := range parts {
		if !b.Dead {
			part(b, &e)
		}
	}
}

// skipNeedless makes help for the whole party pass over one who has no use for it.
func (b Body) skipNeedless(e *party.Event) {
	e.Raise, e.Wish = e.Raise && b.Dead, e.Wish && b.Dead
	help := party.Event{Day: e.Day, Time: e.Time, Everyone: true, Secret: e.Secret, Text: e.Text, Raise: e.Raise, Wish: e.Wish,
		Cure: e.Cure, Heal: e.Heal}
	if *e != help {
		return
	}
	if !slices.ContainsFunc(b.Afflictions, func(a party.Affliction) bool { return cures(e.Cure, &a) }) {
		e.Cure = ""
	}
	if !b.lost().Positive() {
		e.Heal = 0
	}
}

// restock adds to the party's stock, or takes from it.
func (c *Care) restock(change party.Stock) {
	before := c.State.Stock
	c.State.Stock = before.Plus(change)
	gained := c.State.Stock.Minus(before)
	if gained != (party.Stock{}) {
		c.emit(event.Event{Kind: event.Stocked, What: event.Gained, Detail: c.stock(gained)})
	}
	lost := before.Minus(c.State.Stock)
	if lost != (party.Stock{}) {
		c.emit(event.Event{Kind: event.Stocked, What: event.Lost, Detail: c.stock(lost)})
	}
}
