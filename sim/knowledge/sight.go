package knowledge

import (
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/world"
)

// A sight is how far a party sees from where it stands.
type sight struct {
	radius      *int // fixed, in place of the rest
	near, peaks unit.Length
}

// sightOf shortens the horizon as the weather and the light shorten the range at
// which movement is seen. A hex is in sight if its near side is.
func sightOf(w *world.World, underfoot hexmap.Terrain, visibility rules.Visibility) sight {
	m, r := w.Map, w.Rules
	share := unit.Fraction(int64(r.Sight.Ranges[visibility].Movement), int64(max(r.Sight.Ranges[rules.ClearSky].Movement, 1)))
	s := sight{near: unit.Kilometre.Times(r.Sight.HorizonKm.Mul(share.Min(unit.One))) + m.HexSize()/2}
	switch {
	case w.Terrain(underfoot).Dense:
		s.near = min(s.near, m.HexSize())
	case visibility == rules.ClearSky:
		s.peaks = unit.Kilometre.Times(r.Sight.PeaksKm)
	}
	return s
}

// each calls see with the offset of every hex in sight of from, on the map or off
// it, and whether it is a peak beyond the horizon. The peaks are those of m.
func (s sight) each(w *world.World, m *hexmap.Map, from hexmap.Hex, see func(offset hexmap.Hex, far bool)) {
	var centre hexmap.Hex
	if s.radius != nil {
		for offset := range centre.Within(*s.radius) {
			see(offset, false)
		}
		return
	}
	// A ring's nearest hex is a little over 0.86 of its radius away.
	rings := func(r unit.Length) int { return int(min(r/m.HexSize()*7/6+1, MaxReach)) }
	for offset := range centre.Within(rings(s.near)) {
		if w.WithinRange(centre, offset, s.near) {
			see(offset, false)
		}
	}
	if s.peaks <= s.near {
		return
	}
	for h, c := range m.In(hexmap.Area{Min: m.Coord(from), Max: m.Coord(from)}.Grow(rings(s.peaks))) {
		if w.Terrain(c.Terrain).Tall && w.WithinRange(from, h, s.peaks) {
			see(h.Sub(from), !w.WithinRange(from, h, s.near))
		}
	}
}
