package field_test

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/field"
	"hexcrawl/sim/game"
	"hexcrawl/sim/scenario"
)

const voyage = `
[map]
terrain = "se se se se se se se se se se se se se se se se"
[weather]
default = "fair"
[rules]
lost = false
[rules.field.pace.sneak]
metres = 1
[party]
start = "01.01"
coins = 10
[party.supplies]
food_lb = 20
water_pints = 20
[[party.member]]
name = "Ash"
mv = 12
con = 16
max_hp = 40
ancestry = "Húldar"
skills = { stealth = 4 }
[[party.member]]
name = "Birch"
mv = 9
healing = "standard"
[[party.mount]]
name = "Bay"
mv = 24
[[leg]]
by = "ship"
vessel = "cog"
to = "16.01"
[[event]]
day = 1
who = "Ash"
fall_m = 3
[[event]]
day = 1
who = "Birch"
condition = "debilitated"
curse = "basic-curse"
`

const noon = 5 * event.Hour

// A crossing is a ship's day, stopped at noon.
type crossing struct {
	*game.Game
	t testing.TB
}

func afloat(t testing.TB) (crossing, field.Scene) {
	t.Helper()
	s, err := scenario.Parse("voyage.toml", []byte(voyage))
	if err != nil {
		t.Fatal(err)
	}
	g, err := s.Ready()
	if err != nil {
		t.Fatal(err)
	}
	g.Advance(game.TheEnd, noon)
	return crossing{g, t}, g.Scene()
}

// apply applies a result at noon, and returns the whole day that follows.
func (c crossing) apply(a answer) *sim.Day {
	c.t.Helper()
	err := c.Apply("a rule", a.Result)
	if err != nil {
		c.t.Fatal(err)
	}
	return c.wholeDay()
}

func (c crossing) wholeDay() *sim.Day { return c.Cast().Next(c.Days()) }

func TestAScenarioSuppliesTheNumbers(t *testing.T) {
	_, s := afloat(t)
	askIn(t, s, "breath who=ash").shows("Without a check", "6 rounds")
	askIn(t, s, "hear who=Ash").shows("Hears it", "1/5")
	askIn(t, s, "stealth who=Ash dc=15").shows("Unnoticed", "1/2")
	askIn(t, s, "move who=Bay pace=sneak").shows("Speed", "24 m a round")
	askIn(t, s, "hull").shows("The hull holds", "13/20")
	// Birch is debilitated, and cursed.
	askIn(t, s, "move who=Birch").shows("Speed", "45 m a round")
	askIn(t, s, "stealth who=Birch dc=11").shows("Unnoticed", "1/4")
	askIn(t, s, "climb who=Birch").shows("Finds a way", "16/25")
}

func TestTheJourneyGetsTheRollsThatWereShown(t *testing.T) {
	_, s := afloat(t)
	before := s.State.Party.Members[0].HP
	for _, c := range []struct {
		line  string
		faces []int
		lost  int
	}{
		{"fall who=Ash height=9", []int{11}, 11}, // not the day's first roll for damage
		{"damage who=Ash damage=2d6 bonus=1", []int{6}, 7},
		{"poison who=Ash poison=class-b", []int{7, 1}, 20},
		{"poison who=Ash poison=class-b", []int{7, 20}, 1},
		{"status who=Ash effect=corrosion", []int{1, 2, 5, 1, 2, 3, 6}, 8},
	} {
		g, _ := afloat(t)
		after := g.apply(askIn(t, s, c.line, c.faces...))
		got := g.Engine().StateAt(after, noon+event.Hour).Party.Members[0].HP
		if got != before.Sub(unit.Whole(c.lost)) {
			t.Errorf("%s: from %v hp to %v, want %d lost", c.line, before, got, c.lost)
		}
		again, _ := g.Engine().Replay(after)
		if !reflect.DeepEqual(again.Events, after.Events) {
			t.Errorf("%s: the day does not replay", c.line)
		}
	}
}

func TestAnOrderedHullCheckCanWreck(t *testing.T) {
	// A cog has 65, +50 at anchor and −45 in a hurricane.
	for line, most := range map[string]int{"hull who=Ash": 65, "hull hurricane": 20, "hull anchored hurricane": 70} {
		for face, want := range map[int]sim.Outcome{most: sim.Underway, most + 1: sim.Wrecked} {
			g, s := afloat(t)
			got := g.apply(askIn(t, s, line, face)).Latest.Outcome
			if got != want {
				t.Errorf("%s: on %d the journey is %v, want %v", line, face, got, want)
			}
		}
	}
}

func TestAnAppliedResultTakesItsTime(t *testing.T) {
	for line, want := range map[string]event.Clock{
		"swim who=Ash distance=3600":            event.Hour, // at 60 m a round
		"climb who=Ash height=36":               10 * event.Minute,
		"climb who=Ash height=72 task=rappel":   2 * event.Minute,
		"door who=Ash task=search wall=12":      20 * event.Minute,
		"chase gap=900 rounds=3":                3 * event.Minute,
		"breath who=Ash rounds=4":               4 * event.Minute,
		"heal who=Ash by=treatment":             0,
		"downtime who=Ash task=work skill=cook": 5 * event.Hour, // and as much tomorrow
	} {
		g, s := afloat(t)
		day := g.wholeDay()
		got := day.Time() - g.apply(askIn(t, s, line, 1)).Time()
		if got != want {
			t.Errorf("%s: lost %v of travel, want %v", line, got, want)
		}
	}
}

func TestSeveralMembersSpendTheSameDays(t *testing.T) {
	g, s := afloat(t)
	g.apply(askIn(t, s, "downtime who=Ash task=work", 1))
	g.apply(askIn(t, g.Scene(), "downtime who=Birch task=work", 1))
	got := g.Scene().State.Delay
	if got != 10*event.Hour {
		t.Errorf("they are held up for %v, want one day's 10 h", got)
	}
}

func TestAHuntAddsFoodAndTakesTime(t *testing.T) {
	g, s := afloat(t)
	day := g.wholeDay()
	after := g.apply(askIn(t, s, "forage who=Ash terrain=grassland", 20, 7, 5, 2))
	gained := after.Latest.Party.Stock.FoodLb.Sub(day.Latest.Party.Stock.FoodLb)
	if gained != unit.Whole(7) {
		t.Errorf("gained %v lb, want 7", gained)
	}
	got := day.Time() - after.Time()
	if got != 2*event.Hour {
		t.Errorf("lost %v of travel, want 2 h", got)
	}
}

func TestAnHoursTreatmentHoldsThePartyUp(t *testing.T) {
	g, s := afloat(t)
	day := g.wholeDay()
	g.apply(askIn(t, s, "disease who=Ash"))
	after := g.apply(askIn(t, g.Scene(), "heal who=Ash by=treatment", 1))
	got := day.Time() - after.Time()
	if got != event.Hour {
		t.Errorf("lost %v of travel, want 1 h", got)
	}
}

func TestASwimAndALessonAreKept(t *testing.T) {
	g, s := afloat(t)
	// Hustling at 120 m a round, 15 km is two whole hours and a little.
	swum := g.apply(askIn(t, s, "swim who=Ash distance=15000 stroke=hustle", 1, 1))
	ash := g.Engine().StateAt(swum, noon+1).Party.Members[0]
	if ash.TiredCon != 2 || ash.TiredStr != 2 || ash.TiredAttack != 4 {
		t.Errorf("after the swim: %+v", ash.Toll)
	}
	taught := g.apply(askIn(t, s, "downtime who=Ash task=train skill=Stealth"))
	askIn(t, g.Scene(), "stealth who=Ash dc=15").shows("Needs", "10 or more on d20")
	coins := taught.Latest.Party.Stock.Coins
	if !coins.IsZero() {
		t.Errorf("%v of 10 coins are left after a lesson at 2 × 5", coins)
	}
}

func TestASecretCurseIsNotThePlayersToKnow(t *testing.T) {
	g, s := afloat(t)
	after := g.apply(askIn(t, s, "curse who=Ash curse=lycanthropy secret")).Latest.Party
	for gm, want := range map[bool]bool{true: true, false: false} {
		signs := s.Party.Reports(s.Rules, &after, gm)[0].String()
		if strings.Contains(signs, "lycanthropy") != want {
			t.Errorf("for the GM %v, Ash shows %q", gm, signs)
		}
	}
}

func TestWhatCannotBeAppliedSaysWhy(t *testing.T) {
	_, s := afloat(t)
	for line, want := range map[string]string{
		"damage damage=3":                        "befalls nobody",
		"damage who=Ash damage=3 con=3":          `"Con" is not as it is`,
		"hull ship=knarr seed=1":                 `"Ship" is not as it is`,
		"raise who=Ash seed=1":                   "Ash is not dead",
		"downtime who=Ash task=living days=1000": "too few coins",
	} {
		a := askIn(t, s, line)
		if a.Orders != nil || !strings.Contains(a.Refusal, want) {
			t.Errorf("%s: orders %v, refusal %q; want %q", line, a.Orders, a.Refusal, want)
		}
	}
}

func TestBadInput(t *testing.T) {
	_, s := afloat(t)
	for line, want := range map[string]string{
		"swimm": `"swim"`, "rappel": `"climb"`, "darkvision": `"sight" or "light"`, "poison poison=P": `"class-p"`,
		"constitution con=26": "use 0 to 25", "breath con=0": "use 1 to 25",
		"breath con=1.5": "not a whole number", "breath con=lots": "not a number", "poison poison=clas-b": `"class-b"`,
		"condition condition=blnd": `"blind"`, "move who=Ahs": `"Ash"`, "move pase=walk": `"pace"`,
		"damage hp=9": "use 1 to 8", "damage damage=99d6": "40 dice", "condition lasts=soon": "not a span of time",
	} {
		_, err := run(s, line)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
	_, err := run(s, "hear", 101)
	if err == nil || !strings.Contains(err.Error(), "use 1 to 100") {
		t.Errorf("a face off the die: got %v", err)
	}
}

func TestNothingIsRolledUnlessAsked(t *testing.T) {
	a := ask(t, "fall")
	if a.Rolls != nil || a.Outcome != nil || a.Throw.String() != "3d6" {
		t.Errorf("got rolls %v, outcome %v and throw %v", a.Rolls, a.Outcome, a.Throw)
	}
	a, b := ask(t, "chase rounds=5 gap=900 seed=1"), ask(t, "chase rounds=5 gap=900 seed=1")
	if len(a.Rolls) != 10 || !slices.Equal(a.Rolls, b.Rolls) {
		t.Errorf("one seed gave %v and %v", a.Rolls, b.Rolls)
	}
}

func TestSearch(t *testing.T) {
	for text, want := range map[string]string{"Poison": "poison", "rappel": "climb", "piton": "fall", "stunned": "condition", "ram": "hull"} {
		found := field.Search(text)
		if len(found) == 0 || found[0].Name != want {
			t.Errorf("%q finds %v, want %s first", text, found, want)
		}
	}
}

// extremes returns the values of an input that are likeliest to break a rule.
func extremes(in field.Input) []string {
	switch in.Kind {
	case field.Whole, field.Decimal:
		return []string{strconv.Itoa(in.Low), strconv.Itoa(in.High)}
	case field.Flag:
		return []string{"true", "false"}
	case field.Dice:
		return []string{"0", "10000", "3d6x10+5"}
	case field.Span:
		return []string{"0", "10000 days"}
	case field.Text:
		return []string{"", "Ünï code"}
	default:
		return in.Choices
	}
}

// TestEveryRuleTakesEveryValue tries each input at its extremes, under each task.
func TestEveryRuleTakesEveryValue(t *testing.T) {
	g, s := afloat(t)
	e := g.Engine()
	for _, rule := range field.Search("") {
		for _, who := range []string{"", "Birch"} {
			bases := []map[string]string{{}}
			for _, in := range rule.Inputs(s, field.Query{Who: who}) {
				for i := 1; slices.Contains([]string{"task", "by", "where", "for"}, in.Name) && i < len(in.Choices); i++ {
					bases = append(bases, map[string]string{in.Name: in.Choices[i]})
				}
			}
			for _, base := range bases {
				tryExtremes(t, e, s, rule, field.Query{Who: who, Values: base, Roll: true})
			}
		}
	}
}

func tryExtremes(t *testing.T, e *sim.Engine, s field.Scene, rule field.Rule, base field.Query) {
	for _, in := range rule.Inputs(s, base) {
		for _, value := range extremes(in) {
			_, set := base.Values[in.Name]
			if set || in.Needs != "" {
				continue
			}
			q := base
			q.Values = map[string]string{in.Name: value}
			for name, v := range base.Values {
				q.Values[name] = v
			}
			r, err := rule.Run(s, q)
			if err != nil {
				t.Fatalf("%s %v: %v", rule.Name, q, err)
			}
			for _, c := range r.Chances {
				if c.Share() < 0 || c.Share() > 1 {
					t.Errorf("%s %v: %s is %v", rule.Name, q, c.Label, c.Exact)
				}
			}
			setup := e.Setup()
			for _, o := range r.Orders {
				err := setup.CheckOrder(o)
				if err != nil {
					t.Errorf("%s %v: %v", rule.Name, q, err)
				}
			}
			for _, typed := range r.Typed {
				err := setup.CheckRoll(typed)
				if err != nil {
					t.Errorf("%s %v: %v", rule.Name, q, err)
				}
			}
		}
	}
}

func BenchmarkExactChance(b *testing.B) {
	for _, line := range []string{"climb", "poison poison=toxin-major", "poison poison=type-b max-hp=40", "swim water=stormy distance=3000"} {
		b.Run(line, func(b *testing.B) {
			for b.Loop() {
				_, err := run(stock, line)
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func ExampleRule_Run() {
	rule, _ := field.Find("climb")
	result, _ := rule.Run(stock, field.Query{Values: map[string]string{"armour": "chain", "rope": "true"}})
	fmt.Println(result.Figures[2].Arithmetic())
	fmt.Println(result.Chances[0].Value())
	// Output:
	// 40 to climb + 40 handholds + 55 rope − 25 chain = 110 or less on d100
	// 100%
}
