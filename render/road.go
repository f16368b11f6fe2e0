package render

import (
	"math"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/render/scene"
)

// roadSet is the road on each side of one hex.
type roadSet [hexmap.Sides]hexmap.Road

func roadsOf(c hexmap.Cell) (set roadSet) {
	for s := range hexmap.Sides {
		set[s] = c.Road(s)
	}
	return set
}

// partner returns the side on to which the road at s most naturally runs: the
// straightest that is no worse a road, or else the straightest.
func (set roadSet) partner(s hexmap.Side) hexmap.Side {
	best, top := noSide, 0
	for o := range hexmap.Sides {
		score := 4*int(min(set[o], set[s])) + turn(s, o)
		if o != s && set[o] != hexmap.NoRoad && score > top {
			best, top = o, score
		}
	}
	return best
}

// ways returns the arms that draw the road on side s of h. A branch runs on
// until it has merged with the road that it joins.
func (d *drawing) ways(h hexmap.Hex, set roadSet, s hexmap.Side) []scene.Line {
	other := set.partner(s)
	arms := []scene.Line{d.arm(h, s, other, roadWobble)}
	if other != noSide && set.partner(other) != s {
		arms = append(arms, d.arm(h, other, s, roadWobble))
	}
	return arms
}

func (d *drawing) roads(marked []hexmap.Hex) {
	if d.detail < shapeDetail {
		d.stroke(d.links(marked, func(c hexmap.Cell, s hexmap.Side) bool { return c.Road(s) == hexmap.Highway }), d.pen("road", 0, 0.4+d.detail/7))
		return
	}
	var open, secret [hexmap.Highway + 1][]scene.Line
	for _, h := range marked {
		giveway.Step()
		set := roadsOf(d.m.Cell(h))
		for s, kind := range set {
			if kind != hexmap.NoRoad {
				open[kind] = append(open[kind], d.ways(h, set, hexmap.Side(s))...)
			}
		}
	}
	if d.detail < glyphDetail {
		d.stroke(open[hexmap.Highway], d.pen("road", 0.12, 1))
		return
	}
	if d.shows(Secrets) {
		d.secretWays(&secret)
	}
	d.inkRoads(secret, "believed")
	d.inkRoads(open, "road")
}

func (d *drawing) secretWays(byKind *[hexmap.Highway + 1][]scene.Line) {
	for h, c := range d.near(1.3) {
		giveway.Step()
		set := roadsOf(c)
		var hidden []hexmap.Side
		for s := range hexmap.Sides {
			kind := d.m.SecretRoad(h.Edge(s))
			if kind > set[s] {
				set[s], hidden = kind, append(hidden, s)
			}
		}
		for _, s := range hidden {
			byKind[set[s]] = append(byKind[set[s]], d.ways(h, set, s)...)
		}
	}
}

func (d *drawing) inkRoads(byKind [hexmap.Highway + 1][]scene.Line, colour string) {
	d.stroke(slices.Concat(byKind[hexmap.PoorTrail], byKind[hexmap.Trail]), faint(d.pen("paper", 0.19, 0), 0.7))
	d.stroke(dashed(byKind[hexmap.PoorTrail], 4, 0.04), d.pen(colour, 0.09, 1.3))
	d.stroke(dashed(byKind[hexmap.Trail], 2, 0.5), d.pen(colour, 0.075, 1))
	d.stroke(byKind[hexmap.Highway], faint(d.pen("paper", 0.22, 0), 0.85), d.pen(colour, 0.1, 1.3))
}

func dashed(lines []scene.Line, each int, share float64) []scene.Line {
	var dashes []scene.Line
	for _, l := range lines {
		dashes = append(dashes, l.Dashes(each, share)...)
	}
	return dashes
}

// A span is the middle of a bridge and the direction of its road.
type span struct{ at, along scene.Point }

func (d *drawing) bridges(marked []hexmap.Hex) {
	var decks, rails []scene.Line
	for _, h := range marked {
		for _, b := range d.spans(h) {
			along, across := b.along.Mul(d.r), b.along.Normal().Mul(d.r)
			at := func(x, y float64) scene.Point { return b.at.Add(along.Mul(x)).Add(across.Mul(y)) }
			decks = append(decks, scene.Line{at(-0.2, 0), at(0.2, 0)})
			for _, y := range []float64{-1, 1} {
				rails = append(rails, scene.Line{at(-0.33, 0.23*y), at(-0.22, 0.135*y), at(0.22, 0.135*y), at(0.33, 0.23*y)})
			}
		}
	}
	d.stroke(decks, d.pen("wall", 0.26, 0))
	for _, deck := range decks {
		road := scene.Line{deck[0].Toward(deck[1], -0.3), deck[0].Toward(deck[1], 1.3)}
		d.stroke([]scene.Line{road}, d.pen("road", 0.1, 1.3))
	}
	d.stroke(rails, d.pen("ink", 0.055, 1))
}

// spans finds where a road crosses a gap on a side of h, or the river within it.
func (d *drawing) spans(h hexmap.Hex) []span {
	c := d.m.Cell(h)
	set := roadsOf(c)
	p := d.place(h) // the cell would also tell of a secret bridge
	bridged := p.Bridge || p.Site == hexmap.BridgeSite
	var spans []span
	var roads []scene.Line
	for s := range hexmap.Sides {
		kind := c.Barrier(s).Kind
		gap := kind != hexmap.NoBarrier && kind != hexmap.Cliff && kind != hexmap.Ridge
		if gap && set[s] == hexmap.Highway && s < 3 && d.shows(Barriers) {
			arm := d.ways(h, set, s)[0]
			spans = append(spans, span{arm[0], arm[1].Sub(arm[0]).Unit()})
		}
		if c.HasRiver() && (set[s] == hexmap.Highway || set[s] != hexmap.NoRoad && bridged) {
			roads = append(roads, d.ways(h, set, s)...)
		}
	}
	if !d.shows(Rivers) || d.shows(Sites) && p.Site != hexmap.NoSite {
		return spans
	}
	reaches := d.reaches(h, func(hexmap.Hex) float64 { return 0 })
	for _, river := range reaches {
		for _, road := range roads {
			b, ok := crossing(road, river.line)
			if ok {
				return append(spans, b)
			}
		}
	}
	if bridged && len(reaches) > 0 {
		river := reaches[0].line
		spans = append(spans, span{river.At(1), river.At(1).Sub(river.At(0.8)).Unit().Normal()})
	}
	return spans
}

// crossing returns where a road cuts across a river, rather than weaving along it.
func crossing(road, river scene.Line) (span, bool) {
	cross := func(a, b scene.Point) float64 { return a.X*b.Y - a.Y*b.X }
	for i := range len(road) - 1 {
		u := road[i+1].Sub(road[i])
		for j := range len(river) - 1 {
			v, gap := river[j+1].Sub(river[j]), river[j].Sub(road[i])
			if math.Abs(cross(u.Unit(), v.Unit())) < 0.45 {
				continue
			}
			const slack = 0.01
			s, t := cross(gap, v)/cross(u, v), cross(gap, u)/cross(u, v)
			if min(s, t) >= -slack && max(s, t) <= 1+slack {
				return span{road[i].Add(u.Mul(s)), u.Unit()}, true
			}
		}
	}
	return span{}, false
}
