package generate

import (
	"hexcrawl/hexmap"
)

// A tract is a kind of country that is named when there is enough of it.
type tract struct {
	names    string // the list in names.toml
	least    int    // hexes
	style    hexmap.LabelStyle
	terrains []hexmap.Terrain
}

var tracts = []tract{
	{"sea", 60, hexmap.WaterLabel, []hexmap.Terrain{hexmap.Sea}},
	{"range", 16, hexmap.RangeLabel, []hexmap.Terrain{hexmap.MountainsLow, hexmap.MountainsMedium, hexmap.MountainsHigh}},
	{"forest", 22, hexmap.RegionLabel, []hexmap.Terrain{hexmap.ForestMedium, hexmap.ForestHeavy}},
	{"jungle", 22, hexmap.RegionLabel, []hexmap.Terrain{hexmap.JungleMedium, hexmap.JungleHeavy}},
	{"swamp", 8, hexmap.RegionLabel, []hexmap.Terrain{hexmap.Swamp}},
	{"desert", 18, hexmap.RegionLabel, []hexmap.Terrain{hexmap.DesertRocky, hexmap.DesertSand, hexmap.Barren}},
	{"moor", 20, hexmap.RegionLabel, []hexmap.Terrain{hexmap.Moor, hexmap.Tundra}},
	{"lake", 5, hexmap.WaterLabel, []hexmap.Terrain{hexmap.Lake}},
}

// letter names the seas, ranges, forests and the like, each at its heart.
func (w *world) letter() {
	var kinds [hexmap.FirstCustom]int
	for n, t := range tracts {
		for _, terrain := range t.terrains {
			kinds[terrain] = n + 1
		}
	}
	kind := func(i int) int { return kinds[w.terrain(i)] }
	depth := w.depths(kind)
	clear(w.taken)
	for h, p := range w.m.Places() {
		i, _ := w.m.Index(h)
		if p.Name != "" {
			w.keepClear(i)
		}
	}
	var labels []hexmap.Label
	for n, t := range tracts {
		for body := range w.bodies(func(i int) bool { return kind(i) == n+1 }) {
			if len(body) < t.least {
				continue
			}
			i := w.heart(body, depth, func(j int) bool { return kind(j) == n+1 })
			if i != none {
				w.keepClear(i)
				label := hexmap.Label{Text: w.namer.name(t.names), At: w.m.AtIndex(i), Style: t.style}
				if depth[i] > labelReach && min(i%w.Columns, w.Columns-1-i%w.Columns) > 2*labelReach {
					label.Size = 1.5
				}
				labels = append(labels, label)
			}
		}
	}
	w.m.SetLabels(labels)
}

// A label reaches about this many columns to either side.
const labelReach = 3

// keepClear takes the hexes where a label would run into the text at a hex.
func (w *world) keepClear(i int) {
	col, row := i%w.Columns, i/w.Columns
	for r := max(row-1, 0); r <= min(row+1, w.Rows-1); r++ {
		for c := max(col-labelReach-1, 0); c <= min(col+labelReach+1, w.Columns-1); c++ {
			w.taken[r*w.Columns+c] = true
		}
	}
}

// heart returns the free hex of a body that has the most room for its name.
func (w *world) heart(body []int, depth []int32, inside func(int) bool) int {
	best, most := none, 0
	for _, i := range body {
		col := i % w.Columns
		if w.taken[i] || col < labelReach || col >= w.Columns-labelReach || w.margin(i) < 1 {
			continue
		}
		room := 3*min(int(depth[i]), w.margin(i)) + w.count(i, inside)
		for j := i - labelReach; j <= i+labelReach; j++ {
			if inside(j) {
				room += 3
			}
		}
		if room > most {
			best, most = i, room
		}
	}
	return best
}
