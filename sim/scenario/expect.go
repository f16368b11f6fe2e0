package scenario

import (
	"cmp"
	"fmt"
	"math"
	"reflect"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/bands"
	"hexcrawl/sim/event"
	"hexcrawl/sim/fault"
	"hexcrawl/sim/journal"
	"hexcrawl/sim/weather"
)

// Expect is how a journey should turn out. What is nil is not checked.
type Expect struct {
	Outcome   *sim.Outcome   `toml:"outcome"`                 // how the journey ends
	At        *hexmap.Coord  `toml:"at"`                      // where it ends
	Days      *int           `toml:"days"`                    // the days that it takes
	Km        *float64       `toml:"km"`                      // the distance travelled
	Hours     *float64       `toml:"hours"`                   // the hours spent travelling
	KmByDay   []float64      `toml:"km_by_day"`               // the distance of every day
	WindByDay []weather.Wind `toml:"wind_by_day"`             // the wind of every day
	LostByDay []bool         `toml:"lost_by_day"`             // whether they are lost, for every day
	Found     *[]Find        `toml:"found,inline,format2"`    // what searches turn up
	Meetings  *[]Meeting     `toml:"meetings,inline,format2"` // each meeting of two bands
	Bands     *[]BandEnd     `toml:"bands,inline,format2"`    // how each band but the party ends
}

// A Find is something that a search turns up. What is nil is not checked.
type Find struct {
	Day  *int          `toml:"day" json:"day"`   // the day of the find
	At   *hexmap.Coord `toml:"at" json:"at"`     // its hex
	Name *string       `toml:"name" json:"name"` // what is found
}

// Finds returns what the searches of the players' side turned up, in order.
func Finds(e *bands.Engine, j sim.Journey) []Find {
	finds := []Find{}
	for _, whole := range j {
		var today []event.Event
		for day := range whole.Bands() {
			for _, ev := range day.Events {
				if ev.Kind == event.Discovered && e.Ours(day.Dawn.Identity) {
					today = event.Insert(today, ev)
				}
			}
		}
		for _, ev := range today {
			finds = append(finds, Find{new(whole.Number), new(ev.At), new(journal.FindWords(&ev))})
		}
	}
	return finds
}

// IsZero reports whether nothing is expected.
func (x Expect) IsZero() bool { return reflect.ValueOf(x).IsZero() }

// results returns all that can be expected of a game that has been played to its end.
func results(e *bands.Engine, all sim.Journey) Expect {
	j := bands.Journey(all, "")
	end := e.Party().After(j)
	x := Expect{
		Outcome: &end.Outcome, At: new(end.At()), Days: new(len(j)),
		Km: new(end.Travelled.Km()), Hours: new(end.Time.Hours()),
	}
	x.Found = new(Finds(e, all))
	x.Meetings = new(Meetings(e, all))
	x.Bands = new(bandEnds(e, all))
	for i := range j {
		x.KmByDay = append(x.KmByDay, j[i].Travelled().Km())
		x.WindByDay = append(x.WindByDay, j[i].Weather().Wind)
		x.LostByDay = append(x.LostByDay, j[i].Latest.Lost != nil)
	}
	return x
}

// FillExpect makes the scenario a test of how it turns out now: the played days
// and, if the journey is not over, the rest of it under the scenario's seed.
func (s *Scenario) FillExpect() error {
	g, err := s.Ready()
	if err != nil {
		return err
	}
	s.Expect = results(g.Cast(), g.Cast().Finish(s.Played))
	if len(*s.Expect.Bands) == 0 {
		s.Expect.Meetings, s.Expect.Bands = nil, nil
	}
	if len(*s.Expect.Found) == 0 {
		s.Expect.Found = nil
	}
	tidy := func(f *float64) { *f = math.Round(*f*1e4) / 1e4 }
	for _, m := range *cmp.Or(s.Expect.Meetings, &[]Meeting{}) {
		tidy(m.Hour)
	}
	for _, b := range *cmp.Or(s.Expect.Bands, &[]BandEnd{}) {
		tidy(b.Km)
		tidy(b.Hours)
	}
	tidy(s.Expect.Km)
	tidy(s.Expect.Hours)
	for i := range s.Expect.KmByDay {
		tidy(&s.Expect.KmByDay[i])
	}
	return nil
}

// A Report is the result of a test, which passed if there are no Failures.
type Report struct {
	Replayed int // played days that were computed again
	Skipped  []Skip
	Failures []error
}

// Test computes the played days again, and checks Expect. A scenario with
// neither fails. The error is for one that cannot be played at all.
func (s *Scenario) Test() (Report, error) {
	var r Report
	if s.Expect.IsZero() && len(s.Played) == 0 {
		r.Failures = []error{s.Locate(fault.New("expect", "there is nothing to test: add an [expect] table, or save some played days"))}
		return r, nil
	}
	g, err := s.Open()
	if err != nil {
		return r, err
	}
	e := g.Cast()
	err = s.replay(e, &r)
	if err != nil || s.Expect.IsZero() {
		return r, err
	}
	err = s.checkReady(e)
	if err != nil {
		return r, err
	}
	all := e.Finish(s.Played)
	err = s.CheckSplits(all)
	if err != nil {
		return r, err
	}
	for _, err := range s.Expect.compare(results(e, all)) {
		if err != nil {
			r.Failures = append(r.Failures, s.Locate(fault.At("expect", err)))
		}
	}
	return r, nil
}

func (x Expect) compare(got Expect) []error {
	return []error{
		check("outcome", x.Outcome, got.Outcome), check("at", x.At, got.At), check("days", x.Days, got.Days),
		check("km", x.Km, got.Km), check("hours", x.Hours, got.Hours), checkDaily("km_by_day", x.KmByDay, got.KmByDay),
		checkDaily("wind_by_day", x.WindByDay, got.WindByDay), checkDaily("lost_by_day", x.LostByDay, got.LostByDay),
		checkList("found", "find", x.Found, *got.Found, Find.compare),
		checkList("meetings", "meeting", x.Meetings, *got.Meetings, Meeting.compare),
		checkList("bands", "band", x.Bands, *got.Bands, BandEnd.compare),
	}
}

func (want Find) compare(got Find) error {
	return cmp.Or(check("day", want.Day, got.Day), check("at", want.At, got.At), check("name", want.Name, got.Name))
}

// checkList wants the same length and order.
func checkList[T any](key, item string, want *[]T, got []T, compare func(want, got T) error) error {
	switch {
	case want == nil:
		return nil
	case len(*want) != len(got):
		return fault.New(key, "%s: expected %d, got %d", key, len(*want), len(got))
	}
	for i, w := range *want {
		err := compare(w, got[i])
		if err != nil {
			return fault.At(fmt.Sprint(key, ".", i), fmt.Errorf("%s %d: %w", item, i+1, err))
		}
	}
	return nil
}

// tolerance is 0.001, with room for a float's own error at exactly that.
const tolerance = 0.001 + 1e-9

// differ returns how got is not what was wanted, or "" if it is.
func differ[T comparable](want, got T) string {
	w, ok := any(want).(float64)
	if ok {
		g := any(got).(float64)
		if math.Abs(w-g) > tolerance {
			return fmt.Sprintf("expected %s, got %s", unit.Format(w, 4), unit.Format(g, 4))
		}
	} else if want != got {
		return fmt.Sprintf("expected %v, got %v", want, got)
	}
	return ""
}

func check[T comparable](key string, want, got *T) error {
	if want == nil {
		return nil
	}
	how := differ(*want, *got)
	if how != "" {
		return fault.New(key, "%s: %s", key, how)
	}
	return nil
}

func checkDaily[T comparable](key string, want, got []T) error {
	for i := range min(len(want), len(got)) {
		how := differ(want[i], got[i])
		if how != "" {
			return fault.New(fmt.Sprint(key, ".", i), "%s: on day %d, %s", key, i+1, how)
		}
	}
	if len(want) > 0 && len(want) != len(got) {
		return fault.New(key, "%s: expected %d days, got %d", key, len(want), len(got))
	}
	return nil
}
