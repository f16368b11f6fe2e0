package playmode

import (
	"fmt"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/journal"
	"hexcrawl/sim/plan"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/weather"
)

// askWeather changes today's weather from now on, or pins a day's to come.
func (m *mode) askWeather(day int) {
	w, title := m.Game.WeatherOn(day), fmt.Sprint("The weather on day ", day)
	begun := day < m.Game.FirstOpenDay()
	if begun {
		w, title = m.pickedView().Weather, "The weather from now until dawn"
	}
	w.Conditions = slices.Clone(w.Conditions)
	winds := []weather.Wind{weather.Calm, weather.Light, weather.Moderate, weather.Strong, weather.Storm, weather.Gale, weather.Hurricane}
	m.UI.Form(title, "Set the weather", func() *ui.Node {
		conditions := ui.Grid(3)
		for _, c := range m.Doc.Rules.Sky().Conditions {
			conditions.Add(ui.Checkbox(ui.Sentence(c.Title()), w.Has(c), func(on bool) {
				w.Conditions = slices.DeleteFunc(w.Conditions, func(o weather.Condition) bool { return o == c })
				if on {
					w.Conditions = append(w.Conditions, c)
					slices.SortFunc(w.Conditions, weather.Condition.Compare)
				}
			}))
		}
		if m.Doc.Rules.FairWord() != "" {
			return conditions
		}
		return ui.Column(ui.Field("Wind", ui.Choice(winds, w.Wind, ui.Set(&w.Wind))),
			ui.Checkbox("The wind is adverse", w.Adverse, ui.Set(&w.Adverse)), ui.Rule(), conditions)
	}, func() error {
		set := func() error { return m.overrode(m.Game.SetWeather(day, w)) }
		if begun {
			return m.Rewrite(set)
		}
		return set()
	})
}

func (m *mode) askNote(day int) {
	n := weather.Note{Day: day, Secret: true}
	m.UI.Form("Pin a note to a day", "Pin it", func() *ui.Node {
		date := m.Game.Engine().World().Almanac.When(n.Day)
		return ui.Column(
			ui.Field("Note", ui.String(n.Text, ui.Set(&n.Text)).Focus()),
			ui.Field("Day", ui.Row(ui.Int(n.Day, m.Game.FirstOpenDay(), sim.MaxDays, ui.Set(&n.Day)).Width(80), ui.Label(date).Color(ui.Dim))),
			ui.Checkbox("It is a deadline", n.Deadline, ui.Set(&n.Deadline)),
			ui.Checkbox("Keep it from the players", n.Secret, ui.Set(&n.Secret)),
		)
	}, func() error { return m.Game.PinNote(n) })
}

// notesPage shows the plan and the diary.
func (m *mode) notesPage() *ui.Node {
	notes := m.Game.Engine().World().Almanac.Notes()
	return ui.Scroll(
		ui.Section("Still to do", ui.Link("New orders", m.do(func() { m.askLeg(nil) })),
			ui.If(len(m.Game.State().Plan) == 0, ui.Note("Nothing. Click an arrow to go a hex, or any hex to send them there.")),
			ui.Each(m.Game.State().Plan, func(_ int, s sim.Stage) *ui.Node { return ui.Label(m.describe(s.Leg)) }),
		),
		ui.Section("Diary", ui.Link("+ Pin a note", m.do(func() { m.askNote(m.Game.FirstOpenDay()) })).Opens(),
			ui.If(len(notes) == 0, ui.Note("Pin a note or a deadline to a day, and it comes up at that dawn.")),
			ui.Each(notes, m.noteItem),
		),
	)
}

func (m *mode) noteItem(i int, n weather.Note) *ui.Node {
	date, text := journal.Heading(m.Game.Engine().World().Almanac, n.Day), ui.Text(n.Text)
	left := n.Day - m.Game.Now().Day
	if n.Deadline && left > 0 {
		date += "  ·  deadline in " + names.Count(left, "day")
	}
	if n.Secret {
		text.Color(ui.Secret)
	}
	return ui.Row(ui.Column(ui.Note(date), m.markSought(text, n.Day, n.Text)).Gap(1).Grow(), ui.IconButton("trash", "Remove the note", m.do(func() {
		m.UI.Warn(m.Game.RemoveNote(i))
	})).Quiet()).Content()
}

func (m *mode) describe(l sim.Leg) string {
	switch {
	case l.Search:
		return "Search the hex"
	case l.Hunt:
		return "Forage or hunt"
	case l.Wait():
		return fmt.Sprintf("Wait for %v", event.Hours(l.WaitHours))
	}
	if l.Rest() {
		if l.RestDays == unit.One {
			return "Rest for a day"
		}
		return fmt.Sprintf("Rest for %v days", l.RestDays)
	}
	goal := "Head " + l.Heading.String()
	if l.To != nil {
		goal = "To " + m.Map().Describe(*l.To)
	}
	how := plan.How(l)
	if l.Pace != rules.Normal {
		how += ", " + m.Doc.Rules.PaceWord(l.Pace)
	}
	return goal + " " + how
}

// dayTitle heads a day of the journal. A weekday and full moons go on a line of their own.
func (m *mode) dayTitle(day int) *ui.Node {
	almanac := m.Game.Engine().World().Almanac
	title := strings.TrimSuffix(fmt.Sprintf("Day %d, %v", day, almanac.Date(day)), ", ")
	more := dotted(almanac.Weekday(day), moons(almanac.FullMoons(day)))
	return ui.Column(ui.Display(title), ui.If(more != "", ui.Note(more))).Gap(0)
}

// outlook is tonight's moons and tomorrow's weather: on one line, unless there are several moons.
func outlook(tonight weather.Faces, tomorrow string) *ui.Node {
	lines := ui.Column().Gap(1).Size(11).Color(ui.Dim)
	if len(tonight) == 1 {
		return lines.Add(ui.Label(dotted(moons(tonight), fmt.Sprint("tomorrow ", tomorrow))))
	}
	return lines.Add(ui.If(len(tonight) > 0, ui.Label(moons(tonight))), ui.Label(fmt.Sprint("Tomorrow ", tomorrow)))
}

// climateNote names the climate of today's weather if it is a region's, for the GM alone.
func (m *mode) climateNote() *ui.Node {
	climate := m.Game.State().Climate
	if climate == "" || m.forPlayers() || m.Game.Engine().World().OneSky() {
		return nil
	}
	return ui.Label(names.Words(string(climate)) + " climate").Color(ui.Secret)
}

// weatherOn returns a day's weather, or its forecast for whoever is looking.
func (m *mode) weatherOn(day int) weather.Weather {
	if m.forPlayers() {
		return m.Game.KnownWeatherOn(day)
	}
	return m.Game.WeatherOn(day)
}

func (m *mode) skyWords(w weather.Weather) string { return w.Words(m.Doc.Rules.FairWord()) }
