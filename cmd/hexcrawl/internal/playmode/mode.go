// Package playmode is the window's Play mode: the GM runs the journey and
// overrides what they like, while the players see only their own view.
package playmode

import (
	"errors"
	"fmt"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/render"
	"hexcrawl/sim"
	"hexcrawl/sim/game"
	"hexcrawl/sim/world"
)

type mode struct {
	*desk.Desk
	showing  bool         // the mode is in view
	framed   bool         // the camera has found the party
	followed world.Moment // and has kept up with it until then

	run   run
	speed int // an index into speeds
	first int // the day at the left of the timeline

	preview    bool // the window shows only what the players know
	presenting bool // and it fills the screen
	ownCamera  render.Camera

	tab     int
	journal journalState
	key     keyState
	parsed  parsedNotes
	drag    drag
	tool    tool
	hexLine string // of a hex's menu, for menuTool
	crawl   crawl
	bands   bandState

	share       share
	shareDialog *ui.Dialog
	company     company
}

// New returns the mode for a document.
func New(d *desk.Desk) desk.Mode {
	m := &mode{Desk: d, first: 1, parsed: parsedNotes{}}
	m.crawl.dealtWith = map[sim.BandID]stamp{}
	m.company = newCompany(d.Game)
	d.OnTick(m.tick)
	d.OnClose(m.stopSharing)
	return m
}

func (m *mode) Enter() {
	m.showing, m.framed = true, false
	m.holdPage()
}

func (m *mode) Leave() {
	m.pause()
	m.showing, m.tool = false, noTool
	m.holdPage()
}

func (m *mode) tick(now time.Time) {
	if m.showing && m.run.goal != 0 {
		m.animate(now)
	}
	m.hearPlayers()
	m.publish(now)
}

// ready reports whether there is a journey to play.
func (m *mode) ready() bool {
	if m.Game.Sync() != nil {
		return false
	}
	if m.showing {
		m.notePick()
	}
	return true
}

func (m *mode) journeyView() desk.View {
	err := m.Game.Sync()
	if m.CameraKept {
		m.CameraKept = false
		m.framed = true
		m.followed = m.Game.Now()
	}
	if m.ready() && m.followed != m.Game.Now() {
		m.followed = m.Game.Now()
		m.follow()
	}
	switch {
	case m.presenting && m.Game.Engine() != nil:
		return m.playersScreen()
	case err != nil:
		m.presenting = false
		return desk.View{Panel: m.cannotPlay(err)}
	}
	m.frame()
	if m.preview {
		return m.playersWindow()
	}
	m.Game.View() // the overlay veils what it has not seen
	v := desk.View{Bottom: m.timeline(), Hint: m.hint(), Overlay: m.overlay()}
	m.showKey(&v)
	v.Panel = m.panel()
	m.bands.overlay = v.Overlay
	m.markTool(v.Overlay)
	call := m.callCard()
	v.Cards, v.Bare = m.cards(v.Overlay, call), call != nil // it lies where the scale bar does
	return v
}

func (m *mode) cannotPlay(err error) *ui.Node {
	text := "The journey cannot go on: " + err.Error() + ". Mend that in Plan or Edit, or undo the edit. The days played are kept."
	if errors.Is(err, game.ErrNoParty) {
		return m.noParty()
	}
	return ui.Scroll(ui.Section("Play", nil,
		ui.Text(text),
		ui.Button("Go to Plan", func() { m.Shell.Switch("Plan") }).Primary(),
	))
}

// frame brings the party into view when the mode is entered.
func (m *mode) frame() {
	if m.framed {
		return
	}
	m.UI.Redraw()
	if !m.Camera.Viewport.Empty() {
		m.framed, m.Camera.Zoom = true, max(m.Camera.Zoom, 1.25)
		m.centre()
	}
}

// focus returns the place that the camera follows. For players it is where they
// believe that they are, or the camera would give a loss away.
func (m *mode) focus() hexmap.Point {
	if m.preview || m.presenting {
		return m.Game.View().Token.At.Point(m.Map())
	}
	return m.Game.State().Position.Point(m.Map())
}

func (m *mode) centre() { m.Camera.Center = m.focus() }

// follow pans as little as keeps the party near the middle, clear of the cards.
func (m *mode) follow() {
	inner := m.Camera
	inner.Viewport.Max = inner.Viewport.Min.Add(inner.Viewport.Size().Div(2))
	inner.Show(m.focus())
	m.Camera.Center = inner.Center

	const cardRoom = 250 // for what play stops for, at the foot of the map
	height := float64(m.Camera.Viewport.Dy())
	lowest := max(height/2-cardRoom*m.UI.Scale(), -height/10) // pixels below the middle
	m.Camera.Center.Y = max(m.Camera.Center.Y, m.focus().Y-lowest/m.Camera.Radius())
}

func (m *mode) hint() string {
	now := m.Game.Now()
	state, help := "Paused", "Space plays, N goes a hex, D a day; click a hex for orders, a roll to change it"
	switch {
	case m.tool != noTool:
		help = toolHints[m.tool]
	case m.run.goal != 0:
		state, help = "Playing", "Space pauses, S skips the animation"
	case m.Game.Pending() != nil:
		state, help = "Waiting for you", "The players have not seen this yet"
	case m.Game.Over():
		state, help = ui.Words(m.Game.Outcome().String()), "Click a hex to go on from here"
	case m.pastNote() != "":
		help = m.pastNote()
	case m.Game.Idle():
		help = "Click an arrow or press its number; click a hex for a far goal"
	}
	return fmt.Sprintf("Day %d, %s   ·   %s   ·   %s", now.Day, now.Time.OfDay(), state, help)
}

// changed follows every step of play and every override.
func (m *mode) changed() {
	m.Touch()
	m.Shell.Autosave()
}

// do makes an action into one that first stops play, and needs a journey.
func (m *mode) do(action func()) func() {
	return func() {
		m.pause()
		if m.ready() {
			action()
		}
	}
}

func (m *mode) Keys() []ui.Shortcut {
	keys := []ui.Shortcut{
		{Keys: "Space", Help: "Play or pause", Do: m.toggle},
		{Keys: "N", Help: "Next hex", Do: func() { m.start(game.NextHex) }},
		{Keys: "D", Help: "Next day", Do: func() { m.start(game.NextDay) }},
		{Keys: "U", Help: "Until something happens", Do: m.untilSomething},
		{Keys: "S", Help: "Skip the animation", Do: m.skip},
		{Keys: "[", Help: "Slower", Do: func() { m.speed = max(m.speed-1, 0) }},
		{Keys: "]", Help: "Faster", Do: func() { m.speed = min(m.speed+1, len(speeds)-1) }},
		{Keys: "C", Help: "Centre on the party", Do: func() {
			if m.ready() {
				m.centre()
			}
		}},
	}
	keys = append(m.crawlKeys(), keys...)
	if m.presenting {
		return append(keys, ui.Shortcut{Keys: "Escape", Do: m.endPresenting})
	}
	keys = append(keys,
		ui.Shortcut{Keys: "B", Help: "Look back to dawn; again for the day before", Do: m.do(m.lookBack)},
		ui.Shortcut{Keys: "V", Help: "The GM's or the players' view", Do: m.do(func() { m.setPreview(!m.preview) })},
		ui.Shortcut{Keys: "P", Help: "Players' screen; Escape ends it", Do: m.fillScreen},
		ui.Shortcut{Keys: "Escape", Do: func() { m.tool, m.journal.editing = noTool, rollKey{} }},
	)
	if m.preview {
		return keys
	}
	return append(append(keys, m.picker().Keys()...),
		ui.Shortcut{Keys: "X", Help: "Split the party, or regroup", Do: m.do(func() { m.askSplit("") })},
		ui.Shortcut{Keys: "Shift+B", Help: "Undo to this day's dawn", Do: m.do(func() { m.backTo(m.dawnBehind()) })},
		ui.Shortcut{Keys: "K", Help: "Show or hide the hex's key", Do: m.toggleKey},
		ui.Shortcut{Keys: "Backspace", Help: "Back from a key that you looked up", Do: m.do(m.goBack)},
		ui.Shortcut{Keys: "G", Help: "New goal or heading", Do: m.do(func() { m.askLeg(nil) })},
		ui.Shortcut{Keys: "O", Help: "Open the market, in a settlement", Do: m.do(m.openMarket)},
		ui.Shortcut{Keys: "F", Help: "Enter a fight's result", Do: m.do(func() { m.askFight("") })},
		ui.Shortcut{Keys: "E", Help: "Roll an encounter now", Do: m.do(m.rollNow)},
		ui.Shortcut{Keys: "R", Help: "Rest for days or weeks", Do: m.do(m.askRest)},
		ui.Shortcut{Keys: "W", Help: "Set the weather", Do: m.do(func() { m.askWeather(m.Game.Now().Day) })},
		ui.Shortcut{Keys: "Click", Help: "Orders, fog and secrets for a hex"},
		ui.Shortcut{Keys: "Drag", Help: "The token: put the party somewhere else"},
	)
}
