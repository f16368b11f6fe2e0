package pasted

import (
	"regexp"
	"slices"
	"strings"

	"hexcrawl/sim/dice"
	"hexcrawl/sim/rules"
)

const someDice = `\d*d(?:\d+|%)(?: ?\+ ?\d*d?\d+)?`

var (
	diceInProse    = regexp.MustCompile(`(?i)\b` + someDice)
	diceInBrackets = regexp.MustCompile(`(?i)\s*\(` + someDice + `\)$`)
	chanceInProse  = regexp.MustCompile(`(?i)\b\d+(?:[ -]in[ -]\d+\b| ?%)`)
	aboutMeeting   = regexp.MustCompile(`(?i)encounter|meeting|wandering|^\W*chance\W*(?:of )?\d`)
	sentenceEnd    = regexp.MustCompile(`[.;]\s`)
	d66            = dice.D(1, 66)
)

// statedDice returns the dice in the heading, or else those named before the rows, the nearest first.
func (r *reader) statedDice() (stated []line) {
	from := []line{r.heading}
	if !diceInProse.MatchString(r.heading.text) {
		from = slices.DeleteFunc(slices.Clone(r.prose), func(l line) bool { return l.number > r.rows[0].line })
	}
	for _, l := range from {
		for _, text := range diceInProse.FindAllString(l.text, -1) {
			stated = append(stated, line{l.number, text})
		}
	}
	slices.Reverse(stated)
	return stated
}

// span returns the lowest and highest totals that some rows have, on some dice.
func span(rows []row, e dice.Expr) (low, high int) {
	var ends []int
	for _, w := range rows {
		for _, n := range w.rolls {
			n = n.Closed().On(e)
			ends = append(ends, n.Low, n.High)
		}
	}
	return slices.Min(ends), slices.Max(ends)
}

func fits(rows []row, e dice.Expr) bool {
	low, high := span(rows, e)
	least, most := e.Faces()
	return low == e.Total(least) && high == e.Total(most)
}

// percentile returns the d100 as some rows number it: from 00 if they begin so.
func percentile(rows []row, e dice.Expr) dice.Expr {
	first := rows[0].rolls[0]
	switch {
	case e != dice.D100 && e != dice.D00:
		return e
	case first.Low == 0 && first.High > 0:
		return dice.D00
	}
	return dice.D100
}

// diceFor returns the dice by which some rows are numbered.
func (r *reader) diceFor(rows []row) (dice.Expr, error) {
	var named []dice.Expr
	for _, l := range r.statedDice() {
		e, err := dice.Parse(l.text)
		if err != nil {
			return e, errorAt(l.number, "a table cannot be rolled on %s: use dice of one kind, or a Weight column", l.text)
		}
		e = percentile(rows, e)
		if fits(rows, e) {
			return e, nil
		}
		named = append(named, e)
	}
	if len(named) > 0 {
		return named[0], nil // the table's check says what does not fit
	}
	low, high := span(rows, dice.Expr{})
	guesses := []dice.Expr{dice.D(1, 10), percentile(rows, dice.D100), dice.D(low, high/max(low, 1))}
	if low == 11 && high == 66 {
		return d66, nil
	}
	for _, e := range guesses {
		if e.Sides > 1 && e.Count > 0 && e.Count <= mostGuessed && fits(rows, e) {
			r.remark("No dice are named, so the numbers are read as %v.", e)
			return e, nil
		}
	}
	return dice.Expr{}, errorAt(rows[0].line, `no dice are named, and none roll %d to %d: add a line such as "d8" above the rows, `+
		`or, if these numbers are no rolls, put "- " before each row`, low, high)
}

// mostGuessed is the most dice that a table is taken to have without saying so.
const mostGuessed = 4

// ordinal gives each roll of a d66, whose two dice are read as tens and units, its
// place from 1 to 36.
func ordinal(n int) (place int, possible bool) {
	tens, units := n/10, n%10
	return (tens-1)*6 + units, 1 <= tens && tens <= 6 && 1 <= units && units <= 6
}

// renumbered returns the rows of a d66 as those of a d36, or nil if they are none.
func renumbered(rows []row) []row {
	rows = slices.Clone(rows)
	for i, w := range rows {
		rows[i].rolls = nil
		for _, n := range w.rolls {
			low, lowOK := ordinal(n.Low)
			high, highOK := ordinal(n.High)
			if !lowOK || !highOK {
				return nil
			}
			rows[i].rolls = append(rows[i].rolls, rules.From(low, high))
		}
	}
	return rows
}

// chance returns the chance of a meeting, if the prose gives just one.
func (r *reader) chance() (c rules.Chance) {
	var found []line
	for _, l := range r.prose {
		for _, sentence := range sentenceEnd.Split(l.text, -1) {
			for _, text := range chanceInProse.FindAllString(sentence, -1) {
				if aboutMeeting.MatchString(sentence) {
					found = append(found, line{l.number, strings.ToLower(text)})
				}
			}
		}
	}
	switch {
	case len(found) == 0:
	case len(found) == 1 && c.UnmarshalText([]byte(found[0].text)) == nil:
		r.remark("Line %d is read as a chance of %v.", found[0].number, c)
	default:
		r.remark("Line %d gives no one chance that can be used: set the table's chance yourself.", found[0].number)
	}
	return c
}
