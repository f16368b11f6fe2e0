package main

import (
	"hexcrawl/hexmap"
	"hexcrawl/sim/scenario"
)

type bandInfo struct {
	Name  string       `json:"name"`   // its name
	Side  string       `json:"side"`   // its side
	At    hexmap.Coord `json:"at"`     // its hex
	OnMap bool         `json:"on_map"` // whether it is on the map now
}

// describeBands lists the bands as they stand at the playhead, the party first.
func describeBands(s *scenario.Scenario) []bandInfo {
	all := []bandInfo{}
	if s.Party == nil {
		return all
	}
	g, err := s.Open()
	if err != nil {
		return all // the map is still worth describing, and `run` says what is wrong
	}
	for _, b := range g.Bands() {
		all = append(all, bandInfo{b.Name, b.Side, g.StateOf(b.Identity).Position.At(), b.OnMap})
	}
	return all
}

// printBands says nothing of a party that is alone.
func printBands(c *console, m *hexmap.Map, all []bandInfo) {
	if len(all) < 2 {
		return
	}
	c.printf("\nBands\n")
	for _, b := range all {
		c.printf("%s (%s): %s %s\n", b.Name, b.Side, when(!b.OnMap, "will begin ")+"at", m.Describe(b.At))
	}
}
