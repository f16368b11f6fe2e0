package playmode

import (
	"fmt"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap/unit"
	"hexcrawl/render"
	"hexcrawl/sim"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/journal"
	"hexcrawl/sim/knowledge"
	"hexcrawl/sim/lookup"
	"hexcrawl/sim/view"
	"hexcrawl/sim/world"
)

// The panel's tabs.
const (
	journalTab = iota
	rollsTab
	notesTab
	keyTab // in a window with no room for the key beside the map
)

const (
	daysShown  = 6 // at first, and more for each click on the link to earlier ones
	pillsShown = 4 // under a line that is not opened
)

type journalState struct {
	earlier int
	turned  int // grows to bring the page back to its end
	opened  lineKey
	editing rollKey
	typed   int
	draft   string
	secret  bool
	sought  *lookup.Hit // what a search last led to
}

// A lineKey names a line of the journal.
type lineKey struct {
	world.Moment
	kind event.Kind
	who  string
}

func (m *mode) journalPage() *ui.Node {
	now := m.Game.Now()
	var entries []*ui.Node
	n := now.Day
	for ; n >= 1 && len(entries) < daysShown+m.journal.earlier; n-- {
		if m.Game.Days()[n-1].Absent {
			continue
		}
		until := event.FullDay
		if n == now.Day {
			until = now.Time
		}
		entry, first := m.restFold(n)
		if entry == nil {
			entry = m.journalDay(m.Game.Days()[n-1], until)
		}
		entries = append(entries, entry.Key(fmt.Sprint("day", n)))
		n = first
	}
	slices.Reverse(entries)
	earlier := ui.Link("Earlier days", func() { m.journal.earlier += daysShown }).Margin(6).Align(ui.Middle)
	return ui.Scroll(ui.If(n >= 1, earlier)).Add(entries...).Add(m.wayToLatest(), m.firstWords()).Follow().Content()
}

// firstWords says how to fill a journal that has only its first dawn.
func (m *mode) firstWords() *ui.Node {
	if m.Game.Begun() {
		return nil
	}
	how := "Press Space to set them off, or Day to play one day."
	if m.Game.Idle() {
		how = "Click an arrow by the party to go a hex, or any hex to send them there."
	}
	return ui.Note(how+" The journal writes itself, with every roll.").PadXY(ui.Padding, 8)
}

func (m *mode) journalDay(day *sim.Day, until event.Clock) *ui.Node {
	var travelled unit.Length
	var pace journal.Line
	var quiet []*ui.Node
	body := ui.Column().Gap(4)
	date := m.dayTitle(day.Number)
	heading := ui.Row(ui.Icon(render.WeatherIcon(day.Weather()), 22), m.dateLink(date, world.Moment{Day: day.Number}).Grow())
	settings := m.Game.Settings()
	for _, l := range settings.Lines(m.Map(), day.Number, day.Events, until) {
		for _, e := range l.Events {
			if e.Kind == event.Moved {
				travelled += e.Move.Length()
			}
		}
		switch {
		case m.tab == rollsTab:
		case l.Kind == event.Paced:
			pace = l // it is part of the travel's arithmetic
			continue
		case l.Kind == event.Quiet && m.journal.editing != keyOf(day.Number, l.Events[0].Rolls[0]):
			quiet = append(quiet, m.rollPill(day.Number, l.Events[0], l.Events[0].Rolls[0]))
			continue
		}
		body.Add(m.journalLine(day.Number, l, pace))
	}
	body.Add(ui.If(len(quiet) > 0, ui.Grid(2, quiet...).Gap(4)))
	distance := m.Map().Units().Format(travelled)
	if until < day.End() || day.Paused != nil {
		distance += " so far"
	}
	return ui.Column(ui.Rule(), heading.Add(ui.Label(distance).Size(12).Color(ui.Dim)), body).Gap(6).PadXY(ui.Padding, 4)
}

func (m *mode) journalLine(day int, l, pace journal.Line) *ui.Node {
	key := lineKey{world.Moment{Day: day, Time: l.Time}, l.Kind, ""}
	if len(l.Events) > 0 {
		key.who = l.Events[0].Who
	}
	opened := m.journal.opened == key
	var pills []*ui.Node
	for _, e := range l.Events {
		for _, r := range e.Rolls {
			telling := r.Test != dice.NoTest && len(pills) < pillsShown || r.Typed || e.Kind == event.Drifted
			if telling || opened || m.tab == rollsTab {
				pills = append(pills, m.rollPill(day, e, r))
			}
		}
	}
	if m.tab == rollsTab || l.Minor {
		return ui.Group(pills...)
	}
	if l.Kind == view.EveningBegan {
		return m.eveningLine(key.Moment, l.Text)
	}
	text := ui.Text(l.Text).OnClick(func() {
		m.journal.opened = key
		if opened {
			m.journal.opened = lineKey{}
		}
	})
	var workings *ui.Node
	if opened {
		workings = m.workings(day, l, pace)
	}
	switch {
	case l.Secret && l.Kind != event.Moved:
		text.Color(ui.Secret)
	case l.Kind == event.Weather:
		text.Color(ui.Dim)
	case l.Kind == knowledge.Remarked:
		text.Face(ui.Italic).Size(16)
	}
	return ui.Group(m.markSought(text, day, l.Text), workings, ui.Group(pills...))
}

// workings is what a click on a line shows: its arithmetic.
func (m *mode) workings(day int, l, pace journal.Line) *ui.Node {
	if l.Kind == knowledge.Remarked {
		return ui.Link("Remove this line", m.do(func() {
			m.setPlayers("removing a journal line", func(p *knowledge.Settings) {
				p.Remarks = slices.DeleteFunc(p.Remarks, func(r knowledge.Remark) bool {
					return r.Band == m.Game.Picked().Band && r.Day == day && r.Time == l.Time && r.Text == l.Text
				})
			})
		}))
	}
	l.Events = slices.Clone(l.Events)
	for i := range l.Events {
		l.Events[i].Rolls = nil // they have their pills
	}
	rows := l.Explain(m.Map())
	if l.Kind == event.Moved && pace.Text != "" {
		rows = slices.Insert(rows, 0, strings.Join(append([]string{pace.Text}, pace.Explain(m.Map())...), " "))
	}
	when := m.dateLink(ui.Link("At "+l.Time.OfDay(), nil), world.Moment{Day: day, Time: l.Time})
	return ui.Card(when, ui.Each(rows, func(_ int, row string) *ui.Node { return ui.Text(row) })).Size(12).Pad(8).Gap(4)
}
