//go:build window

package windowtest_test

import (
	"strings"
	"testing"
)

func TestACalendarIsTypedAndANotePinned(t *testing.T) {
	w := openPlay(t, openPlain)
	w.Click("Play")
	w.Click("Date")
	w.Fill("Date of day 1", "3 May 1100")
	w.Await("May 1100")
	w.Fill("Weekdays list", "Sun, Star, Stone")
	w.Choose("Its weekday", "Star")
	w.Fill("Moons list", "Ember")
	w.Click("Done")
	w.Await("Mend it, or press Revert")
	w.Fill("Moons list", "Ember 10 1")
	w.Click("Calendar day 3")
	w.Type("The ransom")
	w.Key("Return")
	w.Click("Deadline")
	w.Click("Done")
	w.Await("Day 1, Star 3 May 1100")
	w.Await("Ember full")
	address := share(w)
	w.Until("the page", func() bool { return strings.Contains(page(t, address), "Ember full") })
	if strings.Contains(page(t, address), "ransom") {
		t.Error("the players' page has the note")
	}
	step(w, "n")
	w.Key("ctrl+s")
	w.Until("the save", func() bool { return strings.Contains(w.Read("plain.toml"), "deadline = true") })
	hexsim(t, "test", w.Path("plain.toml"))
}
