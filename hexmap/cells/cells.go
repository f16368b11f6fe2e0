// Package cells cuts text into lines, and lines into the cells of a Markdown
// table or a spreadsheet's file.
package cells

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"hexcrawl/hexmap/names"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\f", "", "\x1a", "")

// Lines returns the lines of a file in UTF-8, or in UTF-16 with a byte order
// mark, less any control characters. An error calls the file what it is said to be, such as "table".
func Lines(data []byte, what string) ([]string, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, err
	}
	lines := strings.Split(lineEnds.Replace(string(data)), "\n")
	for i, text := range lines {
		if !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
			return nil, fmt.Errorf("line %d: this is not UTF-8 text: save the %s as UTF-8 text or CSV, or copy and paste it", i+1, what)
		}
		lines[i] = names.Printable(text)
	}
	return lines, nil
}

var (
	// A pipe that is escaped, or inside a [[link]], does not end a cell.
	pipeCell = regexp.MustCompile(`(?:\[\[[^\]]*\]\]|\\\||[^|])*\|`)
	ruling   = regexp.MustCompile(`^[\s|:+=-]*$`)
)

// Ruling reports whether a trimmed line is empty, or only rules off a table's rows.
func Ruling(line string) bool {
	return ruling.MatchString(line) && (line == "" || strings.ContainsAny(line, "-="))
}

// Piped returns the cells of a trimmed line of a Markdown table, or nil if it has none.
func Piped(line string) []string {
	if !strings.Contains(line, "|") {
		return nil
	}
	cells := pipeCell.FindAllString(line+"|", -1)
	if len(cells) < 2 {
		return nil
	}
	for i, cell := range cells {
		cells[i] = strings.ReplaceAll(strings.TrimSuffix(cell, "|"), `\|`, "|")
	}
	if strings.HasPrefix(line, "|") {
		return cells[1:]
	}
	return cells
}

// A Record is the cells of one row, and the number of the line on which it starts.
type Record struct {
	Line  int
	Cells []string
}

// Separated reads lines as CSV. If lazy, it takes a stray quote as text.
func Separated(lines []string, comma rune, lazy bool) (records []Record, err error) {
	text := strings.Join(lines, "\n") + "\n"
	if strings.HasPrefix(text, "sep=") { // a spreadsheet's note to itself
		text = text[len(lines[0]):]
	}
	in := csv.NewReader(strings.NewReader(text))
	in.Comma, in.LazyQuotes, in.FieldsPerRecord, in.TrimLeadingSpace = comma, lazy, -1, comma != '\t'
	for {
		cells, err := in.Read()
		if errors.Is(err, io.EOF) {
			return records, nil
		}
		bad, located := errors.AsType[*csv.ParseError](err)
		if located {
			return nil, fmt.Errorf("line %d: %w", bad.StartLine, bad.Err)
		}
		if err != nil {
			return nil, err
		}
		number, _ := in.FieldPos(0)
		records = append(records, Record{number, cells})
	}
}

// Tabbed reads what a spreadsheet copies. Not all of them escape a cell's own quotes.
func Tabbed(lines []string) []Record {
	records, err := Separated(lines, '\t', false)
	if err == nil {
		return records
	}
	for i, line := range lines {
		records = append(records, Record{i + 1, strings.Split(line, "\t")})
	}
	return records
}

var typeset = strings.NewReplacer("ﬀ", "ff", "ﬁ", "fi", "ﬂ", "fl", "ﬃ", "ffi", "ﬄ", "ffl",
	"\u00a0", " ", "\u202f", " ", "\u2009", " ", "\u200b", "", "\ufeff", "", "\u00ad", "")

// PlainLetters undoes what typesetting does to a text.
func PlainLetters(text string) string { return norm.NFC.String(typeset.Replace(text)) }
