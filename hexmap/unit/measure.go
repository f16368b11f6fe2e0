package unit

import (
	"math"
	"regexp"
	"strings"

	"hexcrawl/hexmap/names"
)

// A Measure is a metric unit, by the name that people read. Rules and files use
// these alone, and a [System] converts them for show. Any other name is left as it is.
type Measure string

// The measures that code names.
const (
	Metres          Measure = "m"
	Kilometres      Measure = "km"
	Kilograms       Measure = "kg"
	KmPerHour       Measure = "km/h"
	PointsPerKm     Measure = "points a km"
	MetresForEachKm Measure = "m for each km/h"
)

// A counterpart is what stands for a Measure on a map in miles.
type counterpart struct {
	name   string
	times  float64
	places int // as many decimals as are worth showing
}

const (
	feetInMetre  = 1 / 0.3048
	kmInMile     = float64(Mile) / float64(Kilometre)
	poundsInKilo = 1 / 0.45359237
)

var counterparts = map[Measure]counterpart{
	Metres:          {"ft", feetInMetre, 1},
	"m a round":     {"ft a round", feetInMetre, 1},
	"m a turn":      {"ft a turn", feetInMetre, 1},
	"m high":        {"ft high", feetInMetre, 1},
	MetresForEachKm: {"ft for each mph", feetInMetre * kmInMile, 1},
	Kilometres:      {"mi", 1 / kmInMile, 2},
	"km a day":      {"mi a day", 1 / kmInMile, 2},
	KmPerHour:       {"mph", 1 / kmInMile, 2},
	PointsPerKm:     {"points a mile", kmInMile, 2},
	Kilograms:       {"lb", poundsInKilo, 0},

	"cm of candle":     {"inches of candle", 1 / 2.54, 1},
	"flask of 500 ml":  {"pint flask", 1, 3},
	"flasks of 500 ml": {"pint flasks", 1, 3},
}

// Converts reports whether the system shows a measure as another.
func (s System) Converts(m Measure) bool {
	_, known := counterparts[m]
	return known && s == Imperial
}

// Name returns the name of the unit in which a measure is shown.
func (s System) Name(m Measure) string {
	if !s.Converts(m) {
		return string(m)
	}
	return counterparts[m].name
}

// Factor returns how many of the shown unit make one of a measure.
func (s System) Factor(m Measure) float64 {
	if !s.Converts(m) {
		return 1
	}
	return counterparts[m].times
}

// Round returns a number in the shown unit, to as many places as suit that.
func (s System) Round(shown float64, m Measure) Number {
	places := 3
	if s.Converts(m) {
		places = counterparts[m].places
	}
	step := math.Pow10(places)
	return FromParts(int64(math.Round(shown*step)) * Scale / int64(step))
}

// Shown returns n of a measure in the unit in which that is shown.
func (s System) Shown(n Number, m Measure) Number {
	if !s.Converts(m) {
		return n
	}
	return s.Round(n.Float()*s.Factor(m), m)
}

// ShownWhole is Shown, to the nearest whole number.
func (s System) ShownWhole(n int, m Measure) int { return int(math.Round(float64(n) * s.Factor(m))) }

// Kept is the inverse of Shown: it returns a typed number in the measure itself,
// to four places so that a file can hold it as a decimal.
func (s System) Kept(typed Number, m Measure) Number {
	if !s.Converts(m) {
		return typed
	}
	const step = 10_000
	return Fraction(int64(math.Round(typed.Float()/s.Factor(m)*step)), step)
}

// KeptWhole is Kept, to the nearest whole number.
func (s System) KeptWhole(typed int, m Measure) int {
	return int(math.Round(float64(typed) / s.Factor(m)))
}

// Amount returns n of a measure for people, such as "30 m" or "98 ft". What is a
// whole number of metres is given in whole feet.
func (s System) Amount(n Number, m Measure) string {
	shown := s.Shown(n, m)
	if m == Metres && n.Floor() == n.Ceil() {
		shown = Whole(s.ShownWhole(n.Floor(), m))
	}
	return shown.String() + " " + s.Name(m)
}

var (
	amounts     = regexp.MustCompile(`(?:(\d+(?:\.\d+)?) to )?(\d+(?:\.\d+)?) (km/h|km|kg|m)\b`)
	metricWords = regexp.MustCompile(`\b(?:[Kk]m/h|[Kk]mh|[Kk]ilometres?|[Kk]m|[Kk]g|[Mm]etres)\b|\bm$`)
	plainWords  = map[string]string{
		"km/h": "mph", "kmh": "mph", "kilometre": "mile", "kilometres": "miles", "km": "miles", "kg": "lb", "metres": "feet", "m": "ft",
	}
	idioms = strings.NewReplacer("a kilometre farther", "0.6 miles farther", "a km on land", "a mile on land", "a km on a", "a mile on a",
		"a km on", "0.6 miles on", "a km", "a mile", "per km", "per mile")
)

// Reword converts the amounts and the names of units in a label or a sentence of
// the program's own. It is not for what a user wrote.
func (s System) Reword(text string) string {
	if s != Imperial {
		return text
	}
	text = amounts.ReplaceAllStringFunc(text, func(amount string) string {
		found := amounts.FindStringSubmatch(amount)
		m := Measure(found[3])
		to, err := ParseNumber(found[2])
		if err != nil {
			return amount
		}
		from, err := ParseNumber(found[1])
		if err != nil {
			return s.Amount(to, m)
		}
		return strings.TrimSuffix(s.Amount(from, m), s.Name(m)) + "to " + s.Amount(to, m)
	})
	return metricWords.ReplaceAllStringFunc(idioms.Replace(text), func(word string) string {
		lower := strings.ToLower(word)
		if word != lower {
			return names.Capital(plainWords[lower])
		}
		return plainWords[word]
	})
}
