package convert

import (
	"strings"

	"hexcrawl/hexmap"
)

// note adds text to the GM's note of a hex, which may be off the map.
func (s *sketch) note(h hexmap.Hex, text string) {
	if text != "" {
		s.marks = append(s.marks, mark{h, noName, hexmap.Place{GMNote: text}})
	}
}

// aside keeps text that is about no one hex.
func (s *sketch) aside(text string) {
	text = strings.TrimSpace(dropControls(text))
	if text != "" {
		s.asides = append(s.asides, text)
	}
}

// layAsides puts the text that has no hex in the GM's note of the first.
func (b *builder) layAsides() {
	if len(b.asides) == 0 {
		return
	}
	for h := range b.m.All() {
		b.addNote(h, strings.Join(b.asides, "\n\n"))
		b.warn("Text that belongs to no hex is in the GM note of %v.", b.m.Coord(h))
		return
	}
}

func (b *builder) addNote(h hexmap.Hex, text string) {
	e := b.entry(h)
	e.gmNotes = append(e.gmNotes, dropControls(text))
}

// keepNear puts text in the GM's note of h or, if the map has no such hex, of
// the one on its edge that is nearest.
func (b *builder) keepNear(h hexmap.Hex, text string) {
	if text == "" {
		return
	}
	if b.m.Has(h) {
		b.addNote(h, text)
		return
	}
	at := b.frame.Coord(h)
	text = "Off the map, at " + at.String() + ": " + text
	nearest := b.frame.Hex(b.frame.Area().Clamp(at))
	if b.m.Has(nearest) {
		b.addNote(nearest, text)
	} else {
		b.aside(text)
	}
}

// summary tells in one line what a place is, without its GM's note.
func summary(p hexmap.Place) string {
	parts := []string{p.Name, p.Site.String(), p.Hazard.String()}
	if p.Landmark {
		parts = append(parts, string(Landmark))
	}
	return joined(", ", append(parts, p.Note)...)
}
