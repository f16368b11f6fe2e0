package render

import (
	"math"

	"hexcrawl/render/scene"
)

// seatDisc returns the nearest place to at where a small marker hides little or nothing,
// and takes it. The disc would rather slide along a way, if one is given, than leave it.
func (r *Room) seatDisc(at, way scene.Point, radius float64) scene.Point {
	const rings, bearings, ringGap = 7, 12, 0.4
	var near []scene.Box
	for p := range r.under(around(at, (1+rings*ringGap)*radius)) {
		near = append(near, p.box)
	}
	// Hiding a fifth of its own area is as bad as the furthest move.
	hidden := func(p scene.Point) (cost float64) {
		disc := around(p, 0.9*radius)
		for _, b := range near {
			w, h := min(b.Max.X, disc.Max.X)-max(b.Min.X, disc.Min.X), min(b.Max.Y, disc.Max.Y)-max(b.Min.Y, disc.Min.Y)
			cost += 8 * max(w, 0) * max(h, 0) / (radius * radius)
		}
		return cost
	}
	sideways := 1.0
	if way == (scene.Point{}) {
		way, sideways = scene.Pt(1, 0), 0
	}
	best, least := at, hidden(at)
	for i := 0; i < rings*bearings && least > 0; i++ {
		far, turn := ringGap*float64(1+i/bearings), 2*math.Pi*float64(i%bearings)/bearings
		p := at.Add(way.Unit().Turn(turn).Mul(far * radius))
		cost := hidden(p) + far*(1+sideways*math.Abs(math.Sin(turn)))
		if cost < least {
			best, least = p, cost
		}
	}
	r.stand(around(best, 0.9*radius), markerWorth)
	return best
}
