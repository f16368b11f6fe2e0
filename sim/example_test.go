package sim_test

import (
	"fmt"
	"log"
	"os"

	"hexcrawl/hexmap"
	"hexcrawl/sim"
	"hexcrawl/sim/journal"
	"hexcrawl/sim/party"
	"hexcrawl/sim/weather"
)

// A walker of MV 12 has 36 points a day, and light forest costs 2 a km.
func Example() {
	first := hexmap.Coord{Col: 1, Row: 1}
	m, err := hexmap.New(hexmap.Frame{First: first, Columns: 1, Rows: 4}, hexmap.ForestLight)
	if err != nil {
		log.Fatal(err)
	}
	s := sim.NewSetup(m)
	s.Weather.Default, s.Rules.Lost = weather.AlwaysFair, false
	s.Party = &party.Party{Start: first, Members: []party.Member{party.NewMember("Ash", 12)}}
	s.Legs = []sim.Leg{{To: &hexmap.Coord{Col: 1, Row: 4}}}

	e, err := sim.NewEngine(s)
	if err != nil {
		log.Fatal(err)
	}
	err = journal.Write(os.Stdout, e, e.Finish(nil), false)
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// Day 1
	//   Clear, moderate wind.
	//   They set out on foot for 01.04.
	//   They walk 18 km through light forest to 01.03.
	// Day 2
	//   Clear, moderate wind.
	//   They walk 12 km through light forest to 01.04.
	//   They reach 01.04 at 13:40.
	//
	// Arrived at 01.04 after 2 days: 30 km in 16 h 40 min of travel.
}

func ExampleEngine_Explain() {
	m, err := hexmap.New(hexmap.Frame{Columns: 1, Rows: 1}, hexmap.Moor)
	if err != nil {
		log.Fatal(err)
	}
	e, err := sim.NewEngine(sim.NewSetup(m))
	if err != nil {
		log.Fatal(err)
	}
	x := e.Explain(hexmap.Hex{}, weather.Weather{Wind: weather.Gale, Conditions: []weather.Condition{weather.RainHeavy}})
	fmt.Println(x.Cost)
	fmt.Println(x.Lost)
	// Output:
	// (4 moor + 2 gale) × 2 heavy rain = 12 points a km
	// 20 moor + 10 rain = 30 in 100
}
