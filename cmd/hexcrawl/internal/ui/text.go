package ui

import (
	"cmp"
	"image"
	"strings"

	"hexcrawl/hexmap/names"
)

// Label is one line of text, cut short with an ellipsis if it does not fit.
func Label(s string) *Node {
	n := &Node{text: s}
	n.content = func(float64) Point { return Point{n.font.Width(s), n.font.lineHeight()} }
	n.draw = func(p *Painter) {
		w := p.W - 2*n.pad.x
		p.Text(n.font.fit(s, w), Point{n.pad.x + n.font.Align.offset(w), p.H / 2}, n.font)
	}
	return n
}

// Text is text that wraps. In a [Row], make it [Node.Grow].
func Text(s string) *Node {
	n := &Node{text: s}
	n.content = func(w float64) (size Point) {
		for _, l := range n.font.wrap(s, w) {
			size = Point{max(size.X, n.font.Width(s[l.from:l.to])+1), size.Y + n.font.lineHeight()}
		}
		return size
	}
	n.draw = func(p *Painter) {
		w, h := p.W-2*n.pad.x, n.font.lineHeight()
		for i, l := range n.font.wrap(s, w) {
			line, x := n.font.line(s, l), n.font.Align.offset(w)
			// One line stays beside its label, whichever way it is read.
			if n.font.Align == Start && l.to-l.from < len(s) {
				x = line.indent(w)
			}
			p.Text(line.text, Point{n.pad.x + x, n.pad.y + (float64(i)+0.5)*h}, n.font)
		}
	}
	return n
}

// Note is small, dim text that wraps: a hint, or what to do in an empty panel.
func Note(s string) *Node { return Text(s).Color(Dim).Size(12) }

// Title is a bold line, such as the name of what a panel shows.
func Title(s string) *Node { return Label(s).Bold().Size(16) }

// Display is a line in the map's serif face, as for a day in the journal.
func Display(s string) *Node { return Label(s).Face(Serif).Size(19) }

// Heading is a line of small spaced capitals.
func Heading(s string) *Node {
	n := (&Node{text: s}).Bold().Size(11).Color(Dim)
	capitals := strings.ToUpper(s)
	indent := func() float64 { return min(22, 22*float64(len(n.icon))) }
	n.content = func(float64) Point { return Point{indent() + n.font.spaced().Width(capitals) + 1, 18} }
	n.draw = func(p *Painter) {
		if n.icon != "" {
			p.Icon(n.icon, Rect{0, 0, 16, p.H}, n.font.Color)
		}
		font := n.font.spaced()
		p.Text(font.fit(capitals, p.W-indent()), Point{indent(), p.H / 2}, font)
	}
	return n
}

// Words turns an id such as "rain-heavy" into "Rain heavy".
func Words(id string) string {
	if id == "" {
		return "None"
	}
	return Sentence(strings.NewReplacer("-", " ", "_", " ").Replace(id))
}

// Sentence gives a text, such as an error's, a capital letter.
func Sentence(s string) string { return names.Capital(s) }

// Icon is a square picture. Its name is a glyph's, such as "weather.fog",
// "site.town", "token.foot" or "terrain.swamp", or an icon's alone: those in
// the glyphs (select, brush, undo, play, die, eye, lock, pencil…) and close,
// check, plus, minus, up, down, left, right, search, folder, file, book, trash,
// flag, share, move, line, more, fit and logo. Icons and tokens take the node's colour.
func Icon(name string, size float64) *Node {
	n := &Node{width: size, height: size}
	n.draw = func(p *Painter) { p.Icon(name, p.Bounds(), n.font.Color) }
	return n
}

// Badge is a coloured disc that holds a short text or, by [Node.Icon], an icon.
func Badge(s string, disc Color, size float64) *Node {
	n := &Node{width: size, height: size}
	n.draw = func(p *Painter) {
		p.Circle(p.Bounds().Center(), size/2, disc)
		if n.icon != "" {
			p.Outline(p.Bounds(), size/2, 1.5, White)
			p.Icon(n.icon, p.Bounds().Inset(size*0.12), White)
		}
		p.Text(s, p.Bounds().Center(), Font{Face: Bold, Size: size * 0.55, Color: White, Align: Middle})
	}
	return n
}

// Bar shows a share from 0 to 1, such as health or progress.
func Bar(share float64, c Color) *Node {
	return Canvas(8, func(p *Painter) {
		p.Fill(p.Bounds(), p.H/2, Line)
		p.Fill(Rect{0, 0, p.W * clamp(share, 0, 1), p.H}, p.H/2, cmp.Or(c, Accent))
	})
}

// Canvas is a node of the given height that is drawn by hand. Give it
// [Node.OnPointer] to make it interactive, and in a row a width or [Node.Grow].
func Canvas(height float64, draw func(*Painter)) *Node {
	return &Node{height: height, draw: func(p *Painter) { draw(p.within(p.Bounds())) }}
}

// Picture shows an image at a size; see [Painter.Image].
func Picture(img image.Image, w, h float64) *Node {
	return Canvas(h, func(p *Painter) { p.Image(img, p.Bounds()) }).Width(w)
}
