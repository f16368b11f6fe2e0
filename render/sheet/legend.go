package sheet

import (
	"image"
	"maps"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/render"
	"hexcrawl/render/scene"
)

type legendItem struct {
	name    string
	picture *scene.Scene
}

const legendRadius = 26

// A census is the kinds of thing that a map has.
type census struct {
	terrains map[hexmap.Terrain]bool
	roads    map[hexmap.Road]bool
	barriers map[hexmap.BarrierKind]bool
	sites    map[hexmap.Site]bool
	hazards  map[hexmap.Hazard]bool

	impassable, landmark, mud, secret bool
}

func takeCensus(m *hexmap.Map, secrets bool) census {
	c := census{
		terrains: map[hexmap.Terrain]bool{}, roads: map[hexmap.Road]bool{}, barriers: map[hexmap.BarrierKind]bool{},
		sites: map[hexmap.Site]bool{}, hazards: map[hexmap.Hazard]bool{},
	}
	for _, cell := range m.All() {
		giveway.Step()
		c.terrains[cell.Terrain] = true
	}
	for e := range m.Edges() {
		c.roads[m.Road(e)], c.barriers[m.Barrier(e).Kind] = true, true
		c.impassable = c.impassable || m.Barrier(e).Impassable
	}
	for _, p := range m.Places() {
		if secrets || !p.Secret {
			c.sites[p.Site], c.hazards[p.Hazard] = true, true
			c.landmark, c.mud, c.secret = c.landmark || p.Landmark, c.mud || p.Mud, c.secret || p.Secret
		}
	}
	return c
}

// present returns the kinds in a set, in order, without the one that means none.
func present[T ~uint8 | ~uint16](set map[T]bool) []T {
	delete(set, 0)
	return slices.Sorted(maps.Keys(set))
}

// legendOf pictures each kind of thing that a map has, and no others.
func legendOf(m *hexmap.Map, style render.Style, radius int) []legendItem {
	var items []legendItem
	c := takeCensus(m, style.Hide&render.Secrets == 0)
	for _, t := range present(c.terrains) {
		s := &scene.Scene{Bounds: image.Rect(-1, -1, 1, 1).Inset(-radius)}
		s.Add(render.Swatch(m.Legend(), t, m.Art().Tile(t), m.Orientation, scene.Point{}, float64(radius), style)...)
		items = append(items, legendItem{m.Legend().Title(t), s})
	}
	add := func(wanted bool, layer render.Layer, name string, build func(*hexmap.Map)) {
		if wanted && style.Hide&layer == 0 {
			items = append(items, legendItem{name, specimen(style, radius, build)})
		}
	}
	var middle hexmap.Hex
	place := func(p hexmap.Place) func(*hexmap.Map) { return func(m *hexmap.Map) { m.SetPlace(middle, p) } }
	barrier := func(b hexmap.Barrier) func(*hexmap.Map) {
		return func(m *hexmap.Map) {
			for s := range hexmap.Sides / 2 {
				m.SetBarrier(middle.Edge(s+3), b)
			}
		}
	}
	for _, r := range slices.Backward(present(c.roads)) {
		add(true, render.Roads, title(r.String()), func(m *hexmap.Map) { m.SetRoad(middle.Edge(0), r); m.SetRoad(middle.Edge(3), r) })
	}
	add(len(m.Rivers()) > 0, render.Rivers, "River", func(m *hexmap.Map) {
		// The course is straight and on the map, so it cannot be refused.
		_ = m.SetRivers([]hexmap.River{{Course: hexmap.Hex{Q: -4}.Line(hexmap.Hex{Q: 2})}})
	})
	for _, k := range present(c.barriers) {
		name := title(k.String())
		if k == hexmap.RiverBarrier {
			name = "River on a side"
		}
		add(true, render.Barriers, name, barrier(hexmap.Barrier{Kind: k}))
	}
	add(c.impassable, render.Barriers, "Impassable", barrier(hexmap.Barrier{Kind: hexmap.Cliff, Impassable: true}))
	for _, s := range present(c.sites) {
		add(true, render.Sites, title(s.String()), func(little *hexmap.Map) {
			little.SetArt(hexmap.Art{Icons: m.Art().Icons})
			little.SetPlace(middle, hexmap.Place{Site: s})
		})
	}
	for _, h := range present(c.hazards) {
		add(true, render.Sites, title(h.String()), place(hexmap.Place{Hazard: h}))
	}
	add(c.landmark, render.Sites, "Landmark", place(hexmap.Place{Landmark: true}))
	add(c.mud, render.Sites, "Mud", place(hexmap.Place{Mud: true}))
	add(c.secret, render.Sites, "Secret", place(hexmap.Place{Secret: true}))
	return items
}

// specimen draws the middle of a little map, so that the legend shows each thing
// just as the map does.
func specimen(style render.Style, radius int, build func(*hexmap.Map)) *scene.Scene {
	frame := hexmap.Frame{Layout: hexmap.Layout{Orientation: hexmap.Pointy}, First: hexmap.Coord{Col: -4, Row: -1}, Columns: 7, Rows: 3}
	m, _ := hexmap.New(frame, hexmap.Clear) // the frame is within the limits
	build(m)
	view := render.View{Bounds: image.Rect(-1, -1, 1, 1).Inset(-radius), Radius: float64(radius) * (legendRadius - 3) / legendRadius}
	view.Density = float64(radius) / legendRadius
	return new(render.Painter).Map(m, view, render.Style{Inked: style.Inked, Hide: render.Glyphs | render.Grid | render.Numbers})
}
