package shell

import (
	"fmt"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/store"
	"hexcrawl/cmd/hexcrawl/internal/undolog"
)

// An autosave follows a pause in the changes, or is forced if none comes.
const (
	autosavePause = 700 * time.Millisecond
	autosaveLimit = 10 * time.Second
)

// An autosaver keeps a recovery copy of a document while it has unsaved changes.
type autosaver struct {
	desk          *desk.Desk
	file          *store.Autosave
	seen, written int // versions of the document
	first, last   time.Time
}

func newAutosaver(d *desk.Desk) *autosaver {
	a := &autosaver{desk: d, file: store.NewAutosave(func(err error) {
		go d.Post(func() { d.UI.Warn(fmt.Errorf("autosave failed, so save often: %w", err)) })
	})}
	fail := func(err error) { d.UI.Fail("That step was not recovered, so nothing has changed", err) }
	a.file.History = undolog.NewKeeper(d.Doc, d.History, func() string { return d.Path }, fail)
	return a
}

func (a *autosaver) tick(now time.Time) {
	v := a.desk.Version()
	if v != a.seen {
		if a.seen == a.written {
			a.first = now
		}
		a.seen, a.last = v, now
	}
	due := now.Sub(a.last) > autosavePause || now.Sub(a.first) > autosaveLimit
	if a.seen != a.written && due && !a.desk.UI.Dragging() {
		a.save()
	}
}

func (a *autosaver) save() {
	d := a.desk
	a.seen, a.written = d.Version(), d.Version()
	if !d.History.Dirty() {
		a.file.Discard()
		return
	}
	a.file.Write(d.Doc, d.Path)
}

// resumeHistory follows the recovery of the document, which no fault here may undo.
func (a *autosaver) resumeHistory(r store.Recovery) {
	warn := func(err error) {
		a.desk.UI.Warn(fmt.Errorf("your work is recovered, but not its undo history: %w", err))
	}
	defer desk.Survive(warn)
	err := r.ResumeHistory(a.file.History)
	if err != nil {
		warn(err)
	}
}

// Autosave writes the recovery copy now.
func (s *shell) Autosave() { s.autosaver.save() }
