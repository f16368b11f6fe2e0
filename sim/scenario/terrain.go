package scenario

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/hexmap/names"
	"hexcrawl/sim/internal/tree"
)

// A rowReader turns the text of terrain rows into terrains.
type rowReader struct {
	legend hexmap.Legend
	words  map[string]hexmap.Terrain
	// pairs holds one more than the terrain of each two-letter code met so far.
	pairs [1 << 16]hexmap.Terrain
}

// read appends a row's terrains to row, and stops one past the widest map.
func (r *rowReader) read(row []hexmap.Terrain, text string) ([]hexmap.Terrain, error) {
	giveway.Turn()
	for len(row) <= hexmap.MaxSide {
		row, text = r.readCodes(row, text)
		text = strings.TrimLeftFunc(text, unicode.IsSpace)
		if text == "" || len(row) > hexmap.MaxSide {
			break
		}
		end := strings.IndexFunc(text, unicode.IsSpace)
		if end < 0 {
			end = len(text)
		}
		t, err := r.parse(text[:end])
		if err != nil {
			return row, err
		}
		row, text = append(row, t), strings.TrimPrefix(text[end:], " ")
	}
	return row, nil
}

// readCodes reads known codes, two at a time, with single spaces after them, as nearly all of a map is.
func (r *rowReader) readCodes(row []hexmap.Terrain, text string) (_ []hexmap.Terrain, rest string) {
	free := row[len(row):cap(row)]
	n := 0
	for ; n+1 < len(free) && 3*n+6 < len(text); n += 2 {
		two := text[3*n : 3*n+6]
		a := r.pairs[uint16(two[0])|uint16(two[1])<<8]
		b := r.pairs[uint16(two[3])|uint16(two[4])<<8]
		if a == 0 || b == 0 || two[2] != ' ' || two[5] != ' ' {
			break
		}
		free[n], free[n+1] = a-1, b-1
	}
	return row[:len(row)+n], text[3*n:]
}

func (r *rowReader) parse(word string) (hexmap.Terrain, error) {
	t, known := r.words[word]
	if known {
		return t, nil
	}
	const longest = 1 << 16 // of an id, since a fault costs many times its length to word
	t, err := r.legend.Parse(word[:min(len(word), longest)])
	if err != nil {
		return t, err
	}
	r.words[word] = t
	if len(word) == 2 {
		r.pairs[uint16(word[0])|uint16(word[1])<<8] = t + 1
	}
	return t, nil
}

func countWords(text string) (n int) {
	for range strings.FieldsSeq(text) {
		n++
	}
	return n
}

// readTerrain returns a map with the terrain rows in n. It sizes the frame.
func readTerrain(n *tree.Node, frame hexmap.Frame, legend hexmap.Legend) (*hexmap.Map, error) {
	var rows []string
	var lines []int
	fault := func(row int, err error) error { return &tree.Error{Line: lines[row], Key: n.Path(), Err: err} }
	line := 0
	for text := range strings.Lines(n.Text) {
		text = strings.TrimSpace(text)
		if text != "" {
			rows, lines = append(rows, text), append(lines, n.LineOf(line))
		}
		if len(rows) > hexmap.MaxSide {
			return nil, fault(hexmap.MaxSide, tooMany("rows"))
		}
		line++
	}
	if len(rows) == 0 {
		return nil, n.Errorf(`there are no rows: write a line of codes for each, such as "gr gr fl"`)
	}
	var m *hexmap.Map
	row := make([]hexmap.Terrain, 0, hexmap.MaxSide+1)
	reader := &rowReader{legend: legend, words: map[string]hexmap.Terrain{}}
	for i, text := range rows {
		var err error
		row, err = reader.read(row[:0], text)
		if err != nil {
			at := hexmap.Coord{Col: frame.First.Col + len(row), Row: frame.First.Row + i}
			return nil, fault(i, fmt.Errorf("hex %v: %w", at, err))
		}
		switch {
		case len(row) > hexmap.MaxSide:
			return nil, fault(i, tooMany("columns"))
		case i == 0:
			frame.Columns, frame.Rows = len(row), len(rows)
			m, err = hexmap.New(frame, hexmap.Void)
			if err != nil {
				return nil, fault(i, err)
			}
		case len(row) != m.Columns:
			// When the next row agrees with the second, the first is the odd one.
			if i == 1 && len(rows) > 2 && countWords(rows[2]) == len(row) {
				return nil, fault(0, ragged(frame.First.Row, m.Columns, len(row)))
			}
			return nil, fault(i, ragged(frame.First.Row+i, len(row), m.Columns))
		}
		m.SetRow(i, row)
	}
	m.SetLegend(legend)
	return m, nil
}

func tooMany(what string) error {
	return fmt.Errorf("the map has more than %d %s, which is the limit: split it into smaller maps", hexmap.MaxSide, what)
}

func ragged(row, has, want int) error {
	return fmt.Errorf(`row %d is %d wide, but its neighbour is %d wide: make every row the same length, with ".." where there is no hex`,
		row, has, want)
}

func writeTerrain(m *hexmap.Map) (string, error) {
	codes := []string{m.Legend().Code(hexmap.Void)}
	for _, t := range m.Legend().Terrains() {
		codes = append(codes, names.ID(m.Legend().Code(t)))
	}
	var b strings.Builder
	b.Grow(3 * m.Len())
	for i, c := range m.Cells() {
		if int(c.Terrain) >= len(codes) {
			return "", errors.New("hex " + m.Coord(m.AtIndex(i)).String() + " has a terrain that the map does not define")
		}
		b.WriteString(codes[c.Terrain])
		if (i+1)%m.Columns == 0 {
			b.WriteByte('\n')
		} else {
			b.WriteByte(' ')
		}
	}
	return b.String(), nil
}
