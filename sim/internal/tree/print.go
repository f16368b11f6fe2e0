package tree

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"hexcrawl/hexmap/giveway"
)

// width is the column at which lists of plain values wrap.
const width = 100

type printer struct {
	bytes.Buffer
	owesBlank bool // a blank line is to come before any more text
}

// Print returns a table as a TOML document. Saves hold checksums of what it
// returns for tables with no comments, so those bytes must never change.
func Print(root *Node) []byte {
	text, _ := PrintLong(root, "", func(int) (*Node, error) { return nil, nil })
	return text
}

// PrintLong is Print for a table that ends in a list too long to hold as nodes. Next is told
// the length of the text so far, and gives an item without comments, or nil after the last.
func PrintLong(root *Node, list string, next func(size int) (*Node, error)) ([]byte, error) {
	var p printer
	root.makeRoom()
	head, _, foot := root.parts()
	p.comments(head)
	p.owesBlank = true
	p.table(root, "")
	for {
		item, err := next(p.Len())
		if err != nil {
			return nil, err
		}
		if item == nil {
			break
		}
		p.header(item, "[["+list+"]]")
		p.table(item, list+".")
	}
	p.owesBlank = true
	p.comments(foot)
	return p.Bytes(), nil
}

// headed reports whether the node is written under a header of its own.
func (n *Node) headed() bool {
	return !n.Inline && (n.Kind == Table || n.Kind == Array && len(n.Children) > 0 && n.Children[0].Kind == Table)
}

func (p *printer) table(n *Node, prefix string) {
	giveway.Step()
	for _, c := range n.Children {
		if !c.headed() {
			p.line(c, func() {
				p.WriteString(key(c.Key) + " = ")
				p.value(c)
			})
		}
	}
	for _, c := range n.Children {
		if !c.headed() {
			continue
		}
		path := prefix + key(c.Key)
		for _, item := range c.Items() {
			switch {
			case c.Kind == Array:
				p.header(item, "[["+path+"]]")
			case len(c.Children) == 0 || c.remarks != nil || slices.ContainsFunc(c.Children, func(n *Node) bool { return !n.headed() }):
				p.header(item, "["+path+"]")
			}
			p.table(item, path+".")
		}
	}
}

func (p *printer) header(n *Node, text string) {
	if p.Len() == 0 && n.remarks == nil {
		p.WriteByte('\n') // the checksums in saves count this line too
	}
	p.owesBlank = true
	p.line(n, func() { p.WriteString(text) })
}

// value writes what follows a key, over several lines where that reads better.
func (p *printer) value(n *Node) {
	if n.Kind == String && strings.Contains(n.Text, "\n") {
		p.WriteString("\"\"\"\n")
		p.escape(n.Text, true)
		p.WriteString(`"""`)
		return
	}
	if n.spread() {
		p.spreadList(n, "")
		return
	}
	start := p.Len()
	p.inline(n)
	if n.Kind != Array || p.Len()-start < width-len(n.Key) {
		return
	}
	p.Truncate(start)
	p.WriteByte('[')
	lineStart := -width
	for _, c := range n.Children {
		if c.Kind <= Array || p.Len()-lineStart+len(c.Text) > width-4 {
			lineStart = p.Len()
			p.WriteString("\n ")
		}
		p.WriteByte(' ')
		p.inline(c)
		p.WriteByte(',')
	}
	p.WriteString("\n]")
}

func (p *printer) inline(n *Node) {
	switch n.Kind {
	case String:
		p.WriteByte('"')
		p.escape(n.Text, false)
		p.WriteByte('"')
	case Array:
		p.children(n, "[", "]")
	case Table:
		p.children(n, "{", "}")
	default:
		p.WriteString(n.Text)
	}
}

func (p *printer) children(n *Node, before, after string) {
	p.WriteString(before)
	for i, c := range n.Children {
		if i > 0 {
			p.WriteString(", ")
		}
		if n.Kind == Table {
			p.WriteString(key(c.Key))
			p.WriteString(" = ")
		}
		p.inline(c)
	}
	p.WriteString(after)
}

func (p *printer) escape(s string, multiline bool) {
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			p.WriteByte('\\')
			p.WriteByte(byte(r))
		case r == '\n' && !multiline:
			p.WriteString(`\n`)
		case r < ' ' && r != '\n' || r == 0x7f:
			fmt.Fprintf(p, `\u%04X`, r)
		case r < utf8.RuneSelf:
			p.WriteByte(byte(r))
		default:
			p.WriteRune(r)
		}
	}
}

func key(s string) string {
	quoted := func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && r != '_' && r != '-'
	}
	if s != "" && !strings.ContainsFunc(s, quoted) {
		return s
	}
	var p printer
	p.inline(&Node{Kind: String, Text: s})
	return p.String()
}
