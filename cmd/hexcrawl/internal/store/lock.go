//go:build !js

package store

import (
	"errors"
	"io"

	"github.com/gofrs/flock"
)

// lock takes a file for this process alone, or fails at once. The system lets
// go of it however the process ends.
func lock(path string) (io.Closer, error) {
	l := flock.New(path)
	taken, err := l.TryLock()
	if err != nil {
		return nil, err
	}
	if !taken {
		return nil, errors.New("another window has it open")
	}
	return l, nil
}
