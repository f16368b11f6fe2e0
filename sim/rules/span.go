package rules

import (
	"fmt"
	"strings"
	"time"

	"hexcrawl/sim/dice"
)

// Round is the span in which a creature acts once, and Turn is ten of them.
const (
	Round = time.Minute
	Turn  = 10 * Round
)

// A Span is a length of time that may be rolled, such as "2d6 hours". The zero
// Span is no time.
type Span struct {
	Dice dice.Expr
	Unit time.Duration
}

var spanUnits = []struct {
	name string
	span time.Duration
}{{"minute", time.Minute}, {"min", time.Minute}, {"round", Round}, {"turn", Turn}, {"hour", time.Hour}, {"day", 24 * time.Hour}}

// longestSpan keeps a span that is added to a journey's clock inside 64 bits.
const longestSpan = 10_000 * 24 * time.Hour

// IsZero reports whether s is no time.
func (s Span) IsZero() bool { return s.Dice == dice.Expr{} }

func (s Span) String() string {
	for _, u := range spanUnits {
		switch {
		case u.span != s.Unit:
		case s.Dice == dice.Expr{Bonus: 1}:
			return "1 " + u.name
		default:
			return fmt.Sprintf("%v %ss", s.Dice, u.name)
		}
	}
	return "0"
}

// MarshalText writes what String returns.
func (s Span) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads dice or a whole number, and then a unit.
func (s *Span) UnmarshalText(text []byte) error {
	words := strings.ToLower(strings.TrimSpace(string(text)))
	if words == "0" {
		*s = Span{}
		return nil
	}
	for _, u := range spanUnits {
		count, found := strings.CutSuffix(strings.TrimSuffix(words, "s"), u.name)
		e, err := dice.Parse(count)
		if found && err == nil {
			low, high := e.Faces()
			if e.Total(low) < 0 || int64(e.Total(high)) > int64(longestSpan/u.span) {
				return fmt.Errorf("%q is out of range: use 0 to 10000 days", text)
			}
			*s = Span{e, u.span}
			return nil
		}
	}
	return fmt.Errorf(`%q is not a span of time: write one such as "3 rounds", "30 minutes", "2d6 hours" or "1 day"`, text)
}
