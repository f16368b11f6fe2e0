package sim

import (
	"cmp"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/internal/haul"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// Bearable returns as much of some food and water as the band takes on unasked: what it
// needs, and then what does not slow it. A limit that the GM gave is filled, whatever it weighs.
func (l *load) Bearable(wanted, needed party.Stock) party.Stock {
	given, table := l.engine.listed.Supplies, &l.rules.Load
	if given != nil && !l.engine.who.Parted {
		if given.MaxFoodLb.Positive() {
			needed.FoodLb = wanted.FoodLb
		}
		if given.MaxWaterPints.Positive() {
			needed.WaterPints = wanted.WaterPints
		}
	}
	more := wanted.Minus(needed)
	if more == (party.Stock{}) {
		return wanted
	}
	// The pace to keep is that without any of it, or a band that it slows would stay slow.
	var held party.Stock
	if more.FoodLb.Positive() {
		held.FoodLb = l.state.Party.Stock.FoodLb
	}
	if more.WaterPints.Positive() {
		held.WaterPints = l.state.Party.Stock.WaterPints
	}
	if !l.shareWithout(held) {
		return wanted
	}
	taken := wanted.Minus(more)
	room := haul.Room(l.carriers).Sub(l.weight(held.Plus(taken)))
	more.WaterPints = fitting(more.WaterPints, table.Water, room, l.rules.Supplies.WaterUnit)
	room = room.Sub(more.WaterPints.Mul(table.Water))
	more.FoodLb = fitting(more.FoodLb, table.Food, room, l.rules.Supplies.FoodUnit)
	return taken.Plus(more)
}

// fitting returns an amount if there is room for it, and else the whole portions that fit.
func fitting(amount, each, room unit.Number, p rules.Portion) unit.Number {
	if each.IsZero() || !room.Less(amount.Mul(each)) {
		return amount
	}
	return p.Each().Times(max(room.Div(each).Div(p.Each()).Floor(), 0))
}

// shareWithout shares out the load but for some of the stock, and reports whether anyone carries it.
func (l *load) shareWithout(left party.Stock) bool {
	l.course.forget()
	l.carriers = l.carriers[:0]
	l.shedCommon = l.weight(left)
	traits := TraitsOf(l.by())
	switch traits.Medium {
	case Land:
		land{animals: traits.Animals}.slowest(l.run, rules.Normal)
	case Sky:
		l.flight.slowest()
	case Water:
	}
	l.shedCommon = unit.Number{}
	return len(l.carriers) > 0
}

// by returns how the band travels, or at a halt how it last did.
func (l *load) by() Mode {
	if l.state.goingOn() && (!l.leg().Stays() || l.leg().By != "") {
		return l.course.by()
	}
	return cmp.Or(l.state.By, Foot)
}
