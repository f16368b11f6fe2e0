// Package field holds the calculators: the rules that last rounds, and single
// uses of those that a journey applies by itself.
//
// A [Rule] describes its own inputs, so a form or a command line is generated
// from [Rule.Inputs] and answered by [Rule.Run]. A [Result] carries its
// arithmetic, its exact chances and its rolls, and can be applied to a journey.
package field

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hexcrawl/hexmap/names"
	"hexcrawl/sim/dice"
)

// A Rule is one calculator.
type Rule struct {
	Name    string // its id, such as "swim"
	Title   string
	Topic   string // the heading that it is listed under
	Summary string

	words string // what else a GM might look for it by
	// ask declares the inputs, and returns what to do with their values.
	ask func(*form) func(*work)
}

// A Query is one use of a Rule.
type Query struct {
	Who    string            // the member or mount whose numbers fill the inputs; empty for nobody
	Values map[string]string // as typed, by Input.Name; the rest take their defaults
	Roll   bool              // throw the dice; Faces imply it
	Seed   int64
	Faces  []int // dice thrown at the table, which stand for the first rolls
}

// Find returns the rule with a name, or an error that gives the nearest.
func Find(name string) (Rule, error) {
	var known []string
	for _, r := range catalogue {
		if r.Name == names.ID(name) {
			return r, nil
		}
		known = append(known, r.Name)
	}
	// A word that some rules are about is a better guess than a likeness of spelling.
	var about []string
	for _, r := range Search(name) {
		about = append(about, strconv.Quote(r.Name))
	}
	n := len(about)
	if n > 0 && n <= 3 {
		return Rule{}, fmt.Errorf("unknown rule %q: did you mean %s?", name, strings.Join(about, " or "))
	}
	return Rule{}, names.Unknown("rule", name, known)
}

// Search returns the rules that mention every word of a text, those named by it
// first. With no words it returns them all, topic by topic.
func Search(text string) []Rule {
	wanted := strings.Fields(plain(text))
	mentions := func(about string) bool {
		about = " " + plain(about)
		return !slices.ContainsFunc(wanted, func(word string) bool { return !strings.Contains(about, " "+word) })
	}
	var named, rest []Rule
	for _, r := range catalogue {
		title := r.Name + " " + r.Title
		if mentions(title) {
			named = append(named, r)
		} else if mentions(title + " " + r.Summary + " " + r.words) {
			rest = append(rest, r)
		}
	}
	return append(named, rest...)
}

// Inputs describes all that the rule can be told, with the defaults that the
// scene and the query give. A bad value is reported by Run, not here.
func (r Rule) Inputs(s Scene, q Query) []Input {
	f := newForm(s, q)
	r.ask(f)
	return f.inputs
}

// Run works the rule out. Unless the query rolls, a rule that needs dice stops
// at its figures and chances. A bad input is returned as a *fault.Fault.
func (r Rule) Run(s Scene, q Query) (*Result, error) {
	f := newForm(s, q)
	do := r.ask(f)
	err := f.finish()
	if err != nil {
		return nil, err
	}
	w := &work{form: f, Result: Result{Rule: r.Name, Who: f.who, Inputs: f.inputs},
		cup: dice.Cup{Source: dice.Source{Seed: q.Seed}, Day: s.State.Day, Counts: slices.Clone(s.State.Today.Rolls)}}
	do(w)
	return w.finish()
}
