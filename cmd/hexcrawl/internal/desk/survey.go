package desk

import (
	"sync/atomic"

	"hexcrawl/hexmap"
	"hexcrawl/sim"
	"hexcrawl/sim/rules"
)

// smallMap is the most hexes on which any route is found within a frame, with no survey.
const smallMap = 200 * 200

// A surveyor keeps the map prepared for long routes.
type surveyor struct {
	latest   atomic.Pointer[sim.Survey]
	busy     bool
	revision hexmap.Revision // of the map that was last tried
	rules    *rules.Rules
}

// Survey returns the latest survey of the map, or nil, for [sim.Engine.Use]. Any goroutine may call it.
func (d *Desk) Survey() *sim.Survey { return d.surveyor.latest.Load() }

// KeepSurveyed has a large map prepared in the background, or repaired after an edit.
// A mode that finds routes calls it for each frame, with a way to get a copy of the map.
func (d *Desk) KeepSurveyed(copyOf func() *hexmap.Map) {
	s, m := &d.surveyor, d.Map()
	if s.busy || m.Len() <= smallMap || s.revision == m.Revision() && s.rules == d.Doc.Rules {
		return
	}
	s.busy = true
	s.revision = m.Revision()
	s.rules = d.Doc.Rules
	setup := d.Doc.Setup
	setup.Map = copyOf()
	Go(d, func(j *Job) (*sim.Survey, error) {
		e, err := sim.NewEngine(setup)
		if err != nil {
			return nil, err
		}
		return e.Survey(j, d.Survey())
	}, func(survey *sim.Survey, err error) {
		s.busy = false
		if err == nil { // with none, routes are only slower
			s.latest.Store(survey)
			d.Game.Use(survey)
		}
	})
}
