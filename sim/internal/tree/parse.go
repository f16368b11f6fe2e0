package tree

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
)

// maxDepth bounds nesting, far beyond any key that a scenario has.
const maxDepth = 32

// maxImplied bounds the tables that dotted keys bring into being, of which a scenario has few.
const maxImplied = 500_000

type builder struct {
	implied      int
	parser       unstable.Parser
	offset, line int // the last position whose line was asked for
}

// Parse reads a document. Its errors are of type *Error.
func Parse(data []byte) (*Node, error) { return Stream(data, "", nil) }

// Stream is Parse for a document with a long [[list]] at its top level. Each item
// that has no comments is handed to take as soon as the next begins, so that it can
// be decoded and pruned while the rest is read.
func Stream(data []byte, list string, take func(item *Node)) (*Node, error) {
	b := builder{line: 1}
	b.parser.KeepComments = true
	b.parser.Reset(data)
	root := &Node{Line: 1}
	table, comments := root, margin{root: root}
	for b.parser.NextExpression() {
		var n *Node
		var err error
		e := b.parser.Expression()
		switch e.Kind {
		case unstable.Comment:
			comments.comment(data, e)
			continue
		case unstable.KeyValue:
			n, err = b.keyValue(table, e, 0)
		default:
			n, err = b.header(root, e)
			table = n
		}
		if err != nil {
			return nil, err
		}
		comments.subject(data, e, n)
		if e.Kind == unstable.ArrayTable && take != nil && n.parent == root.Get(list) {
			items := n.parent.Children
			if len(items) > 1 && !items[len(items)-2].commented() {
				take(items[len(items)-2])
			}
		}
	}
	if err := b.parser.Error(); err != nil {
		return nil, b.syntaxError(err)
	}
	comments.end()
	return root, nil
}

// lineAt counts on from the last position, as positions come nearly in order.
func (b *builder) lineAt(offset int) int {
	if data := b.parser.Data(); offset >= b.offset {
		b.line += bytes.Count(data[b.offset:offset], []byte("\n"))
	} else {
		b.line -= bytes.Count(data[offset:b.offset], []byte("\n"))
	}
	b.offset = offset
	return b.line
}

// descend returns the table that holds the last part of e's key, and that part.
func (b *builder) descend(table *Node, e *unstable.Node) (*Node, string, error) {
	for keys, depth := e.Key(), 0; keys.Next(); depth++ {
		key := string(keys.Node().Data)
		line := b.lineAt(int(keys.Node().Raw.Offset))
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

func (b *builder) header(root *Node, e *unstable.Node) (*Node, error) {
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

func (b *builder) keyValue(table *Node, e *unstable.Node, depth int) (*Node, error) {
	table, key, err := b.descend(table, e)
	if err != nil {
		return nil, err
	}
	if first := table.Get(key); first != nil {
		return nil, b.twice(first)
	}
	n := table.Add(key, &Node{Line: b.line})
	return n, b.value(n, e.Value(), depth)
}

func (b *builder) value(n *Node, v *unstable.Node, depth int) error {
	if depth > maxDepth {
		return &Error{Line: b.line, Err: errTooDeep}
	}
	if v.Kind != unstable.Array && v.Kind != unstable.InlineTable {
		b.scalar(n, v)
		return nil
	}
	n.Inline = true
	if v.Kind == unstable.Array {
		n.Kind = Array
	} else if v.Raw.Length > 0 {
		n.Line = b.lineAt(int(v.Raw.Offset))
	}
	var item *Node
	for items := v.Children(); items.Next(); {
		var err error
		switch {
		case items.Node().Kind == unstable.Comment:
			n.inBrackets(b.parser.Data(), items.Node(), item)
			continue
		case n.Kind == Array:
			item = n.Add("", &Node{Line: b.line})
			err = b.value(item, items.Node(), depth+1)
		default:
			item, err = b.keyValue(n, items.Node(), depth+1)
		}
		if err != nil {
			return err
		}
		n.passOn(item)
	}
	return nil
}

func (b *builder) scalar(n *Node, v *unstable.Node) {
	n.Text = string(v.Data)
	if v.Raw.Length > 0 {
		n.Line = b.lineAt(int(v.Raw.Offset))
	}
	switch v.Kind {
	case unstable.String:
		n.Kind = String
		if raw := b.parser.Raw(v.Raw); len(raw) >= 6 && raw[0] == raw[1] {
			n.body = n.Line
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

func (b *builder) syntaxError(err error) error {
	data := b.parser.Data()
	offset := len(data)
	if fault, ok := errors.AsType[*unstable.ParserError](err); ok && len(fault.Highlight) > 0 {
		// The highlight is a slice of data, so they share an end.
		offset = min(max(cap(data)-cap(fault.Highlight), 0), len(data))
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
