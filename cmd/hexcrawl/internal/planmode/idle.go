package planmode

import (
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/form"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/sim/idle"
)

// idleSettings are those that can have no effect, as of one version of the history.
type idleSettings struct {
	version int
	found   []idle.Setting
}

// warnings returns a note for each idle setting whose name is wanted.
func (d *setupDialog) warnings(wanted func(name string) bool) (notes []*ui.Node) {
	version := d.History.Version()
	if d.idle == nil || d.idle.version != version {
		d.idle = &idleSettings{version, idle.Find(&d.Doc.Record)}
	}
	for _, setting := range d.idle.found {
		if wanted(setting.Name()) {
			notes = append(notes, ui.Note(setting.String()).Color(ui.Bad))
		}
	}
	return notes
}

// row is a simple value's line, with a warning under it if it can have no effect.
func (d *setupDialog) row(s form.Slot) *ui.Node {
	if d.page == tablesPage {
		return d.form.Row(s) // the table's warnings stand at its head
	}
	return ui.Column(d.form.Row(s)).Add(d.warnings(func(name string) bool { return name == s.Path })...).Gap(2)
}

// tableWarnings returns the warnings about a rule table and all that is in it, or nil.
func (d *setupDialog) tableWarnings(table form.Slot) *ui.Node {
	notes := d.warnings(func(name string) bool { return strings.HasPrefix(name+".", table.Path+".") })
	return ui.If(len(notes) > 0, ui.Column(notes...).Gap(2))
}
