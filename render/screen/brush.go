package screen

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"hexcrawl/render/internal/raster"
	"hexcrawl/render/scene"
)

// spriteBudget bounds the bytes of sprites kept on the graphics card.
const spriteBudget = 32 << 20

// A brush draws the shapes that overlays use straight onto the screen: cells and
// strokes as triangles, stamps and letters as cached sprites.
type brush struct {
	dst      *ebiten.Image
	offset   scene.Point
	vertices []ebiten.Vertex
	indices  []uint16
	white    *ebiten.Image
	sprites  map[*image.RGBA]*ebiten.Image
	bytes    int
}

func (b *brush) paint(dst *ebiten.Image, shapes []scene.Shape, offset scene.Point) {
	b.dst, b.offset = dst, offset
	view := scene.BoxOf(dst.Bounds().Sub(offset.Round()))
	for _, shape := range shapes {
		switch s := shape.(type) {
		case scene.Cells:
			b.cells(s)
		case scene.Stroke:
			for _, pen := range s.Pens {
				for _, line := range s.Lines {
					b.line(line, pen)
				}
			}
		case scene.Stamp:
			b.sprite(raster.StampSprite(s), s.At, s.Fade)
		case scene.Text:
			for sprite, at := range raster.TextSprites(s, view) {
				b.sprite(sprite, scene.Pt(float64(at.X), float64(at.Y)), 0)
			}
		}
		b.flush()
	}
}

func (b *brush) sprite(picture *image.RGBA, at scene.Point, fade float64) {
	if picture.Rect.Empty() {
		return
	}
	if b.sprites == nil || b.bytes > spriteBudget {
		for _, texture := range b.sprites {
			texture.Deallocate()
		}
		b.sprites, b.bytes = map[*image.RGBA]*ebiten.Image{}, 0
	}
	if b.sprites[picture] == nil {
		b.sprites[picture] = textures{}.Put(picture)
		b.bytes += len(picture.Pix)
	}
	corner := at.Add(b.offset).Round().Add(picture.Rect.Min)
	var op ebiten.DrawImageOptions
	op.GeoM.Translate(float64(corner.X), float64(corner.Y))
	op.ColorScale.ScaleAlpha(float32(1 - fade))
	b.dst.DrawImage(b.sprites[picture], &op)
}

func (b *brush) cells(s scene.Cells) {
	bounds := scene.Around(s.Outline)
	if slices.Equal(s.Outline, bounds.Outline()[:4]) {
		b.blocks(bounds, s.Cells)
		return
	}
	for _, cell := range s.Cells {
		first := b.reserve(len(s.Outline))
		for i, p := range s.Outline {
			b.vertex(cell.At.Add(p), cell.Colour, 1)
			n := first + uint16(i)
			if i >= 2 {
				b.indices = append(b.indices, first, n-1, n)
			}
		}
	}
}

// blocks draws each run of like rectangles as one. A veil over a vast map is
// thousands of them, and small triangles are slow without a graphics card.
func (b *brush) blocks(block scene.Box, cells []scene.Cell) {
	step := scene.Pt(block.Size().X, 0)
	for len(cells) > 0 {
		n := 1
		for n < len(cells) && cells[n] == (scene.Cell{At: cells[n-1].At.Add(step), Colour: cells[0].Colour}) {
			n++
		}
		first := b.reserve(4)
		for _, p := range (scene.Box{Min: cells[0].At.Add(block.Min), Max: cells[n-1].At.Add(block.Max)}).Outline()[:4] {
			b.vertex(p, cells[0].Colour, 1)
		}
		b.indices = append(b.indices, first, first+1, first+2, first, first+2, first+3)
		cells = cells[n:]
	}
}

// line draws a ribbon whose edges fade over a pixel, which smooths it without
// the cost of multisampling. Its ends narrow as a round cap does.
func (b *brush) line(line scene.Line, pen scene.Pen) {
	last := len(line) - 1
	if last < 1 {
		return
	}
	heading := func(i int) scene.Point {
		d := line[i+1].Sub(line[i])
		if d != (scene.Point{}) {
			return d.Unit()
		}
		return scene.Pt(1, 0)
	}
	const capSteps = 4
	joined := false
	rib := func(at, left, right scene.Point) {
		b.rib(at, left, right, pen, joined)
		joined = true
	}
	b.reserve(5 * min(len(line)+2*capSteps, 1000))
	for i, d := capSteps, heading(0); i > 0; i-- {
		turn := math.Pi / 2 * float64(i) / capSteps
		rib(line[0], d.Normal().Turn(turn), d.Normal().Mul(-1).Turn(-turn))
	}
	for i, p := range line {
		if len(b.vertices) > math.MaxUint16-100 {
			b.flushKeeping(5)
		}
		across := heading(max(i-1, 0)).Add(heading(min(i, last-1))).Normal()
		across = across.Unit().Mul(2 / max(across.Len(), 1.2))
		rib(p, across, across.Mul(-1))
	}
	for i, d := 1, heading(last-1); i <= capSteps; i++ {
		turn := math.Pi / 2 * float64(i) / capSteps
		rib(line[last], d.Normal().Turn(-turn), d.Normal().Mul(-1).Turn(turn))
	}
}

// rib adds a cross-section of a ribbon, and joins it to the one before.
func (b *brush) rib(at, left, right scene.Point, pen scene.Pen, join bool) {
	fade, width, opacity := max(pen.Soft, 1), max(pen.Width, 1), min(pen.Width, 1)
	inner, outer := max(width-fade, 0)/2, (width+fade)/2
	n := uint16(len(b.vertices))
	b.vertex(at.Add(left.Mul(outer)), pen.Colour, 0)
	b.vertex(at.Add(left.Mul(inner)), pen.Colour, opacity)
	b.vertex(at, pen.Colour, opacity)
	b.vertex(at.Add(right.Mul(inner)), pen.Colour, opacity)
	b.vertex(at.Add(right.Mul(outer)), pen.Colour, 0)
	for i := n; join && i < n+4; i++ {
		b.indices = append(b.indices, i-5, i-4, i, i-4, i+1, i)
	}
}

func (b *brush) vertex(p scene.Point, c color.NRGBA, opacity float64) {
	b.vertices = append(b.vertices, ebiten.Vertex{
		DstX: float32(p.X + b.offset.X), DstY: float32(p.Y + b.offset.Y), SrcX: 1.5, SrcY: 1.5,
		ColorR: float32(c.R) / 255, ColorG: float32(c.G) / 255, ColorB: float32(c.B) / 255,
		ColorA: float32(c.A) / 255 * float32(opacity),
	})
}

// reserve makes room for n vertices that 16-bit indices can reach, and returns
// the index of the first.
func (b *brush) reserve(n int) uint16 {
	if len(b.vertices)+n > math.MaxUint16 {
		b.flush()
	}
	return uint16(len(b.vertices))
}

func (b *brush) flush() { b.flushKeeping(0) }

// flushKeeping draws the triangles so far, and keeps the last n vertices.
func (b *brush) flushKeeping(n int) {
	if len(b.indices) == 0 {
		return
	}
	if b.white == nil {
		b.white = ebiten.NewImage(3, 3)
		b.white.Fill(color.White)
	}
	b.dst.DrawTriangles(b.vertices, b.indices, b.white, nil)
	b.vertices, b.indices = append(b.vertices[:0], b.vertices[len(b.vertices)-n:]...), b.indices[:0]
}
