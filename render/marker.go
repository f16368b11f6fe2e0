package render

import (
	"image"
	"math"
	"strconv"

	"hexcrawl/hexmap"
	"hexcrawl/render/scene"
)

// Overlay returns the scene to lay over a view of a map. It holds only Cells,
// Strokes, Stamps and Texts, which a screen can draw afresh every frame.
func (p *Painter) Overlay(m *hexmap.Map, v View, s Style, o *Overlay) *scene.Scene {
	whole := p.Shade(m, v, s, o)
	overlay, names := p.Lay(m, v, s, o).Finish()
	whole.Add(overlay...)
	whole.Add(names...)
	return whole
}

// Shade returns the lower part of an overlay, which lies on the ground: its tint,
// veil and rumours. Like the map's, its views join without a seam.
func (p *Painter) Shade(m *hexmap.Map, v View, s Style, o *Overlay) *scene.Scene {
	d := p.newDrawing(m, v, s)
	d.tint(o.Tint)
	if o.Contours && o.Tint != nil {
		d.contours(o.Tint)
	}
	d.foundRoads(o.Found.Roads)
	d.veil(o.Seen)
	if o.Tint != nil {
		d.namesOverTint(o)
	}
	d.rumours(o.Rumours)
	return d.Scene
}

// Lay begins the upper part of an overlay, its lines and markers. The view must be
// all of the picture, since captions keep inside it.
func (p *Painter) Lay(m *hexmap.Map, v View, s Style, o *Overlay) *Room {
	d := p.newDrawing(m, v, s)
	r := &Room{
		d: d, overlay: o, edge: scene.BoxOf(v.Bounds),
		squares: map[image.Point]*square{}, listed: map[any]bool{}, seats: map[string]seat{},
	}
	if v.Paper.Empty() && p.seated == m {
		r.before = p.seats
	}
	p.seated, p.seats = m, r.seats
	for i, set := range d.rumourSettings(d.rumoursSeen(o.Rumours)) {
		if set != nil {
			r.addName(lettering{setting: set, hex: o.Rumours[i].At})
		}
	}
	t := d.newTracks(o.Lines)
	for _, l := range o.Lines {
		t.line(l)
	}
	for _, a := range o.Arrows {
		t.arrow(a)
	}
	for _, h := range o.Highlights {
		d.highlight(h)
	}
	r.coverStrokes(d.Shapes)
	r.sitesOver(t.crossed)
	r.foundPlaces()
	r.tracks, d.Shapes = d.Shapes, nil
	t.markers(o, r)
	return r
}

func (t *tracks) markers(o *Overlay, r *Room) {
	for _, w := range o.Waypoints {
		r.standWaypoint(w)
	}
	seats := make([]scene.Point, len(o.Tokens))
	for i, token := range o.Tokens {
		seats[i] = t.tokenSeat(token, r)
	}
	t.unstack(o.Tokens, seats)
	t.nights(o.Nights, r)
	r.pins(o.Pins)
	for _, w := range o.Waypoints {
		t.waypoint(w)
	}
	if o.Wind != (Wind{}) {
		r.wind(o.Wind, t.locate(o.Wind.At))
	}
	for i, token := range o.Tokens {
		t.token(token, seats[i])
		r.standToken(token, seats[i])
	}
}

// Locate returns where a spot is drawn among the overlay's lines, for a camera
// or a tooltip to follow.
func (o *Overlay) Locate(m *hexmap.Map, s Spot) hexmap.Point {
	t := o.unseenTracks(m)
	return hexmap.Point(t.locate(s).Mul(1 / t.r))
}

// nights leaves out a marker that would hide the one after it.
func (t *tracks) nights(nights []Night, r *Room) {
	radius := t.view.slow(9)
	for i, n := range nights {
		if !t.sees(t.center(n.At.From), 3*t.r+2*radius) {
			continue
		}
		at := t.locate(n.At)
		if i+1 < len(nights) && t.locate(nights[i+1].At).Sub(at).Len() < 1.2*radius {
			continue
		}
		if t.detail >= shapeDetail {
			at = r.seatDisc(at, t.heading(n.At), 1.18*radius)
		} else {
			r.stand(around(at, radius), markerWorth)
		}
		rim, face, ink := "white", n.Mode.colour(), "white"
		if n.Believed {
			rim, face, ink = "believed", "white", "believed"
		}
		figure := scene.Text{Text: strconv.Itoa(n.Day), Face: scene.SansBold, Colour: t.colour(ink)}
		figure.Size = radius * min(1.25, 2.3/float64(len(figure.Text)))
		pixel := at.Round()
		figure.At = scene.Pt(float64(pixel.X), float64(pixel.Y)+0.36*figure.Size)
		disc := t.disc(at, radius, face)
		if !n.Believed {
			disc.Tint = t.own(n.Colour, face)
		}
		t.Add(t.disc(at, radius*1.18, rim), disc, figure)
	}
}

// heading returns the way that a line runs at a spot, or nothing at a hex's centre.
func (t *tracks) heading(s Spot) scene.Point {
	return t.locate(Spot{s.From, s.To, s.Part + 0.1}).Sub(t.locate(Spot{s.From, s.To, s.Part - 0.1}))
}

func (d *drawing) waypoint(w Waypoint) {
	at, radius := d.center(w.At), d.view.slow(5.5)
	if !d.sees(at, 8*radius) {
		return
	}
	if w.Active {
		radius *= 1.35
	}
	if w.Goal {
		flag := d.stamp("mark.flag", at, 10*radius)
		flag.Tint, flag.Halo = d.colour(w.Mode.colour()), scene.Pen{Width: 0.5 * radius, Colour: d.colour("white")}
		d.Add(flag)
	}
	d.Add(d.disc(at, radius*1.3, "white"), d.disc(at, radius, w.Mode.colour()), d.disc(at, radius*0.5, "white"))
}

func (d *drawing) tokenRadius(k TokenKind) float64 {
	switch k {
	case LegToken, StrangerToken, FriendToken:
		return d.view.slow(11)
	case LeftToken:
		return d.view.slow(9)
	case OtherBandToken:
		return d.view.slow(11.5)
	}
	return d.view.slow(14)
}

// tokenSeat returns where a token is drawn: on its spot, or the small ones beside it.
func (t *tracks) tokenSeat(token Token, r *Room) scene.Point {
	at, radius := t.locate(token.At), 1.24*t.tokenRadius(token.Kind)
	switch token.Kind {
	case LegToken:
		return r.seatDisc(at.Add(scene.Pt(-0.85, -0.75).Mul(t.r)), scene.Point{}, radius)
	case StrangerToken, FriendToken:
		return t.aboveSite(at)
	case LeftToken:
		return r.seatDisc(at.Add(scene.Pt(-0.95, 0.1).Mul(t.r)), scene.Point{}, radius)
	}
	return at.Add(scene.Point(token.Aside).Mul(t.r))
}

func (d *drawing) token(t Token, at scene.Point) {
	radius, face, ink, rim := d.tokenRadius(t.Kind), t.Mode.colour(), "white", "ink"
	switch t.Kind {
	case BelievedToken:
		face, ink, rim = "white", "believed", "believed"
	case LeftToken:
		face = "ink-soft"
	case WreckToken:
		face = "ink"
	case StrangerToken:
		face = "ink-soft"
	case FriendToken:
		face, ink, rim = "white", face, face
	}
	if !d.sees(at, 2*radius) {
		return
	}
	shadow := d.disc(at.Add(scene.Pt(0, 0.16*radius)), 1.3*radius, "ink")
	shadow.Fade = 0.7
	disc := d.disc(at, radius, face)
	if t.Kind != WreckToken {
		disc.Tint = d.own(t.Colour, face)
	}
	d.Add(shadow, d.disc(at, 1.24*radius, rim), d.disc(at, 1.16*radius, "white"), disc)
	d.tokenFace(t, at, radius, ink)
	if t.Kind == WreckToken {
		cross := d.stamp("mark.cross", at.Add(scene.Pt(0.8, -0.8).Mul(radius)), 1.1*radius)
		cross.Tint, cross.Halo = d.colour("route"), scene.Pen{Width: 0.2 * radius, Colour: d.colour("white")}
		d.Add(cross)
	}
}

func (r *Room) standToken(t Token, at scene.Point) {
	radius := 1.24 * r.d.tokenRadius(t.Kind)
	r.Stand(around(at, radius))
	tag := Tag{At: at, Radius: radius}
	if t.Aside.Y < 0 {
		tag.Toward.Y = -1
	}
	r.caption(caption{tag, t.Caption, t.Kind == BelievedToken})
}

func (r *Room) standWaypoint(w Waypoint) {
	at, radius := r.d.center(w.At), r.d.view.slow(6)
	r.stand(around(at, radius), markerWorth)
	if w.Goal {
		r.stand(around(at.Add(scene.Pt(1.6, -2.2).Mul(radius)), 2*radius), markerWorth) // its flag
	}
}

// rumoursSeen drops those after the last in view, since a rumour gives way only to earlier ones.
func (d *drawing) rumoursSeen(rumours []Rumour) []Rumour {
	for len(rumours) > 0 && !d.sees(d.center(rumours[len(rumours)-1].At), d.view.nameReach()) {
		rumours = rumours[:len(rumours)-1]
	}
	return rumours
}

func (d *drawing) rumours(rumours []Rumour) {
	rumours = d.rumoursSeen(rumours)
	for _, r := range rumours {
		if r.Site != hexmap.NoSite && d.sees(d.center(r.At), 2*d.r) {
			s := d.siteStamp(r.Site, d.center(r.At))
			s.Fade = 0.45
			d.Add(s)
		}
	}
	for _, s := range d.rumourSettings(rumours) {
		if s == nil || !s.bounds.Overlaps(scene.BoxOf(d.Bounds)) {
			continue
		}
		for _, line := range s.lines {
			d.Add(line)
		}
	}
}

// wind draws a feathered arrow upwind of a token, blowing at it.
func (r *Room) wind(w Wind, at scene.Point) {
	d := r.d
	unit := d.view.slow(10)
	along := scene.Pt(0, -unit).Turn(w.Toward * math.Pi / 180)
	tip, tail := at.Sub(along.Mul(2.3)), at.Sub(along.Mul(6.3))
	lines := []scene.Line{{tail, tip}, arrowhead(tip, along, 0.9*unit)}
	for i := range min(w.Force, 6) {
		root := tail.Add(along.Mul(0.45 * float64(i)))
		lines = append(lines, arrowhead(root, along, 0.65*unit))
	}
	colour := "water-ink"
	if w.Adverse {
		colour = "roof"
	}
	d.stroke(lines, scene.Pen{Width: 0.48 * unit, Colour: d.colour("white")}, scene.Pen{Width: 0.22 * unit, Colour: d.colour(colour)})
	for part := 0.0; part <= 1; part += 0.25 {
		r.stand(around(tail.Toward(tip, part), 0.6*unit), markerWorth)
	}
	behind := scene.Pt(0, math.Copysign(1, -along.Y-1e-6))
	r.caption(caption{Tag: Tag{At: tail, Radius: 0.6 * unit, Toward: behind}, words: w.Caption})
}

func arrowhead(tip, heading scene.Point, size float64) scene.Line {
	back := heading.Unit().Mul(-size)
	return scene.Line{tip.Add(back.Turn(0.6)), tip, tip.Add(back.Turn(-0.6))}
}
