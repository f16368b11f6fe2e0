//go:build window

package windowtest_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hexcrawl/cmd/hexcrawl/internal/windowtest"
	"hexcrawl/cmd/hexcrawl/internal/windowtest/report"
	"hexcrawl/hexmap/unit"
	"hexcrawl/render/scene"
	"hexcrawl/sim"
	"hexcrawl/sim/plan"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/scenario"
	"hexcrawl/sim/weather"
)

// A planner is the real window in Plan mode, on grass with a lake down its side.
type planner struct {
	*windowtest.Session
	t *testing.T
}

const lonePlanner = "[party]\nstart = '02.03'\nmember = [{name = 'Ash', mv = 12}]\n"

func openPlanner(t *testing.T, more string) planner {
	p := planner{windowtest.Prepare(t, windowtest.Options{}), t}
	p.Write("plan.toml", "[map]\nterrain = '''\n"+strings.Repeat("gr gr gr gr gr gr gr gr la la gr\n", 8)+"'''\n"+more)
	p.Run("plan.toml")
	if more == "" {
		p.Click("Plan") // a bare map opens in Edit
	}
	return p
}

func (p planner) saved() *scenario.Scenario {
	p.t.Helper()
	p.Key("ctrl+s")
	p.Until("the save", func() bool { return !p.Shows("Unsaved changes") })
	doc, err := scenario.Load(p.Path("plan.toml"))
	if err != nil {
		p.t.Fatal(err)
	}
	return doc
}

func (p planner) wantLegs(want string) {
	p.t.Helper()
	var legs []string
	for _, l := range p.saved().Legs {
		if l.Stays() {
			legs = append(legs, fmt.Sprint("rest ", l.RestDays))
		} else {
			legs = append(legs, fmt.Sprint(plan.How(l), " ", append(l.Via, *l.To)))
		}
	}
	got := strings.Join(legs, "; ")
	if got != want {
		p.t.Fatalf("the legs are %q, want %q", got, want)
	}
}

func TestClickOutARoute(t *testing.T) {
	p := openPlanner(t, "")
	p.Await("Nobody is on this map yet")
	p.Click("@02.03")
	p.Click("Place the party")
	p.Hover("@06.03")
	p.Await("40 km · 1.1 days") // 36 km a day
	p.Await("1 point a km (grassland)")
	p.Click("@06.03")
	p.Await("2 days if all goes well")
	p.Click("@08.03")
	p.Await("02.03 → 08.03")
	p.wantLegs("on foot [06.03 08.03]")

	p.Click("@11.03")
	p.Await("(lake) stops it")
	p.Click("Go on by boat")
	p.Click("@11.03")
	p.Await("08.03 → 11.03")
	p.wantLegs("on foot [06.03 08.03]; by canoe [11.03]")

	p.Drag("@04.03", "@04.06")
	p.Await("Unsaved changes")
	p.wantLegs("on foot [04.06 06.03 08.03]; by canoe [11.03]")
	p.RightClick("@06.03")
	p.Await("Unsaved changes")
	p.wantLegs("on foot [04.06 08.03]; by canoe [11.03]")

	p.Click("+ Rest")
	p.Fill("Days", "2")
	p.Key("Return")
	p.Click("Move the leg earlier")
	p.wantLegs("on foot [04.06 08.03]; rest 2; by canoe [11.03]")
	p.Click("Delete the leg")
	p.wantLegs("on foot [04.06 08.03]; by canoe [11.03]")
	p.Key("ctrl+z")
	p.wantLegs("on foot [04.06 08.03]; rest 2; by canoe [11.03]")

	p.Click("Itinerary · 6 days")
	p.Choose("Print the day sheet", "Day sheet on Letter")
	p.PickFile("days.pdf")
	p.Await("Wrote")
	if !regexp.MustCompile(`MediaBox ?\[0 0 612(\.0+)? 792`).MatchString(p.Read("days.pdf")) {
		t.Error("the day sheet is not 8.5 × 11 inches")
	}
}

func TestCompareWalkingWithSailing(t *testing.T) {
	w := windowtest.Start(t)
	w.Await("by day 24")
	w.Click("Compare")
	w.Click("Leg 4")
	w.Click("Travel on foot")
	inTime := regexp.MustCompile(`In time, by day 24\n(\d+)%\n(\d+)%`)
	var sailing, walking int
	w.Until("both plans' odds", func() bool {
		found := inTime.FindStringSubmatch(w.Texts())
		if found == nil {
			return false
		}
		_, err := fmt.Sscan(found[1]+" "+found[2], &sailing, &walking)
		return err == nil && sailing != walking
	})
	if sailing < walking {
		t.Errorf("sailing is in time %d%% of the time, and the long walk round the gulf %d%%", sailing, walking)
	}
	w.Click("Swap")
	w.Await("Itinerary · 13 days")
}

func TestTheSamplePlanIsAllInSight(t *testing.T) {
	w := windowtest.Start(t)
	w.Await("by day 24")
	whole := func(name string) {
		t.Helper()
		if !slices.ContainsFunc(w.Screen().Widgets, func(w report.Widget) bool { return w.Name == name && w.Box == w.Whole }) {
			t.Errorf("%s is out of sight", name)
		}
	}
	whole("Leg 6")
	w.Click("Itinerary · 13 days")
	whole("Day 12")
	whole("Print the day sheet")
	toolbar, north := w.Find("Reach").Box, w.Point("@15.08")
	if north.Y < toolbar.Max.Y+30 {
		t.Errorf("the route at %v runs under the toolbar at %v", north, toolbar)
	}

	w.Click("Reach") // the plan ends by air, but the flyers wait far from the start
	w.Await("From Harrowgate on foot")

	w.Resize(960, 560)
	w.Click("Go on by ship")
	last, vessel := w.Find("Go on by air").Box, w.Find("Vessel").Box
	if last.Overlaps(vessel) || last.Dx() < 26 {
		t.Errorf("in the smallest window the last token is at %v, and the vessel at %v", last, vessel)
	}
}

func TestFlyOnAndMeetADeadline(t *testing.T) {
	p := openPlanner(t, "[party]\nstart = '02.03'\nmember = [{name = 'Ash', mv = 12}, {name = 'Bo', mv = 12}]\n"+
		"[rules]\nlost = false\n[weather]\ndefault = 'fair'\n[[leg]]\nto = '08.03'\n")
	p.Click("Go on by air")
	p.Choose("+ Mounts", "Griffon")
	p.Click("@11.03")
	p.Await("08.03 → 11.03")
	p.wantLegs("on foot [08.03]; by air [11.03]")
	mounts := p.saved().Party.Mounts
	if len(mounts) != 2 || mounts[1].At.String() != "08.03" {
		t.Errorf("the mounts are %+v, want a griffon each at 08.03", mounts)
	}

	p.Until("the odds", func() bool { return !p.Find("Set a deadline").Disabled })
	p.Click("Set a deadline")
	p.Fill("Arrive by day", "1\n")
	p.Await("\n0%\nby day 1") // the walk alone is 60 km

	p.Key("ctrl+e")
	p.Click("SVG")
	routes := map[bool]int{}
	for _, planned := range []bool{false, true} {
		if planned {
			p.Key("ctrl+e")
			p.Click("The planned route")
			p.Await("[The planned route] = true")
		}
		name := fmt.Sprint(planned, ".svg")
		p.Click("Export…")
		p.PickFile(name)
		p.Await("Exported " + name)
		ink := scene.Colour("route")
		routes[planned] = strings.Count(p.Read(name), fmt.Sprintf("#%02x%02x%02x", ink.R, ink.G, ink.B))
	}
	if routes[false] != 0 || routes[true] == 0 {
		t.Errorf("shapes in the route's colour, without it and with it: %v", routes)
	}
}

func TestAGeneratedDesertHasDesertWeather(t *testing.T) {
	p := planner{windowtest.Start(t), t}
	p.Key("ctrl+g")
	p.Choose("Climate", "Desert")
	p.Click("Use this map")
	p.Await("Minimap")
	p.SaveAs("plan.toml")
	got := p.saved().Weather.Climate
	if got != "desert" {
		t.Errorf("the climate is %v", got)
	}
}

func TestLongOddsBeginRoughAndCanBeStopped(t *testing.T) {
	p := windowtest.Prepare(t, windowtest.Options{})
	p.Write("long.toml", "day_limit = 10000\n[map]\nterrain = 'gr'\n[party]\nstart = '01.01'\nmember = [{name = 'Ash', mv = 12}]\n[[leg]]\nrest_days = 9000")
	p.Run("long.toml")
	p.Choose("Trials", "100,000 trials")
	p.Await("All arrive on day 9000")
	p.Click("Stop")
	p.Until("the work to stop", func() bool { return !p.Shows("Working") })
	if p.Shows("100,000 trial journeys") {
		t.Error("every trial was played")
	}
}

func TestWatchARunFromTheOdds(t *testing.T) {
	p := openPlanner(t, lonePlanner+"[[leg]]\nto = '08.03'\n")
	p.Click("Arrivals on day 3")
	p.Await("Arrived on day 3")
	p.Click("Use these dice")
	ready, err := p.saved().Ready()
	if err != nil {
		t.Fatal(err)
	}
	e := ready.Engine()
	j := e.Finish(nil)
	if len(j) != 3 || j.Outcome() != sim.Arrived {
		t.Errorf("the saved journey ends %v on day %d, not as it was watched", j.Outcome(), len(j))
	}
}

func TestSetUpAJourneyWithoutTheFile(t *testing.T) {
	p := openPlanner(t, lonePlanner+"[[leg]]\nto = '08.03'\n")
	fill := func(field, text string) {
		p.Fill(field, text)
		p.Key("Return")
	}
	p.Click("Edit the party")
	fill("MV", "0")
	p.Await("out of range")
	fill("MV", "9")
	p.Click("Add to travellers")
	p.Type("Bo, Cora")
	p.Key("Return")
	for _, name := range []string{"Supplies, coins, cargo, gear and guides", "Add supplies", "Mounts and vessels", "Camel", "Add to vessels",
		"Weather", "Add to pinned days"} {
		p.Click(name)
	}
	p.Choose("Climate", "Desert")
	p.Choose("Add to conditions", "Sandstorm")
	for _, name := range []string{"Dice and events", "Add to dice thrown in advance", "Add to events"} {
		p.Click(name)
	}
	fill("Seed", "77")
	p.Click("House rules")
	p.Choose("Sinking", "Second failure")
	p.Await("rules.sinking does nothing without a leg by ship")
	p.Click("Rule tables")
	fill("Grassland cost", "1.5")
	p.Choose("Table", "Boat")
	fill("Add to boat", "Reed Punt")
	p.Click("Done")
	p.Await("Ash sets the pace: 27 km a day")

	s := p.saved()
	got := fmt.Sprint(s.Party.Members[0].MV, len(s.Party.Members), s.Party.Supplies != nil, s.Party.Mounts[0].MV, len(s.Party.Vessels),
		s.Weather.Climate, slices.Equal(s.Weather.Pins[0].Conditions, []weather.Condition{weather.Sandstorm}),
		len(s.Rolls), len(s.Events), s.Seed, s.Rules.Sinking, s.Rules.Terrain[s.Map.Terrain(s.Map.Hex(s.Party.Start))].Cost, len(s.Rules.Boat))
	want := fmt.Sprint(9, 3, true, 21, 1, "desert", true,
		1, 1, 77, rules.SecondFailure, unit.Fraction(3, 2), len(rules.Default().Boat)+1)
	if got != want {
		t.Errorf("saved %s\nwant  %s", got, want)
	}
	p.Key("ctrl+z", "ctrl+z", "ctrl+z")
	r := p.saved().Rules
	if r.Sinking != rules.FirstFailure || len(r.Boat) != len(rules.Default().Boat) {
		t.Error("undo did not put the rules back")
	}
}

func TestMendAJourneyThatIsOffTheMap(t *testing.T) {
	p := openPlanner(t, lonePlanner+"[[leg]]\nto = '15.03'\nvia = ['05.03']\n")
	p.Click("OK")
	p.Click("Drop what is off the map")
	p.wantLegs("on foot [05.03]")
}

func TestPlanOnFromAJourneyUnderWay(t *testing.T) {
	p := openPlanner(t, lonePlanner+"[rules]\nlost = false\n[weather]\ndefault = 'fair'\n[[leg]]\nto = '08.03'\nvia = ['03.03']\n")
	doc := p.saved()
	ready, err := doc.Ready()
	if err != nil {
		t.Fatal(err)
	}
	e := ready.Engine()
	doc.Played = sim.Journey{e.Play(e.Start())}
	p.Kill()
	err = doc.Save(p.Path("plan.toml"))
	if err != nil {
		t.Fatal(err)
	}
	p.Run("plan.toml")
	p.Click("Plan")
	p.Await("at dawn on day 2")
	p.Await("24 km in all") // of 60, after a day of 36
	p.Click("@08.05")
	p.Await("44 km in all")
	p.wantLegs("on foot [08.03 08.05]")
}
