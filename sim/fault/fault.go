// Package fault ties an error in a scenario to the key that holds the bad
// value, so that a file reader can add the line and a form can mark the field.
package fault

import (
	"errors"
	"fmt"
	"strings"
)

// A Fault is a bad value and where it is.
type Fault struct {
	// Key is a dotted path of file keys, in which an array's elements count
	// from 0: "leg.2.to" is the goal of the third leg.
	Key string
	Err error
}

func (f *Fault) Error() string { return f.Err.Error() }

func (f *Fault) Unwrap() error { return f.Err }

// New returns a Fault at a key.
func New(key, format string, args ...any) error { return &Fault{key, fmt.Errorf(format, args...)} }

// At places err, which may already be a Fault, under a key. It returns nil for nil.
func At(key string, err error) error {
	if err == nil {
		return nil
	}
	inner := (*Fault)(nil)
	if errors.As(err, &inner) {
		return &Fault{strings.Trim(key+"."+inner.Key, "."), err}
	}
	return &Fault{key, err}
}

// Each checks the elements of the array at a key, and returns the first Fault.
func Each[T any](key string, items []T, check func(T) error) error {
	for i, item := range items {
		err := check(item)
		if err != nil {
			return At(fmt.Sprintf("%s.%d", key, i), err)
		}
	}
	return nil
}

// Range returns a Fault at the key unless low ≤ value ≤ high.
func Range(key string, value, low, high int) error {
	if value < low || value > high {
		return New(key, "%s = %d is out of range: use %d to %d", key[strings.LastIndex(key, ".")+1:], value, low, high)
	}
	return nil
}
