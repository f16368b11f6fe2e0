package sheet

import (
	"strings"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/render"
	"hexcrawl/render/scene"
	"hexcrawl/sim/scenario"
)

func sevenScripts(t *testing.T) *hexmap.Map {
	t.Helper()
	s, err := scenario.Load("testdata/seven-scripts.toml")
	if err != nil {
		t.Fatal(err)
	}
	missing := MissingLetters(s.Map, s.Title)
	if len(missing) > 0 {
		t.Skip(scene.NoFontHas(missing))
	}
	return s.Map
}

func TestEveryScriptCanBeFoundInAPDF(t *testing.T) {
	file := write(t, sevenScripts(t), Options{Format: PDF})
	_, key, _ := strings.Cut(string(through(t, file, "pdftotext", "-", "-")), "Hex key")
	for _, word := range []string{"龙门镇", "骨の森の社", "항구", "الرمال", "הרוחות", "หมู่บ้านน้ำใส", "सिंहगढ़", "Old Tom", "They reach"} {
		if !strings.Contains(key, word) {
			t.Errorf("%s is not in the key:\n%s", word, key)
		}
	}
}

func TestAnSVGNeedsNoFontsForOtherScripts(t *testing.T) {
	m := sevenScripts(t)
	file := string(write(t, m, Options{Format: SVG, Style: render.Style{Hide: render.Numbers}}))
	for _, l := range m.Labels() {
		before, _, found := strings.Cut(file, ">"+scene.Text{Text: l.Text}.Plain()+"</text>")
		if !found || !strings.Contains(before[strings.LastIndex(before, "<text"):], `fill-opacity="0"`) {
			t.Errorf("%s is not invisible text over outlines", l.Text)
		}
	}
}
