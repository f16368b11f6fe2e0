package sim

import (
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/internal/care"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/weather"
)

func (u *upkeep) tracksSupplies() bool { return u.engine.party.Supplies != nil }

// tendStores is tend, for taking on supplies.
func (u *upkeep) tendStores(do func(*care.Care)) {
	u.tend(func(c *care.Care) {
		c.BoatKg = u.fleet.nextBoatKg()
		if u.load.counts {
			c.Load = &u.load
		}
		do(c)
	})
	if u.load.counts {
		u.course.forget()
	}
}

// camp returns what a hex offers.
func (u *upkeep) camp(h hexmap.Hex) care.Camp {
	m := u.world.Map
	at := care.Camp{AskFirst: u.engine.setup.OpenEnded, Boarded: u.today.Boarded, Hot: u.state.Weather.Has(weather.Scorching)}
	at.Market = u.hasMarket(h)
	at.Water = freshWater(m, h) || at.Market && m.Land(h)
	return at
}

// freshWater reports whether a hex has a river or a lake, or is land beside one.
func freshWater(m *hexmap.Map, h hexmap.Hex) bool {
	c := m.Cell(h)
	if c.HasRiver() || m.Base(h) == hexmap.Lake {
		return true
	}
	if m.Water(h) {
		return false
	}
	for side := range hexmap.Sides {
		kind := c.Barrier(side).Kind
		if kind == hexmap.Stream || kind == hexmap.RiverBarrier || m.Base(h.Neighbor(side)) == hexmap.Lake {
			return true
		}
	}
	return false
}

// onEntering follows each step.
func (u *upkeep) onEntering(h hexmap.Hex) {
	if !u.tracksSupplies() || TraitsOf(u.state.By).Medium == Sky {
		return
	}
	at := u.camp(h)
	if at.Water || at.Market {
		u.tendStores(func(c *care.Care) { c.Provision(at) })
	}
}

// planForage decides at dawn whether the party lives off the land today. That
// takes hours, unless it is resting or its pace leaves time.
func (u *upkeep) planForage() {
	if !u.state.goingOn() {
		return
	}
	l := u.leg()
	asTheyGo := u.world.System.Pace(l.Pace).Forages
	overLand := TraitsOf(l.Mode()).Medium == Land && !l.Hunt
	u.today.Forages = asTheyGo || l.Forage || overLand && u.care().Short()
	if u.today.Forages && !asTheyGo && !l.Rest() && !l.Wait() && u.rules.Forage.Hours != (dice.Expr{}) {
		u.state.Delay += u.care().Hunt(u.rules.Forage.Hours)
	}
}

func (u *upkeep) eat() {
	switch {
	case !u.today.Forages || u.state.Party.Perished():
	case u.trials.forages():
		u.trials.hold(rules.Foraging)
	default:
		u.tendStores(func(c *care.Care) { c.Forage(u.world.Map.Base(u.here())) })
	}
	at := u.camp(u.here())
	at.Rain = slices.ContainsFunc(u.rules.Supplies.Rains, u.state.Weather.Has)
	u.tendStores(func(c *care.Care) { c.Eat(at) })
	u.takeStock()
}

// endure makes the checks for heat and cold, which a settlement spares.
func (u *upkeep) endure() {
	_, ordeal := u.rules.Temperature.Worst(u.state.Weather)
	if ordeal.Checks > 0 && u.exposed() && !u.camp(u.here()).Market {
		u.tend(func(c *care.Care) { c.Endure(u.state.Weather) })
		u.takeStock()
	}
}

// exposed reports whether the party checks for heat and cold. Buying gear brings on no checks.
func (u *upkeep) exposed() bool {
	return u.engine.listed.With(party.Bought{Supplies: u.state.Party.Bought.Supplies}).Exposed(u.rules)
}

// afterRest follows a span of a rest leg. Each whole day of one is a day of downtime.
func (u *upkeep) afterRest(span event.Clock) {
	l, day := u.leg(), u.world.DayLength()
	rested := u.state.Progress.Rested + slack
	if rested/day == (rested-span)/day {
		return
	}
	living := l.Living
	usesMoney := len(l.Downtime) > 0 || u.engine.party.Coins.Positive()
	if living == "" && usesMoney && !u.engine.setup.OpenEnded && u.camp(u.here()).Market {
		living = u.rules.Downtime.UsualLiving
	}
	if living == "" && len(l.Downtime) == 0 {
		return
	}
	for _, t := range l.Downtime {
		u.tend(func(c *care.Care) { c.Pursue(t) })
	}
	u.tend(func(c *care.Care) { u.today.Boarded = c.Lodge(living) })
	u.takeStock()
}
