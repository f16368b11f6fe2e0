package sheet

import (
	"bufio"
	"context"
	"encoding/base64"
	"fmt"
	"html"
	"image/color"
	"image/png"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"hexcrawl/hexmap/giveway"
	"hexcrawl/render/internal/raster"
	"hexcrawl/render/scene"
)

// An svg is a document being written. Its writer keeps the first error for Flush.
type svg struct {
	*bufio.Writer
	origin  scene.Point // keeps numbers small, which viewers round
	defined map[string]string
	ids     int
}

func writeSVG(ctx context.Context, w io.Writer, s *scene.Scene, title string, progress func(done, total int)) error {
	d := &svg{Writer: bufio.NewWriter(w), origin: scene.BoxOf(s.Bounds).Min, defined: map[string]string{}}
	d.printf(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="%d" height="%d" `+
		`viewBox="0 0 %[1]d %[2]d" stroke-linecap="round" stroke-linejoin="round" font-family="Inter, sans-serif" text-anchor="middle">`,
		s.Bounds.Dx(), s.Bounds.Dy())
	if title != "" {
		d.printf("<title>%s</title>", escape(scene.Text{Text: title}))
	}
	for i, shape := range s.Shapes {
		if i%1024 == 0 {
			err := ctx.Err()
			if err != nil {
				return err
			}
			progress(i, len(s.Shapes))
		}
		d.shape(shape)
	}
	d.printf("</svg>")
	progress(len(s.Shapes), len(s.Shapes))
	return d.Flush()
}

func escape(t scene.Text) string { return html.EscapeString(t.Plain()) }

func (d *svg) printf(format string, args ...any) { fmt.Fprintf(d, format+"\n", args...) }

// define writes a reusable element unless its key is known, and returns its id.
func (d *svg) define(key string, body func() string) string {
	id, ok := d.defined[key]
	if ok {
		return id
	}
	id = d.newID()
	d.defined[key] = id
	d.printf(`<defs><g id="%s">%s</g></defs>`, id, body())
	return id
}

func (d *svg) newID() string {
	d.ids++
	return "d" + strconv.Itoa(d.ids)
}

func (d *svg) shape(shape scene.Shape) {
	giveway.Step()
	switch s := shape.(type) {
	case scene.Fill:
		d.printf(`<path d="%s"%s/>`, svgLines(s.Loops, d.origin), paint("fill", s.Colour))
	case scene.Stroke:
		d.stroke(s)
	case scene.Cells:
		for _, fill := range byColour(s) {
			d.shape(fill)
		}
	case scene.Stamp:
		d.stamp(s)
	case scene.Text:
		d.text(s)
	case scene.Picture:
		d.picture(s)
	case scene.Cutout:
		d.picture(raster.CutoutPicture(s))
	case scene.Clip:
		id := d.newID()
		d.printf(`<clipPath id="%s"><path d="%s"/></clipPath><g clip-path="url(#%[1]s)">`, id, svgLines(s.Loops, d.origin))
		for _, inner := range s.Shapes {
			d.shape(inner)
		}
		d.printf("</g>")
	}
}

func (d *svg) stroke(s scene.Stroke) {
	if len(s.Lines) == 0 {
		return
	}
	// XML readers limit the length of an attribute.
	const most = 5000
	id := d.newID()
	d.printf(`<defs><g id="%s" fill="none">`, id)
	for lines := range slices.Chunk(s.Lines, most) {
		d.printf(`<path d="%s"/>`, svgLines(lines, d.origin))
	}
	d.printf("</g></defs>")
	for _, soft := range s.Pens {
		for _, p := range soft.Hard() {
			d.printf(`<use xlink:href="#%s" stroke-width="%s"%s/>`, id, number(p.Width), paint("stroke", p.Colour))
		}
	}
}

// byColour gathers cells of a colour into one fill, inside which viewers show no
// seams. Solid ones grow a little, to overlap where a viewer would let the paper
// show between fills.
func byColour(s scene.Cells) []scene.Fill {
	const most = 5000
	var fills []scene.Fill
	latest := map[color.NRGBA]int{}
	for _, c := range s.Cells {
		giveway.Step()
		i, ok := latest[c.Colour]
		if !ok || len(fills[i].Loops) == most {
			i, fills = len(fills), append(fills, scene.Fill{Colour: c.Colour})
			latest[c.Colour] = i
		}
		scale := 1.0
		if c.Colour.A == 255 && len(s.Cells) > 1 {
			scale = 1.02
		}
		fills[i].Loops = append(fills[i].Loops, s.Outline.Place(c.At, scale))
	}
	return fills
}

func (d *svg) stamp(s scene.Stamp) {
	if s.Glyph == nil {
		d.own(s)
		return
	}
	id := d.define(fmt.Sprint(s.Glyph.ID, s.Size, s.Tint, s.Halo), func() string {
		var b strings.Builder
		fmt.Fprintf(&b, `<g transform="scale(%.4f) translate(-50 -50)">`, s.Size/scene.GlyphBox)
		for _, l := range s.Layers() {
			fmt.Fprintf(&b, `<path d="%s"%s%s stroke-width="%s"/>`, svgPath(l.Path, 1), paint("fill", l.Fill), paint("stroke", l.Stroke), number(l.Width))
		}
		return b.String() + "</g>"
	})
	at := s.At.Sub(d.origin)
	d.printf(`<use xlink:href="#%s" x="%s" y="%s"%s/>`, id, number(at.X), number(at.Y), opacity("opacity", 1-s.Fade))
}

// own stores each of the GM's pictures once, however often it is used.
func (d *svg) own(s scene.Stamp) {
	key := fmt.Sprint(s.Own.Picture.ID(), s.Own.Cut, s.Own.Grey, s.Size)
	if d.defined[key] == "" {
		d.defined[key] = d.newID()
		d.printf(`<defs><g id="%s">`, d.defined[key])
		d.picture(raster.OwnPicture(scene.Stamp{Own: s.Own, At: d.origin, Size: s.Size}))
		d.printf("</g></defs>")
	}
	at := s.At.Sub(d.origin)
	d.printf(`<use xlink:href="#%s" x="%s" y="%s"%s/>`, d.defined[key], number(at.X), number(at.Y), opacity("opacity", 1-s.Fade))
}

// text writes figures as text. Lettering and other scripts are drawn as outlines,
// since few viewers have their fonts, under invisible text that can be searched and copied.
func (d *svg) text(t scene.Text) {
	at := scene.Pt(t.Box().Center().X, t.At.Y).Sub(d.origin)
	ink := paint("fill", t.Colour)
	letters := t.Letters()
	_, typed := typedIn(scene.Sans, letters)
	if !typed || t.Face != scene.Sans || t.Angle != 0 || t.Curve != 0 || t.Halo.Width > 0 {
		ink = fmt.Sprintf(` fill-opacity="0" textLength="%s"`, number(t.Width()))
		d.outlines(t, letters)
	}
	d.printf(`<text x="%s" y="%s" font-size="%s"%s>%s</text>`, number(at.X), number(at.Y), number(t.Size), ink, escape(t))
}

func (d *svg) outlines(t scene.Text, letters []scene.Letter) {
	const em = 100
	var uses strings.Builder
	for _, l := range letters {
		id := d.define(fmt.Sprint(l.PathID()), func() string { return `<path d="` + svgPath(l.Path(), em) + `"/>` })
		at := l.At.Sub(d.origin)
		fmt.Fprintf(&uses, `<use xlink:href="#%s" transform="translate(%s %s) rotate(%s) scale(%.4f)"/>`,
			id, number(at.X), number(at.Y), number(l.Angle*180/math.Pi), t.Size/em)
	}
	if t.Halo.Width > 0 {
		d.printf(`<g fill="none" stroke-width="%s"%s>%s</g>`, number(t.Halo.Width*em/t.Size), paint("stroke", t.Halo.Colour), uses.String())
	}
	d.printf(`<g%s>%s</g>`, paint("fill", t.Colour), uses.String())
}

func (d *svg) picture(p scene.Picture) {
	at, size := p.Box.Min.Sub(d.origin), p.Box.Size()
	fmt.Fprintf(d, `<image x="%s" y="%s" width="%s" height="%s"%s preserveAspectRatio="none" xlink:href="data:image/png;base64,`,
		number(at.X), number(at.Y), number(size.X), number(size.Y), opacity("opacity", 1-p.Fade))
	// Only the writer can fail here, and Flush reports that.
	encoder := base64.NewEncoder(base64.StdEncoding, d)
	_ = png.Encode(giveway.Writer(encoder), giveway.Image(p.Image))
	_ = encoder.Close()
	d.printf(`"/>`)
}

func number(v float64) string {
	giveway.Step() // one shape may have millions
	return strconv.FormatFloat(math.Round(v*100)/100, 'f', -1, 64)
}

func paint(what string, c color.NRGBA) string {
	if c.A == 0 {
		return " " + what + `="none"`
	}
	return fmt.Sprintf(` %s="#%02x%02x%02x"%s`, what, c.R, c.G, c.B, opacity(what+"-opacity", float64(c.A)/255))
}

func opacity(attribute string, v float64) string {
	if v == 1 {
		return ""
	}
	return " " + attribute + `="` + number(v) + `"`
}

func svgLines(lines []scene.Line, origin scene.Point) string {
	var b strings.Builder
	for _, l := range lines {
		separator := "M"
		for _, p := range l {
			b.WriteString(separator + number(p.X-origin.X) + " " + number(p.Y-origin.Y))
			separator = " "
		}
	}
	return b.String()
}

func svgPath(path scene.Path, scale float64) string {
	var b strings.Builder
	for _, s := range path {
		b.WriteByte(s.Op)
		for _, p := range operands(s) {
			b.WriteString(number(p.X*scale) + " " + number(p.Y*scale) + " ")
		}
	}
	return b.String()
}

func operands(s scene.Segment) []scene.Point {
	switch s.Op {
	case 'Z':
		return nil
	case 'C':
		return []scene.Point{s.C1, s.C2, s.To}
	}
	return []scene.Point{s.To}
}
