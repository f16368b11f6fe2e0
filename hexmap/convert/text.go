package convert

import (
	"encoding/json"
	"fmt"
	"html"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"hexcrawl/hexmap/giveway"
)

func isControl(r rune) bool { return r < ' ' && r != '\n' && r != '\t' && r != '\r' }

func dropControls(s string) string {
	return strings.Map(func(r rune) rune {
		if isControl(r) || 0x7f <= r && r <= 0x9f {
			return -1
		}
		return r
	}, s)
}

// oneLine tidies a name.
func oneLine(s string) string { return strings.Join(strings.Fields(dropControls(s)), " ") }

// either reports whether a setting is the one word, and not the usual one or
// absent. Any other is an error, since a guess would lay out every hex wrongly.
func either(key, value, word, usual string) (bool, error) {
	value = strings.TrimSpace(value)
	switch {
	case strings.EqualFold(value, word):
		return true, nil
	case value == "" || strings.EqualFold(value, usual):
		return false, nil
	}
	return false, fmt.Errorf("%s is %q, and should be %s or %s", key, clipName(value), word, usual)
}

var (
	unseenHTML    = regexp.MustCompile(`(?is)<head\b.*?</head>|<style\b.*?</style>|<script\b.*?</script>|<!--.*?-->`)
	linkHTML      = regexp.MustCompile(`(?is)<a\b[^>]*\bhref=["']([^"']+)["'][^>]*>(.*?)</a>`)
	paragraphHTML = regexp.MustCompile(`(?i)</?(?:p|div|h\d|table|blockquote|[uo]l)\b[^>]*>`)
	itemHTML      = regexp.MustCompile(`(?i)<li\b[^>]*>(?:\s*<(?:p|div)\b[^>]*>)?\s*`)
	breakHTML     = regexp.MustCompile(`(?i)<(?:br|/tr)\b[^>]*>`)
	cellHTML      = regexp.MustCompile(`(?i)</t[dh]>\s*<t[dh]\b[^>]*>`)
	tagHTML       = regexp.MustCompile(`</?[a-zA-Z!][^>]*>`)
)

// plainText returns some HTML as Markdown would have it: a blank line between
// paragraphs, a mark before each item of a list, and the cells of a row apart.
func plainText(markup string) string {
	const paragraphBreak = "\x00" // which no file that is read can hold
	markup = unseenHTML.ReplaceAllString(markup, "")
	markup = linkHTML.ReplaceAllString(markup, "$2 ($1)")
	markup = itemHTML.ReplaceAllString(markup, "\n- ")
	markup = paragraphHTML.ReplaceAllString(markup, paragraphBreak)
	markup = breakHTML.ReplaceAllString(markup, "\n")
	markup = cellHTML.ReplaceAllString(markup, " | ")
	var paragraphs []string
	for paragraph := range strings.SplitSeq(tagHTML.ReplaceAllString(markup, ""), paragraphBreak) {
		var lines []string
		for line := range strings.Lines(html.UnescapeString(paragraph)) {
			lines = append(lines, oneLine(line))
		}
		paragraphs = append(paragraphs, joined("\n", lines...))
	}
	return joined("\n\n", paragraphs...)
}

// measure counts the lines of a text, and the letters in the longest.
func measure(text string) (lines, longest int) {
	for line := range strings.SplitSeq(text, "\n") {
		lines++
		longest = max(longest, utf8.RuneCountInString(line))
	}
	return lines, longest
}

// joined joins the parts that are not empty.
func joined(separator string, parts ...string) string {
	var kept []string
	for _, p := range parts {
		if p != "" {
			kept = append(kept, p)
		}
	}
	return strings.Join(kept, separator)
}

// A scalar is a JSON string, number or boolean, as text.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	giveway.Step()
	switch data[0] {
	case '"':
		return json.Unmarshal(data, (*string)(s))
	case '{', '[', 'n':
	default:
		*s = scalar(data)
	}
	return nil
}

// finite returns f, or 0 in place of what is not a number.
func finite(f float64) float64 {
	if math.IsNaN(f) || math.IsInf(f, 0) {
		return 0
	}
	return f
}

// numbers reads a list such as "1.5,2", and returns nil if any item is bad.
func numbers(list string) []float64 {
	var all []float64
	for item := range strings.SplitSeq(list, ",") {
		f, err := strconv.ParseFloat(strings.TrimSpace(item), 64)
		if err != nil || f != finite(f) {
			return nil
		}
		all = append(all, f)
	}
	return all
}

// A colour is 0xrrggbb.
type colour uint32

func rgb(r, g, b float64) colour {
	part := func(f float64) colour { return colour(math.Round(255 * min(max(f, 0), 1))) }
	return part(r)<<16 | part(g)<<8 | part(b)
}

func (c colour) String() string { return fmt.Sprintf("#%06x", uint32(c)&0xffffff) }

// word names the colour roughly, which is all that says what an untagged line is.
func (c colour) word() string {
	r, g, b := int(c>>16&0xff), int(c>>8&0xff), int(c&0xff)
	high, low := max(r, g, b), min(r, g, b)
	switch {
	case high < 56:
		return "black"
	case high-low < 28 && low > 225:
		return "white"
	case high-low < 28:
		return "grey"
	case r == low && 4*(b-r) >= 3*(g-r), b == high && 2*(r-g) < b-g:
		return "blue"
	case g == high && g > r:
		return "green"
	case g == low && 2*(b-g) >= high-low:
		return "purple"
	case 4*(g-b) < r-b:
		return "red"
	}
	return "brown"
}

var hexColour = regexp.MustCompile(`^#(?:[[:xdigit:]]{2})?([[:xdigit:]]{6})$`)

// cssColour returns "#rrggbb" for that or "#aarrggbb", and "" for anything else.
func cssColour(s string) string {
	match := hexColour.FindStringSubmatch(s)
	if match != nil {
		return "#" + strings.ToLower(match[1])
	}
	return ""
}
