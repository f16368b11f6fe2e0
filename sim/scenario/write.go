package scenario

import (
	"cmp"
	"sync"

	"hexcrawl/sim"
	"hexcrawl/sim/internal/tree"
	"hexcrawl/sim/knowledge"
	"hexcrawl/sim/rules"
)

// Marshal returns the scenario as one self-contained file.
func (s *Scenario) Marshal() ([]byte, error) { return s.marshal(s.Path(), "", s.Played) }

// MarshalDays returns the part of a file that holds a journey's days, less so many of the first.
func MarshalDays(j sim.Journey, skipped int) ([]byte, error) {
	return printWithDays(&tree.Node{}, j, skipped)
}

// defaults is what a file need not say. It is only ever read.
var defaults = sync.OnceValue(func() file { return file{Setup: sim.NewSetup(nil)} })

// marshal writes a file for a path. It has mapFile, unless that is empty, in place of the map.
func (s *Scenario) marshal(path, mapFile string, days sim.Journey) ([]byte, error) {
	f := file{Format: Format, Title: s.Title, GMNote: s.GMNote, MapFile: mapFile, Setup: s.Setup, Kept: s.Kept, KeptFor: s.KeptFor, Players: s.Players}
	f.Pins = s.Pins
	if len(s.Played) == 0 {
		f.Players.Secrets = knowledge.Secrets{} // there is no past to keep them in
	}
	if mapFile == "" {
		var err error
		f.MapKeys, err = writeMap(s.Map)
		if err != nil {
			return nil, err
		}
	}
	// Of the rules and what follows them, only departures from the defaults are written.
	f.Rules = nil
	needsFormat2 := f.MapKeys != nil && f.MapKeys.entersHole(s.Map) || s.HasNewerOrders() || len(days) < len(s.Played)
	whole, sparse := newEncoder(false), newEncoder(true)
	whole.Format2, sparse.Format2 = &needsFormat2, &needsFormat2
	root, err := tree.Encode(whole, f, defaults())
	tail := defaults()
	tail.Rules, tail.Expect, tail.Playhead = s.Rules, s.Expect, s.Playhead
	rest, restErr := encodeOverPack(sparse, path, tail)
	// Only days with comments need all their nodes at once.
	var played *tree.Node
	var playedErr error
	if s.origin.comments.own.Has("played") {
		played, playedErr = writePlayed(sparse, days)
		days = nil
	}
	err = cmp.Or(err, restErr, playedErr, noteFormat(sparse, days))
	if err != nil {
		return nil, err
	}
	writeSpeeds(root.Get("party"), s.Party, s.Rules)
	for i, band := range root.Get("band").Items() {
		writeSpeeds(band, &s.Bands[i].Party, s.Rules)
	}
	if !needsFormat2 {
		// A map, or a journey that has not begun, still opens in an older release.
		root.Get("format").Text = "1"
	}
	for _, n := range rest.Children {
		root.Add(n.Key, n)
	}
	root.Add("played", played)
	s.restoreComments(root, f)
	return printWithDays(root, days, 0)
}

// encodeOverPack writes what differs from the defaults and from the file's pack. It
// names that pack for a file at path, and copies it if it is not built in.
func encodeOverPack(e tree.Encoder, path string, f file) (*tree.Node, error) {
	pack, base := f.Rules.Pack, defaults()
	base.Rules = pack.Rules()
	base.Rules.Pack = rules.Pack{}
	f.Packs = packCopies(path, pack)
	root, err := tree.Encode(e, f, base)
	if err == nil && pack.Own() {
		root.Get("rules").Get("pack").Text = packName(path, pack)
	}
	return root, err
}
