package raster

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"hexcrawl/render/scene"
)

func TestShapesCoverTheirArea(t *testing.T) {
	black := color.NRGBA{A: 255}
	line := []scene.Line{{{X: -12, Y: -16}, {X: 12, Y: 16}}} // 40 long
	stroke := func(width, soft float64) scene.Stroke {
		return scene.Stroke{Lines: line, Pens: []scene.Pen{{Width: width, Soft: soft, Colour: black}}}
	}
	square := scene.Box{Max: scene.Pt(10, 10)}.Outline()
	for name, c := range map[string]struct {
		shape scene.Shape
		area  float64
	}{
		"disc":       {scene.Fill{Loops: []scene.Line{scene.Circle(scene.Pt(0.3, 0), 20)}, Colour: black}, math.Pi * 400},
		"stroke":     {stroke(8, 0), 40*8 + math.Pi*16},
		"soft":       {stroke(8, 3), 40*8 + math.Pi*16},
		"hairline":   {stroke(0.5, 0), 40 * 0.5},
		"inked once": {scene.Stroke{Lines: slices.Concat(line, line), Pens: []scene.Pen{{Width: 8, Colour: scene.Alpha(black, 0.5)}}}, 20*8 + math.Pi*8},
		"cells":      {scene.Cells{Outline: square, Cells: []scene.Cell{{At: scene.Pt(0.5, 0.5), Colour: black}, {At: scene.Pt(10.5, 0.5), Colour: black}}}, 200},
		"clipped":    {scene.Clip{Loops: []scene.Line{square.Place(scene.Pt(0, -50), 10)}, Shapes: []scene.Shape{stroke(8, 0)}}, 20*8 + math.Pi*8},
		"stamp":      {scene.Stamp{Glyph: scene.Art("mark.disc"), Size: 40, Fade: 0.5}, math.Pi * 200},
	} {
		area := 0.0
		for p := range slices.Chunk(Image(&scene.Scene{Bounds: image.Rect(-30, -30, 30, 30), Shapes: []scene.Shape{c.shape}}).Pix, 4) {
			area += float64(p[3]) / 255
		}
		if math.Abs(area/c.area-1) > 0.03 {
			t.Errorf("%s covers %.1f pixels, want %.1f", name, area, c.area)
		}
	}
}

func TestScaledRoundsEachChannel(t *testing.T) {
	for v := range uint32(256) {
		for by := range uint32(256) {
			want := (2*v*by + 255) / 510
			got := scaled(v*0x01010101, by)
			if got != want*0x01010101 {
				t.Fatalf("%d × %d/255 gives %08x, want %02x in each channel", v, by, got, want)
			}
		}
	}
}
