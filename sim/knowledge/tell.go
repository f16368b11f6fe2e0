package knowledge

import (
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/journal"
	"hexcrawl/sim/view"
	"hexcrawl/sim/world"
)

// tell passes an event on to the players, if it is theirs, as they would have it.
func (f *follower) tell(e event.Event) {
	if e.Secret || f.view == nil {
		return
	}
	shift := f.believed.Sub(f.here)
	e.Sum = nil
	e.Seeming = false
	// A secret that falls due at dawn makes the night end an instant later.
	e.Time = min(e.Time, event.FullDay-1)
	if f.lost {
		e.At = f.m.Coord(f.believed)
	}
	// An obstacle that their map lacks would tell them that they are lost.
	unaware := f.lost && !f.knows
	switch {
	case unaware && (e.Kind == event.Climbed || e.Kind == event.Baulked || e.Kind == event.Crossed):
		return
	case e.To == nil:
	case e.Kind == event.SetOut:
		// They know their goal's name before it is on their map.
		e.Text = f.chart.goalName(f.m.Hex(*e.To))
		e.To = nil
	case e.Kind == event.Wrecked:
		e.To, e.Amount = new(e.At), unit.Number{} // the nearest land may be out of sight
	default:
		e.To = new(f.m.Coord(f.m.Hex(*e.To).Add(shift)))
	}
	f.told[len(f.told)-1] = append(f.told[len(f.told)-1], e)
}

// tellBelieved tells a believed move as a true one, by the ground and the roads on their map.
func (f *follower) tellBelieved(e *event.Event) {
	move := *e.Move
	ground := f.chart.inks[f.believed].terrain
	if f.settings.ShowAll {
		ground = f.m.Terrain(f.believed)
	}
	if ground != hexmap.Void {
		move.Terrain = f.m.Legend().ID(ground)
	}
	from := f.m.Hex(move.From)
	side, beside := from.SideTo(f.m.Hex(move.To))
	move.Road = hexmap.NoRoad
	if beside && sim.TraitsOf(e.By).Medium == sim.Land {
		move.Road = f.chart.road(from, side)
	}
	f.tell(event.Event{Kind: event.Moved, What: e.What, By: e.By, Time: e.Time, Until: e.Until, Move: &move})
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
	entry := view.Entry{Day: day, Heading: journal.Heading(f.world.Almanac, day), Absent: f.absent[day]}
	if day <= len(f.fixed) {
		entry.Lines = slices.Clone(f.fixed[day-1].Lines)
	}
	if day > len(f.told) {
		return entry
	}
	for _, l := range f.settings.lines(m, day, f.told[day-1], t) {
		fixed := l.Kind == Remarked && !f.fixedAt.Before(world.Moment{Day: day, Time: l.Time})
		if fixed || l.Kind == Disclosed {
			continue
		}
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

// lines is [Settings.Lines] without the evenings.
func (s *Settings) lines(m *hexmap.Map, day int, events []event.Event, t event.Clock) []journal.Line {
	past := event.Until(events, t)
	for i := range past {
		past[i].Secret = past[i].Secret || Vetoed(past[i:])
	}
	lines := journal.Lines(m, past)
	for _, r := range s.Remarks {
		if r.Day == day && r.Time <= t {
			lines = journal.Insert(lines, journal.Line{Time: r.Time, Kind: Remarked, Text: r.Text, Secret: r.Secret})
		}
	}
	for _, d := range s.Disclosures {
		if d.Day != day || d.Time > t {
			continue
		}
		for _, text := range d.news(m, m.Has) {
			lines = journal.Insert(lines, journal.Line{Time: d.Time, Kind: Disclosed, Text: text})
		}
	}
	return lines
}
