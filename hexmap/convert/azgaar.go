package convert

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/convert/internal/azgaar"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
)

// azgaarWords puts the generator's own names in words that mean the same here.
var azgaarWords = map[string]string{
	"hot desert":                 "sand desert",
	"cold desert":                "rocky desert",
	"savanna":                    "grassland",
	"tropical seasonal forest":   "light forest",
	"temperate deciduous forest": "forest",
	"tropical rainforest":        "heavy jungle",
	"temperate rainforest":       "heavy forest",
	"searoutes":                  "sea route",
	"brigands":                   "camp",
	"volcanoes":                  "volcano",
	"sacred-forests":             "shrine",
	"sacred-pineries":            "shrine",
	"sacred-palm-groves":         "shrine",
	"sacred-mountains":           "shrine",
	"necropolises":               "necropolis",
}

// azgaarUnits holds the generator's units of distance, in kilometres.
var azgaarUnits = map[string]float64{
	"km": 1, "mi": 1.609344, "lg": 4.828032, "vr": 1.0668, "nmi": 1.852, "nlg": 5.556,
}

// roundSizes are the sizes of hex that GMs use, in miles and in kilometres.
var roundSizes = map[unit.System][]int{
	unit.Imperial: {1, 2, 3, 6, 12, 24, 48, 96, 192},
	unit.Metric:   {1, 2, 5, 10, 20, 50, 100, 200},
}

// A gridless map has no hexes until a size is picked for them.
type gridless struct {
	*azgaar.World
	pixel    float64 // in kilometres
	ways     [][]hexmap.Point
	warnings []string
}

func readAzgaar(s *Source, _ *input, text []byte) error {
	s.Format = "Azgaar's Fantasy Map Generator"
	if bytes.Count(text, []byte("{"))+bytes.Count(text, []byte("["))/4 > maxElements {
		return errTooIntricate
	}
	read := azgaar.ReadExport
	if azgaar.IsSave(bytes.TrimSpace(text)) {
		read = azgaar.ReadSave
	}
	w, err := read(text)
	if err != nil {
		return err
	}
	measure := strings.ToLower(w.Unit)
	km, known := azgaarUnits[measure]
	if !known {
		km = 1
		s.warn("The map's unit of distance, %q, was taken for a kilometre.", clipName(w.Unit))
	}
	if measure == "mi" || measure == "lg" {
		s.Units = unit.Imperial
	}
	s.gridless = &gridless{w, km * w.Scale, w.Ways(), slices.Clone(s.warnings)}
	s.Title, s.HexSize = w.Name, s.gridless.usualSize(s.Units)
	return s.gridless.lay(s, Options{HexSize: s.HexSize, Units: s.Units})
}

// Gridless reports whether the file has no hexes of its own, so that the size of
// a hex decides how many the map gets. HexSize is then one that suits it.
func (s *Source) Gridless() bool { return s.gridless != nil }

// usualSize returns the largest round size that is no wider than a cell, unless
// that would make a great many hexes.
func (g *gridless) usualSize(units unit.System) (size unit.Length) {
	const mostAcross = 700
	for _, n := range roundSizes[units] {
		next := units.Unit().Times(unit.Whole(n))
		if size != 0 && next.Km() > g.Spacing*g.pixel && size.Km()*mostAcross > max(g.Width, g.Height)*g.pixel {
			break
		}
		size = next
	}
	return size
}

// resized returns the source as it is with the hexes that the options ask for.
func (s *Source) resized(o Options) (*Source, error) {
	picked := o.HexSize != 0
	if !picked {
		o.HexSize, o.Units = s.HexSize, s.Units
	}
	sized := *s
	sized.sketch = newSketch()
	err := s.gridless.lay(&sized, o)
	if err != nil {
		return nil, err
	}
	if !picked {
		sized.warn("The map has no hexes of its own, and no size was picked, so each is %s across.", o.Units.Format(o.HexSize))
	}
	return &sized, sized.finish()
}

// A survey lays hexes of one size over a gridless map.
type survey struct {
	*gridless
	s      *Source
	plane  plane
	width  float64               // of a hex, in pixels
	ground *hexmap.Map           // only clear ground, lake and sea
	under  []int32               // the cell that each hex takes after
	homes  map[string]hexmap.Hex // of the things that notes are about
}

// lay fills the empty sketch of s.
func (g *gridless) lay(s *Source, o Options) error {
	v := &survey{gridless: g, s: s, width: o.HexSize.Km() / g.pixel, homes: map[string]hexmap.Hex{}}
	s.warnings, s.flowing, s.synonyms = slices.Clone(g.warnings), true, azgaarWords
	err := v.frame(o)
	if err != nil {
		return err
	}
	v.sample()
	v.layBurgs()
	v.layRoutes(o.Meanings)
	v.layRivers()
	v.paint()
	v.layStates()
	v.layLabels()
	v.layNotes()
	return nil
}

func (v *survey) frame(o Options) error {
	step := hexmap.Point{X: v.width * sqrt3 / 2, Y: v.width}
	columns, rows := math.Ceil(v.Width/step.X), math.Ceil(v.Height/step.Y)
	if !(max(columns, rows) <= hexmap.MaxSide) {
		least := max(v.Width*2/sqrt3, v.Height) * v.pixel / hexmap.MaxSide / o.Units.Unit().Km()
		return fmt.Errorf("hexes of %s would make the map %.0f × %.0f, and the limit is %d a side: use at least %s %s",
			o.Units.Format(o.HexSize), columns, rows, hexmap.MaxSide,
			unit.Format(math.Ceil(least*100)/100, 2), o.Units.Name(unit.Kilometres))
	}
	f := hexmap.Frame{First: hexmap.Coord{Col: 1, Row: 1}, Columns: int(columns), Rows: int(rows)}
	v.plane = newPlane(f.Layout, f.First, hexmap.Point{X: step.X / 2, Y: step.Y / 4}, step)
	err := v.s.setFrame(f)
	if err != nil {
		return err
	}
	v.ground, err = hexmap.New(f, hexmap.Void)
	return err
}

// hexAt returns the hex of the map that is nearest to a pixel.
func (v *survey) hexAt(p hexmap.Point) hexmap.Hex {
	f := v.s.frame
	return f.Hex(f.Area().Clamp(f.Coord(f.HexAt(v.plane.at(p.X, p.Y)))))
}

func (v *survey) pixelOf(h hexmap.Hex) hexmap.Point { return v.plane.pixelOf(v.s.frame.Center(h)) }

// chain returns an unbroken line of hexes through some pixels.
func (v *survey) chain(points []hexmap.Point) []hexmap.Hex {
	through := make([]hexmap.Hex, len(points))
	for i, p := range points {
		through[i] = v.hexAt(p)
		v.s.steps += 4 * through[i].Distance(through[max(i-1, 0)])
	}
	if v.s.steps > maxSteps {
		return nil
	}
	return v.ground.Join(through)
}

var surfaces = [...]hexmap.Terrain{azgaar.Ocean: hexmap.Sea, azgaar.Lake: hexmap.Lake, azgaar.Land: hexmap.Clear}

// sample finds the cell that each hex takes after.
func (v *survey) sample() {
	f := v.s.frame
	v.under = make([]int32, f.Len())
	row := make([]hexmap.Terrain, f.Columns)
	for i := range v.under {
		giveway.Step()
		cell := v.typical(v.pixelOf(f.AtIndex(i)))
		v.under[i], row[i%f.Columns] = int32(cell), surfaces[v.Cells[cell].Surface]
		if i%f.Columns == f.Columns-1 {
			v.ground.SetRow(i/f.Columns, row)
		}
	}
}

// typical returns the cell at a hex's centre or, for a hex that spans several,
// the one that is most like the rest.
func (v *survey) typical(centre hexmap.Point) int {
	if v.width < v.Spacing {
		return v.CellAt(centre)
	}
	cells := []int{v.CellAt(centre)}
	for s := range hexmap.Sides {
		d := v.s.frame.Corner(hexmap.Hex{}, s)
		cells = append(cells, v.CellAt(hexmap.Point{X: centre.X + d.X*v.width/3, Y: centre.Y + d.Y*v.width/3}))
	}
	likeness := func(cell int) (score int) {
		a := v.Cells[cell]
		for _, other := range cells {
			b := v.Cells[other]
			if a.Surface == b.Surface {
				score += len(cells) + 1 // land or water comes first
			}
			if a.Biome == b.Biome && relief(a) == relief(b) {
				score++
			}
		}
		return score
	}
	return slices.MaxFunc(cells, func(a, b int) int { return cmp.Compare(likeness(a), likeness(b)) })
}

// raise makes a hex land, like the land close by, or else like the fallback cell.
func (v *survey) raise(h hexmap.Hex, fallback int) {
	i, inside := v.s.frame.Index(h)
	if !inside || v.ground.Land(h) {
		return
	}
	cell, found := v.LandAt(v.pixelOf(h))
	if !found {
		cell = fallback
	}
	if v.HasCell(cell) {
		v.under[i] = int32(cell)
		v.ground.SetTerrain(h, hexmap.Clear)
	}
}

// relief names the lie of a cell's land, if it is not flat.
func relief(c azgaar.Cell) string {
	switch {
	case c.Height >= 85:
		return "high mountains"
	case c.Height >= 70:
		return "mountains"
	case c.Height >= 60:
		return "steep hills"
	case c.Height >= 50:
		return "hills"
	}
	return ""
}

// paint names the ground of every hex.
func (v *survey) paint() {
	s := v.s
	// The names are the same at every size, so that meanings chosen at one hold at all.
	type look struct{ biome, relief int32 }
	looks := make([]look, len(v.Cells))
	for i, c := range v.Cells {
		looks[i] = look{noName, noName}
		if c.Surface != azgaar.Land {
			continue
		}
		biome := cmp.Or(v.Biomes[c.Biome], fmt.Sprint("biome ", c.Biome))
		looks[i].biome = s.name(biome, Ground)
		// Ice and marsh decide the going, however high they lie.
		level := names.Same(biome, "Glacier") || names.Same(biome, "Wetland")
		if relief(c) != "" && (!level || strings.HasSuffix(relief(c), "mountains")) {
			looks[i].relief = s.name(relief(c), Ground)
		}
	}
	water := map[hexmap.Terrain]int32{hexmap.Sea: s.name("ocean", Ground), hexmap.Lake: s.name("lake", Ground)}
	shore := s.name("land", Ground)
	for i, c := range v.ground.Cells() {
		l := looks[v.under[i]]
		switch {
		case c.Terrain.Water():
			s.paint(i, water[c.Terrain])
		case l.biome == noName:
			s.paint(i, shore)
		default:
			s.paint(i, l.biome)
			if l.relief != noName {
				s.paint(i, l.relief)
			}
		}
	}
}
