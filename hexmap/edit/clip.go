package edit

import (
	"errors"
	"iter"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
)

// A Clip is a piece copied out of a map, with all that lies on it. It is kept
// in axial offsets, so it has the same shape wherever it is pasted, on shifted
// rows and in other maps too.
type Clip struct {
	anchor  hexmap.Hex
	hexes   []clipped
	legend  hexmap.Legend
	rivers  []hexmap.River
	labels  []hexmap.Label
	regions []hexmap.Region
}

type clipped struct {
	at      hexmap.Hex
	terrain hexmap.Terrain
	place   hexmap.Place
	sides   [hexmap.Sides]clippedSide
}

type clippedSide struct {
	road, secret hexmap.Road
	find         int
	barrier      hexmap.Barrier
}

// Copy returns the selected part of m. Anchor is the hex by which it is held.
// Roads and rivers are cut where they leave the selection.
func Copy(m *hexmap.Map, s Selection, anchor hexmap.Hex) *Clip {
	clip := &Clip{
		anchor:  anchor,
		legend:  m.Legend(),
		rivers:  riversWhere(m.Rivers(), s.has),
		labels:  labelsWhere(m.Labels(), s.has),
		regions: regionsWhere(m.Regions(), s.has),
	}
	for _, h := range s.Hexes() {
		if !m.Has(h) {
			continue
		}
		piece := clipped{at: h, terrain: m.Terrain(h), place: m.Place(h)}
		for side := range hexmap.Sides {
			e, to := h.Edge(side), &piece.sides[side]
			to.barrier = m.Barrier(e)
			if s[h.Neighbor(side)] {
				to.road, to.secret, to.find = m.Road(e), m.SecretRoad(e), m.RoadFind(e)
			}
		}
		clip.hexes = append(clip.hexes, piece)
	}
	return clip
}

// Len returns the number of hexes in the clip.
func (clip *Clip) Len() int { return len(clip.hexes) }

// Ground yields the hexes that the clip would cover with its anchor on the given
// one, each with the stock terrain that it has or is like, for a preview.
func (clip *Clip) Ground(at hexmap.Hex) iter.Seq2[hexmap.Hex, hexmap.Terrain] {
	return func(yield func(hexmap.Hex, hexmap.Terrain) bool) {
		for _, p := range clip.hexes {
			if !yield(p.at.Sub(clip.anchor).Add(at), clip.legend.Base(p.terrain)) {
				return
			}
		}
	}
}

// Sites yields the clip's sites where they would land, for a preview.
func (clip *Clip) Sites(at hexmap.Hex) iter.Seq2[hexmap.Hex, hexmap.Site] {
	return func(yield func(hexmap.Hex, hexmap.Site) bool) {
		for _, p := range clip.hexes {
			if p.place.Site != hexmap.NoSite && !yield(p.at.Sub(clip.anchor).Add(at), p.place.Site) {
				return
			}
		}
	}
}

// Ways returns each step of the clip's roads and rivers where it would land,
// for a preview.
func (clip *Clip) Ways(at hexmap.Hex) (roads, rivers [][2]hexmap.Hex) {
	d := at.Sub(clip.anchor)
	for _, p := range clip.hexes {
		for side := range hexmap.Sides / 2 {
			if max(p.sides[side].road, p.sides[side].secret) != hexmap.NoRoad {
				roads = append(roads, [2]hexmap.Hex{p.at.Add(d), p.at.Neighbor(side).Add(d)})
			}
		}
	}
	for _, r := range clip.rivers {
		for i := 1; i < len(r.Course); i++ {
			rivers = append(rivers, [2]hexmap.Hex{r.Course[i-1].Add(d), r.Course[i].Add(d)})
		}
	}
	return roads, rivers
}

// CheckFit returns an error if part of the clip would fall off m, with its anchor
// on the given hex.
func (clip *Clip) CheckFit(m *hexmap.Map, at hexmap.Hex) error {
	for h := range clip.Ground(at) {
		_, inside := m.Index(h)
		if !inside {
			return errors.New("part of that would fall off the edge: put it further in, or grow the map first")
		}
	}
	return nil
}

// Paste lays a clip on the map with its anchor on the given hex, in place of
// all that was there, and returns the hexes that it covers. What falls outside
// the frame is left out. Own terrains and regions that the map lacks are added.
func (c *Change) Paste(clip *Clip, at hexmap.Hex) Selection {
	d := at.Sub(clip.anchor)
	var covered []hexmap.Hex
	for _, p := range clip.hexes {
		_, inside := c.m.Index(p.at.Add(d))
		if inside {
			covered = append(covered, p.at.Add(d))
		}
	}
	c.Erase(Everything, covered...)
	s := Select(covered...)
	adopted := map[hexmap.Terrain]hexmap.Terrain{}
	for _, p := range clip.hexes {
		if !s[p.at.Add(d)] {
			continue
		}
		if adopted[p.terrain] == hexmap.Void {
			adopted[p.terrain] = c.adopt(clip.legend, p.terrain)
		}
		c.putTerrain(p.at.Add(d), adopted[p.terrain])
	}
	for _, p := range clip.hexes {
		c.pasteHex(p, p.at.Add(d))
	}
	c.pasteLists(clip, d)
	return s
}

// adopt returns this map's terrain for one of another legend.
func (c *Change) adopt(from hexmap.Legend, t hexmap.Terrain) hexmap.Terrain {
	custom, own := from.Custom(t)
	if !own {
		return t
	}
	known, err := c.m.Legend().Parse(custom.ID)
	if err == nil {
		return known
	}
	added, err := c.AddTerrain(custom)
	if err == nil {
		return added
	}
	return from.Base(t)
}

func (c *Change) pasteHex(p clipped, h hexmap.Hex) {
	c.SetPlace(h, p.place)
	for s, side := range p.sides {
		if side != (clippedSide{}) {
			e := h.Edge(hexmap.Side(s))
			c.SetRoad(e, side.road)
			c.SetSecretRoad(e, side.secret)
			c.SetRoadFind(e, side.find)
			c.SetBarrier(e, side.barrier)
		}
	}
}

func (c *Change) pasteLists(clip *Clip, d hexmap.Hex) {
	rivers := slices.Clone(clip.rivers)
	for i := range rivers {
		rivers[i].Course = shifted(rivers[i].Course, d)
	}
	// The hexes under them were cleared, so they meet no other river.
	c.mustSetRivers(slices.Concat(c.m.Rivers(), riversWhere(rivers, c.m.Has)))
	labels := slices.Clone(clip.labels)
	for i := range labels {
		labels[i].At = labels[i].At.Add(d)
	}
	c.setLabels(slices.Concat(c.m.Labels(), labelsWhere(labels, c.m.Has)))
	for _, r := range clip.regions {
		r.Hexes = shifted(r.Hexes, d)
		i := slices.IndexFunc(c.m.Regions(), func(o hexmap.Region) bool {
			return names.Same(o.Name, r.Name) && o.Secret == r.Secret
		})
		switch {
		case !slices.ContainsFunc(r.Hexes, c.m.Has):
		case i < 0:
			c.AddRegion(r)
		default:
			c.GrowRegion(i, r.Hexes...)
		}
	}
}

func shifted(hexes []hexmap.Hex, d hexmap.Hex) []hexmap.Hex {
	moved := make([]hexmap.Hex, len(hexes))
	for i, h := range hexes {
		moved[i] = h.Add(d)
	}
	return moved
}

// Clear rubs out all that lies on the selected hexes, and gives them the
// terrain that is commonest around them.
func (c *Change) Clear(s Selection) {
	hexes := slices.DeleteFunc(s.Hexes(), func(h hexmap.Hex) bool { return !c.m.Has(h) })
	c.Paint(Brush{Terrain: surrounding(c.m, s), Clears: Everything}, hexes...)
}

func surrounding(m *hexmap.Map, s Selection) hexmap.Terrain {
	count := map[hexmap.Terrain]int{}
	for h := range s {
		for n := range h.Ring(1) {
			if !s[n] && m.Has(n) {
				count[m.Terrain(n)]++
			}
		}
	}
	best := hexmap.Clear
	for _, t := range m.Legend().Terrains() {
		if count[t] > count[best] {
			best = t
		}
	}
	return best
}

// Move shifts the selected hexes by the offset d, as Copy, Clear and Paste
// would, and returns where they now lie. It refuses to push any off the map.
func (c *Change) Move(s Selection, d hexmap.Hex) (Selection, error) {
	if d == (hexmap.Hex{}) {
		return s, nil
	}
	clip := Copy(c.m, s, hexmap.Hex{})
	err := clip.CheckFit(c.m, d)
	if err != nil {
		return s, err
	}
	c.Clear(s)
	return c.Paste(clip, d), nil
}
