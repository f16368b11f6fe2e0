package render

import (
	"math"
	"testing"

	"hexcrawl/hexmap"
)

func TestPixelHexesAreThoseOfHexAt(t *testing.T) {
	for _, l := range hexmap.Layouts() {
		// Some of these put pixels exactly on sides and corners.
		for _, radius := range []float64{0.11, 1.0 / 3, 0.5, 1 / math.Sqrt(3), 0.52, 1, 2, 3.9} {
			p := newPixelHexes(l, radius, -60, 200)
			for y := -60; y < 200; y++ {
				for i, got := range p.row(nil, y) {
					want := l.HexAt(hexmap.Point{X: (float64(i-60) + 0.5) * (1 / radius), Y: (float64(y) + 0.5) * (1 / radius)})
					if got != want {
						t.Fatalf("%v at radius %g: pixel %d, %d is in %v, not %v", l, radius, i-60, y, want, got)
					}
				}
			}
		}
	}
}
