package weather

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hexcrawl/hexmap/names"
	"hexcrawl/sim/fault"
)

// A Calendar is what a scenario says about dates. The zero value has none, and
// a moon that is full on day 15.
type Calendar struct {
	Start    string  `toml:"start,omitempty"`     // the date of day 1, such as "12 March 1042"
	Months   []Month `toml:"month,omitempty"`     // a month of your own; with none, the year runs from January to December
	MoonDays int     `toml:"moon_days,omitempty"` // the period of the one nameless moon, if no moons are listed; 28 unless told
	FullMoon int     `toml:"full_moon,omitempty"` // a day of the journey on which that moon is full; 15 unless told
	Notes    []Note  `toml:"note,omitempty"`      // a note that comes up at a day's dawn

	Weekdays     []string `toml:"weekdays,omitempty,format2"`      // the days of the week; with none, days have no names
	StartWeekday string   `toml:"start_weekday,omitempty,format2"` // the weekday of day 1; without it, the first
	Moons        []Moon   `toml:"moon,omitempty,format2"`          // one of any number of moons; curses answer to the first
	Moonless     bool     `toml:"moonless,omitempty,format2"`      // the sky has no moon
}

// MonthsOr returns the calendar's months, or the tables' if it has none.
func (c Calendar) MonthsOr(t *Sky) []Month {
	if len(c.Months) > 0 {
		return c.Months
	}
	return t.Months
}

// Bare returns the calendar without its notes, and without the names that no rule reads.
func (c Calendar) Bare() Calendar {
	c.Notes, c.Weekdays, c.StartWeekday = nil, nil, ""
	c.Moons = slices.Clone(c.Moons)
	for i := range c.Moons {
		c.Moons[i].Name = ""
	}
	return c
}

// A Month is one month of the year.
type Month struct {
	Name   string `toml:"name"`   // the month's name
	Days   int    `toml:"days"`   // its length
	Season Season `toml:"season"` // its season
}

func (t *Sky) checkMonth(m Month) error {
	switch {
	case strings.TrimSpace(m.Name) == "":
		return fault.New("name", "a month needs a name")
	case m.Season == "":
		return fault.New("season", "%s needs a season, which is one of %v", m.Name, t.Seasons())
	}
	return cmp.Or(fault.At("season", t.checkSeason(m.Season)), fault.Range("days", m.Days, 1, 1000))
}

// A Note is something pinned to a day of the journey, or to a date.
type Note struct {
	Day      int    `toml:"day,omitempty"`      // the day of the journey
	Date     string `toml:"date,omitempty"`     // or its date, such as "20 Thaw"
	Text     string `toml:"text"`               // the note
	Deadline bool   `toml:"deadline,omitempty"` // the odds give the chance of arriving by then
	Secret   bool   `toml:"secret,omitempty"`   // keeps it from the players
}

// A Date is a day of a month. Year is 0 if the calendar does not count years.
type Date struct {
	Day   int
	Month string
	Year  int
}

// String returns a date such as "12 March 1042", or "" for the zero Date.
func (d Date) String() string {
	switch {
	case d.Day == 0:
		return ""
	case d.Year == 0:
		return fmt.Sprintf("%d %s", d.Day, d.Month)
	}
	return fmt.Sprintf("%d %s %d", d.Day, d.Month, d.Year)
}

// An Almanac is a checked Calendar: it gives each day its date, season and moons.
type Almanac struct {
	months       []Month
	yearDays     int
	dated        bool
	start, year  int // start counts days from the new year
	weekdays     []string
	firstWeekday int
	moons        []Moon
	notes        []Note
}

// NewAlmanac checks a calendar, which uses the tables' months if it has none.
func NewAlmanac(c Calendar, t *Sky) (*Almanac, error) {
	months := c.MonthsOr(t)
	weekday, err := c.firstWeekday()
	err = cmp.Or(fault.Each("month", c.Months, t.checkMonth), c.checkMoons(), err)
	if err != nil {
		return nil, err
	}
	a := &Almanac{months: months, dated: c.Start != "", notes: slices.Clone(c.Notes),
		moons: c.moons(), weekdays: c.Weekdays, firstWeekday: weekday}
	for _, m := range months {
		a.yearDays += m.Days
	}
	if a.dated {
		a.start, a.year, err = a.parse(c.Start)
		if err != nil {
			return nil, fault.At("start", err)
		}
	}
	for i := range a.notes {
		err := a.pin(&a.notes[i])
		if err != nil {
			return nil, fault.At(fmt.Sprint("note.", i), err)
		}
	}
	return a, nil
}

func (a *Almanac) pin(n *Note) (err error) {
	if n.Date != "" {
		n.Day, err = a.Day(n.Date)
		if err != nil {
			return fault.At("date", err)
		}
	}
	return fault.Range("day", n.Day, 1, MaxDays)
}

const ordinal = `(\d{1,4})(?:st|nd|rd|th)?`

var (
	dayFirst   = regexp.MustCompile(`^` + ordinal + `\.? (?:of )?(.+?)(?:,? (\d{1,6}))?$`)
	monthFirst = regexp.MustCompile(`^(.+?) ` + ordinal + `(?:,? (\d{1,6}))?$`)
)

// parse returns a date's days since the new year, and its year or 0.
func (a *Almanac) parse(date string) (offset, year int, err error) {
	text := names.Fold(date)
	m := dayFirst.FindStringSubmatch(text)
	if m == nil {
		m = monthFirst.FindStringSubmatch(text)
		if m == nil {
			return 0, 0, fmt.Errorf("%q is not a date: write one such as \"12 %s\"", date, a.months[0].Name)
		}
		m[1], m[2] = m[2], m[1]
	}
	// The patterns admit only short runs of digits, and no year reads as 0.
	day, _ := strconv.Atoi(m[1])
	year, _ = strconv.Atoi(m[3])
	var known []string
	for _, month := range a.months {
		if names.Same(month.Name, m[2]) {
			if day < 1 || day > month.Days {
				return 0, 0, fmt.Errorf("%s has no day %d: use 1 to %d", month.Name, day, month.Days)
			}
			return offset + day - 1, year, nil
		}
		offset, known = offset+month.Days, append(known, month.Name)
	}
	return 0, 0, names.Unknown("month", m[2], known)
}

// Day returns the day of the journey that has a date. Without a year it is the
// first such day.
func (a *Almanac) Day(date string) (int, error) {
	if !a.dated {
		return 0, errors.New("a date needs the calendar's start: set that, or give a day of the journey")
	}
	offset, year, err := a.parse(date)
	if err != nil {
		return 0, err
	}
	if year == 0 || a.year == 0 {
		return (offset-a.start+a.yearDays)%a.yearDays + 1, nil
	}
	years := min(max(year-a.year, -1), MaxDays/a.yearDays+2)
	day := years*a.yearDays + offset - a.start + 1
	if day < 1 || day > MaxDays {
		return 0, fmt.Errorf("%q is not within %d days after the start, %v", date, MaxDays, a.Date(1))
	}
	return day, nil
}

func (a *Almanac) find(day int) (Month, int) {
	offset := (a.start + day - 1) % a.yearDays
	i := 0
	for ; offset >= a.months[i].Days; i++ {
		offset -= a.months[i].Days
	}
	return a.months[i], offset + 1
}

// Date returns the date of a day of the journey, or the zero Date if the
// calendar has no start.
func (a *Almanac) Date(day int) Date {
	if !a.dated {
		return Date{}
	}
	month, n := a.find(day)
	if a.year == 0 {
		return Date{n, month.Name, 0}
	}
	return Date{n, month.Name, a.year + (a.start+day-1)/a.yearDays}
}

// Season returns the season of a day, which is summer if there are no dates.
func (a *Almanac) Season(day int) Season {
	if !a.dated {
		return Summer
	}
	month, _ := a.find(day)
	return month.Season
}

// Notes returns the notes, each with its Day filled in.
func (a *Almanac) Notes() []Note { return a.notes }

// Deadline returns the next deadline that has not passed on a day.
func (a *Almanac) Deadline(today int) (next Note, ok bool) {
	for _, n := range a.notes {
		if n.Deadline && n.Day >= today && (!ok || n.Day < next.Day) {
			next, ok = n, true
		}
	}
	return next, ok
}
