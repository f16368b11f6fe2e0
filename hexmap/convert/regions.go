package convert

import (
	"cmp"
	"fmt"
	"slices"

	"hexcrawl/hexmap"
)

func (b *builder) byNumber(x, y hexmap.Hex) int { return b.frame.Coord(x).Compare(b.frame.Coord(y)) }

// addRegion keeps the hexes inside a closed line. It may have no name yet.
func (b *builder) addRegion(k stroke) {
	points := k.points
	for _, h := range k.hexes {
		points = append(points, b.frame.Center(h))
	}
	// A line through hex centres takes in the hexes that it crosses.
	hexes := slices.Concat(b.enclosed(points), k.hexes)
	if len(hexes) == 0 {
		b.noteBorder(k)
		return
	}
	b.drawn = append(b.drawn, hexmap.Region{Name: k.title, Colour: k.colour, Hexes: hexes, Secret: k.secret})
}

// noteBorder keeps a border that makes no region.
func (b *builder) noteBorder(k stroke) {
	b.noteLine(k, b.names[k.name].Text)
	b.tally("Borders that enclose nothing, kept as GM notes")
}

// layRegions sets the regions that the file lists and those that it draws.
func (b *builder) layRegions() {
	realms := map[hexmap.Hex]hexmap.Label{}
	for _, l := range slices.Backward(b.labels) {
		if b.realms[l.Text] {
			l.Secret = b.secretLabel(l)
			realms[l.At] = l
		}
	}
	var regions []hexmap.Region
	taken := map[string]bool{}
	for i, r := range slices.Concat(b.regions, b.joinRegions()) {
		r.Hexes = slices.DeleteFunc(slices.Clone(r.Hexes), func(h hexmap.Hex) bool { return !b.m.Has(h) })
		if len(r.Hexes) == 0 {
			b.aside(r.Name)
			continue
		}
		if i >= len(b.regions) {
			for _, h := range r.Hexes {
				l := realms[h]
				if !taken[l.Text] && (r.Secret || !l.Secret) {
					r.Name = cmp.Or(r.Name, l.Text)
				}
			}
			r.Name = cmp.Or(r.Name, fmt.Sprintf("Region %d", len(regions)+1))
			r.Colour = cmp.Or(r.Colour, tint(r.Name))
		}
		regions, taken[r.Name] = append(regions, r), true
	}
	b.m.SetRegions(regions)
}

// joinRegions makes one region of the areas that have the same name and colour,
// and of the nameless single hexes of one colour that touch, since a realm
// is often outlined a hex at a time.
func (b *builder) joinRegions() (all []hexmap.Region) {
	type patch struct {
		hexmap.Hex
		colour string
		secret bool
	}
	type title struct {
		name, colour string
		secret       bool
	}
	left, named := map[patch]bool{}, map[title]int{}
	for _, r := range b.drawn {
		if r.Name == "" && len(r.Hexes) == 1 {
			left[patch{r.Hexes[0], r.Colour, r.Secret}] = true
		}
	}
	for _, r := range b.drawn {
		i, seen := named[title{r.Name, r.Colour, r.Secret}]
		if seen {
			all[i].Hexes = append(all[i].Hexes, r.Hexes...)
			continue
		}
		if r.Name != "" {
			named[title{r.Name, r.Colour, r.Secret}] = len(all)
		} else if len(r.Hexes) == 1 {
			first := patch{r.Hexes[0], r.Colour, r.Secret}
			if !left[first] {
				continue
			}
			delete(left, first)
			for n := 0; n < len(r.Hexes); n++ {
				for h := range r.Hexes[n].Ring(1) {
					next := patch{h, r.Colour, r.Secret}
					if left[next] {
						delete(left, next)
						r.Hexes = append(r.Hexes, h)
					}
				}
			}
		}
		all = append(all, r)
	}
	for i, r := range all {
		slices.SortFunc(r.Hexes, b.byNumber)
		all[i].Hexes = slices.Compact(r.Hexes)
	}
	return all
}
