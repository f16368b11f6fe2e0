package note

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// linkPattern matches [[target]] and [[target|words]]. In a table, editors write the bar as \|.
const linkPattern = `\[\[([^\[\]\n|\x{E000}]+?)(?:\\?[|\x{E000}]([^\[\]\n]*))?\]\]`

// bar stands in for a link's own while a note is parsed, or a table would split the link.
const bar = "\uE000"

var (
	anyLink  = regexp.MustCompile(linkPattern)
	nextLink = regexp.MustCompile("^" + linkPattern)
)

// Unlinked returns a note with only the words of its links. Players are given
// this, since a link's target may be a secret.
func Unlinked(note string) string {
	if !strings.Contains(note, "[[") {
		return note
	}
	return anyLink.ReplaceAllStringFunc(note, func(written string) string {
		return linkOf(anyLink.FindStringSubmatch(written)).words
	})
}

func hideBars(note string) string {
	return anyLink.ReplaceAllStringFunc(note, func(written string) string { return strings.ReplaceAll(written, "|", bar) })
}

func showBars(s string) string { return strings.ReplaceAll(s, bar, "|") }

type link struct {
	ast.BaseInline
	target string
	words  string
}

func linkOf(match []string) *link {
	target := strings.TrimSpace(match[1])
	return &link{target: target, words: cmp.Or(strings.TrimSpace(match[2]), target)}
}

var linkKind = ast.NewNodeKind("HexLink")

func (*link) Kind() ast.NodeKind { return linkKind }

func (l *link) Dump(source []byte, level int) { ast.DumpHelper(l, source, level, nil, nil) }

type linkParser struct{}

func (linkParser) Trigger() []byte { return []byte{'['} }

func (linkParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	written := nextLink.Find(line)
	if written == nil {
		return nil
	}
	block.Advance(len(written))
	return linkOf(nextLink.FindStringSubmatch(string(written)))
}
