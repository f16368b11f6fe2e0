package weather

import (
	"cmp"

	"hexcrawl/sim/dice"
)

// The purposes of the weather's rolls.
const (
	ForWind        dice.Purpose = "wind"        // the day's wind
	ForAdverse     dice.Purpose = "adverse"     // whether the wind is against a sail
	ForRain        dice.Purpose = "rain"        // whether the day is wet
	ForTemperature dice.Purpose = "temperature" // whether it freezes or scorches
	ForSand        dice.Purpose = "sand"        // whether a desert storm raises sand
	ForTable       dice.Purpose = "weather"     // the row of a climate's or a season's own table
)

// Purposes returns the dice of each of the weather's rolls. A table chooses its own.
func Purposes() map[dice.Purpose]dice.Expr {
	return map[dice.Purpose]dice.Expr{ForWind: WindDice, ForAdverse: dice.D6, ForRain: dice.D6, ForTemperature: dice.D6, ForSand: dice.D6, ForTable: {}}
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

// A Roller rolls one of the day's dice and returns its faces.
type Roller func(dice.Purpose, dice.Expr) int

// Roll makes a day's weather, which depends on yesterday's. Its conditions are
// appended to buffer, which may be nil.
func (t *Tables) Roll(rows *Rows, yesterday Weather, roll Roller, buffer []Condition) Weather {
	w := Weather{Conditions: buffer}
	if rows.Table == nil {
		w.Wind = rows.wind(yesterday, roll)
		w.Adverse = reaches(roll(ForAdverse, dice.D6), t.Adverse)
		t.rollPattern(&w, rows.Pattern, roll)
	} else {
		t.rollTable(&w, rows, yesterday, roll)
	}
	if yesterday.Has(RainTorrential) && !w.Has(Mud) {
		w.Conditions = append(w.Conditions, Mud)
	}
	return w
}

func (r *Rows) wind(yesterday Weather, roll Roller) Wind {
	wind := cmp.Or(r.Winds[roll(ForWind, WindDice)-2], Moderate)
	if wind == Hurricane && yesterday.Wind != Gale {
		return Gale
	}
	return wind
}

func (t *Tables) rollTable(w *Weather, rows *Rows, yesterday Weather, roll Roller) {
	row := rows.Table.draw(roll)
	w.Conditions = append(w.Conditions, row.after(yesterday)...)
	w.Wind = row.Wind
	if w.Wind == NoWind {
		w.Wind = rows.wind(yesterday, roll)
	}
	w.Adverse = t.Adverse > 0 && reaches(roll(ForAdverse, dice.D6), t.Adverse)
	*w = w.Filled()
}

func (t *Tables) rollPattern(w *Weather, p Pattern, roll Roller) {
	face := roll(ForRain, dice.D6)
	if p.Sandy && w.Wind >= Storm && reaches(roll(ForSand, dice.D6), t.Sand) {
		w.Conditions = append(w.Conditions, Sandstorm)
	} else {
		t.rollSky(w, p, face)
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
