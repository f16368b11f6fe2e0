// Package screen shows maps and overlays in an ebiten window. The map is kept in
// tiles that are painted in the background; an overlay is drawn afresh each
// frame. Either way a frame costs what is on screen, whatever the map's size.
package screen

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hexcrawl/hexmap"
	"hexcrawl/render"
	"hexcrawl/render/internal/tiles"
	"hexcrawl/render/scene"
)

// A View draws a map through a camera. Give the GM's map and the players' a
// View each: while a new picture is being painted, the last one stands in for it.
type View struct {
	tiles   *tiles.Cache[*ebiten.Image]
	painter render.Painter
	brush   brush
	card    card
}

// NewView returns a view with nothing cached. It needs no closing.
func NewView() *View { return &View{tiles: tiles.New[*ebiten.Image](textures{})} }

// Draw paints the camera's viewport of dst. The overlay may be nil.
func (v *View) Draw(dst *ebiten.Image, m *hexmap.Map, c render.Camera, s render.Style, o *render.Overlay) {
	if c.Viewport.Empty() {
		return
	}
	dst = dst.SubImage(c.Viewport).(*ebiten.Image)
	offset := scene.Pt(float64(c.Offset().X), float64(c.Offset().Y))
	shown := v.tiles.Frame(m, c.View(), s)
	if v.tiles.Busy() {
		dst.Fill(scene.Colour("paper"))
	}
	for _, t := range shown {
		stretch(dst, t.Picture, scene.Box{Min: t.Box.Min.Add(offset), Max: t.Box.Max.Add(offset)}, ebiten.BlendCopy)
	}
	if o != nil {
		v.brush.paint(dst, v.painter.Overlay(m, c.View(), s, o).Shapes, offset)
	}
}

// Busy reports whether part of the last frame is still being painted, in which
// case the window should draw again.
func (v *View) Busy() bool { return v.tiles.Busy() }

// DrawCompass puts a compass rose in the top right corner of the viewport.
func (v *View) DrawCompass(dst *ebiten.Image, c render.Camera) {
	px := c.View().Density
	size := min(max(float64(min(c.Viewport.Dx(), c.Viewport.Dy())/10), 40*px), 96*px)
	// It sits low enough to leave the corner itself to a button.
	at := scene.Pt(float64(c.Viewport.Max.X)-size/2-14*px, float64(c.Viewport.Min.Y)+0.7*size+56*px)
	v.brush.paint(dst.SubImage(c.Viewport).(*ebiten.Image), render.Compass(at, size, render.Style{}), scene.Point{})
}

// DrawScaleBar puts a scale bar at the foot of the viewport: in the middle under
// a title, or with none out of the way at the left.
func (v *View) DrawScaleBar(dst *ebiten.Image, m *hexmap.Map, c render.Camera, title string) {
	view := c.View()
	picture := v.card.picture(render.ScaleBar{
		Title: title, HexSize: m.HexSize(), Units: m.Units(), Radius: view.Radius, Density: view.Density,
	})
	size := picture.Bounds().Size()
	margin := int(12 * view.Density)
	left := margin
	if title != "" {
		left = (c.Viewport.Dx() - size.X) / 2
	}
	var op ebiten.DrawImageOptions
	op.GeoM.Translate(float64(c.Viewport.Min.X+left), float64(c.Viewport.Max.Y-size.Y-margin))
	dst.SubImage(c.Viewport).(*ebiten.Image).DrawImage(picture, &op)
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
	c.bar, c.image = bar, textures{}.Put(render.Image(bar.Scene(image.Point{}, render.Style{})))
	return c.image
}

func stretch(dst, picture *ebiten.Image, box scene.Box, blend ebiten.Blend) {
	op := ebiten.DrawImageOptions{Blend: blend}
	size := scene.BoxOf(picture.Bounds()).Size()
	if box.Size() != size {
		op.GeoM.Scale(box.Size().X/size.X, box.Size().Y/size.Y)
		op.Filter, op.Blend = ebiten.FilterLinear, ebiten.BlendSourceOver
	}
	op.GeoM.Translate(box.Min.X, box.Min.Y)
	dst.DrawImage(picture, &op)
}

// textures moves pictures to the graphics card.
type textures struct{}

func (textures) Put(picture *image.RGBA) *ebiten.Image { return ebiten.NewImageFromImage(picture) }

func (textures) Drop(texture *ebiten.Image) { texture.Deallocate() }
