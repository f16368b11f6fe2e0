package web

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"image/color"
	"math"
	"strconv"

	"hexcrawl/render/scene"
)

// stampOf returns a short name that differs for scenes that do.
func stampOf(scenes ...*scene.Scene) string {
	var d digest
	for _, s := range scenes {
		d = fmt.Append(d, s.Bounds)
		d.shapes(s.Shapes)
	}
	h := fnv.New64a()
	h.Write(d)
	return strconv.FormatUint(h.Sum64(), 36)
}

// A digest is shapes written out as bytes.
type digest []byte

func (d *digest) shapes(shapes []scene.Shape) {
	for _, shape := range shapes {
		*d = fmt.Appendf(*d, "%T", shape)
		switch s := shape.(type) {
		case scene.Fill:
			d.lines(s.Loops...)
			d.colour(s.Colour)
		case scene.Stroke:
			d.lines(s.Lines...)
			d.pens(s.Pens...)
		case scene.Cells:
			d.lines(s.Outline)
			for _, c := range s.Cells {
				d.numbers(c.At.X, c.At.Y)
				d.colour(c.Colour)
			}
		case scene.Stamp:
			d.drawing(s)
			d.numbers(s.At.X, s.At.Y, s.Size, s.Fade)
			d.colour(s.Tint)
			d.pens(s.Halo)
		case scene.Cutout:
			*d = fmt.Append(*d, s.Picture.ID(), s.Origin, s.Step, s.Outline, s.Paper, s.Pieces)
		case scene.Clip:
			d.lines(s.Loops...)
			d.shapes(s.Shapes)
		case scene.Text:
			*d = fmt.Append(*d, s, s.Box()) // which another font changes
		default: // few and small
			*d = fmt.Append(*d, s)
		}
	}
}

func (d *digest) drawing(s scene.Stamp) {
	if s.Glyph != nil {
		*d = append(*d, s.Glyph.ID...)
		return
	}
	*d = fmt.Append(*d, s.Own.Picture.ID(), s.Own.Cut, s.Own.Grey)
}

func (d *digest) lines(lines ...scene.Line) {
	for _, l := range lines {
		d.numbers(float64(len(l)))
		for _, p := range l {
			d.numbers(p.X, p.Y)
		}
	}
}

func (d *digest) pens(pens ...scene.Pen) {
	for _, p := range pens {
		d.numbers(p.Width, p.Soft)
		d.colour(p.Colour)
	}
}

func (d *digest) colour(c color.NRGBA) { *d = append(*d, c.R, c.G, c.B, c.A) }

func (d *digest) numbers(numbers ...float64) {
	for _, n := range numbers {
		*d = binary.LittleEndian.AppendUint64(*d, math.Float64bits(n))
	}
}
