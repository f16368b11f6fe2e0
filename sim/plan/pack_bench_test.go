package plan_test

import (
	"cmp"
	"testing"
	"time"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/generate"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// longWalk has four walk across a region, with supplies and rolled weather.
func longWalk(b *testing.B, m *hexmap.Map, pack string, more ...func(*sim.Setup)) sim.Setup {
	chosen, err := rules.BuiltIn(pack)
	if err != nil {
		b.Fatal(err)
	}
	s := sim.NewSetup(m)
	s.Rules = chosen.Rules()
	s.Party = &party.Party{Supplies: &party.Supplies{FoodLb: unit.Whole(2000), WaterPints: unit.Whole(20_000)}}
	for _, name := range []string{"Ash", "Bryn", "Cole", "Dara"} {
		s.Party.Members = append(s.Party.Members, party.NewMember(name, party.UsualMV))
	}
	var land []hexmap.Coord
	for column := m.Columns / 3; column < 2*m.Columns/3; column++ {
		at := hexmap.Coord{Col: column, Row: m.Rows / 2}
		if m.Land(m.Hex(at)) {
			land = append(land, at)
		}
	}
	s.Party.Start = land[0]
	s.Legs = []sim.Leg{{To: &land[len(land)-1]}}
	for _, add := range more {
		add(&s)
	}
	return s
}

var packs = []string{"stock", "5e", "bx", "hexploration", "cairn"}

// BenchmarkPacks sets each pack beside the stock rules on one journey: its route, and the
// runs of its odds.
func BenchmarkPacks(b *testing.B) {
	region, err := generate.New(generate.Options{Columns: 75, Rows: 75, Seed: 1})
	if err != nil {
		b.Fatal(err)
	}
	engines := eachPack(b, region.Map)
	b.Run("route", func(b *testing.B) {
		sideBySide(b, 1, func(pack, _ int) {
			e := engines[pack].OnMap(region.Map) // which has no routes yet
			err := e.CheckPlan(e.Start())
			if err != nil {
				b.Fatal(err)
			}
		})
	})
	odds := func(name string, more ...func(*sim.Setup)) {
		b.Run(name, func(b *testing.B) {
			engines := eachPack(b, region.Map, more...)
			sideBySide(b, 100, func(pack, seed int) { engines[pack].Estimate(engines[pack].Start(), int64(seed), nil) })
		})
	}
	odds("odds")
	odds("odds-with-tables-and-orders", addTables, addOrder)
	odds("odds-with-tables-and-no-supplies", addTables, dropSupplies)
	odds("odds-with-load", dropSupplies, addLoad(10))
	odds("odds-with-load-and-tables", dropSupplies, addLoad(10), addTables)
	odds("odds-with-heavy-load-and-tables", dropSupplies, addLoad(70), addTables)
}

func addTables(s *sim.Setup) { s.Encounters.Starter = true }

// dropSupplies takes away what no walker could carry.
func dropSupplies(s *sim.Setup) { s.Party.Supplies = nil }

func addLoad(lb int) func(*sim.Setup) {
	return func(s *sim.Setup) {
		for i := range s.Party.Members {
			s.Party.Members[i].LoadLb = new(unit.Whole(lb))
		}
	}
}

func addOrder(s *sim.Setup) {
	s.Orders = []sim.Order{{Day: 2, Do: sim.SetPace}}
}

func eachPack(b *testing.B, m *hexmap.Map, more ...func(*sim.Setup)) (engines []*sim.Engine) {
	for _, pack := range packs {
		e, err := sim.NewEngine(longWalk(b, m, pack, more...))
		if err != nil {
			b.Fatal(err)
		}
		engines = append(engines, e)
	}
	return engines
}

// sideBySide has the packs take turns at each part of a job. It adds up the least time
// for each part, so that a busy machine favours none.
func sideBySide(b *testing.B, parts int, do func(pack, part int)) {
	least := make([]time.Duration, len(packs)*parts)
	for b.Loop() {
		for i := range least {
			start := time.Now()
			do(i%len(packs), i/len(packs))
			took := time.Since(start)
			least[i] = min(cmp.Or(least[i], took), took)
		}
	}
	totals := make([]time.Duration, len(packs))
	for i, took := range least {
		totals[i%len(packs)] += took
	}
	for i, pack := range packs[1:] {
		b.ReportMetric(float64(totals[i+1])/float64(totals[0]), pack+"/stock")
	}
}
