package journal

import (
	"regexp"
	"strings"
)

var (
	markup = regexp.MustCompile("[\\\\`*_\\[\\]<>&|~#$@]|:/|www\\.")
	opener = regexp.MustCompile(`^([-+=]|\d+[.)]( |$))`)
)

// Literal returns text as one line of Markdown that shows as it was typed.
func Literal(text string) string {
	escapeLast := func(s string) string {
		end := len(strings.TrimSpace(s)) - 1
		return s[:end] + `\` + s[end:]
	}
	text = markup.ReplaceAllStringFunc(strings.Join(strings.Fields(text), " "), escapeLast)
	return opener.ReplaceAllStringFunc(text, escapeLast)
}
