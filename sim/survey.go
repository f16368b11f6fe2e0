package sim

import (
	"context"
	"reflect"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/path"
	"hexcrawl/sim/rules"
)

// A Survey is a map prepared for long routes on foot, mounted and by wagon. It makes
// them quicker to find, and changes none. It is safe for concurrent use.
type Survey struct {
	m      *hexmap.Map
	rules  *rules.Rules
	bounds *path.Bounds
}

// Survey prepares the engine's map, which must never change afterwards. Given the survey
// of an earlier version, it repairs that if it can.
func (e *Engine) Survey(ctx context.Context, old *Survey) (*Survey, error) {
	w := e.world
	s, walking := &Survey{m: w.Map, rules: w.Rules}, costs(w, ground{})
	var err error
	if old != nil && old.pricesAs(s) {
		s.bounds, err = old.bounds.Repair(ctx, w.Map, walking)
	} else {
		s.bounds, err = path.Prepare(ctx, w.Map, walking)
	}
	if err != nil {
		return nil, err
	}
	return s, nil
}

// pricesAs reports whether a step between the same two cells costs the same in both.
func (s *Survey) pricesAs(other *Survey) bool {
	return s.rules == other.rules && s.m.HexSize() == other.m.HexSize() && reflect.DeepEqual(s.m.Legend(), other.m.Legend())
}

// Fits reports whether the survey is of a setup's map and rules as they are now. A nil one is not.
func (s *Survey) Fits(setup *Setup) bool {
	return s != nil && s.rules == setup.Rules && s.m.Revision() == setup.Map.Revision()
}

// Use has the engine, and those that share its routes, search with a survey if that fits.
func (e *Engine) Use(s *Survey) {
	if s.Fits(&e.setup) {
		e.fields.survey.Store(s)
	}
}

// costs returns those of a way, with the survey's bounds if no step is cheaper than on foot.
func (e *Engine) costs(by way) path.Costs {
	c, s := costs(e.world, by), e.fields.survey.Load()
	if s != nil && (by == ground{} || by == wheels{}) {
		c.Bounds = s.bounds
	}
	return c
}
