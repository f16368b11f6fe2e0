package convert

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hexcrawl/hexmap"
)

// An hxmReader reads Hexographer's lines in turn: a header, templates, one line
// for each hex column by column, and then drawings.
type hxmReader struct {
	*Source
	plane    plane
	inHexes  bool
	hexes    int // read so far
	features int // that the last hex has yet to list
	unread   int
}

// hxmHexes matches the line that comes before the hexes.
var hxmHexes = regexp.MustCompile(`^hexes\b`)

func readHexographer(s *Source, in *input, text []byte) error {
	s.Format, s.bare = "Hexographer", true
	r := &hxmReader{Source: s}
	err := in.eachLine(text, r.line)
	if err != nil {
		return err
	}
	if r.hexes < s.frame.Len() {
		return fmt.Errorf("the file is cut short: it has %d of its %d hexes", r.hexes, s.frame.Len())
	}
	if r.unread > 0 {
		s.warn("Records of text, notes and shapes that could not be placed: %d. "+
			"To place them, open the map in Worldographer and import what that saves.", r.unread)
	}
	return nil
}

func (r *hxmReader) line(_ int, line string) error {
	if r.cells == nil {
		return r.header(line)
	}
	fields := strings.Split(line, "\t")
	kind := strings.ToLower(strings.TrimSpace(fields[0]))
	switch {
	case !r.inHexes:
		r.inHexes = hxmHexes.MatchString(kind)
	case r.hexes < r.frame.Len() && strings.Contains(line, "elevation:"):
		r.hex(fields)
	case kind == "line":
		r.drawing(fields)
	case r.hexes > 0 && (r.features > 0 || r.hexes < r.frame.Len()):
		r.features--
		r.feature(fields)
	default:
		r.keep(fields)
	}
	return nil
}

// keep saves the words of a record that cannot be placed.
func (r *hxmReader) keep(fields []string) {
	text, _ := hxmWords(fields[1:])
	if len(text) > 0 {
		r.aside(fields[0] + ": " + strings.Join(text, ", "))
	}
	if len(fields) > 2 {
		r.unread++
	}
}

func (r *hxmReader) header(line string) (err error) {
	fields := strings.Split(line, ",")
	size := numbers(strings.Join(fields[:min(2, len(fields))], ","))
	if len(size) != 2 {
		return errors.New("a Hexographer map starts with its columns and rows, and this file does not")
	}
	orientation := hexmap.Flat
	if strings.Contains(strings.ToLower(line), "truerows") {
		orientation = hexmap.Pointy
		r.warn("The map is lined up in rows. Compare it with the original, since the odd rows were assumed to be the shifted ones.")
	}
	count := func(f float64) int { return int(min(max(f, 0), farthest)) }
	r.plane, err = r.wxxFrame(orientation, hexmap.Coord{}, count(size[0]), count(size[1]))
	return err
}

// index returns the position in the frame of the hex that was read last.
func (r *hxmReader) index() int {
	n := r.hexes - 1
	return n%r.frame.Rows*r.frame.Columns + n/r.frame.Rows
}

func (r *hxmReader) hex(fields []string) {
	r.hexes, r.features = r.hexes+1, 0
	r.paint(r.index(), r.name(fields[0], Ground))
	for _, field := range fields[1:] {
		key, value, _ := strings.Cut(strings.TrimSpace(field), ":")
		if key == "hasfeatures" {
			r.features, _ = strconv.Atoi(value)
		}
		if saysGMOnly(field) {
			r.hidden = append(r.hidden, r.frame.AtIndex(r.index()))
		}
	}
}

func saysGMOnly(field string) bool {
	key, value, _ := strings.Cut(strings.ToLower(field), ":")
	return strings.Contains(key, "gmonly") && value != "0" && value != "false"
}

var hxmSetting = regexp.MustCompile(`^\w+:\S*$`)

// hxmWords returns the fields that are text, rather than numbers or settings.
func hxmWords(fields []string) (text []string, gmOnly bool) {
	for _, field := range fields {
		field = strings.TrimSpace(field)
		gmOnly = gmOnly || saysGMOnly(field)
		switch strings.ToLower(field) {
		case "true", "false", "null", "feature":
		default:
			if strings.ContainsFunc(field, unicode.IsLetter) && !hxmSetting.MatchString(field) {
				text = append(text, field)
			}
		}
	}
	return text, gmOnly
}

// feature reads a line that follows a hex. The layout of these is not
// published, so any text besides the feature's kind goes in the GM's note, and
// any switch that is on may be the one that means GM-only.
func (r *hxmReader) feature(fields []string) {
	text, gmOnly := hxmWords(fields)
	if len(text) == 0 {
		return
	}
	r.warn("Hexographer's features were read by guesswork. Those that may be GM-only are secret.")
	gmOnly = gmOnly || slices.ContainsFunc(fields, func(field string) bool { return strings.EqualFold(strings.TrimSpace(field), "true") })
	place := hexmap.Place{GMNote: strings.Join(text[1:], ", "), Secret: gmOnly}
	r.marks = append(r.marks, mark{r.frame.AtIndex(r.index()), r.name(text[0], Feature), place})
}

func (r *hxmReader) drawing(fields []string) {
	const firstPoint = 7
	var k stroke
	for _, field := range fields[min(firstPoint, len(fields)):] {
		xy := numbers(field)
		if len(xy) == 2 {
			k.points = append(k.points, r.plane.at(xy[0], xy[1]))
		} else if k.points != nil && strings.TrimSpace(field) != "" {
			r.warn("A line has %q among its points, which was skipped.", clipName(field))
		}
	}
	if len(k.points) < 2 {
		r.keep(fields)
		return
	}
	text, gmOnly := hxmWords(fields[1:firstPoint])
	k.name, k.secret = r.name(bestName(Line, text...), Line), gmOnly
	k.closed = len(k.points) > 3 && k.points[0] == k.points[len(k.points)-1]
	r.strokes = append(r.strokes, k)
}
