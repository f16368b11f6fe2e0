package render

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"hexcrawl/hexmap"
	"hexcrawl/render/scene"
)

// maxLetter bounds the size of a label's letters, in pixels.
const maxLetter = 400

// maxLabel bounds the length of a line of a label, in ems.
const maxLabel = 80

const riverNameWidth = 200 // at most, in logical pixels at a zoom of 1

// indexedTitle returns the title of a label or a river by its number in the
// labelIndex, or nil if it is not shown.
func (d *drawing) indexedTitle(n int) *title {
	labels := d.m.Labels()
	if n < len(labels) {
		return d.labelTitle(labelTitle, n, labels[n])
	}
	n -= len(labels)
	course := d.m.Rivers()[n].Course
	middle := course[len(course)/2]
	if !d.shows(Rivers) || d.detail < minorDetail || !d.onPaper(middle) {
		return nil
	}
	return &title{kind: riverTitle, number: n, reach: around(d.center(middle), d.view.riverReach())}
}

func (v View) riverReach() float64 { return 7*v.Radius + v.slow(riverNameWidth)/2 }

func (d *drawing) labelTitle(kind titleKind, n int, l hexmap.Label) *title {
	if !d.showsLabel(l) || !d.onPaper(l.At) {
		return nil
	}
	// The room is for a label that is pushed in from the edge, or aside by another.
	reach := min(d.view.slow(labelReach(l)), maxLabel*maxLetter)
	return &title{kind: kind, number: n, reach: around(d.labelCentre(l), reach)}
}

// labelReach bounds how far a label can lie from its centre, in logical pixels at a zoom of 1.
func labelReach(l hexmap.Label) float64 {
	const mostLines = 20
	return labelSize(l) * float64(min(utf8.RuneCountInString(l.Text), maxLabel+mostLines)+5)
}

func (d *drawing) showsLabel(l hexmap.Label) bool {
	// From afar a label would swamp the ground that it names, unless it is a large one.
	return l.Text != "" && d.shows(Labels) && (!l.Secret || d.shows(Secrets)) && labelSize(l)*d.detail >= 14*glyphDetail
}

func (d *drawing) labelCentre(l hexmap.Label) scene.Point {
	return d.center(l.At).Add(scene.Point(l.Offset).Mul(d.r))
}

func labelSize(l hexmap.Label) float64 {
	return [...]float64{hexmap.RegionLabel: 19, hexmap.RangeLabel: 16, hexmap.WaterLabel: 18, hexmap.PlainLabel: 13}[l.Style] * min(cmp.Or(l.Size, 1), 100)
}

// labelSettings returns a label where the GM put it, and then a little aside, and then smaller.
func (d *drawing) labelSettings(l hexmap.Label) (settings []*setting) {
	t, banded := d.labelText(l)
	room, size := d.titles().edge.Size(), labelLines(t).bounds.Size()
	fit := min(0.97*room.X/size.X, 0.97*room.Y/size.Y, 1)
	for _, share := range []float64{fit, 0.7 * fit} {
		if share < 1 && share*t.Size < leastLettered*d.px {
			break
		}
		s := labelLines(resized(t, share))
		s.banded = banded
		down := scene.Pt(0, share*t.Size).Turn(t.Angle)
		for _, lines := range []float64{0, -0.5, 0.5, -1, 1, -1.6, 1.6, -2.4, 2.4} {
			settings = append(settings, s.moved(down.Mul(lines)))
		}
	}
	return settings
}

// labelLines sets each line of a text around its position.
func labelLines(t scene.Text) *setting {
	var set []scene.Text
	lines := strings.SplitN(t.Text, "\n", 20)
	down := scene.Pt(0, t.Size).Turn(t.Angle)
	t.At = t.At.Add(down.Mul(0.25 - 0.6*float64(len(lines)-1)))
	for _, t.Text = range lines {
		set = append(set, t.Shorten(maxLabel*t.Size))
		t.At = t.At.Add(down.Mul(1.2))
	}
	return newSetting(set...)
}

func (d *drawing) labelText(l hexmap.Label) (t scene.Text, band bool) {
	t = scene.Text{
		Text: l.Text, Face: scene.Italic, Size: min(d.view.slow(labelSize(l)), maxLetter), Spacing: 0.08, Colour: d.colour("ink"),
		At:    d.labelCentre(l),
		Angle: l.Angle * math.Pi / 180, Curve: l.Curve * math.Pi / 180,
	}
	t.Halo = scene.Pen{Width: 0.28 * t.Size, Colour: d.colour("paper")}
	band = true
	switch l.Style {
	case hexmap.RangeLabel:
		t.Text, t.Face, t.Spacing = strings.ToUpper(l.Text), scene.Serif, 0.2
	case hexmap.WaterLabel:
		t.Colour, t.Spacing, band = d.colour("water-ink"), 0.16, false
		if d.m.Water(l.At) && !d.style.Inked {
			t.Halo = scene.Pen{}
		}
	case hexmap.PlainLabel:
		t.Face, t.Spacing, band = scene.Serif, 0, false
	}
	if l.Secret {
		t.Colour = d.colour("believed")
	}
	return t, band
}

// band quietens the glyphs behind a text.
func (d *drawing) band(t scene.Text) {
	t.At = t.At.Add(scene.Pt(0, -0.28*t.Size).Turn(t.Angle))
	d.stroke([]scene.Line{t.Baseline()}, scene.Pen{Width: 1.2 * t.Size, Soft: 0.6 * t.Size, Colour: scene.Alpha(d.colour("paper"), 0.6)})
}

// riverSettings letters a river on either bank of the straightest open stretch near its middle.
func (d *drawing) riverSettings(r hexmap.River) []*setting {
	best, least := 0, math.Inf(1)
	for i := max(len(r.Course)/2-3, 1); i <= min(len(r.Course)/2+3, len(r.Course)-2); i++ {
		cost := math.Abs(float64(i-len(r.Course)/2))/8 - float64(r.Course[i-1].SquaredSpan(r.Course[i+1]))
		for _, h := range r.Course[i-1 : i+2] {
			if d.m.Water(h) || d.m.Cell(h).BestRoad() != hexmap.NoRoad || d.place(h).Site != hexmap.NoSite {
				cost += 2
			}
		}
		if cost < least {
			best, least = i, cost
		}
	}
	if d.place(r.Course[best]).Site != hexmap.NoSite {
		return nil // it would lie under the site
	}
	a, middle, b := d.center(r.Course[best-1]), d.center(r.Course[best]), d.center(r.Course[best+1])
	run := b.Sub(a)
	if run.X+0.01*run.Y < 0 {
		a, b = b, a
	}
	t := scene.Text{Text: r.Name, Face: scene.Italic, Size: d.view.slow(13), Spacing: 0.1, Colour: d.colour("water-ink")}
	t.Halo = scene.Pen{Width: 0.26 * t.Size, Colour: scene.Alpha(d.colour("paper"), 0.85)}
	t.Angle = math.Atan2(b.Y-a.Y, b.X-a.X)
	// The name goes on the outside of a bend, clear of both its arms.
	down := b.Sub(a).Unit().Normal()
	bank := (0.2 + riverWidth(d.memory.rivers.gathered(d.m, r.Course[best]))/2) * d.r
	t = t.Shorten(d.view.slow(riverNameWidth))
	t.At = middle.Add(d.shift(middle, waterWobble[:1]))
	set := newSetting(t)
	banks := []*setting{set.moved(down.Mul(-bank - 0.3*t.Size)), set.moved(down.Mul(bank + 0.6*t.Size))}
	bulge := middle.Sub(a.Toward(b, 0.5))
	if bulge.X*down.X+bulge.Y*down.Y > 0.1*d.r {
		slices.Reverse(banks)
	}
	return banks
}
