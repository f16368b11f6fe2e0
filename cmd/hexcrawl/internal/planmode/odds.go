package planmode

import (
	"context"
	"fmt"
	"slices"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/calendar"
	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/plan"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/weather"
)

const usualRuns = 5000

var runChoices = []int{roughRuns, 1000, usualRuns, 20_000, 100_000}

// Odds that take more than longWork days of trials begin with a rough answer.
const (
	roughRuns = 200
	longWork  = 200_000
)

type oddsKey struct {
	draft  *draft
	runs   int
	trials int64
}

// refine keeps the odds at a course, and reports whether there are any for it yet.
func (m *mode) refine(c *course) bool {
	some := m.odds.known && m.odds.key.draft == c.draft && m.odds.key.trials == m.trials
	if !some && m.runs*len(c.Days) > longWork {
		return m.estimate(&m.odds, c.draft, roughRuns)
	}
	return m.estimate(&m.odds, c.draft, m.runs) || some
}

// estimate keeps a task at the odds of a draft, and reports whether it has them.
func (m *mode) estimate(t *task[oddsKey, *plan.Odds], d *draft, runs int) bool {
	key := oddsKey{d, runs, m.trials}
	return t.need(m.Desk, key, func(ctx context.Context, j *desk.Job) (*plan.Odds, error) {
		return d.estimate(ctx, plan.Trials{Runs: key.runs, Seed: key.trials, Progress: j.Report})
	})
}

func (d *draft) estimate(ctx context.Context, trials plan.Trials) (*plan.Odds, error) {
	cast, err := d.cast()
	if err != nil {
		return nil, err
	}
	if d.among == nil {
		return plan.Estimate(ctx, cast.Of(d.who), d.from, trials)
	}
	return plan.EstimateAmong(ctx, d.among.On(cast), d.from, trials)
}

// shownOdds returns the latest odds, unless they are another band's or tell of bands now hidden.
func (m *mode) shownOdds() *plan.Odds {
	if !m.odds.known || m.odds.key.draft.lens != m.now.lens {
		return nil
	}
	return m.odds.value
}

func (m *mode) oddsCard(c *course) *ui.Node {
	if m.now.from.Outcome != sim.Underway || c != nil && c.refusal != nil && m.drag == nil {
		m.listing = false
		return nil
	}
	if len(m.now.legs) == 0 && m.now.among == nil {
		return ui.Card(ui.Heading("Odds"), ui.Note("Click a goal on the map to see the days and the risks. With no goal, they explore a hex at a time in Play."))
	}
	aside := ui.Label(count(m.runs, "trial journey"))
	fresh := m.watch == nil && m.current() != nil && m.refine(m.current())
	var stop *ui.Node
	job := m.odds.job
	if job != nil {
		aside = ui.Label(fmt.Sprintf("Working… %.0f%%", 100*max(job.Share(), 0)))
		m.UI.RedrawAt(time.Now().Add(200 * time.Millisecond))
		if fresh && m.odds.key.runs != m.runs {
			stop = ui.Link("Stop", func() { m.runs = m.odds.key.runs }).Size(12).Tip("Make do with " + count(m.odds.key.runs, "trial"))
		}
	}
	card := ui.Card(ui.Row(ui.Heading("Odds").Grow(), aside.Size(12).Color(ui.Dim).Name("Trials").
		Menu(m.runsMenu).Tip("Choose how many to play"), stop)).Gap(4).Key("odds").Listed()
	o := m.shownOdds()
	if m.listing && fresh {
		m.listing = false
		if m.odds.err == nil {
			m.showOdds(o, m.odds.key.draft)
		}
	}
	switch {
	case fresh && m.odds.err != nil:
		card.Add(ui.Text(ui.Sentence(m.odds.err.Error())).Color(ui.Bad).Size(12))
	case o != nil:
		card.Add(ui.Column(m.oddsBody(o, m.odds.key.draft)).Gap(4).Disabled(!fresh))
	}
	return card
}

func (m *mode) runsMenu() (items []ui.MenuItem) {
	for _, n := range runChoices {
		label := fmt.Sprintf("%s, within %.1f points", count(n, "trial"), 100*plan.Chance{Runs: n / 2, Of: n}.Margin())
		items = append(items, ui.MenuItem{Label: label, Checked: n == m.runs, Do: func() { m.runs = n }})
	}
	return items
}

func (m *mode) oddsBody(o *plan.Odds, d *draft) *ui.Node {
	height := 92.0
	if m.UI.Size().Y < 800 {
		height = 66
	}
	histogram := m.histogram(o, d, height)
	if m.UI.Size().Y < 800 && (m.chosen != none || len(listedMet(o)) > 1 && m.tab == legsTab) || m.UI.Size().Y < 640 && m.tab == legsTab {
		histogram = nil // the legs need the room
	}
	deadline, due := d.engine.World().Almanac.Deadline(o.From)
	figures := ui.Row().Gap(4)
	if due {
		inTime, colour := o.By(deadline.Day), ui.Good
		if inTime.Share() < 0.5 {
			colour = ui.Bad
		}
		figures.Add(m.figure(inTime, fmt.Sprint("by day ", deadline.Day), colour, deadline.Text, d))
	}
	lost := o.Mishap(plan.Lost)
	figures.Add(figure(lost, "lost", ui.Accent).Tip(margin(lost) + " Click to shade where they end up.").
		Name(shadeLost).OnClick(m.toggleAstray))
	risks := o.Risks()
	// The first is the likeliest bad end. The second is to be the likeliest of all the rest.
	slices.SortStableFunc(risks[min(len(risks), 1):], func(a, b plan.Risk) int { return b.Runs - a.Runs })
	for _, r := range risks[:min(len(risks), 2)] {
		figures.Add(m.figure(r.Chance, r.Name, ui.Bad, "", d))
	}
	if !due {
		figures.Add(ui.Link("Set a deadline", m.setDeadline).Size(12).Tip("See the chance of arriving by a day"))
	}
	return ui.Group(ui.Label(o.Headline()).Bold().Size(14), histogram, ui.Rule(), m.metRows(o, d), figures,
		ui.Row(ui.Label(foodLine(o, &m.Doc.Rules.Supplies)).Grow().Tip("Enough for nine in ten of the parties that arrive"),
			ui.Link("More", func() { m.showOdds(o, d) }).Name("More odds")).Size(12).Color(ui.Dim))
}

const shadeLost = "Shade where they are lost"

func (m *mode) toggleAstray() { m.astray, m.reach.on = !m.astray, false }

// setDeadline asks for a day, and notes it in the calendar.
func (m *mode) setDeadline() {
	day := m.now.from.Day
	if m.shownOdds() != nil {
		day = max(day, m.shownOdds().Percentile(50))
	}
	m.UI.Form("Set a deadline", "Set", func() *ui.Node {
		return ui.Column(ui.Field("Arrive by day", ui.Int(day, m.now.from.Day, sim.MaxDays, ui.Set(&day)).Focus()),
			ui.Note("It is kept in the calendar, where it can be named, moved or removed."))
	}, func() error {
		return m.Game.PinNote(weather.Note{Day: day, Text: "The deadline", Deadline: true})
	})
}

// carryWords says what lasts half of the parties that arrive, and what lasts most.
func carryWords(half, most plan.Rations, measures *rules.Supplies) string {
	text := fmt.Sprintf("%s lasts half of them, and %s lasts 9 in 10.", half.Food(measures), most.Food(measures))
	if most.WaterPints == 0 {
		return text
	}
	return fmt.Sprintf("%s They drink %s over as many days.", text, measures.Water(unit.Whole(most.WaterPints)))
}

func foodLine(o *plan.Odds, measures *rules.Supplies) string {
	if len(o.Arrivals) == 0 {
		return ""
	}
	if measures.OwnMeasures() {
		return "Carry " + o.Carry(90).Food(measures) // which leaves no room for the margin
	}
	return "Carry " + o.Carry(90).Food(measures) +
		fmt.Sprintf(" · odds ± %.1f points", 100*o.Margin())
}

func figure(c plan.Chance, label string, colour ui.Color) *ui.Node {
	return ui.Column(ui.Label(c.String()).Bold().Size(17).Color(colour), ui.Label(label).Size(12).Color(ui.Dim)).Gap(0).Grow()
}

// figure is a chance that can be clicked to watch one such run.
func (m *mode) figure(c plan.Chance, label string, colour ui.Color, about string, d *draft) *ui.Node {
	if c.Runs == 0 {
		return figure(c, label, colour).Tip(dotted(about, margin(c)))
	}
	return figure(c, label, colour).Tip(dotted(about, margin(c)) + " Click to watch one.").OnClick(func() { m.watchRun(d, c.Seed) })
}

func margin(c plan.Chance) string {
	return fmt.Sprintf("%.1f%% ± %.1f.", 100*c.Share(), 100*c.Margin())
}

// showOdds lists every figure.
func (m *mode) showOdds(o *plan.Odds, d *draft) {
	var dialog *ui.Dialog
	row := func(r plan.Risk) *ui.Node {
		return ui.Row(ui.Label(ui.Sentence(r.Name)).Grow(), ui.Label(fmt.Sprintf("%.1f%%", 100*r.Share())).Bold(),
			ui.Label(fmt.Sprintf("± %.1f", 100*r.Margin())).Color(ui.Dim).Width(44),
			ui.Link("Watch one", func() { dialog.Close(); m.watchRun(d, r.Seed) }).Disabled(r.Runs == 0))
	}
	dialog = m.UI.Show(&ui.Dialog{Title: "The odds", Cancel: "Close", Body: func() *ui.Node {
		body := ui.Column(ui.Each(o.Figures(d.engine.World().Almanac), func(_ int, r plan.Risk) *ui.Node { return row(r) }))
		if len(o.Arrivals) > 0 {
			half, most := o.Carry(50), o.Carry(90)
			body.Add(ui.Rule(), ui.Text(fmt.Sprintf("Of those who arrive, 1 in 10 does so by day %d, half by day %d and 9 in 10 by day %d. The mean is %.1f.",
				o.Percentile(10), o.Percentile(50), o.Percentile(90), o.Mean())),
				ui.Text(carryWords(half, most, &m.Doc.Rules.Supplies)))
		}
		return body.Add(ui.Note(fmt.Sprintf("From %s. The true chance lies within the margin 19 times in 20.", count(o.Runs, "trial journey"))),
			ui.Link("Deadlines in the calendar", func() { dialog.Close(); calendar.Show(m.Desk) }))
	}})
}
