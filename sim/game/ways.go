package game

import (
	"cmp"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// usualBoat is what a party with no boat of its own hires.
const usualBoat rules.VesselID = "canoe"

// Vessels returns the boats or ships that a mode has a choice of, or nil.
func (g *Game) Vessels(by sim.Mode) []rules.VesselID {
	if sim.TraitsOf(by).Medium != sim.Water {
		return nil
	}
	return sim.VesselsOf(by, g.record.Rules)
}

// craft returns what the party has afloat.
func (g *Game) craft() []sim.Craft {
	if g.Sync() != nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(g.State().Craft), func(c sim.Craft) bool { return c.Sunk })
}

// Owns reports whether the party has a vessel of a kind, so that it need hire none.
func (g *Game) Owns(kind rules.VesselID) bool {
	return slices.ContainsFunc(g.craft(), func(c sim.Craft) bool { return c.Kind == kind && c.Theirs() })
}

// Switched returns a leg in another mode, less the orders that do not carry over.
func (g *Game) Switched(l sim.Leg, by sim.Mode) sim.Leg {
	if l.Mode() == by {
		return l
	}
	l.By = by
	l.Vessel = g.handiest(g.Vessels(by))
	l.Pace = rules.Normal
	l.Hours = nil
	l.InStorm = sim.Shelter
	l.Climb = false
	l.Forage = l.Forage && sim.TraitsOf(by).Medium == sim.Land
	return l
}

// handiest returns the kind that the party is in, or else owns, or else would hire.
func (g *Game) handiest(kinds []rules.VesselID) rules.VesselID {
	if len(kinds) == 0 {
		return ""
	}
	for _, c := range g.craft() {
		if c.InUse && slices.Contains(kinds, c.Kind) {
			return c.Kind
		}
	}
	i := slices.IndexFunc(kinds, g.Owns)
	if i < 0 {
		i = max(slices.Index(kinds, usualBoat), 0)
	}
	return kinds[i]
}

// LastWay returns a leg with no goal that travels as the end of the plan does.
func (g *Game) LastWay() sim.Leg {
	if g.Sync() != nil {
		return sim.Leg{By: sim.Foot}
	}
	for _, l := range slices.Backward(g.Legs()) {
		if !l.Stays() {
			return sim.Leg{By: l.Mode(), Vessel: l.Vessel}
		}
	}
	now := g.NextLeg(nil)
	return sim.Leg{By: now.Mode(), Vessel: now.Vessel}
}

// NextLeg returns a leg to a goal that goes the way the party is going now.
func (g *Game) NextLeg(to *hexmap.Coord) sim.Leg {
	l := nextLeg(g.State())
	l.To = to
	return l
}

func nextLeg(s *sim.State) sim.Leg {
	l := sim.Leg{By: s.By}
	switch {
	case s.Outcome == sim.Wrecked:
		l.By = ""
	case len(s.Plan) > 0 && !s.Plan[0].Stays():
		l = s.Plan[0].Leg
	case s.InUse() != nil && sim.TraitsOf(s.By).Medium == sim.Water:
		l.Vessel = s.InUse().Kind
	}
	l.To = nil
	l.Via = nil
	l.Heading = hexmap.NoBearing
	l.Hexes = 0
	l.Leave = nil
	l.Pursue, l.Join, l.ByTrail = "", "", false
	return l
}

// Paces returns those at which a leg may be planned to go.
func (g *Game) Paces(l sim.Leg) []rules.PaceID {
	if l.To == nil && l.Heading == hexmap.NoBearing {
		l.Heading = hexmap.North // it is yet to be given a goal
	}
	return slices.DeleteFunc(g.record.Rules.Paces(), func(p rules.PaceID) bool {
		l.Pace = p
		return p != rules.Normal && g.owning().CheckOrder(sim.Order{Do: sim.Go, Legs: []sim.Leg{l}}) != nil
	})
}

// PacesNow is Paces, less those that need a mount if none is with the party.
func (g *Game) PacesNow(l sim.Leg) []rules.PaceID {
	mounted := slices.ContainsFunc(g.State().Party.Mounts, party.MountState.Present)
	return slices.DeleteFunc(g.Paces(l), func(p rules.PaceID) bool {
		system := g.engine.World().System
		return !mounted && (system.StrainOf(p).On(rules.Mounts) || system.Pace(p).Mounted)
	})
}

// An Offer says which of the orders that depend on the party's state can be given.
type Offer struct {
	Bound   bool           // it has somewhere to go: it can camp, go round by another hex, or get lost
	Travels bool           // and that is more than a stay
	Lost    bool           // it can be declared found
	AtSea   bool           // it can put on emergency speed, or check its hull
	Pace    rules.PaceID   // of the next leg that travels
	Paces   []rules.PaceID // for that leg, if there is a choice
	Pressed []string       // the mounts that have a save still to make today
	Hours   unit.Number    // of that leg's day, if it is on land and may be made longer
}

// Offer returns what can be ordered at the playhead.
func (g *Game) Offer() Offer {
	s := g.State()
	o := Offer{
		Bound: len(s.Plan) > 0,
		Lost:  s.Lost != nil,
		AtSea: sim.TraitsOf(s.By).Seagoing && s.InUse() != nil && s.Outcome == sim.Underway,
	}
	next := slices.IndexFunc(s.Plan, func(s sim.Stage) bool { return !s.Stays() })
	if next >= 0 {
		o.Travels = true
		o.Pace = s.Plan[next].Pace
		o.Paces = g.PacesNow(s.Plan[next].Leg)
		system, l := g.engine.World().System, s.Plan[next]
		if system.LongDays && sim.TraitsOf(l.By).Medium == sim.Land {
			o.Hours = *cmp.Or(l.Hours, &system.Pace(l.Pace).Hours)
		}
	}
	if len(o.Paces) == 1 {
		o.Paces = nil
	}
	for _, p := range s.Today.March.Pressed {
		if !p.Saved {
			o.Pressed = append(o.Pressed, p.Name)
		}
	}
	return o
}
