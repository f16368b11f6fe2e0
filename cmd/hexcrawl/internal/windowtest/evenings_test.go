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
	w.Await("They find Barrow.")
	w.Choose("More", "Begin a new evening here")
	w.Await("Evening 2 of play begins.")
	w.Click("Until something happens")
	w.Await("They walk 20 km south")
	w.Settle(); w.Screenshot("/tmp/sight/w1.png") //SHOT
	w.Click("Evening 2 of play begins.")
	w.Click("Recap of evening 1…")
	w.Await("How they stand")
	w.Screenshot("/tmp/sight/w2.png") //SHOT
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
	w.Resize(1800, 950); w.Settle(); if !w.Shows("You are in") { w.Click("Key") }; w.Click("Copy what they see"); w.Settle(); w.Screenshot("/tmp/sight/w3.png") //SHOT
}
