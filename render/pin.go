package render

import (
	"fmt"

	"hexcrawl/hexmap"
	"hexcrawl/render/scene"
	"hexcrawl/sim/view"
)

// A Pin marks a hex on which players have written.
type Pin struct {
	At      hexmap.Hex
	Caption string
}

// PinsOf returns one mark for each hex of a map that has pins, with the latest one's words.
func PinsOf(m *hexmap.Map, pins []view.Pin) (marks []Pin) {
	latest, count := map[hexmap.Coord]int{}, map[hexmap.Coord]int{}
	for i, p := range pins {
		latest[p.At] = i
		count[p.At]++
	}
	for i, p := range pins {
		if latest[p.At] != i || !m.Area().Contains(p.At) {
			continue
		}
		p.Text = fmt.Sprintf("%.60s", p.Text) // more would not fit
		mark := Pin{m.Hex(p.At), p.String()}
		if count[p.At] > 1 {
			mark.Caption = fmt.Sprintf("(%d) %s", count[p.At], mark.Caption)
		}
		marks = append(marks, mark)
	}
	return marks
}

// pins stand off the centre, clear of a site or a token.
func (r *Room) pins(pins []Pin) {
	d := r.d
	size := d.view.slow(5)
	for _, p := range pins {
		foot := d.center(p.At).Add(scene.Pt(0.4, -0.3).Mul(d.r))
		if !d.sees(foot, 4*size) {
			continue
		}
		head := foot.Add(scene.Pt(0.9, -2.6).Mul(size))
		d.stroke([]scene.Line{{foot, head}}, scene.Pen{Width: 0.8 * size, Colour: d.colour("white")}, scene.Pen{Width: 0.35 * size, Colour: d.colour("ink")})
		d.Add(d.disc(head, 1.3*size, "white"), d.disc(head, size, "water-ink"))
		r.Stand(around(head, 1.3*size))
		r.stand(scene.Around(scene.Line{foot, head}), markerWorth)
		if d.detail >= shapeDetail {
			r.caption(caption{Tag: Tag{At: head, Radius: 1.3 * size, Toward: scene.Pt(0, -1)}, words: p.Caption})
		}
	}
}
