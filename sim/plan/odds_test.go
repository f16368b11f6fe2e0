package plan_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"hexcrawl/scenarios"
	"hexcrawl/sim"
	"hexcrawl/sim/plan"
)

func estimate(t testing.TB, e *sim.Engine, trials plan.Trials) *plan.Odds {
	t.Helper()
	o, err := plan.Estimate(t.Context(), e, e.Start(), trials)
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func sample(t testing.TB) *sim.Engine {
	t.Helper()
	s, err := scenarios.Sample()
	if err != nil {
		t.Fatal(err)
	}
	ready, err := s.Ready()
	if err != nil {
		t.Fatal(err)
	}
	e := ready.Engine()
	return e
}

// likely fails unless a chance is within four standard errors of the true one.
func likely(t *testing.T, what string, c plan.Chance, want float64) {
	t.Helper()
	if math.Abs(c.Share()-want) > 4*math.Sqrt(want*(1-want)/float64(c.Of)) {
		t.Errorf("%s: %.4f, want %.4f", what, c.Share(), want)
	}
}

func TestSixDaysInForest(t *testing.T) {
	// 70 km at 12 km a day is six days, each with a check at 40 in 100.
	e := world(t, row("fm", 8), "[[leg]]\nto = '08.01'")
	o := estimate(t, e, plan.Trials{Runs: 20_000, Seed: 1})
	likely(t, "lost", o.Mishap(plan.Lost), 1-math.Pow(0.6, 6))
	if o.Arrivals[0].Day != 6 || len(o.Astray) == 0 {
		t.Errorf("the first arrival is on day %d, with nights astray in %d hexes", o.Arrivals[0].Day, len(o.Astray))
	}
}

func rapids(t *testing.T, hazard string) *plan.Odds {
	hexes := ""
	for _, c := range []string{"02.01", "03.01", "04.01"} {
		hexes += "[[map.hex]]\nat = '" + c + "'\nhazard = '" + hazard + "'\n"
	}
	return estimate(t, world(t, row("gr", 5), hexes+"[[map.river]]\nthrough = ['01.01', '02.01', '03.01', '04.01', '05.01']\n"+
		"[[leg]]\nby = 'boat'\nvessel = 'canoe'\nto = '05.01'"), plan.Trials{Runs: 20_000, Seed: 1})
}

func TestThreeHazardsForAPilotOfWisdom12(t *testing.T) {
	o := rapids(t, "rapids")
	likely(t, "capsized", o.Mishap(plan.Capsized), 0.784)
	// Each capsize ends a day, and 40 km at 5 km/h fit in one.
	likely(t, "by day 1", o.By(1), 0.216)
	likely(t, "by day 2", o.By(2), 0.216+3*0.4*0.36)
	if o.Percentile(10) != 1 || o.Percentile(50) != 2 || o.Percentile(90) != 3 || math.Abs(o.Mean()-2.2) > 0.03 {
		t.Errorf("days: %d, %d, %d, mean %v; want 1, 2, 3 and 2.2", o.Percentile(10), o.Percentile(50), o.Percentile(90), o.Mean())
	}
	got := o.Carry(90).FoodLb
	if got != 3 {
		t.Errorf("carry %d lb, want a pound for each of 3 days", got)
	}
	likely(t, "wrecked", rapids(t, "severe-rapids").Outcome(sim.Wrecked), 0.784)
}

func TestADrivenMountDies(t *testing.T) {
	// One driven day: the save needs 14 at −3, so 17 or more.
	e := world(t, row("gr", 9), "mount = [{name = 'Bay', mv = 24}]\n[rules]\nlost = false\n[[leg]]\nby = 'mount'\npace = 'driven'\nto = '09.01'")
	likely(t, "dead mount", estimate(t, e, plan.Trials{Runs: 10_000, Seed: 1}).Mishap(plan.MountDied), 0.8)
}

func TestAnyNumberOfCoresGivesTheSameOdds(t *testing.T) {
	e := sample(t)
	one := estimate(t, e, plan.Trials{Runs: 333, Seed: 1, Workers: 1})
	for _, workers := range []int{2, 7, 64} {
		many := estimate(t, e, plan.Trials{Runs: 333, Seed: 1, Workers: workers})
		if !reflect.DeepEqual(one, many) {
			t.Errorf("%d workers differ from one", workers)
		}
	}
	other := estimate(t, e, plan.Trials{Runs: 333, Seed: 2})
	if reflect.DeepEqual(one.Astray, other.Astray) {
		t.Error("another seed gave the same runs")
	}
}

func TestEachBarsSeedReplaysIt(t *testing.T) {
	e := sample(t)
	o := estimate(t, e, plan.Trials{Runs: 500, Seed: 1})
	for _, most := range []int{2, 5, 18, 1000} {
		bars, runs := o.Histogram(most), 0
		for i, b := range bars {
			runs += b.Runs
			if i > 0 && b.First != bars[i-1].Last+1 {
				t.Errorf("bar %s follows %s", b.Days(), bars[i-1].Days())
			}
			if b.Runs == 0 {
				continue
			}
			j := e.WithSeed(b.Seed).Finish(nil)
			if j.Outcome() != sim.Arrived || len(j) < b.First || len(j) > b.Last {
				t.Errorf("seed %d, of bar %s, ends %v on day %d", b.Seed, b.Days(), j.Outcome(), len(j))
			}
		}
		if len(bars) > most || runs != o.Outcome(sim.Arrived).Runs {
			t.Errorf("at most %d: %d bars hold %d runs", most, len(bars), runs)
		}
	}
}

func TestLimitsAndCancelling(t *testing.T) {
	e := sample(t)
	for _, runs := range []int{-1, 0, 1_000_000_000} {
		_, err := plan.Estimate(t.Context(), e, e.Start(), plan.Trials{Runs: runs})
		if err == nil || !strings.Contains(err.Error(), "1 to 1000000") {
			t.Errorf("%d runs gave %v", runs, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	played := 0
	_, err := plan.Estimate(ctx, e, e.Start(), plan.Trials{Runs: plan.MaxRuns, Workers: 1, Progress: func(done, _ int) {
		played = done
		cancel()
	}})
	if !errors.Is(err, context.Canceled) || played > 100 {
		t.Errorf("got %v after %d runs, want it cancelled at once", err, played)
	}
}

func TestChance(t *testing.T) {
	near(t, "the margin of 5,000 in 10,000", plan.Chance{Runs: 5000, Of: 10_000}.Margin(), 1.96*0.005)
	near(t, "the margin of none in 100", plan.Chance{Of: 100}.Margin(), 3.8416/103.8416)
	for runs, want := range map[int]string{0: "0%", 1: "<1%", 500: "50%", 999: ">99%", 1000: "100%"} {
		got := (plan.Chance{Runs: runs, Of: 1000}).String()
		if got != want {
			t.Errorf("%d in 1000 reads %q, want %q", runs, got, want)
		}
	}
}

func TestRoughOddsAreThoseOfTheFirstRuns(t *testing.T) {
	e := sample(t)
	var rough []*plan.Odds
	whole := estimate(t, e, plan.Trials{Runs: 300, Seed: 2, Rough: func(o *plan.Odds) { rough = append(rough, o) }})
	if len(rough) < 2 || whole.Runs != 300 {
		t.Fatalf("%d rough answers came before one of %d runs", len(rough), whole.Runs)
	}
	for _, o := range append(rough, whole) {
		if !reflect.DeepEqual(o, estimate(t, e, plan.Trials{Runs: o.Runs, Seed: 2})) {
			t.Errorf("the odds after %d runs are not those of so many", o.Runs)
		}
	}
}
