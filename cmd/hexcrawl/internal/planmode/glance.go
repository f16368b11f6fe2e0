package planmode

import (
	"context"
	"fmt"
	"runtime"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/sim/game"
	"hexcrawl/sim/plan"
)

// linger is how long the pointer must stay on a hex for its trials to begin.
const linger = 80 * time.Millisecond

// glanceWork is about the most days of trials that a hex gets, since nobody asked for them.
const glanceWork = 10 * longWork

// hexesADay is a guess, which only measures that work.
const hexesADay = 2

// A glance is the odds of the plan that a click on the hex under the pointer would make.
type glance struct {
	odds  task[glanceKey, *plan.Odds]
	shown bool // in this frame

	rough    *plan.Odds // of the runs so far
	roughKey glanceKey
}

type glanceKey struct {
	offerKey
	runs   int
	trials int64
}

// endFrame stops the trials of a hex that the pointer has left.
func (g *glance) endFrame() {
	if !g.shown {
		g.odds.stop()
	}
	g.shown = false
}

// oddsTo returns the best odds that there are yet of going on to a hex, or nil.
func (m *mode) oddsTo(c *course, to hexmap.Hex) (*plan.Odds, error) {
	days := len(c.Days) + to.Distance(m.Map().Hex(c.Last.Position.At()))/hexesADay + 1
	runs := min(m.runs, max(glanceWork/days, roughRuns))
	g := &m.glance
	key := glanceKey{offerKey{m.previewKey(), m.aim, to}, runs, m.trials}
	q, extends := m.query(m.Map().Coord(to), m.apart)
	g.shown = true
	done := g.odds.need(m.Desk, key, func(ctx context.Context, j *desk.Job) (*plan.Odds, error) {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(linger):
		}
		next, err := c.goneOn(ctx, q, extends)
		if err != nil {
			return nil, err
		}
		// One core is left for the frames.
		trials := plan.Trials{Runs: key.runs, Seed: key.trials, Workers: max(runtime.GOMAXPROCS(0)-1, 1)}
		trials.Rough = func(o *plan.Odds) {
			j.Post(func() { g.rough, g.roughKey = o, key })
		}
		return next.estimate(ctx, trials)
	})
	switch {
	case done:
		return g.odds.value, g.odds.err
	case g.roughKey == key:
		return g.rough, nil
	}
	return nil, nil
}

// goneOn returns the draft as a click that asks some query would leave it.
func (c *course) goneOn(ctx context.Context, q plan.Query, extends bool) (*draft, error) {
	cast, err := c.draft.cast()
	if err != nil {
		return nil, err
	}
	found, err := plan.Best(ctx, cast.Of(c.draft.who), c.Last, q)
	if err != nil {
		return nil, err
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return c.draft.ordered(c.draft.legs.Then(found, extends))
}

// ordered gives legs to a copy of the game, which alone knows how they bear on a day
// under way, and returns as much of its draft as the odds need.
func (d *draft) ordered(legs plan.Legs) (*draft, error) {
	record := d.record
	record.Map = d.setup.Map
	g := game.New(&record, &edit.History{})
	g.Use(d.survey())
	g.Pick(d.who)
	err := g.SetLegs("", legs)
	if err != nil {
		return nil, err
	}
	next := &draft{lens: d.lens, setup: record.Setup, survey: d.survey, from: g.Outset()}
	return next, next.meet(g.Outsets())
}

// glanceRows keeps its height while it waits, so that the card does not jump.
func (m *mode) glanceRows(c *course, to hexmap.Hex) *ui.Node {
	o, err := m.oddsTo(c, to)
	if err != nil {
		return ui.Text(ui.Sentence(err.Error())).Color(ui.Bad)
	}
	headline := "…"
	lost := " "
	trials := ""
	if o != nil {
		chance := o.Mishap(plan.Lost)
		headline, trials = o.Headline(), count(o.Runs, "trial")
		lost = fmt.Sprintf("%v get lost, ± %.1f", chance, 100*chance.Margin())
	}
	return ui.Group(ui.Rule(), ui.Column(
		ui.Row(ui.Label("The whole plan, if it ends here").Grow(), ui.Label(trials)).Color(ui.Dim),
		ui.Label(headline).Bold().Size(13),
		ui.Label(lost).Bold().Color(ui.Accent),
	).Gap(3))
}
