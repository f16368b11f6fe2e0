package weather_test

import (
	"strings"
	"testing"

	"hexcrawl/sim/dice"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/weather"
)

func TestRolledWeather(t *testing.T) {
	tables := rules.Default().Sky()
	soaked := weather.Weather{Wind: weather.Gale, Conditions: []weather.Condition{weather.RainTorrential}}
	for _, c := range []struct {
		climate                           weather.Climate
		season                            weather.Season
		yesterday                         weather.Weather
		wind, adverse, rain, warmth, sand int
		want                              string
	}{
		{season: weather.Summer, wind: 7, adverse: 4, rain: 4, want: "clear, moderate wind"},
		{season: weather.Summer, wind: 7, adverse: 5, rain: 5, want: "overcast, moderate wind (adverse)"},
		{season: weather.Summer, wind: 2, adverse: 6, rain: 5, want: "overcast, calm"},
		{season: weather.Summer, wind: 7, rain: 6, want: "light rain, overcast, moderate wind"},
		{season: "spring", wind: 7, rain: 5, want: "heavy rain, overcast, strong wind"},
		{season: "spring", wind: 8, rain: 1, want: "heavy rain, overcast, storm"},
		{season: "spring", wind: 10, rain: 1, want: "clear, gale"},
		{season: "spring", wind: 12, rain: 6, want: "torrential rain, overcast, gale"},
		{season: "fall", wind: 2, rain: 4, want: "heavy fog, calm"},
		{season: "fall", wind: 4, rain: 4, want: "mist, light breeze"},
		{season: "fall", yesterday: soaked, wind: 12, rain: 1, want: "torrential rain, overcast, mud, hurricane"},
		{season: weather.Winter, wind: 6, rain: 6, want: "snow, freezing, overcast, strong wind"},
		{season: weather.Winter, wind: 11, rain: 6, want: "blizzard, freezing, overcast, gale"},
		{climate: "arctic", season: weather.Winter, wind: 5, rain: 1, warmth: 1, want: "freezing, moderate wind"},
		{climate: "desert", season: weather.Summer, wind: 10, rain: 6, warmth: 2, sand: 6, want: "sandstorm, scorching, storm"},
		{climate: "desert", season: weather.Summer, wind: 10, rain: 6, warmth: 2, sand: 5, want: "scorching, storm"},
		{climate: "tropical", season: weather.Summer, wind: 7, rain: 3, warmth: 6, want: "light rain, overcast, moderate wind"},
	} {
		faces := map[dice.Purpose]int{"wind": c.wind, "adverse": c.adverse, "rain": c.rain, "temperature": c.warmth, "sand": c.sand}
		got := tables.Roll(new(tables.At(c.climate, c.season)), c.yesterday, func(p dice.Purpose, _ dice.Expr) int { return faces[p] }, nil)
		if got.String() != c.want || got.Adverse != (c.adverse >= 5) {
			t.Errorf("%v %v on %v: %q, adverse %v; want %q", c.climate, c.season, faces, got, got.Adverse, c.want)
		}
	}
}

func almanac(c weather.Calendar) (*weather.Almanac, error) {
	return weather.NewAlmanac(c, rules.Default().Sky())
}

func TestDatesAsPeopleWriteThem(t *testing.T) {
	for _, start := range []string{"30 November 1042", " 30th of  NOVEMBER, 1042", "november 30, 1042"} {
		a, err := almanac(weather.Calendar{Start: start, Notes: []weather.Note{{Date: "2 January", Deadline: true}}})
		if err != nil {
			t.Fatal(err)
		}
		due, _ := a.Deadline(1)
		if due.Day != 34 || a.Date(34).String() != "2 January 1043" {
			t.Errorf("from %q the deadline is day %d, and day 34 is %v", start, due.Day, a.Date(34))
		}
		if a.Season(1) != "fall" || a.Season(2) != weather.Winter {
			t.Errorf("from %q the seasons are %v and %v", start, a.Season(1), a.Season(2))
		}
	}
}

func TestOwnMonthsAndMoon(t *testing.T) {
	a, err := almanac(weather.Calendar{Start: "9 Dégel", MoonDays: 8, FullMoon: 11,
		Months: []weather.Month{{Name: "Dégel", Days: 10, Season: "spring"}, {Name: "Long Sun", Days: 5, Season: weather.Summer}}})
	if err != nil {
		t.Fatal(err)
	}
	got := a.Date(3).String() + ", " + a.Date(8).String()
	if got != "1 Long Sun, 1 Dégel" {
		t.Errorf("days 3 and 8 are %s", got)
	}
	for day, want := range map[int]weather.Phase{3: weather.FullMoon, 4: weather.Waning, 7: weather.NewMoon, 10: weather.Waxing, 19: weather.FullMoon} {
		got := a.Moons(day)[0].Phase
		if got != want {
			t.Errorf("the moon on day %d is %v, want %v", day, got, want)
		}
	}
}

func TestBadCalendars(t *testing.T) {
	for want, c := range map[string]weather.Calendar{
		`did you mean "March"`:    {Start: "3 Marhc"},
		"February has no day 30":  {Start: "30 February"},
		"is not a date":           {Start: "spring"},
		"needs the calendar's":    {Notes: []weather.Note{{Date: "1 May"}}},
		"days after the start":    {Start: "2 May 900", Notes: []weather.Note{{Date: "1 May 900"}}},
		"days = 0 is out of rang": {Months: []weather.Month{{Name: "Thaw", Season: "spring"}}},
	} {
		_, err := almanac(c)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: error = %v, want %q", c, err, want)
		}
	}
}
