//go:build !js

package ui

import (
	"image"
	"reflect"
	"runtime"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"
)

// GLFW's numbers for the buttons, and for a press.
var glfwButtons = [...]MouseButton{LeftButton, RightButton, MiddleButton}

const glfwPress = 1

// listen starts the log. Ebiten does not export its window, so this reaches it
// through the screen; the window tests fail if a new Ebiten has moved it.
func (l *buttonLog) listen(screen *ebiten.Image) {
	l.at = image.Pt(ebiten.CursorPosition())
	field := reflect.ValueOf(screen)
	for _, name := range []string{"image", "ui", "backend"} {
		field = field.Elem().FieldByName(name)
	}
	backend := reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).MethodByName("Load").Call(nil)[0]
	field = backend.Elem().Elem().Elem().FieldByName("window")
	window := reflect.NewAt(field.Type().Elem(), field.UnsafePointer())
	setCallback(window.MethodByName("SetCursorPosCallback"), func(args []reflect.Value) {
		l.move(args[1].Float(), args[2].Float())
	})
	setCallback(window.MethodByName("SetMouseButtonCallback"), func(args []reflect.Value) {
		button := int(args[1].Int())
		if button < len(glfwButtons) {
			l.change(glfwButtons[button], args[2].Int() == glfwPress)
		}
	})
}

func setCallback(setter reflect.Value, f func(args []reflect.Value)) {
	callback := reflect.MakeFunc(setter.Type().In(0), func(args []reflect.Value) []reflect.Value {
		f(args)
		return nil
	})
	setter.Call([]reflect.Value{callback})
}

// eventDensity returns the screen's pixels in each of an event's.
func eventDensity() float64 {
	if runtime.GOOS == "darwin" { // where GLFW counts in points
		return ebiten.Monitor().DeviceScaleFactor()
	}
	return 1
}

const wheelNotch = 1

func readClipboard() (string, error) { return clipboard.ReadAll() }

func writeClipboard(text string) error { return clipboard.WriteAll(text) }

func pastedKeys() []Key { return nil }
