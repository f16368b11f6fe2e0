//go:build window

package windowtest_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hexcrawl/cmd/hexcrawl/internal/windowtest"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/scenario"
)

const smallMap = `title = "Vale"
[map]
terrain = """
gr gr fl se
gr hr fm se
gr gr fl se
sw gr gr se
"""
`

func openSmall(t *testing.T, text string) *windowtest.Session {
	w := windowtest.Prepare(t, windowtest.Options{})
	w.Write("vale.toml", text)
	w.Run("vale.toml")
	return w
}

func renameToDale(w *windowtest.Session) {
	w.Click("Vale")
	w.Type("Dale\n")
	w.Await("Unsaved changes")
}

func load(t *testing.T, path string) *scenario.Scenario {
	t.Helper()
	doc, err := scenario.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func autosaves(w *windowtest.Session) []string {
	found, _ := filepath.Glob(w.Path(".config/hexcrawl/autosave/*.toml"))
	return found
}

func TestNewSaveAndReopen(t *testing.T) {
	w := windowtest.Start(t)
	w.Choose("File", "New map…")
	w.Fill("Title", "Fen")
	w.Fill("Columns", "12")
	w.Fill("Rows", "9")
	w.Fill("Hex size", "6")
	w.Click("miles")
	w.Click("Pointy")
	w.Choose("Filled with", "Swamp")
	w.Click("Create")
	w.Write("my maps/other.txt", "")
	w.Key("ctrl+s")
	w.Click("my maps")
	w.Click("Save")
	w.Await("Saved fen.toml")

	m := load(t, w.Path("my maps/fen.toml")).Map
	if m.Columns != 12 || m.Rows != 9 || m.Orientation != hexmap.Pointy ||
		m.HexSize() != 6*unit.Imperial.Unit() || m.Cells()[107].Terrain != hexmap.Swamp {
		t.Errorf("saved a map of %+v with hexes of %v and %v", m.Frame, m.HexSize(), m.Cells()[0].Terrain)
	}
	w.Kill()
	w.Run()
	w.Choose("File", "fen.toml")
	w.Await("12 × 9 hexes")
}

func TestKillAndRecover(t *testing.T) {
	w := openSmall(t, smallMap)
	renameToDale(w)
	w.Until("an autosave", func() bool { return len(autosaves(w)) == 1 })
	for range 2 { // recovered work is as safe as it was before
		w.Kill()
		w.Run()
		w.Await("Dale (vale.toml)")
		w.Click("Recover")
		w.Await("Unsaved changes")
	}
	w.Key("ctrl+z")
	w.Await("Undone: change the title")
	if w.Shows("Dale") {
		t.Error("the recovered step was not undone")
	}
	w.Key("ctrl+shift+z")
	if w.Read("vale.toml") != smallMap {
		t.Error("the file changed before it was saved")
	}
	w.Key("ctrl+s")
	w.Until("the autosave to go", func() bool { return len(autosaves(w)) == 0 })
	got := load(t, w.Path("vale.toml")).Title
	if got != "Dale" {
		t.Errorf("the saved title is %q", got)
	}
	if w.Read("vale.toml.bak") != smallMap {
		t.Error("the backup is not the last save")
	}
}

func TestClosingAsksAboutChanges(t *testing.T) {
	w := openSmall(t, smallMap)
	ended := func() bool { return !w.Running() }
	renameToDale(w)
	w.CloseWindow()
	w.Click("Cancel")
	w.CloseWindow()
	w.Click("Don't save")
	w.Until("the program to end", ended)
	if w.Read("vale.toml") != smallMap || len(autosaves(w)) != 0 {
		t.Error("discarded changes were kept")
	}

	w.Run("vale.toml")
	renameToDale(w)
	w.Key("ctrl+q")
	w.Click("Save")
	w.Until("the program to end", ended)
	got := load(t, w.Path("vale.toml")).Title
	if got != "Dale" {
		t.Errorf("the saved title is %q", got)
	}
}

func TestSavingKeepsWhatWasTypedElsewhere(t *testing.T) {
	commented, changed := "# My own notes\n"+smallMap, strings.Replace(smallMap, "sw", "mo", 1)
	w := openSmall(t, commented)
	renameToDale(w)
	w.Key("ctrl+s")
	w.Await("Saved vale.toml")
	saved := w.Read("vale.toml")
	if !strings.HasPrefix(saved, "# My own notes\n") || !strings.Contains(saved, "Dale") {
		t.Errorf("saved:\n%s", saved)
	}

	w.Write("vale.toml", changed)
	w.Key("ctrl+s")
	w.Await("changed on disk")
	w.Click("Save and keep a copy")
	if w.Read("vale.toml.changed") != changed {
		t.Error("the copy is not the file that was replaced")
	}
}

func TestFailuresLoseNothing(t *testing.T) {
	w := openSmall(t, smallMap)
	renameToDale(w)
	w.Write("ragged.toml", strings.Replace(smallMap, "gr hr fm se", "gr hr", 1))
	w.Write("broken.wxx", "\x1f\x8b\x08")
	for file, want := range map[string]string{"ragged.toml": "ragged.toml:5", "broken.wxx": "Importing broken.wxx failed"} {
		w.Drop(w.Path(file))
		w.Await(want)
		w.Click("OK")
	}
	err := os.Chmod(w.Path("vale.toml"), 0o444)
	if err != nil {
		t.Fatal(err)
	}
	w.Key("ctrl+q")
	w.Click("Save")
	w.Await("read-only")
	w.Click("OK")
	if !w.Shows("Dale") || !w.Shows("Unsaved changes") || w.Read("vale.toml") != smallMap {
		t.Errorf("the document or its file changed:\n%s", w.Texts())
	}
}

func TestImportWithANameMappedByHand(t *testing.T) {
	w := windowtest.Start(t)
	w.Write("isle.txt", "0101 swamp\n0102 zorblax\n0201 swamp\n0202 quuxwold\n")
	w.Choose("File", "Import…")
	w.PickFile("isle.txt")
	w.Await("Not matched: 2")
	w.Choose("zorblax", "Tundra")
	w.Await("Not matched: 1")
	w.Fill("Hex size", "5")
	w.Click("Import")
	w.Await("Unsaved changes")
	w.SaveAs("isle.toml")

	m := load(t, w.Path("isle.toml")).Map
	var got []string
	for _, c := range m.Cells() {
		got = append(got, m.Legend().ID(c.Terrain))
	}
	want := "swamp swamp tundra quuxwold"
	if strings.Join(got, " ") != want || m.HexSize() != 5*unit.Kilometre {
		t.Errorf("imported %v at %v, want %s at 5 km", got, m.HexSize(), want)
	}
}

func TestAFaultyJourneyOpensToBeMended(t *testing.T) {
	w := openSmall(t, smallMap+"[party]\nstart = \"09.09\"\n[[party.member]]\nname = \"Ash\"\nmv = 12\n")
	w.Await("vale.toml:10")
	w.Click("OK")
	w.Await("4 × 4 hexes")
}
