// Package roster is what Plan and Play share of bands: the picker, and the dialog that
// adds, edits and removes one.
package roster

import (
	"fmt"
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap/names"
	"hexcrawl/render"
	"hexcrawl/sim"
	"hexcrawl/sim/game"
)

// A Picker chooses the band in hand. The game must have synced.
type Picker struct {
	*desk.Desk
	Picked func() // follows each choice, and each band that is added, edited or removed
}

// Pick chooses a band.
func (p Picker) Pick(who sim.Identity) {
	p.Game.Pick(who)
	p.Picked()
	p.UI.Redraw()
}

// Step picks the next band, or with -1 the one before.
func (p Picker) Step(by int) {
	if p.Game.Sync() != nil || !p.Game.Several() {
		return
	}
	all := p.Game.Bands()
	i := slices.IndexFunc(all, func(b game.Band) bool { return b.Band == p.Game.Picked().Band })
	p.Pick(all[(i+by+len(all))%len(all)].Identity)
}

// Keys returns the shortcuts that step through the bands, once there are several.
func (p Picker) Keys() []ui.Shortcut {
	if !p.Game.Several() {
		return nil
	}
	return []ui.Shortcut{
		{Keys: "J", Help: "Pick the next band", Do: func() { p.Step(1) }},
		{Keys: "Shift+J", Help: "Pick the band before", Do: func() { p.Step(-1) }},
	}
}

// Node returns the picker, or nil while the party is alone. Its menu ends with any extra items.
func (p Picker) Node(extra ...ui.MenuItem) *ui.Node {
	if !p.Game.Several() {
		return nil
	}
	b := p.Game.Describe(p.Game.Picked())
	return ui.Item(Dot(b), ui.Label(b.Name).Bold().Grow(), ui.Label(names.Count(len(p.Game.Bands()), "band")).Size(12).Color(ui.Dim), ui.Icon("down", 14).Color(ui.Dim)).
		Gap(8).Name("Band").Tip("Pick another band (J), or add one").
		Menu(func() []ui.MenuItem { return append(p.menu(), extra...) })
}

// Dot is a small disc of a band's colour.
func Dot(b game.Band) *ui.Node {
	return ui.Canvas(14, func(p *ui.Painter) {
		p.Circle(p.Bounds().Center(), 7, ui.Ink)
		p.Circle(p.Bounds().Center(), 6, render.BandColour(b))
	}).Width(14)
}

// longList is how many bands may come before the rest of the menu.
const longList = 12

func (p Picker) menu() []ui.MenuItem {
	var list []ui.MenuItem
	for _, b := range p.Game.Bands() {
		list = append(list, ui.MenuItem{Label: b.Name, Keys: p.Whereabouts(b) + "     ", Checked: b.Band == p.Game.Picked().Band, Do: func() { p.Pick(b.Identity) }})
	}
	actions := []ui.MenuItem{p.AddItem()}
	_, listed := p.Game.Listing(p.Game.Picked())
	if listed {
		actions = append(actions, ui.MenuItem{Label: "Edit or remove this band…", Opens: true, Do: func() { p.Edit(p.Game.Picked()) }})
	}
	if len(list) > longList {
		return slices.Concat(actions, []ui.MenuItem{{}}, list)
	}
	return slices.Concat(list, []ui.MenuItem{{}}, actions)
}

// AddItem is the line of a menu that adds a band, for use while there is no picker.
func (p Picker) AddItem() ui.MenuItem {
	return ui.MenuItem{Label: "Add a band…", Opens: true, Do: func() { p.Add(p.Game.State().Position.At()) }}
}

// Whereabouts says in a few words where a band is.
func (p Picker) Whereabouts(b game.Band) string {
	if !b.OnMap {
		listing, _ := p.Game.Listing(b.Identity)
		return fmt.Sprint("from day ", max(listing.FirstDay, 1))
	}
	s := p.Game.StateOf(b.Identity)
	at := p.Map().Number(s.Position.At())
	if s.Party.Perished() {
		return "dead at " + at
	}
	return at
}
