package render

import (
	"cmp"
	"image"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/render/scene"
)

// A titleKind says what a title names. Of two that want the same ground, the
// earlier kind has it.
type titleKind uint8

const (
	labelTitle titleKind = iota
	regionTitle
	placeTitle
	riverTitle
)

// A title is a name on the map, and the ways in which it could be set.
//
// A title proposes its first setting that is clear of the first choices of
// greater titles, and keeps it unless a greater one proposes the same ground.
// Then a place's name falls back on its seat, which every title leaves free, and
// any other is left out at this zoom. So no two overlap, and a title depends
// only on its neighbours and theirs, which lets every tile agree on it.
type title struct {
	kind   titleKind
	number int // among the labels, regions or rivers; of a place, the negative of its rank
	hex    hexmap.Hex
	reach  scene.Box // holds every setting

	seat     lazy[*setting]
	choices  lazy[[]*setting]
	rivals   lazy[[]*title]
	proposed lazy[*setting]
	final    lazy[*setting]
}

func (t *title) compare(o *title) int {
	return cmp.Or(cmp.Compare(t.kind, o.kind), t.number-o.number, t.hex.R-o.hex.R, t.hex.Q-o.hex.Q)
}

// A lazy is a value that is worked out when it is first wanted.
type lazy[T any] struct {
	value T
	known bool
}

func (l *lazy[T]) get(work func() T) T {
	if !l.known {
		giveway.Step()
		l.value, l.known = work(), true
	}
	return l.value
}

// A titleCache saves the tiles of one picture from each setting the same names.
type titleCache struct {
	key     titleKey
	edge    scene.Box
	squares map[image.Point][]*title // of places, by the square that holds the hex's centre
	others  map[int]*title           // of labels and rivers, by their number in the labelIndex
	regions []*title
}

type titleKey struct {
	revision hexmap.Revision
	r, px    float64
	style    Style
	paper    image.Rectangle
	fonts    int
}

func (d *drawing) titles() *titleCache {
	const mostSquares = 4000
	c := &d.memory.titles
	key := titleKey{d.m.Revision(), d.r, d.px, d.style, d.view.Paper, scene.FontChanges()}
	if key == c.key && (d.titled || len(c.squares) < mostSquares) {
		d.titled = true
		return c
	}
	extent := Extent(d.m.Frame)
	*c = titleCache{
		key:     key,
		edge:    scene.Box{Min: extent.Min.Mul(d.r), Max: extent.Max.Mul(d.r)},
		squares: map[image.Point][]*title{},
		others:  map[int]*title{},
	}
	d.titled = true
	if !d.view.Paper.Empty() {
		c.edge = common(c.edge, scene.BoxOf(d.view.Paper))
	}
	if d.shows(Regions) {
		for i, r := range d.memory.regions.of(d.m) {
			c.regions = append(c.regions, d.labelTitle(regionTitle, i, r.label))
		}
	}
	return c
}

// onPaper reports whether a hex is in the part of the map that is printed.
func (d *drawing) onPaper(h hexmap.Hex) bool {
	centre := d.center(d.m.Hex(d.m.Area().Clamp(d.m.Coord(h))))
	return d.view.Paper.Empty() || centre.Round().In(d.view.Paper)
}

// titlesNear returns the titles that may reach a box, in no order.
func (d *drawing) titlesNear(b scene.Box) (near []*title) {
	c := d.titles()
	take := func(titles ...*title) {
		for _, t := range titles {
			if t != nil && t.reach.Overlaps(b) {
				near = append(near, t)
			}
		}
	}
	take(c.regions...)
	for _, n := range d.labelsNear(b) {
		t, known := c.others[n]
		if !known {
			t = d.indexedTitle(n)
			c.others[n] = t
		}
		take(t)
	}
	side := d.view.nameReach()
	from, to := b.Grow(side).Min.Mul(1/side).Round(), b.Grow(side).Max.Mul(1/side).Round()
	for y := from.Y; y <= to.Y; y++ {
		for x := from.X; x <= to.X; x++ {
			square := image.Pt(x, y)
			places, known := c.squares[square]
			if !known {
				places = d.placeTitles(square, side)
				c.squares[square] = places
			}
			take(places...)
		}
	}
	return near
}

func (d *drawing) seatOf(t *title) *setting {
	if t.kind != placeTitle {
		return nil
	}
	return t.seat.get(func() *setting { return d.nameSeat(t.hex) })
}

func (d *drawing) rivalsOf(t *title) []*title {
	return t.rivals.get(func() []*title {
		return slices.DeleteFunc(d.titlesNear(t.reach), func(o *title) bool { return o == t })
	})
}

// choicesOf returns a title's settings that are inside the edge and on no other's seat, best first.
func (d *drawing) choicesOf(t *title) []*setting {
	return t.choices.get(func() []*setting {
		var all []*setting
		switch t.kind {
		case labelTitle:
			all = d.labelSettings(d.m.Labels()[t.number])
		case regionTitle:
			all = d.labelSettings(d.memory.regions.of(d.m)[t.number].label)
		case placeTitle:
			all = d.nameSettings(t.hex)
		case riverTitle:
			all = d.riverSettings(d.m.Rivers()[t.number])
		}
		free := slices.DeleteFunc(within(common(d.titles().edge, t.reach), all), func(s *setting) bool {
			return slices.ContainsFunc(d.rivalsOf(t), func(o *title) bool {
				return around(d.center(o.hex), 2*d.r).Overlaps(s.bounds) && s.overlaps(d.seatOf(o))
			})
		})
		return d.clearOfSites(t, free)
	})
}

// yields reports whether a setting of t overlaps what any greater title wants.
func (d *drawing) yields(t *title, s *setting, wants func(*title) *setting) bool {
	return slices.ContainsFunc(d.rivalsOf(t), func(o *title) bool {
		return o.compare(t) < 0 && o.reach.Overlaps(s.bounds) && s.overlaps(wants(o))
	})
}

func (d *drawing) firstChoice(t *title) *setting {
	choices := d.choicesOf(t)
	if len(choices) == 0 {
		return nil
	}
	return choices[0]
}

func (d *drawing) proposal(t *title) *setting {
	return t.proposed.get(func() *setting {
		for _, s := range d.choicesOf(t) {
			if !d.yields(t, s, d.firstChoice) {
				return s
			}
		}
		return nil
	})
}

// settled returns how a title is set, or nil if there is no room for it.
func (d *drawing) settled(t *title) *setting {
	return t.final.get(func() *setting {
		s := d.proposal(t)
		if s == nil || d.yields(t, s, d.proposal) {
			return d.seatOf(t)
		}
		return s
	})
}

// titlesIn returns the titles that are set in a box, the greatest first.
func (d *drawing) titlesIn(b scene.Box) []*title {
	if !d.shows(Labels) || d.detail < shapeDetail {
		return nil
	}
	set := slices.DeleteFunc(d.titlesNear(b), func(t *title) bool {
		s := d.settled(t)
		return s == nil || !s.bounds.Grow(s.lines[0].Size).Overlaps(b)
	})
	slices.SortFunc(set, (*title).compare)
	return set
}

// bands quietens the ground behind titles. It goes under the sites, and their letters over them.
func (d *drawing) bands(titles []*title) {
	for _, t := range titles {
		s := d.settled(t)
		for _, line := range s.lines {
			if s.banded {
				d.band(line)
			}
		}
	}
}

func (d *drawing) letter(titles []*title) {
	for _, t := range titles {
		for _, line := range d.settled(t).lines {
			d.Add(line)
		}
	}
}
