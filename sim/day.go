package sim

import (
	"slices"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/weather"
)

// A Day is one played day, or as much of one as has been played: what it was
// computed from, and what came of it. Once made, it is never changed.
type Day struct {
	Number  int          `toml:"day"`                           // its number
	Seed    int64        `toml:"seed"`                          // the seed that it was rolled from
	Last    bool         `toml:"last,omitempty"`                // the day limit fell on it
	Basis   Basis        `toml:"basis,inline"`                  // fingerprints of what it was played on, by which `hexsim test` knows of a later edit
	Orders  []Order      `toml:"orders,inline,omitempty"`       // the GM's orders, in order of time
	Typed   []dice.Typed `toml:"typed,inline,omitempty"`        // the dice thrown at the table
	Cues    []Cue        `toml:"cues,inline,omitempty,format2"` // what the day was told of other bands, such as where a quarry was
	Dormant bool         `toml:"dormant,omitempty,format2"`     // the band's journey was over, and the day passed for the sake of others
	// Absent marks a stand-in for a day on which the band was not on the map.
	Absent bool `toml:"-"`

	Events []event.Event `toml:"events,inline,omitempty"`  // what happened, in order of time, with the rolls and the arithmetic
	Dawn   State         `toml:"dawn"`                     // the state that it began from; a file leaves it out if that is the last day's dusk
	Held   *Mark         `toml:"held,omitempty"`           // where the day was taken up again after an edit
	Paused *Mark         `toml:"paused,omitempty,format2"` // where a day that is not over has got to
	Latest State         `toml:"dusk,omitempty"`           // the state that it ended in; in memory, also the state at a pause

	// The party's day holds those of the other bands.
	Others []*Day   `toml:"-"`
	Gone   []Merger `toml:"gone,inline,omitempty,format2"` // the listed bands that have joined others on earlier days
}

// A Mark is a day as it stood just before whatever falls at one time.
type Mark struct {
	Orders int   `toml:"orders"`                         // how many of the day's had been obeyed
	Events int   `toml:"events"`                         // and how many had happened
	Basis  Basis `toml:"basis,inline,omitempty,format2"` // of what followed a hold
	State  State `toml:"state"`
}

func (m *Mark) time() event.Clock { return m.State.Today.Clock }

// Weather returns the day's weather, as it last was.
func (d *Day) Weather() weather.Weather { return d.Latest.Weather }

// WeatherAt returns the weather at a time of the day.
func (d *Day) WeatherAt(t event.Clock) weather.Weather {
	for i := len(d.Events) - 1; i >= 0; i-- {
		e := &d.Events[i]
		if e.Kind == event.Weather && e.Time <= t {
			return e.Details().Weather
		}
	}
	return d.Weather()
}

// Travelled returns the day's distance along the track, without leeway.
func (d *Day) Travelled() unit.Length { return d.Latest.Travelled - d.Dawn.Travelled }

// Time returns how long the day's travel took.
func (d *Day) Time() event.Clock { return d.Latest.Time - d.Dawn.Time }

// End returns the time of the pause, or else of the last thing that happened.
func (d *Day) End() event.Clock {
	if d.Paused != nil {
		return d.Paused.time()
	}
	return lastOf(d.Events, d.Orders)
}

func lastOf(events []event.Event, orders []Order) (last event.Clock) {
	for i := range events {
		last = max(last, events[i].Time, events[i].Until)
	}
	if len(orders) > 0 {
		last = max(last, orders[len(orders)-1].Time)
	}
	return last
}

// Happened returns the events so far, with any that is under way cut short.
func (d *Day) Happened() []event.Event {
	if d.Paused == nil {
		return d.Events
	}
	return event.Until(d.Events, d.End())
}

// Rolls returns every roll of the day, in order of time.
func (d *Day) Rolls() (rolls []dice.Roll) {
	for _, e := range d.Events {
		rolls = append(rolls, e.Rolls...)
	}
	return rolls
}

// A Journey is the days that have been played, from day 1 on. Only the last can be paused.
type Journey []*Day

// Last returns the latest day, of which there must be one.
func (j Journey) Last() *Day { return j[len(j)-1] }

// Paused reports whether the last day is not over.
func (j Journey) Paused() bool { return len(j) > 0 && j.Last().Unfinished() }

// With returns a journey of the days before one, and then that one.
func (j Journey) With(d *Day) Journey {
	with := make(Journey, d.Number, d.Number+1) // a step seldom begins more than one day
	copy(with, j)
	with[d.Number-1] = d
	return with
}

// Shared returns how many days two journeys begin with that are the very same. A day
// that is played again is a new one, and so are all that follow it.
func (j Journey) Shared(o Journey) int {
	n := min(len(j), len(o))
	for n > 0 && j[n-1] != o[n-1] {
		n--
	}
	return n
}

// Outcome returns how the journey stands after its last day.
func (j Journey) Outcome() Outcome {
	if len(j) == 0 || j.Last().Paused != nil {
		return Underway
	}
	return j.Last().Latest.Outcome
}

// Unused returns the typed dice that no roll of the journey took.
func (j Journey) Unused(typed []dice.Typed) (unused []dice.Typed) {
	for _, t := range typed {
		took := func(r dice.Roll) bool {
			return r.Typed && t.Matches(dice.Address{Day: t.Day, For: r.For, Who: r.Who, Nth: r.Nth})
		}
		i, played := slices.BinarySearchFunc(j, t.Day, func(d *Day, n int) int { return d.Number - n })
		used := func(d *Day) bool { return slices.Contains(d.Typed, t) && slices.ContainsFunc(d.Rolls(), took) }
		if !played || !slices.ContainsFunc(j[i].Rolls(), took) && !slices.ContainsFunc(j[i].Others, used) {
			unused = append(unused, t)
		}
	}
	return unused
}
