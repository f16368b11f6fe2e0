package planmode

import (
	"fmt"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/form"
	"hexcrawl/cmd/hexcrawl/internal/packs"
	"hexcrawl/cmd/hexcrawl/internal/skies"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/sim"
	"hexcrawl/sim/party"
)

// A page is one page of the dialog that edits everything but the map and the legs.
type page int

const (
	partyPage page = iota
	mountsPage
	weatherPage
	skiesPage
	dicePage
	packPage
	switchesPage
	tablesPage
)

var pageNames = []string{"Party", "Mounts and vessels", "Weather", "Climates and seasons", "Dice and events", "Rule pack", "House rules", "Rule tables"}

type setupDialog struct {
	*mode
	form  form.Editor
	page  page
	table string // the path of the rule table on show
	leg   int    // for downtime
	idle  *idleSettings

	pack       packs.Page
	skies      skies.Page
	rulebook   rulebook
	everything bool // the keys that the game does not use show too
}

// editSetup opens the dialog. Each change takes effect at once, as a step to undo.
func (m *mode) editSetup(p page) {
	size := m.UI.Size()
	d := m.setupAt(p)
	m.UI.Show(&ui.Dialog{
		Title:  "The journey",
		Width:  min(980, size.X-40),
		Height: min(700, size.Y-60),
		Body:   d.body,
		Page:   func() string { return pageNames[d.page] },
		Cancel: "Done",
	})
}

func (m *mode) setupAt(p page) *setupDialog {
	d := &setupDialog{mode: m, page: p, pack: packs.Page{Desk: m.Desk, Label: houseRuleLabel}}
	d.form = form.Editor{Map: m.Map(), Warn: m.UI.Warn, Describe: d.describe}
	d.skies = skies.Page{Desk: m.Desk, Change: m.change, Describe: d.describe}
	return d
}

func (d *setupDialog) body() *ui.Node {
	menu := ui.Column().Gap(2).Width(164)
	for p, name := range pageNames {
		menu.Add(ui.Item(ui.Label(name)).Quiet().Selected(d.page == page(p)).OnClick(func() { d.page = page(p) }).Turns())
	}
	menu.Add(ui.Spacer(), ui.Button("Undo", func() { d.History.Undo(); d.sync() }).Icon("undo").
		Tip("Undo "+d.History.UndoName()).Disabled(!d.History.CanUndo()).Content())
	return ui.Row(menu, ui.Upright(), ui.Scroll(d.content().Gap(14).PadXY(12, 2)).Grow().Key(pageNames[d.page])).Top().Grow()
}

func (d *setupDialog) content() *ui.Node {
	f := &d.form
	setup := form.Root("", d.Doc.Setup, func(edit func(*sim.Setup)) error {
		return d.change("change the "+strings.ToLower(pageNames[d.page]), edit)
	})
	if d.Doc.Party == nil && d.page <= mountsPage {
		return ui.Column(ui.Text("There is no party yet. Close this, and click the hex where it starts."))
	}
	switch d.page {
	case partyPage:
		return d.partyForm()
	case mountsPage:
		mounts := d.party().Key("mount")
		return ui.Column(d.presentNote(), d.stockMounts(mounts), f.Section(mounts), f.Section(d.party().Key("vessel")))
	case weatherPage:
		return d.rows(setup.Key("weather").Fields())
	case skiesPage:
		return d.skies.View()
	case dicePage:
		if d.Doc.Party == nil {
			return d.rows(setup.Only("seed", "day_limit"))
		}
		return d.rows(setup.Only("seed", "day_limit", "roll", "event"))
	case packPage:
		return d.pack.View()
	case switchesPage:
		return d.switches(setup.Key("rules").Over(d.book().pack))
	}
	return d.tables(setup.Key("rules").Over(d.book().pack))
}

// party returns the slot of the party as it is at the playhead.
func (d *setupDialog) party() form.Slot {
	return form.Root("party", *d.Game.Party(), func(edit func(*party.Party)) error {
		p := d.Game.Party()
		edit(p)
		return d.setParty("change the "+strings.ToLower(pageNames[d.page]), p)
	})
}

func (d *setupDialog) presentNote() *ui.Node {
	if !d.now.begun {
		return nil
	}
	now := d.Game.Now()
	return ui.Note(fmt.Sprintf("As they are at %s on day %d. A change to hit points, coins, supplies or place goes in the journal.", now.Time.OfDay(), now.Day))
}

// rows sets out each simple value on a line with its help, and then the lists.
func (d *setupDialog) rows(slots []form.Slot) *ui.Node {
	simple, body := ui.Column().Gap(8), ui.Column()
	body.Add(simple)
	for _, s := range d.form.Shown(slots) {
		if s.Simple() {
			simple.Add(d.row(s))
		} else {
			body.Add(d.form.Section(s))
		}
	}
	return body
}

// editDowntime opens the plans for one of the rests ahead.
func (m *mode) editDowntime(leg int) {
	d := &setupDialog{mode: m, leg: leg}
	d.form = form.Editor{Map: m.Map(), Warn: m.UI.Warn, Describe: d.describe}
	m.UI.Show(&ui.Dialog{Title: "Downtime", Width: min(1000, m.UI.Size().X-40), Cancel: "Done", Body: func() *ui.Node {
		rest := form.Root("leg", m.now.legs[leg], func(edit func(*sim.Leg)) error { return m.changeLeg("plan downtime", leg, edit) })
		return d.rows(rest.Only("living", "downtime"))
	}})
}
