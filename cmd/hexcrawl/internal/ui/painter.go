package ui

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"hexcrawl/render"
	"hexcrawl/render/scene"
)

// A Painter draws in a node, in logical pixels from the node's top left.
type Painter struct {
	W, H    float64 // the node's size
	Hovered bool
	Pointer Point // where the pointer is, when Hovered

	dst    *ebiten.Image
	origin Point
	scale  float64
	alpha  float32
}

// Bounds returns the whole of the node.
func (p *Painter) Bounds() Rect { return Rect{0, 0, p.W, p.H} }

// Target returns the part of the screen that may be drawn on, for package screen.
func (p *Painter) Target() *ebiten.Image { return p.dst }

func device(r Rect, scale float64) image.Rectangle {
	at := func(v float64) int { return int(math.Round(v * scale)) }
	return image.Rect(at(r.X), at(r.Y), at(r.X+r.W), at(r.Y+r.H))
}

// Device returns r in the screen's own pixels.
func (p *Painter) Device(r Rect) image.Rectangle {
	return device(Rect{p.origin.X + r.X, p.origin.Y + r.Y, max(0, r.W), max(0, r.H)}, p.scale)
}

// within returns a painter that draws nothing outside r.
func (p *Painter) within(r Rect) *Painter {
	q := *p
	q.dst = p.dst.SubImage(p.Device(r)).(*ebiten.Image)
	return &q
}

func (p *Painter) tint(op *ebiten.DrawImageOptions, c Color) {
	op.ColorScale.ScaleWithColor(c)
	op.ColorScale.ScaleAlpha(p.alpha)
}

var boxes = memo[[2]int, *ebiten.Image]{}

// box returns a white rounded rectangle that stretches: filled, or if the
// stroke is not zero, outlined.
func box(radius, stroke int) *ebiten.Image {
	return boxes.get([2]int{radius, stroke}, 500, func() *ebiten.Image {
		edge := max(radius, stroke, 1)
		side, r, s := float64(2*edge+1), float64(radius), float64(stroke)
		loops := []scene.Line{roundedSquare(0, side, r)}
		if stroke > 0 {
			hole := roundedSquare(s, side-s, max(0, r-s))
			slices.Reverse(hole)
			loops = append(loops, hole)
		}
		picture := render.Pixels(image.Rect(0, 0, 2*edge+1, 2*edge+1), scene.Fill{Loops: loops, Colour: White})
		return ebiten.NewImageFromImage(picture)
	})
}

func (p *Painter) box(r Rect, radius float64, stroke int, c Color) {
	d := p.Device(r)
	if c.A == 0 || d.Empty() {
		return
	}
	round := min(int(math.Round(radius*p.scale)), d.Dx()/2, d.Dy()/2)
	if round == 0 && stroke == 0 {
		op := &ebiten.DrawImageOptions{}
		op.GeoM.Scale(float64(d.Dx()), float64(d.Dy()))
		op.GeoM.Translate(float64(d.Min.X), float64(d.Min.Y))
		p.tint(op, c)
		p.dst.DrawImage(whitePixel(), op)
		return
	}
	p.stretch(box(round, stroke), d, c)
}

// Fill paints a rectangle whose corners have the given radius.
func (p *Painter) Fill(r Rect, radius float64, c Color) { p.box(r, radius, 0, c) }

// Outline strokes the inside of a rectangle's edge.
func (p *Painter) Outline(r Rect, radius, width float64, c Color) {
	p.box(r, radius, max(1, int(math.Round(width*p.scale))), c)
}

// Circle paints a disc.
func (p *Painter) Circle(center Point, radius float64, c Color) {
	p.Fill(Rect{center.X - radius, center.Y - radius, 2 * radius, 2 * radius}, radius, c)
}

// Line strokes a straight line.
func (p *Painter) Line(a, b Point, width float64, c Color) {
	if a.X == b.X || a.Y == b.Y {
		p.Fill(Rect{min(a.X, b.X), min(a.Y, b.Y), math.Abs(b.X - a.X), math.Abs(b.Y - a.Y)}.Inset(-width/2), 0, c)
		return
	}
	// The strip has a clear row on each side, which filtering blends into soft edges.
	rows := max(1, int(math.Round(width*p.scale)))
	op := &ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	op.GeoM.Translate(0, -float64(rows+2)/2)
	op.GeoM.Scale(math.Hypot(b.X-a.X, b.Y-a.Y)*p.scale/stripLength, 1)
	op.GeoM.Rotate(math.Atan2(b.Y-a.Y, b.X-a.X))
	op.GeoM.Translate((p.origin.X+a.X)*p.scale, (p.origin.Y+a.Y)*p.scale)
	p.tint(op, c)
	p.dst.DrawImage(strip(rows), op)
}

// Polygon paints a convex shape.
func (p *Painter) Polygon(points []Point, c Color) {
	var vertices []ebiten.Vertex
	var indices []uint16
	for i, at := range points {
		vertices = append(vertices, ebiten.Vertex{
			DstX: float32((p.origin.X + at.X) * p.scale), DstY: float32((p.origin.Y + at.Y) * p.scale),
			SrcX: 1.5, SrcY: 1.5,
			ColorR: float32(c.R) / 255, ColorG: float32(c.G) / 255, ColorB: float32(c.B) / 255,
			ColorA: float32(c.A) / 255 * p.alpha,
		})
		if i >= 2 {
			indices = append(indices, 0, uint16(i-1), uint16(i))
		}
		if c.A == 255 {
			p.Line(at, points[(i+1)%len(points)], 1/p.scale, c) // smooths the edge
		}
	}
	p.dst.DrawTriangles(vertices, indices, whitePixel(), nil)
}

// Icon draws an icon in the middle of r; see [Icon] for names and colours.
func (p *Painter) Icon(name string, r Rect, c Color) {
	d := p.Device(r)
	side := min(d.Dx(), d.Dy())
	if side < 1 {
		return
	}
	op := &ebiten.DrawImageOptions{}
	op.GeoM.Translate(float64(d.Min.X+(d.Dx()-side)/2), float64(d.Min.Y+(d.Dy()-side)/2))
	img, plain := icon(name, side)
	if !plain {
		c = Fade(White, float64(cmp.Or(c, White).A)/255)
	}
	p.tint(op, cmp.Or(c, Ink))
	p.dst.DrawImage(img, op)
}

// Image stretches a picture over r. Pictures are cached by identity, so pass
// the same pointer each frame, and a new one when its pixels change.
func (p *Painter) Image(img image.Image, r Rect) {
	d, size := p.Device(r), img.Bounds().Size()
	if d.Empty() || size.X == 0 || size.Y == 0 {
		return
	}
	op := &ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	if d.Dx() >= 3*size.X {
		op.Filter = ebiten.FilterNearest // keeps a QR code sharp
	}
	op.GeoM.Scale(float64(d.Dx())/float64(size.X), float64(d.Dy())/float64(size.Y))
	op.GeoM.Translate(float64(d.Min.X), float64(d.Min.Y))
	p.tint(op, White)
	p.dst.DrawImage(texture(img), op)
}

// Scale returns the device pixels in a logical one, for making sharp pictures.
func (p *Painter) Scale() float64 { return p.scale }
