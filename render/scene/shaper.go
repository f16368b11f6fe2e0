package scene

import (
	"slices"
	"sync"

	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
	"golang.org/x/text/unicode/norm"
)

// A shapedLine is a text turned into glyphs. It is measured in ems, so it serves every size.
type shapedLine struct {
	letters     []placed  // from left to right
	clusters    []cluster // from left to right
	width       float64
	gaps        int     // how many places take letter spacing
	top, bottom float64 // how far letters of other fonts reach from the baseline
}

// A placed is a form along a line.
type placed struct {
	form *form
	x    float64
	gaps int // the places before it that take letter spacing
}

// A cluster is the least part of a line that a caret cannot enter.
type cluster struct {
	Span
	left, right float64
	direction   Direction
}

// A run is some runes of a line that are shaped together.
type run struct {
	from, to  int
	direction Direction
	script    language.Script
	use       use
	font      *typeface // nil if none has the letters
}

type lineKey struct {
	face Face
	text string
}

// shaped remembers lines. It has its own lock, so that reading it never waits for a font.
var shaped = struct {
	sync.RWMutex
	lines map[lineKey]*shapedLine
}{lines: map[lineKey]*shapedLine{}}

// A lineShaper shapes one line at a time, because fonts are not safe for concurrent use.
type lineShaper struct {
	sync.Mutex
	added  shelf
	buffer *harfbuzz.Buffer
	forms  map[string]*form
	bytes  int // about how many are remembered

	// The line in hand.
	line    *shapedLine
	text    string
	runes   []rune
	offsets []int
	key     []byte
}

var shaper = lineShaper{buffer: harfbuzz.NewBuffer(), forms: map[string]*form{}}

// shapedBudget bounds the bytes of remembered lines and forms. Past it they are all forgotten.
const shapedBudget = 32 << 20

func (f Face) shape(text string) *shapedLine {
	if isNumber(text) {
		return f.shapeNumber(text)
	}
	key := lineKey{f, text}
	shaped.RLock()
	line := shaped.lines[key]
	shaped.RUnlock()
	if line != nil {
		return line
	}
	shaper.Lock()
	defer shaper.Unlock()
	if shaper.bytes > shapedBudget {
		shaper.forget()
	}
	line = shaper.shape(f, text)
	shaper.bytes += 160 + 64*len(line.clusters) + len(text)
	shaped.Lock()
	defer shaped.Unlock()
	shaped.lines[key] = line
	return line
}

func (s *lineShaper) forget() {
	s.forms, s.bytes = map[string]*form{}, 0
	shaped.Lock()
	defer shaped.Unlock()
	shaped.lines = map[lineKey]*shapedLine{}
}

func (s *lineShaper) shape(f Face, text string) *shapedLine {
	s.text = text
	s.runes, s.offsets = runesOf(text)
	s.line = &shapedLine{letters: make([]placed, 0, len(s.runes)), clusters: make([]cluster, 0, len(s.runes))}
	scripts, han := scriptsOf(s.runes), hanLanguage(s.runes)
	for _, part := range stretches(s.runes, DirectionOf(text)) {
		var runs []run
		for from, to := part.from, 0; from < part.to; from = to {
			for to = from + 1; to < part.to && clings(s.runes[to]); {
				to++
			}
			next := run{from: from, to: to, direction: part.direction, script: scripts[from]}
			next.use = use{f, languageOf(next.script, han)}
			next.font = s.fontFor(next.use, s.runes[from:to])
			last := len(runs) - 1
			if last >= 0 && runs[last].font == next.font && runs[last].script == next.script {
				runs[last].to = to
				continue
			}
			runs = append(runs, next)
		}
		if part.direction == RightToLeft {
			slices.Reverse(runs)
		}
		for _, r := range runs {
			s.set(r)
		}
	}
	return s.line
}

// fontFor returns the font for a letter and its marks, or else for the letter alone, or nil.
func (s *lineShaper) fontFor(u use, letter []rune) *typeface {
	composed := letter
	if len(letter) > 1 {
		composed = []rune(norm.NFC.String(string(letter)))
	}
	for _, f := range [...]Face{u.face, Sans} {
		own := embeddedFonts[f]()
		if all(composed, own.draws) {
			return own
		}
	}
	found := s.added.find(u, composed)
	if found == nil {
		found = systemFonts().find(u, composed)
	}
	if found == nil && len(letter) > 1 && !blank(letter[0]) {
		return s.fontFor(u, letter[:1])
	}
	return found
}

// set puts a run at the right of the line.
func (s *lineShaper) set(r run) {
	switch {
	case r.font == nil && s.setByBrowser(r):
	case r.font != nil && r.font.embedded:
		s.setGlyphs(r)
	case r.font != nil && survives(func() { s.setGlyphs(r) }):
	default:
		s.setBoxes(r)
	}
}

func (s *lineShaper) setBoxes(r run) {
	r.font = embeddedFonts[Sans]()
	s.setGlyphs(r)
}

// add puts a form at the right of the line. A form that is tied to the last takes no letter spacing.
func (l *shapedLine) add(f *form, advance float64, tied bool) {
	if len(f.path) == 0 && advance == 0 {
		return
	}
	if len(l.letters) > 0 && !tied {
		l.gaps++
	}
	l.letters = append(l.letters, placed{f, l.width, l.gaps})
	l.width += advance
	l.top, l.bottom = max(l.top, f.top), max(l.bottom, f.bottom)
}
