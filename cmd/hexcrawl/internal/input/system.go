// Package input works out what the user means by keys, buttons, wheels, fingers
// and input methods. It has no window: package ui feeds it the system's events.
package input

import "math"

// A System is a family of computers that share habits of input.
type System uint8

// The systems. A browser has the habits of the computer that it runs on.
const (
	PC System = iota
	Mac
	Chromebook
)

// A Point is a place or a distance, in the points that the system counts in.
type Point struct{ X, Y float64 }

func (p Point) minus(q Point) Point      { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) distance(q Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// Held says which modifier keys are down. Meta is a Mac's Command.
type Held struct{ Control, Meta, Alt, Shift bool }

// Ctrl reports whether the key that changes what a tool does is down.
func (s System) Ctrl(h Held) bool {
	if s == Mac {
		return h.Meta
	}
	return h.Control
}

// CtrlName is what that key is called.
func (s System) CtrlName() string {
	if s == Mac {
		return "Command"
	}
	return "Ctrl"
}

// A Button is a button of the mouse.
type Button uint8

// The buttons, numbered as browsers do.
const (
	Left Button = iota
	Middle
	Right
)

// A Mouse makes a Mac's Control-click a right click.
type Mouse struct {
	System       System
	controlClick bool // is in progress
}

// Button returns the button that a press or a release stands for.
func (m *Mouse) Button(b Button, down bool, h Held) Button {
	if m.System != Mac || b == Middle {
		return b
	}
	if down {
		m.controlClick = h.Control
	}
	if m.controlClick { // until the release, though Control may come up first
		return Right
	}
	return b
}
