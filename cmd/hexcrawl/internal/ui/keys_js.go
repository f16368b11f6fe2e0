package ui

import (
	"slices"
	"strings"
	"syscall/js"
	"unicode/utf8"

	"hexcrawl/cmd/hexcrawl/internal/input"
)

var (
	namedKeys = strings.Fields("Left Right Up Down Enter Escape Tab Backspace Delete Home End PageUp PageDown F1 F2 F3 F4 F6 F7 F8 F9 F10 F11")
	// browserKeys keep their meaning, like the keys that have no name here.
	browserKeys = []string{"Ctrl+R", "Ctrl+Shift+R", "Ctrl+Shift+I", "Alt+Left", "Alt+Right"}
	pasteKey    = Key{Modifiers: Modifiers{Ctrl: true}, Name: "V"}
)

// composingKey is the code of any key that an input method has taken. Safari marks
// the Enter that ends a composition in no other way.
const composingKey = 229

func (s *system) listenToKeys(w *Window) {
	on("keydown", func(e js.Value) {
		target := e.Get("target")
		if target.Equal(s.canvas) || target.Equal(s.area.element) || target.Equal(document().Get("body")) {
			e.Call("stopPropagation")
			s.keyDown(e)
		}
	})
	on("keyup", func(e js.Value) { s.down = heldIn(e) })
	on("blur", func(e js.Value) {
		if e.Get("target").Equal(js.Global()) {
			s.down = input.Held{}
		}
	})
	on("paste", func(e js.Value) {
		if s.area.focused() {
			e.Call("preventDefault")
			s.pasted = e.Get("clipboardData").Call("getData", "text/plain").String()
			s.pending = append(s.pending, stroke{key: pasteKey})
		}
	})
	on("beforeinput", func(e js.Value) {
		if s.area.focused() && e.Get("inputType").String() == "insertLineBreak" { // an on-screen Enter
			e.Call("preventDefault")
			s.pending = append(s.pending, stroke{key: Key{Name: "Enter"}})
		}
	})
	js.Global().Get("visualViewport").Call("addEventListener", "resize", redrawOn(w))
	js.Global().Get("visualViewport").Call("addEventListener", "scroll", redrawOn(w))
}

func redrawOn(w *Window) js.Func {
	return js.FuncOf(func(js.Value, []js.Value) any {
		w.Redraw()
		return nil
	})
}

func (s *system) keyDown(e js.Value) {
	s.down = heldIn(e)
	if e.Get("isComposing").Truthy() || e.Get("keyCode").Equal(js.ValueOf(composingKey)) {
		return
	}
	k, ok := keyOf(e)
	if !ok || s.leftToBrowser(k) {
		return
	}
	e.Call("preventDefault")
	if !e.Get("repeat").Truthy() || k.repeats(s.pending) {
		s.pending = append(s.pending, stroke{key: k})
	}
}

func (s *system) leftToBrowser(k Key) bool {
	name := k.String()
	switch {
	case !s.area.focused():
		return slices.Contains(browserKeys, name)
	case name == "Ctrl+C" || name == "Ctrl+X":
		return len(s.pending) == 0 // or else the text area's selection is out of date
	}
	return k.Char != 0 || k.Ctrl && (k.Name == "V" || slices.Contains(browserKeys, name))
}

func keyOf(e js.Value) (Key, bool) {
	says, held := e.Get("key").String(), heldIn(e)
	name := strings.TrimPrefix(says, "Arrow")
	if slices.Contains(namedKeys, name) {
		return namedKey(name, held), true
	}
	press := input.Press{Place: input.Place(e.Get("code").String()), Held: held}
	char, size := utf8.DecodeRuneInString(says)
	if size > 0 && size == len(says) {
		press.Says = char
	}
	return pressedKey(press), press.Says != 0 || press.Place != 0 && held.Command()
}
