package giveway

import (
	"image"
	"image/color"
)

// Image returns a large picture with a [Turn] in each row that is read, for the encoder of
// PNGs. A [Writer] is not enough there: millions of pixels of one colour make no write.
func Image(src image.Image) image.Image {
	const small = 1 << 19 // pixels, which are not worth the encoder's slower way
	pixels, plain := src.(*image.RGBA)
	if !oneThread || !plain || pixels.Rect.Dx()*pixels.Rect.Dy() <= small {
		return src
	}
	return rows{pixels}
}

type rows struct{ *image.RGBA }

func (r rows) At(x, y int) color.Color {
	if x == r.Rect.Min.X {
		Turn()
	}
	return r.RGBAAt(x, y)
}
