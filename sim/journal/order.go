package journal

import (
	"slices"

	"hexcrawl/sim/event"
)

// Insert puts a line after all that has happened by its time. That is before any travel
// or stay that begins then, and before the wounds of a fight, which it may be the cause of.
func Insert(lines []Line, l Line) []Line {
	at := len(lines)
	for i := len(lines) - 1; i >= 0 && lines[i].Time >= l.Time; i-- {
		if lines[i].Time > l.Time || lines[i].beginsAt(l.Time) || lines[i].tellsOfFight() {
			at = i
		}
	}
	return slices.Insert(lines, at, l)
}

func (l *Line) beginsAt(t event.Clock) bool {
	return l.Kind == event.SetOut || len(l.Events) > 0 && l.Events[0].Time == t && l.Events[0].Until > t
}

// tellsOfFight reports whether a line is of damage that the GM entered.
func (l *Line) tellsOfFight() bool {
	return l.Kind == event.Hurt && l.Events[0].Cause == "" && l.Events[0].Saved == event.Phrases{}
}

// meetBeforeFighting moves each encounter ahead of the fight at the same moment, whose
// result is an order, and so comes first among the events.
func meetBeforeFighting(lines []Line) {
	for i, met := range lines {
		if met.Kind != event.Encounter {
			continue
		}
		fight := slices.IndexFunc(lines[:i], func(l Line) bool { return l.Time == met.Time && l.tellsOfFight() })
		if fight >= 0 {
			copy(lines[fight+1:], lines[fight:i])
			lines[fight] = met
		}
	}
}
