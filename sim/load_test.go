package sim_test

import (
	"strings"
	"testing"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/plan"
)

// Strength 10 carries 50 lb at MV 12, 80 at 9, 120 at 6 and 150 at 3.
func TestALoadSlowsADay(t *testing.T) {
	for _, c := range []struct {
		name, party, member, more, by string
		km                            float64
	}{
		{name: "no load is given", more: supplies(500, 500), km: 36},
		{name: "a load of nothing", member: "load_lb = 0", more: supplies(30, 30), km: 27},
		{name: "at the limit", member: "load_lb = 50", km: 36},
		{name: "over it", member: "load_lb = 50.5", km: 27},
		{name: "in kilograms", member: "load_kg = 40", km: 18},
		{name: "stronger", member: "load_lb = 80\nstr = 16", km: 36},
		{name: "coins", member: "load_lb = 41", party: "coins = 500", km: 27},
		{name: "a friend takes the food", member: "load_lb = 50", more: bryn() + supplies(25, 25), km: 36},
		{name: "so does a mule", member: "load_lb = 50", more: mount("Mule", 24) + supplies(200, 200), km: 36},
		{name: "the horse takes the rider", member: "load_lb = 250", more: mount("Horse", 24), by: "mount", km: 36},
		{name: "and is slowed", member: "load_lb = 251", more: mount("Horse", 24), by: "mount", km: 18},
		{name: "the laden one rides", more: bryn("load_lb = 100") + mount("Horse", 24), by: "mount", km: 36},
		{name: "a full wagon", member: "load_lb = 2001", more: mount("Ox", 12), by: "wagon", km: 9},
		{name: "on the wing", member: "load_lb = 60\nfly = 20", by: "air", km: 45},
		{name: "too much to fly", member: "load_lb = 151\nfly = 20", by: "air", km: 0},
		{name: "too much", member: "load_lb = 151", km: 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := trip{top: "day_limit = 1", terrain: row("cl", 9), party: c.party, member: c.member, more: c.more + leg(or(c.by, "foot"), "09.01")}
			wantKm(t, p.play(t), c.km)
		})
	}
}

func TestALoadUnderEachPack(t *testing.T) {
	for _, c := range []struct {
		pack, member, more string
		miles              float64
		advice             string
	}{
		{"5e", "speed_ft = 25", mount("Horse", 24, "load_lb = 401"), 12, "Drop 1 lb from Horse for 24 miles a day"},
		{"bx", "load_lb = 61", "", 12, "Drop 10 cn from Ash for 18 miles a day"},
		{"hexploration", "load_lb = 65\nstr = 12", "", 12, "Drop 0.5 Bulk from Ash for 2 activities a day"},
		{"hexploration", "load_lb = 65\nspeed_ft = 40", "", 24, ""},
		{"cairn", "load_lb = 90", supplies(6, 0), 0, "Drop 1 slot of supplies or coins for 2 watches a day"},
	} {
		e := trip{top: "day_limit = 1", terrain: row("cl", 9), member: c.member, more: c.more + leg("foot", "09.01")}.under(t, c.pack, 12)
		wantMiles(t, e.Finish(nil), c.miles)
		got := plan.NewLoad(e, e.Start(), sim.Leg{}).Advice
		if got != c.advice {
			t.Errorf("%s: %q, want %q", c.pack, got, c.advice)
		}
	}
}

// A day's food and water weigh 2 lb.
func TestEatenFoodLightensALoad(t *testing.T) {
	p := trip{top: "day_limit = 3", terrain: row("cl", 12), member: "load_lb = 33", more: supplies(10, 10) + leg("foot", "12.01")}
	j := p.play(t)
	wantKm(t, j, 27, 27, 36)
	got := events(j, event.Paced)[0].Sum.String()
	if got != "12 MV × 3 normal × 0.75 laden with 53 lb = 27 points a day" {
		t.Error(got)
	}
}

// They enter the river's hex at 5 km, after 5/36 of the day, and fill up to 60 lb.
func TestWaterDrawnOnTheWayWeighsAtOnce(t *testing.T) {
	p := trip{top: "day_limit = 1", terrain: "cl cl cl cl cl cl\ncl la cl cl cl cl\n", member: "load_lb = 30",
		more: supplies(5, 1, "max_water_pints = 25") + leg("foot", "06.01")}
	km := p.play(t)[0].Travelled().Km()
	if km >= 30 || km <= 27 {
		t.Errorf("they make %v km, want a little over 27", km)
	}
}

func TestTheLadenTakeNoShareWhileOthersHaveRoom(t *testing.T) {
	e := trip{terrain: "cl", member: "load_lb = 62", more: bryn() + supplies(20, 20)}.engine(t)
	got := plan.NewLoad(e, e.Start(), sim.Leg{}).Detail
	if got != "Ash: 62 lb; full speed up to 50 lb; laden\nBryn: 40 lb, with 40 lb of the supplies and coins; full speed up to 50 lb" {
		t.Error(got)
	}
}

func TestTheOverloadedAreNamed(t *testing.T) {
	p := trip{top: "day_limit = 1", terrain: row("cl", 2), member: "load_lb = 151", more: leg("foot", "02.01")}
	e := p.engine(t)
	for _, l := range linesOf(e, e.Finish(nil)[0]) {
		if strings.Contains(l.Text, "Ash is too heavily laden to move") {
			return
		}
	}
	t.Error("the journal does not say why they stay")
}

func TestWhatToDrop(t *testing.T) {
	for _, c := range []struct{ member, more, want string }{
		{"load_lb = 50", "", ""},
		{"load_lb = 62", "", "Drop 12 lb from Ash for 36 km a day"},
		{"load_lb = 160", "", "Drop 10 lb from Ash for 9 km a day"},
		{"load_lb = 40", bryn("load_lb = 40") + supplies(20, 20), "Drop 20 lb of supplies or coins for 36 km a day"},
		{"load_lb = 55", supplies(5, 5), "Drop 5 lb from Ash and 10 lb of supplies or coins for 36 km a day"},
		{"load_lb = 62", mount("Ox", 6), ""},
	} {
		e := trip{terrain: "cl", member: c.member, more: c.more}.engine(t)
		got := plan.NewLoad(e, e.Start(), sim.Leg{})
		if got.Advice != c.want || got.Total == "" {
			t.Errorf("%s %s: %+v, want %q", c.member, c.more, got, c.want)
		}
	}
}

func TestFaultsInALoad(t *testing.T) {
	for text, want := range map[string]string{
		bryn("load_lb = -1"):                "use 0 to 100000",
		bryn("load_lb = 1", "load_kg = 1"):  "keep load_lb or load_kg",
		mount("Ox", 6, "carries_lb = -200"): "use 0 to 100000",
		"[rules.load]\nmember = [{name = 'a', over = 9, times = 0.5},\n{name = 'b', over = 5, times = 0}]\n": "put the lightest first",
		"[rules.load]\nmember = [{name = 'a', over = 9, times = 2}]\n":                                       "use 0.01 to 1",
		"[rules.load]\nbeast = [{name = 'a', per_str = 9}]\n":                                                "a mount has no Strength",
	} {
		wantFaultAtEnd(t, strings.TrimSpace(text), want)
	}
}

// Ash starts with 40 lb of gear and 30 pints, drops them, and camps by a lake. Full speed
// is up to 50 lb, and a day takes a pint, so 4 pints are not running low.
func TestWaterIsDrawnOnlyAsFarAsItSlowsNobody(t *testing.T) {
	const dropped = "[[event]]\nday = 1\nwater_pints = -30\n"
	for _, c := range []struct {
		name, member, most string
		pints              int
	}{
		{"up to the limit", "load_lb = 40", "", 10},
		{"what they need, over it", "load_lb = 49", "", 4},
		{"all, if it slows them no further", "load_lb = 81", "", 30},
		{"all that the GM asks for", "load_lb = 40", "max_water_pints = 30", 30},
		{"all, if nothing is weighed", "", "", 30},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := trip{top: "day_limit = 1", terrain: "cl la", member: c.member,
				more: supplies(0, 30, c.most) + dropped + "[[leg]]\nrest_days = 1\n"}
			got := p.play(t)[0].Latest.Party.Stock.WaterPints
			if got != unit.Whole(c.pints) {
				t.Errorf("they have %v pints, want %d", got, c.pints)
			}
		})
	}
}
