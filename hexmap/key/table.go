package key

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/cells"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/hexmap/names"
)

// A table is the rows of a spreadsheet or of Markdown, under their headings.
type table struct {
	*reader
	headings []string // nil if it has none
	roles    []role
	markdown bool
	hushed   bool // it lies under a heading such as "GM only"
	decimals bool
}

// A row is a record with any comment that its line had.
type row struct {
	cells.Record
	comment string
}

func (w row) cell(i int) string {
	if i < 0 || i >= len(w.Cells) {
		return ""
	}
	return strings.TrimSpace(w.Cells[i])
}

// said returns the cells that have something in them.
func (w row) said() (texts []string) {
	for i := range w.Cells {
		if w.cell(i) != "" {
			texts = append(texts, w.cell(i))
		}
	}
	return texts
}

// maxColumns bounds the work that a row costs. A row with more is kept whole, for the GM.
const maxColumns = 100

func rolesOf(headings []string) []role {
	const longest = 60
	all := make([]role, min(len(headings), maxColumns))
	for i, heading := range headings[:len(all)] {
		if len(heading) <= longest {
			all[i] = roleOf(heading)
		}
	}
	return all
}

// heads reports whether some cells are the headings of a key.
func heads(record []string) bool {
	all := rolesOf(record)
	return len(record) > 1 && (slices.Contains(all, hexRole) || slices.Contains(all, columnRole) && slices.Contains(all, rowRole))
}

func (r *reader) startsTable(text string) bool {
	text = strings.TrimSpace(text)
	record := cells.Piped(text)
	return heads(record) || r.isRow(record)
}

// readPipes reads the Markdown table that some lines start with, and returns how many it took.
func (r *reader) readPipes(lines []line, hushed bool) (taken int) {
	var rows []row
	for i, l := range lines {
		giveway.Step()
		text := strings.TrimSpace(l.text)
		record := cells.Piped(text)
		if cells.Ruling(text) && l.comment == "" {
			continue
		}
		// After a gap, a row with a ruling under it starts another table.
		another := i > 0 && lines[i-1].text == "" && i+1 < len(lines) && lines[i+1].text != "" && cells.Ruling(lines[i+1].text)
		if record == nil || another {
			break
		}
		for n, cell := range record {
			record[n] = fromMarkdown(cell)
		}
		rows, taken = append(rows, row{cells.Record{Line: l.number, Cells: record}, l.comment}), i+1
	}
	(&table{reader: r, markdown: true, hushed: hushed}).read(rows)
	return max(taken, 1)
}

var dieHeading = regexp.MustCompile(`^(?:\d*d\d+|roll|weight)$`)

func (t *table) read(rows []row) {
	if len(rows) == 0 {
		return
	}
	t.roles = []role{hexRole}
	likeness := Numbered
	if heads(rows[0].Cells) {
		t.headings = rows[0].Cells[:min(len(rows[0].Cells), maxColumns)]
		t.roles, likeness = rolesOf(t.headings), Certain
		t.found = true
		if dieHeading.MatchString(phrase(rows[0].cell(0))) {
			likeness = Doubtful
		}
		rows = rows[1:]
	}
	t.Likeness = max(t.Likeness, likeness)
	numbers := make([]string, len(rows))
	for i, w := range rows {
		numbers[i] = t.number(w)
	}
	t.decimals = areDecimals(numbers)
	for i, w := range rows {
		if len(w.said()) > 0 && !slices.Equal(w.Cells, t.headings) {
			t.row(w, numbers[i])
		}
	}
}

// number returns what a row gives as its hex.
func (t *table) number(w row) string {
	at := slices.Index(t.roles, hexRole)
	if at < 0 {
		return w.cell(slices.Index(t.roles, columnRole)) + "." + w.cell(slices.Index(t.roles, rowRole))
	}
	return w.cell(at)
}

func (t *table) row(w row, number string) {
	giveway.Step()
	e := &entry{where: lineName(w.Line), hinted: t.hushed}
	if t.decimals && shortRow.MatchString(number) {
		t.remarks.add("%s: %s is read as %[2]s0, since a spreadsheet has made decimals of the numbers.", e.where, number)
		number += "0"
	}
	c, err := t.locate(e, number)
	h := t.m.Hex(c)
	switch {
	case t.headings == nil:
		t.unheaded(e, w)
	case slices.ContainsFunc(w.Cells[min(len(w.Cells), len(t.headings)):], func(cell string) bool { return strings.TrimSpace(cell) != "" }):
		t.remarks.add("%s: the row has more cells than there are headings, so all of it goes in the GM note.", e.where)
		e.tell(strings.Join(w.said(), ", "))
	default:
		t.fields(e, h, w)
	}
	e.tell(w.comment)
	switch {
	case err == nil:
		t.add(e, c)
	case phrase(number) == wholeMap:
		t.stray(e.summary())
	default:
		t.reject(e, number, err)
	}
}

// locate reads a row's hex: its number, perhaps with a name, or the name of a place on the map.
func (t *table) locate(e *entry, cell string) (hexmap.Coord, error) {
	if cell == "" {
		return hexmap.Coord{}, errors.New("the row has no hex number")
	}
	c, err := t.cellNumber(cell)
	if err == nil || phrase(cell) == wholeMap {
		return c, err
	}
	n, ok := t.numberIn(cell)
	if ok {
		e.tell(e.title(n.rest, inHeading))
		return n.at, nil
	}
	h, found := t.targets.Find(t.m, unmarked(cell), hexmap.Hex{})
	if found {
		return t.m.Coord(h), nil
	}
	return c, fmt.Errorf("%q is not a hex's number, or the name of a place on the map", clipped(cell))
}

func (t *table) fields(e *entry, h hexmap.Hex, w row) {
	own := slices.Index(t.roles, hexRole)
	for i, heading := range t.headings {
		f := field{t.roles[i], strings.TrimSpace(heading), w.cell(i)}
		if i == own || own < 0 && (f.role == columnRole || f.role == rowRole) {
			continue
		}
		// People fill an empty cell with a dash. An export, which has marks, does not.
		if strings.Trim(f.value, "–—-") == "" && !slices.Contains(t.roles, marksRole) {
			continue
		}
		if t.markdown {
			f.label = unmarked(f.label)
		}
		if t.markdown && (f.role == nameRole || f.role == secretRole && len(f.value) < 10) {
			f.value = unmarked(f.value)
		}
		// The map's own name and note were never in doubt, whatever words are in them.
		known := t.m.Place(h)
		switch {
		case f.role == nameRole && e.Name == "" && names.Same(f.value, known.Name):
			e.Name = oneLine(f.value)
		case f.role == publicRole && oneLine(f.value) == oneLine(known.Note):
			e.Note = paragraphs(e.Note, f.value)
		default:
			t.take(e, h, f)
		}
	}
}

// unheaded reads a row whose cells could be anything, so that none is public but a name.
func (t *table) unheaded(e *entry, w row) {
	var lines []line
	for i, cell := range w.said()[1:] {
		if i == 0 {
			cell = e.title(cell, inProse)
		}
		draft := *e
		if draft.describe(cell) {
			*e = draft
			continue
		}
		more, _ := uncommented(strings.Split(cell+"\n", "\n"))
		lines = append(lines, more...)
	}
	e.sort(lines, false)
}
