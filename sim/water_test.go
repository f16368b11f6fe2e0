package sim_test

import (
	"strings"
	"testing"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/weather"
)

func downriver(party, more string) trip {
	return trip{top: "day_limit = 1", terrain: row("fh", 15), party: party, member: "wis = 12",
		more: river("01.01", "15.01") + more + leg("boat", "15.01", "vessel = 'canoe'") + typed(1, "pilot", 13)}
}

func TestRiverHazards(t *testing.T) {
	for name, c := range map[string]struct {
		trip
		km      float64
		outcome sim.Outcome
	}{
		"rapids end the day":       {downriver("", place("03.01", "hazard = 'rapids'")), 20, sim.OutOfTime},
		"a guide needs no check":   {downriver("river_guide = true", place("03.01", "hazard = 'severe-rapids'")), 50, sim.OutOfTime},
		"known falls take 2 hours": {downriver("", place("03.01", "hazard = 'falls'")), 40, sim.OutOfTime},
		"unknown falls wreck":      {downriver("", place("03.01", "hazard = 'falls'", "secret = true")), 20, sim.Wrecked},
		"boats moor in a storm":    {downriver("", pin(1, "wind = 'storm'")), 0, sim.OutOfTime},
	} {
		t.Run(name, func(t *testing.T) {
			j := c.play(t)
			wantKm(t, j, c.km)
			if j.Outcome() != c.outcome {
				t.Errorf("outcome = %v, want %v", j.Outcome(), c.outcome)
			}
		})
	}
}

func TestAnOverloadedBoatDoesNotSetOut(t *testing.T) {
	e := downriver("cargo_kg = 310", "").engine(t)
	const want = "the canoe is overloaded by 35 kg, and does not set out: a war canoe would carry the load"
	err := e.CheckPlan(e.Start())
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("the plan's fault is %v, want %q", err, want)
	}
	j := e.Finish(nil)
	wantKm(t, j, 0)
	wantEnd(t, j, sim.Stranded, "01.01")
	wantEnd(t, downriver("cargo_kg = 275", "").play(t), sim.OutOfTime, "06.01")
}

func TestABoatTakesWhatIsLeftOfTheFoodByThen(t *testing.T) {
	// 12 lb is 5 kg, which is 1 too many. Three days later enough is eaten, and no water is drawn to fill its place.
	p := trip{terrain: "gr gr gr", party: "cargo_kg = 271\nsupplies = { food_lb = 12, water_pints = 0 }",
		more: river("01.01", "03.01") + leg("boat", "03.01", "vessel = 'canoe'")}
	wantEnd(t, p.play(t), sim.Stranded, "01.01")
	p.more = rest(3) + p.more
	e := p.engine(t)
	err := e.CheckPlan(e.Start())
	if err != nil {
		t.Fatal(err)
	}
	wantEnd(t, e.Finish(nil), sim.Arrived, "03.01")
}

func TestWhatIsLeftStaysAndCanBeTakenUpAgain(t *testing.T) {
	j := trip{terrain: "gr gr la la gr", more: mount("Bay", 24) + "[[party.vessel]]\nkind = 'canoe'\nat = '02.01'\n" +
		leg("mount", "02.01") + leg("boat", "05.01") + leg("boat", "02.01") + leg("mount", "01.01")}.play(t)
	wantEnd(t, j, sim.Arrived, "01.01")
	s := end(j)
	// 20 km ridden at 3.6 km/h and 60 km paddled at 3.
	if !near(s.Time.Hours(), 20/3.6+20) || !s.Party.Mounts[0].Present() || len(events(j, event.Hired)) != 0 {
		t.Errorf("took %v with %+v, want 25.56 hours, the horse back and nothing hired", s.Time, s.Party.Mounts)
	}
	if len(s.Craft) != 1 || s.Craft[0].At.String() != "02.01" || s.Craft[0].InUse {
		t.Errorf("craft = %+v, want the canoe at 02.01", s.Craft)
	}
	left := j[0].Latest.Party.Mounts[0].LeftAt
	if left == nil || left.String() != "02.01" {
		t.Errorf("the horse was left at %v, want 02.01", left)
	}
}

func voyage(top, rules, more string, keys ...string) trip {
	return trip{top: top, layout: "flat", terrain: block("se", 15, 30), start: "08.01", rules: "lost = false\n" + rules,
		more: more + leg("ship", "08.30", append(keys, "vessel = 'caravel'")...)}
}

func TestLeewayMovesTheShip(t *testing.T) {
	adverse := pin(1, "adverse = true", "until = 2")
	// 30 km south and 15 sideways: one hex, and 5 km carried. Bound south, starboard is west.
	j := voyage("day_limit = 1", "", adverse+typed(1, "leeway", 2)).play(t)
	s := end(j)
	if s.Position.At().Col != 7 || s.Leeway != 5*unit.Kilometre {
		t.Errorf("at %v with %v over, want column 7 and 5 km", s.Position.At(), s.Leeway)
	}
	wantKm(t, j, 30)
	j = voyage("day_limit = 1", "", pin(1, "wind = 'hurricane'")+typed(1, "hull", 1)+typed(1, "leeway", 1)).play(t)
	got := end(j).Position.At().Col
	if got != 9 {
		t.Errorf("a hurricane left the ship in column %d, want 9: half a storm's 20 km to port", got)
	}
}

func TestLeewayStopsShortOfLand(t *testing.T) {
	j := trip{top: "day_limit = 1", layout: "flat", terrain: "gr se gr\ngr se gr\ngr se gr\ngr se gr\ngr se gr\ngr se gr", start: "02.01",
		more: pin(1, "adverse = true") + leg("ship", "02.06", "vessel = 'caravel'")}.play(t)
	wantEnd(t, j, sim.OutOfTime, "02.04")
}

func TestShipInPortMakesNoCheck(t *testing.T) {
	j := trip{top: "day_limit = 1", terrain: "gr se se gr",
		more: pin(1, "wind = 'gale'") + leg("ship", "04.01", "vessel = 'cog'", "in_storm = 'press-on'")}.play(t)
	wantKm(t, j, 0)
	wantTargets(t, j, "hull")
}

func TestShipThatLandsInAStormStillChecks(t *testing.T) {
	j := trip{terrain: "se gr", more: pin(1, "wind = 'storm'") + typed(1, "hull", 1) +
		leg("ship", "02.01", "vessel = 'cog'", "in_storm = 'press-on'")}.play(t)
	wantEnd(t, j, sim.Arrived, "02.01")
	wantTargets(t, j, "hull", 65)
}

func TestSecondFailureSinksAndAPortRepairs(t *testing.T) {
	reefs := place("02.01", "hazard = 'reef'") + place("04.01", "hazard = 'reef'") + typed(1, "hull", 100)
	p := trip{terrain: "se se se se se", rules: "lost = false\nsinking = 'second-failure'",
		more: reefs + leg("ship", "05.01", "vessel = 'cog'")}
	got := events(p.play(t), event.Wrecked)
	if len(got) != 1 || got[0].At.String() != "04.01" {
		t.Errorf("wrecks = %+v, want one on the second reef", got)
	}
	p.terrain, p.more = "se se gr se se", reefs+leg("ship", "05.01", "vessel = 'cog'", "via = ['03.01']")
	wantEnd(t, p.play(t), sim.Arrived, "05.01")
}

func TestWreckGivesTheDistanceToLand(t *testing.T) {
	j := trip{terrain: "se se se se gr", more: place("02.01", "hazard = 'reef'") + typed(1, "hull", 100) +
		leg("ship", "05.01", "vessel = 'cog'")}.play(t)
	w := events(j, event.Wrecked)
	if len(w) != 1 || w[0].To.String() != "05.01" || w[0].Amount != unit.Whole(25) || !w[0].Fatal {
		t.Errorf("wreck = %+v, want 25 km from the shore of 05.01", w)
	}
}

func TestEmergencySpeed(t *testing.T) {
	// Half an hour at 8 × 2 km/h in place of 6 × 2 gains 2 km. The second burst tries the hull.
	j := voyage("day_limit = 1", "", order(1, 1, "burst")+order(1, 5, "burst")+typed(1, "hull", 1)).play(t)
	wantKm(t, j, 124)
	wantTargets(t, j, "hull", 70)
	got := events(j, event.HullHeld)[0].Cause
	if got != event.Strain {
		t.Errorf("the hull comes through the %s", got)
	}
}

func TestOarsWorkTenHoursAtMost(t *testing.T) {
	p := trip{top: "day_limit = 2", km: 200, terrain: row("se", 9),
		more: pin(1, "wind = 'calm'") + leg("ship", "09.01", "vessel = 'dromond'", "hours = 24")}
	wantKm(t, p.play(t), 14*10, 3*2*24)
}

func TestOwnVessel(t *testing.T) {
	p := trip{top: "day_limit = 1", km: 200, terrain: row("se", 9),
		more: "[rules.ship.sloop]\nsail = 7\nseaworthiness = 55\n" + leg("ship", "09.01", "vessel = 'Sloop'")}
	wantKm(t, p.play(t), 140)
}

func TestTenDaysOfOpenSea(t *testing.T) {
	const runs = 20_000
	for _, c := range []struct {
		ship, season string
		exact        float64
	}{{"caravel", "spring", 0.7413}, {"caravel", "summer", 0.4055}, {"cog", "spring", 0.7966}, {"cog", "summer", 0.4555}} {
		e := trip{top: "day_limit = 10", km: 1000, terrain: block("se", 9, 3), start: "02.02", weather: "season = '" + c.season + "'",
			more: leg("ship", "09.02", "vessel = '"+c.ship+"'", "in_storm = 'press-on'")}.engine(t)
		sunk, start := 0, e.Start()
		for seed := range int64(runs) {
			s := e.Run(start, seed, nil)
			if s.Craft[0].Sunk {
				sunk++
			}
		}
		wantShare(t, c.ship+" in "+c.season, sunk, runs, c.exact)
	}
}

func TestOneSpringDayIn222IsAHurricane(t *testing.T) {
	const seeds, days = 40, 10_000
	e := trip{terrain: "gr", weather: "season = 'spring'"}.engine(t)
	hurricanes := 0
	for seed := range int64(seeds) {
		for _, w := range e.WithSeed(seed).Forecast(e.Start(), days) {
			if w.Wind == weather.Hurricane {
				hurricanes++
			}
		}
	}
	wantShare(t, "hurricanes", hurricanes, seeds*days, 1.0/222)
}

func TestALakeHasNoCurrent(t *testing.T) {
	// The half steps in the first and last hex go at 3 ± 2 km/h, and the 20 km of lake at 3.
	for course, want := range map[string]float64{river("01.01", "04.01"): 10.0/5 + 20.0/3, river("04.01", "01.01"): 10.0/1 + 20.0/3} {
		j := trip{terrain: "gr la la gr", more: course + leg("boat", "04.01", "vessel = 'canoe'")}.play(t)
		got := end(j).Time.Hours()
		if !near(got, want) {
			t.Errorf("%.3f hours, want %.3f, on %s", got, want, course)
		}
	}
}

func TestABoatGoesOnPastTenHoursOnlyUnderSail(t *testing.T) {
	p := trip{top: "day_limit = 2", km: 100, terrain: row("la", 9),
		more: pin(2, "wind = 'calm'") + leg("boat", "09.01", "vessel = 'keelboat'", "hours = 24")}
	wantKm(t, p.play(t), 1.5*3*24, 1.5*10)
}

func TestAPartyThatStartsAfloatRestsAboard(t *testing.T) {
	j := trip{terrain: "se se", more: pin(1, "wind = 'storm'") + typed(1, "hull", 66) +
		rest(1) + leg("ship", "02.01", "vessel = 'cog'")}.play(t)
	wantTargets(t, j, "hull", 65)
	wantEnd(t, j, sim.Wrecked, "01.01")
}
