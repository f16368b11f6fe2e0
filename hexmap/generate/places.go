package generate

import (
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
)

// best returns the hexes whose score is positive, highest first.
func (w *world) best(score func(i int) int32) []int {
	var keys []int64
	for i := range w.m.Len() {
		giveway.Step()
		s := score(i)
		if s > 0 {
			keys = append(keys, -int64(s)<<32|int64(i))
		}
	}
	slices.Sort(keys)
	giveway.Turn()
	hexes := make([]int, len(keys))
	for n, key := range keys {
		hexes[n] = int(int32(key))
	}
	return hexes
}

// spaced returns the first few hexes that are not taken, and takes those around each.
func (w *world) spaced(hexes []int, taken []bool, most, gap int) (chosen []int) {
	for _, i := range hexes {
		if len(chosen) == most {
			break
		}
		if !taken[i] {
			chosen = append(chosen, i)
			w.take(taken, i, gap)
		}
	}
	return chosen
}

func (w *world) take(taken []bool, i, gap int) {
	for j := range w.within(i, gap) {
		taken[j] = true
	}
}

var fertility = [hexmap.FirstCustom]int32{
	hexmap.Grassland: 50, hexmap.ForestLight: 42, hexmap.HillsRolling: 36, hexmap.Scrub: 26, hexmap.ForestMedium: 20,
	hexmap.Moor: 20, hexmap.Tundra: 10, hexmap.JungleMedium: 14, hexmap.Barren: 5, hexmap.DesertRocky: 5,
}

// appeal says how good a hex is to live in.
func (w *world) appeal(i int) int32 {
	score := fertility[w.terrain(i)]
	if score == 0 || w.cell(i).HasPlace() || w.margin(i) < min(2, min(w.Columns, w.Rows)/4) {
		return 0
	}
	if w.hasRiver(i) {
		score += 26
	}
	// A bay is better than a headland.
	shore := w.count(i, w.isWater)
	if shore > 0 {
		score += 20 - 5*int32(shore)
	}
	return score + int32(w.dice.below(30))
}

// How many hexes of land there are for each kind of place.
const (
	hexesPerTown    = 210
	hexesPerVillage = 105
	hexesPerSite    = 85
	townsPerCity    = 7
)

// settle founds towns and villages, and joins them up.
func (w *world) settle() {
	land, homes := w.landHexes(), w.best(w.appeal)
	towns := w.spaced(homes, make([]bool, w.m.Len()), land/hexesPerTown+2, min(8, w.span/2))
	w.taken = make([]bool, w.m.Len())
	for n, i := range towns {
		site := hexmap.Town
		switch {
		case n <= len(towns)/townsPerCity/2 || n%(2*townsPerCity) == townsPerCity:
			site = hexmap.City
		case w.count(i, w.isSea) > 0:
			site = hexmap.Port
		}
		w.found(i, site)
		w.take(w.taken, i, 3)
	}
	w.joinTowns(towns)
	// Villages like to be near a road, and by now the best ground has been taken.
	homes = w.best(func(i int) int32 {
		score := w.appeal(i)
		if score == 0 || !w.hasRoad(i) {
			return score
		}
		return w.appeal(i) + 22
	})
	villages := w.spaced(homes, w.taken, land/hexesPerVillage+1, 4)
	for _, i := range villages {
		site := hexmap.Village
		if w.hasRoad(i) && w.relief[i] > hills-200 && w.dice.below(2) == 0 {
			site = hexmap.Castle
		}
		w.found(i, site)
		w.branch(i, hexmap.Trail, beyond)
	}
	clear(w.taken)
	for _, i := range slices.Concat(towns, villages) {
		w.take(w.taken, i, 2)
		w.farm(i)
	}
}

func (w *world) found(i int, site hexmap.Site) {
	kind := site.String()
	if site != hexmap.Castle && site != hexmap.City {
		switch {
		case w.count(i, w.isSea) > 0:
			kind = "seaside"
		case w.hasRiver(i) && w.dice.below(2) == 0:
			kind = "riverside"
		}
	}
	p := hexmap.Place{Name: w.namer.name(kind), Site: site, Note: w.namer.note(site.String()), Safe: true}
	if w.dice.below(2) == 0 {
		p.GMNote = w.namer.note("trouble")
	}
	w.m.SetPlace(w.m.AtIndex(i), p)
}

// farm clears fields round a settlement, where the ground allows.
func (w *world) farm(i int) {
	fields := map[hexmap.Site]int{hexmap.City: 14, hexmap.Town: 6, hexmap.Port: 5, hexmap.Village: 2}[w.m.Place(w.m.AtIndex(i)).Site]
	for j := range w.within(i, 2) {
		t := w.terrain(j)
		switch {
		case t != hexmap.Grassland && t != hexmap.ForestLight && (t != hexmap.Scrub || !w.hasRiver(j)):
		case j == i:
			w.setTerrain(j, hexmap.Clear)
		case fields > 0 && w.dice.below(4) > 0:
			fields--
			w.setTerrain(j, hexmap.Farmland)
		}
	}
}

// wildSites lists what may be found in each terrain.
var wildSites = [hexmap.FirstCustom][]hexmap.Site{
	hexmap.Grassland:       {hexmap.Ruin, hexmap.Camp, hexmap.Temple, hexmap.Tower},
	hexmap.Barren:          {hexmap.Ruin, hexmap.Tower},
	hexmap.Scrub:           {hexmap.Ruin, hexmap.Camp},
	hexmap.DesertRocky:     {hexmap.Ruin, hexmap.Cave, hexmap.Camp},
	hexmap.DesertSand:      {hexmap.Ruin, hexmap.Temple},
	hexmap.HillsRolling:    {hexmap.Tower, hexmap.Ruin, hexmap.Cave},
	hexmap.HillsSteep:      {hexmap.Cave, hexmap.Tower, hexmap.Temple},
	hexmap.ForestLight:     {hexmap.Camp, hexmap.Ruin},
	hexmap.ForestMedium:    {hexmap.Ruin, hexmap.Temple, hexmap.Camp},
	hexmap.ForestHeavy:     {hexmap.Ruin, hexmap.Temple, hexmap.Tower},
	hexmap.Tundra:          {hexmap.Camp, hexmap.Ruin},
	hexmap.Moor:            {hexmap.Temple, hexmap.Ruin, hexmap.Tower},
	hexmap.MountainsLow:    {hexmap.Cave, hexmap.Cave, hexmap.Temple},
	hexmap.MountainsMedium: {hexmap.Cave, hexmap.Ruin},
	hexmap.JungleMedium:    {hexmap.Temple, hexmap.Ruin, hexmap.Camp},
	hexmap.JungleHeavy:     {hexmap.Temple, hexmap.Ruin},
	hexmap.Swamp:           {hexmap.Ruin, hexmap.Tower, hexmap.Camp},
}

func (w *world) wildSite(i int) hexmap.Place {
	site := pick(w.dice, wildSites[w.terrain(i)])
	return hexmap.Place{Name: w.namer.name(site.String()), Site: site, Note: w.namer.note(site.String()), GMNote: w.namer.note("secret")}
}

// hideSites puts something to find in the wilds, and reefs in the sea.
func (w *world) hideSites() {
	const poorTrail, hexesPerReef = 170, 700
	wilds := w.best(func(i int) int32 {
		if wildSites[w.terrain(i)] == nil || w.hasRoad(i) || w.cell(i).HasPlace() || w.margin(i) < 1 {
			return 0
		}
		return min(going[w.terrain(i)], 40) + 10*int32(w.count(i, w.isSea)/5) + int32(w.dice.below(40))
	})
	for _, i := range w.spaced(wilds, w.taken, w.landHexes()/hexesPerSite+2, 4) {
		p := w.wildSite(i)
		p.Secret = p.Site != hexmap.Tower && w.dice.below(3) == 0
		p.Landmark = p.Site == hexmap.Tower
		w.m.SetPlace(w.m.AtIndex(i), p)
		if !p.Secret && w.dice.below(2) == 0 {
			w.branch(i, hexmap.PoorTrail, poorTrail)
		}
	}
	peaks := w.best(func(i int) int32 {
		if w.terrain(i) != hexmap.MountainsHigh || w.margin(i) < 2 {
			return 0
		}
		return w.relief[i]
	})
	for _, i := range w.spaced(peaks, make([]bool, w.m.Len()), len(peaks)/30+1, 12) {
		if !w.cell(i).HasPlace() {
			w.m.SetPlace(w.m.AtIndex(i), hexmap.Place{Name: w.namer.name("peak"), Landmark: true})
		}
	}
	shoals := w.best(func(i int) int32 {
		if !w.isSea(i) || w.inland[i] != 2 || w.margin(i) < 1 {
			return 0
		}
		return 1 + int32(w.dice.below(full))
	})
	for _, i := range w.spaced(shoals, w.taken, w.m.Len()/hexesPerReef, 6) {
		w.m.SetPlace(w.m.AtIndex(i), hexmap.Place{Hazard: hexmap.Reef})
	}
}
