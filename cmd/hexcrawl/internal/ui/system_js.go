package ui

import (
	"errors"
	"image"
	"math"
	"strings"
	"syscall/js"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hexcrawl/cmd/hexcrawl/internal/input"
)

// A system is the browser's side of a [Window]. It hears the page's events itself,
// since Ebiten keeps neither their order nor their places, and loses a quick tap.
type system struct {
	canvas  js.Value
	area    textArea
	down    input.Held
	wheel   input.Wheel
	pending []stroke
	pasted  string // a page is given the clipboard's text only in a paste event
}

var habits = func() input.System {
	agent := js.Global().Get("navigator").Get("userAgent").String()
	switch {
	case strings.Contains(agent, "Mac OS X"):
		return input.Mac
	case strings.Contains(agent, "CrOS"):
		return input.Chromebook
	}
	return input.PC
}()

// eventDensity returns the screen's pixels in each of an event's points.
func eventDensity() float64 { return ebiten.Monitor().DeviceScaleFactor() }

func document() js.Value { return js.Global().Get("document") }

// on hears an event before any element does.
func on(event string, f func(e js.Value)) {
	js.Global().Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		f(args[0])
		return nil
	}), map[string]any{"capture": true, "passive": false})
}

// claim takes an event that is meant for the canvas from both Ebiten and the browser.
func (s *system) claim(event string, f func(e js.Value)) {
	on(event, func(e js.Value) {
		if !e.Get("target").Equal(s.canvas) {
			return
		}
		e.Call("stopPropagation")
		if e.Get("cancelable").Bool() {
			e.Call("preventDefault")
		}
		f(e)
	})
}

func pointOf(e js.Value) input.Point {
	return input.Point{X: e.Get("clientX").Float(), Y: e.Get("clientY").Float()}
}

func heldIn(e js.Value) input.Held {
	return input.Held{Control: e.Get("ctrlKey").Truthy(), Meta: e.Get("metaKey").Truthy(), Alt: e.Get("altKey").Truthy(), Shift: e.Get("shiftKey").Truthy()}
}

func milliseconds(v js.Value) time.Duration {
	return time.Duration(v.Float() * float64(time.Millisecond))
}

func (s *system) listen(w *Window, _ *ebiten.Image) {
	s.canvas = document().Call("querySelector", "body > canvas")
	s.wheel.System = habits
	s.canvas.Get("style").Set("touchAction", "none")
	s.listenToMouse(w)
	s.listenToWheel(w)
	s.listenToFingers(w)
	s.listenToKeys(w)
	s.area.open(func(e input.Edit) { s.pending = append(s.pending, stroke{edit: &e}) })
}

func (s *system) listenToMouse(w *Window) {
	log := &w.mouse.log
	log.move(input.Point{X: -1, Y: -1})
	move := func(e js.Value) {
		s.down, w.touch.inUse = heldIn(e), w.touch.screen.Busy()
		log.move(pointOf(e))
	}
	change := func(e js.Value, down bool) {
		move(e)
		button := MouseButton(e.Get("button").Int())
		if button <= RightButton {
			log.change(button, down, s.down)
		}
	}
	on("mousemove", move)
	on("mouseup", func(e js.Value) { change(e, false) }) // also beyond the page's edge
	s.claim("mousedown", func(e js.Value) {
		s.takeKeys()
		change(e, true)
	})
	on("mouseout", func(e js.Value) {
		if e.Get("relatedTarget").IsNull() && e.Get("buttons").Int() == 0 {
			log.move(input.Point{X: -1, Y: -1})
		}
	})
}

// takeKeys brings the keyboard to the page, and leaves it with a field that has it.
func (s *system) takeKeys() {
	if !s.area.focused() {
		s.canvas.Call("focus")
	}
}

func (s *system) listenToWheel(w *Window) {
	s.claim("wheel", func(e js.Value) {
		w.touch.inUse = false
		w.mouse.log.move(pointOf(e))
		lines := e.Get("deltaMode").Int() != 0 // Firefox counts lines only if it is asked this first
		w.mouse.log.turn(s.wheel.Turn(input.WheelEvent{
			Delta: input.Point{X: e.Get("deltaX").Float(), Y: e.Get("deltaY").Float()}, Lines: lines,
			Legacy: e.Get("wheelDeltaY").Float(), Held: heldIn(e), When: milliseconds(e.Get("timeStamp")),
		}))
	})
	// These are Safari's, for a pinch on a trackpad or on the screen.
	scale := 1.0
	s.claim("gesturestart", func(js.Value) { scale = 1 })
	s.claim("gesturechange", func(e js.Value) {
		before := scale
		scale = e.Get("scale").Float()
		if !w.touch.screen.Busy() {
			w.mouse.log.turn(input.Turn{Spread: math.Log(scale / before)})
		}
	})
}

func (s *system) listenToFingers(w *Window) {
	screen := &w.touch.screen
	each := func(event string, f func(id int, at input.Point, when time.Duration)) {
		s.claim(event, func(e js.Value) {
			s.takeKeys()
			touches := e.Get("changedTouches")
			for i := range touches.Length() {
				touch := touches.Index(i)
				f(touch.Get("identifier").Int(), pointOf(touch), milliseconds(e.Get("timeStamp")))
			}
		})
	}
	each("touchstart", screen.Down)
	each("touchmove", screen.Move)
	each("touchend", func(id int, at input.Point, when time.Duration) {
		if screen.Up(id, when) && w.spotAt(pixelOf(at)).isField() {
			s.area.summon(at) // a browser shows its keyboard only from within the tap
		}
	})
	s.claim("touchcancel", func(js.Value) { screen.Cancel() })
}

// strokes takes what was typed since the last frame.
func (s *system) strokes(*Window) []stroke {
	strokes := s.pending
	s.pending = nil
	return strokes
}

func (s *system) follow(w *Window) {
	if s.canvas.IsUndefined() {
		return
	}
	if w.touch.screen.Busy() {
		w.touch.screen.Wait(milliseconds(js.Global().Get("performance").Call("now")))
		return
	}
	field := w.typingIn()
	switch {
	case len(s.pending) > 0:
	case field != nil:
		s.area.follow(fieldView{field.node})
	case s.area.leave():
		s.canvas.Call("focus")
	}
}

func (s *system) held() input.Held { return s.down }

func (*system) resting(logged image.Point) image.Point { return logged }

// uncovered returns the part of the window that the on-screen keyboard leaves.
func (s *system) uncovered(w *Window) Rect {
	whole := Rect{0, 0, w.size.X, w.size.Y}
	if w.typingIn() == nil || !keyboardShows() {
		return whole
	}
	view := js.Global().Get("visualViewport")
	scale := eventDensity() / w.scale
	return Rect{0, view.Get("offsetTop").Float() * scale, whole.W, view.Get("height").Float() * scale}.intersect(whole)
}

func keyboardShows() bool {
	const least = 100 // points, which is more than any bar of the browser's
	return js.Global().Get("visualViewport").Get("height").Float() < document().Get("body").Get("clientHeight").Float()-least
}

func (s *system) paste() (string, error) { return s.pasted, nil }

func (*system) copy(text string) error {
	clipboard := js.Global().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() {
		return errors.New("the browser allows it only on an https page")
	}
	clipboard.Call("writeText", text)
	return nil
}
