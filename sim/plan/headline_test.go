package plan

import (
	"testing"

	"hexcrawl/sim"
)

func TestTheHeadlineSaysWhenSomeDoNotArrive(t *testing.T) {
	for stranded, want := range map[int]string{
		0:  "Half arrive by day 3, 9 in 10 by day 5",
		5:  "95% arrive: half by day 3, 9 in 10 by 5",
		95: "50% arrive, half of them by day 3",
	} {
		runs := &tally{runs: 95 + stranded, arrivals: map[int]*sample{3: {runs: 60}, 5: {runs: 35}}}
		runs.outcomes[sim.Arrived].runs = 95
		got := runs.odds().Headline()
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
