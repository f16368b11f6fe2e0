//go:build window

package windowtest_test

import (
	"regexp"
	"strings"
	"testing"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/scenario"
)

func TestAMapInMilesIsTypedAndShownInItsOwnUnits(t *testing.T) {
	w := openPlay(t, `
map = { terrain = "gr gr gr gr", hex_miles = 6 }
party = { start = "01.01", member = [{ name = "Ash", mv = 12 }] }`)
	metric := regexp.MustCompile(`(?i).*(\b(km|kmh|kg)\b|metre|\w,? m\b).*`)
	look := func() {
		t.Helper()
		for _, line := range metric.FindAllString(w.Texts(), -1) {
			t.Errorf("a metric unit in %q", line)
		}
	}
	w.Click("Plan")
	w.Hover("@03.01")
	w.Await("1.61 points a mile")
	look()
	w.Click("Edit the party")
	w.Click("Supplies, coins, cargo, gear and guides")
	w.Fill("Cargo, lb", "220")
	w.Key("Return")
	look()
	w.Click("Rule tables")
	look()
	w.Choose("Table", "Boat")
	w.Click("Canoe")
	w.Fill("Mph", "5")
	w.Key("Return")
	look()
	w.Click("Done")
	w.Key("ctrl+s")
	w.Until("the save", func() bool { return strings.Contains(w.Read("plain.toml"), "cargo_kg") })
	s, err := scenario.Load(w.Path("plain.toml"))
	if err != nil {
		t.Fatal(err)
	}
	if s.Party.CargoKg != 100 || s.Rules.Boat["canoe"].Kmh != unit.Fraction(80467, 10_000) {
		t.Errorf("saved %d kg and %v km/h", s.Party.CargoKg, s.Rules.Boat["canoe"].Kmh)
	}
}
