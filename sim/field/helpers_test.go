package field_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hexcrawl/sim/field"
	"hexcrawl/sim/rules"
)

var stock = field.Scene{Rules: rules.Default()}

// run answers a line such as "swim con=14 water=rough who=Ash".
func run(s field.Scene, line string, faces ...int) (*field.Result, error) {
	words := strings.Fields(line)
	rule, err := field.Find(words[0])
	if err != nil {
		return nil, err
	}
	q := field.Query{Values: map[string]string{}, Faces: faces}
	for _, word := range words[1:] {
		name, value, valued := strings.Cut(word, "=")
		switch {
		case name == "who":
			q.Who = value
		case name == "seed":
			q.Roll, q.Seed = true, int64(value[0])
		case valued:
			q.Values[name] = value
		default:
			q.Values[name] = "true"
		}
	}
	return rule.Run(s, q)
}

// An answer is a result under test.
type answer struct {
	*field.Result
	t    *testing.T
	line string
}

func askIn(t *testing.T, s field.Scene, line string, faces ...int) answer {
	t.Helper()
	r, err := run(s, line, faces...)
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return answer{r, t, line}
}

func ask(t *testing.T, line string, faces ...int) answer {
	t.Helper()
	return askIn(t, stock, line, faces...)
}

// shows checks a figure's text, or a chance as a fraction.
func (a answer) shows(label string, want any) answer {
	a.t.Helper()
	got := "nothing"
	for _, f := range a.Figures {
		if f.Label == label {
			got = f.Value()
		}
	}
	for _, c := range a.Chances {
		if c.Label == label {
			got = c.Exact.RatString()
		}
	}
	if got != fmt.Sprint(want) {
		a.t.Errorf("%s: %s is %s, want %v", a.line, label, got, want)
	}
	return a
}

// says checks for some words among the notes and the outcome.
func (a answer) says(words string) answer {
	a.t.Helper()
	all := strings.Join(slices.Concat(a.Notes, a.Outcome), "\n")
	if !strings.Contains(all, words) {
		a.t.Errorf("%s: no %q in:\n%s", a.line, words, all)
	}
	return a
}
