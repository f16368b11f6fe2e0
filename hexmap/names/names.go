// Package names matches ids and names the way people type them, suggests the
// nearest one when nothing matches, and puts them into words.
package names

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// ID returns the canonical spelling of an id: lower case, with one hyphen for
// each run of spaces, underscores or hyphens.
func ID(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return s
	}
	words := strings.FieldsFunc(strings.ToLower(s), func(r rune) bool {
		return r == '-' || r == '_' || unicode.IsSpace(r)
	})
	return strings.Join(words, "-")
}

// Fold returns a key under which two spellings of one name are equal, whatever
// their letter case, spacing, apostrophes or Unicode composition.
func Fold(s string) string {
	s = strings.ReplaceAll(strings.Join(strings.Fields(s), " "), "’", "'")
	return norm.NFC.String(cases.Fold().String(s))
}

// Same reports whether a and b spell the same name.
func Same(a, b string) bool {
	if isTidy(a) && isTidy(b) {
		return strings.EqualFold(a, b) // the same, many times sooner
	}
	return a == b || Fold(a) == Fold(b)
}

// isTidy reports whether a name is printable ASCII, with single spaces between its words.
func isTidy(s string) bool {
	last := byte(' ')
	for _, c := range []byte(s) {
		if c < ' ' || c > '~' || c == ' ' && last == ' ' {
			return false
		}
		last = c
	}
	return last != ' '
}

// longest bounds the text that is compared or quoted, since both cost time in
// proportion to it.
const longest = 60

func clip(s string) string {
	r := []rune(s[:min(len(s), utf8.UTFMax*(longest+1))])
	if len(r) > longest {
		return string(r[:longest]) + "…"
	}
	return s
}

// Nearest returns the choice that is spelled most like s, or "" if there are
// no choices. A choice that contains s, or has it as its last word, counts as a near miss.
func Nearest[T ~string](s string, choices []T) T {
	s = Fold(clip(s))
	best, least := T(""), 0
	for _, choice := range choices {
		folded := Fold(string(choice))
		d := 2 * levenshtein.ComputeDistance(s, folded)
		if len(s) > 2 && strings.Contains(folded, s) || strings.HasSuffix(folded, "-"+s) {
			d = min(d, 3)
		}
		if best == "" || d < least {
			best, least = choice, d
		}
	}
	return best
}

// Alike reports whether one id could be a slip for another: a letter out, or two in a long word.
func Alike[T ~string](a, b T) bool {
	const long = 6
	return levenshtein.ComputeDistance(clip(string(a)), clip(string(b))) <= min(1+len(b)/long, 2)
}

// listed is the most choices that an error spells out.
const listed = 8

// Unknown returns the error for a value that is none of the choices. What
// names the kind of value, such as "terrain".
func Unknown[T ~string](what, value string, choices []T) error {
	cause := fmt.Sprintf("unknown %s %q", what, clip(value))
	n := len(choices)
	switch {
	case n == 0:
		return fmt.Errorf("%s: there are none to choose from", cause)
	case n == 1 || n > listed:
		return fmt.Errorf("%s: did you mean %q?", cause, Nearest(value, choices))
	default:
		all := make([]string, n)
		for i, choice := range choices {
			all[i] = string(choice)
		}
		return fmt.Errorf("%s: did you mean %q? The choices are %s", cause, Nearest(value, choices), strings.Join(all, ", "))
	}
}

// Strings returns some ids as plain strings.
func Strings[T ~string](ids []T) []string {
	all := make([]string, len(ids))
	for i, id := range ids {
		all[i] = string(id)
	}
	return all
}
