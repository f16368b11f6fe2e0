package scenario

import (
	"hexcrawl/hexmap"
	"hexcrawl/sim"
	"hexcrawl/sim/game"
)

// MarshalRecord returns what a file at path would hold of a record, but for its map and
// its played days. It does not look at the map.
func MarshalRecord(path string, r game.Record) ([]byte, error) {
	const anyMap = "-"
	return (&Scenario{Record: r}).marshal(path, anyMap, nil)
}

// ParseRecord is the inverse of [MarshalRecord], given what that left out.
func ParseRecord(path string, text []byte, m *hexmap.Map, played sim.Journey) (game.Record, error) {
	days := newDayReader()
	days.past = played
	doc, err := readDocument(text, days)
	if err != nil {
		return game.Record{}, err
	}
	pack, err := disk.readPack(path, doc.root)
	if err != nil {
		return game.Record{}, err
	}
	s := New(m)
	s.Rules = pack.Rules()
	err = s.readJourney(doc.root, days)
	return s.Record, err
}

// ParseDays is the inverse of [MarshalDays], given the days that were skipped. It
// returns the whole journey.
func ParseDays(text []byte, past sim.Journey) (sim.Journey, error) {
	days := newDayReader()
	days.past = past
	doc, err := readDocument(text, days)
	if err != nil {
		return nil, err
	}
	return days.journey(nil, doc.root.Get("played"))
}

// MarshalMap returns a file that holds only a map.
func MarshalMap(m *hexmap.Map) ([]byte, error) { return New(m).Marshal() }

// ParseMap is the inverse of [MarshalMap]. The files that the map names from beside the
// file at one path are named from beside that at another.
func ParseMap(text []byte, from, to string) (*hexmap.Map, error) {
	s, err := ParseDraft(from, text)
	if err != nil {
		return nil, err
	}
	s.origin.path = from
	if to != "" {
		s = s.movedTo(to)
	}
	return s.Map, nil
}
