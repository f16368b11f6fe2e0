package plan_test

import (
	"context"
	"fmt"
	"log"

	"hexcrawl/hexmap"
	"hexcrawl/sim/plan"
	"hexcrawl/sim/scenario"
)

const heath = `
[map]
terrain = "gr gr gr gr gr"

[party]
start = "01.01"
member = [{ name = "Ash", mv = 12 }]

[weather]
default = "fair"

[rules]
lost = false
`

// Ash walks 36 km a day on grass, so 40 km take two days, whatever the dice.
func Example() {
	doc, err := scenario.Parse("heath.toml", []byte(heath))
	if err != nil {
		log.Fatal(err)
	}
	g, err := doc.Open()
	if err != nil {
		log.Fatal(err)
	}
	ctx, e := context.Background(), g.Engine()
	legs, err := plan.Best(ctx, e, e.Start(), plan.Query{To: hexmap.Coord{Col: 5, Row: 1}})
	if err != nil {
		log.Fatal(err)
	}
	odds, err := plan.Estimate(ctx, e, plan.WithLegs(e.Start(), legs), plan.Trials{Runs: 100, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("nine in ten arrive by day", odds.Percentile(90))
	// Output: nine in ten arrive by day 2
}
