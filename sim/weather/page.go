package weather

import (
	"cmp"
	"fmt"
)

// A Page is a month as a wall calendar sets it out. With no dates it is four weeks.
type Page struct {
	Title   string
	First   int // the day of the journey that it starts on, which may be before day 1
	Days    int
	Columns int
	Blanks  int // the cells before its first day
}

// Page returns the page that a day is on.
func (a *Almanac) Page(day int) Page {
	const usualWeek, weeks = 7, 4
	p := Page{Columns: cmp.Or(len(a.weekdays), usualWeek)}
	if a.dated {
		month, n := a.find(day)
		p.Title = month.Name
		p.First = day - n + 1
		p.Days = month.Days
	} else {
		p.Days = weeks * p.Columns
		p.First = day - (day-1)%p.Days
		p.Title = fmt.Sprintf("Days %d to %d", p.First, p.First+p.Days-1)
	}
	if a.year != 0 {
		p.Title += fmt.Sprint(" ", a.Date(day).Year)
	}
	if len(a.weekdays) > 0 {
		p.Blanks = a.inWeek(p.First)
	}
	return p
}
