package scene

import (
	"image"
	"math"
)

// A Point is a position or an offset.
type Point struct{ X, Y float64 }

// Pt returns the Point at x, y.
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p + o.
func (p Point) Add(o Point) Point { return Point{p.X + o.X, p.Y + o.Y} }

// Sub returns p − o.
func (p Point) Sub(o Point) Point { return Point{p.X - o.X, p.Y - o.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Len returns the distance from the origin.
func (p Point) Len() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// Unit returns p scaled to length 1, or zero if p is.
func (p Point) Unit() Point {
	if p == (Point{}) {
		return p
	}
	return p.Mul(1 / p.Len())
}

// Normal returns p turned a quarter clockwise.
func (p Point) Normal() Point { return Point{-p.Y, p.X} }

// Turn returns p turned clockwise by an angle in radians.
func (p Point) Turn(angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{p.X*cos - p.Y*sin, p.X*sin + p.Y*cos}
}

// Toward returns the point a fraction t of the way from p to o.
func (p Point) Toward(o Point, t float64) Point { return p.Add(o.Sub(p).Mul(t)) }

// Round returns the nearest pixel corner. Halves go up on both sides of zero,
// so that moving a picture by whole pixels never changes it.
func (p Point) Round() image.Point {
	return image.Pt(int(math.Floor(p.X+0.5)), int(math.Floor(p.Y+0.5)))
}

// Bend returns the point at t on the quadratic curve from a to b that is pulled
// toward c.
func Bend(a, c, b Point, t float64) Point { return a.Toward(c, t).Toward(c.Toward(b, t), t) }

// A Line is a run of points joined by straight segments.
type Line []Point

// Circle returns a closed line around a centre.
func Circle(centre Point, radius float64) Line {
	n := min(max(int(radius*2), 10), 96)
	line := make(Line, n+1)
	for i := range line {
		line[i] = centre.Add(Point{radius, 0}.Turn(2 * math.Pi * float64(i%n) / float64(n)))
	}
	return line
}

// Place returns a copy of l, scaled about the origin and then moved by an offset.
func (l Line) Place(offset Point, scale float64) Line {
	placed := make(Line, len(l))
	for i, p := range l {
		placed[i] = p.Mul(scale).Add(offset)
	}
	return placed
}

// Len returns the length along the line.
func (l Line) Len() float64 {
	sum := 0.0
	for i := 1; i < len(l); i++ {
		sum += l[i].Sub(l[i-1]).Len()
	}
	return sum
}

// Dashes cuts the line into n dashes, each the given share of its stretch of the
// line and in the middle of it, so that lines laid end to end keep the rhythm.
func (l Line) Dashes(n int, share float64) []Line {
	dashes := make([]Line, n)
	for i := range dashes {
		middle := float64(i) + 0.5
		dashes[i] = l.Part((middle-share/2)/float64(n), (middle+share/2)/float64(n))
	}
	return dashes
}

// Part returns the line between two fractions of its segments.
func (l Line) Part(from, to float64) Line {
	n := float64(len(l) - 1)
	part := Line{l.At(from)}
	for i := int(from*n) + 1; float64(i) < to*n; i++ {
		part = append(part, l[i])
	}
	return append(part, l.At(to))
}

// At returns the point at a fraction of the line's segments.
func (l Line) At(t float64) Point {
	t *= float64(len(l) - 1)
	i := int(t)
	if i < len(l)-1 {
		return l[i].Toward(l[i+1], t-float64(i))
	}
	return l[len(l)-1]
}

// A Box is an upright rectangle.
type Box struct{ Min, Max Point }

// BoxOf returns the box that covers r.
func BoxOf(r image.Rectangle) Box {
	return Box{Point{float64(r.Min.X), float64(r.Min.Y)}, Point{float64(r.Max.X), float64(r.Max.Y)}}
}

// Around returns the smallest box that holds the lines, or the zero Box if they
// have no points.
func Around(lines ...Line) Box {
	b := Box{Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}}
	for _, l := range lines {
		for _, p := range l {
			b = Box{Point{min(b.Min.X, p.X), min(b.Min.Y, p.Y)}, Point{max(b.Max.X, p.X), max(b.Max.Y, p.Y)}}
		}
	}
	if b.Min.X > b.Max.X {
		return Box{}
	}
	return b
}

// Grow returns the box widened by d on every side.
func (b Box) Grow(d float64) Box { return Box{b.Min.Sub(Point{d, d}), b.Max.Add(Point{d, d})} }

// Size returns the width and height.
func (b Box) Size() Point { return b.Max.Sub(b.Min) }

// Center returns the middle.
func (b Box) Center() Point { return b.Min.Toward(b.Max, 0.5) }

// Overlaps reports whether the boxes share any ground.
func (b Box) Overlaps(o Box) bool {
	return b.Min.X < o.Max.X && o.Min.X < b.Max.X && b.Min.Y < o.Max.Y && o.Min.Y < b.Max.Y
}

// Pixels returns the pixels that the box touches.
func (b Box) Pixels() image.Rectangle {
	return image.Rectangle{
		Min: image.Pt(int(math.Floor(b.Min.X)), int(math.Floor(b.Min.Y))),
		Max: image.Pt(int(math.Ceil(b.Max.X)), int(math.Ceil(b.Max.Y))),
	}
}

// Outline returns the box's edge as a closed line.
func (b Box) Outline() Line {
	return Line{b.Min, {b.Max.X, b.Min.Y}, b.Max, {b.Min.X, b.Max.Y}, b.Min}
}
