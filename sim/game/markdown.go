package game

import (
	"cmp"
	"fmt"
	"strings"

	"hexcrawl/hexmap/giveway"
	"hexcrawl/sim"
	"hexcrawl/sim/bands"
	"hexcrawl/sim/event"
	"hexcrawl/sim/journal"
	"hexcrawl/sim/world"
)

// Markdown returns the GM's journal of the picked band up to the playhead, with its secrets marked. With
// explain it adds the routine checks, the arithmetic and the rolls.
func (g *Game) Markdown(explain bool) string { return g.MarkdownOf(g.picked, explain) }

// MarkdownOf is Markdown for any band, even one that has joined another.
func (g *Game) MarkdownOf(who sim.Identity, explain bool) string {
	r := g.record
	m, now := r.Map, r.Now()
	var b strings.Builder
	title := cmp.Or(r.Title, "Journal")
	if who.Band != "" {
		title += ": " + g.cast.Name(who)
	}
	fmt.Fprintf(&b, "# %s (GM)\n", journal.Literal(title))
	settings, own := r.Players.For(who.Band), bands.Journey(r.Played, who.Band)
	for _, day := range own {
		giveway.Turn()
		if day.Number > now.Day {
			break
		}
		fmt.Fprintf(&b, "\n## %s\n\n", journal.Literal(journal.Heading(g.engine.World().Almanac, day.Number)))
		until := event.FullDay
		if day.Number == now.Day {
			until = now.Time
		}
		for _, l := range settings.Lines(m, day.Number, day.Happened(), until) {
			if l.Minor && !explain {
				continue
			}
			mark := ""
			if l.Secret {
				mark = "**GM:** "
			}
			fmt.Fprintf(&b, "- %s %s%s\n", l.Time.OfDay(), mark, journal.Literal(l.Text))
			if explain {
				for _, row := range l.Explain(m) {
					fmt.Fprintf(&b, "  - %s\n", journal.Literal(row))
				}
			}
		}
	}
	if len(own) > 0 && !now.Before(world.Moment{Day: own.Last().Number, Time: own.Last().End()}) {
		fmt.Fprintf(&b, "\n%s\n", journal.Literal(journal.Summary(m, own.Last().Latest)))
	}
	return b.String()
}
