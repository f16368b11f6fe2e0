package ui

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/input"
	"hexcrawl/hexmap/unit"
)

// A field describes a box to type in.
type field struct {
	value, placeholder string
	set                func(string) error
	lines              int // the least number shown; 0 for a one-line field
	live               bool
	atEnd              bool
	patient            bool
	onEscape           func()
	edge               Color
	onEnter            func()
	onPaste            func(string) string
	step               func(text string, by int) string
}

// A typing is the state of a field.
type typing struct {
	buffer
	known      string    // the field's value when it was last seen
	edited     bool      // the text has not been handed over
	handed     bool      // it was handed over since the last frame
	due        time.Time // when a patient field hands it over
	err        error
	undo, redo []buffer
	marked     input.Span // is being composed with an input method
	shift      float64    // how far one line is scrolled sideways
	chase      bool       // the caret must be brought into view
}

// Input is a line of text to edit. It calls set on Enter or on leaving the
// field, and shows any error below. Escape puts back the value.
func Input(value string, set func(string) error) *Node {
	return newField(&field{value: value, set: set})
}

// String is an [Input] that takes any text.
func String(value string, set func(string)) *Node {
	return Input(value, func(s string) error { set(s); return nil })
}

// Editor edits wrapped text of any length in a box of at least so many lines,
// calling set after every change.
func Editor(value string, lines int, set func(string)) *Node {
	n := String(value, set).Live()
	n.field.lines = max(1, lines)
	return n
}

// Int is an [Input] of a whole number within limits. Up and Down step it.
func Int(value, least, most int, set func(int)) *Node {
	n := Input(strconv.Itoa(value), func(s string) error {
		v, err := strconv.Atoi(strings.TrimSpace(s))
		if err != nil || v < least || v > most {
			return fmt.Errorf("use a whole number from %d to %d", least, most)
		}
		set(v)
		return nil
	})
	n.field.step = func(s string, by int) string {
		v, _ := strconv.Atoi(strings.TrimSpace(s)) // what is not a number steps from 0
		return strconv.Itoa(clamp(v+by, least, most))
	}
	return n
}

// Number is an [Input] of an exact number within limits.
func Number(value unit.Number, least, most float64, set func(unit.Number)) *Node {
	return Input(value.String(), func(s string) error {
		v, err := unit.ParseNumber(strings.TrimSpace(s))
		if err != nil || v.Float() < least || v.Float() > most {
			return fmt.Errorf("use a number from %s to %s", unit.Format(least, 4), unit.Format(most, 4))
		}
		set(v)
		return nil
	})
}

// Live makes a field call its setter after every key, as a search should.
func (n *Node) Live() *Node { n.field.live = true; return n }

// Patient makes a field live, but for a setter too slow for every key: it is called
// when the typing pauses, or the field is left in any way.
func (n *Node) Patient() *Node {
	n.field.patient = true
	return n.Live()
}

// OnKey offers a field's keys to f first, which reports whether it took one.
func (n *Node) OnKey(f func(Key) bool) *Node {
	own := n.onKey
	n.onKey = func(k Key) bool { return f(k) || own(k) }
	return n
}

// CaretAtEnd starts the caret after the text, for adding to it.
func (n *Node) CaretAtEnd() *Node { n.field.atEnd = true; return n }

// OnEscape is called when Escape leaves the field.
func (n *Node) OnEscape(f func()) *Node { n.field.onEscape = f; return n }

// Placeholder is shown while a field is empty.
func (n *Node) Placeholder(s string) *Node {
	n.field.placeholder, n.name = s, cmp.Or(n.name, s)
	return n
}

// OnEnter is called when Enter is pressed in a valid field, which keeps the focus.
func (n *Node) OnEnter(f func()) *Node { n.field.onEnter = f; return n }

// OnPaste has pasted text go through f, which sees it with its tabs.
func (n *Node) OnPaste(f func(string) string) *Node { n.field.onPaste = f; return n }

func newField(f *field) *Node {
	n := &Node{field: f, cursor: textCursor}
	v := fieldView{n}
	n.prepare = func(n *Node) {
		if n.state.typing == nil {
			n.state.typing = &typing{buffer: buffer{text: f.value}, known: f.value}
			if f.atEnd {
				n.state.typing.reset(f.value)
			}
		}
		n.state.typing.follow(f, n.focused())
		n.fill, n.background, n.field.edge, n.border = n.background, Color{}, n.border, Color{}
		n.text, n.font.Align = n.state.typing.text, Start
	}
	n.content, n.draw, n.onPointer, n.onKey = v.size, v.draw, v.pointer, v.key
	return n
}

// follow takes up the field's value, unless that would disturb the typing.
func (t *typing) follow(f *field, focused bool) {
	changed, own := f.value != t.known, t.handed
	t.known, t.handed = f.value, false
	switch {
	case t.text == f.value:
	case focused && (t.edited || t.err != nil || !t.marked.Empty()), t.err != nil && !changed:
	case focused && f.live && f.value != "" && (!changed || own): // the setter may tidy what is typed
	default:
		t.reset(f.value)
	}
}

func (t *typing) reset(value string) {
	*t = typing{buffer: buffer{value, len(value), len(value)}, known: value}
}

func (f *field) enter(s *state) {
	if f.lines == 0 {
		s.typing.selectAll()
	}
}

func (f *field) commit(s *state) {
	t := s.typing
	if t.edited {
		t.edited, t.err = false, nil
		if t.text != f.value || f.live {
			t.err, t.handed = f.set(t.text), true
		}
		s.node.window.Redraw()
	}
}

// invalidField returns the first field within n whose text was refused.
func (n *Node) invalidField() *state {
	if n == nil || n.state == nil || n.disabled {
		return nil
	}
	if n.field != nil && n.state.typing.err != nil {
		return n.state
	}
	for _, c := range n.children {
		s := c.invalidField()
		if s != nil {
			return s
		}
	}
	return nil
}
