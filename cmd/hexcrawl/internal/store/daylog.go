package store

import (
	"errors"
	"os"
	"slices"

	"hexcrawl/sim"
	"hexcrawl/sim/scenario"
)

// An autosave of a long game keeps its earlier days in a second file, so that it
// costs no more than one of a short game.
const (
	longGame   = 20 // days
	recentDays = 2  // that stay in the autosave itself
)

// A dayLog is a file that days are only ever added to, so the autosave before this
// one stays whole until it is replaced.
type dayLog struct {
	days  sim.Journey // those of the game as it now stands that are in the file
	spans []span      // where they are
	ends  []int64     // of each day
	size  int64
}

// A span is a run of days that lie together in the file.
type span struct {
	scenario.Span
	first int // the index of its first day
}

// keep makes the log hold some days, and writes only those that it lacks.
func (l *dayLog) keep(path string, days sim.Journey) error {
	same := l.days.Shared(days)
	l.cut(same)
	if same == len(days) {
		return nil
	}
	f, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	for i := same; i < len(days) && err == nil; i++ {
		err = l.add(f, days[:i+1])
	}
	err = errors.Join(err, f.Sync(), f.Close())
	if err != nil {
		l.cut(same)
	}
	return err
}

// cut forgets all but so many days.
func (l *dayLog) cut(days int) {
	l.days, l.ends = l.days[:days], l.ends[:days]
	l.spans = slices.DeleteFunc(l.spans, func(s span) bool { return s.first >= days })
	if days > 0 {
		l.spans[len(l.spans)-1].End = l.ends[days-1]
	}
}

// add writes the last of some days.
func (l *dayLog) add(f *os.File, days sim.Journey) error {
	text, err := scenario.MarshalDays(days, len(days)-1)
	if err != nil {
		return err
	}
	_, err = f.WriteAt(text, l.size)
	if err != nil {
		return err
	}
	if len(l.spans) == 0 || l.spans[len(l.spans)-1].End != l.size {
		l.spans = append(l.spans, span{Span: scenario.Span{Start: l.size}, first: len(l.days)})
	}
	l.size += int64(len(text))
	l.spans[len(l.spans)-1].End = l.size
	l.days = append(l.days, days.Last())
	l.ends = append(l.ends, l.size)
	return nil
}

// encode returns what an autosave holds of a document, having put the rest in the log.
func (l *dayLog) encode(autosave string, doc *scenario.Scenario) ([]byte, error) {
	if len(doc.Played) <= longGame {
		return doc.Marshal()
	}
	logged := len(doc.Played) - recentDays
	err := l.keep(scenario.DaysFile(autosave), doc.Played[:logged])
	if err != nil {
		return nil, err
	}
	var spans []scenario.Span
	for _, s := range l.spans {
		spans = append(spans, s.Span)
	}
	return doc.MarshalSplit(logged, spans)
}
