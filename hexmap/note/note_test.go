package note_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"hexcrawl/hexmap/note"
)

func plain(text string) note.Span { return note.Span{Text: text} }

func linked(target, text string) note.Span {
	return note.Span{Style: note.Style{Target: target}, Text: text}
}

func paragraph(spans ...note.Span) []note.Block { return []note.Block{{Text: spans}} }

func TestParse(t *testing.T) {
	row := func(a, b note.Span) note.Block {
		return note.Block{Kind: note.Row, Blocks: append(paragraph(a), paragraph(b)...)}
	}
	for text, want := range map[string][]note.Block{
		"":                      nil,
		"one\ntwo":              paragraph(plain("one\ntwo")),
		"<div>a <b>b</b></div>": paragraph(plain("<div>a <b>b</b></div>")),
		`2 \* 3 &amp; [so]`:     paragraph(plain("2 * 3 & [so]")),
		"*a* **b**": paragraph(
			note.Span{Style: note.Style{Italic: true}, Text: "a"}, plain(" "), note.Span{Style: note.Style{Bold: true}, Text: "b"}),
		"[[Mill]], [[ 02.03 | the ford ]]": paragraph(linked("Mill", "Mill"), plain(", "), linked("02.03", "the ford")),
		"`[[a|b]]`":                        paragraph(note.Span{Style: note.Style{Code: true}, Text: "[[a|b]]"}),
		"## Cellar":                        {{Kind: note.Heading, Level: 2, Text: []note.Span{plain("Cellar")}}},
		"> Hush":                           {{Kind: note.Quote, Blocks: paragraph(plain("Hush"))}},
		"3. a\n4. b": {
			{Kind: note.Item, Marker: "3.", Blocks: paragraph(plain("a"))},
			{Kind: note.Item, Marker: "4.", Blocks: paragraph(plain("b"))},
		},
		"d2|Way\n-|-\n1|[[Mill|up]]\n2|[[Mill\\|down]]": {{Kind: note.Table, Blocks: []note.Block{
			row(plain("d2"), plain("Way")), row(plain("1"), linked("Mill", "up")), row(plain("2"), linked("Mill", "down")),
		}}},
	} {
		diff := cmp.Diff(want, note.Parse(text))
		if diff != "" {
			t.Errorf("%q:\n%s", text, diff)
		}
	}
}

func TestUnlinkedKeepsOnlyTheWords(t *testing.T) {
	got := note.Unlinked("Past [[Mill]] is [[Lich's Tomb|a mound]] [sic].")
	if got != "Past Mill is a mound [sic]." {
		t.Error(got)
	}
}
