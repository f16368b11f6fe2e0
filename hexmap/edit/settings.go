package edit

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
)

type scale struct {
	size  unit.Length
	units unit.System
}

// SetScale sets the size of a hex and the units that distances are shown in.
func (c *Change) SetScale(size unit.Length, units unit.System) error {
	m := c.m
	old, value := scale{m.HexSize(), m.Units()}, scale{size, units}
	if old == value || !c.Open() {
		return nil
	}
	err := m.SetScale(size, units)
	if err != nil {
		return err
	}
	// Undo and redo bring back only scales that the map has accepted before.
	put(c, func(s scale) { _ = m.SetScale(s.size, s.units) }, old, value)
	return nil
}

// SetUnderlay replaces the picture to trace over.
func (c *Change) SetUnderlay(u hexmap.Underlay) {
	if u != c.m.Underlay() {
		put(c, c.m.SetUnderlay, c.m.Underlay(), u)
	}
}

// AddTerrain adds a terrain of the GM's own. If it has no ID, one is made from
// its name.
func (c *Change) AddTerrain(t hexmap.Custom) (hexmap.Terrain, error) {
	legend := c.m.Legend()
	if len(legend) >= hexmap.MaxCustoms {
		return hexmap.Void, fmt.Errorf("a map can have no more than %d terrains of its own", hexmap.MaxCustoms)
	}
	if t.ID == "" {
		t.ID = idFor(t.Name)
	}
	err := checkCustom(t, legend)
	if err != nil {
		return hexmap.Void, err
	}
	putList(c, c.m.SetLegend, legend, append(slices.Clip(legend), t))
	return hexmap.FirstCustom + hexmap.Terrain(len(legend)), nil
}

// RedefineTerrain changes one of the map's own terrains.
func (c *Change) RedefineTerrain(t hexmap.Terrain, to hexmap.Custom) error {
	legend, i := c.m.Legend(), int(t-hexmap.FirstCustom)
	old, own := legend.Custom(t)
	if !own {
		return fmt.Errorf("%s is not one of this map's own terrains", legend.Title(t))
	}
	err := checkCustom(to, without(legend, i))
	if err != nil {
		return err
	}
	if !reflect.DeepEqual(old, to) {
		putList(c, c.m.SetLegend, legend, replaced(legend, i, to))
	}
	return nil
}

// RemoveTerrain removes one of the map's own terrains, and gives its hexes the
// stock terrain that it was like. The own terrains after it move down by one.
func (c *Change) RemoveTerrain(t hexmap.Terrain) {
	legend := c.m.Legend()
	_, own := legend.Custom(t)
	if !own {
		return
	}
	for h, cell := range c.m.All() {
		if cell.Terrain == t {
			c.putTerrain(h, legend.Base(t))
		} else if cell.Terrain > t {
			c.putTerrain(h, cell.Terrain-1)
		}
	}
	c.removeTerrainTile(t)
	putList(c, c.m.SetLegend, legend, without(legend, int(t-hexmap.FirstCustom)))
}

// idFor keeps only what can stand as one word in a terrain row.
func idFor(name string) string {
	return names.ID(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) {
			return r
		}
		return ' '
	}, names.Fold(name)))
}

var hexColour = regexp.MustCompile(`^#[0-9a-fA-F]{6}$`)

func checkCustom(t hexmap.Custom, others hexmap.Legend) error {
	taken, unknown := others.Parse(t.ID)
	switch {
	case t.ID == "":
		return errors.New("a terrain needs a name with a letter or digit in it")
	case unknown == nil:
		return fmt.Errorf("%q already means %s: choose another name", t.ID, others.Title(taken))
	case max(t.Like, t.Relief, t.Glyph) >= hexmap.FirstCustom:
		return errors.New("a terrain must take its rules and its glyph from stock terrains")
	case t.Cost.Less(unit.Number{}):
		return fmt.Errorf("a cost of %v is not possible: it must be above 0", t.Cost)
	case t.Lost != nil && (*t.Lost < 0 || *t.Lost > 100):
		return fmt.Errorf("a lost chance of %d is not possible: use 0 to 100", *t.Lost)
	case t.Colour != "" && !hexColour.MatchString(t.Colour):
		return fmt.Errorf("%q is not a colour: write one such as #7a9c59", t.Colour)
	}
	return nil
}
