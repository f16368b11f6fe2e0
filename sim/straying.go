package sim

import (
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/path"
	"hexcrawl/sim/weather"
)

// Straying gives the fair-weather chance of getting lost in a great many hexes, as
// [Engine.Explain] does for one. It is for one goroutine.
type Straying struct {
	e       *Engine
	sights  path.Table[landmarkSight]
	chances map[strayKey]int
}

type landmarkSight struct {
	landmark bool // shows from the hex
	looked   bool // at a tile's corner: that is known for the whole tile
}

type strayKey struct {
	cell uint32 // a Facing, since the chance is that off any road or river
	kind uint8
}

// The bits of a hex's kind.
const (
	inSight = 1 << iota // of a landmark
	offshore
)

// Straying returns the chances on the engine's map.
func (e *Engine) Straying() *Straying {
	return &Straying{e, path.NewTable[landmarkSight](&e.world.Map.Frame), map[strayKey]int{}}
}

// Kind returns a number from 0 to 3 for all that the chance depends on besides the hex's cell.
func (s *Straying) Kind(at path.Spot) (kind uint8) {
	w := s.e.world
	if !s.sights.Get(at.Corner()).looked {
		s.look(at)
	}
	if s.sights.Get(at).landmark {
		kind |= inSight
	}
	if w.OpenSea(at.Hex(&w.Map.Frame)) {
		kind |= offshore
	}
	return kind
}

// look finds where landmarks show in a spot's tile.
func (s *Straying) look(in path.Spot) {
	frame := &s.e.world.Map.Frame
	s.sights.At(in.Corner()).looked = true
	for h := range s.e.world.InSightOfLandmarks(in.Tile(frame)) {
		at, _ := path.SpotOf(frame, h)
		s.sights.At(at).landmark = true
	}
}

// Chance returns about how often in 100 the way is lost in a hex of the map.
func (s *Straying) Chance(h hexmap.Hex) int {
	m := s.e.world.Map
	at, _ := path.SpotOf(&m.Frame, h)
	cell := m.Cell(h)
	key := strayKey{cell.Facing(0), s.Kind(at)}
	chance, known := s.chances[key]
	if !known {
		chance = s.e.Explain(h, weather.Fair()).LostChance
		s.chances[key] = chance
	}
	return chance
}
