package sheet

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"hexcrawl/hexmap/giveway"
	"hexcrawl/render/internal/raster"
	"hexcrawl/render/scene"
)

// A page is laid out in dots, each half a printer's point.
const (
	pointsPerDot = 0.5
	dotsPerMM    = 72 / 25.4 / pointsPerDot
	pageMargin   = 57 // 10 mm, which any printer reaches
)

// dots returns the size of the paper.
func (p Paper) dots(landscape bool) image.Point {
	size := [...]image.Point{A4: {1191, 1684}, Letter: {1224, 1584}}[p]
	if landscape {
		size.X, size.Y = size.Y, size.X
	}
	return size
}

// A pdf is a document being drawn. Its Fpdf keeps the first error for Output.
type pdf struct {
	*fpdf.Fpdf
	size     image.Point
	offset   scene.Point // from the scene being drawn to the page
	alpha    uint8       // the opacity in force
	fonts    map[scene.Face]bool
	stamps   map[scene.Stamp]fpdf.Template
	outlines map[inkedPath]fpdf.Template
	pictures map[*image.RGBA]int // their widths in the file
	packed   [][]byte            // the finished pages
	packer   packer
}

func newPDF(title string) *pdf {
	d := &pdf{
		Fpdf:  fpdf.New("P", "pt", "A4", ""),
		fonts: map[scene.Face]bool{}, stamps: map[scene.Stamp]fpdf.Template{}, pictures: map[*image.RGBA]int{},
		outlines: map[inkedPath]fpdf.Template{},
		packer:   newPacker(),
	}
	d.SetCompression(false)
	d.SetTitle(printable(scene.Text{Text: title}.Plain()), true)
	d.SetCreator("Hexcrawl", false)
	d.SetAutoPageBreak(false, 0)
	d.SetLineCapStyle("round")
	d.SetLineJoinStyle("round")
	// With a fixed date and order, the same map gives the same bytes.
	epoch := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	d.SetCreationDate(epoch)
	d.SetModificationDate(epoch)
	d.SetCatalogSort(true)
	return d
}

func (d *pdf) newPage(size image.Point) {
	d.packPage()
	d.AddPageFormat("P", fpdf.SizeType{Wd: float64(size.X) * pointsPerDot, Ht: float64(size.Y) * pointsPerDot})
	d.size, d.alpha = size, 255
}

// draw puts shapes that are in the page's own dots on it.
func (d *pdf) draw(shapes ...scene.Shape) {
	for _, shape := range shapes {
		d.shape(shape)
	}
}

// place puts a scene on the page with its top left corner at a dot.
func (d *pdf) place(s *scene.Scene, at image.Point) {
	shift := at.Sub(s.Bounds.Min)
	d.offset = scene.Pt(float64(shift.X), float64(shift.Y))
	d.shape(scene.Clip{Loops: []scene.Line{scene.BoxOf(s.Bounds).Outline()}, Shapes: s.Shapes})
	d.offset = scene.Point{}
}

// point returns where p lies in points, from the top left of the page.
func (d *pdf) point(p scene.Point) scene.Point { return p.Add(d.offset).Mul(pointsPerDot) }

func (d *pdf) shape(shape scene.Shape) {
	giveway.Step()
	switch s := shape.(type) {
	case scene.Fill:
		if len(s.Loops) > 0 {
			d.RawWriteStr(d.ink(s.Colour, "rg") + d.path(s.Loops) + "f")
		}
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
		d.inStrips(raster.CutoutPicture(s))
	case scene.Clip:
		alpha := d.alpha
		d.RawWriteStr("q " + d.path(s.Loops) + "W n")
		d.draw(s.Shapes...)
		d.RawWriteStr("Q")
		d.alpha = alpha
	}
}

func (d *pdf) opacity(alpha uint8) {
	if alpha != d.alpha {
		d.SetAlpha(float64(alpha)/255, "Normal")
		d.alpha = alpha
	}
}

// ink sets the opacity of c, and returns the operator that sets its colour.
func (d *pdf) ink(c color.NRGBA, operator string) string {
	d.opacity(c.A)
	return rgb(c, operator)
}

func rgb(c color.NRGBA, operator string) string {
	return fmt.Sprintf("%.3f %.3f %.3f %s ", float64(c.R)/255, float64(c.G)/255, float64(c.B)/255, operator)
}

func (d *pdf) path(lines []scene.Line) string {
	var b strings.Builder
	for _, l := range lines {
		operator := " m "
		for _, p := range l {
			p = d.point(p)
			b.WriteString(number(p.X) + " " + number(float64(d.size.Y)*pointsPerDot-p.Y) + operator)
			operator = " l "
		}
	}
	return b.String()
}

func (d *pdf) stroke(s scene.Stroke) {
	path := d.path(s.Lines)
	if path == "" {
		return
	}
	for _, soft := range s.Pens {
		for _, p := range soft.Hard() {
			d.RawWriteStr(d.ink(p.Colour, "RG") + number(p.Width*pointsPerDot) + " w " + path + "S")
		}
	}
}

// stampBox has room for a glyph's halo.
const stampBox = 1.4 * scene.GlyphBox

// stamp stores each drawing once, however often it is used.
func (d *pdf) stamp(s scene.Stamp) {
	if s.Glyph == nil {
		d.picture(raster.OwnPicture(s))
		return
	}
	side := s.Size * pointsPerDot * stampBox / scene.GlyphBox
	corner := d.point(s.At).Sub(scene.Pt(side/2, side/2))
	d.opacity(uint8(255 * (1 - s.Fade)))
	s.At, s.Fade = scene.Point{}, 0
	if d.stamps[s] == nil {
		d.stamps[s] = fpdf.CreateTpl(fpdf.PointType{}, fpdf.SizeType{Wd: stampBox, Ht: stampBox}, "P", "pt", "", func(t *fpdf.Tpl) {
			const inset = (stampBox - scene.GlyphBox) / 2
			t.RawWriteStr(fmt.Sprintf("1 J 1 j 1 0 0 -1 %g %g cm", inset, stampBox-inset))
			for _, l := range s.Layers() {
				t.RawWriteStr(layerOperators(l))
			}
		})
	}
	d.UseTemplateScaled(d.stamps[s], fpdf.PointType(corner), fpdf.SizeType{Wd: side, Ht: side})
}

func layerOperators(l scene.Layer) string {
	path := rgb(l.Fill, "rg") + rgb(l.Stroke, "RG") + number(l.Width) + " w " + pathOperators(l.Path, 1)
	switch {
	case l.Fill.A == 0:
		return path + "S"
	case l.Stroke.A == 0:
		return path + "f"
	}
	return path + "B"
}

var segmentOperators = map[byte]string{'M': "m ", 'L': "l ", 'C': "c ", 'Z': "h "}

func pathOperators(path scene.Path, scale float64) string {
	var b strings.Builder
	for _, s := range path {
		for _, p := range operands(s) {
			b.WriteString(number(p.X*scale) + " " + number(p.Y*scale) + " ")
		}
		b.WriteString(segmentOperators[s.Op])
	}
	return b.String()
}

// inStrips draws a picture whose pixels are each opaque or clear. Fpdf packs a picture again
// in one call, which for a large one would freeze a browser's tab. The strips overlap, so
// that no viewer shows a seam.
func (d *pdf) inStrips(p scene.Picture) {
	const pixels, overlap = 1 << 19, 8
	whole := p.Image.Rect
	rows := max(pixels/max(whole.Dx(), 1), 4*overlap)
	down := p.Box.Size().Y / float64(whole.Dy())
	for y := 0; y < whole.Dy(); y += rows {
		giveway.Turn()
		end, strip := min(y+rows+overlap, whole.Dy()), p
		strip.Image = p.Image.SubImage(image.Rect(0, y, whole.Dx(), end).Add(whole.Min)).(*image.RGBA)
		strip.Box.Min.Y = p.Box.Min.Y + down*float64(y)
		strip.Box.Max.Y = p.Box.Min.Y + down*float64(end)
		d.picture(strip)
	}
}

var pictureOptions = fpdf.ImageOptions{ImageType: "png", AllowNegativePosition: true}

func (d *pdf) picture(p scene.Picture) {
	if d.pictures[p.Image] == 0 {
		d.pictures[p.Image] = d.register(p.Image)
	}
	width := d.pictures[p.Image]
	at, size := d.point(p.Box.Min), p.Box.Size().Mul(pointsPerDot)
	size.X *= float64(width) / float64(p.Image.Rect.Dx())
	d.opacity(uint8(255 * (1 - p.Fade)))
	d.ImageOptions(fmt.Sprint(width), at.X, at.Y, size.X, size.Y, false, pictureOptions, 0, "")
}

// register adds a picture, and returns its width, which is also its name. Fpdf writes
// pictures of one width in no fixed order, so clear columns make each width different.
func (d *pdf) register(pixels *image.RGBA) (width int) {
	width = pixels.Rect.Dx()
	for d.GetImageInfo(fmt.Sprint(width)) != nil {
		width++
	}
	if width > pixels.Rect.Dx() {
		wider := image.NewRGBA(image.Rect(0, 0, width, pixels.Rect.Dy()))
		draw.Draw(wider, wider.Rect, pixels, pixels.Rect.Min, draw.Src)
		pixels = wider
	}
	var encoded bytes.Buffer
	quick := png.Encoder{CompressionLevel: png.BestSpeed}
	d.SetError(quick.Encode(giveway.Writer(&encoded), giveway.Image(pixels)))
	d.RegisterImageOptionsReader(fmt.Sprint(width), pictureOptions, &encoded)
	return width
}
