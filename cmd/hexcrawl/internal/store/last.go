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
