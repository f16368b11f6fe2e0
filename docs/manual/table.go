package manual

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Table sets rows out as Markdown, less any column that is empty in them all.
func Table(head []string, rows [][]string) string {
	if len(rows) == 0 {
		return ""
	}
	var used []int
	for i := range head {
		if slices.ContainsFunc(rows, func(row []string) bool { return row[i] != "" }) {
			used = append(used, i)
		}
	}
	line := func(cells []string) string {
		text := "|"
		for _, i := range used {
			text += " " + strings.ReplaceAll(cells[i], "|", `\|`) + " |"
		}
		return text + "\n"
	}
	text := line(head) + strings.Repeat("|---", len(used)) + "|\n"
	for _, row := range rows {
		text += line(row)
	}
	return text + "\n"
}

// Code marks a text as something that is typed.
func Code(text string) string {
	if text == "" {
		return ""
	}
	return "`" + text + "`"
}

// Codes lists things that are typed.
func Codes(texts []string) string { return Code(strings.Join(texts, "`, `")) }

var notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)

// anchor is the name by which GitHub links to a heading.
func anchor(heading string) string {
	return strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(heading), ""), " ", "-")
}

// sentence turns a comment into one.
func sentence(comment string) string {
	text := strings.Join(strings.Fields(comment), " ")
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(text[size:], ".") + "."
}
