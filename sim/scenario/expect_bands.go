package scenario

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/sim"
	"hexcrawl/sim/bands"
	"hexcrawl/sim/event"
	"hexcrawl/sim/fault"
)

// A Meeting is two bands at one point. What is nil is not checked.
type Meeting struct {
	Day   *int          `toml:"day" json:"day"`     // the day of the meeting
	Hour  *float64      `toml:"hour" json:"hour"`   // hours since dawn
	At    *hexmap.Coord `toml:"at" json:"at"`       // its hex
	Bands *[2]string    `toml:"bands" json:"bands"` // their names, in alphabetical order
}

// Meetings returns the meetings of a game, in order of time.
func Meetings(e *bands.Engine, j sim.Journey) []Meeting {
	all := []Meeting{}
	for _, day := range j {
		for _, m := range bands.Meetings(day) {
			pair := inOrder([2]string{e.Name(m.Bands[0]), e.Name(m.Bands[1])})
			hour := math.Round(m.Time.Hours()*1e6) / 1e6
			all = append(all, Meeting{Day: new(m.Day), Hour: &hour, At: new(m.At), Bands: &pair})
		}
	}
	slices.SortStableFunc(all, func(a, b Meeting) int {
		return cmp.Or(
			cmp.Compare(*a.Day, *b.Day),
			cmp.Compare(*a.Hour, *b.Hour),
			slices.CompareFunc(a.Bands[:], b.Bands[:], alphabetical))
	})
	return all
}

func alphabetical(a, b string) int { return cmp.Compare(names.Fold(a), names.Fold(b)) }

func inOrder(pair [2]string) [2]string {
	slices.SortFunc(pair[:], alphabetical)
	return pair
}

func (want Meeting) compare(got Meeting) error {
	if want.Bands != nil {
		pair := inOrder(*want.Bands)
		if slices.EqualFunc(pair[:], got.Bands[:], names.Same) {
			want.Bands = nil
		}
	}
	return cmp.Or(
		check("day", want.Day, got.Day),
		check("hour", want.Hour, got.Hour),
		check("at", want.At, got.At),
		check("bands", want.Bands, got.Bands))
}

// A BandEnd is how the journey of a band other than the party stands. What is nil is not checked.
type BandEnd struct {
	Name    *string       `toml:"name"`    // the band's name
	Side    *string       `toml:"side"`    // its side
	Outcome *sim.Outcome  `toml:"outcome"` // how its journey ends
	Days    *int          `toml:"days"`    // the days that it takes
	Hours   *float64      `toml:"hours"`   // the hours spent travelling
	Km      *float64      `toml:"km"`      // the distance travelled
	At      *hexmap.Coord `toml:"at"`      // where it ends
}

func bandEnds(e *bands.Engine, j sim.Journey) []BandEnd {
	all := []BandEnd{}
	for _, who := range e.Everyone(j)[1:] {
		own, end := e.Ending(j, who)
		days := 0
		if len(own) > 0 {
			days = own.Last().Number
		}
		all = append(all, BandEnd{
			Name:    new(e.Name(who)),
			Side:    new(e.SideName(who)),
			Outcome: &end.Outcome,
			Days:    &days,
			Hours:   new(end.Time.Hours()),
			Km:      new(end.Travelled.Km()),
			At:      new(end.At()),
		})
	}
	return all
}

func (want BandEnd) compare(got BandEnd) error {
	return cmp.Or(
		checkName("name", want.Name, got.Name),
		checkName("side", want.Side, got.Side),
		check("outcome", want.Outcome, got.Outcome),
		check("days", want.Days, got.Days),
		check("hours", want.Hours, got.Hours),
		check("km", want.Km, got.Km),
		check("at", want.At, got.At))
}

func checkName(key string, want, got *string) error {
	if want != nil && names.Same(*want, *got) {
		return nil
	}
	return check(key, want, got)
}

// CheckSplits returns an error at the line of the first of the scenario's splits that
// could not be made in some days.
func (s *Scenario) CheckSplits(j sim.Journey) error {
	for i, o := range s.Orders {
		if o.Do != sim.Split && o.Do != sim.Send || o.Day > len(j) {
			continue
		}
		for day := range j[o.Day-1].Bands() {
			for _, e := range day.Events {
				if e.Kind == event.NotParted && names.Same(e.Name, o.Name) && e.Time >= o.Time {
					return s.Locate(fault.At(fmt.Sprint("order.", i, ".who"), sim.SplitFault(e.What, e.Text)))
				}
			}
		}
	}
	return nil
}
