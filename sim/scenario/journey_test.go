package scenario

import (
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/world"
)

// coast has grass, a wood, a river mouth and open sea, and a party of one.
const coast = `[map]
layout = "pointy"
terrain = """
gr gr fm gr se se se gr
gr gr fm gr se se se gr
gr gr fm gr se se se gr
"""
river = [{through = ["04.01", "05.01"]}]
hex = [{at = "04.02", name = "Café du Pré"}]
[party]
start = "01.01"
[[party.member]]
name = "Ash"
mv = 12
`

const horse = "[[party.mount]]\nname = 'Bay'\nmv = 24\n"

var journeyFaults = []badFile{
	{"mv 0", coast + "[[party.member]]\nname = 'Bo'\n!mv = 0", "mv = 0 is out of range: use 1 to"},
	{"no mv", coast + "![[party.member]]\nname = 'Bo'", `"mv" is missing`},
	{"mv nan", coast + "[[party.member]]\nname = 'Bo'\n!mv = nan", "not a usable number"},
	{"half mv", coast + "[[party.member]]\nname = 'Bo'\n!mv = 1.5", "a whole number"},
	{"huge mv", coast + "[[party.member]]\nname = 'Bo'\n!mv = 4294967308", "out of range"},
	{"unknown key", coast + "!move = 3", `unknown key "move": did you mean "mv"?`},
	{"top key under a heading", coast + "!seed = 3", "goes at the top of the file"},
	{"party key under a member", coast + "!navigator = true", "goes with [party]"},
	{"short heading", coast + "![[mount]]", "goes with [[party.mount]]"},
	{"no start", field + "![party]\nnavigator = true", `"start" is missing`},
	{"start off the map", field + "[party]\n!start = '9.9'\n[[party.member]]\nname = 'A'\nmv = 1", "off the map"},
	{"no party", "!" + field, "a map with no party"},
	{"leg without party", field + "![[leg]]\nto = '1.1'", "no party"},
	{"goal off the map", coast + "[[leg]]\nto = '1.1'\n[[leg]]\n!to = '09.01'", "leg 2: hex 09.01 is off the map"},
	{"waypoint off the map", coast + "[[leg]]\nto = '1.1'\nvia = ['1.2',\n!'9.9']", "off the map"},
	{"unknown goal", coast + "[[leg]]\n!to = 'Cafe du Pre'", `did you mean "Café du Pré"?`},
	{"unknown mode", coast + "[[leg]]\nto = '2.1'\n!by = 'fot'", `did you mean "foot"?`},
	{"number for a pace", coast + "[[leg]]\nto = '2.1'\n!pace = 1", `unknown pace "1"`},
	{"face too high", coast + "[[roll]]\nday = 1\nfor = 'drift'\n!value = 9", "1 to 8"},
	{"no face", coast + "![[roll]]\nday = 1\nfor = 'lost'", `"value" is missing`},
	{"unknown roll", coast + "[[roll]]\nday = 1\n!for = 'lots'\nvalue = 9", `did you mean "lost"?`},
	{"unknown condition", coast + "[[weather.day]]\nday = 1\n!conditions = ['rain-hevy']", `did you mean "rain-heavy"?`},
	{"too many days", "!day_limit = 10001\n" + coast, "use 1 to 10000"},
	{"unknown switch", coast + "[rules]\n!stackng = 'worst'", `did you mean "stacking"?`},
	{"unknown row", coast + "[rules.terrain]\n!swomp = {cost = 3}", `did you mean "swamp"?`},
	{"free terrain", coast + "[rules.terrain.swamp]\n!cost = 0", "out of range"},
	{"misspelt ship", coast + "![rules.ship.caravle]\nseaworthiness = 90", `did you mean "caravel"?`},
	{"misspelt boat", coast + "![rules.boat.canoo]\ncargo_kg = 90", `did you mean "canoe"?`},
	{"huge modifier", coast + "[rules.lost_chance]\n!rain = 2000000000", "rain = 2000000000 is out of range"},
	{"unknown outcome", coast + "[expect]\n!outcome = 'arived'", `did you mean "arrived"?`},
	{"wagon with no road", coast + horse + "[[leg]]\nby = 'wagon'\n!to = '04.01'", "03.0"},
	{"walking on water", coast + "[[leg]]\n!to = '08.01'", "leg 1: there is no route"},
	{"boat on open sea", coast + "[[leg]]\nto = '4.1'\n[[leg]]\nby = 'boat'\nvessel = 'canoe'\n!to = '08.01'", "open sea"},
	{"ship inland", coast + "[[leg]]\nby = 'ship'\nvessel = 'cog'\n!to = '02.02'", "leg 1: there is no route"},
	{"unknown vessel", coast + "[[leg]]\nby = 'ship'\n!vessel = 'carvel'\nto = '8.1'", `did you mean "caravel"?`},
	{"nothing flies", coast + "[[leg]]\n!by = 'air'\nto = '8.1'", "fly"},
	{"thirty hours", coast + "[[leg]]\nby = 'ship'\nvessel = 'cog'\nto = '8.1'\n!hours = 30", "up to 24"},
	{"played out of order", coast + "[[played]]\n!day = 2", "should be day 1"},
}

func TestJourneyFaults(t *testing.T) {
	for _, f := range journeyFaults {
		t.Run(f.name, f.check)
	}
}

const tidy = coast + `[[weather.day]]
day = 1
conditions = ["rain-heavy"]
[[leg]]
by = "foot"
to = "Café du Pré"
[[leg]]
by = "boat"
vessel = "war-canoe"
to = "05.01"
[[roll]]
day = 1
for = "lost"
value = 5
[rules]
lost_recovery = "features-only"
terrain.forest-medium.cost = 5
ship.great-galley.sail = 4
`

func utf16LE(s string) string {
	b := []byte{0xff, 0xfe}
	for _, u := range utf16.Encode([]rune(s)) {
		b = append(b, byte(u), byte(u>>8))
	}
	return string(b)
}

func TestFilesAsPeopleTypeThem(t *testing.T) {
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(tidy) }
	want := marshal(t, parse(t, tidy))
	for name, text := range map[string]string{
		"BOM":        "\ufeff" + tidy,
		"CRLF":       swap("\n", "\r\n"),
		"CR":         swap("\n", "\r"),
		"UTF-16":     utf16LE(swap("\n", "\r\n")),
		"tabs":       swap("gr ", "gr\t"),
		"indented":   swap("\n", " \n\n\t  "),
		"no-break":   swap("gr gr", "gr\u00a0gr"),
		"capitals":   swap("gr", "GR", "pointy", "Pointy", `"foot"`, `"FOOT"`, `"lost"`, `"Lost"`, "fm", "Forest_Medium"),
		"ids":        swap("rain-heavy", "Rain heavy", "war-canoe", "WAR_CANOE", "forest-medium", "fm", "great-galley", `"Great galley"`),
		"keys":       swap("[party]", "[Party]", "mv", "MV", "lost_recovery", "Lost-Recovery", "[[leg]]\nby = \"boat", "[[LEG]]\nBy = \"boat"),
		"hexes":      swap(`"01.01"`, `"0101"`, `"04.01"`, `"4,1"`, `"05.01"`, `" 5.1 "`),
		"accents":    swap(`to = "Café du Pré"`, "to = \"CAFE\u0301  du pre\u0301\""),
		"list of 1":  swap(`["rain-heavy"]`, `"rain-heavy"`, "[[roll]]", "[roll]"),
		"whole 12.0": swap("mv = 12", "mv = 12.0"),
	} {
		diff := cmp.Diff(want, marshal(t, parse(t, text)))
		if diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestOnlyOverridesAreWritten(t *testing.T) {
	s := parse(t, coast+"[rules]\nlost = false\nstacking = 'product'\nterrain.swamp.cost = '10/3'\nterrain.moor.cost = 4\nboat.punt.kmh = 2")
	swamp := s.Rules.Terrain[hexmap.Swamp]
	if swamp.Cost != unit.Fraction(10, 3) || swamp.Lost != 60 {
		t.Errorf("swamp: %+v", swamp)
	}
	_, got, _ := strings.Cut(marshal(t, s), "[rules]\n")
	want := "lost = false\n\n[rules.terrain.swamp]\ncost = \"10/3\"\n\n[rules.boat.punt]\nkmh = 2\n"
	if got != want {
		t.Errorf("got:\n%s", got)
	}
	diff := cmp.Diff(rules.Default(), parse(t, coast).Rules, exactly...)
	if diff != "" {
		t.Errorf("an override reached the stock rules: %s", diff)
	}
}

var exactly = []cmp.Option{
	cmpopts.EquateEmpty(), cmpopts.EquateComparable(unit.Number{}), cmpopts.IgnoreUnexported(Scenario{}),
	cmpopts.IgnoreFields(sim.Setup{}, "Map"),
	cmpopts.IgnoreFields(party.MemberState{}, "Sheet"), cmpopts.IgnoreFields(party.MountState{}, "Sheet"),
}

// A journey with rolled weather and a meddling GM reads back and replays exactly.
func TestWrittenJourneyReadsBack(t *testing.T) {
	const plan = "[[leg]]\nto = '4.1'\npace = 'forced'\n[[leg]]\nby = 'ship'\nvessel = 'cog'\nto = '8.3'\n[[leg]]\nrest_days = 1.5\n"
	start := parse(t, coast+horse+"[party.supplies]\nfood_lb = 9\nwater_pints = 30\n[weather]\nseason = 'spring'\n[encounters]\nstarter = true\n"+plan)
	orders := rapid.SampledFrom([]sim.Order{
		{Do: sim.Hold}, {Do: sim.Camp}, {Do: sim.DeclareLost}, {Do: sim.Delay, Hours: unit.Fraction(7, 3)},
		{Do: sim.Detour, Legs: []sim.Leg{{Heading: hexmap.South}}}, {Do: sim.Place, To: &hexmap.Coord{Col: 3, Row: 3}},
	})
	rapid.Check(t, func(t *rapid.T) {
		s := *start
		s.Seed = rapid.Int64().Draw(t, "seed")
		ready, err := s.Ready()
		must(t, err)
		e := ready.Engine()
		for range rapid.IntRange(1, 5).Draw(t, "days") {
			order := orders.Draw(t, "order")
			order.Time = event.Clock(rapid.Int64Range(0, int64(12*event.Hour)).Draw(t, "time"))
			band := e.Begin(e.After(s.Played))
			band.Give(order)
			day := band.Day()
			day.Typed = append(day.Typed, dice.Typed{Day: day.Number, For: "lost", Value: rapid.IntRange(0, 99).Draw(t, "face")})
			day = e.Redo(*day, day.Dawn).Finish()
			s.Played, s.Playhead = append(s.Played, day), world.Moment{Day: day.Number, Time: order.Time}
		}
		must(t, s.FillExpect())
		again := parse(t, marshal(t, &s))
		diff := cmp.Diff(&s, again, exactly...)
		if diff != "" {
			t.Fatalf("%s", diff)
		}
		r, err := again.Test()
		if err != nil || len(r.Failures) > 0 || r.Replayed != len(s.Played) {
			t.Fatalf("%+v, %v", r, err)
		}
	})
}

func TestDraftKeepsAFaultyJourney(t *testing.T) {
	s, err := ParseDraft("a.toml", []byte(coast+"[[leg]]\nto = '20.20'"))
	must(t, err)
	err = s.Locate(s.Check())
	if len(s.Legs) != 1 || err == nil || !strings.HasPrefix(err.Error(), "a.toml:16: leg 1") {
		t.Errorf("got %v", err)
	}
}

func TestResultsOverAMillionReadBack(t *testing.T) {
	s := parse(t, strings.Replace(coast, `start = "01.01"`, "start = '04.01'\ncoins = 1_000_000", 1)+
		"[[event]]\nday = 1\ncoins = 1_000_000\n[[leg]]\nrest_days = 1")
	ready, err := s.Ready()
	must(t, err)
	e := ready.Engine()
	s.Played = e.Finish(nil)
	again := parse(t, marshal(t, s))
	report, err := again.Test()
	if err != nil || report.Replayed != 1 || len(report.Failures) > 0 {
		t.Errorf("got %+v, %v; want the day computed again", report, err)
	}
}

func TestASaveListsEachLegOnlyOnceMore(t *testing.T) {
	const legs = 20
	s := parse(t, coast+strings.Repeat("[[leg]]\nrest_days = 1\n", legs))
	ready, err := s.Ready()
	must(t, err)
	e := ready.Engine()
	s.Played = e.Finish(nil)[:legs/2]
	text := marshal(t, s)
	listed := strings.Count(text, "rest_days")
	if listed != 2*legs {
		t.Errorf("the file lists %d legs, want %d: as typed, and at the first dawn", listed, 2*legs)
	}
	got := parse(t, text).Played[legs/2-1].Latest.Plan
	if len(got) != legs/2 || got[0].Nth != legs/2+1 {
		t.Errorf("the plan reads back as %+v, want the last %d legs", got, legs/2)
	}
}
