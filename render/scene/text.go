package scene

import (
	"image/color"
	"math"
	"sort"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// An Align says which part of a line of text lies at its position. Start is its left.
type Align uint8

// The alignments.
const (
	Middle Align = iota
	Start
	End
)

// A Text is one line of lettering, with its baseline through At.
type Text struct {
	Text    string
	Face    Face
	Size    float64 // the height of the em
	At      Point
	Align   Align
	Spacing float64 // added between letters that do not join, in ems
	Angle   float64 // radians clockwise
	Curve   float64 // radians through which the line bends; positive arches up
	Colour  color.NRGBA
	Halo    Pen
}

// Plain returns the text as it is drawn: accents composed, on one line, and
// without control characters.
func (t Text) Plain() string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case drawable(r) == nothing:
			return -1
		}
		return r
	}, norm.NFC.String(t.Text))
}

// Width returns the length of the baseline.
func (t Text) Width() float64 { return t.width(t.Face.shape(t.Text)) }

func (t Text) width(line *shapedLine) float64 {
	return (line.width + float64(line.gaps)*t.Spacing) * t.Size
}

func (t Text) lead(width float64) float64 {
	return [...]float64{Middle: width / 2, Start: 0, End: width}[t.Align]
}

// Box returns the space that the text takes when level and straight.
func (t Text) Box() Box {
	line := t.Face.shape(t.Text)
	width := t.width(line)
	left := t.At.X - t.lead(width)
	ems := lineBox(0, line.top, line.bottom)
	return Box{Point{left, t.At.Y + ems.Min.Y*t.Size}, Point{left + width, t.At.Y + ems.Max.Y*t.Size}}
}

// Letters returns each letter in its place, from left to right.
func (t Text) Letters() []Letter {
	line := t.Face.shape(t.Text)
	width := t.width(line)
	letters := make([]Letter, len(line.letters))
	for i, p := range line.letters {
		l := &letters[i]
		l.Rune = p.form.first
		l.Face = p.form.face
		l.form = p.form
		l.At, l.Angle = t.along((p.x+float64(p.gaps)*t.Spacing)*t.Size, p.form.advance*t.Size/2, width)
		if p.form.joined && width > 0 {
			l.bend = t.Curve * t.Size / width
		}
	}
	return letters
}

// along places something that starts x from the left of the baseline, and touches it half farther on.
func (t Text) along(x, half, width float64) (at Point, angle float64) {
	at.X = x - t.lead(width)
	if t.Curve != 0 && width > 0 {
		radius := width / t.Curve
		angle = (at.X + half) / radius
		sin, cos := math.Sincos(angle)
		at = Point{radius*sin - half*cos, radius*(1-cos) - half*sin}
	}
	if t.Angle != 0 {
		at, angle = at.Turn(t.Angle), angle+t.Angle
	}
	return at.Add(t.At), angle
}

// Baseline returns the line that the letters stand on.
func (t Text) Baseline() Line {
	width, steps := t.Width(), 1+int(min(math.Abs(t.Curve), 2*math.Pi)*8)
	line := make(Line, steps+1)
	for i := range line {
		line[i], _ = t.along(width*float64(i)/float64(steps), 0, width)
	}
	return line
}

// Wrap breaks the text into lines no wider than width, as [Lines] does. Each
// keeps the direction of its paragraph.
func (t Text) Wrap(width float64) []string {
	var lines []string
	for paragraph := range strings.Lines(t.Text) {
		paragraph = strings.Join(strings.Fields(paragraph), " ")
		direction := DirectionOf(paragraph)
		measure := func(s Span) float64 {
			t.Text = s.Of(paragraph)
			return t.Width()
		}
		for _, line := range Lines(paragraph, width, measure) {
			lines = append(lines, direction.Impose(line.trimmed(paragraph).Of(paragraph)))
		}
	}
	return lines
}

// Shorten returns the text, cut and ended with an ellipsis if it is wider than width.
func (t Text) Shorten(width float64) Text {
	if len(t.Text) <= longestWord && t.Width() <= width {
		return t
	}
	whole := strings.ToValidUTF8(t.Text[:min(len(t.Text), longestWord)], "")
	whole = Text{Text: whole}.Plain()
	direction := DirectionOf(whole)
	ends := append([]int{0}, letterEnds(whole)...)
	cut := func(n int) Text {
		t.Text = direction.Impose(strings.TrimRight(whole[:ends[n]], " ") + "…")
		return t
	}
	// Short cuts are tried first, since each try is shaped.
	most := 16
	for most < len(ends) && cut(most).Width() <= width {
		most *= 2
	}
	return cut(max(sort.Search(min(most, len(ends)), func(n int) bool { return cut(n).Width() > width })-1, 0))
}
