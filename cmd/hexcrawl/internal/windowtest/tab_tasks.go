//go:build window

package windowtest

import (
	"encoding/json"
	"time"
)

// A traceEvent is an entry of Chromium's trace.
type traceEvent struct {
	Name     string
	PID, TID int
	Tdur     time.Duration // of processor time, in microseconds
	Args     struct{ Name any }
}

// LongestTask returns the most processor time for which a page has been kept from its
// events since the last call. The first call starts the watch, and returns 0.
func (t *Tab) LongestTask() (longest time.Duration) {
	type thread struct{ process, id int }
	pages := map[thread]bool{}
	events := t.takeTrace()
	for _, e := range events {
		if e.Name == "thread_name" && e.Args.Name == "CrRendererMain" {
			pages[thread{e.PID, e.TID}] = true
		}
	}
	for _, e := range events {
		if e.Name == "RunTask" && pages[thread{e.PID, e.TID}] {
			longest = max(longest, e.Tdur*time.Microsecond)
		}
	}
	return longest.Round(time.Millisecond)
}

// takeTrace ends the trace, if there is one, and starts another.
func (t *Tab) takeTrace() (events []traceEvent) {
	b, session := t.Browser, t.Browser.Session
	b.Session = ""
	defer func() { b.Session = session }()
	if t.tracing {
		b.Do("Tracing.end", nil)
		t.Until("the trace", func() bool { return len(b.TakeEvents("Tracing.tracingComplete")) > 0 })
	}
	for _, data := range b.TakeEvents("Tracing.dataCollected") {
		var part struct{ Value []traceEvent }
		t.check(json.Unmarshal([]byte(data), &part))
		events = append(events, part.Value...)
	}
	t.tracing = true
	b.Do("Tracing.start", object{"traceConfig": object{"includedCategories": []string{"disabled-by-default-devtools.timeline"}, "excludedCategories": []string{"*"}}})
	return events
}
