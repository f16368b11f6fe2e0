//go:build window

package windowtest_test

import (
	"fmt"
	"image/png"
	"math"
	"regexp"
	"strings"
	"testing"

	"hexcrawl/cmd/hexcrawl/internal/windowtest"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/generate"
	"hexcrawl/render"
	"hexcrawl/render/sheet"
)

const tracedRadius = 30 // of a hex, in pixels

// pictureToTrace returns a generated map, and its PNG.
func pictureToTrace(t *testing.T) (*hexmap.Map, string) {
	region, err := generate.New(generate.Options{Columns: 16, Rows: 12, Seed: 42})
	if err != nil {
		t.Fatal(err)
	}
	var file strings.Builder
	err = sheet.Write(t.Context(), &file, region.Map, sheet.Options{HexPixels: tracedRadius * math.Sqrt(3)})
	if err != nil {
		t.Fatal(err)
	}
	return region.Map, file.String()
}

// fitGrid clicks near the centres of two hexes of that picture, and goes on to the next step.
func fitGrid(w *windowtest.Driver, truth *hexmap.Map, file string) {
	const margin = 0.8
	size, _ := png.DecodeConfig(strings.NewReader(file))
	w.Await("Click the centre of a hex")
	box, corner := w.Find("Picture to trace").Box, render.Extent(truth.Frame).Grow(margin).Min
	zoom := min(float64(box.Dx())/float64(size.Width), float64(box.Dy())/float64(size.Height))
	for _, c := range []hexmap.Coord{{Col: 3, Row: 4}, {Col: 14, Row: 10}} {
		at := truth.Center(truth.Hex(c))
		x := float64(box.Min.X+box.Max.X)/2 + zoom*((at.X-corner.X)*tracedRadius-float64(size.Width)/2)
		y := float64(box.Min.Y+box.Max.Y)/2 + zoom*((at.Y-corner.Y)*tracedRadius-float64(size.Height)/2)
		w.Click(fmt.Sprintf("@%.0f,%.0f", x+2, y-1))
	}
	w.Await("16 × 12 hexes")
	w.Click("Next")
}

func TestTracingOurOwnPicture(t *testing.T) {
	const names = 3
	truth, file := pictureToTrace(t)
	w := windowtest.Start(t)
	w.Write("vale.png", file)
	w.Drop(w.Path("vale.png"))
	fitGrid(w.Driver, truth, file)
	var named []hexmap.Hex
	for n := range names {
		w.Await(fmt.Sprint("Named: ", n))
		asked, _ := truth.Find(regexp.MustCompile(`ringed hex, (\S+)\?`).FindStringSubmatch(w.Texts())[1])
		w.Click(truth.Legend().Title(truth.Terrain(asked)))
		named = append(named, asked)
	}
	w.Key("Escape")
	w.Click("Keep working")
	w.Click("Next")
	w.Choose("The picture", "Keep it as the map's art")
	w.Click("Make the map")
	w.Await("Unsaved changes")
	w.SaveAs("vale.toml")

	m := load(t, w.Path("vale.toml")).Map
	if m.Frame != truth.Frame || m.Art().Backdrop.Picture == nil {
		t.Fatalf("the frame is %+v, and the art %+v", m.Frame, m.Art())
	}
	for _, h := range named {
		if m.Terrain(h) != truth.Terrain(h) {
			t.Errorf("%v is %v, want %v", m.Coord(h), m.Terrain(h), truth.Terrain(h))
		}
	}
}
