package sheet

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/render"
	"hexcrawl/render/scene"
)

// A poster is a whole map in one picture, with its furniture below it.
type poster struct {
	Options
	m         *hexmap.Map
	view      render.View
	markers   []scene.Shape
	furniture []scene.Shape
	legend    legendStrip
}

const (
	posterMargin = 0.8 // radii
	// Unless told its size, a picture has hexes this large, or as large as fit
	// in so many pixels.
	usualRadius = 40
	usualPixels = 80_000_000
)

func newPoster(m *hexmap.Map, o Options) (poster, error) {
	frame := o.Frame(m)
	if o.Format == SVG && frame.Len() > MaxSVGHexes {
		return poster{}, fmt.Errorf("an SVG holds at most %d hexes, and this map has %d: draw a PNG", MaxSVGHexes, frame.Len())
	}
	extent := render.Extent(frame)
	if !o.Bare {
		extent = extent.Grow(posterMargin)
	}
	radius := usualRadius * 1.0
	size := extent.Size()
	switch {
	case o.Width != 0:
		radius = float64(o.Width) / size.X
	case o.HexPixels != 0:
		radius = o.HexPixels / math.Sqrt(3)
	case o.Format == PNG:
		radius = min(radius, math.Sqrt(usualPixels/(size.X*size.Y)), 30_000/max(size.X, size.Y))
	default:
		radius = min(radius, 60_000/max(size.X, size.Y))
	}
	if radius*math.Sqrt(3) > MaxHexPixels+0.5 {
		return poster{}, fmt.Errorf("a width of %d makes each hex %.0f pixels, and the limit is %d: use a smaller one",
			o.Width, radius*math.Sqrt(3), MaxHexPixels)
	}
	// A larger picture is a sharper one: its lettering grows with it.
	p := poster{Options: o, m: m, view: render.View{Radius: radius, Density: max(radius/30, 1)}}
	corner := extent.Min.Mul(radius).Round()
	p.view.Bounds = image.Rectangle{corner, corner.Add(extent.Size().Mul(radius).Round())}
	p.view.Bounds.Max.Y = max(p.view.Bounds.Max.Y, corner.Y+1)
	p.view.Paper = p.view.Bounds
	if !o.Bare {
		p.furnish()
	}
	if o.Legend {
		p.addLegend()
	}
	pixels := p.view.Bounds.Size()
	if max(pixels.X, pixels.Y) > MaxSide || o.Format == PNG && pixels.X > MaxPixels/pixels.Y {
		return p, fmt.Errorf("a picture of %d × %d pixels is too large: the limits are %d a side and %d million in all",
			pixels.X, pixels.Y, MaxSide, MaxPixels/1_000_000)
	}
	return p, nil
}

// furnish adds a strip under the map, so that the scale bar and compass hide no
// hex. A picture too narrow for them goes without.
func (p *poster) furnish() {
	b := &p.view.Bounds
	px := max(p.view.Density, float64(b.Dx())/2000)
	bar := render.ScaleBar{Title: p.Title, HexSize: p.m.HexSize(), Units: p.m.Units(), Radius: p.view.Radius, Density: px}
	card := bar.Scene(image.Pt((b.Min.X+b.Max.X)/2, b.Max.Y+int(4*px)), p.Style)
	if card.Bounds.Dx() > b.Dx() {
		return
	}
	b.Max.Y = card.Bounds.Max.Y + int(18*px)
	p.furniture = card.Shapes
	size := 0.85 * float64(card.Bounds.Dy())
	beside, margin := int(1.5*size), int(12*px)
	if card.Bounds.Dx()+beside+2*margin > b.Dx() {
		return
	}
	if card.Bounds.Max.X+beside+margin > b.Max.X {
		card = bar.Scene(image.Pt((b.Min.X+b.Max.X-beside)/2, card.Bounds.Min.Y), p.Style)
	}
	at := scene.BoxOf(card.Bounds).Max.Add(scene.Pt(size, -0.45*size))
	p.furniture = append(card.Shapes, render.Compass(at, size, p.Style)...)
}

// A legendStrip is a legend in rows under a picture.
type legendStrip struct {
	items  []legendItem
	corner scene.Point
	across int
	step   scene.Point // from one item to the next
	px     float64
}

func (p *poster) addLegend() {
	const margin, width, height = 24, 210, 62
	b := &p.view.Bounds
	px := max(float64(b.Dx())/1800, min(float64(b.Dx())/900, 1), 0.25)
	room := float64(b.Dx()) - 2*margin*px
	l := legendStrip{across: max(int(room/(width*px)), 1), px: px}
	l.items = legendOf(p.m, p.Style, int(legendRadius*px))
	l.corner, l.step = scene.Pt(float64(b.Min.X)+margin*px, float64(b.Max.Y)+8*px), scene.Pt(room/float64(l.across), height*px)
	rows := (len(l.items) + l.across - 1) / l.across
	b.Max.Y += int(float64(rows)*l.step.Y + margin*px)
	p.legend = l
}

func (l legendStrip) shapes(ink color.NRGBA) (shapes []scene.Shape) {
	for i, item := range l.items {
		at := l.corner.Add(scene.Pt(float64(i%l.across)*l.step.X, float64(i/l.across)*l.step.Y))
		bounds := item.picture.Bounds
		shapes = append(shapes,
			scene.Picture{Image: render.Image(item.picture), Box: scene.BoxOf(bounds.Sub(bounds.Min).Add(at.Round()))},
			scene.Text{
				Text: item.name, Face: scene.Sans, Size: 15 * l.px, At: at.Add(scene.Pt(62, 32).Mul(l.px)), Align: scene.Start, Colour: ink,
			}.Shorten(l.step.X-66*l.px),
		)
	}
	return shapes
}

// scene returns a part of the poster.
func (p poster) scene(painter *render.Painter, part image.Rectangle) *scene.Scene {
	v := p.view
	v.Bounds = part
	s := painter.Map(p.m, v, p.Style)
	if p.Overlay != nil {
		s.Add(painter.Shade(p.m, v, p.Style, p.Overlay).Shapes...)
	}
	for _, shape := range p.markers {
		if mayReach(shape, scene.BoxOf(part)) {
			s.Add(shape)
		}
	}
	s.Add(p.furniture...)
	return s
}

// mayReach is false for the stamps and texts that are plainly outside a box.
func mayReach(shape scene.Shape, b scene.Box) bool {
	switch s := shape.(type) {
	case scene.Stamp:
		return b.Grow(s.Size + s.Halo.Width).Overlaps(scene.Box{Min: s.At, Max: s.At})
	case scene.Text:
		return b.Grow(2 * s.Size * float64(len(s.Text))).Overlaps(scene.Box{Min: s.At, Max: s.At})
	}
	return true
}

// layMarkers places the upper part of the overlay once, so that all the parts agree on it.
func (p *poster) layMarkers() {
	if p.Overlay == nil {
		return
	}
	v := p.view
	v.Bounds = v.Paper
	p.markers = slices.Concat(new(render.Painter).Lay(p.m, v, p.Style, p.Overlay).Finish())
}

// mapScene returns a picture of its own, inside whose edge the names keep.
func mapScene(painter *render.Painter, m *hexmap.Map, v render.View, o Options) *scene.Scene {
	v.Paper = v.Bounds
	s := painter.Map(m, v, o.Style)
	if o.Overlay != nil {
		s.Add(painter.Overlay(m, v, o.Style, o.Overlay).Shapes...)
	}
	return s
}
