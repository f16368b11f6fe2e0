package trace

import (
	"math"
	"math/cmplx"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
)

// A match is a grid, and how well its sides lie on the picture's lines: from 0,
// as by chance, to 1.
type match struct {
	Grid
	score float64
}

// weight favours small hexes, since a grid three or five times too large has
// much of its sides on the real lines too.
func (m match) weight() float64 { return m.score / math.Sqrt(m.Radius()) }

const (
	// ruledScore is the least score of a grid that is really there.
	ruledScore = 0.28
	// slack is how far from a hex's centre a click may be, in radii.
	slack = 0.3
	// nearby is how many rings of hexes around the first click are looked at first.
	nearby = 3
)

// A spot is a point of the plane on a hex's side, and the way across that side.
type spot struct{ at, across complex128 }

func sideSpots(l hexmap.Layout, h hexmap.Hex, side hexmap.Side) [2]spot {
	from, to := asComplex(l.Corner(h, side)), asComplex(l.Corner(h, side.Turn(1)))
	across := (to - from) * 1i
	return [2]spot{{0.75*from + 0.25*to, across}, {0.25*from + 0.75*to, across}}
}

// ink is 1 where a spot is darker than the ground on both sides of it, as on a
// line, and -1 where it is paler than both. A faint line counts as much as a
// bold one. It is not seen at the edge of the picture.
func (s *Scan) ink(g Grid, p spot, width int) (ink float64, seen bool) {
	const faint = 3 // levels of brightness
	at, aside := g.origin+g.step*p.at, p.across*complex(float64(width)+0.7, 0)
	if !s.holds(at, float64(2*width+1)) {
		return 0, false
	}
	on, left, right := s.brightness(at, width), s.brightness(at-aside, width), s.brightness(at+aside, width)
	darker, paler := max(min(left, right)-on, 0), max(on-max(left, right), 0)
	return min(darker/faint, 1) - min(paler/faint, 1), true
}

// spots returns points on the sides of an even choice of the hexes that are in
// the picture and within some steps of hex 0,0.
func (s *Scan) spots(g Grid, within int) (all []spot) {
	const across = 12
	stride := max(1, within/across)
	for coarse := range (hexmap.Hex{}).Within(within / stride) {
		h := hexmap.Hex{Q: coarse.Q * stride, R: coarse.R * stride}
		if !s.holds(g.pixel(g.layout().Center(h)), g.Radius()) {
			continue
		}
		for side := range hexmap.Sides / 2 {
			pair := sideSpots(g.layout(), h, side)
			all = append(all, pair[:]...)
		}
	}
	return all
}

// lineWidth is about the most pixels that a line of the grid takes.
func (g Grid) lineWidth() int { return 1 + int(g.Radius()/27) }

// pace is the longest move, in pixels, that cannot pass over a line.
func (g Grid) pace() float64 { return max(1, 0.6*float64(g.lineWidth())) }

// score is as high for pale lines as for dark ones.
func (s *Scan) score(g Grid, spots []spot) float64 { return math.Abs(s.meanInk(g, spots)) }

func (s *Scan) meanInk(g Grid, spots []spot) float64 {
	giveway.Turn()
	const fewest = 100 // a handful of spots can agree by chance
	sum, width := 0.0, g.lineWidth()
	for _, p := range spots {
		ink, _ := s.ink(g, p, width)
		sum += ink
	}
	return sum / float64(max(len(spots), fewest))
}

// candidates returns the grids that would put a centre near both a and b: an
// upright one for each size of hex, and those that a crooked scan would have.
func (s *Scan) candidates(a, b hexmap.Point) (found []match) {
	const growth, mostTilt, fewestAcross = 1.01, 0.06, 3
	way := asComplex(b) - asComplex(a)
	largest := min(cmplx.Abs(way)/(sqrt3-2*slack), float64(min(s.size().X, s.size().Y))/(fewestAcross*sqrt3))
	for _, o := range hexmap.Orientations.Values() {
		tried := map[hexmap.Hex]bool{}
		for radius := leastRadius; radius < largest; radius *= growth {
			g := Grid{Orientation: o, origin: asComplex(a), step: complex(radius, 0)}
			under := g.hexAt(b)
			if cmplx.Abs(g.pixel(g.layout().Center(under))-asComplex(b)) < 2*slack*radius {
				found = append(found, s.shifted(g))
			}
			for h := range under.Within(1) {
				g.step = way / asComplex(g.layout().Center(h))
				if !tried[h] && h != (hexmap.Hex{}) && g.tilt() < mostTilt {
					found = append(found, s.shifted(g))
				}
				tried[h] = true
			}
		}
	}
	return found
}

// shifted moves a grid, no farther than a click may be out, onto the lines nearby.
func (s *Scan) shifted(g Grid) match {
	const glance, glimpsed = 42, 0.07
	spots, best := s.spots(g, nearby), match{Grid: g}
	pace := g.pace()
	paces := int(slack*g.Radius()/pace) + 1
	for y := -paces; y <= paces; y++ {
		for x := -paces; x <= paces; x++ {
			moved := g
			moved.origin += complex(pace*float64(x), pace*float64(y))
			// Most places are seen to be wrong from a few spots.
			if s.score(moved, spots[:min(len(spots), glance)]) < glimpsed {
				continue
			}
			score := s.score(moved, spots)
			if score > best.score {
				best = match{moved, score}
			}
		}
	}
	return best
}

// refined fits a grid to more and more of the picture, since an error too small
// to see among a few hexes is a whole one among many.
func (s *Scan) refined(g Grid) match {
	whole := max(s.span(g), nearby)
	var m match
	for within := nearby; ; within = min(within*3/2, whole) {
		m = s.climbed(g, within)
		g = m.Grid
		if within >= whole {
			break
		}
	}
	m.Ruled = m.score >= ruledScore && m.check() == nil
	return m
}

// climbed moves, stretches and turns a grid for as long as that helps.
func (s *Scan) climbed(g Grid, within int) match {
	const mostMoves = 12
	spots := s.spots(g, within)
	best := match{g, s.score(g, spots)}
	// A stretch of 1 moves the farthest spot by a pixel.
	farthest := 1.0
	for _, p := range spots {
		farthest = max(farthest, cmplx.Abs(p.at))
	}
	ways := []complex128{0, 1, -1, 1i, -1i}
	for _, share := range []float64{1, 0.4} {
		pixels := complex(share*g.pace(), 0)
		for range mostMoves {
			from := best
			for _, move := range ways {
				for _, stretch := range ways {
					next := from.Grid
					next.origin += move * pixels
					next.step += stretch * pixels / complex(farthest, 0)
					score := s.score(next, spots)
					if score > best.score {
						best = match{next, score}
					}
				}
			}
			if best == from {
				break
			}
		}
	}
	return best
}
