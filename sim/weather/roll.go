package weather

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"hexcrawl/hexmap/names"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/fault"
)

// The purposes of the weather's rolls.
const (
	ForWind        dice.Purpose = "wind"
	ForAdverse     dice.Purpose = "adverse"
	ForRain        dice.Purpose = "rain"
	ForTemperature dice.Purpose = "temperature"
	ForSand        dice.Purpose = "sand"
)

// Purposes returns the dice of each of the weather's rolls.
func Purposes() map[dice.Purpose]dice.Expr {
	return map[dice.Purpose]dice.Expr{ForWind: WindDice, ForAdverse: dice.D6, ForRain: dice.D6, ForTemperature: dice.D6, ForSand: dice.D6}
}

// WindDice are read on a season's row of winds.
var WindDice = dice.D(2, 6)

// Tables holds the numbers that weather is rolled on.
type Tables struct {
	Winds    map[Season][]Wind              `toml:"winds"` // for 2 to 12
	Adverse  int                            `toml:"adverse"`
	Sand     int                            `toml:"sand,format2"`
	Rain     map[Wind]Condition             `toml:"rain"`
	Snow     map[Wind]Condition             `toml:"snow"`
	Climates map[Climate]map[Season]Pattern `toml:"climate"`
	Months   []Month                        `toml:"month"`
}

// A Pattern is one season of one climate. Its numbers are the least face of a
// d6 that brings the thing about; 0 is never.
type Pattern struct {
	Wet       int  `toml:"wet"`
	Freezing  int  `toml:"freezing"`
	Scorching int  `toml:"scorching"`
	Snows     bool `toml:"snows"`
	Mists     bool `toml:"mists"`
	Sandy     bool `toml:"sandy"`
}

// Seasons returns the seasons in the order of the year, and then any that no month has.
func (t *Tables) Seasons() []Season {
	var seasons []Season
	add := func(s Season) {
		if t.Winds[s] != nil && !slices.Contains(seasons, s) {
			seasons = append(seasons, s)
		}
	}
	for _, m := range t.Months {
		add(m.Season)
	}
	for _, s := range slices.Sorted(maps.Keys(t.Winds)) {
		add(s)
	}
	return seasons
}

// ClimateIDs returns the climates, in alphabetical order.
func (t *Tables) ClimateIDs() []Climate { return slices.Sorted(maps.Keys(t.Climates)) }

func (t *Tables) checkSeason(s Season) error {
	if s != "" && t.Winds[s] == nil {
		return fault.At("season", names.Unknown("season", string(s), t.Seasons()))
	}
	return nil
}

// Check returns the first fault in the tables.
func (t *Tables) Check() error {
	low, high := WindDice.Faces()
	for _, s := range slices.Sorted(maps.Keys(t.Winds)) {
		if row := t.Winds[s]; len(row) != high-low+1 {
			return fault.New(fmt.Sprint("winds.", s), "the %v winds list %d results: give 11, for 2 to 12", s, len(row))
		}
	}
	for _, c := range t.ClimateIDs() {
		if err := t.checkClimate(c); err != nil {
			return err
		}
	}
	if len(t.Months) == 0 {
		return fault.New("month", "a year needs at least one month")
	}
	return fault.Each("month", t.Months, t.checkMonth)
}

// checkClimate asks for a row for each season, which also catches a misspelt id.
func (t *Tables) checkClimate(c Climate) error {
	key := fmt.Sprint("climate.", c)
	for _, s := range slices.Sorted(maps.Keys(t.Climates[c])) {
		if t.Winds[s] == nil {
			return fault.At(fmt.Sprint(key, ".", s), names.Unknown("season", string(s), t.Seasons()))
		}
	}
	for _, s := range t.Seasons() {
		if _, has := t.Climates[c][s]; !has {
			return fault.New(key, "the %v climate has no row for %v: each of the climates %v needs one for each of the seasons %v",
				c, s, t.ClimateIDs(), t.Seasons())
		}
	}
	return nil
}

// Rows are what a day's weather is rolled on, in one season of one climate.
type Rows struct {
	Winds []Wind
	Pattern
}

// At returns the rows for a season in a climate.
func (t *Tables) At(c Climate, s Season) Rows {
	return Rows{t.Winds[s], t.Climates[cmp.Or(c, Temperate)][s]}
}

// A Roller rolls one of the day's dice and returns its faces.
type Roller func(dice.Purpose, dice.Expr) int

// Roll makes a day's weather, which depends on yesterday's. Its conditions are
// appended to buffer, which may be nil.
func (t *Tables) Roll(rows Rows, yesterday Weather, roll Roller, buffer []Condition) Weather {
	w := Weather{Wind: rows.Winds[roll(ForWind, WindDice)-2], Conditions: buffer}.Filled()
	if w.Wind == Hurricane && yesterday.Wind != Gale {
		w.Wind = Gale
	}
	w.Adverse = reaches(roll(ForAdverse, dice.D6), t.Adverse)
	p := rows.Pattern
	face := roll(ForRain, dice.D6)
	if p.Sandy && w.Wind >= Storm && reaches(roll(ForSand, dice.D6), t.Sand) {
		w.Conditions = append(w.Conditions, Sandstorm)
	} else {
		t.rollSky(&w, p, face)
	}
	if p.Freezing > 0 || p.Scorching > 0 {
		face = roll(ForTemperature, dice.D6)
		switch {
		case w.Has(Freezing):
		case reaches(face, p.Freezing):
			w.Conditions = append(w.Conditions, Freezing)
		case reaches(face, p.Scorching) && !w.Has(Overcast):
			w.Conditions = append(w.Conditions, Scorching)
		}
	}
	if yesterday.Has(RainTorrential) {
		w.Conditions = append(w.Conditions, Mud)
	}
	return w
}

func (t *Tables) rollSky(w *Weather, p Pattern, face int) {
	stormy := w.Wind == Storm || w.Wind == Hurricane
	wet := reaches(face, p.Wet) || stormy && !p.Sandy
	switch {
	case wet && p.Snows:
		w.Conditions = append(w.Conditions, t.Snow[w.Wind], Freezing, Overcast)
	case wet:
		w.Conditions = append(w.Conditions, t.Rain[w.Wind], Overcast)
	case face != p.Wet-1:
	case p.Mists && w.Wind == Calm:
		w.Conditions = append(w.Conditions, Fog)
	case p.Mists && w.Wind == Light:
		w.Conditions = append(w.Conditions, Mist)
	default:
		w.Conditions = append(w.Conditions, Overcast)
	}
}

func reaches(face, least int) bool { return least > 0 && face >= least }
