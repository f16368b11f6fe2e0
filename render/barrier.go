package render

import (
	"hexcrawl/hexmap"
	"hexcrawl/render/scene"
)

var barrierWobble = wobble{{1.3, 0.06}, {3.1, 0.03}}

func (d *drawing) barriers(marked []hexmap.Hex) {
	var byKind [hexmap.Stream + 1][]scene.Line
	var impassable []scene.Line
	for _, h := range marked {
		for s := range hexmap.Sides {
			b := d.m.Cell(h).Barrier(s)
			if b.Kind == hexmap.NoBarrier || s >= 3 && d.m.Has(h.Neighbor(s)) {
				continue
			}
			line := d.barrierLine(h, s)
			byKind[b.Kind] = append(byKind[b.Kind], line)
			if b.Impassable {
				impassable = append(impassable, line)
			}
		}
	}
	d.stroke(impassable, scene.Pen{Width: 0.42 * d.r, Soft: 0.1 * d.r, Colour: scene.Alpha(d.colour("roof"), 0.45)})
	d.stroke(byKind[hexmap.Stream], d.pen("water-ink", 0.11, 1), d.pen("river", 0.055, 0))
	d.stroke(byKind[hexmap.RiverBarrier], d.pen("water-ink", 0.24, 1.5), d.pen("river", 0.17, 0))
	d.stroke(byKind[hexmap.Ravine], d.pen("ink", 0.2, 1), d.pen("hill-shade", 0.12, 0))
	d.stroke(byKind[hexmap.Chasm], d.pen("ink", 0.27, 1.5), d.pen("rock-shade", 0.2, 0), d.pen("ink", 0.12, 0))
	d.stroke(byKind[hexmap.Ridge], faint(d.pen("rock", 0.26, 0), 0.8), d.pen("ink", 0.05, 1))
	d.stroke(byKind[hexmap.Cliff], d.pen("ink", 0.085, 1))
	if d.detail >= glyphDetail {
		d.stroke(d.hachures(byKind[hexmap.Ridge], -0.12, 0.12), d.pen("ink", 0.03, 0.8))
		d.stroke(d.hachures(byKind[hexmap.Cliff], 0, 0.19), d.pen("ink", 0.04, 0.8))
		d.stroke(d.hachures(byKind[hexmap.Ravine], -0.08, 0.08), d.pen("ink", 0.025, 0.7))
	}
}

// barrierLine returns a side of h, roughened. It runs so that its Normal points
// south, or east, which is the way that cliffs are shown to fall.
func (d *drawing) barrierLine(h hexmap.Hex, s hexmap.Side) scene.Line {
	side := d.side(h, s)
	run := side[1].Sub(side[0])
	if run.X-0.1*run.Y < 0 {
		side[0], side[1] = side[1], side[0]
	}
	line := make(scene.Line, 2*d.steps()+1)
	for i := range line {
		p := side.At(float64(i) / float64(len(line)-1))
		line[i] = p.Add(d.shift(p, barrierWobble))
	}
	return line
}

// hachures returns short strokes across lines, between two offsets in radii.
func (d *drawing) hachures(lines []scene.Line, from, to float64) []scene.Line {
	const each = 7
	var strokes []scene.Line
	for _, l := range lines {
		across := l.At(1).Sub(l[0]).Unit().Normal().Mul(d.r)
		for i := range each {
			p, long := l.At((float64(i)+0.5)/each), 1-0.35*float64(i%2)
			strokes = append(strokes, scene.Line{p.Add(across.Mul(from * long)), p.Add(across.Mul(to * long))})
		}
	}
	return strokes
}
