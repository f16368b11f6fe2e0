package event

import (
	"fmt"
	"slices"
	"strings"

	"hexcrawl/hexmap/unit"
)

// An Op says how a Term changes the value before it.
type Op uint8

// The operations.
const (
	Set Op = iota // the term takes the place of what came before
	Add
	Multiply
	Divide
)

var opSigns = []string{"=", "+", "x", "/"}

// A Term is one step of some arithmetic.
type Term struct {
	Op    Op
	Value unit.Number
	Label string
}

// MarshalText writes a term such as "x 2 heavy rain".
func (t Term) MarshalText() ([]byte, error) {
	value, err := t.Value.MarshalText()
	return fmt.Appendf(nil, "%s %s %s", opSigns[t.Op], value, t.Label), err
}

// UnmarshalText reads what MarshalText writes.
func (t *Term) UnmarshalText(text []byte) (err error) {
	sign, rest, _ := strings.Cut(string(text), " ")
	value, label, _ := strings.Cut(rest, " ")
	op := slices.Index(opSigns, sign)
	if op < 0 {
		return fmt.Errorf("%q is not a term: it should read like \"x 2 heavy rain\"", text)
	}
	t.Op, t.Label = Op(op), label
	t.Value, err = unit.ParseNumber(value)
	return err
}

// A Sum is the arithmetic behind a number, worked from left to right. Its
// methods do the arithmetic and record it; on a nil Sum they only do it, so a
// rule is written once whether or not anyone wants it explained.
type Sum struct {
	Terms  []Term      `toml:"terms"`
	Result unit.Number `toml:"result"`
	Unit   string      `toml:"unit,omitempty"` // such as "points a km"
}

func (s *Sum) record(op Op, value unit.Number, label string, result unit.Number) unit.Number {
	if s != nil {
		s.Terms, s.Result = append(s.Terms, Term{op, value, label}), result
	}
	return result
}

// Set starts from n, or replaces the value so far with it.
func (s *Sum) Set(n unit.Number, label string) unit.Number { return s.record(Set, n, label, n) }

// Add returns total + n. Adding nothing is not recorded.
func (s *Sum) Add(total, n unit.Number, label string) unit.Number {
	if n.IsZero() {
		return total
	}
	return s.record(Add, n, label, total.Add(n))
}

// Times returns total × n. Multiplying by one is not recorded.
func (s *Sum) Times(total, n unit.Number, label string) unit.Number {
	if n == unit.One {
		return total
	}
	return s.record(Multiply, n, label, total.Mul(n))
}

// Over returns total ÷ n. Dividing by one is not recorded.
func (s *Sum) Over(total, n unit.Number, label string) unit.Number {
	if n == unit.One {
		return total
	}
	return s.record(Divide, n, label, total.Div(n))
}

const limit = "at the limit"

// Within returns total held between two limits.
func (s *Sum) Within(total, low, high unit.Number) unit.Number {
	held := total.Max(low).Min(high)
	if held != total {
		return s.Set(held, limit)
	}
	return total
}

// In names the unit of the result.
func (s *Sum) In(name string) {
	if s != nil {
		s.Unit = name
	}
}

// String returns the arithmetic for people, such as
// "(3 sand desert × 0.5 trail + 1 scorching) × 3 sandstorm = 7.5 points a km".
func (s *Sum) String() string {
	if s == nil {
		return ""
	}
	result := strings.TrimSpace(s.Result.String() + " " + s.Unit)
	if s.Result == unit.One {
		result = strings.Replace(result, "points", "point", 1)
	}
	if len(s.Terms) == 1 {
		return strings.TrimSuffix(fmt.Sprintf("%s (%s)", result, s.Terms[0].Label), " ()")
	}
	text, added := "", false
	for i, t := range s.Terms {
		term := strings.TrimSpace(t.Value.String() + " " + t.Label)
		if added && t.Op >= Multiply {
			text, added = "("+text+")", false
		}
		switch {
		case i == 0:
			text = term
		case t.Op == Set && t.Label == limit && i == len(s.Terms)-1:
			return text + ", held to " + result
		case t.Op == Set:
			text, added = text+", but "+term, false
		case t.Op == Add && t.Value.Positive():
			text, added = text+" + "+term, true
		case t.Op == Add:
			text, added = text+" − "+term[1:], true
		case t.Op == Multiply:
			text += " × " + term
		default:
			text += " ÷ " + term
		}
	}
	return text + " = " + result
}
