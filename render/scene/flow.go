package scene

import (
	"slices"
	"strings"
)

// A Flow is a text in several styles, to be set in lines.
type Flow struct {
	Parts   []string                            // each in one style
	Measure func(part int, text string) float64 // the width of some text in a part's style
}

// A FlowLine is one line of a Flow.
type FlowLine struct {
	Phrases   []Phrase // from left to right
	Width     float64
	Direction Direction // of its paragraph, which says on which side it begins
}

// A Phrase is words in one style and one direction.
type Phrase struct {
	Part     int
	Text     string
	X, Width float64
}

// Lines sets the flow in lines no wider than width.
func (f Flow) Lines(width float64) []FlowLine {
	j := joinedFlow{Flow: f, text: strings.Join(f.Parts, "")}
	end := 0
	for _, part := range f.Parts {
		end += len(part)
		j.ends = append(j.ends, end)
	}
	var lines []FlowLine
	var direction Direction
	for _, s := range Lines(j.text, width, j.width) {
		if s.From == 0 || j.text[s.From-1] == '\n' {
			paragraph, _, _ := strings.Cut(j.text[s.From:], "\n")
			direction = DirectionOf(paragraph)
		}
		lines = append(lines, j.line(s.trimmed(j.text), direction))
	}
	return lines
}

type joinedFlow struct {
	Flow
	text string
	ends []int // of the parts
}

// split cuts a span where the style changes.
func (j joinedFlow) split(s Span) (phrases []Phrase) {
	for s.From < s.To {
		part, _ := slices.BinarySearch(j.ends, s.From+1)
		to := min(s.To, j.ends[part])
		phrases = append(phrases, Phrase{Part: part, Text: j.text[s.From:to]})
		s.From = to
	}
	return phrases
}

func (j joinedFlow) width(s Span) (width float64) {
	for _, p := range j.split(s) {
		width += j.Measure(p.Part, p.Text)
	}
	return width
}

func (j joinedFlow) line(s Span, d Direction) FlowLine {
	line := FlowLine{Direction: d}
	runes, offsets := runesOf(s.Of(j.text))
	for _, part := range stretches(runes, d) {
		phrases := j.split(Span{s.From + offsets[part.from], s.From + offsets[part.to]})
		if part.direction == RightToLeft {
			slices.Reverse(phrases)
		}
		for _, p := range phrases {
			p.Text = part.direction.Impose(p.Text)
			p.X, p.Width = line.Width, j.Measure(p.Part, p.Text)
			line.Width += p.Width
			line.Phrases = append(line.Phrases, p)
		}
	}
	return line
}
