package event

import (
	"fmt"
	"strings"
	"time"

	"hexcrawl/hexmap/unit"
)

// A Clock is a time since the day's dawn, or a span of time.
type Clock time.Duration

// Common spans.
const (
	Minute  = Clock(time.Minute)
	Hour    = Clock(time.Hour)
	FullDay = 24 * Hour
)

// dawn is the time of day that journals give to Clock 0.
const dawn = 7 * Hour

// Hours returns the span of n hours.
func Hours(n unit.Number) Clock { return Clock(unit.Hours(n)) }

// Hours returns c in hours, for display.
func (c Clock) Hours() float64 { return time.Duration(c).Hours() }

func (c Clock) minutes() int { return int((c + Minute/2) / Minute) }

// OfDay returns c as a time of day, such as "13:40".
func (c Clock) OfDay() string {
	m := (c + dawn).minutes()
	return fmt.Sprintf("%02d:%02d", m/60%24, m%60)
}

// String returns c as a span for people, such as "4 h 10 min".
func (c Clock) String() string {
	m := c.minutes()
	switch {
	case m < 60:
		return fmt.Sprintf("%d min", m)
	case m%60 == 0:
		return fmt.Sprintf("%d h", m/60)
	default:
		return fmt.Sprintf("%d h %d min", m/60, m%60)
	}
}

// MarshalText writes c exactly, such as "4h10m0s".
func (c Clock) MarshalText() ([]byte, error) { return []byte(time.Duration(c).String()), nil }

// UnmarshalText reads a span such as "4h10m", or a number of hours.
func (c *Clock) UnmarshalText(text []byte) error {
	n, err := unit.ParseNumber(string(text))
	if err == nil {
		*c = Hours(n)
		return nil
	}
	d, err := time.ParseDuration(strings.NewReplacer(" ", "", "min", "m").Replace(strings.ToLower(string(text))))
	if err != nil {
		return fmt.Errorf("%q is not a span of time: write hours, such as 4.5 or \"4h30m\"", text)
	}
	*c = Clock(d)
	return nil
}
