package names

import (
	"regexp"
	"strings"
	"unicode"
)

// IsControl reports whether a character is one that a terminal obeys, other than a line end or a tab.
func IsControl(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }

var colourCode = regexp.MustCompile(`\x1b\[[0-9;]*m`)

// Printable drops the control characters from a text, and a terminal's colour codes whole.
// Every reader of a file does so, so that no writer meets one.
func Printable(text string) string {
	if strings.Contains(text, "\x1b") {
		text = colourCode.ReplaceAllString(text, "")
	}
	return strings.Map(func(r rune) rune {
		if IsControl(r) {
			return -1
		}
		return r
	}, text)
}
