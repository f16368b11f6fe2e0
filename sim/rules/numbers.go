package rules

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"hexcrawl/sim/dice"
	"hexcrawl/sim/fault"
)

// Numbers are the totals that pick one row of a table, as in "3-5". The zero
// value is none given.
type Numbers struct {
	Low, High int
	Given     bool
}

// The ends of "3 or less" and "12+".
const (
	noLow  = -1
	noHigh = 1_000_000
)

var numbersPattern = regexp.MustCompile(`^(\d{1,6})(?:(?:-|to|\.\.)(\d{1,6})|(\+|ormore|orhigher)|(orless|orlower))?$`)

// From returns the numbers from low to high.
func From(low, high int) Numbers { return Numbers{low, high, true} }

func (n Numbers) String() string {
	switch {
	case !n.Given:
		return ""
	case n.Low == noLow:
		return face(n.High) + " or less"
	case n.High == noHigh:
		return face(n.Low) + "+"
	case n.Low == n.High:
		return face(n.Low)
	}
	return face(n.Low) + "-" + face(n.High)
}

func face(n int) string {
	if n == 0 {
		return "00"
	}
	return fmt.Sprint(n)
}

// MarshalText writes what String returns.
func (n Numbers) MarshalText() ([]byte, error) { return []byte(n.String()), nil }

// UnmarshalText reads "7", "3-5", "96-00", "12+" or "3 or less".
func (n *Numbers) UnmarshalText(text []byte) error {
	m := numbersPattern.FindStringSubmatch(squeezed(text))
	switch {
	case squeezed(text) == "":
		*n = Numbers{}
	case m == nil:
		return fmt.Errorf(`%q is not a roll: write a number or a range, such as "7", "3-5" or "12+"`, text)
	case m[3] != "":
		*n = From(digits(m[1], 0), noHigh)
	case m[4] != "":
		*n = From(noLow, digits(m[1], 0))
	default:
		*n = From(digits(m[1], 0), digits(cmp.Or(m[2], m[1]), 0))
	}
	return nil
}

// Closed returns the numbers without an open end: "12+" is 12.
func (n Numbers) Closed() Numbers {
	switch {
	case n.Low == noLow:
		n.Low = n.High
	case n.High == noHigh:
		n.High = n.Low
	}
	return n
}

// On returns the totals that the numbers stand for on some dice. The top face of a
// d10 or a d100 is marked with noughts.
func (n Numbers) On(e dice.Expr) Numbers {
	all := totals(e)
	if e == dice.D(1, 10) || e == dice.D100 || e == dice.D(1, 1000) {
		n.Low, n.High = cmp.Or(n.Low, all.High), cmp.Or(n.High, all.High)
	}
	if n.Low == noLow {
		n.Low = min(all.Low, n.High)
	}
	if n.High == noHigh {
		n.High = max(all.High, n.Low)
	}
	return n
}

func (n Numbers) has(total int) bool { return n.Low <= total && total <= n.High }

func totals(e dice.Expr) Numbers {
	low, high := e.Faces()
	return From(e.Total(low), e.Total(high))
}

// checkNumbering returns a fault unless each total of the dice picks exactly one
// of the rows, which are listed under a key.
func checkNumbering(key string, e dice.Expr, rows []Numbers) error {
	all := totals(e)
	if e.Count == 0 || e.Times > 1 || all.Low < 0 {
		return fault.New("dice", "a table cannot be numbered by %v: use dice such as 2d6, d20 or d100", e)
	}
	at := func(row int) string { return fmt.Sprintf("%s.%d", key, row) }
	order := make([]int, len(rows))
	for i, row := range rows {
		order[i] = i
		n := row.On(e)
		switch {
		case !row.Given:
			return fault.New(at(i), `a table that is rolled on %v needs a roll on every row, such as roll = "3-5"`, e)
		case n.Low > n.High:
			return fault.New(at(i), "%v runs backwards: put the lower number first", row)
		case !all.has(n.Low) || !all.has(n.High):
			return fault.New(at(i), "%v is outside what %v can roll, which is %d to %d", row, e, all.Low, all.High)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(rows[a].On(e).Low, rows[b].On(e).Low) })
	next, last := all.Low, 0
	for _, i := range order {
		n := rows[i].On(e)
		switch {
		case n.Low < next:
			return fault.New(at(i), "%v is on two rows, %v and %v: give it to one", From(n.Low, min(n.High, next-1)), rows[last], rows[i])
		case n.Low > next:
			return fault.New(at(i), "no row has %v, which %v can roll: add one, or widen this one", From(next, n.Low-1), e)
		}
		next, last = n.High+1, i
	}
	if next <= all.High {
		return fault.New(at(last), "no row has %v, which %v can roll: add one, or widen this one", From(next, all.High), e)
	}
	return nil
}
