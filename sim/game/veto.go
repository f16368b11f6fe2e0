package game

import (
	"errors"
	"slices"

	"hexcrawl/sim"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/knowledge"
	"hexcrawl/sim/party"
	"hexcrawl/sim/world"
)

// Pending returns the first fatal event that waits for the GM's word, or nil.
func (g *Game) Pending() *event.Event { return g.record.pending(g.Day(), g.now.Time) }

// Fatalities returns the pending event with any others of the same instant, such
// as a wreck and those who drown.
func (g *Game) Fatalities() (all []event.Event) {
	first, events := g.Pending(), g.Day().Events
	for i, e := range events {
		if first != nil && e.Fatal && e.Time == first.Time && !knowledge.Vetoed(events[i:]) {
			all = append(all, e)
		}
	}
	return all
}

// LetStand lets the pending events happen, and the players see them.
func (g *Game) LetStand() {
	pending := g.Pending()
	if pending == nil {
		return
	}
	g.beginStep("letting it stand")
	g.record.Players.Stands = world.Moment{Day: g.now.Day, Time: pending.Time}
	g.keepDay()
}

// Veto undoes a pending event. Its failed checks count as narrow passes; a death
// that no roll could prevent is reversed without the players hearing of it.
func (g *Game) Veto(e event.Event) error {
	at := world.Moment{Day: g.now.Day, Time: e.Time}
	typed := reprieve(e)
	if len(typed) > 0 {
		return g.Type("a veto", at, typed...)
	}
	// Orders come before whatever else falls at their time, so it may take the next instant.
	for t := e.Time; t <= e.Time+1 && e.Kind == event.Died; t++ {
		band, err := g.engine.TakeUp(g.Day(), e.Time)
		if err != nil {
			return err
		}
		band.Give(sim.Order{Time: t, Do: sim.Happen, Event: &party.Event{Who: e.Who, Wish: true, Secret: true}})
		band.Advance(t, nil)
		if !stillDies(band.Day().Events, e) {
			g.beginStep("a veto")
			g.follow(band)
			g.rewritten(at, world.Moment{Day: at.Day, Time: t})
			return nil
		}
	}
	return errors.New("no throw of the dice could prevent this: undo to dawn and give other orders")
}

func stillDies(events []event.Event, death event.Event) bool {
	i := slices.IndexFunc(events, func(e event.Event) bool { return e.Kind == death.Kind && e.Who == death.Who && e.Time == death.Time })
	return i >= 0 && !knowledge.Vetoed(events[i:])
}

// reprieve returns the dice that would turn an event's failed checks into narrow passes.
func reprieve(e event.Event) (typed []dice.Typed) {
	for _, roll := range e.Rolls {
		low, high := roll.Dice.Faces()
		narrow := roll
		narrow.Value = min(max(roll.Target, low), high)
		if narrow.Passed() && !roll.Passed() {
			typed = append(typed, Face(roll, narrow.Value))
		}
	}
	return typed
}
