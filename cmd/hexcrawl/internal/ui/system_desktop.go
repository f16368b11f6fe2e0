//go:build !js

package ui

import (
	"fmt"
	"image"
	"reflect"
	"sync"
	"unicode/utf8"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"

	"hexcrawl/cmd/hexcrawl/internal/input"
)

// A system is the desktop's side of a [Window].
type system struct {
	mu       sync.Mutex // events arrive on the main thread
	keys     []glfwKey
	composer composer
}

// A glfwKey is a press or a repeat, with what it typed.
type glfwKey struct {
	number int
	held   input.Held
	char   rune
	repeat bool
}

// GLFW's numbers. Those of the keys that type are what a US keyboard has on them.
const (
	glfwRelease = 0
	glfwRepeat  = 2
	glfwF1      = 290
	glfwF12     = 301
)

var (
	glfwButtons = [...]MouseButton{LeftButton, RightButton, MiddleButton}
	glfwNames   = map[int]string{
		256: "Escape", 257: "Enter", 258: "Tab", 259: "Backspace", 261: "Delete", 262: "Right", 263: "Left",
		264: "Down", 265: "Up", 266: "PageUp", 267: "PageDown", 268: "Home", 269: "End", 335: "Enter",
	}
)

func glfwHeld(bits reflect.Value) input.Held {
	b := bits.Int()
	return input.Held{Shift: b&1 != 0, Control: b&2 != 0, Alt: b&4 != 0, Meta: b&8 != 0}
}

// glfwWindow returns Ebiten's GLFW window, or false on a bare framebuffer. It has one
// type on every desktop, but is not exported, so this reaches it through any image; the
// window tests fail if a new Ebiten has moved it.
func glfwWindow(through *ebiten.Image) (reflect.Value, bool) {
	field := reflect.ValueOf(through)
	for _, name := range []string{"image", "ui", "backend"} {
		field = field.Elem().FieldByName(name)
	}
	backend := reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).MethodByName("Load").Call(nil)[0]
	field = backend.Elem().Elem().Elem().FieldByName("window")
	if !field.IsValid() {
		return field, false
	}
	return exported(field), true
}

// exported returns an unexported pointer as one whose methods can be called.
func exported(pointer reflect.Value) reflect.Value {
	return reflect.NewAt(pointer.Type().Elem(), pointer.UnsafePointer())
}

// listen hears the events of the GLFW window, since Ebiten keeps neither their order
// nor their places.
func (s *system) listen(w *Window, screen *ebiten.Image) {
	window, found := glfwWindow(screen)
	if !found {
		return
	}
	log := &w.mouse.log
	x, y := ebiten.CursorPositionF()
	log.move(input.Point{X: x / eventDensity(), Y: y / eventDensity()})
	ebiten.RunOnMainThread(func() {
		listenToMouse(window, log)
		listenToPinches(log)
		// X11 with no compositor forgets what another window has covered.
		addCallback(window.MethodByName("SetRefreshCallback"), func([]reflect.Value) { w.exposed.Store(true) })
		addCallback(window.MethodByName("SetKeyCallback"), func(args []reflect.Value) {
			if args[3].Int() != glfwRelease {
				s.press(glfwKey{number: int(args[1].Int()), held: glfwHeld(args[4]), repeat: args[3].Int() == glfwRepeat})
			}
		})
		addCallback(window.MethodByName("SetCharCallback"), func(args []reflect.Value) { s.typed(rune(args[1].Int())) })
	})
}

func listenToMouse(window reflect.Value, log *mouseLog) {
	point := func(args []reflect.Value) input.Point { return input.Point{X: args[1].Float(), Y: args[2].Float()} }
	addCallback(window.MethodByName("SetCursorPosCallback"), func(args []reflect.Value) { log.move(point(args)) })
	addCallback(window.MethodByName("SetScrollCallback"), func(args []reflect.Value) { log.turn(scrolled(point(args))) })
	addCallback(window.MethodByName("SetMouseButtonCallback"), func(args []reflect.Value) {
		button := int(args[1].Int())
		if button < len(glfwButtons) {
			log.change(glfwButtons[button], args[2].Int() != glfwRelease, glfwHeld(args[3]))
		}
	})
}

// addCallback has f called after any callback that Ebiten has set.
func addCallback(setter reflect.Value, f func(args []reflect.Value)) {
	var earlier reflect.Value
	callback := reflect.MakeFunc(setter.Type().In(0), func(args []reflect.Value) []reflect.Value {
		if !earlier.IsNil() {
			earlier.Call(args)
		}
		f(args)
		return nil
	})
	earlier = setter.Call([]reflect.Value{callback})[0]
}

func (s *system) press(k glfwKey) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.keys = append(s.keys, k)
}

// typed gives a letter to the key that came just before it, if there was one.
func (s *system) typed(char rune) {
	s.mu.Lock()
	defer s.mu.Unlock()
	last := len(s.keys) - 1
	if last < 0 || s.keys[last].char != 0 || s.keys[last].name() != "" || s.keys[last].held.Command() {
		s.keys = append(s.keys, glfwKey{char: char})
		return
	}
	s.keys[last].char = char
}

func (k glfwKey) name() string {
	if k.number >= glfwF1 && k.number <= glfwF12 {
		return fmt.Sprint("F", k.number-glfwF1+1)
	}
	return glfwNames[k.number]
}

var keysByPlace = sync.OnceValue(func() map[rune]ebiten.Key {
	keys := map[rune]ebiten.Key{}
	for key := range ebiten.KeyMax + 1 {
		keys[input.Place(key.String())] = key
	}
	delete(keys, 0)
	return keys
})

func (k glfwKey) key() (Key, bool) {
	press := input.Press{Says: k.char, Held: k.held}
	key, placed := keysByPlace()[rune(k.number)]
	if placed {
		press.Place = rune(k.number)
	}
	switch {
	case k.name() != "":
		return namedKey(k.name(), k.held), true
	case k.held.Command() && placed:
		for _, r := range ebiten.KeyName(key) {
			press.Says = r
		}
	case k.char == 0 || !utf8.ValidRune(k.char):
		return Key{}, false
	}
	return pressedKey(press), true
}

// strokes takes what was typed since the last frame.
func (s *system) strokes(w *Window) []stroke {
	s.mu.Lock()
	pressed := s.keys
	s.keys = nil
	s.mu.Unlock()
	var strokes []stroke
	for _, p := range pressed {
		k, ok := p.key()
		if ok && (!p.repeat || k.repeats(strokes)) {
			strokes = append(strokes, stroke{key: k})
		}
	}
	return s.composer.merge(w, strokes)
}

func (s *system) follow(w *Window) { s.composer.follow(w) }

func (*system) held() input.Held {
	return input.Held{
		Control: ebiten.IsKeyPressed(ebiten.KeyControl), Meta: ebiten.IsKeyPressed(ebiten.KeyMeta),
		Alt: ebiten.IsKeyPressed(ebiten.KeyAlt), Shift: ebiten.IsKeyPressed(ebiten.KeyShift),
	}
}

// resting returns where the pointer is when no button is down. No event tells of
// it once it has left the window.
func (*system) resting(image.Point) image.Point { return image.Pt(ebiten.CursorPosition()) }

func (*system) uncovered(w *Window) Rect { return Rect{0, 0, w.size.X, w.size.Y} }

func (*system) paste() (string, error) { return clipboard.ReadAll() }

func (*system) copy(text string) error { return clipboard.WriteAll(text) }
