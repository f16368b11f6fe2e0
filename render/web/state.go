package web

import (
	"encoding/json"
	"math"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/render"
	"hexcrawl/render/scene"
	"hexcrawl/sim"
	"hexcrawl/sim/party"
	"hexcrawl/sim/view"
)

// A state is all that the page shows, apart from the map's tiles: view.json.
type state struct {
	status
	Track   []step   `json:"track"`   // each step of their track
	Nights  []night  `json:"nights"`  // each camp
	Leeway  []arrow  `json:"leeway"`  // where each of a ship's drifts began and ended
	Wrecks  []token  `json:"wrecks"`  // each wreck
	Others  []marker `json:"others"`  // each other band, where they last saw it
	Ailing  []member `json:"ailing"`  // each member who is unwell, the gravest first
	Journal []line   `json:"journal"` // each line of their journal
	Pins    []pin    `json:"pins"`    // each pin
	company
}

// A status is the part of a state that does not grow.
type status struct {
	Title       string      `json:"title"`                  // the campaign's title
	Party       string      `json:"party,omitempty"`        // the party's name
	Whose       string      `json:"whose,omitempty"`        // the band's name, if they have several
	Day         int         `json:"day"`                    // the day; 0 if there is no party
	Date        string      `json:"date,omitempty"`         // its date
	Time        string      `json:"time,omitempty"`         // the time of day
	Night       bool        `json:"night,omitempty"`        // whether it is night
	Moon        string      `json:"moon,omitempty"`         // the first moon's phase
	Moons       string      `json:"moons,omitempty"`        // all the moons in words, if they have names
	Weather     string      `json:"weather,omitempty"`      // the weather in words
	WeatherIcon string      `json:"weather_icon,omitempty"` // its picture
	Outlook     string      `json:"outlook,omitempty"`      // what they see, to read aloud
	FoodDays    days        `json:"food_days,omitzero"`     // how long the food will last, if it is tracked
	WaterDays   days        `json:"water_days,omitzero"`    // likewise the water
	Outcome     sim.Outcome `json:"outcome"`                // how the journey stands
	Token       token       `json:"token,omitzero"`         // the party's token
	Wind        wind        `json:"wind,omitzero"`          // the wind
	Known       [2]point    `json:"known"`                  // the corners of what there is to look at
}

// Days are how long a supply will last. The zero value, which is left out, is
// for one that is not tracked.
type days struct {
	tracked bool
	left    int
}

func daysOf(left int) days {
	if left == party.Plenty {
		return days{}
	}
	return days{true, left}
}

func (d days) MarshalJSON() ([]byte, error) { return json.Marshal(d.left) }

// A member is one of the party, or a mount, with something amiss.
type member struct {
	Name  string `json:"name"`   // the member's name
	HP    int    `json:"hp"`     // hit points
	MaxHP int    `json:"max_hp"` // full hit points
	Signs string `json:"signs"`  // what ails them
}

// A point is a hexmap.Point, as x and y.
type point [2]float64

type token struct {
	At   point  `json:"at"`   // where it is
	Icon string `json:"icon"` // its picture
}

// A marker is where they last saw another band.
type marker struct {
	token
	Name    string `json:"name,omitempty"` // its name, if they know it
	Friend  bool   `json:"friend"`         // it is on their side
	Day     int    `json:"day"`            // the day on which they saw it
	Caption string `json:"caption"`        // the words under it
}

type wind struct {
	Toward  float64 `json:"toward"`  // degrees clockwise from north
	Force   int     `json:"force"`   // its strength
	Adverse bool    `json:"adverse"` // it is against a sail
}

// A way says how a track is drawn: "land", "water" or "air".
type way string

type step struct {
	Way   way     `json:"way"`   // how they travelled
	Curve []point `json:"curve"` // the points that draw it
}

type night struct {
	Day int   `json:"day"` // the day that it ended
	At  point `json:"at"`  // where it was
	Way way   `json:"way"` // how they were travelling
}

type arrow [2]point

type line struct {
	Day  int    `json:"day"`  // its day
	Text string `json:"text"` // what it says
}

func stateOf(v *view.View, o *render.Overlay) *state {
	s := &state{Track: []step{}, Nights: []night{}, Leeway: []arrow{}, Wrecks: []token{}, Others: []marker{}, Ailing: []member{}, Journal: []line{}}
	s.Pins, s.company = pinsOf(v.Map, v.Pins), noCompany()
	trace := o.Trace(v.Map)
	s.Title, s.Known = v.Title, known(v, trace)
	if v.Token == nil {
		return s
	}
	s.Party, s.Outcome, s.Day, s.Date = v.Party, v.Outcome, v.Now.Day, v.Date
	s.Time, s.Night = v.PartOfDay(), v.Night
	if len(v.Moons) > 0 {
		s.Moon = v.Moons[0].Phase.String()
	}
	if len(v.Moons) > 0 && v.Moons[0].Name != "" {
		s.Moons = v.Moons.String()
	}
	s.Weather, s.WeatherIcon = names.Capital(v.Sky), render.SkyIcon(v.Weather, v.Night)
	s.Outlook = v.Outlook
	s.FoodDays, s.WaterDays = daysOf(v.FoodDays), daysOf(v.WaterDays)
	s.Whose = v.Look.Whose
	s.place(v, o.Tokens, trace)
	s.Ailing = ailing(v.Members)
	if v.Outcome == sim.Underway {
		s.Wind = wind{math.Round(o.Wind.Toward), o.Wind.Force, o.Wind.Adverse}
	}
	for _, t := range trace.Steps {
		curve := make([]point, len(t.Curve))
		for i, p := range t.Curve {
			curve[i] = pointOf(p)
		}
		s.Track = append(s.Track, step{wayOf(t.Mode), curve})
	}
	for i, n := range o.Nights {
		s.Nights = append(s.Nights, night{n.Day, pointOf(trace.Nights[i]), wayOf(n.Mode)})
	}
	for _, a := range trace.Arrows {
		s.Leeway = append(s.Leeway, arrow{pointOf(a[0]), pointOf(a[1])})
	}
	for _, entry := range v.Days() {
		for _, l := range entry.Lines {
			s.Journal = append(s.Journal, line{entry.Day, l.Text})
		}
	}
	return s
}

// place sorts the tokens out. The markers are in the view's order, and the party's is the last.
func (s *state) place(v *view.View, tokens []render.Token, trace render.Trace) {
	for i, t := range tokens {
		placed := token{pointOf(trace.Tokens[i]), tokenIcon(v.Map.Art(), t)}
		switch {
		case i == len(tokens)-1:
			s.Token = placed
		case t.Kind.Marks():
			seen := v.Others[len(s.Others)]
			s.Others = append(s.Others, marker{placed, seen.Name, seen.Friend, seen.Seen.Day, t.Caption})
		default:
			s.Wrecks = append(s.Wrecks, placed)
		}
	}
}

// known returns the box around the known hexes, the rumours and the party.
func known(v *view.View, trace render.Trace) [2]point {
	points := scene.Line(slices.Clone(trace.Tokens))
	add := func(c hexmap.Coord) { points = append(points, scene.Point(v.Map.Center(v.Map.Hex(c)))) }
	a := v.Known()
	if !a.Empty() {
		add(a.Min)
		add(a.Max)
	}
	for _, r := range v.Rumours {
		add(r.At)
	}
	box := scene.Around(points).Grow(2)
	return [2]point{pointOf(box.Min), pointOf(box.Max)}
}

// pointOf rounds to less than a pixel at the closest zoom.
func pointOf(p scene.Point) point {
	return point{math.Round(p.X*500) / 500, math.Round(p.Y*500) / 500}
}

func wayOf(m render.Mode) way {
	switch m {
	case render.Boat, render.Ship:
		return "water"
	case render.Air:
		return "air"
	}
	return "land"
}

func tokenName(m render.Mode, k render.TokenKind) string {
	name := m.ID()
	if k == render.WreckToken {
		return "wreck." + name
	}
	return "token." + name
}
