package journal

import (
	"fmt"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/event"
)

// A Downtime sums up days of rest for the GM.
type Downtime struct {
	Spent  unit.Number
	earned unit.Number
	unpaid int // days
	healed []item
	learnt []item
	made   []item
	other  []item // whatever was no part of the routine, with the day on which it first happened
}

// An item is something that is told once, however often it happens.
type item struct {
	key, text string
	amount    unit.Number
}

func itemOf(all *[]item, key string) *item {
	i := slices.IndexFunc(*all, func(t item) bool { return t.key == key })
	if i < 0 {
		i, *all = len(*all), append(*all, item{key: key})
	}
	return &(*all)[i]
}

// routine holds what any day of rest may bring.
var routine = []event.Kind{
	event.Weather, event.Rested, event.Waited, event.Healed, event.Mended, event.Refreshed, event.Treated, event.Foraged,
	event.Stocked, event.Lodged, event.Worked, event.Crafted, event.Learnt, event.Idled, event.Unhealed,
}

func isRoutine(l Line) bool { return l.Minor || slices.Contains(routine, l.Kind) }

// Restful reports whether a day's lines tell of nothing but a rest.
func Restful(lines []Line) bool {
	rests := slices.ContainsFunc(lines, func(l Line) bool { return l.Kind == event.Rested })
	return rests && !slices.ContainsFunc(lines, func(l Line) bool { return !isRoutine(l) })
}

// Add takes in the events of a day.
func (d *Downtime) Add(m *hexmap.Map, day int, events []event.Event) {
	for i := range events {
		if !events[i].Seeming {
			d.count(m, &events[i])
		}
	}
	for _, l := range Lines(m, events) {
		hindered := l.Kind == event.Idled || l.Kind == event.Unhealed
		if isRoutine(l) && !hindered {
			continue
		}
		key := l.Text
		if l.Kind == event.Deprived || l.Kind == event.RunningLow {
			key = fmt.Sprint(l.Kind, l.Events[0].What)
		}
		t := itemOf(&d.other, key)
		if t.text == "" {
			t.text = fmt.Sprintf("Day %d: %s", day, l.Text)
		}
	}
}

func (d *Downtime) count(m *hexmap.Map, e *event.Event) {
	switch {
	case e.Kind == event.Healed || e.Kind == event.Mended:
		t := itemOf(&d.healed, e.Who)
		t.amount = t.amount.Add(e.Amount)
	case e.Kind == event.Worked:
		d.earned = d.earned.Add(e.Amount)
	case e.Kind == event.Lodged && e.Cause != "":
		d.unpaid++
	case e.Kind == event.Learnt:
		itemOf(&d.learnt, e.Who+string(e.What)).text = fmt.Sprintf("%s now has %s %v.", e.Who, What(e), e.Amount)
	case e.Kind == event.Crafted && e.Cause != event.WorksOn:
		t := itemOf(&d.made, e.Who+e.Text+string(e.Cause))
		t.text = tellers[e.Kind].say(m, e)
		t.amount = t.amount.Add(unit.One)
	}
}

// Lines tells the healing, the money, the work, and then whatever else happened.
func (d *Downtime) Lines() (lines []string) {
	var healed, money []string
	for _, t := range d.healed {
		healed = append(healed, fmt.Sprintf("%s regains %v hp", t.key, t.amount))
	}
	if len(healed) > 0 {
		lines = append(lines, list(healed)+".")
	}
	if d.Spent.Positive() {
		money = append(money, fmt.Sprint("spend ", d.Spent))
	}
	if d.earned.Positive() {
		money = append(money, fmt.Sprint("earn ", d.earned))
	}
	if len(money) > 0 {
		lines = append(lines, "They "+list(money)+" in coin.")
	}
	if d.unpaid > 0 {
		lines = append(lines, "They cannot pay for their living on "+names.Count(d.unpaid, "day")+".")
	}
	for _, t := range slices.Concat(d.learnt, d.made, d.other) {
		if unit.One.Less(t.amount) {
			t.text += fmt.Sprintf(" (%v times)", t.amount)
		}
		lines = append(lines, t.text)
	}
	return lines
}
