// Package screen shows maps and overlays in an ebiten window. The map is kept in
// tiles that are painted in the background; an overlay is drawn afresh each
// frame. Either way a frame costs what is on screen, whatever the map's size.
package screen

import (
	"image"
	"time"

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

	card         card
	compass, bar perch
	camera       render.Camera // of the last frame
	moved        time.Time     // when that last changed
	waiting      bool          // furniture will move once the camera has rested
}

// NewView returns a view with nothing cached. It needs no closing.
func NewView() *View { return &View{tiles: tiles.New[*ebiten.Image](textures{})} }

// Draw paints the camera's viewport of dst. The overlay may be nil.
func (v *View) Draw(dst *ebiten.Image, m *hexmap.Map, c render.Camera, s render.Style, o *render.Overlay) {
	v.Lay(m, c, s, o).Draw(dst)
}

// A Frame is one picture of a View, in whose room tags can be seated before it is drawn.
type Frame struct {
	*render.Room
	Camera render.Camera

	view      *View
	m         *hexmap.Map
	style     render.Style
	overlay   *render.Overlay
	furniture []func(dst *ebiten.Image)
}

// Lay begins a frame. The overlay may be nil.
func (v *View) Lay(m *hexmap.Map, c render.Camera, s render.Style, o *render.Overlay) *Frame {
	if o == nil {
		o = new(render.Overlay)
	}
	if c != v.camera {
		v.camera, v.moved = c, time.Now()
	}
	v.waiting = false
	return &Frame{Room: v.painter.Lay(m, c.View(), s, o), Camera: c, view: v, m: m, style: s, overlay: o}
}

// Draw paints the camera's viewport of dst.
func (f *Frame) Draw(dst *ebiten.Image) {
	v, c := f.view, f.Camera
	if c.Viewport.Empty() {
		return
	}
	dst = dst.SubImage(c.Viewport).(*ebiten.Image)
	offset := f.offset()
	shown := v.tiles.Frame(f.m, c.View(), f.style)
	if v.tiles.Busy() {
		dst.Fill(scene.Colour("paper"))
	}
	for _, t := range shown {
		stretch(dst, t.Picture, scene.Box{Min: t.Box.Min.Add(offset), Max: t.Box.Max.Add(offset)}, ebiten.BlendCopy)
	}
	overlay, names := f.Finish()
	v.brush.paint(dst, v.painter.Shade(f.m, c.View(), f.style, f.overlay).Shapes, offset)
	v.brush.paint(dst, overlay, offset)
	for _, draw := range f.furniture {
		draw(dst)
	}
	v.brush.paint(dst, names, offset)
}

// LetterOver draws again the names that touch a box of the view, over what has been drawn there since.
func (f *Frame) LetterOver(dst *ebiten.Image, b scene.Box) {
	f.view.brush.paint(dst.SubImage(f.Camera.Viewport).(*ebiten.Image), f.NamesOn(b), f.offset())
}

func (f *Frame) offset() scene.Point {
	offset := f.Camera.Offset()
	return scene.Pt(float64(offset.X), float64(offset.Y))
}

// Busy is its view's.
func (f *Frame) Busy() bool { return f.view.Busy() }

// Busy reports whether the last frame lacked something that a later one will have,
// in which case the window should draw again.
func (v *View) Busy() bool { return v.tiles.Busy() || v.waiting }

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
