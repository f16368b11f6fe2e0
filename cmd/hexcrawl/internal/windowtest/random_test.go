//go:build window

package windowtest_test

import (
	"flag"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/windowtest"
	"hexcrawl/cmd/hexcrawl/internal/windowtest/report"
	"hexcrawl/scenarios"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/scenario"
)

var (
	randomFor   = flag.Duration("random.for", 0, "how long to go on using the window at random, after one round")
	randomMoves = flag.Int("random.moves", 40, "in each round")
	randomSeed  = flag.Uint64("random.seed", 1, "of the first round")
)

// Each round plays the sample's bands under a pack. Nothing may go wrong inside the
// program, and what it then saves must open and replay.
func TestRandomUse(t *testing.T) {
	end := time.Now().Add(*randomFor)
	for seed := *randomSeed; seed == *randomSeed || time.Now().Before(end); seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { randomRound(t, seed) })
	}
}

func randomRound(t *testing.T, seed uint64) {
	s := windowtest.Prepare(t, windowtest.Options{})
	packs := rules.Packs()
	saveSampleUnder(t, packs[seed%uint64(len(packs))], s.Path("game.toml"))
	s.Run("game.toml")
	u := user{Session: s, Rand: rand.New(rand.NewPCG(seed, 0))}
	defer func() {
		if t.Failed() {
			t.Log("the moves were:\n" + strings.Join(u.moves, "\n"))
		}
	}()
	s.Click("Play")
	for range *randomMoves {
		u.move()
		if strings.Contains(s.Read(".log"), "goroutine ") {
			t.Fatal("the program had an internal error")
		}
	}
	s.Until("a way to the file dialog", func() bool {
		if s.Shows("Mend it, or press Revert") { // Escape will not lose what was typed
			s.Click("Revert")
		}
		s.Key("Escape", "Escape", "ctrl+shift+s")
		return s.Shows("[File name]")
	})
	s.PickFile("last.toml")
	s.Await("Saved last.toml")
	checkReplay(t, s.Path("last.toml"))
}

func saveSampleUnder(t *testing.T, pack rules.Pack, path string) {
	doc, err := scenarios.Sample()
	if err != nil {
		t.Fatal(err)
	}
	g, err := doc.Open()
	if err == nil {
		_, err = g.SetPack(pack)
	}
	if err == nil {
		err = doc.Save(path)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func checkReplay(t *testing.T, path string) {
	doc, err := scenario.LoadDraft(path)
	if err != nil {
		t.Fatal(err)
	}
	if len(doc.Played) == 0 || doc.Check() != nil {
		return // an edit may leave a journey that the GM has yet to mend
	}
	result, err := doc.Test()
	if err != nil || len(result.Failures) > 0 {
		t.Errorf("the save does not replay: %v %v", err, result.Failures)
	}
}

// A user clicks and types with no purpose.
type user struct {
	*windowtest.Session
	*rand.Rand
	moves []string // as a script for drive
}

var (
	// shunned are the controls that end the round, or reach beyond its home folder.
	shunned = []string{"Quit", "Share", "Settings", "Full screen", "Player screen"}

	randomKeys = strings.Fields(`Return Return Escape Escape Tab space space Up Down Left Right Delete Home plus minus
		ctrl+z ctrl+z ctrl+y ctrl+1 ctrl+2 ctrl+3 ctrl+3 ctrl+3 ctrl+f ctrl+t ctrl+l ctrl+c ctrl+v ctrl+s F2
		q w e a s d b f r h n p x 1 2 3`)
	randomWords = []string{"0", "1", "3", "12", "-1", "0.5", "1/3", "99999999999", "07.09", "2d6", "Ash", "Zoë", " ", "=1", "<b>"}
)

func oneOf[T any](u *user, all []T) T { return all[u.IntN(len(all))] }

func (u *user) do(move string, act func()) {
	u.moves = append(u.moves, move)
	act()
}

func (u *user) move() {
	screen := u.Screen()
	if slices.ContainsFunc(screen.Widgets, func(w report.Widget) bool { return w.Name == "File name" }) {
		u.answerFileDialog()
		return
	}
	view := screen.Camera.Viewport
	here, there := u.spotIn(view), u.spotIn(view)
	kind := u.IntN(100)
	switch {
	case kind < 55:
		u.clickControl(screen.Widgets)
	case kind < 68:
		u.do("click "+here, func() { u.Click(here) })
	case kind < 72:
		u.do("drag "+here+" | "+there, func() { u.Drag(here, there) })
	case kind < 75:
		u.do("right "+here, func() { u.RightClick(here) })
	case kind < 79:
		notches := oneOf(u, []int{-5, -1, 1, 3})
		u.do(fmt.Sprint("wheel ", notches), func() { u.Wheel(notches) })
	case kind < 84:
		word := oneOf(u, randomWords)
		u.do("type "+word, func() { u.Type(word) })
	default:
		key := oneOf(u, randomKeys)
		u.do("key "+key, func() { u.Key(key) })
	}
}

func (u *user) spotIn(box image.Rectangle) string {
	return fmt.Sprintf("@%d,%d", box.Min.X+u.IntN(max(box.Dx(), 1)), box.Min.Y+u.IntN(max(box.Dy(), 1)))
}

func (u *user) clickControl(widgets []report.Widget) {
	widgets = slices.DeleteFunc(widgets, func(w report.Widget) bool {
		unwanted := slices.ContainsFunc(shunned, func(name string) bool { return strings.Contains(w.Name, name) })
		return !w.Control || w.Disabled || w.Box.Empty() || unwanted
	})
	if len(widgets) == 0 {
		return
	}
	w := oneOf(u, widgets)
	spot := u.spotIn(w.Box.Inset(2))
	u.do("# "+w.Name+"\nclick "+spot, func() { u.Click(spot) })
}

// answerFileDialog keeps every file inside the home folder.
func (u *user) answerFileDialog() {
	name := oneOf(u, []string{"game.toml", "other"})
	u.do("pick "+name, func() { u.PickFile(name) })
	if u.Shows("[File name]") {
		u.do("key Escape", func() { u.Key("Escape") })
	}
}
