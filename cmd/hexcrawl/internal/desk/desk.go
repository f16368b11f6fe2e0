// Package desk is what the window's modes share: the open document, its game, its undo
// history, the camera and background jobs. Each document gets a new [Desk] and
// new modes, so a mode never has to forget an old one.
//
//	func New(d *desk.Desk) desk.Mode { return &mode{Desk: d} }
//
//	func (m *mode) View() desk.View {
//		return desk.View{Panel: m.panel(), Hint: "Click a hex to name it"}
//	}
//
//	func (m *mode) Pointer(p desk.Pointer) bool {
//		if p.Click(ui.LeftButton) && p.OnMap {
//			m.chosen = p.Hex
//		}
//		return false // a drag pans
//	}
//
//	func (m *mode) Keys() []ui.Shortcut {
//		return []ui.Shortcut{{Keys: "N", Help: "Name the hex", Do: m.name}}
//	}
//
// Change the document through History, which makes it undoable, marks it
// unsaved and has it autosaved; or call [Desk.Touch].
package desk

import (
	"context"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/render"
	"hexcrawl/render/screen"
	"hexcrawl/sim/game"
	"hexcrawl/sim/scenario"
)

// A Desk holds one open document. Only [Desk.Post] may be called from other goroutines.
type Desk struct {
	UI      *ui.Window // for dialogs, menus, toasts and Redraw
	Doc     *scenario.Scenario
	History *edit.History
	Game    *game.Game // plays the document; call its Sync before the rest
	Path    string     // of the document's file, or "" if it has none
	Camera  render.Camera
	// CameraKept says that the camera is as the last run left it, until the mode has seen that.
	CameraKept bool
	Style      render.Style // the layers shown, in every mode
	Shell      Shell
	// Frame is the picture of the map that is being laid out or drawn. The shell sets it.
	Frame *screen.Frame
	// Hover is where the pointer is; its OnMap is false when it is off the map.
	Hover Pointer
	// Notice is shown at the right of the status bar in every mode.
	Notice string

	pictures pictures
	surveyor surveyor
	touches  int
	waiting  *wait // the latest
	ctx      context.Context
	cancel   func()
	posted   chan func()
	ticks    []func(time.Time)
	closers  []func()
}

// A Shell is what a mode may ask of the window around it.
type Shell interface {
	// Switch changes to the mode called Edit, Plan or Play.
	Switch(mode string)
	// Autosave writes the recovery copy now, in the background. Without this
	// it is written a moment after each change.
	Autosave()
	// Save saves the document, asking what it must, and then calls saved, unless it is nil.
	Save(saved func())
	// PickFile is ui's, starting in the folder last used. A Path that is a
	// bare extension, such as ".md", is put after the document's name.
	PickFile(ui.FileRequest)
	// LinkMap asks which map a hex is to lead to: a new one, or a file.
	LinkMap(hexmap.Hex)
	// OpenMapOf saves the document and opens the map that a hex leads to.
	OpenMapOf(hexmap.Hex)
}

// New returns a desk for a document.
func New(w *ui.Window, doc *scenario.Scenario, shell Shell) *Desk {
	d := &Desk{UI: w, Doc: doc, Path: doc.Path(), History: &edit.History{}, Shell: shell, posted: make(chan func(), 256)}
	d.Game = game.New(&doc.Record, d.History)
	d.ctx, d.cancel = context.WithCancel(context.Background())
	return d
}

// Map returns the document's map.
func (d *Desk) Map() *hexmap.Map { return d.Doc.Map }

// Touch notes a change to the document that is not in the history, such as a
// move of the playhead.
func (d *Desk) Touch() {
	d.touches++
	d.History.MarkUnsaved()
	d.UI.Redraw()
}

// Version grows with every change to the document, undo and redo included, so
// it can key a cache.
func (d *Desk) Version() int { return d.History.Version() + d.touches }

// OnTick has f called about sixty times a second, or a dozen while the window is
// idle, whichever mode shows. To animate, move by the clock and call UI.Redraw.
func (d *Desk) OnTick(f func(now time.Time)) { d.ticks = append(d.ticks, f) }

// OnClose has f called when the document is closed or the program ends.
func (d *Desk) OnClose(f func()) { d.closers = append(d.closers, f) }

// Tick delivers what background jobs have posted, and calls the OnTick functions.
func (d *Desk) Tick(now time.Time) {
	for range len(d.posted) {
		f := <-d.posted
		if d.ctx.Err() == nil {
			f()
			d.UI.Redraw()
		}
	}
	for _, f := range d.ticks {
		f(now)
	}
}

// Close cancels the jobs and calls the OnClose functions.
func (d *Desk) Close() {
	d.cancel()
	for _, f := range d.closers {
		f()
	}
	d.ticks, d.closers = nil, nil
}
