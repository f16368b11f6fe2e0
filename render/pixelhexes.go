package render

import (
	"math"

	"hexcrawl/hexmap"
)

// pixelHexes finds the hexes under a block of pixels several times faster than HexAt.
//
// Hexes lie in files: the columns of a flat map, the rows of a pointy one. A point is in
// the nearest hex of the nearest even file or of the nearest odd one, and both of those
// can be worked out for each x and each y apart.
type pixelHexes struct {
	layout  hexmap.Layout
	step    float64 // a pixel, in radii
	columns []nearest
}

// A nearest is what one coordinate says of a point, for the even file and the odd.
type nearest struct {
	at    float64
	index [2]int
	lean  float64 // the squared distance to the even one, less that to the odd; NaN near a tie
}

const nearTie = 1e-6

func newPixelHexes(l hexmap.Layout, radius float64, left, right int) pixelHexes {
	p := pixelHexes{layout: l, step: 1 / radius}
	for x := left; x < right; x++ {
		p.columns = append(p.columns, p.nearest(x, l.Orientation == hexmap.Flat))
	}
	return p
}

// nearest counts in pairs of files if the axis runs across them, and otherwise in hexes.
func (p pixelHexes) nearest(pixel int, across bool) nearest {
	n := nearest{at: (float64(pixel) + 0.5) * p.step}
	period := math.Sqrt(3)
	if across {
		period = 3
	}
	for odd, sign := range []float64{1, -1} {
		exact := n.at/period - float64(odd)/2
		whole := math.Round(exact)
		off := math.Abs(exact - whole)
		n.index[odd] = int(whole)
		n.lean += sign * off * off * period * period
		if off > 0.5-nearTie {
			n.lean = math.NaN()
		}
	}
	return n
}

// row appends the hexes under a row of the pixels.
func (p pixelHexes) row(hexes []hexmap.Hex, pixel int) []hexmap.Hex {
	flat := p.layout.Orientation == hexmap.Flat
	y := p.nearest(pixel, !flat)
	for i := range p.columns {
		x := &p.columns[i]
		lean := x.lean + y.lean
		odd := 1 - int(math.Float64bits(lean)>>63) // with no branch to guess
		a, b := x.index[odd&1], y.index[odd&1]
		switch {
		case !(math.Abs(lean) > nearTie):
			hexes = append(hexes, p.layout.HexAt(hexmap.Point{X: x.at, Y: y.at}))
		case flat:
			hexes = append(hexes, hexmap.Hex{Q: 2*a + odd, R: b - a})
		default:
			hexes = append(hexes, hexmap.Hex{Q: a - b, R: 2*b + odd})
		}
	}
	return hexes
}
