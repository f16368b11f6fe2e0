package rules

import (
	"slices"
)

// A Weight is the most that an outcome does to a party that is well. The odds pass by
// those too light to change a journey.
type Weight int8

// The weights, from the least.
const (
	Weightless Weight = iota // less than any outcome
	Words                    // a sentence, a meeting or healing
	Tiring                   // exhaustion gained or lost
	Weighty
)

// Weight returns that of the outcome.
func (o *Outcome) Weight() Weight {
	switch {
	case o.Damage.Given() || o.Feeds() || o.RestDays > 0 || o.DelayHours.Positive() || o.Lost || o.Check != "":
		return Weighty
	case o.Exhaustion != 0:
		return Tiring
	}
	return Words
}

// tirednessTells reports whether any rule but that of load reads a member's exhaustion.
func (r *Rules) tirednessTells() bool {
	tells := r.Exhaustion.Kills || !r.Exhaustion.Lasts
	for _, level := range r.Exhaustion.Levels {
		tells = tells || level != Effect{Title: level.Title, Note: level.Note}
	}
	for _, p := range r.Pace {
		tells = tells || p.BarredBy == Exhausted
	}
	for _, t := range r.Trials {
		tells = tells || t.HinderedFrom > 0 || slices.Contains(t.asked(), Exhausted)
	}
	return tells
}
