package pasted

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hexcrawl/sim/rules"
)

// readGrid takes the rows of a table that has columns.
func (r *reader) readGrid(records []record) error {
	head, body := r.behead(records)
	cs, err := r.columnsOf(head, body)
	if err != nil {
		return err
	}
	if cs.has(rollRole) {
		r.heading = line{head.line, cs[cs.find(rollRole)].heading}
	}
	for _, c := range cs {
		if c.role == otherRole && len(c.cells) > 0 && c.heading != "" {
			r.remark("The column %q is kept in each row's note.", c.heading)
		}
	}
	parted := false
	for _, c := range body {
		switch {
		case len(c.said()) == 0:
			parted = true
			continue
		case slices.Equal(c.said(), head.said()): // repeated on a new page
		case isAside(cs, c, parted):
			r.remark("Line %d is not a row, and is kept in the table's note.", c.line)
			r.setAside(c)
		default:
			err = r.readRecord(cs, c)
		}
		if err != nil {
			return err
		}
		parted = false
	}
	return nil
}

func (r *reader) setAside(c record) {
	if len(c.said()) > 0 {
		r.prose = append(r.prose, line{c.line, oneLine(strings.Join(c.said(), " "))})
	}
}

// behead parts the headings, which may be none, from the rows. What comes before is prose.
func (r *reader) behead(records []record) (head record, body []record) {
	start := slices.IndexFunc(records, func(c record) bool { return c.heads() || c.beginsWithRoll() })
	switch {
	case start < 0:
		start = 0
	case records[start].heads():
		head = records[start]
	case start > 0 && len(records[start-1].said()) > 1:
		start--
		head = records[start]
	}
	for _, c := range records[:start] {
		r.setAside(c)
	}
	if head.cells != nil {
		start++
	}
	return head, records[start:]
}

// isAside reports whether a record among the rows is a remark, or a sum of them.
func isAside(cs columns, c record, parted bool) bool {
	first := c.said()[0]
	tells := false
	for i, col := range cs {
		tells = tells || col.role != otherRole && col.role != noteRole && filled(c.cell(i))
	}
	if !tells || key(first) == "total" {
		return true
	}
	lone := len(c.said()) == 1 && filled(c.cell(0)) && !isRoll(first)
	return lone && (cs[0].role.picks() || parted || len(c.cells) == 1 && cs.has(weightRole))
}

func (r *reader) readRecord(cs columns, c record) error {
	shared := row{line: c.line}
	for i, col := range cs {
		err := shared.take(col, c.cell(i))
		if err != nil {
			return errorAt(c.line, "%w", err)
		}
	}
	if !cs.has(ownTextRole) && !cs.has(ownRollRole) {
		r.rows = append(r.rows, shared)
	}
	for i, col := range cs {
		own := shared
		switch {
		case col.role == ownTextRole:
			own.text = c.cell(i)
		case col.role == ownRollRole && filled(c.cell(i)):
			own.rolls = rollsIn(c.cell(i))
		default:
			continue
		}
		when, timed := watches[key(col.heading)]
		if timed {
			own.when = when
		} else {
			own.where = []string{col.heading}
		}
		r.rows = append(r.rows, own)
	}
	return nil
}

var (
	wholeWeight   = regexp.MustCompile(`^0*([1-9]\d{0,5})(?:[.,]0{1,2})? ?%?$`)
	placeSplitter = regexp.MustCompile(`\s*[,;/]\s*`)
	watches       = map[string]rules.Watch{
		"day": rules.DayWatch, "daytime": rules.DayWatch, "by day": rules.DayWatch,
		"night": rules.NightWatch, "nighttime": rules.NightWatch, "by night": rules.NightWatch, "at night": rules.NightWatch,
	}
	unlimited = []string{"any", "all", "both", "always", "anywhere", "day night", "day or night"}
)

// take fills in the part of a row that a cell holds.
func (w *row) take(c column, cell string) error {
	limits := filled(cell) && !slices.Contains(unlimited, key(cell))
	switch {
	case c.role == rollRole:
		w.rolls = rollsIn(cell)
		if w.rolls == nil {
			return fmt.Errorf("%q is not a roll: write a number or a range, such as 3-5 (a spreadsheet may have made it a date)", cell)
		}
	case c.role == weightRole:
		m := wholeWeight.FindStringSubmatch(plain(cell))
		if m == nil {
			return fmt.Errorf("%q is not a weight: write a whole number from 1 up", cell)
		}
		w.weight, _ = strconv.Atoi(m[1]) // the pattern admits only digits
	case blank(cell):
	case c.role == textRole:
		w.text = cell
	case c.role == countRole:
		w.count = plain(cell)
	case c.role == tableRole:
		w.table = plain(cell)
	case c.role == whereRole && limits:
		w.where = slices.DeleteFunc(placeSplitter.Split(strings.TrimSuffix(plain(cell), "."), -1), blank)
	case c.role == whenRole && limits:
		w.when = watches[key(cell)]
		if w.when == rules.AnyWatch {
			return fmt.Errorf("%q is not a time of day: write day, night or any", cell)
		}
	case c.role == noteRole || c.role == otherRole && c.heading == "":
		w.notes = append(w.notes, oneLine(cell))
	case c.role == otherRole:
		w.notes = append(w.notes, c.heading+": "+oneLine(cell))
	}
	return nil
}
