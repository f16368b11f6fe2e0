package scene

import (
	"slices"
	"strings"
	"testing"
	"unicode"
)

// count measures a text as one for each letter.
func count(text string) (n float64) {
	for _, r := range text {
		if !unicode.In(r, unicode.Mn, unicode.Cf) {
			n++
		}
	}
	return n
}

func TestWhereLinesEnd(t *testing.T) {
	for _, want := range []string{
		"one |two|\n|four",
		"abcd|efgh|i j",
		"ab-|cde",
		"龙门镇位|于两河",
		"龙门镇|位。于两", // no line begins with a full stop
		"古い社|「骨の」", // or ends with an opening bracket
		"กขค|เมฆ",  // a vowel stays with its consonant
		"กขค|มาก",
		"กขคที่|นี่",
	} {
		text := strings.NewReplacer("|\n|", "\n", "|", "").Replace(want)
		var got []string
		for _, line := range Lines(text, 4, func(s Span) float64 { return count(s.Of(text)) }) {
			got = append(got, line.Of(text))
		}
		if strings.Join(got, "|") != strings.ReplaceAll(want, "|\n|", "|") {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAWrappedLineKeepsItsParagraphsDirection(t *testing.T) {
	text := Text{Text: hebrew("mmmmmmmmmmmmmmmmmmmm ABC km"), Size: 10}
	lines := text.Wrap(Text{Text: strings.Repeat("m", 20), Size: 10}.Width() + 1)
	if len(lines) != 2 || seen(lines[1]) != hebrew("CBA km") {
		t.Errorf("the lines are %q", lines)
	}
}

func TestStylesAreInOrderFromTheRight(t *testing.T) {
	flow := Flow{
		Parts:   []string{hebrew("AB "), hebrew("CD"), hebrew(" old tom EF")},
		Measure: func(_ int, text string) float64 { return count(text) },
	}
	var got []string
	for _, line := range flow.Lines(10) {
		text := ""
		for _, p := range line.Phrases {
			if p.X != count(text) || line.Direction != RightToLeft {
				t.Errorf("%q is at %g after %q, in direction %d", p.Text, p.X, text, line.Direction)
			}
			text += seen(p.Text)
		}
		got = append(got, text)
	}
	if !slices.Equal(got, []string{hebrew("old DC BA"), hebrew("FE tom")}) {
		t.Errorf("the lines are seen as %q", got)
	}
}

func TestShorteningKeepsLettersWhole(t *testing.T) {
	text := Text{Text: strings.Repeat("कि", 40), Size: 10}
	for width := 20.0; width < 60; width++ {
		short := text.Shorten(width)
		if strings.ReplaceAll(short.Text, "कि", "") != "…" || short.Width() > width {
			t.Fatalf("at %g it is %q", width, short.Text)
		}
	}
}

func FuzzAnyTextIsSet(f *testing.F) {
	for _, text := range []string{"", "\u0301\xff\x00", "a\u202eب\u2029\x1c1 ١,٢", "कि\u200d्ष ที่", "א" + strings.Repeat("\u05b8", 99)} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, s string) {
		text := Text{Text: s, Size: 10, Curve: 1}
		covered := 0
		for _, c := range Serif.shape(s).clusters {
			covered += c.To - c.From
			text.Caret(c.To)
		}
		if covered != len(s) {
			t.Errorf("the clusters cover %d bytes of %d", covered, len(s))
		}
		for _, l := range text.Shorten(50).Letters() {
			l.Outline(10)
		}
		joined := ""
		for _, line := range Lines(s, 3, func(part Span) float64 { return count(part.Of(s)) }) {
			joined += line.Of(s)
		}
		if joined != strings.ReplaceAll(s, "\n", "") {
			t.Errorf("the lines join to %q", joined)
		}
	})
}
