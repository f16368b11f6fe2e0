//go:build window

package windowtest_test

import (
	"testing"

	"hexcrawl/cmd/hexcrawl/internal/windowtest"
)

func TestACommandIsFoundAndItsDialogLeadsToTheGuide(t *testing.T) {
	w := windowtest.Start(t)
	inView := func(text string) {
		w.Until(text+" to be in view", func() bool {
			for _, shown := range w.Screen().Widgets {
				if shown.Name == text && !shown.Control && !shown.Box.Empty() {
					return true
				}
			}
			return false
		})
	}
	w.Key("ctrl+k")
	w.Type("Party SPLIT\n")
	w.Await("Who goes")
	w.Key("F1")
	inView("Send a scout")
	w.Click("The odds of a chase")
	inView("Chases")
	w.Key("BackSpace")
	inView("Look it up")
	w.Key("Escape")
	w.Await("Who goes")
}

func TestALineOfAHexsMenuIsFoundAndAsksForItsHex(t *testing.T) {
	w := windowtest.Start(t)
	w.Key("ctrl+k")
	w.Type("rumor\n")
	w.Await("Rumour: click the hex")
	w.Click("@20.20")
	w.Await("A rumour at 20.20")
}
