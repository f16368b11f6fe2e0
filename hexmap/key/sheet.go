package key

import (
	"errors"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"hexcrawl/hexmap/cells"
	"hexcrawl/hexmap/giveway"
)

// headRoom is how many lines may come before a spreadsheet's headings.
const headRoom = 20

// records cuts a spreadsheet's file into cells, or returns nil if the text is none.
func (r *reader) records(lines []string) (_ []cells.Record, broken []cells.Broken) {
	for _, comma := range "\t;," {
		start, _ := cells.Separated(lines[:min(len(lines), headRoom)], comma, true)
		if !r.isSheet(start) {
			continue
		}
		if comma == '\t' {
			return cells.Tabbed(lines), nil
		}
		return cells.Salvaged(lines, comma, r.isRow)
	}
	return nil, nil
}

var errOpenQuote = errors.New(`a cell's quote is not closed: end the cell with ", and double any " inside it`)

// isSheet reports whether some records have headings, or mostly start with a cell that is a hex's number.
func (r *reader) isSheet(records []cells.Record) bool {
	numbers := 0
	for i, c := range records {
		if heads(c.Cells) && !slices.ContainsFunc(records[:i], startsMarkdown) {
			return true
		}
		if r.isRow(c.Cells) {
			numbers++
		}
	}
	return 2*numbers > len(records)
}

func startsMarkdown(c cells.Record) bool { return strings.HasPrefix(c.Cells[0], "##") }

// isRow reports whether some cells start with one that is only a hex's number.
func (r *reader) isRow(record []string) bool {
	if len(record) < 2 {
		return false
	}
	n, ok := r.cutNumber(record[0])
	return ok && n.rest == ""
}

func (r *reader) readSheet(records []cells.Record, broken []cells.Broken) {
	for _, row := range broken {
		r.reject(&entry{where: lineName(row.Line)}, row.Text, errOpenQuote)
	}
	rows := make([]row, len(records))
	for i, c := range records {
		giveway.Step()
		for n, cell := range c.Cells {
			c.Cells[n] = unguarded(norm.NFC.String(cell))
		}
		rows[i].Record = c
	}
	start := slices.IndexFunc(rows[:min(len(rows), headRoom)], func(w row) bool { return heads(w.Cells) })
	var before []string
	for _, w := range rows[:max(start, 0)] {
		before = append(before, strings.Join(w.said(), " "))
	}
	if !isTitle(paragraphs(before...)) {
		r.stray(paragraphs(before...))
	}
	(&table{reader: r}).read(rows[max(start, 0):])
}
