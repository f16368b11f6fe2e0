package edit

import (
	"slices"

	"hexcrawl/hexmap"
)

// Layers is a set of the kinds of thing that lie on a map.
type Layers uint8

// The layers.
const (
	Roads Layers = 1 << iota // with trails, secret or not
	Rivers
	Barriers
	Places // names, sites, notes, flags and hazards
	Labels
	Regions
	Ground // the hex itself, which takes everything else with it

	Everything = Ground - 1 // all that lies on the ground
)

// Erase removes the given layers from some hexes. A river that is cut in the
// middle becomes two.
func (c *Change) Erase(layers Layers, hexes ...hexmap.Hex) {
	if layers&Ground != 0 {
		layers |= Everything
	}
	if layers == 0 || len(hexes) == 0 {
		return
	}
	wet := false
	for _, h := range hexes {
		wet = wet || c.m.Cell(h).HasRiver()
		c.eraseSides(layers, h)
		if layers&Places != 0 {
			c.SetPlace(h, hexmap.Place{})
		}
	}
	gone := Select(hexes...)
	if layers&Rivers != 0 && wet {
		c.mustSetRivers(riversWhere(c.m.Rivers(), gone.lacks))
	}
	if layers&Labels != 0 {
		c.setLabels(labelsWhere(c.m.Labels(), gone.lacks))
	}
	if layers&Regions != 0 {
		c.setRegions(regionsWhere(c.m.Regions(), gone.lacks))
	}
	if layers&Ground != 0 {
		for _, h := range hexes {
			c.putTerrain(h, hexmap.Void)
		}
	}
}

func (c *Change) eraseSides(layers Layers, h hexmap.Hex) {
	for s := range hexmap.Sides {
		if layers&Roads != 0 {
			c.SetRoad(h.Edge(s), hexmap.NoRoad)
			c.SetSecretRoad(h.Edge(s), hexmap.NoRoad)
		}
		if layers&Barriers != 0 {
			c.SetBarrier(h.Edge(s), hexmap.Barrier{})
		}
	}
}

// riversWhere returns the stretches of rivers that run through kept hexes. A
// cut that leaves one hex of a river leaves none.
func riversWhere(rivers []hexmap.River, keep func(hexmap.Hex) bool) []hexmap.River {
	var kept []hexmap.River
	for _, r := range rivers {
		course, start := r.Course, 0
		for end := 0; end <= len(course); end++ {
			if end < len(course) && keep(course[end]) {
				continue
			}
			n := end - start
			if n > 1 || n == len(course) {
				r.Course = course[start:end:end]
				kept = append(kept, r)
			}
			start = end + 1
		}
	}
	return kept
}

func labelsWhere(labels []hexmap.Label, keep func(hexmap.Hex) bool) []hexmap.Label {
	return slices.DeleteFunc(slices.Clone(labels), func(l hexmap.Label) bool { return !keep(l.At) })
}

// regionsWhere returns the regions with only their kept hexes. A region that
// has none left keeps its name and colour, to be painted again.
func regionsWhere(regions []hexmap.Region, keep func(hexmap.Hex) bool) []hexmap.Region {
	regions = slices.Clone(regions)
	drop := func(h hexmap.Hex) bool { return !keep(h) }
	for i, r := range regions {
		if slices.ContainsFunc(r.Hexes, drop) {
			regions[i].Hexes = slices.DeleteFunc(slices.Clone(r.Hexes), drop)
		}
	}
	return regions
}
