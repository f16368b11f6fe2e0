package scenarios

import (
	"testing"

	"hexcrawl/sim"
)

// sampleBy returns the engine of the sample, with another mode in place of its ship.
func sampleBy(t *testing.T, byShip sim.Mode) *sim.Engine {
	t.Helper()
	s, err := Sample()
	must(t, err)
	for i, leg := range s.Legs {
		if leg.By == sim.Ship && byShip != sim.Ship {
			s.Legs[i] = sim.Leg{By: byShip, To: leg.To}
		}
	}
	ready, err := s.Ready()
	must(t, err)
	return ready.Engine()
}

func TestSampleGetsLostAndFindsItself(t *testing.T) {
	days := sampleBy(t, sim.Ship).Finish(nil)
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
	const runs, deadline = 1000, 24
	arrived, inTime := map[sim.Mode]int{}, map[sim.Mode]int{}
	for _, by := range []sim.Mode{sim.Ship, sim.Foot} {
		e := sampleBy(t, by)
		for seed := range int64(runs) {
			end := e.Run(e.Start(), seed+1, nil)
			if end.Outcome != sim.Arrived {
				continue
			}
			arrived[by]++
			if end.Day-1 <= deadline {
				inTime[by]++
			}
		}
	}
	if arrived[sim.Ship] < runs*3/4 || arrived[sim.Foot] <= arrived[sim.Ship] || inTime[sim.Foot] < runs/2 || inTime[sim.Ship] <= inTime[sim.Foot] {
		t.Errorf("of %d, arrived %v and in time %v", runs, arrived, inTime)
	}
}
