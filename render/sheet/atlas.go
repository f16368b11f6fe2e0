package sheet

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"io"
	"math"

	"hexcrawl/hexmap"
	"hexcrawl/render"
	"hexcrawl/render/scene"
)

const (
	headHeight = 62 // dots above the map, for the title and scale bar
	overlap    = 57 // dots of map that neighbouring pages share
	// A map goes on one page if its hexes are at least readableMM there, and is
	// otherwise tiled at usualMM, or as much more as fits on the same pages.
	readableMM, usualMM = 7.0, 10.0
	largestFitMM        = 40.0
)

// A tiling is how a map is spread over pages.
type tiling struct {
	page  image.Point // the paper, in dots
	view  render.View // the whole map
	pages image.Point // across and down
}

func radiusOf(hexMM float64) float64 { return hexMM * dotsPerMM / math.Sqrt(3) }

func (t tiling) hexMM() float64 { return t.view.Radius / radiusOf(1) }

// window returns the part of a page that shows map.
func (t tiling) window() image.Rectangle {
	r := image.Rectangle{Max: t.page}.Inset(pageMargin)
	r.Min.Y += headHeight
	return r
}

func newTiling(f hexmap.Frame, page image.Point, radius float64) tiling {
	t := tiling{page: page, view: render.Whole(f, radius)}
	// Lettering shrinks with the hexes, until it is as small as can be read.
	t.view.Density = min(max(radius/render.BaseRadius, radiusOf(readableMM)/render.BaseRadius), 1.7)
	count := func(length, window int) int { return max((length-overlap+window-overlap-1)/(window-overlap), 1) }
	t.pages = image.Pt(count(t.view.Bounds.Dx(), t.window().Dx()), count(t.view.Bounds.Dy(), t.window().Dy()))
	return t
}

// fit returns the map on one page, turned whichever way shows it larger.
func fit(f hexmap.Frame, paper Paper) (best tiling) {
	for _, landscape := range []bool{false, true} {
		room, size := scene.BoxOf(tiling{page: paper.dots(landscape)}.window().Inset(2)).Size(), render.Extent(f).Size()
		radius := min(room.X/size.X, room.Y/size.Y, radiusOf(largestFitMM))
		if radius > best.view.Radius {
			best = newTiling(f, paper.dots(landscape), radius)
		}
	}
	return best
}

// spread returns the map at a size, on pages turned whichever way needs fewer.
func spread(f hexmap.Frame, paper Paper, hexMM float64) tiling {
	upright, turned := newTiling(f, paper.dots(false), radiusOf(hexMM)), newTiling(f, paper.dots(true), radiusOf(hexMM))
	if turned.count() < upright.count() {
		return turned
	}
	return upright
}

func tile(f hexmap.Frame, o Options) (tiling, error) {
	one := fit(f, o.Paper)
	if o.OnePage || o.HexMM == 0 && one.hexMM() >= readableMM {
		return one, nil
	}
	t := spread(f, o.Paper, cmp.Or(o.HexMM, usualMM))
	for mm := usualMM + 0.5; o.HexMM == 0 && mm <= 2*usualMM; mm += 0.5 {
		larger := spread(f, o.Paper, mm)
		if larger.count() <= t.count() {
			t = larger
		}
	}
	if t.count() > MaxPages {
		return t, fmt.Errorf("with hexes of %.3g mm the map needs %d pages, and the limit is %d: use smaller hexes, or one page",
			t.hexMM(), t.count(), MaxPages)
	}
	return t, nil
}

func (t tiling) count() int { return t.pages.X * t.pages.Y }

// part returns what the page in a column and row shows.
func (t tiling) part(col, row int) image.Rectangle {
	size := t.window().Size()
	corner := t.view.Bounds.Min.Add(image.Pt(col*(size.X-overlap), row*(size.Y-overlap)))
	return image.Rectangle{corner, corner.Add(size)}.Intersect(t.view.Bounds)
}

// sheetName names a page as a spreadsheet names a cell.
func sheetName(col, row int) string {
	letters := ""
	for n := col + 1; n > 0; n = (n - 1) / 26 {
		letters = string(rune('A'+(n-1)%26)) + letters
	}
	return fmt.Sprint(letters, row+1)
}

// An atlas is a map being printed.
type atlas struct {
	*pdf
	o       Options
	m       *hexmap.Map
	painter render.Painter
}

func writeAtlas(ctx context.Context, w io.Writer, m *hexmap.Map, o Options) error {
	t, err := tile(o.Frame(m), o)
	if err != nil {
		return err
	}
	a := &atlas{pdf: newPDF(o.Title), o: o, m: m}
	if t.count() > 1 {
		a.overview(t)
	}
	for i := range t.count() {
		err := ctx.Err()
		if err != nil {
			return err
		}
		o.Progress(i, t.count()+1)
		a.mapPage(t, i%t.pages.X, i/t.pages.X)
	}
	if !o.Bare {
		err := a.key(ctx)
		if err != nil {
			return err
		}
	}
	err = a.finish(w)
	if err != nil {
		return err
	}
	o.Progress(t.count()+1, t.count()+1)
	return nil
}

func (a *atlas) pen(colour string) scene.Pen {
	return scene.Pen{Width: 1, Colour: a.o.colour(colour)}
}

// head begins a page of map with its title, a note, a scale bar and a compass.
func (a *atlas) head(t tiling, note string) {
	a.newPage(t.page)
	bar := render.ScaleBar{HexSize: a.m.HexSize(), Units: a.m.Units(), Radius: t.view.Radius, Density: 1}.Scene(image.Point{}, a.o.Style)
	left := t.page.X - pageMargin - bar.Bounds.Dx()
	a.place(bar, image.Pt(left, pageMargin))
	a.draw(render.Compass(scene.Pt(float64(left)-36, pageMargin+29), 46, a.o.Style)...)
	room := float64(left - pageMargin - 80)
	note = "1 hex = " + a.m.Units().Format(a.m.HexSize()) + note
	a.draw(
		scene.Text{Text: a.o.Title, Size: 32, At: scene.Pt(pageMargin, pageMargin+24), Align: scene.Start, Colour: a.o.colour("ink")}.Shorten(room),
		scene.Text{Text: note, Face: scene.Sans, Size: 14, At: scene.Pt(pageMargin, pageMargin+48), Align: scene.Start, Colour: a.o.colour("ink-soft")}.Shorten(room),
	)
}

// show draws a part of the map and returns what to add to its pixels to find them
// on the page. A whole map is centred across the page.
func (a *atlas) show(t tiling, part image.Rectangle) image.Point {
	v, at := t.view, t.window().Min
	v.Bounds = part
	if t.count() == 1 {
		at.X += (t.window().Dx() - part.Dx()) / 2
	}
	a.place(mapScene(&a.painter, a.m, v, a.o), at)
	a.frame(scene.BoxOf(part.Add(at.Sub(part.Min))), a.pen("ink"))
	return at.Sub(part.Min)
}

func (a *atlas) frame(b scene.Box, pen scene.Pen) {
	a.draw(scene.Stroke{Lines: []scene.Line{b.Outline()}, Pens: []scene.Pen{pen}})
}

func (a *atlas) mapPage(t tiling, col, row int) {
	note := ""
	if t.count() > 1 {
		note = "  ·  Sheet " + sheetName(col, row)
	}
	if col+1 < t.pages.X {
		note += "  ·  " + sheetName(col+1, row) + " to the east"
	}
	if row+1 < t.pages.Y {
		note += "  ·  " + sheetName(col, row+1) + " to the south"
	}
	a.head(t, note)
	part := t.part(col, row)
	b := scene.BoxOf(part.Add(a.show(t, part)))
	// Ticks in the margin show where the next sheet's edge belongs.
	var ticks []scene.Line
	x := b.Max.X - overlap
	if col+1 < t.pages.X {
		ticks = append(ticks, scene.Line{{X: x, Y: b.Min.Y - 8}, {X: x, Y: b.Min.Y}}, scene.Line{{X: x, Y: b.Max.Y}, {X: x, Y: b.Max.Y + 12}})
	}
	y := b.Max.Y - overlap
	if row+1 < t.pages.Y {
		ticks = append(ticks, scene.Line{{X: b.Min.X - 12, Y: y}, {X: b.Min.X, Y: y}}, scene.Line{{X: b.Max.X, Y: y}, {X: b.Max.X + 12, Y: y}})
	}
	a.draw(scene.Stroke{Lines: ticks, Pens: []scene.Pen{a.pen("ink")}})
}

// overview shows the whole map on one page, and where each sheet lies on it.
func (a *atlas) overview(t tiling) {
	whole := fit(a.o.Frame(a.m), a.o.Paper)
	a.head(whole, fmt.Sprintf("  ·  Overview of %d sheets", t.count()))
	shift := a.show(whole, whole.view.Bounds)
	pen := a.pen("route")
	pen.Width = 1.5
	for i := range t.count() {
		col, row := i%t.pages.X, i/t.pages.X
		b, k := scene.BoxOf(t.part(col, row)), whole.view.Radius/t.view.Radius
		if col+1 < t.pages.X {
			b.Max.X -= overlap
		}
		if row+1 < t.pages.Y {
			b.Max.Y -= overlap
		}
		b = scene.BoxOf(image.Rectangle{b.Min.Mul(k).Round(), b.Max.Mul(k).Round()}.Add(shift))
		a.frame(b, pen)
		size := min(26, float64(t.window().Dx())*k/3.5)
		a.draw(scene.Text{
			Text: sheetName(col, row), Face: scene.SansBold, Size: size, At: b.Min.Add(scene.Pt(0.3, 1.1).Mul(size)), Align: scene.Start,
			Colour: pen.Colour, Halo: scene.Pen{Width: size / 4, Colour: scene.Colour("white")},
		})
	}
}
