package game_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hexcrawl/hexmap"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/game"
	"hexcrawl/sim/scenario"
	"hexcrawl/sim/view"
	"hexcrawl/sim/world"
)

// hiddenThings lie on the first day's way south.
const hiddenThings = onCourse + `
[[map.hex]]
at = "15.16"
name = "Barrow"
secret = true
[[map.road]]
kind = "trail"
through = ["15.16", "16.16"]
secret = true
[[map.label]]
text = "The Old Way"
at = "15.16"
secret = true
[[map.region]]
name = "Wolf country"
hexes = ["15.16"]
secret = true
`

func opened(t *testing.T, s *scenario.Scenario) *game.Game {
	t.Helper()
	g, err := s.Open()
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// editedByHand returns a scenario as it is read after its save has lost some text.
func editedByHand(t *testing.T, s *scenario.Scenario, cut string) *scenario.Scenario {
	t.Helper()
	file, err := s.Marshal()
	if err != nil {
		t.Fatal(err)
	}
	setup, played, _ := strings.Cut(string(file), "[[played]]")
	s, err = scenario.Parse("save.toml", []byte(strings.ReplaceAll(setup, cut, "")+"[[played]]"+played))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// written returns a view's journal and map.
func written(t *testing.T, v *view.View) string {
	t.Helper()
	file, err := scenario.New(v.Map).Marshal()
	if err != nil {
		t.Fatal(err)
	}
	return v.Markdown() + string(file)
}

func TestARevealByHandChangesNothingShownBefore(t *testing.T) {
	for _, fog := range []string{"", "[players]\nshow_all = true\n"} {
		s := onAPlain(t, 30, hiddenThings+fog)
		g := opened(t, s)
		g.PlayOn(1, nil)
		evening := world.Moment{Day: 1, Time: 12 * event.Hour}
		before, day1 := written(t, g.ViewAt(evening)), g.ViewAt(s.Now()).Markdown()

		s = editedByHand(t, s, "secret = true\n")
		g = opened(t, s)
		want := day1 + `
## Day 2

- They learn of Barrow, at 15.16.
- They learn of a trail, at 15.16.
- They learn of The Old Way, at 15.16.
- They learn of Wolf country.
`
		diff := cmp.Diff(want, g.ViewAt(s.Now()).Markdown())
		if diff != "" {
			t.Error(diff)
		}

		g.PlayOn(2, nil)
		s = editedByHand(t, s, "")
		g = opened(t, s)
		v := g.ViewAt(s.Now())
		barrow := v.Map.Cell(hex(v.Map, 15, 16))
		if !barrow.HasPlace() || barrow.BestRoad() != hexmap.Trail || len(v.Map.Labels()) != 1 || len(v.Map.Regions()) != 1 {
			t.Errorf("not all is revealed:\n%s", written(t, v))
		}
		if !strings.HasPrefix(v.Markdown(), want) {
			t.Errorf("two days on, the journal is\n%s", v.Markdown())
		}
		diff = cmp.Diff(before, written(t, g.ViewAt(evening)))
		if diff != "" {
			t.Error(diff)
		}
	}
}

func TestARevealInPlayComesBetweenWhatWasShownAndTheNextOrder(t *testing.T) {
	s := onAPlain(t, 30, hiddenThings)
	g := opened(t, s)
	g.Begin()
	g.Skip(game.NextHex)
	before := g.View().Markdown()
	barrow := hex(s.Map, 15, 16)
	setSecret := func(secret bool) {
		s.Map.SetPlace(barrow, hexmap.Place{Name: "Barrow", Secret: secret})
		err := g.Sync()
		if err != nil {
			t.Fatal(err)
		}
	}

	setSecret(false)
	setSecret(true)
	if g.View().Markdown() != before {
		t.Errorf("a reveal that was taken back leaves\n%s", g.View().Markdown())
	}

	setSecret(false)
	err := g.Give("an order", sim.Order{Do: sim.Go, Legs: []sim.Leg{{To: new(s.Map.Coord(barrow))}}})
	if err != nil {
		t.Fatal(err)
	}
	after, kept := strings.CutPrefix(g.View().Markdown(), before+"- They learn of Barrow, at 15.16.\n")
	if !kept || !strings.Contains(after, "They reach Barrow") {
		t.Errorf("the journal was\n%s\nand is\n%s", before, g.View().Markdown())
	}
}

func TestARevealUnderTheFogTellsNothing(t *testing.T) {
	s := onAPlain(t, 30, onCourse+"[[map.hex]]\nat = \"02.02\"\nname = \"Barrow\"\nsecret = true\n")
	g := opened(t, s)
	g.PlayOn(1, nil)
	want := written(t, g.ViewAt(s.Now()))
	s = editedByHand(t, s, "secret = true\n")
	diff := cmp.Diff(want, written(t, opened(t, s).ViewAt(s.Now())))
	if diff != "" {
		t.Error(diff)
	}
}

const resting = "max_hp = 14\n[[leg]]\nrest_days = 6\n"

const secretHarm = resting + `
[[event]]
day = 1
who = "Ash"
damage = 5
curse = "vampirism"
secret = true
`

func TestSecretHarmLastsThroughASave(t *testing.T) {
	well := play(t, onAPlain(t, 30, resting))
	s := onAPlain(t, 30, secretHarm)
	opened(t, s).PlayOn(1, nil)
	s = editedByHand(t, s, "")
	g := opened(t, s)
	ash := g.ViewAt(s.Now()).Members[0]
	if ash.HP != 14 || len(ash.Signs) > 0 {
		t.Errorf("the players see %+v", ash)
	}
	g.Finish()
	diff := cmp.Diff(well.View().Markdown(), g.View().Markdown())
	if diff != "" {
		t.Error(diff)
	}
}

func TestAnOpenWoundOnASecretOneIsToldAsTheOnlyOne(t *testing.T) {
	x := play(t, onAPlain(t, 30, secretHarm+"[[event]]\nday = 1\nhour = 1\nwho = \"Ash\"\ndamage = 2\n"))
	theirs, gms := x.View().Markdown(), x.Markdown(false)
	if !strings.Contains(theirs, "is at 12 of 14") || strings.Contains(theirs, "is at 7 of 14") {
		t.Errorf("the players read\n%s", theirs)
	}
	if !strings.Contains(gms, "is at 7 of 14") || !strings.Contains(gms, "The players believe: Ash takes 2 damage") {
		t.Errorf("the GM reads\n%s", gms)
	}
}

func TestTheGMCanRevealSecretHarm(t *testing.T) {
	x := play(t, onAPlain(t, 30, secretHarm+"[[event]]\nday = 1\nhour = 1\nwho = \"Ash\"\nreveal = true\n"))
	v := x.ViewAt(world.Moment{Day: 1, Time: event.Hour})
	if v.Members[0].HP != 9 || !strings.Contains(v.Markdown(), "vampirism") {
		t.Errorf("the players see %+v, and read\n%s", v.Members[0], v.Markdown())
	}
}

func TestAVetoedDeathBySecretHarmLeavesNoMark(t *testing.T) {
	s := onAPlain(t, 30, resting+"[[event]]\nday = 1\nhour = 1\nwho = \"Ash\"\ndamage = 40\nseveral = true\nsecret = true\n")
	g := opened(t, s)
	g.Begin()
	g.Skip(game.NextDay)
	err := g.Veto(*g.Pending())
	if err != nil {
		t.Fatal(err)
	}
	ash := g.View().Members[0]
	if ash.Dead || ash.HP != 14 || len(ash.Signs) > 0 {
		t.Errorf("the players see %+v", ash)
	}
}

func TestAStillLosesWhatIsMadeSecretAndGainsNothing(t *testing.T) {
	hidden := onAPlain(t, 30, hiddenThings)
	g := opened(t, hidden)
	g.PlayOn(1, nil)
	want := written(t, g.View())

	g = opened(t, onAPlain(t, 30, strings.ReplaceAll(hiddenThings, "secret = true\n", "")))
	g.PlayOn(1, nil)
	hidden.Map.SetPlace(hex(hidden.Map, 15, 17), hexmap.Place{Name: "Half drawn"})
	got := written(t, g.Still().View(hidden.Map))
	for _, gone := range []string{"Barrow", "trail", "The Old Way", "Wolf country", "Half drawn"} {
		if strings.Contains(got, gone) {
			t.Errorf("%q is shown: %s", gone, cmp.Diff(want, got))
		}
	}
}
