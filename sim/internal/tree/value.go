package tree

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"hexcrawl/hexmap/giveway"
	"hexcrawl/hexmap/names"
)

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
