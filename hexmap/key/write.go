package key

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"regexp"
	"slices"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/hexmap/names"
)

// wholeMap stands for a hex's number in the row of the GM's note on the whole map.
const wholeMap = "whole map"

// A Listing is a map's key, to be written.
type Listing struct {
	Title   string
	Map     *hexmap.Map
	MapNote string // the GM's, on the whole map
	Players bool   // the map is the players' own, and needs no column for secrets
}

// rows returns the headings and then a row for each place. The caller's functions spell a number and a name.
func (l Listing) rows(number, name func(string) string) [][]string {
	rows := [][]string{{"Hex", "Name", "Site", "Terrain", "Hazard", "Marks", "Players", "Secret", "GM notes"}}
	for h, p := range l.Map.Places() {
		secret := ""
		if p.Secret {
			secret = "yes"
		}
		rows = append(rows, []string{
			number(l.Map.NumberOf(h)), name(p.Name), p.Site.String(), l.Map.Legend().Title(l.Map.Terrain(h)),
			p.Hazard.String(), Marks(p), p.Note, secret, p.GMNote,
		})
	}
	if l.MapNote != "" {
		rows = append(rows, []string{0: "Whole map", 8: l.MapNote})
	}
	if l.Players {
		for i, row := range rows {
			rows[i] = row[:len(row)-2]
		}
	}
	return rows
}

func asIs(text string) string { return text }

// CSV returns the key for a spreadsheet. Numbers are in brackets, or it would
// make 2.1 of 02.10, and the byte order mark tells it that the text is UTF-8.
func (l Listing) CSV() ([]byte, error) {
	rows := l.rows(func(number string) string { return "[" + number + "]" }, asIs)
	for _, row := range rows {
		giveway.Step()
		for i, cell := range row {
			cell = strings.TrimSpace(cell)
			if i > 0 && needsGuard(cell) {
				cell = "'" + cell
			}
			row[i] = cell
		}
	}
	text := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(text)
	w.UseCRLF = true
	err := w.WriteAll(rows)
	return text.Bytes(), err
}

var (
	formulaStart = regexp.MustCompile(`^[=+\-@'＝＋－＠]`)
	// What a spreadsheet would turn into a number, a date, a time or a truth value.
	valueLike = regexp.MustCompile(`(?i)^(?:true|false|(?:[^\pL]|[et]|[ap]m|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\pL*)+)$`)
)

// needsGuard reports whether a spreadsheet would take a cell for anything but text.
func needsGuard(cell string) bool {
	isValue := valueLike.MatchString(cell) && (strings.ContainsAny(cell, "0123456789") || slices.Contains([]string{"true", "false"}, strings.ToLower(cell)))
	return isValue || formulaStart.MatchString(cell)
}

// unguarded takes away the apostrophe that kept a cell as text.
func unguarded(cell string) string {
	rest, guarded := strings.CutPrefix(cell, "'")
	if guarded && needsGuard(rest) {
		return rest
	}
	return cell
}

var (
	markup       = regexp.MustCompile("[\\\\*_`\\[\\]]")
	entity       = regexp.MustCompile(`&(amp|lt|#37|#91);`)
	unescapeHTML = strings.NewReplacer("&amp;", "&", "&lt;", "<", "&#37;", "%", "&#91;", "[")
	escapeHTML   = strings.NewReplacer("<", "&lt;", "%%", "%&#37;")
	lineBreak    = regexp.MustCompile(`(?i)<br\s*/?>`)
)

// Markdown returns the key as a table.
func (l Listing) Markdown() []byte {
	literal := func(name string) string { return markup.ReplaceAllString(oneLine(name), `\$0`) }
	var b bytes.Buffer
	b.WriteString("# " + Escape(literal(cmp.Or(l.Title, "Hex key"))) + "\n\n")
	for i, row := range l.rows(asIs, literal) {
		giveway.Step()
		for _, cell := range row {
			b.WriteString("| " + toMarkdown(cell) + " ")
		}
		b.WriteString("|\n")
		if i == 0 {
			b.WriteString(strings.Repeat("|---", len(row)) + "|\n")
		}
	}
	return b.Bytes()
}

// Escape returns a note as Markdown in which its HTML and comments stay text, as they are here.
func Escape(text string) string { return escapeHTML.Replace(entity.ReplaceAllString(text, "&amp;$1;")) }

func toMarkdown(cell string) string {
	cell = Escape(strings.TrimSpace(names.Printable(cell)))
	// A link that is never closed would run into the next cell.
	if strings.LastIndex(cell, "[[") > strings.LastIndex(cell, "]") {
		cell = strings.ReplaceAll(cell, "[", "&#91;")
	}
	return strings.ReplaceAll(strings.ReplaceAll(cell, "|", `\|`), "\n", "<br>")
}

func fromMarkdown(cell string) string {
	return unescapeHTML.Replace(lineBreak.ReplaceAllString(cell, "\n"))
}
