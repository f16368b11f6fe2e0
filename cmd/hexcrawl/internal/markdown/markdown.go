// Package markdown sets notes and the pages of the manual as widgets.
package markdown

import (
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap/note"
	"hexcrawl/render/scene"
)

// A Typesetter turns a note into widgets.
type Typesetter struct {
	// Link dresses the words of a link to a target. With none they are plain words.
	Link func(target string, words *ui.Run)
	// Picture shows a file. Notes have no pictures.
	Picture func(file string) *ui.Node
	// Width is the room that there is, if it is more than a panel's.
	Width float64
}

// Blocks sets blocks one below another.
func (t Typesetter) Blocks(blocks []note.Block) *ui.Node {
	return ui.Column(ui.Each(blocks, func(_ int, b note.Block) *ui.Node { return t.Block(b) })).Gap(5)
}

// Block sets one block.
func (t Typesetter) Block(b note.Block) *ui.Node {
	switch b.Kind {
	case note.Heading:
		return t.prose(b.Text).Bold().Size(float64(max(17-b.Level, 13))).PadXY(0, 2)
	case note.Item:
		direction := scene.DirectionOf(b.Opening())
		marker := ui.Label(direction.Impose(b.Marker)).Color(ui.Dim).Align(ui.End)
		if direction == scene.RightToLeft {
			marker.Align(ui.Start)
		}
		return beside(direction, ui.Column(marker).Width(float64(max(7*len([]rune(b.Marker))+2, 16))), t.Blocks(b.Blocks)).Gap(6)
	case note.Quote:
		bar := ui.Column().Width(3).Background(ui.Fade(ui.Accent, 0.6))
		return beside(scene.DirectionOf(b.Opening()), bar, t.Blocks(b.Blocks).PadXY(0, 2)).Gap(9)
	case note.Code:
		return t.prose(b.Text).Size(12).Pad(6).Background(ui.Backdrop).Radius(4)
	case note.Rule:
		return ui.Rule()
	case note.Picture:
		return t.Picture(b.File)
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

func (t Typesetter) prose(spans []note.Span) *ui.Node {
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
		if s.Target != "" && t.Link != nil {
			t.Link(s.Target, r)
		}
	}
	return ui.Prose(runs...)
}

// table keeps a short column, such as a die's, to its own width. The others share the rest.
func (t Typesetter) table(rows []note.Block) *ui.Node {
	short := max(56, t.Width/float64(len(rows[0].Blocks))-20)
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
			if widths[i] <= short && (len(widths) <= 4 || t.Width > 0) {
				words.Width(widths[i] + t.Width/80)
			}
			cells.Add(words)
		}
		table.Add(cells, ui.Rule())
	}
	return table
}
