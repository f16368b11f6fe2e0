package playmode

import (
	"errors"
	"math"
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/render"
	"hexcrawl/sim"
	"hexcrawl/sim/game"
)

// A tool is what a drag over the map does in place of panning.
type tool uint8

const (
	noTool tool = iota
	revealTool
	hideTool
	menuTool // a click does a line of the hex's menu
)

var toolHints = map[tool]string{
	revealTool: "Drag over hexes to reveal them; Escape ends it",
	hideTool:   "Drag over hexes to hide them again; Escape ends it",
	menuTool:   "Click the hex; Escape cancels",
}

// A drag is the token being carried, or a tool's stroke.
type drag struct {
	token bool
	hexes []hexmap.Hex
}

func (m *mode) Pointer(p desk.Pointer) bool {
	if errors.Is(m.Game.Sync(), game.ErrNoParty) && !m.presenting && p.Click(ui.LeftButton) && m.Map().Has(p.Hex) {
		m.startAt(m.Map().Coord(p.Hex))
		return false
	}
	if m.presenting || !m.ready() {
		return false
	}
	left := p.Button == ui.LeftButton
	switch {
	case m.tool == menuTool && !m.preview:
		m.giveHex(p)
	case p.Kind == ui.Press && left && m.tool != noTool && m.tool != menuTool:
		m.pause()
		m.drag = drag{hexes: []hexmap.Hex{p.Hex}}
		return true
	case p.Kind == ui.Press && left && m.onToken(p):
		m.pause()
		m.drag = drag{token: true, hexes: []hexmap.Hex{p.Hex}}
		return true
	case p.Kind == ui.Drag && m.drag.token:
		m.drag.hexes = []hexmap.Hex{p.Hex}
	case p.Kind == ui.Drag && len(m.drag.hexes) > 0:
		m.drag.hexes = append(m.drag.hexes, m.drag.hexes[len(m.drag.hexes)-1].Line(p.Hex)[1:]...)
	case p.Kind == ui.Release:
		m.release(p)
	case p.Kind == ui.Cancel:
		m.drag = drag{}
	}
	return false
}

func (m *mode) release(p desk.Pointer) {
	d := m.drag
	m.drag = drag{}
	other, onBand := m.bandUnder(p)
	switch {
	case d.token && p.Moved:
		if m.Map().Has(p.Hex) {
			m.place(p.Hex)
		}
	case !d.token && len(d.hexes) > 0:
		m.reveal(m.tool == hideTool, d.hexes...)
	case !p.Moved && onBand && p.Button == ui.LeftButton:
		m.picker().Pick(other)
	case !p.Moved && m.Map().Has(p.Hex) && !m.preview: // the menu knows the hex's secrets
		m.pause()
		m.UI.Menu(m.hexMenu(p.Hex)...)
	}
}

func (m *mode) onToken(p desk.Pointer) bool {
	at := m.ToScreen(m.focus())
	return !m.preview && m.Game.OnMap() && math.Hypot(at.X-p.X, at.Y-p.Y) < max(0.75*m.Radius(), 16)
}

func (m *mode) place(h hexmap.Hex) {
	m.order("moving the party", sim.Order{Do: sim.Place, To: new(m.Map().Coord(h))})
}

// markTool outlines what a drag or a tool is about to touch.
func (m *mode) markTool(o *render.Overlay) {
	hexes := m.drag.hexes
	if len(hexes) == 0 && m.Hover.OnMap && m.run.goal == 0 {
		hexes = []hexmap.Hex{m.Hover.Hex}
	}
	mark := render.Highlight{Hexes: slices.Clone(hexes), Colour: ui.Fade(ui.White, 0.7)}
	if m.tool != noTool {
		mark.Colour, mark.Fill = ui.Accent, ui.Fade(ui.Accent, 0.3)
	}
	o.Highlights = append(o.Highlights, mark)
	if m.drag.token {
		o.Tokens = append(o.Tokens, render.Token{At: render.At(hexes[0]), Mode: render.ModeOf(m.Game.State().Going(m.Map())), Kind: render.LeftToken})
	}
}

func (m *mode) hexMenu(h hexmap.Hex) []ui.MenuItem {
	at := m.Map().Coord(h)
	leg := m.Game.NextLeg(&at)
	whom := "the party"
	if m.Game.Several() {
		whom = m.Game.Describe(m.Game.Picked()).Name
	}
	items := []ui.MenuItem{
		{Label: goToLabel + m.Map().Describe(at), Do: func() { m.goTo(at) }},
		{Label: "Go here first, then carry on", Do: when(m.Game.Offer().Bound, func() {
			m.order("a detour", sim.Order{Do: sim.Detour, Legs: []sim.Leg{leg}})
		})},
		{Label: "Go here another way…", Do: func() { m.askLeg(&at) }},
		{Label: "Put " + whom + " here", Do: func() { m.place(h) }},
		{},
	}
	items = append(items, m.hexBandMenu(h)...)
	items = append(items, ui.MenuItem{Label: "Read its key", Do: func() { m.lookUp(h) }})
	items = append(items, m.pinMenu(at)...)
	return append(items, m.hexFogMenu(h)...)
}

// when returns an action, or nil, which greys out its line of a menu.
func when(possible bool, action func()) func() {
	if !possible {
		return nil
	}
	return action
}
