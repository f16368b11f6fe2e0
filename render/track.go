package render

import (
	"image/color"
	"math"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/render/scene"
)

// tracks draws an overlay's lines, and finds spots on them.
type tracks struct {
	*drawing
	steps   map[[2]hexmap.Hex]step
	crossed []hexmap.Hex // the hexes in view that have a place and a line
}

// A step knows the sides by which its line came into its first hex and goes out
// of its second. Lines pool these, so a track that ends part of the way along a
// step curves just as the route ahead of it does.
type step struct {
	before, after hexmap.Side
	afloat        bool
}

func (d *drawing) newTracks(lines []Line) *tracks {
	t := &tracks{drawing: d, steps: map[[2]hexmap.Hex]step{}}
	for _, l := range lines {
		for i := range len(l.Hexes) - 1 {
			key := [2]hexmap.Hex(l.Hexes[i:])
			s, known := t.steps[key]
			if !known {
				s = step{noSide, noSide, l.Mode.afloat() || l.Kind == RiverLine}
			}
			if s.before == noSide {
				s.before = sideTo(l.Hexes, i, i-1)
			}
			if s.after == noSide {
				s.after = sideTo(l.Hexes, i+1, i+2)
			}
			t.steps[key] = s
		}
	}
	return t
}

func sideTo(hexes []hexmap.Hex, from, to int) hexmap.Side {
	if to >= 0 && to < len(hexes) {
		s, ok := hexes[from].SideTo(hexes[to])
		if ok {
			return s
		}
	}
	return noSide
}

// curve returns the line of the step between two hexes.
func (t *tracks) curve(from, to hexmap.Hex) scene.Line {
	out, neighbours := from.SideTo(to)
	if !neighbours {
		a, b := t.center(from), t.center(to)
		return scene.Line{a.Add(t.shift(a, roadWobble)), b.Add(t.shift(b, roadWobble))}
	}
	s, known := t.steps[[2]hexmap.Hex{from, to}]
	if !known {
		s = step{before: noSide, after: noSide}
	}
	// A way that doubles back turns at the centre.
	if s.before == out {
		s.before = noSide
	}
	if s.after == out.Opposite() {
		s.after = noSide
	}
	w := roadWobble
	if s.afloat {
		w = waterWobble
	}
	if s.afloat && t.m.Cell(from).Flow(out) == hexmap.NoFlow {
		w = waterWobble[:1]
	}
	line := t.arm(from, out, s.before, w)
	slices.Reverse(line)
	return append(line, t.arm(to, out.Opposite(), s.after, w)[1:]...)
}

func (t *tracks) locate(s Spot) scene.Point {
	if s.From == s.To {
		return t.center(s.From)
	}
	return t.curve(s.From, s.To).At(min(max(s.Part, 0), 1))
}

// span returns the part of a line's ith step that is drawn.
func (l Line) span(i int) (from, to float64) {
	from, to = 0, 1
	if i == 0 {
		from = l.Skip
	}
	if i == len(l.Hexes)-2 {
		to = 1 - l.Short
	}
	return from, to
}

// visible returns the parts of a line that are in view, a step at a time, cut
// into so many dashes a step if that is not 0.
func (t *tracks) visible(l Line, dashes int, share float64) []scene.Line {
	var pieces []scene.Line
	for i := range len(l.Hexes) - 1 {
		a, b := l.Hexes[i], l.Hexes[i+1]
		if a == b || !t.sees(t.center(a), float64(2*a.Distance(b)+1)*t.r+8*t.px) {
			continue
		}
		for _, h := range []hexmap.Hex{a, b} {
			if t.m.Cell(h).HasPlace() && !slices.Contains(t.crossed, h) {
				t.crossed = append(t.crossed, h)
			}
		}
		from, to := l.span(i)
		curve, n, part := t.curve(a, b), max(dashes*a.Distance(b), 1), share
		if dashes == 0 {
			part = 1
		}
		for j := range n {
			start, end := max((float64(j)+0.5-part/2)/float64(n), from), min((float64(j)+0.5+part/2)/float64(n), to)
			if start < end {
				pieces = appendJoined(pieces, curve.Part(start, end))
			}
		}
	}
	return pieces
}

// appendJoined adds a line, as more of the last one if it begins where that ends.
func appendJoined(lines []scene.Line, l scene.Line) []scene.Line {
	n := len(lines) - 1
	if n >= 0 && lines[n].At(1).Sub(l[0]).Len() < 0.01 {
		lines[n] = append(lines[n], l[1:]...)
		return lines
	}
	return append(lines, l)
}

func (t *tracks) line(l Line) {
	width := t.view.slow(3.8)
	// every returns the dashes a step that come nearest to one in so many widths.
	every := func(widths float64) int { return int(math.Round(math.Sqrt(3) * t.r / (widths * width))) }
	colour, dashes, share, opacity := l.Mode.colour(), 0, 1.0, 1.0
	switch {
	case l.Mode.afloat():
		dashes, share = every(4), 0.48
	case l.Mode == Air:
		dashes, share = every(6), 0.66
	}
	switch l.Kind {
	case AheadLine:
		width, opacity = 0.75*width, 0.85
	case BelievedLine:
		l.Colour = color.NRGBA{}
		colour, dashes, share = "believed", every(2), 0.01
	case AlternativeLine:
		colour = "slate"
	case PastLine:
		colour, width, opacity = "ink-soft", 0.5*width, 0.6
	case IntendedLine:
		width *= 0.6
		dashes, share, opacity = every(3), 0.01, 0.8
	case OtherPlanLine:
		width, opacity = 0.5*width, 0.75
	case OtherBandLine:
		width, opacity = 0.65*width, 0.85
	case guideLine:
		return
	case RoadLine:
		colour, dashes = "road", 0
	case RiverLine:
		colour, dashes = "wave", 0
	}
	pieces := t.visible(l, dashes, share)
	if l.Kind == RiverLine {
		for _, mark := range t.visible(l, 1, 0.1) {
			pieces = append(pieces, arrowhead(mark.At(1), mark.At(1).Sub(mark[0]), 2.2*width))
		}
	}
	t.stroke(pieces,
		scene.Pen{Width: width + t.view.slow(3), Colour: scene.Alpha(t.colour("white"), opacity)},
		scene.Pen{Width: width, Colour: scene.Alpha(t.own(l.Colour, colour), opacity)})
}

// arrow stops short, so that a token or marker at its end does not hide its head.
func (t *tracks) arrow(a Arrow) {
	from, to, width := t.locate(a.From), t.locate(a.To), t.view.slow(2.5)
	tip := to.Sub(to.Sub(from).Unit().Mul(min(t.view.slow(18), to.Sub(from).Len()/2)))
	t.stroke([]scene.Line{{from, tip}, arrowhead(tip, to.Sub(from), 3.5*width)},
		scene.Pen{Width: 2.2 * width, Colour: t.colour("white")}, scene.Pen{Width: width, Colour: t.colour("roof")})
}

// sitesOver draws again the sites that lines have run over.
func (r *Room) sitesOver(crossed []hexmap.Hex) {
	d := r.d
	if d.detail < shapeDetail || !d.shows(Sites) {
		return
	}
	for _, h := range slices.DeleteFunc(crossed, r.overlay.veils) {
		d.site(h)
		r.cover(around(d.center(h), 1.1*d.r))
	}
}
