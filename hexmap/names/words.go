package names

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Words returns an id as it is said, such as "poor trail".
func Words(id string) string { return strings.ReplaceAll(id, "-", " ") }

// Capital returns a text with its first letter in upper case.
func Capital(s string) string {
	if s == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(s)
	return string(unicode.ToUpper(first)) + s[size:]
}

// Count returns so many of a thing whose plural ends in s, such as "2 days".
func Count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return strconv.Itoa(n) + " " + thing
}

// InSentence returns a name as it reads in mid-sentence, where "The party" is "the party".
func InSentence(name string) string {
	rest, article := strings.CutPrefix(name, "The ")
	if article {
		return "the " + rest
	}
	return name
}
