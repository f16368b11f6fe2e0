package tree

import (
	"fmt"

	"github.com/pelletier/go-toml/v2/unstable"
)

// descend returns the table that holds the last part of e's key, and that part.
func (b *builder) descend(table *Node, e *unstable.Node) (*Node, string, error) {
	for keys, depth := e.Key(), 0; keys.Next(); depth++ {
		line := b.lineAt(int(keys.Node().Raw.Offset))
		if len(keys.Node().Data) > maxWord {
			return nil, "", &Error{Line: line, Err: errLongWord}
		}
		key := b.key(keys.Node().Data)
		if keys.IsLast() {
			return table, key, nil
		}
		next := table.Get(key)
		switch {
		case depth > maxDepth:
			return nil, "", &Error{Line: line, Err: errTooDeep}
		case next == nil && b.implied == maxImplied:
			return nil, "", &Error{Line: line, Err: fmt.Errorf("dotted keys make more than the limit of %d tables", maxImplied)}
		case next == nil:
			b.implied++
			next = table.Add(key, &Node{Line: line})
		case next.Inline || next.Kind > Array:
			return nil, "", b.twice(next)
		case next.Kind == Array:
			next = next.Children[len(next.Children)-1]
		}
		table = next
	}
	return table, "", nil
}

func (b *builder) twice(first *Node) error {
	return &Error{b.line, first.Path(), fmt.Errorf("this is already given on line %d: keep one of the two", first.Line)}
}

// repeats reports whether a header is [[a.b]], and follows another item of that list.
func (b *builder) repeats(header *unstable.Node) bool {
	list, first := b.table.parent, header.Child()
	second := first.Next()
	return second != nil && second.Next() == nil && list != nil && list.Kind == Array && list.parent.parent == b.root &&
		list.Key == string(second.Data) && list.parent.Key == string(first.Data)
}

func (b *builder) header(root *Node, e *unstable.Node) (*Node, error) {
	if e.Kind == unstable.ArrayTable && b.repeats(e) {
		return b.table.parent.Add("", &Node{Line: b.lineAt(int(e.Child().Raw.Offset))}), nil
	}
	table, key, err := b.descend(root, e)
	if err != nil {
		return nil, err
	}
	n, many := table.Get(key), e.Kind == unstable.ArrayTable
	switch {
	case n == nil && many:
		n = table.Add(key, &Node{Kind: Array, Line: b.line})
	case n == nil:
		n = table.Add(key, &Node{})
	case n.Inline || n.Kind > Array:
		return nil, b.twice(n)
	case many != (n.Kind == Array) || n.defined:
		return nil, &Error{b.line, n.Path(), fmt.Errorf(
			"this table is already begun on line %d: merge the two or, if they are items of a list, head each with [[%s]]",
			n.Line, n.Path())}
	}
	if many {
		return n.Add("", &Node{Line: b.line}), nil
	}
	n.Line, n.defined = b.line, true
	return n, nil
}
