package care

import (
	"slices"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

var (
	forHealing  = purpose("healing", dice.Expr{})  // hit points healed
	forRecovery = purpose("recovery", dice.Expr{}) // what a rest gives back after a swim
)

// gain restores hit points, as far as there is room, and returns how many.
func (b Body) gain(hp unit.Number, e event.Event) unit.Number {
	hp = hp.Min(b.lost())
	if !hp.Positive() {
		b.flush(event.Healing)
		return unit.Number{}
	}
	b.HP = b.HP.Add(hp)
	if !b.lost().Positive() {
		b.Burnt, b.BedDays, b.Held, e.Kind = false, 0, 0, event.Healed
	}
	e.Amount, e.Detail = hp, b.standing()
	b.emit(e)
	return hp
}

// hindrance says why nature cannot heal b, or "".
func (b Body) hindrance() event.ID {
	switch {
	case b.Thirsty > 0:
		return event.Thirst
	case b.Hungry > 0:
		return event.Hunger
	case b.Exhaustion > 0 && b.level().NoHealing, len(b.Afflictions) > 0 && b.Ability().NoHealing:
		return event.Poison
	}
	return ""
}

// level returns what b's exhaustion does. They must have some.
func (b Body) level() *rules.Effect {
	levels := b.c.Rules.Exhaustion.Levels
	return &levels[min(b.Exhaustion, len(levels))-1]
}

// unhealed says why b does not heal, though not to players if a secret is the reason.
func (b Body) unhealed(why event.ID) {
	secret := why == event.Poison && slices.ContainsFunc(b.Afflictions, func(a party.Affliction) bool { return a.Secret && a.Effect(b.c.Rules).NoHealing })
	b.emit(event.Event{Kind: event.Unhealed, Cause: why, Secret: secret})
}

// setHP is the GM's word on b's hit points, which no rule hinders or follows from.
func (b Body) setHP(hp int) {
	if hp == 0 {
		return
	}
	more := unit.Whole(hp).Sub(b.HP)
	if more.Positive() {
		b.remove(func(a *party.Affliction) bool { return a.ID == bleeding })
		b.gain(more, event.Event{Kind: event.Healed, Cause: event.Outright})
	} else if !more.IsZero() {
		b.HP = unit.Whole(hp)
		b.emit(event.Event{Kind: event.Hurt, Amount: more.Times(-1), Detail: b.standing()})
	}
}

// Heal restores hit points by magic.
func (b Body) Heal(hp int) {
	r := b.c.Rules
	var why event.ID
	switch {
	case hp <= 0:
		return
	case b.Ability().NoHealing:
		why = event.Poison
	case b.Grievous > 0:
		why = event.WoundOpen
	case !b.lost().Positive():
		why = event.Unhurt
	}
	if why != "" {
		b.unhealed(why)
		return
	}
	b.remove(func(a *party.Affliction) bool { return a.ID == bleeding })
	gained := b.gain(unit.Whole(hp), event.Event{Kind: event.Healed, Cause: event.ByMagic})
	over := func(share int) bool { return unit.Whole(b.Ability().MaxHP * share).Less(gained.Times(100)) }
	switch {
	case r.Healing != rules.GradedHealing:
	case over(r.Mending.LongSleepOver):
		b.Suffer(asleep, r.Mending.LongSleep)
	case over(r.Mending.SleepOver):
		b.Suffer(asleep, r.Mending.Sleep)
	}
}

// rates gives the hit points that a day mends under each healing system.
var rates = [...]func(Body, party.Activity, *event.Sum) unit.Number{
	rules.SimpleHealing: func(b Body, day party.Activity, sum *event.Sum) unit.Number {
		return b.weekly(sum.Over(b.restRate(day, sum), b.row().Time, "for Constitution"), day, sum)
	},
	rules.RecoveryHealing: func(b Body, day party.Activity, sum *event.Sum) unit.Number {
		hp := b.restRate(day, sum)
		if day != party.Strenuous {
			hp = sum.Add(hp, unit.Whole(b.row().Recovery), "for Constitution")
		}
		return b.weekly(hp, day, sum)
	},
	rules.GradedHealing: func(b Body, day party.Activity, sum *event.Sum) unit.Number {
		return b.tend(b.gradedRate(day, sum), day, sum)
	},
	rules.HourlyHealing: func(Body, party.Activity, *event.Sum) unit.Number { return unit.Number{} },
}

func (b Body) restRate(day party.Activity, sum *event.Sum) unit.Number {
	m := &b.c.Rules.Mending
	switch day {
	case party.InBed:
		return sum.Set(m.Bed, "in bed")
	case party.Strenuous:
		return unit.Number{}
	default:
		return sum.Set(m.Rest, "for an easy day")
	}
}

// weekly adds the toughness modifier on the day that completes a week in bed.
func (b Body) weekly(hp unit.Number, day party.Activity, sum *event.Sum) unit.Number {
	if day == party.InBed && b.BedDays%b.c.Rules.Mending.Week == 0 {
		return sum.Add(hp, unit.Whole(b.row().Toughness), "for a week in bed")
	}
	return hp
}

func (b Body) gradedRate(day party.Activity, sum *event.Sum) unit.Number {
	m := &b.c.Rules.Mending
	switch day {
	case party.InBed:
		hp := sum.Add(sum.Set(m.Complete, "in bed"), unit.Whole((b.Ability().Level+1)/2), "for level")
		if hp.Less(m.CompleteLeast) {
			hp = sum.Set(m.CompleteLeast, "at the least")
		}
		return hp
	case party.Light:
		return sum.Set(m.Light, "for a light day")
	case party.Ordinary:
		return sum.Set(m.Travel, "for a day's travel")
	default:
		return sum.Set(unit.Number{}, "for a hard day")
	}
}

// Mend gives b the natural healing for a day.
func (b Body) Mend(day party.Activity) {
	day = max(day, b.Busy)
	if day != party.InBed {
		b.BedDays = 0
	}
	r := b.c.Rules
	hurt := !r.Mending.ByChecks && b.lost().Positive()
	why := b.hindrance()
	if why != "" {
		when(hurt, func() { b.unhealed(why) })
		return
	}
	b.recuperate(day)
	if b.Grievous > 0 {
		b.knit(day)
		return
	}
	if !hurt {
		return
	}
	if day == party.InBed {
		b.BedDays++
	}
	sum := b.c.sum()
	sum.In("hp")
	hp := rates[r.Healing](b, day, sum)
	if !hp.Positive() && day == party.Strenuous && r.Healing != rules.HourlyHealing {
		b.emit(event.Event{Kind: event.Unhealed, Cause: event.HardDay})
	}
	b.gain(hp, event.Event{Kind: event.Healed, Cause: event.ByNightfall, Sum: sum})
}

// knit is a day with a grievous wound.
func (b Body) knit(day party.Activity) {
	if day != party.InBed {
		b.emit(event.Event{Kind: event.Unhealed, Cause: event.NeedsBed})
		return
	}
	b.gain(unit.Whole(b.c.Rules.Wounds.GrievousRate), event.Event{Kind: event.Healed, Cause: event.ByKnitting})
	b.Grievous--
	if b.Grievous > 0 {
		return
	}
	b.emit(event.Event{Kind: event.Refreshed, What: event.WoundClosed})
	t, ok := b.bestCare()
	if !ok || !t.healer {
		b.Suffer(maimed, rules.Span{})
	}
}

// recuperate gives back, for a day of rest, what was lost for a time.
func (b Body) recuperate(day party.Activity) {
	r := b.c.Rules
	if day > party.Light || b.TiredCon+b.TiredStr+b.TiredAttack+b.Sapped+b.ShockSpent == 0 {
		return
	}
	regain := func(lost *int, e dice.Expr) {
		if *lost > 0 {
			*lost = max(*lost-b.amount(forRecovery, e), 0)
		}
	}
	points := r.Swim.Recovery
	if b.TiredStr > 0 {
		points = r.Swim.HardRecovery
	}
	regain(&b.TiredCon, points)
	regain(&b.TiredStr, points)
	regain(&b.TiredAttack, r.Swim.AttackRecovery)
	regain(&b.Sapped, dice.Expr{Bonus: r.Wounds.GrievousRate})
	regain(&b.ShockSpent, dice.Expr{Bonus: r.Wounds.ShockRecovery})
	a := b.Ability()
	b.emit(event.Event{Kind: event.Refreshed, What: event.ScoresRegained, Amount: unit.Whole(a.Con), Detail: b.c.detail(event.Detail{Score: a.Str})})
}

// regeneration returns the hit points that b regains in a turn.
func (b Body) regeneration() unit.Number {
	if !b.Sheet.Regenerates && b.c.Rules.Healing != rules.RecoveryHealing {
		return unit.Number{}
	}
	return b.row().Regeneration
}

func (b Body) mendsHourly() bool {
	heals := b.c.Rules.Healing == rules.HourlyHealing || b.regeneration().Positive()
	return !b.Dead && (b.ManaBurn > 0 || heals && b.lost().Positive())
}

// mendHour gives b an hour's regeneration and, after an hour of rest, its healing.
func (b Body) mendHour(rested bool) {
	r := b.c.Rules
	if rested {
		b.easeMana(max(1+Modifier(b.Ability().Cha), 1))
	}
	if b.hindrance() != "" {
		return
	}
	// Below 0 a turn's hit points take a day.
	regained := b.regeneration().Times(int(event.Hour / event.Clock(rules.Turn)))
	if b.HP.Less(unit.Number{}) {
		regained = b.regeneration().Div(unit.Whole(24))
	}
	b.gain(regained, event.Event{Kind: event.Mended, Cause: event.ByRegeneration})
	if rested && r.Healing == rules.HourlyHealing && b.Grievous == 0 {
		b.gain(r.Mending.Hour, event.Event{Kind: event.Mended, Cause: event.ByRest})
	}
}

// timeRegrowth sets when a monster's regeneration next comes: in a round or,
// below 0 hit points, in an hour.
func (b Body) timeRegrowth() {
	next := b.c.Now + round
	if b.HP.Less(unit.Number{}) {
		next = b.c.Now + event.Hour
	}
	switch {
	case b.Sheet.Regrowth == 0 || b.Dead || !b.lost().Positive() || b.hindrance() != "":
		b.NextRegrowth = 0
	case b.NextRegrowth == 0 || next < b.NextRegrowth:
		b.NextRegrowth = next
	}
}

func (b Body) regrow() {
	b.NextRegrowth = 0
	if b.hindrance() == "" {
		b.gain(unit.Whole(b.Sheet.Regrowth), event.Event{Kind: event.Mended, Cause: event.ByRegeneration})
	}
}

func (b Body) easeMana(points int) {
	if b.ManaBurn == 0 {
		return
	}
	b.ManaBurn = max(b.ManaBurn-points, 0)
	if b.ManaBurn == 0 {
		b.emit(event.Event{Kind: event.Refreshed, What: event.ManaEased})
	}
}
