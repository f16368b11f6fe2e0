package ui

import (
	"cmp"
	"math"
	"strings"

	"hexcrawl/render/scene"
)

// A Face is one of the embedded typefaces.
type Face uint8

// The faces.
const (
	Regular Face = iota
	Medium
	Bold
	Serif
	Italic
)

// An Align places text, or a node, across the room it has.
type Align uint8

// The alignments.
const (
	Start Align = iota
	Middle
	End
)

// A Font says how text looks. The zero Font is the panel's body text.
type Font struct {
	Face  Face
	Size  float64
	Color Color
	Align Align

	spacing float64 // between letters, in ems
}

// spaced returns the font with its letters apart, for capitals.
func (f Font) spaced() Font {
	f.spacing = 0.07
	return f
}

func (f Font) size() float64       { return cmp.Or(f.Size, textSize) }
func (f Font) lineHeight() float64 { return math.Round(f.size() * 1.42) }

var sceneFaces = [...]scene.Face{Regular: scene.Sans, Medium: scene.SansMedium, Bold: scene.SansBold, Serif: scene.Serif, Italic: scene.Italic}

// fontScale is the scale of the process's one window. Text is measured at it,
// because letters are set in whole pixels and so do not grow evenly.
var fontScale = 1.0

func setFontScale(scale float64) {
	if scale != fontScale {
		fontScale = scale
		forgetText()
	}
}

// fontChanges is the count at which text was last forgotten.
var fontChanges int

func followFonts() {
	if fontChanges != scene.FontChanges() {
		fontChanges = scene.FontChanges()
		forgetText()
	}
}

// forgetText has all text measured and drawn afresh.
func forgetText() {
	clear(widths)
	clear(wraps)
	clear(fits)
	clear(flows)
	clear(lineSprites)
}

// text returns a line in the screen's own pixels.
func (f Font) text(s string) scene.Text {
	return scene.Text{Text: s, Face: sceneFaces[f.Face], Size: math.Round(f.size() * fontScale), Spacing: f.spacing, Align: scene.Start}
}

// A memo remembers results, and forgets them all when it holds too many.
type memo[K comparable, V any] map[K]V

func (m memo[K, V]) get(key K, limit int, compute func() V) V {
	v, ok := m[key]
	if !ok {
		if len(m) >= limit {
			clear(m)
		}
		v = compute()
		m[key] = v
	}
	return v
}

type textKey struct {
	face                 Face
	size, spacing, width float64
	text                 string
}

func (f Font) key(s string, width float64) textKey {
	return textKey{f.Face, f.size(), f.spacing, width, s}
}

var (
	widths = memo[textKey, float64]{}
	wraps  = memo[textKey, []span]{}
	fits   = memo[textKey, string]{}
)

// Width returns the width of one line of text.
func (f Font) Width(s string) float64 {
	return widths.get(f.key(s, 0), 20_000, func() float64 {
		return f.text(s).Width() / fontScale
	})
}

// slack absorbs the rounding of a width that was measured and then laid out.
const slack = 0.5

// fit returns s on one line, cut short with an ellipsis if it is too wide.
func (f Font) fit(s string, width float64) string {
	return fits.get(f.key(s, width), 5_000, func() string {
		return f.text(s).Shorten((width + slack) * fontScale).Text
	})
}

// A span is one line of a wrapped text, as byte offsets.
type span struct{ from, to int }

// wrap breaks s into lines, as [scene.Lines] does.
func (f Font) wrap(s string, width float64) []span {
	return wraps.get(f.key(s, width), 5_000, func() (lines []span) {
		for _, l := range scene.Lines(s, width+slack, func(part scene.Span) float64 { return f.Width(part.Of(s)) }) {
			lines = append(lines, span{l.From, l.To})
		}
		return lines
	})
}

// A textLine is one line of a text, which is read in the direction of its paragraph.
type textLine struct {
	font      Font
	text      string // with any mark that gives it that direction
	shift     int    // from an offset in the whole text to one in this
	direction scene.Direction
}

func (f Font) line(s string, l span) textLine {
	paragraph, _, _ := strings.Cut(s[strings.LastIndexByte(s[:l.from], '\n')+1:], "\n")
	direction := scene.DirectionOf(paragraph)
	text := direction.Impose(s[l.from:l.to])
	return textLine{f, text, len(text) - l.to, direction}
}

// indent returns how far from the left of some room the line begins.
func (l textLine) indent(room float64) float64 {
	if l.direction == scene.LeftToRight {
		return 0
	}
	return max(0, room-l.font.Width(l.text))
}

// caret returns the distance from the line's left to an offset in the whole text.
func (l textLine) caret(offset int) float64 {
	return l.font.text(l.text).Caret(offset+l.shift) / fontScale
}

// offsetAt returns the offset in the whole text that is nearest to x.
func (l textLine) offsetAt(x float64) int {
	return l.font.text(l.text).Offset(x*fontScale) - l.shift
}

// boxes returns what a part of the whole text covers of the line, from its top left.
func (l textLine) boxes(from, to int) (boxes []Rect) {
	for _, e := range l.font.text(l.text).Extents(scene.Span{From: from + l.shift, To: to + l.shift}) {
		boxes = append(boxes, Rect{e.Left / fontScale, 0, (e.Right - e.Left) / fontScale, l.font.lineHeight()})
	}
	return boxes
}
