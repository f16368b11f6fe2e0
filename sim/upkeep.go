package sim

import (
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/internal/care"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

func init() {
	for id, e := range care.Purposes() {
		purpose(id, e)
	}
}

// The upkeep is where the day loop hands over to the party's own rules, which
// are in package care: health, food and sleep.
type upkeep struct {
	*run
	today *UpkeepToday
	lent  care.Care
	// allWell is set while it is known that nobody needs care, so that a healthy
	// party costs a day nothing.
	allWell bool
	// tired may be set with it in the odds, where exhaustion only weighs on them.
	tired bool
}

// UpkeepToday is how the party gets its meals today.
type UpkeepToday struct {
	Forages bool `toml:"forages,omitempty"`
	Boarded bool `toml:"boarded,omitempty"` // they are paid for
}

// host lends a run's dice and journal to the party's rules.
type host struct{ r *run }

func (h host) Roll(p dice.Purpose, who string, e dice.Expr) dice.Roll { return h.r.roll(p, who, e) }

func (h host) Emit(e event.Event) { h.r.emit(e) }

// care returns the party's rules as of now, for asking. Change the party through
// [upkeep.tend], and then call takeStock.
func (u *upkeep) care() *care.Care {
	u.lent = care.Care{Rules: u.rules, Party: u.engine.party, State: &u.state.Party, Host: host{u.run},
		Now: u.dawnTime() + u.now(), Quiet: !u.journalled, Fair: u.engine.fair}
	return &u.lent
}

// dawnTime returns the time from the first dawn to today's.
func (u *upkeep) dawnTime() event.Clock { return event.Clock(u.state.Day-1) * event.FullDay }

// takeStock takes in a change to the party.
func (u *upkeep) takeStock() {
	s := u.state
	u.allWell, u.tired = s.allWell(), false
	if !u.allWell && u.forOdds && u.world.System.OnlyWeighs && s.Seeming == nil {
		u.allWell, u.tired = care.OnlyTired(&s.Party)
	}
	u.course.forget()
	dead := s.Party.Perished()
	switch {
	case dead && s.Outcome != Wrecked:
		s.Outcome = Perished
	case !dead && s.Outcome == Perished:
		s.Outcome = Underway
	}
}

func (s *State) allWell() bool { return s.Seeming == nil && care.Well(&s.Party) }

func (u *upkeep) anyoneInsane() bool { return !u.allWell && care.Unsound(&u.state.Party) }

// atDawn follows the day's weather.
func (u *upkeep) atDawn() {
	if !u.allWell {
		u.tend((*care.Care).Settle)
		u.takeStock()
	}
	if u.tracksSupplies() {
		u.planForage()
	}
}

// due returns when the party next changes by itself.
func (u *upkeep) due() event.Clock {
	if u.allWell {
		return never
	}
	due := care.Due(&u.state.Party)
	if u.state.Seeming != nil {
		due = min(due, care.Due(&u.state.Seeming.Party))
	}
	return due - u.dawnTime()
}

// tick applies the changes that are due.
func (u *upkeep) tick() {
	if u.due() > u.now() {
		return
	}
	rested := care.Never
	if u.march.today.Worked {
		rested = u.now() - u.march.today.WorkedUntil + slack
	}
	u.tend(func(c *care.Care) { c.Tick(rested) })
	u.takeStock()
}

// atDusk follows the march and mount checks.
func (u *upkeep) atDusk() {
	if u.state.Outcome == Perished {
		return
	}
	u.endure()
	if u.tracksSupplies() {
		u.eat()
	}
	u.trials.afterMeal()
	if !u.allWell {
		u.tend(func(c *care.Care) { c.Mend(u.activity()) })
		u.takeStock()
	}
}

// activity returns how hard the day was for the members, and for the mounts.
func (u *upkeep) activity() (members, mounts party.Activity) {
	hours, work, day := u.stride.today, u.march.today, u.world.DayLength()
	switch {
	case hours.Rest+slack >= day:
		members = party.InBed
	case 2*hours.Travel+slack < day:
		members = party.Light
	default:
		members = party.Ordinary
	}
	mounts = members
	hard := u.march.hardDay()
	if hard && len(work.Pressed) > 0 {
		mounts = party.Strenuous
	}
	if hard && work.Forced || work.Overtime > slack {
		members = party.Strenuous
	}
	return members, mounts
}

// atNight comes last of all, after any orders given in the night.
func (u *upkeep) atNight() {
	free := event.FullDay
	if u.march.today.Worked {
		free -= u.stride.today.Travel
	}
	if u.allWell && free >= event.Clock(u.rules.Sleep.NeededHours)*event.Hour {
		u.trials.hold(rules.Overnight)
		return
	}
	u.tend(func(c *care.Care) {
		c.Now = u.dawnTime() + event.FullDay
		c.Night(free, false)
	})
	u.trials.hold(rules.Overnight)
	u.closeSeeming()
	u.takeStock()
}

func (u *upkeep) happen(e *party.Event) {
	var took care.Took
	apply := func(c *care.Care) {
		c.Apply(*e)
		took = c.Took
	}
	if e.Secret {
		u.tendInSecret(apply)
	} else {
		u.buryBeforeRaising(e)
		u.tend(apply)
	}
	if e.Reveal {
		u.reveal(e)
	}
	u.takeStock()
	// The players would see the time pass.
	if !e.Secret {
		u.charge(took)
	}
}

// charge takes time out of the day's travel. At night, or on a rest, there is time to spare.
func (u *upkeep) charge(took care.Took) {
	s := u.state
	if s.Outcome != Underway || s.Today.Night || s.goingOn() && u.leg().Stays() {
		return
	}
	heldUp := max(s.Delay, s.waitLeft())
	span := max(took.Swimming-heldUp, 0) + took.Tending
	if span > 0 {
		u.orders.delay(span)
	}
}
