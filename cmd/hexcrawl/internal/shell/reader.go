package shell

import (
	"fmt"
	"image"
	"math"

	"hexcrawl/cmd/hexcrawl/internal/guide"
	"hexcrawl/cmd/hexcrawl/internal/markdown"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap/note"
)

const (
	readerWidth   = 1060
	contentsWidth = 190
	readerMargins = 40 + 2*8 + 1 + 2*pagePadding // all of its width but the contents and the text
	pagePadding   = 16
)

// A reader is the dialog that shows the guide and the reference.
type reader struct {
	ui       *ui.Window
	dialog   *ui.Dialog
	visits   []*visit // the last is on show, and Back returns to the others
	pictures map[string]image.Image
}

type visit struct {
	*guide.Page
	from     int // the block that was asked for
	arrived  bool
	position ui.Position
}

func (s *shell) read(topic guide.Topic) {
	s.ui.Commit()
	r := &reader{ui: s.ui, pictures: map[string]image.Image{}}
	r.open(topic)
	if len(r.visits) > 0 {
		r.dialog = s.ui.Show(&ui.Dialog{Title: "Guide", Width: readerWidth, Height: math.MaxInt16, Body: r.body})
		s.reader = r
	}
}

func (r *reader) open(topic guide.Topic) {
	page, from, err := topic.Open()
	if err != nil {
		r.ui.Warn(err)
		return
	}
	r.visits = append(r.visits, &visit{Page: page, from: from})
}

func (r *reader) back() { r.visits = r.visits[:max(len(r.visits)-1, 1)] }

func (r *reader) shown() *visit { return r.visits[len(r.visits)-1] }

func (r *reader) key(k ui.Key) bool {
	const line, far = 48, 1e9
	page := r.ui.Size().Y - 160
	by := map[string]float64{"Up": -line, "Down": line, "PageUp": -page, "PageDown": page, "Home": -far, "End": far}[k.Name]
	r.shown().position.Move(by)
	if k.Name == "Backspace" {
		r.back()
	}
	return by != 0
}

func (r *reader) body() *ui.Node {
	side := ui.Column(
		ui.Scroll(r.contents("Tasks", guide.Tasks()), r.contents("Reference", guide.Reference())).Gap(1),
		ui.Row(
			ui.Button("Back", r.back).Icon("left").Tip("Backspace").Disabled(len(r.visits) == 1).Grow(),
			ui.Button("Close", r.dialog.Close).Tip("Escape").Grow(),
		).Gap(6),
	).Width(contentsWidth)
	return ui.Row(side, ui.Upright(), r.page()).Top()
}

func (r *reader) contents(title string, pages []*guide.Page) *ui.Node {
	return ui.Group(ui.Column(ui.Heading(title)).PadXY(10, 6), ui.Each(pages, func(_ int, p *guide.Page) *ui.Node {
		here := p == r.shown().Page
		return ui.Item(ui.Label(p.Title).Grow()).Quiet().PadXY(10, 5).Selected(here).Reveal(here).
			Name(p.Title).OnClick(func() { r.open(guide.Topic(p.Path)) })
	}))
}

func (r *reader) page() *ui.Node {
	const gap = 10
	v := r.shown()
	set := markdown.Typesetter{Link: r.dressLink, Picture: r.picture, Width: r.textWidth()}
	part := func(blocks []note.Block) *ui.Node {
		return ui.Column(ui.Each(blocks, func(_ int, b note.Block) *ui.Node { return setBlock(set, b) })).Gap(gap)
	}
	// All from the heading on is revealed as one, which brings the heading to the top.
	rest := part(v.Blocks[v.from:]).Reveal(!v.arrived && v.from > 0)
	v.arrived = true
	return ui.Scroll(ui.If(v.from > 0, part(v.Blocks[:v.from])), rest).At(&v.position).
		Gap(gap).PadXY(pagePadding, 0).Size(14).Grow().Key(fmt.Sprintf("%p", v))
}

func (r *reader) textWidth() float64 {
	return min(readerWidth, r.ui.Size().X-24) - contentsWidth - readerMargins
}

func setBlock(set markdown.Typesetter, b note.Block) *ui.Node {
	n := set.Block(b)
	if b.Kind != note.Heading {
		return n
	}
	sizes := []float64{30, 23, 19}
	return n.Face(ui.Serif).Size(sizes[min(b.Level, len(sizes))-1]).Color(ui.Accent).PadXY(0, 4)
}

func (r *reader) dressLink(address string, words *ui.Run) {
	topic, inManual := r.shown().Follow(address)
	if !inManual {
		words.Tip = "Not in this manual: " + address
		return
	}
	words.Font.Color = ui.Accent
	words.Underline = true
	words.OnClick = func() { r.open(topic) }
}

func (r *reader) picture(file string) *ui.Node {
	v := r.shown()
	name := v.Path + " " + file
	if r.pictures[name] == nil {
		picture, err := v.Picture(file)
		if err != nil {
			return ui.Note(ui.Sentence(err.Error()))
		}
		r.pictures[name] = picture
	}
	size := r.pictures[name].Bounds().Size()
	scale := min((r.textWidth()-2)/float64(size.X), 1)
	return ui.Column(ui.Picture(r.pictures[name], scale*float64(size.X), scale*float64(size.Y))).
		Pad(1).Border(ui.Line).Align(ui.Start)
}
