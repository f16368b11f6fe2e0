package ui

import (
	"sync"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/input"
)

// A buttonChange is a mouse button going down or coming up.
type buttonChange struct {
	button MouseButton
	down   bool
	at     input.Point
	when   time.Time
}

// A mouseLog holds what the mouse did that the window has yet to act on.
//
// Ebiten tells in which frame a button changed, but not where. After a slow frame
// the pointer is far from there, so the log listens to the system's own events.
type mouseLog struct {
	mu      sync.Mutex // events arrive on the main thread
	mouse   input.Mouse
	at      input.Point
	changes []buttonChange
	turned  input.Turn
}

func (l *mouseLog) move(at input.Point) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.at = at
}

func (l *mouseLog) change(b MouseButton, down bool, held input.Held) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.changes = append(l.changes, buttonChange{l.mouse.Button(b, down, held), down, l.at, time.Now()})
}

func (l *mouseLog) turn(t input.Turn) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.turned = l.turned.Plus(t)
}

// next takes the oldest change. If there is none, it returns only the pointer's
// place as of the last event.
func (l *mouseLog) next() (c buttonChange, changed bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.changes) == 0 {
		return buttonChange{at: l.at}, false
	}
	c, l.changes = l.changes[0], l.changes[1:]
	return c, true
}

func (l *mouseLog) takeTurn() (t input.Turn) {
	l.mu.Lock()
	defer l.mu.Unlock()
	t, l.turned = l.turned, t
	return t
}

// A stroke is a key, or else what an input method did to the text being typed.
type stroke struct {
	key  Key
	edit *input.Edit
}
