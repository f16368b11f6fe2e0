package world

import (
	"iter"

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
	if w.terrain[m.Terrain(from)].Dense {
		return false
	}
	here := hexmap.Area{Min: m.Coord(from), Max: m.Coord(from)}
	sight := &w.Rules.Sight
	near := unit.Kilometre.Times(sight.HorizonKm)
	far := unit.Kilometre.Times(sight.PeaksKm)
	for h := range m.LandmarksIn(here.Grow(w.linesIn(near))) {
		if m.Has(h) && w.WithinRange(from, h, near) {
			return true
		}
	}
	for h := range m.LandmarksIn(here.Grow(w.linesIn(far))) {
		if w.terrain[m.Terrain(h)].Tall && m.Has(h) && w.WithinRange(from, h, far) {
			return true
		}
	}
	return false
}

// InSightOfLandmarks yields the hexes of an area for which SeesLandmark holds, some more than once.
func (w *World) InSightOfLandmarks(a hexmap.Area) iter.Seq[hexmap.Hex] {
	m, most := w.Map, w.sightLines()
	return func(yield func(hexmap.Hex) bool) {
		farthest := unit.Kilometre.Times(w.Rules.Sight.HorizonKm.Max(w.Rules.Sight.PeaksKm))
		for landmark := range m.LandmarksIn(a.Grow(w.linesIn(farthest))) {
			at := m.Coord(landmark)
			if at.Row < a.Min.Row-most || at.Row > a.Max.Row+most {
				continue
			}
			sight := w.showsFor(landmark)
			lines, span := w.linesIn(sight), w.squaredSpan(sight)
			round := hexmap.Area{Min: hexmap.Coord{Col: at.Col - lines, Row: at.Row - lines}, Max: hexmap.Coord{Col: at.Col + lines, Row: at.Row + lines}}
			for h, c := range m.In(a.Intersect(round)) {
				sees := h.SquaredSpan(landmark) <= span && !w.terrain[c.Terrain].Dense && m.Has(landmark)
				if sees && !yield(h) {
					return
				}
			}
		}
	}
}

// showsFor returns how far off a landmark can be seen.
func (w *World) showsFor(landmark hexmap.Hex) unit.Length {
	sight := &w.Rules.Sight
	if w.terrain[w.Map.Terrain(landmark)].Tall {
		return unit.Kilometre.Times(sight.HorizonKm.Max(sight.PeaksKm))
	}
	return unit.Kilometre.Times(sight.HorizonKm)
}

// linesIn returns no fewer columns or rows than a distance can span. They are at least 5/6 of a hex apart.
func (w *World) linesIn(l unit.Length) int { return int(l/w.Map.HexSize()+1)*6/5 + 1 }

// sightLines is linesIn, for the farthest that any landmark shows.
func (w *World) sightLines() int {
	return w.linesIn(unit.Kilometre.Times(w.Rules.Sight.HorizonKm.Max(w.Rules.Sight.PeaksKm)))
}

// WithinRange reports whether two hexes' centres are at most so far apart in a
// straight line.
func (w *World) WithinRange(a, b hexmap.Hex, r unit.Length) bool {
	return a.SquaredSpan(b) <= w.squaredSpan(r)
}

// squaredSpan returns the square of a distance in steps, rounded down.
func (w *World) squaredSpan(r unit.Length) int64 {
	size := int64(w.Map.HexSize())
	squared, _ := unit.MulDiv(int64(r), int64(r), size)
	return squared / size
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
