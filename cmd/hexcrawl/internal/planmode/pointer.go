package planmode

import (
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/plan"
)

// A grip is a hex by which a route can be dragged.
type grip struct {
	leg    int  // among those ahead; none for the party's start
	point  int  // the index among the leg's points of the next that the route comes to
	handle bool // the hex is that point
}

func (c *course) findGrips() {
	m, legs := c.draft.setup.Map, c.draft.legs
	c.grips = map[hexmap.Hex]grip{}
	for i, r := range c.Routes {
		points, next := pointsOf(legs[i]), 0
		for _, at := range r.Hexes {
			c.hexes = append(c.hexes, m.Hex(at))
			for next < len(points) && points[next] == at {
				next++
			}
			if next < len(points) && at != r.Hexes[0] {
				c.grips[m.Hex(at)] = grip{leg: i, point: next}
			}
		}
	}
	if c.draft.from.Day == 1 && c.draft.setup.Party != nil {
		c.grips[m.Hex(c.draft.setup.Party.Start)] = grip{leg: none, handle: true}
	}
	// A leg that has no route keeps its handles, so that it can be mended.
	for i, l := range legs {
		for n, at := range pointsOf(l) {
			c.grips[m.Hex(at)] = grip{i, n, true}
		}
	}
}

func (m *mode) gripAt(h hexmap.Hex) (g grip, ok bool) {
	if c := m.current(); c != nil {
		g, ok = c.grips[h]
	}
	return g, ok
}

// A drag is a route being bent.
type drag struct {
	grip
	from, to hexmap.Hex
	draft    *draft // the plan if it were dropped; nil until it has moved
}

func (m *mode) Pointer(p desk.Pointer) bool {
	m.sync()
	onMap := p.OnMap && m.Map().Has(p.Hex)
	switch {
	case m.watch != nil || m.now.err != nil:
	case p.Kind == ui.Press && p.Button == ui.LeftButton:
		if g, ok := m.gripAt(p.Hex); ok {
			m.drag = &drag{grip: g, from: p.Hex, to: p.Hex}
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
		m.rightClick(p.Hex)
	case p.Kind == ui.Release:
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
	if d.to = h; d.leg == none {
		moved, p := *m.now, *m.now.setup.Party
		p.Start, moved.setup.Party = at, &p
		if moved.engine, moved.err = sim.NewEngine(moved.setup); moved.err == nil {
			moved.from = moved.engine.Start()
		}
		d.draft = &moved
		return
	}
	legs := slices.Clone(m.now.legs)
	points := pointsOf(legs[d.leg])
	if d.handle {
		points[d.point] = at
	} else {
		points = slices.Insert(points, d.point, at)
	}
	legs[d.leg] = through(legs[d.leg], points)
	d.draft = m.now.with(legs)
}

func (m *mode) drop() {
	d := m.drag
	switch m.drag = nil; {
	case d == nil || d.to == d.from:
	case d.leg == none:
		m.startAt(m.Map().Coord(d.to))
	default:
		m.UI.Warn(m.setLegs("bend the route", d.draft.legs))
	}
}

func (m *mode) rightClick(h hexmap.Hex) {
	at := m.Map().Coord(h)
	g, onRoute := m.gripAt(h)
	onRoute = onRoute && g.leg != none
	if onRoute && g.handle && g.point < len(m.now.legs[g.leg].Via) {
		m.removePoint(g)
		return
	}
	var items []ui.MenuItem
	if onRoute {
		items = m.routeMenu(g, at)
	}
	if m.Doc.Party != nil {
		by := func(aim plan.Aim) func() { return func() { m.aim = aim; m.goOn(at, true) } }
		items = append(items,
			ui.MenuItem{Label: "Go here the fastest way", Do: by(plan.Fastest)},
			ui.MenuItem{Label: "Go here the safest way", Do: by(plan.Safest)},
			ui.MenuItem{Label: "Go here by any means the party has", Do: by(plan.Any)}, ui.MenuItem{})
	}
	items = append(items, ui.MenuItem{Label: "Show the reach from here", Keys: "R", Do: func() { m.reach.show(&at) }})
	if len(m.Doc.Played) == 0 {
		items = append(items, ui.MenuItem{Label: "Start the party here", Do: func() { m.startAt(at) }})
	}
	m.UI.Menu(items...)
}

func (m *mode) routeMenu(g grip, at hexmap.Coord) []ui.MenuItem {
	first := ui.MenuItem{Label: "Split the leg here", Do: func() { m.split(g, at) }}
	if g.handle {
		first = ui.MenuItem{Label: "Remove this stop", Do: func() { m.removePoint(g) }}
	}
	return []ui.MenuItem{
		first,
		{Label: "Rest here", Do: func() { m.split(g, at, sim.Leg{RestDays: unit.One}) }},
		{Label: "Open this leg's orders", Do: func() { m.chosen = g.leg }},
		{Label: "Delete this leg", Do: func() { m.deleteLeg(g.leg) }},
		{},
	}
}
