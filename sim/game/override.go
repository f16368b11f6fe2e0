package game

import (
	"reflect"
	"slices"

	"hexcrawl/sim"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/knowledge"
	"hexcrawl/sim/weather"
	"hexcrawl/sim/world"
)

// Give carries out orders at the playhead, as one step with a name. Whatever had
// been played after it is dropped. An order that would strand the party at once
// is refused with the reason.
func (g *Game) Give(name string, orders ...sim.Order) error { return g.give(name, orders, nil) }

// give is Give, with dice for the rolls that the orders call for.
func (g *Game) give(name string, orders []sim.Order, typed []dice.Typed) error {
	band, err := g.bandForOrders(typed)
	if err != nil {
		return err
	}
	band.DropLaterOrders()
	setup := g.record.Owning(g.State())
	for _, o := range orders {
		o.Time = band.Now()
		err = setup.CheckOrder(o)
		if err == nil && o.Deals() {
			err = g.dealFails(band, o)
		}
		if err != nil {
			return err
		}
		band.Give(o)
		if o.Deals() {
			setup = g.record.Owning(new(band.AwaitingOrder()))
		}
		if o.Do == sim.Go || o.Do == sim.Detour {
			err = g.stranding(band)
		}
		if err != nil {
			return err
		}
	}
	g.playOnFrom(name, band)
	return nil
}

// playOnFrom makes a band's day the last, as one step with a name.
func (g *Game) playOnFrom(name string, band *sim.Band) {
	g.beginStep(name)
	g.follow(band)
	now := world.Moment{Day: len(g.days), Time: band.Now()}
	g.rewritten(now, now)
}

// bandForOrders returns the band at the playhead, with dice for rolls that are yet
// to be made. If a day is over and cannot be taken up, it is the next dawn's.
func (g *Game) bandForOrders(typed []dice.Typed) (*sim.Band, error) {
	withDice := func(day sim.Day) *sim.Day {
		day.Typed = slices.Concat(day.Typed, typed)
		return &day
	}
	band, err := g.engine.TakeUp(withDice(*g.Day()), g.now.Time)
	if err != nil && g.dayOver() {
		next := g.engine.Begin(g.engine.After(g.days[:g.now.Day]))
		return g.engine.TakeUp(withDice(*next.Day()), 0)
	}
	return band, err
}

// stranding returns why a band has just been stranded, if it has.
func (g *Game) stranding(band *sim.Band) error {
	for _, e := range band.Day().Events {
		if e.Kind == event.Stranded && e.Time == band.Now() {
			return sim.Refuse(g.record.Map, e.Details().Refusal)
		}
	}
	return nil
}

// rewritten follows a change to the days from a moment on, and puts the playhead as
// near to another as it can go.
func (g *Game) rewritten(from, to world.Moment) {
	stands := &g.record.Players.Stands
	if from.Before(*stands) {
		*stands = from.JustBefore()
	}
	g.pastChanged(from.Day)
	g.record.Played = g.days
	g.now = from
	g.Seek(to)
	g.record.Players.DiscloseBy(g.record.End())
	g.record.Players.EveningBy(g.record.End())
}

// Type puts dice thrown at the table in place of rolls made at a moment. The days
// from there to the playhead are played again, with the orders that they had.
func (g *Game) Type(name string, at world.Moment, typed ...dice.Typed) error {
	day := *g.days[at.Day-1]
	day.Typed = slices.Clone(day.Typed)
	setup := g.record.Owning(new(g.engine.StateAt(g.days[at.Day-1], at.Time)))
	for _, t := range typed {
		t.Day = at.Day
		err := setup.CheckRoll(t)
		if err != nil {
			return err
		}
		day.Typed = append(day.Typed, t)
	}
	g.beginStep(name)
	old, to := g.days, g.now
	if to.Before(at) {
		to = at
	}
	band := g.engine.Retype(day, at.Time)
	for n := at.Day; n < to.Day; n++ {
		band.Finish()
		g.follow(band)
		if !g.engine.GoesOn(g.days) {
			break
		}
		band = g.engine.Redo(*old[n], g.engine.After(g.days))
	}
	band.Advance(to.Time, nil)
	g.follow(band)
	g.rewritten(at, to)
	// What lies beyond a new fatal event has not happened.
	g.days = g.days[:g.now.Day]
	g.record.Played = g.days
	return nil
}

// Face returns the die that stands in for a roll.
func Face(roll dice.Roll, value int) dice.Typed {
	return dice.Typed{For: roll.For, Who: roll.Who, Nth: roll.Nth, Value: value}
}

// Wipes reports whether going back to a dawn would forget the whole journey, or
// more than one day of it.
func (g *Game) Wipes(number int) bool {
	return g.Begun() && (number == 1 || number < len(g.record.Played))
}

// BackTo forgets everything since the dawn of a day but that day's weather.
func (g *Game) BackTo(number int) {
	dawn := world.Moment{Day: number}
	g.SetPlayers("going back to dawn", func(p *knowledge.Settings) {
		p.Reveals = slices.DeleteFunc(p.Reveals, func(x knowledge.Reveal) bool { return dawn.Before(x.Moment) })
		p.Remarks = slices.DeleteFunc(p.Remarks, func(x knowledge.Remark) bool { return dawn.Before(x.Moment) })
		p.DiscloseBy(dawn)
		p.EveningBy(dawn)
		if !p.Stands.Before(dawn) {
			p.Stands = dawn.JustBefore()
		}
	})
	before := g.days[:number-1]
	band, overridden := g.dawnAgain(g.days[number-1], g.engine.After(before))
	g.record.Played = before
	g.pastChanged(number)
	g.follow(band)
	g.moveTo(dawn)
	if overridden {
		g.keepDay()
	}
}

// dawnAgain begins a day afresh with the weather that it had. It reports whether
// that is not what the setup alone would give.
func (g *Game) dawnAgain(old *sim.Day, dawn sim.State) (band *sim.Band, overridden bool) {
	day := *g.engine.Begin(dawn).Day()
	day.Seed = old.Seed
	overridden = old.Seed != g.record.Seed
	for _, t := range old.Typed {
		_, ofWeather := weather.Purposes()[t.For]
		if ofWeather && !slices.Contains(day.Typed, t) {
			day.Typed = append(day.Typed, t)
			overridden = true
		}
	}
	band = g.engine.Redo(day, dawn)
	band.Advance(0, nil)
	for _, o := range old.Orders {
		if o.Do == sim.SetWeather && o.Time == 0 && !reflect.DeepEqual(band.Day().Weather(), o.Weather.Filled()) {
			band.Give(o)
			overridden = true
		}
	}
	return band, overridden
}
