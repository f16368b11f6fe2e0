package fault

import (
	"errors"
	"strings"
)

// ErrHeld is why Windows refuses to read or replace a file.
var ErrHeld = errors.New("another program has the file open: close it there, and try again")

// Held reports whether an error came of a file that another program has open.
func Held(err error) bool { return heldCause(err) != nil }

// Text returns an error's words, with those of [ErrHeld] in place of the system's own for it.
func Text(err error) string {
	cause := heldCause(err)
	if cause == nil {
		return err.Error()
	}
	return strings.Replace(err.Error(), cause.Error(), ErrHeld.Error(), 1)
}
