package scenario

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"hexcrawl/sim/fault"
	"hexcrawl/sim/internal/tree"
)

// An Error is a fault in a file.
type Error struct {
	File string
	Line int    // from 1; 0 if the fault is the whole file's
	Key  string // such as "party.member.mv"; may be empty
	Err  error  // the cause and the likely fix
}

// Error returns "file:line: key: cause".
func (e *Error) Error() string {
	s := e.File
	if e.Line > 0 {
		s += ":" + strconv.Itoa(e.Line)
	}
	if e.Key != "" {
		s += ": " + e.Key
	}
	return s + ": " + e.Err.Error()
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }

// inFile returns err as an *Error, unless it is nil or one already.
func inFile(name string, err error) error {
	_, placed := errors.AsType[*Error](err)
	if placed || err == nil {
		return err
	}
	at, ok := errors.AsType[*tree.Error](err)
	if ok {
		return &Error{name, at.Line, at.Key, withHome(at.Err)}
	}
	return &Error{File: name, Err: withoutPath(err)}
}

// withoutPath drops the name of the file and system call from a cause.
func withoutPath(err error) error {
	if fault.Held(err) {
		return fault.ErrHeld
	}
	e, ok := errors.AsType[*fs.PathError](err)
	if ok {
		return e.Err
	}
	return err
}

// withHome says where an unknown key belongs, if it is only under the wrong
// heading. That is the commonest slip in TOML.
func withHome(err error) error {
	unknown, ok := errors.AsType[*tree.UnknownKey](err)
	if !ok {
		return err
	}
	homes := slices.DeleteFunc(tree.Homes[file](unknown.Key, 2), func(heading string) bool {
		return strings.Contains(heading, "played") || strings.HasPrefix(heading, "[rules.")
	})
	switch {
	case slices.Contains(homes, ""):
		return fmt.Errorf("%w (%q itself goes at the top of the file, above the first heading)", err, unknown.Key)
	case len(homes) > 0 && len(homes) <= 3:
		return fmt.Errorf("%w (%q itself goes with %s)", err, unknown.Key, strings.Join(homes, " or "))
	}
	return err
}
