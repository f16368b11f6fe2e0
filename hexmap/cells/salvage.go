package cells

import (
	"bufio"
	"encoding/csv"
	"errors"
	"io"
	"strings"
)

// A Broken row is one with a quote that is not closed as CSV wants.
type Broken struct {
	Line int
	Text string // with the lines after it that start no row
}

// Salvaged reads lines as CSV, and takes a quote inside a cell as text. A cell whose own quote
// is never closed would swallow the rows after it, so its row is set aside, and the reading
// goes on at the next line that looks like a row.
func Salvaged(lines []string, comma rune, isRow func(cells []string) bool) (records []Record, broken []Broken) {
	s := salvage{lines: lines, comma: comma, isRow: isRow}
	if len(lines) > 0 && strings.HasPrefix(lines[0], "sep=") {
		s.next++
	}
	for s.next < len(lines) {
		start := s.next
		cells, whole := s.record()
		switch {
		case !whole:
			s.next = s.nextRow(start+1, len(lines))
			broken = append(broken, Broken{start + 1, strings.Join(lines[start:s.next], "\n")})
		case cells != nil:
			records = append(records, Record{start + 1, cells})
			s.width = max(s.width, len(cells))
		}
	}
	return records, broken
}

type salvage struct {
	lines []string
	comma rune
	isRow func([]string) bool
	next  int
	width int // of the widest row so far
	in    lineReader
}

// record reads the row at the next line. It has no cells if that is empty.
func (s *salvage) record() (cells []string, whole bool) {
	start := s.next
	if s.lines[start] == "" {
		s.next++
		return nil, true
	}
	cells, end, err := s.read(start, len(s.lines), false)
	if errors.Is(err, csv.ErrBareQuote) {
		cells, end, err = s.read(start, len(s.lines), true)
		if s.nextRow(start+1, end) < end {
			return nil, false
		}
	}
	s.next = end
	return cells, err == nil
}

// nextRow returns the first of some lines that looks like a row, or their end.
func (s *salvage) nextRow(start, end int) int {
	for ; start < end; start++ {
		cells, _, _ := s.read(start, start+1, true)
		if s.isRow(cells) || len(cells) == s.width && s.width > 1 {
			break
		}
	}
	return start
}

// read returns the first record of some lines, and the line after it.
func (s *salvage) read(start, end int, lazy bool) (cells []string, next int, err error) {
	s.in.reset(s.lines[start:end])
	in := csv.NewReader(s.in.buffer)
	in.Comma = s.comma
	in.LazyQuotes = lazy
	in.TrimLeadingSpace = true
	cells, err = in.Read()
	return cells, start + s.in.given, err
}

// A lineReader gives no more than a line at a time, so that it knows how many were wanted.
type lineReader struct {
	buffer *bufio.Reader // over itself
	lines  []string
	given  int
	rest   string // of the latest line
}

func (r *lineReader) reset(lines []string) {
	if r.buffer == nil {
		r.buffer = bufio.NewReader(r)
	}
	r.buffer.Reset(r)
	r.lines = lines
	r.given = 0
	r.rest = ""
}

func (r *lineReader) Read(into []byte) (int, error) {
	if r.rest == "" && r.given == len(r.lines) {
		return 0, io.EOF
	}
	if r.rest == "" {
		r.rest = r.lines[r.given] + "\n"
		r.given++
	}
	n := copy(into, r.rest)
	r.rest = r.rest[n:]
	return n, nil
}
