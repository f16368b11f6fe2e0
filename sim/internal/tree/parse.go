package tree

import (
	"bytes"
	"fmt"

	"github.com/pelletier/go-toml/v2/unstable"

	"hexcrawl/hexmap/names"
)

// maxDepth bounds nesting, far beyond any key that a scenario has.
const maxDepth = 32

// maxImplied bounds the tables that dotted keys bring into being, of which a scenario has few.
const maxImplied = 500_000

// maxWord bounds a key, a number or an id, whose faults cost many times their length to word.
const maxWord = 1 << 16

var errTooDeep = fmt.Errorf("keys and lists are nested more than %d deep", maxDepth)

var errLongWord = fmt.Errorf("a key, number or id is longer than the limit of %d letters", maxWord)

type builder struct {
	root, table *Node // table is the one under the latest header
	implied     int
	lifted      lifted
	parser      unstable.Parser

	line, lineStart, lineEnd int // of the last position whose line was asked for

	// These save allocations, which are most of the cost of a large file.
	keys     [509]string
	pool     *pool
	spare    []Node // for the keys under the latest header
	brackets string // the text of the list or inline table being read
	from     int    // and its offset
}

func newBuilder() *builder {
	root := &Node{Line: 1}
	return &builder{root: root, table: root}
}

// Parse reads a document. Its errors are of type *Error.
func Parse(data []byte) (*Node, error) { return Stream(data, nil) }

// A Taker is offered each item of a [[list]] as soon as the next begins, so that it can
// decode the item while the rest is read. If it takes the item, the list loses it, and
// none of its nodes may be used again. An error ends the reading.
type Taker func(root, list, item *Node) (taken bool, err error)

// Stream is Parse for a document with long lists.
func Stream(data []byte, take Taker) (*Node, error) {
	b := newBuilder()
	data, b.lifted = lift(data)
	return b.stream(data, take)
}

func (b *builder) stream(data []byte, take Taker) (*Node, error) {
	b.parser.KeepComments = true
	b.begin(data, 1)
	comments := margin{root: b.root}
	for b.parser.NextExpression() {
		e := b.parser.Expression()
		if e.Kind == unstable.Comment {
			comments.comment(data, e)
			continue
		}
		before := b.table
		n, err := b.expression(e)
		if err != nil {
			return nil, err
		}
		comments.subject(data, e, n)
		if e.Kind != unstable.KeyValue && take != nil {
			err = b.offer(before, take)
		}
		if err != nil {
			return nil, err
		}
	}
	err := b.parser.Error()
	if err != nil {
		return nil, b.syntaxError(err)
	}
	comments.end()
	return b.root, nil
}

// offer follows a header, and takes the table that was under the one before.
func (b *builder) offer(before *Node, take Taker) error {
	lent, list := b.pool, b.table.parent
	b.pool = nil
	last := len(list.Children) - 1
	if list.Kind != Array || last == 0 {
		return nil
	}
	item := list.Children[last-1]
	taken, err := take(b.root, list, item)
	if !taken {
		return err
	}
	list.Children = append(list.Children[:last-1], b.table)
	if item != before {
		return nil
	}
	// The next item is likely to be taken too.
	if lent == nil {
		lent = new(pool)
	}
	lent.reset()
	b.pool = lent
	return nil
}

// begin turns to a text that starts on some line of the document.
func (b *builder) begin(text []byte, line int) {
	b.parser.Reset(text)
	b.line = line
	b.lineStart = 0
	b.lineEnd = lengthTo(text, '\n')
}

// expression adds a header, or a key and its value.
func (b *builder) expression(e *unstable.Node) (n *Node, err error) {
	if e.Kind != unstable.KeyValue {
		b.spare = nil
		b.table, err = b.header(b.root, e)
		return b.table, err
	}
	b.brackets = ""
	if isBracketed(e.Value()) {
		b.brackets, b.from = string(b.parser.Raw(e.Raw)), int(e.Raw.Offset)
	}
	if len(b.spare) == 0 {
		b.spare = b.pool.takeNodes(keysAtOnce)
	}
	if b.table.Children == nil {
		b.table.Children = b.pool.takeLinks(2 * keysAtOnce)
	}
	n, b.spare = &b.spare[0], b.spare[1:]
	return n, b.keyValue(b.table, n, e, 0)
}

// keysAtOnce is about as many as a small table has.
const keysAtOnce = 3

func isBracketed(v *unstable.Node) bool {
	return v.Kind == unstable.Array || v.Kind == unstable.InlineTable
}

// key returns a key less any control characters, as the same string as last time if it can.
func (b *builder) key(typed []byte) string {
	hash := uint32(0)
	for _, c := range typed {
		hash = 31*hash + uint32(c)
	}
	recent := &b.keys[hash%uint32(len(b.keys))]
	if *recent != string(typed) {
		*recent = names.Printable(string(typed))
	}
	return *recent
}

// lineAt counts on from the last position, as positions come nearly in order.
func (b *builder) lineAt(offset int) int {
	data := b.parser.Data()
	for offset < b.lineStart {
		b.line -= b.linesBefore(b.lineStart)
		b.lineEnd = b.lineStart - 1
		b.lineStart = bytes.LastIndexByte(data[:b.lineEnd], '\n') + 1
	}
	for offset > b.lineEnd {
		b.lineStart = b.lineEnd + 1
		b.lineEnd = b.lineStart + lengthTo(data[b.lineStart:], '\n')
		b.line += b.linesBefore(b.lineStart)
	}
	return b.line
}

// linesBefore returns how many line ends of the document the one before an offset stands for.
func (b *builder) linesBefore(offset int) int {
	if offset == b.lifted.quote+len(quotes) {
		return 1 + b.lifted.lines
	}
	return 1
}

// keyValue adds a key to a table, with n to hold its value.
func (b *builder) keyValue(table, n *Node, e *unstable.Node, depth int) error {
	table, key, err := b.descend(table, e)
	if err != nil {
		return err
	}
	first := table.Get(key)
	if first != nil {
		return b.twice(first)
	}
	n.Line = b.line
	return b.value(table.Add(key, n), e.Value(), depth)
}
