package ui

import (
	"image"
	"sync"
	"time"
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
// Ebiten tells in which frame a button changed, but not where. After a slow frame
// the pointer is far from there, so the log listens to the system's own events.
type buttonLog struct {
	mu      sync.Mutex // events arrive on the main thread
	at      image.Point
	changes []buttonChange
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
	density := eventDensity()
	c.at = image.Pt(int(float64(c.at.X)*density), int(float64(c.at.Y)*density))
	return c, changed
}
