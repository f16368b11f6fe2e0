package key

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/cells"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/note"
)

// A Merge says what becomes of a note that a hex already has.
type Merge uint8

// The ways to merge.
const (
	Add     Merge = iota // the key's new paragraphs go after it
	Replace              // the key's note takes its place
)

// A Plan is what a key would change.
type Plan struct {
	Changes []Change
	Same    int      // hexes that already have all that the key says
	MapNote string   // the GM's note on the whole map, as it would be
	Remarks []string // on what was replaced, set aside or assumed
}

// A Change is one hex's place, before and after.
type Change struct {
	Hex      hexmap.Hex
	Old, New hexmap.Place
}

// Plan returns what the key would change in its map, and in the GM's note on the whole of it.
func (k *Key) Plan(m *hexmap.Map, mapNote string, how Merge) Plan {
	var p Plan
	said := k.remarks
	said.said = slices.Clone(said.said)
	for _, e := range k.entries {
		giveway.Step()
		c := Change{e.hex, m.Place(e.hex), e.into(m.Place(e.hex), how)}
		if c.New == c.Old {
			p.Same++
			continue
		}
		p.Changes = append(p.Changes, c)
		// None of these may go unsaid, however many there are.
		for _, loss := range c.Losses() {
			p.Remarks = append(p.Remarks, oneLine(fmt.Sprintf("%s: in %s, %s.", e.where, m.NumberOf(e.hex), loss)))
		}
	}
	p.MapNote = extended(mapNote, paragraphs(k.strays...), "")
	if p.MapNote != mapNote {
		said.add("Text that is about no hex goes in the GM's note on the whole map.")
	}
	p.Remarks = append(said.all(), p.Remarks...)
	return p
}

// into returns a place with what the entry says. What it leaves blank stays.
func (e *entry) into(old hexmap.Place, how Merge) hexmap.Place {
	p := old
	renamed := e.Name != "" && !names.Same(e.Name, old.Name)
	if renamed {
		p.Name = e.Name
	}
	p.Site, p.Hazard, p.Find = cmp.Or(e.Site, p.Site), cmp.Or(e.Hazard, p.Hazard), cmp.Or(e.Find, p.Find)
	// A hint hides only what the players have not been given already.
	hinted := e.hinted && old.Name == "" && old.Site == hexmap.NoSite && old.Note == "" && (e.Name != "" || e.Site != hexmap.NoSite || e.Note != "")
	p.Secret = e.Secret || !e.open && (p.Secret || hinted)
	for i, m := range marks(&p) {
		*m.on = *m.on || *marks(&e.Place)[i].on
	}
	if how == Replace {
		p.Note, p.GMNote = replaced(p.Note, e.Note), replaced(p.GMNote, e.GMNote)
		return p
	}
	p.Note = extended(p.Note, e.Note, "")
	p.GMNote = extended(p.GMNote, e.GMNote, old.Note)
	if renamed && old.Name != "" {
		p.GMNote = paragraphs(p.GMNote, "Formerly "+old.Name+".")
	}
	return p
}

func replaced(old, text string) string {
	if text == "" || gist(text) == gist(old) {
		return old
	}
	return text
}

// gist is a text without what saving it elsewhere may change.
func gist(text string) string { return oneLine(cells.PlainLetters(note.Unlinked(text))) }

var sentenceEnd = regexp.MustCompile(`[.!?:]\s+|\n|%%|<!--|-->`)

// sentences returns the keys by which the sentences of a text are compared.
func sentences(text string) (keys []string) {
	for _, s := range sentenceEnd.Split(note.Unlinked(text), -1) {
		s = strings.Trim(names.Fold(cells.PlainLetters(s)), " .!?:*_>#")
		if s != "" {
			keys = append(keys, s)
		}
	}
	return keys
}

// extended returns a note with those paragraphs of a text that say something
// which is neither in it nor in another.
func extended(old, text, other string) string {
	if text == "" || gist(text) == gist(old) {
		return old
	}
	if old == "" && other == "" {
		return text
	}
	known := map[string]bool{}
	for _, s := range sentences(paragraphs(old, other, oneLine(old))) {
		known[s] = true
	}
	all := strings.Split(text, "\n\n")
	fresh := slices.DeleteFunc(all, func(paragraph string) bool {
		return !slices.ContainsFunc(sentences(paragraph), func(s string) bool { return !known[s] })
	})
	switch {
	case len(fresh) == 0:
		return old
	case old != "" && keeps(text, old):
		return text
	}
	return paragraphs(old, strings.Trim(paragraphs(fresh...), "\n"))
}

// keeps reports whether a note has all of an older one in it.
func keeps(text, old string) bool { return strings.Contains(oneLine(text), oneLine(old)) }

// Losses says what the change replaces or gives away, such as `the site town becomes city`.
func (c Change) Losses() (said []string) {
	differ := func(what, old, now string) {
		if old != "" && old != now {
			said = append(said, fmt.Sprintf("the %s %q becomes %q", what, old, now))
		}
	}
	differ("name", c.Old.Name, c.New.Name)
	differ("site", c.Old.Site.String(), c.New.Site.String())
	differ("hazard", c.Old.Hazard.String(), c.New.Hazard.String())
	if c.Old.Find != 0 {
		differ("roll to find it", fmt.Sprint(c.Old.Find), fmt.Sprint(c.New.Find))
	}
	if !keeps(c.New.Note, c.Old.Note) {
		said = append(said, fmt.Sprintf("the players' note %q is replaced", clipped(c.Old.Note)))
	}
	if !keeps(c.New.GMNote, c.Old.GMNote) {
		said = append(said, fmt.Sprintf("the GM note %q is replaced", clipped(c.Old.GMNote)))
	}
	if c.Old.Secret && !c.New.Secret {
		said = append(said, "the place is no longer secret")
	}
	return said
}

// Parts names what the change sets, such as "name" and "GM note".
func (c Change) Parts() (parts []string) {
	for _, part := range []struct {
		name    string
		changed bool
	}{
		{"name", c.New.Name != c.Old.Name},
		{c.New.Site.String(), c.New.Site != c.Old.Site},
		{c.New.Hazard.String(), c.New.Hazard != c.Old.Hazard},
		{"secret", c.New.Secret && !c.Old.Secret},
		{"public", c.Old.Secret && !c.New.Secret},
		{Marks(c.New), Marks(c.New) != Marks(c.Old)},
		{"players' note", c.New.Note != c.Old.Note},
		{"GM note", c.New.GMNote != c.Old.GMNote},
	} {
		if part.changed {
			parts = append(parts, part.name)
		}
	}
	return parts
}

// Summary counts the hexes, as in "6 hexes changed, 2 as they were".
func (p Plan) Summary() string {
	hexes := fmt.Sprint(len(p.Changes), " hexes")
	if len(p.Changes) == 1 {
		hexes = "1 hex"
	}
	if p.Same == 0 {
		return hexes + " changed"
	}
	return fmt.Sprintf("%s changed, %d as before", hexes, p.Same)
}
