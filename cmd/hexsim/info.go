package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
)

type infoCmd struct {
	File string `arg:"" optional:"" help:"The scenario or map; without it, the sample."`
	Hex  string `help:"Describe this hex, given by number or name." placeholder:"HEX"`
	JSON bool   `help:"Print JSON."`
}

type mapInfo struct {
	Title    string             `json:"title"`      // the campaign's title
	Columns  int                `json:"columns"`    // the map's width in hexes
	Rows     int                `json:"rows"`       // its height
	Layout   hexmap.Orientation `json:"layout"`     // the shape of a hex's top
	Shifted  hexmap.Parity      `json:"shifted"`    // which columns or rows are shifted
	First    hexmap.Coord       `json:"first"`      // the top left hex
	HexKm    float64            `json:"hex_km"`     // from centre to centre
	Hexes    int                `json:"hexes"`      // how many hexes there are
	Terrain  map[string]int     `json:"terrain"`    // how many of each terrain
	Places   int                `json:"places"`     // how many places
	Roads    int                `json:"road_steps"` // how many steps of road
	Rivers   int                `json:"rivers"`     // how many rivers
	Barriers int                `json:"barriers"`   // how many barriers
	Labels   int                `json:"labels"`     // how many labels
	Regions  int                `json:"regions"`    // how many regions
	Bands    []bandInfo         `json:"bands"`      // each band, the party first
}

func (cmd *infoCmd) Run(c *console) error {
	s, err := load(cmd.File)
	if err != nil {
		return err
	}
	if cmd.Hex != "" {
		return cmd.describeHex(c, s.Map)
	}
	info := describeMap(s.Map)
	info.Title, info.Bands = s.Title, describeBands(s)
	if cmd.JSON {
		return c.json(info)
	}
	info.print(c, s.Map)
	printBands(c, s.Map, info.Bands)
	return nil
}

func describeMap(m *hexmap.Map) mapInfo {
	info := mapInfo{
		Columns: m.Columns, Rows: m.Rows, Layout: m.Orientation, Shifted: m.Shifted, First: m.First,
		HexKm: m.HexSize().Km(), Terrain: map[string]int{},
		Rivers: len(m.Rivers()), Labels: len(m.Labels()), Regions: len(m.Regions()),
	}
	for _, cell := range m.All() {
		info.Hexes++
		info.Terrain[m.Legend().ID(cell.Terrain)]++
		if cell.HasPlace() {
			info.Places++
		}
	}
	for e := range m.Edges() {
		if m.Road(e) != hexmap.NoRoad {
			info.Roads++
		}
		if m.Barrier(e).Kind != hexmap.NoBarrier {
			info.Barriers++
		}
	}
	return info
}

func (info mapInfo) print(c *console, m *hexmap.Map) {
	if info.Title != "" {
		c.printf("%s\n", info.Title)
	}
	lines := map[hexmap.Orientation]string{hexmap.Flat: "columns", hexmap.Pointy: "rows"}[info.Layout]
	c.printf("%d × %d, from %v to %v: %d hexes of %s, %v with %v %s shifted\n", info.Columns, info.Rows,
		m.Number(info.First), m.Number(m.Area().Max), info.Hexes, m.Units().Format(m.HexSize()), info.Layout, info.Shifted, lines)
	c.printf("Places %d, road steps %d, rivers %d, barriers %d, labels %d, regions %d\n\n",
		info.Places, info.Roads, info.Rivers, info.Barriers, info.Labels, info.Regions)
	var ids []string
	for id := range info.Terrain {
		ids = append(ids, id)
	}
	slices.SortFunc(ids, func(a, b string) int { return cmp.Or(info.Terrain[b]-info.Terrain[a], strings.Compare(a, b)) })
	for _, id := range ids {
		share := unit.Format(100*float64(info.Terrain[id])/float64(info.Hexes), 1)
		c.printf("%-18s %7d %5s%%\n", id, info.Terrain[id], share)
	}
}

type hexInfo struct {
	At      hexmap.Coord  `json:"at"`             // its number
	Terrain string        `json:"terrain"`        // its terrain
	Name    string        `json:"name"`           // the place's name
	Site    hexmap.Site   `json:"site"`           // the kind of place
	Hazard  hexmap.Hazard `json:"hazard"`         // a danger to boats or ships
	Note    string        `json:"note"`           // the public note
	GMNote  string        `json:"gm_note"`        // the GM's note
	Flags   []string      `json:"flags"`          // its marks, such as secret or landmark
	Find    int           `json:"find,omitempty"` // what a search must roll to find its secret
	Regions []string      `json:"regions"`        // the regions that it is in
	Sides   []sideInfo    `json:"sides"`          // each of its sides
}

type sideInfo struct {
	Bearing    hexmap.Bearing     `json:"bearing"`               // which side it is
	To         hexmap.Coord       `json:"to"`                    // the hex beyond
	Road       hexmap.Road        `json:"road,omitempty"`        // the road that crosses it
	SecretRoad hexmap.Road        `json:"secret_road,omitempty"` // the secret road that does
	River      string             `json:"river,omitempty"`       // the river that does
	Barrier    hexmap.BarrierKind `json:"barrier,omitempty"`     // the barrier along it
	Impassable bool               `json:"impassable,omitempty"`  // only a road crosses that
	Find       int                `json:"find,omitempty"`        // what a search must roll to find the secret road
}

func (cmd *infoCmd) describeHex(c *console, m *hexmap.Map) error {
	h, err := m.Find(cmd.Hex)
	if err != nil {
		return fmt.Errorf("--hex: %w", err)
	}
	p := m.Place(h)
	info := hexInfo{
		At: m.Coord(h), Terrain: m.Legend().ID(m.Terrain(h)), Name: p.Name, Site: p.Site, Hazard: p.Hazard,
		Note: p.Note, GMNote: p.GMNote, Regions: []string{}, Sides: describeSides(m, h),
		Flags: words(when(p.Secret, "secret"), when(p.Landmark, "landmark"), when(p.Featureless, "featureless"),
			when(p.Mud, "mud"), when(p.Bridge, "bridge"), when(p.Safe, "safe")),
		Find: p.Find,
	}
	for _, r := range m.Regions() {
		if slices.Contains(r.Hexes, h) {
			info.Regions = append(info.Regions, r.Name)
		}
	}
	if cmd.JSON {
		return c.json(info)
	}
	info.print(c, m)
	return nil
}

func describeSides(m *hexmap.Map, h hexmap.Hex) []sideInfo {
	sides := []sideInfo{}
	for s := range hexmap.Sides {
		e := h.Edge(s)
		if m.Has(h.Neighbor(s)) {
			flow := map[hexmap.Flow]string{hexmap.Downstream: "downstream", hexmap.Upstream: "upstream"}[m.Cell(h).Flow(s)]
			sides = append(sides, sideInfo{
				m.Bearing(s), m.Coord(h.Neighbor(s)), m.Road(e), m.SecretRoad(e), flow, m.Barrier(e).Kind, m.Barrier(e).Impassable,
				m.RoadFind(e),
			})
		}
	}
	return sides
}

func (info hexInfo) print(c *console, m *hexmap.Map) {
	about := words(append([]string{info.Terrain, info.Site.String(), info.Hazard.String()}, info.Flags...)...)
	if info.Find != 0 {
		about = append(about, fmt.Sprint("find ", info.Find))
	}
	c.printf("%s: %s\n", strings.Join(words(m.Number(info.At), info.Name), " "), strings.Join(about, ", "))
	for _, line := range [][2]string{{"Region", strings.Join(info.Regions, ", ")}, {"Note", info.Note}, {"GM note", info.GMNote}} {
		if line[1] != "" {
			c.printf("%s: %s\n", line[0], strings.TrimSpace(line[1]))
		}
	}
	for _, s := range info.Sides {
		crossing := words(s.Road.String(), when(s.SecretRoad != hexmap.NoRoad, "secret "+s.SecretRoad.String()),
			when(s.Find != 0, fmt.Sprint("find ", s.Find)),
			when(s.River != "", "river "+s.River), when(s.Impassable, "impassable ")+s.Barrier.String())
		if len(crossing) > 0 {
			c.printf("To %v (%v): %s\n", m.Number(s.To), s.Bearing, strings.Join(crossing, ", "))
		}
	}
}

func when(condition bool, word string) string {
	if condition {
		return word
	}
	return ""
}

// words drops the empty ones.
func words(all ...string) []string {
	return slices.DeleteFunc(all, func(s string) bool { return s == "" })
}
