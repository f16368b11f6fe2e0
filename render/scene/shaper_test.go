package scene

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/language"
)

// needFonts skips a test on a computer that cannot draw some text. `make test` installs fonts that can.
func needFonts(t *testing.T, texts ...string) {
	t.Helper()
	missing := Missing(texts...)
	if len(missing) > 0 {
		t.Skip(NoFontHas(missing))
	}
}

// seen returns the characters of a line from left to right.
func seen(text string) string {
	var b strings.Builder
	for _, c := range Sans.shape(text).clusters {
		b.WriteString(c.Of(text))
	}
	return strings.NewReplacer(marks[0], "", marks[1], "").Replace(b.String())
}

// hebrew spells with Hebrew letters for capitals, as Unicode's own examples do.
func hebrew(s string) string {
	return strings.Map(func(r rune) rune {
		if r >= 'A' && r <= 'Z' {
			return 'א' + r - 'A'
		}
		return r
	}, s)
}

func TestMixedDirectionsAreInOrder(t *testing.T) {
	for typed, want := range map[string]string{
		"ABC DEF":              "FED CBA",
		"car is THE CAR in":    "car is RAC EHT in",
		"CAR IS the car IN":    "NI the car SI RAC",
		"ABC 12.5 DEF":         "FED 12.5 CBA",
		"go ABC 123 DEF on":    "go FED 123 CBA on",
		"go ABC 12.5% km":      "go 12.5% CBA km",
		"go ١٢ ABC":            "go CBA ١٢",
		"ABC rests.":           "CBA rests.",
		"ABC Ω Ж":              "Ω Ж CBA",
		"ABC → DEF":            "CBA → FED",
		"ABC → def":            "CBA → def",
		"ABC!":                 "!CBA",
		"ABC DEF is here now.": "FED CBA is here now.",
		"\u200fgo ABC.":        ".CBA go",
	} {
		got := seen(hebrew(typed))
		if got != hebrew(want) {
			t.Errorf("%s is seen as %q, want %s", typed, got, want)
		}
	}
}

func TestABracketIsMirroredFromTheRight(t *testing.T) {
	opening := Text{Text: hebrew("A(B")}.Letters()[1]
	if !slices.Equal(opening.Path(), Text{Text: ")"}.Letters()[0].Path()) || opening.Typed() {
		t.Error("an opening bracket does not open to the left")
	}
}

// holds reports how far to the right a path has a copy of another.
func holds(whole, part Path) (shift float64, found bool) {
	for i := 0; i+len(part) <= len(whole); i++ {
		by := whole[i].To.Sub(part[0].To)
		same := func(a, b Segment) bool { return a.Op == b.Op && a.To.Sub(b.To).Sub(by).Len() < 1e-9 }
		if slices.EqualFunc(whole[i:i+len(part)], part, same) {
			return by.X, true
		}
	}
	return 0, false
}

func pathOf(text string) Path { return Text{Text: text}.Letters()[0].Path() }

func TestArabicJoins(t *testing.T) {
	// Unicode also has a character for each shape of ain.
	const word, alone, final, medial, initial = "ععع", "\ufec9", "\ufeca", "\ufecc", "\ufecb"
	needFonts(t, word, alone, final, medial, initial)
	left := math.Inf(-1)
	for _, shape := range []string{final, medial, initial} {
		x, found := holds(pathOf(word), pathOf(shape))
		if !found || x <= left {
			t.Errorf("%+q: found %t, at %g after %g", shape, found, x, left)
		}
		left = x
	}
	_, found := holds(pathOf(word), pathOf(alone))
	if found {
		t.Error("a letter stands alone")
	}
	_, found = holds(pathOf("ع\u200cع"), pathOf(alone))
	if !found {
		t.Error("a non-joiner does not part two letters")
	}
}

func TestTheShortIComesBeforeItsConsonant(t *testing.T) {
	needFonts(t, "किी")
	before, foundBefore := holds(pathOf("कि"), pathOf("क"))
	after, foundAfter := holds(pathOf("की"), pathOf("क"))
	if !foundBefore || !foundAfter || before < 0.1 || after != 0 {
		t.Errorf("ka is at %g with a short i, and at %g with a long one", before, after)
	}
}

func TestSpacingPartsOnlyWhatDoesNotJoin(t *testing.T) {
	for text, gaps := range map[string]float64{"abc": 2, "e\u0301a": 1, "青龙山": 2, "ที่นี่": 1, "שָׁלוֹם": 3, "الصحراء": 0, "हिमालय": 0, "की घाटी": 2} {
		needFonts(t, text)
		grown := Text{Text: text, Size: 1, Spacing: 1}.Width() - Text{Text: text, Size: 1}.Width()
		if math.Abs(grown-gaps) > 1e-9 {
			t.Errorf("%s grows by %g gaps, want %g", text, grown, gaps)
		}
	}
}

func TestAJoinedWordFollowsItsCurve(t *testing.T) {
	straight := Text{Text: "कमलनयनकमलनयनकमलनयन", Size: 1}
	needFonts(t, straight.Text)
	curved := straight
	curved.Curve = 2
	radius := straight.Width() / curved.Curve
	for i, l := range curved.Letters() {
		flat := straight.Letters()[i]
		for _, s := range flat.Path() {
			// A point keeps its height over the baseline, and its distance along it.
			want := Pt(0, s.To.Y-radius).Turn((s.To.X + flat.At.X) / radius).Add(Pt(0, radius))
			there := func(bent Segment) bool { return bent.To.Turn(l.Angle).Add(l.At).Sub(want).Len() < 1e-6 }
			if !slices.ContainsFunc(l.Path(), there) {
				t.Fatalf("piece %d has no point at %v", i, want)
			}
		}
	}
}

func TestKanaAndHangulChooseTheFont(t *testing.T) {
	var s shelf
	for _, family := range []string{"anyother", "notosanscjkjp", "notosanscjkkr", "notosanscjksc", "notoserifcjkjp"} {
		s.spares = append(s.spares, spare{family: family, aspect: font.Aspect{Weight: font.WeightNormal}})
	}
	for _, c := range []struct {
		text   string
		face   Face
		family string
	}{
		{"骨山", Sans, "notosanscjksc"},
		{"骨の山", Sans, "notosanscjkjp"},
		{"骨の山", Italic, "notoserifcjkjp"},
		{"骨山 마을", Serif, "notosanscjkkr"},
	} {
		got := s.rankedFor(use{c.face, languageOf(language.Han, hanLanguage([]rune(c.text)))})[0].family
		if got != c.family {
			t.Errorf("%s is set in %s, want %s", c.text, got, c.family)
		}
	}
}

func TestTheCaretMovesLeftThroughHebrew(t *testing.T) {
	text := Text{Text: hebrew("go ABC on"), Size: 10}
	const a, b, c, end = 3, 5, 7, 9 // offsets
	if text.Caret(b) <= text.Caret(c) || text.Caret(c) <= text.Caret(end) || math.Abs(text.Caret(end)-text.Caret(a)) > 1e-9 {
		t.Errorf("the caret stands at %g, %g, %g and %g", text.Caret(a), text.Caret(b), text.Caret(c), text.Caret(end))
	}
	for _, offset := range []int{0, 1, b, c, len(text.Text)} {
		got := text.Offset(text.Caret(offset) + 0.1)
		if got != offset {
			t.Errorf("a click at offset %d gives %d", offset, got)
		}
	}
	parts := text.Extents(Span{0, b})
	if len(parts) != 2 {
		t.Errorf("a selection up to the first Hebrew letter covers %v, want two parts", parts)
	}
}

func TestALetterThatNoFontHasIsNamed(t *testing.T) {
	const rare = '\U0001E4D0' // in Unicode, and in none of the fonts that the tests install
	text := "Zoë Ω Ж\u200d\x00 " + string(rare)
	if len(Missing(string(rare))) == 0 {
		t.Skip("this computer has a font for it")
	}
	letters := Text{Text: text}.Letters()
	if len(letters[len(letters)-1].Path()) == 0 || !slices.Contains(Boxed(), rare) {
		t.Errorf("no box was drawn and noted: %q", Boxed())
	}
	if !slices.Equal(Missing(text), []rune{rare}) || !strings.Contains(NoFontHas(Missing(text)), "U+1E4D0") {
		t.Errorf("the warning is %q", NoFontHas(Missing(text)))
	}
}
