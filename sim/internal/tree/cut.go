package tree

import (
	"bytes"
	"slices"
)

// pieceItems is about how many lines, or items between brackets, a piece has.
const pieceItems = 2000

// A piece is a part of a document that can be parsed alone. The parser holds all of a
// value at once, so a long one is closed at a comma and opened again in the next piece.
type piece struct {
	text     []byte
	line     int
	midTable bool // more of its last table's keys may follow
	tooDeep  bool // it ends where the nesting became too deep
}

// A bracket is one that is open.
type bracket struct {
	opening []byte // with the key before it, if there is one
	closing byte
	commas  int // the cutter's count when it opened
}

// A cutter knows only enough TOML to skip strings and comments. In a text that is not
// TOML it may cut anywhere, but only after the place at which the parser will stop.
type cutter struct {
	data []byte
	at   int
	line int // at which the next piece starts
	open []bracket

	// These count from the start of the piece.
	lines, commas int

	item int // where the key or value under way began, or -1
	dots int // in it
}

func newCutter(data []byte) *cutter { return &cutter{data: data, line: 1, item: -1} }

func (c *cutter) done() bool { return c.at >= len(c.data) }

func (c *cutter) next() piece {
	var reopened []byte
	for i, b := range c.open {
		reopened = append(reopened, b.opening...)
		c.open[i].commas = 0
	}
	start := c.at
	c.lines, c.commas = 0, 0
	p := c.scan()
	p.text, p.line = c.data[start:c.at], c.line
	c.line += bytes.Count(p.text, []byte("\n"))
	var closed []byte
	if p.midTable && len(c.open) > 0 {
		p.text = p.text[:len(p.text)-1] // the comma
		for _, b := range slices.Backward(c.open) {
			closed = append(closed, b.closing)
		}
	}
	if len(reopened)+len(closed) > 0 {
		p.text = slices.Concat(reopened, p.text, closed)
	}
	return p
}

// scan goes on to the end of a piece, and says how it ends.
func (c *cutter) scan() piece {
	for !c.done() {
		switch c.data[c.at] {
		case ' ', '\t':
			c.at++
		case '#':
			c.at += lengthTo(c.data[c.at:], '\n')
		case '\n':
			c.at++
			c.item, c.dots = -1, 0
			c.lines++
			// A table is kept in one piece unless it is long itself.
			header := !c.done() && c.data[c.at] == '['
			if len(c.open) == 0 && (header && c.lines+c.commas >= pieceItems || c.lines+c.commas >= 2*pieceItems) {
				return piece{midTable: !header}
			}
		case ',':
			c.at++
			c.item, c.dots = -1, 0
			c.commas++
			if len(c.open) > 0 && c.commas-c.open[len(c.open)-1].commas >= pieceItems {
				return piece{midTable: true}
			}
		default:
			c.token()
			if max(c.dots, len(c.open)) > 2*maxDepth {
				return piece{tooDeep: true}
			}
		}
	}
	return piece{}
}

// token passes a string or one byte.
func (c *cutter) token() {
	if c.item < 0 {
		c.item = c.at
	}
	first := c.data[c.at]
	c.at++
	switch first {
	case '"', '\'':
		c.skipString(first)
	case '.':
		c.dots++
	case '[':
		c.enter(']')
	case '{':
		c.enter('}')
	case ']', '}':
		c.open = c.open[:max(len(c.open)-1, 0)]
	}
}

func (c *cutter) enter(closing byte) {
	c.open = append(c.open, bracket{c.data[c.item:c.at], closing, c.commas})
	c.item, c.dots = -1, 0
}

// skipString starts after a string's first quote.
func (c *cutter) skipString(quote byte) {
	triple := []byte{quote, quote, quote}
	multiline := bytes.HasPrefix(c.data[c.at-1:], triple)
	if multiline {
		c.at += 2
	}
	for !c.done() {
		end := c.at + lengthTo(c.data[c.at:], quote)
		escapes := end - c.at - len(bytes.TrimRight(c.data[c.at:end], `\`))
		c.at = min(end+1, len(c.data))
		switch {
		case quote == '"' && escapes%2 == 1:
		case !multiline:
			return
		case bytes.HasPrefix(c.data[end:], triple):
			for !c.done() && c.data[c.at] == quote { // its text may end in quotes
				c.at++
			}
			return
		}
	}
}

// lengthTo returns the length of a text before some byte, or of all of it.
func lengthTo(text []byte, end byte) int {
	i := bytes.IndexByte(text, end)
	if i < 0 {
		return len(text)
	}
	return i
}
