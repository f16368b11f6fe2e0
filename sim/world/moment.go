package world

import (
	"cmp"

	"hexcrawl/sim/event"
)

// A Moment is a time on a day. The zero value is before the first dawn.
type Moment struct {
	Day  int         `toml:"day,omitempty"`  // the day of the journey
	Time event.Clock `toml:"hour,omitempty"` // hours since dawn
}

// Compare orders moments in time.
func (m Moment) Compare(o Moment) int {
	return cmp.Or(cmp.Compare(m.Day, o.Day), cmp.Compare(m.Time, o.Time))
}

// Before reports whether m is earlier than o.
func (m Moment) Before(o Moment) bool { return m.Compare(o) < 0 }

// JustBefore returns the latest moment that is earlier than m.
func (m Moment) JustBefore() Moment {
	if m.Time == 0 {
		return Moment{m.Day - 1, event.FullDay}
	}
	return Moment{m.Day, m.Time - 1}
}
