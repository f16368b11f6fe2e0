package render

import (
	"image"
	"math"
	"slices"
	"unicode/utf8"

	"hexcrawl/hexmap"
	"hexcrawl/render/scene"
)

// A labelIndex finds the labels and named rivers near a view without going
// through them all.
type labelIndex struct {
	labels  []hexmap.Label
	rivers  []hexmap.River
	layout  hexmap.Layout
	squares map[image.Point][]int // numbers of labels, then of rivers
	longest float64               // the greatest labelReach, in logical pixels at a zoom of 1
}

const indexSquare = 64 // radii

func (x *labelIndex) update(m *hexmap.Map) {
	if x.squares != nil && same(x.labels, m.Labels()) && same(x.rivers, m.Rivers()) && x.layout == m.Layout {
		return
	}
	*x = labelIndex{m.Labels(), m.Rivers(), m.Layout, map[image.Point][]int{}, riverNameWidth}
	add := func(n int, at scene.Point) {
		square := at.Mul(1.0 / indexSquare).Round()
		x.squares[square] = append(x.squares[square], n)
	}
	for i, l := range x.labels {
		add(i, scene.Point(m.Center(l.At)).Add(scene.Point(l.Offset)))
		x.longest = max(x.longest, labelReach(l))
	}
	for i, r := range x.rivers {
		if r.Name != "" && len(r.Course) >= 3 {
			add(len(x.labels)+i, scene.Point(m.Center(r.Course[len(r.Course)/2])))
		}
	}
}

// labelsNear returns the numbers, in order, of the labels and rivers whose
// lettering may reach a box.
func (d *drawing) labelsNear(b scene.Box) []int {
	x := &d.memory.labels
	x.update(d.m)
	b = b.Grow(min(d.view.slow(x.longest), maxLabel*maxLetter) + 8*d.r)
	from, to := b.Min.Mul(1/d.r/indexSquare).Round(), b.Max.Mul(1/d.r/indexSquare).Round()
	var near []int
	for row := from.Y; row <= to.Y; row++ {
		for col := from.X; col <= to.X; col++ {
			near = append(near, x.squares[image.Pt(col, row)]...)
		}
	}
	slices.Sort(near)
	return near
}

// lettered reports whether any of some labels runs through a box. It guesses
// their widths, which is near enough to keep other things out of their way.
func (d *drawing) lettered(near []int, b scene.Box) bool {
	for _, n := range near {
		if n >= len(d.m.Labels()) || !d.showsLabel(d.m.Labels()[n]) {
			continue
		}
		l := d.m.Labels()[n]
		size, letters := d.view.slow(labelSize(l)), float64(utf8.RuneCountInString(l.Text))
		if l.Style == hexmap.RangeLabel {
			letters *= 1.6
		}
		at, half := d.labelCentre(l), 0.27*letters*size
		if !b.Overlaps(around(at, half+size)) {
			continue
		}
		const probes = 8
		along := scene.Pt(half/probes, 0).Turn(l.Angle * math.Pi / 180)
		for i := -probes; i <= probes; i++ {
			p := at.Add(along.Mul(float64(i)))
			if b.Overlaps(around(p, 0.5*size)) {
				return true
			}
		}
	}
	return false
}
