package edit_test

import (
	"errors"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
)

func TestTypingMergesUntilSealed(t *testing.T) {
	var h edit.History
	text := ""
	typed := func(s string) {
		step := edit.Assign("type", &text, s)
		step.Merge = "name"
		h.Do(step)
	}
	typed("a")
	typed("ab")
	h.Seal()
	typed("abc")
	for _, want := range []string{"ab", ""} {
		h.Undo()
		if text != want {
			t.Fatalf("undo gave %q, want %q", text, want)
		}
	}
	h.Redo()
	if text != "ab" {
		t.Errorf("redo gave %q, want both letters", text)
	}
}

func TestGroupIsOneStep(t *testing.T) {
	var h edit.History
	var a, b int
	h.Group("both", func() {
		edit.Set(&h, "a", &a, 1)
		h.Group("inner", func() { edit.Set(&h, "b", &b, 2) })
	})
	name := h.Undo()
	if name != "both" || a != 0 || b != 0 || h.CanUndo() {
		t.Errorf("undoing %q left %d and %d", name, a, b)
	}
}

func TestDirtyFollowsTheSavedState(t *testing.T) {
	var h edit.History
	var n int
	edit.Set(&h, "one", &n, 1)
	h.MarkSaved()
	edit.Set(&h, "two", &n, 2)
	h.Undo()
	if h.Dirty() {
		t.Error("dirty after undoing back to the save")
	}
	h.Undo()
	edit.Set(&h, "other", &n, 3)
	if !h.Dirty() || h.CanRedo() {
		t.Error("a different first step counts as saved, or kept the steps undone")
	}
}

func TestAFailedEditLeavesNoTrace(t *testing.T) {
	var h edit.History
	m := drawn(t, "cl")
	failure := errors.New("no")
	err := h.Edit(m, "paint", func(c *edit.Change) error {
		c.Fill(at(m, "1.1"), hexmap.Sea)
		return failure
	})
	if !errors.Is(err, failure) || h.CanUndo() {
		t.Errorf("got %v, with a step to undo: %v", err, h.CanUndo())
	}
	wantRows(t, m, "cl")
}

func TestUndoInMidDragEndsTheDrag(t *testing.T) {
	var h edit.History
	m := drawn(t, "cl cl")
	c := h.Begin(m, "paint")
	c.Paint(edit.Brush{Terrain: hexmap.Sea}, at(m, "1.1"))
	h.Undo()
	c.Paint(edit.Brush{Terrain: hexmap.Sea}, at(m, "2.1"))
	wantRows(t, m, "cl cl")
}
