package playmode

import (
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap/note"
	"hexcrawl/render/scene"
)

// A typesetter turns a note into widgets.
type typesetter struct {
	// link dresses the words of a link to a target. With none they are plain words.
	link func(target string, words *ui.Run)
}

// parsedNotes spares each frame the parsing of the few notes that are in view.
type parsedNotes map[string][]note.Block

func (p parsedNotes) of(text string) []note.Block {
	const most = 16
	blocks, known := p[text]
	if !known {
		if len(p) >= most {
			clear(p)
		}
		blocks = note.Parse(text)
		p[text] = blocks
	}
	return blocks
}

func (t typesetter) blocks(blocks []note.Block) *ui.Node {
	return ui.Column(ui.Each(blocks, func(_ int, b note.Block) *ui.Node { return t.block(b) })).Gap(5)
}

func (t typesetter) block(b note.Block) *ui.Node {
	switch b.Kind {
	case note.Heading:
		return t.prose(b.Text).Bold().Size(float64(max(17-b.Level, 13))).PadXY(0, 2)
	case note.Item:
		direction := scene.DirectionOf(b.Opening())
		marker := ui.Label(direction.Impose(b.Marker)).Color(ui.Dim).Align(ui.End)
		if direction == scene.RightToLeft {
			marker.Align(ui.Start)
		}
		return beside(direction, ui.Column(marker).Width(float64(max(7*len([]rune(b.Marker))+2, 16))), t.blocks(b.Blocks)).Gap(6)
	case note.Quote:
		bar := ui.Column().Width(3).Background(ui.Fade(ui.Accent, 0.6))
		return beside(scene.DirectionOf(b.Opening()), bar, t.blocks(b.Blocks).PadXY(0, 2)).Gap(9)
	case note.Code:
		return t.prose(b.Text).Size(12).Pad(6).Background(ui.Backdrop).Radius(4)
	case note.Rule:
		return ui.Rule()
	case note.Table:
		return t.table(b.Blocks)
	}
	return t.prose(b.Text)
}

// beside puts a mark on the side where its words begin.
func beside(d scene.Direction, mark, words *ui.Node) *ui.Node {
	if d == scene.RightToLeft {
		return ui.Row(words.Grow(), mark).Top()
	}
	return ui.Row(mark, words.Grow()).Top()
}

func (t typesetter) prose(spans []note.Span) *ui.Node {
	runs := make([]ui.Run, len(spans))
	for i, s := range spans {
		r := &runs[i]
		r.Text = s.Text
		r.Strike = s.Struck
		switch {
		case s.Bold:
			r.Font.Face = ui.Bold
		case s.Italic:
			r.Font.Face = ui.Italic
		}
		if s.Code {
			r.Background = ui.Line
		}
		if s.Target != "" && t.link != nil {
			t.link(s.Target, r)
		}
	}
	return ui.Prose(runs...)
}

// table keeps a short column, such as a die's, to its own width. The others share the rest.
func (t typesetter) table(rows []note.Block) *ui.Node {
	const short = 56
	font := ui.Font{Face: ui.Bold, Size: 12}
	widths := make([]float64, len(rows[0].Blocks))
	for _, row := range rows {
		for i, cell := range row.Blocks {
			width := 1.0
			for _, s := range cell.Text {
				width += font.Width(s.Text)
			}
			widths[i] = max(widths[i], width)
		}
	}
	table := ui.Column().Gap(3).Size(font.Size).PadXY(0, 2)
	for r, row := range rows {
		cells := ui.Row().Top()
		for i, cell := range row.Blocks {
			words := t.prose(cell.Text).Grow()
			if r == 0 {
				words.Bold()
			}
			if widths[i] <= short && len(widths) <= 4 {
				words.Width(widths[i])
			}
			cells.Add(words)
		}
		table.Add(cells, ui.Rule())
	}
	return table
}
