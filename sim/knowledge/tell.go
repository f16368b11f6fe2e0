package knowledge

import (
	"cmp"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/event"
	"hexcrawl/sim/journal"
	"hexcrawl/sim/view"
)

// tell passes an event on to the players, if it is theirs, as they would have it.
func (f *follower) tell(e event.Event) {
	if e.Secret {
		return
	}
	shift := f.believed.Sub(f.here)
	e.Sum = nil
	if f.lost {
		e.At = f.m.Coord(f.believed)
	}
	switch {
	case e.To == nil:
	case e.Kind == event.SetOut:
		// They know their goal's name before it is on their map.
		e.Text = cmp.Or(public(f.m.Place(f.m.Hex(*e.To))).Name, e.To.String())
		e.To = nil
	case e.Kind == event.Wrecked:
		e.To, e.Amount = new(e.At), unit.Number{} // the nearest land may be out of sight
	default:
		e.To = new(f.m.Coord(f.m.Hex(*e.To).Add(shift)))
	}
	f.told[len(f.told)-1] = append(f.told[len(f.told)-1], e)
}

// tellBelieved tells a believed move as a true one, over the ground on their map.
func (f *follower) tellBelieved(e *event.Event) {
	move := *e.Move
	ground := f.chart.inks[f.believed].terrain
	if f.settings.ShowAll {
		ground = f.m.Terrain(f.believed)
	}
	if ground != hexmap.Void {
		move.Terrain = f.m.Legend().ID(ground)
	}
	if f.moved != nil {
		move.Road = f.moved.Move.Road
	}
	f.tell(event.Event{Kind: event.Moved, By: e.By, Time: e.Time, Until: e.Until, Move: &move})
}

// wandering is the travel of a party that knows that it is lost.
const wandering event.Kind = "wandering"

func (f *follower) tellWandering(e *event.Event) {
	today := f.told[len(f.told)-1]
	if !slices.ContainsFunc(today, func(e event.Event) bool { return e.Kind == wandering }) {
		f.tell(event.Event{Kind: wandering, Time: e.Time})
	}
}

// entry returns the players' journal for a day, up to a time.
func (f *follower) entry(m *hexmap.Map, day int, t event.Clock) view.Entry {
	entry := view.Entry{Day: day, Heading: journal.Heading(f.world.Almanac, day)}
	for _, l := range f.settings.Lines(m, day, f.told[day-1], t) {
		if l.Kind == wandering {
			l.Text = "They wander on, looking for something that they know."
		}
		if !l.Secret && !l.Minor {
			entry.Lines = append(entry.Lines, view.Line{Time: l.Time, Kind: l.Kind, Text: l.Text})
		}
	}
	return entry
}

// Remarked is the kind of a journal line that the GM wrote.
const Remarked event.Kind = "remark"

// Lines returns the journal of a day's events up to a time, with the GM's remarks.
func (s *Settings) Lines(m *hexmap.Map, day int, events []event.Event, t event.Clock) []journal.Line {
	past := event.Until(events, t)
	for i := range past {
		past[i].Secret = past[i].Secret || Vetoed(past[i:])
	}
	lines := journal.Lines(m, past)
	for _, r := range s.Remarks {
		if r.Day == day && r.Time <= t {
			i := len(lines)
			for i > 0 && lines[i-1].Time > r.Time {
				i--
			}
			lines = slices.Insert(lines, i, journal.Line{Time: r.Time, Kind: Remarked, Text: r.Text, Secret: r.Secret})
		}
	}
	return lines
}
