package store

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/undolog"
	"hexcrawl/hexmap"
	"hexcrawl/sim/scenario"
)

// A Source says what an autosave is a copy of.
type Source struct{ Title, Path string }

// header is a comment, so the autosave of a short game is an ordinary scenario file.
const header = "# Autosave of %q from %q\n"

func autosaveDir() (string, error) {
	dir, err := Dir()
	return filepath.Join(dir, "autosave"), err
}

func lockPath(file string) string { return strings.TrimSuffix(file, ".toml") + ".lock" }

// An Autosave is the recovery copy of one open document. It is encoded and
// written in the background, and locked so that another window does not take it
// for abandoned. Its methods are for one goroutine.
type Autosave struct {
	// History, if set, is written with each copy.
	History *undolog.Keeper

	report func(error)
	latest atomic.Int64  // counts requests, so that one overtaken is skipped
	done   chan struct{} // closed when the last request has been dealt with
	frozen *hexmap.Map   // a copy of the document's map, kept until that is edited

	// These belong to the request being dealt with.
	file string
	lock io.Closer
	log  dayLog
	undo historyFile
	err  error
}

// NewAutosave returns an autosave with no file yet. Report hears, on another
// goroutine, of the first of each run of failures.
func NewAutosave(report func(error)) *Autosave {
	a := &Autosave{report: report, done: make(chan struct{})}
	close(a.done)
	return a
}

func (a *Autosave) request(do func() error) {
	n, previous, done := a.latest.Add(1), a.done, make(chan struct{})
	a.done = done
	go func() {
		defer close(done)
		<-previous
		if n != a.latest.Load() {
			return
		}
		failing := a.err != nil
		a.err = do()
		if a.err != nil && !failing {
			a.report(a.err)
		}
	}()
}

// Write replaces the copy with a document as it is now, whose own file is at path.
// Only its map may be changed in place afterwards; its other parts must be replaced.
func (a *Autosave) Write(doc *scenario.Scenario, path string) {
	if a.frozen == nil || a.frozen.Revision() != doc.Map.Revision() {
		a.frozen = doc.Map.Clone()
	}
	now := *doc
	now.Map = a.frozen
	write := scenario.WriteFile
	if a.History != nil {
		outline := a.History.Outline()
		write = func(file string, text []byte) error { return a.undo.writeWith(file, text, outline) }
	}
	a.request(func() error {
		err := a.claim()
		if err != nil {
			return err
		}
		data, err := a.log.encode(a.file, &now)
		if err != nil {
			return err
		}
		return write(a.file, append(fmt.Appendf(nil, header, now.Title, path), data...))
	})
}

func (a *Autosave) claim() error {
	if a.lock != nil {
		return nil
	}
	dir, err := autosaveDir()
	if err != nil {
		return err
	}
	err = os.MkdirAll(dir, 0o700)
	if err != nil {
		return err
	}
	a.file = filepath.Join(dir, time.Now().Format("2006-01-02-")+rand.Text()[:8]+".toml")
	a.log = dayLog{}
	a.undo = historyFile{}
	a.lock, err = lock(lockPath(a.file))
	return err
}

// Discard removes the copy, as when the document has been saved.
func (a *Autosave) Discard() {
	a.request(func() error {
		if a.lock == nil {
			return nil
		}
		held := a.lock
		a.lock = nil
		return remove(a.file, held)
	})
}

// remove deletes an autosave, with anything that a kill left half written, and its lock.
func remove(file string, held io.Closer) error {
	entries, err := os.ReadDir(filepath.Dir(file))
	for _, e := range entries {
		if err == nil && strings.HasPrefix(e.Name(), filepath.Base(file)) {
			err = os.Remove(filepath.Join(filepath.Dir(file), e.Name()))
		}
	}
	held.Close()
	os.Remove(lockPath(file))
	return err
}

// Flush waits for the disk, and reports whether the last request succeeded.
func (a *Autosave) Flush() bool {
	<-a.done
	return a.err == nil
}

// Close removes the copy and waits.
func (a *Autosave) Close() {
	a.Discard()
	a.Flush()
}

// A Recovery is an autosave whose window is gone.
type Recovery struct {
	Source
	File string
	Time time.Time
}

// Abandoned returns the autosaves that no running window holds, newest first.
func Abandoned() (found []Recovery) {
	dir, err := autosaveDir()
	if err != nil {
		return nil
	}
	entries, _ := os.ReadDir(dir) // no folder means no autosaves
	for _, e := range entries {
		r := Recovery{File: filepath.Join(dir, e.Name())}
		if filepath.Ext(r.File) == ".toml" && r.read() == nil {
			found = append(found, r)
		}
	}
	slices.SortFunc(found, func(a, b Recovery) int { return b.Time.Compare(a.Time) })
	return found
}

func (r *Recovery) read() error {
	held, err := lock(lockPath(r.File))
	if err != nil {
		return err
	}
	defer held.Close()
	f, err := os.Open(r.File)
	if err != nil {
		return err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return err
	}
	r.Time = info.ModTime()
	_, _ = fmt.Fscanf(bufio.NewReader(f), header, &r.Title, &r.Path) // without its header it is still worth offering
	return nil
}

// Open reads the autosave, without taking its header for a comment of the GM's.
func (r Recovery) Open() (*scenario.Scenario, error) {
	data, err := os.ReadFile(r.File)
	if err != nil {
		return nil, err
	}
	return scenario.ParseDraft(r.File, bytes.TrimPrefix(data, fmt.Appendf(nil, header, r.Title, r.Path)))
}

// Overtaken reports whether the document's own file has been written since the autosave.
func (r Recovery) Overtaken() bool {
	info, err := os.Stat(r.Path)
	return err == nil && info.ModTime().After(r.Time)
}

// Remove deletes the autosave.
func (r Recovery) Remove() error {
	held, err := lock(lockPath(r.File))
	if err != nil {
		return err
	}
	return remove(r.File, held)
}
