package knowledge

import (
	"cmp"
	"slices"

	"hexcrawl/hexmap/names"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/internal/lists"
	"hexcrawl/sim/view"
	"hexcrawl/sim/world"
)

// A Telling is the GM's word on what a band hears of strangers that it sights or meets.
// Without one it gets a marker with no name, once play has gone on.
type Telling struct {
	world.Moment
	Band  sim.BandID `toml:"band,omitempty"` // the players' band
	Other sim.BandID `toml:"other"`          // the band that they sighted or met
	Say   Say        `toml:"say"`            // what they are told
}

// A Pair is two bands, in either order.
type Pair struct {
	Band  sim.BandID `toml:"band"`  // one band
	Other sim.BandID `toml:"other"` // the other
}

// Say is how much the players are told of a band.
type Say uint8

// The choices.
const (
	AMarker Say = iota
	ItsName
	Nothing
)

// Says holds the ids of the choices.
var Says = names.NewEnum[Say]("choice", "marker", "name", "nothing")

// MarshalText writes the id.
func (s Say) MarshalText() ([]byte, error) { return Says.Text(s) }

// UnmarshalText reads an id.
func (s *Say) UnmarshalText(text []byte) error { return Says.Set(s, text) }

// For returns the settings as they concern one band.
func (s Settings) For(band sim.BandID) Settings {
	s.Reveals = only(s.Reveals, func(r Reveal) bool { return r.Band == band || r.Day == 0 })
	s.Remarks = only(s.Remarks, func(r Remark) bool { return r.Band == band })
	s.Tellings = only(s.Tellings, func(t Telling) bool { return t.Band == band })
	return s
}

// only is those, but makes no copy of a list that it keeps whole.
func only[T any](all []T, keep func(T) bool) []T {
	if !slices.ContainsFunc(all, func(x T) bool { return !keep(x) }) {
		return all
	}
	return lists.Filter(all, keep)
}

// Told returns the GM's word on a band's contact with another at a moment, if there is one.
func (s *Settings) Told(band, other sim.BandID, at world.Moment) (say Say, given bool) {
	for _, t := range slices.Backward(s.Tellings) {
		if t.Moment == at && t.Band == band && t.Other == other {
			return t.Say, true
		}
	}
	return AMarker, false
}

// WithStrangers reports whether an event is the sighting or meeting of a band of another side.
func WithStrangers(e *event.Event) bool {
	return (e.Kind == event.Sighted || e.Kind == event.MetBand) && e.Cause != event.Friend
}

// awaitsWord reports whether the GM, who hears first, has yet to say anything of an event.
func (f *follower) awaitsWord(day int, e *event.Event) bool {
	if !WithStrangers(e) {
		return false
	}
	_, given := f.settings.Told(f.band, sim.BandID(e.Who), world.Moment{Day: day, Time: e.Time})
	return !given
}

// A sighting is where another band was last seen.
type sighting struct {
	view.Sighting
	gone bool // it has become part of this band
}

// others returns the markers in an order that tells nothing of whose they are.
func (c *chart) others() (all []view.Sighting) {
	for _, s := range c.sightings {
		if !s.gone {
			all = append(all, s.Sighting)
		}
	}
	slices.SortFunc(all, view.Sighting.Compare)
	return all
}

// readOfOthers reads an event that concerns another band, and reports whether it was one.
func (f *follower) readOfOthers(day *sim.Day, e event.Event) bool {
	now, other := world.Moment{Day: day.Number, Time: e.Time}, sim.BandID(e.Who)
	friend, known := e.Cause == event.Friend, f.chart.sightings[other]
	switch e.Kind {
	case event.Sighted, event.MetBand, event.LostSight:
		say, _ := f.settings.Told(f.band, other, now)
		if say == Nothing || e.Kind == event.LostSight && !known.InSight && !friend {
			return true
		}
		if !friend && say != ItsName {
			e.Name = known.Name
		}
		f.spot(&e, now)
	case event.TookIn:
		if e.Amount.IsZero() {
			put(f.chart.trail, f.chart.sightings, other, sighting{view.Sighting{Seen: now}, true})
		}
	case event.Pursues, event.Caught, event.GaveUp, event.Tracked, event.Joins, event.Sent:
		if !friend {
			e.Name = known.Name
		}
	case event.Copied:
		now = world.Moment{Day: e.Amount.Floor(), Time: e.Details().Span}
	case event.Formed, event.Parted:
	default:
		return false
	}
	pools := e.Kind == event.MetBand || e.Kind == event.TookIn || e.Kind == event.Copied || e.Kind == event.Formed
	if friend && pools {
		f.pool(other, now, world.Moment{Day: day.Number, Time: e.Time})
	}
	e.Who = ""
	f.tell(e)
	return true
}

// spot puts a marker where they see another band, as far out as their own reckoning is.
func (f *follower) spot(e *event.Event, now world.Moment) {
	place := cmp.Or(e.Details().Place, sim.Centre(e.At).Mark())
	shift := f.believed.Sub(f.here)
	at := sim.Position{From: f.m.Coord(f.m.Hex(place.From).Add(shift)), To: f.m.Coord(f.m.Hex(place.To).Add(shift)), Along: place.End}
	seen := view.Sighting{
		Token:   view.Token{At: at.Reaching(f.m.HexSize()), By: e.By},
		Name:    e.Name,
		Friend:  e.Cause == event.Friend,
		Seen:    now,
		InSight: e.Kind != event.LostSight,
	}
	put(f.chart.trail, f.chart.sightings, sim.BandID(e.Who), sighting{Sighting: seen})
}
