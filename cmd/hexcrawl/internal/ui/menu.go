package ui

import (
	"strings"
	"unicode"
)

// A MenuItem is a line of a menu. One with no label is a separator, and one
// with nothing to do is greyed out.
type MenuItem struct {
	Label   string
	Keys    string // shown at the right
	Checked bool
	Opens   bool // see [Node.Opens]
	Do      func()
}

// MenuButton is a button that opens a menu.
func MenuButton(label string, items func() []MenuItem) *Node {
	return Button(label, nil).Menu(items)
}

// Menu opens a menu at the pointer.
func (w *Window) Menu(items ...MenuItem) {
	w.openPopup(Rect{X: w.mouse.at.X, Y: w.mouse.at.Y}, items, -1)
}

type popup struct {
	anchor Rect
	items  []MenuItem
	cursor int // the line that the keys are on
}

const popupKey = "\x00popup"

func (w *Window) openPopup(anchor Rect, items []MenuItem, cursor int) {
	w.popup = &popup{anchor, items, cursor}
	w.Redraw()
}

func (w *Window) popupLayer() *Node {
	p := w.popup
	if p == nil {
		return nil
	}
	width := max(p.anchor.W, 120)
	for _, item := range p.items {
		width = max(width, Font{}.Width(item.Label+item.Keys)+80)
	}
	list := Float(Scroll(Each(p.items, func(i int, item MenuItem) *Node {
		if item.Label == "" {
			return Column(Rule()).PadXY(0, 4)
		}
		return Item(
			Label(item.Label).Grow(),
			If(item.Keys != "", Label(item.Keys).Color(Dim).Size(12)),
			If(item.Checked, Icon("check", 14).Color(Accent)),
		).Quiet().PadXY(10, 5).Selected(i == p.cursor).Reveal(i == p.cursor).Disabled(item.Do == nil).
			Name(item.Label).OnClick(func() { p.choose(w, i) })
	}))).Pad(4).Width(min(width, 520))
	list.solid, list.pin = true, &pin{near: true, anchor: p.anchor}
	list.maxHeight = max(p.anchor.Y, w.size.Y-p.anchor.Y-p.anchor.H) - pinMargin
	outside := (&Node{cursor: arrowCursor}).OnPointer(func(e Pointer) {
		if e.Kind == Press {
			w.popup = nil
		}
	})
	return Stack(outside, list).Key(popupKey)
}

func (p *popup) choose(w *Window, i int) {
	w.popup = nil
	if i >= 0 && i < len(p.items) && p.items[i].Do != nil {
		p.items[i].Do()
	}
}

func (p *popup) key(w *Window, k Key) {
	switch {
	case k.Name == "Escape":
		w.popup = nil
	case k.Name == "Enter" || k.Name == "Space":
		p.choose(w, p.cursor)
	case k.Name == "Down":
		p.seek(1, "")
	case k.Name == "Up":
		p.cursor = max(p.cursor, 0)
		p.seek(len(p.items)-1, "")
	case k.Char != 0:
		p.seek(1, string(unicode.ToLower(k.Char)))
	}
}

// seek steps round the menu to the next usable line that starts with a prefix.
func (p *popup) seek(step int, prefix string) {
	for n := range p.items {
		i := (p.cursor + (n+1)*step) % len(p.items)
		if p.items[i].Do != nil && strings.HasPrefix(strings.ToLower(p.items[i].Label), prefix) {
			p.cursor = i
			return
		}
	}
}
