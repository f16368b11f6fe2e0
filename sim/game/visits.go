package game

import (
	"sort"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/world"
)

// visits indexes the hexes that the party has really been in. It reads each day once.
type visits struct {
	days     []*sim.Day // that have been read
	arrivals []arrival
	byHex    map[hexmap.Coord][]int // into arrivals
}

type arrival struct {
	at   hexmap.Coord
	when world.Moment
}

// update catches up with the days. A day is never changed but replaced, with all after it.
func (v *visits) update(days sim.Journey, size unit.Length) {
	same := min(len(v.days), len(days))
	for same > 0 && v.days[same-1] != days[same-1] {
		same--
	}
	v.days = v.days[:same]
	for last := len(v.arrivals) - 1; last >= 0 && v.arrivals[last].when.Day > same; last-- {
		at := v.arrivals[last].at
		v.byHex[at] = v.byHex[at][:len(v.byHex[at])-1]
		v.arrivals = v.arrivals[:last]
	}
	for _, day := range days[same:] {
		v.read(day, size)
	}
}

func (v *visits) read(day *sim.Day, size unit.Length) {
	v.days = append(v.days, day)
	v.add(day.Dawn.Position.At(), world.Moment{Day: day.Number})
	for i := range day.Events {
		e := &day.Events[i]
		if e.Move == nil || e.Kind == event.Believed {
			continue
		}
		at := e.Move.From
		if e.Move.End > size/2 {
			at = e.Move.To
		}
		v.add(at, world.Moment{Day: day.Number, Time: e.Time})
	}
}

func (v *visits) add(at hexmap.Coord, when world.Moment) {
	if len(v.arrivals) > 0 && v.arrivals[len(v.arrivals)-1].at == at {
		return
	}
	if v.byHex == nil {
		v.byHex = map[hexmap.Coord][]int{}
	}
	v.byHex[at] = append(v.byHex[at], len(v.arrivals))
	v.arrivals = append(v.arrivals, arrival{at, when})
}

// upTo returns the times that the party had come to a hex by a moment, as indexes of
// arrivals. On the very side of a hex, it has come only if it is there.
func (v *visits) upTo(at hexmap.Coord, now world.Moment, there bool) []int {
	all := v.byHex[at]
	return all[:sort.Search(len(all), func(i int) bool {
		when := v.arrivals[all[i]].when
		return now.Before(when) || now == when && !there
	})]
}
