package sim_test

import (
	"slices"
	"testing"

	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/scenario"
)

func wantDeaths(t *testing.T, j sim.Journey, want int) {
	t.Helper()
	deaths := events(j, event.Died)
	if len(deaths) != want {
		t.Errorf("deaths = %+v, want %d", deaths, want)
	}
}

func TestOneWhoSinksChecksForEachFurtherRoundOfBreath(t *testing.T) {
	// Along the bottom at 12 × 10 / 3 = 40 m a round, 200 m is 5 rounds. Con 22 gives
	// 8 rounds, halved for the mail and again for the surprise, so 3 need checks.
	p := trip{terrain: "gr", member: "con = 22\narmour = 'chain'"}
	swim := rest(1) + befalls("Ash", "swim_m = 200")
	p.more = swim + typed(1, "breath", 16)
	wantTargets(t, p.play(t), "breath", 20, 18, 16)
	wantDeaths(t, p.play(t), 0)
	p.more = swim + typed(1, "breath", 17)
	wantDeaths(t, p.play(t), 1)
}

func TestACastawayInMailHoldsOnToTheBank(t *testing.T) {
	// At half of MV 12 the 30 m take 2 rounds, and Con 11 gives 1 for nothing.
	j := trip{terrain: "gr gr", member: "con = 22\narmour = 'chain'",
		more: river("01.01", "02.01") + place("02.01", "hazard = 'severe-rapids'") + leg("boat", "02.01", "vessel = 'canoe'") +
			befalls("Ash", "condition = 'debilitated'") + typed(1, "pilot", 20) + typed(1, "breath", 9)}.play(t)
	wantTargets(t, j, "breath", 11-2)
	wantDeaths(t, j, 0)
}

func TestAHealerTreatsADiseaseUnasked(t *testing.T) {
	for _, c := range []struct {
		disease string
		face    int
		tries   []int
		deaths  int
	}{
		{"basic-disease", 90, []int{90}, 0},
		{"basic-disease", 91, []int{90, 90}, 1}, // once each night
		{"tainted-blood", 90, []int{90}, 0},
		{"tainted-blood", 91, []int{90}, 1}, // and not each minute
		{"magical-disease", 1, nil, 1},
	} {
		dice := typed(1, "treatment", c.face) + typed(2, "treatment", c.face) + typed(1, "disease", 6) + typed(2, "disease", 6)
		j := trip{terrain: "gr", member: bryn("healing = 'specialised'"),
			more: rest(2) + befalls("Ash", "disease = '"+c.disease+"'", "exhaustion = 4") + dice}.play(t)
		wantTargets(t, j, "treatment", c.tries...)
		wantDeaths(t, j, c.deaths)
	}
}

func TestASaveAgainstADeadlyToxinWinsAnHour(t *testing.T) {
	// The least damage, 5d6+5 = 10, is more than Ash's 8 hp. An hour's walk is 3.6 km.
	p := trip{terrain: "gr gr", more: leg("foot", "02.01") + befalls("Ash", "poison = 'toxin-deadly'", "save = 'passed'")}
	wantKm(t, p.play(t), 3.6)
	wantDeaths(t, p.play(t), 1)
	p.more += befalls("Ash", "hour = 0.9", "cure = 'poison'")
	wantKm(t, p.play(t), 10)
	wantDeaths(t, p.play(t), 0)
}

func TestHeavyRainAndSnowGiveTheDaysWater(t *testing.T) {
	for sky, deaths := range map[string]int{"rain-light": 1, "rain-heavy": 0, "rain-torrential": 0, "snow": 0, "blizzard": 0} {
		p := trip{terrain: "gr", member: supplies(3, 0), more: rest(3) + pin(1, "until = 3", "conditions = ['"+sky+"']")}
		wantDeaths(t, p.play(t), deaths)
	}
	p := trip{terrain: "gr", member: supplies(3, 2, "max_water_pints = 9"), more: rest(1) + pin(1, "conditions = ['snow']")}
	wantStock(t, end(p.play(t)), "2 lb of food and 2 pints of water")
}

func TestAnyPartyWithStatsFeelsTheCold(t *testing.T) {
	for _, c := range []struct {
		trip
		needs []int
	}{
		{trip{}, nil},
		{trip{member: "speed_ft = 25\nfly = 12"}, nil},
		{trip{member: "con = 10"}, []int{10}},
		{trip{member: "con = 14"}, []int{8}},
		{trip{member: "hp = 8"}, []int{10}},
		{trip{member: bryn("armour = 'leather'")}, []int{10, 10}},
		{trip{party: "cold_gear = true"}, []int{5}},
		{trip{member: supplies(5, 5)}, []int{10}},
		{trip{rules: "exposure = 'always'"}, []int{10}},
		{trip{member: "con = 14", rules: "exposure = 'with-supplies'"}, nil},
		{trip{member: supplies(5, 5), rules: "exposure = 'never'"}, nil},
	} {
		c.terrain = "tu"
		c.more = rest(1) + pin(1, "conditions = ['freezing']")
		wantTargets(t, c.play(t), "exposure", c.needs...)
		wantTargets(t, engine(t, savedAndOpened(t, c.trip)).Finish(nil), "exposure", c.needs...)
	}
}

func savedAndOpened(t *testing.T, p trip) sim.Setup {
	t.Helper()
	s, err := scenario.Parse("trip.toml", []byte(p.text()))
	if err != nil {
		t.Fatal(err)
	}
	text, err := s.Marshal()
	if err != nil {
		t.Fatal(err)
	}
	s, err = scenario.Parse("trip.toml", text)
	if err != nil {
		t.Fatal(err)
	}
	return s.Setup
}

func TestAScriptedTreatmentOrSwimTakesItsTime(t *testing.T) {
	// An hour is 3.6 km of the day's 36.
	for deed, km := range map[string]float64{
		befalls("Ash", "mana_burn = 9", "treat = 'Bryn'"):                  32.4,
		befalls("Ash", "treat = 'Bryn'"):                                   36,
		befalls("Ash", "swim_m = 3600") + befalls("Bryn", "swim_m = 7200"): 28.8,
	} {
		p := trip{top: "day_limit = 1", terrain: row("gr", 9), member: bryn(), more: leg("foot", "09.01") + deed}
		wantKm(t, p.play(t), km)
	}
}

func TestCastawaysWalkOnOnlyOnceTheyHaveLanded(t *testing.T) {
	j := trip{top: "day_limit = 1", terrain: "se se " + row("gr", 9),
		more: leg("ship", "02.01", "vessel = 'cog'") + typed(1, "hull", 100) + order(1, 0.1, "hull") +
			order(1, 0.2, "go", "legs = [{to = '11.01'}]")}.play(t)
	swam := events(j, event.Swam)[0]
	moves := events(j, event.Moved)
	first := moves[slices.IndexFunc(moves, func(e event.Event) bool { return e.By == sim.Foot })]
	if first.Time != swam.Time+swam.Details().Span {
		t.Errorf("they walk at %v, after a swim of %v from %v", first.Time, swam.Details().Span, swam.Time)
	}
}
