package convert

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
)

func (r *tiledReader) readObject(l placedLayer, o tiledObject) {
	giveway.Step()
	whole := r.inherit(&o)
	secret := l.secret || r.secretObject(o, whole)
	sin, cos := math.Sincos(finite(o.Rotation) * math.Pi / 180)
	at := func(x, y float64) hexmap.Point {
		return r.plane.at(l.offset.X+o.X+x*cos-y*sin, l.offset.Y+o.Y+x*sin+y*cos)
	}
	outline := slices.Concat(o.Polyline, o.Polygon)
	switch {
	case r.own && o.Properties.get("hexes") != "":
		r.readRegion(o, secret)
		r.note(r.hexAt(at(0, 0)), o.Properties.gmNote("hexes", "colour"))
	case len(outline) > 0:
		k := stroke{title: o.Name, closed: o.Polygon != nil, secret: secret}
		for _, p := range outline {
			k.points = append(k.points, at(p.X, p.Y))
		}
		r.readLine(l, o, k)
	case o.Text != nil:
		style, err := hexmap.LabelStyles.Parse(o.Properties.get("style"))
		if err != nil {
			style = r.labelStyle(o.Text.Text, o.Class)
		}
		middle := at(o.Text.middle(o.Width, o.Height))
		r.note(r.hexAt(middle), o.Properties.gmNote("style", "size", "curve"))
		if !names.Same(o.Name, o.Text.Text) {
			r.note(r.hexAt(middle), oneLine(o.Name))
		}
		r.label(middle, hexmap.Label{Text: o.Text.Text, Style: style, Angle: o.Rotation,
			Size: o.Properties.number("size"), Curve: o.Properties.number("curve"), Secret: secret})
	default:
		r.readPlace(l, o, r.hexAt(at(r.middle(o))), secret)
	}
}

// secretObject reports whether an object is for the GM only. One that is not whole may be.
func (r *tiledReader) secretObject(o tiledObject, whole bool) bool {
	unseen := o.Visible != nil && !*o.Visible
	if o.Properties.public() {
		return unseen && !r.own // the export hides each secret, besides marking it
	}
	named := saysSecret(o.Class) || saysSecret(o.Properties.get("site", "kind", "type")) || !r.own && saysSecret(o.Name)
	return !whole || unseen || named || o.Properties.secret() || o.GID != 0 && r.secretTile(o.GID&gidBits)
}

// middle estimates where the middle of the letters is in their box.
func (t tiledText) middle(width, height float64) (x, y float64) {
	const usualSize = 16
	size := cmp.Or(t.PixelSize, usualSize)
	lines, longest := measure(t.Text)
	x = min(size*float64(longest)/4, width/2)
	y = min(size*float64(lines)/2, height/2)
	switch strings.ToLower(t.HAlign) {
	case "center", "justify":
		x = width / 2
	case "right":
		x = width - x
	}
	switch strings.ToLower(t.VAlign) {
	case "center":
		y = height / 2
	case "bottom":
		y = height - y
	}
	return x, y
}

// middle returns the middle of an object, from the point that it is placed by.
func (r *tiledReader) middle(o tiledObject) (x, y float64) {
	x, y = o.Width/2, o.Height/2
	if o.GID == 0 {
		return x, y
	}
	anchor := r.tileset(o.GID & gidBits).Alignment
	if anchor == "" || anchor == "unspecified" {
		anchor = "bottomleft"
	}
	sign := func(plus, minus string) float64 {
		switch {
		case strings.Contains(anchor, plus):
			return 1
		case strings.Contains(anchor, minus):
			return -1
		}
		return 0
	}
	return x * sign("left", "right"), y * sign("top", "bottom")
}

// kindOf returns what an object is: its class or the like if it has one, and
// otherwise its name or its layer's if those mean anything.
func kindOf(role Role, stated, hints []string) string {
	name := bestName(role, append(stated, hints...)...)
	m := readName(name, role).meaning()
	if m == Unmatched || m == Ignore {
		return bestName(role, stated...)
	}
	return name
}

func (r *tiledReader) readLine(l placedLayer, o tiledObject, k stroke) {
	kind := kindOf(Line, []string{o.Class, o.Properties.get("kind", "type")}, []string{o.Name, l.Name})
	if kind == "" && k.closed {
		kind = "region"
	}
	if strings.EqualFold(kind, o.Name) && len(split(kind)) == 1 && !r.own {
		k.title = "" // "river" is not the name of a river
	}
	k.name, k.colour = r.name(cmp.Or(kind, l.Name), Line), cssColour(l.Colour)
	read := []string{"kind", "type", "impassable", "currentkmh"}
	if r.own && k.secret && o.Properties.find() != 0 {
		k.find = o.Properties.find()
		read = append(read, "find")
	}
	k.note = o.Properties.gmNote(read...)
	k.blocks = o.Properties.flag("impassable")
	current, err := unit.ParseNumber(o.Properties.get("currentkmh"))
	if err == nil && 0 <= current.Floor() && current.Ceil() <= 100 {
		k.current = &current
	}
	r.strokes = append(r.strokes, k)
}

func (r *tiledReader) readPlace(l placedLayer, o tiledObject, h hexmap.Hex, secret bool) {
	ps := o.Properties
	m := mark{h, noName, hexmap.Place{
		Name: o.Name, Hazard: lookup(hexmap.Hazards, Meaning(ps.get("hazard"))), Secret: secret, Landmark: ps.flag("landmark"),
		Featureless: ps.flag("featureless"), Mud: ps.flag("mud"), Bridge: ps.flag("bridge"),
	}}
	read := []string{"site", "kind", "type", "landmark", "featureless", "mud", "bridge"}
	if m.Hazard != hexmap.NoHazard {
		read = append(read, "hazard")
	}
	// Only in an export of ours is it known that the players may read "note".
	if r.own {
		m.Note = ps.get("note")
		m.Safe = ps.flag("safe")
		m.Find = ps.find()
		read = append(read, "note", "safe")
	}
	if m.Find != 0 {
		read = append(read, "find")
	}
	m.GMNote = ps.gmNote(read...)
	stated, hints := []string{o.Class, ps.get("site", "kind", "type")}, []string{o.Name, l.Name}
	if o.GID != 0 {
		stated = append(stated, r.tileName(o.GID&gidBits, Feature))
	}
	if r.own {
		hints = nil
	}
	kind := kindOf(Feature, stated, hints)
	if kind != "" {
		m.name = r.name(kind, Feature)
	} else if m.Place == (hexmap.Place{}) {
		m.name = r.name("unnamed object", Feature)
	}
	r.marks = append(r.marks, m)
}

// readRegion reads a region as the export writes it, with its hexes listed.
func (r *tiledReader) readRegion(o tiledObject, secret bool) {
	region := hexmap.Region{Name: oneLine(o.Name), Colour: cssColour(o.Properties.get("colour")), Secret: secret}
	for number := range strings.FieldsSeq(o.Properties.get("hexes")) {
		c, err := hexmap.ParseCoord(number)
		if err == nil {
			region.Hexes = append(region.Hexes, r.frame.Hex(c))
		} else {
			r.warn("The region %q: %v.", clipName(o.Name), err)
		}
	}
	r.regions = append(r.regions, region)
}
