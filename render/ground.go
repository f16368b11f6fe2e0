package render

import (
	"image/color"
	"sync"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/render/internal/noise"
	"hexcrawl/render/scene"
)

type terrainLook struct {
	colour color.NRGBA
	glyph  *scene.Glyph
}

var stockLooks = sync.OnceValue(func() (looks [hexmap.FirstCustom]terrainLook) {
	looks[hexmap.Void].colour = scene.Colour("paper")
	for _, t := range hexmap.StockTerrains() {
		looks[t] = terrainLook{scene.Colour(t.String()), scene.Art("terrain." + t.String())}
	}
	return looks
})

func lookOf(l hexmap.Legend, t hexmap.Terrain) terrainLook {
	look := stockLooks()[l.Base(t)]
	custom, ok := l.Custom(t)
	if ok {
		c := scene.Colour(custom.Colour)
		if c.A > 0 {
			look.colour = c
		}
		if custom.Glyph != hexmap.Void {
			look.glyph = stockLooks()[l.Base(custom.Glyph)].glyph
		}
		if custom.Relief != hexmap.Void {
			look.glyph = scene.Covered(stockLooks()[l.Base(custom.Relief)].glyph, look.glyph)
		}
	}
	return look
}

// TerrainColour returns the colour in which a terrain is filled.
func TerrainColour(l hexmap.Legend, t hexmap.Terrain) color.NRGBA { return lookOf(l, t).colour }

func hash(h hexmap.Hex) uint64 { return noise.Hash(h.Q, h.R) }

// fill returns a terrain's colour as the hex h wears it: a little faded, each
// hex by its own amount.
func (d *drawing) fill(h hexmap.Hex, t hexmap.Terrain) color.NRGBA {
	c := d.groundColour(t)
	if d.m.Legend().Base(t).Water() {
		return c
	}
	return scene.Mix(c, stockLooks()[hexmap.Void].colour, 0.03+0.11*float64(hash(h)&255)/255)
}

func (d *drawing) paper() {
	d.Add(scene.Cells{Outline: scene.BoxOf(d.Bounds).Outline(), Cells: []scene.Cell{{Colour: d.colour("paper")}}})
}

// ground lays the paper and fills the hexes.
func (d *drawing) ground() {
	d.paper()
	if d.detail < shapeDetail {
		d.sampledGround()
		return
	}
	if d.style.Inked {
		return
	}
	var cells []scene.Cell
	for h, c := range d.near(1) {
		giveway.Step()
		cells = append(cells, scene.Cell{At: d.center(h), Colour: d.fill(h, c.Terrain)})
		land, ok := d.shoreColour(h)
		if ok {
			cells[len(cells)-1].Colour = land
		}
	}
	d.Add(d.cells(cells))
}

// shoreColour returns the colour of the land beside a water hex, which shows
// where the coast strays into it.
func (d *drawing) shoreColour(h hexmap.Hex) (mixed color.NRGBA, coastal bool) {
	if !d.m.Water(h) {
		return mixed, false
	}
	n := 0.0
	for s := range hexmap.Sides {
		o := h.Neighbor(s)
		if d.m.Land(o) {
			n++
			mixed = scene.Mix(mixed, d.fill(o, d.m.Terrain(o)), 1/n)
		}
	}
	return mixed, n > 0
}

func (d *drawing) mottle() {
	if !d.style.Inked {
		d.Add(scene.Mottle{Size: max(48*d.r, 900*d.px)})
	}
}

// unknownEdge fades the map out where it meets a hole.
func (d *drawing) unknownEdge() {
	var sides []scene.Line
	for h := range d.near(1.5) {
		for s := range hexmap.Sides {
			_, inside := d.m.Index(h.Neighbor(s))
			if inside && !d.m.Has(h.Neighbor(s)) {
				sides = append(sides, d.side(h, s))
			}
		}
	}
	d.stroke(sides, scene.Pen{Width: 0.34 * d.r, Soft: 0.34 * d.r, Colour: d.colour("paper")})
}

func (d *drawing) grid() {
	var known, unknown, rim []scene.Line
	for h := range d.positions(d.area(1)) {
		giveway.Step()
		for s := range hexmap.Sides {
			o := h.Neighbor(s)
			_, inside := d.m.Index(o)
			switch {
			case inside && s >= 3: // the neighbour draws it
			case d.m.Has(h) && !inside:
				rim = append(rim, d.side(h, s))
			case d.m.Has(h) && d.m.Has(o):
				known = append(known, d.side(h, s))
			default:
				unknown = append(unknown, d.side(h, s))
			}
		}
	}
	pen, opacity := d.pen("ink", 0.022, 0.7), 0.23
	if d.style.Inked {
		opacity = 0.45
	}
	d.stroke(known, faint(pen, opacity))
	d.stroke(unknown, faint(pen, opacity/2))
	d.stroke(rim, d.pen("ink-soft", 0.03, 1.2))
}

// terrainGlyphs stamps from north to south, so that each peak hides the foot of
// the one behind it.
func (d *drawing) terrainGlyphs() {
	var raised, lowered []scene.Shape
	row, labels := 0, d.labelsNear(scene.BoxOf(d.Bounds).Grow(2*d.r))
	flush := func() {
		d.Add(raised...)
		d.Add(lowered...)
		raised, lowered = raised[:0], lowered[:0]
	}
	for h, c := range d.near(1.2) {
		giveway.Step()
		at := d.m.Coord(h)
		if at.Row != row {
			flush()
			row = at.Row
		}
		// Water's lettering has no halo to hide the waves.
		p := d.center(h)
		if d.bare(h, c) || c.Terrain.Water() && d.lettered(labels, around(p, 0.5*d.r)) {
			continue
		}
		g, size := lookOf(d.m.Legend(), c.Terrain).glyph, 2*d.r
		if d.m.Orientation == hexmap.Pointy {
			size *= 0.92 // the art is drawn for the wider, flat hex
		}
		if hash(h)>>8&1 == 1 {
			g = g.Alt
		}
		base := d.m.Base(h)
		if base >= hexmap.MountainsLow && base <= hexmap.MountainsHigh {
			size *= 1.07
		}
		stamp := scene.Stamp{Glyph: d.glyph(g), At: d.center(h), Size: size}
		if d.m.Orientation == hexmap.Flat && at.Col&1 == int(d.m.Shifted) {
			lowered = append(lowered, stamp)
		} else {
			raised = append(raised, stamp)
		}
	}
	flush()
}

// bare reports whether a hex goes without its terrain's glyph.
func (d *drawing) bare(h hexmap.Hex, c hexmap.Cell) bool {
	p := d.place(h)
	if d.shows(Sites) && (p.Site != hexmap.NoSite || d.icon(p) != nil || p.Hazard != hexmap.NoHazard) || d.tile(c.Terrain) != nil {
		return true
	}
	switch c.Terrain {
	case hexmap.Clear:
		return c.HasRiver() || c.BestRoad() != hexmap.NoRoad
	case hexmap.Sea:
		return d.detail < minorDetail || hash(h)>>9&3 > 0 || d.m.Coastal(h)
	case hexmap.Lake:
		return d.detail < minorDetail || hash(h)>>9&1 > 0
	}
	return false
}

// place returns what the style shows of the place at h.
func (d *drawing) place(h hexmap.Hex) hexmap.Place {
	p := d.m.Place(h)
	if !p.Secret || d.shows(Secrets) {
		return p
	}
	return hexmap.Place{}
}

func (d *drawing) numbers() {
	t := scene.Text{Face: scene.Sans, Size: d.view.slow(7.5), Colour: scene.Alpha(d.colour("ink"), 0.45)}
	if d.style.Inked {
		t.Colour.A = 190
	}
	rise := 0.866*d.r - 1.05*t.Size
	if d.m.Orientation == hexmap.Pointy {
		rise = 0.78*d.r - 1.05*t.Size
	}
	for h := range d.near(1) {
		giveway.Step()
		base := d.m.Base(h)
		tall := base == hexmap.MountainsMedium || base == hexmap.MountainsHigh
		if d.shows(Glyphs) && tall || d.shows(Sites) && d.place(h).Site != hexmap.NoSite {
			// The glyph fills the top of the hex, so the number goes at its foot.
			t.At = d.center(h).Add(scene.Pt(0, rise+0.75*t.Size))
			if !tall {
				continue
			}
		} else {
			t.At = d.center(h).Sub(scene.Pt(0, rise))
		}
		t.Text = d.m.NumberOf(h)
		d.Add(t)
	}
}
