package sim_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/journal"
	"hexcrawl/sim/scenario"
)

// under returns a trip's engine under a pack, on hexes of so many miles.
func (p trip) under(t *testing.T, pack string, miles int) *sim.Engine {
	t.Helper()
	p.rules = fmt.Sprintf("pack = %q\n%s", pack, or(p.rules, "lost = false"))
	text := strings.Replace(p.text(), "hex_km = 10", fmt.Sprint("hex_miles = ", miles), 1)
	s, err := scenario.Parse("trip.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return engine(t, s.Setup)
}

func wantMiles(t *testing.T, j sim.Journey, want ...float64) {
	t.Helper()
	var got []float64
	for _, d := range j {
		got = append(got, d.Travelled().In(unit.Mile).Float())
	}
	if !slices.EqualFunc(got, want, near) {
		t.Errorf("miles by day = %v, want %v", got, want)
	}
}

// wantExhaustion checks Ash's level at the end of each day.
func wantExhaustion(t *testing.T, j sim.Journey, want ...int) {
	t.Helper()
	var got []int
	for _, d := range j {
		got = append(got, d.Latest.Party.Members[0].Exhaustion)
	}
	if !slices.Equal(got, want) {
		t.Errorf("exhaustion by day = %v, want %v", got, want)
	}
}

func days(n int) string { return fmt.Sprint("day_limit = ", n) }

const (
	withTables = "[encounters]\nstarter = true\n"
	mayStray   = "lost = true"
)

func TestADayUnderEachPack(t *testing.T) {
	far := func(by string, keys ...string) string { return leg(by, "40.01", keys...) }
	down, up := river("01.01", "40.01"), river("40.01", "01.01")
	wings, horse := mount("Wing", 12, "fly = 30"), mount("Bay", 24)
	for name, c := range map[string]struct {
		pack, ground, member, more string
		miles                      float64
	}{
		"slow":               {"5e", "gr", "", far("foot", "pace = 'slow'"), 18},
		"fast, 2 more hours": {"5e", "gr", "", far("foot", "pace = 'fast'", "hours = 10"), 30 + 2*4},
		"slow, 1 more hour":  {"5e", "sw", "", far("foot", "pace = 'slow'", "hours = 9"), (18 + 2) / 2},
		"mounted":            {"5e", "gr", "", horse + far("mount"), 24},
		"in a blizzard":      {"5e", "gr", "", far("foot") + pin(1, "wind = 'gale'", "conditions = ['blizzard', 'mud']"), 24},
		"in an ashfall":      {"5e", "gr", "", "[rules.condition.ash]\ntimes = 2\n" + far("foot") + pin(1, "conditions = ['ash']"), 12},
		"dragging a load":    {"5e", "gr", "load_lb = 151", far("foot", "pace = 'fast'"), 30.0 / 6},
		"keelboat down":      {"5e", "gr", "", down + far("boat", "vessel = 'keelboat'"), (1 + 3) * 8},
		"galley":             {"5e", "se", "", far("ship", "vessel = 'galley'"), 4 * 24},
		"headwind":           {"5e", "se", "", far("ship", "vessel = 'longship'") + pin(1, "wind = 'strong'", "adverse = true"), 3 * 24 / 2},
		"flying at 30 ft":    {"5e", "mh", "", wings + far("air"), 3 * 8},

		"forced by road":  {"bx", "fh", "", road("road", "01.01", "40.01") + far("foot", "pace = 'forced'"), 24 * 1.5 * 1.5 * 2 / 3},
		"by trail":        {"bx", "sw", "", road("trail", "01.01", "40.01") + far("foot"), 12},
		"on horseback":    {"bx", "gr", "", horse + far("mount"), 48},
		"by wagon":        {"bx", "gr", "", horse + far("wagon"), 12},
		"with 500 coins":  {"bx", "gr", "load_lb = 50", far("foot"), 18},
		"canoe up":        {"bx", "gr", "", up + far("boat", "vessel = 'canoe'"), 18 - 9.5},
		"longship":        {"bx", "se", "", far("ship", "vessel = 'longship'"), 90},
		"becalmed":        {"bx", "se", "", far("ship", "vessel = 'longship'") + pin(1, "wind = 'calm'"), 18},
		"flying at 300":   {"bx", "mh", "", wings + far("air"), 120},
		"10 ft":           {"hexploration", "gr", "speed_ft = 10", far("foot"), 6},
		"10 ft, forced":   {"hexploration", "gr", "speed_ft = 10", far("foot", "pace = 'forced'"), 12},
		"45 ft":           {"hexploration", "sw", "speed_ft = 45", far("foot"), 12},
		"encumbered":      {"hexploration", "gr", "load_lb = 60", far("foot"), 12},
		"overloaded":      {"hexploration", "gr", "load_lb = 110", far("foot", "pace = 'forced'"), 0},
		"mountain trail":  {"hexploration", "mm", "", road("trail", "01.01", "40.01") + far("foot"), 12},
		"upriver":         {"hexploration", "gr", "", up + far("boat", "vessel = 'canoe'"), 12},
		"downriver":       {"hexploration", "sw", "", down + far("boat", "vessel = 'canoe'"), 24},
		"flying in storm": {"hexploration", "mh", "", wings + far("air") + pin(1, "wind = 'storm'"), 12},

		"night march":  {"cairn", "fm", "", far("foot", "pace = 'night-march'"), 18},
		"unpleasant":   {"cairn", "gr", "", far("foot") + pin(1, "conditions = ['unpleasant']"), 24},
		"inclement":    {"cairn", "gr", "", far("foot") + pin(1, "conditions = ['inclement']"), 12},
		"extreme":      {"cairn", "gr", "", far("foot") + pin(1, "conditions = ['extreme']"), 6},
		"catastrophic": {"cairn", "gr", "", far("foot") + pin(1, "conditions = ['catastrophic']"), 0},
		"by boat":      {"cairn", "la", "", far("boat", "vessel = 'canoe'"), 24},
	} {
		t.Run(c.pack+" "+name, func(t *testing.T) {
			p := trip{top: days(1), terrain: row(c.ground, 40), member: c.member, more: c.more}
			wantMiles(t, p.under(t, c.pack, 6).Finish(nil), c.miles)
		})
	}
}

func TestAForcedMarchIn5e(t *testing.T) {
	p := trip{top: days(2), terrain: row("gr", 40), member: "con = 14",
		more: leg("foot", "40.01", "hours = 11") + typed(1, "forced-march", 9) + typed(2, "forced-march", 20)}
	j := p.under(t, "5e", 6).Finish(nil)
	// DC 11, 12 and 13, less 2. The 9 fails twice, and each long rest takes a level away.
	wantTargets(t, j, "forced-march", 9, 10, 11, 9, 10, 11)
	wantExhaustion(t, j, 1, 0)
}

func TestFromTheThirdLevelSavesHaveDisadvantageAndAtTheFifthOneIsCarried(t *testing.T) {
	p := trip{top: days(1), terrain: row("gr", 40), member: bryn("con = 25", "skills = {constitution-save = 20}"),
		more: leg("foot", "40.01", "hours = 14") + typed(1, "forced-march", 1)}
	j := p.under(t, "5e", 6).Finish(nil)
	var ash []int
	for _, r := range j[0].Rolls() {
		if r.Who == "Ash" {
			ash = append(ash, r.Target)
		}
	}
	if !slices.Equal(ash, []int{11, 12, 13, 14, 14, 15, 15}) {
		t.Errorf("Ash needs %v", ash)
	}
	wantDeaths(t, j, 0)
}

func TestTheSixthLevelOfExhaustionKillsIn5e(t *testing.T) {
	p := trip{terrain: "gr", more: rest(1) + "[[event]]\nday = 1\nwho = 'Ash'\nexhaustion = 6\n"}
	wantDeaths(t, p.under(t, "5e", 6).Finish(nil), 1)
}

func TestHungerAndThirstIn5e(t *testing.T) {
	hungry := trip{terrain: "gr", member: "con = 12\n" + supplies(0, 99), more: rest(6)}
	wantExhaustion(t, hungry.under(t, "5e", 6).Finish(nil), 0, 0, 0, 0, 1, 2)
	// A gallon, then half of one and a save against 15, then none.
	thirsty := trip{terrain: "gr", member: supplies(9, 12), more: rest(4) + typed(2, "half-water", 15)}
	j := thirsty.under(t, "5e", 6).Finish(nil)
	wantTargets(t, j, "half-water", 15)
	wantExhaustion(t, j, 0, 0, 1, 2)
}

func TestHalfRationsIn5e(t *testing.T) {
	// Three days can be borne, so the seventh half day is one too many. 4 lb last for eight.
	p := trip{terrain: "gr", member: supplies(4, 999) + "\nhalf_rations = true", more: rest(8)}
	j := p.under(t, "5e", 6).Finish(nil)
	wantExhaustion(t, j, 0, 0, 0, 0, 0, 0, 1, 2)
	left := j[5].Latest.Party.Stock.FoodLb
	if left != unit.One {
		t.Errorf("%v lb are left after six days", left)
	}
}

func TestAGallopLastsAnHourAndNeedsAMount(t *testing.T) {
	const horse = "[[party.mount]]\nname = 'Horse'\nmv = 24\n"
	for by, day := range map[string]float64{"mount": 8 + 30*7.0/8, "foot": 30} {
		p := trip{terrain: strings.Repeat("gr ", 3), member: horse, more: leg(by, "03.01", "pace = 'gallop'")}
		wantMiles(t, p.under(t, "5e", 40).Finish(nil), day, day, 80-2*day)
	}
}

func TestForagingUnderEachPack(t *testing.T) {
	for pack, want := range map[string]string{
		"5e":           "26 lb of food and 72 pints of water", // each finds 2 + 2 or 2 + 0, in pounds and in gallons
		"bx":           "22 lb of food and 38 pints of water",
		"hexploration": "22 lb of food and 40 pints of water",
		"cairn":        "26 lb of food and 40 pints of water", // 2 Rations of 3 uses
	} {
		face := map[bool]int{true: 1, false: 20}[pack == "bx"]
		dice := typed(1, "find", 2)
		if pack != "cairn" {
			dice += typed(1, "forage", face)
		}
		p := trip{top: days(1), terrain: row("fl", 9), member: "wis = 14\n" + bryn() + supplies(22, 40), more: leg("foot", "09.01", "forage = true") + dice}
		wantStock(t, end(p.under(t, pack, 6).Finish(nil)), want)
	}
}

func TestDueRestsInBX(t *testing.T) {
	forced := trip{top: days(4), terrain: row("gr", 40), more: leg("foot", "40.01", "pace = 'forced'")}
	wantMiles(t, forced.under(t, "bx", 6).Finish(nil), 36, 0, 36, 0)
	broken := trip{top: days(10), terrain: row("gr", 40), more: leg("foot", "09.01") + rest(1) + leg("foot", "40.01")}
	wantMiles(t, broken.under(t, "bx", 6).Finish(nil), 24, 24, 0, 24, 24, 24, 24, 24, 24, 0)
}

func TestGettingLostUnderEachPack(t *testing.T) {
	for _, c := range []struct {
		pack, ground, party, more string
		needs                     []int
	}{
		{"5e", "fm", "", "", []int{15}},
		{"5e", "gr", "", "", []int{5}},
		{"5e", "fm", "", road("trail", "01.01", "20.01"), nil},
		{"bx", "gr", "", "", []int{2}},
		{"bx", "sw", "", "", []int{4}},
		{"bx", "sw", "navigator = true", "", nil},
		{"bx", "sw", "", river("01.01", "20.01"), nil},
		{"hexploration", "sw", "", "", nil},
		{"cairn", "gr", "", "", nil},
		{"cairn", "fm", "", road("trail", "01.01", "20.01"), []int{3, 3}},
		{"cairn", "mm", "", "", []int{4, 4}},
		{"cairn", "gr", "", pin(1, "conditions = ['inclement']"), []int{3, 3}},
	} {
		best := map[bool]int{true: 20, false: 6}[c.pack == "5e"]
		p := trip{top: days(1), terrain: row(c.ground, 20), party: c.party, rules: mayStray, more: c.more + leg("foot", "20.01") + typed(1, "lost", best)}
		wantTargets(t, p.under(t, c.pack, 6).Finish(nil), "lost", c.needs...)
	}
}

func TestBXLosesTheWayAsOftenAsItsDieSays(t *testing.T) {
	e := trip{top: days(1), terrain: block("fm", 9, 9), start: "02.05", rules: mayStray, more: leg("foot", "09.05")}.under(t, "bx", 6)
	const runs = 3000
	lost := 0
	for seed := range int64(runs) {
		lost += e.Run(e.Start(), seed, nil).TimesLost
	}
	wantShare(t, "lost", lost, runs, 2.0/6)
}

func TestAForcedMarchInHexploration(t *testing.T) {
	// Two days are safe. The third fatigues, which bars the pace until a day's rest.
	p := trip{top: days(6), terrain: row("gr", 40), member: "con = 14",
		more: leg("foot", "12.01", "pace = 'forced'") + rest(1) + leg("foot", "40.01", "pace = 'forced'")}
	j := p.under(t, "hexploration", 12).Finish(nil)
	wantMiles(t, j, 36, 36, 36, 24, 0, 36)
	wantExhaustion(t, j, 0, 0, 1, 1, 0, 0)
}

func TestADayWithAReconnoitreIsNotForced(t *testing.T) {
	p := trip{top: days(1), terrain: row("gr", 9), more: "[[leg]]\nsearch = true\n" + leg("foot", "09.01", "pace = 'forced'")}
	wantMiles(t, p.under(t, "hexploration", 12).Finish(nil), 12)
}

func TestEncounterChecksUnderEachPack(t *testing.T) {
	for _, c := range []struct {
		pack, ground, more string
		needs              []int
		met                int
	}{
		{"bx", "mm", typed(1, "encounter", 3), []int{3}, 1},
		{"bx", "gr", typed(1, "encounter", 2), []int{1}, 0},
		{"hexploration", "mm", typed(1, "encounter", 15), []int{16}, 0},
		{"hexploration", "fm", road("road", "01.01", "20.01") + typed(1, "encounter", 12) + typed(1, "encounter-type", 8), []int{12}, 1},
		{"hexploration", "gr", typed(1, "encounter", 12) + typed(1, "encounter-type", 7), []int{12}, 0},
		{"hexploration", "gr", typed(1, "encounter", 20) + typed(1, "encounter-type", 10), []int{12}, 2},
		{"cairn", "gr", typed(1, "event", 1), nil, 2},
	} {
		p := trip{top: days(1), terrain: row(c.ground, 20), more: withTables + c.more + leg("foot", "20.01")}
		j := p.under(t, c.pack, 6).Finish(nil)
		wantTargets(t, j, "encounter", c.needs...)
		met := events(j, event.Encounter)
		if len(met) != c.met {
			t.Errorf("%s in %s: %d meetings, want %d", c.pack, c.ground, len(met), c.met)
		}
	}
}

func TestNoEventIsRolledWithoutTables(t *testing.T) {
	j := trip{top: days(1), terrain: row("gr", 9), more: leg("foot", "09.01")}.under(t, "cairn", 6).Finish(nil)
	if len(j[0].Rolls()) > 0 {
		t.Errorf("rolled %v", j[0].Rolls())
	}
}

func TestSkippingCampInCairn(t *testing.T) {
	// Three watches of two hexes; then two of one, a step harder; then two of two again.
	p := trip{top: days(3), terrain: row("gr", 40), more: leg("foot", "07.01", "pace = 'night-march'") + leg("foot", "40.01")}
	j := p.under(t, "cairn", 6).Finish(nil)
	wantMiles(t, j, 36, 12, 24)
	wantExhaustion(t, j, 1, 0, 0)
}

func TestAJournalSpeaksItsOwnGame(t *testing.T) {
	stockWords := regexp.MustCompile(`\b(MV|points a|endurance|km|in 100|d00|bruised|too hard)\b`)
	for pack, c := range map[string]struct{ leg, says string }{
		"5e":           {"pace = 'slow'\nhours = 10", "slow pace"},
		"bx":           {"pace = 'forced'", "120 ft movement rate ÷ 5"},
		"hexploration": {"pace = 'forced'", "3 of 3 activities"},
		"cairn":        {"pace = 'night-march'", "Second watch"},
	} {
		p := trip{top: days(6), terrain: block("gr fm sw", 10, 5), start: "01.03", member: "hp = 2\n" + supplies(3, 20), weather: "default = 'rolled'",
			rules: mayStray}
		p.more = withTables + leg("foot", "08.03", c.leg) + "[[leg]]\nsearch = true\n" + leg("foot", "30.03", "forage = true")
		e := p.under(t, pack, 6)
		var text strings.Builder
		err := journal.Write(&text, e, e.Finish(nil), true)
		if err != nil {
			t.Fatal(err)
		}
		if stockWords.MatchString(text.String()) || !strings.Contains(text.String(), c.says) {
			t.Errorf("%s has %q, or lacks %q:\n%s", pack, stockWords.FindString(text.String()), c.says, text.String())
		}
	}
}

func TestAGamesMilesCanBeCheckedOnAMapInKilometres(t *testing.T) {
	p := trip{terrain: "gr gr", rules: "pack = '5e'\nlost = false", more: leg("foot", "02.01")}
	s, err := scenario.Parse("trip.toml", []byte(p.text()))
	if err != nil {
		t.Fatal(err)
	}
	e := engine(t, s.Setup)
	var text strings.Builder
	err = journal.Write(&text, e, e.Finish(nil), true)
	if err != nil || !strings.Contains(text.String(), "10 km (6.2 miles) in 2 h 4 min: 24 miles") {
		t.Errorf("%v\n%s", err, &text)
	}
}

func TestAMisspeltKindOfTerrainIsRefused(t *testing.T) {
	for _, kind := range []string{"forrest", "forests", "froest"} {
		text := trip{terrain: "cl", rules: "pack = '5e'\nterrain.forest-heavy.kind = '" + kind + "'"}.text()
		_, err := scenario.Parse("trip.toml", []byte(text))
		want := fmt.Sprintf(`trip.toml:19: no check asks about the kind %q: did you mean "forest"?`, kind)
		if err == nil || err.Error() != want {
			t.Errorf("%v, want %s", err, want)
		}
	}
}
