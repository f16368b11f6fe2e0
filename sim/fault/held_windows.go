package fault

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

// heldCause returns the system's error, if it came of a file that is open elsewhere.
func heldCause(err error) error {
	cause, _ := errors.AsType[windows.Errno](err)
	if cause == windows.ERROR_SHARING_VIOLATION || cause == windows.ERROR_LOCK_VIOLATION || cause == windows.ERROR_USER_MAPPED_FILE {
		return cause
	}
	// A rename over an open file is refused just as one without permission is.
	rename, ok := errors.AsType[*os.LinkError](err)
	if ok && cause == windows.ERROR_ACCESS_DENIED && isOpen(rename.New) {
		return cause
	}
	return nil
}

// isOpen asks to have a file alone.
func isOpen(path string) bool {
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return false
	}
	const shareNothing = 0
	file, err := windows.CreateFile(name, windows.GENERIC_READ, shareNothing, nil, windows.OPEN_EXISTING, 0, 0)
	if err == nil {
		_ = windows.CloseHandle(file)
	}
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION)
}
