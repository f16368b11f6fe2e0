package journal_test

import (
	"slices"
	"strings"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/journal"
	"hexcrawl/sim/scenario"
)

// By trail the forest costs 1 and then 2 without it; the ridge is a point more.
const walk = `
[map]
layout = "pointy"
terrain = "fl fl fl fl"
road = [{ kind = "trail", through = ["01.01", "02.01"] }]
barrier = [{ kind = "ridge", between = ["02.01", "03.01"] }]
hex = [{ at = "02.01", name = "Old Mill" }, { at = "03.01", name = "Oak" }]
[party]
start = "01.01"
member = [{ name = "Ash", mv = 12 }]
[weather]
default = "fair"
[[leg]]
to = "04.01"
[[roll]]
day = 1
for = "lost"
value = 30
`

func firstDay(t *testing.T) (*hexmap.Map, *sim.Day) {
	t.Helper()
	s, err := scenario.Parse("walk.toml", []byte(walk))
	if err != nil {
		t.Fatal(err)
	}
	ready, err := s.Ready()
	if err != nil {
		t.Fatal(err)
	}
	e := ready.Engine()
	return s.Map, e.Play(e.Start())
}

func travelLine(lines []journal.Line) journal.Line {
	return lines[slices.IndexFunc(lines, func(l journal.Line) bool { return l.Kind == event.Moved })]
}

func TestARunOfTravelIsOneLine(t *testing.T) {
	m, day := firstDay(t)
	line := travelLine(journal.Lines(m, day.Events))
	want := "They walk 22.5 km through light forest (10 km of it by trail), crossing a ridge and passing Old Mill, to just beyond Oak."
	if line.Text != want {
		t.Errorf("got  %q\nwant %q", line.Text, want)
	}
	rows := []string{
		"10 km in 2 h 47 min: 2 light forest × 0.5 trail = 1 point a km",
		"5 km in 2 h 47 min: 2 points a km (light forest)",
		"ridge in 17 min: 1 point (ridge)",
		"7.5 km in 4 h 10 min: 2 points a km (light forest)",
	}
	got := line.Explain(m)
	if !slices.Equal(got, rows) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(rows, "\n"))
	}
}

func TestUntilCutsAMoveShort(t *testing.T) {
	m, day := firstDay(t)
	line := travelLine(journal.Lines(m, event.Until(day.Events, 2*event.Hour)))
	want := "They walk 7.2 km by trail through light forest to just short of Old Mill."
	if line.Text != want {
		t.Errorf("got %q, want %q", line.Text, want)
	}
}

func TestAPassedLostCheckIsRoutineAndSecret(t *testing.T) {
	m, day := firstDay(t)
	lines := journal.Lines(m, day.Events)
	check := lines[slices.IndexFunc(lines, func(l journal.Line) bool { return l.Kind == event.KeptCourse })]
	want := []string{"30 in 100 (light forest)", "lost: d00: 30, needs 30 or more (typed)"}
	if !check.Minor || !check.Secret || !slices.Equal(check.Explain(m), want) {
		t.Errorf("minor %v, secret %v, %q", check.Minor, check.Secret, check.Explain(m))
	}
}

func TestThoseWhoFareAlikeShareALine(t *testing.T) {
	m, _ := firstDay(t)
	var got []string
	for _, l := range journal.Lines(m, []event.Event{
		{Kind: event.Swam, Who: "Ash", What: "1 h"}, {Kind: event.Swam, Who: "Bryn", What: "1 h", Cause: "it is too far"},
		{Kind: event.Swam, Who: "Cai", What: "1 h"}, {Kind: event.Swam, Who: "Dee", What: "2 h"}, {Kind: event.Swam, Who: "Eli", What: "1 h"},
		{Kind: event.Unhealed, Who: "Ash", Cause: "thirst"}, {Kind: event.Unhealed, Who: "Cai", Cause: "thirst"},
		{Kind: event.Unhealed, Who: "Dee", Cause: "thirst", Secret: true},
	}) {
		got = append(got, l.Text)
	}
	want := []string{
		"Ash, Cai and Eli reach the shore after 1 h.", "Bryn cannot reach the shore: it is too far.", "Dee reaches the shore after 2 h.",
		"Ash and Cai do not heal: thirst.", "Dee does not heal: thirst.",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}
