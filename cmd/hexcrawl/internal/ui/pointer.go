package ui

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// A PointerKind says what the pointer did.
type PointerKind uint8

// The kinds of pointer event. A Press is followed by Drags and one Release,
// wherever the pointer goes meanwhile.
const (
	Move PointerKind = iota
	Press
	Drag
	Release
	Leave
	Turn // of the wheel
)

// A MouseButton is a button of the mouse.
type MouseButton uint8

// The mouse buttons.
const (
	LeftButton MouseButton = iota
	MiddleButton
	RightButton
)

// A Pointer is something the pointer did over a node.
type Pointer struct {
	Kind PointerKind
	Point
	Modifiers
	Size   Point       // the node's
	Device image.Point // in the screen's own pixels
	Button MouseButton
	Clicks int     // 2 for the second press of a double click
	Moved  bool    // the pointer has strayed since the press, so this is no click
	Wheel  float64 // notches away from the user
}

// A mouse is what is remembered of the pointer between frames.
type mouse struct {
	buttons        buttonLog
	device         image.Point // at, in the screen's own pixels
	at, pressedAt  Point
	over, held     *state
	button         MouseButton
	clicks         int
	moved, stirred bool // since the press, and since the last update
	pressed        time.Time
	overSince      time.Time
}

// A cursor is the pointer's shape over a node.
type cursor uint8

const (
	usualCursor cursor = iota // a hand if the node can be clicked, and otherwise an arrow
	arrowCursor
	textCursor
)

func (s *state) cursorShape() ebiten.CursorShapeType {
	switch {
	case s == nil || s.node.disabled:
	case s.node.cursor == textCursor:
		return ebiten.CursorShapeText
	case s.node.cursor == usualCursor && s.node.onClick != nil:
		return ebiten.CursorShapePointer
	}
	return ebiten.CursorShapeDefault
}

// listen makes the visible part of a node one of the frame's hot spots.
func (w *Window) listen(n *Node, visible Rect) {
	n.state.spot = device(visible, w.scale)
	w.spots = append(w.spots, n.state)
}

// readPointer passes what the pointer did to the node that it concerns. It takes
// one change of a button a frame, so that each meets what the last one left.
func (w *Window) readPointer(now time.Time, modifiersChanged bool) {
	m := &w.mouse
	change, changed := m.buttons.next()
	m.device = change.at
	if !changed && m.held == nil {
		// No event tells of the pointer once it has left the window.
		m.device = image.Pt(ebiten.CursorPosition())
	}
	at := Point{float64(m.device.X) / w.scale, float64(m.device.Y) / w.scale}
	moved := at != m.at || modifiersChanged
	m.at, m.stirred = at, moved || changed
	var over *state
	for _, s := range w.spots {
		if m.device.In(s.spot) {
			over = s
		}
	}
	if m.held != nil {
		w.followPress(over, moved, changed && !change.down && change.button == m.button)
		return
	}
	if over != m.over {
		w.send(m.over, Pointer{Kind: Leave})
		m.over, m.overSince, moved = over, now, true
		w.Redraw()
	}
	if moved {
		w.send(over, Pointer{Kind: Move})
	}
	if change.down {
		w.press(change.button, change.when)
	}
	if _, notches := ebiten.Wheel(); notches != 0 {
		w.turn(notches / wheelNotch)
	}
}

func (m *mouse) strayed() bool { return math.Hypot(m.at.X-m.pressedAt.X, m.at.Y-m.pressedAt.Y) > 4 }

func (w *Window) press(b MouseButton, now time.Time) {
	m := &w.mouse
	if m.clicks++; m.strayed() || b != m.button || now.Sub(m.pressed) > 400*time.Millisecond {
		m.clicks = 1
	}
	m.held, m.button, m.pressed, m.pressedAt, m.moved = m.over, b, now, m.at, false
	w.Redraw()
	if s := m.over; s != nil && s.node.field != nil && !s.node.disabled {
		w.setFocus(s)
	} else {
		w.setFocus(nil)
	}
	w.send(m.held, Pointer{Kind: Press})
}

func (w *Window) followPress(over *state, moved, released bool) {
	m := &w.mouse
	s := m.held
	if m.moved = m.moved || m.strayed(); moved {
		w.send(s, Pointer{Kind: Drag})
	}
	if !released {
		return
	}
	m.held = nil
	w.Redraw()
	w.send(s, Pointer{Kind: Release})
	switch n := s.node; {
	case n.disabled || m.button != LeftButton || over != s && m.moved || s.frame != w.frames:
	case m.clicks == 2 && n.onDouble != nil:
		n.onDouble()
	case n.onClick != nil:
		n.onClick()
	}
}

// turn gives the wheel to the nearest node under the pointer that can use it.
func (w *Window) turn(notches float64) {
	for s := w.mouse.over; s != nil; s = s.parent {
		switch {
		case s.node.wheel:
			w.send(s, Pointer{Kind: Turn, Wheel: notches})
			return
		case notches > 0 && s.offset > 0, notches < 0 && s.offset < s.maxOffset:
			s.offset = clamp(s.offset-notches*54, 0, s.maxOffset)
			w.Redraw()
			return
		}
	}
}

func (w *Window) send(s *state, p Pointer) {
	if s == nil || s.node.onPointer == nil || s.node.disabled {
		return
	}
	m, r := &w.mouse, s.node.rect
	p.Point, p.Size, p.Modifiers = Point{m.at.X - r.X, m.at.Y - r.Y}, Point{r.W, r.H}, w.keyboard.Modifiers
	p.Device = m.device
	if p.Kind == Press || p.Kind == Drag || p.Kind == Release {
		p.Button, p.Clicks, p.Moved = m.button, m.clicks, m.moved
	}
	s.node.onPointer(p)
	w.Redraw()
}
