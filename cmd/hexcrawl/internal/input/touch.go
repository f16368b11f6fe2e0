package input

import (
	"math"
	"slices"
	"time"
)

// A GestureKind says what fingers did.
type GestureKind uint8

// The kinds of gesture. A Tap is followed by a Lift; a Grab by Slides, and then a
// Lift or an Abort; a Hold by more of them, or by an Ask.
const (
	Land  GestureKind = iota // the first finger came down, and means nothing yet
	Tap                      // it came up where it landed
	Grab                     // it has set off from At, By so far
	Slide                    // it has moved By so much, to At
	Lift                     // it came up, moving By so much a second
	Abort                    // the drag was not meant
	Hold                     // it rests, or has rested and now points, at At
	Ask                      // it rested and came up without moving
	Pinch                    // two fingers moved their middle By so much, to At
)

// A Gesture is something that fingers did.
type Gesture struct {
	Kind   GestureKind
	At, By Point
	Spread float64 // of a Pinch, as in a [Turn]
}

const (
	slop      = 10                     // a finger that moves less has stayed put
	shortDrag = 40                     // a second finger takes back a drag that is shorter,
	briefDrag = 400 * time.Millisecond // or briefer
	grace     = 100 * time.Millisecond // the wait for a second finger, before a drag starts
	holdDelay = 500 * time.Millisecond
	flickTime = 100 * time.Millisecond // over which the speed at a Lift is measured
)

type phase uint8

const (
	undecided phase = iota
	dragging
	holding
	pinching // until every finger is up
)

type finger struct {
	id int
	at Point
}

type sample struct {
	at   Point
	when time.Duration
}

// A Screen turns touches into gestures. Times are those of the events, so a slow
// frame does not make a tap a long press.
type Screen struct {
	fingers  []finger
	phase    phase
	trail    []sample // of the first finger
	reach    float64  // the farthest that it has been from where it landed
	gestures []Gesture
}

// Busy reports whether a finger is down, or a gesture has not been taken.
func (s *Screen) Busy() bool { return len(s.fingers) > 0 || len(s.gestures) > 0 }

// Next takes the oldest gesture.
func (s *Screen) Next() (g Gesture, ok bool) {
	if len(s.gestures) == 0 {
		return g, false
	}
	g, s.gestures = s.gestures[0], s.gestures[1:]
	return g, true
}

func (s *Screen) emit(kind GestureKind, at, by Point) {
	s.gestures = append(s.gestures, Gesture{Kind: kind, At: at, By: by})
}

func (s *Screen) index(id int) int {
	return slices.IndexFunc(s.fingers, func(f finger) bool { return f.id == id })
}

// Down is a finger landing.
func (s *Screen) Down(id int, at Point, when time.Duration) {
	s.fingers = append(s.fingers, finger{id, at})
	if len(s.fingers) == 1 {
		s.phase = undecided
		s.trail = []sample{{at, when}}
		s.reach = 0
		s.emit(Land, at, Point{})
		return
	}
	if s.phase == dragging {
		end := Lift
		if s.reach < shortDrag || when-s.trail[0].when < briefDrag {
			end = Abort
		}
		s.emit(end, s.fingers[0].at, Point{})
	}
	s.phase = pinching
}

// Move is a finger moving.
func (s *Screen) Move(id int, at Point, when time.Duration) {
	i := s.index(id)
	if i < 0 || s.fingers[i].at == at {
		return
	}
	if s.phase == pinching {
		s.pinch(i, at)
		return
	}
	by := at.minus(s.fingers[i].at)
	s.fingers[i].at = at
	s.trail = append(s.trail, sample{at, when})
	s.reach = max(s.reach, at.distance(s.trail[0].at))
	switch {
	case s.phase == dragging:
		s.emit(Slide, at, by)
	case s.phase == holding && s.reach > slop:
		s.emit(Hold, at, Point{})
	default:
		s.Wait(when)
	}
}

// Wait is time passing.
func (s *Screen) Wait(now time.Duration) {
	if len(s.fingers) == 0 || s.phase != undecided {
		return
	}
	lasted := now - s.trail[0].when
	switch {
	case s.reach > slop && lasted >= grace:
		s.grab()
	case s.reach <= slop && lasted >= holdDelay:
		s.phase = holding
		s.emit(Hold, s.trail[0].at, Point{})
	}
}

// grab starts a drag, with all of the way that the finger has come.
func (s *Screen) grab() {
	s.phase = dragging
	s.emit(Grab, s.trail[0].at, s.fingers[0].at.minus(s.trail[0].at))
	for i, next := range s.trail[1:] {
		s.emit(Slide, next.at, next.at.minus(s.trail[i].at))
	}
}

// Up is a finger leaving. It reports whether that made a tap.
func (s *Screen) Up(id int, when time.Duration) (tapped bool) {
	i := s.index(id)
	if i < 0 {
		return false
	}
	first := s.trail[0]
	switch {
	case s.phase == pinching:
	case s.reach <= slop && when-first.when < holdDelay:
		tapped = true
		s.emit(Tap, first.at, Point{})
		s.emit(Lift, first.at, Point{})
	case s.reach <= slop:
		s.Wait(when)
		s.emit(Ask, first.at, Point{})
	case s.phase == undecided:
		s.grab()
		fallthrough
	case s.phase == dragging:
		s.emit(Lift, s.fingers[i].at, s.speed(when))
	}
	s.fingers = slices.Delete(s.fingers, i, i+1)
	return tapped
}

// Cancel is the system taking the touches for itself.
func (s *Screen) Cancel() {
	if len(s.fingers) > 0 && s.phase == dragging {
		s.emit(Abort, s.fingers[0].at, Point{})
	}
	s.fingers = nil
}

func (s *Screen) speed(now time.Duration) Point {
	i := slices.IndexFunc(s.trail, func(p sample) bool { return now-p.when <= flickTime })
	if i < 0 || s.trail[i].when >= now {
		return Point{}
	}
	by := s.fingers[0].at.minus(s.trail[i].at)
	seconds := (now - s.trail[i].when).Seconds()
	return Point{by.X / seconds, by.Y / seconds}
}

// pinch moves a finger. The first two zoom and pan, and one that is left pans.
func (s *Screen) pinch(i int, at Point) {
	middle, span := s.span()
	s.fingers[i].at = at
	newMiddle, newSpan := s.span()
	g := Gesture{Kind: Pinch, At: newMiddle, By: newMiddle.minus(middle), Spread: math.Log(newSpan / span)}
	last := len(s.gestures) - 1
	if last >= 0 && s.gestures[last].Kind == Pinch && s.gestures[last].At == middle {
		// Fingers are reported in turn, and between the two the zoom could hit a limit.
		earlier := s.gestures[last]
		g.By = Point{earlier.By.X + g.By.X, earlier.By.Y + g.By.Y}
		g.Spread = earlier.Spread + g.Spread
		s.gestures = s.gestures[:last]
	}
	s.gestures = append(s.gestures, g)
}

func (s *Screen) span() (middle Point, length float64) {
	a, b := s.fingers[0].at, s.fingers[min(1, len(s.fingers)-1)].at
	return Point{(a.X + b.X) / 2, (a.Y + b.Y) / 2}, max(a.distance(b), slop)
}
