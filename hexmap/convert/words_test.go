package convert

import (
	"slices"
	"strings"
	"testing"
)

func TestNamesAreMatchedWordByWord(t *testing.T) {
	for role, meanings := range map[Role]map[Meaning]string{
		Ground: {
			"clear":                   "Blank; Border Only; Flat Beach; Sandy Beach; clear; Underdark Open",
			"farmland":                "Flat Farmland Cultivated; Flat Farmland Varied; fields; hexWheat03",
			"grassland":               "Flat Grazing Land; Flat Savanna; Flat Steppe; Flat Grassland Poor; PLAINS; Pradera",
			"barren":                  "Other Badlands; Other Broken Lands; Flat Dead Soil; dead_lands; Lava",
			"scrub":                   "Flat Shrubland; bushes; scrubland",
			"desert-rocky":            "Flat Desert Rocky; Flat Desert Hard Clay; desert-rocky",
			"desert-sand":             "Flat Desert Dunes; Flat Desert Cactus Heavy; Sandy Desert; Wüste",
			"hills-rolling":           "Hills; Hills Grassland; Hills Shrubland; Grassy Hills; Foothills; ice-hills",
			"forest-light-hills":      "Hills Dead Forest C",
			"forest-medium-hills":     "Hills Forest Deciduous; Forested Hills",
			"jungle-medium-hills":     "Hills Forest Jungle",
			"hills-steep":             "Rocky Hills; crags",
			"forest-light":            "Light Forest; Light Evergreen; woodland; trees",
			"forest-medium":           "Flat Forest Mixed; Mushrooms; pineforest; Forêt",
			"forest-heavy":            "Flat Forest Evergreen Heavy; dense-forest; DeepWoods",
			"glacier":                 "Flat Snowfields; Glacier; ice; Iceflow",
			"tundra":                  "Flat Tundra; Flat Desert Cold; Flat Grassland Icy; snow",
			"moor":                    "Flat Moor; heathland",
			"mountains-low":           "Low Mountains; mountains_low",
			"mountains-medium":        "Mountain Volcano Dormant; moutain; Desert Mountains",
			"forest-medium-mountains": "Forested Mountain",
			"jungle-medium-mountains": "Mountains Forest Jungle",
			"mountains-high":          "Mountains Snowcapped; Mountains Glacier; Mountains Icy; peaks; Underdark Solid Rock; Mountain Arctic Base Only",
			"jungle-medium":           "Flat Forest Jungle; Rain Forest",
			"jungle-heavy":            "Flat Forest Jungle Heavy",
			"swamp":                   "Flat Forest Wetlands; Flat Wetlands Jungle; Water Wetlands; Flat Fen; marshes; swamp2",
			"lake":                    "Water Lake; pond",
			"sea":                     "Water Sea Deep; Water Ocean Icy; Water Shoals; Water Kelp Forest Heavy; deep-water; coast",
			Water:                     "water; Water Shallow",
			Unmatched:                 "Flat Crystal; Green Slime; maintain; heavy; 森林; tile 7; fa",
		},
		Feature: {
			"city":    "Settlement Capital; Settlement City; capital_metropolis",
			"town":    "Settlement Town; capital_small_town",
			"village": "Settlement Village; Building Cottage; thorp; Building Waystation",
			"ruin":    "Ruined Castle; Structure Ruins",
			"cave":    "Resource Mines; TrollCave",
			"port":    "Port Town",
			"temple":  "Building Cathedral",
			"tower":   "Building Medieval Observatory B",
			"reef":    "Natural Coral",
			Landmark:  "Symbol Totem; Other Point-of-Interest; Symbol Hot Springs; Symbol Magic Portal",
			"falls":   "Natural Waterfall",
			Ignore:    "Coast Three Sides",
			Unmatched: "Circle; Resource Gems",
		},
		Line: {
			"river":      "natural river; blue line; Río",
			"road":       "Road; major road; brown line",
			"trail":      "Path; Pass; dashed black line",
			"poor-trail": "faint trail; poor-trail",
			"ravine":     "canyon",
			Region:       "Minor Border; red line",
			Unmatched:    "ley; green line",
		},
	} {
		for meaning, list := range meanings {
			for name := range strings.SplitSeq(list, "; ") {
				got := readName(name, role).meaning()
				if got != meaning {
					t.Errorf("%v %q means %q, want %q", role, name, got, meaning)
				}
			}
		}
	}
}

func TestTheTableOfWordsIsSound(t *testing.T) {
	v := words()
	for role, list := range map[Role]rules{Ground: v.terrain, Feature: v.feature, Line: v.line} {
		for _, r := range list {
			if !slices.Contains(role.Choices(), r.meaning) || len(r.needs) == 0 || slices.Contains(r.needs, groupSet{}) {
				t.Errorf("a %v rule for %q has an unknown meaning or group", role, r.meaning)
			}
		}
	}
	for name, meaning := range v.background {
		_, ok := meaning.terrain()
		if !ok {
			t.Errorf("%q stands for %q, which is no terrain", name, meaning)
		}
	}
}

func TestColoursHaveRoughNames(t *testing.T) {
	for c, word := range map[colour]string{
		0x0000ff: "blue", 0x99ccff: "blue", 0xa4ffff: "blue", 0x8b4513: "brown", 0xd2b48c: "brown", 0xffa500: "brown",
		0xff0000: "red", 0x800000: "red", 0x000000: "black", 0x808080: "grey", 0xffffff: "white", 0x228b22: "green", 0x800080: "purple",
	} {
		if c.word() != word {
			t.Errorf("%v is %s, want %s", c, c.word(), word)
		}
	}
}

func TestEveryOfferedMeaningIsAccepted(t *testing.T) {
	for _, role := range roles.Values() {
		for _, choice := range role.Choices() {
			got, err := role.parse(choice)
			if got != choice || err != nil {
				t.Errorf("the %v meaning %q gives %q, %v", role, choice, got, err)
			}
		}
	}
}
