package knowledge

import (
	"fmt"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/fault"
	"hexcrawl/sim/internal/lists"
	"hexcrawl/sim/journal"
	"hexcrawl/sim/view"
	"hexcrawl/sim/world"
)

// An Evening marks where an evening's play begins. The first begins with the game,
// and has no mark.
type Evening struct {
	world.Moment
	After     int `toml:"after,omitempty"`     // how many of the day's events came first, since others may share its moment
	Orders    int `toml:"orders,omitempty"`    // likewise its orders
	Remarks   int `toml:"remarks,omitempty"`   // how many remarks came first, of those at its very moment
	Disclosed int `toml:"disclosed,omitempty"` // likewise the secrets revealed
}

func (s *Settings) checkEvenings() error {
	var latest world.Moment
	return fault.Each("evening", s.Evenings, func(e Evening) error {
		err := checkMoment(e.Moment, 1)
		switch {
		case err != nil:
			return err
		case !latest.Before(e.Moment):
			return fault.New("day", "each evening must begin after the one before")
		case min(e.After, e.Orders, e.Remarks, e.Disclosed) < 0:
			return fault.New("day", "this evening has a count below 0")
		}
		latest = e.Moment
		return nil
	})
}

// firstMarked is the number of the evening that the first mark begins.
const firstMarked = 2

func eveningWords(number int) string { return fmt.Sprintf("Evening %d of play begins.", number) }

// EveningsBy returns the marks that are no later than a moment.
func (s *Settings) EveningsBy(now world.Moment) []Evening {
	n, _ := slices.BinarySearchFunc(s.Evenings, now, func(e Evening, now world.Moment) int {
		if now.Before(e.Moment) {
			return 1
		}
		return -1
	})
	return s.Evenings[:n:n]
}

// EveningsOn returns the marks of a day, and the number of the evening that the first begins.
func (s *Settings) EveningsOn(day int) (marks []Evening, first int) {
	earlier := len(s.EveningsBy(world.Moment{Day: day}.JustBefore()))
	return s.EveningsBy(world.Moment{Day: day, Time: event.FullDay})[earlier:], earlier + firstMarked
}

// MarkAt returns the mark for a moment, with all that the GM has told at it so far.
func (s *Settings) MarkAt(m world.Moment) Evening {
	return Evening{
		Moment:    m,
		Remarks:   len(lists.Filter(s.Remarks, func(r Remark) bool { return r.Moment == m })),
		Disclosed: len(lists.Filter(s.Disclosures, func(d Disclosure) bool { return d.Moment == m })),
	}
}

// EveningBy brings the evening under way back to a moment, once the time after it is undone.
func (s *Settings) EveningBy(latest world.Moment) {
	kept := s.EveningsBy(latest)
	marked := latest == world.Moment{Day: 1} || len(kept) > 0 && kept[len(kept)-1].Moment == latest
	if len(kept) < len(s.Evenings) && !marked {
		kept = append(kept, s.MarkAt(latest))
	}
	s.Evenings = kept
}

// split returns the settings with what the GM told before a mark, and with the rest.
func (s Settings) split(e Evening) (before, after Settings) {
	before, after = s, s
	before.Remarks, after.Remarks = splitAt(s.Remarks, e.Moment, e.Remarks)
	before.Disclosures, after.Disclosures = splitAt(s.Disclosures, e.Moment, e.Disclosed)
	return before, after
}

// splitAt parts some things at a moment. Of those that share it, so many go before.
func splitAt[T interface{ Compare(world.Moment) int }](all []T, at world.Moment, shared int) (before, after []T) {
	for _, x := range all {
		order := x.Compare(at)
		if order == 0 {
			shared--
		}
		if order < 0 || order == 0 && shared >= 0 {
			before = append(before, x)
		} else {
			after = append(after, x)
		}
	}
	return before, after
}

// Lines returns the journal of a day's events up to a time, with the GM's remarks
// and disclosures, and a line where an evening begins.
func (s *Settings) Lines(m *hexmap.Map, day int, events []event.Event, t event.Clock) (lines []journal.Line) {
	marks, first := s.EveningsOn(day)
	rest, told := *s, 0
	for n, mark := range marks {
		if mark.Time > t {
			break
		}
		from := told
		for told < len(events) && (events[told].Time < mark.Time || events[told].Time == mark.Time && told < mark.After) {
			told++
		}
		var before Settings
		before, rest = rest.split(mark)
		lines = append(lines, before.lines(m, day, events[from:told], t)...)
		lines = append(lines, journal.Line{Time: mark.Time, Kind: view.EveningBegan, Text: eveningWords(first + n)})
	}
	return append(lines, rest.lines(m, day, events[told:], t)...)
}

// reach follows a journey up to a mark.
func (f *follower) reach(j sim.Journey, e Evening) {
	shared := e.Disclosed
	for ; len(f.disclosures) > 0 && !e.Before(f.disclosures[0].Moment); f.disclosures = f.disclosures[1:] {
		d := f.disclosures[0]
		if d.Moment == e.Moment {
			if shared == 0 {
				break
			}
			shared--
			d.After = min(d.After, e.After)
		}
		f.advance(j, d.Moment, d.After)
		f.disclose(d)
	}
	f.advance(j, e.Moment, e.After)
}

// beginEvening draws a line under the journal and the track, at the mark that has been reached.
func (f *follower) beginEvening(e Evening) {
	f.fix(e.Moment)
	f.marked++
	f.track.Evening = f.marked
	f.astray.Evening = f.marked

	// The remarks of this very moment have all been fixed, but some came after the mark.
	_, after := f.settings.split(e)
	later := len(lists.Filter(after.Remarks, func(r Remark) bool { return r.Moment == e.Moment && !r.Secret }))
	lines := slices.Clone(f.fixed[e.Day-1].Lines)
	var moved []view.Line
	for i := len(lines) - 1; i >= 0 && len(moved) < later; i-- {
		if lines[i].Kind == Remarked {
			moved = slices.Insert(moved, 0, lines[i])
			lines = slices.Delete(lines, i, i+1)
		}
	}
	lines = append(lines, view.Line{Time: e.Time, Kind: view.EveningBegan, Text: eveningWords(f.marked + 1)})
	f.fixed[e.Day-1].Lines = append(lines, moved...)
}
