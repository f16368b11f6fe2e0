package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/journal"
	"hexcrawl/sim/scenario"
)

// befalls is an event on day 1.
func befalls(who string, keys ...string) string {
	return fmt.Sprintf("[[event]]\nday = 1\nwho = %q\n%s\n", who, strings.Join(keys, "\n"))
}

func bryn(keys ...string) string {
	return fmt.Sprintf("[[party.member]]\nname = 'Bryn'\nmv = 12\n%s\n", strings.Join(keys, "\n"))
}

func supplies(food, water int, keys ...string) string {
	return fmt.Sprintf("[party.supplies]\nfood_lb = %d\nwater_pints = %d\n%s\n", food, water, strings.Join(keys, "\n"))
}

func wantAsh(t *testing.T, s sim.State, hp float64) {
	t.Helper()
	got := s.Party.Members[0].HP.Float()
	if got != hp {
		t.Errorf("Ash has %v hp, want %v", got, hp)
	}
}

func wantStock(t *testing.T, s sim.State, want string) {
	t.Helper()
	got := s.Party.Stock.String()
	if got != want {
		t.Errorf("the party has %s, want %s", got, want)
	}
}

func TestThirtyHitPointsInBed(t *testing.T) {
	for system, want := range map[string]string{"simple": "day 7", "recovery": "day 6", "graded": "day 8", "hourly": "day 2, 6 h"} {
		got := "never"
		for _, d := range (trip{terrain: "gr", member: "level = 5\ncon = 16\nmax_hp = 40\nhp = 10", rules: "healing = '" + system + "'", more: rest(10)}).play(t) {
			for _, e := range d.Events {
				if e.Kind == event.Healed && e.Details().HP == unit.Whole(40) {
					got = fmt.Sprintf("day %d, %v", d.Number, e.Time)
				}
			}
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s: whole on %s, want %s", system, got, want)
		}
	}
}

func TestHealingOnTheRoad(t *testing.T) {
	for _, c := range []struct {
		system, goal, pace string
		hp                 float64
	}{
		{"simple", "09.01", "normal", 11}, {"simple", "09.01", "forced", 10}, {"graded", "09.01", "normal", 11},
		{"graded", "02.01", "normal", 12}, {"hourly", "09.01", "normal", 10 + 14},
	} {
		j := trip{top: "day_limit = 1", terrain: row("gr", 9), member: "max_hp = 40\nhp = 10",
			rules: "lost = false\nhealing = '" + c.system + "'", more: leg("foot", c.goal, "pace = '"+c.pace+"'")}.play(t)
		wantAsh(t, end(j), c.hp)
	}
}

func TestTheHelplessAreCarried(t *testing.T) {
	p := trip{top: "day_limit = 1", terrain: row("gr", 9), more: leg("foot", "09.01") + befalls("Ash", "condition = 'paralysed'", "lasts = '5 hours'")}
	wantKm(t, p.play(t), 18)
	p.member = bryn()
	wantKm(t, p.play(t), 9+18)
	p.member += mount("Mule", 24)
	wantKm(t, p.play(t), 36)
}

func TestExhaustionSlowsTheParty(t *testing.T) {
	wantKm(t, trip{top: "day_limit = 4", terrain: row("gr", 20), more: leg("foot", "20.01") + befalls("Ash", "exhaustion = 4")}.play(t), 18, 18, 27, 36)
}

func TestAPoisonedMountIsSlower(t *testing.T) {
	wantKm(t, trip{top: "day_limit = 1", terrain: row("gr", 9), member: mount("Bay", 24),
		more: leg("mount", "09.01") + befalls("Bay", "condition = 'debilitated'")}.play(t), 18)
}

func TestAWoundedFlyerLandsUntilItHeals(t *testing.T) {
	// Day 1's fight stops that day's healing; day 2 brings it to 9 of 16.
	wantKm(t, trip{top: "day_limit = 3", terrain: row("gr", 20), member: mount("Wing", 12, "fly = 20"),
		more: leg("air", "20.01") + befalls("Wing", "hour = 5", "damage = 8")}.play(t), 30, 0, 60)
}

func TestTheDeadCanBeRaisedAndGoOn(t *testing.T) {
	p := trip{terrain: row("gr", 9), more: leg("foot", "09.01") + befalls("Ash", "damage = 8")}
	wantEnd(t, p.play(t), sim.Perished, "01.01")
	p.more += befalls("Ash", "hour = 5", "wish = true")
	wantKm(t, p.play(t), 18, 36, 26)
}

func TestWaterIsDrawnAndFoodBought(t *testing.T) {
	p := trip{top: "day_limit = 3", terrain: block("gr", 20, 2), party: "coins = 10", member: supplies(10, 10), more: leg("foot", "20.01")}
	wantStock(t, end(p.play(t)), "7 lb of food and 7 pints of water and 10 coins")
	p.more += place("10.01", "site = 'town'")
	wantStock(t, end(p.play(t)), "9 lb of food and 9 pints of water and 9 coins")
	p.more = leg("foot", "20.01") + river("01.01", "20.01")
	wantStock(t, end(p.play(t)), "7 lb of food and 10 pints of water and 10 coins")
}

func TestAWarningComesThreeDaysAhead(t *testing.T) {
	j := trip{terrain: "gr", member: supplies(20, 5), more: rest(2)}.play(t)
	low := events(j, event.RunningLow)
	if len(low) != 1 || low[0].What != "water" || low[0].Amount != unit.Whole(3) {
		t.Errorf("warnings = %+v, want one of three days' water", low)
	}
}

func TestHuntingTakesHoursUnlessThePaceIsCareful(t *testing.T) {
	dice := typed(1, "hunt", 4) + typed(1, "forage", 20) + typed(1, "find", 6)
	p := trip{top: "day_limit = 1", terrain: row("gr", 9), member: supplies(1, 1), more: leg("foot", "09.01", "forage = true") + dice}
	j := p.play(t)
	wantKm(t, j, 21.6)
	wantStock(t, end(j), "6 lb of food and 6 pints of water")
	p.member, p.more = supplies(1, 1, "forage_below_days = 2"), leg("foot", "09.01")+dice
	wantKm(t, p.play(t), 21.6)
	p.rules, p.more = "lost = false\ntravel = 'hourly'", leg("foot", "09.01", "pace = 'careful'")+dice
	j = p.play(t)
	wantKm(t, j, 25*1.609344)
	wantStock(t, end(j), "6 lb of food and 6 pints of water")
}

func TestTheFullMoonFollowsTheCalendar(t *testing.T) {
	j := trip{terrain: "gr", more: rest(6) + "[calendar]\nfull_moon = 4\n" + befalls("Ash", "curse = 'lycanthropy'")}.play(t)
	if len(events(j, event.Changed)) != 1 || len(events(j[3:4], event.Changed)) != 1 {
		t.Errorf("changes = %+v, want one on day 4", events(j, event.Changed))
	}
}

func TestADrowningCanBeVetoed(t *testing.T) {
	e := trip{terrain: row("se", 5) + "\n" + row("se", 4) + "gr", member: "armour = 'plate'",
		more: place("03.01", "hazard = 'reef'") + leg("ship", "03.01", "vessel = 'cog'") + typed(1, "hull", 100) + typed(1, "wreckage", 6)}.engine(t)
	j := e.Finish(nil)
	wantEnd(t, j, sim.Wrecked, "03.01")
	death := events(j, event.Died)
	if len(death) != 1 || !death[0].Fatal || len(death[0].Rolls) != 1 {
		t.Fatalf("deaths = %+v, want one that is fatal, with its roll", death)
	}
	veto := j[0].Typed[1]
	veto.Value = 5
	wantEnd(t, sim.Journey{retyped(e, *j[0], veto)}, sim.Wrecked, "05.02")
}

func TestClimbingACliff(t *testing.T) {
	cliff := func(keys string) string {
		return "[[map.barrier]]\nkind = 'cliff'\nbetween = ['01.01', '02.01']\n" + keys + "\n" + leg("foot", "02.01", "climb = true")
	}
	// The walk is 10 km at 3.6 km/h. Each of the two climbs 30 m in 9 rounds.
	// The chance is 40, + 40 for the ledges, + 55 for the one who has the rope.
	walk := hours(100, 36)
	for _, c := range []struct {
		more    string
		targets []int
		time    event.Clock
	}{
		{cliff("") + typed(1, "climb", 80), []int{80, 135}, walk + 18*event.Minute},
		{cliff("") + typed(1, "climb", 81), []int{80}, walk + 50*event.Minute},
		{cliff("impassable = true") + typed(1, "climb", 1) + typed(1, "climb", 81) + "who = 'Ash'\nnth = 1", []int{80, 80, 135}, walk + 78*event.Minute},
	} {
		j := trip{terrain: "gr gr", party: "climbing_gear = true", member: bryn(), more: c.more}.play(t)
		wantTargets(t, j, "climb", c.targets...)
		got := events(j, event.Reached)[0].Time
		if got.String() != c.time.String() {
			t.Errorf("they arrive after %v, want %v", got, c.time)
		}
	}
	// Ledges need no gear, but bare rock does.
	p := trip{terrain: "gr gr", member: bryn(), more: cliff("") + typed(1, "climb", 1)}
	wantTargets(t, p.play(t), "climb", 80, 80)
	p.rules = "lost = false\nclimb.cliff_surface = 'rough'"
	wantTargets(t, p.play(t), "climb")
	p.party = "climbing_gear = true"
	wantTargets(t, p.play(t), "climb", 40, 95)
}

func TestDowntimeOnARest(t *testing.T) {
	j := trip{terrain: "gr", party: "coins = 10", member: "hp = 1\n" + supplies(0, 0),
		more: rest(2.5) + "living = 'comfortable'\ndowntime = [{who = 'Ash', do = 'work'}]\n" + typed(1, "work", 20) + typed(2, "work", 10)}.play(t)
	// Two whole days: wages of 4 and 1, board at 2, and an ordinary day's healing.
	wantStock(t, end(j), "11 coins")
	wantAsh(t, j[1].Latest, 3)
}

func TestRoundsAndHoursDoNotChopUpTheJournal(t *testing.T) {
	for kind, p := range map[event.Kind]trip{
		event.Rested: {member: "max_hp = 40\nhp = 10", rules: "healing = 'hourly'", more: rest(1)},
		event.Moved:  {more: leg("foot", "02.01") + befalls("Ash", "status = 'silence'", "condition = 'deaf'", "lasts = '1 round'")},
	} {
		p.terrain = "gr gr"
		e, lines := p.engine(t), 0
		for _, l := range journal.Lines(e.Setup().Map, e.Finish(nil)[0].Events) {
			if l.Kind == kind {
				lines++
			}
		}
		if lines != 1 {
			t.Errorf("%d %s lines, want 1", lines, kind)
		}
	}
}

func TestBadPartyInput(t *testing.T) {
	for want, p := range map[string]trip{
		`"Ash"`:             {more: befalls("Ahs", "damage = 1")},
		`"class-p"`:         {more: befalls("Ash", "poison = 'clas p'")},
		`"paralysed"`:       {more: befalls("Ash", "condition = 'paralyzed'")},
		`"lycanthropy"`:     {more: befalls("Ash", "cure = 'lycantropy'")},
		"befalls nobody":    {more: "[[event]]\nday = 1\ndamage = 3"},
		"0 to 10000":        {more: befalls("Ash", "damage = -3")},
		"span of time":      {more: befalls("Ash", "condition = 'blind'", "lasts = 3")},
		"0 to 24":           {more: befalls("Ash", "hour = 30")},
		"not tracked":       {more: befalls("Ash", "food_lb = 3")},
		"1 to 25":           {member: "con = 26"},
		`"plate"`:           {member: "armour = 'plait'"},
		"0 to 1000000":      {member: supplies(-1, 0)},
		`"graded"`:          {rules: "healing = 'grade'"},
		"from 0 to 25":      {rules: "constitution.score = [{time = 1}]"},
		"are for a rest":    {more: leg("foot", "01.01", "living = 'poor'")},
		"needs a skill":     {more: rest(1) + "downtime = [{who = 'Ash', do = 'train'}]"},
		"unknown condition": {rules: "poison.mine = {system = 'class', brings = 'itchy'}"},
	} {
		p.terrain = "gr"
		_, err := scenario.Parse("trip.toml", []byte(p.text()))
		if err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "trip.toml:") {
			t.Errorf("error = %v, want one with a line and %s", err, want)
		}
	}
}

func TestAHealthyPartyAllocatesNothingADay(t *testing.T) {
	allocations := func(days int) float64 {
		e := trip{top: fmt.Sprint("day_limit = ", days), terrain: row("gr", 200), member: mount("Bay", 24), more: leg("foot", "200.01")}.engine(t)
		start := e.Start()
		return testing.AllocsPerRun(5, func() { e.Run(start, 1, nil) })
	}
	short, long := allocations(2), allocations(50)
	if long > short {
		t.Errorf("%v allocations in 50 days, and %v in 2", long, short)
	}
}

func TestACurseSpoilsEveryCheckOnTheWay(t *testing.T) {
	// Each check's first die passes, and its second fails.
	cursed := func(purpose string, first, second int) string {
		return befalls("Ash", "curse = 'basic-curse'") + typed(1, purpose, first) + "nth = 1\n" + typed(1, purpose, second) + "nth = 2\n"
	}
	for kind, p := range map[event.Kind]trip{
		event.Capsized: {terrain: row("fh", 15), more: river("01.01", "15.01") + place("03.01", "hazard = 'rapids'") +
			leg("boat", "15.01", "vessel = 'canoe'") + cursed("pilot", 10, 11)},
		event.Wrecked: {terrain: "gr " + row("se", 10) + "gr", member: "fly = 30", more: leg("air", "12.01") + cursed("flight", 10, 11)},
		event.Exhausted: {terrain: row("gr", 9), rules: "lost = false\ntravel = 'hourly'",
			more: leg("foot", "09.01", "hours = 9") + cursed("endurance", 10, 9)},
	} {
		p.top = "day_limit = 1"
		got := events(p.play(t), kind)
		if len(got) != 1 {
			t.Errorf("%s events = %+v, want one", kind, got)
		}
	}
}

func TestAnEncounterTriesTheInsane(t *testing.T) {
	p := trip{top: "day_limit = 1", terrain: row("gr", 9), more: leg("foot", "09.01") + befalls("Ash", "condition = 'insane'") +
		"[[encounters.table]]\nname = 'Road'\nwhen = 'day'\nentries = [{ text = 'a crow' }]\n" +
		typed(1, "encounter-hour", 3) + typed(1, "stress", 11) + typed(1, "behaviour", 1) + typed(1, "duration", 4)}
	quiet := p
	quiet.more += typed(1, "encounter", 2)
	wantTargets(t, quiet.play(t), "stress")

	// A fit of 2 + 4 turns costs one of the day's ten hours.
	p.more += typed(1, "encounter", 1)
	e := p.engine(t)
	j := e.Finish(nil)
	wantKm(t, j, 32.4)
	diff := cmp.Diff(end(j).Position, e.Run(e.Start(), 1, nil).Position)
	if diff != "" {
		t.Errorf("a run without events differs: %s", diff)
	}
	// An edit at the very moment must not bring the meeting twice.
	held := pausedAt(t, e, j[0], hours(5, 2))
	p.more += place("09.01", "mud = true")
	again := sim.Journey{p.engine(t).Resume(held).Finish()}
	wantTargets(t, again, "stress", 10)
	if len(events(again, event.Encounter)) != 1 {
		t.Errorf("met %+v, want one crow", events(again, event.Encounter))
	}
}

func TestCastawaysWhoWereLostKnowTheShore(t *testing.T) {
	j := trip{top: "day_limit = 1", km: 1, terrain: block("se", 9, 6) + row("gr", 9), start: "02.02", rules: "lost = true",
		more: leg("ship", "09.02", "vessel = 'cog'") + typed(1, "lost", 0) + typed(1, "hull", 100) + order(1, 0.1, "hull")}.play(t)
	s := end(j)
	if len(events(j, event.Found)) != 1 || s.Outcome != sim.Wrecked || s.Lost != nil {
		t.Errorf("%v, lost %+v, found %+v; want a wreck, and found on the shore", s.Outcome, s.Lost, events(j, event.Found))
	}
}

func TestOnlyTheFirstMoonWakesACurse(t *testing.T) {
	const moons = "[calendar]\nmoon = [{ name = 'Ember', days = 28, full = 4 }, { name = 'Pearl', days = 2, full = 1 }]\n"
	for calendar, want := range map[string]int{moons: 1, "[calendar]\nmoonless = true\n": 0} {
		j := trip{terrain: "gr", more: rest(16) + calendar + befalls("Ash", "curse = 'lycanthropy'")}.play(t)
		if len(events(j, event.Changed)) != want || len(events(j[3:4], event.Changed)) != want {
			t.Errorf("changes = %+v, want %d on day 4", events(j, event.Changed), want)
		}
	}
}
