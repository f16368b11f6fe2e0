package planmode

import (
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/sim"
	"hexcrawl/sim/game"
	"hexcrawl/sim/plan"
)

// A pace is that of the first leg that travels, in the words that Play has for it.
type pace struct {
	by         sim.Mode
	text       string // such as "Ash sets the pace: 36 km a day"; empty if no leg travels
	arithmetic string
}

func (c *course) findPace() {
	i := slices.IndexFunc(c.Legs, func(t plan.LegTotal) bool { return t.Pace != nil })
	if i < 0 {
		return
	}
	e, route, total := c.draft.engine, c.Routes[i], c.Legs[i]
	sum := total.Pace.Shown(c.draft.setup.Map.Units())
	c.pace = pace{by: route.Mode(), arithmetic: sum.String()}
	daily := sum.Result.String() + " " + sum.Unit
	price, err := e.Price(route.Start, route.Leg)
	if err == nil && sim.TraitsOf(route.Mode()).Medium != sim.Water {
		daily = game.DailyWords(e, price)
		c.pace.arithmetic += "\n" + game.PaceHolds
	}
	c.pace.text = ui.Sentence(total.Setter() + ": " + daily)
}
