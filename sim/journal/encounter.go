package journal

import (
	"fmt"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/event"
)

var surprises = map[event.ID]string{
	event.NeitherSide: "Neither side is surprised",
	event.OurSide:     "The party is surprised",
	event.OtherSide:   "The other side is surprised",
	event.BothSides:   "Both sides are surprised",
}

// Surprise says who is surprised at an encounter, or "" if that was not rolled.
func Surprise(e *event.Event) string { return surprises[e.Details().Met.Surprised] }

func encounter(m *hexmap.Map, e *event.Event) string {
	met := e.Details().Met
	said := []string{fmt.Sprintf("At %s, in %s, %s away: %s", e.Time.OfDay(), m.Describe(e.At), m.Units().Amount(e.Amount, unit.Metres), stop(What(e)))}
	for _, more := range []string{met.Note, Surprise(e), ifAny(met.Reaction != "", "Reaction: "+met.Reaction)} {
		if more != "" {
			said = append(said, stop(more))
		}
	}
	return strings.Join(said, " ")
}
