package undolog

import (
	"crypto/rand"
	"encoding/hex"
	"fmt"
	seeded "math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/hexmap/unit"
	"hexcrawl/scenarios"
	"hexcrawl/sim"
	"hexcrawl/sim/game"
	"hexcrawl/sim/scenario"
)

// A window is an open document, and what it has on the disk.
type window struct {
	*testing.T
	doc     *scenario.Scenario
	history *edit.History
	game    *game.Game
	keeper  *Keeper
	path    string

	log            Log
	autosave, file []byte
}

func open(t *testing.T, doc *scenario.Scenario) *window {
	w := &window{T: t, doc: doc, history: &edit.History{}}
	w.game = game.New(&doc.Record, w.history)
	w.keeper = NewKeeper(doc, w.history, func() string { return w.path }, w.must)
	return w
}

func openSample(t *testing.T) *window {
	doc, err := scenarios.Sample()
	if err != nil {
		t.Fatal(err)
	}
	return open(t, doc)
}

func openBlank(t *testing.T) *window {
	m, err := hexmap.New(hexmap.Frame{Columns: 20, Rows: 20}, hexmap.Grassland)
	if err != nil {
		t.Fatal(err)
	}
	return open(t, scenario.New(m))
}

func (w *window) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

// text returns the document as a save would have it, less the comments.
func (w *window) text() string {
	_ = w.game.Sync() // a game that cannot be played is still saved
	data, err := (&scenario.Scenario{Record: w.doc.Record}).Marshal()
	w.must(err)
	return string(data)
}

// save returns how many bytes it added to the log.
func (w *window) save() int {
	w.autosave = []byte(w.text())
	data, afresh := w.log.Next(w.keeper.Outline(), DigestOf(w.autosave))
	if afresh {
		w.file = nil
	}
	w.file = append(w.file, data...)
	return len(data)
}

func (w *window) tryRecover(log []byte) (*window, error) {
	doc, err := scenario.ParseDraft("autosave.toml", w.autosave)
	w.must(err)
	next := open(w.T, doc)
	next.path = w.path
	return next, next.keeper.Resume(log, DigestOf(w.autosave))
}

func (w *window) crash() *window {
	w.save()
	next, err := w.tryRecover(w.file)
	w.must(err)
	return next
}

func (w *window) retitle(title string) { edit.Set(w.history, "retitle", &w.doc.Title, title) }

func (w *window) edit(name string, f func(*edit.Change)) {
	c := w.history.Begin(w.doc.Map, name)
	f(c)
	c.Commit()
}

// act does one of the things that a GM does, as a seed decides.
func (w *window) act(seed uint64) {
	r := seeded.New(seeded.NewPCG(seed, 0))
	m, g := w.doc.Map, w.game
	h := m.AtIndex(r.IntN(m.Len()))
	playable := g.Sync() == nil
	n := r.IntN(12)
	switch {
	case n == 0:
		w.edit("paint", func(c *edit.Change) { c.Paint(edit.Brush{Terrain: hexmap.Moor}, h) })
	case n == 1:
		w.edit("name", func(c *edit.Change) {
			c.Merge = "typing"
			c.SetPlace(h, hexmap.Place{Name: fmt.Sprint("Place ", seed), Secret: seed%2 == 0})
		})
	case n == 2:
		w.edit("resize", func(c *edit.Change) { w.must(c.Resize(edit.Margins{Top: 1}, hexmap.Scrub)) })
	case n == 3:
		w.retitle(fmt.Sprint(seed))
	case n < 6:
		w.history.Undo()
	case n == 6:
		w.history.Redo()
	case !playable:
	case n == 7:
		_ = g.SetLegs("add a leg", append(slices.Clone(g.Legs()), sim.Leg{RestDays: unit.Whole(1)}))
	case n == 8:
		_ = g.Give("camp", sim.Order{Do: sim.Camp})
	case g.Begin():
		g.Skip(game.NextDay)
	}
}

func TestAWindowThatKeepsCrashingUndoesAsOneThatNeverDid(t *testing.T) {
	steady, frail := openSample(t), openSample(t)
	same := func(when string) {
		t.Helper()
		describe := func(w *window) []string {
			return append(strings.Split(w.text(), "\n"), w.history.UndoName(), w.history.RedoName())
		}
		diff := cmp.Diff(describe(steady), describe(frail))
		if diff != "" {
			t.Fatalf("%s:\n%.3000s", when, diff)
		}
	}
	for seed := range uint64(70) {
		steady.act(seed)
		frail.act(seed)
		same(fmt.Sprint("after act ", seed))
		switch seed % 6 {
		case 1:
			frail.save()
		case 3:
			frail = frail.crash()
			steady.history.Seal()
		}
	}
	if len(steady.doc.Played) < 3 {
		t.Fatalf("only %d days were played", len(steady.doc.Played))
	}
	for _, move := range []func(*edit.History) string{(*edit.History).Undo, (*edit.History).Redo} {
		frail = frail.crash()
		for move(steady.history) != "" {
			same("after " + move(frail.history))
		}
	}
}

func TestADamagedLogLeavesTheDocumentAlone(t *testing.T) {
	w := openBlank(t)
	w.retitle("One")
	w.edit("paint", func(c *edit.Change) { c.Fill(hexmap.Hex{}, hexmap.Moor) })
	w.save()
	for i := range w.file {
		flipped := slices.Clone(w.file)
		flipped[i] ^= 0x41
		for _, log := range [][]byte{w.file[:i], flipped} {
			next, err := w.tryRecover(log)
			if err == nil || next.history.CanUndo() || next.text() != w.text() {
				t.Fatalf("damage at byte %d: the error is %v, and the step to undo %q", i, err, next.history.UndoName())
			}
		}
	}
}

func TestACrashBetweenTheLogAndTheAutosaveKeepsTheEarlierPair(t *testing.T) {
	w := openBlank(t)
	w.retitle("One")
	w.save()
	earlier, size := w.autosave, len(w.file)
	w.retitle("Two")
	w.save()
	w.autosave = earlier
	for _, log := range [][]byte{w.file, w.file[:size+9]} {
		next, err := w.tryRecover(log)
		w.must(err)
		next.history.Undo()
		if next.doc.Title != "" || next.history.CanUndo() {
			t.Errorf("one undo from the first title gives %q", next.doc.Title)
		}
	}
}

func TestTheLogIsBoundedAndKeepsTheLatestSteps(t *testing.T) {
	w := openBlank(t)
	const megabytes = 3 // once packed
	noise := make([]byte, megabytes<<20)
	for i := range 26 {
		_, _ = rand.Read(noise)
		w.history.Group("write", func() {
			w.retitle(fmt.Sprint(i))
			edit.Set(w.history, "", &w.doc.GMNote, hex.EncodeToString(noise))
		})
		data, afresh := w.log.Next(w.keeper.Outline(), 0)
		if afresh && len(data) > maxKept || w.log.size > 2*maxKept+slack {
			t.Fatalf("after %d steps the log has %d bytes", i+1, w.log.size)
		}
	}
	w.log = Log{}
	w = w.crash()
	steps, _ := w.history.Stops(maxSteps)
	w.history.Undo()
	if len(steps) < 8 || len(steps) > maxKept>>20/megabytes || w.doc.Title != "24" {
		t.Errorf("%d steps are kept, and the first leads to %q", len(steps), w.doc.Title)
	}
}

func TestAnAutosaveAddsOnlyWhatIsNew(t *testing.T) {
	w := openSample(t)
	paint := func(terrain hexmap.Terrain) int {
		w.edit("paint", func(c *edit.Change) { c.Paint(edit.Brush{Terrain: terrain}, w.doc.Map.AtIndex(40)) })
		return w.save()
	}
	first, second := paint(hexmap.Moor), paint(hexmap.Scrub)
	idle := w.save()
	if second > first/2 || idle > 50 {
		t.Errorf("the autosaves added %d, %d and %d bytes", first, second, idle)
	}
}

func TestARecoveredMapNamesItsFilesFromWhereItIsSavedNow(t *testing.T) {
	w := openBlank(t)
	folder := t.TempDir()
	w.path = folder + "/old/map.toml"
	w.edit("link", func(c *edit.Change) { c.SetPlace(hexmap.Hex{}, hexmap.Place{Map: "town.toml"}) })
	w.edit("unlink", func(c *edit.Change) { c.SetPlace(hexmap.Hex{}, hexmap.Place{}) })
	w.path = folder + "/map.toml"
	w = w.crash()
	w.history.Undo()
	got := w.doc.Map.Place(hexmap.Hex{}).Map
	if got != "old/town.toml" {
		t.Errorf("the hex leads to %q", got)
	}
}
