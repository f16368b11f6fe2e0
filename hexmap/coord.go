package hexmap

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// A Coord is a hex's number as people read it: column, then row.
type Coord struct{ Col, Row int }

// ParseCoord reads "03.04", "3.4", "3,4" or "0304".
func ParseCoord(s string) (Coord, error) {
	col, rest := leadingDigits(s)
	if rest != s && len(rest) > 1 && rest[0] == '.' {
		// A large map has a million written just so.
		row, rest := leadingDigits(rest[1:])
		if rest == "" {
			return Coord{col, row}, nil
		}
	}
	s = strings.TrimSpace(s)
	var left, right string
	i := strings.IndexAny(s, ".,")
	if i >= 0 {
		left, right = strings.TrimSpace(s[:i]), strings.TrimSpace(s[i+1:])
	} else if len(s) == 4 && !strings.Contains(s, "-") {
		left, right = s[:2], s[2:]
	}
	col, isCol := ordinate(left)
	row, isRow := ordinate(right)
	if !isCol || !isRow {
		return Coord{}, fmt.Errorf("%q is not a hex number: write the column and row, such as \"03.04\"", s)
	}
	return Coord{col, row}, nil
}

// leadingDigits reads up to six digits, and returns what follows them.
func leadingDigits(s string) (n int, rest string) {
	i := 0
	for ; i < min(len(s), 6) && s[i]-'0' <= 9; i++ {
		n = 10*n + int(s[i]-'0')
	}
	return n, s[i:]
}

// ordinate reads up to six digits, which may follow a minus.
func ordinate(s string) (int, bool) {
	n, err := strconv.Atoi(s)
	return n, err == nil && s[0] != '+' && len(strings.TrimPrefix(s, "-")) <= 6
}

// String returns the number with at least two digits on each side of the dot.
func (c Coord) String() string { return twoDigits(c.Col) + "." + twoDigits(c.Row) }

// twoDigits does without fmt, which took a fifth of the time to save a game.
func twoDigits(n int) string {
	switch {
	case n < 0 && n > -10:
		return "-0" + strconv.Itoa(-n)
	case n >= 0 && n < 10:
		return "0" + strconv.Itoa(n)
	}
	return strconv.Itoa(n)
}

// Compare orders numbers by column, then row.
func (c Coord) Compare(o Coord) int {
	return cmp.Or(cmp.Compare(c.Col, o.Col), cmp.Compare(c.Row, o.Row))
}

// MarshalText writes what String returns.
func (c Coord) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what ParseCoord reads.
func (c *Coord) UnmarshalText(text []byte) (err error) {
	*c, err = ParseCoord(string(text))
	return err
}

// An Area is a block of columns and rows, with both corners included.
type Area struct{ Min, Max Coord }

// Contains reports whether c lies in the area.
func (a Area) Contains(c Coord) bool {
	return a.Min.Col <= c.Col && c.Col <= a.Max.Col && a.Min.Row <= c.Row && c.Row <= a.Max.Row
}

// Empty reports whether the area holds no hex.
func (a Area) Empty() bool { return a.Min.Col > a.Max.Col || a.Min.Row > a.Max.Row }

// Grow returns the area widened by n on every side.
func (a Area) Grow(n int) Area {
	return Area{Coord{a.Min.Col - n, a.Min.Row - n}, Coord{a.Max.Col + n, a.Max.Row + n}}
}

// With returns the area stretched to hold c.
func (a Area) With(c Coord) Area {
	return Area{
		Coord{min(a.Min.Col, c.Col), min(a.Min.Row, c.Row)},
		Coord{max(a.Max.Col, c.Col), max(a.Max.Row, c.Row)},
	}
}

// Clamp returns the number in the area that is nearest to c.
func (a Area) Clamp(c Coord) Coord {
	return Coord{min(max(c.Col, a.Min.Col), a.Max.Col), min(max(c.Row, a.Min.Row), a.Max.Row)}
}

// Intersect returns what a and o have in common.
func (a Area) Intersect(o Area) Area {
	return Area{
		Coord{max(a.Min.Col, o.Min.Col), max(a.Min.Row, o.Min.Row)},
		Coord{min(a.Max.Col, o.Max.Col), min(a.Max.Row, o.Max.Row)},
	}
}
