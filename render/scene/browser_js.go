package scene

import (
	"fmt"
	"image"
	"slices"
	"sync"
	"syscall/js"

	"github.com/go-text/typesetting/language"

	"hexcrawl/render/internal/contour"
)

// A page cannot read the system's fonts, but it can have the browser write with
// them. What the browser writes is traced into outlines, which then serve the
// window and every export as any font's do.

// tracedEm is the size in pixels at which letters are traced.
const tracedEm = 128

// canvasPen is a drawing context, or undefined where there is no canvas.
var canvasPen = sync.OnceValue(func() js.Value {
	canvas := js.Global().Get("OffscreenCanvas")
	if canvas.IsUndefined() {
		return canvas
	}
	return canvas.New(1, 1).Call("getContext", "2d", map[string]any{"willReadFrequently": true})
})

// browserDraws reports whether the browser has a font for each of some letters.
func browserDraws(u use, letters []rune) bool {
	const noLetter = "\U0003FFFD" // unassigned, so it is drawn as the box
	if !canvasPen().Truthy() {
		return false
	}
	choose(u, LeftToRight)
	box := measured(noLetter)
	return all(letters, func(r rune) bool { return measured(string(r)) != box })
}

// setByBrowser puts a run at the right of the line, unless there is no browser.
func (s *lineShaper) setByBrowser(r run) bool {
	if !canvasPen().Truthy() {
		return false
	}
	for i, part := range s.tracedParts(r) {
		letters := s.runes[part.from:part.to]
		if !browserDraws(r.use, letters) {
			s.setBoxes(part)
			continue
		}
		f, x := s.traced(r.use, string(letters), r.direction), s.line.width
		s.line.clusters = append(s.line.clusters, cluster{Span{s.offsets[part.from], s.offsets[part.to]}, x, x + f.advance, r.direction})
		s.line.add(f, f.advance, i > 0 && joins(r.script))
	}
	return true
}

// tracedParts cuts a run, from left to right, into letters where the script lets them stand alone.
func (s *lineShaper) tracedParts(r run) (parts []run) {
	longest := 24 // runes: a long word
	if slices.Contains([]language.Script{language.Han, language.Hangul, language.Hebrew, language.Thai, language.Latin}, r.script) {
		longest = 1
	}
	const saraAm = 'ำ' // Thai; half of it goes over the letter before
	for from := r.from; from < r.to; {
		part := r
		part.from, part.to = from, min(from+longest, r.to)
		for part.to < min(r.to, from+longest+mostMarks) && (clings(s.runes[part.to]) || s.runes[part.to] == saraAm) {
			part.to++
		}
		parts = append(parts, part)
		from = part.to
	}
	if r.direction == RightToLeft {
		slices.Reverse(parts)
	}
	return parts
}

// traced returns the form of some text as the browser writes it.
func (s *lineShaper) traced(u use, text string, d Direction) *form {
	id := fmt.Sprint("traced", u, d, text)
	f := s.forms[id]
	if f != nil {
		return f
	}
	first := []rune(text)[0]
	f = &form{id: id, text: text, first: first, face: u.face, direction: d, joined: joins(scriptOf(first))}
	ink, advance := written(u, text, d)
	f.advance = advance / tracedEm
	for _, loop := range contour.Of(ink) {
		op := byte('M')
		for _, p := range append(loop, loop[0]) {
			f.path = append(f.path, Segment{Op: op, To: Point(p).Mul(1.0 / tracedEm)})
			op = 'L'
		}
	}
	f.measure()
	s.keep(f)
	return f
}

// choose sets the pen for some text.
func choose(u use, d Direction) {
	font := fmt.Sprintf("%dpx sans-serif", tracedEm)
	if u.face.serifed() {
		font = fmt.Sprintf("%dpx serif", tracedEm)
	}
	if u.face == SansBold {
		font = "600 " + font
	}
	pen := canvasPen()
	pen.Set("lang", string(u.language))
	pen.Set("font", font)
	pen.Set("textAlign", "left")
	pen.Set("direction", [...]string{LeftToRight: "ltr", RightToLeft: "rtl"}[d])
}

// A textSize is in pixels, from the left of the baseline.
type textSize struct {
	ink     Box
	advance float64
}

func measured(text string) textSize {
	size := canvasPen().Call("measureText", text)
	reach := func(side string) float64 { return size.Get("actualBoundingBox" + side).Float() }
	return textSize{Box{Point{-reach("Left"), -reach("Ascent")}, Point{reach("Right"), reach("Descent")}}, size.Get("width").Float()}
}

// written returns the ink of a text whose baseline begins at the origin, and the length of that.
func written(u use, text string, d Direction) (ink *image.Alpha, advance float64) {
	pen := canvasPen()
	choose(u, d)
	size := measured(text)
	ink = image.NewAlpha(size.ink.Grow(2).Pixels())
	advance = size.advance
	if ink.Rect.Empty() {
		return ink, advance
	}
	pen.Get("canvas").Set("width", ink.Rect.Dx())
	pen.Get("canvas").Set("height", ink.Rect.Dy())
	choose(u, d) // a new size has reset it
	pen.Call("fillText", text, -ink.Rect.Min.X, -ink.Rect.Min.Y)
	pixels := make([]byte, 4*len(ink.Pix))
	js.CopyBytesToGo(pixels, pen.Call("getImageData", 0, 0, ink.Rect.Dx(), ink.Rect.Dy()).Get("data"))
	for i := range ink.Pix {
		ink.Pix[i] = pixels[4*i+3]
	}
	return ink, advance
}
