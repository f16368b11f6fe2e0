package ui

import (
	"cmp"
	"strings"
)

// A Run is some words of a [Prose] that look alike.
type Run struct {
	Text       string
	Font       Font // what it leaves unset is the node's
	Background Color
	Underline  bool
	Strike     bool
	OnClick    func()
	Tip        string
}

// A word is a part of a run that is not broken between lines, unless it is wider than one.
type word struct {
	run  *Run
	text string // with the space or newline after it
}

// A piece is a word, or a part of a long one, in its place.
type piece struct {
	word int
	text string
	font Font
	box  Rect
}

// Prose is text that wraps, in more than one style, with parts that can be clicked.
func Prose(runs ...Run) *Node {
	n := &Node{flow: flowing}
	var whole strings.Builder
	for i := range runs {
		r := &runs[i]
		whole.WriteString(r.Text)
		for line := range strings.Lines(r.Text) {
			for text := range strings.SplitAfterSeq(line, " ") {
				n.addWord(word{r, text})
			}
		}
	}
	n.text = whole.String()
	n.draw = n.drawProse
	return n
}

// addWord gives a word that listens to the pointer a child to lie over it.
func (n *Node) addWord(w word) {
	if w.text == "" {
		return
	}
	n.words = append(n.words, w)
	if w.run.listens() {
		n.Add(&Node{name: w.run.Text, onClick: w.run.OnClick, tip: w.run.Tip, radius: 3})
	}
}

func (r *Run) listens() bool { return r.OnClick != nil || r.Tip != "" }

func (n *Node) fontOf(r *Run) Font {
	f := Font{Face: cmp.Or(r.Font.Face, n.font.Face), Size: cmp.Or(r.Font.Size, n.font.size()), Color: cmp.Or(r.Font.Color, n.font.Color, Ink)}
	if f.Face == Italic {
		f.Size *= 1.25 // its letters are small for their size
	}
	return f
}

// unbroken returns the width up to the next space, so that a comma stays with a bold word.
func (n *Node) unbroken(words []word) (width float64) {
	for _, w := range words {
		bare := strings.TrimRight(w.text, " \n")
		width += n.fontOf(w.run).Width(bare)
		if bare != w.text {
			break
		}
	}
	return width
}

func (n *Node) setProse(width float64) (pieces []piece, size Point) {
	height := n.font.lineHeight()
	var at Point
	mayBreak := false
	for i, w := range n.words {
		font, text := n.fontOf(w.run), strings.TrimSuffix(w.text, "\n")
		if mayBreak && at.X > 0 && at.X+n.unbroken(n.words[i:]) > width+slack {
			at = Point{0, at.Y + height}
		}
		for text != "" {
			fits := len(text)
			if at.X+font.Width(strings.TrimSuffix(text, " ")) > width+slack {
				fits = cmp.Or(font.fitting(text, width-at.X), fits)
			}
			pieces = append(pieces, piece{i, text[:fits], font, Rect{at.X, at.Y, font.Width(text[:fits]), height}})
			at.X += font.Width(text[:fits])
			size = Point{max(size.X, at.X), at.Y + height}
			text = text[fits:]
			if text != "" {
				at = Point{0, at.Y + height}
			}
		}
		mayBreak = strings.HasSuffix(w.text, " ")
		if strings.HasSuffix(w.text, "\n") {
			at = Point{0, at.Y + height}
		}
	}
	return pieces, size
}

func (n *Node) arrangeProse(width float64, put func(*Node, Rect)) Point {
	pieces, size := n.setProse(width)
	boxes := make([]Rect, len(n.words))
	for _, p := range pieces {
		boxes[p.word] = cmp.Or(boxes[p.word], p.box)
	}
	children := n.children
	for i, w := range n.words {
		if w.run.listens() {
			put(children[0], boxes[i])
			children = children[1:]
		}
	}
	return size
}

func (n *Node) drawProse(p *Painter) {
	pieces, _ := n.setProse(p.W - 2*n.pad.x)
	for _, c := range pieces {
		run := n.words[c.word].run
		box := Rect{c.box.X + n.pad.x, c.box.Y + n.pad.y, c.box.W, c.box.H}
		// Every size stands on one line.
		middle := box.Center().Y + (n.font.size()-c.font.size())*0.36
		p.Fill(box, 0, run.Background)
		p.Text(c.text, Point{box.X, middle}, c.font)
		if run.Underline {
			p.Fill(Rect{box.X, box.Y + box.H - 2, box.W, 1}, 0, Fade(c.font.Color, 0.55))
		}
		if run.Strike {
			p.Fill(Rect{box.X, box.Center().Y, box.W, 1}, 0, c.font.Color)
		}
	}
}
