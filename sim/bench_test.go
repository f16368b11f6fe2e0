package sim_test

import (
	"fmt"
	"testing"
	"time"

	"hexcrawl/hexmap"
	"hexcrawl/scenarios"
	"hexcrawl/sim"
)

func sample(b *testing.B) sim.Setup {
	b.Helper()
	s, err := scenarios.Sample()
	if err != nil {
		b.Fatal(err)
	}
	return s.Setup
}

// BenchmarkRun times the sample campaign with and without events, turn about.
func BenchmarkRun(b *testing.B) {
	e := engine(b, sample(b))
	start := e.Start()
	e.Finish(nil)
	const batch = 50
	var quiet, journalled time.Duration
	runs := int64(0)
	for b.Loop() {
		first := time.Now()
		for seed := range int64(batch) {
			e.Run(start, runs+seed, nil)
		}
		second := time.Now()
		for seed := range int64(batch) {
			e.WithSeed(runs + seed).Finish(nil)
		}
		quiet, journalled, runs = quiet+second.Sub(first), journalled+time.Since(second), runs+batch
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(quiet.Microseconds())/float64(runs), "quiet-µs")
	b.ReportMetric(float64(journalled.Microseconds())/float64(runs), "journalled-µs")
	b.ReportMetric(float64(quiet)/float64(journalled), "share")
}

// BenchmarkRunByMapSize walks the same 150 km of forest, getting lost, on a small
// map and a large one. The first run, which searches, is timed apart.
func BenchmarkRunByMapSize(b *testing.B) {
	for _, side := range []int{100, 1000} {
		b.Run(fmt.Sprintf("%dx%d", side, side), func(b *testing.B) {
			m, _ := hexmap.New(hexmap.Frame{Columns: side, Rows: side}, hexmap.ForestLight)
			s := company(m, m.Hex(*at(40, 50)))
			s.Legs = []sim.Leg{{To: at(55, 50)}}
			e, began := engine(b, s), time.Now()
			start := e.Start()
			e.Run(start, 0, nil)
			field, seed := time.Since(began), int64(0)
			for b.Loop() {
				e.Run(start, seed%500, nil)
				seed++
			}
			b.ReportMetric(field.Seconds()*1000, "field-ms")
		})
	}
}
