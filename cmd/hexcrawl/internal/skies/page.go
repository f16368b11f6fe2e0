// Package skies is the page on which the GM makes conditions, climates and seasons.
package skies

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/form"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap/names"
	"hexcrawl/sim"
	"hexcrawl/sim/fault"
	"hexcrawl/sim/rules"
)

// A Page lists them, and edits the chosen one. Each change takes effect at once, as a step to undo.
type Page struct {
	*desk.Desk
	Change   func(step string, edit func(*sim.Setup)) error
	Describe func(path string) form.Field // for what any rule table would say

	form   form.Editor
	kind   int // of the chosen one, among kinds
	chosen string
	pack   *rules.Rules // without the scenario's changes
}

// A kind is conditions, climates or seasons.
type kind struct {
	name   string
	hint   string
	listed func(*rules.Rules) []string
	// made reports whether the rules have a table for an id.
	made   func(r *rules.Rules, id string) bool
	add    func(r *rules.Rules, id string)
	remove func(r *rules.Rules, id string)
	view   func(p *Page, id string) *ui.Node
}

func kinds() []kind { return []kind{conditions(), climates(), seasons()} }

// View returns the page.
func (p *Page) View() *ui.Node {
	p.form.Map, p.form.Warn, p.form.Describe = p.Map(), p.UI.Warn, p.describe
	lists := ui.Column().Gap(10).Width(150)
	for i, k := range kinds() {
		lists.Add(p.list(i, k))
	}
	return ui.Column(ui.Row(lists, p.editor().Gap(12).Grow().Key(fmt.Sprint(p.kind, p.chosen))).Top().Gap(18))
}

func (p *Page) list(i int, k kind) *ui.Node {
	list := ui.Column(ui.Row(ui.Heading(k.name+"s").Grow(), ui.Link("+ New", func() { p.ask(i, k) }).Name("New "+k.name).Opens()).Height(24)).Gap(0)
	for _, id := range k.listed(p.Doc.Rules) {
		item := ui.Item(ui.Label(ui.Words(id))).Quiet().Height(26).Selected(i == p.kind && id == p.chosen)
		list.Add(item.OnClick(func() { p.kind, p.chosen = i, id }).Shows())
	}
	return list.Titled(ui.Words(k.name) + "s")
}

func (p *Page) ask(i int, k kind) {
	name := ""
	p.UI.Form("A new "+k.name, "Add", func() *ui.Node {
		return ui.Field("Name", ui.String(name, ui.Set(&name)).Placeholder(k.hint).Focus())
	}, func() error {
		id := names.ID(name)
		switch {
		case id == "":
			return errors.New("give it a name")
		case k.made(p.Doc.Rules, id) || slices.Contains(k.listed(p.Doc.Rules), id):
			return fmt.Errorf("there is already a %s called %s", k.name, names.Words(id))
		}
		p.kind, p.chosen = i, id
		return p.changeRules("add a "+k.name, func(r *rules.Rules) { k.add(r, id) })
	})
}

func (p *Page) changeRules(step string, edit func(*rules.Rules)) error {
	return p.Change(step, func(s *sim.Setup) {
		s.Rules = s.Rules.Clone()
		edit(s.Rules)
	})
}

func (p *Page) editor() *ui.Node {
	k, id := kinds()[p.kind], p.chosen
	if !slices.Contains(k.listed(p.Doc.Rules), id) {
		return ui.Column(
			ui.Title("A world of your own"),
			ui.Text("A condition, such as an ashfall, is what a day's weather does to travel."),
			ui.Text("A climate says how often each condition comes. Give it to the whole map under Weather, or to a region with the editor's Region tool."),
			ui.Text("A season, such as a monsoon, has its own winds and weather. Give it to months in the calendar, or fix it under Weather."),
		)
	}
	return ui.Column(ui.Row(ui.Title(ui.Words(id)).Grow(), p.remover(k, id)), k.view(p, id))
}

// remover is nil for what the pack has, which a file cannot take away.
func (p *Page) remover(k kind, id string) *ui.Node {
	pack := p.packRules()
	if !k.made(p.Doc.Rules, id) || k.made(pack, id) {
		return nil
	}
	label := "Remove"
	if slices.Contains(k.listed(pack), id) {
		label = "Restore"
	}
	return ui.Link(label, func() {
		err := p.changeRules("remove a "+k.name, func(r *rules.Rules) { k.remove(r, id) })
		if err != nil {
			p.UI.Warn(fmt.Errorf("%s is still used by %s", ui.Words(id), place(err)))
		}
	})
}

// place says where a fault is, for one who has no file in front of them.
func place(err error) string {
	f, keyed := errors.AsType[*fault.Fault](err)
	if !keyed {
		return "something"
	}
	steps := strings.Split(f.Key, ".")
	switch {
	case steps[0] == "map":
		return "a region of the map"
	case steps[0] == "rules" && len(steps) > 2 && (steps[1] == "climate" || steps[1] == "season"):
		return "the " + names.Words(steps[2]) + " " + steps[1]
	case steps[0] == "rules":
		return "the rule table for " + steps[1]
	case steps[0] == "order":
		return "an order"
	}
	return "the " + steps[0]
}

func (p *Page) packRules() *rules.Rules {
	if p.pack == nil || !p.pack.Pack.Equal(p.Doc.Rules.Pack) {
		p.pack = p.Doc.Rules.Pack.Rules()
	}
	return p.pack
}
