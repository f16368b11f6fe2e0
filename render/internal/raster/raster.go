// Package raster paints a scene into pixels. Painting the same scene into
// neighbouring rectangles gives pictures that join without a seam.
package raster

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"sync"

	"golang.org/x/image/vector"

	"hexcrawl/hexmap/giveway"
	"hexcrawl/render/scene"
)

// A canvas is a picture being painted, and scratch space that outlives it.
type canvas struct {
	dst   *image.RGBA
	clip  *image.Alpha // nil, or the size of dst
	loops vector.Rasterizer
	cover []uint8
	field field
}

var canvases = sync.Pool{New: func() any { return new(canvas) }}

// Image returns the scene's bounds, painted.
func Image(s *scene.Scene) *image.RGBA {
	dst := image.NewRGBA(s.Bounds)
	Paint(dst, s.Shapes)
	return dst
}

// Paint draws shapes over dst, whose bounds are in the shapes' pixels.
func Paint(dst *image.RGBA, shapes []scene.Shape) {
	giveway.Turn()
	c := canvases.Get().(*canvas)
	c.dst = dst
	c.paint(shapes)
	c.dst = nil
	canvases.Put(c)
}

func (c *canvas) paint(shapes []scene.Shape) {
	for _, shape := range shapes {
		giveway.Step()
		switch s := shape.(type) {
		case scene.Fill:
			c.fill(s)
		case scene.Stroke:
			c.stroke(s)
		case scene.Cells:
			c.cells(s)
		case scene.Stamp:
			c.sprite(StampSprite(s), s.At.Round(), s.Fade)
		case scene.Text:
			for sprite, at := range TextSprites(s, scene.BoxOf(c.dst.Rect)) {
				c.sprite(sprite, at, 0)
			}
		case scene.Picture:
			c.picture(s)
		case scene.Cutout:
			c.cutout(s)
		case scene.Mottle:
			c.mottle(s)
		case scene.Clip:
			c.clip = image.NewAlpha(c.dst.Rect)
			c.trace(s.Loops, c.clip)
			c.paint(s.Shapes)
			c.clip = nil
		}
	}
}

// trace writes how much of each pixel of mask lies inside the loops.
func (c *canvas) trace(loops []scene.Line, mask *image.Alpha) {
	bounds := scene.BoxOf(mask.Rect)
	c.loops.Reset(mask.Rect.Dx(), mask.Rect.Dy())
	c.loops.DrawOp = draw.Src
	for _, loop := range loops {
		if !scene.Around(loop).Overlaps(bounds) {
			continue
		}
		c.loops.MoveTo(float32(loop[0].X-bounds.Min.X), float32(loop[0].Y-bounds.Min.Y))
		for _, p := range loop[1:] {
			c.loops.LineTo(float32(p.X-bounds.Min.X), float32(p.Y-bounds.Min.Y))
		}
		c.loops.ClosePath()
	}
	c.loops.Draw(mask, mask.Rect, image.Opaque, image.Point{})
}

func (c *canvas) fill(f scene.Fill) {
	r := scene.Around(f.Loops...).Pixels().Intersect(c.dst.Rect)
	if r.Empty() {
		return
	}
	c.cover = append(c.cover[:0], make([]uint8, r.Dx()*r.Dy())...)
	c.trace(f.Loops, &image.Alpha{Pix: c.cover, Stride: r.Dx(), Rect: r})
	for y := range r.Dy() {
		row := c.dst.Pix[c.dst.PixOffset(r.Min.X, r.Min.Y+y):]
		for x, cover := range c.cover[y*r.Dx():][:r.Dx()] {
			if cover != 0 {
				blend(row[4*x:], f.Colour, times(uint32(cover), uint32(f.Colour.A)))
			}
		}
	}
}

// cells gives each pixel to the cell that holds its centre, so that neighbours
// neither overlap nor leave a gap.
func (c *canvas) cells(s scene.Cells) {
	box, r := scene.Around(s.Outline), c.dst.Rect
	// The nudge settles pixel centres that lie exactly on a shared side.
	first := func(v float64) int { return int(math.Ceil(v - 0.5001)) }
	for _, cell := range s.Cells {
		if cell.At.X+box.Max.X < float64(r.Min.X) || cell.At.X+box.Min.X > float64(r.Max.X) {
			continue
		}
		for y := max(first(cell.At.Y+box.Min.Y), r.Min.Y); y < min(first(cell.At.Y+box.Max.Y), r.Max.Y); y++ {
			left, right := across(s.Outline, float64(y)+0.5001-cell.At.Y)
			c.span(max(first(cell.At.X+left), r.Min.X), min(first(cell.At.X+right), r.Max.X), y, cell.Colour)
		}
	}
}

// across returns where a convex outline begins and ends at height y.
func across(outline scene.Line, y float64) (left, right float64) {
	left, right = math.MaxInt32, math.MinInt32
	a := outline[len(outline)-1]
	for _, b := range outline {
		if (a.Y <= y) != (b.Y <= y) {
			x := a.X + (y-a.Y)*(b.X-a.X)/(b.Y-a.Y)
			left, right = min(left, x), max(right, x)
		}
		a = b
	}
	return left, right
}

func (c *canvas) span(from, to, y int, colour color.NRGBA) {
	if from >= to {
		return
	}
	row := c.dst.Pix[c.dst.PixOffset(from, y):][:4*(to-from)]
	switch {
	case c.clip != nil:
		for x, cover := range c.clip.Pix[c.clip.PixOffset(from, y):][:to-from] {
			blend(row[4*x:], colour, times(uint32(cover), uint32(colour.A)))
		}
	case colour.A == 255:
		for n := copy(row, []uint8{colour.R, colour.G, colour.B, 255}); n < len(row); n *= 2 {
			copy(row[n:], row[:n])
		}
	default:
		for ; len(row) >= 4; row = row[4:] {
			blend(row, colour, uint32(colour.A))
		}
	}
}
