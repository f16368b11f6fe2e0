//go:build window

package windowtest_test

import (
	"strings"
	"testing"
)

func TestAClimateIsMadeGivenToARegionAndPlayed(t *testing.T) {
	w := openPlay(t, `map = { terrain = "gr gr gr gr", region = [{ name = "The Cinders", hexes = ["01.01"], secret = true }] }
party = { start = "01.01", member = [{ name = "Ash", mv = 12, load_lb = 62 }] }
leg = [{ to = "04.01" }]`)
	w.Click("Plan")
	w.Await("Drop 12 lb from Ash")
	w.Click("Weather")
	w.Click("Climates and seasons")
	w.Click("New condition")
	w.Type("Ashfall")
	w.Key("Return")
	w.Click("New climate")
	w.Type("Volcanic")
	w.Key("Return")
	w.Click("Add to table")
	w.Click("Add to conditions")
	w.Click("Ashfall#2")
	w.Await("always ashfall")
	w.Click("Ashfall")
	w.Click("Remove")
	w.Await("still used by the volcanic climate")
	w.Click("Done")
	w.Click("Edit")
	w.Key("g")
	w.Choose("Climate", "Volcanic")
	w.Click("Play")
	w.Await("volcanic climate")
	w.Click("Players' view")
	w.Await("Ashfall")
	w.Until("the climate to be hidden", func() bool { return !strings.Contains(w.Texts(), "volcanic climate") })
}
