package key

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hexcrawl/hexmap/giveway"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/note"
)

// joined joins the parts that are not empty.
func joined(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(p string) bool { return p == "" }), separator)
}

func paragraphs(parts ...string) string { return joined("\n\n", parts...) }

func oneLine(text string) string { return strings.Join(strings.Fields(names.Printable(text)), " ") }

// wordsOf returns the words of a text, in lower case and without accents.
func wordsOf(text string) []string {
	return strings.FieldsFunc(names.Plain(text), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
}

// phrase is a label or a column's heading as it is looked up.
func phrase(text string) string { return strings.Join(wordsOf(text), " ") }

func startsSmall(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(first)
}

// finished reports whether a line could be the last of a sentence.
func finished(line string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(line, ` *_"'”’)]`))
	return last == utf8.RuneError || strings.ContainsRune(".!?:…。", last)
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }

var (
	emphasised = regexp.MustCompile("^[*_`]+([^*_`].*?[^\\\\*_`]|[^\\\\*_`])[*_`]+$")
	escaped    = regexp.MustCompile(`\\([[:punct:]])`)
	listMark   = regexp.MustCompile(`^\s*[-*+•]\s+`)
)

// unmarked returns a name without the Markdown around it.
func unmarked(text string) string {
	text = oneLine(text)
	if !strings.ContainsAny(text, "*_`[\\") {
		return text
	}
	return escaped.ReplaceAllString(note.Unlinked(emphasised.ReplaceAllString(text, "$1")), "$1")
}

// A line is one of a text, with its comments set apart.
type line struct {
	number  int
	text    string
	comment string
}

var (
	commentStart = regexp.MustCompile(`%%|<!--`)
	commentEnds  = map[string]string{"%%": "%%", "<!--": "-->"}
)

// uncommented numbers some lines and takes out their comments, which can span
// several. It also returns the line of one that never ends, or 0.
func uncommented(texts []string) (lines []line, unended int) {
	end := ""
	for i, rest := range texts {
		giveway.Step()
		var shown, hidden []string
		for rest != "" {
			if end == "" {
				start := commentStart.FindString(rest)
				if start == "" {
					shown = append(shown, rest)
					break
				}
				before, after, _ := strings.Cut(rest, start)
				shown = append(shown, strings.TrimRight(before, " "))
				rest, end, unended = after, commentEnds[start], i+1
			}
			inside, after, ended := strings.Cut(rest, end)
			hidden, rest = append(hidden, strings.TrimSpace(inside)), after
			if ended {
				end, unended = "", 0
			}
		}
		lines = append(lines, line{i + 1, strings.TrimRight(strings.Join(shown, ""), " \t"), joined(" ", hidden...)})
	}
	return lines, unended
}

// clipped shortens a text that is quoted in a remark.
func clipped(text string) string {
	const longest = 60
	letters := []rune(oneLine(text))
	if len(letters) > longest {
		return string(letters[:longest]) + "…"
	}
	return string(letters)
}

// unfenced blanks the fence around a text that was copied whole from a block of code.
func unfenced(lines []string) []string {
	said := slices.DeleteFunc(slices.Clone(lines), func(l string) bool { return strings.TrimSpace(l) == "" })
	last := len(said) - 1
	if last < 1 || !isFence(said[0]) || !isFence(said[last]) || slices.ContainsFunc(said[1:last], isFence) {
		return lines
	}
	for i, l := range lines {
		if isFence(l) {
			lines[i] = ""
		}
	}
	return lines
}
