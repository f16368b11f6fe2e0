package render

import (
	"cmp"
	"image"
	"math"

	"hexcrawl/hexmap"
	"hexcrawl/render/scene"
)

// BaseRadius is the distance from a hex's centre to its corner at a zoom of 1,
// in logical pixels.
const BaseRadius = 27

// The limits of a camera's zoom. The least fits the largest map in a small window.
const (
	MinZoom = 0.004
	MaxZoom = 6
)

// A Camera says which part of a map a window shows. Its pixels are device
// pixels.
type Camera struct {
	Viewport image.Rectangle // where in the window the map is drawn
	Density  float64         // device pixels to a logical pixel; 0 means 1
	Center   hexmap.Point    // what lies in the middle of the viewport
	Zoom     float64         // 0 means 1
}

// Radius returns the distance from a hex's centre to its corner, in pixels.
func (c Camera) Radius() float64 { return BaseRadius * cmp.Or(c.Zoom, 1) * cmp.Or(c.Density, 1) }

// View returns what the camera sees. It moves by whole pixels, which keeps
// cached pictures sharp.
func (c Camera) View() View {
	size := c.Viewport.Size()
	corner := scene.Point(c.Center).Mul(c.Radius()).Round().Sub(size.Div(2))
	return View{Bounds: image.Rectangle{corner, corner.Add(size)}, Radius: c.Radius(), Density: cmp.Or(c.Density, 1)}
}

// Offset returns what to add to a pixel of the View to find it in the window.
func (c Camera) Offset() image.Point { return c.Viewport.Min.Sub(c.View().Bounds.Min) }

// ToScreen returns the window's pixel that shows p.
func (c Camera) ToScreen(p hexmap.Point) image.Point {
	return scene.Point(p).Mul(c.Radius()).Round().Add(c.Offset())
}

// ToMap returns the point that a pixel of the window shows.
func (c Camera) ToMap(pixel image.Point) hexmap.Point {
	p := pixel.Sub(c.Offset())
	return hexmap.Point{X: float64(p.X) / c.Radius(), Y: float64(p.Y) / c.Radius()}
}

// HexAt returns the hex under a pixel of the window. It may be off the map.
func (c Camera) HexAt(l hexmap.Layout, pixel image.Point) hexmap.Hex { return l.HexAt(c.ToMap(pixel)) }

// EdgeAt returns the side nearest to a pixel of the window.
func (c Camera) EdgeAt(l hexmap.Layout, pixel image.Point) hexmap.Edge {
	p, h := scene.Point(c.ToMap(pixel)), c.HexAt(l, pixel)
	nearest, least := hexmap.Side(0), math.Inf(1)
	for s := range hexmap.Sides {
		d := scene.Point(l.Center(h.Neighbor(s))).Sub(p).Len()
		if d < least {
			nearest, least = s, d
		}
	}
	return h.Edge(nearest)
}

// Pan drags the map by some pixels.
func (c *Camera) Pan(dx, dy float64) {
	c.Center.X -= dx / c.Radius()
	c.Center.Y -= dy / c.Radius()
}

// ZoomAt multiplies the zoom, within its limits, and keeps still what lies under
// a pixel of the window.
func (c *Camera) ZoomAt(pixel image.Point, factor float64) {
	d := pixel.Sub(c.Viewport.Min).Sub(c.Viewport.Size().Div(2))
	c.Pan(-float64(d.X), -float64(d.Y))
	c.Zoom = min(max(cmp.Or(c.Zoom, 1)*factor, MinZoom), MaxZoom)
	c.Pan(float64(d.X), float64(d.Y))
}

// Fit shows the whole of a map.
func (c *Camera) Fit(f hexmap.Frame) { c.fit(Extent(f).Grow(0.3), 2) }

// FitHexes shows all of some hexes with a little ground around them, no closer
// than a zoom of 1.5.
func (c *Camera) FitHexes(l hexmap.Layout, hexes []hexmap.Hex) {
	if len(hexes) == 0 {
		return
	}
	centres := make(scene.Line, len(hexes))
	for i, h := range hexes {
		centres[i] = scene.Point(l.Center(h))
	}
	c.fit(scene.Around(centres).Grow(4), 1.5)
}

func (c *Camera) fit(b scene.Box, closest float64) {
	radius := min(float64(c.Viewport.Dx())/b.Size().X, float64(c.Viewport.Dy())/b.Size().Y)
	c.Center = hexmap.Point(b.Center())
	c.Zoom = min(max(radius/BaseRadius/cmp.Or(c.Density, 1), MinZoom), closest)
}

// Show pans no more than it takes to bring p into the middle three fifths of
// the viewport, so that it can follow a moving token.
func (c *Camera) Show(p hexmap.Point) {
	reach := scene.BoxOf(c.Viewport).Size().Mul(0.3 / c.Radius())
	c.keepIn(scene.Box{Min: scene.Point(p).Sub(reach), Max: scene.Point(p).Add(reach)})
}

// Clamp keeps the middle of the viewport over the map, so that it cannot be lost.
func (c *Camera) Clamp(f hexmap.Frame) { c.keepIn(Extent(f)) }

func (c *Camera) keepIn(b scene.Box) {
	c.Center = hexmap.Point{X: min(max(c.Center.X, b.Min.X), b.Max.X), Y: min(max(c.Center.Y, b.Min.Y), b.Max.Y)}
}

// Overview returns a camera that fits a whole map in a box however small, as a
// minimap needs.
func Overview(f hexmap.Frame, box image.Rectangle, density float64) Camera {
	e := Extent(f)
	radius := min(float64(box.Dx())/e.Size().X, float64(box.Dy())/e.Size().Y)
	return Camera{box, density, hexmap.Point(e.Center()), radius / BaseRadius / cmp.Or(density, 1)}
}
