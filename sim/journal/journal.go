// Package journal puts a journey's events into sentences that a GM can read aloud.
package journal

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/weather"
)

// A Line is one sentence of a journal, and the events behind it.
type Line struct {
	Time   event.Clock
	Kind   event.Kind // event.Moved for a run of travel
	Text   string
	Secret bool // for the GM alone
	Minor  bool // routine, such as a check that passed: shown only with the arithmetic
	Events []event.Event
}

// A teller puts one kind of event into words. It returns "" to say nothing.
type teller struct {
	say   func(m *hexmap.Map, e *event.Event) string
	minor bool
}

// tellers is filled by the files of this package, a topic each.
var tellers = map[event.Kind]teller{}

// tell registers the sentence for a kind of event.
func tell(k event.Kind, say func(m *hexmap.Map, e *event.Event) string) {
	tellers[k] = teller{say: say}
}

// mention registers a sentence that is routine.
func mention(k event.Kind, say func(m *hexmap.Map, e *event.Event) string) {
	tellers[k] = teller{say, true}
}

// Lines tells a day's events, with each unbroken run of travel as one line. Places
// take their names from m, which for the players must be their own map.
func Lines(m *hexmap.Map, events []event.Event) (lines []Line) {
	events = splitAtMeetings(events)
	open := -1 // the run of travel that the next move would join
	spells := spellsIn(events)
	for i := range events {
		e := &events[i]
		switch {
		case e.Kind == event.Believed:
		case e.Kind == event.Moved || e.Kind == event.Crossed || (e.Kind == event.Passed || endsStep(e)) && open >= 0:
			if open < 0 {
				open, lines = len(lines), append(lines, Line{Time: e.Time, Kind: event.Moved})
			}
			open = afterAsides(lines, open)
			lines[open].Events = append(lines[open].Events, *e)
			lines[open].Secret = lines[open].Secret || e.Secret
		case lengthen(m, lines, e), together(m, lines, e):
		default:
			l := lineFor(m, events[i:i+1:i+1], spells[i])
			if l.Text == "" {
				continue
			}
			if e.Seeming {
				l.Text = "The players believe: " + l.Text
				l.Secret = true
			}
			lines = append(lines, l)
			if !l.Minor && (open < 0 || !aside(lines[open], e)) || e.Cause == event.PastHours {
				open = -1
			}
		}
	}
	for i := range lines {
		if lines[i].Kind == event.Moved {
			lines[i].Text = travel(m, lines[i].Events)
		}
	}
	meetBeforeFighting(lines)
	return lines
}

// lineFor tells one event, or the spell that it ends. It has no text if there is
// nothing to say.
func lineFor(m *hexmap.Map, one []event.Event, ended spell) Line {
	e := &one[0]
	l := Line{Time: e.Time, Kind: e.Kind, Secret: e.Secret, Events: one}
	t, known := tellers[e.Kind]
	switch {
	case ended != nil:
		l.Text = ended.String()
		l.Events = ended
	case gradual(e): // its spell tells it
	case known:
		l.Text = t.say(m, e)
		l.Minor = t.minor || beginsStep(e) || endsStep(e)
	default:
		l.Text = plain(m, e)
	}
	l.Text = names.Capital(l.Text)
	return l
}

// plain tells an event of a kind that this version does not know.
func plain(_ *hexmap.Map, e *event.Event) string {
	return strings.Join(strings.Fields(fmt.Sprintf("%s %s %s", e.Who, e.Kind, What(e))), " ") + "."
}

// DayName returns a day's number, weekday and date, such as "Day 3, Monday 14 March".
func DayName(a *weather.Almanac, day int) string {
	return strings.TrimSuffix(fmt.Sprintf("Day %d, %s", day, a.When(day)), ", ")
}

// Heading returns a day's title: its name, and any named moon that is full.
func Heading(a *weather.Almanac, day int) string {
	full := a.FullMoons(day)
	if len(full) == 0 {
		return DayName(a, day)
	}
	return fmt.Sprintf("%s (%v)", DayName(a, day), full)
}

// Summary says how a journey stands, from the state after its last day.
func Summary(m *hexmap.Map, s sim.State) string {
	how := map[sim.Outcome]string{
		sim.Underway: "Under way at", sim.Arrived: "Arrived at", sim.Wrecked: "Wrecked at", sim.Stranded: "Stranded at",
		sim.Perished: "Perished at", sim.OutOfTime: "Out of time at", sim.Joined: "Joined another band at",
	}[s.Outcome]
	when := "after " + names.Count(s.Day-1, "day")
	if s.Today.Dawned {
		when = fmt.Sprint("on day ", s.Day)
	}
	return fmt.Sprintf("%s %s %s: %s in %v of travel.", how, m.Describe(s.At()), when,
		m.Units().Format(s.Travelled), s.Time)
}

// list joins items as a sentence would: "a, b and c".
func list(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

// stop ends a user's text with a full stop, unless it has its own ending.
func stop(s string) string {
	s = strings.TrimSpace(s)
	last, _ := utf8.DecodeLastRuneInString(s)
	if strings.ContainsRune(".!?…\"”", last) {
		return s
	}
	return s + "."
}
