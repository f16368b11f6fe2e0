package sheet

import (
	"regexp"

	"hexcrawl/hexmap/note"
	"hexcrawl/render/scene"
)

const (
	noteSize    = 19.0
	noteLeading = 1.3 * noteSize
	noteIndent  = 26.0
)

// A setting is how a note's blocks are set, and how far in from the column's edge.
type setting struct {
	face   scene.Face // of plain words
	colour string
	indent float64
	bold   bool
	marker string // to stand before the first line
}

// A phrase is words in one style, at some distance along a line.
type phrase struct {
	scene.Text
	style note.Style
}

// note sets a note as its Markdown asks, after a label if there is one.
func (f *flow) note(label, text string, s setting) {
	blocks := note.Parse(text)
	if label != "" && len(blocks) > 0 {
		if blocks[0].Kind != note.Paragraph {
			blocks = append([]note.Block{{}}, blocks...)
		}
		label = scene.DirectionOf(blocks[0].Opening()).Impose(label + " ")
		blocks[0].Text = append([]note.Span{{Text: label}}, blocks[0].Text...)
	}
	f.blocks(blocks, s)
}

func (f *flow) blocks(blocks []note.Block, s setting) {
	for i, b := range blocks {
		if i > 0 && b.Kind != note.Item {
			f.y += 0.3 * noteSize
		}
		f.block(b, s)
		s.marker = ""
	}
}

func (f *flow) block(b note.Block, s setting) {
	switch b.Kind {
	case note.Item, note.Quote:
		s.indent = min(s.indent+noteIndent, f.width()/2)
		s.marker = b.Marker
		f.blocks(b.Blocks, s)
	case note.Rule:
		f.need(noteLeading)
		f.y += noteLeading / 2
		f.strike(s.indent, f.width(), f.y, s.colour)
		f.y += noteLeading / 2
	case note.Table:
		for i, row := range b.Blocks {
			s.bold = i == 0
			f.row(row.Blocks, s)
			f.strike(s.indent, f.width(), f.y+1, "ink-soft")
			f.y += 2
		}
	case note.Code:
		for i := range b.Text {
			b.Text[i].Code = true
		}
		f.row([]note.Block{b}, s)
	case note.Heading:
		f.need(2 * noteLeading)
		s.bold = true
		f.row([]note.Block{b}, s)
	default:
		f.row([]note.Block{b}, s)
	}
}

// row sets some paragraphs side by side, each as wide as the next.
func (f *flow) row(cells []note.Block, s setting) {
	step := (f.width() - s.indent) / float64(len(cells))
	gap := 0.0
	if len(cells) > 1 {
		gap = noteSize / 2
	}
	// Words that are read from the right are indented on that side.
	left := s.indent
	fromRight := len(cells) == 1 && scene.DirectionOf(cells[0].Opening()) == scene.RightToLeft
	if fromRight {
		left = 0
	}
	var lines [][]phrase
	for i, cell := range cells {
		for n, line := range s.wrap(cell.Text, step-gap) {
			if n == len(lines) {
				lines = append(lines, nil)
			}
			for _, p := range line {
				p.At.X += left + float64(i)*step
				lines[n] = append(lines[n], p)
			}
		}
	}
	if s.marker != "" && len(lines) > 0 {
		marker := s.phrase(note.Style{}, s.marker)
		marker.At.X = s.indent - marker.Width() - 0.35*noteSize
		if fromRight {
			marker.Text.Text = scene.RightToLeft.Impose(s.marker)
			marker.At.X = step + 0.35*noteSize
		}
		lines[0] = append([]phrase{marker}, lines[0]...)
	}
	for _, line := range lines {
		f.line(line, s.colour)
	}
}

func (f *flow) line(phrases []phrase, colour string) {
	f.need(noteLeading)
	f.y += noteLeading
	baseline := f.y - 0.3*noteSize
	for _, p := range phrases {
		if p.style.Struck {
			f.strike(p.At.X, p.At.X+p.Width(), baseline-0.25*noteSize, colour)
		}
		p.At, p.Colour = scene.Pt(f.left()+p.At.X, baseline), f.o.colour(colour)
		f.draw(p.Text)
	}
}

func (f *flow) strike(from, to, y float64, colour string) {
	f.draw(scene.Stroke{Lines: []scene.Line{{{X: f.left() + from, Y: y}, {X: f.left() + to, Y: y}}}, Pens: []scene.Pen{f.pen(colour)}})
}

// phrase picks a face. The serif has no bold, so the sans stands in, at a size that looks the same.
func (s setting) phrase(style note.Style, words string) phrase {
	t := scene.Text{Text: words, Face: s.face, Size: noteSize, Align: scene.Start}
	smaller := 0.8 * noteSize
	if scene.InOtherScript(words) {
		smaller = noteSize
	}
	switch {
	case style.Bold || s.bold:
		t.Face, t.Size = scene.SansBold, smaller
	case style.Code:
		t.Face, t.Size = scene.Sans, smaller
	case style.Italic && s.face == scene.Italic:
		t.Face = scene.Serif
	case style.Italic:
		t.Face = scene.Italic
	}
	return phrase{t, style}
}

var spaces = regexp.MustCompile(`[^\S\n]+`)

// wrap breaks spans into lines no wider than width.
func (s setting) wrap(spans []note.Span, width float64) (lines [][]phrase) {
	text := scene.Flow{Measure: func(i int, words string) float64 { return s.phrase(spans[i].Style, words).Width() }}
	for _, span := range spans {
		text.Parts = append(text.Parts, spaces.ReplaceAllString(span.Text, " "))
	}
	for _, line := range text.Lines(width) {
		left := 0.0
		if line.Direction == scene.RightToLeft {
			left = width - line.Width
		}
		var phrases []phrase
		for _, words := range line.Phrases {
			p := s.phrase(spans[words.Part].Style, words.Text)
			p.At.X = left + words.X
			phrases = append(phrases, p)
		}
		lines = append(lines, phrases)
	}
	return lines
}
