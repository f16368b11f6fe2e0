// Package tree holds a TOML document as nodes that remember their lines, and
// moves values between those nodes and toml-tagged Go types.
//
// go-toml does the parsing. Its own decoder is not used because it forgets
// where a value stood, lets a bare number into an enum, and takes nan and inf.
package tree

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hexcrawl/hexmap/names"
)

// A Kind is the sort of value that a Node holds.
type Kind uint8

// The kinds.
const (
	Table Kind = iota
	Array
	String
	Number
	Bool
	Date
)

// A Node is a value in a document.
type Node struct {
	// A large map has a million nodes, so the small fields stand together.
	Kind Kind
	// Inline makes Print keep a table, or an array of them, out of headers.
	Inline       bool
	defined      bool  // by a header or a value, and not just implied
	holdsRemarks bool  // some node under it has remarks
	body         uint8 // of a multi-line string, 1 more than the lines from Line to its text
	partial      bool  // see Partial

	Key      string // as it was typed; empty in an array
	Text     string // a string's contents, or another scalar as it was typed
	Line     int
	Children []*Node

	id      string // Key, normalised
	parent  *Node
	index   map[string]*Node // only in tables too large to scan
	remarks *remarks
}

// ownText returns Text as a string that can be kept. Between brackets, Text is
// part of one string that holds the whole value.
func (n *Node) ownText() string {
	if n.parent != nil && n.parent.Inline {
		return strings.Clone(n.Text)
	}
	return n.Text
}

// scanned is the most keys that a table looks through one by one.
const scanned = 16

// keyID returns the spelling under which keys are compared.
func keyID(key string) string {
	for i := range len(key) {
		c := key[i]
		if (c < 'a' || c > 'z') && (c < '0' || c > '9') && c != '_' {
			return strings.ReplaceAll(names.ID(key), "-", "_")
		}
	}
	return key
}

// Get returns the value of a table's key, in any letter case, or nil.
func (n *Node) Get(key string) *Node {
	if n == nil || n.Kind != Table {
		return nil
	}
	id := keyID(key)
	if n.index != nil {
		return n.index[id]
	}
	for _, c := range n.Children {
		if c.id == id {
			return c
		}
	}
	return nil
}

// Is reports whether the node's key is one of some, which are in their usual spelling.
func (n *Node) Is(keys ...string) bool { return slices.Contains(keys, n.id) }

// Add appends a value to a table or an array, and returns it. It ignores nil.
func (n *Node) Add(key string, c *Node) *Node {
	if c == nil {
		return nil
	}
	c.Key, c.id, c.parent = key, keyID(key), n
	n.Children = append(n.Children, c)
	switch {
	case n.index != nil:
		n.index[c.id] = c
	case n.Kind == Table && len(n.Children) > scanned:
		n.index = map[string]*Node{}
		for _, c := range n.Children {
			n.index[c.id] = c
		}
	}
	return c
}

// Without returns a copy of a table that lacks some keys.
func (n *Node) Without(keys ...string) *Node {
	return n.lacking(func(c *Node) bool { return slices.Contains(keys, c.id) })
}

// Only returns a copy of a table that lacks all but some keys.
func (n *Node) Only(keys ...string) *Node {
	return n.lacking(func(c *Node) bool { return !slices.Contains(keys, c.id) })
}

func (n *Node) lacking(drop func(*Node) bool) *Node {
	c := *n
	c.index = nil
	c.Children = slices.DeleteFunc(slices.Clone(n.Children), drop)
	return &c
}

// Prune drops whatever lies more than so many levels below n, which may be nil.
func (n *Node) Prune(levels int) {
	switch {
	case n == nil:
	case levels == 0:
		n.Children, n.index = nil, nil
	default:
		for _, c := range n.Children {
			c.Prune(levels - 1)
		}
	}
}

// KeepOnly drops all of a table's keys but one.
func (n *Node) KeepOnly(key string) {
	kept := n.Get(key)
	n.Children, n.index = nil, nil
	if kept != nil {
		n.Children = []*Node{new(*kept)} // the original shares its memory with the rest
	}
}

// Items returns an array's values. Any other value is a list of one.
func (n *Node) Items() []*Node {
	switch {
	case n == nil:
		return nil
	case n.Kind == Array:
		return n.Children
	}
	return []*Node{n}
}

// Nearest follows a path of keys and indexes from 0 as far as the document
// goes, and returns the last node on it.
func (n *Node) Nearest(path ...string) *Node {
	for _, step := range path {
		next := n.Get(step)
		if next == nil {
			next = n.indexed(step)
		}
		if next == nil {
			break
		}
		n = next
	}
	return n
}

// indexed returns the item at an index in digits, or nil.
func (n *Node) indexed(index string) *Node {
	i, err := strconv.Atoi(index)
	if err != nil || i < 0 || i >= len(n.Items()) {
		return nil
	}
	return n.Items()[i]
}

// Path returns the node's dotted key, such as "party.member.mv".
func (n *Node) Path() string {
	var keys []string
	for ; n != nil; n = n.parent {
		if n.Key != "" {
			keys = append(keys, Clip(n.Key))
		}
	}
	slices.Reverse(keys)
	return strings.Join(keys, ".")
}

// LineOf returns the line on which the ith line of a string's text stands.
func (n *Node) LineOf(i int) int {
	if n.body == 0 {
		return n.Line
	}
	return n.Line + int(n.body) - 1 + i
}

// An Error is a fault at a place in a document.
type Error struct {
	Line int
	Key  string
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s: %v", e.Line, e.Key, e.Err) }

func (e *Error) Unwrap() error { return e.Err }

// Blame returns err as an *Error at the node, or nil if err is nil.
func (n *Node) Blame(err error) error {
	if err == nil {
		return nil
	}
	return &Error{n.Line, n.Path(), err}
}

// Errorf returns an *Error at the node.
func (n *Node) Errorf(format string, args ...any) error { return n.Blame(fmt.Errorf(format, args...)) }

// Clip shortens text that a message quotes.
func Clip(s string) string {
	const longest = 40
	if len(s) > longest {
		return strings.ToValidUTF8(s[:longest], "") + "…"
	}
	return s
}
