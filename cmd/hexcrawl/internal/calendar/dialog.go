// Package calendar is the dialog in which months, weekdays and moons are typed,
// and notes are pinned to days.
package calendar

import (
	"fmt"
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap/names"
	"hexcrawl/sim"
	"hexcrawl/sim/game"
	"hexcrawl/sim/weather"
)

type dialog struct {
	*desk.Desk
	box     *ui.Dialog
	draft   game.CalendarDraft
	almanac *weather.Almanac // of the latest draft that could be read
	fault   error            // of the draft
	refused bool             // keeping the draft was tried, and failed
	opened  int              // grows with each draft, so that no field keeps what was typed for the last
	day     int              // the chosen one, whose month is shown
	clicked bool             // a day has been, so typing is for its note
	note    string           // one that is not pinned yet
}

// Show opens the dialog. What is typed is kept, as a step to undo, when it is left.
func Show(d *desk.Desk) {
	g := &dialog{Desk: d, day: max(d.Game.Now().Day, 1)}
	g.revert()
	if g.almanac == nil {
		d.UI.Warn(g.fault)
		return
	}
	size := d.UI.Size()
	g.box = &ui.Dialog{
		Title: "Calendar", Width: min(1400, size.X-40), Height: min(860, size.Y-40), Body: g.body, OnCancel: g.escape,
		Actions: []ui.Action{{Label: "Done", Do: g.done}},
	}
	d.UI.Show(g.box)
}

func (g *dialog) revert() {
	g.draft = g.Game.CalendarDraft()
	g.opened++
	g.read()
}

func (g *dialog) read() {
	almanac, err := g.Game.ReadCalendar(g.draft)
	g.fault, g.refused = err, false
	if err == nil {
		g.almanac = almanac
	}
}

func (g *dialog) edited() bool { return g.draft != g.Game.CalendarDraft() }

// set returns a callback that changes a part of the draft.
func (g *dialog) set(field *string) func(string) {
	return func(text string) {
		*field = text
		g.read()
	}
}

// keep puts the draft in the scenario, and reports whether it could.
func (g *dialog) keep() bool {
	if !g.edited() {
		return true
	}
	g.fault = g.Game.SetCalendar(g.draft)
	g.refused = g.fault != nil
	if !g.refused {
		g.revert()
	}
	return !g.refused
}

func (g *dialog) done() error {
	g.pin()
	if !g.keep() {
		return ui.KeepOpen
	}
	return nil
}

// escape keeps what was typed, as Done does.
func (g *dialog) escape() {
	if g.done() != nil {
		g.UI.Show(g.box)
	}
}

func (g *dialog) body() *ui.Node {
	return ui.Row(g.lists(), ui.Upright(), g.month()).Top().Gap(14)
}

func (g *dialog) lists() *ui.Node {
	const lineHeight, rest = 18, 325
	d := &g.draft
	lines := int(g.box.Height-rest) / lineHeight
	moonLines := min(max(lines/4, 2), 6)
	list := func(name, help string, text *string, lines int) *ui.Node {
		editor := ui.Editor(*text, lines, g.set(text)).Name(name + " list").Placeholder(help)
		return ui.Above(name, ui.Scroll(editor).Height(float64(lines*lineHeight+14)))
	}
	return ui.Column(
		ui.Row(ui.Heading("Type or paste").Grow(), ui.If(g.edited(), ui.Link("Revert", g.revert))).Height(22),
		ui.Row(
			ui.Above("Date of day 1", ui.String(d.Start, g.set(&d.Start)).Live().Name("Date of day 1").Placeholder("No dates").Tip("Such as 12 March 1042")).Grow(),
			ui.Above("Its weekday", g.startWeekday()).Width(140),
		).Top(),
		ui.Row(
			list("Months", "Thaw, 30 days, spring", &d.Months, lines-moonLines).Grow(),
			list("Weekdays", "One to a line", &d.Weekdays, lines-moonLines).Width(140),
		).Top(),
		list("Moons", "None. Or: Ember, 28 days, full on day 15", &d.Moons, moonLines),
		g.remark(),
	).Gap(8).Width(max(g.box.Width*0.34, 380)).Key(fmt.Sprint(g.opened))
}

func (g *dialog) startWeekday() *ui.Node {
	week := g.almanac.Weekdays()
	if len(week) == 0 {
		return ui.Dropdown([]string{"No weekdays"}, 0, func(int) {}).Disabled(true)
	}
	chosen := slices.IndexFunc(week, func(name string) bool { return names.Same(name, g.almanac.Weekday(1)) })
	return ui.Dropdown(week, chosen, func(i int) { g.set(&g.draft.StartWeekday)(week[i]) })
}

func (g *dialog) remark() *ui.Node {
	switch {
	case g.refused:
		return ui.Text(ui.Sentence(g.fault.Error()) + ". Mend it, or press Revert.").Color(ui.Bad).Size(12)
	case g.fault != nil:
		return ui.Text(ui.Sentence(g.fault.Error()) + ".").Color(ui.Bad).Size(12)
	case g.draft.Start == "":
		return ui.Note("Months count once day 1 has a date. Any full moon lights the night; curses answer to the first.")
	}
	return ui.Note("Any full moon lights the night; curses answer to the first.")
}

func (g *dialog) choose(day int) { g.day = min(max(day, 1), sim.MaxDays) }
