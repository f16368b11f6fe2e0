package scene

import (
	"math"
	"slices"
	"strings"
	"testing"
)

func TestTextIsPlain(t *testing.T) {
	got := (Text{Text: "E\u0301lan\tof\x00 <b>&\"\r"}).Plain()
	if got != "Élan of <b>&\" " {
		t.Errorf("got %q", got)
	}
}

func TestEveryFaceHasEveryAlphabet(t *testing.T) {
	for face := range faceCount {
		for _, l := range (Text{Text: "ŁőßþệΩμέγαЖук’–", Face: face}).Letters() {
			if !l.Typed() || len(l.Path()) == 0 {
				t.Errorf("face %d draws nothing for %q", face, l.Rune)
			}
		}
	}
}

func TestWrapAndShortenFit(t *testing.T) {
	const width = 120
	text := Text{Text: "Roofless halls stand among the pines.\r\n\r\n" + strings.Repeat("w", 40), Size: 16}
	lines := text.Wrap(width)
	for _, line := range append(lines, text.Shorten(width).Text) {
		w := (Text{Text: line, Size: 16}).Width()
		if w > width {
			t.Errorf("%q is %g wide", line, w)
		}
	}
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
	if squeeze(strings.Join(lines, "")) != squeeze(text.Text) || !slices.Contains(lines, "") {
		t.Errorf("wrapping lost something: %q", lines)
	}
}

func TestCurvedTextArchesUp(t *testing.T) {
	letters := Text{Text: "OOOOO", Size: 20, Curve: 1}.Letters()
	first, middle, last := letters[0], letters[2], letters[4]
	if first.Angle >= 0 || math.Abs(first.Angle+last.Angle) > 1e-9 || first.At.Y <= middle.At.Y {
		t.Errorf("the letters are %+v", letters)
	}
}

func TestSoftPenHardens(t *testing.T) {
	through := 1.0
	for _, p := range (Pen{Width: 10, Soft: 4, Colour: Alpha(Colour("ink"), 0.6)}).Hard() {
		through *= 1 - float64(p.Colour.A)/255
		if p.Width <= 6 || p.Width >= 14 {
			t.Errorf("a pass is %g wide, want 10 ± 4", p.Width)
		}
	}
	if math.Abs(through-0.4) > 0.02 {
		t.Errorf("the middle lets %g through, want 0.4", through)
	}
}

func TestBadPathsAreRefused(t *testing.T) {
	for _, d := range []string{"L 1 2", "M 1", "M 1 x", "M 1 2 A 3 4"} {
		_, err := parsePath(d)
		if err == nil {
			t.Errorf("%q was accepted", d)
		}
	}
}
