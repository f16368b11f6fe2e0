package edit

import "slices"

// A State names the document as it is between two steps. Undo and redo come back to
// the same names.
type State int

// State returns the name of the document as it stands.
func (h *History) State() State {
	if len(h.done) == 0 {
		return h.first
	}
	return top(h.done).state
}

// leave tells OnLeave that the document is about to change. A group does so only at its start.
func (h *History) leave() {
	if h.OnLeave != nil && h.groups == 0 {
		h.OnLeave()
	}
}

// A Stop is where one undo or redo leads.
type Stop struct {
	Name string // of the step
	To   State
}

// Stops returns where undoing and redoing lead, nearest first, and at most so many of each.
// Steps that are Outside are left out.
func (h *History) Stops(most int) (undo, redo []Stop) {
	for i := len(h.done) - 1; i >= 0 && len(undo) < most; i-- {
		before := h.first
		if i > 0 {
			before = h.done[i-1].state
		}
		if !h.done[i].steps[0].Outside {
			undo = append(undo, Stop{h.done[i].name(), before})
		}
	}
	for _, e := range slices.Backward(h.undone[max(len(h.undone)-most, 0):]) {
		if !e.steps[0].Outside {
			redo = append(redo, Stop{e.name(), e.state})
		}
	}
	return undo, redo
}

// Resume replaces the history with steps that can be undone and redone, nearest first.
// It carries out none of them.
func (h *History) Resume(undo, redo []Step) {
	h.Settle()
	h.Seal()
	stack := func(steps []Step) (entries []entry) {
		for _, s := range slices.Backward(steps) {
			h.version++
			entries = append(entries, entry{[]Step{s}, State(h.version)})
		}
		return entries
	}
	h.done = stack(undo)
	h.undone = stack(redo)
	h.MarkUnsaved()
}
