package store

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/sim/game"
	"hexcrawl/sim/scenario"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// walk returns a journey to and fro on a square plain, which ends after so many days.
func walk(t testing.TB, side, days int) *scenario.Scenario {
	doc, err := scenario.Parse("walk.toml", fmt.Appendf(nil, `day_limit = %d
[map]
terrain = """
%s"""
[rules]
lost = false
[party]
start = "1.1"
[[party.member]]
name = "Ash"
mv = 10
[[leg]]
to = "1.8"
via = [%s]`, days, strings.Repeat(strings.Repeat("gr ", side)+"\n", side), strings.Repeat("'1.8', '1.1', ", days)))
	must(t, err)
	return doc
}

func TestRecoveryHasTheCommentsAndNoOthers(t *testing.T) {
	emptyHome(t)
	doc, err := scenario.Parse("a.toml", []byte("# Mine.\n\n[map]\nterrain = 'gr' # flat\n"))
	must(t, err)
	a := NewAutosave(func(err error) { t.Error(err) })
	a.Write(doc, `C:\my maps\é.toml`)
	a.Flush()
	a.lock.Close()
	recovered, err := Abandoned()[0].Open()
	must(t, err)
	data, err := recovered.Marshal()
	must(t, err)
	text := string(data)
	if !strings.HasPrefix(text, "# Mine.\n") || !strings.Contains(text, "# flat") || strings.Count(text, "#") != 2 {
		t.Errorf("recovered:\n%s", text)
	}
}

func TestAutosaveIsOfferedOnlyOnceItsWindowIsGone(t *testing.T) {
	dir := emptyHome(t)
	source := Source{Title: "A \"title\"\nof two lines", Path: `C:\my maps\é.toml`}
	a := NewAutosave(func(err error) { t.Error(err) })
	doc := walk(t, 8, 1)
	doc.Title = source.Title
	for doc.Seed = range int64(50) {
		a.Write(doc, source.Path)
	}
	a.Flush()
	if len(Abandoned()) != 0 {
		t.Fatal("a running window's autosave is offered")
	}
	a.lock.Close() // as the system does for a killed process
	found := Abandoned()
	if len(found) != 1 || found[0].Source != source {
		t.Fatalf("found %+v, want %+v", found, source)
	}
	data, _ := os.ReadFile(found[0].File)
	if !strings.Contains(string(data), "\nseed = 49\n") {
		t.Errorf("the last write did not win: %q", data)
	}
	err := found[0].Remove()
	if err != nil {
		t.Fatal(err)
	}
	left, _ := os.ReadDir(filepath.Join(dir, "autosave"))
	if len(left) != 0 {
		t.Errorf("left behind %v", left)
	}
}

func TestAutosaveReportsARunOfFailuresOnce(t *testing.T) {
	dir := emptyHome(t)
	err := os.MkdirAll(filepath.Dir(dir), 0o700)
	if err != nil {
		t.Fatal(err)
	}
	err = os.WriteFile(dir, nil, 0o600)
	if err != nil { // a file where the folder belongs
		t.Fatal(err)
	}
	reports := 0
	a := NewAutosave(func(error) { reports++ })
	for range 3 {
		a.Write(walk(t, 8, 1), "")
		if a.Flush() {
			t.Error("a write that cannot have worked is said to have")
		}
	}
	if reports != 1 {
		t.Errorf("%d reports, want 1", reports)
	}
}

// Under the race detector this also shows that play shares nothing with the writer.
func TestAutosaveHasTheDocumentAsItWasWhilePlayGoesOn(t *testing.T) {
	emptyHome(t)
	doc, history := walk(t, 8, 30), new(edit.History)
	gm, a := game.New(&doc.Record, history), NewAutosave(func(err error) { t.Error(err) })
	defer a.Close()
	for i := range 24 {
		must(t, gm.Sync())
		want, err := doc.Marshal()
		must(t, err)
		a.Write(doc, "")

		gm.Begin()
		gm.Skip(game.NextHex)
		switch i % 4 {
		case 1:
			must(t, history.Edit(doc.Map, "paint", func(c *edit.Change) error {
				c.Fill(doc.Map.AtIndex(0), []hexmap.Terrain{hexmap.Scrub, hexmap.Clear}[i/4%2])
				c.SetPlace(doc.Map.AtIndex(i), hexmap.Place{Name: fmt.Sprint("Inn ", i)})
				return nil
			}))
		case 3:
			history.Undo()
		}

		a.Flush()
		got, err := os.ReadFile(a.file)
		must(t, err)
		if !strings.HasSuffix(string(got), string(want)) {
			t.Fatalf("step %d: the autosave is\n%s\nwant\n%s", i, got, want)
		}
	}
}

// BenchmarkAutosave is how long an autosave after a step holds up the window.
func BenchmarkAutosave(b *testing.B) {
	for _, size := range [][2]int{{1000, 1}, {40, 300}} {
		b.Run(fmt.Sprintf("%dx%[1]d/%d-days", size[0], size[1]), func(b *testing.B) {
			emptyHome(b)
			doc, a := walk(b, size[0], size[1]), NewAutosave(func(err error) { b.Error(err) })
			defer a.Close()
			ready, err := doc.Ready()
			must(b, err)
			e := ready.Engine()
			doc.Played = e.Finish(nil)
			a.Write(doc, "")
			for b.Loop() {
				a.Write(doc, "")
			}
		})
	}
}
