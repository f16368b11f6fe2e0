package scene

import (
	"encoding/binary"
	"slices"

	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
	"golang.org/x/text/unicode/norm"
)

// A form is what is drawn as one piece: a letter with its marks, or in a script
// that joins, a word. It is measured in ems, and never changes.
type form struct {
	id          string
	text        string
	first       rune
	face        Face
	path        Path
	advance     float64
	top, bottom float64 // how far it reaches from the baseline, if it is not from an embedded font
	direction   Direction
	typed       bool // it is the glyph that an embedded font has for its one rune
	joined      bool // it bends with a curve, so that it meets its neighbours
}

// widestForm is the width, in ems, past which a joined word is drawn in pieces.
const widestForm = 4

// mostMarks bounds the glyphs that are drawn of one cluster.
const mostMarks = 32

// unligated keeps the embedded fonts to a glyph for each letter, which letter
// spacing needs and which a PDF can write as text.
var unligated = featuresOff("liga", "clig", "calt")

func featuresOff(tags ...string) (features []harfbuzz.Feature) {
	for _, tag := range tags {
		features = append(features, harfbuzz.Feature{Tag: opentype.MustNewTag(tag), End: harfbuzz.FeatureGlobalEnd})
	}
	return features
}

// A piece is the glyphs in the shaper's buffer that make one form, and the runes that they stand for.
type piece struct {
	first, last int
	from, to    int
	advance     float64
}

// setGlyphs shapes a run, and puts its forms at the right of the line.
func (s *lineShaper) setGlyphs(r run) {
	b := s.buffer
	b.Clear()
	b.AddRunes(s.runes, r.from, r.to-r.from)
	b.Props = harfbuzz.SegmentProperties{Language: r.use.language, Script: r.script, Direction: harfbuzz.LeftToRight}
	if r.direction == RightToLeft {
		b.Props.Direction = harfbuzz.RightToLeft
	}
	if r.font.embedded {
		b.Shape(r.font.shaping, unligated)
	} else {
		b.Shape(r.font.shaping, nil)
	}
	joined := joins(r.script) && !r.font.embedded
	x := s.line.width
	var p piece
	for first := 0; first < len(b.Info); {
		c := s.clusterAt(r, first)
		s.line.clusters = append(s.line.clusters, cluster{Span{s.offsets[c.from], s.offsets[c.to]}, x, x + c.advance, r.direction})
		x += c.advance
		first = c.last + 1
		if p.to == 0 {
			p = c
		} else {
			p = piece{p.first, c.last, min(p.from, c.from), max(p.to, c.to), p.advance + c.advance}
		}
		if !joined || p.advance > widestForm || first == len(b.Info) {
			s.line.add(s.formOf(r, p, joined), p.advance, joined && p.first > 0)
			p = piece{}
		}
	}
}

// clusterAt returns the cluster that begins at a glyph of the buffer.
func (s *lineShaper) clusterAt(r run, first int) piece {
	glyphs := s.buffer.Info
	c := piece{first: first, from: glyphs[first].Cluster, to: r.to}
	for i := first; i < len(glyphs) && glyphs[i].Cluster == c.from; i++ {
		c.last = i
		c.advance += r.font.ems(float64(s.buffer.Pos[i].XAdvance))
	}
	next := c.last + 1
	if r.direction == RightToLeft {
		next = first - 1
	}
	if next >= 0 && next < len(glyphs) {
		c.to = glyphs[next].Cluster
	}
	if slices.ContainsFunc(glyphs[first:c.last+1], func(g harfbuzz.GlyphInfo) bool { return g.Glyph == 0 }) {
		s.reportBoxes(r, s.runes[c.from:c.to])
	}
	return c
}

func (s *lineShaper) reportBoxes(r run, letters []rune) {
	for _, letter := range letters {
		if !blank(letter) && !r.font.draws(letter) {
			boxed.add(letter)
		}
	}
}

// formOf returns the form of a piece. Pieces that look alike share one, and so share their pictures.
func (s *lineShaper) formOf(r run, p piece, joined bool) *form {
	key := append(s.key[:0], r.font.name...)
	key = append(key, byte(r.use.face), byte(r.direction))
	key = append(key, s.text[s.offsets[p.from]:s.offsets[p.to]]...)
	for i := p.first; i <= p.last; i++ {
		at := s.buffer.Pos[i]
		if p.first == p.last {
			at.XAdvance = 0 // kerning makes no new form
		}
		for _, n := range [...]int32{int32(s.buffer.Info[i].Glyph), at.XOffset, at.YOffset, at.XAdvance} {
			key = binary.AppendVarint(key, int64(n))
		}
	}
	s.key = key
	f := s.forms[string(key)]
	if f == nil {
		f = s.newForm(r, p)
		f.id, f.joined = string(key), joined
		s.keep(f)
	}
	return f
}

func (s *lineShaper) keep(f *form) {
	s.forms[f.id] = f
	s.bytes += len(f.id) + 56*cap(f.path)
}

func (s *lineShaper) newForm(r run, p piece) *form {
	text := norm.NFC.String(string(s.runes[p.from:p.to]))
	letters := []rune(text)
	f := &form{text: text, first: letters[0], face: r.use.face, advance: p.advance, direction: r.direction}
	x, marks := 0.0, 0
	for i := p.first; i <= p.last; i++ {
		glyph, at := s.buffer.Info[i], s.buffer.Pos[i]
		marks++
		if i > p.first && glyph.Cluster != s.buffer.Info[i-1].Cluster {
			marks = 0
		}
		if marks < mostMarks {
			f.path = r.font.outline(f.path, glyph.Glyph, Point{x + r.font.ems(float64(at.XOffset)), -r.font.ems(float64(at.YOffset))})
		}
		x += r.font.ems(float64(at.XAdvance))
	}
	only := s.buffer.Info[p.first].Glyph
	if p.first == p.last {
		f.advance = r.font.ems(float64(r.font.face.HorizontalAdvance(only)))
	}
	if !r.font.embedded {
		f.measure()
		return f
	}
	usual, listed := r.font.face.NominalGlyph(f.first)
	f.face = r.font.style
	f.typed = p.first == p.last && len(letters) == 1 && listed && usual == only
	return f
}

func (f *form) measure() {
	const farthest = 1.2 // a tower of accents gets no more room
	for _, s := range f.path {
		f.top = min(max(f.top, -s.To.Y), farthest)
		f.bottom = min(max(f.bottom, s.To.Y), farthest)
	}
}
