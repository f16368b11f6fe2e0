package ui

import (
	"slices"
	"time"

	"hexcrawl/sim/fault"
)

type toast struct {
	text  string
	color Color
	until time.Time
}

// Toast shows a line of news for a few seconds.
func (w *Window) Toast(text string) { w.toast(text, Ink) }

// Warn shows an error for a few seconds. It does nothing with nil.
func (w *Window) Warn(err error) {
	if err != nil {
		w.toast(Sentence(fault.Text(err)), Bad)
	}
}

// toast takes down any earlier error, which was about something the user has moved on from.
func (w *Window) toast(text string, c Color) {
	if w.peek != nil {
		return
	}
	w.toasts = slices.DeleteFunc(w.toasts, func(t toast) bool { return t.text == text || t.color == Bad })
	reading := 2*time.Second + time.Duration(len(text))*45*time.Millisecond
	w.toasts = append(w.toasts[max(0, len(w.toasts)-2):], toast{text, c, time.Now().Add(reading)})
	w.Redraw()
}

// ClearToasts takes down all news, as before the players see the screen.
func (w *Window) ClearToasts() { w.toasts = nil }

func (w *Window) toastLayer() *Node {
	w.toasts = slices.DeleteFunc(w.toasts, func(t toast) bool { return time.Now().After(t.until) })
	if len(w.toasts) == 0 {
		return nil
	}
	top := 104.0 // under a mode's toolbar
	if len(w.dialogs) > 0 {
		top = 8 // above the controls of even the tallest
	}
	return Column(Each(w.toasts, func(_ int, t toast) *Node {
		w.RedrawAt(t.until)
		card := Float(Text(t.text).Color(t.color)).PadXY(14, 9).Align(Middle)
		card.prepare = nil // clicks pass through
		return card
	})).Width(520).PadXY(0, top).Corner(Middle, Start)
}
