package render

import (
	"cmp"
	"math"
	"slices"

	"hexcrawl/render/scene"
)

// A Tag is a box of words about a point of the map. Its lengths are a View's pixels.
type Tag struct {
	Key    string // knows it from one frame to the next; without one it is placed afresh
	Size   scene.Point
	At     scene.Point
	Radius float64       // of what it is about
	Toward scene.Point   // the side that it likes best; zero for below
	Spread float64       // if set, the radians from that side beyond which it would seem to be about something else
	Avoid  []scene.Point // a way that it would rather leave in sight
	// Passing marks one that follows the pointer. Nothing makes way for it.
	Passing bool
}

// A seat is where a tag's subject was, and the way from there to the tag's middle.
type seat struct{ at, offset scene.Point }

// tagGaps are how far from its subject a tag is tried, in logical pixels.
var tagGaps = []float64{0, 5, 11, 18, 27, 38, 52, 70, 92, 120, 155, 200, 260, 330}

// These are in logical pixels, as are the worths that they are weighed against.
const (
	nearReach      = 160 // the greatest gap of a caption, or of a passing tag
	closeReach     = 27  // of a passing tag that has no free place
	turnCost       = 7   // of each radian from the side that a tag likes best
	strayCost      = 600 // of going beyond its spread
	habitWorth     = 32  // of staying where it was in the last frame
	foresight      = 150 // how far ahead of a moving subject a new place is tried
	foresightWorth = 60  // of a place that will stay free so far
	leaderGap      = 10  // beyond it a line joins a tag to its subject
	tagMargin      = 2
)

// Seat returns the nearest place to its subject where a tag hides nothing, or else where it
// hides least, and takes it. A tag keeps its side for as long as that is free.
func (r *Room) Seat(t Tag) scene.Box {
	reach := math.Inf(1)
	if t.Passing {
		r.seatCaptions()
		reach = nearReach
	}
	if t.Key != "" {
		t.Key = r.unique(t.Key)
	}
	box, free := r.search(t, reach)
	if t.Passing && !free {
		box, _ = r.search(t, closeReach) // going far would gain nothing
	}
	r.settle(t, box)
	return box
}

// Choose returns the first of some places that hides nothing, or else the one that hides least.
func (r *Room) Choose(places []scene.Box) scene.Box {
	best, least := places[0], math.Inf(1)
	for _, b := range places {
		worth := r.hidden(b)
		if worth == 0 {
			return b
		}
		if worth < least {
			best, least = b, worth
		}
	}
	return best
}

func (r *Room) unique(key string) string {
	for {
		_, used := r.seats[key]
		if !used {
			return key
		}
		key += "'"
	}
}

// search returns a tag's best place, and whether that is clear of all names, tokens and tags.
func (r *Room) search(t Tag, reach float64) (best scene.Box, free bool) {
	const bearings = 24
	px, half := r.d.px, t.Size.Mul(0.5)
	last, known := r.before[t.Key]
	least, ahead := math.Inf(1), scene.Point{}
	try := func(middle scene.Point, cost float64) {
		box := scene.Box{Min: middle.Sub(half), Max: middle.Add(half)}
		by, fits := inward(box, r.edge.Grow(-tagMargin*px))
		box = scene.Box{Min: box.Min.Add(by), Max: box.Max.Add(by)}
		cost += (gapTo(box, t) + by.Len()/2) / px
		if cost >= least {
			return
		}
		worth := r.hiddenBy(t, box)
		if r.blockedAhead(box, ahead) {
			cost += foresightWorth
		}
		if cost+worth < least {
			best = box
			least = cost + worth
			free = fits && worth < nameWorth
		}
	}
	if known {
		try(t.At.Add(last.offset), -habitWorth)
	}
	if known && !t.Passing {
		ahead = t.At.Sub(last.at).Unit().Mul(foresight * px)
	}
	toward := cmp.Or(t.Toward, scene.Pt(0, 1))
	for _, gap := range tagGaps {
		if gap > min(reach, least) {
			break
		}
		away := t.Radius + (gap+tagMargin+0.5)*px
		for i := range bearings {
			turn := math.Remainder(2*math.Pi*float64(i)/bearings, 2*math.Pi)
			way := toward.Turn(turn)
			way = way.Mul(1 / max(math.Abs(way.X), math.Abs(way.Y)))
			try(t.At.Add(scene.Pt(way.X*(half.X+away), way.Y*(half.Y+away))), t.costOfTurn(math.Abs(turn)))
		}
	}
	return best, free
}

func (t Tag) costOfTurn(radians float64) float64 {
	if t.Spread > 0 && radians > t.Spread {
		return strayCost + turnCost*radians
	}
	return turnCost * radians
}

func (r *Room) hiddenBy(t Tag, box scene.Box) float64 {
	box = box.Grow(tagMargin * r.d.px)
	worth := r.hidden(box)
	if box.Overlaps(around(t.At, t.Radius)) {
		worth += 10 * nameWorth
	}
	for _, p := range t.Avoid {
		if box.Overlaps(around(p, 4*r.d.px)) {
			worth += wayWorth
		}
	}
	return worth
}

// blockedAhead reports whether a box would meet anything that stands still if it moved so far.
func (r *Room) blockedAhead(b scene.Box, by scene.Point) bool {
	if by == (scene.Point{}) {
		return false
	}
	for p := range r.under(scene.Around(scene.Line{b.Min, b.Max, b.Min.Add(by), b.Max.Add(by)}).Grow(tagMargin * r.d.px)) {
		if p.worth != nameWorth || p.name != nil { // tokens and their tags move too
			return true
		}
	}
	return false
}

func nearestIn(b scene.Box, p scene.Point) scene.Point {
	return scene.Pt(min(max(p.X, b.Min.X), b.Max.X), min(max(p.Y, b.Min.Y), b.Max.Y))
}

func gapTo(b scene.Box, t Tag) float64 { return max(nearestIn(b, t.At).Sub(t.At).Len()-t.Radius, 0) }

func (r *Room) settle(t Tag, box scene.Box) {
	d := r.d
	if t.Key != "" {
		r.seats[t.Key] = seat{t.At, box.Center().Sub(t.At)}
	}
	if !t.Passing {
		r.Reserve(box)
	}
	if gapTo(box, t) <= leaderGap*d.px {
		return
	}
	// It ends well inside the box, whose corners may be round.
	end := nearestIn(box.Grow(-min(9*d.px, box.Size().Y/2)), t.At)
	leader := scene.Stroke{
		Lines: []scene.Line{{t.At.Add(end.Sub(t.At).Unit().Mul(0.7 * t.Radius)), end}},
		Pens:  []scene.Pen{faint(d.pen("white", 0, 3.5), 0.85), d.pen("ui-panel", 0, 1.5)},
	}
	r.tracks = append(r.tracks, leader)
	r.coverStrokes([]scene.Shape{leader})
}

// A caption is a few words on a dark pill.
type caption struct {
	Tag
	words  string
	secret bool
}

// caption asks for one, if there are words and their subject is in the picture.
func (r *Room) caption(c caption) {
	if c.words != "" && around(c.At, c.Radius).Overlaps(r.edge) {
		r.captions = append(r.captions, c)
	}
}

// seatCaptions begins with the last asked for, which is the party's. One that has no
// free place is left out at this zoom.
func (r *Room) seatCaptions() {
	d := r.d
	for _, c := range slices.Backward(r.captions) {
		t := scene.Text{Text: c.words, Face: scene.SansMedium, Size: 11.5 * d.px, Colour: d.colour("ui-text")}.Shorten(240 * d.px)
		if c.secret {
			t.Colour = d.colour("ui-secret")
		}
		c.Key = r.unique("caption " + c.words)
		c.Size = scene.Pt(t.Width()+18*d.px, 20*d.px)
		box, free := r.search(c.Tag, nearReach)
		if !free {
			continue
		}
		r.settle(c.Tag, box)
		at, half := box.Center(), scene.Pt((c.Size.X-c.Size.Y)/2, 0)
		t.At = at.Add(scene.Pt(0, 4*d.px))
		d.stroke([]scene.Line{{at.Sub(half), at.Add(half)}}, d.pen("ui-panel", 0, 20))
		d.Add(t)
	}
	r.captions = nil
}
