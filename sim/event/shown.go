package event

import (
	"slices"

	"hexcrawl/hexmap/unit"
)

// unmeasured are the labels of first terms that are a creature's rating or a time, and
// no amount of the result's unit.
var unmeasured = []string{"MV", "fly", "least speed", "minutes"}

// Shown returns the sum in a map's units, with terms that still come to its result.
// Amounts are converted where they stand. If no term is an amount of the result's
// kind, a last one does the conversion.
func (s *Sum) Shown(units unit.System) *Sum {
	if s == nil || len(s.Terms) == 0 {
		return s
	}
	result := unit.Measure(s.Unit)
	measured := func(t Term) bool { return units.Converts(unit.Measure(t.Label)) }
	if !units.Converts(result) && !slices.ContainsFunc(s.Terms, measured) {
		return s
	}
	var running unit.Measure // of the value so far; empty while that is the same in any units
	first := s.Terms[0]
	switch {
	case measured(first):
		running = unit.Measure(first.Label)
	case !slices.Contains(unmeasured, first.Label):
		running = result
	}
	shown := &Sum{Unit: units.Name(result)}
	for _, t := range s.Terms {
		label := unit.Measure(t.Label)
		wanted := units.Factor(result) / units.Factor(running)
		switch {
		case t.Op <= Add && units.Converts(running):
			t.Value = units.Shown(t.Value, running)
		case t.Op == Multiply && measured(t):
			t.Value, running = units.Round(t.Value.Float()*wanted, ""), result
		case t.Op == Divide && measured(t):
			t.Value, running = units.Round(t.Value.Float()/wanted, label), result
		}
		t.Label = units.Name(label)
		shown.apply(t)
	}
	wanted := units.Factor(result) / units.Factor(running)
	switch {
	case wanted > 1:
		shown.apply(Term{Multiply, units.Round(wanted, ""), "to convert"})
	case wanted < 1:
		shown.apply(Term{Divide, units.Round(1/wanted, ""), "to convert"})
	}
	if units.Converts(result) {
		shown.Result = units.Round(shown.Result.Float(), result)
	} else {
		shown.Result = s.Result // a count of rounds is the same in any units
	}
	return shown
}

func (s *Sum) apply(t Term) {
	total := t.Value
	switch {
	case t.Op == Add:
		total = s.Result.Add(t.Value)
	case t.Op == Multiply:
		total = s.Result.Mul(t.Value)
	case t.Op == Divide && !t.Value.IsZero():
		total = s.Result.Div(t.Value)
	}
	s.record(t.Op, t.Value, t.Label, total)
}
