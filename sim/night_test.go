package sim_test

import (
	"testing"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
)

const bearByNight = "[[encounters.table]]\nwhen = 'night'\nentries = [{ text = 'a bear' }]\n"

func TestHowFarANightTakesThem(t *testing.T) {
	const duergar, wings = "ancestry = 'Duergar'", "fly = 12"
	const human = "[[party.member]]\nname = 'Bryn'\nmv = 12\n"
	for name, c := range map[string]struct {
		member, more string
		km           float64
	}{
		"darkvision":                  {duergar, leg("foot", "02.01", "night = true"), 36},
		"one without it slows all":    {duergar, human + leg("foot", "02.01", "night = true"), 12},
		"flight in the dark":          {wings, leg("air", "02.01", "night = true"), 12},
		"flight with a light":         {wings, leg("air", "02.01", "night = true", "light = true"), 36},
		"half a day's rest uses half": {duergar, rest(0.5) + leg("foot", "02.01", "night = true"), 18},
	} {
		t.Run(name, func(t *testing.T) {
			wantKm(t, trip{top: "day_limit = 1", km: 100, terrain: "gr gr", member: c.member, more: c.more}.play(t), c.km)
		})
	}
}

func TestDarkvisionKeepsTheWay(t *testing.T) {
	p := trip{top: "day_limit = 1", km: 100, terrain: "gr gr", rules: "lost = true", more: leg("foot", "02.01", "night = true")}
	wantTargets(t, p.play(t), "lost", 10+70)
	p.member = "ancestry = 'duergar'"
	wantTargets(t, p.play(t), "lost", 10)
}

func TestANightLegSetsOutAtSevenInTheEvening(t *testing.T) {
	j := trip{km: 18, terrain: "gr gr", more: leg("foot", "02.01", "night = true", "light = true")}.play(t)
	out, there := events(j, event.SetOut)[0].Time.OfDay(), events(j, event.Reached)[0].Time.OfDay()
	if out != "19:00" || there != "00:00" {
		t.Errorf("they set out at %s and arrive at %s, want 19:00 and five hours later", out, there)
	}
}

func TestNightFallsAtOneHourUnderBothSystems(t *testing.T) {
	for _, system := range []string{"points", "hourly"} {
		j := trip{terrain: "gr", rules: "travel = '" + system + "'",
			more: rest(2) + bearByNight + typed(1, "encounter", 1) + typed(1, "encounter-hour", 1)}.play(t)
		got := events(j, event.Encounter)[0].Time.OfDay()
		if got != "19:30" {
			t.Errorf("%s: the night's first hour brings a bear at %s, want 19:30", system, got)
		}
	}
}

func TestDarkvisionSpotsByNightAsByDay(t *testing.T) {
	j := trip{terrain: "gr", member: "ancestry = 'duergar'", more: rest(2) + bearByNight + typed(1, "encounter", 1)}.play(t)
	got := events(j, event.Encounter)[0].Amount
	if got != unit.Whole(1000) {
		t.Errorf("the bear is spotted at %v m, want a clear sky's 1000", got)
	}
}

func TestNobodyMarchesWithAWerewolf(t *testing.T) {
	const cursed = "[calendar]\nfull_moon = 2\n[[event]]\nday = 1\nwho = 'Ash'\ncurse = 'lycanthropy'\n"
	j := trip{top: "day_limit = 2", km: 100, terrain: "gr gr", more: leg("foot", "02.01", "night = true", "light = true") + cursed}.play(t)
	wantKm(t, j, 36, 0)
	got := events(j, event.Changed)
	if len(got) != 1 || got[0].Time.OfDay() != "19:00" {
		t.Errorf("the changes are %+v, want one as night falls", got)
	}
	// By day the moon is no hindrance.
	wantKm(t, trip{top: "day_limit = 2", km: 100, terrain: "gr gr", more: leg("foot", "02.01") + cursed}.play(t), 36, 36)
}

func TestHoursAtTheGoalPassByTheClock(t *testing.T) {
	j := trip{terrain: "gr gr", more: leg("foot", "02.01") +
		order(1, 3, "delay", "hours = 48") + order(1, 3, "go", "legs = [{ to = '01.01' }]")}.play(t)
	wantKm(t, j, 10, 0, 10)
	wantEnd(t, j, sim.Arrived, "01.01")
	got := events(j, event.SetOut)[1].Time
	if got != 3*event.Hour {
		t.Errorf("they set out for home %v after dawn, want the same hour two days on", got)
	}
}
