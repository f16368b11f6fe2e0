package convert

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
)

type wxxMap struct {
	Type        string  `xml:"type,attr"`
	Orientation string  `xml:"hexOrientation,attr"`
	Projection  string  `xml:"mapProjection,attr"`
	Continent   float64 `xml:"continentFactor,attr"`
	Kingdom     float64 `xml:"kingdomFactor,attr"`
	Province    float64 `xml:"provinceFactor,attr"`
	Numbering   struct {
		Col   int    `xml:"numberFirstCol,attr"`
		Row   int    `xml:"numberFirstRow,attr"`
		Order string `xml:"numberOrder,attr"`
	} `xml:"gridandnumbering"`
	Terrains string `xml:"terrainmap"`
	Layers   []struct {
		Name    string `xml:"name,attr"`
		Visible string `xml:"isVisible,attr"`
	} `xml:"maplayer"`
	Tiles []wxxTiles `xml:"tiles"`
	Key   struct {
		Title string `xml:"titleText,attr"`
		Scale string `xml:"scaleText,attr"`
	} `xml:"mapkey"`
	Extra    []wxxExtra   `xml:"extraTerrain>mapLayer"`
	Features []wxxFeature `xml:"features>feature"`
	Labels   []wxxLabel   `xml:"labels>label"`
	Shapes   []wxxShape   `xml:"shapes>shape"`
	Notes    []wxxNote    `xml:"notes>note"`
	Styles   []wxxStyle   `xml:"configuration>shape-config>shapestyle"`
}

type wxxTiles struct {
	Level   string   `xml:"viewLevel,attr"`
	Wide    int      `xml:"tilesWide,attr"`
	High    int      `xml:"tilesHigh,attr"`
	Columns []string `xml:"tilerow"` // a "row" is a column, in both orientations
}

type wxxReader struct {
	*Source
	wxxMap
	level  string
	plane  plane
	hidden map[string]bool // by the layer's name
	styles map[wxxPen]string
}

// wxxHex is the width and height of a hex in Worldographer's and Hexographer's positions.
const wxxHex = 300

func readWorldographer(s *Source, in *input, text []byte) error {
	s.Format, s.opaque, s.bare = "Worldographer", true, true
	r := &wxxReader{Source: s, hidden: map[string]bool{}}
	err := in.decodeXML(mendWxx(text), &r.wxxMap)
	if err != nil {
		return err
	}
	orientation, err := r.orientation()
	if err != nil {
		return err
	}
	for _, t := range r.Tiles {
		s.Levels = append(s.Levels, strings.ToLower(t.Level))
	}
	level, err := s.pickLevel(in.Level)
	if err != nil {
		return err
	}
	tiles, first := r.Tiles[level], hexmap.Coord{Col: r.Numbering.Col, Row: r.Numbering.Row}
	r.level = tiles.Level
	r.plane, err = s.wxxFrame(orientation, first, tiles.Wide, tiles.High)
	if err != nil {
		return err
	}
	err = r.readTiles(tiles)
	if err != nil {
		return err
	}
	for _, l := range r.Layers {
		r.hidden[l.Name] = strings.EqualFold(strings.TrimSpace(l.Visible), "false") || saysSecret(l.Name)
	}
	r.readKey()
	r.readStyles()
	r.readExtraTerrain()
	r.readDrawings()
	r.readArticles(text)
	return nil
}

func (r *wxxReader) orientation() (hexmap.Orientation, error) {
	o := strings.ToUpper(r.Orientation)
	switch {
	case strings.EqualFold(r.Type, "SETTLEMENT") || strings.EqualFold(r.Type, "BATTLEMAT"):
		return 0, fmt.Errorf("the map is of type %s, and only overland maps can be imported", r.Type)
	case o == "SQUARE":
		return 0, errSquare
	case o != "COLUMNS" && o != "ROWS":
		return 0, fmt.Errorf("hexOrientation is %q, and only COLUMNS and ROWS are hex grids", clipName(o))
	case len(r.Tiles) == 0:
		return 0, errNoHexes
	case o == "ROWS":
		return hexmap.Pointy, nil
	}
	return hexmap.Flat, nil
}

var errSquare = errors.New("the map has a square grid, and only hex maps can be imported")

// wxxFrame sets the frame, and returns the plane of the file's positions.
func (s *sketch) wxxFrame(o hexmap.Orientation, first hexmap.Coord, columns, rows int) (plane, error) {
	layout := renumbered(hexmap.Layout{Orientation: o, Shifted: hexmap.Odd}, first)
	step := hexmap.Point{X: 0.75 * wxxHex, Y: wxxHex}
	if o == hexmap.Pointy {
		step.X, step.Y = step.Y, step.X
	}
	err := s.setFrame(hexmap.Frame{Layout: layout, First: first, Columns: columns, Rows: rows})
	return newPlane(layout, first, hexmap.Point{X: wxxHex / 2, Y: wxxHex / 2}, step), err
}

// wxxName drops the icon set from a name such as "Classic/Flat Beach".
func wxxName(name string) string {
	_, rest, ok := strings.Cut(name, "/")
	if ok && strings.TrimSpace(rest) != "" {
		return rest
	}
	return name
}

func (r *wxxReader) terrainName(name string, icy bool) int32 {
	name = wxxName(name)
	if icy {
		name += " Icy"
	}
	return r.name(name, Ground)
}

func (r *wxxReader) readTiles(t wxxTiles) error {
	if len(t.Columns) != t.Wide {
		return fmt.Errorf("the map should have %d columns but has %d", t.Wide, len(t.Columns))
	}
	terrains := map[string][2]int32{}
	list := strings.Split(strings.TrimSpace(r.Terrains), "\t")
	for i := 0; i+1 < len(list); i += 2 {
		terrains[strings.TrimSpace(list[i+1])] = [2]int32{r.terrainName(list[i], false), r.terrainName(list[i], true)}
	}
	for col, column := range t.Columns {
		row := 0
		for line := range strings.Lines(column) {
			var fields [4]string // terrain, elevation, icy, GM-only
			rest := strings.TrimSpace(line)
			if rest == "" {
				continue
			}
			for i := range fields {
				fields[i], rest, _ = strings.Cut(rest, "\t")
			}
			row++
			if row > t.High {
				continue
			}
			index := (row-1)*t.Wide + col
			name, known := terrains[fields[0]]
			if !known {
				_, err := strconv.Atoi(fields[0])
				if err != nil {
					return fmt.Errorf("hex %v is damaged: %q is not the number of a terrain", r.frame.Coord(r.frame.AtIndex(index)), clipName(fields[0]))
				}
				name[0] = r.name("terrain "+fields[0], Ground)
				name[1] = name[0]
			}
			if fields[2] == "1" {
				name[0] = name[1]
			}
			r.paint(index, name[0])
			if fields[3] == "1" {
				r.sketch.hidden = append(r.sketch.hidden, r.frame.AtIndex(index))
			}
		}
		if row != t.High {
			return fmt.Errorf("column %d should have %d hexes but has %d", r.frame.First.Col+col, t.High, row)
		}
	}
	return nil
}

var scaleText = regexp.MustCompile(`(?i)(\d+(?:\.\d+|,\d\d?)?)[\s-]*(mi|miles?|km|kilomet(?:er|re)s?|leagues?)\b`)

func (r *wxxReader) readKey() {
	if r.Key.Title != "Map Key" {
		r.Title = r.Key.Title
	}
	r.numbering.RowFirst = r.Numbering.Order == "ROW_COL"
	if r.Projection != "" && r.Projection != "FLAT" {
		r.warn("The map is an unfolded globe. Its faces are not joined up.")
	}
	match := scaleText.FindStringSubmatch(r.Key.Scale)
	if match == nil || len(match[1]) > 8 || r.level != r.Tiles[0].Level {
		return
	}
	n, err := unit.ParseNumber(strings.Replace(match[1], ",", ".", 1))
	if err != nil {
		return
	}
	units := unit.Imperial
	switch strings.ToLower(match[2])[0] {
	case 'k':
		units = unit.Metric
	case 'l':
		n = n.Times(3)
	}
	size := units.Unit().Times(n)
	if hexmap.MinHexSize <= size && size <= hexmap.MaxHexSize {
		r.HexSize, r.Units = size, units
	}
}

// zoom returns how many hexes of a level span one of the world's, or 0.
func (r *wxxReader) zoom(level string) float64 {
	zoom := 1.0
	for _, l := range []struct {
		name   string
		factor float64
	}{{"WORLD", 1}, {"CONTINENT", r.Continent}, {"KINGDOM", r.Kingdom}, {"PROVINCE", r.Province}} {
		if l.factor > 0 {
			zoom *= l.factor
		}
		if l.name == level && l.factor > 0 {
			return zoom
		}
	}
	return 0
}

// at returns where a position at some zoom level lies on the level being read.
func (r *wxxReader) at(level string, x, y float64) hexmap.Point {
	level = cmp.Or(level, r.level)
	if level == r.level {
		return r.plane.at(x, y)
	}
	r.warn("Some features, labels or lines were drawn at the %s level. Check where they landed.", strings.ToLower(clipName(level)))
	from, to := r.zoom(level), r.zoom(r.level)
	if from > 0 && to > 0 {
		x, y = x*to/from, y*to/from
	}
	return r.plane.at(x, y)
}
