package journal

import (
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/sim/event"
)

// A step is a leg of so many hexes, as an exploring party takes several of in a day.
// Their beginnings and ends are routine, so that they read as one run of travel.
func beginsStep(e *event.Event) bool { return e.Kind == event.SetOut && hasAmount(e) }

func endsStep(e *event.Event) bool { return e.Kind == event.Reached && hasAmount(e) }

// waysNamed is the most directions that one sentence lists.
const waysNamed = 3

// steps holds the directions of a run of travel.
type steps struct {
	taken    bool // the run is made of steps, so no other line says which way it went
	bearings []string
}

func (s *steps) add(b hexmap.Bearing) {
	word := b.String()
	if !slices.Contains(s.bearings, word) {
		s.bearings = append(s.bearings, word)
	}
}

func (s *steps) ways() string {
	if !s.taken || len(s.bearings) == 0 || len(s.bearings) > waysNamed {
		return ""
	}
	return " " + list(s.bearings)
}
