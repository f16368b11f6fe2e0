package game_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hexcrawl/hexmap"
	"hexcrawl/scenarios"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/scenario"
	"hexcrawl/sim/view"
	"hexcrawl/sim/world"
)

// onAPlain returns a walker at 15.15 on a fair plain of 10 km hexes. More is TOML
// that follows the party.
func onAPlain(t testing.TB, side int, more string) *scenario.Scenario {
	t.Helper()
	s, err := scenario.Parse("plain.toml", fmt.Appendf(nil, `
[map]
terrain = """
%s"""
[weather]
default = "fair"
[party]
start = "15.15"
[[party.member]]
name = "Ash"
mv = 10
%s`, strings.Repeat(strings.Repeat("gr ", side)+"\n", side), more))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// play returns a scenario's game, played to its end.
func play(t testing.TB, s *scenario.Scenario) *table {
	t.Helper()
	s.Played = nil
	x := sit(t, s)
	x.Finish()
	return x
}

// viewAt works a view out afresh.
func viewAt(x *table, at world.Moment) *view.View { return sit(x.t, x.doc).ViewAt(at) }

func hex(m *hexmap.Map, col, row int) hexmap.Hex { return m.Hex(hexmap.Coord{Col: col, Row: row}) }

func known(v *view.View) (n int) {
	for range v.Map.All() {
		n++
	}
	return n
}

const south = "[[leg]]\nto = \"15.27\"\n"

const onCourse = south + "[rules]\nlost = false\n"

var dawn = world.Moment{Day: 1}

func TestHowFarTheySee(t *testing.T) {
	pin := func(condition string) string {
		return fmt.Sprintf("[[weather.day]]\nday = 1\nconditions = [%q]\n", condition)
	}
	// A hex is seen if its near side is: one ring is 7 hexes in all, and two are 19.
	for more, want := range map[string]int{
		onCourse:                                 19, // 20 km
		onCourse + pin("mist"):                   13, // two thirds of that: the hexes 17.3 km off, but not those 20 km off
		onCourse + pin("blizzard"):               1,
		onCourse + "[players]\nradius = 0":       1,
		onCourse + "[players]\nradius = 3":       37,
		onCourse + "[players]\nshow_all = true ": 900,
	} {
		got := known(viewAt(play(t, onAPlain(t, 30, more)), dawn))
		if got != want {
			t.Errorf("they see %d hexes, want %d, with\n%s", got, want, more)
		}
	}
}

func TestPeaksShowFromAfarButNotFromDeepForest(t *testing.T) {
	s := onAPlain(t, 30, onCourse)
	near, far := hex(s.Map, 15, 5), hex(s.Map, 15, 4) // 100 and 110 km off
	s.Map.SetTerrain(near, hexmap.MountainsHigh)
	s.Map.SetTerrain(far, hexmap.MountainsHigh)
	open := viewAt(play(t, s), dawn)
	if open.Fog(near) != view.Seen || open.Fog(far) != view.Unknown {
		t.Errorf("the near peak is %open and the far one %open", open.Fog(near), open.Fog(far))
	}
	s.Map.SetTerrain(hex(s.Map, 15, 15), hexmap.ForestHeavy)
	s.Played = nil
	v := viewAt(play(t, s), dawn)
	if known(v) != 7 {
		t.Errorf("from heavy forest they see %d hexes, want their own and its neighbours", known(v))
	}
}

func TestFogHasThreeStatesAndFollowsThePlayhead(t *testing.T) {
	s := onAPlain(t, 30, onCourse)
	// At 3 km/h they are 12 km on after four hours.
	v := viewAt(play(t, s), world.Moment{Day: 1, Time: 4 * event.Hour})
	for row, want := range map[int]view.Fog{15: view.Visited, 16: view.Visited, 17: view.Seen, 18: view.Seen, 19: view.Unknown} {
		got := v.Fog(hex(s.Map, 15, row))
		if got != want {
			t.Errorf("15.%d is %v, want %v", row, got, want)
		}
	}
	text := v.Markdown()
	if !strings.Contains(text, "walk 12 km") {
		t.Errorf("the journal does not stop at the playhead:\n%s", text)
	}
}

func TestRevealAndHideTakeEffectAtTheirMoment(t *testing.T) {
	s := onAPlain(t, 30, onCourse+`
[[players.reveal]]
day = 1
hour = 1
hexes = ["02.02"]
[[players.reveal]]
day = 1
hour = 1
hexes = ["15.13", "15.17"]
hide = true`)
	g := play(t, s)
	for at, want := range map[event.Clock][3]bool{0: {false, true, true}, event.Hour: {true, false, false}, 2 * event.Hour: {true, false, true}} {
		m := viewAt(g, world.Moment{Day: 1, Time: at}).Map
		got := [3]bool{m.Has(hex(m, 2, 2)), m.Has(hex(m, 15, 13)), m.Has(hex(m, 15, 17))}
		if got != want {
			t.Errorf("after %v the far, rear and forward hexes are known: %v, want %v", at, got, want)
		}
	}
}

// strayNorth loses the party at once, and has it find itself at the second dawn.
const strayNorth = south + `
[[roll]]
day = 1
for = "lost"
value = 0
[[order]]
day = 1
do = "lost"
bearing = "north"
[[order]]
day = 2
do = "found"
[players]
radius = 0
`

func TestALostPartyDrawsWhatItSeesWhereItThinksItIs(t *testing.T) {
	s := onAPlain(t, 30, strayNorth)
	actual, believed := hex(s.Map, 15, 13), hex(s.Map, 15, 17)
	s.Map.SetTerrain(actual, hexmap.Farmland)
	g := play(t, s)

	v := viewAt(g, world.Moment{Day: 1, Time: 10 * event.Hour})
	if v.Token.At.At().String() != "15.18" || v.Map.Terrain(believed) != hexmap.Farmland || v.Map.Has(actual) {
		t.Errorf("they are shown at %v, with %v where they believe and %v where they were",
			v.Token.At.At(), v.Map.Terrain(believed), v.Map.Terrain(actual))
	}
	v = viewAt(g, world.Moment{Day: 2})
	if v.Token.At.At().String() != "15.12" || v.Map.Has(believed) || v.Map.Terrain(actual) != hexmap.Farmland {
		t.Errorf("once found they are at %v, with %v where they believed and %v where they were",
			v.Token.At.At(), v.Map.Terrain(believed), v.Map.Terrain(actual))
	}
	if len(v.Track.Stretches) != 0 || v.Fog(actual) != view.Seen {
		t.Errorf("the true track shows before the GM reveals it: %v", v.Track)
	}
	g.doc.Players.TrueTrack = true
	v = viewAt(g, world.Moment{Day: 2})
	if len(v.Track.Stretches) != 1 || len(v.Track.Stretches[0].Hexes) != 4 {
		t.Errorf("the true track is %v, want three steps north", v.Track)
	}
}

func TestAFarPeakDoesNotMultiplyWhileTheyAreLost(t *testing.T) {
	// 21.15 is in sight from the start, and 15.03 only once they have strayed 20 km north.
	for _, peak := range []hexmap.Coord{{Col: 21, Row: 15}, {Col: 15, Row: 3}} {
		s := onAPlain(t, 30, strings.Replace(strayNorth, "radius = 0", "", 1))
		s.Map.SetTerrain(s.Map.Hex(peak), hexmap.MountainsHigh)
		drawn := 0
		for _, c := range viewAt(play(t, s), world.Moment{Day: 1, Time: 11 * event.Hour}).Map.All() {
			if c.Terrain == hexmap.MountainsHigh {
				drawn++
			}
		}
		if drawn != 1 {
			t.Errorf("the peak at %v is drawn %d times", peak, drawn)
		}
	}
}

func TestAWreckIsWithheldUntilItStands(t *testing.T) {
	s := onAPlain(t, 30, `
[[leg]]
by = "ship"
vessel = "cog"
to = "15.27"
[[order]]
day = 1
hour = 2
do = "hull"
[[roll]]
day = 1
for = "hull"
value = 100
[rules]
lost = false`)
	for h := range s.Map.All() {
		s.Map.SetTerrain(h, hexmap.Sea)
	}
	g, late := play(t, s), world.Moment{Day: 1, Time: event.FullDay}
	s.Playhead = late // a GM is at the table
	before := viewAt(g, late)
	if before.Outcome != sim.Underway || strings.Contains(before.Markdown(), "wreck") || before.Members[0].Dead || len(before.Track.Wrecks) > 0 {
		t.Errorf("the players have been told:\n%s", before.Markdown())
	}
	g.doc.Players.Stands = late
	v := viewAt(g, late)
	if v.Outcome == sim.Underway || !strings.Contains(v.Markdown(), "wreck") || len(v.Track.Wrecks) != 1 {
		t.Errorf("the players have not been told:\n%s", v.Markdown())
	}
}

func TestAVetoedDeathIsTheGMsSecret(t *testing.T) {
	s := onAPlain(t, 30, onCourse)
	s.Events = []party.Event{{Day: 1, Time: event.Hour, Who: "Ash", Damage: 500}, {Day: 1, Time: event.Hour, Who: "Ash", Wish: true, Secret: true}}
	g, noon := play(t, s), world.Moment{Day: 1, Time: 5 * event.Hour}
	gm := g.Markdown(false)
	if !regexp.MustCompile(`\*\*GM:\*\* Ash .*dies`).MatchString(gm) {
		t.Errorf("the GM's journal is\n%s", gm)
	}
	players := viewAt(g, noon).Markdown()
	if strings.Contains(players, "dies") {
		t.Errorf("the players' journal is\n%s", players)
	}
}

// contents returns all that a view holds, in a form that can be compared.
func contents(t *testing.T, v *view.View) []any {
	t.Helper()
	file, err := scenario.New(v.Map).Marshal()
	if err != nil {
		t.Fatal(err)
	}
	var fog []view.Fog
	for i := range v.Map.Len() {
		fog = append(fog, v.Fog(v.Map.AtIndex(i)))
	}
	return []any{string(file), fmt.Sprint(v.Map.Cells()), fog, v.Rumours, v.Token, v.Track, v.Now, v.Weather, v.Journal, v.Members, v.Outcome}
}

func TestSteppingScrubbingAndCopyingAgreeWithAFreshView(t *testing.T) {
	s, err := scenarios.Sample()
	if err != nil {
		t.Fatal(err)
	}
	g := play(t, s)
	var moments []world.Moment
	for day := range g.doc.Played {
		for _, hours := range []event.Clock{0, 3, 9} {
			moments = append(moments, world.Moment{Day: day + 1, Time: hours * event.Hour})
		}
	}
	var copied view.View
	for _, at := range append(moments, g.doc.End(), moments[20], moments[3]) {
		v, want := g.ViewAt(at), contents(t, viewAt(g, at))
		v.CopyTo(&copied)
		diff := cmp.Diff(want, contents(t, v)) + cmp.Diff(want, contents(t, &copied))
		if diff != "" {
			t.Fatalf("at %v:\n%.2000s", at, diff)
		}
	}
}

func TestTheSampleKeepsItsSecrets(t *testing.T) {
	s, err := scenarios.Sample()
	if err != nil {
		t.Fatal(err)
	}
	g := play(t, s)
	for _, g.doc.Players.ShowAll = range []bool{false, true} {
		all := fmt.Sprint(contents(t, viewAt(g, g.doc.End())))
		for _, p := range s.Map.Places() {
			if p.GMNote != "" && strings.Contains(all, p.GMNote) || p.Secret && strings.Contains(all, p.Name) {
				t.Errorf("the view tells of %+v", p)
			}
		}
		if strings.Contains(all, "secret = true") || !strings.Contains(all, "Aldermoot") {
			t.Errorf("the view has a secret, or lacks what they saw")
		}
	}
}

func TestMarkdownKeepsTextAsText(t *testing.T) {
	s := onAPlain(t, 30, onCourse+`
[[players.remark]]
day = 1
text = "1. <b>*Ho*</b>\n# [a](https://b) &amp;"
[[players.remark]]
day = 1
text = "For the GM"
secret = true`)
	g := play(t, s)
	const want = `1\. \<b\>\*Ho\*\</b\> \# \[a\](https:\//b) \&amp;`
	players, gm := viewAt(g, dawn).Markdown(), g.Markdown(false)
	if !strings.Contains(players, want) || strings.Contains(players, "For the GM") {
		t.Errorf("the players' journal is\n%s", players)
	}
	if !strings.Contains(gm, want) || !strings.Contains(gm, "**GM:** For the GM") {
		t.Errorf("the GM's journal is\n%s", gm)
	}
}

// BenchmarkStep is the cost of showing the players ten more minutes of travel.
func BenchmarkStep(b *testing.B) {
	for _, side := range []int{40, 1000} {
		b.Run(fmt.Sprint(side, "x", side), func(b *testing.B) {
			g := play(b, onAPlain(b, side, onCourse))
			var copied view.View
			at := dawn
			g.ViewAt(at).CopyTo(&copied)
			for b.Loop() {
				at.Time += 10 * event.Minute
				if at.Time > 10*event.Hour {
					at = world.Moment{Day: at.Day%len(g.doc.Played) + 1}
				}
				g.ViewAt(at).CopyTo(&copied)
			}
		})
	}
}

func TestByNightTheySeeOnlyWithDarkvision(t *testing.T) {
	// By day they see two rings. Three hexes on, that would have shown five more with each.
	for ancestry, want := range map[string]int{"human": 19 + 1, "duergar": 19 + 3*5} {
		g := play(t, onAPlain(t, 30, "ancestry = '"+ancestry+"'\n"+south+"night = true\nlight = true\n[rules]\nlost = false\n"))
		got := known(viewAt(g, world.Moment{Day: 1, Time: 23 * event.Hour}))
		if got != want {
			t.Errorf("a %s knows %d hexes after a night's march, want %d", ancestry, got, want)
		}
	}
}
