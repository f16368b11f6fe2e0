package sim_test

import (
	"flag"
	"os"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/generate"
	"hexcrawl/hexmap/path"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/weather"
)

func TestMain(m *testing.M) {
	err := flag.Set("rapid.seed", "1")
	if err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

var same = cmp.Options{cmp.AllowUnexported(unit.Number{}), cmpopts.EquateEmpty()}

func drawHex(t *rapid.T, m *hexmap.Map) hexmap.Hex {
	return m.AtIndex(rapid.IntRange(0, m.Len()-1).Draw(t, "hex"))
}

// drawMap returns a small map with a bit of everything but rivers.
func drawMap(t *rapid.T, roads bool) *hexmap.Map {
	m, _ := hexmap.New(hexmap.Frame{Layout: rapid.SampledFrom(hexmap.Layouts()).Draw(t, "layout"),
		First: hexmap.Coord{Col: rapid.IntRange(-2, 2).Draw(t, "first"), Row: 1}, Columns: 8, Rows: 7}, hexmap.Clear)
	terrains := append(hexmap.StockTerrains(), hexmap.Sea, hexmap.Sea, hexmap.Sea, hexmap.Lake, hexmap.Lake, hexmap.Grassland)
	for h := range m.All() {
		m.SetTerrain(h, rapid.SampledFrom(terrains).Draw(t, "terrain"))
	}
	for range 12 {
		edge := drawHex(t, m).Edge(hexmap.Side(rapid.IntRange(0, 5).Draw(t, "side")))
		m.SetBarrier(edge, hexmap.Barrier{Kind: rapid.SampledFrom(hexmap.BarrierKinds.Values()).Draw(t, "barrier"),
			Impassable: rapid.Bool().Draw(t, "impassable")})
		m.SetPlace(drawHex(t, m), hexmap.Place{Mud: rapid.Bool().Draw(t, "mud"), Bridge: rapid.Bool().Draw(t, "bridge"),
			Hazard: hexmap.Hazard(rapid.IntRange(0, 4).Draw(t, "hazard"))})
	}
	for i := 0; roads && i < 3; i++ {
		line, kind := m.Line(drawHex(t, m), drawHex(t, m)), rapid.SampledFrom(hexmap.Roads.Values()).Draw(t, "road")
		for n, h := range line[1:] {
			side, _ := h.SideTo(line[n])
			m.SetRoad(h.Edge(side), kind)
		}
	}
	return m
}

func addRiver(t *rapid.T, m *hexmap.Map) {
	course := slices.DeleteFunc(m.Line(drawHex(t, m), drawHex(t, m)), func(h hexmap.Hex) bool { return !m.Has(h) })
	if m.SetRivers([]hexmap.River{{Course: course, Current: unit.Whole(rapid.IntRange(0, 4).Draw(t, "current"))}}) != nil {
		t.Skip("the line left the map")
	}
}

// company has the means for every mode.
func company(m *hexmap.Map, start hexmap.Hex) sim.Setup {
	s, wing := stock, party.NewMount("Wing", 18)
	wing.Fly, wing.Riders = 20, 2
	s.Map, s.Party = m, &party.Party{Start: m.Coord(start), Mounts: []party.Mount{wing},
		Members: []party.Member{party.NewMember("Ash", 12), party.NewMember("Borin", 9)}}
	return s
}

var (
	stock    = sim.NewSetup(nil)
	anyMeans = []sim.Leg{{}, {Pace: "forced"}, {By: sim.Mount, Pace: "pushed"}, {By: sim.Mount, Pace: "driven"}, {By: sim.Wagon},
		{By: sim.Boat, Vessel: "canoe"}, {By: sim.Boat, Vessel: "barge"}, {By: sim.Ship, Vessel: "longship"},
		{By: sim.Ship, Vessel: "cog", InStorm: sim.PressOn}, {By: sim.Air}}
)

func pricing(t *rapid.T, s sim.Setup, l sim.Leg) sim.Pricing {
	e, err := sim.NewEngine(s)
	if err != nil {
		t.Fatal(err)
	}
	p, err := e.Price(e.Start(), l)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// dijkstra is the plainest search there is.
func dijkstra(m *hexmap.Map, c path.Costs, from hexmap.Hex) map[hexmap.Hex]path.Cost {
	best, done := map[hexmap.Hex]path.Cost{from: 0}, map[hexmap.Hex]bool{}
	for {
		at, least := from, path.Blocked
		for h, cost := range best {
			if !done[h] && cost < least {
				at, least = h, cost
			}
		}
		if least == path.Blocked {
			return best
		}
		done[at] = true
		for s := range hexmap.Sides {
			n := at.Neighbor(s)
			if m.Has(n) && (at == from || c.Through == nil || c.Through(at)) && c.Step(at, s) != path.Blocked {
				old, seen := best[n]
				if !seen || least+c.Step(at, s) < old {
					best[n] = least + c.Step(at, s)
				}
			}
		}
	}
}

func TestRoutesCostWhatDijkstraFinds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawMap(t, true)
		addRiver(t, m)
		from := drawHex(t, m)
		costs := pricing(t, company(m, from), rapid.SampledFrom(anyMeans).Draw(t, "leg")).Costs
		want, outward := dijkstra(m, costs, from), path.From(m, costs, from)
		for to := range m.All() {
			cost, reachable := want[to]
			if !reachable {
				cost = path.Blocked
			}
			toward := path.Toward(m, costs, to)
			a, b := toward.Cost(from), outward.Cost(to)
			if a != cost || b != cost {
				t.Fatalf("%v to %v costs %d toward and %d outward, want %d", m.Coord(from), m.Coord(to), a, b, cost)
			}
			route, walked := toward.Route(from), path.Cost(0)
			for i := 1; i < len(route); i++ {
				side, _ := route[i-1].SideTo(route[i])
				walked += costs.Step(route[i-1], side)
			}
			if reachable != (route != nil) || reachable && walked != cost {
				t.Fatalf("the route %v costs %d, want %d", route, walked, cost)
			}
		}
	})
}

func TestARouteCostsTheSameBothWays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawMap(t, true)
		a, b := drawHex(t, m), drawHex(t, m)
		costs := pricing(t, company(m, a), sim.Leg{By: rapid.SampledFrom([]sim.Mode{sim.Foot, sim.Wagon}).Draw(t, "by")}).Costs
		there, back := path.Toward(m, costs, b).Cost(a), path.Toward(m, costs, a).Cost(b)
		if there != back {
			t.Fatalf("%d there and %d back", there, back)
		}
	})
}

func TestDearerGroundNeverShortensARoute(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawMap(t, false)
		addRiver(t, m)
		a, b := drawHex(t, m), drawHex(t, m)
		s := company(m, a)
		before := path.Toward(m, pricing(t, s, sim.Leg{}).Costs, b).Cost(a)
		s.Rules = s.Rules.Clone()
		dearer := m.Terrain(drawHex(t, m))
		ground := s.Rules.Terrain[dearer]
		ground.Cost = ground.Cost.Add(unit.Fraction(rapid.Int64Range(1, 40).Draw(t, "rise"), 4))
		s.Rules.Terrain[dearer] = ground
		after := path.Toward(m, pricing(t, s, sim.Leg{}).Costs, b).Cost(a)
		if after < before {
			t.Fatalf("it fell from %d to %d", before, after)
		}
	})
}

// drawJourney returns a few legs that have routes, by any means, in any weather.
func drawJourney(t *rapid.T) *sim.Engine {
	r, err := generate.New(generate.Options{Columns: 16, Rows: 12, Seed: rapid.Int64Range(1, 30).Draw(t, "region"),
		Layout: rapid.SampledFrom(hexmap.Layouts()).Draw(t, "layout")})
	if err != nil {
		t.Fatal(err)
	}
	s := company(r.Map, drawHex(t, r.Map))
	pack, err := rules.BuiltIn(rapid.SampledFrom([]string{"stock", "stock", "stock", "5e", "bx", "hexploration", "cairn"}).Draw(t, "pack"))
	if err != nil {
		t.Fatal(err)
	}
	means := append(slices.Clone(anyMeans), sim.Leg{RestDays: unit.Fraction(1, 2)})
	if pack.ID() != "stock" {
		s.Rules = pack.Rules()
		means = append(means, sim.Leg{Pace: "night-march"}, sim.Leg{Pace: "fast", Hours: new(unit.Whole(11))}, sim.Leg{Search: true}, sim.Leg{Hunt: true})
	}
	s.Seed, s.DayLimit, s.Encounters.Starter = rapid.Int64().Draw(t, "seed"), 25, true
	s.Weather = weather.Plan{Season: rapid.SampledFrom(s.Rules.Sky().Seasons()).Draw(t, "season"),
		Climate: rapid.SampledFrom(s.Rules.Sky().ClimateIDs()).Draw(t, "climate")}
	if rapid.Bool().Draw(t, "house rules") {
		house := *s.Rules
		house.Sinking, house.DriftDie, house.LostRecovery = rules.SecondFailure, rules.SidesD6, rules.FeaturesOnly
		s.Rules = &house
	}
	if rapid.Bool().Draw(t, "a world of their own") {
		drawClimatesAndLoad(t, &s)
	}
	var e *sim.Engine
	for range 12 {
		l := rapid.SampledFrom(means).Draw(t, "leg")
		if !l.Stays() {
			l.To = new(r.Map.Coord(drawHex(t, r.Map)))
		}
		longer := s
		longer.Legs = append(slices.Clone(s.Legs), l)
		next, err := sim.NewEngine(longer)
		if err == nil && next.CheckPlan(next.Start()) == nil {
			s, e = longer, next
		}
	}
	if e == nil {
		t.Skip("no leg had a route")
	}
	return e
}

// drawClimatesAndLoad gives every other hex a second climate, and the party supplies that it can barely carry.
func drawClimatesAndLoad(t *rapid.T, s *sim.Setup) {
	region := hexmap.Region{Name: "Patches", Climate: string(rapid.SampledFrom(s.Rules.Sky().ClimateIDs()).Draw(t, "second climate"))}
	for i := 0; i < s.Map.Len(); i += 2 {
		region.Hexes = append(region.Hexes, s.Map.AtIndex(i))
	}
	s.Map.SetRegions([]hexmap.Region{region})
	s.Party.Members[0].LoadLb = new(unit.Whole(rapid.IntRange(30, 60).Draw(t, "load")))
	s.Party.Supplies = &party.Supplies{FoodLb: unit.Whole(30), WaterPints: unit.Whole(4), MaxWaterPints: unit.Whole(30)}
}

func TestTheSameSeedGivesTheSameJourney(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := drawJourney(t)
		j := e.Finish(nil)
		other, _ := sim.NewEngine(e.Setup())
		again := other.Finish(j[:rapid.IntRange(0, len(j)).Draw(t, "played")])
		if !reflect.DeepEqual(j, again) {
			t.Fatal(cmp.Diff(j, again, same))
		}
		quiet := other.Run(other.Start(), e.Setup().Seed, nil)
		diff := cmp.Diff(end(j), quiet, same, cmpopts.IgnoreFields(sim.Lost{}, "Believed", "Via", "Origin", "Knows"))
		if diff != "" {
			t.Fatalf("a run without events differs: %s", diff)
		}
	})
}

func TestEventsAccountForTheDay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := drawJourney(t)
		for _, day := range e.Finish(nil) {
			var moved unit.Length
			for i, ev := range day.Events {
				if ev.Kind == event.Moved {
					moved += ev.Move.Length()
				}
				if i > 0 && ev.Time < day.Events[i-1].Time || ev.Time > event.FullDay {
					t.Fatalf("day %d: %+v is out of order", day.Number, ev)
				}
			}
			if moved != day.Travelled() {
				t.Fatalf("day %d: the events go %v, and the state %v", day.Number, moved, day.Travelled())
			}
		}
	})
}

// A day that is edited at some time, in a way that changes nothing, goes as far.
func TestADayTakenUpAfterAnEditGoesOnUnchanged(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := drawJourney(t)
		day := rapid.SampledFrom(e.Finish(nil)).Draw(t, "day")
		edited := *day
		edited.Basis.Map = "another"
		band, err := e.TakeUp(&edited, min(event.Clock(rapid.IntRange(0, 20*60).Draw(t, "minute"))*event.Minute, day.End()))
		if err != nil {
			t.Fatal(err)
		}
		again := band.Finish()
		drift := again.Travelled() - day.Travelled()
		if max(drift, -drift) > unit.Metre || len(again.Rolls()) != len(day.Rolls()) {
			t.Fatalf("it went %v farther, with %d rolls for %d", drift, len(again.Rolls()), len(day.Rolls()))
		}
	})
}

func TestAdvancingInAnyStepsIsOneUnbrokenRun(t *testing.T) {
	someOrder := rapid.SampledFrom([]sim.Order{
		{Do: sim.Camp}, {Do: sim.DeclareLost}, {Do: sim.DeclareFound}, {Do: sim.Delay, Hours: unit.One}, {Do: sim.Burst},
		{Do: sim.Detour, Legs: []sim.Leg{{RestDays: unit.Fraction(1, 4)}}},
		{Do: sim.Happen, Event: &party.Event{Who: "Ash", Damage: 3}},
	})
	rapid.Check(t, func(t *rapid.T) {
		e := rapid.OneOf(rapid.Custom(drawJourney), rapid.Custom(drawOrdeal)).Draw(t, "journey")
		whole := rapid.SampledFrom(e.Finish(nil)).Draw(t, "day")
		moments := rapid.Map(rapid.Int64Range(0, int64(event.FullDay)), func(n int64) event.Clock { return event.Clock(n) })
		eventful := rapid.Map(rapid.SampledFrom(whole.Events), func(e event.Event) event.Clock { return max(e.Time, e.Until) })
		stops := rapid.SliceOfN(rapid.OneOf(moments, eventful), 0, 12).Draw(t, "stops")
		slices.Sort(stops)
		band := e.Begin(whole.Dawn)
		for _, stop := range stops {
			band.Advance(stop, nil)
			switch rapid.IntRange(0, 3).Draw(t, "at the stop") {
			case 0:
				band.Give(someOrder.Draw(t, "order"))
			case 1:
				band = e.Resume(band.Day())
			}
			soFar := band.Day()
			again, _ := e.Replay(soFar)
			diff := cmp.Diff(soFar, again, same)
			if diff != "" {
				t.Fatalf("at %v the day so far differs from one played straight there: %s", band.Now(), diff)
			}
		}
		stepped := band.Finish()
		if len(stepped.Orders) > len(whole.Orders) {
			whole, _ = e.Replay(stepped)
		}
		diff := cmp.Diff(whole, stepped, same)
		if diff != "" {
			t.Fatal(diff)
		}
	})
}
