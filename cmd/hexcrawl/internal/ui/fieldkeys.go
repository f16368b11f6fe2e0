package ui

import (
	"fmt"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/input"
	"hexcrawl/render/scene"
)

// longestText bounds a field, so that a stray paste cannot stall the window.
const longestText = 100_000

// key applies a key to the field, and reports whether it was the field's to take.
func (v fieldView) key(k Key) bool {
	t := v.state.typing
	before := t.buffer
	t.chase, t.marked = true, input.Span{}
	switch {
	case k.Name == "Escape":
		return v.escape()
	case k.Name == "Enter" && (v.field.lines == 0 || k.Ctrl):
		return v.enter()
	case k.String() == "Ctrl+Z":
		return v.restore(&t.undo, &t.redo)
	case k.String() == "Ctrl+Y" || k.String() == "Ctrl+Shift+Z":
		return v.restore(&t.redo, &t.undo)
	case !v.edit(k) && !v.move(k):
		return false
	}
	v.record(before, k.Char == 0 || k.Char == ' ')
	return true
}

// record follows any change of the text. It begins a step to undo, or may join the last.
func (v fieldView) record(before buffer, newStep bool) {
	t := v.state.typing
	if len(t.text) > max(longestText, len(before.text)) {
		t.buffer, t.marked = before, input.Span{}
		v.window.Warn(fmt.Errorf("that is too long: a field holds up to %d letters", longestText))
	}
	if t.text != before.text {
		if newStep || len(t.undo) == 0 || before.caret != before.anchor {
			t.undo = append(t.undo, before)
		}
		t.redo = nil
		v.changed()
	}
}

func (v fieldView) changed() {
	v.state.typing.edited, v.state.typing.err = true, nil
	switch {
	case v.field.patient:
		v.state.typing.due = time.Now().Add(typingPause)
	case v.field.live:
		v.field.commit(v.state)
	}
}

const typingPause = 600 * time.Millisecond

// commitIfPaused hands over the text of a patient field.
func (w *Window) commitIfPaused(now time.Time) {
	s := w.focus
	if s != nil && s.node.field != nil && s.node.field.patient && now.After(s.typing.due) {
		w.Commit()
	}
}

// restore undoes or redoes typing. With none to take back, the key is the document's.
func (v fieldView) restore(from, to *[]buffer) bool {
	t := v.state.typing
	if len(*from) == 0 {
		return false
	}
	last := len(*from) - 1
	t.buffer, *from, *to = (*from)[last], (*from)[:last], append(*to, t.buffer)
	v.changed()
	return true
}

func (v fieldView) escape() bool {
	t := v.state.typing
	if v.field.patient {
		v.field.commit(v.state)
	}
	pending := t.edited || t.err != nil
	t.reset(v.field.value)
	v.window.setFocus(nil)
	if v.field.onEscape != nil {
		v.field.onEscape()
	}
	return pending || v.field.lines > 0 || len(v.window.dialogs) == 0
}

func (v fieldView) enter() bool {
	v.field.commit(v.state)
	switch {
	case v.state.typing.err != nil:
	case v.field.onEnter != nil:
		v.field.onEnter()
	case len(v.window.dialogs) > 0:
		return false
	default:
		v.window.setFocus(nil)
	}
	return true
}

func (v fieldView) edit(k Key) bool {
	t := v.state.typing
	name := k.String()
	switch {
	case k.Char != 0:
		t.replace(string(k.Char))
	case k.Name == "Enter":
		t.replace("\n")
	case k.Name == "Backspace" && (k.Ctrl || k.Alt):
		t.erase(t.before(true))
	case k.Name == "Backspace":
		t.erase(input.Backspace(t.text, t.caret))
	case k.Name == "Delete":
		t.erase(t.after(k.Ctrl || k.Alt))
	case name == "Ctrl+A":
		t.selectAll()
	case name == "Ctrl+C", name == "Ctrl+X":
		if t.selected() != "" && v.window.Copy(t.selected()) && k.Name == "X" {
			t.replace("")
		}
	case name == "Ctrl+V":
		v.paste()
	case v.field.step != nil && (name == "Up" || name == "Down"):
		t.text = v.field.step(t.text, map[string]int{"Up": 1, "Down": -1}[name])
		t.selectAll()
	default:
		return false
	}
	return true
}

func (v fieldView) paste() {
	s, err := v.window.system.paste()
	if err != nil {
		v.window.Warn(fmt.Errorf("cannot paste: %w", err))
		return
	}
	if v.field.onPaste != nil {
		s = v.field.onPaste(s)
	}
	v.state.typing.replace(clean(s, v.field.lines > 0))
}

func (v fieldView) move(k Key) bool {
	t, lines := v.state.typing, v.lines(v.rect.W)
	line, x := v.caret(lines)
	from, to := t.selection()
	collapse := from < to && !k.Shift
	back, forth := "Left", "Right"
	l, _ := v.line(lines[line])
	if l.direction == scene.RightToLeft {
		back, forth = forth, back
	}
	var i int
	by := map[string]int{"Up": -1, "Down": 1, "PageUp": -10, "PageDown": 10}[k.Name]
	switch {
	case by != 0:
		i = v.offsetAt(lines, line+by, x)
	case k.Name == back && collapse:
		i = from
	case k.Name == back:
		i = t.before(k.Ctrl || k.Alt)
	case k.Name == forth && collapse:
		i = to
	case k.Name == forth:
		i = t.after(k.Ctrl || k.Alt)
	case k.Name == "Home" && k.Ctrl:
	case k.Name == "Home":
		i = lines[line].from
	case k.Name == "End" && k.Ctrl:
		i = len(t.text)
	case k.Name == "End":
		i = v.onLine(lines, line, lines[line].to)
	default:
		return false
	}
	t.moveTo(i, k.Shift)
	return true
}

// Copy puts text on the clipboard, or says why it cannot and returns false.
func (w *Window) Copy(text string) bool {
	err := w.system.copy(text)
	if err != nil {
		w.Warn(fmt.Errorf("cannot copy: %w", err))
	}
	return err == nil
}
