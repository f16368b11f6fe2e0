//go:build !js

package ui

import (
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2/exp/textinput"

	"hexcrawl/cmd/hexcrawl/internal/input"
)

// A composer joins the desktop's input method to the field that has the focus.
type composer struct {
	session textinput.Composer
	field   *state     // nil if there is no session
	place   Rect       // of the field, when the session began
	seen    input.Text // the line up to the caret, and any composition after it
	taken   input.Text // as much of that as the field has had
	caret   Rect       // as the input method has it
	quiet   int        // frames since the input method last did anything
	behind  bool       // a composition has moved the caret since
	inUse   bool       // there has been a composition
}

// Under X11 an input method stalls, or drops letters, if it is told of the caret while it
// has keys in hand. There it is told only in a pause, of so many frames since it answers
// once a frame.
const (
	caretWaits = runtime.GOOS != "windows" && runtime.GOOS != "darwin"
	caretPause = 45
)

// settled returns the text that comes before the composition.
func (c *composer) settled() string { return c.seen.Value[:c.seen.Marked.From] }

func (c *composer) see(settled, composing string, caret int) {
	at := len(settled) + clamp(caret, 0, len(composing))
	c.seen = input.Text{
		Value:    settled + composing,
		Selected: input.Span{From: at, To: at},
		Marked:   input.Span{From: len(settled), To: len(settled) + len(composing)},
	}
}

// lead returns the field's line, up to the selection or the composition.
func (t *typing) lead() string {
	end, _ := t.selection()
	if !t.marked.Empty() {
		end = t.marked.From
	}
	return strings.ToValidUTF8(t.text[strings.LastIndexByte(t.text[:end], '\n')+1:end], "?")
}

// follow starts a session afresh when the focus or the caret has moved.
func (c *composer) follow(w *Window) {
	s := w.typingIn()
	if s == c.field && (s == nil || c.goesOn(s)) {
		return
	}
	c.session.Cancel()
	c.field = s
	if s == nil {
		takeKeysBack()
		return
	}
	s.typing.marked = input.Span{}
	c.place = s.node.rect
	c.caret = fieldView{s.node}.caretBox(0)
	c.behind = false
	c.see(s.typing.lead(), "", 0)
	c.taken = c.seen
	// A new session replays this frame's letters, which the window has had as keys.
	c.session = textinput.Composer{OnNewSession: c.options}
	c.update(w)
	c.session.OnCommit, c.session.OnComposition = c.commit, c.compose
}

// goesOn reports whether the session still suits the field.
func (c *composer) goesOn(s *state) bool {
	if !c.seen.Marked.Empty() {
		return !s.typing.marked.Empty()
	}
	moved := s.node.rect != c.place || s.typing.lead() != c.settled()
	if caretWaits {
		// With no input method, a new session would only forget a dead key.
		return !c.inUse || c.quiet < caretPause || !moved && !c.behind
	}
	return !moved
}

func (c *composer) update(w *Window) {
	_, err := c.session.Update()
	if err != nil {
		w.Warn(fmt.Errorf("the input method failed: %w", err))
	}
}

func (c *composer) options() *textinput.SessionOptions {
	v := fieldView{c.field.node}
	if !caretWaits { // the next session begins before the field has had the text of the last
		c.caret = v.caretBox(v.font.Width(c.settled()) - v.font.Width(c.taken.Value[:c.taken.Selected.From]))
	}
	return &textinput.SessionOptions{CaretBounds: device(c.caret, v.window.scale), TextBeforeCaret: c.settled()}
}

func (c *composer) commit(commit *textinput.Commit) {
	before, _ := commit.SurroundingText()
	c.see(before+commit.Text(), "", 0)
}

func (c *composer) compose(composition *textinput.Composition) {
	_, caret := composition.SelectionRangeInBytes()
	c.see(c.settled(), composition.Text(), caret)
}

// merge returns a frame's keys together with what the input method did.
func (c *composer) merge(w *Window, keys []stroke) []stroke {
	if c.field == nil || c.field != w.typingIn() {
		return keys
	}
	c.taken = c.seen
	c.update(w)
	c.quiet++
	if c.seen != c.taken || len(keys) > 0 {
		c.quiet, c.behind = 0, c.behind || !c.seen.Marked.Empty()
		c.inUse = c.inUse || c.behind
	}
	edit := input.Diff(c.taken, c.seen)
	var letters []rune
	for _, s := range keys {
		if s.key.Char != 0 {
			letters = append(letters, s.key.Char)
		}
	}
	switch {
	case !c.seen.Marked.Empty(), !c.taken.Marked.Empty() && habits == input.Mac:
		keys = nil // they were the input method's
	case !c.taken.Marked.Empty():
		keys = slices.DeleteFunc(keys, func(s stroke) bool { return s.key.Name == "Enter" }) // it ended the composition
	case c.seen.Value == c.taken.Value+string(letters):
		return keys // plain typing, which keeps its order among the other keys
	}
	keys = slices.DeleteFunc(keys, func(s stroke) bool { return s.key.Char != 0 })
	if c.seen == c.taken {
		return keys
	}
	return append([]stroke{{edit: &edit}}, keys...)
}
