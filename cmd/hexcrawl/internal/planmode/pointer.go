package planmode

import (
	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/sim"
	"hexcrawl/sim/plan"
)

// findGrips finds the hexes by which the route can be dragged. The start's is of no leg.
func (c *course) findGrips() {
	m, legs := c.draft.setup.Map, c.draft.legs
	c.grips = map[hexmap.Hex]plan.Grip{}
	for i, r := range c.Routes {
		points, next := plan.Points(legs[i]), 0
		for _, at := range r.Hexes {
			c.hexes = append(c.hexes, m.Hex(at))
			for next < len(points) && points[next] == at {
				next++
			}
			if next < len(points) && at != r.Hexes[0] {
				c.grips[m.Hex(at)] = plan.Grip{Leg: i, Point: next}
			}
		}
	}
	if !c.draft.begun && c.draft.setup.Party != nil {
		c.grips[m.Hex(c.draft.engine.Setup().Party.Start)] = plan.Grip{Leg: none, Handle: true}
	}
	// A leg that has no route keeps its handles, so that it can be mended.
	for i, l := range legs {
		for n, at := range plan.Points(l) {
			c.grips[m.Hex(at)] = plan.Grip{Leg: i, Point: n, Handle: true}
		}
	}
}

func (m *mode) gripAt(h hexmap.Hex) (g plan.Grip, ok bool) {
	c := m.current()
	if c != nil {
		g, ok = c.grips[h]
	}
	return g, ok
}

// A drag is a route being bent.
type drag struct {
	plan.Grip
	from, to hexmap.Hex
	draft    *draft // the plan if it were dropped; nil until it has moved
}

func (m *mode) Pointer(p desk.Pointer) bool {
	m.sync()
	onMap := p.OnMap && m.Map().Has(p.Hex)
	switch {
	case m.watch != nil || m.now.err != nil:
	case m.awaited != awaited{}:
		m.giveHex(p)
	case p.Kind == ui.Press && p.Button == ui.LeftButton:
		g, ok := m.gripAt(p.Hex)
		if ok {
			m.drag = &drag{Grip: g, from: p.Hex, to: p.Hex}
			return true
		}
	case p.Kind == ui.Drag:
		if m.drag != nil && onMap && p.Hex != m.drag.to {
			m.dragTo(p.Hex)
		}
	case p.Kind == ui.Release && p.Moved:
		m.drop()
	case p.Click(ui.LeftButton) && onMap:
		m.drag = nil
		m.click(m.Map().Coord(p.Hex), p.Shift)
	case p.Click(ui.RightButton) && onMap:
		m.rightClick(p.Hex, p.Finger)
	case p.Kind == ui.Release || p.Kind == ui.Cancel:
		m.drag = nil
	}
	return false
}

func (m *mode) click(at hexmap.Coord, apart bool) {
	if m.Doc.Party == nil {
		m.startAt(at)
	} else {
		m.goOn(at, apart)
	}
}

func (m *mode) dragTo(h hexmap.Hex) {
	d, at := m.drag, m.Map().Coord(h)
	d.to = h
	if d.Leg == none {
		d.draft = m.now.startingAt(at)
		return
	}
	d.draft = m.now.with(m.now.legs.Bend(d.Grip, at))
}

// startingAt returns the draft of a band that has not set out, from another hex.
func (d *draft) startingAt(at hexmap.Coord) *draft {
	moved := *d
	if d.who.Band != "" || d.among != nil {
		moved.from.Position = sim.Centre(at)
		return &moved
	}
	p := *d.setup.Party
	p.Start, moved.setup.Party = at, &p
	moved.engine, moved.err = sim.NewEngine(moved.setup)
	if moved.err == nil {
		moved.from = moved.engine.Start()
	}
	return &moved
}

func (m *mode) drop() {
	d := m.drag
	m.drag = nil
	switch {
	case d == nil || d.to == d.from:
	case d.Leg == none:
		m.startAt(m.Map().Coord(d.to))
	default:
		m.UI.Warn(m.setLegs("bend the route", d.draft.legs))
	}
}

// rightClick removes a bend, or opens a menu. A long press never removes anything by itself.
func (m *mode) rightClick(h hexmap.Hex, longPress bool) {
	g, onRoute := m.gripAt(h)
	onRoute = onRoute && g.Leg != none
	if onRoute && !longPress && g.Handle && g.Point < len(m.now.legs[g.Leg].Via) {
		m.removePoint(g)
		return
	}
	m.UI.Menu(m.hexMenu(h)...)
}

func (m *mode) hexMenu(h hexmap.Hex) []ui.MenuItem {
	at := m.Map().Coord(h)
	g, onRoute := m.gripAt(h)
	if onRoute && g.Leg != none {
		return append(m.routeMenu(g, at), m.placeMenu(at)...)
	}
	return m.placeMenu(at)
}

func (m *mode) placeMenu(at hexmap.Coord) (items []ui.MenuItem) {
	if m.Doc.Party != nil {
		by := func(aim plan.Aim) func() { return func() { m.aim = aim; m.goOn(at, true) } }
		items = append(items,
			ui.MenuItem{Label: "Go here the fastest way", Do: by(plan.Fastest)},
			ui.MenuItem{Label: "Go here the safest way", Do: by(plan.Safest)},
			ui.MenuItem{Label: "Go here by any means the party has", Do: by(plan.Any)}, ui.MenuItem{})
	}
	items = append(items, ui.MenuItem{Label: "Show the reach from here", Keys: "R", Do: func() { m.reach.show(&at) }})
	if !m.Game.Begun() {
		items = append(items, ui.MenuItem{Label: "Start " + m.subject() + " here", Do: func() { m.startAt(at) }})
	}
	if m.Doc.Party != nil && !m.now.hidden {
		items = append(items, ui.MenuItem{Label: "Add a band here…", Do: func() { m.picker().Add(at) }})
	}
	return items
}

func (m *mode) routeMenu(g plan.Grip, at hexmap.Coord) []ui.MenuItem {
	first := ui.MenuItem{Label: "Split the leg here", Do: func() { m.split(g, at, false) }}
	if g.Handle {
		first = ui.MenuItem{Label: "Remove this stop", Do: func() { m.removePoint(g) }}
	}
	return []ui.MenuItem{
		first,
		{Label: "Rest here", Do: func() { m.split(g, at, true) }},
		{Label: "Open this leg's orders", Do: func() { m.chosen = g.Leg }},
		{Label: "Delete this leg", Do: func() { m.deleteLeg(g.Leg) }},
		{},
	}
}
