package render

import (
	"cmp"
	"image/color"
	"iter"
	"math"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/render/scene"
)

// The least radius of a hex, in logical pixels, at which things are drawn.
const (
	numberDetail = 24   // hex numbers
	minorDetail  = 16   // bridges, waves, ripples, and names that crowd others
	glyphDetail  = 10   // glyphs, the grid and trails; below it sites are dots
	shapeDetail  = 4    // curves and names; below it the ground is sampled by pixel
	lineDetail   = 1.2  // roads and rivers as lines; below it they are sampled with the ground
	dotDetail    = 0.6  // the dots of cities
	speckDetail  = 0.25 // roads and rivers at all; below it they would be noise
)

// A Painter makes scenes. It remembers what it has worked out about a map's
// rivers and regions, so keep one for as long as the map. The zero value is
// ready to use, by one goroutine at a time. A scene shares nothing with the map
// and can be painted while the map changes.
type Painter struct {
	rivers  riverIndex
	regions regionIndex
	labels  labelIndex
	titles  titleCache
	seats   map[string]seat // of the tags of the last overlay; see Room
	seated  *hexmap.Map     // the map that it lay over
}

// Depends returns the hexes whose change can alter the picture of a view of a map.
// It is more than View.Depends where labels are long, since they give way to names.
func (p *Painter) Depends(m *hexmap.Map, v View) hexmap.Area {
	a := v.Depends(m.Layout)
	if v.Radius < shapeDetail*cmp.Or(v.Density, 1) {
		return a
	}
	p.labels.update(m)
	longest := p.labels.longest
	for _, r := range p.regions.of(m) {
		longest = max(longest, labelReach(r.label))
	}
	return a.Grow(int(5 * v.slow(longest) / v.Radius))
}

// Map returns the scene of a view of a map.
func (p *Painter) Map(m *hexmap.Map, v View, s Style) *scene.Scene {
	ground, places := p.Layers(m, v, s)
	ground.Add(places.Shapes...)
	return ground
}

// Layers returns the scene of Map in two parts, so that a track can be drawn
// between them: the ground, and the sites and lettering that stand on it.
func (p *Painter) Layers(m *hexmap.Map, v View, s Style) (ground, places *scene.Scene) {
	d := p.newDrawing(m, v, s)
	marked := d.marked()
	layer := func(l Layer, detail float64, draw func()) {
		if d.shows(l) && d.detail >= detail {
			giveway.Turn()
			draw()
		}
	}
	borders := func() {
		d.underlay()
		layer(Regions, 0, d.regions)
		layer(Grid, glyphDetail, d.grid)
	}
	kept := d.backdrop()
	if kept != nil {
		d.pictured(kept)
		layer(0, shapeDetail, d.unknownEdge)
		borders()
	} else {
		shore := d.traceShore()
		d.ground()
		d.water(shore)
		d.tiles()
		layer(0, shapeDetail, d.unknownEdge)
		layer(Texture, shapeDetail, d.mottle)
		borders()
		d.coastline(shore)
		layer(Glyphs, glyphDetail, d.terrainGlyphs)
	}
	layer(Rivers, lineDetail, func() { d.rivers(marked) })
	layer(Barriers, shapeDetail, func() { d.barriers(marked) })
	layer(Roads, lineDetail, func() { d.roads(marked) })
	layer(Roads, minorDetail, func() { d.bridges(marked) })
	layer(Numbers, numberDetail, d.numbers)
	ground, d.Scene = d.Scene, &scene.Scene{Bounds: v.Bounds}
	titles := d.titlesIn(scene.BoxOf(d.Bounds))
	d.bands(titles)
	layer(Sites, 0, func() { d.sites(marked) })
	d.letter(titles)
	return ground, d.Scene
}

// marked returns the hexes near the view that have more than terrain. Most have
// not, so the layers that draw such things need not each search for them.
func (d *drawing) marked() []hexmap.Hex {
	if d.detail < dotDetail {
		return nil
	}
	var hexes []hexmap.Hex
	a := d.view.area(d.m.Layout, 2.5*d.r+6*d.px).Intersect(d.m.Area())
	for row := a.Min.Row; row <= a.Max.Row && !a.Empty(); row++ {
		first, _ := d.m.Index(d.m.Hex(hexmap.Coord{Col: a.Min.Col, Row: row}))
		for i, c := range d.m.Cells()[first:][:a.Max.Col-a.Min.Col+1] {
			if (c.HasPlace() || d.detail >= lineDetail && !c.Plain()) && c.Terrain != hexmap.Void {
				hexes = append(hexes, d.m.Hex(hexmap.Coord{Col: a.Min.Col + i, Row: row}))
			}
		}
	}
	return hexes
}

// A drawing is a scene in the making.
type drawing struct {
	*scene.Scene
	memory *Painter
	m      *hexmap.Map
	view   View
	style  Style

	r      float64 // a hex's radius in pixels
	px     float64 // a logical pixel
	detail float64 // a hex's radius in logical pixels
	titled bool    // it holds titles from the painter's cache, which must stay
}

func (p *Painter) newDrawing(m *hexmap.Map, v View, s Style) *drawing {
	px := cmp.Or(v.Density, 1)
	return &drawing{&scene.Scene{Bounds: v.Bounds}, p, m, v, s, v.Radius, px, v.Radius / px, false}
}

func (d *drawing) shows(l Layer) bool { return d.style.Hide&l == 0 }

// near yields the hexes of the map whose centres may be within margin radii of
// the view, row by row.
func (d *drawing) near(margin float64) iter.Seq2[hexmap.Hex, hexmap.Cell] {
	return d.m.In(d.area(margin))
}

func (d *drawing) area(margin float64) hexmap.Area {
	return d.view.area(d.m.Layout, margin*d.r+2*d.px)
}

// positions yields every position of the frame in an area, holes included.
func (d *drawing) positions(a hexmap.Area) iter.Seq[hexmap.Hex] {
	a = a.Intersect(d.m.Area())
	return func(yield func(hexmap.Hex) bool) {
		for row := a.Min.Row; row <= a.Max.Row; row++ {
			for col := a.Min.Col; col <= a.Max.Col; col++ {
				if !yield(d.m.Hex(hexmap.Coord{Col: col, Row: row})) {
					return
				}
			}
		}
	}
}

// around returns the square that reaches a radius from a point.
func around(at scene.Point, radius float64) scene.Box {
	return scene.Box{Min: at, Max: at}.Grow(radius)
}

// sees reports whether p is within margin pixels of the view.
func (d *drawing) sees(p scene.Point, margin float64) bool {
	return around(p, margin).Overlaps(scene.BoxOf(d.Bounds))
}

func (d *drawing) center(h hexmap.Hex) scene.Point { return scene.Point(d.m.Center(h)).Mul(d.r) }

func (d *drawing) corner(h hexmap.Hex, s hexmap.Side) scene.Point {
	return scene.Point(d.m.Corner(h, s)).Mul(d.r)
}

// side returns side s of h, running clockwise.
func (d *drawing) side(h hexmap.Hex, s hexmap.Side) scene.Line {
	return scene.Line{d.corner(h, s), d.corner(h, s.Turn(1))}
}

// gate returns the middle of side s of h.
func (d *drawing) gate(h hexmap.Hex, s hexmap.Side) scene.Point {
	return d.center(h).Toward(d.center(h.Neighbor(s)), 0.5)
}

func hexagon(l hexmap.Layout, radius float64) scene.Line {
	outline := make(scene.Line, hexmap.Sides)
	for s := range hexmap.Sides {
		outline[s] = scene.Point(l.Corner(hexmap.Hex{}, s)).Mul(radius)
	}
	return outline
}

func (d *drawing) cells(cells []scene.Cell) scene.Cells {
	return scene.Cells{Outline: hexagon(d.m.Layout, d.r), Cells: cells}
}

// colour returns a colour of the palette as the style shows it.
func (d *drawing) colour(name string) color.NRGBA {
	if d.style.Inked {
		return scene.Inked(scene.Colour(name))
	}
	return scene.Colour(name)
}

func (d *drawing) glyph(g *scene.Glyph) *scene.Glyph {
	if d.style.Inked {
		return g.Inked
	}
	return g
}

// pen returns a pen whose width is given in radii, but is at least some logical
// pixels.
func (d *drawing) pen(colour string, radii, least float64) scene.Pen {
	return scene.Pen{Width: max(radii*d.r, least*d.px), Colour: d.colour(colour)}
}

func faint(p scene.Pen, opacity float64) scene.Pen {
	p.Colour = scene.Alpha(p.Colour, opacity)
	return p
}

func (d *drawing) stroke(lines []scene.Line, pens ...scene.Pen) {
	if len(lines) > 0 {
		d.Add(scene.Stroke{Lines: lines, Pens: pens})
	}
}

// slow returns the size of something that is pixels across at a zoom of 1, and
// grows more slowly than the zoom. Half pixels keep the sizes few.
func (v View) slow(pixels float64) float64 {
	px := cmp.Or(v.Density, 1)
	zoom := v.Radius / px / BaseRadius
	return math.Round(2*pixels*px*max(math.Pow(zoom, 0.55), 0.7)) / 2
}

// nameMargin is how far from a view a place can be and still affect the names in it.
func (v View) nameMargin() float64 {
	if v.Radius < shapeDetail*cmp.Or(v.Density, 1) {
		return v.slow(12) // no names, only dots
	}
	// A name, the two that it may give way to in turn, and the seats that they avoid.
	return 6 * v.nameReach()
}
