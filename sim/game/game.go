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
	"hexcrawl/sim/bands"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/world"
)

// ErrNoParty is the fault of a scenario that is only a map.
var ErrNoParty = errors.New("this map has no party yet")

// A Game plays one Record. Call [Game.Sync] before the rest whenever someone else
// may have changed that.
type Game struct {
	stepPace map[sim.Identity]rules.PaceID // see SetStepPace

	record  *Record
	history *edit.History

	cast     *bands.Engine
	survey   *sim.Survey
	picked   sim.Identity // the band that the GM looks at, and gives orders to
	engine   *sim.Engine  // that band's
	fault    error
	edited   bool // the engine is out of date
	version  int  // of the history, counting the game's own steps as seen
	revision hexmap.Revision

	days   sim.Journey // the played days, and any fresh one that the playhead is in
	lanes  map[sim.BandID]*lane
	muster muster
	play   *bands.Play               // plays on the last of them, if that is paused
	now    world.Moment              // the playhead
	states map[sim.BandID]*sim.State // at the playhead, once they have been asked for

	// Undo and autosave keep the list of days, so it is copied before a change. Within
	// one go neither can take it, and one copy serves.
	inOneGo, ownDays bool

	watched  bool                        // by players
	withheld map[sim.BandID]world.Moment // from their views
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
	g.days, g.play = nil, nil
	g.states = nil
	g.forgetLanes()
	g.engine = nil
	g.cast, g.fault = bands.New(g.record.Setup)
	g.Use(g.survey)
	if g.fault == nil {
		g.settlePick()
	}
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
	g.states = nil
	for _, l := range g.lanes {
		l.memory.Revise(day)
		l.recorded.Forget()
	}
}

// load reads the days and the playhead from the record.
func (g *Game) load() {
	r := g.record
	g.pastChanged(g.days.Shared(r.Played) + 1)
	g.days, g.now, g.play = r.Played, r.Now(), nil
	played := len(g.days)
	switch {
	case g.now.Day <= played:
		g.now.Time = min(g.now.Time, g.today().Reached())
		g.takeUpLastDay()
	case played == 0 || g.cast.GoesOn(g.days):
		g.beginDay()
	default:
		g.now = world.Moment{Day: played, Time: g.days.Last().Reached()}
	}
	g.settlePick()
	g.noteSecrets()
}

// takeUpLastDay gets the last day ready to be played on. An edit takes effect at the
// playhead if that is in it, and else where it is paused.
func (g *Game) takeUpLastDay() {
	last := g.days.Last()
	if g.now.Day == last.Number && g.now.Time < last.Reached() && g.cast.Edited(last) {
		play, err := g.cast.TakeUp(g.days[:last.Number-1], last, g.now.Time)
		if err == nil {
			g.follow(play)
			return
		}
	}
	if last.Unfinished() {
		g.follow(g.cast.Resume(g.days))
	}
}

func (g *Game) beginDay() { g.follow(g.cast.Begin(g.days)) }

// follow makes a play's day the last, as far as it has got.
func (g *Game) follow(play *bands.Play) {
	g.play = play
	day := play.Day()
	if g.ownDays {
		g.days = append(g.days[:day.Number-1], day)
	} else {
		g.days = g.days.With(day)
	}
	g.ownDays = g.inOneGo
	g.states = nil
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
	g.states = nil
	g.record.Playhead = now
	g.settlePick()
	fresh := now == world.Moment{Day: len(g.days)} && len(g.record.Played) < now.Day
	if !fresh {
		g.keepDay()
	}
}

// keepDay writes the playhead's day to the record even if nothing has been done on it.
func (g *Game) keepDay() {
	g.takeCharge()
	for _, l := range g.lanes {
		l.recorded.Forget()
	}
	g.record.Played = g.days[:max(g.now.Day, min(len(g.record.Played), len(g.days)))]
	g.record.Playhead = g.now
}

// Cast returns the engine of all the bands. It is nil if the setup has a fault.
func (g *Game) Cast() *bands.Engine { return g.cast }

// Engine returns the engine of the picked band. It is nil if the setup has a fault.
func (g *Game) Engine() *sim.Engine { return g.engine }

// Days returns the picked band's days that have been reached.
func (g *Game) Days() sim.Journey { return g.DaysOf(g.picked) }

// AllDays returns the party's days that have been reached, which hold those of the others.
func (g *Game) AllDays() sim.Journey { return g.days }

// Now returns the playhead.
func (g *Game) Now() world.Moment { return g.now }

// Day returns the picked band's day that the playhead is in.
func (g *Game) Day() *sim.Day { return g.Days()[g.now.Day-1] }

// today returns the day of all the bands that the playhead is in.
func (g *Game) today() *sim.Day { return g.days[g.now.Day-1] }

// before returns the days before the playhead's.
func (g *Game) before() sim.Journey { return g.days[:g.now.Day-1] }

// State returns the picked band's state at the playhead, which must not be changed. Once
// its day is over, it is the next dawn's.
func (g *Game) State() *sim.State { return g.StateOf(g.picked) }

// Outset returns the state from which to plan: the one at the playhead, with the
// setup's legs as they are now. At a dawn on which the GM has changed nothing, it is
// from before the day's dice.
func (g *Game) Outset() sim.State {
	if g.fault != nil {
		return g.engine.Start()
	}
	day := g.Day()
	listing, listed := g.Listing(g.picked)
	if listed && day.Absent && listing.FirstDay > day.Number {
		s := g.engine.Start()
		s.Day, s.Today.Clock = listing.FirstDay, listing.FirstHour
		return s
	}
	if g.atUntouchedDawn() {
		return g.engine.Adopt(day.Dawn)
	}
	return g.engine.Adopt(*g.State())
}

// atUntouchedDawn reports whether it is dawn, and the GM has changed nothing of any band's day.
func (g *Game) atUntouchedDawn() bool {
	for day := range g.today().Bands() {
		e := g.cast.Of(day.Dawn.Identity)
		if e != nil && g.overridden(e, day) {
			return false
		}
	}
	return g.now.Time == 0
}

// overridden reports whether a day has orders or dice that the setup would not give it.
func (g *Game) overridden(e *sim.Engine, day *sim.Day) bool {
	typedIn := func(t dice.Typed) bool { return !slices.Contains(e.Setup().Rolls, t) }
	return len(day.Orders) > e.Scripted(day.Number) || day.Seed != g.record.Seed || slices.ContainsFunc(day.Typed, typedIn)
}

// Begun reports whether anything has been played.
func (g *Game) Begun() bool { return len(g.record.Played) > 0 }

// LaterDays returns how many days have been played after the playhead's. An order,
// or an edit to the legs, drops them.
func (g *Game) LaterDays() int { return max(len(g.record.Played)-g.now.Day, 0) }

// dayOver reports whether the playhead is at the end of a whole day.
func (g *Game) dayOver() bool { return !g.today().Unfinished() && g.now.Time >= g.today().Reached() }

// Over reports whether the journey has ended, and the playhead is at its end.
func (g *Game) Over() bool {
	return g.now.Day == len(g.days) && g.dayOver() && !g.cast.GoesOn(g.days)
}

// Outcome returns how the journey stands at the playhead.
func (g *Game) Outcome() sim.Outcome {
	if !g.Over() {
		return sim.Underway
	}
	return g.Day().Latest.Outcome
}

// Moving reports whether the picked band is on the move at the playhead.
func (g *Game) Moving() bool { return g.moving(g.Day()) }

func (g *Game) moving(day *sim.Day) bool {
	if day.Paused != nil && g.now.Time >= day.End() && g.play.Band(day.Dawn.Band) != nil {
		return g.play.Band(day.Dawn.Band).Moving()
	}
	return event.Moving(day.Events, g.now.Time)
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
