package convert

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/hexmap/names"
)

// An entry gathers what is written about a hex, with the secrets kept apart.
type entry struct {
	open, secret []hexmap.Place
	gmNotes      []string
	hidden       bool
}

func (b *builder) entry(h hexmap.Hex) *entry {
	if b.places[h] == nil {
		b.places[h] = &entry{}
	}
	return b.places[h]
}

func (b *builder) hasSite(h hexmap.Hex) bool {
	e := b.places[h]
	return e != nil && slices.ContainsFunc(e.open, func(p hexmap.Place) bool { return p.Site != hexmap.NoSite })
}

func (b *builder) layMarks() {
	for _, m := range b.marks {
		b.addMark(m)
	}
	for _, h := range b.hidden {
		if b.m.Has(h) {
			b.entry(h).hidden = true
		}
	}
}

func (b *builder) addMark(m mark) {
	giveway.Step()
	p := m.Place
	p.Name, p.Note, p.GMNote = oneLine(p.Name), dropControls(p.Note), dropControls(p.GMNote)
	if m.name != noName {
		meaning := b.readings[m.name].feature
		p.Site = cmp.Or(p.Site, lookup(hexmap.Sites, meaning))
		p.Hazard = cmp.Or(p.Hazard, lookup(hexmap.Hazards, meaning))
		p.Landmark = p.Landmark || meaning == Landmark
		// The flag alone would not say what stands there.
		n := b.names[m.name]
		if meaning == Landmark && n.Role == Feature && p.Name == "" && !words().has(n.Text, "mark") {
			p.Note = joined("\n", n.Text, p.Note)
		}
		p.Secret = p.Secret || b.secretNames[m.name]
		if meaning == Unmatched || b.saysMore(m.name, p) {
			p.GMNote = joined("\n", b.names[m.name].Text, p.GMNote)
		}
	}
	if p == (hexmap.Place{}) {
		return
	}
	if !b.m.Has(m.at) {
		b.keepNear(m.at, joined("\n", summary(p), p.GMNote))
		b.tally("Features and notes off the map, kept as GM notes")
		return
	}
	e := b.entry(m.at)
	if p.GMNote != "" {
		e.gmNotes, p.GMNote = append(e.gmNotes, p.GMNote), ""
	}
	switch {
	case p.Secret:
		e.secret = append(e.secret, p)
	case p != (hexmap.Place{}):
		e.open = append(e.open, p)
	}
}

// saysMore reports whether a name tells something that its place does not, as
// "mine" does of a cave. A name whose meaning was chosen by hand has no groups.
func (b *builder) saysMore(name int32, p hexmap.Place) bool {
	text := b.names[name].Text
	if p.Site == hexmap.NoSite || b.readings[name].groups == (groupSet{}) || names.Same(text, p.Name) {
		return false
	}
	return !strings.Contains(strings.ToLower(text), p.Site.String())
}

// merge makes one place of several. Names, sites and hazards after the first go in the note.
func merge(parts []hexmap.Place) (all hexmap.Place) {
	var notes []string
	for _, p := range parts {
		var spare []string
		if p.Name != "" && all.Name != "" && p.Name != all.Name {
			spare = append(spare, p.Name)
		}
		if p.Site != hexmap.NoSite && all.Site != hexmap.NoSite && p.Site != all.Site {
			spare = append(spare, Meaning(p.Site.String()).Title())
		}
		if p.Hazard != hexmap.NoHazard && all.Hazard != hexmap.NoHazard && p.Hazard != all.Hazard {
			spare = append(spare, Meaning(p.Hazard.String()).Title())
		}
		notes = append(notes, joined(": ", strings.Join(spare, ", "), p.Note))
		all.Name, all.Site, all.Hazard = cmp.Or(all.Name, p.Name), cmp.Or(all.Site, p.Site), cmp.Or(all.Hazard, p.Hazard)
		all.Secret, all.Landmark = all.Secret || p.Secret, all.Landmark || p.Landmark
		all.Featureless, all.Mud = all.Featureless || p.Featureless, all.Mud || p.Mud
		all.Find, all.Safe = cmp.Or(all.Find, p.Find), all.Safe || p.Safe
		all.Bridge = all.Bridge || p.Bridge || p.Site == hexmap.BridgeSite && all.Site != p.Site
	}
	all.Note = joined("\n", notes...)
	return all
}

// writePlaces sets the places. A hex has one, so where a secret shares it with
// something public, the secret goes in the GM's note.
func (b *builder) writePlaces() {
	for _, h := range slices.SortedFunc(maps.Keys(b.places), b.byNumber) {
		giveway.Step()
		e := b.places[h]
		p := merge(e.secret)
		if len(e.open) > 0 {
			what := summary(p)
			if what != "" {
				e.gmNotes = append(e.gmNotes, "Secret: "+what)
			}
			p = merge(e.open)
		}
		p.Secret, p.GMNote = p.Secret || e.hidden, strings.Join(slices.Compact(e.gmNotes), "\n")
		b.m.SetPlace(h, p)
	}
}

// layLabels sets the labels. One beside a site that has no name becomes its
// name, since that is how most tools are used.
func (b *builder) layLabels() {
	var labels []hexmap.Label
	for _, l := range b.labels {
		l.Secret = b.secretLabel(l)
		area, c := b.frame.Area(), b.frame.Coord(l.At)
		if !area.Contains(c) {
			c = area.Clamp(c)
			l.At, l.Offset = b.frame.Hex(c), hexmap.Point{}
			b.tally("Labels moved onto the map from beyond its edge")
		} else if !b.own && b.nameSite(l) {
			continue
		}
		labels = append(labels, l)
	}
	b.m.SetLabels(labels)
}

// secretLabel reports whether a label, or the hex that it is in, is for the GM only.
func (b *builder) secretLabel(l hexmap.Label) bool {
	return l.Secret || b.places[l.At] != nil && b.places[l.At].hidden
}

func (b *builder) nameSite(l hexmap.Label) bool {
	if l.Style != hexmap.PlainLabel || !strings.ContainsFunc(l.Text, unicode.IsLetter) {
		return false
	}
	at := b.frame.Center(l.At)
	at.X, at.Y = at.X+l.Offset.X, at.Y+l.Offset.Y
	var site *hexmap.Place
	least := 1.5
	for h := range l.At.Within(1) {
		e := b.places[h]
		if e == nil {
			continue
		}
		parts := e.open
		if l.Secret {
			parts = e.secret
		}
		d := distance(at, b.frame.Center(h))
		if len(parts) > 0 && parts[0].Site != hexmap.NoSite && parts[0].Name == "" && d < least {
			site, least = &parts[0], d
		}
	}
	if site != nil {
		site.Name = l.Text
	}
	return site != nil
}
