package scene

import "math"

// A Letter is a piece of a Text, with the left of its baseline At: a character
// with its marks, or a word of a script whose letters join.
type Letter struct {
	Rune  rune // the first of those that it stands for
	Face  Face // differs from the text's where that has no such letter
	At    Point
	Angle float64

	form *form
	bend float64 // radians in each em
}

// Text returns what the letter stands for, in the order in which it is read.
func (l Letter) Text() string { return l.form.text }

// Direction returns the way that the letter is read.
func (l Letter) Direction() Direction { return l.form.direction }

// Typed reports whether the letter is just the glyph that its Face has for its Rune.
func (l Letter) Typed() bool { return l.form.typed }

// Advance returns the letter's width in ems.
func (l Letter) Advance() float64 { return l.form.advance }

// A PathID is equal for letters whose paths are.
type PathID struct {
	form string
	bend float64
}

// PathID returns the identity of the letter's Path.
func (l Letter) PathID() PathID { return PathID{l.form.id, l.bend} }

// Box returns the space that a letter of the given size takes, before it is turned and placed.
func (l Letter) Box(size float64) Box {
	b := lineBox(l.form.advance, l.form.top, l.form.bottom)
	sag := l.bend * l.form.advance * l.form.advance / 8
	b.Min.Y += min(sag, 0)
	b.Max.Y += max(sag, 0)
	return Box{b.Min.Mul(size), b.Max.Mul(size)}
}

// lineBox returns the space of a line in ems. It is that of Latin letters
// without their accents, and grows for taller scripts.
func lineBox(width, top, bottom float64) Box {
	const ascent, descent, accent = 0.72, 0.22, 0.08
	return Box{Point{0, -max(ascent, top-accent)}, Point{width, max(descent, bottom-accent)}}
}

// Path returns the letter's outline in ems, from the left of its baseline.
func (l Letter) Path() Path {
	if l.bend == 0 {
		return l.form.path
	}
	radius, middle := 1/l.bend, l.form.advance/2
	return l.form.path.warp(func(p Point) Point {
		sin, cos := math.Sincos((p.X - middle) / radius)
		return Point{middle + (radius-p.Y)*sin, radius - (radius-p.Y)*cos}
	})
}

// Outline returns the loops of a letter of the given size.
func (l Letter) Outline(size float64) []Line {
	loops := l.Path().flatten(Point{}, size)
	for _, loop := range loops {
		for i, p := range loop {
			loop[i] = p.Turn(l.Angle).Add(l.At)
		}
	}
	return loops
}
