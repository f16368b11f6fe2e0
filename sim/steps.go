package sim

import (
	"hexcrawl/hexmap"
	"hexcrawl/sim/event"
)

// A NextStep is what going on by one side of the party's hex would take.
type NextStep struct {
	Leg     Leg         // that takes it
	Time    event.Clock // of travel, in today's weather; 0 if they can make no way today
	Refusal *Refusal    // nil if the way is open
}

// NextSteps returns the step by each side, for a party at the centre of its hex that
// travels as a leg does. It fails if they have not the means at hand, or would have
// to hire them. Flyers go on until they are over land.
func (e *Engine) NextSteps(s State, way Leg) (steps [hexmap.Sides]NextStep, err error) {
	way.To, way.Via, way.Heading = nil, nil, hexmap.North
	err = e.setup.checkLeg(&way)
	if err != nil {
		return steps, err
	}
	sky, owned := s.Weather.Filled(), len(s.Craft)
	s.Position = Centre(s.Position.At())
	r, err := e.readyFor(s, way)
	if err != nil {
		return steps, err
	}
	if len(r.state.Craft) > owned || r.state.By != way.Mode() {
		return steps, Refuse(r.world.Map, event.Refusal{Why: event.NotAtHand})
	}
	r.state.Weather = sky
	r.course.forget()
	for side := range hexmap.Sides {
		steps[side] = r.course.tryStep(way, side)
	}
	return steps, nil
}

func (c *course) tryStep(way Leg, side hexmap.Side) NextStep {
	m, mode := c.world.Map, c.mode()
	next := NextStep{Leg: way}
	next.Leg.Heading = m.Bearing(side)
	next.Leg.Hexes = 0
	origin := c.here()
	for at := origin; ; {
		st := stepFrom(m, at, side)
		why := refusal(c.world, c.way(), &st)
		if why != "" {
			return NextStep{Leg: next.Leg, Refusal: Refuse(m, event.Refusal{Why: why})}
		}
		next.Leg.Hexes++
		next.Time += c.stepTime(mode, &st)
		if TraitsOf(way.Mode()).Medium != Sky || m.Land(st.to) {
			return next
		}
		at = st.to
		side, _ = alongLine(m, at, origin, next.Leg.Heading.Vector())
	}
}

// stepTime returns how long a whole step takes, or 0 if the party can make no way.
func (c *course) stepTime(by mode, st *step) (time event.Clock) {
	for _, st.in = range [...]hexmap.Cell{st.a, st.b} {
		speed := by.rate(c.run, st, nil)
		if speed.length <= 0 {
			return 0
		}
		time += speed.timeFor(c.world.Map.HexSize() / 2)
	}
	toll, _ := by.toll(c.run, st, nil)
	return time + toll
}
