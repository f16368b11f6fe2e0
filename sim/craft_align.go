package sim

import (
	"cmp"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/sim/party"
)

// matchCraft returns the state's craft once its own, or else those that it has bought,
// are the given vessels. One that is new lies at home, unless it says where. One that
// has been given up is dropped, unless the party is in it.
func (s *State) matchCraft(vessels []party.Vessel, home hexmap.Coord, bought bool) (aligned []Craft) {
	concerned := func(c Craft) bool { return bought && c.Bought && !c.Sunk || !bought && c.Owned > 0 }
	places := s.pairCraft(vessels, home, concerned)
	claim := func(c Craft, place int) Craft {
		c.Name = vessels[place].Name
		c.Bought = bought
		if !bought {
			c.Owned = place + 1
		}
		return c
	}
	for i, c := range s.Craft {
		switch {
		case !concerned(c):
			aligned = append(aligned, c)
		case places[i] >= 0:
			aligned = append(aligned, claim(c, places[i]))
		case c.InUse:
			c.Owned = 0
			c.Bought = false
			aligned = append(aligned, c)
		}
	}
	for place, v := range vessels {
		if !slices.Contains(places, place) {
			aligned = append(aligned, claim(Craft{Kind: v.Kind, At: *cmp.Or(v.At, &home)}, place))
		}
	}
	return aligned
}

// pairCraft returns the place among some vessels of each craft, or -1. A list can be
// cut anywhere, so a place in it counts only while it has lost nothing of that kind.
func (s *State) pairCraft(vessels []party.Vessel, home hexmap.Coord, concerned func(Craft) bool) []int {
	places := slices.Repeat([]int{-1}, len(s.Craft))
	lost := func(c *Craft) bool {
		balance := 0
		for _, other := range s.Craft {
			if concerned(other) && other.Kind == c.Kind {
				balance++
			}
		}
		for _, v := range vessels {
			if v.Kind == c.Kind {
				balance--
			}
		}
		return balance > 0
	}
	lies := func(c *Craft, place int) bool {
		at := c.At
		if c.InUse {
			at = s.Position.At()
		}
		return at == *cmp.Or(vessels[place].At, &home)
	}
	named := func(c *Craft, place int) bool { return c.Name == vessels[place].Name }
	// From the surest sign that a craft is a vessel, to the weakest.
	signs := []func(c *Craft, place int) bool{
		func(c *Craft, place int) bool { return named(c, place) && c.Owned == place+1 && !lost(c) },
		func(c *Craft, place int) bool { return named(c, place) && !lost(c) },
		func(c *Craft, place int) bool { return named(c, place) && lies(c, place) && c.InUse },
		func(c *Craft, place int) bool { return named(c, place) && lies(c, place) },
		func(c *Craft, place int) bool { return named(c, place) && c.InUse },
		named,
		func(*Craft, int) bool { return true },
	}
	if s.listsChanged(vessels) {
		signs = signs[1:]
	}
	for _, sign := range signs {
		for i := range s.Craft {
			c := &s.Craft[i]
			for place := 0; concerned(*c) && places[i] < 0 && place < len(vessels); place++ {
				if vessels[place].Kind == c.Kind && !slices.Contains(places, place) && sign(c, place) {
					places[i] = place
				}
			}
		}
	}
	return places
}

// listsChanged reports whether some craft is no longer at its place among the party's vessels.
func (s *State) listsChanged(vessels []party.Vessel) bool {
	return slices.ContainsFunc(s.Craft, func(c Craft) bool {
		return c.Owned > len(vessels) || c.Owned > 0 && vessels[c.Owned-1].Kind != c.Kind
	})
}
