package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"

	"hexcrawl/hexmap/names"
)

// An output is a stream that may be a terminal. It passes on no control character that a
// terminal would obey, and remembers its first failure, so that no caller need check.
type output struct {
	mu      sync.Mutex
	text    io.Writer
	failure error
}

func newOutput(w io.Writer) *output {
	harmless := runes.Map(func(r rune) rune {
		if names.IsControl(r) {
			return utf8.RuneError
		}
		return r
	})
	return &output{text: transform.NewWriter(w, harmless)}
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	n, err := o.text.Write(p)
	o.failure = cmp.Or(o.failure, err)
	return n, err
}

// failed returns the first failure, if there has been one.
func (o *output) failed() error {
	o.mu.Lock()
	defer o.mu.Unlock()
	cause := o.failure
	inFile, ok := errors.AsType[*fs.PathError](cause)
	if ok {
		cause = inFile.Err
	}
	if cause == nil {
		return nil
	}
	return fmt.Errorf("the output could not be written: %w", cause)
}
