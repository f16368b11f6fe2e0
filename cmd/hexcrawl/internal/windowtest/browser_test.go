//go:build window && browser

package windowtest_test

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"flag"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/disintegration/imaging"

	"hexcrawl/cmd/hexcrawl/internal/windowtest"
	"hexcrawl/hexmap"
	"hexcrawl/render/web/chromium"
)

var site = flag.String("site", "", "the `folder` of a browser build made with the tag window, to use in place of a new one")

func openBrowser(t *testing.T, o windowtest.Options) *windowtest.Tab {
	home, err := os.MkdirTemp("", "hexcrawl") // Chromium's helpers may still be writing, which would fail a t.TempDir
	if err != nil {
		t.Fatal(err)
	}
	o.Width, o.Height, o.Blind = 1100, 640, true
	o.Site = *site
	b := windowtest.OpenBrowser(home, o, t.Fatalf)
	t.Cleanup(func() {
		b.Close()
		log, _ := os.ReadFile(b.Path(".log"))
		if t.Failed() || strings.Contains(string(log), "goroutine ") || strings.Contains(string(log), "exceptionDetails") {
			t.Errorf("the console has:\n%s", log)
		}
		os.RemoveAll(home)
	})
	return b
}

func put(t *testing.T, b *windowtest.Tab, name, text string) string {
	path := b.Path(name)
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	if err == nil {
		err = os.WriteFile(path, []byte(text), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAnEveningInABrowser(t *testing.T) {
	t.Run("mouse", func(t *testing.T) { anEvening(t, windowtest.Options{FirstStart: true}) })
	t.Run("touch", func(t *testing.T) { anEvening(t, windowtest.Options{FirstStart: true, Touch: true}) })
}

func anEvening(t *testing.T, o windowtest.Options) {
	b := openBrowser(t, o)
	b.Patience = 3 * time.Minute
	b.Run()
	b.Click("Generate a map")
	b.Fill("Columns", "20")
	b.Fill("Rows", "12")
	b.Fill("Seed", "7")
	b.Click("Use this map")
	b.Await("20 × 12 hexes")

	b.Click("Brush")
	b.Click("Grassland")
	b.Drag("@03.06", "@08.06", "@18.06")

	b.Click("Plan")
	b.Click("@03.06")
	b.Click("Place the party")
	b.Click("@18.06")
	b.Choose("Trials", "1,000 trials")
	b.Await("More odds")
	b.Click("Begin journey")
	b.Until("three days to pass", func() bool {
		b.Click("Next day") // an encounter may stop it sooner
		b.Click("Skip the animation")
		b.Await("Paused")
		return b.Shows("Day 4, 07:00")
	})

	b.CloseTab()
	b.Run()
	b.Await("Day 4, 07:00")
	b.Choose("File", "Save as…")
	b.PickFile("evening")
	saved := b.Downloaded("evening.toml")
	out := hexsim(t, "test", saved)
	if !strings.Contains(out, "days replayed: 3") {
		t.Errorf("hexsim test says:\n%s", out)
	}
	m := load(t, saved).Map
	for col := 3; col <= 18; col++ {
		got := m.Terrain(m.Hex(hexmap.Coord{Col: col, Row: 6}))
		if got != hexmap.Grassland {
			t.Errorf("column %d of the painted row is %v", col, got)
		}
	}
}

func TestFilesAndThePlayerScreenInABrowser(t *testing.T) {
	b := openBrowser(t, windowtest.Options{})
	b.Run()
	ground, journey, _ := strings.Cut(strings.TrimPrefix(openPlain, "title = \"Plain\"\n"), "[weather]")
	put(t, b, "ground.toml", ground)
	put(t, b, "plain.toml", "title = 'Plain'\nmap_file = 'ground.toml'\n[weather]"+journey)

	// A file that names another needs it picked too.
	b.Key("ctrl+o")
	b.PickFile("plain.toml")
	b.Await("together")
	b.Click("OK")
	b.Key("ctrl+o")
	b.PickFile("plain.toml", "ground.toml")
	b.Click("plain.toml")
	b.Await("10 × 8 hexes")

	put(t, b, "vault/0404.md", "# Old Mill\n\nIt creaks.\n")
	b.Drop(b.Path("vault"))
	b.Click("Import")

	b.Key("ctrl+e")
	b.Click("Other tools")
	b.Choose("As", "Obsidian notes")
	b.Click("Export…")
	notes, err := zip.OpenReader(b.Downloaded("plain.zip"))
	if err != nil {
		t.Fatal(err)
	}
	defer notes.Close()
	found := false
	for _, f := range notes.File {
		text, _ := fs.ReadFile(notes, f.Name) // a folder has none
		found = found || strings.Contains(string(text), "It creaks.")
	}
	if !found {
		t.Error("the dropped note is not among the exported ones")
	}

	b.Click("Player screen")
	b.Await("Sharing to phones")
	b.Click("Open a second window")
	b.Await("1 watching")
	b.InPlayers(func() {
		seen := b.Eval("fetch('view.json').then((r) => r.text())")
		if !strings.Contains(seen, "Plain") || strings.Contains(seen, "Den") {
			t.Errorf("the players are sent %s", seen)
		}
	})
}

func TestABrowserKeepsEachTabsWorkOfflineToo(t *testing.T) {
	b := openBrowser(t, windowtest.Options{})
	rename := func(from, to string) {
		b.Click(from)
		b.Fill("Title", to)
		b.Click("Rename")
	}
	plain := put(t, b, "plain.toml", openPlain)
	b.Run(plain)
	rename("Plain", "First")
	b.Until("the app to be kept for use offline", func() bool { return b.Eval("hexcrawl.relays && !hexcrawl.unkept") == "true" })
	b.Await("Unsaved changes   ·   Kept in this browser alone")
	first := b.Current()

	b.Host.Close()
	b.Run()
	rename("Plain", "Second")
	b.CloseTab()
	b.TurnTo(first)
	b.CloseTab()

	b.Run()
	b.Await("Recover unsaved work?")
	offered := b.Texts()
	b.Click("Not now")
	b.Until("one title to be offered, and the other open", func() bool {
		both := offered + b.Texts()
		return strings.Contains(both, "First") && strings.Contains(both, "Second")
	})
	b.Click("Undo")
	b.Await("[Plain]")
}

func TestABrowserSaysWhatItCannotDo(t *testing.T) {
	b := openBrowser(t, windowtest.Options{})
	b.Browser.NewTab()
	b.Browser.Do("Storage.overrideQuotaForOrigin", chromium.Object{"origin": b.Host.URL, "quotaSize": 1})
	b.Run(put(t, b, "plain.toml", openPlain))
	b.Click("Plain")
	b.Fill("Title", "Third")
	b.Click("Rename")
	b.Await("Your work is not being kept")
	b.Await("Unsaved changes   ·   Not kept")
	b.Click("Save a copy")
	title := load(t, b.Downloaded("plain.toml")).Title
	if title != "Third" {
		t.Errorf("the copy is called %q", title)
	}

	b.Visit("HTMLCanvasElement.prototype.getContext = () => null")
	b.Until("the page to miss WebGL", func() bool { return strings.Contains(b.Eval("document.body?.innerText"), "needs WebGL") })
}

func TestABrowserReadsEveryPixelOfAWebP(t *testing.T) {
	truth, file := pictureToTrace(t)
	b := openBrowser(t, windowtest.Options{})
	said, err := exec.Command("convert", put(t, b, "vale.png", file), "-define", "webp:lossless=true", b.Path("vale.webp")).CombinedOutput()
	if err != nil {
		t.Fatalf("convert: %v\n%s", err, said)
	}
	b.Run()
	b.Drop(b.Path("vale.webp"))
	fitGrid(b.Driver, truth, file)
	b.Click("Grassland")
	b.Click("Next")
	b.Choose("The picture", "Keep it as the map's art")
	b.Click("Make the map")
	b.Await("Unsaved changes")
	b.Choose("File", "Save as…")
	b.PickFile("vale")

	saved, err := base64.StdEncoding.DecodeString(load(t, b.Downloaded("vale.toml")).Map.Art().Backdrop.Picture.Text())
	if err != nil {
		t.Fatal(err)
	}
	got, err := imaging.Decode(bytes.NewReader(saved))
	if err != nil {
		t.Fatal(err)
	}
	want, _ := imaging.Decode(strings.NewReader(file))
	if !bytes.Equal(imaging.Clone(got).Pix, imaging.Clone(want).Pix) {
		t.Errorf("the map's art, of %v, differs from the picture, of %v", got.Bounds().Size(), want.Bounds().Size())
	}
}
