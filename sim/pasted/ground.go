package pasted

import (
	"slices"
	"strings"

	"hexcrawl/hexmap/names"
)

// kinds gives, for a word that tables use, how the ids of its terrains begin.
var kinds = map[string][]string{
	"wood": {"forest"}, "woodland": {"forest"}, "rainforest": {"jungle"},
	"plain": {"clear", "grassland"}, "grass": {"grassland"}, "steppe": {"grassland"}, "prairie": {"grassland"},
	"farm": {"farmland"}, "field": {"farmland"}, "moorland": {"moor"}, "heath": {"moor"}, "badland": {"barren"},
	"marsh": {"swamp"}, "marshe": {"swamp"}, "fen": {"swamp"}, "bog": {"swamp"}, "wetland": {"swamp"},
	"arctic": {"tundra", "glacier"}, "ocean": {"sea"}, "water": {"lake", "sea"},
}

// A ground is where a table applies.
type ground struct {
	terrain []string
	region  string
}

// namesPlace reports whether a heading is a terrain, a region or a time of day.
func (r *reader) namesPlace(heading string) bool {
	_, timed := watches[key(heading)]
	_, known := r.groundOf(heading)
	return timed || known
}

// groundOf reads a region's name, or one or more kinds of terrain.
func (r *reader) groundOf(text string) (g ground, known bool) {
	for word, meaning := range r.Meanings {
		if names.Same(word, text) {
			text = meaning
			break
		}
	}
	for _, region := range r.Map.Regions() {
		if text != "" && names.Same(region.Name, text) {
			return ground{region: region.Name}, true
		}
	}
	text = strings.NewReplacer(" and ", "/", " or ", "/", "&", "/").Replace(text)
	for _, part := range placeSplitter.Split(text, -1) {
		ids := r.terrainsOf(strings.TrimSpace(part))
		if ids == nil {
			return ground{}, false
		}
		g.terrain = append(g.terrain, ids...)
	}
	return g, true
}

func (r *reader) terrainsOf(word string) (ids []string) {
	legend := r.Map.Legend()
	singular := strings.TrimSuffix(key(word), "s")
	for _, t := range legend.Terrains() {
		id := legend.ID(t)
		kind, _, _ := strings.Cut(id, "-")
		exact := names.Same(id, names.ID(word)) || names.Same(legend.Title(t), word)
		if exact || strings.TrimSuffix(kind, "s") == singular || slices.Contains(kinds[singular], kind) {
			ids = append(ids, id)
		}
	}
	return ids
}
