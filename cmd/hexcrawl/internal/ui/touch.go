package ui

import (
	"image"
	"math"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/input"
)

// A touch is what is remembered of the fingers between frames.
type touch struct {
	screen   input.Screen
	inUse    bool   // the pointer is a finger, until the mouse stirs
	target   *state // where the first finger landed
	scrolled *state // by the finger, or gliding after it
	speed    float64
	glided   time.Time
	caught   bool // the finger stopped a glide, so it is no tap
	asking   bool // a button is down, to end a long press
}

// offScreen is where the pointer goes when the finger lifts.
var offScreen = image.Pt(-1, -1)

// readFingers acts on gestures, up to one press or release a frame.
func (w *Window) readFingers(now time.Time) {
	t := &w.touch
	w.glide(now)
	if t.asking {
		t.asking = false
		w.release(w.mouse.held)
		return
	}
	for {
		g, ok := t.screen.Next()
		if !ok {
			return
		}
		t.inUse, w.mouse.stirred = true, true
		held := w.mouse.held
		w.gesture(g, now)
		if w.mouse.held != held {
			return
		}
	}
}

func (w *Window) gesture(g input.Gesture, now time.Time) {
	t, at := &w.touch, pixelOf(g.At)
	switch g.Kind {
	case input.Land:
		*t = touch{screen: t.screen, inUse: true, target: w.spotAt(at), caught: math.Abs(t.speed) > caughtSpeed}
	case input.Tap:
		if !t.caught {
			w.pressAt(at, LeftButton, now)
		}
	case input.Grab:
		t.scrolled = t.target.scrolledBy(g.By)
		if t.scrolled == nil {
			w.pressAt(at, LeftButton, now)
		}
	case input.Slide:
		w.slide(g)
	case input.Lift:
		w.lift(g, now)
	case input.Abort:
		w.send(w.mouse.held, Pointer{Kind: Cancel})
		w.mouse.held = nil
		w.point(offScreen, now)
	case input.Hold:
		w.point(at, now)
		w.mouse.overSince, w.mouse.pressed = now.Add(-tipDelay), time.Time{}
		w.Redraw()
	case input.Ask:
		w.ask(at, now)
	case input.Pinch:
		w.pinch(g, now)
	}
}

func (w *Window) pressAt(at image.Point, b MouseButton, now time.Time) {
	w.point(at, now)
	w.press(b, now)
}

// scrolledBy returns what a finger scrolls that sets off from a node, or nil if it
// drags the node itself. A slider in a panel is dragged only sideways.
func (s *state) scrolledBy(way input.Point) *state {
	if s == nil || s.node.wheel || s.node.onPointer != nil && math.Abs(way.X) > math.Abs(way.Y) {
		return nil
	}
	for s != nil && s.maxOffset == 0 {
		s = s.parent
	}
	return s
}

func (w *Window) slide(g input.Gesture) {
	switch {
	case w.touch.scrolled != nil:
		w.touch.scrolled.scrollBy(w.logical(g.By).Y)
	case w.mouse.held != nil:
		w.moveTo(pixelOf(g.At))
		w.drag()
	}
}

func (w *Window) lift(g input.Gesture, now time.Time) {
	w.touch.speed, w.touch.glided = w.logical(g.By).Y, now
	s := w.mouse.held
	if s == nil {
		return
	}
	w.release(w.spotAt(w.mouse.device))
	if s.node.onClick == nil && s.node.onPointer == nil && s.node.tip != "" {
		w.mouse.overSince, w.mouse.pressed = now.Add(-tipDelay), time.Time{} // a tap shows the tip
		return
	}
	w.point(offScreen, now)
}

// ask ends a long press: on a map with a right click, in a field by selecting a word,
// and with a click on a button that had no tip to show.
func (w *Window) ask(at image.Point, now time.Time) {
	s := w.touch.target
	switch {
	case s.isField():
		w.pressAt(at, LeftButton, now)
		s.typing.selectWord()
	case s != nil && s.node.wheel:
		w.pressAt(at, RightButton, now)
	case s != nil && s.node.onClick != nil && s.node.tip == "":
		w.pressAt(at, LeftButton, now)
	}
	w.touch.asking = w.mouse.held != nil
}

func (w *Window) pinch(g input.Gesture, now time.Time) {
	w.point(offScreen, now)
	w.moveTo(pixelOf(g.At))
	w.turn(w.touch.target, input.Turn{Pan: g.By, Spread: g.Spread})
}

// A glide's speeds are in logical pixels a second.
const (
	glideDecay  = 0.325 // seconds in which the speed falls by a factor of e
	stillSpeed  = 20
	caughtSpeed = 150
)

// glide keeps a flicked panel going.
func (w *Window) glide(now time.Time) {
	t := &w.touch
	if t.scrolled == nil || math.Abs(t.speed) < stillSpeed {
		t.speed = 0
		return
	}
	left := math.Exp(-now.Sub(t.glided).Seconds() / glideDecay)
	moved := t.scrolled.scrollBy(t.speed * glideDecay * (1 - left))
	t.speed, t.glided = t.speed*left, now
	if !moved {
		t.speed = 0
	}
}
