package sim_test

import (
	"strings"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
)

func TestOrders(t *testing.T) {
	for name, c := range map[string]struct {
		orders string
		km     float64
		at     string
	}{
		"hours lost to a fight": {order(1, 2, "delay", "hours = 2.5"), 27, "13.01"},
		"camp at noon":          {order(1, 5, "camp"), 18, "12.01"},
		"force the pace":        {order(1, 5, "pace", "pace = 'forced'"), 42, "14.01"},
		"a rest, and on":        {order(1, 2, "detour", "legs = [{ rest_days = 0.5 }]"), 18, "12.01"},
		"turn back mid-hex":     {order(1, 1, "go", "legs = [{ to = '09.01' }]"), 3.6 + 13.6, "09.01"},
		"a heading to the edge": {order(1, 0, "place", "to = '03.01'") + order(1, 0, "go", "legs = [{ heading = 'west' }]"), 20, "01.01"},
		"rain from noon":        {order(1, 5, "weather", "weather = { conditions = ['rain-heavy'] }"), 27, "13.01"},
		"lost, and found":       {order(1, 0, "lost", "bearing = 'west'") + order(1, 5, "found"), 36, "10.01"},
	} {
		t.Run(name, func(t *testing.T) {
			j := trip{top: "day_limit = 1", terrain: row("gr", 20), start: "10.01", more: leg("foot", "20.01") + c.orders}.play(t)
			wantKm(t, j, c.km)
			if end(j).Position.At().String() != c.at {
				t.Errorf("at %v, want %s", end(j).Position.At(), c.at)
			}
		})
	}
}

func TestADelayCarriesOvernight(t *testing.T) {
	wantKm(t, trip{top: "day_limit = 3", terrain: row("gr", 20), more: leg("foot", "20.01") + order(2, 5, "delay", "hours = 10")}.play(t), 36, 18, 18)
}

func TestTypedDieVetoesAWreck(t *testing.T) {
	e := trip{terrain: "se se se", more: place("02.01", "hazard = 'reef'") + typed(1, "hull", 100) +
		leg("ship", "03.01", "vessel = 'cog'")}.engine(t)
	day := e.Play(e.Start())
	if len(events(sim.Journey{day}, event.Wrecked)) != 1 {
		t.Fatal("the reef did not wreck the ship")
	}
	day = retyped(e, *day, dice.Typed{For: "hull", Nth: 1, Value: 1})
	wantEnd(t, sim.Journey{day}, sim.Arrived, "03.01")
	unused := sim.Journey{day}.Unused([]dice.Typed{{Day: 1, For: "pilot"}, {Day: 1, For: "hull"}})
	if len(unused) != 1 {
		t.Errorf("unused = %v, want the pilot's roll alone", unused)
	}
}

func TestEditingTheMapLeavesTheMorningAlone(t *testing.T) {
	s := trip{terrain: row("gr", 9), more: leg("foot", "09.01")}.setup(t)
	e := engine(t, s)
	day := pausedAt(t, e, e.Play(e.Start()), 5*event.Hour)
	for h := range s.Map.All() {
		s.Map.SetTerrain(h, hexmap.ForestLight)
	}
	e = engine(t, s)
	_, edited := e.Replay(day)
	if !strings.Contains(edited, "map") {
		t.Errorf("the replay was not skipped for the map: %q", edited)
	}
	wantKm(t, sim.Journey{e.Resume(day).Finish()}, 18+9)
	band := e.Resume(day)
	band.Give(sim.Order{Time: hours(15, 2), Do: sim.Camp})
	day = band.Finish()
	wantKm(t, sim.Journey{day}, 18+4.5)
	got := e.StateAt(day, 6*event.Hour).Travelled
	if !near(got.Km(), 19.8) {
		t.Errorf("after six hours they had gone %v, want 19.8 km", got)
	}
}

func TestNewLegsAreTakenUpAtDawn(t *testing.T) {
	s := trip{km: 36, terrain: row("gr", 4), more: leg("foot", "02.01")}.setup(t)
	j := engine(t, s).Finish(nil)
	s.Legs = append(s.Legs, sim.Leg{To: at(4, 1)})
	e := engine(t, s)
	j = e.Finish(j)
	wantKm(t, j, 36, 36, 36)
	again, edited := e.Replay(j[0])
	if edited != "" || again.Latest.Outcome != sim.Arrived {
		t.Errorf("day 1 replays as %v (%q), want it as it was", again.Latest.Outcome, edited)
	}
}

func TestEncountersComeAtTheirHourAndHex(t *testing.T) {
	tables := "[[encounters.table]]\nname = 'Anywhere'\nentries = [{ text = 'a crow' }]\n" +
		"[[encounters.table]]\nname = 'Woods'\nterrain = ['fl']\nentries = [{ weight = 3, text = 'a boar' }, { text = '2d4+1 wolves' }]\n"
	j := trip{top: "day_limit = 1", terrain: "gr gr fl fl fl", more: leg("foot", "05.01") + tables + pin(1, "conditions = ['mist']") +
		typed(1, "encounter", 1) + typed(1, "encounter-hour", 7) + typed(1, "encounter-table", 4) + typed(1, "encounter-number", 5)}.play(t)
	met := events(j, event.Encounter)
	if len(met) != 2 {
		t.Fatalf("met %+v, want one by day and one by night", met)
	}
	// Mist shows things at 500 m, light forest at 150, and a moonless night at 20.
	byDay := met[0]
	if byDay.Text != "6 wolves" || byDay.Time != hours(13, 2) || byDay.At.String() != "03.01" || byDay.Amount != unit.Whole(150) {
		t.Errorf("by day: %+v", byDay)
	}
	e := met[1]
	if e.Time != hours(37, 2) || e.At.String() != "04.01" || e.Amount != unit.Whole(20) {
		t.Errorf("by night: %+v", e)
	}
}
