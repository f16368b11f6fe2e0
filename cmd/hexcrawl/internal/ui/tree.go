package ui

import (
	"cmp"
	"image"
	"strconv"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// A state is what a node keeps from one frame to the next.
type state struct {
	node     *Node // as last built
	parent   *state
	children map[string]*state
	frame    int

	spot              image.Rectangle // the part in view, in the screen's own pixels
	shown, revealed   bool
	offset, maxOffset float64 // of scrolling
	grip              float64 // where the scrollbar is held
	page              int
	chosen            int // the row of a list that was last scrolled to
	typing            *typing
}

// adopt makes n the child of parent that has the given id, and joins it and all
// within it to their states.
func (w *Window) adopt(parent *Node, id string, n *Node) *Node {
	p := parent.state
	s := p.children[id]
	if s == nil {
		s = &state{parent: p}
		if p.children == nil {
			p.children = map[string]*state{}
		}
		p.children[id] = s
	}
	parent.children = append(parent.children, n)
	s.node, s.frame, n.state, n.window = n, w.frames, s, w
	n.disabled = n.disabled || parent.disabled
	n.font.Color, n.font.Size = cmp.Or(n.font.Color, parent.font.Color), cmp.Or(n.font.Size, parent.font.Size)
	prepare := n.prepare
	if prepare != nil {
		n.prepare = nil
		prepare(n)
	}
	children := n.children
	n.children = make([]*Node, 0, len(children))
	w.adoptAll(n, "", children)
	return n
}

func (w *Window) adoptAll(parent *Node, prefix string, children []*Node) {
	for i, c := range children {
		if c == nil {
			continue
		}
		id := prefix + strconv.Itoa(i)
		if c.key != "" {
			id = prefix + ":" + c.key
		}
		for s := parent.state.children[id]; s != nil && s.frame == w.frames; s = parent.state.children[id] {
			id += "'" // siblings with one key still get a state each
		}
		if c.splice {
			w.adoptAll(parent, id+".", c.children)
		} else {
			w.adopt(parent, id, c)
		}
	}
}

// sweep forgets the nodes that the frame did not have.
func (s *state) sweep(frame int) {
	for id, c := range s.children {
		if c.frame != frame {
			delete(s.children, id)
		} else {
			c.sweep(frame)
		}
	}
}

func (n *Node) hovered() bool { return n.window.mouse.over == n.state && !n.disabled }
func (n *Node) focused() bool { return n.window.focus == n.state }

func (n *Node) listens() bool {
	return n.solid || n.onClick != nil || n.onPointer != nil || n.scroll != nil || n.tip != ""
}

func (w *Window) paint(screen *ebiten.Image, n *Node) {
	w.track(n)
	visible := n.rect.intersect(n.clip)
	if !visible.empty() {
		if n.listens() {
			w.listen(n, visible)
		}
		w.paintNode(screen, n)
	}
	for _, c := range n.children {
		w.paint(screen, c)
	}
}

// track attends to focus and scrolling, whether or not the node is in view.
func (w *Window) track(n *Node) {
	s := n.state
	if n.key == dialogKey {
		w.tabs = w.tabs[:0]
	}
	if !n.disabled && (n.field != nil || n.onClick != nil && n.cursor == usualCursor) {
		w.tabs = append(w.tabs, s)
	}
	if n.autofocus && !s.shown {
		w.setFocus(s)
	}
	if n.reveal && !s.revealed {
		s.scrollTo()
	}
	s.shown, s.revealed = true, n.reveal
}

func (w *Window) paintNode(screen *ebiten.Image, n *Node) {
	clickable := n.onClick != nil && n.cursor == usualCursor
	if n.draw == nil && n.background.A == 0 && n.border.A == 0 && !clickable {
		return
	}
	r := n.rect
	p := &Painter{
		W: r.W, H: r.H, Hovered: n.hovered(), Pointer: Point{w.mouse.at.X - r.X, w.mouse.at.Y - r.Y},
		dst: screen, origin: Point{r.X, r.Y}, scale: w.scale, alpha: 1,
	}
	if n.clip.W < w.size.X || n.clip.H < w.size.Y {
		p.dst = screen.SubImage(device(n.clip, w.scale)).(*ebiten.Image)
	}
	if n.disabled {
		p.alpha = 0.4
	}
	for i := 1.0; n.shadow && i <= 3; i++ {
		p.Outline(Rect{0, 1, r.W, r.H}.Inset(-2*i), n.radius+2*i, 2*i+2, Color{A: 22})
	}
	p.Fill(p.Bounds(), n.radius, n.background)
	if clickable && p.Hovered {
		p.Fill(p.Bounds(), cmp.Or(n.radius, corner), cmp.Or(n.hover, Fade(White, 0.07)))
	}
	p.Outline(p.Bounds(), n.radius, 1, n.border)
	if n.draw != nil {
		n.draw(p)
	}
	if clickable && n.focused() {
		p.Outline(p.Bounds(), cmp.Or(n.radius, corner), 1.5, Ink)
	}
}

const tipDelay = 450 * time.Millisecond

func (w *Window) tooltip() *Node {
	m := &w.mouse
	if m.over == nil || m.over.node.tip == "" || m.over.frame != w.frames-1 || m.held != nil || m.pressed.After(m.overSince) {
		return nil
	}
	due := m.overSince.Add(tipDelay)
	if time.Now().Before(due) {
		w.RedrawAt(due)
		return nil
	}
	n := m.over.node
	text := Text(n.tip).Size(12)
	tip := Column(text).PadXY(9, 6).Background(Backdrop).Border(Line).Radius(corner)
	if text.font.Width(n.tip) > 300 {
		tip.Width(320)
	}
	tip.shadow, tip.pin = true, &pin{near: true, x: Middle, anchor: n.rect}
	over := m.over
	tip.draw = func(*Painter) {
		if over.frame != w.frames || over.node.tip != n.tip { // it was the last frame's
			w.Redraw()
		}
	}
	if n.rect.H > 120 {
		tip.Near(m.at, 18)
	}
	return tip
}

// A Shown is a named node or a piece of text in the last frame.
type Shown struct {
	Name        string
	Value       string // of a field, dropdown or checkbox
	Rect        Rect   // the part in view, which is empty if it is scrolled away
	Whole, Clip Rect   // all of it, and the window of the scroll that holds it
	Control     bool
	Disabled    bool
}

// Shown lists what the last frame held, from the bottom up, leaving out what
// lies under a dialog or a menu. Tests find their way by it.
func (w *Window) Shown() (all []Shown) {
	var visit func(n *Node)
	visit = func(n *Node) {
		if n.key == dialogKey || n.key == popupKey {
			all = nil
		}
		control := n.onClick != nil || n.onPointer != nil
		name := cmp.Or(n.name, n.text)
		if name == "" && control {
			name = n.tip
		}
		if name != "" {
			all = append(all, Shown{name, n.text, n.rect.intersect(n.clip), n.rect, n.clip, control, n.disabled})
		}
		for _, c := range n.children {
			visit(c)
		}
	}
	visit(w.root.node)
	return all
}
