package ui

import (
	"cmp"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hexcrawl/render"
	"hexcrawl/render/scene"
)

// A sprite is a white picture of a letter, and where its corner lies from the start of the baseline.
type sprite struct {
	picture *ebiten.Image
	corner  image.Point
}

type letterKey struct {
	path    scene.PathID
	size    float64
	quarter int // of a pixel, by which it is moved right
}

var (
	letterSprites = memo[letterKey, sprite]{}
	lineSprites   = memo[textKey, []sprite]{}
)

// Text writes one line. The point is on the line's middle, and at its left,
// middle or right as the font's Align says.
func (p *Painter) Text(s string, at Point, f Font) {
	x := p.origin.X + at.X - f.Width(s)*float64(f.Align)/2
	baseline := p.origin.Y + at.Y + f.size()*0.36
	origin := image.Pt(int(math.Round(x*p.scale)), int(math.Round(baseline*p.scale)))
	op := &ebiten.DrawImageOptions{}
	p.tint(op, cmp.Or(f.Color, Ink))
	for _, letter := range f.sprites(s) {
		corner := origin.Add(letter.corner)
		if !letter.picture.Bounds().Add(corner).Overlaps(p.dst.Bounds()) {
			continue
		}
		op.GeoM.Reset()
		op.GeoM.Translate(float64(corner.X), float64(corner.Y))
		p.dst.DrawImage(letter.picture, op)
	}
}

func (f Font) sprites(s string) []sprite {
	return lineSprites.get(f.key(s, 0), 5_000, func() (line []sprite) {
		t := f.text(s)
		for _, l := range t.Letters() {
			quarters := int(math.Round(4 * l.At.X))
			l.At = scene.Pt(float64(quarters&3)/4, 0)
			letter := letterSprites.get(letterKey{l.PathID(), t.Size, quarters & 3}, 20_000, func() sprite { return newSprite(l, t.Size) })
			if letter.picture != nil {
				letter.corner.X += quarters >> 2
				line = append(line, letter)
			}
		}
		return line
	})
}

func newSprite(l scene.Letter, size float64) sprite {
	loops := l.Outline(size)
	if len(loops) == 0 {
		return sprite{}
	}
	bounds := scene.Around(loops...).Pixels()
	if bounds.Empty() {
		return sprite{}
	}
	return sprite{ebiten.NewImageFromImage(render.Pixels(bounds, scene.Fill{Loops: loops, Colour: White})), bounds.Min}
}
