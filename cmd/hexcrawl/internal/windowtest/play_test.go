//go:build window

package windowtest_test

import (
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hexcrawl/cmd/hexcrawl/internal/windowtest"
	"hexcrawl/sim"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/scenario"
	"hexcrawl/sim/view"
)

// A walker of MV 10 makes 30 km a day on this plain.
var openPlain = `title = "Plain"
[map]
terrain = """
` + strings.Repeat("gr gr gr gr gr gr gr gr gr gr\n", 8) + `"""
[[map.road]]
through = ["08.02", "08.04"]
secret = true
[[map.hex]]
at = "03.05"
name = "Den"
site = "cave"
secret = true
[weather]
default = "fair"
[rules]
lost = false
[party]
start = "04.04"
[[party.member]]
name = "Ash"
mv = 10
max_hp = 20
`

func hexsim(t *testing.T, args ...string) string {
	t.Helper()
	out, err := exec.Command("go", append([]string{"run", "hexcrawl/cmd/hexsim"}, args...)...).CombinedOutput()
	if err != nil {
		t.Fatalf("hexsim %v: %v\n%s", args, err, out)
	}
	return string(out)
}

func openPlay(t *testing.T, text string) *windowtest.Session {
	w := windowtest.Prepare(t, windowtest.Options{})
	w.Write("plain.toml", text)
	w.Run("plain.toml")
	return w
}

// step presses a key that plays, and skips the animation.
func step(w *windowtest.Session, key string) {
	w.Key(key, "s")
	w.Until("play to stop", func() bool { return !w.Shows("Playing") })
}

func TestClickOutARoutePlayItAndReplayIt(t *testing.T) {
	w := openPlay(t, openPlain)
	w.Click("Plan")
	w.Click("@08.04")
	w.Click("Begin journey")
	w.Await("Day 1, 07:00")
	w.Key("n")
	w.Await("Day 1, 10:20   ·   Paused") // 10 km, animated to its end
	step(w, "space")
	w.Await("Day 2, 10:20")
	w.Await("Arrived at 08.04 on day 2: 40 km")
	w.Await("Go north")
	step(w, "space")
	w.Await("Arrived at 08.04 after 2 days: 40 km")
	w.SaveAs("played.toml")
	out := hexsim(t, "test", w.Path("played.toml"))
	if !strings.Contains(out, "days replayed: 2") {
		t.Errorf("hexsim test says:\n%s", out)
	}
}

func TestOrdersAndOverrides(t *testing.T) {
	w := openPlay(t, openPlain)
	w.Click("Play")
	w.Click("@04.06")
	w.Click("Go here another way…")
	w.Fill("Goal", "4.7")
	w.Click("Give the order")
	step(w, "n")
	w.Key("f")
	w.Type("7")
	w.Fill("Hours lost", "2")
	w.Click("Apply")
	w.Await("13/20")
	step(w, "n")
	w.Await("Day 1, 15:40") // two hexes of 3 h 20 min, and the fight

	w.Drag("@04.06", "@05.05", "@06.04")
	w.Await("They are now at 06.04.")
	w.Key("w")
	w.Click("Snow")
	w.Click("Set the weather")
	w.Await("Snow, moderate wind")
	w.Choose("Orders", "Declare them lost…")
	w.Click("They are lost")
	w.Await("Hopelessly lost")
	w.Click("Players' view")
	w.Until("the GM's tags to go", func() bool { return !w.Shows("Hopelessly lost") })
	w.Await("13/20")
	w.Click("@03.05")
	secret := regexp.MustCompile(`(?i)\b(lost|their way|tomorrow|timeline|rolls?|den|day 2)\b`).FindString(w.Texts())
	if secret != "" {
		t.Errorf("the players' view shows %q:\n%s", secret, w.Texts())
	}
	w.Click("GM view")
	w.Choose("Orders", "Declare them found")
	w.Click("@08.03")
	w.Click("Reveal the secret road")
	w.Choose("Fog", "They see only their own hex")
	w.Click("@07.06")
	w.Click("Rumour…")
	w.Type("Gold")
	w.Click("Place")
	w.Choose("Fog", "Reveal hexes by dragging")
	w.Drag("@03.04", "@03.05")
	w.Key("Escape")
	w.Fill("Journal line", "Ash sulks.")
	w.Key("Return")
	w.SaveAs("played.toml")

	s := load(t, w.Path("played.toml"))
	g, err := s.Open()
	if err != nil {
		t.Fatal(err)
	}
	v := g.View()
	den, _ := s.Map.Find("Den")
	road, _ := s.Map.Find("08.03")
	if v.Fog(den) != view.Seen || v.Map.Place(den).Name != "" || s.Map.Cell(road).BestRoad() == 0 || len(v.Rumours) != 1 {
		t.Errorf("the den is %v and %+v, the road %v, and the rumours %v", v.Fog(den), v.Map.Place(den), s.Map.Cell(road).BestRoad(), v.Rumours)
	}
	text := v.Markdown()
	if !strings.Contains(text, "Ash sulks.") || !strings.Contains(text, "They lose 2 h.") {
		t.Errorf("after the map's edit the players' journal is\n%s", text)
	}
}

func TestAnEncounterIsToldOnlyOnRequestAndOnlyOnce(t *testing.T) {
	w := openPlay(t, openPlain+`
[[leg]]
to = "08.04"
[[encounters.table]]
name = "Anywhere"
entries = [{ weight = 1, text = "a grey wolf" }]
[[roll]]
day = 1
for = "encounter"
value = 1`)
	w.Click("Play")
	address := share(w)
	playUntil(w, "Tell the players")
	if strings.Contains(page(t, address), "wolf") {
		t.Error("the players know before they are told")
	}
	twice := w.Point("Tell the players")
	for range 2 {
		w.Click(fmt.Sprintf("@%d,%d", twice.X, twice.Y))
	}
	w.Until("the page to tell", func() bool { return strings.Contains(page(t, address), "A grey wolf.") })
	n := strings.Count(w.Texts(), "A grey wolf.")
	if n != 1 {
		t.Errorf("the journal has the line %d times", n)
	}
}

// page returns what the live page is showing.
func page(t *testing.T, address string) string {
	t.Helper()
	response, err := http.Get(address + "view.json")
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	return string(text)
}

func share(w *windowtest.Session) (address string) {
	w.Click("Share")
	w.Await("http://127.0.0.1")
	address = regexp.MustCompile(`http://127\.0\.0\.1:\d+/[^/\s]+/`).FindString(w.Texts())
	w.Click("Close")
	return address
}

// clock returns the playhead as the status bar gives it.
func clock(w *windowtest.Session) string {
	return regexp.MustCompile(`Day \d+, \d\d:\d\d`).FindString(w.Texts())
}

func playUntil(w *windowtest.Session, text string) {
	for range 200 {
		if w.Shows("Key of") {
			w.Click("Journal")
		}
		if w.Shows(text) {
			return
		}
		if w.Shows("Let it stand") {
			w.Click("Veto")
		}
		step(w, "u")
	}
	w.Fatalf("play never came to %q:\n%s", text, w.Texts())
}

func TestAnEveningWithTheSample(t *testing.T) {
	w := windowtest.Start(t)
	w.Click("Play")
	address := share(w)

	// The first check for getting lost falls on leaving the road, on day 2.
	playUntil(w, "Lost roll, day 2")
	w.Click("Lost roll, day 2")
	w.Fill("Die", "0")
	w.Key("Return")
	w.Await("Hopelessly lost")
	w.Until("the page to catch up", func() bool { return strings.Contains(page(t, address), "Heronsgate") })
	w.Key("p")
	w.Until("the players' screen", func() bool { return !w.Shows("Hopelessly lost") })
	shown := strings.ToLower(w.Texts() + page(t, address))
	if strings.Contains(shown, "lose their way") || strings.Contains(shown, "stray") {
		t.Errorf("the players can tell that they are lost:\n%s", shown)
	}
	w.Key("Escape")

	for !strings.HasPrefix(clock(w), "Day 4,") {
		step(w, "d")
	}
	w.Click("Day 3")
	w.Click("Undo to its dawn")
	w.Settle()
	if w.Shows("Undo to that dawn") {
		w.Click("Undo to that dawn")
	}
	w.Await("Day 3, 07:00")

	step(w, "n")
	stopped := clock(w)
	w.Until("the autosave", func() bool { return autosaved(w, stopped) })
	w.Kill()
	w.Run()
	w.Click("Recover")
	w.Await(stopped)
	address = share(w)

	playUntil(w, "They set out in the cog")
	step(w, "n")
	w.Choose("Orders", "Hull check…")
	w.Click("Roll")
	if !w.Shows("Let it stand") {
		hulls := regexp.MustCompile(`Hull roll, day \d+`).FindAllString(w.Texts(), -1)
		w.Click(hulls[len(hulls)-1])
		w.Fill("Die", "100")
		w.Key("Return")
	}
	w.Await("Let it stand")
	w.Settle()
	if regexp.MustCompile(`wreck(ed|\.)`).MatchString(page(t, address)) {
		t.Error("the page shows the wreck before the GM has spoken")
	}
	w.Click("Veto")
	playUntil(w, "·   Arrived")

	w.Choose("More", "Export the GM's journal…")
	w.PickFile("gm.md")
	w.Await("Wrote gm.md")
	w.Choose("More", "Save as test…")
	w.PickFile("test.toml")
	w.Await("Wrote test.toml")
	w.SaveAs("evening.toml")
	hexsim(t, "test", w.Path("evening.toml"), w.Path("test.toml"))
	got, want := hexsim(t, "journal", w.Path("evening.toml")), w.Read("gm.md")
	if got != want {
		t.Errorf("the saved file tells\n%s\nbut the window told\n%s", got, want)
	}
	s := load(t, w.Path("evening.toml"))
	if s.Played.Outcome() != sim.Arrived || !slices.ContainsFunc(s.Played[1].Rolls(), func(r dice.Roll) bool { return r.Typed }) {
		t.Errorf("they are %v, and day 2's rolls are %v", s.Played.Outcome(), s.Played[1].Rolls())
	}
}

// autosaved reports whether the recovery copy has the playhead at a time.
func autosaved(w *windowtest.Session, when string) bool {
	return slices.ContainsFunc(autosaves(w), func(file string) bool {
		s, err := scenario.Load(file)
		return err == nil && fmt.Sprintf("Day %d, %s", s.Playhead.Day, s.Playhead.Time.OfDay()) == when
	})
}

func TestWipingAGameAsksFirst(t *testing.T) {
	w := openPlay(t, openPlain+"[[leg]]\nto = \"10.08\"\n")
	w.Click("Play")
	step(w, "d")
	step(w, "n")
	stopped := clock(w)
	w.Choose("More", "Start the journey again")
	w.Click("Cancel")
	w.Await(stopped)

	w.Key("b", "b", "r")
	w.Key("Return")
	w.Await("Drop the later days?")
	w.Click("Cancel")

	w.Choose("More", "Start the journey again")
	w.Await("This forgets 2 days")
	w.Click("Start again")
	w.Await("Day 1, 07:00")
}

func TestWhatIsMadeSecretInEditLeavesThePageAtOnce(t *testing.T) {
	w := openPlay(t, openPlain+`
[[map.hex]]
at = "05.04"
name = "Barrow"
[[leg]]
to = "05.04"`)
	w.Click("Play")
	address := share(w)
	step(w, "n")
	w.Until("the page to name it", func() bool { return strings.Contains(page(t, address), "Barrow") })
	w.Click("Edit")
	w.Key("v")
	w.Click("@05.04")
	w.Click("Secret hex")
	w.Until("the page to drop it", func() bool { return !strings.Contains(page(t, address), "Barrow") })
	w.Click("Secret hex")
	w.Click("Play")
	w.Until("the page to name it again", func() bool { return strings.Contains(page(t, address), "Barrow") })
}
