package plan

import (
	"cmp"
	"fmt"
	"slices"

	"hexcrawl/sim"
	"hexcrawl/sim/weather"
)

// A Risk is a chance with its name.
type Risk struct {
	Name string // such as "wrecked"
	Chance
}

// Risks returns whatever befell any run, beside getting lost: first the ends
// other than arrival, and then the mishaps, each with the likeliest first.
func (o *Odds) Risks() []Risk {
	ends := []Risk{{"wrecked", o.Outcome(sim.Wrecked)}, {"stranded", o.Outcome(sim.Stranded)},
		{"perished", o.Outcome(sim.Perished)}, {"out of time", o.Outcome(sim.OutOfTime)}}
	mishaps := []Risk{{"capsized", o.Mishap(Capsized)}, {"dead mount", o.Mishap(MountDied)},
		{"a death", o.Mishap(MemberDied)}, {"hunger", o.Mishap(RanShort)}}
	for _, risks := range [][]Risk{ends, mishaps} {
		slices.SortStableFunc(risks, func(a, b Risk) int { return cmp.Compare(b.Runs, a.Runs) })
	}
	return slices.DeleteFunc(append(ends, mishaps...), func(r Risk) bool { return r.Runs == 0 })
}

// Figures returns the chances that a report lists: of arriving, of making each
// deadline that has not passed, of meeting each other band, of getting lost, and the Risks.
func (o *Odds) Figures(a *weather.Almanac) []Risk {
	all := []Risk{{"arrive", o.Outcome(sim.Arrived)}}
	for _, n := range a.Notes() {
		if n.Deadline && n.Day >= o.From {
			all = append(all, Risk{fmt.Sprintf("arrive by the deadline, day %d", n.Day), o.By(n.Day)})
		}
	}
	for _, met := range o.Met {
		all = append(all, Risk{met.Title(), met.Chance})
	}
	return append(append(all, Risk{"get lost", o.Mishap(Lost)}), o.Risks()...)
}

// Headline says in a line when the runs arrive.
func (o *Odds) Headline() string {
	arrived := o.Outcome(sim.Arrived)
	switch {
	case arrived.Runs == 0:
		return "None of them arrives"
	case len(o.Arrivals) == 1 && arrived.Runs == o.Runs:
		return fmt.Sprint("All arrive on day ", o.Arrivals[0].Day)
	case len(o.Arrivals) == 1:
		return fmt.Sprintf("%v arrive, on day %d", arrived, o.Arrivals[0].Day)
	case arrived.Share() < 0.9:
		return fmt.Sprintf("%v arrive, half of them by day %d", arrived, o.Percentile(50))
	case arrived.Runs < o.Runs:
		return fmt.Sprintf("%v arrive: half by day %d, 9 in 10 by %d", arrived, o.Percentile(50), o.Percentile(90))
	}
	return fmt.Sprintf("Half arrive by day %d, 9 in 10 by day %d", o.Percentile(50), o.Percentile(90))
}
