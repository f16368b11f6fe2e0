package generate

import (
	"slices"

	"hexcrawl/hexmap"
)

// seaShare is the thousandths of the map that each shape puts under water.
var seaShare = [...]int32{Coast: 300, Gulf: 320, Island: 520, Archipelago: 640, Inland: 30}

// The ranks of relief at which each kind of high ground begins.
const (
	hills         = 730
	steepHills    = 835
	lowMountains  = 885
	mountains     = 935
	highMountains = 975
)

// tilt returns the lie of the land before noise, at a point from -full to full
// along and across the direction of the sea.
func (s Shape) tilt(along, across int64) int64 {
	switch s {
	case Coast:
		return -along * 11 / 10
	case Gulf:
		return min(((along-750)*(along-750)*2/5+across*across*3/2)/full, 900)*3/2 - along/4
	case Island:
		return -(along*along + across*across) * 3 / 2 / full
	case Archipelago:
		return -(along*along + across*across) * 2 / 5 / full
	}
	return 0
}

// shapeLand divides land from sea.
func (w *world) shapeLand() {
	span, seaward := w.span, pick(w.dice, slopes[:])
	if w.Shape == Archipelago || w.Shape == Inland {
		span = span * 9 / 20
	}
	ground, bendX, bendY := w.noise(span, 6), w.noise(span*2/3, 2), w.noise(span*2/3, 2)
	straits := w.noise(span*2, 1)
	level := w.field(func(i int) int32 {
		x, y := int64((2*(i%w.Columns)+1)*full/w.Columns-full), int64((2*(i/w.Columns)+1)*full/w.Rows-full)
		p, bend := w.spot(i), int64(span)*pace/6
		p.x, p.y = p.x+int64(bendX.at(p))*bend/full, p.y+int64(bendY.at(p))*bend/full
		level := int64(ground.at(p)) + w.Shape.tilt((x*seaward.x+y*seaward.y)/10, (x*seaward.y-y*seaward.x)/10)
		if w.Shape == Island || w.Shape == Archipelago {
			rim := max(max(abs(x), abs(y))-650, 0)
			level -= rim * rim / 90
		}
		if w.Shape == Archipelago {
			level -= 5 * int64(max(220-abs(straits.at(p)), 0))
		}
		return int32(level)
	})
	rank(level, func(int) bool { return true })
	w.water = make([]bool, len(level))
	for i := range level {
		w.water[i] = level[i] < seaShare[w.Shape] && len(level) > 1
	}
	w.scatterIslets(level)
	for body := range w.bodies(w.isWater) {
		t := hexmap.Lake
		if w.Shape != Inland && slices.ContainsFunc(body, func(i int) bool { return w.margin(i) == 0 }) && len(body)*100 >= min(len(level), 4000) {
			t = hexmap.Sea
		}
		for _, i := range body {
			w.setTerrain(i, t)
		}
	}
	w.inland = w.depths(func(i int) int { return int(w.terrain(i)) })
}

// scatterIslets gives sailors somewhere to go.
func (w *world) scatterIslets(level []int32) {
	islets := w.noise(6, 2)
	for i := range level {
		if w.water[i] && level[i] < seaShare[w.Shape]-50 && w.margin(i) > 1 && islets.at(w.spot(i)) > 960 {
			w.water[i] = false
		}
	}
}

// raiseRanges lays mountains along the winding lines where a noise is zero.
func (w *world) raiseRanges() {
	span := min(w.span, 50)
	spine, strength, rough := w.noise(span*6/5, 2), w.noise(w.span, 1), w.noise(5, 2)
	w.relief = w.field(func(i int) int32 {
		p := w.spot(i)
		return -min(abs(spine.at(p)), 600)*2 + strength.at(p)*2/5 + rough.at(p)*2/5 + min(w.inland[i], 5)*110
	})
	rank(w.relief, w.isLand)
	valleys, creases := w.noise(12, 2), w.noise(3, 1)
	w.height = w.field(func(i int) int32 {
		p, r := w.spot(i), w.relief[i]
		rim := 90 * int32(max(3-w.margin(i), 0)) // keeps rivers from following the edge of the map
		return w.inland[i]*32 + r/3 + max(r-hills, 0)*4 + abs(valleys.at(p))/3 + creases.at(p)/5 + rim
	})
}

// poolLakes fills some of the hollows inland.
func (w *world) poolLakes() {
	const hexesPerLake = 420
	hollows := w.best(func(i int) int32 {
		if w.water[i] || w.inland[i] < 5 || w.margin(i) < 2 || w.relief[i] >= steepHills ||
			w.count(i, func(j int) bool { return w.height[j] < w.height[i] }) > 1 {
			return 0
		}
		return 1 + int32(w.dice.below(full))
	})
	for _, hollow := range w.spaced(hollows, make([]bool, w.m.Len()), w.landHexes()/hexesPerLake, 10) {
		size := 2 + w.dice.below(4)*w.dice.below(5)
		w.queue.reset()
		w.queue.offer(hollow, none, 0)
		for i := range w.queue.lowest() {
			w.water[i] = true
			w.setTerrain(i, hexmap.Lake)
			size--
			if size == 0 {
				break
			}
			for _, j := range w.around(i) {
				if !w.queue.reached(j) && !w.water[j] && w.inland[j] > 2 {
					w.queue.offer(j, i, w.height[j]+60*int32(w.m.AtIndex(j).Distance(w.m.AtIndex(hollow))))
				}
			}
		}
	}
}

func (w *world) landHexes() (n int) {
	for _, wet := range w.water {
		if !wet {
			n++
		}
	}
	return n
}
