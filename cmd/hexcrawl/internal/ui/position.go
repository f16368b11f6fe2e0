package ui

// A Position is how far a [Scroll] has been scrolled, for one that keys move or that
// is come back to.
type Position struct {
	offset float64
	moved  bool
}

// Move scrolls down by some pixels, or up if they are negative.
func (p *Position) Move(by float64) {
	p.offset += by
	p.moved = true
}

// At ties a [Scroll] to a position.
func (n *Node) At(p *Position) *Node {
	n.prepare = func(n *Node) {
		if p.moved || !n.state.shown {
			n.state.offset = p.offset
		}
		p.moved = false
	}
	n.draw = func(*Painter) { p.offset = n.state.offset } // the layout has put it within bounds
	return n
}
