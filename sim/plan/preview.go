package plan

import (
	"context"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/path"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
)

// A Preview knows the fastest fair-weather route from one hex to every other,
// for one way of travelling. One search serves all the questions put to it, and
// goes only as far as they need. It is safe for concurrent use.
type Preview struct {
	sim.Pricing
	Start hexmap.Hex

	field *path.Field
}

// NewPreview returns the routes from where a party stands, travelling as a leg
// says. The leg's goal is not looked at.
func NewPreview(e *sim.Engine, from sim.State, l sim.Leg) (*Preview, error) {
	pricing, err := e.Price(from, l)
	if err != nil {
		return nil, err
	}
	m := pricing.Map
	start := m.Hex(from.Position.At())
	return &Preview{pricing, start, path.From(m, pricing.Costs, start)}, nil
}

// Fill finishes the search, so that no later question has to wait for it.
func (p *Preview) Fill(ctx context.Context) error { return p.field.Fill(ctx) }

// A Trip is a route and what it takes.
type Trip struct {
	Hexes  []hexmap.Hex // from the start to the goal
	Length unit.Length
	Time   event.Clock
}

// To returns the fastest trip to a hex, if there is one.
func (p *Preview) To(h hexmap.Hex) (Trip, bool) {
	cost := p.field.Cost(h)
	if cost == path.Blocked {
		return Trip{}, false
	}
	hexes := p.field.Route(h)
	slices.Reverse(hexes)
	return Trip{hexes, p.Map.HexSize() * unit.Length(len(hexes)-1), p.Time(cost)}, true
}

// MaxReach is the most days that a Reach can span.
const MaxReach = 100

// A Reach says on which day each hex within some days of a start is reached.
type Reach struct {
	Days  int
	frame hexmap.Frame
	day   path.Table[uint8]
}

// Reach returns the hexes whose centres lie within so many days' travel.
func (p *Preview) Reach(days int) *Reach {
	r := &Reach{min(max(days, 1), MaxReach), p.Map.Frame, path.NewTable[uint8](&p.Map.Frame)}
	seen := path.NewTable[bool](&r.frame)
	// Every hex within reach has a neighbour that is nearer, so a flood finds all.
	for open := []hexmap.Hex{p.Start}; len(open) > 0; {
		h := open[len(open)-1]
		open = open[:len(open)-1]
		at, inside := path.SpotOf(&r.frame, h)
		if !inside || seen.Get(at) {
			continue
		}
		*seen.At(at) = true
		cost := p.field.Cost(h)
		if cost == path.Blocked {
			continue
		}
		day := max((p.Time(cost)-1)/p.Day, 0) + 1
		if day <= event.Clock(r.Days) {
			*r.day.At(at) = uint8(day)
			for s := range hexmap.Sides {
				open = append(open, h.Neighbor(s))
			}
		}
	}
	return r
}

// Day returns the day, from 1, on which a hex is reached, or 0 if it is not.
func (r *Reach) Day(h hexmap.Hex) int {
	at, inside := path.SpotOf(&r.frame, h)
	if inside {
		return int(r.day.Get(at))
	}
	return 0
}
