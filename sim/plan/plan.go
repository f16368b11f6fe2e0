// Package plan answers questions about a journey before it is made: which way
// to go, how far each day gets, and the odds of arriving in time.
//
// It has no rules of its own. Every answer comes from a [sim.Engine] and the
// [sim.State] to plan from, which is Engine.Start or, for a journey under way,
// Engine.After. Where other bands matter, a [bands.Outset] takes the engine's place.
package plan

import (
	"fmt"
	"reflect"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/journal"
	"hexcrawl/sim/party"
	"hexcrawl/sim/world"
)

// Ahead returns the legs that a party has still to travel, less the waypoints
// that it has passed.
func Ahead(s sim.State) Legs {
	legs := make(Legs, len(s.Plan))
	for i, stage := range s.Plan {
		legs[i] = stage.Leg
	}
	if len(legs) > 0 {
		legs[0].Via = legs[0].Via[min(s.Progress.Via, len(legs[0].Via)):]
	}
	return legs
}

// WithLegs returns a state whose plan is the given legs, which must be sound.
func WithLegs(s sim.State, legs []sim.Leg) sim.State {
	var stages []sim.Stage
	for _, l := range legs {
		stages = append(stages, sim.Stage{Leg: l})
	}
	s.Progress = sim.Progress{Crossed: s.Progress.Crossed, Chase: s.SetbacksIn(stages)}
	s.Plan = stages
	if s.Outcome != sim.Perished && len(legs) > 0 {
		s.Outcome = sim.Underway
	}
	return s
}

// Edited is [WithLegs] for an edit of [Ahead]: if the leg under way still comes
// first, what has been done of it counts.
func Edited(s sim.State, legs Legs) sim.State {
	edited := WithLegs(s, legs)
	if s.Outcome == sim.Underway && len(legs) > 0 && len(s.Plan) > 0 && reflect.DeepEqual(legs[0], Ahead(s)[0]) {
		edited.Plan[0].Leg = s.Plan[0].Leg
		edited.Progress = s.Progress
	}
	return edited
}

// OnMap returns an engine for the same party and rules on another version of
// the map, such as what the players know. It is for routes, and has no legs.
func OnMap(e *sim.Engine, from sim.State, m *hexmap.Map) (*sim.Engine, error) {
	s, p := e.Setup(), *e.Setup().Party
	// The state says where things are, and they may be off this map.
	p.Start, p.Mounts, p.Vessels = from.Position.At(), slices.Clone(p.Mounts), slices.Clone(p.Vessels)
	if !m.Has(m.Hex(p.Start)) {
		return nil, unknown(e.Setup().Map, p.Start)
	}
	for i := range p.Mounts {
		p.Mounts[i].At = nil
	}
	for i := range p.Vessels {
		p.Vessels[i].At = nil
	}
	s.Map, s.Party, s.Legs, s.Orders, s.Encounters = m, &p, nil, nil, world.Encounters{}
	return engineLike(e, s)
}

// engineLike returns an engine for a changed copy of e's setup.
func engineLike(e *sim.Engine, s sim.Setup) (*sim.Engine, error) {
	if !e.Who().Parted {
		return sim.NewEngine(s)
	}
	// Only its state says who is in a band that has split off, so it needs a kin to be checked.
	kin := *s.Party
	kin.Members = []party.Member{party.NewMember("A walker", party.UsualMV)}
	s.Party, s.Events, s.Rolls = &kin, nil, nil
	whole, err := sim.NewEngine(s)
	if err != nil {
		return nil, err
	}
	return whole.For(sim.Identity{Band: e.Who().Band, Parted: true}), nil
}

func unknown(m *hexmap.Map, c hexmap.Coord) error {
	return fmt.Errorf("%s is not on the players' map: reveal it, or plan on everything", m.Describe(c))
}

// How says in words how a leg travels, such as "on foot" or "by war canoe".
func How(l sim.Leg) string {
	switch {
	case l.Rest():
		return "resting"
	case l.Search:
		return "searching"
	case l.Hunt:
		return "hunting"
	case l.Wait():
		return "waiting"
	case l.Vessel != "":
		return "by " + l.Vessel.Title()
	}
	return journal.WordsFor(l.Mode()).Manner
}

// Stay names what a leg that goes nowhere does: "rest", "search", "hunt" or "wait".
func Stay(l sim.Leg) string {
	switch {
	case l.Search:
		return "search"
	case l.Hunt:
		return "hunt"
	case l.Wait():
		return "wait"
	}
	return "rest"
}

// Span writes a time as travelling days of some length, such as "2.5 days", or
// under one day as hours.
func Span(t, day event.Clock) string {
	days := unit.Format(float64(t)/float64(max(day, 1)), 1)
	switch {
	case t < day && t.String() != day.String():
		return t.String()
	case days == "1":
		return "1 day"
	}
	return days + " days"
}

// Distance writes a length as roughly as a plan needs, such as "38 km".
func Distance(l unit.Length, units unit.System) string {
	step := units.Unit()
	if l < 10*step {
		step /= 10
	}
	return units.Format((l + step/2) / step * step)
}
