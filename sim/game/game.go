// Package game runs a journey for the GM. It keeps the clock, plays each moment as
// it is reached, takes orders and overrides, all of them undoable, and knows what
// the players know. It has no notion of pixels or files.
//
// An open document has one Game, and every mode of the window goes through it.
// A day at whose dawn nothing has been done yet is not stored in the record.
package game

import (
	"errors"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/sim"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/knowledge"
	"hexcrawl/sim/world"
)

// ErrNoParty is the fault of a scenario that is only a map.
var ErrNoParty = errors.New("this map has no party yet")

// A Game plays one Record. Call [Game.Sync] before the rest whenever someone else
// may have changed that.
type Game struct {
	record  *Record
	history *edit.History

	engine   *sim.Engine
	fault    error
	edited   bool // the engine is out of date
	version  int  // of the history, counting the game's own steps as seen
	revision hexmap.Revision

	days  sim.Journey  // the played days, and any fresh one that the playhead is in
	band  *sim.Band    // plays on the last of them, if that is paused
	now   world.Moment // the playhead
	state *sim.State   // at the playhead, once it has been asked for

	memory   knowledge.Memory // for View
	recorded knowledge.Memory // for ViewAt
	visits   visits
	// Undo and autosave keep the list of days, so it is copied before a change. Within
	// one go neither can take it, and one copy serves.
	inOneGo, ownDays bool

	watched bool // by players
}

// New returns the game of a record, whose edits are all steps of a history.
func New(r *Record, history *edit.History) *Game {
	return &Game{record: r, history: history, edited: true, version: history.Version(), revision: r.Map.Revision()}
}

// notice looks for an edit to the map or the setup.
func (g *Game) notice() {
	version, revision := g.history.Version(), g.record.Map.Revision()
	if g.version != version || g.revision != revision {
		g.version, g.revision = version, revision
		g.edited = true
	}
}

// Sync catches up with the record, and returns why it cannot be played, if it cannot.
func (g *Game) Sync() error {
	g.notice()
	if !g.edited {
		return g.fault
	}
	g.edited = false
	g.days, g.band = nil, nil
	g.state = nil
	g.memory.Forget()
	g.recorded.Forget()
	g.engine, g.fault = sim.NewEngine(g.record.Setup)
	if g.fault == nil && g.record.Party == nil {
		g.fault = ErrNoParty
	}
	if g.fault == nil {
		g.load()
	}
	return g.fault
}

// pastChanged drops what has been worked out from the settings, and from the days from one on.
func (g *Game) pastChanged(day int) {
	g.state = nil
	g.memory.Revise(day)
	g.recorded.Forget()
}

// load reads the days and the playhead from the record.
func (g *Game) load() {
	r := g.record
	g.pastChanged(g.days.Shared(r.Played) + 1)
	g.days, g.now, g.band = r.Played, r.Now(), nil
	played := len(g.days)
	switch {
	case g.now.Day <= played:
		g.now.Time = min(g.now.Time, g.Day().End())
		g.takeUpLastDay()
	case played == 0 || g.engine.GoesOn(g.days):
		g.beginDay()
	default:
		g.now = world.Moment{Day: played, Time: g.days.Last().End()}
	}
	g.noteSecrets()
}

// takeUpLastDay gets the last day ready to be played on. An edit takes effect at the
// playhead if that is in it, and else where it is paused.
func (g *Game) takeUpLastDay() {
	last := g.days.Last()
	if g.now.Day == last.Number && g.now.Time < last.End() && g.engine.Edited(last) {
		band, err := g.engine.TakeUp(last, g.now.Time)
		if err == nil {
			g.follow(band)
			return
		}
	}
	if last.Paused != nil {
		g.follow(g.engine.Resume(last))
	}
}

func (g *Game) beginDay() {
	band := g.engine.Begin(g.engine.After(g.days))
	band.Advance(0, nil)
	g.follow(band)
}

// follow makes a band's day the last, as far as it has got.
func (g *Game) follow(band *sim.Band) {
	g.band = band
	day := band.Day()
	if g.ownDays {
		g.days = append(g.days[:day.Number-1], day)
	} else {
		g.days = g.days.With(day)
	}
	g.ownDays = g.inOneGo
	g.state = nil
}

// takeCharge comes before the GM first changes a record that was played without one.
func (g *Game) takeCharge() {
	r := g.record
	if r.Playhead.Day == 0 && len(r.Played) > 0 {
		r.Players = r.settings()
		r.Playhead = g.now
	}
}

// moveTo moves the playhead, and writes it to the record.
func (g *Game) moveTo(now world.Moment) {
	g.takeCharge()
	g.now = now
	g.state = nil
	g.record.Playhead = now
	fresh := now == world.Moment{Day: len(g.days)} && len(g.record.Played) < now.Day
	if !fresh {
		g.keepDay()
	}
}

// keepDay writes the playhead's day to the record even if nothing has been done on it.
func (g *Game) keepDay() {
	g.takeCharge()
	g.recorded.Forget()
	g.record.Played = g.days[:max(g.now.Day, min(len(g.record.Played), len(g.days)))]
	g.record.Playhead = g.now
}

// Engine returns the engine of the record. It is nil if the setup has a fault.
func (g *Game) Engine() *sim.Engine { return g.engine }

// Days returns the days that have been reached.
func (g *Game) Days() sim.Journey { return g.days }

// Now returns the playhead.
func (g *Game) Now() world.Moment { return g.now }

// Day returns the day that the playhead is in.
func (g *Game) Day() *sim.Day { return g.days[g.now.Day-1] }

// State returns the state at the playhead, which must not be changed. Once a day
// is over, it is the next dawn's.
func (g *Game) State() *sim.State {
	if g.state == nil {
		g.state = new(g.engine.StateAt(g.Day(), g.now.Time))
	}
	return g.state
}

// Outset returns the state from which to plan: the one at the playhead, with the
// setup's legs as they are now. At a dawn on which the GM has changed nothing, it is
// from before the day's dice.
func (g *Game) Outset() sim.State {
	if g.fault != nil {
		return g.engine.Start()
	}
	day := g.Day()
	if g.now.Time == 0 && !g.overridden(day) {
		return g.engine.Adopt(day.Dawn)
	}
	return g.engine.Adopt(*g.State())
}

// overridden reports whether a day has orders or dice that the setup would not give it.
func (g *Game) overridden(day *sim.Day) bool {
	typedIn := func(t dice.Typed) bool { return !slices.Contains(g.record.Rolls, t) }
	return len(day.Orders) > g.engine.Scripted(day.Number) || day.Seed != g.record.Seed || slices.ContainsFunc(day.Typed, typedIn)
}

// Begun reports whether anything has been played.
func (g *Game) Begun() bool { return len(g.record.Played) > 0 }

// LaterDays returns how many days have been played after the playhead's. An order,
// or an edit to the legs, drops them.
func (g *Game) LaterDays() int { return max(len(g.record.Played)-g.now.Day, 0) }

// dayOver reports whether the playhead is at the end of a whole day.
func (g *Game) dayOver() bool { return g.Day().Paused == nil && g.now.Time >= g.Day().End() }

// Over reports whether the journey has ended, and the playhead is at its end.
func (g *Game) Over() bool {
	return g.now.Day == len(g.days) && g.dayOver() && !g.engine.GoesOn(g.days)
}

// Outcome returns how the journey stands at the playhead.
func (g *Game) Outcome() sim.Outcome {
	if !g.Over() {
		return sim.Underway
	}
	return g.Day().Latest.Outcome
}

// Moving reports whether the party is on the move at the playhead.
func (g *Game) Moving() bool {
	if g.Day().Paused != nil && g.now.Time >= g.Day().End() {
		return g.band.Moving()
	}
	return event.Moving(g.Day().Events, g.now.Time)
}

// Happening returns the events of a kind that fall at the playhead.
func (g *Game) Happening(k event.Kind) (now []event.Event) {
	for _, e := range g.Day().Events {
		if e.Kind == k && e.Time == g.now.Time {
			now = append(now, e)
		}
	}
	return now
}
