package convert

import (
	"bytes"
	"errors"
	"fmt"
	"html"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hexcrawl/hexmap"
)

// A tmSpot is a hex's number, with its level.
type tmSpot struct {
	hexmap.Coord
	level int
}

// A tmItem is a hex, or a path if it has several spots.
type tmItem struct {
	spots   []tmSpot
	rest    string
	comment string
	prose   bool
}

type tmReader struct {
	*Source
	in        *input
	layout    hexmap.Layout
	items     []tmItem
	others    []string
	licence   string
	includes  int
	including bool     // the line is in an included file
	unplaced  []string // lines that draw nothing
	skipped   int
	example   string // of a skipped line

	sentences map[string]bool // what isProse has found

	inNote, inBlock bool // the file is Markdown; the line is in one of its maps
	blocks          int
}

// Text Mapper itself stops at this many includes.
const maxIncludes = 5

var (
	tmSpotText = regexp.MustCompile(`^(?:(-?\d{2,6})\.(-?\d{2,6})(?:\.(\d{2,4}))?|(-?\d\d)(-?\d\d)(\d\d)?)`)
	tmLabel    = regexp.MustCompile(`(?:\b([a-zA-Z]+)=)?["“„]([^"”“]*)["”“]\s*(?:\d+\b%?)?((?:\s*[a-z]+\([^)]*\))*)`)
	tmRotate   = regexp.MustCompile(`rotate\(\s*(-?[\d.]+)`)
	tmRowFirst = regexp.MustCompile(`(?i)\{y\}.*\{x\}`)
	tmCliff    = regexp.MustCompile(`^(?i)cliff([0-5])$`)
	tmSquare   = regexp.MustCompile(`\bcliffs[0-3]\b`) // only square maps spell it so
	tmText     = regexp.MustCompile(`<text\b[^>]*?\bx="(-?[\d.]+)"[^>]*?\by="(-?[\d.]+)"[^>]*>(.*?)</text>`)
	tmFence    = regexp.MustCompile("(?im)^[ \t>]*(?:```|~~~)+[ \t]*text-?mapper\\b")
	tmLibrary  = regexp.MustCompile(`^(?:default|gnomeyland|gazetteer|apocalypse|bright|traveller|black-and-white|crouzet|game-icons|mackenzie)\.txt$`)
)

func readTextMapper(s *Source, in *input, text []byte) error {
	s.Format, s.flowing = "Text Mapper", true
	r := &tmReader{Source: s, in: in, sentences: map[string]bool{}}
	// The pattern alone is slow on a large map.
	r.inNote = (bytes.Contains(text, []byte("```")) || bytes.Contains(text, []byte("~~~"))) && tmFence.Match(text)
	err := in.eachLine(text, r.noteLine)
	if err != nil {
		return err
	}
	if r.blocks > 1 {
		s.warn("The note has %d maps, and the first was drawn. To draw another, copy it to a file of its own.", r.blocks)
	}
	level, err := r.frameLevel()
	if err != nil {
		return err
	}
	prose := 0
	for _, item := range r.items {
		if item.spots[0].level != level {
			continue
		}
		h := r.frame.Hex(item.spots[0].Coord)
		switch {
		case item.prose:
			prose++
			r.proseHex(h, item.rest)
		case len(item.spots) == 1:
			r.hex(h, item.rest)
		default:
			r.path(item)
		}
		r.note(h, item.comment)
	}
	if prose > 0 && 2*prose >= len(r.items) {
		return errHexKey
	}
	r.aside(joined("\n", r.unplaced...))
	r.lettering()
	if r.skipped > 0 {
		s.warn("Lines that start with a number but are not a hex or a path: %d. The first is %s.", r.skipped, r.example)
	}
	return nil
}

// noteLine sets aside the prose of an Obsidian note, where a line that starts
// with a year would be taken for a hex.
func (r *tmReader) noteLine(n int, line string) error {
	if r.inNote {
		line = strings.TrimLeft(line, "> \t") // a map may lie in a callout
	}
	switch {
	case r.inNote && (strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~")):
		r.inBlock = tmFence.MatchString(line)
		if r.inBlock {
			r.blocks++
		}
	case !r.inNote || r.inBlock && r.blocks == 1:
		return r.line(n, line)
	default:
		r.unplaced = append(r.unplaced, line)
	}
	return nil
}

func (r *tmReader) line(n int, line string) error {
	line = strings.ReplaceAll(oneLine(line), "&#45;", "-")
	c := strings.TrimPrefix(line, "-")
	if c != "" && '0' <= c[0] && c[0] <= '9' {
		return r.numbered(n, line)
	}
	keyword, rest, _ := strings.Cut(line, " ")
	switch strings.ToLower(keyword) {
	case "include":
		return r.include(rest)
	case "other":
		r.others = append(r.others, rest)
	case "license":
		r.licence = plainText(rest)
	case "option":
		switch strings.ToLower(rest) {
		case "horizontal":
			r.layout.Orientation = hexmap.Pointy
		case "swap-even-odd":
			r.layout.Shifted = hexmap.Odd
		}
		if strings.HasPrefix(strings.ToLower(rest), "coordinates-format") {
			r.numbering.RowFirst = tmRowFirst.MatchString(rest)
			if !strings.HasSuffix(rest, " {Y}/{X}") && !strings.HasSuffix(rest, " {X}.{Y}") {
				r.warn("Text Mapper showed other coordinates (%s). Here they are as 01.02, or 02/01 with the row first.", clipName(rest))
			}
		}
	default:
		// The comments of an included library are not the GM's.
		if !r.including && !tmStyling.MatchString(line) {
			r.unplaced = append(r.unplaced, strings.Trim(line, "# "))
		}
	}
	return nil
}

// numbered reads a line that starts with a number.
func (r *tmReader) numbered(n int, line string) error {
	code, comment := cutComment(line)
	item, ok := tmParse(code)
	if !ok {
		r.unplaced = append(r.unplaced, line)
		r.skipped++
		if r.skipped == 1 {
			r.example = fmt.Sprintf("line %d, %q", n, clipName(line))
		}
		return nil
	}
	if strings.Contains(code, "cliffs") && tmSquare.MatchString(tmLabel.ReplaceAllString(item.rest, " ")) {
		return errSquare
	}
	item.comment = comment
	item.prose = len(item.spots) == 1 && r.isProse(item.rest)
	r.items = append(r.items, item)
	return nil
}

// tmParse reads the numbers that a hex or a path starts with.
func tmParse(line string) (item tmItem, ok bool) {
	for {
		match := tmSpotText.FindStringSubmatch(line[:min(len(line), 24)])
		if match == nil {
			return item, false
		}
		number := func(i int) int {
			n, _ := strconv.Atoi(match[i] + match[i+3]) // one of the two is empty
			return n
		}
		item.spots = append(item.spots, tmSpot{hexmap.Coord{Col: number(1), Row: number(2)}, number(3)})
		rest, more := strings.CutPrefix(line[len(match[0]):], "-")
		line = rest
		if !more {
			item.rest = strings.TrimSpace(rest)
			return item, rest == "" || !strings.HasPrefix(rest, item.rest)
		}
	}
}

// include reads a file from the map's own folder, since it may hold hexes.
func (r *tmReader) include(ref string) error {
	base := strings.ToLower(path.Base(ref))
	if strings.Contains(base, "square") || strings.HasPrefix(base, "gridmapper") {
		return errSquare
	}
	if tmLibrary.MatchString(base) {
		return nil
	}
	var data []byte
	var err error
	r.includes++
	switch {
	case r.includes > maxIncludes:
		err = errors.New("there are too many includes")
	case strings.Contains(ref, "://"):
		err = errRemote
	case strings.ContainsAny(ref, `/\:`):
		err = errors.New("it is not in the map's folder")
	default:
		data, err = r.in.beside(ref)
		if err == nil {
			data, err = r.in.text(data)
		}
	}
	if err != nil {
		r.warn("The include %s was not read (%v). If it holds hexes, paste them into the map.", clipName(ref), err)
		return nil
	}
	defer func(was bool) { r.including = was }(r.including)
	r.including = true
	return r.in.eachLine(data, r.line)
}

// frameLevel picks a level and sets the frame round its hexes.
func (r *tmReader) frameLevel() (int, error) {
	extents := map[int]*extent{}
	for _, item := range r.items {
		spot := item.spots[0]
		if len(item.spots) == 1 {
			if extents[spot.level] == nil {
				extents[spot.level] = &extent{}
			}
			extents[spot.level].add(spot.Coord)
		}
	}
	if len(extents) == 0 {
		return 0, fmt.Errorf("%w: no line starts with a hex number, such as \"0101 forest\"", errUnknownFormat)
	}
	levels := slices.Sorted(maps.Keys(extents))
	for _, level := range levels {
		r.Levels = append(r.Levels, strconv.Itoa(level))
	}
	i, err := r.pickLevel(r.in.Level)
	if err != nil {
		return 0, err
	}
	return levels[i], r.setFrame(extents[levels[i]].frame(r.layout))
}

// tmTitle returns a label without the link that Obsidian allows before it.
func tmTitle(label string) string {
	return html.UnescapeString(label[strings.LastIndex(label, "|")+1:])
}

func (r *tmReader) hex(h hexmap.Hex, rest string) {
	if strings.ContainsAny(rest, `"“„`) {
		rest = r.hexLabels(h, rest)
	}
	index, _ := r.frame.Index(h)
	for word := range strings.FieldsSeq(rest) {
		match := tmCliff.FindStringSubmatch(word)
		if match != nil {
			// They are numbered clockwise from the north-west.
			s := hexmap.Side(match[1][0] - '0').Turn(3)
			r.sides = append(r.sides, side{h.Edge(s), hexmap.Barrier{Kind: hexmap.Cliff}})
			continue
		}
		name := r.name(strings.ToLower(word), Ground)
		if r.secretNames[name] {
			r.hidden = append(r.hidden, h)
		}
		// A word such as "hidden-vault" must not become a terrain that players see.
		if r.secretNames[name] && !isMapWord(word) {
			r.note(h, word)
		} else {
			r.paint(index, name)
		}
	}
	if r.cells[index] == 0 {
		r.paint(index, r.name("blank", Ground))
	}
}

// hexLabels keeps a hex's labels, and returns the rest of its line.
func (r *tmReader) hexLabels(h hexmap.Hex, rest string) string {
	for _, match := range tmLabel.FindAllStringSubmatch(rest, -1) {
		key, text, transform := strings.ToLower(match[1]), tmTitle(match[2]), match[3]
		switch {
		case key != "" && key != "name":
			r.note(h, key+": "+text)
		case transform != "":
			l := hexmap.Label{Text: text, Style: r.labelStyle(text, "region")}
			turn := tmRotate.FindStringSubmatch(transform)
			if turn != nil {
				l.Angle, _ = strconv.ParseFloat(turn[1], 64)
			}
			r.label(r.frame.Center(h), l)
		default:
			r.marks = append(r.marks, mark{h, noName, hexmap.Place{Name: text}})
		}
	}
	rest = tmLabel.ReplaceAllString(rest, " ")
	// A label that was never closed runs to the end of the line.
	i := strings.IndexAny(rest, `"“„`)
	if i >= 0 {
		r.marks = append(r.marks, mark{h, noName, hexmap.Place{Name: strings.Trim(rest[i:], `"“„ `)}})
		rest = rest[:i]
	}
	return rest
}

func (r *tmReader) path(item tmItem) {
	var k stroke
	match := tmLabel.FindStringSubmatch(item.rest)
	if match != nil {
		k.title = tmTitle(match[2])
	}
	said := slices.DeleteFunc(strings.Fields(tmLabel.ReplaceAllString(item.rest, " ")), tmPlacing.MatchString)
	if len(said) > 1 {
		k.note = item.rest
		k.secret = slices.ContainsFunc(said, saysSecret)
	}
	k.name = r.name(strings.ToLower(bestName(Line, said...)), Line)
	k.closed = len(item.spots) > 3 && item.spots[0] == item.spots[len(item.spots)-1]
	at := r.frame.Hex(item.spots[0].Coord)
	k.hexes = append(k.hexes, at)
	for _, spot := range item.spots[1:] {
		for ; r.frame.Coord(at) != spot.Coord && r.steps <= maxSteps; r.steps += 8 {
			at = r.towards(at, spot.Coord)
			k.hexes = append(k.hexes, at)
		}
	}
	r.strokes = append(r.strokes, k)
}

// towards steps as Text Mapper does: to the neighbour whose column and row are
// nearest the goal's, trying them clockwise from the north-west.
func (r *tmReader) towards(from hexmap.Hex, goal hexmap.Coord) (best hexmap.Hex) {
	least := int64(-1)
	for s := range hexmap.Sides {
		next := from.Neighbor(s.Turn(3))
		c := r.frame.Coord(next)
		dx, dy := int64(c.Col-goal.Col), int64(c.Row-goal.Row)
		d := dx*dx + dy*dy
		if least < 0 || d < least {
			best, least = next, d
		}
	}
	return best
}

// lettering keeps the text that is drawn outside any hex's own line.
func (r *tmReader) lettering() {
	const radius = 100 // of a hex, in Text Mapper's pixels
	pixels := plane{scale: hexmap.Point{X: 1.0 / radius, Y: 1.0 / radius}}
	for _, other := range r.others {
		match := tmText.FindStringSubmatch(other)
		if match == nil {
			r.warn("Drawings in \"other\" lines were left out.")
			r.aside(plainText(other))
			continue
		}
		xy := numbers(match[1] + "," + match[2])
		if xy != nil {
			text := plainText(match[3])
			r.label(pixels.at(xy[0], xy[1]), hexmap.Label{Text: text, Style: r.labelStyle(text, "region")})
		}
	}
	if r.licence != "" {
		last := len(r.cells) - 1
		for last > 0 && r.cells[last] == 0 {
			last--
		}
		r.label(r.frame.Center(r.frame.AtIndex(last)), hexmap.Label{Text: r.licence, Size: 0.6})
	}
}
