package render

import (
	"image"
	"image/color"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/render/scene"
)

// sampledGround draws hexes too small for outlines. It asks the map once a
// pixel, however many hexes are in view, and inks the pixels where land meets
// water.
func (d *drawing) sampledGround() {
	r := d.Bounds.Intersect(Whole(d.m.Frame, d.r).Bounds)
	if r.Empty() {
		return
	}
	swatches := d.swatches()
	river, road := d.line("wave", Rivers), d.line("road", Roads)
	under := newPixelHexes(d.m.Layout, d.r, r.Min.X-1, r.Max.X)
	hexes := make([]hexmap.Hex, 0, r.Dx()+1)
	sample := func(row []swatch, y int) {
		for x, h := range under.row(hexes, y) {
			c := d.m.Cell(h)
			s := &swatches[min(int(c.Terrain), len(swatches)-1)]
			switch {
			case c.Plain() || s.element != dry:
			case road != nil && c.BestRoad() == hexmap.Highway:
				s = road
			case river != nil && c.HasRiver():
				s = river
			}
			row[x] = *s
		}
	}
	picture := image.NewRGBA(r)
	pix := picture.Pix
	row, above := make([]swatch, r.Dx()+1), make([]swatch, r.Dx()+1)
	sample(above, r.Min.Y-1)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		giveway.Step()
		sample(row, y)
		for x := 1; x < len(row); x++ {
			c := &row[x].plain
			if row[x].element|row[x-1].element|above[x].element == wet|dry {
				c = &row[x].coast
			}
			*(*[4]uint8)(pix), pix = [4]uint8{c.R, c.G, c.B, 255}, pix[4:]
		}
		row, above = above, row
	}
	d.Add(scene.Picture{Image: picture, Box: scene.BoxOf(r)})
}

type swatch struct {
	plain, coast color.NRGBA
	element      uint8 // wet, dry, or neither for a hole
}

// line returns the look of a hex that a layer's line crosses, or nil if such lines
// are hidden or can still be drawn.
func (d *drawing) line(colour string, l Layer) *swatch {
	if !d.shows(l) || d.detail >= lineDetail || d.detail < speckDetail {
		return nil
	}
	c := scene.Mix(d.colour(colour), d.colour("grassland"), 0.3)
	return &swatch{c, c, dry}
}

// links joins the centres of hexes across the sides that linked picks.
func (d *drawing) links(hexes []hexmap.Hex, linked func(hexmap.Cell, hexmap.Side) bool) []scene.Line {
	var lines []scene.Line
	for _, h := range hexes {
		for s, c := hexmap.Side(0), d.m.Cell(h); s < hexmap.Sides/2; s++ {
			if linked(c, s) {
				lines = append(lines, scene.Line{d.center(h), d.center(h.Neighbor(s))})
			}
		}
	}
	return lines
}

const wet, dry = 1, 2

// swatches returns the look of each terrain from afar, by its number.
func (d *drawing) swatches() []swatch {
	paper, legend := d.colour("paper"), d.m.Legend()
	swatches := []swatch{{paper, paper, 0}}
	for _, t := range legend.Terrains() {
		s := swatch{plain: scene.Mix(d.groundColour(t), paper, 0.06), element: dry}
		if legend.Base(t).Water() {
			s.element = wet
		}
		if d.style.Inked {
			s.plain = paper
		}
		s.coast = scene.Mix(s.plain, d.colour("ink"), 0.6)
		swatches = append(swatches, s)
	}
	return swatches
}
