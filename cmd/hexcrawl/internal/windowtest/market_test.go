//go:build window

package windowtest_test

import (
	"strings"
	"testing"
)

func TestACanoeIsBoughtAndPaddledOff(t *testing.T) {
	w := openPlay(t, `
open_ended = true
[map]
layout = "pointy"
terrain = "gr gr la la gr"
hex = [{ at = "02.01", site = "village", name = "Mere" }]
[party]
start = "02.01"
coins = 20
member = [{ name = "Ash", mv = 12 }]
[weather]
default = "fair"
[rules]
lost = false`)
	w.Click("Play")
	w.Click("Market")
	w.Click("Vessels")
	w.Click("Buy Canoe")
	w.Await("It costs 30 coins, and they have 20 coins")
	w.Click("Coins")
	w.Fill("Coins gained", "15")
	w.Click("Apply")
	w.Click("Buy Canoe")
	w.Await("Purse: 5 coins")
	w.Click("Done")
	w.Await("They buy a canoe for 30 coins.")

	step(w, "6")
	w.Await("Day 1, 10:20") // 10 km of lake at 3 km an hour
	w.Key("o")
	w.Await("There is no market here")
	w.Key("ctrl+s")
	w.Until("the save", func() bool { return strings.Contains(w.Read("plain.toml"), `do = "buy"`) })
	report := hexsim(t, "test", w.Path("plain.toml"))
	if strings.Contains(report, "skipped") {
		t.Error(report)
	}
}
