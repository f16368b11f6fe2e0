//go:build window

package windowtest_test

import (
	"strings"
	"testing"
)

func TestMarkAnEveningAndExportItsRecap(t *testing.T) {
	w := openPlay(t, "open_ended = true\n"+openPlain+`[[map.hex]]
at = "04.04"
name = "Barrow"
site = "ruin"
gm_note = "A wight."
secret = true
find = 1
[[map.road]]
kind = "trail"
through = ["04.04", "07.04"]
secret = true
find = 1
[[leg]]
search = true
hours = 2
[[leg]]
heading = "south"
hexes = 2
`)
	w.Click("Play")
	w.Click("Until something happens")
	w.Await("Day 1, 09:00   ·   Paused")
	w.Click("Key")
	w.Await("You are in grassland, at the ruin of Barrow.")
	w.Click("Journal")
	w.Await("They find Barrow.")
	w.Choose("More", "Begin a new evening here")
	w.Await("Evening 2 of play begins.")
	w.Click("Until something happens")
	w.Await("Day 1  ·  15:40")
	w.Click("Journal")
	w.Await("They walk 20 km south")
	w.Click("Evening 2 of play begins.")
	w.Click("Recap of evening 1…")
	w.Await("How they stand")
	w.Click("Markdown…")
	w.PickFile("one.md")
	w.Await("Wrote one.md")
	recap := w.Read("one.md")
	if !strings.Contains(recap, "They find Barrow.") || strings.Contains(recap, "They walk") || strings.Contains(recap, "wight") {
		t.Errorf("the first evening's recap is\n%s", recap)
	}
	w.Choose("More", "Recap for the players…")
	w.Click("PDF with their map…")
	w.PickFile("two.pdf")
	w.Await("Wrote two.pdf")
	if !strings.HasPrefix(w.Read("two.pdf"), "%PDF") {
		t.Error("the second evening's recap is no PDF")
	}
}
