package playmode

import (
	"fmt"
	"time"

	"hexcrawl/hexmap/names"
	"hexcrawl/sim/event"
	"hexcrawl/sim/game"
	"hexcrawl/sim/world"
)

// At single speed an hour's travel takes hourTime.
const (
	hourTime  = 300 * time.Millisecond
	longFrame = 250 * time.Millisecond // a slower frame counts as this long
)

var speeds = []event.Clock{1, 2, 4, 8}

// A run is play in progress.
type run struct {
	goal    game.Goal // 0 while paused
	last    time.Time
	version int // of the history: an undo ends the run
}

// start plays toward a goal. Asked again, it gets there at once.
func (m *mode) start(g game.Goal) {
	if m.run.goal == g {
		m.skip()
		return
	}
	m.pause()
	if !m.ready() || !m.Game.Begin() {
		return
	}
	m.playToward(g)
}

// playToward is start, within the step of the history that is under way.
func (m *mode) playToward(g game.Goal) {
	m.journal.editing, m.journal.earlier = rollKey{}, 0
	m.leaveKey()
	m.journal.sought = nil
	m.journal.turned++
	m.run = run{g, time.Now(), m.History.Version()}
	if g == game.TheEnd {
		m.restOn()
	}
}

func (m *mode) toggle() {
	if m.run.goal != 0 {
		m.pause()
	} else {
		m.start(game.TheEnd)
	}
}

func (m *mode) untilSomething() {
	if m.watched() {
		m.start(game.News)
	} else {
		m.start(game.Something)
	}
}

func (m *mode) pause() {
	if m.run.goal != 0 {
		m.run.goal = 0
		m.changed()
	}
}

func (m *mode) skip() {
	if m.run.goal != 0 && m.ready() {
		m.Game.SetWatched(m.watched())
		before := m.Game.Now()
		m.Game.Skip(m.run.goal)
		m.askSince(before)
		m.pause()
		m.attend()
	}
}

func (m *mode) animate(now time.Time) {
	if !m.ready() || m.History.Version() != m.run.version || m.UI.Modal() {
		m.pause()
		return
	}
	elapsed := min(max(now.Sub(m.run.last), 0), longFrame)
	span := event.Clock(elapsed) * (event.Hour / event.Clock(hourTime)) * speeds[m.speed]
	before := m.Game.Now()
	m.Game.SetWatched(m.watched())
	stopped := m.Game.Animate(m.run.goal, span)
	m.run.last = now
	m.UI.Redraw()
	asked := m.askSince(before)
	switch {
	case stopped:
		m.pause()
		m.attend()
	case asked:
		m.pause()
	case m.Game.Now().Day != before.Day:
		m.changed()
	}
}

// seek moves the playhead among the days that have been played.
func (m *mode) seek(to world.Moment) {
	before := m.Game.Now()
	m.Game.Seek(to)
	if m.Game.Now() != before {
		m.Touch()
	}
}

// dawnBehind returns the latest day whose dawn is before the playhead.
func (m *mode) dawnBehind() int {
	now := m.Game.Now()
	if now.Time == 0 {
		return max(now.Day-1, 1)
	}
	return now.Day
}

func (m *mode) lookBack() { m.seek(world.Moment{Day: m.dawnBehind()}) }

// backTo forgets everything since a dawn. It asks first, unless that is one day of several.
func (m *mode) backTo(day int) {
	back := func() {
		m.Game.BackTo(day)
		m.changed()
	}
	if !m.Game.Wipes(day) {
		back()
		return
	}
	title, verb := fmt.Sprintf("Undo to the dawn of day %d?", day), "Undo to that dawn"
	if day == 1 {
		title, verb = "Start the journey again?", "Start again"
	}
	lost := names.Count(len(m.Doc.Played)-day+1, "day")
	m.UI.Confirm(title, "This forgets "+lost+" of play, with the orders, the rolls and the journal. Undo brings that back until the file is closed.", verb, back)
}
