package plan

import (
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/path"
	"hexcrawl/sim"
)

// What the safest route adds to a step's time, in hundredths of that time. These
// are tastes, not rules: they choose among routes and never time one.
const (
	perLostPoint = 20   // for each point of the chance of getting lost
	openWater    = 900  // open sea, or for flyers any water
	capsizing    = 900  // rapids
	wrecking     = 9900 // a reef, severe rapids, or falls that come unawares
)

// cautious returns costs that count a risky step as many safe ones.
func cautious(e *sim.Engine, p sim.Pricing, by sim.Mode) path.Costs {
	r := risks{e, p.Map, sim.TraitsOf(by), e.Straying()}
	c, step := p.Costs, p.Costs.Step
	c.Kind = r.lost.Kind
	c.Bounds = nil // risks leave them too loose to pay
	c.Step = func(from hexmap.Hex, s hexmap.Side) path.Cost {
		cost := step(from, s)
		if cost == path.Blocked {
			return cost
		}
		return cost + cost/100*path.Cost(r.of(from, s))
	}
	return c
}

type risks struct {
	e    *sim.Engine
	m    *hexmap.Map
	by   sim.Traits
	lost *sim.Straying
}

func (r risks) of(from hexmap.Hex, s hexmap.Side) int {
	to, cell := from.Neighbor(s), r.m.Cell(from)
	switch {
	case r.by.Seagoing:
		return r.atSea(to)
	case r.by.Medium == sim.Water:
		return r.onRiver(to, cell.Flow(s))
	case r.by.Medium == sim.Sky:
		if r.m.Water(to) {
			return openWater + perLostPoint*r.lost.Chance(to)
		}
		return 0
	}
	if cell.Road(s) >= hexmap.Trail || cell.Flow(s) != hexmap.NoFlow {
		return 0
	}
	return perLostPoint * r.lost.Chance(to)
}

func (r risks) atSea(h hexmap.Hex) (risk int) {
	if r.m.Base(h) == hexmap.Sea && !r.m.Coastal(h) {
		risk = openWater + perLostPoint*r.lost.Chance(h)
	}
	if r.m.Place(h).Hazard == hexmap.Reef {
		risk += wrecking
	}
	return risk
}

func (r risks) onRiver(h hexmap.Hex, flow hexmap.Flow) int {
	p := r.m.Place(h)
	switch {
	case flow != hexmap.Downstream || r.e.Setup().Party.RiverGuide:
		return 0
	case p.Hazard == hexmap.Rapids:
		return capsizing
	case p.Hazard == hexmap.SevereRapids, p.Hazard == hexmap.Falls && p.Secret:
		return wrecking
	}
	return 0
}
