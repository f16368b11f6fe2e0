package convert

import (
	"cmp"
	"slices"

	"hexcrawl/hexmap"
)

// layRivers turns drawn lines into rivers that a map accepts: on the map, with
// each stretch listed once, and with no water running in a circle.
func (b *builder) layRivers() error {
	if b.own && b.m.SetRivers(b.courses) == nil {
		return nil
	}
	through := map[hexmap.Hex]int{}
	for _, r := range b.courses {
		for i := 1; i < len(r.Course)-1; i++ {
			through[r.Course[i]]++
		}
	}
	// Where rivers share their lower reaches, the longest keeps them.
	slices.SortStableFunc(b.courses, func(x, y hexmap.River) int { return len(y.Course) - len(x.Course) })
	var rivers []hexmap.River
	taken := map[hexmap.Edge]bool{}
	for _, r := range b.courses {
		r.Course = withoutLoops(r.Course)
		if len(r.Course) > 1 && b.runsUphill(r.Course, through) {
			slices.Reverse(r.Course)
		}
		drawn, before := false, len(rivers)
		rivers = append(rivers, cut(r, func(from, to hexmap.Hex) bool {
			s, touch := from.SideTo(to)
			if !touch || !b.m.Has(from) || !b.m.Has(to) || b.m.Water(from) && b.m.Water(to) {
				return false
			}
			fresh := !taken[from.Edge(s)]
			drawn, taken[from.Edge(s)] = true, true
			return fresh
		})...)
		if !drawn {
			b.tally(offMapLines)
		}
		// A river that lies wholly along another leaves only its name.
		if len(rivers) == before && (!drawn || r.Name != "") {
			b.keepNear(r.Course[0], joined(", ", string(River), r.Name))
		}
	}
	return b.m.SetRivers(spliced(b.withoutCircles(rivers)))
}

// spliced joins each river to the one that starts where it ends, since a long
// river is often drawn in pieces.
func spliced(pieces []hexmap.River) (rivers []hexmap.River) {
	starts := map[hexmap.Hex]int{}
	for i, r := range slices.Backward(pieces) {
		starts[r.Course[0]] = i
	}
	next, follows := map[int]int{}, make([]bool, len(pieces))
	for i, r := range pieces {
		j, ok := starts[r.Course[len(r.Course)-1]]
		if ok && !follows[j] && r.Name == pieces[j].Name && r.Current == pieces[j].Current {
			next[i], follows[j] = j, true
		}
	}
	for i, r := range pieces {
		if follows[i] {
			continue
		}
		for j, ok := next[i]; ok; j, ok = next[j] {
			r.Course = append(r.Course, pieces[j].Course[1:]...)
		}
		rivers = append(rivers, r)
	}
	return rivers
}

// cut returns the stretches of a river whose every step is kept.
func cut(r hexmap.River, keep func(from, to hexmap.Hex) bool) (parts []hexmap.River) {
	start := 0
	for i := 1; i <= len(r.Course); i++ {
		if i < len(r.Course) && keep(r.Course[i-1], r.Course[i]) {
			continue
		}
		if i-start > 1 {
			parts = append(parts, hexmap.River{Name: r.Name, Course: r.Course[start:i:i], Current: r.Current})
		}
		start = i
	}
	return parts
}

// withoutLoops returns a copy of a course that never comes back to a hex.
func withoutLoops(course []hexmap.Hex) (straight []hexmap.Hex) {
	n := len(course)
	if n > 2 && course[0] == course[n-1] {
		course = course[:n-1] // a moat is opened, not erased
	}
	position := map[hexmap.Hex]int{}
	for _, h := range course {
		i, seen := position[h]
		if seen && i < len(straight) && straight[i] == h {
			straight = straight[:i]
		}
		position[h], straight = len(straight), append(straight, h)
	}
	return straight
}

// How surely an end of a river is its mouth.
const (
	inMountains = iota - 2
	inHills
	onPlain
	atMapEdge
	atLake
	atRiver
	nearSea
	atSea
)

// runsUphill reports whether a course was drawn from its mouth.
func (b *builder) runsUphill(course []hexmap.Hex, through map[hexmap.Hex]int) bool {
	start, end := b.mouthiness(course[0], through), b.mouthiness(course[len(course)-1], through)
	if b.flowing {
		return start == atSea && end < nearSea
	}
	// A river may well leave a lake, and go on over the edge of the map.
	return start > end && (start != atLake || end != atMapEdge)
}

func (b *builder) mouthiness(h hexmap.Hex, through map[hexmap.Hex]int) int {
	touches := func(t hexmap.Terrain) bool {
		for next := range h.Within(1) {
			if b.m.Base(next) == t {
				return true
			}
		}
		return false
	}
	t := cmp.Or(b.m.Legend().Relief(b.m.Terrain(h)), b.m.Base(h))
	switch {
	case t == hexmap.Sea:
		return atSea
	case t == hexmap.MountainsLow || t == hexmap.MountainsMedium || t == hexmap.MountainsHigh || t == hexmap.Glacier:
		return inMountains
	case touches(hexmap.Sea):
		return nearSea
	case through[h] > 0:
		return atRiver
	case touches(hexmap.Lake):
		return atLake
	case t == hexmap.HillsRolling || t == hexmap.HillsSteep:
		return inHills
	case touches(hexmap.Void):
		return atMapEdge
	}
	return onPlain
}

// withoutCircles breaks each ring that several rivers make together.
func (b *builder) withoutCircles(rivers []hexmap.River) (parts []hexmap.River) {
	flows := map[hexmap.Hex][]hexmap.Hex{}
	for _, r := range rivers {
		for i := 1; i < len(r.Course); i++ {
			flows[r.Course[i-1]] = append(flows[r.Course[i-1]], r.Course[i])
		}
	}
	open, broken := map[hexmap.Hex]bool{}, map[[2]hexmap.Hex]bool{}
	var walk func(hexmap.Hex)
	walk = func(h hexmap.Hex) {
		_, seen := open[h]
		if seen {
			return
		}
		open[h] = true
		for _, next := range flows[h] {
			if open[next] {
				broken[[2]hexmap.Hex{h, next}] = true
				b.tally("Places where a river was broken because it ran in a circle")
			}
			walk(next)
		}
		open[h] = false
	}
	for _, r := range rivers {
		walk(r.Course[0])
	}
	for _, r := range rivers {
		parts = append(parts, cut(r, func(from, to hexmap.Hex) bool { return !broken[[2]hexmap.Hex{from, to}] })...)
	}
	return parts
}
