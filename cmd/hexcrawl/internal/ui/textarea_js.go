package ui

import (
	"fmt"
	"strings"
	"syscall/js"
	"unicode/utf16"

	"hexcrawl/cmd/hexcrawl/internal/input"
)

// A textArea is an unseen copy of the field that has the focus. Input methods, the
// on-screen keyboard and the clipboard work on it, and their edits are passed on.
//
// Ebiten's exp/textinput has one too, but it takes the keys only at the tap after
// the one that chose the field, and it holds no selection to copy.
type textArea struct {
	element     js.Value
	seen        input.Text
	composition string
	field       *state
	place       Rect
}

func (a *textArea) open(edited func(input.Edit)) {
	a.element = document().Call("createElement", "textarea")
	for name, value := range map[string]string{
		"autocapitalize": "off", "autocomplete": "off", "autocorrect": "off", "spellcheck": "false", "wrap": "off", "tabindex": "-1",
		// With a smaller font, iOS would zoom the page.
		"style": "position:fixed;left:0;top:0;width:1px;height:20px;font-size:16px;padding:0;border:0;opacity:0;overflow:hidden;resize:none;pointer-events:none",
	} {
		a.element.Call("setAttribute", name, value)
	}
	document().Get("body").Call("appendChild", a.element)
	look := func(js.Value) {
		before := a.seen
		a.seen = a.read()
		if a.focused() && a.seen != before {
			edited(input.Diff(before, a.seen))
		}
	}
	on("input", look)
	on("selectionchange", look)
	on("compositionupdate", func(e js.Value) { a.composition = e.Get("data").String() })
	on("compositionend", func(e js.Value) {
		a.composition = ""
		look(e)
	})
}

func (a *textArea) focused() bool { return document().Get("activeElement").Equal(a.element) }

func (a *textArea) read() input.Text {
	value := a.element.Get("value").String()
	units := utf16.Encode([]rune(value))
	offset := func(name string) int {
		return min(len(value), len(string(utf16.Decode(units[:min(a.element.Get(name).Int(), len(units))]))))
	}
	t := input.Text{Value: value, Selected: input.Span{From: offset("selectionStart"), To: offset("selectionEnd")}}
	from := max(0, t.Selected.To-len(a.composition)) // the caret is within the composition
	at := strings.Index(value[from:], a.composition)
	if a.composition != "" && at >= 0 {
		t.Marked = input.Span{From: from + at, To: from + at + len(a.composition)}
	}
	return t
}

// summon brings up the on-screen keyboard, also if the user has put it away.
func (a *textArea) summon(at input.Point) {
	a.moveTo(Rect{at.X, at.Y, 1, 20})
	if !keyboardShows() {
		a.element.Call("blur")
	}
	a.focus()
}

func (a *textArea) focus() { a.element.Call("focus", map[string]any{"preventScroll": true}) }

// moveTo says where an input method should show its candidates.
func (a *textArea) moveTo(r Rect) {
	if r != a.place {
		a.place = r
		a.element.Get("style").Set("left", fmt.Sprintf("%.0fpx", r.X))
		a.element.Get("style").Set("top", fmt.Sprintf("%.0fpx", r.Y))
	}
}

// follow makes the text area a copy of a field.
func (a *textArea) follow(v fieldView) {
	t, scale := v.state.typing, v.window.scale/eventDensity()
	caret := v.caretBox(0)
	a.moveTo(Rect{X: caret.X * scale, Y: caret.Y * scale})
	if v.state == a.field && !a.seen.Marked.Empty() && !t.marked.Empty() {
		return // writing would break off the composition
	}
	if a.composition != "" && (v.state != a.field || t.marked != a.seen.Marked) {
		a.composition, a.seen.Marked = "", input.Span{}
		a.element.Call("blur") // ends it
	}
	a.field = v.state
	if !a.focused() {
		a.focus()
	}
	want := t.asText()
	if want.Value == a.seen.Value && want.Selected == a.seen.Selected {
		return
	}
	units := func(offset int) int { return len(utf16.Encode([]rune(want.Value[:offset]))) }
	a.element.Set("value", want.Value)
	a.element.Call("setSelectionRange", units(want.Selected.From), units(want.Selected.To))
	a.seen = a.read()
}

// leave forgets the field, and reports whether the text area still has the keys.
func (a *textArea) leave() bool {
	a.field = nil
	a.composition = ""
	a.seen.Marked = input.Span{}
	return a.focused()
}
