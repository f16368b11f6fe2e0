package sim_test

import (
	"strings"
	"testing"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
)

const (
	openEnded = "open_ended = true"
	search    = "[[leg]]\nsearch = true\n"
)

func TestAFoundTrailCanBeWalked(t *testing.T) {
	const trail = "[[map.road]]\nkind = 'trail'\nthrough = ['01.01', '03.01']\nsecret = true\nfind = 15\n"
	p := trip{terrain: "fh fh fh", member: "skills = { perception = 3 }", more: trail + "[[leg]]\nsearch = true\nhours = 10\n" + leg("foot", "03.01")}
	missed, found := p, p
	missed.more += typed(1, "search", 11)
	found.more += typed(1, "search", 12)
	// Heavy forest is 4 points a km, and 2 by trail.
	wantKm(t, missed.play(t), 0, 9, 9, 2)
	wantKm(t, found.play(t), 0, 18, 2)
}

func TestAFailedSearchReadsAsAnEmptyHex(t *testing.T) {
	empty := trip{terrain: "gr", more: search + typed(1, "search", 11)}
	hidden := empty
	hidden.more += place("01.01", "site = 'ruin'", "secret = true", "find = 12")
	a, b := empty.told(t), hidden.told(t)
	if a != b || !strings.Contains(a, "They find nothing.") {
		t.Errorf("an empty hex reads\n%s\nand a failure\n%s", a, b)
	}
}

func TestOnlyWhatHasAFindCanBeFoundAndOnlyOnce(t *testing.T) {
	p := trip{terrain: "gr", more: search + search + typed(1, "search", 20) + typed(2, "search", 20) + place("01.01", "name = 'Barrow'", "secret = true")}
	early := events(p.play(t), event.Discovered)
	if len(early) != 0 {
		t.Errorf("they found %+v, which only the GM can reveal", early)
	}
	p.more += "find = 20\n"
	got := events(p.play(t), event.Discovered)
	if len(got) != 1 {
		t.Errorf("they found it %d times", len(got))
	}
}

func TestALostPartySearchesWhereItReallyIs(t *testing.T) {
	j := trip{top: openEnded, start: "02.01", terrain: "gr gr gr", rules: "lost_recovery = 'features-only'",
		more: "[[leg]]\nheading = 'east'\nhexes = 1\n" + search + order(1, 0, "lost", "bearing = 'west'") + typed(1, "search", 20) +
			place("01.01", "name = 'Barrow'", "site = 'ruin'", "secret = true", "find = 10")}.play(t)
	s, got := end(j), events(j, event.Discovered)
	if len(got) != 1 || got[0].At.String() != "01.01" || s.Lost == nil || s.Believed().At().String() != "03.01" {
		t.Errorf("they found %+v, and are lost: %+v", got, s.Lost)
	}
}

func TestAWaitCanEndInTheNight(t *testing.T) {
	// Fifteen hours from dawn is 22:00, and the next nine bring the dawn again.
	j := trip{terrain: "gr gr", more: "[[leg]]\nwait_hours = 15\n[[leg]]\nwait_hours = 11\n" + leg("foot", "02.01")}.play(t)
	wantKm(t, j, 0, 10)
	got := events(j, event.SetOut)[0].Time
	if got != 2*event.Hour {
		t.Errorf("they set out %v after dawn, want 2 h", got)
	}
}

func TestAnOpenEndedGameOutlivesAWreck(t *testing.T) {
	j := trip{top: openEnded, km: 1, terrain: "gr la la", party: "vessel = [{kind = 'cog'}]", member: "fly = 12", more: place("02.01", "hazard = 'reef'") + typed(1, "hull", 100) +
		leg("ship", "03.01", "vessel = 'cog'")}.play(t)
	wantEnd(t, j, sim.Underway, "01.01")
	s := end(j)
	if len(events(j, event.Wrecked)) != 1 || !s.Idle() || s.By != sim.Foot {
		t.Errorf("after the wreck they go by %s, with the plan %+v", s.By, s.Plan)
	}
}

func TestAnIdlePartyEatsAndHealsAndBuysNothing(t *testing.T) {
	e := trip{top: openEnded, terrain: "gr", party: "coins = 50\nsupplies = { food_lb = 10, water_pints = 8 }", member: "max_hp = 20\nhp = 10",
		more: place("01.01", "name = 'Ely'", "site = 'town'")}.engine(t)
	idle := end(e.Finish(nil))
	resting := end(trip{terrain: "gr", member: "max_hp = 20\nhp = 10", more: rest(1)}.play(t))
	stock, day := idle.Party.Stock, e.Setup().Rules.Supplies.FoodLb
	if idle.Day != 2 || stock.Coins != unit.Whole(50) || stock.FoodLb != unit.Whole(10).Sub(day) {
		t.Errorf("at the dawn of day %d they have %v", idle.Day, stock)
	}
	got, want := idle.Party.Members[0].HP, resting.Party.Members[0].HP
	if got != want {
		t.Errorf("Ash has %v hp, and after a day's rest %v", got, want)
	}
}

func TestAnOpenEndedGameHasNoDayLimitUnlessGivenOne(t *testing.T) {
	p := trip{top: openEnded, terrain: "gr", more: rest(400)}
	played := len(p.play(t))
	if played != 400 {
		t.Errorf("%d days of 400 were played", played)
	}
	p.top += "\nday_limit = 5"
	got := len(p.play(t))
	if got != 5 {
		t.Errorf("%d days were played, with a limit of 5", got)
	}
}
