package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// stretch draws a square picture over r. The corners keep their size, and the
// middle row and column of pixels fill the rest.
func (p *Painter) stretch(picture *ebiten.Image, r image.Rectangle, c Color) {
	edge := picture.Bounds().Dx() / 2
	from := [4]int{0, edge, edge + 1, 2*edge + 1}
	cuts := func(low, high int) [4]int {
		end := min(edge, (high-low)/2)
		return [4]int{low, low + end, high - end, high}
	}
	xs, ys := cuts(r.Min.X, r.Max.X), cuts(r.Min.Y, r.Max.Y)
	for i := range 9 {
		x, y := i%3, i/3
		part := image.Rect(from[x], from[y], from[x+1], from[y+1])
		to := image.Rect(xs[x], ys[y], xs[x+1], ys[y+1])
		if to.Empty() {
			continue
		}
		op := &ebiten.DrawImageOptions{}
		op.GeoM.Scale(float64(to.Dx())/float64(part.Dx()), float64(to.Dy())/float64(part.Dy()))
		op.GeoM.Translate(float64(to.Min.X), float64(to.Min.Y))
		p.tint(op, c)
		p.dst.DrawImage(picture.SubImage(part).(*ebiten.Image), op)
	}
}
