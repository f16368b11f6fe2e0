package game_test

import (
	"fmt"
	"strings"
	"testing"

	"hexcrawl/sim/game"
	"hexcrawl/sim/party"
	"hexcrawl/sim/plan"
)

const ransom = `
[calendar]
start = "12 March 1042"
[[calendar.note]]
date = "20 March 1042"
text = "The ransom"
deadline = true
[[calendar.note]]
day = 1
text = "The rent"
deadline = true
`

func TestATypedCalendarShowsInTheJournalAndTheView(t *testing.T) {
	x := open(t, plain+fair+ransom)
	d := x.CalendarDraft()
	d.Months = "Thaw 30 spring\nHeat 30 summer"
	d.Start = "29 Thew 7"
	if x.SetCalendar(d) == nil {
		t.Error("a mistyped start was taken")
	}
	d.Start = "29 Thaw 7"
	d.Weekdays = "Sun, Star, Stone"
	d.StartWeekday = "Star"
	d.Moons = "Ember 10 2\nPearl 8 3"
	x.must(x.SetCalendar(d))
	x.play(game.NextDay, game.NextDay)
	for _, text := range []string{x.Markdown(false), x.View().Markdown()} {
		if !strings.Contains(text, "Day 1, Star 29 Thaw 7\n") || !strings.Contains(text, "Day 2, Stone 30 Thaw 7 (Ember full)\n") {
			t.Errorf("the journal is\n%s", text)
		}
	}
	due := x.Engine().World().Almanac.Notes()[0].Day
	if due != 9 {
		t.Errorf("the ransom moved from day 9 to day %d", due)
	}
}

func TestTheOddsLeaveOutADeadlineThatHasPassed(t *testing.T) {
	x := open(t, plain+fair+ransom)
	x.play(game.NextDay, game.NextDay)
	odds, err := plan.Estimate(t.Context(), x.Engine(), *x.State(), plan.Trials{Runs: 1, Seed: 1})
	x.must(err)
	almanac := x.Engine().World().Almanac
	next, _ := almanac.Deadline(odds.From)
	figures := odds.Figures(almanac)
	if next.Day != 9 || figures[1].Name != "arrive by the deadline, day 9" || figures[2].Name != "get lost" {
		t.Errorf("the deadline is day %d, and the figures are %+v", next.Day, figures)
	}
}

func TestMembersAreMadeFromNamesAndASpeed(t *testing.T) {
	for rules, want := range map[string]string{
		"":                           "Ash 10 25, Bo Lee 10 25, Traveller 1 12 30, ",
		"[rules]\ntravel = 'hourly'": "Ash 4 10, Bo Lee 4 10, Traveller 1 12 30, ",
	} {
		x, p, got := open(t, plain+rules), &party.Party{}, ""
		x.Enlist(p, " Ash,, Bo Lee ", 10)
		x.Enlist(p, " ", x.UsualSpeed())
		for _, m := range p.Members {
			got += fmt.Sprintf("%s %d %d, ", m.Name, m.MV, m.SpeedFt)
		}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
