package journal

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
)

// Explain returns the arithmetic and the rolls behind a line, one to a row.
// Moves in a row at the same price share one.
func (l Line) Explain(m *hexmap.Map) (rows []string) {
	var length unit.Length
	var time event.Clock
	events := slices.DeleteFunc(slices.Clone(l.Events), func(e event.Event) bool { return e.Kind == event.Passed || endsStep(&e) })
	for i, e := range events {
		switch {
		case e.Kind == event.Moved:
			length, time = length+e.Move.Length(), time+e.Until-e.Time
			rest := events[i+1:]
			if len(rest) > 0 && rest[0].Kind == event.Moved && rest[0].Sum.String() == e.Sum.String() {
				continue
			}
			rows = append(rows, strings.TrimSuffix(fmt.Sprintf("%s in %v: %v", checkable(m.Units(), length, e.Sum), time, e.Sum.Shown(m.Units())), ": "))
			length, time = 0, 0
		case e.Kind == event.Crossed:
			rows = append(rows, fmt.Sprintf("%s in %v: %v", What(&e), e.Until-e.Time, e.Sum.Shown(m.Units())))
		case len(events) > 1 && gradual(&events[0]):
			rows = append(rows, fmt.Sprintf("%s: %v", e.Time.OfDay(), shareOf(&e)))
		case e.Kind == event.Searched && i > 0 && e.Name != "" && events[i-1].Sum.String() == e.Sum.String():
		case e.Sum != nil:
			rows = append(rows, e.Sum.Shown(m.Units()).String())
		}
		for _, r := range e.Rolls {
			rows = append(rows, Roll(r))
		}
	}
	return rows
}

// Roll returns a roll for people, such as "march, Ash: d20: 13, needs 12 or less".
func Roll(r dice.Roll) string {
	text := string(r.For)
	if r.Who != "" {
		text += ", " + r.Who
	}
	text += ": " + r.String()
	if r.Typed {
		text += " (typed)"
	}
	return text
}

// Write writes a journey as plain text: a few lines a day, and how it stands.
// With explain it adds the routine checks, the arithmetic and the rolls.
func Write(w io.Writer, e *sim.Engine, j sim.Journey, explain bool) error {
	m := e.Setup().Map
	var b strings.Builder
	for _, day := range j {
		fmt.Fprintf(&b, "%s\n", Heading(e.World().Almanac, day.Number))
		for _, l := range Lines(m, day.Happened()) {
			if l.Minor && !explain {
				continue
			}
			if l.Secret {
				l.Text = "[GM] " + l.Text
			}
			fmt.Fprintf(&b, "  %s\n", l.Text)
			if explain {
				for _, row := range l.Explain(m) {
					fmt.Fprintf(&b, "      %s\n", row)
				}
			}
		}
	}
	end := e.Start()
	if len(j) > 0 {
		end = j.Last().Latest
	}
	fmt.Fprintf(&b, "\n%s\n", Summary(m, end))
	_, err := io.WriteString(w, b.String())
	return err
}

// checkable returns a length with its miles, if a game's sum is in those and the map is not.
func checkable(units unit.System, length unit.Length, sum *event.Sum) string {
	if units != unit.Metric || sum == nil || !strings.Contains(sum.Unit, "mile") {
		return units.Format(length)
	}
	return fmt.Sprintf("%s (%.1f miles)", units.Format(length), length.In(unit.Mile).Float())
}
