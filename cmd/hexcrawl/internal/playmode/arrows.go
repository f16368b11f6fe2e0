package playmode

import (
	"math"
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/render"
	"hexcrawl/sim"
	"hexcrawl/sim/game"
)

const (
	arrowSize  = 30 // the square that holds one
	leastReach = 36 // from the token to an arrow, however small the hexes are
	labelSize  = 11.5
)

// arrows lie round the token of a party with nothing to do, each with its label beyond it.
func (m *mode) arrows(o *render.Overlay) *ui.Node {
	if !m.idle() || m.tool != noTool || m.drag.token || m.meeting() {
		return nil
	}
	if !m.forPlayers() && len(m.contacts()) > 0 {
		return nil // they would hide the other band
	}
	shown, stands := m.Map(), m.Game.State().Position
	if m.forPlayers() {
		shown, stands = m.Game.View().Map, m.Game.View().Token.At
	}
	token := m.ToScreen(o.Locate(shown, render.SpotOf(shown, stands)))
	size := m.Camera.Viewport.Size()
	area := ui.Rect{W: float64(size.X) / m.UI.Scale(), H: float64(size.Y) / m.UI.Scale()}
	if !area.Contains(token) {
		return nil
	}
	// A night's marker has a number too, and among the arrows it would pass for a key.
	o.Nights = slices.DeleteFunc(slices.Clone(o.Nights), func(n render.Night) bool {
		at := m.ToScreen(o.Locate(shown, n.At))
		return math.Hypot(at.X-token.X, at.Y-token.Y) < m.arrowReach()+2*arrowSize
	})
	all := ui.Group()
	for side, a := range m.choices().Arrows {
		all.Add(m.arrow(a, token, direction(shown, stands, hexmap.Side(side))))
	}
	return all
}

// direction returns a vector of length one across a side.
func direction(m *hexmap.Map, p sim.Position, side hexmap.Side) ui.Point {
	here := m.Hex(p.At())
	a, b := m.Center(here), m.Center(here.Neighbor(side))
	length := math.Hypot(b.X-a.X, b.Y-a.Y)
	return ui.Point{X: (b.X - a.X) / length, Y: (b.Y - a.Y) / length}
}

func (m *mode) arrow(a game.Arrow, token, toward ui.Point) *ui.Node {
	fill, ink := ui.Accent, ui.Ink
	if a.Legs == nil {
		fill, ink = ui.Mix(ui.Dim, ui.Panel, 0.3), ui.Dim
	}
	step := m.next(func() { m.step(a.Bearing) })
	head := ui.Canvas(arrowSize, func(p *ui.Painter) {
		paintArrow(p, toward, arrowKeys[a.Bearing], fill)
		m.LetterOver(p, p.Bounds().Inset(4))
	}).Width(arrowSize)

	// The GM of a lost party sees true ground under the arrows, which their map's would belie.
	if !m.forPlayers() && m.Game.State().Lost != nil && a.Legs != nil {
		a.Label = a.Bearing.String()
		a.Detail += ", as they believe"
	}
	font := ui.Font{Face: ui.Medium, Size: labelSize}
	if m.presenting {
		font.Size *= 1.5
	}
	small := ui.Font{Size: font.Size - 1.5}
	box := ui.Point{X: max(font.Width(a.Label), small.Width(a.Aside)) + 14, Y: font.Size + 9}
	if a.Aside != "" {
		box.Y += small.Size + 3
	}
	label := ui.Canvas(box.Y, func(p *ui.Painter) {
		p.Fill(p.Bounds(), 5, ui.Fade(ui.Panel, 0.86))
		font.Color, font.Align = ink, ui.Middle
		small.Color, small.Align = ui.Accent, ui.Middle
		p.Text(a.Label, ui.Point{X: p.W / 2, Y: font.Size/2 + 4.5}, font)
		p.Text(a.Aside, ui.Point{X: p.W / 2, Y: p.H - small.Size/2 - 4}, small)
	}).Width(box.X)
	label.Name(arrowKeys[a.Bearing] + ": " + a.Label + " " + a.Aside).Tip(a.Detail).OnClick(step)
	head.Name("Go " + a.Bearing.String()).Tip(a.Detail).OnClick(step)
	tag := desk.Tag{Radius: arrowSize/2 - 2, Toward: beyond(toward), Spread: math.Pi / 5}
	return m.Handle(head, m.arrowPlaces(token, toward), label, tag).Key(a.Bearing.String())
}

func (m *mode) arrowReach() float64 { return min(max(m.Radius(), leastReach), 2*leastReach) }

// arrowPlaces returns where an arrow may stand: by the token, or further out to clear a name.
func (m *mode) arrowPlaces(token, toward ui.Point) (places []ui.Point) {
	reach := m.arrowReach()
	for further := 0.0; further <= arrowSize; further += arrowSize / 5 {
		places = append(places, ui.Point{X: token.X + toward.X*(reach+further), Y: token.Y + toward.Y*(reach+further)})
	}
	return places
}

// beyond returns the side of an arrow on which its label is clear of the other five.
func beyond(toward ui.Point) ui.Point {
	if math.Abs(toward.X) < 0.1 {
		return toward
	}
	return ui.Point{X: math.Copysign(1, toward.X), Y: 0.4 * toward.Y}
}

// paintArrow draws a disc that comes to a point, with its key on it.
func paintArrow(p *ui.Painter, toward ui.Point, key string, fill ui.Color) {
	if p.Hovered {
		fill = ui.Mix(fill, ui.White, 0.35)
	}
	c := p.Bounds().Center()
	c = ui.Point{X: c.X - 3*toward.X, Y: c.Y - 3*toward.Y}
	point := func(on, across float64) ui.Point {
		return ui.Point{X: c.X + on*toward.X - across*toward.Y, Y: c.Y + on*toward.Y + across*toward.X}
	}
	drop := func(radius float64, colour ui.Color) {
		p.Circle(c, radius, colour)
		p.Polygon([]ui.Point{point(0.58*radius, -0.81*radius), point(1.72*radius, 0), point(0.58*radius, 0.81*radius)}, colour)
	}
	drop(10.5, ui.Backdrop)
	drop(9, fill)
	p.Text(key, c, ui.Font{Face: ui.Bold, Size: 12, Color: ui.Backdrop, Align: ui.Middle})
}
