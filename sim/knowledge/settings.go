package knowledge

import (
	"cmp"
	"slices"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/fault"
	"hexcrawl/sim/view"
	"hexcrawl/sim/world"
)

// MaxReach is the most hexes that a party sees in any direction.
const MaxReach = 100

// Settings are what the GM has decided about the players' view: the [players]
// table of a scenario.
type Settings struct {
	ShowAll   bool         `toml:"show_all,omitempty"`      // lifts the fog; secrets stay secret
	Radius    *int         `toml:"radius,omitempty"`        // how many hexes they see, from 0 to 100, in place of the sight rules
	TrueTrack bool         `toml:"true_track,omitempty"`    // shows where they went while lost, once they are found
	Stands    world.Moment `toml:"stands,inline,omitempty"` // the moment of the latest fatal event that the GM has let stand

	Band           sim.BandID `toml:"band,omitempty,format2"`            // the band whose knowledge the page and the player screen show
	Tellings       []Telling  `toml:"told,omitempty,format2"`            // what the GM chose to tell of a sighting or a meeting
	Quiet          []Pair     `toml:"quiet,omitempty,format2"`           // a pair of strangers whose sightings and meetings do not stop play
	QuietStrangers bool       `toml:"quiet_strangers,omitempty,format2"` // no pair of strangers stops play

	Reveals  []Reveal      `toml:"reveal,omitempty"`          // hexes that the GM uncovers; with no day, they are known from the start
	Rumours  []view.Rumour `toml:"rumour,omitempty"`          // a rumour on their map
	Remarks  []Remark      `toml:"remark,omitempty"`          // a line that the GM adds to the journal
	Evenings []Evening     `toml:"evening,omitempty,format2"` // where each evening of play after the first begins, in order of time

	Secrets     Secrets      `toml:"secrets,omitempty,format2"`   // what was secret on the map as the days were played; the program keeps it
	Disclosures []Disclosure `toml:"disclosed,omitempty,format2"` // when each of those secrets was revealed; the program keeps it
}

// A Reveal uncovers hexes at a moment, or hides them until they are next seen.
type Reveal struct {
	world.Moment
	Band  sim.BandID     `toml:"band,omitempty,format2"` // the band that learns it; one from before day 1 is for all
	Hexes []hexmap.Coord `toml:"hexes"`                  // the hexes
	Hide  bool           `toml:"hide,omitempty"`         // covers them again
}

// A Remark is a line that the GM has added to the journal.
type Remark struct {
	world.Moment
	Band   sim.BandID `toml:"band,omitempty,format2"` // whose journal it is in
	Text   string     `toml:"text"`                   // the line
	Secret bool       `toml:"secret,omitempty"`       // it is in the GM's journal only
}

// Check returns the first value that cannot be, as a [*fault.Fault]. Hexes off
// the map are let be, since cropping a map can put them there.
func (s *Settings) Check() error {
	if s.Radius != nil {
		err := fault.Range("radius", *s.Radius, 0, MaxReach)
		if err != nil {
			return err
		}
	}
	return cmp.Or(
		fault.Each("reveal", s.Reveals, func(r Reveal) error { return checkMoment(r.Moment, 0) }),
		fault.Each("remark", s.Remarks, func(r Remark) error { return checkMoment(r.Moment, 1) }),
		fault.Each("disclosed", s.Disclosures, func(d Disclosure) error { return checkMoment(d.Moment, 1) }),
		fault.Each("told", s.Tellings, func(t Telling) error { return checkMoment(t.Moment, 1) }),
		s.checkEvenings(),
		fault.Each("rumour", s.Rumours, func(r view.Rumour) error {
			if strings.TrimSpace(r.Text) == "" && r.Site == hexmap.NoSite {
				return fault.New("at", "a rumour needs a text or a site")
			}
			return nil
		}))
}

func checkMoment(m world.Moment, firstDay int) error {
	if m.Time < 0 || m.Time > event.FullDay {
		return fault.New("hour", "hour is not in a day: count 0 to 24 from dawn")
	}
	return fault.Range("day", m.Day, firstDay, sim.MaxDays)
}

// Pending returns the first fatal event of a day, up to a time, that the GM has
// not yet let stand. The players' view stops just short of it.
func (s *Settings) Pending(day *sim.Day, t event.Clock) *event.Event {
	for i := range day.Events {
		e := &day.Events[i]
		if e.Fatal && e.Time <= t && s.Stands.Before(world.Moment{Day: day.Number, Time: e.Time}) && !Vetoed(day.Events[i:]) {
			return e
		}
	}
	return nil
}

// Vetoed reports whether the first of some events is a death that was reversed at
// once and in secret. The players never hear of one.
func Vetoed(events []event.Event) bool {
	e := &events[0]
	return e.Kind == event.Died && slices.ContainsFunc(events, func(o event.Event) bool {
		return o.Kind == event.Raised && o.Secret && o.Who == e.Who && o.Time <= e.Time+1
	})
}
