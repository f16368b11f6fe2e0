package plan

import (
	"slices"
	"sort"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/sim"
	"hexcrawl/sim/bands"
	"hexcrawl/sim/event"
	"hexcrawl/sim/world"
)

// oneRound returns a state whose plan does not begin again.
func oneRound(s sim.State) sim.State {
	s.Plan = slices.Clone(s.Plan)
	for i := range s.Plan {
		s.Plan[i].Repeat = false
	}
	return s
}

// foreseeable returns a state whose plan stops at its first pursuit, after which
// there is no telling where the band will be.
func foreseeable(s sim.State) sim.State {
	i := slices.IndexFunc(s.Plan, func(l sim.Stage) bool { return l.Quarry() != "" })
	if i >= 0 {
		s.Plan = s.Plan[:i+1]
	}
	return s
}

// asTrip counts a band that has joined another as having arrived.
func asTrip(o sim.Outcome) sim.Outcome {
	if o == sim.Joined {
		return sim.Arrived
	}
	return o
}

// Errand says what a leg that has a quarry is for, such as "pursue Riders".
func Errand(l sim.Leg) string {
	switch {
	case l.Join != "":
		return "join " + names.InSentence(l.Join)
	case l.ByTrail:
		return "track " + names.InSentence(l.Pursue)
	}
	return "pursue " + names.InSentence(l.Pursue)
}

// Replay returns a band's days in the trial that has a seed.
func Replay(o *bands.Outset, from sim.State, seed int64) (days sim.Journey) {
	o.With(oneRound(from)).Run(bands.Trial{Band: from.Band, Seed: seed, Journal: func(day *sim.Day) { days = append(days, day) }})
	return days
}

// A Passage is where one band goes in a trial.
type Passage struct {
	Who   sim.Identity
	steps []bands.Step
}

// Passages returns those of the other bands in the trial that [Replay] plays.
func Passages(o *bands.Outset, from sim.State, seed int64) (all []Passage) {
	o.With(oneRound(from)).Run(bands.Trial{Band: from.Band, Seed: seed, Pass: func(who sim.Identity, s bands.Step) {
		if who.Band == from.Band {
			return
		}
		i := slices.IndexFunc(all, func(p Passage) bool { return p.Who == who })
		if i < 0 {
			i, all = len(all), append(all, Passage{Who: who})
		}
		all[i].steps = append(all[i].steps, s)
	}})
	return all
}

// At returns the last place that the band has come to by a moment, if it is on the map that day.
func (p Passage) At(now world.Moment) (s bands.Step, there bool) {
	next := sort.Search(len(p.steps), func(i int) bool { return now.Before(p.steps[i].Moment) })
	if next == 0 {
		return p.steps[0], p.steps[0].Day == now.Day
	}
	return p.steps[next-1], next < len(p.steps) || p.steps[next-1].Day == now.Day
}

// NewItineraryAmong is [NewItinerary] for one of an outset's bands, while the others
// follow their own plans. A pursuit goes to where they meet.
func NewItineraryAmong(o *bands.Outset, from sim.State) (*Itinerary, error) {
	e := o.Engine().Of(from.Identity)
	if o.Alone() || len(from.Plan) == 0 {
		return NewItinerary(e, from)
	}
	it := &Itinerary{Outcome: from.Outcome, Journey: Replay(o.Fair(), from, e.Setup().Seed)}
	err := it.route(e, from)
	if err != nil {
		from.Plan = from.Plan[:len(it.Routes)]
		it.Journey = nil
	}
	if err != nil && len(from.Plan) > 0 {
		it.Journey = Replay(o.Fair(), from, e.Setup().Seed)
	}
	for _, day := range it.Journey {
		it.Days = append(it.Days, summarise(e, day))
		it.Length, it.Time = day.Latest.Travelled-from.Travelled, day.Latest.Time-from.Time
		it.Outcome = asTrip(day.Latest.Outcome)
		if day.Latest.Outcome == sim.Underway {
			it.Outcome = sim.OutOfTime // unless another day follows
		}
	}
	it.total(e)
	return it, err
}

// route finds the route of each leg. That of a pursuit is the way that the journey took.
func (it *Itinerary) route(e *sim.Engine, s sim.State) error {
	chases := pursuits(e.Setup().Map, it.Journey, s.Pursuing())
	for rest := s.Plan; len(rest) > 0; {
		s.Plan = rest
		routes, end, err := e.Routes(foreseeable(s))
		it.Routes, it.Last = append(it.Routes, routes...), end
		if err != nil {
			return err
		}
		last := &it.Routes[len(it.Routes)-1]
		if last.Quarry() != "" && len(chases) > 0 {
			last.Hexes, chases = slices.Compact(append(last.Hexes, chases[0]...)), chases[1:]
			ready, err := e.Outfit(end, last.Leg)
			if err == nil {
				end = ready
			}
			end.Plan, end.Progress = nil, sim.Progress{}
			end.Position = sim.Centre(last.Hexes[len(last.Hexes)-1])
		}
		s, it.Last, rest = end, end, rest[len(routes):]
	}
	return nil
}

func endsPursuit(e *event.Event) bool {
	return e.Kind == event.Caught || e.Kind == event.GaveUp || e.Kind == event.Joins
}

// pursuits returns the hexes that a journey is in during each, one of which may be under way.
func pursuits(m *hexmap.Map, days sim.Journey, under bool) (all [][]hexmap.Coord) {
	var hexes []hexmap.Coord
	for _, day := range days {
		for i := range day.Events {
			e := &day.Events[i]
			switch {
			case e.Kind == event.Pursues:
				under = true
			case endsPursuit(e):
				all, hexes, under = append(all, hexes), nil, false
			case e.Kind == event.Moved && under && e.Move.End > m.HexSize()/2:
				hexes = append(hexes, e.Move.To)
			case e.Kind == event.Moved && under:
				hexes = append(hexes, e.Move.From)
			}
		}
	}
	return append(all, hexes)
}
