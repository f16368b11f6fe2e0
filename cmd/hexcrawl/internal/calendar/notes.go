package calendar

import (
	"fmt"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/sim"
	"hexcrawl/sim/journal"
	"hexcrawl/sim/weather"
)

// notes lists what is pinned to the chosen day. A change to them is kept at once.
func (g *dialog) notes() *ui.Node {
	list := ui.Scroll().Gap(4).Height(min(g.box.Height/5, 132) - 30)
	for i, n := range g.almanac.Notes() {
		if n.Day == g.day {
			list.Add(g.noteRow(i, n))
		}
	}
	if g.day < g.Game.FirstOpenDay() {
		list.Add(ui.Note("This day has begun. A note can be pinned to any that is still to come."))
	} else {
		field := ui.String(g.note, ui.Set(&g.note)).Live().OnEnter(g.pin).Placeholder("A note or a deadline for this day").Name("New note").Grow()
		if g.clicked {
			field.Focus()
		}
		list.Add(ui.Row(field, ui.Button("Pin it", g.pin)).Key(fmt.Sprint("new", len(g.almanac.Notes()), "on", g.day)))
	}
	return ui.Column(
		ui.Row(ui.Label(journal.DayName(g.almanac, g.day)).Bold(), ui.Label(ui.Sentence(g.almanac.Moons(g.day).String())).Color(ui.Dim).Grow()).Gap(12),
		list,
	).Gap(6)
}

func (g *dialog) noteRow(i int, n weather.Note) *ui.Node {
	change := func(edit func()) {
		edit()
		g.change(func() error { return g.Game.SetNote(i, n) })
	}
	return ui.Row(
		ui.String(n.Text, func(text string) { change(func() { n.Text = text }) }).Name("Note").Grow(),
		ui.Int(n.Day, 1, sim.MaxDays, func(day int) {
			change(func() { n.Day, n.Date = day, "" })
			g.choose(day)
		}).Width(56).Name("Note's day").Tip("Its day of the journey"),
		ui.Checkbox("Deadline", n.Deadline, func(on bool) { change(func() { n.Deadline = on }) }),
		ui.Checkbox("Secret", n.Secret, func(on bool) { change(func() { n.Secret = on }) }).Tip("Keep it from the players"),
		ui.IconButton("trash", "Remove the note", func() { g.change(func() error { return g.Game.RemoveNote(i) }) }).Quiet(),
	).Key(fmt.Sprint(i, "of", len(g.almanac.Notes())))
}

// pin adds the note that has been typed. It starts as a secret, as it does in Play.
func (g *dialog) pin() {
	if strings.TrimSpace(g.note) == "" {
		return
	}
	g.change(func() error {
		n := weather.Note{Day: g.day, Text: g.note, Secret: true}
		g.note = ""
		return g.Game.PinNote(n)
	})
}

// change does something to the notes, once the lists that they are dated by are kept.
func (g *dialog) change(do func() error) {
	if g.keep() {
		g.UI.Warn(do())
		g.read()
	}
}
