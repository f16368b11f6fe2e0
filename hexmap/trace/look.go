package trace

import (
	"image/color"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
)

// A shade is a colour in terms that differ about as much as the eye says.
type shade [3]float32

func shadeOf(c color.RGBA) shade {
	r, g, b := float32(c.R), float32(c.G), float32(c.B)
	return shade{(r + 2*g + b) / 4, r - g, (r+g)/2 - b}
}

func (s shade) gap(o shade) float32 {
	return (s[0]-o[0])*(s[0]-o[0]) + (s[1]-o[1])*(s[1]-o[1]) + (s[2]-o[2])*(s[2]-o[2])
}

// A look sums up a hex of the picture: the colour of its ground, and the spread
// of all its colours, which tells what is drawn on that.
type look [3 + 3*len(ranks)]float32

// ranks are the shares of a hex at which its colours are read, from low to high.
// A road or a name covers too little to move them far.
var ranks = [...]float32{0.2, 0.35, 0.5, 0.65, 0.8}

// What the parts of a look count for. Hue counts for more than brightness, which
// shading and paper change.
var channelWeights = shade{1, 3, 3}

const (
	groundWeight = 0.93
	spreadWeight = 0.16
)

// gap is the square of how much two looks differ.
func (l *look) gap(o *look) (sum float32) {
	for i := range l {
		sum += (l[i] - o[i]) * (l[i] - o[i])
	}
	return sum
}

// inside returns points that are spread evenly over a hex, clear of its lines.
func inside(l hexmap.Layout) (points []complex128) {
	const rings, reach = 7, 0.92
	for h := range (hexmap.Hex{}).Within(rings) {
		// A hexagon of hexes is turned from its own hexes by a quarter.
		points = append(points, asComplex(l.Center(h))*1i*complex(reach/(sqrt3*rings), 0))
	}
	return points
}

// lookAt reads the hex whose centre is at a pixel.
func (s *Scan) lookAt(centre, step complex128, points []complex128) (l look) {
	giveway.Step()
	shades := make([]shade, 0, len(points))
	size := s.size()
	for _, p := range points {
		at := centre + step*p
		x, y := min(max(int(real(at)), 0), size.X-1), min(max(int(imag(at)), 0), size.Y-1)
		shades = append(shades, shadeOf(s.pixels.RGBAAt(x, y)))
	}
	ground := commonest(shades)
	values := make([]float32, len(shades))
	for channel := range ground {
		w := channelWeights[channel]
		l[channel] = w * groundWeight * ground[channel]
		for i, c := range shades {
			values[i] = c[channel]
		}
		slices.Sort(values)
		for i, rank := range ranks {
			l[3+len(ranks)*channel+i] = w * spreadWeight * values[int(rank*float32(len(values)))]
		}
	}
	return l
}

// commonest returns the middle of the largest cluster of shades.
func commonest(shades []shade) (mean shade) {
	const tried = 5 // every fifth is enough
	const alike = 10
	most := float32(0)
	for i := 0; i < len(shades); i += tried {
		var sum shade
		var count float32
		for _, other := range shades {
			if shades[i].gap(other) < alike*alike {
				sum = shade{sum[0] + other[0], sum[1] + other[1], sum[2] + other[2]}
				count++
			}
		}
		if count > most {
			mean, most = shade{sum[0] / count, sum[1] / count, sum[2] / count}, count
		}
	}
	return mean
}
