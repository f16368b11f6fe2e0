package desk

import (
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
)

// ToScreen returns where a point of the map shows, in logical pixels from the
// top left of the map's area, as [View.Paint] and ui's Near count them.
func (d *Desk) ToScreen(p hexmap.Point) ui.Point {
	at := d.Camera.ToScreen(p).Sub(d.Camera.Viewport.Min)
	return ui.Point{X: float64(at.X) / d.UI.Scale(), Y: float64(at.Y) / d.UI.Scale()}
}

// At returns where the middle of a hex shows.
func (d *Desk) At(h hexmap.Hex) ui.Point { return d.ToScreen(d.Map().Center(h)) }

// Radius returns the distance from a hex's centre to its corner in logical pixels.
func (d *Desk) Radius() float64 { return d.Camera.Radius() / d.UI.Scale() }

// CenterOn brings a hex to the middle of the view.
func (d *Desk) CenterOn(h hexmap.Hex) {
	d.Camera.Center = d.Map().Center(h)
	d.UI.Redraw()
}

// Card returns a card that floats beside the hex under the pointer, for [View.Cards].
func (d *Desk) Card(h hexmap.Hex, children ...*ui.Node) *ui.Node {
	return d.Tag(ui.Float(children...), Tag{Key: "hover", At: d.At(h), Radius: d.Radius(), Passing: true})
}
