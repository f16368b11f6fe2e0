package weather

import (
	"slices"
	"strings"

	"hexcrawl/hexmap/names"
	"hexcrawl/sim/fault"
)

const mostWeekdays = 100

// firstWeekday checks the week, and returns the place in it of day 1.
func (c Calendar) firstWeekday() (int, error) {
	switch {
	case len(c.Weekdays) > mostWeekdays:
		return 0, fault.New("weekdays", "the week is too long: the limit is %d days", mostWeekdays)
	case slices.ContainsFunc(c.Weekdays, func(name string) bool { return strings.TrimSpace(name) == "" }):
		return 0, fault.New("weekdays", "a weekday needs a name")
	case c.StartWeekday == "":
		return 0, nil
	case len(c.Weekdays) == 0:
		return 0, fault.New("start_weekday", "start_weekday needs weekdays: list them, or leave it out")
	}
	i := slices.IndexFunc(c.Weekdays, func(name string) bool { return names.Same(name, c.StartWeekday) })
	if i < 0 {
		return 0, fault.At("start_weekday", names.Unknown("weekday", c.StartWeekday, c.Weekdays))
	}
	return i, nil
}

// Weekdays returns the days of the week, if there is one.
func (a *Almanac) Weekdays() []string { return a.weekdays }

// Weekday returns a day's name, or "" if there is no week. Weeks run on across
// months and years.
func (a *Almanac) Weekday(day int) string {
	if len(a.weekdays) == 0 {
		return ""
	}
	return a.weekdays[a.inWeek(day)]
}

func (a *Almanac) inWeek(day int) int {
	n := len(a.weekdays)
	return ((a.firstWeekday+day-1)%n + n) % n
}

// When returns what a day has of a weekday and a date, such as "Monday 12 March".
func (a *Almanac) When(day int) string {
	return strings.TrimSpace(a.Weekday(day) + " " + a.Date(day).String())
}
