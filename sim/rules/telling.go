package rules

import (
	"slices"
)

// telling returns the tests that can change where a journey goes or when it ends, for a
// sane party that carries no load. It leaves out those that only tire, where tiredness
// does nothing, and is nil if there are none such.
func (r *Rules) telling(all *Tests) *Tests {
	if r.tirednessTells() {
		return nil
	}
	kept, fewer := *all, false
	for when, tests := range all.At {
		if Occasion(when) == AtAnHour || Occasion(when) == FirstTravel || Occasion(when) == EachWatch {
			kept.At[when] = slices.DeleteFunc(slices.Clone(tests), func(t *Test) bool {
				return !slices.ContainsFunc(t.outcomes(), (*Outcome).doesMoreThanTire)
			})
			fewer = fewer || len(kept.At[when]) < len(tests)
		}
	}
	if !fewer {
		return nil
	}
	return &kept
}

func (o *Outcome) doesMoreThanTire() bool {
	return o.Damage.Given() || o.Heals() || o.Feeds() || o.RestDays > 0 || o.DelayHours.Positive() || o.Lost || o.Check != ""
}

// tirednessTells reports whether any rule but that of load reads a member's exhaustion.
func (r *Rules) tirednessTells() bool {
	tells := r.Exhaustion.Kills
	for _, level := range r.Exhaustion.Levels {
		tells = tells || level != Effect{Title: level.Title, Note: level.Note}
	}
	for _, p := range r.Pace {
		tells = tells || p.BarredBy == Exhausted
	}
	asks := func(g Guard) bool { return slices.Contains(g.If, Exhausted) || slices.Contains(g.Unless, Exhausted) }
	for _, t := range r.Trials {
		tells = tells || t.HinderedFrom > 0 || asks(t.Guard) || slices.ContainsFunc(t.Cases, func(c Case) bool { return asks(c.Guard) })
	}
	return tells
}
