package game

import (
	"slices"

	"hexcrawl/hexmap/giveway"
	"hexcrawl/sim"
	"hexcrawl/sim/bands"
	"hexcrawl/sim/event"
	"hexcrawl/sim/journal"
	"hexcrawl/sim/knowledge"
	"hexcrawl/sim/world"
)

// A Goal is how far play goes on. Every one stops short at an encounter, a fatal
// event, a deadline and the end of the plan.
type Goal uint8

// The goals.
const (
	NextHex Goal = iota + 1
	NextDay
	Something // anything worth telling the GM
	News      // Something, but no secret: a pause would give it away to those watching
	TheEnd
)

// Begin starts a stretch of play as one step of the history. It reports whether
// there is any way on.
func (g *Game) Begin() bool {
	if g.Over() || g.Pending() != nil {
		return false
	}
	g.beginStep("play")
	return true
}

// Advance moves the playhead on by at most a span, and no further than the next
// dawn. It reports whether play has stopped.
func (g *Game) Advance(goal Goal, span event.Clock) (stopped bool) {
	if g.Over() || g.Pending() != nil {
		return true
	}
	if g.dayOver() {
		g.nextDawn()
		_, stopped = g.nextStop(g.stops(goal, -1), 0)
		return stopped || goal == NextDay
	}
	now, end := g.now, g.today().Reached()
	stop := g.stops(goal, now.Time)
	if now.Time < end {
		now.Time, stopped = g.nextStop(stop, min(now.Time+span, end))
	} else {
		stopped = g.play.Advance(now.Time+span, stop)
		g.follow(g.play)
		now.Time = g.play.Now()
	}
	g.moveTo(now)
	return stopped || g.Over()
}

// PlayTo plays on to a moment through every stop, unless the game ends or something fatal comes first.
func (g *Game) PlayTo(at world.Moment) {
	for g.now.Before(at) && g.Begin() {
		span := event.FullDay
		if g.now.Day == at.Day {
			span = at.Time - g.now.Time
		}
		g.Advance(TheEnd, span)
	}
}

// idleHaste is how much faster than travel a night or a halt is shown.
const idleHaste = 8

// Animate is Advance for one frame. While players watch, a night or a halt takes a
// single frame, or its length would tell them that it held a secret.
func (g *Game) Animate(goal Goal, span event.Clock) (stopped bool) {
	switch {
	case g.anyMoving():
		return g.Advance(goal, span)
	case !g.watched:
		return g.Advance(goal, span*idleHaste)
	}
	defer g.oneGo()()
	day := g.now.Day
	for !stopped && g.now.Day == day && !g.anyMoving() {
		stopped = g.Advance(goal, max(g.nextMove()-g.now.Time, 1))
	}
	return stopped
}

// Skip is Advance all the way to the stop.
func (g *Game) Skip(goal Goal) {
	defer g.oneGo()()
	for stopped := false; !stopped; {
		giveway.Turn()
		stopped = g.Advance(goal, event.FullDay)
	}
}

// oneGo begins a run of advances with nothing else between them, and returns its end.
func (g *Game) oneGo() (end func()) {
	g.inOneGo = true
	return func() { g.inOneGo, g.ownDays = false, false }
}

func (g *Game) nextDawn() {
	g.keepDay()
	if g.now.Day == len(g.days) {
		g.beginDay()
	}
	g.moveTo(world.Moment{Day: g.now.Day + 1})
}

// nextMove returns when one of the players' bands next sets off, or else the end of the day.
func (g *Game) nextMove() event.Clock {
	setsOff := func(who sim.Identity) sim.StopAt {
		return func(events []event.Event, i int) (event.Clock, bool) {
			return events[i].Time, events[i].Time > g.now.Time && event.Moving(events[i:i+1], events[i].Time) && g.cast.Ours(who)
		}
	}
	at, found := g.nextStop(setsOff, event.FullDay)
	if !found && g.now.Day == len(g.days) && g.today().Unfinished() {
		at, _ = g.play.NextStop(event.FullDay, setsOff)
	}
	return at
}

// stops returns where play for a goal stops, after a time.
func (g *Game) stops(goal Goal, after event.Clock) bands.StopAt {
	return func(who sim.Identity) sim.StopAt { return g.stopFor(who, goal, after) }
}

// nextStop returns the first time, up to limit, at which play stops in what has been
// played of the day already.
func (g *Game) nextStop(stops bands.StopAt, limit event.Clock) (at event.Clock, found bool) {
	at = limit
	for day := range g.today().Bands() {
		stop := stops(day.Dawn.Identity)
		for i := range day.Events {
			t, stops := stop(day.Events, i)
			if stops && t <= at {
				at, found = t, true
			}
		}
	}
	return at, found
}

// stopAt returns where play for a goal stops in the picked band's day, after a time.
func (g *Game) stopAt(goal Goal, after event.Clock) sim.StopAt {
	return func(events []event.Event, i int) (event.Clock, bool) {
		e := &events[i]
		if g.reachesKey(goal, e) {
			return e.Until, e.Until > after
		}
		if goal == NextHex && (e.Kind == event.Moved || e.Kind == event.Believed) {
			// A lost party stops at the centre that it believes in, or the token would tell.
			mistaken := e.Kind == event.Moved && i+1 < len(events) && events[i+1].Kind == event.Believed
			return e.Until, e.Until > after && !mistaken && e.Move.End >= g.record.Map.HexSize()
		}
		return e.Time, e.Time > after && g.stopsFor(goal, events[i:i+1]) && !knowledge.Vetoed(events[i:])
	}
}

// humdrum holds what a journal tells, but nobody would stop play for.
var humdrum = []event.Kind{
	event.Weather, event.SetOut, event.Moved, event.Believed, event.Crossed, event.Rested, event.Delayed, event.Waited, event.Searched, event.Gathered,
	event.StillLost, event.Drifted, event.Placed, event.Left, event.Rejoined, event.Leeway, event.Suffered, event.Mended,
	event.WatchBegan, event.Tallied,
	event.Sighted, event.Pursues, event.Tracked, event.Parted, event.Formed, event.Sent,
}

func (g *Game) stopsFor(goal Goal, one []event.Event) bool {
	e := &one[0]
	switch {
	case e.Fatal || e.Kind == event.Encounter || e.Kind == event.Realised || e.Kind == event.Deadline && !e.Secret:
		return true
	case e.Kind == event.Idle || e.Kind == event.Discovered || bandNews(e):
		return true
	case e.Kind == event.Halted && e.Cause == event.TooLaden:
		return true // the GM can have them drop something
	case e.Kind == event.Passed && g.record.OpenEnded && !e.Secret:
		return true // a keyed site
	case e.Kind == event.Reached && (goal == NextHex || e.Cause == event.LastGoal):
		return true // the GM may want the rest of the day for new orders
	case goal != Something && goal != News:
		return false
	case e.Secret && goal == News || slices.Contains(humdrum, e.Kind):
		return false
	}
	return slices.ContainsFunc(journal.Lines(g.record.Map, one), func(l journal.Line) bool { return !l.Minor })
}

// Seek puts the playhead at a moment that has been reached. It goes no further than
// a fatal event that has not been let stand.
func (g *Game) Seek(to world.Moment) {
	if to.Day > len(g.days) {
		to = world.Moment{Day: len(g.days), Time: event.FullDay}
	}
	to.Day = max(to.Day, 1)
	to.Time = min(max(to.Time, 0), g.days[to.Day-1].Reached())
	for n := min(g.now.Day, to.Day); n <= to.Day; n++ {
		_, pending := g.pendingOn(g.days[n-1], event.FullDay)
		if pending == nil {
			continue
		}
		fatal := world.Moment{Day: n, Time: pending.Time}
		if fatal.Before(to) {
			to = fatal
		}
	}
	g.moveTo(to)
}

// WhileOrdered is a number of days for [Game.PlayOn].
const WhileOrdered = -1

// PlayOn plays so many more days with no GM to stop for, or fewer if the journey
// ends. With [WhileOrdered] it plays as long as there are orders. A paused day counts as one. It tells progress of each, unless that is nil.
func (g *Game) PlayOn(days int, progress func(day int)) {
	r := g.record
	goesOn := g.cast.GoesOn
	if days == WhileOrdered {
		days, goesOn = sim.MaxDays, g.cast.HasOrders
	}
	if days == 0 || !goesOn(r.Played) {
		return
	}
	r.Played = g.cast.PlayOn(r.Played, days, goesOn, progress)
	r.Playhead = world.Moment{}
	g.load()
}

// Finish plays the journey to its end, and lets everything in it stand.
func (g *Game) Finish() {
	g.record.Played = g.cast.Finish(g.record.Played)
	g.record.Playhead = world.Moment{}
	g.load()
}
