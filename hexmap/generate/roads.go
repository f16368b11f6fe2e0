package generate

import (
	"cmp"
	"slices"

	"hexcrawl/hexmap"
)

// going is how much road builders dislike each terrain.
var going = [hexmap.FirstCustom]int32{
	hexmap.Clear: 10, hexmap.Farmland: 10, hexmap.Grassland: 10, hexmap.Scrub: 13, hexmap.Barren: 16,
	hexmap.ForestLight: 14, hexmap.HillsRolling: 18, hexmap.Moor: 18, hexmap.Tundra: 18, hexmap.DesertRocky: 22,
	hexmap.ForestMedium: 24, hexmap.DesertSand: 34, hexmap.HillsSteep: 36, hexmap.JungleMedium: 36, hexmap.ForestHeavy: 44,
	hexmap.MountainsLow: 56, hexmap.Swamp: 60, hexmap.JungleHeavy: 60, hexmap.MountainsMedium: 90,
	hexmap.MountainsHigh: 160, hexmap.Glacier: 200,
}

func (w *world) hasRoad(i int) bool { return w.cell(i).BestRoad() != hexmap.NoRoad }

// spread offers the land around a hex at the cost of building a road to it.
// Roads join where they can, cross rivers seldom, and wander a little.
func (w *world) spread(i int) {
	const onRoad, bridge = 7, 16
	from := w.cell(i)
	for s, j := range w.around(i) {
		if w.water[j] {
			continue
		}
		cost := going[w.terrain(j)] + int32(mix(uint64(j)+uint64(w.Seed))%13)
		switch {
		case from.Road(s) != hexmap.NoRoad:
			cost = onRoad
		case w.hasRiver(j):
			cost += bridge
		}
		w.queue.offer(j, i, w.queue.level[i]+cost)
	}
}

// way returns the sides crossed by the cheapest way from a hex to any that is a
// goal, or none if that costs more than the limit.
func (w *world) way(start int, limit int32, goal func(int) bool) (edges []hexmap.Edge) {
	w.queue.reset()
	w.queue.offer(start, none, 0)
	for i := range w.queue.lowest() {
		if w.queue.level[i] > limit {
			break
		}
		if !goal(i) {
			w.spread(i)
			continue
		}
		for ; i != start; i = int(w.queue.from[i]) {
			h := w.m.AtIndex(i)
			s, _ := h.SideTo(w.m.AtIndex(int(w.queue.from[i])))
			edges = append(edges, h.Edge(s))
		}
		break
	}
	return edges
}

// lay builds a road along the way to a goal.
func (w *world) lay(start int, kind hexmap.Road, limit int32, goal func(int) bool) {
	for _, e := range w.way(start, limit, goal) {
		w.m.SetRoad(e, max(kind, w.m.Road(e)))
	}
}

// branch joins a place to the nearest road or other settlement.
func (w *world) branch(start int, kind hexmap.Road, limit int32) {
	w.lay(start, kind, limit, w.leadsOn(start))
}

// leadsOn returns the goal of a branch: a road, or another settlement.
func (w *world) leadsOn(start int) func(int) bool {
	return func(i int) bool {
		return w.hasRoad(i) || i != start && w.m.Place(w.m.AtIndex(i)).Site.Settlement()
	}
}

// A link is a possible road between two towns.
type link struct {
	towns [2]int32
	cost  int32
}

// links returns the pairs of towns whose hinterlands touch, cheapest first.
func (w *world) links(towns []int) []link {
	owner := w.field(func(int) int32 { return none })
	w.queue.reset()
	for n, i := range towns {
		owner[i] = int32(n)
		w.queue.offer(i, i, 0)
	}
	costs := map[[2]int32]int32{}
	for i := range w.queue.lowest() {
		owner[i] = owner[w.queue.from[i]]
		for _, j := range w.around(i) {
			if owner[j] != none && owner[j] != owner[i] {
				pair, cost := [2]int32{min(owner[i], owner[j]), max(owner[i], owner[j])}, w.queue.level[i]+w.queue.level[j]+1
				costs[pair] = min(cost, cmp.Or(costs[pair], cost))
			}
		}
		w.spread(i)
	}
	var links []link
	for pair, cost := range costs {
		links = append(links, link{pair, cost})
	}
	slices.SortFunc(links, func(a, b link) int {
		return cmp.Or(cmp.Compare(a.cost, b.cost), slices.Compare(a.towns[:], b.towns[:]))
	})
	return links
}

// joinTowns builds the cheapest roads that connect the towns of each land mass,
// and trails for some short cuts, so that travellers have a choice.
func (w *world) joinTowns(towns []int) {
	const shortCut = 430
	group := make([]int32, len(towns))
	for n := range group {
		group[n] = int32(n)
	}
	root := func(n int32) int32 {
		for group[n] != n {
			group[n], n = group[group[n]], group[n]
		}
		return n
	}
	var spare []link
	join := func(l link, kind hexmap.Road) {
		w.lay(towns[l.towns[0]], kind, beyond, func(i int) bool { return i == towns[l.towns[1]] })
	}
	for _, l := range w.links(towns) {
		a, b := root(l.towns[0]), root(l.towns[1])
		if a != b {
			group[a] = b
			join(l, hexmap.Highway)
		} else if l.cost < shortCut {
			spare = append(spare, l)
		}
	}
	for _, l := range spare {
		join(l, hexmap.Trail)
	}
}
