package contour

import (
	"image"
	"image/color"
	"math"
	"testing"
)

func area(loop []Point) (sum float64) {
	for i, a := range loop {
		b := loop[(i+1)%len(loop)]
		sum += (a.X*b.Y - a.Y*b.X) / 2
	}
	return sum
}

func TestARingHasItsAreaAndItsHole(t *testing.T) {
	const outer, inner = 50.0, 30.0
	ink := image.NewAlpha(image.Rect(-50, -50, 50, 50)) // it touches the edges
	for y := -50; y < 50; y++ {
		for x := -50; x < 50; x++ {
			r := math.Hypot(float64(x)+0.5, float64(y)+0.5)
			depth := min(outer-r, r-inner)
			ink.SetAlpha(x, y, color.Alpha{A: uint8(255 * min(max(depth+0.5, 0), 1))})
		}
	}
	loops := Of(ink)
	if len(loops) != 2 {
		t.Fatalf("got %d loops", len(loops))
	}
	got, want := math.Abs(area(loops[0])+area(loops[1])), math.Pi*(outer*outer-inner*inner)
	if math.Abs(got/want-1) > 0.01 || len(loops[0]) > 100 {
		t.Errorf("the area is %g, want %g, with %d points outside", got, want, len(loops[0]))
	}
}
