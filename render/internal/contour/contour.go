// Package contour turns ink in a picture into outlines.
package contour

import (
	"image"
	"math"
)

// A Point is a position in pixels.
type Point struct{ X, Y float64 }

// half is the cover at which a pixel's centre is on the outline.
const half = 127.5

// A side joins the centres of two neighbouring pixels, one inked and one not.
type side struct{ inside, outside image.Point }

// Of returns the loops around the ink, to a fraction of a pixel. A hole runs the
// other way round, so the non-zero rule fills them as the picture was.
func Of(ink *image.Alpha) (loops [][]Point) {
	starts, next := link(ink)
	for _, start := range starts {
		var loop []Point
		for s := start; ; {
			following, unvisited := next[s]
			if !unvisited {
				break
			}
			delete(next, s)
			loop = append(loop, s.crossing(ink))
			s = following
		}
		if loop != nil {
			loops = append(loops, simplify(nil, append(loop, loop[0])))
		}
	}
	return loops
}

// link joins the sides at which an outline enters and leaves each square of four pixels.
func link(ink *image.Alpha) (starts []side, next map[side]side) {
	next = map[side]side{}
	for y := ink.Rect.Min.Y - 1; y < ink.Rect.Max.Y; y++ {
		var inked [4]bool // clockwise from the top left
		for x := ink.Rect.Min.X - 1; x < ink.Rect.Max.X; x++ {
			inked = [4]bool{inked[1], ink.AlphaAt(x+1, y).A > 127, ink.AlphaAt(x+1, y+1).A > 127, inked[2]}
			if inked[0] == inked[1] && inked[1] == inked[2] && inked[2] == inked[3] {
				continue
			}
			corners := [4]image.Point{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}
			for before := range 4 {
				first := (before + 1) % 4
				if inked[before] || !inked[first] {
					continue
				}
				last := first
				for inked[(last+1)%4] {
					last = (last + 1) % 4
				}
				entry := side{corners[first], corners[before]}
				next[entry] = side{corners[last], corners[(last+1)%4]}
				starts = append(starts, entry)
			}
		}
	}
	return starts, next
}

func cover(ink *image.Alpha, p image.Point) float64 { return float64(ink.AlphaAt(p.X, p.Y).A) }

func (s side) crossing(ink *image.Alpha) Point {
	in, out := cover(ink, s.inside), cover(ink, s.outside)
	share, step := (in-half)/(in-out), s.outside.Sub(s.inside)
	return Point{float64(s.inside.X) + 0.5 + share*float64(step.X), float64(s.inside.Y) + 0.5 + share*float64(step.Y)}
}

// simplify appends the points that a line needs, all but its last, by Douglas and Peucker's method.
func simplify(kept, line []Point) []Point {
	const tolerance = 0.2
	a, b := line[0], line[len(line)-1]
	length := math.Hypot(b.X-a.X, b.Y-a.Y)
	farthest, most := 0, tolerance
	for i, p := range line[:len(line)-1] {
		distance := math.Hypot(p.X-a.X, p.Y-a.Y)
		if length > 0 {
			distance = math.Abs((p.X-a.X)*(b.Y-a.Y)-(p.Y-a.Y)*(b.X-a.X)) / length
		}
		if distance > most {
			farthest, most = i, distance
		}
	}
	if farthest == 0 {
		return append(kept, a)
	}
	return simplify(simplify(kept, line[:farthest+1]), line[farthest:])
}
