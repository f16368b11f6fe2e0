package sheet

import (
	"image"
	"io"
	"strconv"

	"hexcrawl/hexmap"
	"hexcrawl/render"
	"hexcrawl/render/scene"
	"hexcrawl/sim/view"
)

// The sizes of a recap, in dots.
const (
	recapType    = 19.0
	recapLeading = 1.35 * recapType
	recapHeading = 28.0
	recapMap     = 680 // the height of its map
)

// WriteRecap writes an evening's recap as a PDF: the players' map, on which that
// evening's track stands out, and then its text on as many pages as that takes.
func WriteRecap(w io.Writer, r *view.Recap, paper Paper) error {
	s := recapSheet{pdf: newPDF(r.Title), Recap: r, page: paper.dots(false)}
	s.newPage(s.page)
	s.y = textMargin - 12
	s.paragraph(scene.Text{Text: r.Title, Size: 42, Colour: scene.Colour("ink")}.Shorten(2*s.room()), 46, 0)
	s.paragraph(scene.Text{Text: r.Days, Face: scene.Sans, Size: 17, Colour: scene.Colour("ink-soft")}, 30, 0)
	s.drawMap()
	for _, section := range r.Sections {
		s.section(section)
	}
	return s.finish(w)
}

type recapSheet struct {
	*pdf
	*view.Recap
	page image.Point
	y    float64 // the baseline of the latest line
}

func (s *recapSheet) room() float64 { return float64(s.page.X) - 2*textMargin }

func (s *recapSheet) drawMap() {
	v := s.View
	window := image.Rect(textMargin, int(s.y)+22, s.page.X-textMargin, int(s.y)+22+recapMap)
	overlay := render.EveningOverlay(v)
	hexes := []hexmap.Hex{v.Map.Hex(v.Token.At.At())}
	for _, l := range overlay.Lines {
		if l.Kind == render.RouteLine {
			hexes = append(hexes, l.Hexes...)
		}
	}
	camera := render.Camera{Viewport: window, Density: 1.15}
	camera.Fit(v.Map.Frame)
	camera.FitHexes(v.Map.Layout, hexes)
	s.place(mapScene(new(render.Painter), v.Map, camera.View(), Options{Overlay: overlay}), window.Min)
	s.draw(scene.Stroke{Lines: []scene.Line{scene.BoxOf(window).Outline()}, Pens: []scene.Pen{{Width: 1, Colour: scene.Colour("ink")}}})
	s.y = float64(window.Max.Y)
}

func (s *recapSheet) section(section view.Section) {
	const indent = recapType
	ink := scene.Colour("ink")
	s.y += recapType
	s.need(recapHeading + 2*recapLeading) // a heading stays with its first line
	s.paragraph(scene.Text{Text: section.Heading, Size: recapHeading, Colour: ink}, 1.15*recapHeading, 0)
	s.y += 4
	for _, line := range section.Lines {
		s.need(recapLeading)
		s.draw(scene.Text{Text: "·", Face: scene.SansBold, Size: recapType, At: scene.Pt(textMargin+4, s.y+recapLeading), Colour: ink})
		s.paragraph(scene.Text{Text: line, Face: scene.Sans, Size: recapType, Colour: ink}, recapLeading, indent)
	}
}

func (s *recapSheet) paragraph(t scene.Text, leading, indent float64) {
	t.Align = scene.Start
	for _, line := range t.Wrap(s.room() - indent) {
		s.need(leading)
		s.y += leading
		t.Text = line
		t.At = scene.Pt(textMargin+indent, s.y)
		s.draw(t)
	}
}

// need turns the page unless it has room for a height.
func (s *recapSheet) need(height float64) {
	if s.y+height <= float64(s.page.Y)-textMargin {
		return
	}
	s.newPage(s.page)
	head := scene.Text{Face: scene.Sans, Size: 15, At: scene.Pt(textMargin, textMargin), Align: scene.Start, Colour: scene.Colour("ink-soft")}
	head.Text = s.Title
	s.draw(head.Shorten(s.room() - 60))
	head.Text = strconv.Itoa(s.PageNo())
	head.At.X += s.room()
	head.Align = scene.End
	s.draw(head)
	s.y = textMargin + recapType
}
