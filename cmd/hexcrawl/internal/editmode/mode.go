// Package editmode is the window's map editor. Its tools turn what the pointer
// does into the edits of package edit; its panels show and change the rest.
package editmode

import (
	"fmt"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/render"
)

type mode struct {
	*desk.Desk

	strip  []toolButton
	tool   tool
	drag   *drag // nil unless the left button is down
	dabbed bool  // the latest press made a whole step by itself
	ticked time.Time

	paints  paints
	selects *selectTool
	picture *pictureTool

	inspector inspector
	search    search
	journey   journeyWatch
	page      int  // of the right panel
	bare      bool // the compass and scale bar are out of the way
	swatches  swatches
	blankness blankness
}

// New returns the editor for a document.
func New(d *desk.Desk) desk.Mode {
	m := &mode{Desk: d}
	m.paints = paints{mode: m, terrain: hexmap.ForestMedium, keepWays: true}
	m.selects, m.picture = &selectTool{mode: m}, &pictureTool{mode: m}
	m.inspector.mode, m.search.mode, m.journey.mode = m, m, m
	m.strip = m.toolButtons()
	m.tool = m.selects
	d.OnTick(func(time.Time) { m.picture.follow() })
	d.OnTick(m.scroll)
	return m
}

func (m *mode) View() desk.View {
	preview := &preview{}
	h, ok := m.inspector.hex()
	if ok {
		m.brackets(preview, h)
	}
	if m.drag != nil && m.drag.preview != nil {
		m.drag.preview(preview)
	} else {
		m.tool.preview(preview)
	}
	return desk.View{
		Left:    []*ui.Node{m.toolStrip(), m.tool.options().Width(optionsWidth).Key(fmt.Sprintf("%T", m.tool))},
		Panel:   m.panel(),
		Cards:   append(m.journey.cards(), preview.tags...),
		Hint:    m.tool.hint(),
		Overlay: &preview.Overlay,
		Bare:    m.bare,
		Paint:   preview.paint,
	}
}

// The pages of the right panel.
const (
	hexPage = iota
	mapPage
)

func (m *mode) panel() *ui.Node {
	var body *ui.Node
	switch {
	case m.search.query != "":
		body = m.search.results().Key("results")
	case m.page == mapPage:
		body = m.mapPanel().Key("map")
	default:
		body = m.inspector.view().Key("hex")
	}
	pages := ui.Segmented([]string{"Hex", "Map"}, m.page, func(i int) { m.page, m.search.query = i, "" })
	return ui.Column(
		ui.Row(m.search.field().Grow(), pages.Width(112).Content()).PadXY(ui.Padding, 8),
		ui.Rule(), body, m.minimapSection(),
	).Gap(0)
}

func (m *mode) escape() {
	m.inspector.awaited = nil
	switch {
	case m.drag != nil:
		m.cancelDrag()
	case m.search.query != "":
		m.search.query = ""
	case m.tool != m.selects:
		m.use(m.selects)
	case !m.selects.release():
		m.inspector.open = false
	}
}

func (m *mode) Keys() []ui.Shortcut {
	var keys []ui.Shortcut
	for _, b := range m.strip {
		keys = append(keys, ui.Shortcut{Keys: b.key, Help: b.name + ": " + b.does, Do: func() { m.use(b.tool) }})
	}
	s := m.selects
	return append(keys, []ui.Shortcut{
		{Keys: "[", Help: "Smaller brush", Do: func() { m.paints.resize(-1) }},
		{Keys: "]", Help: "Larger brush", Do: func() { m.paints.resize(1) }},
		{Keys: "Alt+click", Help: "Pick up a terrain while painting"},
		{Keys: "Right-click", Help: "Inspect a hex, with any tool"},
		{Keys: "Enter", Help: "Name the inspected hex", Do: m.inspector.rename},
		{Keys: "/", Help: "Search the map, in the panel", Do: m.search.focus.ask},
		{Keys: "Ctrl+A", Help: "Select all", Do: s.all},
		{Keys: "Ctrl+C", Help: "Copy hexes", Do: s.copy},
		{Keys: "Ctrl+X", Help: "Cut hexes", Do: s.cut},
		{Keys: "Ctrl+V", Help: "Paste hexes", Do: s.paste},
		{Keys: "Delete Backspace", Help: "Remove what the tool has selected", Do: m.removeSelected},
		{Keys: "Escape", Help: "Cancel a drag, or go back to Select", Do: m.escape},
	}...)
}

// removeSelected must not be called remove: every tool embeds the mode, and would then pass for a remover.
func (m *mode) removeSelected() {
	r, ok := m.tool.(remover)
	if ok && m.drag == nil {
		r.remove()
	}
}

// begin opens the change that a drag adds to.
func (m *mode) begin(name string) *edit.Change { return m.History.Begin(m.Map(), name) }

// do makes one step of an edit that cannot fail.
func (m *mode) do(name string, f func(*edit.Change)) { m.amend(name, "", f) }

// amend is do for typing and sliding: steps in a row about one thing are undone
// together.
func (m *mode) amend(name, thing string, f func(*edit.Change)) {
	c := m.begin(name)
	c.Merge = thing
	f(c)
	c.Commit()
}

// try makes one step of an edit, or returns why it cannot.
func (m *mode) try(name string, f func(*edit.Change) error) error {
	return m.History.Edit(m.Map(), name, f)
}

// reveal turns on a layer that is about to be edited, so that the edit shows.
func (m *mode) reveal(layer render.Layer) { m.Style.Hide &^= layer }

// A focus lets a key or a click put the caret in a field.
type focus struct {
	asks    int
	pending bool
}

func (f *focus) ask() { f.asks, f.pending = f.asks+1, true }

// drop gives the keys back to the map.
func (f *focus) drop() { f.asks++ }

// on makes the field new after each request, as only a new field takes the focus.
func (f *focus) on(field *ui.Node) *ui.Node {
	if f.pending {
		f.pending = false
		field.Focus()
	}
	return field.Key(fmt.Sprint("focus", f.asks))
}

func plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
