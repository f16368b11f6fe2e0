package sim

import (
	"hexcrawl/hexmap"
	"hexcrawl/sim/internal/lists"
	"hexcrawl/sim/world"
)

// A Copy is a band's map, as it last left it at a safe place.
type Copy struct {
	Band BandID       `toml:"band,omitempty"`
	At   hexmap.Coord `toml:"at"`
	world.Moment
	// Found is what the band had found by then.
	Found Found `toml:"found,omitempty"`
}

// leaveCopy leaves the band's map for its friends, if it is at a safe place.
func (o *others) leaveCopy() {
	s, m := o.state, o.world.Map
	// In the odds of a band alone, nobody comes to read a copy.
	if o.forOdds || s.Position.Along > 0 || s.Outcome == Joined {
		return
	}
	safe := m.Cell(o.here()).HasPlace() && m.Place(o.here()).Safe
	if !safe || s.Party.Perished() {
		return
	}
	// Its map holds all that was on those of the bands that have joined it.
	s.Copies = lists.Filter(s.Copies, func(old Copy) bool { return old.At != s.Position.From })
	s.keepCopy(Copy{s.Band, s.Position.From, world.Moment{Day: s.Day, Time: o.now()}, s.Found})
}

// keepCopy takes the place of any earlier copy by the same band in the same hex.
func (s *State) keepCopy(c Copy) {
	rest := lists.Filter(s.Copies, func(old Copy) bool { return old.Band != c.Band || old.At != c.At })
	s.Copies = append(rest, c)
}
