package tree

import (
	"bytes"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// remarks are the comments that stand by one node. Each line begins with its #,
// or is empty for a blank line. At the root, above and below are the head and
// the foot of the file.
type remarks struct {
	above   []string
	opening []string // after the bracket that opens a list
	closing []string // on lines of their own before the bracket that closes it
	beside  []string
	below   []string // straight under its line, with a blank line after them
	leads   bool     // its comment is the first thing in the file
}

func (r *remarks) lines() []string {
	return slices.Concat(r.above, r.opening, r.closing, r.beside, r.below)
}

// remark returns the node's comments, to be added to.
func (n *Node) remark() *remarks {
	if n.remarks == nil {
		n.remarks = &remarks{}
	}
	for holder := n.parent; holder != nil && !holder.holdsRemarks; holder = holder.parent {
		holder.holdsRemarks = true
	}
	return n.remarks
}

// Commented reports whether there is a comment by or under the node.
func (n *Node) Commented() bool { return n.remarks != nil || n.holdsRemarks }

func commentText(c *unstable.Node) string { return strings.TrimRight(string(c.Data), " \t") }

// A margin hands the comments between a document's lines to their subjects.
type margin struct {
	root     *Node
	last     *Node    // the key or table before the waiting comments
	waiting  []string // with an empty line wherever the file has blank ones
	detached bool     // a blank line lies between last and the waiting comments
}

// blankBefore reports whether the line before the one at offset is blank.
func blankBefore(data []byte, offset int) bool {
	start := bytes.LastIndexByte(data[:offset], '\n')
	return start >= 0 && startsLine(data, start)
}

// startsLine reports whether only spaces come before offset on its line.
func startsLine(data []byte, offset int) bool {
	before := bytes.TrimRight(data[:offset], " \t")
	return len(before) == 0 || before[len(before)-1] == '\n'
}

// comment takes a comment that has a line to itself.
func (m *margin) comment(data []byte, c *unstable.Node) {
	blank := blankBefore(data, int(c.Raw.Offset))
	if len(m.waiting) == 0 {
		m.detached = blank
	} else if blank {
		m.waiting = append(m.waiting, "")
	}
	m.waiting = append(m.waiting, commentText(c))
}

// subject gives n, which the expression e made, the comments over it and beside it.
func (m *margin) subject(data []byte, e *unstable.Node, n *Node) {
	if len(m.waiting) > 0 {
		keys := e.Key()
		keys.Next()
		if blankBefore(data, int(keys.Node().Raw.Offset)) {
			m.waiting = append(m.waiting, "")
		}
		if m.last == nil {
			m.takeHead(e.Kind == unstable.Table)
		} else {
			m.takeBelow()
		}
	}
	if len(m.waiting) > 0 {
		r := n.remark()
		r.above, r.leads = m.waiting, m.last == nil && m.root.remarks == nil
	}
	c := e.Next()
	if c.Valid() {
		n.remark().beside = []string{commentText(c)}
	}
	m.last, m.waiting = n, nil
}

// takeHead gives the file what a blank line parts from its first subject. With
// no blank line, what stands over an opening [table] is the file's too.
func (m *margin) takeHead(overTable bool) {
	for i, line := range slices.Backward(m.waiting) {
		if line == "" {
			m.root.remark().above, m.waiting = m.waiting[:i], m.waiting[i+1:]
			return
		}
	}
	if overTable {
		m.root.remark().above, m.waiting = m.waiting, nil
	}
}

// takeBelow gives the last subject the comments that touch only it.
func (m *margin) takeBelow() {
	blank := slices.Index(m.waiting, "")
	if blank > 0 && !m.detached {
		m.last.remark().below, m.waiting = m.waiting[:blank], m.waiting[blank+1:]
	}
}

// end deals with the comments that nothing follows.
func (m *margin) end() {
	if len(m.waiting) > 0 && m.last != nil {
		m.waiting = append(m.waiting, "")
		m.takeBelow()
	}
	if len(m.waiting) > 0 {
		m.root.remark().below = m.waiting
	}
}

// inBrackets takes a comment in the list or inline table n, where last is the
// item before it. One with a line to itself waits in closing for the next item.
func (n *Node) inBrackets(data []byte, c *unstable.Node, last *Node) {
	text := commentText(c)
	switch {
	case startsLine(data, int(c.Raw.Offset)):
		n.remark().closing = append(n.remark().closing, text)
	case last == nil:
		n.remark().opening = append(n.remark().opening, text)
	default:
		last.remark().beside = append(last.remark().beside, text)
	}
	// The parser hangs the rest of a run of comments under its first.
	for rest := c.Children(); rest.Next(); {
		n.inBrackets(data, rest.Node(), last)
	}
}

// passOn gives an item of n the comments that have been waiting for it.
func (n *Node) passOn(item *Node) {
	if n.remarks != nil && len(n.remarks.closing) > 0 {
		item.remark().above, n.remarks.closing = n.remarks.closing, nil
	}
}
