package scenario

import (
	"maps"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/weather"
)

func writeMap(m *hexmap.Map) (*mapKeys, error) {
	terrain, err := writeTerrain(m)
	k := &mapKeys{Layout: m.Orientation, Shifted: m.Shifted, First: m.First, Terrain: terrain}
	k.setScale(m.HexSize(), m.Units())
	u := m.Underlay()
	if u.File != "" {
		k.Underlay = &underlayKeys{u.File, [2]float64{u.Corner.X, u.Corner.Y}, u.Width, u.Opacity}
	}
	for _, c := range m.Legend() {
		k.Customs = append(k.Customs, customKeys{c.ID, c.Name, c.Like, c.Relief, c.Cost, c.Lost, hexmap.Colour(c.Colour), c.Glyph})
	}
	k.Parent = m.Parent()
	k.RowFirst = m.Numbering().RowFirst
	if m.Numbering().Lettered {
		k.ColumnA = new(m.Numbering().ColumnA)
	}
	k.addArt(m)
	k.addSides(m)
	for _, r := range m.Rivers() {
		k.addRiver(m, r)
	}
	for h, p := range m.Places() {
		k.Hexes = append(k.Hexes, hexKeys{
			m.Coord(h), p.Name, p.Site, p.Note, p.GMNote, p.Hazard, p.Secret, p.Landmark, p.Featureless, p.Mud, p.Bridge,
			p.Find, p.Safe, p.Icon, p.Map,
		})
	}
	for _, l := range m.Labels() {
		k.Labels = append(k.Labels, writeLabel(m, l))
	}
	for _, r := range m.Regions() {
		hexes := slices.DeleteFunc(coords(m, r.Hexes), func(c hexmap.Coord) bool { return !m.Area().Contains(c) })
		k.Regions = append(k.Regions, regionKeys{r.Name, hexmap.Colour(r.Colour), hexes, r.Secret, weather.Climate(r.Climate)})
	}
	return k, err
}

// entersHole reports whether a road lists a hex that has no terrain,
// which format 1 does not allow.
func (k *mapKeys) entersHole(m *hexmap.Map) bool {
	hole := func(c hexmap.Coord) bool { return !m.Has(m.Hex(c)) }
	return slices.ContainsFunc(k.Roads, func(r roadKeys) bool { return slices.ContainsFunc(r.Through, hole) })
}

// setScale writes the size in the units shown, unless only the others are exact.
func (k *mapKeys) setScale(size unit.Length, shown unit.System) {
	exact := func(s unit.System) bool { return s.Unit().Times(size.In(s.Unit())) == size }
	written := shown
	other := unit.Imperial - shown
	if !exact(shown) && exact(other) {
		written, k.Units = other, &shown
	}
	n := size.In(written.Unit())
	if written == unit.Imperial {
		k.HexMiles = &n
	} else {
		k.HexKm = &n
	}
}

func coords(m *hexmap.Map, hexes []hexmap.Hex) []hexmap.Coord {
	numbers := make([]hexmap.Coord, len(hexes))
	for i, h := range hexes {
		numbers[i] = m.Coord(h)
	}
	return numbers
}

// addRiver splits a river where its hexes have been rubbed out.
func (k *mapKeys) addRiver(m *hexmap.Map, r hexmap.River) {
	giveway.Step()
	for rest := r.Course; len(rest) > 0; {
		n := slices.IndexFunc(rest, func(h hexmap.Hex) bool { return !m.Has(h) })
		if n < 0 {
			n = len(rest)
		}
		if n > 0 {
			k.Rivers = append(k.Rivers, riverKeys{r.Name, coords(m, rest[:n]), r.Current})
		}
		rest = rest[min(n+1, len(rest)):]
	}
}

// writeLabel ties a label that has strayed off the map to the nearest hex on it.
func writeLabel(m *hexmap.Map, l hexmap.Label) labelKeys {
	at, a := m.Coord(l.At), m.Area()
	at = a.Clamp(at)
	shift := m.Center(l.At.Sub(m.Hex(at)))
	offset := [2]float64{l.Offset.X + shift.X, l.Offset.Y + shift.Y}
	return labelKeys{l.Text, at, offset, l.Style, l.Size, l.Angle, l.Curve, l.Secret}
}

func (k *mapKeys) addSides(m *hexmap.Map) {
	var open []hexmap.Edge
	for e := range m.Edges() {
		if m.Road(e) != hexmap.NoRoad {
			open = append(open, e)
		}
		b := m.Barrier(e)
		if b.Kind != hexmap.NoBarrier {
			near, far := e.Hexes()
			k.Barriers = append(k.Barriers, barrierKeys{b.Kind, [2]hexmap.Coord{m.Coord(near), m.Coord(far)}, b.Impassable})
		}
	}
	k.Roads = traceRoads(m, open, m.Road)
	byFind := map[int][]hexmap.Edge{}
	for e := range m.SecretRoads() {
		byFind[m.RoadFind(e)] = append(byFind[m.RoadFind(e)], e)
	}
	for _, find := range slices.Sorted(maps.Keys(byFind)) {
		for _, road := range traceRoads(m, byFind[find], m.SecretRoad) {
			road.Secret, road.Find = true, find
			k.Roads = append(k.Roads, road)
		}
	}
}

// traceRoads strings edges of one kind into long lines, as a person would list them.
func traceRoads(m *hexmap.Map, edges []hexmap.Edge, kindOf func(hexmap.Edge) hexmap.Road) []roadKeys {
	left := make(map[hexmap.Edge]hexmap.Road, len(edges))
	for _, e := range edges {
		left[e] = kindOf(e)
	}
	var roads []roadKeys
	for _, e := range edges {
		giveway.Step()
		kind, ok := left[e]
		if !ok {
			continue
		}
		onward := follow(left, kind, e.Hex, e.Side)
		back := follow(left, kind, e.Hex, e.Side.Opposite())
		slices.Reverse(back)
		roads = append(roads, roadKeys{Kind: kind, Through: coords(m, append(back, onward[1:]...))})
	}
	return roads
}

// follow takes edges out of left, going as straight as it can from a hex.
func follow(left map[hexmap.Edge]hexmap.Road, kind hexmap.Road, from hexmap.Hex, heading hexmap.Side) []hexmap.Hex {
	turns := []int{0, 1, -1, 2, -2}
	line := []hexmap.Hex{from}
	for {
		i := slices.IndexFunc(turns, func(turn int) bool { return left[from.Edge(heading.Turn(turn))] == kind })
		if i < 0 {
			return line
		}
		heading = heading.Turn(turns[i])
		delete(left, from.Edge(heading))
		from = from.Neighbor(heading)
		line = append(line, from)
	}
}
