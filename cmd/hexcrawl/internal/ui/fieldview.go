package ui

import (
	"cmp"
	"math"
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/input"
)

// A fieldView lays out and draws a field, and follows the pointer in it.
type fieldView struct{ *Node }

const (
	fieldPadX = 10
	fieldPadY = 6
	mostLines = 14 // an editor grows to this many lines, and then scrolls
)

var errorFont = Font{Size: 12, Color: Bad}

func (v fieldView) left() float64 {
	if v.icon != "" {
		return fieldPadX + 21
	}
	return min(fieldPadX, cmp.Or(v.width, 100)/6)
}

func (v fieldView) lines(width float64) []span {
	text := v.state.typing.text
	if v.field.lines == 0 {
		return []span{{0, len(text)}}
	}
	return v.font.wrap(text, width-v.left()-fieldPadX)
}

func (v fieldView) problem(width float64) (text string, lines []span) {
	err := v.state.typing.err
	if err != nil {
		text = Sentence(err.Error())
		lines = errorFont.wrap(text, width)
	}
	return text, lines
}

func (v fieldView) size(width float64) Point {
	h := float64(controlHeight)
	least := v.field.lines
	if least > 0 {
		h = float64(clamp(len(v.lines(width)), least, max(least, mostLines)))*v.font.lineHeight() + 2*fieldPadY
	}
	_, problem := v.problem(width)
	return Point{min(width, 120), h + float64(len(problem))*errorFont.lineHeight()}
}

// box returns the frame around the text, above any error.
func (v fieldView) box() Rect {
	_, problem := v.problem(v.rect.W)
	return Rect{0, 0, v.rect.W, v.rect.H - float64(len(problem))*errorFont.lineHeight()}
}

// origin returns the top left of the text.
func (v fieldView) origin() Point {
	if v.field.lines == 0 {
		return Point{v.left() - v.state.typing.shift, (v.box().H - v.font.lineHeight()) / 2}
	}
	return Point{v.left(), fieldPadY - v.state.offset}
}

// caret returns the caret's line, and its distance along it.
func (v fieldView) caret(lines []span) (line int, x float64) {
	t := v.state.typing
	line = slices.IndexFunc(lines, func(l span) bool { return l.from > t.caret }) - 1
	if line < 0 {
		line = len(lines) - 1
	}
	l, indent := v.line(lines[line])
	return line, indent + l.caret(t.caret)
}

// line returns a line of the text, and how far from the left it begins.
func (v fieldView) line(s span) (l textLine, indent float64) {
	l = v.font.line(v.state.typing.text, s)
	return l, l.indent(v.rect.W - v.left() - max(v.left(), fieldPadX))
}

// offsetAt returns the place in the text that is nearest to x on a line.
func (v fieldView) offsetAt(lines []span, line int, x float64) int {
	text := v.state.typing.text
	if line < 0 {
		return 0
	}
	if line >= len(lines) {
		return len(text)
	}
	l, indent := v.line(lines[line])
	i := clamp(l.offsetAt(x-indent), lines[line].from, lines[line].to)
	from, to := input.Letter(text, i)
	if math.Abs(indent+l.caret(to)-x) < math.Abs(indent+l.caret(from)-x) && from < i {
		return v.onLine(lines, line, to)
	}
	return v.onLine(lines, line, from)
}

// onLine keeps a place in the text on this side of a line's wrap.
func (v fieldView) onLine(lines []span, line, i int) int {
	if line+1 < len(lines) && i == lines[line+1].from {
		return (&buffer{text: v.state.typing.text, caret: i}).before(false)
	}
	return i
}

func (v fieldView) pointer(p Pointer) {
	if p.Button != LeftButton || p.Kind != Press && (p.Kind != Drag || !p.Moved) {
		return
	}
	t, lines, o := v.state.typing, v.lines(v.rect.W), v.origin()
	line := clamp(int((p.Y-o.Y)/v.font.lineHeight()), 0, len(lines)-1)
	t.moveTo(v.offsetAt(lines, line, p.X-o.X), p.Kind == Drag || p.Shift)
	t.chase, t.marked = true, input.Span{}
	switch {
	case p.Kind == Drag:
	case p.Clicks == 2:
		t.selectWord()
	case p.Clicks > 2 || v.field.step != nil:
		t.selectAll()
	}
}

func (v fieldView) scrollToCaret(lines []span) {
	s, t, h := v.state, v.state.typing, v.font.lineHeight()
	room := v.box().H - 2*fieldPadY
	line, x := v.caret(lines)
	switch {
	case v.field.lines > 0:
		s.maxOffset = max(0, float64(len(lines))*h-room)
		if t.chase {
			s.offset = clamp(s.offset, float64(line+1)*h-room, float64(line)*h)
		}
		s.offset = clamp(s.offset, 0, s.maxOffset)
	case v.focused():
		width := v.rect.W - 2*v.left()
		t.shift = clamp(clamp(t.shift, x-width, x), 0, max(0, v.font.Width(t.text)-width))
	default:
		t.shift = 0
	}
	t.chase = false
}

func (v fieldView) draw(p *Painter) {
	t, box, lines := v.state.typing, v.box(), v.lines(p.W)
	v.scrollToCaret(lines)
	edge := cmp.Or(v.field.edge, Line)
	if t.err != nil {
		edge = Bad
	} else if v.focused() {
		edge = Accent
	}
	p.Fill(box, corner, cmp.Or(v.fill, Backdrop))
	p.Outline(box, corner, 1, edge)
	if v.icon != "" {
		p.Icon(v.icon, Rect{fieldPadX - 1, 0, 15, controlHeight}, Dim)
	}
	v.drawText(p.within(box.Inset(3)), lines)
	text, problem := v.problem(p.W)
	for i, l := range problem {
		p.Text(text[l.from:l.to], Point{0, box.H + 1 + (float64(i)+0.5)*errorFont.lineHeight()}, errorFont)
	}
}

func (v fieldView) drawText(p *Painter, lines []span) {
	t, o, h := v.state.typing, v.origin(), v.font.lineHeight()
	if t.text == "" {
		hint := Font{Size: v.font.Size, Color: Fade(Dim, 0.75)}
		p.Text(hint.fit(v.field.placeholder, p.W-o.X-4), Point{o.X, o.Y + h/2}, hint)
	}
	from, to := t.selection()
	for i, l := range lines {
		y := o.Y + float64(i)*h
		if y+h < 0 || y > p.H {
			continue
		}
		line, indent := v.line(l)
		if v.focused() && from < to && from <= l.to && to > l.from {
			boxes := line.boxes(from, to)
			if boxes == nil { // only a newline is selected
				boxes = []Rect{{X: line.caret(l.to)}}
			}
			for _, box := range boxes {
				p.Fill(Rect{o.X + indent + box.X, y, max(box.W, 3), h}, 0, Fade(Accent, 0.35))
			}
		}
		if !t.marked.Empty() {
			for _, box := range line.boxes(t.marked.From, t.marked.To) {
				p.Fill(Rect{o.X + indent + box.X, y + h - 1, box.W, 1}, 0, Accent)
			}
		}
		p.Text(line.text, Point{o.X + indent, y + h/2}, v.font)
	}
	if v.focused() { // the caret does not blink, so that an idle window draws nothing
		line, x := v.caret(lines)
		p.Fill(Rect{o.X + x, o.Y + float64(line)*h + 1, 1, h - 2}, 0, Ink)
	}
}
