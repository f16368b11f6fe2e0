package store

import "os"

// Last is the document that was open last, and how it was left.
type Last struct {
	Path string `toml:"path,omitempty"`
	// Kept is the autosave that holds a document which has no file.
	Kept string  `toml:"kept,omitempty"`
	Mode string  `toml:"mode,omitempty"`
	X    float64 `toml:"x,omitempty"` // of the camera's centre
	Y    float64 `toml:"y,omitempty"`
	Zoom float64 `toml:"zoom,omitempty"` // 0 if the camera is not known
}

// Leave gives up the copy without removing it, so that the next start finds it. It
// returns its file, or "" if the latest write failed.
func (a *Autosave) Leave() string {
	if !a.Flush() || a.lock == nil {
		return ""
	}
	a.lock.Close()
	a.lock = nil
	os.Remove(lockPath(a.file))
	return a.file
}

// Settled reports, without waiting, whether every request has been dealt with. If so it
// returns the copy's file, or "" if there is none that is up to date.
func (a *Autosave) Settled() (file string, settled bool) {
	select {
	case <-a.done:
	default:
		return "", false
	}
	if a.lock == nil || a.err != nil {
		return "", true
	}
	return a.file, true
}
