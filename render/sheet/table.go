package sheet

import (
	"fmt"
	"image"
	"io"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/render"
	"hexcrawl/render/scene"
)

// A Table is a sheet to print, such as a journey's days.
type Table struct {
	Title    string
	Subtitle string
	Columns  []Column
	Rows     [][]string // a cell for each column; long ones wrap
	Notes    []string   // paragraphs under the table

	// If Map is set and there is room, the ground around the overlay's lines is
	// shown under the notes.
	Map     *hexmap.Map
	Overlay *render.Overlay
	Style   render.Style
}

// A Column is a heading, and how the cells under it are set.
type Column struct {
	Title string
	Right bool // for figures
}

// The sizes of a table's type, in dots.
const largestType, smallestType = 19.0, 11.0

// WriteTable writes a table as a PDF. The type shrinks to fit it on one page;
// only a table too long for the smallest type runs on to more.
func WriteTable(w io.Writer, t Table, paper Paper) error {
	for i, row := range t.Rows {
		if len(row) != len(t.Columns) {
			return fmt.Errorf("row %d of the table has %d cells for %d columns", i+1, len(row), len(t.Columns))
		}
	}
	s := tableSheet{pdf: newPDF(t.Title), Table: t, page: paper.dots(false)}
	s.setType(largestType)
	for s.text.Size > smallestType && s.height() > s.bottom()-tableTop {
		s.setType(s.text.Size - 0.5)
	}
	s.begin()
	for i, row := range t.Rows {
		s.row(row, s.text, i%2 == 1)
	}
	s.y += s.text.Size
	for _, line := range s.noteLines() {
		s.need(s.leading())
		s.y += s.leading()
		s.put(s.text, line, textMargin, s.y)
	}
	s.routeMap()
	return s.finish(w)
}

const tableTop = textMargin + 84

type tableSheet struct {
	*pdf
	Table
	page   image.Point
	text   scene.Text
	widths []float64
	y      float64
}

func (s *tableSheet) room() float64    { return float64(s.page.X) - 2*textMargin }
func (s *tableSheet) bottom() float64  { return float64(s.page.Y) - textMargin }
func (s *tableSheet) leading() float64 { return 1.3 * s.text.Size }
func (s *tableSheet) padding() float64 { return 0.5 * s.text.Size }

func (s *tableSheet) headings() (cells []string, style scene.Text) {
	for _, c := range s.Columns {
		cells = append(cells, c.Title)
	}
	style = s.text
	style.Face = scene.SansBold
	return cells, style
}

// setType shares out the width: narrow columns get all they need, and wide ones
// split the rest.
func (s *tableSheet) setType(size float64) {
	s.text = scene.Text{Face: scene.Sans, Size: size, Align: scene.Start, Colour: scene.Colour("ink")}
	s.widths = make([]float64, len(s.Columns))
	headings, bold := s.headings()
	for _, row := range append([][]string{headings}, s.Rows...) {
		for i := range row {
			bold.Text = row[i]
			s.widths[i] = max(s.widths[i], bold.Width()+2*s.padding()+1)
		}
	}
	left, widest := s.room(), s.room()
	for i, w := range slices.Sorted(slices.Values(s.widths)) {
		widest = left / float64(len(s.widths)-i)
		left -= min(w, widest)
	}
	for i := range s.widths {
		s.widths[i] = min(s.widths[i], widest) + left/float64(len(s.widths))
	}
}

// wrap returns the lines of each cell, and the most that any has.
func (s *tableSheet) wrap(row []string, style scene.Text) (cells [][]string, most int) {
	for i := range row {
		style.Text = row[i]
		cells = append(cells, style.Wrap(s.widths[i]-2*s.padding()))
		most = max(most, len(cells[i]), 1)
	}
	return cells, most
}

func (s *tableSheet) noteLines() (lines []string) {
	style := s.text
	for _, style.Text = range s.Notes {
		lines = append(lines, style.Wrap(s.room())...)
	}
	return lines
}

func (s *tableSheet) height() float64 {
	_, lines := s.wrap(s.headings())
	for _, row := range s.Rows {
		_, n := s.wrap(row, s.text)
		lines += n
	}
	return float64(lines+len(s.noteLines())+1)*s.leading() + float64(len(s.Rows)+1)*s.padding()
}

func (s *tableSheet) put(style scene.Text, text string, x, y float64) {
	style.Text, style.At = text, scene.Pt(x, y)
	s.draw(style)
}

func (s *tableSheet) begin() {
	s.newPage(s.page)
	heading := scene.Text{Text: s.Title, Size: 42, At: scene.Pt(textMargin, textMargin+30), Align: scene.Start, Colour: s.text.Colour}
	note := scene.Text{Text: s.Subtitle, Face: scene.Sans, Size: 17, At: scene.Pt(textMargin, textMargin+62), Align: scene.Start, Colour: scene.Colour("ink-soft")}
	s.draw(heading.Shorten(s.room()), note.Shorten(s.room()))
	s.y = tableTop
	headings, bold := s.headings()
	for i := range headings {
		bold.Text = headings[i]
		headings[i] = bold.Shorten(3 * s.widths[i]).Text // however long, they leave room for rows
	}
	s.row(headings, bold, false)
	s.draw(scene.Stroke{
		Lines: []scene.Line{{{X: textMargin, Y: s.y}, {X: textMargin + s.room(), Y: s.y}}},
		Pens:  []scene.Pen{{Width: 1.5, Colour: s.text.Colour}},
	})
}

func (s *tableSheet) need(height float64) {
	if s.y+height > s.bottom() {
		s.begin()
	}
}

func (s *tableSheet) row(row []string, style scene.Text, shaded bool) {
	cells, lines := s.wrap(row, style)
	for n := range lines {
		height := s.leading()
		if n == lines-1 {
			height += s.padding()
		}
		s.need(height)
		if shaded {
			band := scene.Box{Min: scene.Pt(textMargin, s.y), Max: scene.Pt(textMargin+s.room(), s.y+height)}
			s.draw(scene.Fill{Loops: []scene.Line{band.Outline()}, Colour: scene.Alpha(s.text.Colour, 0.06)})
		}
		x := textMargin
		for i, cell := range cells {
			at := x + s.padding()
			style.Align = scene.Start
			if s.Columns[i].Right {
				style.Align, at = scene.End, x+s.widths[i]-s.padding()
			}
			if n < len(cell) {
				s.put(style, cell[n], at, s.y+1.2*style.Size)
			}
			x += s.widths[i]
		}
		s.y += height
	}
}

func (s *tableSheet) routeMap() {
	const least = 300
	window := image.Rect(textMargin, 0, s.page.X-textMargin, int(s.bottom()))
	window.Min.Y = int(s.y) + 30
	if s.Map == nil || s.Overlay == nil || window.Dy() < least {
		return
	}
	window.Max.Y = min(window.Max.Y, window.Min.Y+window.Dx())
	var hexes []hexmap.Hex
	for _, l := range s.Overlay.Lines {
		hexes = append(hexes, l.Hexes...)
	}
	camera := render.Camera{Viewport: window, Density: 1.15}
	camera.Fit(s.Map.Frame)
	camera.FitHexes(s.Map.Layout, hexes)
	s.place(mapScene(new(render.Painter), s.Map, camera.View(), Options{Style: s.Style, Overlay: s.Overlay}), window.Min)
	s.draw(scene.Stroke{Lines: []scene.Line{scene.BoxOf(window).Outline()}, Pens: []scene.Pen{{Width: 1, Colour: s.text.Colour}}})
}
