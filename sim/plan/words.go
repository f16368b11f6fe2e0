package plan

import (
	"cmp"
	"slices"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/journal"
)

// groundOf names what lies under a move.
func groundOf(m *hexmap.Map, e *event.Event) string {
	from, to := m.Hex(e.Move.From), m.Hex(e.Move.To)
	in := from
	if e.Move.Start >= m.HexSize()/2 {
		in = to
	}
	medium := sim.TraitsOf(e.By).Medium
	afloat := medium == sim.Water
	switch {
	case afloat && m.Water(to):
		in = to
	case afloat && m.Water(from):
		in = from
	case afloat:
		return "river"
	case medium != sim.Sky && e.Move.Road != hexmap.NoRoad:
		return names.Words(e.Move.Road.String())
	}
	if m.Terrain(in) == hexmap.Clear {
		return "clear ground" // alone, the word reads as weather
	}
	return strings.ToLower(m.Legend().Title(m.Terrain(in)))
}

// describe says in a few words where a day goes.
func describe(m *hexmap.Map, day *sim.Day, ground []Stretch) string {
	var passed, flown string
	idle, camp := "Wait", day.Latest.Position
	for _, e := range day.Events {
		switch {
		case e.Kind == event.Reached:
			passed = m.Describe(e.At)
		case e.Kind == event.Passed:
			passed = cmp.Or(m.Place(m.Hex(e.At)).Name, passed)
		case e.Kind == event.Rested:
			idle = "Rest"
		case e.Kind == event.Gathered:
			idle = "Hunt"
		case e.Kind == event.Searched:
			idle = "Search"
		case e.Kind == event.Moved && sim.TraitsOf(e.By).Medium == sim.Sky:
			flown = "Fly"
		}
	}
	here := m.Describe(camp.At())
	switch {
	case len(ground) == 0:
		return idle + " at " + here
	case asTrip(day.Latest.Outcome) == sim.Arrived:
		return "Arrive at " + here
	}
	going := cmp.Or(flown, kindOf(ground[0].Name))
	next := Ahead(day.Latest)
	switch {
	case passed == here && camp.Along == 0:
		return going + " to " + here
	case passed != "":
		return going + ", past " + passed
	case len(next) > 0 && next[0].To != nil:
		return going + " toward " + m.Describe(nextNamed(m, next[0]))
	}
	return going + " to " + here
}

// kindOf shortens a ground's name to head a line: "light forest" gives "Forest".
func kindOf(name string) string {
	words := strings.Fields(name)
	if len(words) == 2 && words[1] != "ground" {
		name = words[1]
	}
	return names.Capital(name)
}

// nextNamed returns a leg's first waypoint that has a name, or else its goal.
func nextNamed(m *hexmap.Map, l sim.Leg) hexmap.Coord {
	for _, c := range l.Via {
		if m.Place(m.Hex(c)).Name != "" {
			return c
		}
	}
	return *l.To
}

// notes lists what a day holds beside travel.
func notes(m *hexmap.Map, day *sim.Day) (all []string) {
	for i, e := range day.Events {
		if (e.Kind == event.Left || e.Kind == event.Rejoined) && i > 0 && day.Events[i-1].Kind == e.Kind {
			all[len(all)-1] += ", " + journal.What(&e)
			continue
		}
		var note string
		switch e.Kind {
		case event.Hired:
			note = "hire a " + journal.What(&e)
		case event.Left:
			all = append(all, "leave "+journal.What(&e))
		case event.Rejoined:
			all = append(all, "take up "+journal.What(&e))
		case event.Crossed:
			note = "cross the " + journal.What(&e)
		case event.Halted:
			note = journal.Cause(&e)
		case event.Stranded:
			note = sim.Refuse(m, e.Details().Refusal).Error()
		case event.MetBand:
			note = "meet " + names.InSentence(e.Name)
		case event.Joins:
			note = "join " + names.InSentence(e.Name)
		case event.Deadline:
			note = "deadline: “" + journal.What(&e) + "”"
		case event.Note:
			note = "“" + journal.What(&e) + "”"
		}
		if note != "" && !slices.Contains(all, note) {
			all = append(all, note)
		}
	}
	return all
}

// GroundText lists the day's ground, such as "30 km road, 6 km scrub".
func (d *Day) GroundText(units unit.System) string {
	parts := make([]string, len(d.Ground))
	for i, s := range d.Ground {
		parts[i] = Distance(s.Length, units) + " " + s.Name
	}
	return strings.Join(parts, ", ")
}
