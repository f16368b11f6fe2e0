package input

import (
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
)

// Letter returns the bytes of the grapheme cluster that holds byte i: a letter
// with its marks, a syllable, a flag. At the text's end it is empty.
func Letter(text string, i int) (from, to int) {
	const around = 256 // is enough to find the breaks, however long the text
	from, end := runeStart(text, i-around), runeStart(text, i+around)
	var s segmenter.Segmenter
	s.Init([]rune(text[from:end]))
	for letters := s.GraphemeIterator(); letters.Next(); from = to {
		to = from
		for range letters.Grapheme().Text {
			_, size := utf8.DecodeRuneInString(text[to:])
			to += size
		}
		if to > i {
			return from, to
		}
	}
	return len(text), len(text)
}

// runeStart returns the nearest place in the text, at or before i, where a rune starts.
func runeStart(text string, i int) int {
	i = min(max(i, 0), len(text))
	for i > 0 && i < len(text) && !utf8.RuneStart(text[i]) {
		i--
	}
	return i
}

// wholeScripts are those whose writers see a letter and its marks as one thing.
var wholeScripts = []*unicode.RangeTable{
	unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Hangul, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Common,
}

// Backspace returns where a backspace at the caret erases back to. In Hindi, Thai,
// Arabic and the like each vowel sign is a key, and is taken back by itself.
func Backspace(text string, caret int) int {
	if caret == 0 {
		return 0
	}
	from, _ := Letter(text, caret-1)
	base, _ := utf8.DecodeRuneInString(text[from:])
	if unicode.In(base, wholeScripts...) || !unicode.IsLetter(base) {
		return from
	}
	return runeStart(text, caret-1)
}
