package edit

import (
	"fmt"
	"slices"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
)

// Margins are the columns and rows to add on each side of a map. Negative ones
// crop it.
type Margins struct{ Left, Top, Right, Bottom int }

// Around returns the frame f with the margins added. No hex changes its number.
func (g Margins) Around(f hexmap.Frame) hexmap.Frame {
	f.First = hexmap.Coord{Col: f.First.Col - g.Left, Row: f.First.Row - g.Top}
	f.Columns += g.Left + g.Right
	f.Rows += g.Top + g.Bottom
	return f
}

// Resize grows or crops the map. New hexes get the terrain fill, or if that is
// Void, the terrain at the nearest edge. Ask [Losses] first what will go.
func (c *Change) Resize(g Margins, fill hexmap.Terrain) error {
	if g == (Margins{}) || !c.Open() {
		return nil
	}
	old := c.m
	m, err := hexmap.New(g.Around(old.Frame), fill)
	if err != nil {
		return err
	}
	err = m.SetScale(old.HexSize(), old.Units())
	if err != nil {
		return err
	}
	m.SetLegend(old.Legend())
	m.SetUnderlay(old.Underlay())
	m.SetArt(old.Art())
	m.SetNumbering(old.Numbering())
	m.SetParent(old.Parent())
	copyGround(m, old, fill == hexmap.Void)
	copyLayers(m, old)
	err = m.SetRivers(riversWhere(old.Rivers(), m.Has))
	if err != nil {
		return err
	}
	exchange := exchange{old, m}
	exchange.play(true)
	c.log = append(c.log, exchange)
	return nil
}

// An exchange records that the map was swapped with another.
type exchange struct{ m, other *hexmap.Map }

func (e exchange) play(bool) { e.m.Swap(e.other) }

func copyGround(m, old *hexmap.Map, stretch bool) {
	a := old.Area()
	for i := range m.Len() {
		giveway.Step()
		h := m.AtIndex(i)
		at := m.Coord(h)
		if stretch || a.Contains(at) {
			at = a.Clamp(at)
			m.SetTerrain(h, old.Terrain(old.Hex(at)))
		}
	}
}

// copyLayers relies on the map's setters to ignore what is outside its frame.
func copyLayers(m, old *hexmap.Map) {
	for e := range old.Edges() {
		m.SetRoad(e, old.Road(e))
		m.SetBarrier(e, old.Barrier(e))
	}
	for e, kind := range old.SecretRoads() {
		m.SetSecretRoad(e, kind)
		m.SetRoadFind(e, old.RoadFind(e))
	}
	for h, p := range old.Places() {
		m.SetPlace(h, p)
	}
	m.SetLabels(labelsWhere(old.Labels(), m.Has))
	m.SetRegions(regionsWhere(old.Regions(), m.Has))
}

// A Loss is what cropping a map would remove.
type Loss struct {
	Hexes    int
	Places   []string // each one's name, or else its number
	Labels   []string
	Roads    int // sides crossed
	Barriers int
	Rivers   int // shortened or removed
	Regions  int // made smaller
}

// Losses returns what m would lose if it were given the margins.
func Losses(m *hexmap.Map, g Margins) Loss {
	var loss Loss
	kept := g.Around(m.Frame).Area()
	gone := func(h hexmap.Hex) bool { return !kept.Contains(m.Coord(h)) }
	cut := func(e hexmap.Edge) bool { return gone(e.Hex) || gone(e.Hex.Neighbor(e.Side)) }
	for h := range m.All() {
		loss.Hexes += count(gone(h))
	}
	for h := range m.Places() {
		if gone(h) {
			loss.Places = append(loss.Places, m.Describe(m.Coord(h)))
		}
	}
	for _, l := range labelsWhere(m.Labels(), gone) {
		loss.Labels = append(loss.Labels, l.Text)
	}
	for e := range m.Edges() {
		loss.Roads += count(cut(e) && m.Road(e) != hexmap.NoRoad)
		loss.Barriers += count(cut(e) && m.Barrier(e).Kind != hexmap.NoBarrier)
	}
	for e := range m.SecretRoads() {
		loss.Roads += count(cut(e))
	}
	for _, r := range m.Rivers() {
		loss.Rivers += count(slices.ContainsFunc(r.Course, gone))
	}
	for _, r := range m.Regions() {
		loss.Regions += count(slices.ContainsFunc(r.Hexes, gone))
	}
	return loss
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// String lists the loss for people, or returns "" if there is none.
func (l Loss) String() string {
	var parts []string
	add := func(n int, one, many, detail string) {
		if n == 1 {
			parts = append(parts, one+detail)
		} else if n > 1 {
			parts = append(parts, fmt.Sprintf(many, n)+detail)
		}
	}
	add(l.Hexes, "1 hex", "%d hexes", "")
	add(len(l.Places), "1 place", "%d places", examples(l.Places))
	add(len(l.Labels), "1 label", "%d labels", examples(l.Labels))
	add(l.Roads, "1 stretch of road", "%d stretches of road", "")
	add(l.Barriers, "1 barrier", "%d barriers", "")
	add(l.Rivers, "all or part of 1 river", "all or part of %d rivers", "")
	add(l.Regions, "all or part of 1 region", "all or part of %d regions", "")
	last := len(parts) - 1
	if last > 0 {
		return strings.Join(parts[:last], ", ") + " and " + parts[last]
	}
	return strings.Join(parts, "")
}

func examples(list []string) string {
	const shown = 5
	if len(list) > shown {
		list = append(list[:shown:shown], "…")
	}
	return " (" + strings.Join(list, ", ") + ")"
}
