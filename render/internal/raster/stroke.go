package raster

import (
	"image"
	"math"
	"slices"

	"hexcrawl/render/scene"
)

// A field holds each pixel's squared distance to the nearest line. One field
// serves every pen of a stroke, which makes casings and halos nearly free, and
// gives true round joins. Between strokes every distance is far.
type field struct {
	rect     image.Rectangle
	distance []float32
	spans    []span // by row, the pixels that may be near
}

type span struct{ from, to int }

const far = math.MaxFloat32

func (f *field) reset(r image.Rectangle) {
	f.rect = r
	n := r.Dx() * r.Dy()
	if n > len(f.distance) {
		f.distance = slices.Repeat([]float32{far}, n)
	}
	f.spans = f.spans[:0]
	for range r.Dy() {
		f.spans = append(f.spans, span{r.Dx(), 0})
	}
}

// add measures the pixels within reach of the segment from a to b.
func (f *field) add(a, b scene.Point, reach float64) {
	corner := scene.Pt(float64(f.rect.Min.X)+0.5, float64(f.rect.Min.Y)+0.5)
	a, b = a.Sub(corner), b.Sub(corner)
	if a.Y > b.Y {
		a, b = b, a
	}
	width, d := f.rect.Dx(), b.Sub(a)
	if a.X < -reach && b.X < -reach || a.X > float64(width)+reach && b.X > float64(width)+reach {
		return
	}
	dx, dy := float32(d.X), float32(d.Y)
	inverse := 1 / (dx*dx + dy*dy + 1e-12)
	// In each row, only pixels in the segment's box and in the band along it matter.
	first, last := max(int(math.Ceil(min(a.X, b.X)-reach)), 0), min(int(math.Floor(max(a.X, b.X)+reach))+1, width)
	slope, spread := 0.0, 1e6
	if d.Y > 0.01 {
		slope, spread = d.X/d.Y, reach*d.Len()/d.Y
	}
	for y, bottom := max(int(math.Ceil(a.Y-reach)), 0), min(int(math.Floor(b.Y+reach)), f.rect.Dy()-1); y <= bottom; y++ {
		middle := a.X + (float64(y)-a.Y)*slope
		from, to := max(int(middle-spread+1), first), min(int(middle+spread+1), last)
		if middle < spread {
			from = first
		}
		if from >= to {
			continue
		}
		f.spans[y] = span{min(f.spans[y].from, from), max(f.spans[y].to, to)}
		px, py := float32(float64(from)-a.X), float32(float64(y)-a.Y)
		row := f.distance[y*width+from : y*width+to]
		for x := range row {
			t := unit((px*dx + py*dy) * inverse)
			ex, ey := px-t*dx, py-t*dy
			squared := ex*ex + ey*ey
			if squared < row[x] {
				row[x] = squared
			}
			px++
		}
	}
}

// unit clamps v to 0..1, more cheaply than min and max, which look for NaN.
func unit(v float32) float32 {
	if v < 0 {
		return 0
	}
	if v > 1 {
		return 1
	}
	return v
}

// A nib is a pen made ready to turn distances into opacity.
type nib struct {
	scene.Pen
	reach, slope, alpha float32
}

func newNib(p scene.Pen) nib {
	// A line thinner than a pixel is drawn a pixel wide, and fainter.
	fade := max(p.Soft, 1)
	return nib{p, float32(max(p.Width, 1)+fade) / 2, float32(1 / fade), float32(float64(p.Colour.A) * min(p.Width, 1))}
}

func (c *canvas) stroke(s scene.Stroke) {
	nibs, reach := make([]nib, len(s.Pens)), 0.0
	for i, p := range s.Pens {
		nibs[i] = newNib(p)
		reach = max(reach, float64(nibs[i].reach))
	}
	f := &c.field
	f.reset(c.dst.Rect)
	for _, line := range s.Lines {
		for i := 1; i < len(line); i++ {
			f.add(line[i-1], line[i], reach)
		}
	}
	for y, near := range f.spans {
		distances := f.distance[y*f.rect.Dx():][:near.to]
		for x := near.from; x < len(distances); x++ {
			if math.Float32bits(distances[x]) != math.Float32bits(far) {
				c.ink(x, y, distances[x], nibs)
				distances[x] = far
			}
		}
	}
}

// ink puts each nib on a pixel that is at a squared distance from the line.
func (c *canvas) ink(x, y int, squared float32, nibs []nib) {
	distance, shown := float32(math.Sqrt(float64(squared))), float32(1)
	if c.clip != nil {
		shown = float32(c.clip.Pix[y*c.clip.Stride+x]) / 255
		if shown == 0 {
			return
		}
	}
	pixel := c.dst.Pix[y*c.dst.Stride+4*x:]
	for i := range nibs {
		n := &nibs[i]
		alpha := uint32(unit((n.reach-distance)*n.slope)*n.alpha*shown + 0.5)
		if alpha == 255 {
			*(*[4]uint8)(pixel) = [4]uint8{n.Colour.R, n.Colour.G, n.Colour.B, 255}
		} else if alpha > 0 {
			blend(pixel, n.Colour, alpha)
		}
	}
}
