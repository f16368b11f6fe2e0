package journal

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/sim"
	"hexcrawl/sim/rules"
)

// An Outlook is what a party sees from where it is.
type Outlook struct {
	Map    *hexmap.Map // their own
	At     hexmap.Hex
	Medium sim.Medium
	Near   []hexmap.Hex // the other hexes within the horizon
	Peaks  []hexmap.Hex // and those that show beyond it
	Murk   rules.Visibility
	Hemmed bool // by dense ground
	Adrift bool // they know that they are lost, and have given up their map
}

// The most of each that is named, so that it stays short enough to read aloud.
const (
	farGroundsNamed = 3
	placesNamed     = 4
)

// String returns a few sentences to read to the players.
func (o Outlook) String() string {
	if o.Adrift || !o.Map.Has(o.At) {
		return "You are lost, and nothing that you see fits your map."
	}
	said := []string{o.here(), o.limit(), o.around(), o.farther(), o.peaks(), o.places(), o.roads(), o.rivers(), o.barriers()}
	return strings.Join(slices.DeleteFunc(said, func(s string) bool { return s == "" }), " ")
}

// ground returns a hex's terrain as it follows "you see".
func (o Outlook) ground(h hexmap.Hex) string {
	t := o.Map.Terrain(h)
	switch t {
	case hexmap.Sea:
		return "the sea"
	case hexmap.Lake, hexmap.Glacier:
		return "a " + terrainName(o.Map, o.Map.Legend().ID(t))
	case hexmap.Moor:
		return "moorland"
	case hexmap.Clear:
		return "open ground"
	}
	return terrainName(o.Map, o.Map.Legend().ID(t))
}

// trodden holds the terrains that one is on, and not in.
var trodden = []hexmap.Terrain{hexmap.Clear, hexmap.Barren, hexmap.Glacier, hexmap.Tundra, hexmap.Moor, hexmap.Lake, hexmap.Sea}

func (o Outlook) here() string {
	ground := "in " + o.ground(o.At)
	switch {
	case o.Medium == sim.Sky:
		ground = "over " + o.ground(o.At)
	case slices.Contains(trodden, o.Map.Base(o.At)):
		ground = "on " + o.ground(o.At)
	}
	place := placeSeen(o.Map.Place(o.At))
	if place == "" {
		return "You are " + ground + "."
	}
	return "You are " + ground + ", at " + stop(place)
}

func placeSeen(p hexmap.Place) string {
	site := names.Words(p.Site.String())
	switch {
	case p.Site == hexmap.NoSite || strings.Contains(strings.ToLower(p.Name), site) || hasArticle(p.Name):
		return p.Name
	case p.Name == "":
		return "a " + site
	}
	return "the " + site + " of " + p.Name
}

func hasArticle(name string) bool { return strings.HasPrefix(strings.ToLower(name), "the ") }

// murks holds what shortens the view.
var murks = map[rules.Visibility]string{
	rules.Twilight:     "in this poor light",
	rules.Misty:        "in this weather",
	rules.LightFog:     "in this weather",
	rules.DenseFog:     "in this weather",
	rules.MoonlitNight: "by moonlight",
	rules.DarkNight:    "in the dark",
}

func (o Outlook) limit() string {
	murk := murks[o.Murk]
	switch {
	case murk != "" && len(o.Near) == 0:
		return "You can see nothing beyond it " + murk + "."
	case murk != "":
		return "You cannot see far " + murk + "."
	case o.Hemmed:
		return "It is too thick to see far."
	}
	return ""
}

// beside groups the neighbouring hexes by their ground, clockwise from north.
func (o Outlook) beside() (gs groups) {
	for _, b := range sidesOf(o.Map) {
		for s := range hexmap.Sides {
			h := o.At.Neighbor(s)
			if o.Map.Bearing(s) == b && slices.Contains(o.Near, h) {
				gs.add(o.ground(h), b)
			}
		}
	}
	return gs
}

func (o Outlook) around() string {
	gs, dial, here := o.beside(), sidesOf(o.Map), o.ground(o.At)
	if len(gs) == 0 {
		return ""
	}
	seen := 0
	for i, g := range gs {
		seen += g.count
		if g.what == here {
			gs[i].what = "more " + strings.TrimPrefix(strings.TrimPrefix(here, "the "), "a ")
		}
	}
	most := slices.MaxFunc(gs, func(a, b group) int { return a.count - b.count })
	if seen < len(dial) || len(gs) == 1 || most.count < len(dial)/2 {
		return "You see " + gs.where(dial) + "."
	}
	others := slices.DeleteFunc(gs, func(g group) bool { return g.what == most.what })
	return "You see " + clauses(append(others.each(dial), most.what+" on every other side")) + "."
}

func (o Outlook) bearing(h hexmap.Hex) hexmap.Bearing {
	side, beside := o.At.SideTo(h)
	if beside {
		return o.Map.Bearing(side)
	}
	return o.Map.Vector(h.Sub(o.At)).Bearing()
}

// farther tells of the ground within the horizon that is unlike any close by.
func (o Outlook) farther() string {
	var far groups
	near := o.beside()
	for _, h := range o.Near {
		ground := o.ground(h)
		if !near.has(ground) && ground != o.ground(o.At) {
			far.add(ground, o.bearing(h))
		}
	}
	if len(far) == 0 {
		return ""
	}
	slices.SortStableFunc(far, func(a, b group) int { return b.count - a.count })
	return "Farther off you make out " + far[:min(len(far), farGroundsNamed)].where(points) + "."
}

func (o Outlook) peaks() string {
	var ways compass
	for _, h := range o.Peaks {
		ways.add(o.bearing(h))
	}
	switch len(o.Peaks) {
	case 0:
		return ""
	case 1:
		return "A far peak rises " + ways.where(points) + "."
	}
	return "Far peaks rise " + ways.where(points) + "."
}

func (o Outlook) places() string {
	sites := slices.DeleteFunc(slices.Clone(o.Near), func(h hexmap.Hex) bool { return o.Map.Place(h).Site == hexmap.NoSite })
	slices.SortStableFunc(sites, func(a, b hexmap.Hex) int { return cmp.Compare(a.Distance(o.At), b.Distance(o.At)) })
	var parts []string
	for i, h := range sites[:min(len(sites), placesNamed)] {
		verb := ""
		if i == 0 {
			verb = "lies "
		}
		parts = append(parts, fmt.Sprintf("%s %sto the %v", placeSeen(o.Map.Place(h)), verb, o.bearing(h)))
	}
	return sentenceOf(parts)
}

// bySide groups the sides of the hex by what is on them, which is "" for nothing.
func (o Outlook) bySide(what func(hexmap.Cell, hexmap.Side) string) (gs groups) {
	for s := range hexmap.Sides {
		thing := what(o.Map.Cell(o.At), s)
		if thing != "" {
			gs.add(thing, o.Map.Bearing(s))
		}
	}
	return gs
}

func (o Outlook) roads() string {
	var parts []string
	for _, g := range o.bySide(func(c hexmap.Cell, s hexmap.Side) string { return roadName(c.Road(s)) }) {
		if g.count > 2 {
			parts = append(parts, g.what+"s lead "+g.ways.ways())
		} else {
			parts = append(parts, "a "+g.what+" leads "+g.ways.ways())
		}
	}
	return sentenceOf(parts)
}

func (o Outlook) rivers() string {
	cell := o.Map.Cell(o.At)
	if !cell.HasRiver() || o.Map.Water(o.At) {
		return ""
	}
	var from, to compass
	for s := range hexmap.Sides {
		switch cell.Flow(s) {
		case hexmap.Upstream:
			from.add(o.Map.Bearing(s))
		case hexmap.Downstream:
			to.add(o.Map.Bearing(s))
		case hexmap.NoFlow:
		}
	}
	var parts []string
	if len(from) > 0 {
		parts = append(parts, "comes from the "+from.ways())
	}
	if len(to) > 0 {
		parts = append(parts, "flows away "+to.ways())
	}
	return names.Capital(o.riverName()) + " " + cmp.Or(list(parts), "runs here") + "."
}

func (o Outlook) riverName() string {
	for _, r := range o.Map.Rivers() {
		if r.Name == "" || !slices.Contains(r.Course, o.At) {
			continue
		}
		if hasArticle(r.Name) {
			return r.Name
		}
		return "the " + r.Name
	}
	return "a river"
}

func (o Outlook) barriers() string {
	var parts []string
	for _, g := range o.bySide(func(c hexmap.Cell, s hexmap.Side) string { return c.Barrier(s).Kind.String() }) {
		parts = append(parts, "a "+g.what+" runs "+strings.Replace(g.ways.where(sidesOf(o.Map)), "to the ", "across the way ", 1))
	}
	return sentenceOf(parts)
}

// clauses is list with a comma before the last, for items that have lists of their own.
func clauses(parts []string) string {
	last := len(parts) - 1
	if last < 1 {
		return list(parts)
	}
	return strings.Join(parts[:last], ", ") + ", and " + parts[last]
}

func sentenceOf(parts []string) string {
	if len(parts) == 0 {
		return ""
	}
	return names.Capital(clauses(parts)) + "."
}
