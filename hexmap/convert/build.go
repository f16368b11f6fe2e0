package convert

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
)

// Options adjust how a source becomes a map. The zero value suits most.
type Options struct {
	// Meanings overrides what names mean, by their Text in any letter case.
	Meanings map[string]Meaning
	// HexSize and Units set the scale, unless HexSize is zero.
	HexSize unit.Length
	Units   unit.System
	// Navigable runs rivers through the hexes even where they were drawn along
	// the sides, which otherwise makes them barriers.
	Navigable bool
}

// A Result is an imported map and an account of how it was made.
type Result struct {
	Map      *hexmap.Map
	Names    []Name   // as from Source.Names, with the meanings that were used
	Warnings []string // sentences on whatever was guessed or left out
}

// Names returns every name that the map uses, with the meaning that its words
// suggest. Unmatched names come first, and then the commonest.
func (s *Source) Names() []Name { return s.report(s.readings()) }

func (s *Source) readings() []reading {
	all := make([]reading, len(s.names))
	for i, n := range s.names {
		_, defined := s.customs[n.Text]
		if !defined || n.Role != Ground {
			all[i] = readName(s.plainly(n.Text), n.Role)
		}
		if s.bare && n.Role == Ground && all[i].feature != Meaning(hexmap.Reef.String()) {
			all[i].feature = Unmatched
		}
		if s.bare && all[i].terrain == Meaning(hexmap.Sea.String()) && slices.Contains(split(n.Text), "sea") {
			all[i].terrain = Water
		}
	}
	return all
}

func (s *Source) report(readings []reading) []Name {
	var used []Name
	for i, n := range s.names {
		_, defined := s.customs[n.Text]
		n.Meaning = readings[i].meaning()
		if n.Count > 0 && (!defined || n.Meaning != Unmatched) {
			used = append(used, n)
		}
	}
	slices.SortFunc(used, func(a, b Name) int {
		return cmp.Or(cmp.Compare(min(len(a.Meaning), 1), min(len(b.Meaning), 1)),
			cmp.Compare(a.Role, b.Role), cmp.Compare(b.Count, a.Count), cmp.Compare(a.Text, b.Text))
	})
	return used
}

// A builder makes one map. It has its own copy of the sketch's counters.
type builder struct {
	sketch
	Options
	m        *hexmap.Map
	readings []reading
	places   map[hexmap.Hex]*entry
	courses  []hexmap.River
	drawn    []hexmap.Region // the insides of closed lines
	tallies  map[string]int
}

// Build makes the map. It leaves s as it is, so it can be called again with
// other options.
func (s *Source) Build(o Options) (*Result, error) {
	if s.gridless == nil {
		return s.build(o)
	}
	sized, err := s.resized(o)
	if err != nil {
		return nil, err
	}
	return sized.build(o)
}

func (s *Source) build(o Options) (*Result, error) {
	b := &builder{sketch: s.sketch, Options: o, readings: s.readings(),
		places: map[hexmap.Hex]*entry{}, tallies: map[string]int{}}
	b.warnings, b.labels, b.strokes = slices.Clone(s.warnings), slices.Clone(s.labels), slices.Clone(s.strokes)
	b.asides = slices.Clone(s.asides)
	err := b.choose()
	if err != nil {
		return nil, err
	}
	b.m, err = hexmap.New(s.frame, hexmap.Void)
	if err != nil {
		return nil, err
	}
	b.m.SetNumbering(s.numbering)
	if o.HexSize == 0 {
		o.HexSize, o.Units = s.HexSize, s.Units
	}
	if o.HexSize == 0 {
		b.warn("The file gives no scale, so each hex is %v across.", b.m.HexSize())
	} else {
		err := b.m.SetScale(o.HexSize, o.Units)
		if err != nil {
			return nil, err
		}
	}
	if !b.layGround() {
		return nil, errNoHexes
	}
	b.layMarks()
	b.layStrokes()
	if b.steps > maxSteps {
		return nil, errTooIntricate
	}
	err = b.layRivers()
	if err != nil {
		return nil, err
	}
	b.layFerries()
	b.layRegions()
	b.layLabels()
	b.layAsides()
	b.writePlaces()
	for _, what := range slices.Sorted(maps.Keys(b.tallies)) {
		b.warn("%s: %d.", what, b.tallies[what])
	}
	return &Result{Map: b.m, Names: s.report(b.readings), Warnings: b.warnings}, nil
}

// tally counts something that one warning will sum up.
func (b *builder) tally(what string) { b.tallies[what]++ }

// choose applies the meanings that were given by hand.
func (b *builder) choose() error {
	byName := map[string][]int{}
	var known []string
	for i, n := range b.names {
		byName[names.Fold(n.Text)] = append(byName[names.Fold(n.Text)], i)
		known = append(known, n.Text)
	}
	for _, text := range slices.Sorted(maps.Keys(b.Meanings)) {
		uses := byName[names.Fold(text)]
		if len(uses) == 0 {
			return names.Unknown("name", text, known)
		}
		// A name may have several roles, of which the meaning need suit only one.
		var refusals []error
		for _, i := range uses {
			if b.Meanings[text] == Unmatched {
				b.readings[i] = reading{}
				continue
			}
			m, err := b.names[i].Role.parse(b.Meanings[text])
			if err != nil {
				refusals = append(refusals, err)
			} else if m != b.readings[i].meaning() {
				b.readings[i] = chosen(m, b.names[i].Role)
			}
		}
		if len(refusals) == len(uses) {
			return fmt.Errorf("%q: %w", text, refusals[0])
		}
	}
	return nil
}
