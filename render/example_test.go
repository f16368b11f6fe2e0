package render_test

import (
	"fmt"
	"log"

	"hexcrawl/hexmap"
	"hexcrawl/render"
)

// A painter turns a map into a scene of shapes, and Image turns that into pixels.
// Package sheet writes the same scene as PNG, SVG or PDF.
func Example() {
	m, err := hexmap.New(hexmap.Frame{Columns: 9, Rows: 9}, hexmap.Grassland)
	if err != nil {
		log.Fatal(err)
	}
	var painter render.Painter
	picture := render.Image(painter.Map(m, render.Whole(m.Frame, render.BaseRadius), render.Style{Hide: render.Glyphs}))

	middle := picture.RGBAAt(picture.Rect.Dx()/2, picture.Rect.Dy()/2)
	fmt.Println("the grass is green:", middle.G > middle.R && middle.G > middle.B)
	// Output: the grass is green: true
}
