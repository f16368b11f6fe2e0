package field

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/fault"
	"hexcrawl/sim/rules"
)

// A form collects the inputs that a rule declares, and hands back their values.
// A bad value is kept as the form's error and read as the default.
type form struct {
	subject
	scene Scene
	rules *rules.Rules
	query Query

	inputs []Input
	needs  string
	err    error
}

func newForm(s Scene, q Query) *form {
	// The switches are inputs too, so the form has a copy. The tables are shared.
	f := &form{scene: s, rules: new(*s.Rules), query: q}
	f.subject, f.err = s.subject(q.Who)
	return f
}

// when puts the inputs that follow in play only if a condition holds.
func (f *form) when(holds bool, needs string) {
	f.needs = needs
	if holds {
		f.needs = ""
	}
}

// during puts the inputs that follow in play only for some values of a choice.
func (f *form) during(name string, values ...string) {
	i := slices.IndexFunc(f.inputs, func(in Input) bool { return in.Name == name })
	f.when(slices.Contains(values, f.inputs[i].Value), name+" = "+strings.Join(values, " or "))
}

func (f *form) always() { f.needs = "" }

func (f *form) add(in Input) string {
	in.Value, in.Needs = in.Default, f.needs
	text, given := f.query.Values[in.Name]
	if given {
		value, err := in.Parse(text)
		f.err = cmp.Or(f.err, fault.At(in.Name, err))
		if err == nil && in.Needs == "" {
			in.Value = value
		}
	}
	f.inputs = append(f.inputs, in)
	return in.Value
}

func (f *form) finish() error {
	var known []string
	for _, in := range f.inputs {
		known = append(known, in.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(f.query.Values)) {
		if !slices.Contains(known, name) {
			return fault.At(name, names.Unknown("input", name, known))
		}
	}
	return f.err
}

// The values below have been through Input.Parse, so reading them cannot fail.

func (f *form) whole(name, label string, value, low, high int, help string) int {
	n, _ := strconv.Atoi(f.add(Input{Name: name, Label: label, Help: help, Kind: Whole, Low: low, High: high, Default: strconv.Itoa(value)}))
	return n
}

func (f *form) decimal(name, label string, value, high int, help string) unit.Number {
	n, _ := unit.ParseNumber(f.add(Input{Name: name, Label: label, Help: help, Kind: Decimal, High: high, Default: strconv.Itoa(value)}))
	return n
}

func (f *form) flag(name, label string, value bool, help string) bool {
	return f.add(Input{Name: name, Label: label, Help: help, Kind: Flag, Default: strconv.FormatBool(value)}) == "true"
}

func (f *form) dice(name, label, value, help string) dice.Expr {
	e, _ := dice.Parse(f.add(Input{Name: name, Label: label, Help: help, Kind: Dice, Default: value}))
	return e
}

func (f *form) span(name, label string, value rules.Span, help string) (s rules.Span) {
	_ = s.UnmarshalText([]byte(f.add(Input{Name: name, Label: label, Help: help, Kind: Span, Default: value.String()})))
	return s
}

func (f *form) text(name, label, value, help string) string {
	return f.add(Input{Name: name, Label: label, Help: help, Kind: Text, Default: value})
}

// choice asks for one of some words, the first by default.
func (f *form) choice(name, label, help string, choices ...string) string {
	return oneOf(f, name, label, choices[0], choices, help)
}

// oneOf asks for one of some ids or enumerated values. A default that is not
// among them gives way to the first.
func oneOf[T comparable](f *form, name, label string, value T, among []T, help string) T {
	in := Input{Name: name, Label: label, Help: help, Kind: Choice}
	for _, v := range among {
		in.Choices = append(in.Choices, fmt.Sprint(v))
	}
	in.Default = in.Choices[max(slices.Index(among, value), 0)]
	return among[slices.Index(in.Choices, f.add(in))]
}

// row asks for a row of a table.
func row[V any](f *form, name, label string, value rules.ID, table map[rules.ID]V, help string) (rules.ID, V) {
	id := oneOf(f, name, label, value, rules.IDs(table), help)
	return id, table[id]
}

// ranked is row for a table that is best listed in an order of its own.
func ranked[V any](f *form, name, label string, value rules.ID, table map[rules.ID]V, rank func(V) int64, help string) (rules.ID, V) {
	ids := rules.IDs(table)
	slices.SortStableFunc(ids, func(a, b rules.ID) int { return cmp.Compare(rank(table[a]), rank(table[b])) })
	id := oneOf(f, name, label, value, ids, help)
	return id, table[id]
}

// Bounds on inputs that no table bounds.
const (
	mostMV     = 1000
	mostHP     = 10_000
	mostMetres = 100_000
	mostBonus  = 50
)

func (f *form) bonus(name, label, help string) int {
	return f.whole(name, label, 0, -mostBonus, mostBonus, help)
}

// needed asks what a d20 would have to show but for the rule at hand.
func (f *form) needed() int {
	return f.whole("needs", "Usually needs", 11, -mostBonus, mostBonus, "The least d20 that would succeed without this rule")
}
