package dice

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// The limits of an expression.
const (
	maxCount = 100
	maxSides = 1000
)

// An Expr is some dice of one kind, times a whole number, plus a bonus: "2d6",
// "1d3x10", "6d6+10". With no dice it is a constant.
type Expr struct {
	Count, Sides int
	Times        int // 0 means 1
	Bonus        int
	FromZero     bool // the faces count from 0, as in "d00"
}

// Given reports whether e is any dice, or a number other than 0.
func (e Expr) Given() bool { return e.Count != 0 || e.Bonus != 0 }

// D returns count dice of so many sides.
func D(count, sides int) Expr { return Expr{Count: count, Sides: sides} }

// Common dice. D00 is percentile dice read as 0 to 99.
var (
	D2   = D(1, 2)
	D6   = D(1, 6)
	D8   = D(1, 8)
	D20  = D(1, 20)
	D100 = D(1, 100)
	D00  = Expr{Count: 1, Sides: 100, FromZero: true}
)

var (
	constant = regexp.MustCompile(`^[+-]?\d{1,6}$`)
	pattern  = regexp.MustCompile(`^(?:(\d{1,6})\+)?(\d{0,6})d(\d{1,6}|%)(?:x(\d{1,4}))?([+-]\d{1,6})?$`)
	spelling = strings.NewReplacer("×", "x", "*", "x", "−", "-", "–", "-")
)

// Parse reads an expression such as "d6", "2d4+1", "2+1d4", "1d3x10" or "5".
func Parse(s string) (Expr, error) {
	text := spelling.Replace(strings.ToLower(strings.Join(strings.Fields(s), "")))
	if constant.MatchString(text) {
		return Expr{Bonus: number(text, 0)}, nil
	}
	m := pattern.FindStringSubmatch(text)
	if m == nil {
		return Expr{}, fmt.Errorf("%q is not a dice expression: write one such as 2d6, d4+1 or 1d3x10", s)
	}
	e := Expr{Count: number(m[2], 1), Sides: number(m[3], 100), Bonus: number(m[1], 0) + number(m[5], 0)}
	if m[3] == "00" {
		e.Sides, e.FromZero = 100, true
	}
	times := number(m[4], 1)
	if e.Count < 1 || e.Count > maxCount || e.Sides < 1 || e.Sides > maxSides || times < 1 || e.Bonus > 999_999 {
		return Expr{}, fmt.Errorf("%q is out of range: use 1 to %d dice of 1 to %d sides", s, maxCount, maxSides)
	}
	if times > 1 {
		e.Times = times
	}
	return e, nil
}

func number(digits string, otherwise int) int {
	n, err := strconv.Atoi(digits)
	if err != nil {
		return otherwise
	}
	return n
}

func (e Expr) lowestFace() int {
	if e.FromZero {
		return 0
	}
	return 1
}

// Faces returns the least and greatest sum that the dice can show.
func (e Expr) Faces() (low, high int) {
	return e.Count * e.lowestFace(), e.Count * (e.Sides - 1 + e.lowestFace())
}

// Total returns the expression's value when its dice show the given sum.
func (e Expr) Total(faces int) int { return faces*max(e.Times, 1) + e.Bonus }

// String returns the expression as Parse reads it.
func (e Expr) String() string {
	if e.Count == 0 {
		return strconv.Itoa(e.Bonus)
	}
	s := "d" + strconv.Itoa(e.Sides)
	if e.FromZero {
		s = "d00"
	}
	if e.Count > 1 {
		s = strconv.Itoa(e.Count) + s
	}
	if e.Times > 1 {
		s += "x" + strconv.Itoa(e.Times)
	}
	if e.Bonus != 0 {
		s += fmt.Sprintf("%+d", e.Bonus)
	}
	return s
}

// MarshalText writes what String returns.
func (e Expr) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads what Parse reads.
func (e *Expr) UnmarshalText(text []byte) (err error) {
	*e, err = Parse(string(text))
	return err
}
