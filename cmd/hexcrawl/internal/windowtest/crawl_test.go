//go:build window

package windowtest_test

import (
	"strings"
	"testing"

	"hexcrawl/cmd/hexcrawl/internal/windowtest"
)

func explorePlain(t *testing.T, more string) *windowtest.Session {
	w := openPlay(t, "open_ended = true\n"+strings.Replace(openPlain, "[party]\n", "[party]\ncoins = 100\n", 1)+more)
	w.Click("Play")
	return w
}

func TestAQuietDayTakesFourKeys(t *testing.T) {
	w := explorePlain(t, "")
	w.Await("2: grassland, 3½ h")
	w.Key("2", "2", "2", "0") // each skips what is left of the last
	w.Await("Day 2, 07:00   ·   Paused")
	w.Await("04.07")
	w.Click("Go south")
	w.Await("2: off the map")
	w.Key("ctrl+z")
	w.Await("Day 2, 07:00   ·   Paused")
	w.Click("Search")
	w.Await("Day 2, 13:40   ·   Paused") // two widths of the hex
	w.Key("t")
	w.Fill("How long", "2")
	w.Click("Days")
	w.Await("Until 13:40 on day 4")
	w.Key("Return", "s")
	w.Await("Day 4, 13:40   ·   Paused")
	w.Key("8", "s")
	w.Await("into tomorrow")
	w.Key("0", "h")
	w.Await("Food and water are not tracked")
	w.Await("Ash forages")
	w.SaveAs("played.toml")
	hexsim(t, "test", w.Path("played.toml"))
}

func TestAQuietDayOnARoadTakesThreeKeys(t *testing.T) {
	w := explorePlain(t, "[[map.road]]\nkind = 'road'\nthrough = ['04.04', '04.06', '01.05']\n")
	w.Await("2: grassland")
	w.Key("2", "a")
	w.Await("01.05")
	w.Key("0")
	w.Await("Day 2, 07:00   ·   Paused")
}

func TestAKeyDoesNotCountIfPlayStopsForSomething(t *testing.T) {
	w := explorePlain(t, "[[map.hex]]\nat = '04.05'\nname = 'Old Mill'\n")
	w.Tap("2")
	w.Tap("2") // the step takes a second to play
	w.Await("Paused")
	w.Settle()
	w.Await("Day 1, 10:20   ·   Paused")
}

func TestWeeksOfRestTakeOneStep(t *testing.T) {
	w := explorePlain(t, "hp = 10\n")
	w.Key("r")
	w.Fill("How long", "3")
	w.Click("Weeks")
	w.Choose("Living", "Comfortable")
	w.Await("It ends at 17:00 on day 21")
	w.Await("It costs 42 in coin")
	w.Key("Return")
	w.Await("They spend 42 in coin")
	w.Await("Ash regains 10 hp")
	w.Await("Days 1 to 20")
}

func TestThePanelOffersToLeaveASlowMule(t *testing.T) {
	w := explorePlain(t, "[[party.mount]]\nname = 'Mule'\nmv = 12\n")
	w.Await("Mule (led) holds them to 18 km a day")
	w.Click("Leave Mule: 30 km")
	w.Await("2: grassland, 3½ h")
	w.Key("2", "s")
	w.Await("Day 1, 10:20   ·   Paused")
	w.Await("Ash (on foot) sets the pace: 30 km a day")
}

func TestALostPartysArrowsLieAtTheBelievedToken(t *testing.T) {
	w := explorePlain(t, `
[[leg]]
heading = "south"
hexes = 1
[[order]]
day = 1
do = "lost"
bearing = "north"
`)
	step(w, "space")
	w.Await("really at 04.03, they believe 04.05")
	w.Key("v")
	w.Await("2: grassland, 3½ h")
	token, north, south := w.Point("@04.05"), w.Point("Go north"), w.Point("Go south")
	if north.Y >= token.Y || south.Y <= token.Y || w.Shows("lost") {
		t.Errorf("the token is at %v, between %v and %v, and the window shows\n%s", token, north, south, w.Texts())
	}
}

func TestAGeneratedRegionIsTwoClicksFromPlay(t *testing.T) {
	w := windowtest.Start(t)
	w.Choose("File", "Generate")
	w.Click("Use this map")
	w.Until("the dialog to close", func() bool { return !w.Shows("Use this map") })
	w.Click("Play")
	w.Click("Start at")
	w.Await("Camp until dawn")
	w.SaveAs("region.toml")
	if !load(t, w.Path("region.toml")).OpenEnded {
		t.Error("the game is a trip")
	}
}

func TestAnEncounterCostsAnIdlePartyNoTime(t *testing.T) {
	w := explorePlain(t, "[encounters]\nstarter = true\n")
	w.Key("e")
	w.Click("Go on")
	w.Await("Search, ")
	w.Await("Day 1, 07:00   ·   Paused")
}
