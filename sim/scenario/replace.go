package scenario

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"hexcrawl/hexmap/giveway"
	"hexcrawl/sim/fault"
)

// What stands beside a file while it is written. The names are fixed, so that the next
// writer finds what a killed one left.
const (
	lockSuffix  = ".hexcrawl-lock"
	draftSuffix = ".hexcrawl-new"
)

const usualMode = 0o666

// patience is how long a writer waits for its turn: more than the largest save takes.
const patience = 30 * time.Second

var errBusy = errors.New("another Hexcrawl has been writing it for half a minute: try again, or save under another name")

// A turn is the sole right to write a file and its copies.
type turn struct {
	path   string // as the user gave it
	target string // past any symbolic link
	lock   *flock.Flock
}

// inTurn calls write while no other Hexcrawl writes the file.
func inTurn(path string, write func(turn) error) error {
	t := turn{path: path, target: path}
	target, err := filepath.EvalSymlinks(path)
	if err == nil {
		t.target = target
	}
	t.lock = flock.New(t.target+lockSuffix, flock.SetPermissions(usualMode))
	err = t.wait()
	if err != nil {
		return err
	}
	defer t.end()
	_ = os.Remove(t.path + draftSuffix) // there is seldom one
	_ = os.Remove(t.target + draftSuffix)
	return write(t)
}

func (t turn) wait() error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	for {
		_, err := t.lock.TryLockContext(ctx, 5*time.Millisecond)
		if errors.Is(err, context.DeadlineExceeded) {
			return errBusy
		}
		// A browser and some network drives have no locks, and must still save.
		// A folder that cannot be written says so at the write.
		if err != nil || t.holdsName() {
			return nil
		}
		_ = t.lock.Unlock()
	}
}

// holdsName reports false for a lock that its last holder removed while we waited for it.
func (t turn) holdsName() bool {
	held, heldErr := t.lock.Stat()
	named, namedErr := os.Stat(t.lock.Path())
	return heldErr == nil && namedErr == nil && os.SameFile(held, named)
}

func (t turn) end() {
	err := os.Remove(t.lock.Path())
	_ = t.lock.Unlock()
	if err != nil {
		_ = os.Remove(t.lock.Path()) // Windows removes no file that is open
	}
}

// write replaces the file, which keeps its mode.
func (t turn) write(data []byte) error {
	return replace(t.target, t.target+draftSuffix, data, fs.ModePerm)
}

// keep writes a copy beside the file, open to nobody whom the file's mode shuts out.
func (t turn) keep(name string, data []byte, mode fs.FileMode) error {
	return replace(name, t.path+draftSuffix, data, mode)
}

// replace writes a draft, and renames it over a file.
func replace(path, draft string, data []byte, most fs.FileMode) error {
	mode := usualMode & most
	old, absent := os.Stat(path)
	if absent == nil {
		err := replaceable(old)
		if err != nil {
			return err
		}
		mode = old.Mode().Perm() & most
	}
	err := writeThrough(draft, data, mode)
	if err == nil && absent == nil {
		_ = os.Chmod(draft, mode) // past the umask; some file systems have no modes to set
	}
	if err == nil {
		err = atomic.ReplaceFile(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft)
		if fault.Held(err) {
			return fault.ErrHeld
		}
		return fmt.Errorf("check that the folder exists, is not read-only and has room (%w)", withoutPath(err))
	}
	return nil
}

// writeThrough makes a new file, and waits until it is on the disk.
func writeThrough(path string, data []byte, mode fs.FileMode) error {
	f, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, mode)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	return cmp.Or(err, f.Sync(), f.Close())
}

func replaceable(info fs.FileInfo) error {
	switch {
	case !info.Mode().IsRegular():
		return errors.New("that is a folder or a device: name a file")
	case info.Mode().Perm()&0o200 == 0:
		return errors.New("the file is read-only: save under another name")
	}
	return nil
}

// WriteFile replaces any file in one step: whatever goes wrong, the file is
// either as it was or complete. It writes through a symbolic link.
func WriteFile(path string, data []byte) error {
	giveway.Turn()
	err := inTurn(path, func(t turn) error { return t.write(data) })
	if err != nil {
		return fmt.Errorf("%s: not written: %w", path, err)
	}
	return nil
}
