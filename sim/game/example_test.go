package game_test

import (
	"fmt"
	"log"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/sim"
	"hexcrawl/sim/game"
	"hexcrawl/sim/party"
	"hexcrawl/sim/weather"
)

// The GM sends a walker two hexes east, plays until they are there, and takes it back.
func Example() {
	first := hexmap.Coord{Col: 1, Row: 1}
	m, err := hexmap.New(hexmap.Frame{First: first, Columns: 5, Rows: 1}, hexmap.Grassland)
	if err != nil {
		log.Fatal(err)
	}
	record := &game.Record{Setup: sim.NewSetup(m)}
	record.Weather.Default = weather.AlwaysFair
	record.Rules.Lost = false
	record.Party = &party.Party{Start: first, Members: []party.Member{party.NewMember("Ash", 12)}}

	history := new(edit.History)
	g := game.New(record, history)
	err = g.Sync()
	if err == nil {
		err = g.Explore("Go east", sim.Leg{To: &hexmap.Coord{Col: 3, Row: 1}})
	}
	if err != nil {
		log.Fatal(err)
	}
	g.Finish()
	fmt.Println(g.State().Position.At())

	for history.CanUndo() {
		history.Undo()
	}
	err = g.Sync()
	fmt.Println(g.State().Position.At(), err)
	// Output:
	// 03.01
	// 01.01 <nil>
}
