package scenario

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"hexcrawl/sim"
	"hexcrawl/sim/bands"
	"hexcrawl/sim/event"
	"hexcrawl/sim/fault"
	"hexcrawl/sim/internal/tree"
	"hexcrawl/sim/party"
)

// A playedDay is a [[played]] table: the party's day, and those of the other bands.
type playedDay struct {
	bandDay
	Bands []bandDay `toml:"band,format2"` // the day of each other band, with these same keys
}

// A bandDay is one band's.
type bandDay struct {
	sim.Day
	LegsLeft  int  `toml:"legs_left"`          // stands for a plan at dusk that is the last so many legs of the dawn's, lest a file grow as its days times its legs
	SameFinds bool `toml:"same_finds,format2"` // stands for the dawn's finds at dusk, for the same reason
}

func shorten(day sim.Day) bandDay {
	if day.Paused != nil {
		day.Latest = sim.State{} // it follows from the pause
		return bandDay{Day: day}
	}
	short := bandDay{Day: day}
	dawn, left := day.Dawn.Plan, len(day.Latest.Plan)
	if left > 0 && left <= len(dawn) && reflect.DeepEqual(dawn[len(dawn)-left:], day.Latest.Plan) {
		short.Latest.Plan = nil
		short.LegsLeft = left
	}
	found := day.Dawn.Found
	if len(found.Places)+len(found.Roads) > 0 && reflect.DeepEqual(found, day.Latest.Found) {
		short.Latest.Found = sim.Found{}
		short.SameFinds = true
	}
	return short
}

// writeDay leaves out each dawn that is the same as its band's dusk on the day before, which may be nil.
func writeDay(e tree.Encoder, day, before *sim.Day) (*tree.Node, error) {
	var all []bandDay
	for own := range day.Bands() {
		short := shorten(*own)
		last := dayOf(before, own.Dawn.Band)
		if last != nil && sameState(own.Dawn, last.Latest) {
			short.Dawn = sim.State{}
		}
		all = append(all, short)
	}
	return tree.Encode(e, playedDay{all[0], all[1:]}, playedDay{})
}

// dayOf returns a band's share of a day, which may be nil.
func dayOf(day *sim.Day, band sim.BandID) *sim.Day {
	if day == nil {
		return nil
	}
	return day.Of(band)
}

// A dayWriter writes a journey's days, in order.
type dayWriter struct {
	encoder tree.Encoder
	days    sim.Journey
	next    int
}

// write returns the next day, or nil after the last.
func (w *dayWriter) write() (*tree.Node, error) {
	if w.next == len(w.days) {
		return nil, nil
	}
	var before *sim.Day
	if w.next > 0 {
		before = w.days[w.next-1]
	}
	w.next++
	return writeDay(w.encoder, w.days[w.next-1], before)
}

// writePlayed returns all of the days as one list, or nil if there are none.
func writePlayed(e tree.Encoder, j sim.Journey) (*tree.Node, error) {
	if len(j) == 0 {
		return nil, nil
	}
	list := &tree.Node{Kind: tree.Array}
	w := dayWriter{encoder: e, days: j}
	for range j {
		n, err := w.write()
		if err != nil {
			return nil, err
		}
		list.Add("", n)
	}
	return list, nil
}

// noteFormat encodes days until one needs format 2, as the first nearly always does.
func noteFormat(e tree.Encoder, j sim.Journey) (err error) {
	w := dayWriter{encoder: e, days: j}
	for err == nil && !*e.Format2 && w.next < len(j) {
		_, err = w.write()
	}
	return err
}

// printWithDays prints a file, and then the days from the one at first on. It holds the nodes
// of one day at a time, and stops as soon as the file is too large.
func printWithDays(root *tree.Node, j sim.Journey, first int) ([]byte, error) {
	w := dayWriter{encoder: rememberingEncoder(), days: j, next: first}
	return tree.PrintLong(root, "played", func(size int) (*tree.Node, error) {
		if size > MaxSize {
			return nil, errTooLarge
		}
		return w.write()
	})
}

// rememberingEncoder encodes only once the members that many days share.
func rememberingEncoder() tree.Encoder {
	e, plain := newEncoder(true), newEncoder(true)
	var last []party.MemberState
	var node *tree.Node
	tree.WriteAs(&e, func(members []party.MemberState) *tree.Node {
		if len(members) == 0 || len(members) != len(last) || &members[0] != &last[0] {
			last = members
			node, _ = tree.Encode(plain, members, nil) // only a float can fail, and a state has none
		}
		return node
	})
	return e
}

// sameState compares what a file holds of two states.
func sameState(a, b sim.State) bool {
	if len(a.Party.Members) > 0 && len(a.Party.Members) == len(b.Party.Members) && &a.Party.Members[0] == &b.Party.Members[0] {
		a.Party.Members, b.Party.Members = nil, nil // one list, and slow to compare
	}
	return reflect.DeepEqual(withoutSheets(a), withoutSheets(b))
}

func withoutSheets(s sim.State) sim.State {
	s.Party = s.Party.WithoutSheets()
	if s.Seeming != nil {
		s.Seeming = &sim.Seeming{Party: s.Seeming.Party.WithoutSheets(), Rolls: s.Seeming.Rolls}
	}
	return s
}

// A Skip is a run of played days that an edit or a correction keeps from being computed again.
type Skip struct {
	First, Last int
	Why         string
}

// String returns such as "days 1 to 3 skipped: the map has been edited since".
func (s Skip) String() string {
	if s.First == s.Last {
		return fmt.Sprintf("day %d skipped: %s", s.First, s.Why)
	}
	return fmt.Sprintf("days %d to %d skipped: %s", s.First, s.Last, s.Why)
}

// replay computes each played day again from its dawn.
func (s *Scenario) replay(e *bands.Engine, r *Report) error {
	for i, day := range s.Played {
		again, changed := e.Replay(s.Played[:i], day)
		if changed != "" {
			r.skip(day.Number, changed)
			continue
		}
		saved, savedErr := writeDay(newEncoder(true), bare(day), nil)
		now, nowErr := writeDay(newEncoder(true), bare(again), nil)
		err := cmp.Or(savedErr, nowErr)
		if err != nil {
			return err
		}
		r.Replayed++
		d := tree.Diff(saved, now)
		if d != nil {
			r.Failures = append(r.Failures, s.Locate(fault.New(fmt.Sprint("played.", i),
				"day %d comes out differently: %s was saved as %s, but is now %s", day.Number, d.Path, d.A, d.B)))
		}
	}
	return nil
}

func (r *Report) skip(day int, why string) {
	n := len(r.Skipped)
	if n > 0 && r.Skipped[n-1].Last == day-1 && r.Skipped[n-1].Why == why {
		r.Skipped[n-1].Last = day
		return
	}
	r.Skipped = append(r.Skipped, Skip{day, day, why})
}

// bare returns a day, with those of the other bands in it, without any words that may change.
func bare(day *sim.Day) *sim.Day {
	own := withoutLabels(withoutNames(*day))
	own.Others = nil
	for _, other := range day.Others {
		own.Others = append(own.Others, bare(other))
	}
	own.Cues = slices.Clone(own.Cues)
	for i := range own.Cues {
		own.Cues[i].Other.Name = ""
	}
	return &own
}

// withoutNames returns a day without what comes of the names of places and bands, which the GM may
// give and change at any time: the name of a find, and that a named hex was passed.
func withoutNames(day sim.Day) sim.Day {
	events := day.Events
	unnamed := func(count int) []event.Event {
		return slices.DeleteFunc(slices.Clone(events[:min(count, len(events))]), func(e event.Event) bool { return e.Kind == event.Passed })
	}
	recounted := func(m *sim.Mark) *sim.Mark {
		if m == nil {
			return nil
		}
		mark := *m
		mark.Events = len(unnamed(m.Events))
		return &mark
	}
	day.Held = recounted(day.Held)
	day.Paused = recounted(day.Paused)
	day.Events = unnamed(len(events))
	for i := range day.Events {
		if day.Events[i].Kind == event.Discovered {
			day.Events[i].Text = ""
		}
		if day.Events[i].OfBand() {
			day.Events[i].Name = ""
		}
	}
	return day
}

// withoutLabels returns a day without the words in its arithmetic, which may change.
func withoutLabels(day sim.Day) sim.Day {
	day.Events = slices.Clone(day.Events)
	for i, e := range day.Events {
		if e.Sum == nil {
			continue
		}
		sum := event.Sum{Result: e.Sum.Result}
		for _, t := range e.Sum.Terms {
			sum.Terms = append(sum.Terms, event.Term{Op: t.Op, Value: t.Value})
		}
		day.Events[i].Sum = &sum
	}
	return day
}
