package rules

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"hexcrawl/sim/dice"
)

// A Chance is so many faces of one die, as in "2 in 6". The zero value is none given.
type Chance struct{ Faces, Die int }

var chancePattern = regexp.MustCompile(`^(\d{1,6})(?:%|(?:-?in-?|/)(\d{1,6}))$`)

// Given reports whether the chance has been set.
func (c Chance) Given() bool { return c.Die != 0 }

// Dice returns what is rolled.
func (c Chance) Dice() dice.Expr { return dice.D(1, c.Die) }

func (c Chance) String() string {
	if !c.Given() {
		return ""
	}
	return fmt.Sprintf("%d in %d", c.Faces, c.Die)
}

// MarshalText writes what String returns.
func (c Chance) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads "2 in 6", "2-in-6", "2/6" or "15%".
func (c *Chance) UnmarshalText(text []byte) error {
	if squeezed(text) == "" {
		*c = Chance{}
		return nil
	}
	m := chancePattern.FindStringSubmatch(squeezed(text))
	if m == nil {
		return fmt.Errorf(`%q is not a chance: write one such as "2 in 6" or "15%%"`, text)
	}
	read := Chance{digits(m[1], 0), digits(m[2], 100)}
	if read.Die < 1 || read.Die > maxWeight || read.Faces > read.Die {
		return fmt.Errorf("a chance of %q is not possible: use a die of 1 to %d sides, and no more faces than it has", text, maxWeight)
	}
	*c = read
	return nil
}

var dashes = strings.NewReplacer("–", "-", "—", "-", "−", "-", "‑", "-", "‐", "-")

// squeezed returns a text in lower case, with plain dashes and no spaces.
func squeezed(text []byte) string {
	return dashes.Replace(strings.ToLower(strings.Join(strings.Fields(string(text)), "")))
}

func digits(text string, otherwise int) int {
	n, err := strconv.Atoi(text)
	if err != nil {
		return otherwise
	}
	return n
}
