package plan_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/sim"
	"hexcrawl/sim/plan"
)

func passes(it *plan.Itinerary, c hexmap.Coord) bool {
	return slices.ContainsFunc(it.Routes, func(r sim.Route) bool { return slices.Contains(r.Hexes, c) })
}

func TestSafestKeepsToTheTrail(t *testing.T) {
	// Straight down is 60 points. The trail round is 7 steps at 10 points.
	e := world(t, strings.Repeat("fl fl fl\n", 4),
		"[[map.road]]\nkind = 'trail'\nthrough = ['01.01', '02.01', '03.01', '03.04', '02.04', '01.04']")
	_, fastest := best(t, e, plan.Query{To: at(1, 4)})
	legs, safest := best(t, e, plan.Query{To: at(1, 4), Aim: plan.Safest})
	for _, d := range safest.Days {
		if len(d.Ground) != 1 || d.Ground[0].Name != "trail" {
			t.Errorf("day %d leaves the trail: %v", d.Number, d.Ground)
		}
	}
	near(t, "the fastest's hours", fastest.Time.Hours(), 60/3.6)
	near(t, "the safest's hours", safest.Time.Hours(), 70/3.6)
	if len(legs[0].Via) != 1 {
		t.Errorf("via = %v, though one waypoint is enough", legs[0].Via)
	}
}

func TestSafestHugsTheCoastAndShunsReefs(t *testing.T) {
	sea := row("se", 9) + "\n"
	e := world(t, "gr "+row("se", 7)+"gr\n"+strings.Repeat("gr "+row("se", 7)+"gr\n", 2)+row("gr", 9), "")
	ship := sim.Leg{By: sim.Ship, Vessel: "cog"}
	_, it := best(t, e, plan.Query{To: at(9, 1), Aim: plan.Safest, Leg: ship})
	for m, hexes := e.Setup().Map, it.Routes[0].Hexes; len(hexes) > 0; hexes = hexes[1:] {
		h := m.Hex(hexes[0])
		if m.Water(h) && !m.Coastal(h) {
			t.Errorf("the route crosses open sea at %v", hexes[0])
		}
	}

	e = world(t, strings.ReplaceAll(sea+sea, "se", "la"), "[[map.hex]]\nat = '04.01'\nhazard = 'reef'")
	_, it = best(t, e, plan.Query{To: at(9, 1), Leg: ship})
	if !passes(it, at(4, 1)) {
		t.Error("the fastest route should lie over the reef")
	}
	_, it = best(t, e, plan.Query{To: at(9, 1), Aim: plan.Safest, Leg: ship})
	if passes(it, at(4, 1)) {
		t.Error("the safest route lies over the reef")
	}
}

func summary(legs []sim.Leg) string {
	var parts []string
	for _, l := range legs {
		parts = append(parts, plan.How(l)+" to "+l.To.String())
	}
	return strings.Join(parts, ", ")
}

func TestAnyCombinesWhatThePartyOwns(t *testing.T) {
	const strait = "gr gr gr la la la gr gr gr"
	for _, c := range []struct {
		name, owns, want string
		hours            float64
	}{
		{"a boat", "vessel = [{kind = 'canoe', at = '03.01'}]",
			"on foot to 03.01, by canoe to 07.01, on foot to 09.01", 20/3.6 + 40/3.0 + 20/3.6},
		{"the faster of two craft", "vessel = [{kind = 'canoe', at = '03.01'}, {kind = 'cog', at = '04.01'}]",
			"on foot to 03.01, by cog to 07.01, on foot to 09.01", 20/3.6 + 4 + 20/3.6},
		{"a horse that cannot board a canoe", "vessel = [{kind = 'canoe', at = '03.01'}]\nmount = [{name = 'Bay', mv = 48}]",
			"mounted to 03.01, by canoe to 07.01, on foot to 09.01", 20/7.2 + 40/3.0 + 20/3.6},
		{"a horse that waits", "vessel = [{kind = 'cog', at = '03.01'}]\nmount = [{name = 'Bay', mv = 48, at = '08.01'}]",
			"on foot to 03.01, by cog to 07.01, on foot to 08.01, mounted to 09.01", 20/3.6 + 4 + 10/3.6 + 10/7.2},
		{"a flyer that waits", "mount = [{name = 'Gale', mv = 12, fly = 50, at = '02.01'}]",
			"on foot to 02.01, by air to 09.01", 10/3.6 + 70/15.0},
	} {
		t.Run(c.name, func(t *testing.T) {
			legs, it := best(t, world(t, strait, c.owns), plan.Query{To: at(9, 1), Aim: plan.Any})
			got := summary(legs)
			if got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
			near(t, "hours", it.Time.Hours(), c.hours)
			for _, d := range it.Days {
				notes := strings.Join(d.Notes, "; ")
				if strings.Contains(notes, "hire") {
					t.Errorf("day %d: %s", d.Number, notes)
				}
			}
		})
	}
}

func TestRefusalsNameTheHex(t *testing.T) {
	e := world(t, "gr gr se gr", "vessel = [{kind = 'cog', at = '04.01'}]")
	for _, aim := range plan.Aims.Values() {
		_, err := plan.Best(t.Context(), e, e.Start(), plan.Query{To: at(4, 1), Aim: aim})
		stop, ok := errors.AsType[*sim.Refusal](err)
		if !ok || stop.At != at(3, 1) {
			t.Errorf("%v: got %v, want the sea at 03.01 to be blamed", aim, err)
		}
	}
	for want, q := range map[string]plan.Query{
		"09.09":                      {To: at(9, 9)},
		"nothing in the party flies": {To: at(2, 1), Leg: sim.Leg{By: sim.Air}},
		"mode":                       {To: at(2, 1), Leg: sim.Leg{By: "pogo"}},
	} {
		_, err := plan.Best(t.Context(), e, e.Start(), q)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error about %s", err, want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := plan.Best(ctx, e, e.Start(), plan.Query{To: at(2, 1), Aim: plan.Any})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled search gave %v", err)
	}
}

func TestAKnownMapKeepsTheRouteToIt(t *testing.T) {
	e := world(t, strings.Repeat("gr gr gr\n", 5), "mount = [{name = 'Bay', mv = 24, at = '01.03'}]")
	m := e.Setup().Map
	known := m.Clone()
	for r := 2; r <= 4; r++ {
		known.SetTerrain(m.Hex(at(1, r)), hexmap.Void)
		known.SetTerrain(m.Hex(at(2, r)), hexmap.Void)
	}
	for _, aim := range plan.Aims.Values() {
		_, it := best(t, e, plan.Query{To: at(1, 5), Aim: aim, Known: known})
		for _, c := range it.Routes[0].Hexes {
			if !known.Has(m.Hex(c)) {
				t.Errorf("%v: the route goes through %v, which is unknown", aim, c)
			}
		}
	}
	_, err := plan.Best(t.Context(), e, e.Start(), plan.Query{To: at(1, 3), Known: known})
	if err == nil || !strings.Contains(err.Error(), "01.03") {
		t.Errorf("an unknown goal gave %v", err)
	}
}

func TestAFoundRoadSpeedsOnlyItsOwnSteps(t *testing.T) {
	// Light forest costs 2 points a km and a road 1/2, and a walker does 3.6 points an hour.
	e := world(t, row("fl", 5), "[[map.road]]\nsecret = true\nthrough = ['01.01', '02.01']")
	from := e.Start()
	from.Found.Roads = []sim.FoundRoad{{From: at(1, 1), To: at(2, 1)}}
	p, err := plan.NewPreview(e, from, sim.Leg{})
	if err != nil {
		t.Fatal(err)
	}
	trip, _ := p.To(p.Map.Hex(at(5, 1)))
	near(t, "hours", trip.Time.Hours(), (5+3*20)/3.6)
}
