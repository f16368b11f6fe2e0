package desk

import (
	"math"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/render"
	"hexcrawl/render/scene"
)

// A Tag says what a card over the map is about, in the points that [Desk.ToScreen] gives.
// See [render.Tag].
type Tag struct {
	Key     string
	At      ui.Point
	Radius  float64
	Toward  ui.Point
	Spread  float64
	Avoid   []ui.Point
	Passing bool
}

// The order in which things over the map take their places.
const (
	handleRank ui.Rank = iota
	tagRank
	passingRank
)

// Tag pins a card near its subject, where it hides no name, token or other card.
func (d *Desk) Tag(card *ui.Node, t Tag) *ui.Node {
	rank := tagRank
	if t.Passing {
		rank = passingRank
	}
	return card.Seat(rank, func(size ui.Point) ui.Rect { return d.seat(t, size) })
}

func (d *Desk) seat(t Tag, size ui.Point) ui.Rect {
	scale := d.UI.Scale()
	tag := render.Tag{
		Key: t.Key, Size: scene.Point(size).Mul(scale), At: d.inView(t.At), Radius: t.Radius * scale,
		Toward: scene.Point(t.Toward), Spread: t.Spread, Passing: t.Passing,
	}
	for _, p := range t.Avoid {
		tag.Avoid = append(tag.Avoid, d.inView(p))
	}
	return d.onScreen(d.Frame.Seat(tag).Min, size)
}

// Handle pins a control with its middle at the first of some points where it hides nothing, and
// its label, whose tag counts from there, beside it. The control's painter should end with [Desk.LetterOver].
func (d *Desk) Handle(control *ui.Node, places []ui.Point, label *ui.Node, t Tag) *ui.Node {
	control.Seat(handleRank, func(size ui.Point) ui.Rect {
		var boxes []scene.Box
		for _, p := range places {
			boxes = append(boxes, d.BoxOf(ui.Rect{X: p.X - size.X/2, Y: p.Y - size.Y/2, W: size.X, H: size.Y}).Grow(-handleSlack*d.UI.Scale()))
		}
		box := d.Frame.Choose(boxes)
		d.Frame.Reserve(box)
		r := d.onScreen(box.Grow(handleSlack*d.UI.Scale()).Min, size)
		t.At = r.Center()
		return r
	})
	label.Seat(tagRank, func(size ui.Point) ui.Rect { return d.seat(t, size) })
	return ui.Group(label, control)
}

// handleSlack is how much of a handle's edge is empty.
const handleSlack = 4

// LetterOver draws again the names that touch a rectangle, over what a painter has put there.
func (d *Desk) LetterOver(p *ui.Painter, r ui.Rect) {
	pixels := p.Device(r).Sub(d.Frame.Camera.Offset())
	d.Frame.LetterOver(p.Target(), scene.BoxOf(pixels))
}

// BoxOf returns a part of the map's area in the pixels of the frame's view.
func (d *Desk) BoxOf(r ui.Rect) scene.Box {
	return scene.Box{Min: d.inView(ui.Point{X: r.X, Y: r.Y}), Max: d.inView(ui.Point{X: r.X + r.W, Y: r.Y + r.H})}
}

func (d *Desk) corner() scene.Point { return scene.BoxOf(d.Frame.Camera.View().Bounds).Min }

func (d *Desk) inView(p ui.Point) scene.Point {
	return scene.Point(p).Mul(d.UI.Scale()).Add(d.corner())
}

func (d *Desk) onScreen(corner scene.Point, size ui.Point) ui.Rect {
	at := corner.Sub(d.corner()).Mul(1 / d.UI.Scale())
	return ui.Rect{X: math.Round(at.X), Y: math.Round(at.Y), W: size.X, H: size.Y}
}
