package sim_test

import (
	"strings"
	"testing"

	"hexcrawl/sim"
	"hexcrawl/sim/event"
)

func TestFlightInFoulWeather(t *testing.T) {
	for name, c := range map[string]struct {
		wing, wind, rules string
		km                float64
	}{
		"magic flies in a hurricane":   {"magic = true", "hurricane", "", 22.5},
		"by size, large stands storms": {"size = 'large'", "storm", "flyer_limits = 'by-size'", 30},
		"and medium does not":          {"size = 'medium'", "storm", "flyer_limits = 'by-size'", 0},
		"a wounded flyer stays down":   {"max_hp = 16\nhp = 8", "moderate", "", 0},
	} {
		t.Run(name, func(t *testing.T) {
			wantKm(t, trip{top: "day_limit = 1", terrain: row("mh", 20), rules: "lost = false\n" + c.rules,
				more: mount("Wing", 12, "fly = 30", c.wing) + pin(1, "wind = '"+c.wind+"'") + leg("air", "20.01")}.play(t), c.km)
		})
	}
}

func TestFlightNeedsASeatForEveryone(t *testing.T) {
	s := trip{terrain: "gr gr", more: borin + mount("Wing", 12, "fly = 30")}.setup(t)
	s.Legs = []sim.Leg{{By: sim.Air, To: at(2, 1)}}
	e := engine(t, s)
	err := e.CheckPlan(e.Start())
	if err == nil || !strings.Contains(err.Error(), "leg 1: 1 of the party cannot fly") {
		t.Errorf("error = %v", err)
	}
}

func flight(terrain, goal, more string) trip {
	return trip{terrain: terrain, more: mount("Wing", 12, "fly = 30") + more + leg("air", goal)}
}

func TestFlyersWaitOnTheShoreForAWholeDay(t *testing.T) {
	wantKm(t, flight(row("gr", 6)+row("se", 6)+"gr", "13.01", "").play(t), 50, 70)
}

func TestFlyersGoRoundWaterTooWideForADay(t *testing.T) {
	j := flight("gr "+row("se", 11)+"gr\n"+row("gr", 13), "13.01", "").play(t)
	wantEnd(t, j, sim.Arrived, "13.01")
	wantKm(t, j, 90, 40)
}

func TestDuskOverWaterBringsASaveEachHour(t *testing.T) {
	wide := "gr " + row("se", 10) + "gr"
	j := flight(wide, "12.01", typed(1, "flight", 20)).play(t)
	wantKm(t, j, 110)
	wantTargets(t, j, "flight", 14, 15, 16)
	j = flight(wide, "12.01", typed(1, "flight", 13)).play(t)
	w := events(j, event.Wrecked)
	if len(w) != 1 || w[0].At.String() != "10.01" {
		t.Errorf("wrecks = %+v, want one after 90 km", w)
	}
}

func TestAGaleOverWaterDitchesThem(t *testing.T) {
	j := flight("gr se se se gr", "05.01", order(1, 2, "weather", "weather = { wind = 'gale' }")).play(t)
	w := events(j, event.Wrecked)
	if len(w) != 1 || w[0].At.String() != "03.01" {
		t.Errorf("wrecks = %+v, want one after 18 km", w)
	}
}
