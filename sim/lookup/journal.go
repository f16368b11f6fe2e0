package lookup

import (
	"cmp"
	"fmt"
	"slices"

	"hexcrawl/hexmap/names"
	"hexcrawl/sim/event"
	"hexcrawl/sim/game"
	"hexcrawl/sim/journal"
	"hexcrawl/sim/view"
	"hexcrawl/sim/world"
)

// ForGM returns the index of everything in a record, on both sides of the playhead.
func ForGM(r *game.Record, g *game.Game) *Index {
	x := OfMap(r.Map)
	x.addRumours(r.Players.Rumours)
	if g.Sync() != nil {
		return x
	}
	almanac, days := g.Engine().World().Almanac, g.Days()
	for _, n := range almanac.Notes() {
		h := lineHit(journal.Heading(almanac, n.Day), n.Text, world.Moment{Day: n.Day})
		h.Kind = InDiary
		h.Secret = n.Secret
		x.hits = append(x.hits, h)
	}
	x.unread = len(days)
	x.day = func(day int) (hits []*Hit) {
		heading := journal.Heading(almanac, day)
		for _, l := range slices.Backward(r.Players.Lines(r.Map, day, days[day-1].Events, event.FullDay)) {
			if !l.Minor {
				h := lineHit(heading, l.Text, world.Moment{Day: day, Time: endOf(l)})
				h.Secret = l.Secret
				hits = append(hits, h)
			}
		}
		return append(hits, dayHit(heading, day))
	}
	return x
}

// endOf returns when all that a line tells has happened.
func endOf(l journal.Line) event.Clock {
	end := l.Time
	for _, e := range l.Events {
		end = max(end, e.Time, e.Until)
	}
	return end
}

// ForPlayers returns the index of what the players know. No hit in it is later than their view.
func ForPlayers(v *view.View) *Index {
	x := OfMap(v.Map)
	x.addRumours(v.Rumours)
	entries, now := slices.Clone(v.Journal), v.Now
	x.unread = len(entries)
	x.day = func(n int) (hits []*Hit) {
		entry, next := entries[n-1], event.FullDay
		if entry.Day == now.Day {
			next = now.Time
		}
		for _, l := range slices.Backward(entry.Lines) {
			when := world.Moment{Day: entry.Day, Time: l.Time}
			if slices.Contains(lasting, l.Kind) {
				when.Time = next
			}
			hits = append(hits, lineHit(entry.Heading, l.Text, when))
			next = l.Time
		}
		return append(hits, dayHit(entry.Heading, entry.Day))
	}
	return x
}

// lasting holds the kinds of line that are not in the journal yet at their own time.
var lasting = []event.Kind{event.Moved, event.Rested, event.Waited, event.Searched, event.Delayed}

func (x *Index) addRumours(rumours []view.Rumour) {
	for _, r := range rumours {
		x.addPlace(x.m.Hex(r.At), cmp.Or(r.Text, names.Capital(r.Site.String())), "rumour", "", false)
	}
}

func lineHit(date, text string, when world.Moment) *Hit {
	return &Hit{Kind: InJournal, When: when, Title: date, Text: text, folded: names.Plain(text)}
}

func dayHit(date string, day int) *Hit {
	return &Hit{Kind: InJournal, When: world.Moment{Day: day}, Title: date, what: "dawn", name: fmt.Sprint("day ", day), folded: names.Plain(date)}
}

// Read adds up to so many more days of the journal, from the latest back, so that a
// long game need not stall a frame. It reports whether there were any.
func (x *Index) Read(days int) bool {
	some := x.unread > 0
	for range min(days, x.unread) {
		x.hits = append(x.hits, x.day(x.unread)...)
		x.unread--
	}
	return some
}
