package render

import (
	"image"
	"iter"
	"math"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/render/scene"
)

// A Room is the ground of one picture while things are laid over the map. It knows
// where the names, sites and markers are, finds free places for captions and tags,
// and letters again each name that something has had to stand on.
//
// It reads only the map and the overlay that it was given, so a room made from the
// players' view betrays nothing.
type Room struct {
	d        *drawing
	overlay  *Overlay
	edge     scene.Box
	squares  map[image.Point]*square
	listed   map[any]bool // the titles and the hexes of sites that have plots
	searches int

	tracks   []scene.Shape // go under the markers, which the drawing has
	captions []caption     // still to be seated
	covered  []*lettering
	seats    map[string]seat // by the tags' keys
	before   map[string]seat // the same, in the last frame
}

// A plot is ground that something stands on.
type plot struct {
	box    scene.Box
	worth  float64
	name   *lettering // nil unless it is a name's
	search int        // the last one that found it
}

// What it costs to hide something, as the logical pixels that a tag would rather move.
const (
	wayWorth    = 40
	siteWorth   = 60
	markerWorth = 150
	nameWorth   = 10_000 // also of a token, a caption or a card
)

// A lettering is a name as the map has it.
type lettering struct {
	*setting
	hex     hexmap.Hex
	ofPlace bool
	covered bool
}

// A square lists the plots that touch it. The map's own are looked up only when they
// are wanted, so a poster's room costs what its overlay covers.
type square struct {
	plots    []*plot
	surveyed bool
}

const squareSide = 192 // logical pixels

// squaresOf yields the squares that a box touches, as far as it is in the picture.
func (r *Room) squaresOf(b scene.Box) iter.Seq2[image.Point, *square] {
	side := squareSide * r.d.px
	b = common(b, r.edge.Grow(side/2))
	index := func(pixel float64) int { return int(math.Floor(pixel / side)) }
	return func(yield func(image.Point, *square) bool) {
		for y := index(b.Min.Y); y <= index(b.Max.Y); y++ {
			for x := index(b.Min.X); x <= index(b.Max.X); x++ {
				at := image.Pt(x, y)
				s := r.squares[at]
				if s == nil {
					s = new(square)
					r.squares[at] = s
				}
				if !yield(at, s) {
					return
				}
			}
		}
	}
}

func (r *Room) add(p plot) {
	for _, s := range r.squaresOf(p.box) {
		s.plots = append(s.plots, &p)
	}
}

func (r *Room) addName(l lettering) {
	for _, b := range l.boxes {
		r.add(plot{box: b, worth: nameWorth, name: &l})
	}
}

func (r *Room) survey(at image.Point) {
	d, side := r.d, squareSide*r.d.px
	box := around(scene.Pt(float64(at.X)+0.5, float64(at.Y)+0.5).Mul(side), side/2)
	for _, t := range d.titlesIn(box) {
		if r.listed[t] {
			continue
		}
		r.listed[t] = true
		l := lettering{setting: d.settled(t), hex: t.hex, ofPlace: t.kind == placeTitle}
		if !l.ofPlace {
			l.hex = d.m.HexAt(hexmap.Point(l.bounds.Center().Mul(1 / d.r)))
		}
		r.addName(l)
	}
	if !d.shows(Sites) || d.detail < glyphDetail {
		return
	}
	for h, c := range d.m.In(View{Bounds: box.Pixels(), Radius: d.r}.Area(d.m.Layout)) {
		if !c.HasPlace() || r.listed[h] {
			continue
		}
		r.listed[h] = true
		p := d.place(h)
		if p.Site != hexmap.NoSite || p.Icon != "" {
			r.add(plot{box: around(d.center(h), 0.55*d.r), worth: siteWorth})
		}
	}
}

// under yields each plot that a box overlaps, once.
func (r *Room) under(b scene.Box) iter.Seq[*plot] {
	return func(yield func(*plot) bool) {
		r.searches++
		for at, s := range r.squaresOf(b) {
			if !s.surveyed {
				s.surveyed = true
				r.survey(at)
			}
			for _, p := range s.plots {
				if p.search == r.searches || !p.box.Overlaps(b) {
					continue
				}
				p.search = r.searches
				if !yield(p) {
					return
				}
			}
		}
	}
}

// hidden returns the worth of all that a box would hide.
func (r *Room) hidden(b scene.Box) (worth float64) {
	var names []*lettering // one that is curved has many plots
	for p := range r.under(b) {
		if p.name != nil && slices.Contains(names, p.name) {
			continue
		}
		if p.name != nil {
			names = append(names, p.name)
		}
		worth += p.worth
	}
	return worth
}

// Reserve keeps captions and tags out of a box, such as a card's.
func (r *Room) Reserve(b scene.Box) { r.add(plot{box: b, worth: nameWorth}) }

// Stand reserves a box for something that the names under it are to be lettered over.
func (r *Room) Stand(b scene.Box) { r.stand(b, nameWorth) }

func (r *Room) stand(b scene.Box, worth float64) {
	r.cover(b)
	r.add(plot{box: b, worth: worth})
}

func (r *Room) cover(b scene.Box) {
	for p := range r.under(b) {
		if p.name != nil {
			r.letterAgain(p.name)
		}
	}
}

func (r *Room) letterAgain(l *lettering) {
	if !l.covered {
		l.covered = true
		r.covered = append(r.covered, l)
	}
}

// coverStrokes notes the names that any of some shapes' lines run through.
func (r *Room) coverStrokes(shapes []scene.Shape) {
	if r.d.detail < shapeDetail && len(r.overlay.Rumours) == 0 {
		return // there are none
	}
	for _, shape := range shapes {
		s, _ := shape.(scene.Stroke)
		for _, line := range s.Lines {
			for i := 1; i < len(line); i++ {
				r.cover(scene.Around(line[i-1 : i+1]).Grow(s.Pens[0].Width / 2))
			}
		}
	}
}

// Finish returns the overlay with its captions, and what goes over that and over
// all else that stands in the room: the names that have been covered.
func (r *Room) Finish() (overlay, names []scene.Shape) {
	r.seatCaptions()
	for _, l := range r.covered {
		names = append(names, r.again(l)...)
	}
	return slices.Concat(r.tracks, r.d.Shapes), names
}

// NamesOn returns the names that touch a box, to letter over something that is drawn later.
func (r *Room) NamesOn(b scene.Box) (names []scene.Shape) {
	var seen []*lettering
	for p := range r.under(b) {
		if p.name != nil && !slices.Contains(seen, p.name) {
			seen = append(seen, p.name)
			names = append(names, r.again(p.name)...)
		}
	}
	return names
}

// again returns a name as it looks in the overlay, with a halo to part it from what it lies on.
func (r *Room) again(l *lettering) (lines []scene.Shape) {
	d, o := r.d, r.overlay
	found := l.ofPlace && d.detail >= glyphDetail && slices.Contains(o.Found.Places, d.m.Coord(l.hex))
	for _, t := range l.lines {
		if found {
			t.Colour = d.colour("ink")
		}
		if t.Halo.Width == 0 {
			t.Halo = scene.Pen{Width: 0.28 * t.Size, Colour: d.groundColour(d.m.Terrain(l.hex))}
		}
		if o.veils(l.hex) && !d.style.Inked {
			t.Colour, t.Halo.Colour = fogged(t.Colour), fogged(t.Halo.Colour)
		}
		lines = append(lines, t)
	}
	return lines
}

// Lettering returns boxes that hold the letters of a scene.
func Lettering(s *scene.Scene) (boxes []scene.Box) {
	for _, shape := range s.Shapes {
		t, isText := shape.(scene.Text)
		if isText {
			boxes = append(boxes, newSetting(t).boxes...)
		}
	}
	return boxes
}
