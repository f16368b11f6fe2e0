package render

import (
	"math"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/render/scene"
)

func (d *drawing) sites(marked []hexmap.Hex) {
	for _, h := range marked {
		giveway.Step()
		d.site(h)
	}
}

// site draws what stands in h, and badges for what the GM has noted of it.
func (d *drawing) site(h hexmap.Hex) {
	p, at := d.place(h), d.center(h)
	if d.detail < glyphDetail {
		d.siteDot(p, at)
		return
	}
	if p.Mud {
		d.Add(d.stamp("mark.mud", at.Add(scene.Pt(-0.3, 0.56).Mul(d.r)), 0.55*d.r))
	}
	if p.Hazard != hexmap.NoHazard {
		d.Add(d.stamp("hazard."+p.Hazard.String(), d.midstream(h), 2*d.r))
	}
	icon := d.icon(p)
	switch {
	case icon != nil:
		d.Add(d.iconStamp(icon, at))
	case p.Site == hexmap.NoSite:
	case p.Site == hexmap.Port:
		d.Add(d.siteStamp(hexmap.Town, at), d.stamp("site.port", d.anchorage(h), 1.15*d.r))
	default:
		d.Add(d.siteStamp(p.Site, at))
	}
	if p.Landmark {
		d.Add(d.stamp("mark.landmark", at.Add(scene.Pt(-0.55, -0.5).Mul(d.r)), 0.42*d.r))
	}
	if p.Map != "" && d.shows(Secrets) {
		d.badge(d.linkSeat(h), "icon.map", "route-sea")
	}
	corner := d.badgeSeat(h)
	switch {
	case p.Secret:
		d.badge(corner, "icon.lock", "believed")
	case p.GMNote != "" && d.shows(Secrets) && d.detail >= minorDetail:
		d.pip(corner, "believed")
	case p.Note != "" && p.Name == "" && d.detail >= minorDetail:
		d.pip(corner, "ink-soft")
	}
}

// midstream returns the middle of the river in h, or else of the hex.
func (d *drawing) midstream(h hexmap.Hex) scene.Point {
	reaches := d.reaches(h, func(hexmap.Hex) float64 { return 0 })
	if len(reaches) > 0 {
		return reaches[0].line.At(1)
	}
	return d.center(h)
}

// anchorage returns where a port's anchor goes: off its shore, and clear of the
// name below it.
func (d *drawing) anchorage(h hexmap.Hex) scene.Point {
	best, least := scene.Pt(-0.62, -0.45), math.Inf(1)
	for s := range hexmap.Sides {
		way := d.gate(h, s).Sub(d.center(h)).Unit()
		cost := math.Abs(way.Y + 0.1)
		if d.m.Water(h.Neighbor(s)) && cost < least {
			best, least = way.Mul(1.35+0.5*max(way.Y, 0)), cost
		}
	}
	return d.center(h).Add(best.Mul(d.r))
}

// pip says that a hex has a note to read.
func (d *drawing) pip(at scene.Point, colour string) {
	d.Add(d.disc(at, d.view.slow(2.5)+d.px, "white"), d.disc(at, d.view.slow(2.5), colour))
}

func (d *drawing) stamp(id string, at scene.Point, size float64) scene.Stamp {
	return scene.Stamp{Glyph: d.glyph(scene.Art(id)), At: at, Size: size}
}

func (d *drawing) siteStamp(site hexmap.Site, at scene.Point) scene.Stamp {
	s := d.stamp("site."+site.String(), at.Sub(scene.Pt(0, 0.05*d.r)), 2.25*d.r)
	s.Halo = d.pen("paper", 0.15, 0)
	return s
}

func (d *drawing) disc(at scene.Point, radius float64, colour string) scene.Stamp {
	return scene.Stamp{Glyph: scene.Art("mark.disc"), At: at, Size: 2 * radius, Tint: d.colour(colour)}
}

func (d *drawing) badgeSeat(h hexmap.Hex) scene.Point {
	return d.center(h).Add(scene.Pt(0.58, -0.5).Mul(d.r))
}

func (d *drawing) linkSeat(h hexmap.Hex) scene.Point {
	return scene.Point(linkPoint(d.m.Layout, h)).Mul(d.r)
}

func linkPoint(l hexmap.Layout, h hexmap.Hex) hexmap.Point {
	return hexmap.Point(scene.Point(l.Center(h)).Add(scene.Pt(-0.62, 0.1)))
}

// LinkAt reports whether a point is on the badge of a hex that has a map of its own.
func (c Camera) LinkAt(m *hexmap.Map, s Style, at hexmap.Point) bool {
	v, h := c.View(), m.HexAt(at)
	if m.Place(h).Map == "" || s.Hide&(Sites|Secrets) != 0 || v.Radius < glyphDetail*v.Density {
		return false
	}
	return scene.Point(linkPoint(m.Layout, h)).Sub(scene.Point(at)).Len()*v.Radius <= min(v.slow(6), 0.3*v.Radius)+2*v.Density
}

func (d *drawing) badge(at scene.Point, icon, colour string) {
	radius := min(d.view.slow(6), 0.3*d.r)
	d.Add(d.disc(at, radius+d.px, "white"), d.disc(at, radius, colour),
		scene.Stamp{Glyph: scene.Art(icon), At: at, Size: 1.4 * radius, Tint: d.colour("white")})
}

// siteDot keeps only the greater sites as the map recedes.
func (d *drawing) siteDot(p hexmap.Place, at scene.Point) {
	if p.Site == hexmap.NoSite || d.detail < [...]float64{7, shapeDetail, 2, dotDetail}[rank(p.Site)] {
		return
	}
	radius, colour := min(1+d.detail/4, 2.2+0.5*float64(rank(p.Site)))*d.px, "white"
	if p.Secret {
		colour = "believed"
	}
	d.Add(d.disc(at, radius+d.px, "ink"), d.disc(at, radius, colour))
}

// rank orders sites from 0, the least, to 3.
func rank(s hexmap.Site) int {
	switch {
	case s == hexmap.City:
		return 3
	case s == hexmap.Town || s == hexmap.Port:
		return 2
	case s.Settlement():
		return 1
	}
	return 0
}
