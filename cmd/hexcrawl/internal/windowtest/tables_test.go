//go:build window

package windowtest_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"hexcrawl/sim/scenario"
)

func TestATableIsPastedMendedAndRolledOn(t *testing.T) {
	w := openPlay(t, openPlain+`
[[encounters.table]]
name = "Travellers"
entries = [{ text = "a monk", note = "He is a spy" }]`)
	// Xclip stays behind to serve the text, and ends with the display.
	xclip := exec.Command("xclip", "-selection", "clipboard")
	xclip.Env = append(os.Environ(), "DISPLAY="+w.Display)
	xclip.Stdin = strings.NewReader("Road\t\r\nd4\tCreature\r\n1-3\tRoll on Travellers\r\n")
	err := xclip.Run()
	if err != nil {
		t.Skip("needs xclip:", err)
	}
	w.Key("ctrl+t")
	w.Click("New table")
	w.Click("Table text")
	w.Key("ctrl+v")
	w.Await("no row has 4")
	w.Click("Done")
	w.Await("Mend it, or press Revert")
	w.Click("Table text")
	w.Key("ctrl+End")
	w.Type("4 | roll on Travellers")
	w.Fill("Chance", "3 in 6")

	w.Click("Table: Travellers")
	w.Click("Delete")
	w.Await("is still rolled on")
	w.Fill("Table name", "Folk")
	w.Click("Table: Road")
	w.Await("roll on Folk")
	w.Click("Roll now")
	for _, text := range []string{"A monk", "He is a spy", "Distance", "Surprise", "Reaction"} {
		w.Await(text)
	}
	address := share(w)
	w.Click("Tell the players")
	w.Until("the page to tell", func() bool { return strings.Contains(page(t, address), "A monk.") })
	for _, secret := range []string{"spy", "urprise", "eaction"} {
		if strings.Contains(page(t, address), secret) {
			t.Errorf("the players' page has %q", secret)
		}
	}
	w.Key("e", "ctrl+s")
	w.Until("the save", func() bool { return strings.Count(w.Read("plain.toml"), `do = "encounter"`) == 2 })
	s, err := scenario.Load(w.Path("plain.toml"))
	if err != nil {
		t.Fatal(err)
	}
	road := s.Encounters.Tables[1]
	if road.Name != "Road" || road.Chance.String() != "3 in 6" || len(road.Entries) != 2 || road.Entries[1].Table != "Folk" {
		t.Errorf("saved %+v", road)
	}
	hexsim(t, "test", w.Path("plain.toml"))
}
