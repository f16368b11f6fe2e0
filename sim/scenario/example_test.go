package scenario_test

import (
	"fmt"
	"log"

	"hexcrawl/sim/scenario"
)

const walk = `
[map]
terrain = "gr gr gr gr gr"

[party]
start = "01.01"
member = [{ name = "Ash", mv = 12 }]

[weather]
default = "fair"

[rules]
lost = false

[[leg]]
to = "05.01"
`

// A game is played, saved with its days, and those are computed again. The walk is 40 km, at 36 a day.
func Example() {
	doc, err := scenario.Parse("walk.toml", []byte(walk))
	if err != nil {
		log.Fatal(err)
	}
	g, err := doc.Ready()
	if err != nil {
		log.Fatal(err)
	}
	g.Finish()
	text, err := doc.Marshal()
	if err != nil {
		log.Fatal(err)
	}
	saved, err := scenario.Parse("saved.toml", text)
	if err != nil {
		log.Fatal(err)
	}
	report, err := saved.Test()
	fmt.Println(report.Replayed, "days replayed,", len(report.Failures), "failures, error:", err)
	// Output: 2 days replayed, 0 failures, error: <nil>
}
