package plan

import (
	"fmt"
	"math"

	"hexcrawl/hexmap"
	"hexcrawl/sim"
)

// Odds are what came of many trial journeys.
type Odds struct {
	Runs     int
	From     int                  // the day that they set out on, before which no deadline counts
	Arrivals []Arrival            // in order; only days on which some run arrived
	Astray   map[hexmap.Coord]int // the nights that lost parties spent in each hex
	Met      []Met                // one for each other band

	outcomes    [sim.OutOfTime + 1]sample
	mishaps     [mishapKinds]sample
	food, water map[int]int
}

// An Arrival is the runs that arrived on one day.
type Arrival struct {
	Day int
	Chance
}

// A Mishap is something that can befall a run, whatever its outcome.
type Mishap uint8

// The mishaps.
const (
	Lost Mishap = iota
	Capsized
	MountDied
	MemberDied
	RanShort // of food or water
	mishapKinds
)

// A Chance is so many runs out of so many.
type Chance struct {
	Runs, Of int
	Seed     int64 // plays one of them, if there is one
}

// Share returns the chance from 0 to 1.
func (c Chance) Share() float64 { return float64(c.Runs) / float64(max(c.Of, 1)) }

// Margin returns the sampling error: 19 times in 20 the true share lies within
// it of Share. It is the wider side of Wilson's interval, which holds even for
// what no run met.
func (c Chance) Margin() float64 {
	const z = 1.96
	p, n := c.Share(), float64(max(c.Of, 1))
	centre := (p + z*z/(2*n)) / (1 + z*z/n)
	return math.Abs(centre-p) + z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))/(1+z*z/n)
}

// String returns a percentage that is never rounded to none or to all.
func (c Chance) String() string {
	p := 100 * c.Share()
	switch {
	case p > 0 && p < 1:
		return "<1%"
	case p > 99 && p < 100:
		return ">99%"
	default:
		return fmt.Sprintf("%.0f%%", p)
	}
}

func (o *Odds) chance(s sample) Chance { return Chance{s.runs, o.Runs, s.seed} }

// Margin returns the sampling error of an even chance, which no other exceeds by much.
func (o *Odds) Margin() float64 { return Chance{Runs: o.Runs / 2, Of: o.Runs}.Margin() }

// Outcome returns the chance that the journey ends in some way.
func (o *Odds) Outcome(x sim.Outcome) Chance { return o.chance(o.outcomes[x]) }

// Mishap returns the chance that something happens at least once.
func (o *Odds) Mishap(m Mishap) Chance { return o.chance(o.mishaps[m]) }

// By returns the chance, among all runs, of arriving on a day or before it.
func (o *Odds) By(day int) Chance {
	var s sample
	for _, a := range o.Arrivals {
		if a.Day <= day {
			s.add(sample{a.Runs, a.Seed})
		}
	}
	return o.chance(s)
}

// Percentile returns the first day by which so many in a hundred of the runs
// that arrive have done so, or 0 if none does.
func (o *Odds) Percentile(percent int) int {
	sum := 0
	for _, a := range o.Arrivals {
		sum += a.Runs
		if 100*sum >= percent*o.outcomes[sim.Arrived].runs {
			return a.Day
		}
	}
	return 0
}

// Mean returns the mean day of arrival, or 0 if no run arrives.
func (o *Odds) Mean() float64 {
	sum := 0
	for _, a := range o.Arrivals {
		sum += a.Day * a.Runs
	}
	return float64(sum) / float64(max(o.outcomes[sim.Arrived].runs, 1))
}

// A Bar is the arrivals of a run of days.
type Bar struct {
	First, Last int
	Chance
}

// tailFrom is the percentile past which a histogram may lump its days together.
const tailFrom = 97

// Histogram returns the arrivals as at most so many bars of equal width, but for
// the last, which may hold a long, thin tail.
func (o *Odds) Histogram(most int) []Bar {
	if len(o.Arrivals) == 0 {
		return nil
	}
	first, last := o.Arrivals[0].Day, o.Arrivals[len(o.Arrivals)-1].Day
	most = max(most, 2)
	width, end := 1, last
	if last-first >= most {
		width = (o.Percentile(tailFrom)-first)/(most-1) + 1
		end = min(last, first+(o.Percentile(tailFrom)-first)/width*width+width)
	}
	var bars []Bar
	for day := first; day <= end; day += width {
		bars = append(bars, Bar{day, day + width - 1, Chance{Of: o.Runs}})
	}
	bars[len(bars)-1].Last = last
	for _, a := range o.Arrivals {
		b := &bars[min((a.Day-first)/width, len(bars)-1)]
		if b.Runs == 0 {
			b.Seed = a.Seed
		}
		b.Runs += a.Runs
	}
	return bars
}

// Days returns the bar's days, such as "12" or "12–13".
func (b Bar) Days() string {
	if b.First == b.Last {
		return fmt.Sprint(b.First)
	}
	return fmt.Sprintf("%d–%d", b.First, b.Last)
}
