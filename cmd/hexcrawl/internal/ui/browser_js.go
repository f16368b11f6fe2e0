package ui

import (
	"errors"
	"strings"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// on hears an event before Ebiten's canvas does.
func on(event string, f func(e js.Value)) {
	js.Global().Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		f(args[0])
		return nil
	}), true)
}

// A page is given the clipboard's text only in a paste event.
var (
	pasted  string
	pasting bool
)

func (l *buttonLog) listen(*ebiten.Image) {
	for _, event := range []string{"mousemove", "mousedown", "mouseup"} {
		on(event, func(e js.Value) {
			l.move(e.Get("clientX").Float(), e.Get("clientY").Float())
			button := MouseButton(e.Get("button").Int())
			if event != "mousemove" && button <= RightButton {
				l.change(button, event == "mousedown")
			}
		})
	}
	on("keydown", func(e js.Value) {
		if strings.EqualFold(e.Get("key").String(), "v") && (e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool()) {
			e.Call("stopPropagation") // Ebiten would cancel the paste
		}
	})
	on("paste", func(e js.Value) {
		pasted, pasting = e.Get("clipboardData").Call("getData", "text/plain").String(), true
	})
}

func eventDensity() float64 { return ebiten.Monitor().DeviceScaleFactor() }

const wheelNotch = 100

func readClipboard() (string, error) { return pasted, nil }

func writeClipboard(text string) error {
	clipboard := js.Global().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() {
		return errors.New("the browser allows it only on an https page")
	}
	clipboard.Call("writeText", text)
	return nil
}

func pastedKeys() []Key {
	if !pasting {
		return nil
	}
	pasting = false
	return []Key{{Modifiers: Modifiers{Ctrl: true}, Name: "V"}}
}
