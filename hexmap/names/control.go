package names

import (
	"strings"
	"unicode"
)

// IsControl reports whether a character is one that a terminal obeys, other than a line end or a tab.
func IsControl(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }

// Printable drops the control characters from a text. Every reader of a file does so,
// so that no writer meets one.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if IsControl(r) {
			return -1
		}
		return r
	}, text)
}
