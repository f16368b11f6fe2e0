package main

import (
	"math"

	"hexcrawl/hexmap"
	"hexcrawl/sim"
	"hexcrawl/sim/bands"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/journal"
	"hexcrawl/sim/scenario"
	"hexcrawl/sim/weather"
)

// A gameReport describes the party at its top level.
type gameReport struct {
	Title string `json:"title"` // the campaign's title
	Seed  int64  `json:"seed"`  // the seed of the dice
	journeyReport
	Found    []scenario.Find    `json:"found"`    // each thing that a search turned up
	Meetings []scenario.Meeting `json:"meetings"` // each meeting of two bands
	Bands    []bandReport       `json:"bands"`    // each band but the party
}

type bandReport struct {
	Name string `json:"name"` // its name
	Side string `json:"side"` // its side
	journeyReport
}

type journeyReport struct {
	Outcome sim.Outcome      `json:"outcome"`          // how it ended; "underway" if the game is open-ended or `--days` cut it short
	Days    int              `json:"days"`             // the days played
	Hours   float64          `json:"hours"`            // the hours spent travelling
	Km      float64          `json:"km"`               // the distance along the track, without leeway
	At      hexmap.Coord     `json:"at"`               // where they are, or the wreck's hex
	Ashore  *hexmap.Coord    `json:"ashore,omitempty"` // where a wreck's survivors land
	Party   []creatureReport `json:"party"`            // each member
	Mounts  []creatureReport `json:"mounts"`           // each mount
	Coins   float64          `json:"coins"`            // what is in the purse
	Journal []dayReport      `json:"journal"`          // each day
}

type creatureReport struct {
	Name  string  `json:"name"`  // its name
	HP    float64 `json:"hp"`    // its hit points
	Alive bool    `json:"alive"` // whether it lives
}

type dayReport struct {
	Day        int                 `json:"day"`               // its number
	Date       string              `json:"date,omitempty"`    // its date, if the calendar has dates
	Weekday    string              `json:"weekday,omitempty"` // its weekday, if the calendar has them
	Wind       weather.Wind        `json:"wind"`              // the wind
	Adverse    bool                `json:"adverse"`           // the wind is against a sail
	Conditions []weather.Condition `json:"conditions"`        // the weather
	Km         float64             `json:"km"`                // the day's distance
	Hours      float64             `json:"hours"`             // its hours of travel
	At         hexmap.Coord        `json:"at"`                // where they are at dusk
	BelievedAt hexmap.Coord        `json:"believed_at"`       // where they believe that they are
	Lost       bool                `json:"lost"`              // whether they are lost at dusk
	Rolls      []rollReport        `json:"rolls"`             // each roll
	Lines      []string            `json:"lines"`             // the GM's journal
}

type rollReport struct {
	For    dice.Purpose `json:"for"`    // what it is for
	Who    string       `json:"who"`    // who rolls
	Nth    int          `json:"nth"`    // which such roll of the day it is
	Dice   dice.Expr    `json:"dice"`   // the dice
	Value  int          `json:"value"`  // the sum of the faces
	Target *int         `json:"target"` // what the faces are compared with, after all modifiers; null for a roll on a table
	Passed *bool        `json:"passed"` // whether it passed; null for a roll on a table
	Typed  bool         `json:"typed"`  // it was thrown at the table
}

// sixPlaces keeps a float's own noise out of JSON.
func sixPlaces(f float64) float64 { return math.Round(f*1e6) / 1e6 }

func reportGame(s *scenario.Scenario, cast *bands.Engine) gameReport {
	r := gameReport{
		Title: s.Title, Seed: s.Seed, journeyReport: reportJourney(cast, s.Played, sim.Identity{}),
		Found: scenario.Finds(cast, s.Played), Meetings: scenario.Meetings(cast, s.Played), Bands: []bandReport{},
	}
	for _, who := range cast.Everyone(s.Played)[1:] {
		r.Bands = append(r.Bands, bandReport{cast.Name(who), cast.SideName(who), reportJourney(cast, s.Played, who)})
	}
	return r
}

func reportJourney(cast *bands.Engine, all sim.Journey, who sim.Identity) journeyReport {
	e := cast.Of(who)
	j, end := cast.Ending(all, who)
	r := journeyReport{
		Outcome: end.Outcome, Hours: sixPlaces(end.Time.Hours()),
		Km: sixPlaces(end.Travelled.Km()), At: end.At(), Mounts: []creatureReport{}, Journal: []dayReport{},
		Coins: sixPlaces(end.Party.Stock.Coins.Float()),
	}
	at := end.Position.At()
	if at != r.At {
		r.Ashore = &at
	}
	for _, m := range end.Party.Members {
		r.Party = append(r.Party, creatureReport{m.Name, sixPlaces(m.HP.Float()), !m.Dead})
	}
	for _, m := range end.Party.Mounts {
		r.Mounts = append(r.Mounts, creatureReport{m.Name, sixPlaces(m.HP.Float()), !m.Dead})
	}
	for i := range j {
		r.Days = j[i].Number
		r.Journal = append(r.Journal, reportDay(e, j[i]))
	}
	return r
}

func reportDay(e *sim.Engine, day *sim.Day) dayReport {
	w := day.Weather()
	r := dayReport{
		Day: day.Number, Date: e.World().Almanac.Date(day.Number).String(), Weekday: e.World().Almanac.Weekday(day.Number),
		Wind: w.Wind, Adverse: w.Adverse,
		Conditions: append([]weather.Condition{}, w.Conditions...),
		Km:         sixPlaces(day.Travelled().Km()), Hours: sixPlaces(day.Time().Hours()),
		At: day.Latest.At(), BelievedAt: day.Latest.At(), Lost: day.Latest.Lost != nil,
		Rolls: []rollReport{}, Lines: []string{},
	}
	if r.Lost {
		r.BelievedAt = day.Latest.Believed().At()
	}
	for _, roll := range day.Rolls() {
		entry := rollReport{For: roll.For, Who: roll.Who, Nth: roll.Nth, Dice: roll.Dice, Value: roll.Value, Typed: roll.Typed}
		if roll.Test != dice.NoTest {
			entry.Target, entry.Passed = &roll.Target, new(roll.Passed())
		}
		r.Rolls = append(r.Rolls, entry)
	}
	for _, line := range journal.Lines(e.Setup().Map, day.Happened()) {
		if !line.Minor {
			r.Lines = append(r.Lines, line.Text)
		}
	}
	return r
}
