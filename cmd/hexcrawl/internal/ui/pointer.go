package ui

import (
	"image"
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hexcrawl/cmd/hexcrawl/internal/input"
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
	Turn   // of the wheel, or of two fingers
	Cancel // in place of the Release of a drag that was not meant
)

// A MouseButton is a button of the mouse.
type MouseButton = input.Button

// The mouse buttons.
const (
	LeftButton   = input.Left
	MiddleButton = input.Middle
	RightButton  = input.Right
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
	Finger bool    // and no mouse; its right button is a long press
	Pan    Point   // of a Turn: how far the content should move
	Zoom   float64 // of a Turn: the factor by which it should then grow
}

// A mouse is what is remembered of the pointer between frames.
type mouse struct {
	log            mouseLog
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

func pixelOf(at input.Point) image.Point {
	density := eventDensity()
	return image.Pt(int(at.X*density), int(at.Y*density))
}

func (w *Window) logical(by input.Point) Point {
	scale := eventDensity() / w.scale
	return Point{by.X * scale, by.Y * scale}
}

// spotAt returns the topmost node that listens at a pixel, or nil.
func (w *Window) spotAt(pixel image.Point) *state {
	for _, s := range slices.Backward(w.spots) {
		if pixel.In(s.spot) {
			return s
		}
	}
	return nil
}

// readMouse passes what the mouse did to the node that it concerns. It takes
// one change of a button a frame, so that each meets what the last one left.
func (w *Window) readMouse(now time.Time, modifiersChanged bool) {
	m := &w.mouse
	change, changed := m.log.next()
	at, turned := pixelOf(change.at), m.log.takeTurn()
	if !changed && m.held == nil {
		at = w.system.resting(at)
	}
	moved := at != m.device || modifiersChanged
	m.stirred = moved || changed
	if m.held != nil {
		w.moveTo(at)
		if moved {
			w.drag()
		}
		if changed && !change.down && change.button == m.button {
			w.release(w.spotAt(at))
		}
		return
	}
	if moved || w.spotAt(at) != m.over {
		w.point(at, now)
	}
	if change.down {
		w.press(change.button, change.when)
	}
	if turned != (input.Turn{}) {
		w.turn(m.over, turned)
	}
}

func (w *Window) moveTo(pixel image.Point) {
	w.mouse.device = pixel
	w.mouse.at = Point{float64(pixel.X) / w.scale, float64(pixel.Y) / w.scale}
}

// point moves the pointer while no button is down.
func (w *Window) point(pixel image.Point, now time.Time) {
	m, over := &w.mouse, w.spotAt(pixel)
	w.moveTo(pixel)
	if over != m.over {
		w.send(m.over, Pointer{Kind: Leave})
		m.over, m.overSince = over, now
		w.Redraw()
	}
	w.send(over, Pointer{Kind: Move})
}

// How far the pointer may stray within a click, and a finger between the taps of a pair.
const (
	clickReach = 4
	tapReach   = 16
)

func (m *mouse) strayed() float64 { return math.Hypot(m.at.X-m.pressedAt.X, m.at.Y-m.pressedAt.Y) }

func (w *Window) press(b MouseButton, now time.Time) {
	m := &w.mouse
	near := m.strayed() <= clickReach || w.touch.inUse && m.strayed() <= tapReach
	m.clicks++
	if !near || b != m.button || now.Sub(m.pressed) > 400*time.Millisecond {
		m.clicks = 1
	}
	m.held, m.button, m.pressed, m.pressedAt, m.moved = m.over, b, now, m.at, false
	w.Redraw()
	if m.over.isField() {
		w.setFocus(m.over)
	} else {
		w.setFocus(nil)
	}
	w.send(m.held, Pointer{Kind: Press})
}

func (w *Window) drag() {
	m := &w.mouse
	m.moved = m.moved || m.strayed() > clickReach
	w.send(m.held, Pointer{Kind: Drag})
}

// release ends a press, with the pointer over some node.
func (w *Window) release(over *state) {
	m := &w.mouse
	s := m.held
	if s == nil {
		return
	}
	m.held = nil
	w.Redraw()
	w.send(s, Pointer{Kind: Release})
	n := s.node
	switch {
	case n.disabled || m.button != LeftButton || over != s && m.moved || s.frame != w.frames:
	case m.clicks == 2 && n.onDouble != nil:
		n.onDouble()
	case n.onClick != nil:
		n.onClick()
	}
}

// turn gives a turn to the nearest node, from one outwards, that can use it.
func (w *Window) turn(from *state, t input.Turn) {
	const notch = 54 // logical pixels
	pan := w.logical(t.Pan)
	for s := from; s != nil; s = s.parent {
		if s.node.wheel {
			w.send(s, Pointer{Kind: Turn, Pan: pan, Zoom: t.Zoom()})
			return
		}
		if s.scrollBy(pan.Y + t.Notches*notch) {
			return
		}
	}
}

// scrollBy moves a node's content down, and reports whether it had room to.
func (s *state) scrollBy(down float64) bool {
	offset := clamp(s.offset-down, 0, s.maxOffset)
	if offset == s.offset {
		return false
	}
	s.offset = offset
	s.node.window.Redraw()
	return true
}

func (w *Window) send(s *state, p Pointer) {
	if s == nil || s.node.onPointer == nil || s.node.disabled {
		return
	}
	m, r := &w.mouse, s.node.rect
	p.Point = Point{m.at.X - r.X, m.at.Y - r.Y}
	p.Size = Point{r.W, r.H}
	p.Modifiers = w.modifiers
	p.Device, p.Finger = m.device, w.touch.inUse
	if p.Kind == Press || p.Kind == Drag || p.Kind == Release {
		p.Button, p.Clicks, p.Moved = m.button, m.clicks, m.moved
	}
	s.node.onPointer(p)
	w.Redraw()
}
