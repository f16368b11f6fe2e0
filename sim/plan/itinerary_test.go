package plan_test

import (
	"errors"
	"flag"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/generate"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/plan"
	"hexcrawl/sim/weather"
)

func TestItineraryListsEachDay(t *testing.T) {
	// 36 points a day: 25 km of grass, then 11 ÷ 3 km of the forest's 15.
	e := world(t, "gr gr gr fm fm", "[[leg]]\nto = '05.01'\n[[leg]]\nrest_days = 1")
	it, err := plan.NewItinerary(e, e.Start())
	if err != nil || len(it.Days) != 3 || it.Outcome != sim.Arrived {
		t.Fatalf("got %d days, %v, %v; want arrival on day 3", len(it.Days), it.Outcome, err)
	}
	first := it.Days[0]
	near(t, "day 1's km", first.Length.Km(), 25+11.0/3)
	near(t, "day 1's points", first.Points.Float(), 36)
	near(t, "day 2's points", it.Days[1].Points.Float(), 25+45-36)
	near(t, "the leg's hours", it.Legs[0].Time.Hours(), 70/3.6)
	near(t, "the rest's hours", it.Legs[1].Time.Hours(), 10)
	got := first.GroundText(unit.Metric)
	if got != "25 km grassland, 3.7 km medium forest" {
		t.Errorf("day 1's ground is %q", got)
	}
	if first.Camp.At() != at(4, 1) || it.DayAt(at(3, 1)) != 1 || it.DayAt(at(5, 1)) != 2 || it.Legs[0].Who != "Ash" {
		t.Errorf("day 1 = %+v", first)
	}
}

func TestItineraryWords(t *testing.T) {
	e := world(t, row("cl", 9), "mount = [{name = 'Bay', mv = 24}, {name = 'Dun', mv = 24}]\n[[leg]]\nto = '09.01'\nleave = ['Bay', 'Dun']")
	it, err := plan.NewItinerary(e, e.Start())
	if err != nil {
		t.Fatal(err)
	}
	d := it.Days[0]
	if d.Summary != "Clear ground toward 09.01" || !slices.Equal(d.Notes, []string{"leave Bay, Dun"}) {
		t.Errorf("day 1 is %q, %q", d.Summary, d.Notes)
	}
	got := plan.Span(10*event.Hour-event.Minute/10, 10*event.Hour)
	if got != "1 day" {
		t.Errorf("six seconds short of a day is %q", got)
	}
}

func TestItineraryStopsAtARefusal(t *testing.T) {
	e := world(t, "gr gr se gr", "[[leg]]\nto = '02.01'\n[[leg]]\nto = '04.01'")
	it, err := plan.NewItinerary(e, e.Start())
	stop, ok := errors.AsType[*sim.Refusal](err)
	if !ok || stop.At != at(3, 1) {
		t.Errorf("got %v, want the sea at 03.01 to be blamed", err)
	}
	if len(it.Routes) != 1 || it.Length != 10*unit.Kilometre {
		t.Errorf("got %d routes of %v, want the first leg alone", len(it.Routes), it.Length)
	}
}

func TestLegsWithAHeadingGetTheirOwnTotals(t *testing.T) {
	e := world(t, "gr\ngr\ngr", "[[leg]]\nheading = 'south'\n[[leg]]\nto = '01.02'")
	it, err := plan.NewItinerary(e, e.Start())
	if err != nil || it.Legs[0].Length != 20*unit.Kilometre || it.Legs[1].Length != 10*unit.Kilometre {
		t.Errorf("got %+v, %v; want 20 km and 10 km", it.Legs, err)
	}
}

func TestAheadDropsWaypointsAlreadyPassed(t *testing.T) {
	e := world(t, row("gr", 9), "[[leg]]\nto = '09.01'\nvia = ['02.01', '08.01']")
	dawn := e.After(sim.Journey{e.Play(e.Start())})
	legs := plan.Ahead(dawn)
	if !slices.Equal(legs[0].Via, []hexmap.Coord{at(8, 1)}) {
		t.Fatalf("via = %v, want only 08.01", legs[0].Via)
	}
	it, _ := plan.NewItinerary(e, plan.WithLegs(dawn, legs))
	near(t, "km left", it.Length.Km(), 80-36)
}

func TestItineraryAndPreviewEqualTheFairJourney(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "5", "rapid.checks": "60", "rapid.nofailfile": "true"} {
		err := flag.Set(name, value)
		if err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		s := randomSetup(t)
		e, err := sim.NewEngine(s)
		if err != nil {
			t.Fatal(err)
		}
		it, err := plan.NewItinerary(e, e.Start())
		s.Legs, s.Weather.Default, s.Rules.Lost = s.Legs[:len(it.Routes)], weather.AlwaysFair, false
		_, refused := errors.AsType[*sim.Refusal](err)
		if err != nil && !refused {
			t.Fatal(err)
		}
		fair, _ := sim.NewEngine(s)
		played := fair.Finish(nil)
		if len(played) != len(it.Days) {
			t.Fatalf("the itinerary has %d days and the journey %d", len(it.Days), len(played))
		}
		for i, d := range it.Days {
			p := played[i]
			if d.Camp != p.Latest.Position || d.Length != p.Travelled() || d.Time != p.Time() {
				t.Fatalf("day %d: the itinerary has %+v, and the journey %v to %v", d.Number, d, p.Travelled(), p.Latest.Position)
			}
		}
		for i, r := range it.Routes {
			p, _ := plan.NewPreview(e, r.Start, r.Leg)
			trip, ok := p.To(s.Map.Hex(*r.To))
			off := trip.Time - it.Legs[i].Time
			if !ok || max(off, -off) > event.Hour/1000 {
				t.Fatalf("leg %d: the preview takes %v and the journey %v", i+1, trip.Time.Hours(), it.Legs[i].Time.Hours())
			}
		}
	})
}

// randomSetup returns a few legs, on foot or by ship, over a generated region.
func randomSetup(t *rapid.T) sim.Setup {
	region, err := generate.New(generate.Options{Columns: 16, Rows: 12, Seed: rapid.Int64Range(1, 1000).Draw(t, "seed"),
		Layout: rapid.SampledFrom(hexmap.Layouts()).Draw(t, "layout")})
	if err != nil {
		t.Fatal(err)
	}
	by := rapid.SampledFrom([]sim.Leg{{}, {}, {By: sim.Ship, Vessel: "cog"}}).Draw(t, "way")
	var hexes []hexmap.Coord
	for h := range region.Map.All() {
		if region.Map.Water(h) == (by.By == sim.Ship) {
			hexes = append(hexes, region.Map.Coord(h))
		}
	}
	if len(hexes) == 0 {
		t.Skip("no such ground")
	}
	s, hex := sim.NewSetup(region.Map), rapid.SampledFrom(hexes)
	for h, p := range region.Map.Clone().Places() {
		p.Hazard = hexmap.NoHazard // a reef is a die roll in any weather
		region.Map.SetPlace(h, p)
	}
	s.Party = &party.Party{Start: hex.Draw(t, "start"), Members: []party.Member{party.NewMember("Ash", rapid.IntRange(6, 15).Draw(t, "mv"))}}
	for _, goal := range rapid.SliceOfN(hex, 1, 3).Draw(t, "goals") {
		by.To = &goal
		s.Legs = append(s.Legs, by)
	}
	return s
}

func TestReachCountsWholeDays(t *testing.T) {
	// 12 × 2.5 is 30 points: exactly three hexes of grass a day.
	e := world(t, row("gr", 8)+"se gr", "[rules.march]\nwalk = 2.5")
	p, err := plan.NewPreview(e, e.Start(), sim.Leg{})
	if err != nil {
		t.Fatal(err)
	}
	r := p.Reach(2)
	for col, want := range []int{1, 1, 1, 1, 2, 2, 2, 0, 0, 0} {
		got := r.Day(e.Setup().Map.Hex(at(col+1, 1)))
		if got != want {
			t.Errorf("column %d is reached on day %d, want %d", col+1, got, want)
		}
	}
}
