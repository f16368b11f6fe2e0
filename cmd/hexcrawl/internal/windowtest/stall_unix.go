//go:build window && unix

package windowtest

import (
	"image"
	"strconv"
	"syscall"
)

// Stalled calls f while the program stands still, as in one very slow frame.
// The only input that f may give is Button.
func (s *Session) Stalled(f func()) {
	s.signal(syscall.SIGSTOP)
	f()
	s.signal(syscall.SIGCONT)
	// The window takes one change of a button a frame.
	for range 8 {
		s.Screen()
	}
}

func (s *Session) signal(signal syscall.Signal) {
	err := s.program.Process.Signal(signal)
	if err != nil {
		s.Fatalf("%v", err)
	}
}

// Button does "mousedown" or "mouseup" with a button at a pixel and moves on to
// another, without waiting for the window.
func (d *Driver) Button(action, button string, at, next image.Point) {
	d.run("xdotool", "mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y), action, button,
		"mousemove", strconv.Itoa(next.X), strconv.Itoa(next.Y))
}
