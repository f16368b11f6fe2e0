package care

import (
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/weather"
)

var forExposure = purpose("exposure", dice.D20) // a check against heat or cold

// Endurance returns b's bonus on an endurance check.
func (b Body) Endurance() int { return Modifier(b.Ability().Con) + b.Skill(endurance) }

// Endure makes a day's checks for heat or cold.
func (c *Care) Endure(w weather.Weather) {
	table := &c.Rules.Temperature
	condition, ordeal := table.Worst(w)
	what, geared := event.Cold, c.Party.ColdGear
	if condition == weather.Scorching {
		what, geared = event.Heat, c.Party.HeatGear
	}
	if geared {
		ordeal.DC -= table.Gear
	}
	for range ordeal.Checks {
		for b := range c.living() {
			if b.against(forExposure, ordeal.DC, b.Endurance()) < 0 {
				b.Exhaust(1, what)
			}
			b.flush(what)
		}
	}
}

// Mend gives everyone the natural healing for a day, which may have been harder
// for the members than for the mounts.
func (c *Care) Mend(members, mounts party.Activity) {
	for b := range c.troubled() {
		switch {
		case b.Dead:
		case b.away:
			b.Mend(party.InBed)
		case b.state == nil:
			b.Mend(mounts)
		default:
			b.Mend(members)
		}
	}
	c.Settle()
}

// Night works the moon, sleep and disease, and ends the day. Free is the time
// that the day's travel has left for sleep.
func (c *Care) Night(free event.Clock, fullMoon bool) {
	if free < event.Clock(c.Rules.Sleep.NeededHours)*event.Hour {
		for b := range c.living() {
			b.Sleepless = max(b.Sleepless, 1)
		}
	}
	catching := c.catching()
	for b := range c.troubled() {
		when(fullMoon, b.FullMoon)
		if !b.Dead {
			b.passNight()
		}
	}
	for _, a := range catching {
		c.secret = a.Secret
		for b := range c.living() {
			b.Expose(a.ID)
		}
	}
	c.secret = false
	c.Settle()
}

func (b Body) passNight() {
	slept := b.Sleepless == 0 || b.Has(asleep)
	b.Sleepless = max(b.Sleepless-1, 0)
	if slept {
		b.Awake = 0
	} else {
		b.Wake(24)
	}
	b.sicken(slept)
	for i := range b.Afflictions {
		a := &b.Afflictions[i]
		a.Tended = a.Tended && a.Kind != party.Disease
	}
	if slept && b.Exhaustion > 0 && !b.Wearied && b.Hungry+b.Thirsty == 0 && !b.c.Rules.Exhaustion.Lasts {
		b.Exhaustion--
		what := event.NotExhausted
		if b.Exhaustion > 0 {
			what = event.LessExhausted
		}
		b.emit(event.Event{Kind: event.Refreshed, What: what, Amount: unit.Whole(b.Exhaustion)})
	}
	b.Busy, b.Wearied = party.InBed, false
}

// Wake keeps b awake for so many more hours, under the healing system's sleep rule.
func (b Body) Wake(hours int) {
	r, before := b.c.Rules, b.Awake
	b.Awake += hours
	e, con := event.Event{Kind: event.Wakeful, Amount: unit.Whole(b.Awake)}, b.Sheet.Con-b.LostCon
	graded := r.Healing == rules.GradedHealing
	penalty := r.Sleep.PenaltyAfter(b.Awake, con)
	if graded && penalty > 0 {
		e.Detail = b.c.detail(event.Detail{Score: penalty})
	}
	b.emit(e)
	switch {
	case r.Healing == rules.HourlyHealing:
		b.Exhaust(b.Awake/r.Sleep.ExhaustionHours-before/r.Sleep.ExhaustionHours, event.Sleeplessness)
	case graded && b.Awake >= r.Sleep.Limit(con).Most:
		b.Awake, b.Sleepless = 0, 0
		b.Suffer(asleep, r.Sleep.Collapse)
	}
}
