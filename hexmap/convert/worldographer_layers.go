package convert

import (
	"cmp"
	"slices"
	"strings"

	"hexcrawl/hexmap"
)

type wxxExtra struct {
	Layer string `xml:"name,attr"`
	Tiles []struct {
		Name     string `xml:"name,attr"`
		Icy      bool   `xml:"icy,attr"`
		GMOnly   bool   `xml:"gmOnly,attr"`
		Location string `xml:"location,attr"`
	} `xml:"terrainAndLocation"`
}

// The layers on which the map's own tiles are drawn.
const wxxLand, wxxWater = "Terrain Land", "Terrain Water"

// readExtraTerrain lays the tiles of further layers, which are placed by the
// top left corner of the hex.
func (r *wxxReader) readExtraTerrain() {
	if len(r.Extra) == 0 {
		return
	}
	depth := map[string]int{} // the layers are listed from the top down
	for i, l := range r.Layers {
		depth[l.Name] = i + 1
	}
	// How deep each terrain is drawn. Blank covers nothing.
	floors := make([]int, len(r.names))
	for i, n := range r.names {
		read := readName(n.Text, Ground)
		switch {
		case wet(read.terrain):
			floors[i] = depth[wxxWater]
		case read.background == Unmatched:
			floors[i] = depth[wxxLand]
		}
	}
	tiles, covered := slices.Clone(r.cells), 0
	slices.SortStableFunc(r.Extra, func(a, b wxxExtra) int { return cmp.Compare(depth[a.Layer], depth[b.Layer]) })
	for _, layer := range slices.Backward(r.Extra) {
		for _, t := range layer.Tiles {
			xy := numbers(t.Location)
			if len(xy) != 2 {
				r.warn("Some tiles on the layer %q have no position, and were left out.", clipName(layer.Layer))
				continue
			}
			h := r.frame.HexAt(r.plane.at(xy[0]+wxxHex/2, xy[1]+wxxHex/2))
			index, inside := r.frame.Index(h)
			if !inside {
				r.warn("Some tiles on the layer %q are off the map, and were left out.", clipName(layer.Layer))
				continue
			}
			floor := floors[r.stacks[tiles[index]].name]
			switch {
			case t.GMOnly || r.hidden[layer.Layer] || saysSecret(layer.Layer):
				r.marks = append(r.marks, mark{h, noName, hexmap.Place{GMNote: "Secret terrain: " + wxxName(t.Name)}})
			case 0 < floor && floor < depth[layer.Layer]:
				covered++
			default:
				r.paint(index, r.terrainName(t.Name, t.Icy))
			}
		}
	}
	if covered > 0 {
		r.warn("Tiles left out because other terrain covers them: %d.", covered)
	}
}

// isTile reports whether a feature is a piece of the land, as the pictures of
// mountains, lakes, rivers and railways that fill a hex are.
func isTile(name string) bool {
	read := readName(clipName(name), Ground)
	return readName(clipName(name), Feature).feature == Unmatched &&
		(read.line != Unmatched || slices.Contains(split(clipName(name)), "lake") || strings.HasPrefix(string(read.terrain), "mountains"))
}
