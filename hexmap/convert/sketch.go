package convert

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
)

// Limits that keep a hostile file from taking long. Real maps are far below them.
const (
	maxNames  = 20_000
	maxStacks = 1 << 20    // different piles of names in a hex
	maxSteps  = 20_000_000 // hexes visited in tracing lines and filling areas
)

var errTooIntricate = errors.New("the map has more names, layers or lines than can be imported")

// A sketch is a map in another tool's own words, which every reader fills.
type sketch struct {
	frame   hexmap.Frame
	cells   []int32 // each an index into stacks; 0 is no hex
	stacks  []stack
	names   []Name
	marks   []mark
	strokes []stroke
	sides   []side
	labels  []hexmap.Label
	regions []hexmap.Region
	hidden  []hexmap.Hex    // hexes that are for the GM only
	asides  []string        // what the GM wrote about no one hex
	realms  map[string]bool // the texts of the labels that name a realm

	numbering hexmap.Numbering

	opaque  bool                     // a name covers those below it, instead of adding to them
	bare    bool                     // ground names are terrains only, never sites, and lakes are called sea
	marked  bool                     // the reader settles what is secret, whatever a name says
	flowing bool                     // rivers are drawn from source to mouth
	own     bool                     // the file is one of our exports, and needs no guessing
	customs map[string]hexmap.Custom // terrains that the file itself defines, by name

	synonyms    map[string]string // for names that would be misread, in lower case
	secretNames map[int32]bool    // such as "hidden cave"

	warnings []string
	steps    int
	overflow bool
	nameIDs  map[nameKey]int32
	stackIDs map[stack]int32
}

type nameKey struct {
	text string
	role Role
}

// A stack is a name drawn on top of another stack.
type stack struct{ below, name int32 }

// noName is the name of what has none.
const noName = -1

// A mark is something written about a hex.
type mark struct {
	at   hexmap.Hex
	name int32
	hexmap.Place
}

// A stroke is a line, given as points on the plane or else as hexes.
type stroke struct {
	name    int32
	points  []hexmap.Point
	hexes   []hexmap.Hex
	title   string
	note    string // for the GM
	colour  string
	closed  bool
	secret  bool
	find    int  // as a secret road
	blocks  bool // as a barrier, it is impassable
	current *unit.Number
}

// A side is a barrier whose place and kind are known.
type side struct {
	edge hexmap.Edge
	hexmap.Barrier
}

func newSketch() sketch {
	return sketch{
		stacks: make([]stack, 1), customs: map[string]hexmap.Custom{}, realms: map[string]bool{},
		nameIDs: map[nameKey]int32{}, stackIDs: map[stack]int32{}, secretNames: map[int32]bool{},
	}
}

// maxWarnings is more than anyone will read.
const maxWarnings = 50

func (s *sketch) warn(format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	if len(s.warnings) < maxWarnings && !slices.Contains(s.warnings, text) {
		s.warnings = append(s.warnings, dropControls(text))
	}
}

// setFrame fixes the map's shape, with no hexes in it yet.
func (s *sketch) setFrame(f hexmap.Frame) error {
	if f.Columns < 1 || f.Rows < 1 {
		return errNoHexes
	}
	if f.Columns > hexmap.MaxSide || f.Rows > hexmap.MaxSide {
		return fmt.Errorf("the map is %d × %d hexes, and the limit is %d × %[3]d", f.Columns, f.Rows, hexmap.MaxSide)
	}
	_, err := hexmap.New(hexmap.Frame{First: f.First, Columns: 1, Rows: 1}, hexmap.Void)
	if err != nil {
		return err
	}
	s.frame, s.cells = f, make([]int32, f.Len())
	return nil
}

var errNoHexes = errors.New("the map has no hexes")

// An extent is the smallest area that holds the numbers added to it.
type extent struct {
	hexmap.Area
	any bool
}

// farthest bounds a hex's number, so that sums of them cannot overflow.
const farthest = 1 << 24

func (e *extent) add(c hexmap.Coord) {
	c = hexmap.Coord{Col: min(max(c.Col, -farthest), farthest), Row: min(max(c.Row, -farthest), farthest)}
	if !e.any {
		e.Min, e.Max, e.any = c, c, true
	}
	e.Area = e.With(c)
}

func (e extent) frame(l hexmap.Layout) hexmap.Frame {
	if !e.any {
		return hexmap.Frame{}
	}
	return hexmap.Frame{Layout: l, First: e.Min, Columns: e.Max.Col - e.Min.Col + 1, Rows: e.Max.Row - e.Min.Row + 1}
}

// renumbered returns the layout that looks like l when hex 0,0 is called first.
func renumbered(l hexmap.Layout, first hexmap.Coord) hexmap.Layout {
	if l.Orientation == hexmap.Flat {
		l.Shifted ^= hexmap.Parity(first.Col & 1)
	} else {
		l.Shifted ^= hexmap.Parity(first.Row & 1)
	}
	return l
}

// name returns the index of a name. Spellings that differ only in letter case
// or spacing are one name.
func (s *sketch) name(text string, role Role) int32 {
	id, ok := s.nameIDs[nameKey{text, role}]
	if ok {
		return id
	}
	if len(s.nameIDs) > 2*maxNames {
		s.overflow = true
		return 0
	}
	shown := clipName(text)
	if shown == "" {
		shown = "unnamed"
	}
	folded := nameKey{names.Fold(shown), role}
	id, ok = s.nameIDs[folded]
	if !ok {
		id = int32(len(s.names))
		s.names = append(s.names, Name{Text: shown, Role: role})
		s.secretNames[id] = !s.marked && saysSecret(shown)
	}
	s.nameIDs[folded], s.nameIDs[nameKey{text, role}] = id, id
	return id
}

// plainly returns the words that a name should be read as.
func (s *sketch) plainly(name string) string { return cmp.Or(s.synonyms[strings.ToLower(name)], name) }

// paint draws a name on top of the hex at an index of the frame.
func (s *sketch) paint(index int, name int32) {
	giveway.Step()
	top := stack{s.cells[index], name}
	id, ok := s.stackIDs[top]
	if !ok {
		if len(s.stacks) == maxStacks {
			s.overflow = true
			return
		}
		id = int32(len(s.stacks))
		s.stacks, s.stackIDs[top] = append(s.stacks, top), id
	}
	s.cells[index] = id
}

// finish counts and reads the names, once a reader is done.
func (s *sketch) finish() error {
	if s.overflow || s.steps > maxSteps {
		return errTooIntricate
	}
	uses := make([]int, len(s.stacks))
	for _, id := range s.cells {
		uses[id]++
	}
	if uses[0] == len(s.cells) {
		return errNoHexes
	}
	for id := len(s.stacks) - 1; id > 0; id-- {
		s.names[s.stacks[id].name].Count += uses[id]
		uses[s.stacks[id].below] += uses[id]
	}
	for _, m := range s.marks {
		if m.name != noName {
			s.names[m.name].Count++
		}
	}
	for i, k := range s.strokes {
		s.names[k.name].Count++
		s.strokes[i].secret = k.secret || s.secretNames[k.name]
	}
	s.nameIDs, s.stackIDs = nil, nil
	return nil
}

// largestLabel is the greatest size that a scenario file takes.
const largestLabel = 1000

// label adds free text at a point on the plane.
func (s *sketch) label(p hexmap.Point, l hexmap.Label) {
	l.Text = oneLine(l.Text)
	if l.Text == "" {
		return
	}
	l.At = s.hexAt(p)
	centre := s.frame.Center(l.At)
	round := func(f float64) float64 { return math.Round(1000*finite(f)) / 1000 }
	l.Offset = hexmap.Point{X: round(p.X - centre.X), Y: round(p.Y - centre.Y)}
	l.Angle, l.Curve, l.Size = finite(l.Angle), finite(l.Curve), min(max(finite(l.Size), 0), largestLabel)
	s.labels = append(s.labels, l)
}

// labelStyle picks lettering from the words of a label and of its style's
// name, and notes whether it names a realm.
func (s *sketch) labelStyle(text, style string) hexmap.LabelStyle {
	v := words()
	if v.feature.apply(v.groupsOf(split(clipName(style)))) != Unmatched {
		return hexmap.PlainLabel // a village called Oakwood is no wood
	}
	g := v.groupsOf(split(clipName(text + " " + style)))
	has := func(groups ...string) bool {
		return slices.ContainsFunc(groups, func(name string) bool { return g.meets(v.groups[name]) })
	}
	if has("realm") {
		s.realms[oneLine(text)] = true
		return hexmap.RegionLabel
	}
	switch {
	case has("sea", "lake", "river", "stream", "water"):
		return hexmap.WaterLabel
	case has("mountain"):
		return hexmap.RangeLabel
	case has("forest", "jungle", "swamp", "moor", "desert", "barren", "hill", "grass", "border", "geography"):
		return hexmap.RegionLabel
	}
	return hexmap.PlainLabel
}
