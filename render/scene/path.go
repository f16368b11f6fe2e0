package scene

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// A Path is an outline with curves, which stays smooth at any size.
type Path []Segment

// A Segment is one step of a Path. Op is 'M', 'L', 'C' or 'Z', as in SVG. Only a
// 'C' uses the control points.
type Segment struct {
	Op         byte
	C1, C2, To Point
}

// quad appends a quadratic curve as the cubic that equals it.
func (p Path) quad(control, to Point) Path {
	from := p[len(p)-1].To
	return append(p, Segment{'C', from.Toward(control, 2.0/3), to.Toward(control, 2.0/3), to})
}

// parsePath reads absolute M, L, Q, C and Z commands, separated by spaces.
func parsePath(d string) (Path, error) {
	var path Path
	var start Point
	for words := strings.Fields(d); len(words) > 0; {
		op := words[0]
		n, known := map[string]int{"M": 1, "L": 1, "Q": 2, "C": 3, "Z": 0}[op]
		if !known || len(words) <= 2*n || len(path) == 0 && op != "M" {
			return nil, fmt.Errorf("bad path command %q in %q", op, d)
		}
		var v [6]float64
		for i := range 2 * n {
			var err error
			v[i], err = strconv.ParseFloat(words[i+1], 64)
			if err != nil {
				return nil, err
			}
		}
		a, b, c := Point{v[0], v[1]}, Point{v[2], v[3]}, Point{v[4], v[5]}
		switch op {
		case "M":
			path, start = append(path, Segment{Op: 'M', To: a}), a
		case "L":
			path = append(path, Segment{Op: 'L', To: a})
		case "Q":
			path = path.quad(a, b)
		case "C":
			path = append(path, Segment{'C', a, b, c})
		case "Z":
			path = append(path, Segment{Op: 'Z', To: start})
		}
		words = words[1+2*n:]
	}
	return path, nil
}

// flatten returns the path as lines, scaled about the origin and then moved.
func (p Path) flatten(offset Point, scale float64) []Line {
	var lines []Line
	at := func(q Point) Point { return q.Mul(scale).Add(offset) }
	for _, s := range p {
		if s.Op == 'M' {
			lines = append(lines, nil)
		}
		line, to := lines[len(lines)-1], at(s.To)
		if s.Op == 'C' {
			from, c1, c2 := line[len(line)-1], at(s.C1), at(s.C2)
			n := 1 + int(math.Sqrt(Line{from, c1, c2, to}.Len()))
			for i := 1; i < n; i++ {
				t := float64(i) / float64(n)
				line = append(line, Bend(from, c1, c2, t).Toward(Bend(c1, c2, to, t), t))
			}
		}
		lines[len(lines)-1] = append(line, to)
	}
	return lines
}

// warp moves every point of a path. Straight lines are cut short first, so that they bend.
func (p Path) warp(move func(Point) Point) Path {
	const longest = 0.2
	warped := make(Path, 0, len(p))
	for i, s := range p {
		if s.Op == 'L' {
			from := p[i-1].To
			steps := math.Ceil(math.Abs(s.To.X-from.X) / longest)
			for step := 1.0; step < steps; step++ {
				warped = append(warped, Segment{Op: 'L', To: move(from.Toward(s.To, step/steps))})
			}
		}
		warped = append(warped, Segment{s.Op, move(s.C1), move(s.C2), move(s.To)})
	}
	return warped
}
