package journal

import (
	"cmp"
	"fmt"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
)

func init() {
	tell(event.Sighted, func(m *hexmap.Map, e *event.Event) string {
		return fmt.Sprintf("They sight %s, near %s.", other(e), m.Describe(*cmp.Or(e.To, &e.At)))
	})
	mention(event.LostSight, func(_ *hexmap.Map, e *event.Event) string { return "They lose sight of " + stop(other(e)) })
	tell(event.MetBand, func(m *hexmap.Map, e *event.Event) string {
		return fmt.Sprintf("They meet %s at %s.", other(e), m.Describe(e.At))
	})
	tell(event.Parted, func(_ *hexmap.Map, e *event.Event) string { return setsOff(e.Text, e.Name) })
	tell(event.Formed, func(_ *hexmap.Map, e *event.Event) string {
		return fmt.Sprintf("%s from %s", acts(e.Text, "parts", "part"), stop(other(e)))
	})
	tell(event.NotParted, func(_ *hexmap.Map, e *event.Event) string {
		return fmt.Sprintf("Nobody leaves for %s: %v.", other(e), sim.SplitFault(e.What, e.Text))
	})
	tell(event.Joins, func(_ *hexmap.Map, e *event.Event) string { return "They join " + stop(other(e)) })
	tell(event.Sent, func(_ *hexmap.Map, e *event.Event) string {
		return acts(e.Text, "goes", "go") + " over to " + stop(other(e))
	})
	tell(event.TookIn, func(_ *hexmap.Map, e *event.Event) string { return acts(e.Text, "joins", "join") + " them." })
	tell(event.Copied, func(_ *hexmap.Map, e *event.Event) string {
		return fmt.Sprintf("They copy the map that %s left here on day %v.", other(e), e.Amount)
	})
	tell(event.Pursues, pursues)
	tell(event.Tracked, func(_ *hexmap.Map, e *event.Event) string {
		if len(e.Rolls) > 0 && e.Rolls[0].Passed() {
			return "They keep to the trail."
		}
		return "They lose the trail, and cast about for it."
	})
	tell(event.Caught, func(_ *hexmap.Map, e *event.Event) string { return "They have caught up with " + stop(other(e)) })
	tell(event.GaveUp, func(_ *hexmap.Map, e *event.Event) string {
		return "They give up the pursuit: " + givingUp[e.What] + "."
	})
}

var givingUp = map[event.ID]string{
	event.NoQuarry:    "there is nobody left to follow",
	event.NoWayToThem: "there is no way to reach them",
	event.TrailEnds:   "the trail ends here",
	event.TrailLost:   "the trail is lost",
}

// other names the band that an event concerns. The players may have no name for it.
func other(e *event.Event) string {
	return names.InSentence(cmp.Or(e.Name, "a band of strangers"))
}

// acts puts a verb after a list of names, which are parted by commas.
func acts(who, one, many string) string {
	all := strings.Split(who, ", ")
	if len(all) == 1 {
		return who + " " + one
	}
	return list(all) + " " + many
}

func setsOff(who, band string) string {
	if who == band {
		return who + " goes on alone."
	}
	return acts(who, "leaves", "leave") + " them, as " + stop(band)
}

func pursues(_ *hexmap.Map, e *event.Event) string {
	how := "after"
	switch e.What {
	case event.OnTheTrail:
		how = "on the trail of"
	case event.ToJoin:
		how = "to join"
	}
	return fmt.Sprintf("They set out %s %s %s", WordsFor(e.By).Manner, how, stop(other(e)))
}
