package tree

import "slices"

// makeRoom changes the form of whatever could not hold its comments as it is.
func (n *Node) makeRoom() {
	for _, c := range n.Children {
		if !c.Commented() {
			continue
		}
		// An inline table has only the one line.
		if slices.ContainsFunc(c.Items(), func(item *Node) bool { return item.Kind == Table && item.holdsRemarks }) {
			c.Inline = false
		}
		// A list of tables has no line of its own.
		if c.Kind == Array && c.remarks != nil && n.Kind == Table && c.headed() {
			first := c.Children[0].remark()
			first.above = slices.Concat(c.remarks.lines(), first.above)
			c.remarks = nil
		}
		c.makeRoom()
	}
}

// parts returns the comments to write over a node's line, at its end, and under it.
func (n *Node) parts() (above []string, beside string, below []string) {
	r := n.remarks
	if r == nil {
		return nil, "", nil
	}
	above = r.above
	if n.Kind != Array {
		above = slices.Concat(above, r.opening, r.closing)
	}
	above, beside = withLast(above, r.beside)
	return above, beside, r.below
}

// withLast adds to above all but the one comment that the end of a line has room for.
func withLast(above, beside []string) ([]string, string) {
	if len(beside) == 0 {
		return above, ""
	}
	last := len(beside) - 1
	return slices.Concat(above, beside[:last]), "  " + beside[last]
}

// blank ends the text so far, if there is any, with one blank line.
func (p *printer) blank() {
	p.owesBlank = false
	if p.Len() > 1 && p.Bytes()[p.Len()-2] != '\n' {
		p.WriteByte('\n')
	}
}

func (p *printer) comments(lines []string) {
	for _, line := range lines {
		if line == "" {
			p.owesBlank = true
			continue
		}
		if p.owesBlank {
			p.blank()
		}
		p.WriteString(line + "\n")
	}
}

// line writes a key or a header, by calling write, among its comments. The
// blank lines are those that give each comment the same subject when it is read.
func (p *printer) line(n *Node, write func()) {
	above, beside, below := n.parts()
	p.owesBlank = p.owesBlank || slices.Contains(above, "")
	p.comments(above)
	if p.owesBlank {
		p.blank()
	}
	write()
	p.WriteString(beside)
	p.WriteByte('\n')
	p.comments(below)
	p.owesBlank = len(below) > 0
}

// spread reports whether the node is a list with comments between its brackets.
func (n *Node) spread() bool {
	return n.Kind == Array && (n.holdsRemarks || n.remarks != nil && len(n.remarks.opening)+len(n.remarks.closing) > 0)
}

// spreadList writes a list with an item to a line.
func (p *printer) spreadList(n *Node, indent string) {
	var own remarks
	if n.remarks != nil {
		own = *n.remarks
	}
	inner := indent + "  "
	comments := func(lines []string) {
		for _, line := range lines {
			if line != "" {
				p.WriteString(inner + line + "\n")
			}
		}
	}
	first, opening := withLast(nil, own.opening)
	p.WriteString("[" + opening + "\n")
	comments(first)
	for _, c := range n.Children {
		above, beside, below := c.parts()
		comments(slices.Concat(above, below))
		p.WriteString(inner)
		if c.spread() {
			p.spreadList(c, inner)
		} else {
			p.inline(c)
		}
		p.WriteString("," + beside + "\n")
	}
	comments(own.closing)
	p.WriteString(indent + "]")
}
