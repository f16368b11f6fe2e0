package render

import (
	"cmp"
	"image/color"
	"math"

	"hexcrawl/hexmap"
	"hexcrawl/render/scene"
)

// tintDetail is the least radius at which hexes are shaded one by one.
const tintDetail = 6

// ReachTint returns the shade of a hex that is reached on a day, counted from 1,
// when days are shown in all. Neighbouring days differ enough to be counted.
func ReachTint(day, days int) color.NRGBA {
	if day < 1 || day > days {
		return color.NRGBA{}
	}
	along := float64(day-1) / float64(max(days-1, 1))
	return scene.Alpha(scene.Mix(scene.Colour("#ffd23f"), scene.Colour("route"), along), 0.24+0.16*float64(day%2))
}

// HeatTint returns the shade of a hex that has a share, from 0 to 1, of the
// greatest count of something.
func HeatTint(share float64) color.NRGBA {
	if !(share > 0) {
		return color.NRGBA{}
	}
	strength := math.Sqrt(min(share, 1))
	return scene.Alpha(scene.Mix(scene.Colour("gold"), scene.Colour("route"), strength), 0.25+0.45*strength)
}

// tint shades the hexes in view. Where they are tiny it samples them in blocks,
// so that its cost is bounded by the size of the view.
func (d *drawing) tint(colour func(hexmap.Hex) color.NRGBA) {
	if colour == nil {
		return
	}
	coloured := colour
	if d.style.Inked {
		colour = func(h hexmap.Hex) color.NRGBA {
			c := coloured(h)
			grey := uint8((3*int(c.R) + 6*int(c.G) + int(c.B)) / 10)
			if grey > 220 { // paper
				grey = 255
			}
			return color.NRGBA{grey, grey, grey, c.A}
		}
	}
	if d.detail < tintDetail {
		d.tintBlocks(colour)
		return
	}
	var cells []scene.Cell
	for h := range d.near(1) {
		c := colour(h)
		if c.A > 0 {
			cells = append(cells, scene.Cell{At: d.center(h), Colour: c})
		}
	}
	d.Add(d.cells(cells))
}

func (d *drawing) tintBlocks(colour func(hexmap.Hex) color.NRGBA) {
	side := math.Round(7 * d.px)
	b := scene.BoxOf(d.Bounds.Intersect(Whole(d.m.Frame, d.r).Bounds))
	var cells []scene.Cell
	for y := math.Floor(b.Min.Y/side) * side; y < b.Max.Y; y += side {
		for x := math.Floor(b.Min.X/side) * side; x < b.Max.X; x += side {
			h := d.m.HexAt(hexmap.Point{X: (x + side/2) / d.r, Y: (y + side/2) / d.r})
			if !d.m.Has(h) {
				continue
			}
			c := colour(h)
			if c.A > 0 {
				cells = append(cells, scene.Cell{At: scene.Pt(x, y), Colour: c})
			}
		}
	}
	d.Add(scene.Cells{Outline: scene.Box{Max: scene.Pt(side, side)}.Outline()[:4], Cells: cells})
}

func (d *drawing) contours(colour func(hexmap.Hex) color.NRGBA) {
	if d.detail < tintDetail {
		return
	}
	var lines []scene.Line
	for h := range d.near(1.1) {
		here := colour(h)
		for s := range hexmap.Sides / 2 {
			o := h.Neighbor(s)
			if d.m.Has(o) && colour(o) != here {
				lines = append(lines, d.side(h, s))
			}
		}
	}
	d.stroke(lines, d.pen("white", 0, 1.5))
}

const fogDepth = 0.5

// fogged returns a colour as it looks under the veil.
func fogged(c color.NRGBA) color.NRGBA {
	mixed := scene.Mix(c, scene.Colour("fog"), fogDepth)
	mixed.A = c.A
	return mixed
}

// veil darkens what the players have not seen, and draws the line where their
// knowledge ends.
func (d *drawing) veil(seen func(hexmap.Hex) bool) {
	if seen == nil {
		return
	}
	fog := scene.Alpha(scene.Colour("fog"), fogDepth)
	if d.style.Inked {
		fog.A = 40
	}
	d.tint(func(h hexmap.Hex) color.NRGBA {
		if seen(h) {
			return color.NRGBA{}
		}
		return fog
	})
	if d.detail < glyphDetail {
		return
	}
	var border []scene.Line
	for h := range d.near(1) {
		if seen(h) {
			border = d.appendBorder(border, h, func(o hexmap.Hex) bool { return !d.m.Has(o) || seen(o) })
		}
	}
	d.stroke(border, d.pen("paper", 0, 1.3))
}

// wash stands in for the outline of a great many tiny hexes.
func (d *drawing) wash(h Highlight) {
	in := make([]bool, d.m.Len())
	for _, hex := range h.Hexes {
		i, ok := d.m.Index(hex)
		if ok {
			in[i] = true
		}
	}
	colour := scene.Alpha(cmp.Or(h.Colour, d.colour("white")), 0.4)
	d.tintBlocks(func(hex hexmap.Hex) color.NRGBA {
		i, _ := d.m.Index(hex)
		if in[i] {
			return colour
		}
		return color.NRGBA{}
	})
}

func (d *drawing) highlight(h Highlight) {
	const many = 5000
	if len(h.Hexes) > many && d.detail < tintDetail {
		d.wash(h)
		h.Hexes = nil
	}
	// The set is cut off out of sight, where the false border cannot show.
	in, near := map[hexmap.Hex]bool{}, d.area(3)
	for _, hex := range h.Hexes {
		if near.Contains(d.m.Coord(hex)) {
			in[hex] = true
		}
	}
	var cells []scene.Cell
	var border []scene.Line
	for _, hex := range h.Hexes {
		if !near.Contains(d.m.Coord(hex)) || !in[hex] {
			continue
		}
		in[hex] = false // once is enough, if it is listed twice
		cells = append(cells, scene.Cell{At: d.center(hex), Colour: h.Fill})
		border = d.appendBorder(border, hex, func(o hexmap.Hex) bool { _, listed := in[o]; return listed })
	}
	if h.Fill.A > 0 {
		d.Add(d.cells(cells))
	}
	line := scene.Pen{Width: min(2.2*d.px, max(d.r/4, d.px)), Colour: cmp.Or(h.Colour, d.colour("white"))}
	casing := scene.Pen{Width: line.Width + 1.6*d.px, Colour: scene.Alpha(d.colour("ink"), 0.75)}
	d.stroke(border, casing)
	if h.Dashed && d.detail >= glyphDetail {
		border = dashed(border, 2, 0.5)
	}
	d.stroke(border, line)

	var edges []scene.Line
	for _, e := range h.Edges {
		edges = append(edges, d.side(e.Hex, e.Side))
	}
	line.Width, casing.Width = line.Width+2.5*d.px, casing.Width+2.5*d.px
	d.stroke(edges, casing, line)
}
