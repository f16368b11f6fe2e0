package render

import (
	"image"

	"hexcrawl/render/internal/raster"
	"hexcrawl/render/scene"
)

// Pixels paints some shapes on a transparent picture with the given bounds.
func Pixels(bounds image.Rectangle, shapes ...scene.Shape) *image.RGBA {
	return raster.Image(&scene.Scene{Bounds: bounds, Shapes: shapes})
}
