package sim_test

import (
	"strings"
	"testing"

	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/journal"
)

// told returns a trip's journal for the GM.
func (p trip) told(t *testing.T) string {
	t.Helper()
	var text strings.Builder
	e := p.engine(t)
	err := journal.Write(&text, e, e.Finish(nil), false)
	if err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestTheJournalSaysWhatHappens(t *testing.T) {
	const crow = "[[encounters.table]]\nwhen = 'day'\nentries = [{ text = 'a crow' }]\n"
	for name, c := range map[string]struct {
		trip      trip
		says, not string
	}{
		"oars in a calm": {
			trip{terrain: "se se", more: pin(1, "wind = 'calm'") + leg("ship", "02.01", "vessel = 'longship'")},
			"They row 10 km", "They sail"},
		"a new bearing in the middle of a step": {
			trip{top: "day_limit = 2", start: "02.01", terrain: "sw sw sw", rules: "lost_recovery = 'features-only'",
				more: leg("foot", "01.01") + order(1, 0, "lost", "bearing = 'east'") + typed(2, "drift", 7)},
			"They go on east", "stray west"},
		"a goal that is where they expect": {
			trip{terrain: "gr gr", more: leg("foot", "02.01") + order(1, 0, "lost", "bearing = 'east'")},
			"They reach 02.01", "not where it should be"},
		"a meeting on the way": { // 3.6 km an hour, for an hour and a half
			trip{km: 36, terrain: "gr gr", more: leg("foot", "02.01") + crow + typed(1, "encounter", 1) + typed(1, "encounter-hour", 2)},
			"They walk 5.4 km through grassland to 01.01.\n  [GM] At 08:30", "They walk 18 km"},
		"an order on arriving": {
			trip{km: 18, terrain: "gr gr", more: leg("foot", "02.01") + order(1, 5, "go", "legs = [{ to = '01.01' }]")},
			"They reach 02.01 at 12:00", "stranded"},
	} {
		text := c.trip.told(t)
		if !strings.Contains(text, c.says) || strings.Contains(text, c.not) {
			t.Errorf("%s: want %q and no %q in\n%s", name, c.says, c.not, text)
		}
	}
}

func TestAPartyThatIsFoundTurnsAtOnce(t *testing.T) {
	// Swamp gives 4.5 km a day: out, back, and then the 10 km to the goal.
	j := trip{start: "02.01", terrain: "sw sw sw",
		more: leg("foot", "03.01") + order(1, 0, "lost", "bearing = 'west'") + order(2, 0, "found")}.play(t)
	wantKm(t, j, 4.5, 4.5, 4.5, 4.5, 1)
	wantEnd(t, j, sim.Arrived, "03.01")
}

func TestEachHourOfOvertimeEndsWithItsCheck(t *testing.T) {
	j := trip{top: "day_limit = 1", km: 100, terrain: "gr gr", rules: "lost = false\ntravel = 'hourly'",
		more: leg("foot", "02.01", "hours = 20") + typed(1, "endurance", 1)}.play(t)
	// Eleven hours at 3 mph, then exhaustion 3 is three quarters, 4 and 5 a half, and 6 a stop.
	wantKm(t, j, (11+0.75+0.5+0.5)*3*1.609344)
	checks := events(j, event.Endured)
	if len(checks) != 6 || checks[0].Time != 9*event.Hour || checks[5].Time != 14*event.Hour {
		t.Errorf("the checks are %+v, want one at the end of each of hours 9 to 14", checks)
	}
}

func TestOneDesertStormInSixRaisesSand(t *testing.T) {
	const days = 3600
	e := trip{terrain: "ds", weather: "climate = 'desert'\nseason = 'spring'"}.engine(t)
	sandy := 0
	for _, sky := range e.Forecast(e.Start(), days) {
		if strings.Contains(sky.String(), "rain") {
			t.Fatalf("a desert spring has %v", sky)
		}
		if strings.Contains(sky.String(), "sandstorm") {
			sandy++
		}
	}
	wantShare(t, "sandstorms", sandy, days, 15.0/36/6)
}
