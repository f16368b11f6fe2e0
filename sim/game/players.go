package game

import (
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/knowledge"
	"hexcrawl/sim/view"
	"hexcrawl/sim/world"
)

// View returns what the players know at the playhead. Of a map with no party that
// is everything but its secrets. The game must have an [Game.Engine].
func (g *Game) View() *view.View { return g.viewOf(&g.memory, g.days, g.now) }

// ViewAt returns what the players knew at a moment of the days in the record.
func (g *Game) ViewAt(at world.Moment) *view.View {
	days := g.record.Played
	switch {
	case len(days) == 0 && g.fault == nil:
		days, at = sim.Journey{g.unplayed()}, world.Moment{Day: 1}
	case at.Day < 1:
		at = world.Moment{Day: 1}
	case g.record.End().Before(at):
		at = g.record.End()
	}
	return g.viewOf(&g.recorded, days, at)
}

// unplayed returns a first day on which nothing has happened but the weather.
func (g *Game) unplayed() *sim.Day {
	start := g.engine.Start()
	day := &sim.Day{Number: 1, Dawn: start, Latest: start}
	day.Latest.Weather = g.engine.Forecast(start, 1)[0]
	day.Events = []event.Event{{Kind: event.Weather, At: start.Position.At(), Detail: &event.Detail{Weather: day.Weather()}}}
	return day
}

// viewOf stops just short of a fatal event that waits for the GM's word.
func (g *Game) viewOf(memory *knowledge.Memory, days sim.Journey, at world.Moment) *view.View {
	facts := knowledge.Facts{Title: g.record.Title, Engine: g.engine, Settings: g.record.Players, Now: at, Live: memory == &g.memory}
	if g.fault != nil {
		return memory.Update(facts)
	}
	facts.Days = days
	if at.Day > len(days) {
		facts.State = new(g.engine.StateAt(days.Last(), event.FullDay))
		return memory.Update(facts)
	}
	day := days[at.Day-1]
	pending := g.record.pending(day, at.Time)
	if pending != nil {
		facts.Now.Time = pending.Time - 1
	}
	switch {
	case facts.Now.Time < 0:
		facts.State = new(g.engine.Adopt(day.Dawn))
	case facts.Now == g.now && day == g.Day():
		facts.State = g.State()
	default:
		facts.State = new(g.engine.StateAt(day, facts.Now.Time))
	}
	return memory.Update(facts)
}

// Glimpsed reports whether the party had seen a hex, wherever they think it lies,
// in the latest [Game.View].
func (g *Game) Glimpsed(h hexmap.Hex) bool { return g.memory.Glimpsed(h) }

// SetPlayers changes what the GM has decided about the players' view.
func (g *Game) SetPlayers(name string, change func(*knowledge.Settings)) {
	g.beginStep(name)
	p := &g.record.Players
	p.Reveals = slices.Clone(p.Reveals)
	p.Rumours = slices.Clone(p.Rumours)
	p.Remarks = slices.Clone(p.Remarks)
	change(p)
	g.pastChanged(max(g.now.Day, 1))
}

// noteSecrets dates whatever an edit has revealed, in the window or in the file, to the playhead.
func (g *Game) noteSecrets() {
	r := g.record
	shown := 0
	if g.now.Day <= len(r.Played) || r.Playhead.Day > 0 {
		shown = len(event.Until(g.Day().Events, g.now.Time))
	}
	r.Players.NoteSecrets(r.Map, g.now, shown)
	r.Players.DiscloseBy(r.End())
	if len(r.Played) == 0 {
		r.Players.Disclosures = nil
	}
}
