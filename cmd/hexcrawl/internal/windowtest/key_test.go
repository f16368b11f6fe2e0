//go:build window

package windowtest_test

import (
	"os"
	"strings"
	"testing"

	"hexcrawl/cmd/hexcrawl/internal/windowtest"
)

// The walker reaches the barrow at 10:20 and the reeds at 13:40 on the first day.
var keyedVale = `title = "Vale"
open_ended = true
[map]
terrain = """
` + strings.Repeat("gr gr gr gr gr gr gr gr\n", 12) + `"""
[[map.hex]]
at = "04.02"
name = "Barrow"
site = "ruin"
secret = true
find = 12
gm_note = "# The wight\nIt fears **iron**. See [[chateau|its keep]] and [[Atlantis]]."
[[map.hex]]
at = "04.03"
note = "Reeds whisper."
[[map.hex]]
at = "08.12"
name = "Château"
gm_note = "The way down is at [[01.01]]."
[weather]
default = "fair"
[rules]
lost = false
[party]
start = "04.01"
member = [{ name = "Ash", mv = 10 }]
[[leg]]
to = "04.12"
`

func playKeyed(t *testing.T, o windowtest.Options) *windowtest.Session {
	w := windowtest.Prepare(t, o)
	w.Write("vale.toml", keyedVale)
	w.Run("vale.toml")
	w.Key("ctrl+3")
	playOnTo(w, "Day 1, 10:20")
	return w
}

func playOnTo(w *windowtest.Session, moment string) {
	w.Key("space", "s")
	w.Await(moment)
}

func hides(t *testing.T, w *windowtest.Session, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if w.Shows(text) {
			t.Errorf("%q shows:\n%s", text, w.Texts())
		}
	}
}

func quit(w *windowtest.Session) {
	w.Key("ctrl+q")
	w.Until("the program to end", func() bool { return !w.Running() })
}

func TestTheKeyOpensLinksAndIsEdited(t *testing.T) {
	for name, o := range map[string]windowtest.Options{"wide": {Width: 1440, Height: 900}, "small": {Width: 960, Height: 560}} {
		t.Run(name, func(t *testing.T) {
			w := playKeyed(t, o)
			for _, text := range []string{"Key of Barrow", "It fears iron. See its keep and Atlantis (?).", "needs 12", "First visit"} {
				w.Await(text)
			}
			w.Click("its keep")
			w.Await("never come here")
			w.Click("01.01")
			w.Click("Back to Château")
			w.Click("Back to the party")
			w.Key("v")
			hides(t, w, "Barrow", "wight", "needs 12")
			w.Key("v")

			playOnTo(w, "Day 1, 13:40")
			w.Await("Reeds whisper.")
			w.Click("Edit the name and the notes")
			w.Type(" Frogs *sing*.")
			w.Key("Escape")
			w.Await("Reeds whisper. Frogs sing.")
			w.Key("ctrl+z")
			hides(t, w, "Frogs")
			w.Click("Edit the name and the notes")
			w.Fill("Name", "Mere")
			w.Key("ctrl+s")
			w.Await("Saved vale.toml")
			doc := load(t, w.Path("vale.toml"))
			report, err := doc.Test()
			if err != nil || report.Replayed != 1 || len(report.Failures) > 0 || !strings.Contains(w.Read("vale.toml"), "Mere") {
				t.Errorf("after naming a hex: %+v, %v", report, err)
			}
		})
	}
}

func TestALostPartysKeyIsOfTheHexThatItIsIn(t *testing.T) {
	w := windowtest.Prepare(t, windowtest.Options{Width: 1440, Height: 900})
	astray := strings.NewReplacer("lost = false", "", `start = "04.01"`, `start = "04.06"`).Replace(keyedVale)
	w.Write("vale.toml", astray+"[[roll]]\nday = 1\nfor = 'lost'\nvalue = 0\n")
	w.Run("vale.toml")
	w.Key("ctrl+3", "n", "s")
	w.Await("Lost: this is where they really are. They believe that they are at 04.07.")
	hides(t, w, "Key of 04.07")
}

func TestFindingAPlaceALineAndADate(t *testing.T) {
	w := playKeyed(t, windowtest.Options{})
	w.Click("Journal")
	w.Fill("Journal line", "Zoë sings.\n")
	w.Key("Escape")
	playOnTo(w, "Day 1, 13:40")
	w.Key("ctrl+f")
	w.Type("CHATEAU")
	w.Await("2 results")
	w.Key("Down", "Up", "Return")
	w.Await("Key of Château")

	w.Key("ctrl+2", "ctrl+f")
	w.Type("zoe\n")
	w.Await("Day 1, 10:20")
	w.Click("Look back to then")
	w.Await("Day 1, 07:00")
	w.Click("On to the latest")
	w.Await("Day 1, 13:40")

	w.Key("v", "ctrl+f")
	hides(t, w, "Barrow", "Château")
	w.Type("wight")
	w.Await("0 results")
	w.Fill("Find words", "reeds")
	w.Await("1 result")
}

func TestTheLastGameReopensAsItWasLeft(t *testing.T) {
	w := playKeyed(t, windowtest.Options{})
	w.Key("Left", "Left", "Left", "Left", "plus", "ctrl+s")
	w.Await("Saved vale.toml")
	left := w.Screen().Camera
	quit(w)
	w.Run()
	w.Await("Day 1, 10:20")
	w.Settle()
	got := w.Screen().Camera
	if got != left {
		t.Errorf("the camera is %+v, and was left at %+v", got, left)
	}
	quit(w)

	w.Write("other.toml", smallMap)
	w.Run("other.toml")
	w.Await("4 × 4 hexes")
	quit(w)
	w.Write("other.toml", "[map")
	w.Run()
	w.Await("so this is the sample")
	w.Await("other.toml:1")
	w.Kill()

	w.Run("vale.toml")
	w.Await("Day 1, 10:20")
	w.Kill()
	err := os.Remove(w.Path("vale.toml"))
	if err != nil {
		t.Fatal(err)
	}
	w.Run()
	w.Await("vale.toml is no longer in")
}

func TestQuittingKeepsAGameThatWasNeverSaved(t *testing.T) {
	w := windowtest.Start(t)
	w.Key("ctrl+3")
	w.Click("Journal")
	w.Fill("Journal line", "Zoë sings.\n")
	for range 2 {
		quit(w)
		w.Run()
		w.Click("Journal")
		w.Await("Zoë sings.")
		w.Await("Unsaved changes")
	}
	quit(w)
	w.Write("other.toml", smallMap)
	w.Run("other.toml")
	w.Await("4 × 4 hexes")
	quit(w)
	w.Run()
	w.Click("Recover")
	w.Key("ctrl+3")
	w.Click("Journal")
	w.Await("Zoë sings.")
}
