package planmode

import (
	"context"
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/hexmap"
	"hexcrawl/render"
	"hexcrawl/sim"
	"hexcrawl/sim/bands"
	"hexcrawl/sim/game"
	"hexcrawl/sim/plan"
	"hexcrawl/sim/weather"
)

// A draft is the document at one moment, safe to read in the background.
type draft struct {
	version  int
	revision hexmap.Revision
	setup    sim.Setup   // on a copy of the map
	record   game.Record // as the document has it, so its map is not to be read
	survey   func() *sim.Survey
	err      error // if set, nothing below is

	lens
	engine *sim.Engine   // the picked band's
	among  *bands.Outset // nil if it is alone, or the others are hidden
	from   sim.State     // at the playhead
	begun  bool          // from is not the start
	legs   plan.Legs     // still to travel
	known  *hexmap.Map   // the players', once it has been asked for
}

// sync brings the draft up to date with the document.
func (m *mode) sync() {
	old := m.now
	if old != nil && old.version == m.Version() && old.lens == m.lens() {
		return
	}
	_ = m.Game.Sync() // the draft's own engine has the same fault
	if m.players && m.Game.Several() && !m.Game.Describe(m.Game.Picked()).Ours {
		m.Game.Pick(m.Game.Shown())
		m.players = m.Game.Describe(m.Game.Picked()).Ours // it may have joined strangers
	}
	d := &draft{lens: m.lens(), version: m.Version(), revision: m.Map().Revision(), setup: m.Doc.Setup}
	d.record, d.survey = m.Doc.Record, m.Survey
	m.wanted = m.wanted || d.who.Band != ""
	if old != nil && old.revision == d.revision {
		d.setup.Map = old.setup.Map
	} else {
		d.setup.Map = m.Map().Clone()
		m.course.value = nil // its hexes may be gone
	}
	d.engine, d.err = sim.NewEngine(d.setup)
	if d.err == nil {
		d.engine = d.engine.For(d.who)
		d.from = m.Game.Outset()
		d.begun = m.Game.Begun() || d.who.Parted
		d.legs = plan.Ahead(d.from)
	}
	if d.err == nil && d.setup.Party != nil {
		d.err = d.meet(m.Game.Outsets())
	}
	if old != nil && old.lens != d.lens {
		m.chosen, m.day, m.ambush.on, m.shaded = none, 0, false, shading{}
		m.followLastLeg()
	}
	m.stopWatching()
	m.now, m.drag = d, nil
	if m.chosen >= len(d.legs) {
		m.chosen = none
	}
}

// cast returns new engines for the draft, whose cost fields go when they are done with.
func (d *draft) cast() (*bands.Engine, error) {
	cast, err := bands.New(d.setup)
	if err == nil {
		cast.Party().Use(d.survey())
	}
	return cast, err
}

// with returns the draft with other legs ahead.
func (d *draft) with(legs plan.Legs) *draft {
	other := *d
	if d.err == nil && (d.from.HasShopped() || d.among != nil || d.hidden) {
		// They are checked as an order, since the setup knows nothing of what was bought or who has split off.
		other.legs = legs
		other.err = new(new(d.engine.Setup()).Owning(&d.from)).CheckOrder(sim.Order{Do: sim.Go, Legs: legs})
		other.from = plan.Edited(d.from, legs)
		return &other
	}
	other.setup.Legs = slices.Concat(d.setup.Legs[:min(d.from.LegsDone, len(d.setup.Legs))], legs)
	other.legs = legs
	if d.err == nil {
		other.engine, other.err = sim.NewEngine(other.setup)
		other.from = plan.Edited(d.from, legs)
		for i := range other.from.Plan {
			other.from.Plan[i].Nth = d.from.LegsDone + i + 1
		}
	}
	return &other
}

// A course is a draft's plan, worked out.
type course struct {
	*plan.Itinerary
	draft    *draft
	refusal  error             // of the first leg that has no route
	forecast []weather.Weather // beside Days
	load     plan.Load
	pace     pace
	outlook  plan.Outlook
	overlay  *render.Overlay
	hexes    []hexmap.Hex
	grips    map[hexmap.Hex]plan.Grip
}

func (d *draft) work(context.Context, *desk.Job) (*course, error) {
	if d.err != nil {
		return nil, d.err
	}
	d.engine.Use(d.survey())
	c := &course{draft: d}
	if d.among == nil {
		c.Itinerary, c.refusal = plan.NewItinerary(d.engine, d.from)
	} else {
		c.Itinerary, c.refusal = plan.NewItineraryAmong(d.among, d.from)
		c.outlook = plan.Foresee(d.among, d.from)
	}
	c.forecast = d.engine.Forecast(d.from, max(len(c.Days), 1))
	c.overlay = render.PlanOverlay(d.setup.Map, c.Routes, c.Journey)
	c.findGrips()
	c.weigh()
	c.findPace()
	return c, nil
}

// shownCourse returns the latest course that there is, which is nil at first.
func (m *mode) shownCourse() *course {
	d := m.now
	if m.drag != nil && m.drag.draft != nil {
		d = m.drag.draft
	}
	m.course.need(m.Desk, d, d.work)
	c := m.course.value
	if c != nil && c.draft.revision == m.now.revision && c.draft.lens == m.now.lens {
		return c
	}
	return nil
}

// current returns the course of the document as it stands, or nil if that is
// still being worked out.
func (m *mode) current() *course {
	c := m.course.value
	if c != nil && c.draft == m.now {
		return c
	}
	return nil
}
