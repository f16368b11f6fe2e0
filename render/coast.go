package render

import (
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/render/scene"
)

// A shore is the water near a view.
type shore struct {
	outline   []scene.Line // loops around all of it
	sea, lake []scene.Line // the stretches of outline that are coast
}

// A face is one side of a hex, seen from inside.
type face struct {
	hex  hexmap.Hex
	side hexmap.Side
}

func (f face) beyond() hexmap.Hex { return f.hex.Neighbor(f.side) }

// next returns the face that follows f clockwise around a set of hexes.
func (f face) next(in func(hexmap.Hex) bool) face {
	ahead := f.hex.Neighbor(f.side.Turn(1))
	if in(ahead) {
		return face{ahead, f.side.Turn(-1)}
	}
	return face{f.hex, f.side.Turn(1)}
}

func (d *drawing) traceShore() (s shore) {
	if d.detail < shapeDetail {
		return s
	}
	// The water is cut off far enough away that the cut cannot show.
	area := d.area(3.2)
	in := func(h hexmap.Hex) bool { return d.m.Water(h) && area.Contains(d.m.Coord(h)) }
	traced := map[face]bool{}
	for h := range d.m.In(area) {
		giveway.Step()
		if !d.m.Water(h) {
			continue
		}
		for side := range hexmap.Sides {
			f := face{h, side}
			if in(f.beyond()) || traced[f] {
				continue
			}
			var loop []face
			for ; !traced[f]; f = f.next(in) {
				traced[f], loop = true, append(loop, f)
			}
			d.smoothShore(&s, loop)
		}
	}
	return s
}

// smoothShore curves the faces that are coast. The others lie along a hole or
// the map's edge, and stay straight.
func (d *drawing) smoothShore(s *shore, loop []face) {
	giveway.Step()
	var outline scene.Line
	for i, f := range loop {
		if !d.m.Land(f.beyond()) {
			outline = append(outline, d.side(f.hex, f.side)...)
			continue
		}
		before, after := loop[(i+len(loop)-1)%len(loop)], loop[(i+1)%len(loop)]
		coast := d.halfCoast(f, d.corner(f.hex, f.side), before)
		slices.Reverse(coast)
		coast = append(coast, d.halfCoast(f, d.corner(f.hex, f.side.Turn(1)), after)[1:]...)
		outline = append(outline, coast...)
		if d.m.Base(f.hex) == hexmap.Lake {
			s.lake = append(s.lake, coast)
		} else {
			s.sea = append(s.sea, coast)
		}
	}
	s.outline = append(s.outline, outline)
}

// halfCoast returns the coast from the middle of f toward the corner that it
// shares with another face.
func (d *drawing) halfCoast(f face, corner scene.Point, other face) scene.Line {
	middle := d.gate(f.hex, f.side)
	if d.m.Land(other.beyond()) {
		return d.half(middle, corner, d.gate(other.hex, other.side), waterWobble)
	}
	return scene.Line{middle.Add(d.shift(middle, waterWobble)), corner}
}

// water paints the beach, then the water over the hexes that the coast strays
// through, then the shallows.
func (d *drawing) water(s shore) {
	coast := slices.Concat(s.sea, s.lake)
	if len(coast) == 0 {
		return
	}
	ripple := func(colour string, radii float64) []scene.Pen {
		band, line := d.pen(colour, radii, 0), d.pen("water-ink", radii, 0)
		if d.detail < minorDetail && !d.style.Inked {
			return []scene.Pen{band}
		}
		line.Width += max(0.05*d.r, d.px)
		if d.style.Inked {
			return []scene.Pen{faint(line, 0.6), band}
		}
		return []scene.Pen{faint(line, 0.17), band}
	}
	clip := scene.Clip{Loops: s.outline}
	if !d.style.Inked {
		d.stroke(coast, d.pen("desert-sand", 0.3, 0))
		clip.Shapes = append(clip.Shapes, d.coastalWater())
	}
	clip.Shapes = append(clip.Shapes,
		scene.Stroke{Lines: s.sea, Pens: slices.Concat(ripple("shore-1", 1.5), ripple("shore-2", 0.8), ripple("shore-3", 0.34))},
		scene.Stroke{Lines: s.lake, Pens: ripple("shore-3", 0.3)})
	d.Add(clip)
}

// coastalWater returns the hexes on both sides of the coast, coloured as water.
func (d *drawing) coastalWater() scene.Cells {
	var cells []scene.Cell
	for h, c := range d.near(1) {
		water := d.m.Water(h)
		for s := range hexmap.Sides {
			o := h.Neighbor(s)
			if !d.m.Has(o) || d.m.Water(o) == water {
				continue
			}
			if !water {
				c = d.m.Cell(o)
			}
			cells = append(cells, scene.Cell{At: d.center(h), Colour: d.fill(h, c.Terrain)})
			break
		}
	}
	return d.cells(cells)
}

func (d *drawing) coastline(s shore) {
	d.stroke(slices.Concat(s.sea, s.lake), d.pen("ink", 0.06, 0.9))
}
