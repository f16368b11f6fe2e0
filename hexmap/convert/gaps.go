package convert

import (
	"slices"

	"hexcrawl/hexmap"
)

// nearMiss is how far short of something a freehand line may stop, and still
// be meant to reach it. A hex's side is 1.
const nearMiss = 0.4

// A waypoint is a hex of the roads, or else of the rivers.
type waypoint struct {
	hexmap.Hex
	water bool
}

// A network holds the drawn roads and rivers that go through each hex.
type network map[waypoint][]*stroke

func (n network) add(at waypoint, k *stroke) {
	const enough = 4 // to find one that is another line
	if len(n[at]) < enough && !slices.Contains(n[at], k) {
		n[at] = append(n[at], k)
	}
}

// others returns the lines in a hex that k could join. A public line is never
// led to a secret one, which would give it away.
func (n network) others(at waypoint, k *stroke) []*stroke {
	return slices.DeleteFunc(slices.Clone(n[at]), func(o *stroke) bool { return o == k || o.secret && !k.secret })
}

// closeGaps traces the drawn roads and rivers, and carries each one hex further
// where it touches another on the page but a hex's side comes between them.
func (b *builder) closeGaps() {
	water := func(k *stroke) bool { return lookup(hexmap.Roads, b.readings[k.name].line) == hexmap.NoRoad }
	var open []*stroke
	n := network{}
	for i := range b.strokes {
		k := &b.strokes[i]
		river, barrier := water(k), lookup(hexmap.BarrierKinds, b.readings[k.name].line)
		if k.closed || k.points == nil || river && !b.isCourse(*k, barrier) {
			continue
		}
		k.hexes = b.trace(k.points)
		if len(k.hexes) > 0 {
			open = append(open, k)
		}
		for _, h := range k.hexes {
			n.add(waypoint{h, river}, k)
		}
	}
	for _, k := range open {
		for _, end := range []hexmap.Point{k.points[len(k.points)-1], k.points[0]} {
			next, ok := b.beyond(n, k, waypoint{k.hexes[len(k.hexes)-1], water(k)}, end)
			if ok {
				k.hexes = append(k.hexes, next.Hex)
				n.add(next, k)
			}
			slices.Reverse(k.hexes)
		}
	}
}

// beyond returns the hex that a line ending at a point falls just short of.
func (b *builder) beyond(n network, k *stroke, last waypoint, end hexmap.Point) (best waypoint, ok bool) {
	if b.steps > maxSteps || len(n.others(last, k)) > 0 || b.m.Water(last.Hex) || !last.water && b.hasSite(last.Hex) {
		return best, false
	}
	touches := func(o *stroke) bool {
		b.steps += len(o.points) / 4
		return distanceToLine(end, o.points) < nearMiss
	}
	least := 2.0
	for h := range last.Ring(1) {
		next, d := waypoint{h, last.water}, distance(end, b.frame.Center(h))
		shore := last.water && b.m.Water(h) && d < sqrt3/2+nearMiss
		if d < least && (shore || slices.ContainsFunc(n.others(next, k), touches)) {
			best, least, ok = next, d, true
		}
	}
	return best, ok && !slices.Contains(k.hexes, best.Hex)
}
