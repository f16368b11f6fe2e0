package generate

import "hexcrawl/hexmap"

// A weather is what a climate does to warmth and wetness, on the scale of ranks.
type weather struct{ north, south, wetter int32 }

var weathers = [...]weather{
	Temperate: {north: 300, south: 690},
	Arctic:    {north: 20, south: 400},
	Desert:    {north: 600, south: 950, wetter: -490},
	Tropical:  {north: 720, south: 980, wetter: 130},
}

// fallRain blows damp air across the map. It drops its water on high ground,
// which leaves a dry shadow behind each range.
func (w *world) fallRain() {
	fromWest := w.dice.below(3) > 0
	rain := make([]int32, w.m.Len())
	for row := range w.Rows {
		damp := int32(full * 2 / 3)
		for col := range w.Columns {
			if !fromWest {
				col = w.Columns - 1 - col
			}
			i := row*w.Columns + col
			rain[i] = damp
			switch {
			case w.water[i]:
				damp += (full - damp) / 5
			case w.relief[i] >= steepHills:
				damp -= damp / 5
			default:
				damp += (full*2/3 - damp) / 14
			}
		}
	}
	for range 3 {
		rain = w.smooth(rain)
	}
	broad, patchy := w.noise(w.span*2/3, 2), w.noise(8, 3)
	w.wet = w.field(func(i int) int32 { return rain[i]*3/2 + broad.at(w.spot(i))/2 + patchy.at(w.spot(i))*3/5 })
	rank(w.wet, w.isLand)
}

func (w *world) smooth(values []int32) []int32 {
	return w.field(func(i int) int32 {
		sum, n := values[i], int32(1)
		for _, j := range w.around(i) {
			sum, n = sum+values[j], n+1
		}
		return sum / n
	})
}

// cover gives each hex of land its terrain.
func (w *world) cover() {
	climate := weathers[min(w.Climate, Tropical)]
	drift, boggy, copses, knolls := w.noise(10, 2), w.noise(7, 2), w.noise(3, 1), w.noise(4, 2)
	for i := range w.water {
		if w.water[i] {
			continue
		}
		p, relief := w.spot(i), w.relief[i]
		warmth := climate.north + (climate.south-climate.north)*int32(i/w.Columns)/int32(w.Rows) +
			drift.at(p)/12 - max(relief-hills+100, 0)/3
		wet := w.wet[i] + climate.wetter + copses.at(p)/9
		if w.hasRiver(i) {
			wet = max(wet+60, 260)
		}
		low := relief < 450 && (w.hasRiver(i) || w.count(i, w.hasRiver) > 1 || w.count(i, w.isWater) > 0 || relief < 200)
		switch {
		case relief >= steepHills || relief >= hills && wet < 820:
			w.setTerrain(i, highland(relief, warmth))
		case knolls.at(p) > 800 && !w.hasRiver(i):
			w.setTerrain(i, hexmap.HillsRolling)
		case low && warmth > 200 && wet > 450 && min(wet, 800)/2+boggy.at(p)*2/3 > 600:
			w.setTerrain(i, hexmap.Swamp)
		default:
			w.setTerrain(i, lowland(relief, warmth, wet))
		}
	}
}

func highland(relief, warmth int32) hexmap.Terrain {
	switch {
	case relief >= highMountains+15 && warmth < 290, relief >= mountains && relief < highMountains && warmth < 30:
		return hexmap.Glacier
	case relief >= highMountains:
		return hexmap.MountainsHigh
	case relief >= mountains:
		return hexmap.MountainsMedium
	case relief >= lowMountains:
		return hexmap.MountainsLow
	case relief >= steepHills:
		return hexmap.HillsSteep
	}
	return hexmap.HillsRolling
}

// A band is the terrain of ground that is drier than a limit.
type band struct {
	below   int32
	terrain hexmap.Terrain
}

// A zone holds the bands, from dry to wet, of ground that is colder than a limit.
type zone struct {
	below int32
	bands []band
}

const beyond = 1 << 20

var zones = []zone{
	{40, []band{{500, hexmap.Tundra}, {beyond, hexmap.Glacier}}},
	{220, []band{{120, hexmap.Barren}, {700, hexmap.Tundra}, {850, hexmap.ForestLight}, {beyond, hexmap.ForestMedium}}},
	{370, []band{
		{100, hexmap.Tundra}, {330, hexmap.Moor}, {540, hexmap.Grassland}, {690, hexmap.ForestLight},
		{860, hexmap.ForestMedium}, {beyond, hexmap.ForestHeavy},
	}},
	{560, []band{
		{30, hexmap.Barren}, {130, hexmap.Scrub}, {550, hexmap.Grassland}, {710, hexmap.ForestLight},
		{890, hexmap.ForestMedium}, {beyond, hexmap.ForestHeavy},
	}},
	{760, []band{
		{40, hexmap.DesertSand}, {100, hexmap.DesertRocky}, {135, hexmap.Barren}, {250, hexmap.Scrub}, {600, hexmap.Grassland},
		{750, hexmap.ForestLight}, {910, hexmap.ForestMedium}, {beyond, hexmap.ForestHeavy},
	}},
	{beyond, []band{
		{20, hexmap.DesertSand}, {130, hexmap.DesertRocky}, {170, hexmap.Barren}, {300, hexmap.Scrub}, {520, hexmap.Grassland},
		{630, hexmap.ForestLight}, {900, hexmap.JungleMedium}, {beyond, hexmap.JungleHeavy},
	}},
}

func lowland(relief, warmth, wet int32) hexmap.Terrain {
	z, b := 0, 0
	for warmth >= zones[z].below {
		z++
	}
	for wet >= zones[z].bands[b].below {
		b++
	}
	t := zones[z].bands[b].terrain
	if t != hexmap.DesertSand || relief < hills-90 {
		return t
	}
	return hexmap.DesertRocky
}
