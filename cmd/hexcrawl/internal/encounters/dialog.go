// Package encounters is the dialog in which encounter tables are pasted, edited
// and rolled on.
package encounters

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/sim"
	"hexcrawl/sim/fault"
	"hexcrawl/sim/pasted"
	"hexcrawl/sim/rules"
)

type dialog struct {
	*desk.Desk
	box     *ui.Dialog
	draft   *draft
	opened  int   // grows with each draft, so that no field keeps what was typed for the last
	refusal error // of the latest change
}

// Show opens the dialog. A table is kept, as a step to undo, when it is left.
func Show(d *desk.Desk) {
	g := &dialog{Desk: d}
	g.openOwn(0)
	size := d.UI.Size()
	g.box = &ui.Dialog{
		Title: "Encounter tables", Width: min(1400, size.X-40), Height: min(860, size.Y-40), Body: g.body, OnCancel: g.escape,
		Actions: []ui.Action{{Label: "Roll now", Do: g.roll}, {Label: "Done", Do: g.done}},
	}
	d.UI.Show(g.box)
}

func (g *dialog) shelf() rules.Shelf { return g.Doc.Encounters.Shelf(g.Doc.Rules) }

func (g *dialog) open(own int, t rules.EncounterTable) {
	g.draft, g.refusal = draftOf(own, t), nil
	g.opened++
}

// openOwn opens the scenario's table that is nearest to a place in the list, or a new one.
func (g *dialog) openOwn(i int) {
	own := g.Doc.Encounters.Tables
	i = min(i, len(own)-1)
	if i < 0 {
		g.open(unlisted, rules.EncounterTable{})
	} else {
		g.open(i, own[i])
	}
}

// change edits the setup, and reports whether it could.
func (g *dialog) change(name string, edit func(*sim.Setup)) bool {
	g.refusal = g.Game.Change(name, edit)
	g.draft.stale = true
	return g.refusal == nil
}

// keep puts the draft in the scenario, and reports whether it could.
func (g *dialog) keep() bool {
	if !g.draft.edited || g.draft.empty() {
		return true
	}
	edited := g.Doc.Setup
	at, err := g.draft.into(&edited)
	g.refusal = err
	if err != nil || !g.change("change an encounter table", func(s *sim.Setup) { *s = edited }) {
		return false
	}
	g.openOwn(at)
	return true
}

func (g *dialog) done() error {
	if !g.keep() {
		return ui.KeepOpen
	}
	return nil
}

// escape keeps what was typed, as Done does.
func (g *dialog) escape() {
	if !g.keep() {
		g.UI.Show(g.box)
	}
}

func (g *dialog) roll() error {
	if !g.keep() {
		return ui.KeepOpen
	}
	if g.Doc.Party == nil {
		return errors.New("there is no party to meet anything: make one in Plan")
	}
	name := ""
	if !g.draft.empty() {
		name = g.draft.from.Name
	}
	err := RollNow(g.Desk, name)
	if err == nil {
		g.Shell.Switch("Play")
	}
	return err
}

func (g *dialog) remove() {
	i := g.draft.own
	drop := func(s *sim.Setup) { s.Encounters.Tables = slices.Delete(slices.Clone(s.Encounters.Tables), i, i+1) }
	name := g.draft.from.Name
	if g.change("delete an encounter table", drop) {
		g.openOwn(i)
	} else {
		g.refusal = fmt.Errorf("%q is still rolled on by another table or an order: change that first", name)
	}
}

func (g *dialog) revert() { g.open(g.draft.own, g.draft.from) }

func (g *dialog) pickFile() {
	g.Shell.PickFile(ui.FileRequest{
		Title: "Read a table", Verb: "Read", Extensions: []string{".txt", ".md", ".csv", ".tsv"},
		Done: func(path string) { g.refusal = g.readFile(path) },
	})
}

func (g *dialog) readFile(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, pasted.MaxSize+1))
	if err != nil {
		return err
	}
	text, err := pasted.Typed(data)
	if err != nil {
		return err
	}
	set(g.draft, &g.draft.text)(text)
	g.opened++
	return nil
}

func (g *dialog) body() *ui.Node {
	var refusal *ui.Node
	if g.refusal != nil {
		refusal = ui.Text(ui.Sentence(fault.Text(g.refusal)) + ". Mend it, or press Revert.").Color(ui.Bad)
	}
	return ui.Row(g.list(), ui.Upright(), ui.Column(
		g.fields(), ui.Row(g.editor(), g.reading()).Top().Gap(16).Grow(), refusal,
	).Gap(10).Grow().Key(fmt.Sprint(g.opened))).Top().Gap(14)
}

func (g *dialog) list() *ui.Node {
	shelf, law := g.shelf(), &g.Doc.Rules.Encounter
	item := func(t *rules.EncounterTable, chosen bool, open func()) *ui.Node {
		name := cmp.Or(t.Name, "Unnamed")
		return ui.Item(ui.Lines(name, ui.Words(pasted.Scope(t, shelf)))).Name("Table: " + name).Shows().Quiet().Selected(chosen).OnClick(func() {
			if g.keep() {
				open()
			}
		})
	}
	tables := ui.Scroll().Gap(2).Grow()
	for i := range shelf.Own {
		t := &shelf.Own[i]
		tables.Add(item(t, g.draft.own == i, func() { g.openOwn(g.placeOf(t.Name, i)) }))
	}
	if g.Doc.Encounters.Starter {
		tables.Add(ui.Heading("Starter tables").PadXY(8, 8))
		for i := range shelf.Starter {
			t := &shelf.Starter[i]
			tables.Add(item(t, g.draft.own == unlisted && g.draft.from.Name == t.Name, func() { g.open(unlisted, *t) }))
		}
	}
	return ui.Column(
		ui.Button("New table", func() {
			if g.keep() {
				g.open(unlisted, rules.EncounterTable{})
			}
		}).Icon("plus").Shows(),
		tables,
		ui.Checkbox("Use the starter tables", g.Doc.Encounters.Starter, func(on bool) {
			g.change("switch the starter tables", func(s *sim.Setup) { s.Encounters.Starter = on })
		}).Tip("Wherever none of yours applies"),
		g.ruleBox("Roll surprise", law.Surprise, func(e *rules.Encounter, on bool) { e.Surprise = on }),
		g.ruleBox("Roll reactions", law.Reaction, func(e *rules.Encounter, on bool) { e.Reaction = on }),
	).Gap(6).Width(220)
}

// placeOf finds a table again after a draft was kept, which may have moved it down the list.
func (g *dialog) placeOf(name string, was int) int {
	own := g.Doc.Encounters.Tables
	moved := slices.IndexFunc(own[was:], func(t rules.EncounterTable) bool { return t.Name == name })
	return was + max(moved, 0)
}

func (g *dialog) ruleBox(label string, on bool, set func(*rules.Encounter, bool)) *ui.Node {
	return ui.Checkbox(label, on, func(on bool) {
		g.change("change the encounter rules", func(s *sim.Setup) {
			s.Rules = s.Rules.Clone()
			set(&s.Rules.Encounter, on)
		})
	})
}
