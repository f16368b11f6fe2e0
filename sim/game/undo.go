package game

import (
	"hexcrawl/hexmap/edit"
	"hexcrawl/sim"
	"hexcrawl/sim/knowledge"
	"hexcrawl/sim/world"
)

// A snapshot is all of the record that play changes.
type snapshot struct {
	played   sim.Journey
	playhead world.Moment
	players  knowledge.Settings
}

func (r *Record) snapshot() snapshot { return snapshot{r.Played, r.Playhead, r.Players} }

func (r *Record) restore(s snapshot) {
	r.Played = s.played
	r.Playhead = s.playhead
	r.Players = s.players
}

// beginStep starts a step of the history. The step takes in all the play that
// follows, up to the next one.
func (g *Game) beginStep(name string) {
	other := g.record.snapshot()
	swap := func() {
		g.version++
		mine := g.record.snapshot()
		g.record.restore(other)
		other = mine
		if !g.edited && g.fault == nil {
			g.load()
		} else {
			g.pastChanged(1)
		}
	}
	g.notice()
	g.takeCharge()
	g.history.Push(edit.Step{Name: name, Undo: swap, Redo: swap})
	g.version = g.history.Version()
}

// setSetup replaces the setup as a step of the history. The step says itself that the
// engine is out of date, since in a group with one of play it would pass unnoticed.
func (g *Game) setSetup(name string, other sim.Setup) {
	swap := func() {
		g.record.Setup, other = other, g.record.Setup
		g.edited = true
	}
	g.history.Do(edit.Step{Name: name, Undo: swap, Redo: swap})
}
