package plan

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"

	"hexcrawl/hexmap/giveway"
	"hexcrawl/sim"
	"hexcrawl/sim/bands"
)

// MaxRuns is the most trial journeys that one estimate can play.
const MaxRuns = 1_000_000

// batch is how many runs a core takes at a time.
const batch = 32

// roughGrowth is how many times the runs of one rough answer the next has.
const roughGrowth = 3

// Trials says how to estimate the odds.
type Trials struct {
	Runs int
	// Seed picks the set of runs: 1 plays the seeds from 1 up, and each other
	// value a set that shares none with it.
	Seed     int64
	Workers  int                   // all cores if 0; the result does not depend on it
	Progress func(done, total int) // may be nil; called from any goroutine
	// Rough, if set, is given the odds of the first runs, and then of ever more of them.
	Rough func(*Odds)
}

// Check returns an error if the number of runs is out of range.
func (t Trials) Check() error {
	if t.Runs < 1 || t.Runs > MaxRuns {
		return fmt.Errorf("%d runs is out of range: use 1 to %d", t.Runs, MaxRuns)
	}
	return nil
}

func (t Trials) seed(run int) int64 { return (t.Seed-1)*MaxRuns + int64(run) + 1 }

// Estimate plays a state's plan many times over, each time with other dice. It
// fails if a new journey has a leg with no route, and returns the context's error if cancelled.
func Estimate(ctx context.Context, e *sim.Engine, from sim.State, t Trials) (*Odds, error) {
	return estimate(ctx, e, from, t, nil)
}

// EstimateAmong is [Estimate] for one of an outset's bands, while the others follow
// their own plans. Of a plan that repeats, it tries one round.
func EstimateAmong(ctx context.Context, o *bands.Outset, from sim.State, t Trials) (*Odds, error) {
	e := o.Engine().Of(from.Identity)
	if o.Alone() {
		return Estimate(ctx, e, from, t)
	}
	from = oneRound(from)
	return estimate(ctx, e, from, t, o.With(from))
}

func estimate(ctx context.Context, e *sim.Engine, from sim.State, t Trials, among *bands.Outset) (*Odds, error) {
	err := t.Check()
	if err != nil {
		return nil, err
	}
	// A party that has strayed into a dead end is no error: its runs are stranded.
	err = e.CheckPlan(foreseeable(from))
	if err != nil && from.Day == 1 && !from.Today.Dawned {
		return nil, err
	}
	tallies := make([]*tally, max(cmp.Or(t.Workers, runtime.GOMAXPROCS(0)), 1))
	blank := func() *tally { return newTally(e, from, among) }
	for played := 0; ; {
		end := t.Runs
		if t.Rough != nil {
			end = min(max(played*roughGrowth, batch), t.Runs)
		}
		t.play(ctx, tallies, blank, played, end)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		total := blank()
		for _, part := range tallies {
			total.add(part)
		}
		if end == t.Runs {
			return total.odds(), nil
		}
		t.Rough(total.odds())
		played = end
	}
}

// play shares out the runs from one up to another, with a goroutine for each tally.
func (t Trials) play(ctx context.Context, tallies []*tally, blank func() *tally, from, until int) {
	var taken, done atomic.Int64
	var wg sync.WaitGroup
	var crash atomic.Value
	for i := range tallies {
		wg.Go(func() {
			// A panic is handed to the caller, who may be able to survive it.
			defer func() {
				cause := recover()
				if cause != nil {
					crash.Store(fmt.Sprint(cause))
				}
			}()
			if tallies[i] == nil {
				tallies[i] = blank() // here, so that it shares no cache line with another core's
			}
			for ctx.Err() == nil {
				first := from + int(taken.Add(batch)) - batch
				end := min(first+batch, until)
				if first >= end {
					return
				}
				for run := first; run < end && ctx.Err() == nil; run++ {
					tallies[i].play(t.seed(run))
					giveway.Turn()
					runtime.Gosched() // a window's frames come first
				}
				n := done.Add(int64(end - first))
				if t.Progress != nil {
					t.Progress(from+int(n), t.Runs)
				}
			}
		})
	}
	wg.Wait()
	cause := crash.Load()
	if cause != nil {
		panic(cause)
	}
}
