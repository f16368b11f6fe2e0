package screen

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hexcrawl/render"
	"hexcrawl/render/scene"
)

// rest is how long the camera must lie still before furniture steps off a name.
// Dodging each one that passed would make it dance.
const rest = 300 * time.Millisecond

// A perch is which of its places a piece of furniture has.
type perch struct {
	index int
	taken bool
}

// perch returns the first free one of some places, and takes it.
func (f *Frame) perch(p *perch, places []scene.Box) scene.Box {
	best := slices.Index(places, f.Choose(places))
	if !p.taken || p.index >= len(places) || time.Since(f.view.moved) >= rest {
		*p = perch{best, true}
	}
	f.view.waiting = f.view.waiting || p.index != best
	f.Stand(places[p.index])
	return places[p.index]
}

// slide returns a box and its copies at each step from there, as far as they lie inside an edge.
func slide(b scene.Box, step scene.Point, edge scene.Box) []scene.Box {
	places := []scene.Box{b}
	for {
		b = scene.Box{Min: b.Min.Add(step), Max: b.Max.Add(step)}
		if !b.Pixels().In(edge.Pixels()) {
			return places
		}
		places = append(places, b)
	}
}

// AddCompass puts a compass rose at the top right, or lower down if it would hide something there.
func (f *Frame) AddCompass() {
	view := f.Camera.View()
	edge, px := scene.BoxOf(view.Bounds), view.Density
	size := min(max(min(edge.Size().X, edge.Size().Y)/10, 40*px), 96*px)
	// It sits low enough to leave the corner itself to a button.
	corner := scene.Pt(edge.Max.X-size-14*px, edge.Min.Y+56*px)
	home := scene.Box{Min: corner, Max: corner.Add(scene.Pt(size, 1.2*size))}
	box := f.perch(&f.view.compass, slide(home, scene.Pt(0, 16*px), edge))
	rose := render.Compass(box.Min.Add(scene.Pt(0.5, 0.7).Mul(size)), size, render.Style{})
	f.furniture = append(f.furniture, func(dst *ebiten.Image) { f.view.brush.paint(dst, rose, f.offset()) })
}

// AddScaleBar puts a scale bar at the foot: in the middle under a title, or with none
// out of the way at the left. It too moves along its edge rather than hide something.
func (f *Frame) AddScaleBar(title string) {
	view := f.Camera.View()
	picture := f.view.card.picture(render.ScaleBar{
		Title: title, HexSize: f.m.HexSize(), Units: f.m.Units(), Radius: view.Radius, Density: view.Density,
	})
	size, margin := picture.Bounds().Size(), int(12*view.Density)
	left := margin
	if title != "" {
		left = (view.Bounds.Dx() - size.X) / 2
	}
	corner := image.Pt(view.Bounds.Min.X+left, view.Bounds.Max.Y-size.Y-margin)
	home := scene.BoxOf(image.Rectangle{corner, corner.Add(size)})
	edge := scene.BoxOf(view.Bounds.Inset(margin))
	step := scene.Pt(float64(max(2*margin, 1)), 0)
	places := append(slide(home, step, edge), slide(home, step.Mul(-1), edge)[1:]...)
	slices.SortStableFunc(places, func(a, b scene.Box) int { return int(a.Min.Sub(home.Min).Len() - b.Min.Sub(home.Min).Len()) })
	at := f.perch(&f.view.bar, places).Min.Add(f.offset())
	f.furniture = append(f.furniture, func(dst *ebiten.Image) {
		var op ebiten.DrawImageOptions
		op.GeoM.Translate(at.X, at.Y)
		dst.DrawImage(picture, &op)
	})
}

// A card is the picture of the last scale bar drawn.
type card struct {
	bar   render.ScaleBar
	fonts int // the count of scene.FontChanges
	image *ebiten.Image
}

func (c *card) picture(bar render.ScaleBar) *ebiten.Image {
	if c.image != nil && c.bar == bar && c.fonts == scene.FontChanges() {
		return c.image
	}
	if c.image != nil {
		c.image.Deallocate()
	}
	c.fonts = scene.FontChanges()
	c.bar = bar
	c.image = textures{}.Put(render.Image(bar.Scene(image.Point{}, render.Style{})))
	return c.image
}
