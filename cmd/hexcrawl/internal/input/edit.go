package input

// A Span is a part of a text, in bytes.
type Span struct{ From, To int }

// Empty reports whether the span holds nothing.
func (s Span) Empty() bool { return s.From == s.To }

func (s Span) moved(by int) Span { return Span{s.From + by, s.To + by} }

func (s Span) within(text string) Span { return Span{runeStart(text, s.From), runeStart(text, s.To)} }

// A Text is what an input method sees of a field.
type Text struct {
	Value    string
	Selected Span // empty at the caret
	Marked   Span // is being composed
}

// An Edit is what an input method did. It counts from the selection, so it still
// fits a field that has taken other keys since the input method last saw it.
type Edit struct {
	Before, After    int    // bytes that go, with the selection between them
	Text             string // takes their place
	Selected, Marked Span   // from the start of Text
}

// Diff returns the edit that makes one text of another.
func Diff(old, next Text) Edit {
	a, b := old.Value, next.Value
	head := 0
	for head < min(old.Selected.From, len(b)) && a[head] == b[head] {
		head++
	}
	head = runeStart(a, head)
	tail := 0
	for tail < min(len(a)-old.Selected.To, len(b)-head) && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	for runeStart(a, len(a)-tail) != len(a)-tail {
		tail--
	}
	return Edit{
		Before: old.Selected.From - head, After: len(a) - tail - old.Selected.To, Text: b[head : len(b)-tail],
		Selected: next.Selected.moved(-head), Marked: next.Marked.moved(-head),
	}
}

// Apply returns the text after the edit.
func (e Edit) Apply(t Text) Text {
	gone := Span{t.Selected.From - e.Before, t.Selected.To + e.After}.within(t.Value)
	value := t.Value[:gone.From] + e.Text + t.Value[gone.To:]
	t = Text{Value: value, Selected: e.Selected.moved(gone.From).within(value)}
	if !e.Marked.Empty() {
		t.Marked = e.Marked.moved(gone.From).within(value)
	}
	return t
}

// Plain reports whether the edit only types its text, as keys would.
func (e Edit) Plain() bool {
	return e.Text != "" && e.Before == 0 && e.After == 0 && e.Marked.Empty() && e.Selected == Span{len(e.Text), len(e.Text)}
}
