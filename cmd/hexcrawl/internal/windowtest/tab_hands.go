//go:build window

package windowtest

import (
	"encoding/json"
	"image"
	"strings"
	"unicode"

	"hexcrawl/cmd/hexcrawl/internal/windowtest/report"
)

// A mouse is the hands of a browser with a mouse and a keyboard.
type mouse struct {
	*Tab
	at        image.Point
	held      string // the button, or ""
	modifiers int
}

func (m *mouse) ask() (s report.Screen, err error) {
	text := m.Eval("globalThis.probe ? new Promise(probe) : ''")
	return s, json.Unmarshal([]byte(text), &s)
}

// send waits for the frame that takes some input, and for the one that shows it.
func (m *mouse) send(method string, params object) {
	params["modifiers"] = m.modifiers
	m.Browser.Do(method, params)
	m.Eval("new Promise(probe).then(() => new Promise(probe)).then(() => '')")
}

// where adds the pointer's place to an event.
func (m *mouse) where(event object) object {
	density := float64(m.options.Density)
	event["x"], event["y"] = float64(m.at.X)/density, float64(m.at.Y)/density
	return event
}

func (m *mouse) move(p image.Point) {
	m.at = p
	m.send("Input.dispatchMouseEvent", m.where(object{"type": "mouseMoved", "button": buttonNames[m.held]}))
}

var buttonNames = map[string]string{"": "none", "1": "left", "2": "middle", "3": "right"}

func (m *mouse) button(number string, down bool) {
	kind := "mouseReleased"
	m.held = ""
	if down {
		kind, m.held = "mousePressed", number
	}
	m.send("Input.dispatchMouseEvent", m.where(object{"type": kind, "button": buttonNames[number], "clickCount": 1}))
}

func (m *mouse) wheel(notches int) {
	m.send("Input.dispatchMouseEvent", m.where(object{"type": "mouseWheel", "deltaX": 0, "deltaY": -100 * notches}))
}

// A domKey is a key as a page hears of it.
type domKey struct {
	key, code string
	number    int // its old keyCode
	modifier  int
}

// domKeys holds the keys by xdotool's names, but for letters and digits.
var domKeys = map[string]domKey{
	"alt": {"Alt", "AltLeft", 18, 1}, "ctrl": {"Control", "ControlLeft", 17, 2}, "shift": {"Shift", "ShiftLeft", 16, 8},
	"Return": {"Enter", "Enter", 13, 0}, "BackSpace": {"Backspace", "Backspace", 8, 0}, "space": {" ", "Space", 32, 0},
	"Escape": {"Escape", "Escape", 27, 0}, "Tab": {"Tab", "Tab", 9, 0}, "Delete": {"Delete", "Delete", 46, 0},
	"Left": {"ArrowLeft", "ArrowLeft", 37, 0}, "Up": {"ArrowUp", "ArrowUp", 38, 0},
	"Right": {"ArrowRight", "ArrowRight", 39, 0}, "Down": {"ArrowDown", "ArrowDown", 40, 0},
	"Home": {"Home", "Home", 36, 0}, "End": {"End", "End", 35, 0},
	"Prior": {"PageUp", "PageUp", 33, 0}, "Next": {"PageDown", "PageDown", 34, 0},
	"period": {".", "Period", 190, 0}, "comma": {",", "Comma", 188, 0}, "minus": {"-", "Minus", 189, 0}, "equal": {"=", "Equal", 187, 0},
	"bracketleft": {"[", "BracketLeft", 219, 0}, "bracketright": {"]", "BracketRight", 221, 0},
}

func domKeyOf(name string) domKey {
	k, known := domKeys[name]
	first := unicode.ToUpper(rune(name[0]))
	switch {
	case known:
		return k
	case len(name) > 1:
		return domKey{key: name, code: name}
	case unicode.IsDigit(first):
		return domKey{key: name, code: "Digit" + name, number: int(first)}
	default:
		return domKey{key: name, code: "Key" + string(first), number: int(first)}
	}
}

func (m *mouse) key(chord string, down bool) {
	for name := range strings.SplitSeq(chord, "+") {
		k := domKeyOf(name)
		event := object{"type": "keyUp", "key": k.key, "code": k.code, "windowsVirtualKeyCode": k.number}
		m.modifiers &^= k.modifier
		if down {
			m.modifiers |= k.modifier
			event["type"] = "keyDown"
		}
		if down && len(k.key) == 1 && m.modifiers&^domKeys["shift"].modifier == 0 {
			event["text"] = k.key
		}
		m.send("Input.dispatchKeyEvent", event)
	}
}

func (m *mouse) write(line string) {
	for _, r := range line {
		m.Browser.Do("Input.dispatchKeyEvent", object{"type": "keyDown", "key": string(r), "text": string(r)})
		m.Browser.Do("Input.dispatchKeyEvent", object{"type": "keyUp", "key": string(r)})
	}
	m.Screen()
	m.Screen()
}

func (m *mouse) shoot(path string) { m.Browser.Screenshot(path) }

func (m *mouse) drop(paths ...string) {
	for _, kind := range []string{"dragEnter", "dragOver", "drop"} {
		data := object{"items": []object{}, "files": paths, "dragOperationsMask": 1}
		m.send("Input.dispatchDragEvent", object{"type": kind, "x": 300, "y": 300, "data": data})
	}
}
