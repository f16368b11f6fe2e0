package input

import (
	"math"
	"time"
)

// A Turn is a move of a wheel, or of fingers on a trackpad.
type Turn struct {
	Notches float64 // away from the user
	Pan     Point   // how far the content should follow the fingers
	Spread  float64 // the natural logarithm of a pinch's zoom
}

// Plus returns both moves as one.
func (t Turn) Plus(u Turn) Turn {
	return Turn{t.Notches + u.Notches, Point{t.Pan.X + u.Pan.X, t.Pan.Y + u.Pan.Y}, t.Spread + u.Spread}
}

// Zoom returns the factor by which the move zooms a map.
func (t Turn) Zoom() float64 {
	const notch, mostNotches = 1.2, 4
	return math.Pow(notch, min(max(t.Notches, -mostNotches), mostNotches)) * math.Exp(t.Spread)
}

// DesktopTurn reads GLFW's offsets. Those of a Mac's trackpad are precise, and
// count tens of points; with Command they zoom, for a mouse that has no wheel.
func DesktopTurn(offset Point, precise bool, h Held) Turn {
	const points = 10
	switch {
	case !precise:
		return Turn{Notches: offset.Y}
	case h.Meta:
		return Turn{Spread: offset.Y * points / pinchPoints}
	}
	return Turn{Pan: Point{offset.X * points, offset.Y * points}}
}

// A WheelEvent is a browser's.
type WheelEvent struct {
	Delta  Point   // how far the page would scroll
	Lines  bool    // Delta counts lines, and not points
	Legacy float64 // wheelDeltaY, which is 120 for a notch
	Held           // browsers report a pinch as scrolling with Control
	When   time.Duration
}

const (
	notchPoints    = 100
	notchLines     = 3
	notchLegacy    = 120
	macNotchPoints = 4.000244140625 // a slow notch; faster ones are multiples of it
	pinchPoints    = 100            // to zoom by a factor of e
	strokeGap      = 250 * time.Millisecond
)

// A Wheel tells a wheel from a trackpad in a browser, which does not say.
type Wheel struct {
	System      System
	strokeUntil time.Duration // a trackpad's stroke can pass for notches in its midst
}

// Turn reads an event.
func (w *Wheel) Turn(e WheelEvent) Turn {
	notches, notched := e.notches()
	if notched && e.When >= w.strokeUntil {
		return Turn{Notches: notches}
	}
	w.strokeUntil = e.When + strokeGap
	switch {
	case e.Control || e.Meta:
		return Turn{Spread: -e.Delta.Y / pinchPoints}
	case w.System == PC: // where many wheels also turn smoothly
		return Turn{Notches: -e.Delta.Y / notchPoints}
	}
	return Turn{Pan: Point{-e.Delta.X, -e.Delta.Y}}
}

func (e WheelEvent) notches() (notches float64, notched bool) {
	switch {
	case e.Lines:
		return -e.Delta.Y / notchLines, true
	case e.Delta.X != 0 || e.Delta.Y == 0:
		return 0, false
	case math.Mod(e.Delta.Y, macNotchPoints) == 0:
		return -math.Copysign(1, e.Delta.Y), true
	case e.Control && math.Abs(e.Delta.Y) < notchPoints/2: // a pinch has the Legacy of a notch
		return 0, false
	case e.Legacy != 0 && math.Mod(e.Legacy, notchLegacy) == 0:
		return e.Legacy / notchLegacy, true
	}
	return -e.Delta.Y / notchPoints, math.Abs(e.Delta.Y) >= notchPoints/2 // fingers start slower
}
