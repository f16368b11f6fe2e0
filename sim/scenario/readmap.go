package scenario

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/internal/tree"
)

// maxSteps bounds the roads and rivers of a map, since two numbers in a file
// can stand for a line thousands of hexes long.
const maxSteps = hexmap.MaxSide * hexmap.MaxSide

// A mapReader lays the lists of a [map] table on its terrain.
type mapReader struct {
	m       *hexmap.Map
	steps   int
	keyed   []keyedHex
	isKeyed []uint64 // a bit for each hex of the frame
	rivers  []hexmap.River
	labels  []hexmap.Label
	regions []hexmap.Region
}

// A keyedHex is where a [[map.hex]] stands.
type keyedHex struct {
	at   hexmap.Coord
	line int
}

// newMapReader makes room for so many places.
func newMapReader(m *hexmap.Map, places int) *mapReader {
	places = min(places, m.Len())
	m.ExpectPlaces(places)
	return &mapReader{m: m, keyed: make([]keyedHex, 0, places), isKeyed: make([]uint64, m.Len()/64+1)}
}

func readMap(n *tree.Node) (*hexmap.Map, error) {
	m, err := readGround(n)
	if err != nil {
		return nil, err
	}
	return m, newMapReader(m, len(n.Get("hex").Items())).rest(n)
}

// rest reads all of a [map] table that readGround does not.
func (r *mapReader) rest(n *tree.Node) error {
	err := readArt(r.m, n)
	if err == nil {
		err = tree.Each(newNumberDecoder(r.m.Numbering()), n.Get("hex"), r.hex)
	}
	d := newDecoder(r.m)
	for _, key := range []string{"road", "river", "barrier", "label", "region"} {
		if err == nil && n.Get(key) != nil {
			err = r.list(d, n.Get(key), n.Get(key))
		}
	}
	if err != nil {
		return err
	}
	bad, isBad := errors.AsType[*hexmap.RiverError](r.m.SetRivers(r.rivers))
	if isBad {
		return n.Nearest("river", strconv.Itoa(bad.River), "through").Blame(bad)
	}
	r.m.SetLabels(r.labels)
	r.m.SetRegions(r.regions)
	return nil
}

// list reads one or all of a list's items.
func (r *mapReader) list(d *tree.Decoder, list, items *tree.Node) error {
	switch {
	case list.Is("hex"):
		return tree.Each(d, items, r.hex)
	case list.Is("road"):
		return tree.Each(d, items, r.road)
	case list.Is("river"):
		return tree.Each(d, items, r.river)
	case list.Is("barrier"):
		return tree.Each(d, items, r.barrier)
	case list.Is("label"):
		return tree.Each(d, items, r.label)
	}
	return tree.Each(d, items, r.region)
}

// groundOf returns a [map] table without its pictures, and the lists that name its hexes.
func groundOf(n *tree.Node) *tree.Node {
	if n.Kind != tree.Table {
		return n
	}
	return n.Without("hex", "road", "river", "barrier", "label", "region", "icon", "tile", "picture", "token")
}

// readGround reads the terrain, and the keys that say how to take it.
func readGround(n *tree.Node) (*hexmap.Map, error) {
	k := mapKeys{First: hexmap.Coord{Col: 1, Row: 1}}
	err := cmp.Or(newDecoder(nil).Decode(groundOf(n), &k), need(n, "terrain"))
	if err != nil {
		return nil, err
	}
	legend, err := readLegend(k.Customs, n.Get("custom_terrain"))
	if err != nil {
		return nil, err
	}
	frame := hexmap.Frame{Layout: hexmap.Layout{Orientation: k.Layout, Shifted: k.Shifted}, First: k.First}
	m, err := readTerrain(n.Get("terrain"), frame, legend)
	if err != nil {
		return nil, err
	}
	u, at := k.Underlay, n.Get("underlay")
	if u != nil {
		err := cmp.Or(need(at, "file", "width"), upTo(at, "opacity", 1), upTo(at, "width", 1e6))
		if err != nil {
			return nil, err
		}
		m.SetUnderlay(hexmap.Underlay{File: u.File, Corner: point(u.Corner), Width: u.Width, Opacity: u.Opacity})
	}
	m.SetParent(k.Parent)
	m.SetNumbering(hexmap.Numbering{RowFirst: k.RowFirst})
	if k.ColumnA != nil {
		m.SetNumbering(hexmap.Numbering{Lettered: true, ColumnA: *k.ColumnA})
	}
	return m, readScale(m, k, n)
}

func readScale(m *hexmap.Map, k mapKeys, n *tree.Node) error {
	size, units, at := m.HexSize(), unit.Metric, n
	switch {
	case k.HexKm != nil && k.HexMiles != nil:
		return n.Get("hex_miles").Errorf("hex_km is given too: keep one of the two")
	case k.HexKm != nil:
		size, at = unit.Kilometre.Times(*k.HexKm), n.Get("hex_km")
	case k.HexMiles != nil:
		size, units, at = unit.Mile.Times(*k.HexMiles), unit.Imperial, n.Get("hex_miles")
	}
	if k.Units != nil {
		units = *k.Units
	}
	return at.Blame(m.SetScale(size, units))
}

func readLegend(customs []customKeys, list *tree.Node) (hexmap.Legend, error) {
	if len(customs) > hexmap.MaxCustoms {
		return nil, list.Errorf("a map can have at most %d terrains of its own", hexmap.MaxCustoms)
	}
	var legend hexmap.Legend
	taken := map[string]bool{"": true, hexmap.Void.String(): true}
	for _, t := range hexmap.StockTerrains() {
		taken[legend.ID(t)], taken[legend.Code(t)] = true, true
	}
	for i, n := range list.Items() {
		k := customs[i]
		err := cmp.Or(need(n, "id"), upTo(n, "cost", 1000), upTo(n, "lost", 100))
		if err != nil {
			return nil, err
		}
		id := names.Fold(names.ID(k.ID))
		if taken[id] {
			return nil, n.Get("id").Errorf("the id %q is blank or already a terrain's: choose another", tree.Clip(k.ID))
		}
		taken[id] = true
		legend = append(legend, hexmap.Custom{
			ID: k.ID, Name: k.Name, Like: k.Like, Relief: k.Relief, Cost: k.Cost, Lost: k.Lost, Colour: string(k.Colour), Glyph: k.Glyph,
		})
	}
	return legend, nil
}

// upTo returns an error if a table has the key, and its number is not from 0 to high.
func upTo(table *tree.Node, key string, high float64) error {
	n := table.Get(key)
	if n == nil {
		return nil
	}
	v, err := unit.ParseNumber(n.Text)
	if err != nil || v.Float() < 0 || v.Float() > high {
		return n.Errorf("%s is out of range: use 0 to %s", tree.Clip(n.Text), unit.Format(high, 3))
	}
	return nil
}

func point(xy [2]float64) hexmap.Point { return hexmap.Point{X: xy[0], Y: xy[1]} }

// inFrame lets writing and roads stay on a hex whose terrain has been rubbed out.
func (r *mapReader) inFrame(c hexmap.Coord, n *tree.Node) error {
	if r.m.Area().Contains(c) {
		return nil
	}
	return n.Blame(r.m.Check(c))
}

func (r *mapReader) hex(k hexKeys, n *tree.Node) error {
	err := cmp.Or(need(n, "at"), r.inFrame(k.At, n.Nearest("at")))
	if err != nil {
		return err
	}
	index, _ := r.m.Index(r.m.Hex(k.At))
	if r.isKeyed[index/64]>>(index%64)&1 == 1 {
		first := slices.IndexFunc(r.keyed, func(other keyedHex) bool { return other.at == k.At })
		return keyedTwice(n.Get("at"), r.m.Number(k.At), r.keyed[first].line)
	}
	r.keyed = append(r.keyed, keyedHex{k.At, n.Line})
	r.isKeyed[index/64] |= 1 << (index % 64)
	r.m.SetPlace(r.m.Hex(k.At), hexmap.Place{
		Name: k.Name, Site: k.Site, Note: k.Note, GMNote: k.GMNote, Hazard: k.Hazard,
		Secret: k.Secret, Landmark: k.Landmark, Featureless: k.Featureless, Mud: k.Mud, Bridge: k.Bridge,
		Find: k.Find, Safe: k.Safe, Icon: strings.TrimSpace(k.Icon), Map: k.Map,
	})
	return upTo(n, "find", hexmap.MaxFind)
}

func keyedTwice(at *tree.Node, number string, line int) error {
	return at.Errorf("hex %v already has an entry on line %d: merge the two", number, line)
}

// chain joins the hexes of a "through" key into an unbroken line on the map. It
// enters a hole only where the key lists one.
func (r *mapReader) chain(through []hexmap.Coord, table *tree.Node, least int) ([]hexmap.Hex, error) {
	err := need(table, "through")
	if err != nil {
		return nil, err
	}
	n := table.Get("through")
	if len(through) < least {
		return nil, n.Errorf(`list the hexes from one end to the other, such as ["01.01", "03.01"]`)
	}
	hexes := make([]hexmap.Hex, len(through))
	unbroken := true
	for i, c := range through {
		err := r.inFrame(c, n.Items()[i])
		if err != nil {
			return nil, err
		}
		hexes[i] = r.m.Hex(c)
		steps := hexes[i].Distance(hexes[max(i-1, 0)])
		unbroken = unbroken && steps == min(i, 1)
		r.steps += steps
		if r.steps > maxSteps {
			return nil, n.Errorf("the map's roads and rivers are over %d hexes long, which is the limit", maxSteps)
		}
	}
	if unbroken {
		return hexes, nil // as a save has it
	}
	holes := map[hexmap.Hex]bool{}
	for _, h := range hexes {
		if !r.m.Has(h) {
			holes[h] = true
		}
	}
	hexes = r.m.Join(hexes)
	for _, h := range hexes {
		if !r.m.Has(h) && !holes[h] {
			return nil, n.Errorf("the straight line leaves the map at %v: list a hex that leads it round", r.m.NumberOf(h))
		}
	}
	return hexes, nil
}

func (r *mapReader) road(k roadKeys, n *tree.Node) error {
	if k.Kind == hexmap.NoRoad {
		return n.Nearest("kind").Blame(names.Unknown("road kind", "", hexmap.Roads.IDs()))
	}
	if k.Find != 0 && !k.Secret {
		return n.Get("find").Errorf("only a secret road is searched for: add secret = true, or take this out")
	}
	hexes, err := r.chain(k.Through, n, 2)
	for i := 1; i < len(hexes); i++ {
		side, _ := hexes[i].SideTo(hexes[i-1])
		e := hexes[i].Edge(side)
		if k.Secret {
			r.m.SetSecretRoad(e, max(k.Kind, r.m.SecretRoad(e)))
			r.m.SetRoadFind(e, easier(k.Find, r.m.RoadFind(e)))
		} else if k.Kind > r.m.Road(e) {
			r.m.SetRoad(e, k.Kind)
		}
	}
	return cmp.Or(err, upTo(n, "find", hexmap.MaxFind))
}

// easier returns the find of a step that two secret roads share.
func easier(a, b int) int { return cmp.Or(min(a, b), max(a, b)) }

func (r *mapReader) river(k riverKeys, n *tree.Node) error {
	course, err := r.chain(k.Through, n, 1)
	r.rivers = append(r.rivers, hexmap.River{Name: k.Name, Course: course, Current: k.Current})
	return cmp.Or(err, upTo(n, "current_kmh", 100))
}

func (r *mapReader) barrier(k barrierKeys, n *tree.Node) error {
	err := need(n, "kind", "between")
	if err != nil {
		return err
	}
	if k.Kind == hexmap.NoBarrier {
		return n.Get("kind").Blame(names.Unknown("barrier", "", hexmap.BarrierKinds.IDs()))
	}
	a, b := k.Between[0], k.Between[1]
	err = cmp.Or(r.inFrame(a, n.Get("between")), r.inFrame(b, n.Get("between")))
	if err != nil {
		return err
	}
	side, touch := r.m.Hex(a).SideTo(r.m.Hex(b))
	if !touch {
		return n.Get("between").Errorf("%v and %v share no side: name two neighbours", r.m.Number(a), r.m.Number(b))
	}
	e := r.m.Hex(a).Edge(side)
	old := r.m.Barrier(e).Kind
	if old != hexmap.NoBarrier && old != k.Kind {
		return n.Get("between").Errorf("there is already a %v between %v and %v: a side holds one barrier",
			old, r.m.Number(a), r.m.Number(b))
	}
	r.m.SetBarrier(e, hexmap.Barrier{Kind: k.Kind, Impassable: k.Impassable || r.m.Barrier(e).Impassable})
	return nil
}

func (r *mapReader) label(k labelKeys, n *tree.Node) error {
	r.labels = append(r.labels, hexmap.Label{
		Text: k.Text, At: r.m.Hex(k.At), Offset: point(k.Offset), Style: k.Style,
		Size: k.Size, Angle: k.Angle, Curve: k.Curve, Secret: k.Secret,
	})
	return cmp.Or(need(n, "text", "at"), r.inFrame(k.At, n.Nearest("at")), upTo(n, "size", 1000))
}

func (r *mapReader) region(k regionKeys, n *tree.Node) error {
	region := hexmap.Region{Name: k.Name, Colour: string(k.Colour), Secret: k.Secret, Climate: string(k.Climate)}
	for i, item := range n.Get("hexes").Items() {
		err := r.inFrame(k.Hexes[i], item)
		if err != nil {
			return err
		}
		region.Hexes = append(region.Hexes, r.m.Hex(k.Hexes[i]))
	}
	r.regions = append(r.regions, region)
	return nil
}
