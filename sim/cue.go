package sim

import (
	"errors"
	"slices"

	"hexcrawl/hexmap/names"
	"hexcrawl/sim/event"
	"hexcrawl/sim/internal/lists"
)

// A Cue is something about another band that bears on this one's day. A day keeps its
// cues, so that it can be computed again without the others.
type Cue struct {
	Time event.Clock `toml:"hour"`
	Kind CueKind     `toml:"kind"`
	// Asked is the name that a pursuer had for its quarry, if the cue answers a [Question].
	Asked string `toml:"asked,omitempty"`
	Other Other  `toml:",flat"`

	At      Position `toml:"at,omitempty"`
	Age     int      `toml:"age,omitempty"`      // of a trail, in days
	WetDays int      `toml:"wet_days,omitempty"` // among those
	Orders  int      `toml:"orders,omitempty"`   // how many of the day's come first
	Nth     int      `toml:"nth,omitempty"`      // among the transfers from that band at that time, from 1; 0 if it joins whole
	Comers  *Comers  `toml:"comers,omitempty"`
	Found   *Found   `toml:"found,omitempty"`
}

// Other names another band.
type Other struct {
	Band   BandID `toml:"band,omitempty"`
	Name   string `toml:"name,omitempty"`
	Friend bool   `toml:"friend,omitempty"` // it is of the same side
}

// Event returns one that concerns the other band.
func (o Other) Event(k event.Kind) event.Event {
	e := event.Event{Kind: k, Who: string(o.Band), Name: o.Name}
	if o.Friend {
		e.Cause = event.Friend
	}
	return e
}

// A CueKind says what a cue tells.
type CueKind uint8

// The kinds of cue. The first five answer a [Question].
const (
	NoQuarry  CueKind = iota // there is no such band, or no trail to follow
	NotYet                   // it is not on the map yet
	MakeFor                  // it, or its trail, is At a place
	Together                 // it is right here
	Scent                    // its trail has an Age, and WetDays
	CatchUp                  // the quarry is met now
	TakeIn                   // Comers join now
	ShareFind                // a friend has told of what it Found
)

// cueKinds holds the ids of the kinds of cue.
var cueKinds = names.NewEnum[CueKind]("cue", "no-quarry", "not-yet", "make-for", "together", "scent", "catch-up", "take-in", "share")

// MarshalText writes the id.
func (k CueKind) MarshalText() ([]byte, error) { return cueKinds.Text(k) }

// UnmarshalText reads an id.
func (k *CueKind) UnmarshalText(text []byte) error { return cueKinds.Set(k, text) }

// timed reports whether the band has to stop what it is doing for the cue.
func (c *Cue) timed() bool { return c.Kind == CatchUp || c.Kind == TakeIn }

// Like reports whether two cues are of the same happening.
func (c *Cue) Like(o *Cue) bool {
	return c.Kind == o.Kind && c.Time == o.Time && c.Other.Band == o.Other.Band && c.Nth == o.Nth
}

func (c Cue) check() error {
	if c.Kind == TakeIn && c.Comers == nil || c.Kind == ShareFind && c.Found == nil || c.Time < 0 || c.Time > event.FullDay {
		return errors.New("a cue is not whole")
	}
	return nil
}

// cuesUntil returns those that are no later than a time.
func cuesUntil(cues []Cue, t event.Clock) []Cue {
	if !slices.ContainsFunc(cues, func(c Cue) bool { return c.Time > t }) {
		return cues
	}
	return lists.Filter(cues, func(c Cue) bool { return c.Time <= t })
}

// A Question is what a pursuer wants to know of its quarry.
type Question struct {
	Time    event.Clock
	Quarry  string
	ByTrail bool
	Scent   bool // how old is the trail, and not where does it lead
}

// A Guide knows where the other bands are.
type Guide interface {
	Answer(Question) Cue
}
