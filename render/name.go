package render

import (
	"cmp"
	"image"
	"math"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/render/scene"
)

const (
	nameWidth     = 180 // at most, in logical pixels at a zoom of 1
	leastLettered = 7   // the smallest size that can be read, in logical pixels
)

// nameReach is how far from its hex's centre any part of a place's name can be.
func (v View) nameReach() float64 { return v.slow(nameWidth+10) + v.Radius }

// placeTitles returns the titles of the places in a square of a grid.
func (d *drawing) placeTitles(square image.Point, side float64) (titles []*title) {
	box := around(scene.Pt(float64(square.X), float64(square.Y)).Mul(side), side/2)
	for h, c := range d.m.In(View{Bounds: box.Pixels(), Radius: d.r}.area(d.m.Layout, 1)) {
		if !c.HasPlace() || d.center(h).Mul(1/side).Round() != square || !d.onPaper(h) {
			continue
		}
		p := d.place(h)
		if p.Name == "" || d.detail < [...]float64{glyphDetail, 8, 6, 0}[rank(p.Site)] {
			continue
		}
		t := d.nameText(p)
		half := scene.Pt(min(t.Width()+t.Size+d.r, side), min(1.5*d.r+3.5*t.Size, side))
		reach := scene.Box{Min: d.center(h).Sub(half), Max: d.center(h).Add(half)}
		titles = append(titles, &title{kind: placeTitle, number: -rank(p.Site), hex: h, reach: reach})
	}
	return titles
}

// namesOverTint letters again the names of places, which a tint would dull.
func (d *drawing) namesOverTint(o *Overlay) {
	d.letter(slices.DeleteFunc(d.titlesIn(scene.BoxOf(d.Bounds)), func(t *title) bool {
		return t.kind != placeTitle || o.veils(t.hex)
	}))
}

func (d *drawing) nameText(p hexmap.Place) scene.Text {
	giveway.Step()
	t := scene.Text{Text: p.Name, Face: scene.Italic, Colour: d.colour("ink")}
	t.Size = d.view.slow([...]float64{14.5, 14.5, 16, 18}[rank(p.Site)])
	t.Halo = scene.Pen{Width: 0.3 * t.Size, Colour: d.colour("paper")}
	if p.Site.Settlement() {
		t.Face = scene.Serif
	}
	if p.Secret {
		t.Colour = d.colour("believed")
	}
	return t.Shorten(d.view.slow(nameWidth))
}

// resized returns a text at a share of its size. Half pixels keep the sizes few.
func resized(t scene.Text, share float64) scene.Text {
	size := math.Floor(2*t.Size*share) / 2
	t.Halo.Width *= size / t.Size
	t.Size = size
	return t
}

// inTwo returns a text broken where its two lines are most alike, or else whole.
func inTwo(t scene.Text) []scene.Text {
	upper, lower := t, t
	upper.Text, lower.Text = scene.Halves(t.Plain())
	if lower.Text == "" {
		return []scene.Text{t}
	}
	return []scene.Text{upper, lower}
}

// stacked sets lines one under another, around the origin.
func stacked(lines []scene.Text, share float64) *setting {
	lines = slices.Clone(lines)
	for i, t := range lines {
		lines[i] = resized(t, share)
		lines[i].At = scene.Pt(0, float64(i)*lines[i].Size)
	}
	return newSetting(lines...)
}

// nameSeat returns a place's name made small enough for the foot of its own hex,
// where no other's seat can be, or nil if it could not then be read.
func (d *drawing) nameSeat(h hexmap.Hex) *setting {
	const width, height, mostRise = 1.48, 1.0, 0.45 // radii
	if width*d.detail < 2*leastLettered {
		return nil
	}
	t := d.nameText(d.place(h))
	var best *setting
	for _, lines := range [][]scene.Text{{t}, inTwo(t)} {
		size := stacked(lines, 1).bounds.Size()
		share := min(width*d.r/size.X, height*d.r/size.Y, 1)
		if share*t.Size >= leastLettered*d.px && (best == nil || share*t.Size > 1.2*best.lines[0].Size) {
			best = stacked(lines, share)
		}
	}
	if best == nil {
		return nil
	}
	best = best.moved(d.center(h).Add(scene.Pt(0, 1.25*d.r-best.bounds.Max.Y-(height*d.r-best.bounds.Size().Y)/2)))
	by, fits := inward(best.bounds, d.titles().edge)
	if !fits || by.X != 0 || math.Abs(by.Y) > mostRise*d.r {
		return nil
	}
	return best.moved(by)
}

// nameSides are where a name can stand from its site, and how much worse each is than below it.
var nameSides = []struct {
	toward scene.Point
	cost   float64
}{
	{scene.Pt(0, 1), 0}, {scene.Pt(1, 0), 0.3}, {scene.Pt(-1, 0), 0.4}, {scene.Pt(0, -1), 0.5},
	{scene.Pt(1, 1), 1.5}, {scene.Pt(-1, 1), 1.6}, {scene.Pt(1, -1), 1.7}, {scene.Pt(-1, -1), 1.8},
}

// nameSettings returns the positions that a place's name could take, best first.
func (d *drawing) nameSettings(h hexmap.Hex) []*setting {
	p := d.place(h)
	t, at := d.nameText(p), d.center(h)
	gap := scene.Pt(0.8*d.r, 0.6*d.r)
	switch {
	case d.detail < glyphDetail:
		gap = scene.Pt(7*d.px, 5*d.px)
	case p.Site == hexmap.NoSite && p.Hazard != hexmap.NoHazard:
		at, gap = d.midstream(h), scene.Pt(0.5*d.r, 0.45*d.r)
	case p.Site == hexmap.NoSite && p.Icon == "" || p.Site == hexmap.Tower:
		gap.X = 0.5 * d.r
	}
	type choice struct {
		*setting
		cost float64
	}
	var choices []choice
	forms := []choice{{stacked([]scene.Text{t}, 1), 0}, {stacked(inTwo(t), 0.8), 2.5}}
	narrow := inThree(t)
	if narrow != nil {
		forms = append(forms, choice{stacked(narrow, 0.8), 4}, choice{stacked(narrow, 0.6), 6})
	}
	near := d.surroundings(h)
	for _, form := range forms {
		half := form.bounds.Grow(-inkSlack * form.lines[0].Size).Size().Mul(0.5)
		for _, side := range nameSides {
			away := gap
			if side.toward.X != 0 && side.toward.Y != 0 {
				away = gap.Mul(0.7)
			}
			if side.toward.Y < 0 {
				away.Y *= 1.25
			}
			centre := at.Add(scene.Pt(side.toward.X*(away.X+half.X), side.toward.Y*(away.Y+half.Y)))
			s := form.moved(centre.Sub(form.bounds.Center()))
			box := s.bounds.Grow(-inkSlack * s.lines[0].Size)
			choices = append(choices, choice{s, form.cost + side.cost + d.clutter(h, near, side.toward.Unit(), box)})
		}
	}
	slices.SortStableFunc(choices, func(a, b choice) int { return cmp.Compare(a.cost, b.cost) })
	settings := make([]*setting, len(choices))
	for i, c := range choices {
		settings[i] = c.setting
	}
	return settings
}

// surroundings returns the ground that the sites near a hex take up.
func (d *drawing) surroundings(h hexmap.Hex) (sites []scene.Box) {
	for o := range h.Within(2) {
		p := d.place(o)
		if o != h && (p.Site != hexmap.NoSite || p.Icon != "") {
			sites = append(sites, around(d.center(o), 0.6*d.r))
		}
	}
	return sites
}

// clutter weighs what a name would hide if it lay in a box on one side of h, and
// whether it would have to be pushed back from the edge.
func (d *drawing) clutter(h hexmap.Hex, sites []scene.Box, toward scene.Point, box scene.Box) float64 {
	cost, c := 0.0, d.m.Cell(h)
	for s := range hexmap.Sides {
		if c.Road(s) == hexmap.NoRoad && c.Flow(s) == hexmap.NoFlow {
			continue
		}
		way := d.gate(h, s).Sub(d.center(h)).Unit()
		facing := way.X*toward.X + way.Y*toward.Y
		if facing > 0.6 {
			cost += facing * facing
		}
	}
	for _, site := range sites {
		if box.Overlaps(site) {
			cost += 3
		}
	}
	if common(box, d.titles().edge) != box {
		cost += 5
	}
	return cost
}

// rumourSettings sets the words of each rumour, or leaves nil where the map's own
// names and earlier rumours leave no room.
func (d *drawing) rumourSettings(rumours []Rumour) []*setting {
	set := make([]*setting, len(rumours))
	for i, r := range rumours {
		if !d.onPaper(r.At) {
			continue
		}
		t := d.nameText(hexmap.Place{Name: r.Text + "?"})
		t.Colour = d.colour("ink-soft")
		at := d.center(r.At)
		if r.Site != hexmap.NoSite {
			at.Y += 0.6*d.r + 0.5*t.Size
		}
		var choices []*setting
		for _, form := range []*setting{stacked([]scene.Text{t}, 1), stacked(inTwo(t), 0.8)} {
			for _, lines := range []float64{0, 1.4, -1.4, 2.8, -2.8, -4.2} {
				choices = append(choices, form.moved(at.Add(scene.Pt(0, lines*t.Size)).Sub(form.bounds.Center())))
			}
		}
		for _, s := range within(d.titles().edge, choices) {
			hides := func(o *title) bool { return s.overlaps(d.settled(o)) }
			if !slices.ContainsFunc(set, s.overlaps) && !slices.ContainsFunc(d.titlesIn(s.bounds), hides) {
				set[i] = s
				break
			}
		}
	}
	return set
}
