package ui

import (
	"slices"
	"sync/atomic"
	"time"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"hexcrawl/cmd/hexcrawl/internal/input"
)

// A Window shows a tree of nodes with its dialogs, menus and toasts, and routes
// input to them. Use it only from the goroutine that runs the frames.
type Window struct {
	scale     float64
	size      Point
	root      *state
	spots     []*state // that listen to the pointer, in the order painted
	tabs      []*state // that can take the focus, in the topmost dialog
	focus     *state
	mouse     mouse
	touch     touch
	system    system
	modifiers Modifiers // of the pointer
	uncovered Rect      // by the on-screen keyboard
	firstKey  func(Key) bool
	dialogs   []*Dialog
	popup     *popup
	peek      *peek // while a dialog is read unseen
	quest     *quest
	toasts    []toast
	frames    int
	stale     bool
	exposed   atomic.Bool // the system has lost some of the picture
	wake      time.Time
}

// NewWindow returns a window with nothing in it.
func NewWindow() *Window {
	w := &Window{scale: 1, stale: true, root: &state{node: &Node{}}}
	w.mouse.log.mouse.System = habits
	return w
}

// Redraw asks for a frame. Input does so by itself.
func (w *Window) Redraw() { w.stale = true }

// RedrawAt asks for a frame no later than a given time.
func (w *Window) RedrawAt(t time.Time) {
	if w.wake.IsZero() || t.Before(w.wake) {
		w.wake = t
	}
}

// Painting reports whether a frame has been asked for, now or within a moment.
func (w *Window) Painting() bool {
	return w.stale || !w.wake.IsZero() && time.Until(w.wake) < 200*time.Millisecond
}

// Active reports whether the window is painting, or the user is doing something.
func (w *Window) Active() bool {
	return w.Painting() || w.Dragging() || len(inpututil.AppendPressedKeys(nil)) > 0 || w.mouse.stirred || w.touch.screen.Busy()
}

// Dragging reports whether a mouse button is held.
func (w *Window) Dragging() bool { return w.mouse.held != nil }

// Frames returns the number of frames drawn so far.
func (w *Window) Frames() int { return w.frames }

// Density returns the display's pixels in a logical one. It is 1 while there is no monitor.
func Density() float64 {
	monitor := ebiten.Monitor()
	if monitor == nil {
		return 1
	}
	return monitor.DeviceScaleFactor()
}

// Resize sets the size in logical pixels, and the device pixels in each.
func (w *Window) Resize(size Point, scale float64) {
	if size != w.size || scale != w.scale {
		w.size, w.scale, w.stale = size, scale, true
		setFontScale(scale)
	}
}

// Size returns the size in logical pixels.
func (w *Window) Size() Point { return w.size }

// Scale returns the device pixels in a logical one.
func (w *Window) Scale() float64 { return w.scale }

// Update reads input. Keys that no field, menu or dialog takes go to the
// first shortcut that has them.
func (w *Window) Update(shortcuts func() []Shortcut) {
	now := time.Now()
	before := w.modifiers
	held := w.system.held()
	w.modifiers = Modifiers{Ctrl: habits.Ctrl(held), Alt: held.Alt, Shift: held.Shift}
	for _, s := range w.system.strokes(w) {
		w.Redraw()
		for _, k := range w.takeStroke(s) {
			if !w.takeKey(k) {
				w.Commit()
				runShortcut(shortcuts(), k)
			}
		}
	}
	w.commitIfPaused(now)
	w.mouse.stirred = false
	w.readFingers(now)
	if !w.touch.inUse {
		w.readMouse(now, before != w.modifiers)
	}
	ebiten.SetCursorShape(w.mouse.over.cursorShape())
	w.system.follow(w)
	if w.exposed.Swap(false) || !w.wake.IsZero() && now.After(w.wake) {
		w.Redraw()
	}
}

// takeStroke gives an input method's edit to its field, and returns what is left as keys.
func (w *Window) takeStroke(s stroke) (keys []Key) {
	field := w.typingIn()
	switch {
	case s.edit == nil:
		return []Key{s.key}
	case s.edit.Plain() && (field == nil || utf8.RuneCountInString(s.edit.Text) == 1):
		for _, letter := range clean(s.edit.Text, false) {
			keys = append(keys, pressedKey(input.Press{Says: letter}))
		}
	case field != nil:
		fieldView{field.node}.apply(*s.edit)
	}
	return keys
}

func (w *Window) takeKey(k Key) bool {
	switch {
	case w.firstKey != nil && w.firstKey(k):
	case w.popup != nil:
		w.popup.key(w, k)
	case k.Name == "Tab":
		w.tab(k.Shift)
	case w.focus != nil && w.focus.key(k):
	case len(w.dialogs) > 0:
		w.dialogs[len(w.dialogs)-1].key(k)
	default:
		return false
	}
	return true
}

func (s *state) key(k Key) bool {
	n := s.node
	switch {
	case n.onKey != nil:
		return n.onKey(k)
	case n.onClick != nil && (k.Name == "Space" || k.Name == "Enter"):
		n.onClick()
		return true
	}
	return false
}

func (w *Window) tab(back bool) {
	if len(w.tabs) == 0 {
		return
	}
	i := slices.Index(w.tabs, w.focus) + 1
	if back {
		i = max(i, 1) - 2 + len(w.tabs)
	}
	w.setFocus(w.tabs[i%len(w.tabs)])
	w.focus.scrollTo()
}

func (w *Window) setFocus(s *state) {
	if s == w.focus {
		return
	}
	w.Commit()
	if w.typingIn() != nil {
		w.focus.typing.marked = input.Span{}
	}
	w.focus = s
	if s != nil && s.node.field != nil {
		s.node.field.enter(s)
	}
	w.Redraw()
}

// Commit hands over the text being typed, as leaving its field would.
func (w *Window) Commit() {
	s := w.focus
	if s != nil && s.node.field != nil {
		s.node.field.commit(s)
	}
}

// Draw builds the tree and paints it, if a frame has been asked for.
func (w *Window) Draw(screen *ebiten.Image, build func() *Node) {
	if !w.stale {
		return
	}
	if w.frames == 0 {
		w.system.listen(w, screen)
	}
	w.stale, w.wake = false, time.Time{}
	followFonts()
	root := w.layOut(build())
	screen.Fill(Backdrop)
	w.spots, w.tabs = w.spots[:0], w.tabs[:0]
	w.paint(screen, root)
	w.followQuest()
	sweepTextures()
}

func (w *Window) layOut(content *Node) *Node {
	w.frames++
	root := Stack(content, w.dialogLayer(), w.popupLayer(), w.toastLayer(), w.tooltip())
	w.root.node = &Node{state: w.root, window: w}
	w.adopt(w.root.node, "", root)
	whole := w.system.uncovered(w)
	root.place(whole, whole)
	w.root.sweep(w.frames)
	if w.focus != nil && (w.focus.frame != w.frames || w.focus.node.disabled) {
		w.focus = nil
	}
	if whole != w.uncovered && w.typingIn() != nil {
		w.focus.scrollTo()
	}
	w.uncovered = whole
	return root
}
