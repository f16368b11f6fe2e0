package tree

import (
	"errors"
	"slices"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Sift reads a document a piece at a time, in memory that does not grow with it. It hands
// look the root, which holds the latest piece and the headings above it, until look has
// seen enough. The first and last items of a list may lack keys that other pieces have.
//
// Sift reports whether it came to the end. Any fault that it finds, [Parse] would too, but
// it misses a key that two pieces both give.
func Sift(data []byte, look func(root *Node) (enough bool, err error)) (ended bool, _ error) {
	b, c := newBuilder(), newCutter(data)
	for !c.done() {
		err := b.piece(c.next())
		if err != nil {
			return false, err
		}
		enough, err := look(b.root)
		// Thousands of different headings would be looked at again with every piece.
		if enough || err != nil || b.sweep(b.root) > pieceItems {
			return false, err
		}
	}
	return true, nil
}

// Partial reports whether [Sift] has cut a table, and so has only some of its keys.
func (n *Node) Partial() bool { return n.partial }

func (b *builder) piece(p piece) error {
	p.text, b.lifted = lift(p.text)
	b.begin(p.text, p.line)
	b.implied = 0
	for b.parser.NextExpression() {
		_, err := b.expression(b.parser.Expression())
		if err != nil {
			return err
		}
	}
	b.table.partial = b.table.partial || p.midTable
	err := b.parser.Error()
	fault, placed := errors.AsType[*unstable.ParserError](err)
	switch {
	case p.tooDeep && (!placed || b.offsetOf(fault) >= len(p.text)-1):
		return &Error{Line: b.lineAt(len(p.text)), Err: errTooDeep}
	case err != nil:
		return b.syntaxError(err)
	}
	return nil
}

// sweep drops all that later lines cannot add to, and counts the nodes that are left.
func (b *builder) sweep(n *Node) (left int) {
	if n.Inline || n.Kind > Array {
		return 0
	}
	if n.Kind == Array {
		n.Children = []*Node{n.Children[len(n.Children)-1]}
		return 1 + max(b.sweep(n.Children[0]), 1)
	}
	n.index = nil
	n.Children = slices.DeleteFunc(n.Children, func(c *Node) bool {
		under := b.sweep(c)
		left += under
		return under == 0
	})
	if left > 0 || n == b.table {
		left++
	}
	return left
}
