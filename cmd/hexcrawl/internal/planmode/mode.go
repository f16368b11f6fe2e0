// Package planmode is the window's Plan mode: legs drawn with the mouse, the
// itinerary, the odds, and the editors for the party, weather and rules.
//
// Every edit makes a new draft of the document, which nothing changes after.
// Routes and odds are worked out from drafts in the background, so no frame
// waits for them.
package planmode

import (
	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/render"
	"hexcrawl/sim"
	"hexcrawl/sim/plan"
)

const none = -1

type mode struct {
	*desk.Desk
	now     *draft
	opening bool // the document opened in this mode, and the camera has yet to find its plan

	// What the next click adds.
	way     sim.Leg
	aim     plan.Aim
	apart   bool // a leg of its own, even if the last travels the same way
	players bool // chosen on what the players know

	chosen  int // the leg whose orders are open, among those ahead
	day     int // the itinerary's open day, or 0
	pointed int // the day under the pointer, or 0
	tab     tab
	drag    *drag
	awaited awaited
	reach   reach
	astray  bool // shade where lost parties end up
	shaded  shading
	wanted  bool // the other bands are shown, though none may have set out
	ambush  ambush
	rival   rival
	watch   *watch
	runs    int
	trials  int64 // picks the set of trial journeys
	listing bool  // every figure of the odds is to be shown, once they are known

	course  task[*draft, *course]
	odds    task[oddsKey, *plan.Odds]
	preview task[previewKey, *plan.Preview]
	offer   task[offerKey, *offer]
	glance  glance
}

// New returns the Plan mode of a document.
func New(d *desk.Desk) desk.Mode {
	m := &mode{Desk: d, chosen: none, runs: usualRuns, trials: 1}
	m.reach.days = 3
	m.followLastLeg()
	d.OnTick(m.tick)
	return m
}

func (m *mode) Enter() {
	m.pointed = 0
	m.followLastLeg()
}

func (m *mode) Leave() {
	m.drag = nil
	m.awaited = awaited{}
	m.listing = false
	m.stopWatching()
	m.odds.stop()
	m.offer.stop()
	m.glance.odds.stop()
	m.ambush.found.stop()
	m.rival.odds.stop()
}

func (m *mode) View() desk.View {
	m.sync()
	defer m.glance.endFrame()
	m.KeepSurveyed(func() *hexmap.Map { return m.now.setup.Map })
	switch {
	case m.now.err != nil:
		return desk.View{Panel: m.brokenPanel()}
	case m.watch != nil:
		return m.watchView()
	}
	m.frame()
	c := m.shownCourse()
	v := desk.View{Panel: m.panel(c), Hint: m.hint(), Overlay: m.overlay(c)}
	v.Cards = []*ui.Node{m.toolbar().Key("tools"), m.compareCard(c, v.Overlay), m.bandsCard(c, v.Overlay), m.hoverCard(c, v.Overlay)}
	v.Bare = len(m.Game.Kept()) > 0 // the card lies where the scale bar does
	return v
}

func (m *mode) hint() string {
	switch {
	case m.awaited != awaited{}:
		return m.awaited.hint + "; Escape cancels"
	case m.Doc.Party == nil:
		return "Click the hex where the party starts"
	case m.drag != nil:
		return "Let go to move the route; Escape leaves it as it was"
	case len(m.now.legs) == 0:
		return "Click where " + m.subject() + " is going; right-click for more"
	}
	return "Click to add a waypoint, drag the route to bend it, right-click to remove"
}

func (m *mode) Keys() []ui.Shortcut {
	m.sync()
	keys := []ui.Shortcut{
		{Keys: "Click", Help: "Go on to that hex"},
		{Keys: "Shift+click", Help: "Go on to that hex in a new leg"},
		{Keys: "Right-click", Help: "Remove a waypoint, or see what can be done with a hex"},
		{Keys: "Escape", Help: "Stop dragging or watching; close the leg or the reach", Do: m.back},
		{Keys: "Delete Backspace", Help: "Delete the open leg, or else the last waypoint", Do: m.deleteKey},
		{Keys: "R", Help: "Shade what lies within reach of the hex under the pointer", Do: m.toggleReach},
		{Keys: "[", Help: "Reach: a day less", Do: func() { m.reach.widen(-1) }},
		{Keys: "]", Help: "Reach: a day more", Do: func() { m.reach.widen(1) }},
		{Keys: "C", Help: "Compare with another plan", Do: m.toggleCompare},
		{Keys: "F", Help: "Show the whole route", Do: m.fitRoute},
		{Keys: "P", Help: "Edit the party, weather and rules", Do: func() { m.editSetup(partyPage) }},
		{Keys: "1–7", Help: "Choose how the next leg travels"},
	}
	for i, by := range sim.Modes() {
		keys = append(keys, ui.Shortcut{Keys: string(rune('1' + i)), Do: func() { m.travelBy(by) }})
	}
	if !m.now.hidden {
		keys = append(keys, m.picker().Keys()...)
	}
	return keys
}

func (m *mode) back() {
	switch {
	case m.drag != nil:
		m.drag = nil
	case m.awaited != awaited{}:
		m.awaited = awaited{}
	case m.watch != nil:
		m.stopWatching()
	case m.ambush.on:
		m.ambush.on = false
	case m.chosen != none:
		m.chosen = none
	default:
		m.reach.on, m.astray, m.day, m.apart = false, false, 0, false
	}
}

func (m *mode) fitRoute() {
	c := m.course.value
	if c != nil && len(c.hexes) > 0 {
		m.fit(c.hexes, render.MaxZoom)
	}
}

// fit shows some hexes in the part of the map's area that the toolbar and the scale bar leave.
func (m *mode) fit(hexes []hexmap.Hex, closest float64) {
	below, covered := m.Camera, toolbarRoom*m.UI.Scale()
	below.Viewport.Min.Y += int(covered)
	below.Viewport.Max.Y -= int(covered / 2)
	below.FitHexes(m.Map().Layout, hexes)
	m.Camera.Center, m.Camera.Zoom = below.Center, min(below.Zoom, closest)
	m.Camera.Pan(0, covered/4)
}

// frame turns the first look at a document toward its plan, once the map's area is known.
func (m *mode) frame() {
	opening := m.opening
	m.opening = m.Camera.Center == (hexmap.Point{})
	if m.opening || !opening || len(m.now.legs) == 0 {
		return
	}
	hexes := []hexmap.Hex{m.Map().Hex(m.now.from.Position.At())}
	for _, l := range m.now.legs {
		for _, c := range plan.Points(l) {
			hexes = append(hexes, m.Map().Hex(c))
		}
	}
	m.fit(hexes, max(m.Camera.Zoom, 1))
}
