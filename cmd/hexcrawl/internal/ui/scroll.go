package ui

import "fmt"

type scroll struct {
	follow    bool
	count     int // with rowHeight and row, describes a list built only where it shows
	rowHeight float64
	chosen    int
	row       func(i int) *Node
}

// Scroll is a column that takes the height left over, and scrolls. It has no
// gap, to suit sections.
func Scroll(children ...*Node) *Node { return &Node{children: children, scroll: &scroll{}} }

// Follow keeps a [Scroll] at its end as it grows, unless the user has scrolled back.
func (n *Node) Follow() *Node { n.scroll.follow = true; return n }

// List scrolls through any number of rows of one height, building only those in view.
func List(count int, rowHeight float64, row func(i int) *Node) *Node {
	return &Node{
		scroll:  &scroll{count: count, rowHeight: rowHeight, row: row},
		content: func(w float64) Point { return Point{w, float64(count) * rowHeight} },
	}
}

// Showing scrolls a [List] to a row, each time that it is given another.
func (n *Node) Showing(row int) *Node { n.scroll.chosen = row; return n }

// Paged shows rows of any height a page at a time.
func Paged(count, perPage int, row func(i int) *Node) *Node {
	n := Column()
	n.prepare = func(n *Node) {
		s, last := n.state, max(0, count-1)/perPage
		s.page = min(s.page, last)
		first, end := s.page*perPage, min(count, (s.page+1)*perPage)
		for i := first; i < end; i++ {
			n.Add(Group(row(i)).Key(fmt.Sprint("row", i)))
		}
		n.Add(If(last > 0, Row(
			IconButton("left", "Previous page", func() { s.page-- }).Disabled(s.page == 0),
			Label(fmt.Sprintf("%d–%d of %d", first+1, end, count)).Color(Dim).Align(Middle).Grow(),
			IconButton("right", "Next page", func() { s.page++ }).Disabled(s.page == last),
		)))
	}
	return n
}

func (n *Node) placeScrolled(inner Rect) {
	s, clip := n.state, n.clip.intersect(n.rect)
	full := float64(n.scroll.count) * n.scroll.rowHeight
	if n.scroll.row == nil {
		full = n.arrange(inner.W, -1, func(*Node, Rect) {}).Y
	}
	atEnd := s.offset >= s.maxOffset-1
	s.maxOffset = max(0, full-inner.H)
	if n.scroll.follow && atEnd {
		s.offset = s.maxOffset
	}
	if s.chosen != n.scroll.chosen {
		s.chosen = n.scroll.chosen
		top := float64(s.chosen) * n.scroll.rowHeight
		s.offset = clamp(s.offset, top+n.scroll.rowHeight-inner.H, top)
	}
	s.offset = clamp(s.offset, 0, s.maxOffset)
	put := func(child *Node, at Rect) {
		child.place(Rect{inner.X + at.X, inner.Y + at.Y - s.offset, at.W, at.H}, clip)
	}
	if n.scroll.row == nil {
		n.arrange(inner.W, max(full, inner.H), put)
	} else {
		n.placeRows(inner, put)
	}
	if s.maxOffset > 0 {
		bar := n.window.adopt(n, "bar", n.scrollbar(full))
		bar.place(Rect{n.rect.X + n.rect.W - 10, n.rect.Y, 10, n.rect.H}, clip)
	}
}

func (n *Node) placeRows(inner Rect, put func(*Node, Rect)) {
	h := n.scroll.rowHeight
	for i := int(n.state.offset / h); i < n.scroll.count && float64(i)*h < n.state.offset+inner.H; i++ {
		row := n.scroll.row(i)
		if row != nil {
			put(n.window.adopt(n, fmt.Sprint(i), row), Rect{0, float64(i) * h, inner.W, h})
		}
	}
}

func (n *Node) scrollbar(full float64) *Node {
	s, track := n.state, n.rect.H-4
	length := clamp(track*n.rect.H/full, min(28, track/2), track-1)
	top := 2 + (track-length)*s.offset/s.maxOffset
	return Canvas(0, func(p *Painter) {
		c := Fade(Dim, 0.4)
		if p.Hovered {
			c = Dim
		}
		p.Fill(Rect{3, top, 5, length}, 2.5, c)
	}).OnPointer(func(p Pointer) {
		if p.Kind == Press {
			s.grip = p.Y - top
			if s.grip < 0 || s.grip > length {
				s.grip = length / 2
			}
		}
		if p.Kind == Press || p.Kind == Drag {
			s.offset = (p.Y - s.grip - 2) / (track - length) * s.maxOffset
		}
	})
}

// scrollTo moves the scrolls around a node until it shows.
func (s *state) scrollTo() {
	r := s.node.rect
	for p := s.parent; p != nil; p = p.parent {
		if p.node.scroll != nil {
			view := p.node.rect
			by := min(r.Y-view.Y-4, max(0, r.Y+r.H+4-view.Y-view.H))
			p.offset, r.Y = p.offset+by, r.Y-by
		}
	}
	s.node.window.Redraw()
}
