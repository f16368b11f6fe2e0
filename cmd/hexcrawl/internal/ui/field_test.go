//go:build window

package ui

import (
	"testing"

	"hexcrawl/cmd/hexcrawl/internal/input"
)

func TestACompositionReplacesTheSelectionAndIsOneStep(t *testing.T) {
	value := "old"
	p := newTypist(func() *Node { return String(value, Set(&value)).Live() })
	var seen input.Text
	compose := func(text string, marked int) {
		next := input.Text{Value: text, Selected: input.Span{From: len(text), To: len(text)}, Marked: input.Span{To: marked}}
		edit := input.Diff(seen, next)
		seen = next
		p.press(p.takeStroke(stroke{edit: &edit})...)
		p.frame()
	}
	compose("s", 1)
	compose("shan", 4)
	if p.node.text != "shan" || p.focus.typing.marked != (input.Span{To: 4}) {
		t.Errorf("the field shows %q, marked %v", p.node.text, p.focus.typing.marked)
	}
	compose("山", 0)
	if value != "山" || !p.focus.typing.marked.Empty() {
		t.Errorf("the composition ends as %q, marked %v", value, p.focus.typing.marked)
	}
	p.press(Key{Name: "Z", Modifiers: Modifiers{Ctrl: true}})
	if value != "old" {
		t.Errorf("undoing gives %q", value)
	}
}

func TestKeysFollowTheDirectionOfTheText(t *testing.T) {
	value := "אבג"
	p := newTypist(func() *Node { return String(value, Set(&value)).Live() })
	p.press(Key{Name: "Home"}, Key{Name: "Left"}, Key{Char: 'ד'}, Key{Name: "End"}, Key{Char: 'ה'})
	if value != "אדבגה" {
		t.Errorf("got %q", value)
	}
	fieldView{p.node}.pointer(Pointer{Kind: Press, Point: Point{p.node.rect.W - 1, 10}})
	if p.focus.typing.caret != 0 {
		t.Errorf("a click at the right puts the caret at %d", p.focus.typing.caret)
	}
}
