package ui

import (
	"image"
	"reflect"
	"runtime"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// A buttonChange is a mouse button going down or coming up.
type buttonChange struct {
	button MouseButton
	down   bool
	at     image.Point // in the screen's own pixels
	when   time.Time
}

// A buttonLog holds the changes that the window has yet to act on.
//
// Ebiten only tells where the pointer is at the start of a frame, and tells of a
// release a frame late. After a slow frame that is far from where the button
// changed, so the log listens to the events of Ebiten's GLFW window.
type buttonLog struct {
	mu      sync.Mutex // events arrive on the main thread
	at      image.Point
	changes []buttonChange
}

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
		if button := int(args[1].Int()); button < len(glfwButtons) {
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

func (l *buttonLog) move(x, y float64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.at = image.Pt(int(x), int(y))
}

func (l *buttonLog) change(b MouseButton, down bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.changes = append(l.changes, buttonChange{b, down, l.at, time.Now()})
}

// next takes the oldest change. If there is none, it returns only the pointer's
// place as of the last event.
func (l *buttonLog) next() (c buttonChange, changed bool) {
	l.mu.Lock()
	c.at, changed = l.at, len(l.changes) > 0
	if changed {
		c, l.changes = l.changes[0], l.changes[1:]
	}
	l.mu.Unlock()
	if runtime.GOOS == "darwin" { // where GLFW counts in points
		density := ebiten.Monitor().DeviceScaleFactor()
		c.at = image.Pt(int(float64(c.at.X)*density), int(float64(c.at.Y)*density))
	}
	return c, changed
}
