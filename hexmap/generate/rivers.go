package generate

import (
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/hexmap/unit"
)

// drain finds where each hex's water goes. Flooding upward from the sea, lowest
// ground first, cuts every hollow an outlet through the lowest gap in its rim.
func (w *world) drain() {
	w.queue.reset()
	for i := range w.water {
		if w.outlet(i) {
			w.queue.offer(i, none, -full)
		}
	}
	if len(w.queue.heap) == 0 {
		w.queue.offer(max(slices.Index(w.water, true), 0), none, -full)
	}
	for i := range w.queue.lowest() {
		w.order = append(w.order, int32(i))
		for _, j := range w.around(i) {
			if w.queue.reached(j) {
				continue
			}
			if w.water[j] {
				w.queue.offer(j, i, -full)
			} else {
				w.queue.offer(j, i, w.height[j])
			}
		}
	}
	w.down = slices.Clone(w.queue.from)
	w.flow = w.field(func(i int) int32 { return 2 + w.wet[i]/250 + max(w.relief[i]-hills, 0)/30 })
	for _, i := range slices.Backward(w.order) {
		to := w.down[i]
		if to != none {
			w.flow[to] += w.flow[i]
		}
	}
}

// outlet reports whether rivers end in a hex: in the sea or, failing one, at the
// shore of a great lake. They flow on through the lakes that fill hollows.
func (w *world) outlet(i int) bool {
	return w.isSea(i) || w.Shape == Inland && w.water[i] && w.inland[i] == 1
}

// leastFlow is the water that makes a river, in each climate.
var leastFlow = [...]int32{Temperate: 75, Arctic: 80, Desert: 150, Tropical: 65}

// runRivers traces each river up from its mouth, along its fullest branch. The
// other branches are rivers of their own, if they are long enough.
func (w *world) runRivers() {
	const shortest = 5
	// A small map has small catchments, and should still have a river.
	least := min(leastFlow[min(w.Climate, Tropical)], int32(20+w.landHexes()/12))
	feeder := w.field(func(int) int32 { return none })
	for _, i := range w.order {
		to := w.down[i]
		if to != none && (feeder[to] == none || w.flow[i] > w.flow[feeder[to]]) {
			feeder[to] = i
		}
	}
	var rivers []hexmap.River
	runs := slices.Clone(w.water)
	for _, last := range w.order {
		giveway.Step()
		mouth := w.down[last]
		if mouth == none || runs[last] || !runs[mouth] || w.flow[last] < least {
			continue
		}
		course := []int{int(mouth)}
		// A river is followed up to where it is only a third of one.
		for i := last; i != none && w.flow[i] >= least/3; i = feeder[i] {
			course = append(course, int(i))
			if w.water[i] {
				break
			}
		}
		if len(course) < shortest && !w.water[course[len(course)-1]] {
			continue
		}
		for _, i := range course {
			runs[i] = true
		}
		slices.Reverse(course)
		rivers = append(rivers, w.river(course))
	}
	err := w.m.SetRivers(rivers)
	if err != nil {
		panic(err) // the courses are branches of a tree that lies on the map
	}
}

// river makes a river of a course, with white water where it leaves high ground.
func (w *world) river(course []int) hexmap.River {
	const named = 7
	r := hexmap.River{Current: hexmap.DefaultCurrent}
	steep, lastSteep := 0, none
	for n, i := range course {
		r.Course = append(r.Course, w.m.AtIndex(i))
		if !w.water[i] && w.relief[i] >= hills && n < len(course)-1 {
			steep, lastSteep = steep+1, n
		}
	}
	if 2*steep > len(course) {
		r.Current = unit.Whole(3)
	}
	if len(course) >= named {
		r.Name = w.namer.name("river")
	}
	if lastSteep > 1 && w.dice.below(3) == 0 {
		hazard := pick(w.dice, []hexmap.Hazard{hexmap.Rapids, hexmap.Rapids, hexmap.SevereRapids, hexmap.Falls})
		w.m.SetPlace(r.Course[lastSteep], hexmap.Place{Hazard: hazard})
	}
	return r
}
