package convert

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strings"
	"unicode"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/hexmap/names"
)

// A ground is what a stack of names comes to.
type ground struct {
	terrain hexmap.Terrain
	extras  []int32 // names that are features, or that mean nothing we know
	road    hexmap.Road
	river   bool
}

// layGround sets the terrain, and reports whether the map has any.
func (b *builder) layGround() (some bool) {
	grounds := make([]*ground, len(b.stacks))
	legend := legendMaker{ids: map[string]bool{}, of: map[int32]hexmap.Terrain{}}
	roads, rivers := map[hexmap.Hex]hexmap.Road{}, map[hexmap.Hex]bool{}
	var roadHexes, riverHexes []hexmap.Hex
	for i, id := range b.cells {
		giveway.Step()
		if id == 0 {
			continue
		}
		if grounds[id] == nil {
			grounds[id] = b.resolve(id, &legend)
		}
		g, h := grounds[id], b.frame.AtIndex(i)
		if g.terrain == hexmap.Void {
			continue
		}
		some = true
		b.m.SetTerrain(h, g.terrain)
		for _, name := range g.extras {
			b.addMark(mark{at: h, name: name})
		}
		if g.road != hexmap.NoRoad {
			roads[h], roadHexes = g.road, append(roadHexes, h)
		}
		if g.river {
			rivers[h], riverHexes = true, append(riverHexes, h)
		}
	}
	b.m.SetLegend(legend.Legend)
	b.settleWater()
	b.joinRoadTiles(roadHexes, roads)
	b.joinRiverTiles(riverHexes, rivers)
	return some
}

// deepest is how many of the names piled in one hex are heeded.
const deepest = 32

func (b *builder) resolve(id int32, legend *legendMaker) *ground {
	var pile []int32 // from the top down
	for depth := 0; id != 0 && depth < deepest; id, depth = b.stacks[id].below, depth+1 {
		if !slices.Contains(pile, b.stacks[id].name) {
			pile = append(pile, b.stacks[id].name)
		}
	}
	g := &ground{}
	var background Meaning
	unmatched := int32(noName)
	for _, name := range pile {
		r := b.readings[name]
		background = cmp.Or(background, r.background)
		if r.meaning() == Unmatched && unmatched == noName {
			unmatched = name
		}
		g.road = max(g.road, lookup(hexmap.Roads, r.line))
		g.river = g.river || r.line == River
	}
	meaning := b.blend(pile)
	g.terrain, _ = cmp.Or(meaning, background, "clear").terrain()
	if meaning == Unmatched && unmatched != noName {
		g.terrain = b.custom(legend, unmatched, g.terrain)
	}
	if g.terrain >= firstWooded {
		g.terrain = legend.wood(g.terrain)
	} else if g.terrain >= hexmap.FirstCustom && g.terrain != openWater {
		pile = slices.DeleteFunc(pile, func(name int32) bool { return name == unmatched })
	}
	g.river = g.river && !g.terrain.Water() && g.terrain != openWater
	for _, name := range slices.Backward(pile) {
		r := b.readings[name]
		if r.feature != Unmatched || r.meaning() == Unmatched {
			g.extras = append(g.extras, name)
		}
	}
	return g
}

// blend returns the terrain of a pile of names. Words add up, as in "forest
// hill"; of opaque layers the top one counts, though mountains show through.
func (b *builder) blend(pile []int32) Meaning {
	top := slices.IndexFunc(pile, func(name int32) bool { return b.readings[name].terrain != Unmatched })
	if top < 0 {
		return Unmatched
	}
	first, v := b.readings[pile[top]], words()
	if wet(first.terrain) && slices.ContainsFunc(pile[:top], func(name int32) bool { return b.readings[name].groups.meets(v.groups["island"]) }) {
		return Unmatched // the island's own meaning counts
	}
	if first.fixed || wet(first.terrain) || len(pile) == 1 {
		return first.terrain
	}
	groups := first.groups
	for _, name := range pile {
		r := b.readings[name]
		mountain := r.terrain.mountains()
		if r.fixed && mountain {
			return r.terrain
		}
		switch {
		case b.opaque && onHills(first.terrain, r.terrain) != first.terrain:
			groups = groups.with(r.groups) // hills show between the trees
		case wet(r.terrain) || b.opaque && !mountain:
		case r.terrain != Unmatched:
			groups = groups.with(r.groups)
		case r.background != Unmatched && r.groups.meets(v.groups["high"]):
			groups = groups.with(v.groups["high"]) // white, under a mountain
		}
	}
	return cmp.Or(v.terrainOf(groups), first.terrain)
}

func wet(m Meaning) bool {
	t, _ := m.terrain()
	return t.Water() || t == openWater
}

// A legendMaker turns unmatched names into the map's own terrains.
type legendMaker struct {
	hexmap.Legend
	ids map[string]bool
	of  map[int32]hexmap.Terrain
}

func (b *builder) custom(l *legendMaker, name int32, like hexmap.Terrain) hexmap.Terrain {
	t, ok := l.of[name]
	if ok {
		return t
	}
	if len(l.Legend) == hexmap.MaxCustoms {
		b.warn("A map can have %d terrains of its own. The unmatched names beyond that became clear ground, named in its GM notes.", hexmap.MaxCustoms)
		return hexmap.Clear
	}
	n := b.names[name]
	c, defined := b.customs[n.Text]
	if !defined {
		if like == openWater {
			like = hexmap.Lake
		}
		c = hexmap.Custom{Name: n.Text, Like: cmp.Or(like, hexmap.Clear), Colour: cmp.Or(n.Colour, tint(n.Text))}
	}
	c.ID = l.freeID(n.Text)
	l.of[name] = hexmap.FirstCustom + hexmap.Terrain(len(l.Legend))
	l.Legend = append(l.Legend, c)
	return l.of[name]
}

// freeID returns an id for a name that a terrain row can hold and that no other
// terrain has.
func (l *legendMaker) freeID(name string) string {
	stem := cmp.Or(names.ID(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return ' '
	}, names.Fold(name))), "terrain")
	id := stem
	for n := 2; ; n++ {
		t, known := Meaning(id).terrain()
		if (!known || t >= firstWooded) && !l.ids[id] {
			l.ids[id] = true
			return id
		}
		id = fmt.Sprintf("%s-%d", stem, n)
	}
}

// tint makes up a soft colour, so that unmatched terrains can be told apart.
func tint(name string) string {
	h := fnv.New32a()
	h.Write([]byte(names.Fold(name)))
	return (0x989888 + colour(h.Sum32()*0x9e3779b1>>8)&0x3f3f3f).String()
}

// leastSea is the fewest hexes of open water at the map's edge that make a sea.
const leastSea = 8

// settleWater makes each body of open water a sea or a lake.
func (b *builder) settleWater() {
	least := leastSea
	// What the file itself calls sea may go on beyond the edge, however little shows.
	if b.bare && !slices.Contains(slices.Collect(maps.Values(b.Meanings)), Water) {
		least = 1
	}
	for i := range b.m.Cells() {
		if b.m.Cells()[i].Terrain != openWater {
			continue
		}
		body := []hexmap.Hex{b.frame.AtIndex(i)}
		b.m.SetTerrain(body[0], hexmap.Lake)
		var edge, salt bool
		for n := 0; n < len(body); n++ {
			for s := range hexmap.Sides {
				next := body[n].Neighbor(s)
				t := b.m.Terrain(next)
				edge, salt = edge || t == hexmap.Void, salt || t == hexmap.Sea
				if t == openWater {
					b.m.SetTerrain(next, hexmap.Lake)
					body = append(body, next)
				}
			}
		}
		if salt || edge && len(body) >= least {
			for _, h := range body {
				b.m.SetTerrain(h, hexmap.Sea)
			}
		}
	}
}

// joinRoadTiles links neighbouring hexes whose tiles show a road.
func (b *builder) joinRoadTiles(hexes []hexmap.Hex, roads map[hexmap.Hex]hexmap.Road) {
	for _, h := range hexes {
		for s := range hexmap.Sides / 2 {
			// Three hexes that all touch need only two links.
			linked := func(turn int) bool {
				return b.m.Road(h.Edge(s.Turn(turn))) != hexmap.NoRoad &&
					b.m.Road(h.Neighbor(s).Edge(s.Turn(2*turn))) != hexmap.NoRoad
			}
			road := min(roads[h], roads[h.Neighbor(s)])
			if road != hexmap.NoRoad && !linked(1) && !linked(-1) {
				if road != hexmap.Highway && len(b.causeways([]hexmap.Hex{h, h.Neighbor(s)})) > 0 {
					road = hexmap.Highway
				}
				b.m.SetRoad(h.Edge(s), road)
			}
		}
	}
}

// joinRiverTiles runs water through neighbouring hexes whose tiles show a
// river, towards a lake or sea if they touch one.
func (b *builder) joinRiverTiles(hexes []hexmap.Hex, left map[hexmap.Hex]bool) {
	down := map[hexmap.Hex]hexmap.Hex{}
	var order []hexmap.Hex
	spread := func(mouth hexmap.Hex) {
		delete(left, mouth)
		order = append(order, mouth)
		for n := len(order) - 1; n < len(order); n++ {
			for next := range order[n].Ring(1) {
				if left[next] {
					delete(left, next)
					down[next], order = order[n], append(order, next)
				}
			}
		}
	}
	for _, h := range hexes {
		for next := range h.Ring(1) {
			if left[h] && b.m.Water(next) {
				down[h] = next
				spread(h)
			}
		}
	}
	for _, h := range hexes {
		if left[h] {
			before := len(order)
			spread(h)
			if len(order) == before+1 {
				b.addMark(mark{at: h, name: noName, Place: hexmap.Place{Note: "River"}})
			}
		}
	}
	for _, h := range slices.Backward(order) {
		course := []hexmap.Hex{h}
		for next, ok := down[h]; ok; next, ok = down[h] {
			delete(down, h)
			h, course = next, append(course, next)
		}
		if len(course) > 1 {
			b.courses = append(b.courses, hexmap.River{Course: course, Current: hexmap.DefaultCurrent})
		}
	}
}
