package game

import (
	"reflect"
	"slices"

	"hexcrawl/hexmap/edit"
	"hexcrawl/sim"
	"hexcrawl/sim/plan"
)

// Legs returns those that lie ahead of [Game.Outset].
func (g *Game) Legs() plan.Legs { return plan.Ahead(g.Outset()) }

// SetLegs replaces [Game.Legs], as one step with a name. Any days that had been
// played after the playhead's are dropped.
func (g *Game) SetLegs(name string, ahead plan.Legs) error {
	err := g.Sync()
	if err != nil {
		return err
	}
	// The setup's own legs could not count on what has been bought since.
	if new(g.Outset()).HasShopped() && g.Begun() {
		err = g.owning().CheckOrder(sim.Order{Do: sim.Go, Legs: ahead})
		if err != nil {
			return err
		}
		return g.orderLegs(name, ahead)
	}
	setup := g.record.Setup
	setup.Legs = slices.Concat(setup.Legs[:min(g.Outset().LegsDone, len(setup.Legs))], ahead)
	err = setup.Check()
	if err != nil {
		return err
	}
	if g.underOrders() {
		return g.orderLegs(name, ahead)
	}
	g.history.Group(name, func() {
		if g.LaterDays() > 0 {
			g.beginStep(name)
			g.days = g.days[:g.now.Day]
			g.rewritten(g.now, g.now)
		}
		g.setSetup(name, setup)
	})
	return g.Sync()
}

// underOrders reports whether the GM's orders have taken the place of the setup's
// legs, so that an edit to those might not reach the party.
func (g *Game) underOrders() bool {
	s := g.Outset()
	written := g.record.Legs[min(s.LegsDone, len(g.record.Legs)):]
	asWritten := slices.EqualFunc(s.Plan, written, func(stage sim.Stage, l sim.Leg) bool { return reflect.DeepEqual(stage.Leg, l) })
	justSent := slices.ContainsFunc(g.Day().Orders, func(o sim.Order) bool { return o.Do == sim.Go && o.Time == g.now.Time })
	return !asWritten || justSent && g.overridden(g.Day())
}

// orderLegs gives legs as an order. Unlike [Game.Give], it takes one that has no
// route, since a plan is mended an edit at a time.
func (g *Game) orderLegs(name string, legs plan.Legs) error {
	band, err := g.bandForOrders(nil)
	if err != nil {
		return err
	}
	band.DropLaterOrders()
	band.Give(sim.Order{Do: sim.Go, Legs: legs})
	g.playOnFrom(name, band)
	return nil
}

// Keep sets legs aside, to compare the plan with. With none, nothing is kept.
func (g *Game) Keep(name string, legs plan.Legs) {
	edit.Set(g.history, name, &g.record.Kept, legs)
}

// SwapKept makes the kept legs the plan, and keeps the plan.
func (g *Game) SwapKept() (err error) {
	const name = "go back to the kept plan"
	mine := g.Legs()
	g.history.Group(name, func() {
		err = g.SetLegs(name, g.record.Kept)
		if err == nil {
			g.Keep(name, mine)
		}
	})
	return err
}
