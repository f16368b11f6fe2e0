package ui

import (
	"cmp"
	"math"
	"slices"
)

// size returns the size that n wants when it may be as wide as limit.
func (n *Node) size(limit float64) Point {
	if n.width > 0 {
		limit = n.width
	}
	m := &n.measured
	if !m.ok || m.width != limit {
		inner := max(0, limit-2*n.pad.x)
		var s Point
		if n.content != nil {
			s = n.content(inner)
		} else {
			s = n.arrange(inner, -1, func(*Node, Rect) {})
		}
		s = Point{min(limit, math.Ceil(s.X)+2*n.pad.x), max(n.minHeight, s.Y+2*n.pad.y)}
		if n.width > 0 {
			s.X = n.width
		}
		if n.maxHeight > 0 {
			s.Y = min(s.Y, n.maxHeight)
		}
		if n.height > 0 {
			s.Y = n.height
		}
		m.width, m.size, m.ok = limit, s, true
	}
	return n.measured.size
}

// place gives n and all within it their rectangles.
func (n *Node) place(r, clip Rect) {
	n.rect, n.clip = r, clip
	inner := Rect{r.X + n.pad.x, r.Y + n.pad.y, r.W - 2*n.pad.x, r.H - 2*n.pad.y}
	if n.scroll != nil {
		n.placeScrolled(inner)
		return
	}
	n.arrange(inner.W, inner.H, func(child *Node, at Rect) {
		child.place(Rect{inner.X + at.X, inner.Y + at.Y, at.W, at.H}, clip)
	})
}

// arrange calls put with each child's rectangle and returns the size that the
// children want. A negative height stands for "as much as they need".
func (n *Node) arrange(w, h float64, put func(*Node, Rect)) Point {
	if n.flow == flowing {
		return n.arrangeProse(w, put)
	}
	if len(n.children) == 0 {
		return Point{}
	}
	switch n.flow {
	case row:
		return n.arrangeRow(w, h, put)
	case wrapped:
		return n.arrangeWrapped(w, put)
	case grid:
		return n.arrangeGrid(w, put)
	case stack:
		return n.arrangeStack(w, h, put)
	default:
		return n.arrangeColumn(w, h, put)
	}
}

func (a Align) offset(room float64) float64 { return math.Round(room * float64(a) / 2) }

func (n *Node) arrangeColumn(w, h float64, put func(*Node, Rect)) Point {
	want := Point{Y: n.gap * float64(len(n.children)-1)}
	fixed, shares := want.Y, 0.0
	for _, c := range n.children {
		s := c.size(w)
		want = Point{max(want.X, s.X), want.Y + s.Y}
		if c.growsDown() {
			shares++
		} else {
			fixed += s.Y
		}
	}
	y := 0.0
	for _, c := range n.children {
		s := c.size(w)
		if h >= 0 && c.growsDown() {
			s.Y = max(0, h-fixed) / shares
		}
		if !c.aligned && c.width == 0 {
			s.X = w
		}
		put(c, Rect{c.align.offset(w - s.X), y, s.X, s.Y})
		y += s.Y + n.gap
	}
	return want
}

func (n *Node) growsDown() bool {
	return (n.grow > 0 || n.scroll != nil) && n.height == 0 && n.maxHeight == 0
}

// rowWidths shares out a row. Growing children get what the others leave; if
// the others do not fit, the widest give way.
func (n *Node) rowWidths(w float64) (widths []float64, want float64) {
	widths = make([]float64, len(n.children))
	want = n.gap * float64(len(n.children)-1)
	left, shares := w-want, 0.0
	for i, c := range n.children {
		s := c.size(w).X
		want += s
		shares += c.grow
		if c.grow == 0 {
			widths[i], left = s, left-s
		}
	}
	for range n.children {
		widest := -1
		for i, c := range n.children {
			if c.width == 0 && c.grow == 0 && (widest < 0 || widths[i] > widths[widest]) {
				widest = i
			}
		}
		if left >= 0 || widest < 0 {
			break
		}
		cut := min(-left, widths[widest]*0.6)
		widths[widest], left = widths[widest]-cut, left+cut
	}
	for i, c := range n.children {
		if c.grow > 0 {
			widths[i] = max(0, left) * c.grow / shares
		}
	}
	return widths, want
}

func (n *Node) arrangeRow(w, h float64, put func(*Node, Rect)) Point {
	widths, wantW := n.rowWidths(w)
	wantH, x := 0.0, 0.0
	for i, c := range n.children {
		wantH = max(wantH, c.size(widths[i]).Y)
	}
	if h < 0 {
		h = wantH
	}
	for i, c := range n.children {
		at := Rect{x, 0, widths[i], c.size(widths[i]).Y}
		switch {
		case !n.top:
			at.Y = Middle.offset(h - at.H)
		case c.height == 0:
			at.H = h
		}
		put(c, at)
		x += widths[i] + n.gap
	}
	return Point{wantW, wantH}
}

func (n *Node) arrangeWrapped(w float64, put func(*Node, Rect)) (want Point) {
	for rest := n.children; len(rest) > 0; {
		count, used, tall := 0, -n.gap, 0.0
		for _, c := range rest {
			s := c.size(w)
			if count > 0 && used+n.gap+s.X > w {
				break
			}
			count, used, tall = count+1, used+n.gap+s.X, max(tall, s.Y)
		}
		x := 0.0
		for _, c := range rest[:count] {
			s := c.size(w)
			put(c, Rect{x, want.Y + Middle.offset(tall-s.Y), s.X, s.Y})
			x += s.X + n.gap
		}
		want, rest = Point{max(want.X, used), want.Y + tall + n.gap}, rest[count:]
	}
	want.Y -= n.gap
	return want
}

func (n *Node) arrangeGrid(w float64, put func(*Node, Rect)) Point {
	cell := (w+n.gap)/float64(n.columns) - n.gap
	y, widest := 0.0, 0.0
	for first := 0; first < len(n.children); first += n.columns {
		line, tall := n.children[first:min(first+n.columns, len(n.children))], 0.0
		for _, c := range line {
			tall, widest = max(tall, c.size(cell).Y), max(widest, c.size(cell).X)
		}
		for i, c := range line {
			put(c, Rect{float64(i) * (cell + n.gap), y, cell, tall})
		}
		y += tall + n.gap
	}
	return Point{(widest+n.gap)*float64(n.columns) - n.gap, y - n.gap}
}

func (n *Node) arrangeStack(w, h float64, put func(*Node, Rect)) (want Point) {
	var pinned []Rect
	var seated []*Node
	for _, c := range n.children {
		switch {
		case c.pin == nil:
			s := c.size(w)
			want = Point{max(want.X, s.X), max(want.Y, s.Y)}
			put(c, Rect{0, 0, w, h})
		case h < 0:
		case c.pin.seat != nil:
			seated = append(seated, c)
		default:
			r := c.pin.rect(c.size(w-2*pinMargin), w, h)
			pinned = append(pinned, r)
			put(c, r)
		}
	}
	if h >= 0 && n.onPinned != nil {
		n.onPinned(pinned)
	}
	slices.SortStableFunc(seated, func(a, b *Node) int { return cmp.Compare(a.pin.rank, b.pin.rank) })
	for _, c := range seated {
		s := c.size(w - 2*pinMargin)
		r := c.pin.seat(Point{s.X, min(s.Y, h-2*pinMargin)})
		put(c, Rect{clamp(r.X, 0, w-r.W), clamp(r.Y, 0, h-r.H), r.W, r.H})
	}
	return want
}

const pinMargin = 12

// rect places something of size s in a stack of w by h.
func (p *pin) rect(s Point, w, h float64) Rect {
	s.Y = min(s.Y, h-2*pinMargin)
	if p.centre {
		return Rect{math.Round(clamp(p.anchor.X-s.X/2, 0, w-s.X)), math.Round(clamp(p.anchor.Y-s.Y/2, 0, h-s.Y)), s.X, s.Y}
	}
	if !p.near {
		return Rect{pinMargin + p.x.offset(w-s.X-2*pinMargin), pinMargin + p.y.offset(h-s.Y-2*pinMargin), s.X, s.Y}
	}
	const gap = 4
	a := p.anchor
	x, y := a.X+p.x.offset(a.W-s.X), a.Y+a.H+gap
	if y+s.Y > h-gap && a.Y-gap-s.Y > 0 {
		y = a.Y - gap - s.Y
	}
	return Rect{math.Round(clamp(x, gap, w-s.X-gap)), math.Round(clamp(y, gap, h-s.Y-gap)), s.X, s.Y}
}
