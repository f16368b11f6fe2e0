package pasted

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
)

// A record is a line that has been cut into cells.
type record struct {
	line  int
	cells []string
}

func (c record) cell(i int) string {
	if i >= len(c.cells) {
		return ""
	}
	return strings.TrimSpace(c.cells[i])
}

// said returns the cells that have something in them.
func (c record) said() []string { return slices.DeleteFunc(slices.Clone(c.cells), blank) }

func (c record) beginsWithRoll() bool { return len(c.said()) > 1 && isRoll(c.said()[0]) }

func (c record) heads() bool {
	known := func(cell string) bool { return roleOf(cell).picks() || roleOf(cell) == textRole }
	return len(c.said()) > 1 && !c.beginsWithRoll() && slices.ContainsFunc(c.cells, known)
}

// records cuts a text into cells, or returns nil if it has no columns.
func (r *reader) records(lines []line) ([]record, error) {
	piped, rest := pipeRecords(lines)
	if isGrid(piped, 0) || len(piped) > len(rest) {
		return piped, r.takeProse(rest, piped[0].line)
	}
	tabbed := tabRecords(lines)
	if isGrid(tabbed, len(tabbed)/2) {
		return tabbed, nil
	}
	for _, comma := range ";," {
		loose, _ := csvRecords(lines, comma, true)
		if !isGrid(loose, len(loose)/2) {
			continue
		}
		strict, err := csvRecords(lines, comma, false)
		if errors.Is(err, csv.ErrBareQuote) {
			return loose, nil
		}
		return strict, err
	}
	return alignedRecords(lines), nil
}

// takeProse keeps the lines that have no cells. One after the first record may be a row that lacks them.
func (r *reader) takeProse(lines []line, first int) error {
	for _, l := range lines {
		switch {
		case l.number < first:
		case numberedLine.MatchString(l.text):
			return errorAt(l.number, "this row has no | between its cells, as the others have")
		default:
			r.remark("Line %d is not a row, and is kept in the table's note.", l.number)
		}
	}
	r.prose = lines
	return nil
}

// tabRecords reads what a spreadsheet copies. Not all of them escape a cell's own quotes.
func tabRecords(lines []line) []record {
	records, err := csvRecords(lines, '\t', false)
	if err == nil {
		return records
	}
	for _, l := range lines {
		records = append(records, record{l.number, strings.Split(l.text, "\t")})
	}
	return records
}

// isGrid reports whether some records have headings, or more than so many begin with a roll.
func isGrid(records []record, rolls int) bool {
	for _, c := range records {
		switch {
		case c.heads():
			return true
		case c.beginsWithRoll():
			rolls--
		}
	}
	return rolls < 0
}

var (
	// A pipe that is escaped, or inside a [[link]], does not end a cell.
	pipeCell = regexp.MustCompile(`(?:\[\[[^\]]*\]\]|\\\||[^|])*\|`)
	ruling   = regexp.MustCompile(`^[\s|:+=-]*$`)
)

func pipeRecords(lines []line) (records []record, rest []line) {
	for _, l := range lines {
		text := strings.TrimSpace(strings.TrimLeft(l.text, "> "))
		cells := pipeCell.FindAllString(text+"|", -1)
		if ruling.MatchString(text) && (text == "" || strings.ContainsAny(text, "-=")) {
			continue
		}
		if len(cells) < 2 {
			rest = append(rest, line{l.number, strings.ReplaceAll(text, `\|`, "|")})
			continue
		}
		for i, cell := range cells {
			cells[i] = strings.ReplaceAll(strings.TrimSuffix(cell, "|"), `\|`, "|")
		}
		if strings.HasPrefix(text, "|") {
			cells = cells[1:]
		}
		records = append(records, record{l.number, cells})
	}
	return records, rest
}

func csvRecords(lines []line, comma rune, lazy bool) (records []record, err error) {
	var text strings.Builder
	for _, l := range lines {
		if !strings.HasPrefix(l.text, "sep=") { // a spreadsheet's note to itself
			text.WriteString(l.text)
		}
		text.WriteString("\n")
	}
	in := csv.NewReader(strings.NewReader(text.String()))
	in.Comma, in.LazyQuotes, in.FieldsPerRecord, in.TrimLeadingSpace = comma, lazy, -1, comma != '\t'
	for {
		cells, err := in.Read()
		if errors.Is(err, io.EOF) {
			return records, nil
		}
		bad, located := errors.AsType[*csv.ParseError](err)
		if located {
			return nil, errorAt(bad.StartLine, "%w", bad.Err)
		}
		if err != nil {
			return nil, err
		}
		number, _ := in.FieldPos(0)
		records = append(records, record{number, cells})
	}
}

var wideGap = regexp.MustCompile(`\s{2,}`)

// alignedRecords reads three or more columns that spaces keep apart.
func alignedRecords(lines []line) (records []record) {
	for _, l := range lines {
		records = append(records, record{l.number, wideGap.Split(strings.TrimSpace(l.text), -1)})
	}
	head := slices.IndexFunc(records, record.heads)
	if head < 0 || len(records[head].cells) < 3 {
		return nil
	}
	return records
}
