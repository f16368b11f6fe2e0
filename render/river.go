package render

import (
	"maps"
	"math"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/render/scene"
)

// A riverIndex knows how much water has gathered at each hex of a river, the one
// thing about rivers that cannot be told from nearby.
type riverIndex struct {
	of       []hexmap.River
	upstream map[hexmap.Hex]float64 // roughly, the number of hexes that drain through
}

// same reports whether two of a map's slices are one. A map replaces a slice
// whenever it changes.
func same[T any](a, b []T) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

func (x *riverIndex) gathered(m *hexmap.Map, h hexmap.Hex) float64 {
	if x.upstream == nil || !same(x.of, m.Rivers()) {
		x.of, x.upstream = m.Rivers(), map[hexmap.Hex]float64{}
	}
	sum, known := x.upstream[h]
	if !known {
		for s := range hexmap.Sides {
			if m.Cell(h).Flow(s) == hexmap.Upstream {
				sum += x.gathered(m, h.Neighbor(s)) + 1
			}
		}
		sum = min(sum, 1000) // a braided river would otherwise double at every fork
		x.upstream[h] = sum
	}
	return sum
}

// riverWidth returns the width in radii of a river that has gathered so much.
func riverWidth(gathered float64) float64 { return 0.03 + 0.33*(1-math.Exp(-gathered/10)) }

// A reach is a stretch of river within a hex, from one of its sides inward.
type reach struct {
	line         scene.Line
	outer, inner float64 // the water gathered at its two ends
	mouth        bool    // it meets open water at the side
}

// riverSides returns the sides by which water enters and leaves a land hex. A
// river that stops beside open water is shown running into it.
func (d *drawing) riverSides(h hexmap.Hex) (in, out []hexmap.Side) {
	for s := range hexmap.Sides {
		switch d.m.Cell(h).Flow(s) {
		case hexmap.Upstream:
			in = append(in, s)
		case hexmap.Downstream:
			out = append(out, s)
		}
	}
	if len(out) > 0 || len(in) == 0 {
		return in, out
	}
	for _, n := range []int{3, 2, 4, 1, 5} {
		s := in[0].Turn(n)
		if d.m.Water(h.Neighbor(s)) && !slices.Contains(in, s) {
			return in, []hexmap.Side{s}
		}
	}
	return in, nil
}

// reaches joins every inflow of h to every outflow.
func (d *drawing) reaches(h hexmap.Hex, gathered func(hexmap.Hex) float64) []reach {
	if !d.m.Cell(h).HasRiver() || d.m.Water(h) {
		return nil
	}
	in, out := d.riverSides(h)
	if len(in) == 0 {
		in = []hexmap.Side{noSide}
	}
	if len(out) == 0 {
		out = []hexmap.Side{noSide}
	}
	var reaches []reach
	for _, from := range in {
		for _, to := range out {
			arriving := 0.0
			if from != noSide {
				arriving = gathered(h.Neighbor(from)) + 0.5
				reaches = append(reaches, reach{d.arm(h, from, to, waterWobble), arriving, arriving + 0.5, d.m.Water(h.Neighbor(from))})
				arriving += 0.5
			}
			if to != noSide {
				reaches = append(reaches, reach{d.arm(h, to, from, waterWobble), gathered(h) + 0.5, arriving, d.m.Water(h.Neighbor(to))})
			}
		}
	}
	return reaches
}

// rivers draws all banks and then all water, so that forks merge. A stroke has
// one width, so the segments are sorted into strokes by theirs.
func (d *drawing) rivers(marked []hexmap.Hex) {
	if d.detail < shapeDetail {
		d.stroke(d.links(marked, func(c hexmap.Cell, s hexmap.Side) bool { return c.Flow(s) != hexmap.NoFlow }), d.pen("wave", 0, 0.4+d.detail/7))
		return
	}
	const grades = 100 // widths to a radius
	byWidth := map[int][]scene.Line{}
	var mouths []scene.Shape
	for _, h := range marked {
		giveway.Step()
		for _, r := range d.reaches(h, func(h hexmap.Hex) float64 { return d.memory.rivers.gathered(d.m, h) }) {
			for i := range len(r.line) - 1 {
				along := (float64(i) + 0.5) / float64(len(r.line)-1)
				grade := int(math.Round(grades * riverWidth(r.outer+(r.inner-r.outer)*along)))
				if d.detail < glyphDetail {
					grade = grade/10*10 + 10
				}
				byWidth[grade] = append(byWidth[grade], r.line[i:i+2])
			}
			if r.mouth && d.detail >= glyphDetail {
				mouths = append(mouths, d.mouth(r))
			}
		}
	}
	widths := slices.Sorted(maps.Keys(byWidth))
	if d.detail < glyphDetail {
		for _, w := range widths {
			d.stroke(byWidth[w], d.pen("wave", float64(w)/grades, 1))
		}
		return
	}
	for _, w := range widths {
		d.stroke(byWidth[w], d.pen("water-ink", float64(w)/grades+0.07, 0))
	}
	for _, w := range widths {
		water := d.pen("river", float64(w)/grades, 0)
		if d.style.Inked {
			water.Colour = scene.Colour("#d8d8d8") // white would pass for a road
		}
		d.stroke(byWidth[w], water)
	}
	d.Add(mouths...)
}

// mouth washes out the end of the banks, and leaves the river open to the sea.
func (d *drawing) mouth(r reach) scene.Stroke {
	width, outward := riverWidth(r.outer), r.line[0].Sub(r.line[1]).Unit()
	at := r.line[0].Add(outward.Mul((0.33*width + 0.06) * d.r))
	across := outward.Normal().Mul(0.3 * width * d.r)
	pen := d.pen("shore-3", 0.66*width+0.06, 0)
	pen.Colour, pen.Soft = scene.Mix(pen.Colour, d.colour("river"), 0.55), 0.05*d.r
	return scene.Stroke{Lines: []scene.Line{{at.Add(across), at.Sub(across)}}, Pens: []scene.Pen{pen}}
}
