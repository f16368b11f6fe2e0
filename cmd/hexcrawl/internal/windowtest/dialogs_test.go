//go:build window

package windowtest_test

import (
	"fmt"
	"image/png"
	"slices"
	"strings"
	"testing"

	"hexcrawl/cmd/hexcrawl/internal/windowtest"
	"hexcrawl/hexmap/convert"
	"hexcrawl/hexmap/generate"
)

func TestGenerateMakesTheSeedsMap(t *testing.T) {
	w := windowtest.Start(t)
	w.Key("ctrl+g")
	w.Fill("Columns", "24")
	w.Choose("Land and sea", "Island")
	w.Fill("Seed", "7\n")
	w.Await("Unsaved changes")
	w.SaveAs("isle.toml")

	want, err := generate.New(generate.Options{Columns: 24, Rows: 30, Seed: 7, Shape: generate.Island})
	if err != nil {
		t.Fatal(err)
	}
	got := load(t, w.Path("isle.toml"))
	if got.Title != want.Title || !slices.Equal(got.Map.Cells(), want.Map.Cells()) {
		t.Errorf("the window made %q, which is not the generator's %q", got.Title, want.Title)
	}
}

func TestExportEveryKind(t *testing.T) {
	w := openSmall(t, smallMap)
	export := func(kind, file string, choose func()) string {
		w.Key("ctrl+e")
		w.Click(kind)
		choose()
		w.Click("Export…")
		w.Click("Export")
		w.Await("Exported " + file)
		return w.Read(file)
	}
	picture := export("PNG", "vale.png", func() { w.Fill("Width, pixels", "640") })
	c, err := png.DecodeConfig(strings.NewReader(picture))
	if err != nil || c.Width != 640 {
		t.Errorf("the PNG is %d wide (%v), want 640", c.Width, err)
	}
	svg := export("SVG", "vale.svg", func() {})
	if !strings.Contains(svg, "<svg") {
		t.Errorf("not an SVG: %.40q", svg)
	}
	// Letter paper is 11 inches long, at 72 points to the inch.
	pdf := export("PDF", "vale.pdf", func() { w.Click("Letter") })
	if !strings.HasPrefix(pdf, "%PDF") || !strings.Contains(pdf, "792.00") {
		t.Errorf("not a PDF on Letter paper: %.40q", pdf)
	}
	export("Other tools", "vale.tmx", func() {})
	source, err := convert.ReadFile(w.Path("vale.tmx"), convert.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	back, err := source.Build(convert.Options{})
	if err != nil || !slices.Equal(back.Map.Cells(), load(t, w.Path("vale.toml")).Map.Cells()) {
		t.Errorf("the Tiled map does not import to the same terrain (%v)", err)
	}
}

func TestPlayersExportsKeepSecrets(t *testing.T) {
	w := openSmall(t, `title = "Vale"
[map]
terrain = "`+strings.Repeat("gr ", 12)+`"
[[map.hex]]
at = "01.01"
name = "Hometon"
site = "town"
[[map.hex]]
at = "02.01"
name = "Hiddenhold"
site = "ruin"
secret = true
[[map.hex]]
at = "11.01"
name = "Farborough"
site = "town"
[party]
start = "01.01"
[[party.member]]
name = "Ash"
mv = 12
`)
	for i, c := range []struct{ audience, want string }{
		{"The GM", "Hometon Hiddenhold Farborough"},
		{"whole map", "Hometon Farborough"},
		{"only what they know", "Hometon"},
	} {
		w.Key("ctrl+e")
		w.Click("SVG")
		w.Choose("For", c.audience)
		w.Click("Export…")
		file := fmt.Sprint(i, ".svg")
		w.PickFile(file)
		w.Await("Exported " + file)
		for _, place := range []string{"Hometon", "Hiddenhold", "Farborough"} {
			got := strings.Contains(w.Read(file), place)
			if got != strings.Contains(c.want, place) {
				t.Errorf("for %s, the picture names %s: %v", c.audience, place, got)
			}
		}
	}
}
