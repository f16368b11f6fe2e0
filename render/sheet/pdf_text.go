package sheet

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"
	"unicode"

	"codeberg.org/go-pdf/fpdf"

	"hexcrawl/render/scene"
)

// printable replaces the characters beyond U+FFFF, which fpdf cannot write.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if r >= 0xffff {
			return unicode.ReplacementChar
		}
		return r
	}, s)
}

func (d *pdf) font(f scene.Face, size float64) {
	name := fmt.Sprint("face", int(f))
	if !d.fonts[f] {
		d.AddUTF8FontFromBytes(name, "", f.File())
		d.fonts[f] = true
	}
	d.SetFont(name, "", size*pointsPerDot)
}

// typedIn returns the letters as a string, if it is all that a reader with the face's font needs to draw them.
func typedIn(f scene.Face, letters []scene.Letter) (text string, typed bool) {
	var b strings.Builder
	for _, l := range letters {
		if !l.Typed() || l.Face != f || l.Direction() != scene.LeftToRight {
			return "", false
		}
		b.WriteRune(l.Rune)
	}
	return b.String(), true
}

// text sets plain text in one piece, and lettering a letter at a time.
func (d *pdf) text(t scene.Text) {
	letters := t.Letters()
	if len(letters) == 0 {
		return
	}
	if t.Halo.Width > 0 {
		var loops []scene.Line
		for _, l := range letters {
			loops = append(loops, l.Outline(t.Size)...)
		}
		d.stroke(scene.Stroke{Lines: loops, Pens: []scene.Pen{t.Halo}})
	}
	d.RawWriteStr(d.ink(t.Colour, "rg"))
	whole, typed := typedIn(t.Face, letters)
	if typed && t.Face >= scene.Sans && t.Halo.Width == 0 && t.Spacing == 0 && t.Angle == 0 && t.Curve == 0 {
		d.font(t.Face, t.Size)
		d.write(letters[0], whole)
		return
	}
	var inForce scene.Face
	for i, l := range letters {
		face := l.Face
		if !l.Typed() {
			face = scene.Sans
		}
		if i == 0 || face != inForce {
			d.font(face, t.Size)
			inForce = face
		}
		if l.Typed() {
			d.write(l, string(l.Rune))
			continue
		}
		d.outline(l, t.Size, t.Colour)
		d.writeUnseen(l, t.Size)
	}
}

// write puts text where a letter begins.
func (d *pdf) write(l scene.Letter, text string) {
	at := d.point(l.At)
	if l.Angle == 0 {
		d.Text(at.X, at.Y, printable(text))
		return
	}
	d.TransformBegin()
	d.TransformRotate(-l.Angle*180/math.Pi, at.X, at.Y)
	d.Text(at.X, at.Y, printable(text))
	d.TransformEnd()
}

// writeUnseen lays invisible text over a letter's outline, so that it can be
// searched and copied. Readers expect it in the order seen, and as wide.
func (d *pdf) writeUnseen(l scene.Letter, size float64) {
	runes := []rune(printable(l.Text()))
	if l.Direction() == scene.RightToLeft {
		slices.Reverse(runes)
	}
	width := d.GetStringWidth(string(runes))
	if width == 0 || l.Advance() == 0 {
		return
	}
	d.RawWriteStr("q 3 Tr " + number(100*l.Advance()*size*pointsPerDot/width) + " Tz")
	d.write(l, string(runes))
	d.RawWriteStr("Q")
}

// A stored outline is in thousandths of an em, around the middle of a box that has room for any word.
const (
	outlineEm  = 1000
	outlineBox = 30 * outlineEm
)

// An inkedPath has a colour, because a template begins by setting its own.
type inkedPath struct {
	scene.PathID
	colour color.NRGBA
}

// outline fills a letter of a font that the file does not carry. Each is stored once.
func (d *pdf) outline(l scene.Letter, size float64, c color.NRGBA) {
	key := inkedPath{l.PathID(), c}
	box := fpdf.SizeType{Wd: outlineBox, Ht: outlineBox}
	stored, known := d.outlines[key]
	if !known {
		path := l.Path()
		if len(path) > 0 {
			stored = fpdf.CreateTpl(fpdf.PointType{}, box, "P", "pt", "", func(t *fpdf.Tpl) {
				t.RawWriteStr(rgb(c, "rg") + fmt.Sprintf("1 0 0 -1 %d %[1]d cm %sf", outlineBox/2, pathOperators(path, outlineEm)))
			})
		}
		d.outlines[key] = stored
	}
	if stored == nil {
		return
	}
	height, at := float64(d.size.Y)*pointsPerDot, d.point(l.At)
	right := scene.Pt(size*pointsPerDot/outlineEm, 0).Turn(-l.Angle)
	d.RawWriteStr(fmt.Sprintf("q %.6f %.6f %.6f %.6f %s %s cm", right.X, right.Y, -right.Y, right.X, number(at.X), number(height-at.Y)))
	d.UseTemplateScaled(stored, fpdf.PointType{X: -outlineBox / 2, Y: height - outlineBox/2}, box)
	d.RawWriteStr("Q")
}
