//go:build window

package screen

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/generate"
	"hexcrawl/render"
)

// A runner runs the tests inside a game, the only place where pixels can be read.
type runner struct {
	m    *testing.M
	code int
}

func (r *runner) Update() error              { r.code = r.m.Run(); return ebiten.Termination }
func (r *runner) Draw(*ebiten.Image)         {}
func (r *runner) Layout(int, int) (int, int) { return 64, 64 }

func TestMain(m *testing.M) {
	r := &runner{m: m}
	err := ebiten.RunGame(r)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(r.code)
}

func region(t testing.TB, columns, rows int) *hexmap.Map {
	t.Helper()
	r, err := generate.New(generate.Options{Columns: columns, Rows: rows, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return r.Map
}

// journey returns an overlay around the middle of a camera's view.
func journey(m *hexmap.Map, c render.Camera) *render.Overlay {
	h := m.HexAt(c.Center)
	way := m.Join([]hexmap.Hex{h.Add(hexmap.Hex{Q: -4}), h, h.Add(hexmap.Hex{Q: 3, R: -3})})
	return &render.Overlay{
		Seen:       func(o hexmap.Hex) bool { return o.Distance(h) < 4 },
		Lines:      []render.Line{{Hexes: way[:5]}, {Hexes: way[4:], Mode: render.Ship}},
		Nights:     []render.Night{{At: render.Spot{From: way[1], To: way[2], Part: 0.5}, Day: 12}},
		Tokens:     []render.Token{{At: render.At(h), Caption: "Here"}},
		Highlights: []render.Highlight{{Hexes: way[:2], Fill: color.NRGBA{255, 0, 0, 80}}},
	}
}

func settle(v *View, dst *ebiten.Image, m *hexmap.Map, c render.Camera, o *render.Overlay) {
	for v.Draw(dst, m, c, render.Style{}, o); v.Busy(); v.Draw(dst, m, c, render.Style{}, o) {
		time.Sleep(5 * time.Millisecond)
	}
}

func TestScreenShowsWhatFilesDo(t *testing.T) {
	m := region(t, 20, 15)
	c := render.Camera{Viewport: image.Rect(30, 20, 630, 420), Density: 1.5, Center: hexmap.Point{X: 15, Y: 13}}
	o, dst := journey(m, c), ebiten.NewImage(700, 500)
	settle(NewView(), dst, m, c, o)
	got := image.NewRGBA(dst.Bounds())
	dst.ReadPixels(got.Pix)

	var p render.Painter
	s := p.Map(m, c.View(), render.Style{})
	s.Add(p.Overlay(m, c.View(), render.Style{}, o).Shapes...)
	want, wrong := render.Image(s), 0
	for y := range got.Rect.Dy() {
		for x := range got.Rect.Dx() {
			// Outside the viewport both are transparent.
			d := int(got.RGBAAt(x, y).G) - int(want.RGBAAt(x-c.Offset().X, y-c.Offset().Y).G)
			if d > 40 || d < -40 {
				wrong++
			}
		}
	}
	if wrong > 600*400/500 {
		t.Errorf("%d pixels differ", wrong)
	}
}

// BenchmarkDraw times whole frames of a pan, graphics card included.
func BenchmarkDraw(b *testing.B) {
	maps, dst := []*hexmap.Map{region(b, 40, 30), region(b, 1000, 1000)}, ebiten.NewImage(1440, 900)
	for _, zoom := range []string{"100%", "whole"} {
		for _, m := range maps {
			c := render.Camera{Viewport: dst.Bounds()}
			c.Fit(m.Frame)
			if zoom == "100%" {
				c.Zoom = 1
			}
			b.Run(fmt.Sprintf("%s/%dx%d", zoom, m.Columns, m.Rows), func(b *testing.B) {
				v, o := NewView(), journey(m, c)
				settle(v, dst, m, c, o)
				for i := 0; b.Loop(); i++ {
					c.Pan(float64(i%2*2-1), 0)
					v.Draw(dst, m, c, render.Style{}, o)
					dst.At(0, 0) // waits for the card
				}
			})
		}
	}
}
