package planmode

import (
	"fmt"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/render"
	"hexcrawl/sim"
	"hexcrawl/sim/plan"
)

// A rival is the document's kept legs, worked out. Both plans are tried with the
// same party, weather, rules and dice.
type rival struct {
	beside *draft // the document's, from which draft was made
	draft  *draft
	course task[*draft, *course]
	odds   task[oddsKey, *plan.Odds]
}

func (m *mode) toggleCompare() {
	if len(m.Game.Kept()) > 0 {
		m.Game.Keep("stop comparing", nil)
	} else if len(m.now.legs) > 0 {
		m.Game.Keep("keep the plan", m.now.legs)
	}
}

func (m *mode) swapPlans() {
	m.UI.Warn(m.Rewrite(m.Game.SwapKept))
	m.chosen = none
	m.followLastLeg()
}

// A side is one of the plans being compared. Its parts are nil until known.
type side struct {
	course *course
	odds   *plan.Odds
}

// compareCard sets the two plans side by side, and draws the one that was kept.
func (m *mode) compareCard(c *course, o *render.Overlay) *ui.Node {
	r := &m.rival
	if len(m.Game.Kept()) == 0 || m.Doc.Party == nil {
		r.odds.stop()
		return nil
	}
	if r.beside != m.now {
		r.beside, r.draft = m.now, m.now.with(m.Game.Kept())
	}
	var mine, kept side
	if r.course.need(m.Desk, r.draft, r.draft.work) {
		kept.course = r.course.value
	}
	if kept.course != nil {
		o.Lines = append(alternative(kept.course), o.Lines...)
		if m.estimate(&r.odds, r.draft, m.runs) {
			kept.odds = r.odds.value
		}
	}
	mine.course = c
	if m.odds.key == (oddsKey{m.now, m.runs, m.trials}) && len(m.now.legs) > 0 {
		mine.odds = m.odds.value
	}
	note := ui.Note("Change the plan: the one you kept stays in grey.")
	err := r.course.err
	if err != nil {
		note = ui.Text("The kept plan: " + err.Error()).Color(ui.Bad).Size(12)
	} else if kept.course != nil && kept.course.refusal != nil {
		note = ui.Text("The kept plan: " + kept.course.refusal.Error()).Color(ui.Bad).Size(12)
	}
	return ui.Float(m.compareHeading(), m.compareRows(kept, mine), note).Width(360).Gap(4).Corner(ui.Start, ui.End).Key("compare")
}

func (m *mode) compareHeading() *ui.Node {
	return ui.Row(ui.Heading("Compare").Grow(), ui.Link("Swap", m.swapPlans).Tip("Make the kept plan the document's"),
		ui.IconButton("close", "Stop comparing", m.toggleCompare).Quiet()).Titled("Compare")
}

func alternative(c *course) []render.Line {
	lines := slices.Clone(c.overlay.Lines)
	for i := range lines {
		lines[i].Kind = render.AlternativeLine
	}
	return lines
}

// A measure is a line of the comparison. Its score is greater for the better plan.
type measure struct {
	name string
	of   func(side) (text string, score float64)
}

func (m *mode) measures() []measure {
	day := func(percent int) func(side) (string, float64) {
		return func(s side) (string, float64) {
			d := s.odds.Percentile(percent)
			if d > 0 {
				return fmt.Sprint("day ", d), -float64(d)
			}
			return "never", -sim.MaxDays - 1
		}
	}
	chance := func(sign float64, of func(*plan.Odds) plan.Chance) func(side) (string, float64) {
		return func(s side) (string, float64) { return of(s.odds).String(), sign * of(s.odds).Share() }
	}
	all := []measure{
		{"If all goes well", func(s side) (string, float64) {
			return count(len(s.course.Days), "day") + ", " + m.distance(s.course.Length), -float64(len(s.course.Days))
		}},
		{"Half arrive by", day(50)}, {"9 in 10 by", day(90)},
		{"Arrive at all", chance(1, func(o *plan.Odds) plan.Chance { return o.Outcome(sim.Arrived) })},
	}
	due, ok := m.now.engine.World().Almanac.Deadline(m.now.from.Day)
	if ok {
		all = append(all, measure{fmt.Sprint("In time, by day ", due.Day), chance(1, func(o *plan.Odds) plan.Chance { return o.By(due.Day) })})
	}
	return append(append(all, m.metMeasures()...),
		measure{"Get lost", chance(-1, func(o *plan.Odds) plan.Chance { return o.Mishap(plan.Lost) })},
		measure{"Wrecked", chance(-1, func(o *plan.Odds) plan.Chance { return o.Outcome(sim.Wrecked) })},
		measure{"Carry", func(s side) (string, float64) {
			rations := s.odds.Carry(90)
			return rations.Food(&m.Doc.Rules.Supplies), -float64(rations.FoodLb)
		}})
}

func (m *mode) compareRows(kept, mine side) *ui.Node {
	const column = 100
	rows := ui.Column(ui.Row(ui.Spacer(), sideHeading("Kept", kept).Width(column), sideHeading("This plan", mine).Width(column))).Gap(3).Size(12)
	for _, measure := range m.measures() {
		texts, scores := [2]string{"…", "…"}, [2]float64{}
		known := 0
		for i, s := range []side{kept, mine} {
			if s.course != nil && s.course.refusal != nil {
				texts[i] = "no route"
			} else if s.course != nil && s.odds != nil {
				texts[i], scores[i] = measure.of(s)
				known++
			}
		}
		row := ui.Row(ui.Label(measure.name).Color(ui.Dim).Grow().Tip(measure.name))
		for i, text := range texts {
			cell := ui.Label(text).Width(column)
			if known == 2 && text != texts[1-i] && scores[i] > scores[1-i] {
				cell.Bold().Color(ui.Good)
			}
			row.Add(cell)
		}
		rows.Add(row)
	}
	return rows
}

func sideHeading(name string, s side) *ui.Node {
	var ways []string
	tokens := ui.Wrap().Gap(2)
	if s.course != nil {
		for _, l := range s.course.draft.legs {
			how := plan.How(l)
			if !l.Stays() && !slices.Contains(ways, how) {
				ways = append(ways, how)
				tokens.Add(badge(l.By, 20))
			}
		}
	}
	return ui.Column(ui.Label(name).Bold().Size(13), tokens).Gap(3).Tip(ui.Sentence(strings.Join(ways, ", ")))
}
