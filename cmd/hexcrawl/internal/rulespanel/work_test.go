//go:build window

package rulespanel

import (
	"slices"
	"strconv"
	"testing"

	"hexcrawl/cmd/hexcrawl/internal/desk/desktest"
	"hexcrawl/sim/field"
)

func TestTheAnswerIsThatOfTheLatestQuestion(t *testing.T) {
	d := desktest.Open(t, "[map]\nterrain = 'gr'")
	fall, err := field.Find("fall")
	if err != nil {
		t.Fatal(err)
	}
	p := &panel{Desk: d, version: -1, typed: map[string]map[string]string{}}
	p.open(fall)
	// The first heights take longest to count, so they are changed while being worked out.
	for metres := 60; metres >= 12; metres -= 3 {
		p.query.Values["height"] = strconv.Itoa(metres)
		p.changed()
		p.View()
	}
	desktest.TickUntil(t, d, func() bool {
		p.View()
		return !p.waiting()
	})
	if p.err != nil {
		t.Fatal(p.err)
	}
	// A fall does d6 for each 3 m.
	if !slices.ContainsFunc(p.result.Figures, func(f field.Figure) bool { return f.Value() == "4d6" }) {
		t.Errorf("a fall of 12 m gives %v, want 4d6", p.result.Figures)
	}
}
