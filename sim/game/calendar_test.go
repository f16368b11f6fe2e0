package game_test

import (
	"reflect"
	"testing"

	"hexcrawl/sim"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/game"
	"hexcrawl/sim/plan"
	"hexcrawl/sim/weather"
	"hexcrawl/sim/world"
)

// The goal is 120 km off, at 30 km a day, so they arrive on day 4 wherever they are asked.
func TestThePlanGoesOnFromThePlayhead(t *testing.T) {
	x := open(t, plain+fair)
	x.play(game.NextDay, game.NextDay, game.NextHex)
	for _, c := range []struct {
		at        world.Moment
		first, km int
	}{
		{world.Moment{Day: 2}, 2, 90},
		{world.Moment{Day: 2, Time: 5 * event.Hour}, 2, 75},
		{world.Moment{Day: 2, Time: event.FullDay}, 3, 60},
		{world.Moment{Day: 3, Time: event.Hour}, 3, 57},
	} {
		x.Seek(c.at)
		it, err := plan.NewItinerary(x.Engine(), x.Outset())
		x.must(err)
		km := int((it.Length + x.doc.Map.HexSize()/20) * 10 / x.doc.Map.HexSize())
		if it.Days[0].Number != c.first || it.Days[len(it.Days)-1].Number != 4 || km != c.km {
			t.Errorf("from %v the itinerary is %d km in %+v", c.at, km, it.Days)
		}
		if !it.Days[0].Points.Positive() {
			t.Errorf("from %v the first day costs no points", c.at)
		}
		odds, err := plan.Estimate(t.Context(), x.Engine(), x.Outset(), plan.Trials{Runs: 10, Seed: 1})
		x.must(err)
		if odds.By(3).Runs != 0 || odds.By(4).Runs != 10 {
			t.Errorf("from %v the arrivals are %+v", c.at, odds.Arrivals)
		}
	}
}

func TestPlanAndPlayHaveOneForecast(t *testing.T) {
	x := open(t, plain+"[rules]\nlost = false\n")
	agree := func(when string) {
		t.Helper()
		x.must(x.Sync())
		from := x.Outset()
		for i, w := range x.Engine().Forecast(from, 5) {
			if w.String() != x.WeatherOn(from.Day+i).String() {
				t.Errorf("%s, day %d is %v in the plan and %v in play", when, from.Day+i, w, x.WeatherOn(from.Day+i))
			}
		}
	}
	agree("at the start")
	x.play(game.NextDay)
	agree("at a dawn")
	for _, face := range []int{2, 12} {
		x.must(x.Type("a die", x.Now(), dice.Typed{For: weather.ForWind, Value: face}))
		agree("after a die is typed in")
		x.history.Undo()
	}
	x.play(game.NextHex)
	agree("in mid-day")
	x.must(x.SetWeather(2, weather.Weather{Wind: weather.Gale}))
	x.must(x.SetWeather(4, weather.Weather{Wind: weather.Calm}))
	x.must(x.SetWeather(4, weather.Weather{Wind: weather.Storm}))
	agree("after the weather is set")
	if x.WeatherOn(2).Wind != weather.Gale || x.WeatherOn(4).Wind != weather.Storm || len(x.doc.Weather.Pins) != 1 {
		t.Errorf("the pins are %+v", x.doc.Weather.Pins)
	}
	if x.SetWeather(1, weather.Fair()) == nil {
		t.Error("yesterday's weather was set")
	}
}

func TestPinningNotes(t *testing.T) {
	x := open(t, plain+fair)
	if x.PinNote(weather.Note{Day: 2, Text: " "}) == nil {
		t.Error("an empty note was pinned")
	}
	x.must(x.PinNote(weather.Note{Day: 2, Text: "A fair"}))
	x.must(x.PinNote(weather.Note{Day: 3, Text: " The ship sails ", Deadline: true}))
	x.must(x.RemoveNote(0))
	if !reflect.DeepEqual(x.doc.Calendar.Notes, []weather.Note{{Day: 3, Text: "The ship sails", Deadline: true}}) {
		t.Errorf("the notes are %+v", x.doc.Calendar.Notes)
	}
	x.play(game.TheEnd)
	x.expect(3, 0, "05.07")
}

func TestDatesFollowAChangeOfMonths(t *testing.T) {
	x := open(t, plain+fair+"[calendar]\nstart = \"25 March 1042\"\n[[calendar.note]]\ndate = \"2 April 1042\"\ntext = \"A fair\"\n")
	setMonths := func(start, note string, months ...weather.Month) {
		t.Helper()
		x.must(x.Change("the months", func(s *sim.Setup) { s.Calendar.Months = months }))
		c := x.doc.Calendar
		if c.Start != start || c.Notes[0].Date != note {
			t.Errorf("the calendar is %+v; want %s and %s", c, start, note)
		}
	}
	// The fair is 8 days after the start.
	setMonths("25 Thaw 1042", "3 Thaw 1043", weather.Month{Name: "Thaw", Days: 30, Season: weather.Summer})
	setMonths("20 Melt 1042", "8 Melt 1043", weather.Month{Name: "Melt", Days: 20, Season: weather.Summer})
}
