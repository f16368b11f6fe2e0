package editmode

import (
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/render"
)

// A preview is what is drawn over the map in one frame.
type preview struct {
	render.Overlay
	tags     []*ui.Node
	painters []func(*ui.Painter)
}

func (v *preview) draw(f func(*ui.Painter)) { v.painters = append(v.painters, f) }

func (v *preview) paint(p *ui.Painter) {
	for _, f := range v.painters {
		f(p)
	}
}

func (v *preview) outline(c ui.Color, hexes ...hexmap.Hex) {
	v.Highlights = append(v.Highlights, render.Highlight{Hexes: hexes, Colour: c})
}

// cursor marks the hexes that a tool is about to change.
func (v *preview) cursor(fill ui.Color, hexes ...hexmap.Hex) {
	v.Highlights = append(v.Highlights, render.Highlight{Hexes: hexes, Fill: fill, Dashed: true})
}

// tooSmall is the radius of a hex, in pixels, below which small marks are clutter.
const tooSmall = 8

// The washes under a cursor.
var (
	plainWash  = ui.Fade(ui.White, 0.18)
	dangerWash = ui.Fade(ui.Route, 0.3)
)

// footprint returns the hexes inside the frame that a brush covers.
func (m *mode) footprint(radius int, centres ...hexmap.Hex) []hexmap.Hex {
	var hexes []hexmap.Hex
	for _, centre := range centres {
		hexes = slices.AppendSeq(hexes, centre.Within(radius))
	}
	return slices.DeleteFunc(hexes, func(h hexmap.Hex) bool { return !m.Map().Area().Contains(m.Map().Coord(h)) })
}

// hoverCursor marks the hexes within a radius of the pointer.
func (m *mode) hoverCursor(v *preview, fill ui.Color, radius int) {
	if m.Hover.OnMap {
		v.cursor(fill, m.footprint(radius, m.Hover.Hex)...)
	}
}

// visible returns a block of hexes that holds all that show.
func (m *mode) visible() hexmap.Area {
	c, l := m.Camera, m.Map().Layout
	return hexmap.Area{Min: l.Coord(c.HexAt(l, c.Viewport.Min)), Max: l.Coord(c.HexAt(l, c.Viewport.Max))}.Grow(2)
}

// inView returns those of some hexes that show, so that a frame costs little
// however many there are.
func (m *mode) inView(hexes []hexmap.Hex) (shown []hexmap.Hex) {
	area := m.visible()
	for _, h := range hexes {
		if area.Contains(m.Map().Coord(h)) {
			shown = append(shown, h)
		}
	}
	return shown
}

func square(centre ui.Point, side float64) ui.Rect {
	return ui.Rect{X: centre.X - side/2, Y: centre.Y - side/2, W: side, H: side}
}

// caption writes a few words by a hex.
func (m *mode) caption(v *preview, h hexmap.Hex, text string) {
	words := ui.Float(ui.Label(text).Face(ui.Medium).Size(12)).PadXY(8, 3)
	v.tags = append(v.tags, m.Tag(words, desk.Tag{Key: "caption", At: m.At(h), Radius: max(m.Radius(), 18), Passing: true}))
}

// brackets marks a hex by its corners alone.
func (m *mode) brackets(v *preview, h hexmap.Hex) {
	v.draw(func(p *ui.Painter) {
		centre, scale := m.At(h), max(1, 9/m.Radius())
		corner := func(s hexmap.Side) ui.Point { return toward(centre, m.ToScreen(m.Map().Corner(h, s)), scale) }
		strokes := func(width float64, c ui.Color) {
			for s := range hexmap.Sides {
				p.Line(corner(s), toward(corner(s), corner(s.Turn(1)), 0.25), width, c)
				p.Line(corner(s), toward(corner(s), corner(s.Turn(-1)), 0.25), width, c)
			}
		}
		strokes(6.5, ui.Backdrop)
		strokes(3.5, ui.White)
		m.LetterOver(p, square(centre, 2*scale*m.Radius()+6))
	})
}

func toward(a, b ui.Point, share float64) ui.Point {
	return ui.Point{X: a.X + (b.X-a.X)*share, Y: a.Y + (b.Y-a.Y)*share}
}
