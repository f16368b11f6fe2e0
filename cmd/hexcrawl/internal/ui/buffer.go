package ui

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"hexcrawl/cmd/hexcrawl/internal/input"
)

// A buffer is text with a caret and a selection, which runs from the anchor to
// the caret. Both are byte offsets.
type buffer struct {
	text          string
	caret, anchor int
}

func (b *buffer) selection() (from, to int) { return min(b.caret, b.anchor), max(b.caret, b.anchor) }

func (b *buffer) selected() string {
	from, to := b.selection()
	return b.text[from:to]
}

func (b *buffer) moveTo(i int, extend bool) {
	b.caret = clamp(i, 0, len(b.text))
	if !extend {
		b.anchor = b.caret
	}
}

func (b *buffer) selectAll() { b.anchor, b.caret = 0, len(b.text) }

// replace puts s in place of the selection.
func (b *buffer) replace(s string) {
	from, to := b.selection()
	before := norm.NFC.String(b.text[:from] + s)
	b.text = before + b.text[to:]
	b.moveTo(len(before), false)
}

// erase deletes the selection or, if there is none, from the caret to i.
func (b *buffer) erase(i int) {
	if b.caret == b.anchor {
		b.anchor = i
	}
	b.replace("")
}

func inWord(r rune) bool    { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }
func outOfWord(r rune) bool { return !inWord(r) }

// before returns the place one letter, or one word, before the caret.
func (b *buffer) before(word bool) int {
	s := b.text[:b.caret]
	if word {
		return len(strings.TrimRightFunc(strings.TrimRightFunc(s, outOfWord), inWord))
	}
	from, _ := input.Letter(b.text, b.caret-1)
	return from
}

// after returns the place one letter, or one word, after the caret.
func (b *buffer) after(word bool) int {
	s := b.text[b.caret:]
	if word {
		return len(b.text) - len(strings.TrimLeftFunc(strings.TrimLeftFunc(s, outOfWord), inWord))
	}
	_, to := input.Letter(b.text, b.caret)
	return to
}

func (b *buffer) selectWord() {
	b.anchor = len(strings.TrimRightFunc(b.text[:b.caret], inWord))
	b.caret = len(b.text) - len(strings.TrimLeftFunc(b.text[b.caret:], inWord))
}

// clean makes pasted text fit a field: no control characters, and line breaks
// only where there are lines.
func clean(s string, lines bool) string {
	s = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", " ", "\ufeff", "").Replace(strings.ToValidUTF8(s, "\ufffd"))
	if !lines {
		s = strings.ReplaceAll(strings.Trim(s, "\n"), "\n", " ")
	}
	return strings.Map(func(r rune) rune {
		if r != '\n' && unicode.IsControl(r) {
			return -1
		}
		return r
	}, s)
}
