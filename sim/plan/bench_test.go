package plan_test

import (
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/generate"
	"hexcrawl/sim"
	"hexcrawl/sim/party"
	"hexcrawl/sim/plan"
)

// BenchmarkOdds plays 10,000 runs of the sample on one core and on two.
func BenchmarkOdds(b *testing.B) {
	e := sample(b)
	for _, workers := range []int{1, 2} {
		b.Run(fmt.Sprint("cores=", workers), func(b *testing.B) {
			for b.Loop() {
				estimate(b, e, plan.Trials{Runs: 10_000, Seed: 1, Workers: workers})
			}
		})
	}
}

// BenchmarkPreview sets a hover beside a fresh search, across 1000 × 1000 hexes.
func BenchmarkPreview(b *testing.B) {
	region, err := generate.New(generate.Options{Columns: 1000, Rows: 1000, Seed: 1})
	if err != nil {
		b.Fatal(err)
	}
	m := region.Map
	e, _ := sim.NewEngine(sim.NewSetup(m))
	from := e.Start()
	preview := func() *plan.Preview {
		p, err := plan.NewPreview(e, from, sim.Leg{})
		if err != nil {
			b.Fatal(err)
		}
		return p
	}
	// From somewhere inland to the farthest land, and then to the farthest from there.
	var goal hexmap.Hex
	for goal = range m.Hex(at(500, 500)).Within(500) {
		if !slices.ContainsFunc(slices.Collect(goal.Ring(20)), m.Water) && m.Land(goal) {
			break
		}
	}
	var filled *plan.Preview
	for range 2 {
		from.Position = sim.Centre(m.Coord(goal))
		filled = preview()
		goal = farthest(b, m, filled)
	}
	trip, _ := filled.To(goal)
	b.Run("fresh", func(b *testing.B) {
		for b.Loop() {
			preview().To(goal)
		}
		b.ReportMetric(float64(len(trip.Hexes)), "hexes")
	})
	b.Run("hover", func(b *testing.B) {
		for b.Loop() {
			filled.To(goal)
		}
	})
	for _, c := range []struct {
		name string
		aim  plan.Aim
		owns party.Party
	}{
		{"safest", plan.Safest, party.Party{}},
		{"any", plan.Any, party.Party{}},
		{"any-horse", plan.Any, party.Party{Mounts: []party.Mount{party.NewMount("Bay", 24)}}},
		{"any-canoe", plan.Any, party.Party{Vessels: []party.Vessel{{Kind: "canoe"}}}},
	} {
		s := e.Setup()
		s.Party = &c.owns
		s.Party.Start, s.Party.Members = from.Position.At(), e.Setup().Party.Members
		b.Run(c.name, func(b *testing.B) { besideWalking(b, s, plan.Query{To: m.Coord(goal), Aim: c.aim}) })
	}
}

// besideWalking times a query and the plain walking route by turns, each on a new
// engine, and compares the best of each.
func besideWalking(b *testing.B, s sim.Setup, q plan.Query) {
	timed := func(q plan.Query) time.Duration {
		e, err := sim.NewEngine(s)
		began := time.Now()
		if err == nil {
			_, err = plan.Best(b.Context(), e, e.Start(), q)
		}
		if err != nil {
			b.Fatal(err)
		}
		return time.Since(began)
	}
	asked, walking := time.Hour, time.Hour
	for b.Loop() {
		asked, walking = min(asked, timed(q)), min(walking, timed(plan.Query{To: q.To}))
	}
	b.ReportMetric(float64(asked), "ns/op")
	b.ReportMetric(float64(asked)/float64(walking), "times-walking")
}

func farthest(b *testing.B, m *hexmap.Map, p *plan.Preview) hexmap.Hex {
	err := p.Fill(b.Context())
	if err != nil {
		b.Fatal(err)
	}
	far := p.Start
	for i := 0; i < m.Len(); i += 97 {
		h := m.AtIndex(i)
		if h.Distance(p.Start) > far.Distance(p.Start) {
			_, ok := p.To(h)
			if ok {
				far = h
			}
		}
	}
	return far
}

// BenchmarkManyLegs plays 100 runs of 100 short legs in a corner of a small map and of a
// large one, by turns, each time on a new engine.
func BenchmarkManyLegs(b *testing.B) {
	var setups [2]sim.Setup
	for i, side := range []int{100, 1000} {
		m, err := hexmap.New(hexmap.Frame{First: at(1, 1), Columns: side, Rows: side}, hexmap.Grassland)
		if err != nil {
			b.Fatal(err)
		}
		setups[i] = sim.NewSetup(m)
		for n := range 100 {
			setups[i].Legs = append(setups[i].Legs, sim.Leg{To: new(at(10+n%30*2, 10+n/30*3))})
		}
		setups[i].Party = &party.Party{Start: m.First, Members: []party.Member{party.NewMember("Ash", 12)}}
	}
	times, bytes := [2]time.Duration{time.Hour, time.Hour}, [2]uint64{}
	for b.Loop() {
		for i, s := range setups {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			began := time.Now()
			e, err := sim.NewEngine(s)
			if err != nil {
				b.Fatal(err)
			}
			estimate(b, e, plan.Trials{Runs: 100, Seed: 1, Workers: 1})
			times[i] = min(times[i], time.Since(began))
			runtime.ReadMemStats(&after)
			bytes[i] = after.TotalAlloc - before.TotalAlloc
		}
	}
	b.ReportMetric(float64(times[1]), "ns/op")
	b.ReportMetric(float64(times[1])/float64(times[0]), "times-the-time")
	b.ReportMetric(float64(bytes[1])/float64(bytes[0]), "times-the-bytes")
}

// BenchmarkChase sets the odds of a journey alone beside those of the same one with
// a pursuer, who is as fast as the party and so is after it for most of the way.
func BenchmarkChase(b *testing.B) {
	alone := company("03.03", 6) + "[[leg]]\nto = '09.03'\n[[leg]]\nto = '09.05'\n[[leg]]\nto = '01.05'\n"
	for _, c := range []struct{ name, text string }{
		{"alone", alone},
		{"pursued", alone + band("Riders", "01.01", 6, "first_day = 3\nleg = [{pursue = 'Company'}]")},
		{"close", alone + band("Riders", "01.01", 6, "leg = [{pursue = 'Company'}]")},
		{"tracked", alone + band("Riders", "01.01", 6, "leg = [{pursue = 'Company', by_trail = true}]")},
	} {
		g := plain(b, c.text)
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				_, err := plan.EstimateAmong(b.Context(), g.Outsets(), g.Outset(), plan.Trials{Runs: 1000, Seed: 1, Workers: 1})
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
