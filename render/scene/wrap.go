package scene

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
)

// A Span is some bytes of a text.
type Span struct{ From, To int }

// Of returns the span's part of a text.
func (s Span) Of(text string) string { return text[s.From:s.To] }

// trimmed returns the span without the spaces at its end.
func (s Span) trimmed(text string) Span {
	return Span{s.From, s.From + len(strings.TrimRight(s.Of(text), " "))}
}

// longestWord is more bytes than fit in any line, so that no more need be shaped to find that out.
const longestWord = 4000

var segmenters = sync.Pool{New: func() any { return new(segmenter.Segmenter) }}

// WordEnds returns each offset at which a line may end, by Unicode's rules:
// after a space or a hyphen, and between most Chinese and Japanese characters.
func WordEnds(text string) (ends []int) {
	runes, offsets := runesOf(text)
	s := segmenters.Get().(*segmenter.Segmenter)
	defer segmenters.Put(s)
	s.Init(runes)
	for words := s.LineIterator(); words.Next(); {
		word := words.Line()
		ends = append(ends, offsets[word.Offset+len(word.Text)])
	}
	return ends
}

// Thai and Lao write some vowels before their consonant and some after it, as letters of their own.
const (
	leadingVowels  = "เแโใไເແໂໃໄ"
	trailingVowels = "ะาๅๆฯະາໆ"
)

// letterEnds returns each offset at which a word may be cut.
func letterEnds(text string) (ends []int) {
	runes, offsets := runesOf(text)
	s := segmenters.Get().(*segmenter.Segmenter)
	defer segmenters.Put(s)
	s.Init(runes)
	for letters := s.GraphemeIterator(); letters.Next(); {
		letter := letters.Grapheme()
		end := letter.Offset + len(letter.Text)
		if end == len(runes) || !strings.ContainsRune(leadingVowels, runes[end-1]) && !strings.ContainsRune(trailingVowels, runes[end]) {
			ends = append(ends, offsets[end])
		}
	}
	return ends
}

// Lines breaks a text into lines no wider than width: at newlines, at [WordEnds],
// and inside a word that is too long for a line. A line has the spaces at its
// end, which take no room, but not its newline.
func Lines(text string, width float64, measure func(Span) float64) (lines []Span) {
	b := breaker{text: text, width: width, measure: measure}
	from := 0
	for paragraph := range strings.SplitSeq(text, "\n") {
		lines = append(lines, b.lines(Span{from, from + len(paragraph)})...)
		from += len(paragraph) + 1
	}
	return lines
}

type breaker struct {
	text    string
	width   float64
	measure func(Span) float64
}

func (b breaker) lines(paragraph Span) (lines []Span) {
	const shortLine = 120 // bytes that are worth trying whole
	if paragraph.To-paragraph.From <= shortLine && b.fits(0, paragraph) {
		return []Span{paragraph}
	}
	words := b.ends(paragraph, WordEnds)
	var letters []int
	for from := paragraph.From; from < paragraph.To; from = lines[len(lines)-1].To {
		words = after(words, from)
		n := b.fill(from, words)
		if n > 0 {
			lines = append(lines, Span{from, words[n-1]})
			continue
		}
		letters = after(letters, from)
		if len(letters) == 0 {
			letters = b.ends(Span{from, words[0]}, letterEnds)
		}
		lines = append(lines, Span{from, letters[max(b.fill(from, letters), 1)-1]})
	}
	return lines
}

func (b breaker) ends(s Span, find func(string) []int) []int {
	ends := find(s.Of(b.text))
	for i := range ends {
		ends[i] += s.From
	}
	return ends
}

func after(ends []int, offset int) []int {
	n, _ := slices.BinarySearch(ends, offset+1)
	return ends[n:]
}

func (b breaker) fits(used float64, s Span) bool {
	s = s.trimmed(b.text)
	return s.From == s.To || s.To-s.From <= longestWord && used+b.measure(s) <= b.width
}

// fill returns how many of some ends a line reaches. It adds up the parts, which
// recur, and then checks the whole, which kerning can make wider.
func (b breaker) fill(from int, ends []int) (n int) {
	used, at := 0.0, from
	for n < len(ends) && b.fits(used, Span{at, ends[n]}) {
		used += b.measure(Span{at, ends[n]})
		at = ends[n]
		n++
	}
	for n > 1 && !b.fits(0, Span{from, ends[n-1]}) {
		n--
	}
	return n
}

// Halves returns a text broken where its two lines are most alike in length, or
// whole and "" if a line may end nowhere in it.
func Halves(text string) (upper, lower string) {
	length := utf8.RuneCountInString(text)
	best, least := len(text), length
	for _, end := range WordEnds(text) {
		n := utf8.RuneCountInString(text[:end])
		if max(n, length-n) < least {
			best, least = end, max(n, length-n)
		}
	}
	upper = strings.TrimSpace(text[:best])
	lower = strings.TrimSpace(text[best:])
	if lower == "" {
		return text, ""
	}
	direction := DirectionOf(text)
	return direction.Impose(upper), direction.Impose(lower)
}
