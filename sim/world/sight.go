package world

import (
	"sort"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/weather"
)

// Visibility returns the row of sighting distances for a day or its night.
func (w *World) Visibility(day int, sky weather.Weather, night bool) rules.Visibility {
	light := rules.ClearSky
	switch {
	case night && w.Almanac.Moonlit(day):
		light = rules.MoonlitNight
	case night:
		light = rules.DarkNight
	}
	return w.Rules.Visibility(sky, light)
}

// Spotted returns the metres at which a creature of medium size is spotted in a hex:
// the lesser of what the weather and light allow, and what the ground does.
func (w *World) Spotted(h hexmap.Hex, day int, sky weather.Weather, night bool) int {
	metres := w.Rules.Sight.Ranges[w.Visibility(day, sky, night)].Spotted
	cover := w.terrain[w.Map.Terrain(h)].Sight
	if cover > 0 {
		return min(metres, cover)
	}
	return metres
}

// SeesLandmark reports whether a landmark shows from a hex in clear weather.
func (w *World) SeesLandmark(from hexmap.Hex) bool {
	m := w.Map
	all := m.Landmarks()
	if len(all) == 0 || w.terrain[m.Terrain(from)].Dense {
		return false
	}
	near := unit.Kilometre.Times(w.Rules.Sight.HorizonKm)
	far := max(near, unit.Kilometre.Times(w.Rules.Sight.PeaksKm))
	// Landmarks are in order of column, so a large map's need not all be tried.
	col := m.Coord(from).Col
	columns := 2*int(far/m.HexSize()) + 1
	first := sort.Search(len(all), func(i int) bool { return m.Coord(all[i]).Col >= col-columns })
	for _, h := range all[first:] {
		if m.Coord(h).Col > col+columns {
			break
		}
		sight := near
		if w.terrain[m.Terrain(h)].Tall {
			sight = far
		}
		if m.Has(h) && w.WithinRange(from, h, sight) {
			return true
		}
	}
	return false
}

// WithinRange reports whether two hexes' centres are at most so far apart in a
// straight line.
func (w *World) WithinRange(a, b hexmap.Hex, r unit.Length) bool {
	size := int64(w.Map.HexSize())
	squared, _ := unit.MulDiv(int64(r), int64(r), size)
	return a.SquaredSpan(b) <= squared/size
}

// NearestLand returns the nearest land that is less than so many hexes away, and
// the distance to its shore.
func (w *World) NearestLand(from hexmap.Hex, hexes int) (land hexmap.Hex, distance unit.Length, found bool) {
	size := w.Map.HexSize()
	for radius := range min(hexes, w.Map.Columns+w.Map.Rows) {
		for h := range from.Ring(radius) {
			if w.Map.Land(h) {
				return h, max(size*unit.Length(radius)-size/2, 0), true
			}
		}
	}
	return from, 0, false
}
