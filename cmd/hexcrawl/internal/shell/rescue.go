package shell

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/display"
)

// A frame that has not ended after so long is waiting for a display that is gone.
const stuckFrame = 3 * time.Second

// takeTurn keeps a rescue from reading the document while a frame changes it.
// It returns the end of the turn.
func (s *shell) takeTurn() (end func()) {
	s.turn <- struct{}{}
	return func() { <-s.turn }
}

// standBy has the work autosaved if the display goes away, or the program is told to stop.
func (s *shell) standBy() {
	var once sync.Once
	abandon := func(cause error) {
		once.Do(func() {
			select {
			case s.turn <- struct{}{}:
			case <-time.After(stuckFrame):
			}
			s.Exit(s.rescue(cause))
		})
	}
	display.OnLoss(func() { abandon(errors.New("the display has gone away")) })
	stop := make(chan os.Signal, 1)
	signal.Notify(stop, os.Interrupt, syscall.SIGTERM)
	go func() { abandon(fmt.Errorf("stopped by a signal (%v)", <-stop)) }()
}

// rescue autosaves for a window that cannot go on, and adds what came of that to the cause.
func (s *shell) rescue(cause error) error {
	if s.quitting {
		return cause
	}
	s.ui.Commit()
	s.desk.History.Settle()
	s.Autosave()
	written := s.autosaver.file.Flush()
	switch {
	case !s.desk.History.Dirty():
		return cause
	case !written:
		return fmt.Errorf("%w\nThe latest changes could not be autosaved", cause)
	}
	return fmt.Errorf("%w\nYour changes are autosaved, and the next start offers to recover them", cause)
}
