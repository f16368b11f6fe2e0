package journal

import (
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/sim/event"
)

// plurals holds the sentences for what befalls several at once. A line each would
// push the cause of it out of the few that the players are shown.
var plurals = map[event.Kind]sentence{
	event.Swam:     either(hasCause, "{who} cannot reach the shore: {cause}.", "{who} reach the shore after {what}."),
	event.Deprived: either(isOne, "{who} go without {what}.", "{who} have had no {what} for {amount} days."),
	event.Unhealed: says("{who} do not heal: {cause}."),
}

// together adds an event to the line of others who fare the same at that moment,
// and reports whether there is one.
func together(m *hexmap.Map, lines []Line, e *event.Event) bool {
	say := plurals[e.Kind]
	if say == nil || e.Seeming {
		return false
	}
	i := slices.IndexFunc(lines, func(l Line) bool {
		o := &l.Events[0]
		return !o.Seeming && o.Kind == e.Kind && o.Time == e.Time && o.Secret == e.Secret && What(o) == What(e) && Cause(o) == Cause(e) && o.Amount == e.Amount
	})
	if i < 0 {
		return false
	}
	l := &lines[i]
	l.Events = append(l.Events, *e)
	var who []string
	for _, o := range l.Events {
		who = append(who, o.Who)
	}
	all := *e
	all.Who = list(who)
	l.Text = names.Capital(say(m, &all))
	return true
}
