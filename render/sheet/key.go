package sheet

import (
	"context"
	"image"
	"slices"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/render"
	"hexcrawl/render/scene"
)

// A flow sets text down the two columns of as many pages as it takes.
type flow struct {
	*atlas
	column int
	top, y float64 // where the columns begin on this page, and the next free line
}

const (
	textMargin = 85.0
	gutter     = 44.0
)

func (f *flow) width() float64 { return (float64(f.size.X) - 2*textMargin - gutter) / 2 }

func (f *flow) left() float64 { return textMargin + float64(f.column)*(f.width()+gutter) }

func (f *flow) turnPage() {
	f.newPage(f.o.Paper.dots(false))
	f.column, f.top, f.y = 0, textMargin, textMargin
}

// need moves on if fewer than height dots are left in the column.
func (f *flow) need(height float64) {
	switch {
	case f.y+height <= float64(f.size.Y)-textMargin:
	case f.column == 0 && f.top < f.y:
		f.column, f.y = 1, f.top
	default:
		f.turnPage()
	}
}

func (f *flow) heading(text string) {
	f.need(200)
	ink := f.pen("ink")
	f.draw(
		scene.Text{Text: text, Size: 34, At: scene.Pt(textMargin, f.y+28), Align: scene.Start, Colour: ink.Colour},
		scene.Stroke{Lines: []scene.Line{{{X: textMargin, Y: f.y + 42}, {X: float64(f.size.X) - textMargin, Y: f.y + 42}}}, Pens: []scene.Pen{ink}},
	)
	f.y += 58
	f.top = f.y
}

func (f *flow) paragraph(text string, face scene.Face, size float64, colour string) {
	t := scene.Text{Text: strings.TrimSpace(text), Face: face, Size: size, Align: scene.Start, Colour: f.o.colour(colour)}
	for _, t.Text = range t.Wrap(f.width()) {
		f.need(1.3 * size)
		f.y += 1.3 * size
		t.At = scene.Pt(f.left(), f.y-0.3*size)
		f.draw(t)
	}
}

// key prints the legend, then what is written about each hex.
func (a *atlas) key(ctx context.Context) error {
	f := &flow{atlas: a}
	f.turnPage()
	f.legend()
	begun := false
	for h, p := range a.m.Places() {
		err := ctx.Err()
		if err != nil {
			return err
		}
		if a.o.Style.Hide&render.Secrets != 0 {
			p.GMNote = ""
			if p.Secret {
				continue
			}
		}
		if p.Name+p.Note+p.GMNote == "" && p.Site == hexmap.NoSite && p.Hazard == hexmap.NoHazard {
			continue
		}
		if !begun {
			f.heading("Hex key")
			begun = true
		}
		f.entry(h, p)
	}
	return nil
}

func (f *flow) entry(h hexmap.Hex, p hexmap.Place) {
	facts := []string{title(p.Site.String()), f.m.Legend().Title(f.m.Terrain(h)), title(p.Hazard.String())}
	for _, flag := range []struct {
		set  bool
		word string
	}{{p.Landmark, "Landmark"}, {p.Bridge, "Bridge"}, {p.Mud, "Mud"}, {p.Featureless, "Featureless"}, {p.Secret, "Secret"}} {
		if flag.set {
			facts = append(facts, flag.word)
		}
	}
	colour := "ink"
	if p.Secret {
		colour = "believed"
	}
	f.need(90)
	f.paragraph(scene.LeftToRight.Impose(f.m.NumberOf(h)+" "+p.Name), scene.SansBold, 18, colour)
	f.paragraph(strings.Join(slices.DeleteFunc(facts, func(s string) bool { return s == "" }), " · "), scene.Sans, 14, "ink-soft")
	f.note("", p.Note, setting{face: scene.Serif, colour: "ink"})
	f.note("GM:", p.GMNote, setting{face: scene.Italic, colour: "believed"})
	f.y += 14
}

// title turns an id into words.
func title(id string) string { return names.Capital(names.Words(id)) }

func (f *flow) legend() {
	const across, height = 5, 62
	f.heading("Legend")
	step := (float64(f.size.X) - 2*textMargin) / across
	for row := range slices.Chunk(legendOf(f.m, f.o.Style, legendRadius), across) {
		if f.y+height > float64(f.size.Y)-textMargin {
			f.turnPage()
		}
		for i, item := range row {
			at := scene.Pt(textMargin+float64(i)*step, f.y)
			f.place(item.picture, at.Round().Add(image.Pt(0, 2)))
			f.draw(scene.Text{
				Text: item.name, Face: scene.Sans, Size: 14, At: at.Add(scene.Pt(62, 33)), Align: scene.Start, Colour: f.o.colour("ink"),
			}.Shorten(step - 66))
		}
		f.y += height
	}
	f.y += 24
	f.top = f.y
}
