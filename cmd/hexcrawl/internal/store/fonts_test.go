package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hexcrawl/render/scene"
)

func TestAnAddedFontOutlivesItsFile(t *testing.T) {
	font, err := os.ReadFile("/usr/share/fonts/truetype/noto/NotoRashiHebrew-Regular.ttf")
	if err != nil {
		t.Skip(err)
	}
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	t.Cleanup(scene.DropFonts)
	path := filepath.Join(t.TempDir(), "Rashi.ttf")
	add := func(data []byte) error {
		err := os.WriteFile(path, data, 0o600)
		if err != nil {
			t.Fatal(err)
		}
		return AddFont(path)
	}
	width := scene.Text{Text: "שלום", Size: 10}.Width
	usual := width()
	err = add(font)
	if err != nil {
		t.Fatal(err)
	}
	err = add(font[:1000])
	if err == nil || !strings.Contains(err.Error(), "Rashi.ttf: the font is damaged") {
		t.Errorf("a font that is cut short gave %v", err)
	}
	scene.DropFonts() // as at the next start
	err = UseFonts()
	if err != nil || width() == usual || !slices.Equal(Fonts(), []string{"Rashi.ttf"}) {
		t.Errorf("the font was not kept: %v, %q", err, Fonts())
	}
	err = RemoveFont("Rashi.ttf")
	if err != nil || width() != usual || Fonts() != nil {
		t.Errorf("the font was not removed: %v, %q", err, Fonts())
	}
}
