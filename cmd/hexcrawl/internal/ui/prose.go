package ui

import (
	"cmp"
	"fmt"
	"strings"

	"hexcrawl/render/scene"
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

// A word is a run or, of a run that listens to the pointer, a part that stays on one line.
type word struct {
	run  *Run
	text string
}

// Prose is text that wraps, in more than one style, with parts that can be clicked.
func Prose(runs ...Run) *Node {
	n := &Node{flow: flowing}
	var whole strings.Builder
	for i := range runs {
		r := &runs[i]
		whole.WriteString(r.Text)
		if !r.listens() {
			n.words = append(n.words, word{r, r.Text})
			continue
		}
		from := 0
		for _, to := range scene.WordEnds(r.Text) {
			n.words = append(n.words, word{r, r.Text[from:to]})
			n.Add(&Node{name: r.Text, onClick: r.OnClick, tip: r.Tip, radius: 3})
			from = to
		}
	}
	n.text = whole.String()
	n.draw = n.drawProse
	return n
}

func (r *Run) listens() bool { return r.OnClick != nil || r.Tip != "" }

func (n *Node) fontOf(r *Run) Font {
	f := Font{Face: cmp.Or(r.Font.Face, n.font.Face), Size: cmp.Or(r.Font.Size, n.font.size()), Color: cmp.Or(r.Font.Color, n.font.Color, Ink)}
	if f.Face == Italic && !scene.InOtherScript(r.Text) {
		f.Size *= 1.25 // its letters are small for their size
	}
	return f
}

type proseKey struct {
	text, styles string
	width        float64
}

var flows = memo[proseKey, []scene.FlowLine]{}

func (n *Node) proseLines(width float64) []scene.FlowLine {
	var styles []byte
	for _, w := range n.words {
		f := n.fontOf(w.run)
		styles = fmt.Append(styles, len(w.text), f.Face, f.Size, ";")
	}
	return flows.get(proseKey{n.text, string(styles), width}, 2_000, func() []scene.FlowLine {
		flow := scene.Flow{Measure: func(i int, text string) float64 { return n.fontOf(n.words[i].run).Width(text) }}
		for _, w := range n.words {
			flow.Parts = append(flow.Parts, w.text)
		}
		lines := flow.Lines(width + slack)
		if len(lines[len(lines)-1].Phrases) == 0 {
			return lines[:len(lines)-1] // a last newline starts no line
		}
		return lines
	})
}

// eachPhrase gives every phrase with its box, and returns the size of them all.
func (n *Node) eachPhrase(width float64, visit func(scene.Phrase, Rect)) (size Point) {
	height := n.font.lineHeight()
	for _, line := range n.proseLines(width) {
		left := 0.0
		if line.Direction == scene.RightToLeft {
			left = width - line.Width
		}
		for _, p := range line.Phrases {
			visit(p, Rect{left + p.X, size.Y, p.Width, height})
		}
		size = Point{max(size.X, line.Width), size.Y + height}
	}
	return size
}

func (n *Node) arrangeProse(width float64, put func(*Node, Rect)) Point {
	boxes := make([]Rect, len(n.words))
	size := n.eachPhrase(width, func(p scene.Phrase, box Rect) {
		if box.W > boxes[p.Part].W {
			boxes[p.Part] = box
		}
	})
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
	n.eachPhrase(p.W-2*n.pad.x, func(phrase scene.Phrase, box Rect) {
		run := n.words[phrase.Part].run
		font := n.fontOf(run)
		box.X += n.pad.x
		box.Y += n.pad.y
		// Every size stands on one line.
		middle := box.Center().Y + (n.font.size()-font.size())*0.36
		p.Fill(box, 0, run.Background)
		p.Text(phrase.Text, Point{box.X, middle}, font)
		if run.Underline {
			p.Fill(Rect{box.X, box.Y + box.H - 2, box.W, 1}, 0, Fade(font.Color, 0.55))
		}
		if run.Strike {
			p.Fill(Rect{box.X, box.Center().Y, box.W, 1}, 0, font.Color)
		}
	})
}
