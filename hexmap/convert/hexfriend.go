package convert

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
)

type hfMap struct {
	Title    string
	HexArray json.RawMessage
	Field    *struct {
		HexWidth, HexHeight, Gap float64
		Orientation, Raised      string
		BlankHexColor            scalar
		Grid                     struct{ Gap float64 }
		Hexes                    map[string]hfHex
	} `json:"TerrainField"`
	Coords struct {
		Shown   bool
		System  scalar
		Offsets struct {
			Added struct{ Col, Row int } `json:"row_col"`
		}
	}
	Icons []struct {
		hfNames
		X, Y float64
	}
	Texts []hfText
	Paths []struct {
		Points []float64
		Style  hfPathStyle
	}
	OldStyles []hfNamedStyle `json:"pathStyles"`
	Styles    []hfNamedStyle `json:"path_styles"`

	OldTextStyles []hfTextStyle `json:"textStyles"`
	TextStyles    []hfTextStyle `json:"text_styles"`
}

// hfColumnRow is the system of coordinates that is the same as ours.
const hfColumnRow = "1"

type hfHex struct {
	Q, R int
	Tile *hfTile

	// The first versions kept how a hex looks, and not which tile that was.
	BgColor scalar
	Symbol  hfNames
}

type hfTile struct {
	hfNames
	BgColor scalar
}

// tile returns what the hex is painted with, or nil if it is blank.
func (h hfHex) tile(blank scalar) *hfTile {
	c, coloured := hfColour(h.BgColor)
	switch {
	case h.Tile != nil || !coloured:
		return h.Tile
	case h.Symbol.TexID != "":
		return &hfTile{hfNames{TexID: h.Symbol.TexID}, h.BgColor}
	case h.BgColor != blank:
		return &hfTile{hfNames{Display: scalar("colour " + c.String())}, h.BgColor}
	}
	return nil
}

type hfNames struct{ ID, TexID, Display scalar }

type hfText struct {
	Text           string
	X, Y, Rotation float64
	Style          struct {
		hfLettering
		Align string
	}
}

// An hfLettering is what tells the saved styles of text apart.
type hfLettering struct{ FontSize, FontFamily, FontStyle, Fill, Stroke scalar }

type hfTextStyle struct {
	Display string
	Style   hfLettering
}

type hfPathStyle struct {
	Color          scalar
	Width          float64
	Dashed, Filled bool
}

type hfNamedStyle struct {
	Display string
	Style   hfPathStyle
}

// hfColour reads a colour, which is a number or "#rrggbb".
func hfColour(s scalar) (colour, bool) {
	n, err := strconv.ParseUint(strings.Replace(string(s), "#", "0x", 1), 0, 24)
	return colour(n), err == nil
}

// hfNamer remembers the best name for each tile or icon. Ids stay in English,
// but a custom set's may be meaningless.
type hfNamer map[hfNames]int32

func (known hfNamer) name(s *Source, n hfNames, role Role) int32 {
	id, ok := known[n]
	if !ok {
		plain := func(id scalar) string {
			_, err := strconv.Atoi(string(id))
			if err == nil {
				return ""
			}
			return strings.TrimPrefix(strings.TrimPrefix(string(id), "default_"), "default:")
		}
		id = s.name(bestName(role, plain(n.ID), string(n.Display), plain(n.TexID)), role)
		known[n] = id
	}
	return id
}

func readHexfriend(s *Source, in *input, text []byte) error {
	s.Format = "Hexfriend"
	var file hfMap
	err := in.decodeJSON(text, &file)
	if errors.Is(err, errWrongType) {
		s.warn("Part of the file was skipped, since %v.", err) // its layout changes often
	} else if err != nil {
		return err
	}
	switch {
	case file.Field == nil && file.HexArray != nil:
		return errors.New("this is an unsupported version of Hexfriend's format, from its 2022 prototype: only maps saved by later versions can be imported")
	case file.Field == nil:
		return errors.New("this Hexfriend file holds no map; it may be a tileset or an icon set")
	}
	s.Title = file.Title
	pixels, err := file.readHexes(s)
	if err != nil {
		return err
	}
	icons := hfNamer{}
	for _, icon := range file.Icons {
		_, err := strconv.Atoi(string(icon.ID))
		if err == nil {
			icon.ID = "" // older versions number each icon on the map
		}
		s.marks = append(s.marks, mark{at: s.hexAt(pixels.at(icon.X, icon.Y)), name: icons.name(s, icon.hfNames, Feature)})
	}
	styles := map[hfLettering]string{}
	for _, named := range slices.Backward(slices.Concat(file.TextStyles, file.OldTextStyles)) {
		styles[named.Style] = named.Display
	}
	for _, t := range file.Texts {
		s.label(pixels.at(t.middle()), hexmap.Label{Text: t.Text, Style: s.labelStyle(t.Text, styles[t.Style.hfLettering]), Angle: t.Rotation * 180 / math.Pi})
	}
	file.readPaths(s, pixels)
	return nil
}

// middle estimates where the middle of a text is. It hangs from a point on its
// top edge, and turns about that.
func (t hfText) middle() (x, y float64) {
	size, _ := strconv.ParseFloat(strings.TrimSuffix(string(t.Style.FontSize), "px"), 64)
	lines, longest := measure(t.Text)
	half := size * float64(longest) / 4
	x, y = map[string]float64{"left": half, "right": -half}[t.Style.Align], size*float64(lines)/2
	sin, cos := math.Sincos(t.Rotation)
	return t.X + x*cos - y*sin, t.Y + x*sin + y*cos
}

func (file *hfMap) readHexes(s *Source) (plane, error) {
	f := file.Field
	gap := cmp.Or(f.Grid.Gap, f.Gap)
	w, h := cmp.Or(f.HexWidth, 50)+gap, cmp.Or(f.HexHeight, 45)+gap
	own, step := hexmap.Layout{}, hexmap.Point{X: 0.75 * w, Y: h}
	pointy, tops := either("orientation", f.Orientation, "pointyTop", "flatTop")
	odd, raised := either("raised", f.Raised, "odd", "even")
	err := cmp.Or(tops, raised)
	if err != nil {
		return plane{}, err
	}
	if pointy {
		own.Orientation, step = hexmap.Pointy, hexmap.Point{X: w, Y: 0.75 * h}
	}
	if odd {
		own.Shifted = hexmap.Odd // "raised" names the lower columns
	}
	// Hexfriend adds its "row" offset to the column, and its "col" to the row.
	origin := hexmap.Coord{Col: file.Coords.Offsets.Added.Row, Row: file.Coords.Offsets.Added.Col}
	if file.Coords.Shown && file.Coords.System != hfColumnRow {
		s.warn("Hexfriend showed other coordinates. Here each hex has its column and row.")
	}
	number := func(hex hfHex) hexmap.Coord {
		c := own.Coord(hexmap.Hex{Q: hex.Q, R: hex.R})
		return hexmap.Coord{Col: c.Col + origin.Col, Row: c.Row + origin.Row}
	}
	var all extent
	for _, hex := range f.Hexes {
		giveway.Step()
		all.add(number(hex))
	}
	err = s.setFrame(all.frame(renumbered(own, origin)))
	if err != nil {
		return plane{}, err
	}
	tiles := hfNamer{}
	for _, key := range slices.Sorted(maps.Keys(f.Hexes)) {
		hex := f.Hexes[key]
		index, _ := s.frame.Index(s.frame.Hex(number(hex)))
		tile := hex.tile(f.BlankHexColor)
		if tile == nil {
			s.paint(index, s.name("blank", Ground))
			continue
		}
		name := tiles.name(s, tile.hfNames, Ground)
		c, ok := hfColour(tile.BgColor)
		if ok && s.names[name].Colour == "" {
			s.names[name].Colour = c.String()
		}
		s.paint(index, name)
	}
	return newPlane(s.frame.Layout, origin, hexmap.Point{}, step), nil
}

// readPaths names each path after the saved style that it has, or nearly has.
func (file *hfMap) readPaths(s *Source, pixels plane) {
	styles := map[hfPathStyle]string{}
	for _, named := range slices.Backward(slices.Concat(file.Styles, file.OldStyles)) {
		styles[named.Style], styles[hfPathStyle{Color: named.Style.Color}] = named.Display, named.Display
	}
	for _, p := range file.Paths {
		var k stroke
		for i := 0; i+1 < len(p.Points); i += 2 {
			k.points = append(k.points, pixels.at(p.Points[i], p.Points[i+1]))
		}
		if len(k.points) < 2 {
			continue
		}
		ink, _ := hfColour(p.Style.Color)
		look := lineLook(ink, p.Style.Dashed, alongSides(s.frame.Layout, k.points) != nil)
		k.closed = p.Style.Filled || len(k.points) > 3 && distance(k.points[0], k.points[len(k.points)-1]) < 0.3
		if p.Style.Filled {
			look = ink.word() + " area"
		}
		k.name, k.colour = s.name(cmp.Or(styles[p.Style], styles[hfPathStyle{Color: p.Style.Color}], look), Line), ink.String()
		s.strokes = append(s.strokes, k)
	}
}
