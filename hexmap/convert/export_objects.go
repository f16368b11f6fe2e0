package convert

import (
	"cmp"
	"math"
	"strings"
	"unicode/utf8"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
)

// objects writes everything but the terrain as object layers.
func (w *tmxWriter) objects() {
	group := func(name, colour string, write func()) {
		w.open("objectgroup", w.layer(name).text("color", colour))
		write()
		w.close("objectgroup")
	}
	group("Regions", "#8a5a9e", w.regions)
	group("Rivers", "#3f86b5", w.rivers)
	group("Barriers", "#33291f", w.barriers)
	group("Roads", "#8a4a26", w.roads)
	group("Places", "#c0262d", w.places)
	group("Labels", "#33291f", w.labels)
}

// object writes one object. A secret is also hidden, so that a picture of the
// map does not show it.
func (w *tmxWriter) object(a attrs, at hexmap.Point, secret bool, properties attrs, shape func()) {
	w.ids++
	a = append(attrs{}.whole("id", w.ids), a...).float("x", at.X).float("y", at.Y)
	if secret {
		a = a.whole("visible", 0)
	}
	w.open("object", a)
	w.properties(properties.flag("secret", secret))
	shape()
	w.close("object")
}

func (w *tmxWriter) pixel(h hexmap.Hex) hexmap.Point { return w.plane.pixelOf(w.m.Center(h)) }

func (w *tmxWriter) point() { w.empty("point", nil) }

func (w *tmxWriter) polyline(name, class string, secret bool, properties attrs, points ...hexmap.Point) {
	start := w.plane.pixelOf(points[0])
	list := make([]string, len(points))
	for i, p := range points {
		p = w.plane.pixelOf(p)
		list[i] = unit.Format(p.X-start.X, 2) + "," + unit.Format(p.Y-start.Y, 2)
	}
	w.object(attrs{}.text("name", name).text("type", class), start, secret, properties, func() {
		w.empty("polyline", attrs{}.text("points", strings.Join(list, " ")))
	})
}

func (w *tmxWriter) rivers() {
	for _, r := range w.m.Rivers() {
		var points []hexmap.Point
		for _, h := range r.Course {
			points = append(points, w.m.Center(h))
		}
		if len(points) == 1 {
			points = append(points, points[0])
		}
		if len(points) > 0 {
			w.polyline(r.Name, string(River), false, attrs{}.exact("current_kmh", r.Current), points...)
		}
	}
}

func (w *tmxWriter) barriers() {
	for e := range w.m.Edges() {
		b := w.m.Barrier(e)
		if b.Kind != hexmap.NoBarrier {
			w.polyline("", b.Kind.String(), false, attrs{}.flag("impassable", b.Impassable),
				w.m.Corner(e.Hex, e.Side), w.m.Corner(e.Hex, e.Side.Turn(1)))
		}
	}
}

func (w *tmxWriter) roads() {
	done := map[hexmap.Edge]bool{}
	// extend follows a road onward from the last hex, for as long as it goes.
	extend := func(points []hexmap.Point, h hexmap.Hex, kind hexmap.Road) []hexmap.Point {
		for s := hexmap.Side(0); s < hexmap.Sides; s++ {
			for e := h.Edge(s); w.m.Road(e) == kind && !done[e]; e = h.Edge(s) {
				done[e], h, s = true, h.Neighbor(s), 0
				points = append(points, w.m.Center(h))
			}
		}
		return points
	}
	for e := range w.m.Edges() {
		kind := w.m.Road(e)
		if kind != hexmap.NoRoad && !done[e] {
			near, far := e.Hexes()
			done[e] = true
			w.polyline("", kind.String(), false, nil, extend([]hexmap.Point{w.m.Center(near), w.m.Center(far)}, far, kind)...)
		}
	}
	for e, kind := range w.m.SecretRoads() {
		near, far := e.Hexes()
		w.polyline("", kind.String(), true, attrs{}.count("find", w.m.RoadFind(e)), w.m.Center(near), w.m.Center(far))
	}
}

func (w *tmxWriter) places() {
	for h, p := range w.m.Places() {
		properties := attrs{}.text("note", p.Note).text("gm_note", p.GMNote).text("hazard", p.Hazard.String()).
			flag("landmark", p.Landmark).flag("featureless", p.Featureless).flag("mud", p.Mud).flag("bridge", p.Bridge).
			count("find", p.Find).flag("safe", p.Safe)
		w.object(attrs{}.text("name", p.Name).text("type", p.Site.String()), w.pixel(h), p.Secret, properties, w.point)
	}
}

func (w *tmxWriter) labels() {
	for _, l := range w.m.Labels() {
		size := math.Round(0.6 * w.radius * cmp.Or(l.Size, 1))
		width, height := size*float64(utf8.RuneCountInString(l.Text)), 1.5*size
		// Tiled places and turns text by its top left corner.
		centre := w.m.Center(l.At)
		at := w.plane.pixelOf(hexmap.Point{X: centre.X + l.Offset.X, Y: centre.Y + l.Offset.Y})
		sin, cos := math.Sincos(l.Angle * math.Pi / 180)
		at.X, at.Y = at.X-(width*cos-height*sin)/2, at.Y-(width*sin+height*cos)/2
		a := attrs{}.float("width", width).float("height", height).float("rotation", l.Angle)
		w.object(a, at, l.Secret, attrs{}.text("style", l.Style.String()).float("size", l.Size).float("curve", l.Curve), func() {
			w.tag("text", attrs{}.text("fontfamily", "serif").whole("pixelsize", max(int(size), 1)).
				text("halign", "center").text("valign", "center"), ">")
			w.escape(l.Text)
			w.close("text")
		})
	}
}

func (w *tmxWriter) regions() {
	for _, r := range w.m.Regions() {
		if len(r.Hexes) == 0 {
			continue
		}
		list := make([]string, len(r.Hexes))
		for i, h := range r.Hexes {
			list[i] = w.m.Coord(h).String()
		}
		w.object(attrs{}.text("name", r.Name).text("type", string(Region)), w.pixel(r.Hexes[len(list)/2]), r.Secret,
			attrs{}.text("colour", r.Colour).text("hexes", strings.Join(list, " ")), w.point)
	}
}
