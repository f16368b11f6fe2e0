// Package browser is what the program asks of the page that it runs in, whose side is in
// render/web/app. The page also stands behind package os, so files are read and written
// as on the desktop: see [Files].
package browser

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime"
)

// Here reports whether the program is running in a browser.
const Here = runtime.GOOS == "js"

// The folders of the browser's file system.
const (
	Files   = "/files" // the GM's, kept in the browser as the settings and autosaves are
	Passing = "/tmp"   // gone with the tab
)

// Explain adds what to do to an error of a missing file, which in a browser is seldom
// really missing.
func Explain(err error) error {
	if !Here || !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return fmt.Errorf("%w\nA browser sees only the files that it is given: pick them together, or drop their folder", err)
}
