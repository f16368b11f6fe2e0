// Package edit changes maps in ways that can be undone. It works in hexes, not
// pixels.
//
// A [History] is the one undo history of a document. A [Change] gathers edits
// to a map into one of its steps: the edits show at once, so a tool previews by
// making them, and then commits or cancels. No edit leaves a road, river,
// barrier, place, label or region on a hex that is not on the map. An edit to a
// river, label or region whose index is gone, as after an undo, does nothing.
package edit

import "slices"

// A Step is something done to a document, and the way back.
type Step struct {
	Name       string // for "Undo …", such as "paint" or "add a leg"
	Undo, Redo func()
	// Steps in a row that have the same Merge, if it is not empty, are undone
	// together, as the letters typed into one field should be.
	Merge string
	// Outside marks a step on something that the document only mirrors, so that
	// putting back an earlier document would not undo it.
	Outside bool
}

// maxSteps bounds the memory of a long evening's work.
const maxSteps = 10_000

type entry struct {
	steps []Step
	state State // after the steps
}

// A History holds the steps that can be undone and redone. The zero value is
// an empty history of a saved document.
type History struct {
	// OnLeave, if set, is called before a step, undo or redo changes the document.
	OnLeave func()

	done, undone []entry
	open         *Change
	merge        string
	groups       int  // how deep in calls of Group
	grouped      bool // the current group has an entry
	groupName    string
	first        State // the state before the oldest step
	saved        State
	version      int
}

// Do carries out a step and records it.
func (h *History) Do(s Step) {
	h.Settle()
	h.leave()
	s.Redo()
	h.push(s)
}

// Push records a step that the caller carries out next.
func (h *History) Push(s Step) {
	h.Settle()
	h.leave()
	h.push(s)
}

// push records a step, and forgets what was undone.
func (h *History) push(s Step) {
	h.version++
	h.undone = nil
	if h.groups > 0 {
		s.Name, s.Merge = h.groupName, ""
	}
	if h.grouped || s.Merge != "" && s.Merge == h.merge {
		last := &h.done[len(h.done)-1]
		last.steps, last.state = append(last.steps, s), State(h.version)
		return
	}
	h.done = append(h.done, entry{[]Step{s}, State(h.version)})
	h.merge, h.grouped = s.Merge, h.groups > 0
	if len(h.done) > maxSteps {
		h.first, h.done[0] = h.done[0].state, entry{}
		h.done = h.done[1:]
	}
}

// Group makes one step, with the given name, of all that f records.
func (h *History) Group(name string, f func()) {
	h.Settle()
	h.leave()
	h.groups++
	if h.groups == 1 {
		h.groupName = name
	}
	f()
	h.Settle()
	h.groups--
	h.grouped = h.grouped && h.groups > 0
}

// Seal keeps the next step from merging with the last.
func (h *History) Seal() { h.merge = "" }

// Settle commits the Change that is still open, if there is one. Every method
// that alters the history does this first.
func (h *History) Settle() {
	if h.open != nil {
		h.open.Commit()
	}
}

// Undo takes back the latest step and returns its name, or "" if there is none.
func (h *History) Undo() string {
	h.Settle()
	e := h.move(&h.done, &h.undone)
	for _, s := range slices.Backward(e.steps) {
		s.Undo()
	}
	return e.name()
}

// Redo repeats the step undone last and returns its name, or "" if there is none.
func (h *History) Redo() string {
	h.Settle()
	e := h.move(&h.undone, &h.done)
	for _, s := range e.steps {
		s.Redo()
	}
	return e.name()
}

func (h *History) move(from, to *[]entry) entry {
	e := top(*from)
	if e.steps != nil {
		h.leave()
		*from, *to = (*from)[:len(*from)-1], append(*to, e)
		h.version++
		h.Seal()
	}
	return e
}

func top(stack []entry) entry {
	if len(stack) == 0 {
		return entry{}
	}
	return stack[len(stack)-1]
}

func (e entry) name() string {
	if e.steps == nil {
		return ""
	}
	return e.steps[0].Name
}

// CanUndo reports whether there is a step to undo.
func (h *History) CanUndo() bool { return len(h.done) > 0 }

// CanRedo reports whether there is a step to redo.
func (h *History) CanRedo() bool { return len(h.undone) > 0 }

// UndoName returns the name of the step that Undo would take back, or "".
func (h *History) UndoName() string { return top(h.done).name() }

// RedoName returns the name of the step that Redo would repeat, or "".
func (h *History) RedoName() string { return top(h.undone).name() }

// Version grows with every step, undo and redo, so that views and autosave can
// tell when the document has changed.
func (h *History) Version() int { return h.version }

// MarkSaved notes that the document as it stands is on disk.
func (h *History) MarkSaved() {
	h.Settle()
	h.Seal()
	h.saved = h.State()
}

// MarkUnsaved notes that no state in the history is on disk, as after an
// import or a recovery.
func (h *History) MarkUnsaved() { h.saved = -1 }

// Dirty reports whether the document differs from what was last saved. Undoing
// back to that point makes it clean again.
func (h *History) Dirty() bool { return h.State() != h.saved }

// Set assigns a value to a variable as a step that can be undone.
func Set[T any](h *History, name string, variable *T, value T) {
	h.Do(Assign(name, variable, value))
}

// Assign returns the step that gives a variable a new value.
func Assign[T any](name string, variable *T, value T) Step {
	old := *variable
	return Step{Name: name, Undo: func() { *variable = old }, Redo: func() { *variable = value }}
}
