package field

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/rules"
)

// A Kind is the type of an Input's value.
type Kind uint8

// The kinds of input.
const (
	Whole   Kind = iota // from Low to High
	Decimal             // likewise
	Flag                // "true" or "false"
	Choice              // one of Choices
	Dice                // such as "2d6+1", or a whole number
	Span                // such as "2d6 hours"; "0" is none
	Text
)

// kinds holds the ids of the kinds of input.
var kinds = names.NewEnum[Kind]("kind of input", "whole", "decimal", "flag", "choice", "dice", "span", "text")

func (k Kind) String() string { return kinds.ID(k) }

// An Input is one thing that a rule can be told.
type Input struct {
	Name      string // its key in Query.Values, and its flag
	Label     string
	Help      string
	Kind      Kind
	Low, High int
	Choices   []string

	Default string
	Value   string // what was given, spelt as Parse spells it, or the default
	Sheet   bool   // it is one of a member's own numbers
	// Needs says what would bring the input into play, such as "task = force".
	// It is empty if the input is in play.
	Needs string
}

const longestText = 200

// Parse returns the usual spelling of a typed value, or an error that gives the
// valid range or the nearest choice.
func (in *Input) Parse(text string) (string, error) {
	text = strings.TrimSpace(text)
	if len(text) > longestText {
		return "", fmt.Errorf("%s is too long: use %d letters at most", in.Name, longestText)
	}
	switch in.Kind {
	case Whole, Decimal:
		return in.parseNumber(text)
	case Flag:
		return pick(in.Name, text, []string{"true", "false"})
	case Choice:
		return pick(in.Name, text, in.Choices)
	case Dice:
		e, err := dice.Parse(text)
		if err != nil {
			return "", fmt.Errorf("%s: %w", in.Name, err)
		}
		if e.Count > mostDice || e.Sides > dice.D100.Sides {
			return "", fmt.Errorf("%s = %q is out of range: use %d dice of %d sides at most", in.Name, text, mostDice, dice.D100.Sides)
		}
		return e.String(), rules.CheckDice(in.Name, e)
	case Span:
		var s rules.Span
		err := s.UnmarshalText([]byte(text))
		if err != nil {
			return "", fmt.Errorf("%s: %w", in.Name, err)
		}
		return s.String(), nil
	case Text:
	}
	return text, nil
}

// mostDice keeps the exact chances of typed dice quick to count.
const mostDice = 40

func (in *Input) parseNumber(text string) (string, error) {
	digits := strings.TrimPrefix(strings.Replace(text, "−", "-", 1), "+")
	n, err := unit.ParseNumber(digits)
	whole, e := strconv.ParseInt(digits, 10, 32)
	if e == nil {
		n, err = unit.Whole(int(whole)), nil // experience runs past what a Number is read to
	}
	switch {
	case err != nil:
		return "", fmt.Errorf("%s = %q is not a number: use %d to %d", in.Name, text, in.Low, in.High)
	case n.Less(unit.Whole(in.Low)) || unit.Whole(in.High).Less(n):
		return "", fmt.Errorf("%s = %s is out of range: use %d to %d", in.Name, text, in.Low, in.High)
	case in.Kind == Whole && n.Floor() != n.Ceil():
		return "", fmt.Errorf("%s = %s is not a whole number: use %d to %d", in.Name, text, in.Low, in.High)
	}
	exact, err := n.MarshalText()
	return string(exact), err
}

func pick(what, text string, choices []string) (string, error) {
	for _, c := range choices {
		if c == text || plain(c) == plain(text) {
			return c, nil
		}
	}
	return "", names.Unknown(what, text, choices)
}

// plain returns words without capitals, accents, apostrophes or punctuation, so
// that "Húldar" and "bull's-eye" are found however they are typed.
func plain(s string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r) || r == '\'' || r == '’':
			return -1
		case unicode.IsPunct(r):
			return ' '
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(s))), " ")
}
