package scenario

import (
	"cmp"
	"sync"

	"hexcrawl/sim"
	"hexcrawl/sim/internal/tree"
)

// Marshal returns the scenario as one self-contained file.
func (s *Scenario) Marshal() ([]byte, error) { return s.marshal("") }

// defaults is what a file need not say. It is only ever read.
var defaults = sync.OnceValue(func() file { return file{Setup: sim.NewSetup(nil)} })

// marshal writes mapFile, unless it is empty, in place of the map.
func (s *Scenario) marshal(mapFile string) ([]byte, error) {
	f := file{Format: Format, Title: s.Title, MapFile: mapFile, Setup: s.Setup, Players: s.Players}
	if mapFile == "" {
		var err error
		if f.MapKeys, err = writeMap(s.Map); err != nil {
			return nil, err
		}
	}
	// Of the rules and what follows them, only departures from the defaults are written.
	f.Rules = nil
	root, err := tree.Encode(newEncoder(false), f, defaults())
	tail := defaults()
	tail.Rules, tail.Expect, tail.Playhead = s.Rules, s.Expect, s.Playhead
	rest, restErr := tree.Encode(newEncoder(true), tail, defaults())
	played, playedErr := writePlayed(s.Played)
	if err := cmp.Or(err, restErr, playedErr); err != nil {
		return nil, err
	}
	for _, n := range rest.Children {
		root.Add(n.Key, n)
	}
	root.Add("played", played)
	s.restoreComments(root, f)
	return tree.Print(root), nil
}
