package ui

import "hexcrawl/cmd/hexcrawl/internal/input"

func (s *state) isField() bool { return s != nil && s.node.field != nil && !s.node.disabled }

// typingIn returns the field that has the focus, or nil.
func (w *Window) typingIn() *state {
	if !w.focus.isField() {
		return nil
	}
	return w.focus
}

func (t *typing) asText() input.Text {
	from, to := t.selection()
	return input.Text{Value: t.text, Selected: input.Span{From: from, To: to}, Marked: t.marked}
}

// apply makes an input method's edit. A composition is part of the text from its
// first letter, so leaving the field keeps it; it is one step to undo.
func (v fieldView) apply(e input.Edit) {
	t := v.state.typing
	before, composing := t.buffer, !t.marked.Empty()
	fit := clean(e.Text, v.field.lines > 0)
	if fit != e.Text {
		e = input.Edit{Before: e.Before, After: e.After, Text: fit, Selected: input.Span{From: len(fit), To: len(fit)}}
	}
	next := e.Apply(t.asText())
	t.buffer = buffer{next.Value, next.Selected.To, next.Selected.From}
	t.marked = next.Marked
	t.chase = true
	if t.marked.Empty() && t.caret == t.anchor && t.text != before.text {
		t.replace("") // joins accents to their letters, as typing does
	}
	v.record(before, !composing)
}

// caretBox returns where the caret is in the window, or will be once it has moved ahead.
func (v fieldView) caretBox(ahead float64) Rect {
	line, x := v.caret(v.lines(v.rect.W))
	o, h := v.origin(), v.font.lineHeight()
	return Rect{
		X: v.rect.X + clamp(o.X+x+ahead, 0, v.rect.W),
		Y: v.rect.Y + clamp(o.Y+float64(line)*h, 0, max(0, v.rect.H-h)),
		W: 1, H: h,
	}
}
