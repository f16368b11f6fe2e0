package planmode

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/render"
	"hexcrawl/render/sheet"
	"hexcrawl/sim"
	"hexcrawl/sim/plan"
	"hexcrawl/sim/scenario"
)

const daysPerPage = 60

func (m *mode) itinerarySection(c *course) *ui.Node {
	if c == nil || len(c.Days) == 0 {
		return nil
	}
	verdict := ui.Label(count(len(c.Days), "day") + " if all goes well").Color(ui.Dim)
	switch {
	case c.refusal != nil:
		verdict = ui.Label("As far as it goes").Color(ui.Bad)
	case c.Outcome != sim.Arrived:
		verdict = ui.Label(fmt.Sprintf("%s on day %d", ui.Words(c.Outcome.String()), c.Days[len(c.Days)-1].Number)).Color(ui.Bad)
	}
	return ui.Section("Itinerary", ui.Row(verdict.Size(12).Tip("In fair weather, with nobody lost"),
		ui.Link("Print", nil).Menu(m.paperMenu).Tip("Print the day sheet").Name("Print the day sheet")).Gap(12),
		ui.Paged(len(c.Days), daysPerPage, func(i int) *ui.Node { return m.dayRow(c, i) }).Gap(0),
		ui.Note(m.distance(c.Length)+" in all"))
}

func (m *mode) dayRow(c *course, i int) *ui.Node {
	d, w := &c.Days[i], c.forecast[i]
	distance := ""
	if d.Length > 0 {
		distance = m.distance(d.Length)
	}
	row := ui.Item(ui.Badge(fmt.Sprint(d.Number), colourOf(d.By), 20),
		ui.Icon(render.WeatherIcon(w), 20).Tip("Forecast: "+w.Words(m.Doc.Rules.FairWord())),
		ui.Label(d.Summary).Grow(), ui.Label(distance).Color(ui.Dim),
	).Quiet().PadXY(2, 2).Selected(d.Number == m.day).Name(fmt.Sprint("Day ", d.Number)).OnPointer(func(p ui.Pointer) {
		m.pointed = d.Number
		switch {
		case p.Kind == ui.Leave:
			m.pointed = 0
		case p.Kind == ui.Release && m.day == d.Number:
			m.day = 0
		case p.Kind == ui.Release:
			m.day = d.Number
			m.Camera.Show(d.Camp.Point(m.Map()))
		}
	})
	if d.Number != m.day {
		return row
	}
	return ui.Column(row, m.dayDetail(c, d, i).Reveal(true)).Gap(0)
}

func (m *mode) dayDetail(c *course, d *plan.Day, i int) *ui.Node {
	cost := ""
	if d.Time > 0 {
		cost = d.Time.String()
		if d.Points.Positive() {
			cost += fmt.Sprintf(", %.3g points", d.Points.Float())
		}
		if d.Allowed != "" {
			cost += fmt.Sprintf(", %v of %s", d.Used, d.Allowed)
		}
	}
	return ui.Column(
		term("Date", c.draft.engine.World().Almanac.When(d.Number)),
		term("Moons", c.draft.engine.World().Almanac.FullMoons(d.Number).String()),
		term("Ground", d.GroundText(m.Map().Units())), term("Cost", cost), term("Supplies", d.SuppliesText()),
		term("Camp", m.Map().Describe(d.Camp.At())), term("Forecast", c.forecast[i].String()),
		term("Climate", c.climateOn(i)),
		term("Also", strings.Join(d.Notes, "; ")),
	).Gap(2).PadXY(8, 6).Size(12)
}

func (m *mode) paperMenu() (items []ui.MenuItem) {
	for _, paper := range sheet.Papers.Values() {
		items = append(items, ui.MenuItem{Label: "Day sheet on " + ui.Words(paper.String()), Do: func() { m.print(paper) }})
	}
	return items
}

func (m *mode) print(paper sheet.Paper) {
	c, title := m.current(), m.Doc.Title
	if c == nil {
		return
	}
	var odds *plan.Odds
	if m.odds.key.draft == c.draft {
		odds = m.odds.value
	}
	known := m.knownMap()
	m.Shell.PickFile(ui.FileRequest{Title: "Print the day sheet", Verb: "Save", Path: ".pdf", Extensions: []string{".pdf"}, Save: true,
		Done: func(path string) {
			desk.Wait(m.Desk, "Writing the day sheet", func(*desk.Job) (string, error) {
				table := sheet.DaySheet(title, c.draft.engine, c.Itinerary, odds)
				var err error
				if known != nil {
					table, err = playersSheet(title, c.draft, known)
				}
				if err != nil {
					return "", err
				}
				var pdf bytes.Buffer
				err = sheet.WriteTable(&pdf, table, paper)
				if err != nil {
					return "", err
				}
				return "Wrote " + filepath.Base(path), scenario.WriteFile(path, pdf.Bytes())
			}, m.UI.Toast)
		}})
}

// playersSheet is the day sheet of a draft's legs, made from the players' map.
func playersSheet(title string, d *draft, known *hexmap.Map) (sheet.Table, error) {
	e, from, err := plan.ForPlayers(d.engine, d.from, known)
	if err != nil {
		return sheet.Table{}, err
	}
	it, err := plan.NewItinerary(e, from)
	if err != nil {
		return sheet.Table{}, fmt.Errorf("the plan leaves the players' map, so turn the eye button off to print it: %w", err)
	}
	return sheet.DaySheet(title, e, it, nil), nil
}

// climateOn names the climate in which one of the days dawns, unless the map has only one.
func (c *course) climateOn(i int) string {
	w := c.draft.engine.World()
	if w.OneSky() {
		return ""
	}
	return ui.Words(string(w.Climate(w.Map.Hex(c.Journey[i].Dawn.Position.At()))))
}
