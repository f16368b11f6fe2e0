// Package trace makes a map from a picture of one. [Scan.Fit] finds the grid from
// two hex centres, and a [Tracing] proposes a terrain for every hex from the few
// that the GM names.
package trace

import (
	"image"

	"github.com/disintegration/imaging"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/hexmap/picture"
)

// MaxSide is the most pixels across or down that are looked at. A larger picture
// is shrunk to it.
const MaxSide = 4096

// A Scan is a picture that is ready to be traced. Positions are in its pixels.
type Scan struct {
	source image.Image
	pixels *image.RGBA
	sums   []uint32 // of the brightness above and to the left of each pixel's corner
}

// NewScan prepares a picture. What is transparent counts as white paper.
func NewScan(source image.Image) *Scan {
	small := picture.OnWhite(picture.Fit(source, MaxSide, imaging.Box))
	w, h := small.Rect.Dx(), small.Rect.Dy()
	s := &Scan{source, small, make([]uint32, (w+1)*(h+1))}
	for y := range h {
		giveway.Turn()
		var row uint32
		for x := range w {
			c := small.Pix[y*small.Stride+4*x:]
			row += (uint32(c[0]) + 2*uint32(c[1]) + uint32(c[2])) / 4
			s.sums[(y+1)*(w+1)+x+1] = s.sums[y*(w+1)+x+1] + row
		}
	}
	return s
}

// Image returns the picture at the size that is traced. It must not be changed.
func (s *Scan) Image() *image.RGBA { return s.pixels }

func (s *Scan) size() image.Point { return s.pixels.Rect.Size() }

// holds reports whether a point is in the picture, and so far from its edge.
func (s *Scan) holds(p complex128, margin float64) bool {
	size := s.size()
	return real(p) >= margin && imag(p) >= margin && real(p) < float64(size.X)-margin && imag(p) < float64(size.Y)-margin
}

// brightness returns the mean of a square of pixels around p.
func (s *Scan) brightness(p complex128, side int) float64 {
	half, stride := float64(side-1)/2, s.size().X+1
	top := int(imag(p)-half)*stride + int(real(p)-half)
	bottom := top + side*stride
	return float64(s.sums[bottom+side]-s.sums[bottom]-s.sums[top+side]+s.sums[top]) / float64(side*side)
}

func asComplex(p hexmap.Point) complex128 { return complex(p.X, p.Y) }

func asPoint(c complex128) hexmap.Point { return hexmap.Point{X: real(c), Y: imag(c)} }
