package sim_test

import (
	"errors"
	"strings"
	"testing"

	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/weather"
)

const borin = "[[party.member]]\nname = 'Borin'\nmv = 6\n"

func TestDistanceADay(t *testing.T) {
	const hourly = "lost = false\ntravel = 'hourly'"
	const mile = 1.609344
	grass, far := row("gr", 30), "30.01"
	for name, c := range map[string]struct {
		trip
		km float64
	}{
		"night is a third":           {trip{terrain: grass, more: leg("foot", far, "night = true")}, 12},
		"a light restores the speed": {trip{terrain: grass, more: leg("foot", far, "night = true", "light = true")}, 36},
		"so does a full moon":        {trip{terrain: grass, more: leg("foot", far, "night = true") + "[calendar]\nfull_moon = 1"}, 36},
		"a short day":                {trip{terrain: grass, more: leg("foot", far, "hours = 5")}, 18},
		"the slowest rides":          {trip{terrain: grass, more: borin + mount("Bay", 30) + leg("mount", far)}, 36},
		"on foot nobody rides":       {trip{terrain: grass, more: borin + mount("Bay", 30) + leg("foot", far)}, 18},
		"all ride":                   {trip{terrain: grass, more: borin + mount("Bay", 30, "riders = 2") + leg("mount", far)}, 45},
		"a wagon seats everyone":     {trip{terrain: grass, more: borin + mount("Ox", 16) + leg("wagon", far)}, 24},
		"forcing speeds no mule":     {trip{terrain: grass, more: mount("Mule", 12) + leg("foot", far, "pace = 'forced'")}, 18},
		"a mule left behind":         {trip{terrain: grass, more: mount("Mule", 12) + leg("foot", far, "leave = ['mule']")}, 36},
		"a sled on glacier":          {trip{terrain: row("gl", 30), more: mount("Dogs", 20) + leg("sled", far)}, 30},
		"a sled on winter tundra": {trip{terrain: row("tu", 30), weather: "default = 'fair'\nseason = 'winter'",
			more: mount("Dogs", 20) + leg("sled", far)}, 30},
		"a sled ignores snow and cold": {trip{terrain: row("fm", 30),
			more: pin(1, "conditions = ['snow', 'freezing']") + mount("Dogs", 20) + leg("sled", far)}, 30},
		"but not a blizzard": {trip{terrain: row("gl", 30),
			more: pin(1, "conditions = ['blizzard']") + mount("Dogs", 20) + leg("sled", far)}, 7.5},
		"a sled waits for snow": {trip{terrain: grass,
			more: pin(2, "conditions = ['snow']") + mount("Dogs", 20) + leg("sled", far)}, 0},
		"a causeway is a level road": {trip{terrain: row("la", 30), more: road("road", "01.01", far) + leg("foot", far)}, 72},
		"a poor trail halves too":    {trip{terrain: row("sw", 30), more: road("poor-trail", "01.01", far) + leg("foot", far)}, 9},
		"fog listed twice is fog":    {trip{terrain: grass, more: pin(1, "conditions = ['fog', 'mist', 'fog']") + leg("foot", far)}, 18},
		"a muddy hex":                {trip{terrain: grass, more: place("01.01", "mud = true") + leg("foot", far)}, 31},
		"an overridden cost":         {trip{terrain: grass, more: "[rules.terrain.grassland]\ncost = 4\n" + leg("foot", far)}, 9},
		"hourly, quick":              {trip{terrain: grass, rules: hourly, more: leg("foot", far, "pace = 'quick'")}, 3.5 * 4 * mile},
		"hourly, careful":            {trip{terrain: grass, rules: hourly, more: leg("foot", far, "pace = 'careful'")}, 2.5 * 10 * mile},
		"hourly, difficult":          {trip{terrain: row("sw", 30), rules: hourly, more: leg("foot", far)}, 12 * mile},
		"hourly, hazardous":          {trip{terrain: row("tu", 30), rules: hourly, more: leg("foot", far)}, 6 * mile},
		"hourly, a trail in the mountains": {trip{terrain: row("mh", 30), rules: hourly,
			more: road("trail", "01.01", far) + leg("foot", far)}, 12 * mile},
		"hourly ignores weather": {trip{terrain: grass, rules: hourly,
			more: pin(1, "conditions = ['blizzard']") + leg("foot", far)}, 24 * mile},
	} {
		t.Run(name, func(t *testing.T) {
			c.top = "day_limit = 1"
			wantKm(t, c.play(t), c.km)
		})
	}
}

func TestBarrierCarriesOvernightAsAFraction(t *testing.T) {
	// 35 points reach the cliff, and the last pays a third of it. In heavy rain the
	// other two thirds cost 4, which leaves 32 points for 16 km.
	j := trip{top: "day_limit = 2", km: 70, terrain: "gr gr", more: pin(2, "conditions = ['rain-heavy']") +
		"[[map.barrier]]\nkind = 'cliff'\nbetween = ['01.01', '02.01']\n" + leg("foot", "02.01")}.play(t)
	wantKm(t, j, 35, 16)
	got := j[0].Latest.Position.At().String()
	if got != "01.01" {
		t.Errorf("exactly on the side the party is at %s, want the hex that it is leaving", got)
	}
}

func TestForcedMarchBarLiftsAfterRest(t *testing.T) {
	forced := "pace = 'forced'"
	// Two forced days, the second failed, need a whole day's rest.
	play := func(days float64) sim.Journey {
		return trip{top: "day_limit = 4", km: 48, terrain: row("gr", 9), more: typed(1, "march", 1) + typed(2, "march", 20) +
			typed(4, "march", 1) + leg("foot", "03.01", forced) + rest(days) + leg("foot", "09.01", forced)}.play(t)
	}
	j := play(1)
	wantKm(t, j, 48, 48, 0, 48)
	wantTargets(t, j, "march", 9, 8, 9)
	j = play(0.5)
	wantKm(t, j, 48, 48, 18, 36)
	got := end(j).Fatigue.Penalty
	if got != 1 {
		t.Errorf("attack penalty = %d, want 1", got)
	}
}

func TestNoCheckAfterAnOrdinaryDaysPoints(t *testing.T) {
	wantTargets(t, trip{km: 36, terrain: "gr gr", more: leg("foot", "02.01", "pace = 'forced'")}.play(t), "march")
	wantTargets(t, trip{km: 37, terrain: "gr gr", more: leg("foot", "02.01", "pace = 'forced'")}.play(t), "march", 9)
	wantTargets(t, trip{km: 27, terrain: "gr gr", more: mount("Bay", 18) + leg("mount", "02.01", "pace = 'driven'")}.play(t), "mount")
}

func TestAverageMarchCheck(t *testing.T) {
	j := trip{top: "day_limit = 1", terrain: row("gr", 9), member: "con = 16", rules: "lost = false\nmarch_check = 'average'",
		more: borin + leg("foot", "09.01", "pace = 'forced'")}.play(t)
	wantTargets(t, j, "march", (16+10)/2-1)
}

func TestDrivenSavesGetHarder(t *testing.T) {
	j := trip{top: "day_limit = 3", terrain: row("gr", 40), more: mount("Bay", 18) + leg("mount", "40.01", "pace = 'driven'") +
		typed(1, "mount", 20) + typed(2, "mount", 20) + typed(3, "mount", 20)}.play(t)
	wantTargets(t, j, "mount", 17, 18, 19)
}

func TestSpentMountNeedsAFullDaysRest(t *testing.T) {
	pushed := "pace = 'pushed'"
	j := trip{top: "day_limit = 3", km: 54, terrain: row("gr", 9), more: mount("Bay", 18) + typed(1, "mount", 1) +
		leg("mount", "02.01", pushed) + rest(1) + leg("mount", "09.01", pushed)}.play(t)
	wantKm(t, j, 54, 0, 54)
}

func TestDeadTeamLeavesTheWagon(t *testing.T) {
	j := trip{top: "day_limit = 2", km: 9, terrain: row("gr", 20), more: mount("Ox", 12) + typed(1, "mount", 1) +
		leg("wagon", "20.01", "pace = 'driven'")}.play(t)
	wantKm(t, j, 54, 36)
	c := end(j).Craft
	if len(c) != 1 || c[0].InUse || c[0].At.String() != "07.01" {
		t.Errorf("craft = %+v, want the wagon left at 07.01", c)
	}
}

func TestEachHourPastTheDayIsAnEnduranceCheck(t *testing.T) {
	j := trip{top: "day_limit = 1", terrain: row("gr", 9), member: "con = 14", rules: "lost = false\ntravel = 'hourly'",
		more: leg("foot", "09.01", "hours = 10") + typed(1, "endurance", 7)}.play(t)
	wantKm(t, j, 30*1.609344)
	wantTargets(t, j, "endurance", 8, 8)
	got := j[0].Latest.Party.Members[0].Exhaustion
	if got != 2 {
		t.Errorf("exhaustion = %d, want 2", got)
	}
}

func TestRefusalsNameTheHexAndTheReason(t *testing.T) {
	ox := mount("Ox", 12)
	for name, c := range map[string]struct {
		terrain, more string
		leg           sim.Leg
		at, reason    string
	}{
		"wagon in forest":   {"gr gr fl gr", ox, sim.Leg{By: sim.Wagon}, "03.01", "road or trail"},
		"wagon from forest": {"fl gr gr gr", ox, sim.Leg{By: sim.Wagon}, "01.01", "road or trail"},
		"wagon at a ford": {"gr gr gr gr\ngr gr gr gr", ox + river("03.01", "03.02") + river("02.02", "03.02"),
			sim.Leg{By: sim.Wagon}, "03.01", "bridge"},
		"foot at the sea":  {"gr se gr gr", "", sim.Leg{}, "02.01", "water"},
		"sled in summer":   {"gl gl tu gl", ox, sim.Leg{By: sim.Sled}, "03.01", "snow"},
		"ship over land":   {"se gr se se", "", sim.Leg{By: sim.Ship, Vessel: "cog"}, "02.01", "no water"},
		"boat on open sea": {"se se se se", "", sim.Leg{By: sim.Boat, Vessel: "canoe"}, "02.01", "open sea"},
		"boat to open sea by a neck of land": {"la gr se se\nla gr se se\nse se se se", "",
			sim.Leg{By: sim.Boat, Vessel: "canoe"}, "04.01", "open sea"},
		"raft up a torrent": {"gr gr gr gr", river("04.01", "01.01") + "current_kmh = 5\n",
			sim.Leg{By: sim.Boat, Vessel: "raft"}, "02.01", "headway"},
		"impassable cliff": {"gr gr gr gr", "[[map.barrier]]\nkind = 'cliff'\nimpassable = true\nbetween = ['02.01', '03.01']",
			sim.Leg{}, "03.01", "impassable"},
	} {
		t.Run(name, func(t *testing.T) {
			s := trip{terrain: c.terrain, more: c.more}.setup(t)
			c.leg.To = at(4, 1)
			s.Legs = []sim.Leg{c.leg}
			e := engine(t, s)
			var refusal *sim.Refusal
			err := e.CheckPlan(e.Start())
			if !errors.As(err, &refusal) {
				t.Fatalf("error = %v, want a RouteError", err)
			}
			if refusal.At.String() != c.at || !strings.Contains(refusal.Error(), c.reason) {
				t.Errorf("%v, want %s and %q", refusal, c.at, c.reason)
			}
			j := e.Finish(nil)
			if j.Outcome() != sim.Stranded || len(events(j, event.Stranded)) != 1 {
				t.Errorf("played, it is %v, want stranded", j.Outcome())
			}
		})
	}
}

func TestExplainShowsTheArithmetic(t *testing.T) {
	e := trip{terrain: "ds ds", more: road("trail", "01.01", "02.01")}.engine(t)
	w := weather.Weather{Conditions: []weather.Condition{weather.Scorching, weather.Sandstorm}}
	got := e.Explain(e.Setup().Map.Hex(*at(1, 1)), w).RoadCost.String()
	want := "(3 sand desert × 0.5 trail + 1 scorching) × 3 sandstorm = 7.5 points a km"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRidersWithNoMountLeftAreOnFoot(t *testing.T) {
	j := trip{top: "day_limit = 2", terrain: row("gr", 20), more: mount("Bay", 18) + typed(1, "mount", 1) +
		leg("mount", "20.01", "pace = 'driven'")}.play(t)
	wantKm(t, j, 81, 36)
	for _, e := range events(j[1:], event.Moved) {
		if e.By != sim.Foot {
			t.Fatalf("the day after their mount died they go by %s, want foot", e.By)
		}
	}
}
