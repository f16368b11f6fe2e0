package raster

import (
	"encoding/binary"
	"image"
	"math"
	"math/cmplx"
	"slices"

	"hexcrawl/hexmap/giveway"
	"hexcrawl/render/scene"
)

// blendReach is how far from a point the pixels can lie that are blended for it,
// in pixels of the level that is read: one and a half along each axis.
const blendReach = 1.5 * math.Sqrt2

// A sampler reads a cutout's picture at the level of detail that suits its scale.
type sampler struct {
	level        *image.RGBA
	origin, step complex128 // from the scene to the level, whose pixel centres are whole numbers
	outward      []scene.Point
	inner        float64 // how far from a hex's centre toward a closed side a point may be read
	paper        uint32
}

func newSampler(s scene.Cutout) *sampler {
	levels, scale := s.Picture.Levels(), cmplx.Abs(s.Step)
	n := min(max(int(math.Log2(scale)+0.4), 0), len(levels)-1)
	shrink := math.Ldexp(1, -n)
	r := &sampler{
		level:  levels[n],
		origin: s.Origin*complex(shrink, 0) - complex(0.5, 0.5),
		step:   s.Step * complex(shrink, 0),
		paper:  binary.LittleEndian.Uint32([]byte{s.Paper.R, s.Paper.G, s.Paper.B, 255}),
	}
	for i, corner := range s.Outline {
		middle := corner.Toward(s.Outline[(i+1)%len(s.Outline)], 0.5)
		r.outward = append(r.outward, middle.Unit())
		r.inner = max(middle.Len()-blendReach/(scale*shrink), 0)
	}
	return r
}

// cutout gives each pixel to the piece that holds its centre, as cells does.
func (c *canvas) cutout(s scene.Cutout) {
	box, r, read := scene.Around(s.Outline), c.dst.Rect, newSampler(s)
	first := func(v float64) int { return int(math.Ceil(v - 0.5001)) }
	for _, piece := range s.Pieces {
		for y := max(first(piece.At.Y+box.Min.Y), r.Min.Y); y < min(first(piece.At.Y+box.Max.Y), r.Max.Y); y++ {
			giveway.Step()
			left, right := across(s.Outline, float64(y)+0.5001-piece.At.Y)
			from, to := max(first(piece.At.X+left), r.Min.X), min(first(piece.At.X+right), r.Max.X)
			if from < to {
				row := c.dst.Pix[c.dst.PixOffset(from, y):][:4*(to-from)]
				read.row(row, piece, scene.Pt(float64(from)+0.5, float64(y)+0.5).Sub(piece.At))
			}
		}
	}
}

// row fills a run of pixels, the first of which lies at p from the piece's centre.
func (r *sampler) row(row []uint8, piece scene.Piece, p scene.Point) {
	const one = 1 << 32
	at := r.origin + r.step*complex(piece.Shows.X+p.X, piece.Shows.Y+p.Y)
	x, y := int64(real(at)*one), int64(imag(at)*one)
	dx, dy := int64(real(r.step)*one), int64(imag(r.step)*one)
	last := p.Add(scene.Pt(float64(len(row)/4-1), 0))
	free := r.heldBack(p, piece.Closed) == p && r.heldBack(last, piece.Closed) == last
	for ; len(row) >= 4; row = row[4:] {
		if !free {
			held := r.heldBack(p, piece.Closed).Add(piece.Shows)
			at = r.origin + r.step*complex(held.X, held.Y)
			x, y = int64(real(at)*one), int64(imag(at)*one)
			p.X++
		}
		pixel := r.blended(int(x>>24), int(y>>24))
		if pixel>>24 != 255 {
			pixel = (pixel + uint32(mixed(uint64(r.paper), 0, uint64(pixel>>24+1)))) | 0xff<<24
		}
		binary.LittleEndian.PutUint32(row, pixel)
		x += dx
		y += dy
	}
}

// heldBack moves a point away from the closed sides of its hex, until nothing
// beyond them is blended for it.
func (r *sampler) heldBack(p scene.Point, closed uint8) scene.Point {
	reach := 0.0
	for side := 0; closed != 0; side, closed = side+1, closed>>1 {
		if closed&1 != 0 {
			reach = max(reach, p.X*r.outward[side].X+p.Y*r.outward[side].Y)
		}
	}
	if reach > r.inner {
		return p.Mul(r.inner / reach)
	}
	return p
}

// blended returns the colour at a point given in 256ths of a pixel.
func (r *sampler) blended(x, y int) uint32 {
	col, row := x>>8, y>>8
	var upper, lower uint64 // two pixels each
	if uint(col) < uint(r.level.Rect.Max.X-1) && uint(row) < uint(r.level.Rect.Max.Y-1) {
		at := row*r.level.Stride + 4*col
		upper = binary.LittleEndian.Uint64(r.level.Pix[at:])
		lower = binary.LittleEndian.Uint64(r.level.Pix[at+r.level.Stride:])
	} else {
		upper = r.pixel(col, row) | r.pixel(col+1, row)<<32
		lower = r.pixel(col, row+1) | r.pixel(col+1, row+1)<<32
	}
	return between(upper, lower, x, y)
}

func (r *sampler) pixel(col, row int) uint64 {
	if !image.Pt(col, row).In(r.level.Rect) {
		return 0
	}
	return uint64(binary.LittleEndian.Uint32(r.level.Pix[r.level.PixOffset(col, row):]))
}

// between blends two pairs of pixels, by the 256ths in x and y.
func between(upper, lower uint64, x, y int) uint32 {
	pair := mixed(upper, lower, uint64(y&255))
	return uint32(mixed(pair, pair>>32, uint64(x&255)))
}

// mixed returns the colours so many 256ths of the way from a to b. It works on
// four channels at a time.
func mixed(a, b, share uint64) uint64 {
	const alternate = 0x00ff00ff_00ff00ff
	even := (a&alternate)*(256-share) + (b&alternate)*share
	odd := (a>>8&alternate)*(256-share) + (b>>8&alternate)*share
	return even>>8&alternate | odd&^alternate
}

// CutoutPicture returns a cutout as plain pixels, clear where it has no piece,
// for output that would otherwise have to carry the whole picture. It has about
// as many as the picture does.
func CutoutPicture(s scene.Cutout) scene.Picture {
	const leastRadius, mostRadius, mostPixels = 8, 400, 30_000_000
	centres := make(scene.Line, len(s.Pieces))
	for i, piece := range s.Pieces {
		centres[i] = piece.At
	}
	radius := s.Outline[0].Len()
	box := scene.Around(centres).Grow(radius)
	scale := min(max(cmplx.Abs(s.Step), leastRadius/radius), mostRadius/radius, math.Sqrt(mostPixels/(box.Size().X*box.Size().Y)))
	s.Step /= complex(scale, 0)
	s.Outline = s.Outline.Place(scene.Point{}, scale)
	s.Pieces = slices.Clone(s.Pieces)
	for i, piece := range s.Pieces {
		s.Pieces[i].At, s.Pieces[i].Shows = piece.At.Mul(scale), piece.Shows.Mul(scale)
	}
	bounds := scene.Box{Min: box.Min.Mul(scale), Max: box.Max.Mul(scale)}.Pixels()
	b := scene.BoxOf(bounds)
	return scene.Picture{
		Image: Image(&scene.Scene{Bounds: bounds, Shapes: []scene.Shape{s}}),
		Box:   scene.Box{Min: b.Min.Mul(1 / scale), Max: b.Max.Mul(1 / scale)},
	}
}
