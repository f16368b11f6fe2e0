package render

import (
	"hexcrawl/hexmap"
	"hexcrawl/render/scene"
	"hexcrawl/sim"
)

// foundRoads inks over the violet of the secret roads that have been found.
func (d *drawing) foundRoads(found []sim.FoundRoad) {
	if d.detail < glyphDetail || !d.shows(Secrets) || !d.shows(Roads) {
		return
	}
	var byKind [hexmap.Highway + 1][]scene.Line
	for _, road := range found {
		for _, e := range road.Edges(d.m) {
			kind := d.m.SecretRoad(e)
			if kind <= d.m.Road(e) || !d.sees(d.center(e.Hex), 4*d.r) {
				continue
			}
			from, to := e.Hexes()
			byKind[kind] = append(byKind[kind], d.ways(from, d.allRoads(from), e.Side)...)
			byKind[kind] = append(byKind[kind], d.ways(to, d.allRoads(to), e.Side.Opposite())...)
		}
	}
	d.inkRoads(byKind, "road")
}

// allRoads returns the roads that leave a hex, secret or not.
func (d *drawing) allRoads(h hexmap.Hex) [hexmap.Sides]hexmap.Road {
	set := roadsOf(d.m.Cell(h))
	for s := range hexmap.Sides {
		set[s] = max(set[s], d.m.SecretRoad(h.Edge(s)))
	}
	return set
}

// foundPlaces puts an eye over the padlock of each secret place that has been found,
// and inks over its name.
func (r *Room) foundPlaces() {
	d := r.d
	if d.detail < glyphDetail {
		return
	}
	for _, at := range r.overlay.Found.Places {
		h := d.m.Hex(at)
		if !d.sees(d.center(h), d.view.nameReach()) || !d.place(h).Secret {
			continue
		}
		if d.shows(Sites) {
			d.badge(d.badgeSeat(h), "icon.eye", "ink-soft")
			r.cover(around(d.badgeSeat(h), 0.3*d.r))
		}
		for p := range r.under(around(d.center(h), d.view.nameReach())) {
			if p.name != nil && p.name.ofPlace && p.name.hex == h {
				r.letterAgain(p.name)
			}
		}
	}
}
