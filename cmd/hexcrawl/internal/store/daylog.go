package store

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"hexcrawl/sim"
	"hexcrawl/sim/scenario"
)

// An autosave of a long game keeps its earlier days in a second file, so that it
// costs no more than one of a short game.
const (
	longGame   = 20 // days
	recentDays = 2  // that stay in the autosave itself
)

// logLine says at which byte of what follows it some spans of the log belong.
const logLine = "# Earlier days belong at byte "

func logPath(autosave string) string { return autosave + ".days" }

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
	first      int // the index of its first day
	start, end int64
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
		l.spans[len(l.spans)-1].end = l.ends[days-1]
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
	if len(l.spans) == 0 || l.spans[len(l.spans)-1].end != l.size {
		l.spans = append(l.spans, span{first: len(l.days), start: l.size})
	}
	l.size += int64(len(text))
	l.spans[len(l.spans)-1].end = l.size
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
	head, headErr := doc.MarshalHead()
	recent, recentErr := scenario.MarshalDays(doc.Played, logged)
	err := errors.Join(headErr, recentErr, l.keep(logPath(autosave), doc.Played[:logged]))
	if err != nil {
		return nil, err
	}
	line := fmt.Append(nil, logLine, len(head))
	for _, s := range l.spans {
		line = fmt.Appendf(line, " %d %d", s.start, s.end)
	}
	return slices.Concat(line, []byte("\n"), head, recent), nil
}

var errTornLog = errors.New("the autosave's earlier days are damaged")

// withEarlierDays returns the text of an autosave with its logged days put back.
func withEarlierDays(autosave string, text []byte) ([]byte, error) {
	rest, logged := strings.CutPrefix(string(text), logLine)
	if !logged {
		return text, nil
	}
	line, body, _ := strings.Cut(rest, "\n")
	var numbers []int64
	for field := range strings.FieldsSeq(line) {
		n, err := strconv.ParseUint(field, 10, 62)
		if err != nil {
			return nil, errTornLog
		}
		numbers = append(numbers, int64(n))
	}
	if len(numbers)%2 == 0 || numbers[0] > int64(len(body)) {
		return nil, errTornLog
	}
	f, err := os.Open(logPath(autosave))
	if err != nil {
		return nil, err
	}
	defer f.Close()
	whole := []byte(body[:numbers[0]])
	for bounds := range slices.Chunk(numbers[1:], 2) {
		days, err := io.ReadAll(io.NewSectionReader(f, bounds[0], bounds[1]-bounds[0]))
		if err != nil || int64(len(days)) != bounds[1]-bounds[0] {
			return nil, errTornLog
		}
		whole = append(whole, days...)
	}
	return append(whole, body[numbers[0]:]...), nil
}
