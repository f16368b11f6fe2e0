// Package note reads a hex's notes, which are Markdown with [[links]] to other hexes.
// HTML in a note is text like any other, and a line ends where it was typed to.
package note

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extended "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// A Kind is a kind of block.
type Kind uint8

// The kinds.
const (
	Paragraph Kind = iota
	Heading
	Item // of a list
	Quote
	Code
	Rule
	Table   // holds rows, of which the first is its head
	Row     // holds a paragraph for each cell
	Picture // only on a page
)

// A Block is a part of a note that starts on a line of its own.
type Block struct {
	Kind   Kind
	Level  int    // of a heading
	Marker string // of an item: a bullet or a number
	File   string // of a picture
	Text   []Span
	Blocks []Block
}

// A Style is how some words are set.
type Style struct {
	Bold   bool
	Italic bool
	Struck bool
	Code   bool
	Target string // the place's name or hex's number that they link to, or on a page the address
}

// A Span is a run of words in one style.
type Span struct {
	Style
	Text string
}

var markdown = goldmark.New(
	goldmark.WithParser(parser.NewParser(
		parser.WithBlockParsers(without(parser.DefaultBlockParsers(), parser.NewHTMLBlockParser())...),
		parser.WithInlineParsers(without(parser.DefaultInlineParsers(), parser.NewRawHTMLParser())...),
		parser.WithInlineParsers(util.Prioritized(linkParser{}, 0)),
	)),
	goldmark.WithExtensions(extension.Table, extension.Strikethrough),
)

func without[T any](parsers []util.PrioritizedValue, unwanted T) []util.PrioritizedValue {
	return slices.DeleteFunc(parsers, func(p util.PrioritizedValue) bool { return reflect.TypeOf(p.Value) == reflect.TypeOf(unwanted) })
}

// Parse returns the blocks of a note.
func Parse(note string) []Block {
	return source{text: []byte(hideBars(note))}.parse()
}

// ParsePage returns the blocks of a page of the manual. Unlike a note's, its lines run
// on, and it has ordinary links and pictures.
func ParsePage(page []byte) []Block {
	return source{text: comment.ReplaceAll(page, nil), page: true}.parse()
}

// comment matches the line that stands for one in Markdown.
var comment = regexp.MustCompile(`(?m)^\[//\]: # .*$`)

type source struct {
	text []byte
	page bool
}

func (s source) parse() []Block { return s.blocks(markdown.Parser().Parse(text.NewReader(s.text))) }

func (s source) blocks(parent ast.Node) (blocks []Block) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		switch n := n.(type) {
		case *ast.Heading:
			blocks = append(blocks, Block{Kind: Heading, Level: n.Level, Text: s.spans(nil, n, Style{})})
		case *ast.List:
			blocks = append(blocks, s.items(n)...)
		case *ast.Blockquote:
			blocks = append(blocks, Block{Kind: Quote, Blocks: s.blocks(n)})
		case *ast.CodeBlock, *ast.FencedCodeBlock:
			code := strings.TrimRight(string(n.Lines().Value(s.text)), "\n")
			blocks = append(blocks, Block{Kind: Code, Text: add(nil, Style{}, code)})
		case *ast.ThematicBreak:
			blocks = append(blocks, Block{Kind: Rule})
		case *extended.Table:
			blocks = append(blocks, Block{Kind: Table, Blocks: s.blocks(n)})
		case *extended.TableHeader, *extended.TableRow:
			blocks = append(blocks, Block{Kind: Row, Blocks: s.blocks(n)})
		default:
			blocks = append(blocks, s.paragraph(n))
		}
	}
	return blocks
}

func (s source) paragraph(n ast.Node) Block {
	b := Block{Text: s.spans(nil, n, Style{})}
	picture, isPicture := n.FirstChild().(*ast.Image)
	if s.page && isPicture && n.ChildCount() == 1 {
		b.Kind = Picture
		b.File = string(picture.Destination)
	}
	return b
}

func (s source) items(list *ast.List) (items []Block) {
	for n := list.FirstChild(); n != nil; n = n.NextSibling() {
		marker := "•"
		if list.IsOrdered() {
			marker = fmt.Sprint(list.Start+len(items), ".")
		}
		items = append(items, Block{Kind: Item, Marker: marker, Blocks: s.blocks(n)})
	}
	return items
}

// spans appends the words within a node.
func (s source) spans(spans []Span, parent ast.Node, outer Style) []Span {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		style := outer
		switch n := n.(type) {
		case *ast.Text:
			spans = add(spans, style, s.words(n))
		case *ast.AutoLink:
			spans = add(spans, style, string(n.Label(s.text)))
		case *link:
			style.Target = n.target
			spans = add(spans, style, n.words)
		case *ast.Link:
			if s.page {
				style.Target = string(n.Destination)
			}
		case *ast.Emphasis:
			style.Italic = style.Italic || n.Level == 1
			style.Bold = style.Bold || n.Level == 2
		case *ast.CodeSpan:
			style.Code = true
		case *extended.Strikethrough:
			style.Struck = true
		}
		spans = s.spans(spans, n, style)
	}
	return spans
}

func (s source) words(n *ast.Text) string {
	words := n.Value(s.text)
	if !n.IsRaw() {
		words = util.UnescapePunctuations(util.ResolveNumericReferences(util.ResolveEntityNames(words)))
	}
	if n.SoftLineBreak() && s.page {
		return string(words) + " "
	}
	if n.SoftLineBreak() || n.HardLineBreak() {
		return string(words) + "\n"
	}
	return string(words)
}

func add(spans []Span, style Style, words string) []Span {
	last := len(spans) - 1
	if last >= 0 && spans[last].Style == style {
		spans[last].Text += showBars(words)
		return spans
	}
	return append(spans, Span{style, showBars(words)})
}
