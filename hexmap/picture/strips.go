package picture

import (
	"image"
	"image/draw"

	"github.com/disintegration/imaging"

	"hexcrawl/hexmap/giveway"
)

// strip is how many rows or columns are worked on at once. A photograph in one call
// would freeze a browser's tab for seconds.
const strip = 64

// RGBA returns a copy of a picture, with its corner at 0,0.
func RGBA(src image.Image) *image.RGBA {
	dst := image.NewRGBA(image.Rectangle{Max: src.Bounds().Size()})
	paint(dst, src, draw.Src)
	return dst
}

// OnWhite is RGBA with white paper behind what is transparent.
func OnWhite(src image.Image) *image.RGBA {
	dst := image.NewRGBA(image.Rectangle{Max: src.Bounds().Size()})
	paint(dst, image.White, draw.Src)
	paint(dst, src, draw.Over)
	return dst
}

func paint(dst *image.RGBA, src image.Image, op draw.Op) {
	for y := 0; y < dst.Rect.Dy(); y += strip {
		giveway.Turn()
		draw.Draw(dst, image.Rect(0, y, dst.Rect.Dx(), y+strip), src, src.Bounds().Min.Add(image.Pt(0, y)), op)
	}
}

// Fit shrinks a picture, if it must, to at most side pixels across and down.
func Fit(src image.Image, side int, filter imaging.ResampleFilter) image.Image {
	size := src.Bounds().Size()
	longer := max(size.X, size.Y)
	if longer <= side {
		return src
	}
	return resized(src, size.Mul(side).Div(longer), filter)
}

// resized is imaging.Resize, which also narrows the rows and then shortens the columns.
func resized(src image.Image, size image.Point, filter imaging.ResampleFilter) *image.NRGBA {
	from, width, height := src.Bounds(), max(size.X, 1), max(size.Y, 1)
	narrow := image.NewNRGBA(image.Rect(0, 0, width, from.Dy()))
	for y := 0; y < from.Dy(); y += strip {
		giveway.Turn()
		rows := imaging.Crop(src, image.Rect(0, y, from.Dx(), y+strip).Add(from.Min))
		copy(narrow.Pix[y*narrow.Stride:], imaging.Resize(rows, width, rows.Rect.Dy(), filter).Pix)
	}
	dst := image.NewNRGBA(image.Rect(0, 0, width, height))
	for x := 0; x < width; x += strip {
		giveway.Turn()
		columns := narrow.SubImage(image.Rect(x, 0, x+strip, from.Dy()))
		paste(dst, imaging.Resize(columns, columns.Bounds().Dx(), height, filter), image.Pt(x, 0))
	}
	return dst
}

// paste copies a part that imaging has made. Package draw would round its colours.
func paste(dst, part *image.NRGBA, at image.Point) {
	for y := range part.Rect.Dy() {
		copy(dst.Pix[dst.PixOffset(at.X, at.Y+y):], part.Pix[y*part.Stride:][:part.Stride])
	}
}
