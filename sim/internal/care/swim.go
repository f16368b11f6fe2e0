package care

import (
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

var (
	forSwim     = purpose("swim", dice.D20)      // a tired swimmer's check
	forWreckage = purpose("wreckage", dice.D100) // whether one who would drown is washed ashore; a 1 vetoes the death
)

// steady is the stroke of one who has a long way to go.
const steady rules.ID = "steady"

// SwimSpeed returns the metres that b swims in a round.
func (b Body) SwimSpeed(stroke rules.ID, sum *event.Sum) unit.Number {
	table := &b.c.Rules.Swim
	sum.In("m a round")
	mv := sum.Set(b.Ability().MV, "MV")
	if b.c.Rules.Armour[b.Sheet.Armour].Metal {
		return sum.Times(mv, table.Bottom, "along the bottom")
	}
	return sum.Times(sum.Times(mv, table.MetresPerMV, "swimming"), table.Stroke[stroke].Speed, string(stroke))
}

// Swim has b swim a distance in some water, and reports whether b gets there.
// It leaves the drowning to the caller.
func (b Body) Swim(distance unit.Length, water, stroke rules.ID) bool {
	a, sum := b.Ability(), b.c.sum()
	speed, k := max(unit.Metre.Times(b.SwimSpeed(stroke, sum)), 1), b.c.Rules.Swim.Stroke[stroke]
	minutes := int((distance-1)/speed + 1)
	var why event.ID
	switch {
	case a.Carried:
		why = event.Helpless
	case b.c.Rules.Armour[b.Sheet.Armour].Metal:
		held := b.holdBreath(minutes, b.Breath(true, true, nil))
		if held < minutes {
			minutes, why = held, event.ArmourDrags
		}
	case minutes > freeMinutes(a, k)+a.Con*k.Minutes:
		why = event.TooFar
	default:
		minutes, why = b.struggle(minutes, b.c.Rules.Swim.Water[water], k)
	}
	span := event.Clock(minutes) * event.Minute
	if why == "" {
		b.c.Took.Swimming = max(b.c.Took.Swimming, span)
	}
	b.emit(event.Event{Kind: event.Swam, Detail: b.c.lasting(span), Cause: why, Sum: sum})
	return why == ""
}

// freeMinutes returns how long a swimmer goes before beginning to tire.
func freeMinutes(a party.Ability, k rules.Stroke) int {
	if k.Hard {
		return 0
	}
	return a.Con * 60
}

// struggle plays out a swim of so many minutes, in water that calls for a check
// every so often. It returns the time taken and, for one who fails, why.
func (b Body) struggle(left, every int, k rules.Stroke) (now int, why event.ID) {
	a := b.Ability()
	tires, treads := freeMinutes(a, k)+k.Minutes, 0
	for {
		until, swims := tires, treads <= now
		switch {
		case !swims:
			until = min(until, treads)
		case every > 0:
			until = min(until, now+every)
		}
		if swims {
			left -= until - now
			if left <= 0 {
				return until + left, ""
			}
		}
		now = until
		if now == tires {
			tires += k.Minutes
			if !b.tire(&a, k) {
				return now, event.StrengthFails
			}
		}
		if swims && !b.check(forSwim, dice.AtMost, a.Con+a.Checks, a.Disadvantage).Passed() {
			treads = now + b.c.Rules.Swim.TreadMinutes
		}
	}
}

// tire takes the toll of a spell in the water, and reports whether b can go on.
func (b Body) tire(a *party.Ability, k rules.Stroke) bool {
	a.Con, b.TiredCon, b.TiredAttack = a.Con-1, b.TiredCon+1, b.TiredAttack+k.Attack
	if k.Hard {
		a.Str, b.TiredStr = a.Str-1, b.TiredStr+1
	}
	return a.Con > 0 && a.Str > 0
}

// Reach returns a distance that nobody in the party could swim.
func (c *Care) Reach() (most unit.Length) {
	k := c.Rules.Swim.Stroke[steady]
	for b := range c.all() {
		a := b.Ability()
		most = max(most, unit.Metre.Times(b.SwimSpeed(steady, nil))*unit.Length(freeMinutes(a, k)+a.Con*k.Minutes),
			unit.Kilometre.Times(a.Fly.Mul(c.Rules.Air.KmPerFly)))
	}
	return most + 1
}

// A Wreck is a party in the water.
type Wreck struct {
	Shore   unit.Length // how far off
	NoShore bool        // none that anyone could reach
	Water   rules.ID
	// Flies reports whether a flyer can take to the air in this wind.
	Flies func(size rules.Size, magic bool) bool
}

// Abandon decides who reaches the shore, and reports whether any member does.
// The food and water are lost.
func (c *Care) Abandon(w Wreck) bool {
	for b := range c.all() {
		if !b.Dead && !b.away {
			b.Busy = party.Strenuous
			b.makeForShore(w)
		}
	}
	if c.State.Perished() {
		return false
	}
	c.restock(party.Stock{FoodLb: c.State.Stock.FoodLb.Times(-1), WaterPints: c.State.Stock.WaterPints.Times(-1)})
	c.Settle()
	return true
}

func (b Body) makeForShore(w Wreck) {
	a, air := b.Ability(), &b.c.Rules.Air
	switch {
	case w.NoShore:
		b.die(event.Drowning)
	case w.Flies != nil && w.Flies(b.Sheet.Size, b.Sheet.Magic) && !a.Carried && !a.Wounded &&
		w.Shore <= unit.Kilometre.Times(a.Fly.Mul(air.KmPerFly)):
		b.emit(event.Event{Kind: event.Swam, What: event.Flew})
	case b.Swim(w.Shore, w.Water, steady):
	case b.luck(forWreckage, b.c.Rules.Swim.Wreckage):
		b.TiredCon = max(b.Sheet.Con-b.LostCon-b.Sapped-1, 0)
		b.emit(event.Event{Kind: event.WashedUp})
	default:
		b.die(event.Drowning)
	}
}
