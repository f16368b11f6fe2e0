package scene

import (
	"slices"
	"strings"
	"unicode/utf8"

	paragraphs "github.com/go-text/typesetting/bidi"
	"golang.org/x/text/unicode/bidi"
)

// A Direction is the way that text is read.
type Direction uint8

// The directions.
const (
	LeftToRight Direction = iota
	RightToLeft
)

// marks are invisible, and give their direction to a text that begins with one.
var marks = [...]string{LeftToRight: "\u200e", RightToLeft: "\u200f"}

// firstHebrew comes before every letter that is read from the right.
const firstHebrew = 0x590

func classOf(r rune) bidi.Class {
	properties, _ := bidi.LookupRune(r)
	return properties.Class()
}

func fromRight(r rune) bool {
	return r >= firstHebrew && (classOf(r) == bidi.R || classOf(r) == bidi.AL)
}

// firstDirection returns that of the first letter, if there is one.
func firstDirection(text string) (d Direction, found bool) {
	for _, r := range text {
		if fromRight(r) {
			return RightToLeft, true
		}
		if classOf(r) == bidi.L {
			return LeftToRight, true
		}
	}
	return LeftToRight, false
}

// DirectionOf returns the direction of a paragraph. That is its first letter's,
// unless it is a phrase mostly in other words: the program's own begin with names.
func DirectionOf(text string) Direction {
	const opening = 500 // bytes, which are enough to tell
	text = text[:min(len(text), opening)]
	first, _ := firstDirection(text)
	if first == LeftToRight || strings.HasPrefix(text, marks[RightToLeft]) {
		return first
	}
	if strings.Contains(text, " → ") && !strings.HasSuffix(text, ".") {
		return LeftToRight // from one place to another
	}
	var words [2]int
	phrase := false // and not a name, whose words have capitals
	for word := range strings.FieldsSeq(text) {
		d, found := firstDirection(word)
		if found {
			words[d]++
		}
		phrase = phrase || word[0] >= 'a' && word[0] <= 'z'
	}
	if strings.HasSuffix(text, ".") {
		words[LeftToRight]++ // which settles a tie
	}
	if phrase && words[LeftToRight] > words[RightToLeft] {
		return LeftToRight
	}
	return RightToLeft
}

// Impose returns a part of a paragraph, with a mark before it if it would
// otherwise be read in the other direction.
func (d Direction) Impose(text string) string {
	if DirectionOf(text) == d {
		return text
	}
	return marks[d] + text
}

// A stretch is some runes of a line that are read in one direction.
type stretch struct {
	from, to  int
	direction Direction
	nested    bool // in a line read from the left, it is part of a phrase read from the right
}

// stretches splits a line by the Unicode bidirectional algorithm, and returns the parts from left to right.
func stretches(line []rune, d Direction) []stretch {
	if d == LeftToRight && !slices.ContainsFunc(line, fromRight) {
		return []stretch{{to: len(line)}}
	}
	base := [...]paragraphs.Direction{LeftToRight: paragraphs.LeftToRight, RightToLeft: paragraphs.RightToLeft}[d]
	if d == LeftToRight {
		// An arrow counts as a letter, or two Hebrew names would swap sides and it would point back.
		line = []rune(strings.ReplaceAll(string(line), "→", "x"))
	}
	runs := new(paragraphs.Paragraph).Segment(line, base)
	var parts []stretch
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		switch {
		case !run.IsLeftToRight():
			parts = append(parts, stretch{run.Start, run.End, RightToLeft, true})
		case d == RightToLeft:
			parts = append(parts, stretch{run.Start, run.End, LeftToRight, true})
		default:
			parts = append(parts, splitNumbers(line, run)...)
		}
	}
	for from := 0; from < len(parts); from++ {
		to := from
		for to < len(parts) && parts[to].nested {
			to++
		}
		slices.Reverse(parts[from:to])
		from = to
	}
	return parts
}

// splitNumbers parts a run from the numbers at its ends that belong to a phrase
// read from the right. The library gives them as one run, since all go one way.
func splitNumbers(line []rune, run paragraphs.Run) []stretch {
	is := func(i int, classes ...bidi.Class) bool {
		return i >= run.Start && i < run.End && slices.Contains(classes, classOf(line[i]))
	}
	from, to := run.Start, run.End
	for run.Level > 0 && (is(from, bidi.EN, bidi.AN, bidi.ET, bidi.NSM, bidi.BN) || is(from, bidi.CS, bidi.ES) && is(from+1, bidi.EN, bidi.AN)) {
		from++
	}
	for to > from && (is(to-1, bidi.AN) || is(to-1, bidi.CS) && is(to-2, bidi.AN) && is(to, bidi.AN)) {
		to--
	}
	parts := []stretch{{run.Start, from, LeftToRight, true}, {from, to, LeftToRight, false}, {to, run.End, LeftToRight, true}}
	return slices.DeleteFunc(parts, func(s stretch) bool { return s.from == s.to })
}

// runesOf returns the drawable form of each rune of a text, and where each
// begins in it. A last offset is the text's length.
func runesOf(text string) (runes []rune, offsets []int) {
	n := utf8.RuneCountInString(text)
	runes, offsets = make([]rune, 0, n), make([]int, 0, n+1)
	for i, r := range text {
		runes = append(runes, drawable(r))
		offsets = append(offsets, i)
	}
	return runes, append(offsets, len(text))
}
