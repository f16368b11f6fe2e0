package tree

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"hexcrawl/hexmap/giveway"

	"github.com/pelletier/go-toml/v2/unstable"

	"hexcrawl/hexmap/names"
)

// maxDepth bounds nesting, far beyond any key that a scenario has.
const maxDepth = 32

// maxImplied bounds the tables that dotted keys bring into being, of which a scenario has few.
const maxImplied = 500_000

// maxWord bounds a key, a number or an id, whose faults cost many times their length to word.
const maxWord = 1 << 16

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
	b.line, b.lineStart, b.lineEnd = line, 0, lengthTo(text, '\n')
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

// text returns a scalar's contents, less any control characters.
func (b *builder) text(v *unstable.Node) string {
	if b.lifted.text != "" && int(v.Raw.Offset) == b.lifted.quote {
		return b.lifted.text
	}
	// Only in a one-line string with no escapes do they lie just inside the quotes.
	quotes := int(v.Raw.Length) - len(v.Data)
	start := int(v.Raw.Offset) - b.from + quotes/2
	const leadOfC1 = 0xC2 // the parser lets no other control character stand unescaped
	switch {
	case quotes > 2 || bytes.IndexByte(v.Data, leadOfC1) >= 0:
		return names.Printable(string(v.Data))
	case b.brackets != "":
		return b.brackets[start : start+len(v.Data)]
	}
	return string(v.Data)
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

var errTooDeep = fmt.Errorf("keys and lists are nested more than %d deep", maxDepth)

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

func (b *builder) value(n *Node, v *unstable.Node, depth int) error {
	giveway.Step()
	switch {
	case depth > maxDepth:
		return &Error{Line: b.line, Err: errTooDeep}
	case len(v.Data) > maxWord && v.Kind != unstable.String:
		return n.Blame(errLongWord)
	case !isBracketed(v):
		b.scalar(n, v)
		return nil
	}
	n.Inline = true
	if v.Kind == unstable.Array {
		n.Kind = Array
	} else if v.Raw.Length > 0 {
		n.Line = b.lineAt(int(v.Raw.Offset))
	}
	return b.items(n, v, depth+1)
}

// items fills a list or an inline table.
func (b *builder) items(n *Node, v *unstable.Node, depth int) error {
	count := 0
	for c := v.Child(); c != nil; c = c.Next() {
		count++
	}
	spare := b.pool.takeNodes(count)
	n.Children = b.pool.takeLinks(count)
	var item *Node
	for c := v.Child(); c != nil; c = c.Next() {
		if c.Kind == unstable.Comment {
			n.inBrackets(b.parser.Data(), c, item)
			continue
		}
		item, spare = &spare[0], spare[1:]
		var err error
		if n.Kind == Array {
			item.Line = b.line
			err = b.value(n.Add("", item), c, depth)
		} else {
			err = b.keyValue(n, item, c, depth)
		}
		if err != nil {
			return err
		}
		n.passOn(item)
	}
	return nil
}

func (b *builder) scalar(n *Node, v *unstable.Node) {
	n.Text = b.text(v)
	if v.Raw.Length > 0 {
		n.Line = b.lineAt(int(v.Raw.Offset))
	}
	switch v.Kind {
	case unstable.String:
		n.Kind = String
		raw := b.parser.Raw(v.Raw)
		if len(raw) >= 6 && raw[0] == raw[1] {
			n.body = 1
			if raw[3] == '\n' {
				n.body++
			}
		}
	case unstable.Integer, unstable.Float:
		n.Kind = Number
		n.Text = inDecimal(n.Text)
	case unstable.Bool:
		n.Kind = Bool
	default:
		n.Kind = Date
	}
}

// inDecimal rewrites 0xC, 0o14 and 0b1100, so that no reader of a number need know them.
func inDecimal(number string) string {
	if len(number) < 3 || number[0] != '0' || !strings.Contains("xob", number[1:2]) {
		return number
	}
	whole, err := strconv.ParseInt(number, 0, 64)
	if err != nil {
		return number
	}
	return strconv.FormatInt(whole, 10)
}

// offsetOf returns where the parser found a fault.
func (b *builder) offsetOf(fault *unstable.ParserError) int {
	data := b.parser.Data()
	if len(fault.Highlight) == 0 {
		return len(data)
	}
	// The highlight is a slice of data, so they share an end.
	return min(max(cap(data)-cap(fault.Highlight), 0), len(data))
}

func (b *builder) syntaxError(err error) error {
	data := b.parser.Data()
	offset := len(data)
	fault, placed := errors.AsType[*unstable.ParserError](err)
	if placed {
		offset = b.offsetOf(fault)
	}
	start := bytes.LastIndexByte(data[:offset], '\n') + 1
	line, _, _ := bytes.Cut(data[start:], []byte("\n"))
	return &Error{Line: b.lineAt(offset), Err: explain(err, string(line[:min(len(line), 1000)]))}
}

var (
	bareNumber = regexp.MustCompile(`[=\[,]\s*(-?0\d[\d.]*)\s*(?:[,\]#]|$)`)
	bareWords  = regexp.MustCompile(`^\s*[\w.-]+\s*=\s*(\pL[^"'#=]*?)\s*(?:#.*)?$`)
	decimal    = regexp.MustCompile(`^\s*[\w.-]+\s*=\s*(-?\d+),(\d+)\s*(?:#.*)?$`)
)

// explain words a syntax error for someone who does not know TOML.
func explain(err error, line string) error {
	if !utf8.ValidString(line) && len(line) < 1000 || strings.Contains(line, "\x00") {
		return errors.New("this is not UTF-8 text: save the file as UTF-8, or use `hexsim import` if it is another tool's map")
	}
	if m := bareNumber.FindStringSubmatch(line); m != nil {
		return fmt.Errorf("%s needs quotes if it is a hex, as in %q; a number cannot start with 0", Clip(m[1]), Clip(m[1]))
	}
	if m := decimal.FindStringSubmatch(line); m != nil {
		return fmt.Errorf("%s,%s has a comma: write a number with a point, as in %[1]s.%[2]s, and a hex in quotes", Clip(m[1]), Clip(m[2]))
	}
	if m := bareWords.FindStringSubmatch(line); m != nil {
		switch strings.ToLower(m[1]) {
		case "true", "false", "yes", "no":
			return fmt.Errorf("write true or false, in lower case, in place of %s", m[1])
		}
		return fmt.Errorf("text needs quotes: write %q", Clip(m[1]))
	}
	fix := "check the quotes, brackets and commas here and just above"
	switch {
	case strings.ContainsAny(line, "“”‘"):
		fix = `use straight quotes (") in place of curly ones`
	case strings.Contains(line, "\u00a0"):
		// The parser would name the first of its two bytes as a letter.
		return errors.New("the line has a no-break space, as copied text often does: type an ordinary one")
	case strings.HasPrefix(strings.TrimSpace(line), "```"):
		fix = "delete the lines of backticks, which came with text copied from Markdown"
	case strings.Contains(line, `\`):
		fix = `write a path with / or double each \`
	}
	return fmt.Errorf("not valid TOML (%w): %s", err, fix)
}
