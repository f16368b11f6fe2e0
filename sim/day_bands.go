package sim

import (
	"iter"
	"slices"

	"hexcrawl/sim/event"
)

// Bands returns the day of each band, the party's first.
func (d *Day) Bands() iter.Seq[*Day] {
	return func(yield func(*Day) bool) {
		more := yield(d)
		for i := 0; more && i < len(d.Others); i++ {
			more = yield(d.Others[i])
		}
	}
}

// Of returns the day of a band, or nil if it had none.
func (d *Day) Of(band BandID) *Day {
	for day := range d.Bands() {
		if day.Dawn.Band == band {
			return day
		}
	}
	return nil
}

// Unfinished reports whether the day of any band is not over.
func (d *Day) Unfinished() bool {
	return d.Paused != nil || slices.ContainsFunc(d.Others, func(o *Day) bool { return o.Paused != nil })
}

// Reached returns the latest [Day.End] of any band.
func (d *Day) Reached() (end event.Clock) {
	for day := range d.Bands() {
		end = max(end, day.End())
	}
	return end
}

// A Merger is one band's having become part of another.
type Merger struct {
	Band BandID `toml:"band"`           // the band that joined
	Host BandID `toml:"host,omitempty"` // the band that it joined
}
