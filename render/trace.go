package render

import (
	"hexcrawl/hexmap"
	"hexcrawl/render/scene"
)

// A Trace is where the moving parts of an overlay lie, in the units of
// hexmap.Point, for something that draws them by itself.
type Trace struct {
	Steps  []TracedStep // of all the lines, in order
	Arrows []scene.Line
	Nights []scene.Point
	Tokens []scene.Point
}

// A TracedStep is the curve of a Line from one hex to the next.
type TracedStep struct {
	Curve scene.Line
	Mode  Mode
}

// Trace returns where the overlay's lines, arrows, nights and tokens are drawn.
func (o *Overlay) Trace(m *hexmap.Map) (trace Trace) {
	t := o.unseenTracks(m)
	shrunk := func(l ...scene.Point) scene.Line { return scene.Line(l).Place(scene.Point{}, 1/t.r) }
	for _, l := range o.Lines {
		for i := 0; i < len(l.Hexes)-1 && l.Kind != guideLine; i++ {
			from, to := l.span(i)
			if from < to {
				trace.Steps = append(trace.Steps, TracedStep{shrunk(t.curve(l.Hexes[i], l.Hexes[i+1]).Part(from, to)...), l.Mode})
			}
		}
	}
	for _, a := range o.Arrows {
		trace.Arrows = append(trace.Arrows, shrunk(t.locate(a.From), t.locate(a.To)))
	}
	for _, n := range o.Nights {
		trace.Nights = append(trace.Nights, shrunk(t.besideSite(t.locate(n.At)))...)
	}
	for _, token := range o.Tokens {
		at := t.locate(token.At)
		if token.Kind.Marks() {
			at = t.aboveSite(at)
		}
		trace.Tokens = append(trace.Tokens, shrunk(at)...)
	}
	return trace
}

// unseenTracks lays out the overlay's lines for measuring, in no view.
func (o *Overlay) unseenTracks(m *hexmap.Map) *tracks {
	const radius = 64 // large enough for smooth curves
	return new(Painter).newDrawing(m, View{Radius: radius}, Style{}).newTracks(o.Lines)
}

// besideSite moves a marker off any site that it would hide. Names cannot be
// allowed for, as a trace serves every zoom.
func (t *tracks) besideSite(at scene.Point) scene.Point {
	h := t.m.HexAt(hexmap.Point(at.Mul(1 / t.r)))
	if t.place(h).Site != hexmap.NoSite && at.Sub(t.center(h)).Len() < 0.4*t.r {
		at = t.center(h).Add(scene.Pt(0.7, -0.45).Mul(t.r))
	}
	return at
}
