package plan

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/sim"
	"hexcrawl/sim/bands"
)

// Met is the chance of meeting one other band, and where and when that first happens.
type Met struct {
	bands.Neighbour
	Chance
	Places map[hexmap.Coord]int // the runs that met it in each hex
	days   map[int]int
}

// Title says what the chance is of, such as "caught by Riders".
func (m *Met) Title() string {
	if m.Pursues {
		return "caught by " + names.InSentence(m.Name)
	}
	return "meet " + names.InSentence(m.Name)
}

// likeliest returns the hex in which most runs met it. There must be one.
func (m *Met) likeliest() hexmap.Coord {
	return slices.MaxFunc(slices.Collect(maps.Keys(m.Places)), func(a, b hexmap.Coord) int {
		return cmp.Or(m.Places[a]-m.Places[b], b.Col-a.Col, b.Row-a.Row)
	})
}

// Where says where and when the runs that met it did so.
func (m *Met) Where(hexes *hexmap.Map) string {
	return fmt.Sprintf("most often at %s, and half the time by day %d", hexes.Describe(m.likeliest()), percentile(m.days, 50))
}

// meetings is the part of a tally that counts them. A nil one counts nothing.
type meetings struct {
	among  *bands.Outset
	others []metTally
	first  []bands.Meeting // with each band, in the run being played
}

type metTally struct {
	Met
	sample sample
}

func newMeetings(among *bands.Outset, who sim.Identity) *meetings {
	if among == nil {
		return nil
	}
	m := &meetings{among: among}
	for _, n := range among.Neighbours(who) {
		m.others = append(m.others, metTally{Met: Met{Neighbour: n, Places: map[hexmap.Coord]int{}, days: map[int]int{}}})
	}
	return m
}

func (m *meetings) note(met bands.Meeting) { m.first = keepFirst(m.first, met) }

// keepFirst adds a meeting to the earliest with each band.
func keepFirst(first []bands.Meeting, met bands.Meeting) []bands.Meeting {
	i := slices.IndexFunc(first, func(old bands.Meeting) bool { return old.Other.Band == met.Other.Band })
	if i < 0 {
		return append(first, met)
	}
	if met.Before(first[i].Moment) {
		first[i] = met
	}
	return first
}

// count ends a run.
func (m *meetings) count(seed int64) {
	for _, met := range m.first {
		i := slices.IndexFunc(m.others, func(t metTally) bool { return t.Band == met.Other.Band })
		if i >= 0 {
			t := &m.others[i]
			t.sample.add(sample{1, seed})
			t.Places[met.At.At()]++
			t.days[met.Day]++
		}
	}
	m.first = m.first[:0]
}

func (m *meetings) add(o *meetings) {
	for i := 0; m != nil && i < len(m.others); i++ {
		t, other := &m.others[i], &o.others[i]
		t.sample.add(other.sample)
		addCounts(t.Places, other.Places)
		addCounts(t.days, other.days)
	}
}

func (m *meetings) odds(o *Odds) (all []Met) {
	for i := 0; m != nil && i < len(m.others); i++ {
		t := m.others[i]
		t.Chance = o.chance(t.sample)
		all = append(all, t.Met)
	}
	return all
}
