package scenario

import (
	"fmt"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/sim"
	"hexcrawl/sim/fault"
	"hexcrawl/sim/internal/tree"
)

// A dayReader decodes played days. It takes each as the file is parsed, since the
// nodes of them all at once would take many times the file's size.
type dayReader struct {
	decoder *tree.Decoder
	early   map[*tree.Node]readDay
	last    *playedDay
	past    sim.Journey // the days before those of the text
}

type readDay struct {
	*playedDay
	hasDawn bool
}

func newDayReader() *dayReader {
	return &dayReader{decoder: dayDecoder(nil), early: map[*tree.Node]readDay{}}
}

func dayDecoder(m *hexmap.Map) *tree.Decoder {
	d := newDecoder(m)
	tree.ReadAs(d, readResult)
	return d
}

func (r *dayReader) decode(n *tree.Node) (readDay, error) {
	day := readDay{new(playedDay), n.Get("dawn") != nil}
	err := r.decoder.Decode(n, day.playedDay)
	if r.last != nil {
		day.Latest.ShareWith(&r.last.Latest)
		for i := range min(len(day.Bands), len(r.last.Bands)) {
			day.Bands[i].Latest.ShareWith(&r.last.Bands[i].Latest)
		}
	}
	r.last = day.playedDay
	return day, err
}

// forget drops the days of a parse that was given up. The reader may be nil.
func (r *dayReader) forget() {
	if r != nil {
		clear(r.early)
	}
}

// take decodes a day early. One that has a fault or a comment, or names a place, waits for
// the map. A nil reader drops the day, as does one with more days than a file may have.
func (r *dayReader) take(n *tree.Node) {
	if n.Commented() {
		return
	}
	if r == nil || len(r.early) > sim.MaxDays {
		n.Prune(0)
		return
	}
	day, err := r.decode(n)
	if err == nil {
		r.early[n] = day
		n.KeepOnly("day")
	}
}

// journey returns all of the days, with the savings that writePlayed makes undone.
func (r *dayReader) journey(m *hexmap.Map, list *tree.Node) (j sim.Journey, err error) {
	r.decoder = dayDecoder(m)
	j = slices.Clip(r.past)
	for _, n := range list.Items() {
		day, taken := r.early[n]
		if !taken {
			day, err = r.decode(n)
		}
		if err != nil {
			return nil, err
		}
		if len(j) > 0 && !day.hasDawn {
			day.Dawn = j.Last().Latest
		}
		err = day.lengthen()
		if err != nil {
			return nil, n.Nearest("legs_left").Blame(err)
		}
		for i := range day.Bands {
			err = day.Bands[i].follow(j)
			if err != nil {
				return nil, n.Nearest("band", fmt.Sprint(i)).Blame(err)
			}
			day.Others = append(day.Others, &day.Bands[i].Day)
		}
		migrate(&day.Day)
		j = append(j, &day.Day)
	}
	return j, nil
}

// follow makes whole the day of a band other than the party, which comes after some days.
func (day *bandDay) follow(j sim.Journey) error {
	band := day.Latest.Band
	if day.Paused != nil {
		band = day.Paused.State.Band
	}
	if day.Dawn.Day == 0 && len(j) > 0 && j.Last().Of(band) != nil {
		day.Dawn = j.Last().Of(band).Latest
	}
	return day.lengthen()
}

// lengthen is the inverse of shorten.
func (day *bandDay) lengthen() error {
	dawn := day.Dawn.Plan
	err := fault.Range("legs_left", day.LegsLeft, 0, len(dawn))
	if err != nil {
		return err
	}
	if day.LegsLeft > 0 {
		day.Latest.Plan = dawn[len(dawn)-day.LegsLeft:]
	}
	if day.SameFinds {
		day.Latest.Found = day.Dawn.Found
	}
	if day.Paused != nil {
		day.Latest = day.Paused.State
	}
	return nil
}
