package planmode

import (
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/form"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/sim/idle"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// ShowRules opens the dialog of the rules, from any mode.
func ShowRules(d *desk.Desk) {
	m := &mode{Desk: d, chosen: none}
	m.sync()
	m.editSetup(packPage)
}

// A rulebook is what the dialog has worked out about one version of the rules.
type rulebook struct {
	of    *rules.Rules
	pack  *rules.Rules // before house rules
	scope idle.Scope
	help  map[string]string
}

func (d *setupDialog) book() *rulebook {
	r := d.Doc.Rules
	if d.rulebook.of != r {
		d.rulebook = rulebook{r, r.Pack.Rules(), idle.ScopeOf(&d.Doc.Record), packComments(r.Pack)}
	}
	return &d.rulebook
}

// foreign reports whether a key of the rules or of a sheet means nothing in this game.
func (d *setupDialog) foreign(path string) bool {
	r := d.Doc.Rules
	field, ofMember := strings.CutPrefix(path, "party.member.")
	if ofMember {
		return !strings.Contains(field, ".") && !r.Uses(field)
	}
	field, ofMount := strings.CutPrefix(path, "party.mount.")
	if ofMount {
		return slices.Contains(memberKeys(), field) && !r.Uses(field)
	}
	switch {
	case path == "rules.pack":
		return true
	case strings.HasPrefix(path, "party."):
		return !d.book().scope.Asks(path)
	case d.everything || !strings.HasPrefix(path, "rules."):
		return false
	case d.page == skiesPage:
		return !d.book().scope.Reads(path)
	case d.page == switchesPage:
		return path == "rules.member_fields" || !d.book().scope.Has(path)
	}
	return d.page == tablesPage && !d.book().scope.Has(path)
}

func memberKeys() (keys []string) {
	for _, s := range form.Root("", party.Member{}, nil).Except("name", "formerly") {
		keys = append(keys, s.Name())
	}
	return keys
}

func (d *setupDialog) restore(label string, s form.Slot) *ui.Node {
	return ui.Button(label, func() { d.UI.Warn(s.Restore()) }).Disabled(!s.Changed()).Align(ui.Start)
}

func (d *setupDialog) showEverything() *ui.Node {
	return ui.Checkbox("Show every key", d.everything, ui.Set(&d.everything)).Tip("Also those that this game leaves alone, or has no use for")
}

func (d *setupDialog) switches(all form.Slot) *ui.Node {
	simple := slices.DeleteFunc(all.Fields(), func(s form.Slot) bool { return !s.Simple() })
	return d.rows(simple).Add(ui.Row(d.restore("Drop every house rule", all), ui.Spacer(), d.showEverything()))
}

func (d *setupDialog) tables(all form.Slot) *ui.Node {
	tables := d.form.Shown(slices.DeleteFunc(all.Except("season", "climate"), form.Slot.Simple)) // those two have a page
	labels := make([]string, len(tables))
	for i, t := range tables {
		labels[i] = ui.Words(t.Name())
		if t.Changed() {
			labels[i] += " (changed)"
		}
	}
	chosen := max(slices.IndexFunc(tables, func(t form.Slot) bool { return t.Path == d.table }), 0)
	t := tables[chosen]
	help := d.describe(t.Path).Help
	body := ui.Later(func() *ui.Node {
		if t.Fields() != nil {
			return d.rows(t.Fields()).Gap(14)
		}
		return d.form.Body(t)
	})
	return ui.Column(
		ui.Row(
			ui.Dropdown(labels, chosen, func(i int) { d.table = tables[i].Path }).Width(220).Name("Table").Shows(),
			d.restore("Restore this table", t), ui.Spacer(), d.showEverything(),
		),
		ui.If(help != "", ui.Note(help)), d.tableWarnings(t), body.Key(t.Path),
	)
}

// namesGoing reports whether the value at a path is the id of a class of ground.
func namesGoing(path string) bool {
	steps := strings.Split(path, ".")
	return len(steps) == 4 && (steps[3] == "going" || steps[1] == "going" && (steps[3] == "easier" || steps[3] == "harder"))
}

const proseWidth = 400

// holdsProse reports whether the rule at a path is a sentence, or a long title.
func holdsProse(path string) bool {
	key := path[strings.LastIndex(path, ".")+1:]
	if strings.HasPrefix(path, "rules.check.") {
		return key == "text" || key == "spared" || key == "title"
	}
	return strings.HasPrefix(path, "rules.exhaustion.") && (key == "says" || key == "over" || key == "note")
}

func houseRuleLabel(key string) string {
	if strings.Contains(key, ".") {
		return "" // a cell's label means nothing without its table
	}
	return fields["rules."+key].Label
}
