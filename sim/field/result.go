package field

import (
	"math/big"
	"regexp"
	"strings"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
)

// A Result is what a rule works out.
type Result struct {
	Rule    string
	Who     string // as the party spells it
	Inputs  []Input
	Figures []Figure
	Chances []Chance
	Notes   []string // what else the rule says of this case

	// Throw is the first dice that the rule needs, or nil if it needs none.
	Throw   *dice.Expr
	Rolls   []dice.Roll
	Outcome []string // what came of it, in sentences
	Unused  int      // faces that were typed and not needed

	// Orders bring the outcome about in the scene's journey, with Typed as their
	// dice. If there is an outcome to apply but no order, Refusal says why.
	Orders  []sim.Order
	Typed   []dice.Typed
	Refusal string
}

// A Figure is one answer: a number with its arithmetic, or else a few words.
type Figure struct {
	Label string
	Sum   *event.Sum
	Words string
}

// Value returns the answer for people, such as "120 m a round".
func (f Figure) Value() string {
	if f.Sum == nil {
		return f.Words
	}
	return strings.TrimSpace(minus(f.Sum.Result.String()) + " " + f.Sum.Unit)
}

// Arithmetic returns how the answer was reached, or "" if it was only looked up.
func (f Figure) Arithmetic() string {
	if f.Sum == nil || len(f.Sum.Terms) == 1 {
		return ""
	}
	return bound.ReplaceAllString(rounding.ReplaceAllString(f.Sum.String(), ", $2 to $1"), "but $2 $1")
}

// A Sum puts a number before its label, which reads badly for these.
var (
	rounding = regexp.MustCompile(`, but (\S+) (rounded (?:up|down))`)
	bound    = regexp.MustCompile(`but (\S+) (at (?:the )?(?:least|most))`)
)

func minus(s string) string { return strings.Replace(s, "-", "−", 1) }

// A Chance is how likely something is, exactly.
type Chance struct {
	Label string
	Exact *big.Rat
}

// Share returns the chance from 0 to 1.
func (c Chance) Share() float64 {
	share, _ := c.Exact.Float64()
	return share
}

// Value returns the chance as a percentage, never rounded to 0 or 100.
func (c Chance) Value() string {
	text := unit.Format(100*c.Share(), 2)
	switch {
	case text == "0" && c.Exact.Sign() > 0:
		return "under 0.01%"
	case text == "100" && !c.Exact.IsInt():
		return "over 99.99%"
	default:
		return text + "%"
	}
}

// Odds returns the chance as a fraction, such as "7 in 20", or "" if that is
// certain or too long to read.
func (c Chance) Odds() string {
	if c.Exact.IsInt() || c.Exact.Denom().BitLen() > 20 {
		return ""
	}
	return c.Exact.Num().String() + " in " + c.Exact.Denom().String()
}
