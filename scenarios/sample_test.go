package scenarios

import (
	"testing"

	"hexcrawl/sim"
)

// playSample plays the sample with its legs by ship taken in some mode, and
// with its own seed unless one is given.
func playSample(t *testing.T, byShip sim.Mode, seed int64) sim.Journey {
	t.Helper()
	s, err := Sample()
	must(t, err)
	if seed != 0 {
		s.Seed = seed
	}
	for i, leg := range s.Legs {
		if leg.By == sim.Ship && byShip != sim.Ship {
			s.Legs[i] = sim.Leg{By: byShip, To: leg.To}
		}
	}
	ready, err := s.Ready()
	must(t, err)
	e := ready.Engine()
	return e.Finish(nil)
}

func TestSampleGetsLostAndFindsItself(t *testing.T) {
	days := playSample(t, sim.Ship, 0)
	lost := 0
	for _, d := range days {
		if d.Latest.Lost != nil {
			lost++
		}
	}
	if lost == 0 || days.Outcome() != sim.Arrived || len(days) < 14 || len(days) > 21 {
		t.Errorf("%v after %d days, %d of them lost; want an arrival in two to three weeks, after getting lost", days.Outcome(), len(days), lost)
	}
}

// Sailing is the likelier to meet the deadline, and walking to arrive at all.
func TestSampleOffersARealChoice(t *testing.T) {
	const runs, deadline = 100, 24
	arrived, inTime := map[sim.Mode]int{}, map[sim.Mode]int{}
	for _, by := range []sim.Mode{sim.Ship, sim.Foot} {
		for seed := range int64(runs) {
			if days := playSample(t, by, seed+1); days.Outcome() == sim.Arrived {
				if arrived[by]++; len(days) <= deadline {
					inTime[by]++
				}
			}
		}
	}
	if arrived[sim.Ship] < runs*3/4 || arrived[sim.Foot] <= arrived[sim.Ship] || inTime[sim.Foot] < runs/2 || inTime[sim.Ship] <= inTime[sim.Foot] {
		t.Errorf("of %d, arrived %v and in time %v", runs, arrived, inTime)
	}
}
