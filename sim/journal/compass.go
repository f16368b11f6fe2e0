package journal

import (
	"slices"

	"hexcrawl/hexmap"
)

// A compass is a set of directions.
type compass []hexmap.Bearing

func (c *compass) add(b hexmap.Bearing) {
	if !slices.Contains(*c, b) {
		*c = append(*c, b)
		slices.Sort(*c)
	}
}

// arcs returns the runs of neighbouring directions, each clockwise, on a dial of all
// the directions that there could be.
func (c compass) arcs(dial compass) (arcs []compass) {
	gap := slices.IndexFunc(dial, func(b hexmap.Bearing) bool { return !slices.Contains(c, b) })
	if gap < 0 {
		return []compass{c}
	}
	var run compass
	for _, b := range slices.Concat(dial[gap:], dial[:gap+1]) {
		switch {
		case slices.Contains(c, b):
			run = append(run, b)
		case len(run) > 0:
			arcs = append(arcs, run)
			run = nil
		}
	}
	slices.SortFunc(arcs, func(a, b compass) int { return int(a[0]) - int(b[0]) })
	return arcs
}

// ways lists the directions, such as "north and south-east".
func (c compass) ways() string {
	var words []string
	for _, b := range c.arcs(points) {
		for _, way := range b {
			words = append(words, way.String())
		}
	}
	return list(words)
}

// where says where something lies, such as "to the north and south-east" or "from
// north round to south-east".
func (c compass) where(dial compass) string {
	arcs := c.arcs(dial)
	switch {
	case len(c) >= len(dial)-1 && len(c) < len(dial):
		return "on every side but the " + c.missing(dial).ways()
	case len(c) >= len(dial):
		return "on every side"
	case len(arcs) == 1 && len(c) >= 3:
		return "from " + arcs[0][0].String() + " round to " + arcs[0][len(c)-1].String()
	}
	return "to the " + c.ways()
}

func (c compass) missing(dial compass) compass {
	return slices.DeleteFunc(slices.Clone(dial), func(b hexmap.Bearing) bool { return slices.Contains(c, b) })
}

// points is the dial for what lies far off.
var points = compass{
	hexmap.North, hexmap.NorthEast, hexmap.East, hexmap.SouthEast,
	hexmap.South, hexmap.SouthWest, hexmap.West, hexmap.NorthWest,
}

// sidesOf returns the dial for the hexes next to one.
func sidesOf(m *hexmap.Map) (dial compass) {
	for s := range hexmap.Sides {
		dial.add(m.Bearing(s))
	}
	return dial
}

// A group is one kind of thing, and the directions that it lies in.
type group struct {
	what  string
	ways  compass
	count int
}

// groups holds them in the order met.
type groups []group

func (gs *groups) add(what string, b hexmap.Bearing) {
	i := slices.IndexFunc(*gs, func(g group) bool { return g.what == what })
	if i < 0 {
		i = len(*gs)
		*gs = append(*gs, group{what: what})
	}
	(*gs)[i].ways.add(b)
	(*gs)[i].count++
}

func (gs groups) has(what string) bool {
	return slices.ContainsFunc(gs, func(g group) bool { return g.what == what })
}

// where lists each thing with its directions.
func (gs groups) where(dial compass) string { return clauses(gs.each(dial)) }

func (gs groups) each(dial compass) (parts []string) {
	for _, g := range gs {
		parts = append(parts, g.what+" "+g.ways.where(dial))
	}
	return parts
}
